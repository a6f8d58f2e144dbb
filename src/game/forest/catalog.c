#include "game/forest/catalog.h"

#include "base/text.h"
#include "content/tools.h"

typedef CAIRN_ARRAY(cairn_tile_def) tile_defs;

cairn_place cairn_forest_place(const cairn_content* content, const char* key, const char* id,
                               const cairn_type* type, size_t offset)
{
    const cairn_definition* definition = content != NULL ? cairn_content_find(content, key, id) : NULL;
    if (definition == NULL) {
        return (cairn_place){0};
    }
    const cairn_origin* origin =
        type != NULL && definition->value != NULL
            ? cairn_definition_origin(definition, type, (const char*)definition->value + offset)
            : NULL;
    return origin != NULL ? origin->place : definition->place;
}

bool cairn_catalog_mark(forest_catalog* catalog, cairn_name edge, uint16_t* mark)
{
    const uint64_t known = cairn_table_get(&catalog->marks, edge.hash);
    *mark = (uint16_t)(known != CAIRN_ABSENT ? known : catalog->edges.count);
    if (known != CAIRN_ABSENT) {
        return true;
    }
    cairn_edge_type plain;
    cairn_value_reset(CAIRN_TYPE(cairn_edge_type), &plain);
    const cairn_edge_type* type = cairn_registry_find(catalog->registry, CAIRN_TYPE(cairn_edge_type), edge);
    const cairn_forest_edge added = {cairn_registry_spell(catalog->registry, edge),
                                     type != NULL ? type->color : plain.color};
    const cairn_allocator allocator = cairn_arena_allocator(&catalog->arena);
    return CAIRN_ARRAY_PUSH(allocator, &catalog->edges, added) &&
           cairn_table_set(allocator, &catalog->marks, edge.hash, *mark);
}

static bool add_tile(forest_catalog* catalog, const cairn_named_value* named, tile_defs* definitions)
{
    const cairn_tile* tile = named->value;
    const cairn_furnishings furnishings = cairn_tile_furnishings(tile, named->name);
    cairn_tile_def definition = {.density = cairn_furnishings_density(catalog->registry, &furnishings)};
    const cairn_tile_group* group =
        cairn_registry_find(catalog->registry, CAIRN_TYPE(cairn_tile_group), tile->group);
    if (group != NULL && cairn_level_draws_tile(&catalog->level->tiles, tile)) {
        definition.weight = (double)tile->weight * (double)group->weight;
        definition.orientations = cairn_orientations(tile->may_turn, tile->may_flip);
    }
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        if (!cairn_catalog_mark(catalog, *cairn_tile_edge(tile, side), &definition.marks.edges[side])) {
            return false;
        }
    }
    const cairn_forest_piece piece = {named->name, named->text, named->text, definition.density};
    const cairn_allocator allocator = cairn_arena_allocator(&catalog->arena);
    return CAIRN_ARRAY_PUSH(allocator, &catalog->tiles, piece) &&
           CAIRN_ARRAY_PUSH(allocator, definitions, definition);
}

static cairn_status make_set(forest_catalog* catalog, cairn_report* report)
{
    const cairn_forest_settings* level = &catalog->level->tiles;
    tile_defs definitions = {0};
    uint32_t count = 0;
    const cairn_named_value* tiles =
        cairn_registry_definitions(catalog->registry, CAIRN_TYPE(cairn_tile), &count);
    for (uint32_t i = 0; i < count; i++) {
        const bool is_used = cairn_level_draws_tile(level, tiles[i].value) ||
                             cairn_name_equals(level->start.tile, tiles[i].name);
        if (is_used && !add_tile(catalog, &tiles[i], &definitions)) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    const cairn_status status =
        cairn_tile_set_create(&(cairn_tile_set_def){.allocator = catalog->arena.allocator,
                                                    .tiles = definitions.items,
                                                    .tile_count = definitions.count},
                              &catalog->set);
    if (status == CAIRN_BAD_INPUT) {
        cairn_report_error(report, catalog->wording.place,
                           "level '%s' has no tiles: none is in one of its groups", catalog->id);
    } else if (status == CAIRN_OVER_LIMIT) {
        cairn_report_error(report, catalog->wording.place,
                           "level '%s' has more than %u tiles, counting each turn and flip", catalog->id,
                           CAIRN_MAX_ORIENTED_TILES);
    }
    return status;
}

static const char* name_edge(const void* catalog, uint16_t mark)
{
    return ((const forest_catalog*)catalog)->edges.items[mark].name;
}

void cairn_catalog_note_need(const void* context, const bool needed[CAIRN_SIDE_COUNT],
                             const cairn_tile_marks* marks)
{
    const forest_catalog* catalog = context;
    cairn_tile_lacks* lacks = catalog->lacks;
    if (lacks == NULL) {
        return;
    }
    cairn_tile_lack lack = {.level = cairn_name_of(catalog->id), .message = lacks->report.count};
    bool asks = false;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        lack.edges[side] = cairn_name_of(needed[side] ? name_edge(catalog, marks->edges[side]) : NULL);
        asks = asks || needed[side];
    }
    if (asks && !CAIRN_ARRAY_PUSH(lacks->report.allocator, &lacks->tiles, lack)) {
        lacks->out_of_memory = true;
    }
}

cairn_status cairn_catalog_make(cairn_allocator allocator, const cairn_registry* registry,
                                const cairn_forest_def* def, forest_catalog* catalog, cairn_report* report)
{
    *catalog = (forest_catalog){.arena = {.allocator = allocator},
                                .registry = registry,
                                .level = cairn_registry_find(registry, CAIRN_TYPE(cairn_level), def->level),
                                .id = cairn_registry_spell(registry, def->level)};
    if (catalog->level == NULL) {
        return cairn_report_unknown_level(registry, catalog->id, report);
    }
    const cairn_place place = cairn_forest_place(def->content, "levels", catalog->id, NULL, 0);
    if (cairn_level_has_rooms(catalog->level)) {
        return cairn_report_error(report, place, "level '%s' is made of rooms, not tiles", catalog->id);
    }
    cairn_text subject = {.allocator = cairn_arena_allocator(&catalog->arena)};
    cairn_text_format(&subject, "level '%s'", catalog->id);
    catalog->wording =
        (cairn_tile_wording){cairn_text_string(&subject), name_edge, catalog, place, cairn_catalog_note_need};
    const cairn_status status = subject.failed ? CAIRN_OUT_OF_MEMORY : make_set(catalog, report);
    if (status != CAIRN_OK) {
        return status;
    }
    return cairn_catalog_add_landmarks(catalog, def) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

void cairn_catalog_free(forest_catalog* catalog)
{
    cairn_tile_set_destroy(catalog->set);
    cairn_arena_free(&catalog->arena);
    *catalog = (forest_catalog){0};
}
