// What every game's content can use.
#define CAIRN_GAME_TABLES 1
#include "content/tools.h"
#include "game/autopilot/notes.h"
#include "game/cues/cues.h"
#include "game/fog/state.h"
#include "game/halls.h"
#include "game/kit.h"
#include "game/level/kind.h"
#include "game/log.h"
#include "game/run.h"
#include "game/scenario.h"
#include "game/yarn.h"

const cairn_resource_def cairn_run_resource = {
    .name = "run",
    .help = "The level, and how the player is getting on.",
    .type = CAIRN_TYPE(cairn_run_state),
};

static cairn_status check_settings(const cairn_check* check)
{
    const cairn_game_settings* settings = check->value;
    const cairn_preset* player = cairn_registry_find_preset(check->registry, settings->player);
    if (player != NULL && cairn_preset_find_system(player, cairn_player_controls_name()) == NULL) {
        cairn_check_error(check, &settings->player,
                          "the player's preset '%s' needs the player_controls system", player->name);
    }
    return CAIRN_OK;
}

cairn_status cairn_game_add_content(cairn_content* content, cairn_report* report)
{
    cairn_status status = cairn_systems_add_content(content, report);
    status = status == CAIRN_OK ? cairn_forest_add_content(content, report) : status;
    status = status == CAIRN_OK ? cairn_kit_add_content(content, report) : status;
    status = status == CAIRN_OK ? cairn_halls_add_content(content, report) : status;
    status = status == CAIRN_OK ? cairn_level_add_content(content, report) : status;
    status = status == CAIRN_OK ? cairn_cues_add_content(content, report) : status;
    status = status == CAIRN_OK ? cairn_save_add_content(content, report) : status;
    status = status == CAIRN_OK ? cairn_fog_register(cairn_content_registry(content), report) : status;
    status = status == CAIRN_OK ? cairn_run_add_yarn(cairn_content_registry(content), report) : status;
    status = status == CAIRN_OK ? cairn_scenario_add_content(content, report) : status;
    status = status == CAIRN_OK
                 ? cairn_registry_add_resource(cairn_content_registry(content), &cairn_run_resource, report)
                 : status;
    status = status == CAIRN_OK ? cairn_registry_add_resource(cairn_content_registry(content),
                                                              &cairn_ledger_resource, report)
                                : status;
    status = status == CAIRN_OK ? cairn_registry_add_resource(cairn_content_registry(content),
                                                              &cairn_autopilot_resource, report)
                                : status;
    status = status == CAIRN_OK
                 ? cairn_registry_add_resource(cairn_content_registry(content), &cairn_log_resource, report)
                 : status;
    return status == CAIRN_OK
               ? cairn_content_set_game_type(content, CAIRN_TYPE(cairn_game_settings), check_settings, report)
               : status;
}

const cairn_game_settings* cairn_game_settings_of(const cairn_registry* registry)
{
    static const cairn_game_settings none = {0};
    const cairn_game_settings* settings =
        cairn_registry_find(registry, CAIRN_TYPE(cairn_game_settings), cairn_name_of(CAIRN_GAME_SETTINGS));
    return settings != NULL ? settings : &none;
}
