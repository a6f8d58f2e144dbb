// Hot reload. The world is saved to memory and loaded under the new content, so whatever a save survives
// (new fields, renames, changed presets) a running game survives too, and a failure touches nothing.
#include "game/run.h"

static cairn_status carry_over(const cairn_game* game, const cairn_library* old, const cairn_library* fresh,
                               cairn_game** carried, cairn_report* report)
{
    const cairn_save_options old_options = cairn_library_save_options(old);
    cairn_save_options options = cairn_library_save_options(fresh);
    options.drop_missing = true;
    cairn_world_def def = game->def;
    def.registry = fresh->registry;

    cairn_save_data data = {0};
    cairn_status status = cairn_save_to_memory(game->world, &old_options, &data, report);
    status =
        status == CAIRN_OK ? cairn_game_load(&def, &options, data.bytes, data.size, carried, report) : status;
    cairn_save_data_free(&data);
    if (status == CAIRN_OK && !cairn_entity_is_null(cairn_game_player(game)) &&
        cairn_entity_is_null(cairn_game_player(*carried))) {
        return cairn_report_error(report, (cairn_place){0},
                                  "this change would leave the game without a player");
    }
    return status;
}

cairn_status cairn_game_reload(cairn_game* game, cairn_library* library, cairn_report* report)
{
    cairn_library fresh;
    cairn_game* carried = NULL;
    cairn_status status = cairn_library_load(&library->def, &fresh, report);
    library->stamp = fresh.stamp;
    status = status == CAIRN_OK ? carry_over(game, library, &fresh, &carried, report) : status;
    if (status == CAIRN_OK) {
        // After the swap, it is the old game and library that are freed below.
        const cairn_game old_game = *game;
        const cairn_library old_library = *library;
        *game = *carried;
        *library = fresh;
        *carried = old_game;
        fresh = old_library;
    }
    cairn_game_destroy(carried);
    cairn_library_free(&fresh);
    return status;
}
