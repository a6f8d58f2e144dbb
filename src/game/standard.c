// What every game's content can use.
#include <cairn/game.h>

__attribute__((weak)) cairn_status cairn_looks_add_content(cairn_content* content, cairn_report* report);
__attribute__((weak)) cairn_status cairn_forest_add_content(cairn_content* content, cairn_report* report);

cairn_status cairn_game_add_content(cairn_content* content, cairn_report* report)
{
    cairn_status status = CAIRN_OK;
    if (cairn_looks_add_content != NULL) {
        status = cairn_looks_add_content(content, report);
    }
    if (cairn_forest_add_content != NULL && status == CAIRN_OK) {
        status = cairn_forest_add_content(content, report);
    }
    return status;
}
