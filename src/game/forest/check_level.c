#include "base/number.h"
#include "game/forest/checks.h"
#include "game/forest/map.h"

static void check_start(const cairn_check* check, const cairn_forest_settings* level)
{
    const cairn_tile* tile = cairn_registry_find(check->registry, CAIRN_TYPE(cairn_tile), level->start.tile);
    if (!cairn_check_inside_tile(check, &level->start.at, level->tile_size) || tile == NULL) {
        return;
    }
    for (uint32_t i = 0; i < tile->scenery.count; i++) {
        const cairn_tile_thing* thing = &tile->scenery.items[i];
        const float reach = cairn_forest_preset_reach(check->registry, thing->preset) * thing->scale;
        if (reach > 0.0F && cairn_vec2_distance(thing->at, level->start.at) < reach + level->start.clear) {
            cairn_check_error(check, &level->start.at, "the start is within %s m of the '%s' at [%s, %s]",
                              cairn_format_float(level->start.clear).text,
                              cairn_check_name_text(check, thing->preset),
                              cairn_format_float(thing->at.x).text, cairn_format_float(thing->at.y).text);
        }
    }
}

// `shown` has a bit for each side on which some tile with weight shows each mark.
static void warn_of_unmatched(const cairn_check* check, const cairn_forest_map* map, const uint8_t* shown)
{
    const cairn_forest_edge* edges = map->edges.items;
    for (uint32_t i = 0; i < cairn_tile_set_count(map->set); i++) {
        const cairn_oriented_tile* tile = cairn_tile_set_get(map->set, i);
        if (tile->orientation.turns != 0 || tile->orientation.flipped || tile->weight <= 0) {
            continue;
        }
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
            const cairn_side opposite = (side + 2) % CAIRN_SIDE_COUNT;
            const uint16_t mark = tile->marks.edges[side];
            if ((shown[mark] & (1U << opposite)) == 0) {
                cairn_check_warning(check, &map->level->groups,
                                    "nothing matches the %s edge of tile '%s': add a tile with %s: %s",
                                    cairn_side_name(side), cairn_forest_map_tile(map, tile->definition)->text,
                                    cairn_side_name(opposite), edges[mark].name);
            }
        }
    }
}

static cairn_status check_edges(const cairn_check* check, const cairn_forest_map* map)
{
    uint8_t* shown = cairn_allocate(check->allocator, map->edges.count);
    if (shown == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < cairn_tile_set_count(map->set); i++) {
        const cairn_oriented_tile* tile = cairn_tile_set_get(map->set, i);
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT && tile->weight > 0; side++) {
            shown[tile->marks.edges[side]] |= (uint8_t)(1U << side);
        }
    }
    warn_of_unmatched(check, map, shown);
    cairn_free(check->allocator, shown, map->edges.count);
    return CAIRN_OK;
}

static cairn_status check_filling(const cairn_check* check)
{
    cairn_report report = {.allocator = check->allocator};
    const cairn_forest_map_def def = {.level = cairn_name_of(check->id)};
    cairn_forest_map map;
    const cairn_status status =
        cairn_forest_map_generate(check->allocator, check->registry, &def, &map, &report);
    for (uint32_t i = 0; i < report.count; i++) {
        cairn_check_error(check, NULL, "%s", report.messages[i].text);
    }
    const bool is_told = status == CAIRN_OK || report.count > 0;
    cairn_report_clear(&report);
    cairn_forest_map_free(&map);
    return is_told ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_forest_check_level(const cairn_check* check, const cairn_forest_settings* level)
{
    check_start(check, level);
    if (!cairn_name_is_empty(level->border.wall)) {
        cairn_check_preset_has(check, &level->border.wall, "obstacle");
    }
    if (!check->is_complete) {
        return CAIRN_OK;
    }
    cairn_forest_map map;
    cairn_status status = cairn_forest_map_gather(check->allocator, check->registry, level, &map);
    if (status == CAIRN_OK) {
        status = check_edges(check, &map);
    }
    cairn_forest_map_free(&map);
    return status == CAIRN_OUT_OF_MEMORY ? status : check_filling(check);
}
