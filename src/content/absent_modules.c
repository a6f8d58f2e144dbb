// The game's link options demand these two symbols. A build without their modules has no such content to add.
#include <cairn/content.h>

cairn_status cairn_looks_add_content(cairn_content* content, cairn_report* report);
cairn_status cairn_forest_add_content(cairn_content* content, cairn_report* report);

__attribute__((weak)) cairn_status cairn_looks_add_content(CAIRN_MAYBE_UNUSED cairn_content* content,
                                                           CAIRN_MAYBE_UNUSED cairn_report* report)
{
    return CAIRN_OK;
}

__attribute__((weak)) cairn_status cairn_forest_add_content(CAIRN_MAYBE_UNUSED cairn_content* content,
                                                            CAIRN_MAYBE_UNUSED cairn_report* report)
{
    return CAIRN_OK;
}
