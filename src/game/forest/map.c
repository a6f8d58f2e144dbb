// Turns a level's tiles into a set for the generator, and runs it.
#include "game/forest/map.h"

#include "base/array.h"
#include "base/suggest.h"
#include "base/table.h"
#include "base/text.h"
#include "game/level/kind.h"

#define FLIPPED_UNTURNED 0x10U

typedef struct gathering {
    cairn_forest_map* map;
    cairn_table marks; // From an edge's name.
    CAIRN_ARRAY(cairn_tile_def) definitions;
} gathering;

static bool find_mark(gathering* work, cairn_name name, uint16_t* mark)
{
    cairn_forest_map* map = work->map;
    const uint64_t known = cairn_table_get(&work->marks, name.hash);
    *mark = (uint16_t)(known != CAIRN_ABSENT ? known : map->edges.count);
    if (known != CAIRN_ABSENT) {
        return true;
    }
    cairn_forest_edge* edge = cairn_list_append(map->allocator, &map->edges, sizeof *edge);
    if (edge == NULL) {
        return false;
    }
    const cairn_edge_type* type = cairn_registry_find(map->registry, CAIRN_TYPE(cairn_edge_type), name);
    const char* text = cairn_names_find(cairn_registry_names(map->registry), name);
    edge->name = text != NULL ? text : "";
    edge->color = type != NULL ? type->color : edge->color;
    return cairn_table_set(map->allocator, &work->marks, name.hash, *mark);
}

static uint8_t orientations_of(const cairn_tile* tile)
{
    if (tile->may_turn) {
        return tile->may_flip ? CAIRN_ANY_TURN_OR_FLIP : CAIRN_ANY_TURN;
    }
    return tile->may_flip ? CAIRN_UNTURNED | FLIPPED_UNTURNED : CAIRN_UNTURNED;
}

static bool add_tile(gathering* work, const cairn_named_value* named)
{
    cairn_forest_map* map = work->map;
    const cairn_tile* tile = named->value;
    cairn_tile_def definition = {.density = (float)cairn_tile_count_trees(map->registry, tile)};
    const cairn_tile_group* group =
        cairn_registry_find(map->registry, CAIRN_TYPE(cairn_tile_group), tile->group);
    if (group != NULL && cairn_level_draws_tile(map->level, tile)) {
        definition.weight = (double)tile->weight * (double)group->weight;
        definition.orientations = orientations_of(tile);
    }
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        if (!find_mark(work, *cairn_tile_edge(tile, side), &definition.marks.edges[side])) {
            return false;
        }
    }
    cairn_named_value* entry = cairn_list_append(map->allocator, &map->tiles, sizeof *entry);
    if (entry == NULL) {
        return false;
    }
    *entry = *named;
    return CAIRN_ARRAY_PUSH(map->allocator, &work->definitions, definition);
}

cairn_status cairn_forest_map_gather(cairn_allocator allocator, const cairn_registry* registry,
                                     const cairn_forest_settings* level, cairn_forest_map* map)
{
    *map = (cairn_forest_map){.allocator = allocator, .registry = registry, .level = level};
    gathering work = {.map = map};
    uint32_t count = 0;
    const cairn_named_value* tiles = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_tile), &count);
    bool ok = true;
    for (uint32_t i = 0; ok && i < count; i++) {
        if (cairn_level_draws_tile(level, tiles[i].value) ||
            cairn_name_equals(level->start.tile, tiles[i].name)) {
            ok = add_tile(&work, &tiles[i]);
        }
    }
    const cairn_status status =
        ok ? cairn_tile_set_create(allocator, work.definitions.items, work.definitions.count, &map->set)
           : CAIRN_OUT_OF_MEMORY;
    CAIRN_ARRAY_FREE(allocator, &work.definitions);
    cairn_table_free(allocator, &work.marks);
    return status;
}

static void hold_start_tile(const cairn_forest_map* map)
{
    for (uint32_t i = 0; i < cairn_tile_set_count(map->set); i++) {
        const cairn_named_value* tile =
            cairn_forest_map_tile(map, cairn_tile_set_get(map->set, i)->definition);
        if (cairn_name_equals(tile->name, map->level->start.tile) &&
            cairn_tiler_hold(map->tiler, (int32_t)(map->width / 2), (int32_t)(map->height / 2), i)) {
            return;
        }
    }
}

static const char* name_edge(const void* map, uint16_t mark)
{
    return ((const cairn_forest_edge*)((const cairn_forest_map*)map)->edges.items)[mark].name;
}

static cairn_status fill(cairn_forest_map* map, const cairn_forest_map_def* def, const char* name,
                         cairn_report* report)
{
    map->seed = def->seed;
    map->width = def->width != 0 ? def->width : map->level->width;
    map->height = def->width != 0 ? def->height : map->level->height;
    map->width = map->width != 0 ? map->width : 11;
    map->height = map->height != 0 ? map->height : 11;
    const cairn_status status =
        cairn_tiler_create(map->allocator, map->set, map->width, map->height, &map->tiler);
    if (status == CAIRN_BAD_INPUT || status == CAIRN_OVER_LIMIT) {
        cairn_report_error(report, def->place, "level '%s' cannot be %ux%u: a world has from 1 to %u cells",
                           name, map->width, map->height, CAIRN_MAX_TILE_CELLS);
    }
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_tiler_start(map->tiler, def->seed, def->has_bias ? def->bias : map->level->bias);
    hold_start_tile(map);
    if (cairn_tiler_finish(map->tiler) == CAIRN_TILING_COMPLETE) {
        return CAIRN_OK;
    }
    cairn_text subject = {.allocator = map->allocator};
    cairn_text_format(&subject, "level '%s'", name);
    cairn_tiler_report(map->tiler, cairn_text_string(&subject), name_edge, map, def->place, report);
    cairn_text_free(&subject);
    return CAIRN_BAD_INPUT;
}

static cairn_status report_unknown_level(const cairn_registry* registry, const char* name, cairn_place place,
                                         cairn_report* report)
{
    if (name == NULL) {
        return cairn_report_error(report, place, "there is no level of that name");
    }
    uint32_t count = 0;
    const cairn_named_value* levels = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_level), &count);
    cairn_suggestion suggestion = {.typed = name};
    for (uint32_t i = 0; i < count; i++) {
        cairn_suggestion_offer(&suggestion, levels[i].text);
    }
    return cairn_report_error(report, place, "there is no level '%s'%s", name,
                              cairn_suggestion_hint(&suggestion).text);
}

cairn_status cairn_forest_map_generate(cairn_allocator allocator, const cairn_registry* registry,
                                       const cairn_forest_map_def* def, cairn_forest_map* map,
                                       cairn_report* report)
{
    *map = (cairn_forest_map){0};
    const char* name = cairn_names_find(cairn_registry_names(registry), def->level);
    const cairn_level* level = cairn_registry_find(registry, CAIRN_TYPE(cairn_level), def->level);
    if (level == NULL || name == NULL) {
        return report_unknown_level(registry, name, def->place, report);
    }
    cairn_status status = cairn_forest_map_gather(allocator, registry, &level->tiles, map);
    if (status == CAIRN_BAD_INPUT) {
        cairn_report_error(report, def->place, "level '%s' has no tiles: none is in one of its groups", name);
    } else if (status == CAIRN_OVER_LIMIT) {
        cairn_report_error(report, def->place,
                           "level '%s' has more than %u tiles, counting each turn and flip", name,
                           CAIRN_MAX_ORIENTED_TILES);
    } else if (status == CAIRN_OK) {
        status = fill(map, def, name, report);
    }
    if (status != CAIRN_OK) {
        cairn_forest_map_free(map);
    }
    return status;
}

void cairn_forest_map_free(cairn_forest_map* map)
{
    cairn_tiler_destroy(map->tiler);
    cairn_tile_set_destroy(map->set);
    cairn_free(map->allocator, map->tiles.items, map->tiles.capacity * sizeof(cairn_named_value));
    cairn_free(map->allocator, map->edges.items, map->edges.capacity * sizeof(cairn_forest_edge));
    *map = (cairn_forest_map){0};
}
