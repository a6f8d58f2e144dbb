#define CAIRN_LEVEL_TABLES 1
#include "game/level/kind.h"

#include "base/suggest.h"
#include "game/forest/checks.h"

#include <cairn/game.h>

enum {
    MOST_TILES_IN_THE_RADIUS = 40 // Each frame looks at every cell within it.
};

bool cairn_level_has_rooms(const cairn_level* level)
{
    return !cairn_name_is_empty(level->rooms.plan);
}

static cairn_status check_level(const cairn_check* check)
{
    const cairn_level* level = check->value;
    const bool has_rooms = cairn_level_has_rooms(level);
    if (has_rooms == (level->tiles.groups.count > 0)) {
        cairn_check_error(
            check, NULL,
            "level '%s' needs exactly one of 'tiles', with its 'groups', and 'rooms', with its 'plan'",
            check->id);
        return CAIRN_OK;
    }
    if (!has_rooms && cairn_game_settings_of(check->registry)->loaded_radius >
                          MOST_TILES_IN_THE_RADIUS * level->tiles.tile_size) {
        cairn_check_error(check, &level->tiles.tile_size,
                          "the game's 'loaded_radius' spans more than the limit of %d of these tiles; lower "
                          "it, or make them larger",
                          MOST_TILES_IN_THE_RADIUS);
    }
    return has_rooms ? cairn_halls_check_level(check, &level->rooms)
                     : cairn_forest_check_level(check, &level->tiles);
}

cairn_status cairn_level_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def levels = {.key = "levels",
                                          .noun = "level",
                                          .help = "A world that is generated, from tiles or from rooms.",
                                          .type = CAIRN_TYPE(cairn_level),
                                          .check = check_level};
    return cairn_content_add_kind(content, &levels, report);
}

cairn_status cairn_report_unknown_level(const cairn_registry* registry, const char* id, cairn_report* report)
{
    if (*id == '\0') {
        return cairn_report_error(report, (cairn_place){0}, "there is no level of that name");
    }
    uint32_t count = 0;
    const cairn_named_value* levels = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_level), &count);
    cairn_suggestion suggestion = {.typed = id};
    for (uint32_t i = 0; i < count; i++) {
        cairn_suggestion_offer(&suggestion, levels[i].text);
    }
    return cairn_report_error(report, (cairn_place){0}, "there is no level '%s'%s", id,
                              cairn_suggestion_hint(&suggestion).text);
}
