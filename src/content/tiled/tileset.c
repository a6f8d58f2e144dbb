// A tileset's life, and its Wang sets as sets for the generator.
#include "base/file.h"
#include "base/suggest.h"
#include "content/tiled/flips.h"
#include "content/tiled/reader.h"

#include <string.h>

#define MAX_SETS_LISTED 12U
#define BYTE_BITS 8U

cairn_status cairn_tileset_parse(cairn_allocator allocator, const char* path, const char* bytes,
                                 size_t length, cairn_tileset** tileset, cairn_report* report)
{
    *tileset = NULL;
    if (length > CAIRN_TEXT_FILE_LIMIT) {
        cairn_report_error(report, (cairn_place){.file = path}, "a tileset may be at most %zu MiB",
                           CAIRN_TEXT_FILE_LIMIT / CAIRN_MEBIBYTE);
        return CAIRN_OVER_LIMIT;
    }
    stored_tileset* stored = cairn_allocate(allocator, sizeof *stored);
    if (stored == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    stored->arena.allocator = allocator;
    stored->visible.path = cairn_arena_copy_text(&stored->arena, path, strlen(path));
    stored->visible.orientations = CAIRN_UNTURNED;
    tileset_reader reader = {.tileset = stored, .allocator = allocator, .report = report};
    if (stored->visible.path != NULL) {
        cairn_tsx_parse(&reader, bytes, length);
    } else {
        reader.status = CAIRN_OUT_OF_MEMORY;
    }
    cairn_tsx_free_open_set(allocator, &reader.wang);
    cairn_tsx_free_open_set(allocator, &reader.terrains);
    if (reader.status != CAIRN_OK) {
        cairn_tileset_destroy(&stored->visible);
        return reader.status;
    }
    stored->visible.sets = stored->sets.items;
    stored->visible.set_count = stored->sets.count;
    stored->visible.tiles = stored->tiles.items;
    stored->visible.tile_count = stored->tiles.count;
    *tileset = &stored->visible;
    return CAIRN_OK;
}

cairn_status cairn_tileset_read(cairn_allocator allocator, const char* path, cairn_tileset** tileset,
                                cairn_report* report)
{
    *tileset = NULL;
    cairn_text contents = {.allocator = allocator};
    cairn_status status = cairn_file_read(path, CAIRN_TEXT_FILE_LIMIT, &contents, report);
    if (status == CAIRN_OK) {
        status = cairn_tileset_parse(allocator, path, cairn_text_string(&contents), contents.length, tileset,
                                     report);
    }
    cairn_text_free(&contents);
    return status;
}

void cairn_tileset_destroy(cairn_tileset* tileset)
{
    stored_tileset* stored = (stored_tileset*)tileset;
    if (stored != NULL) {
        const cairn_allocator allocator = stored->arena.allocator;
        CAIRN_ARRAY_FREE(allocator, &stored->tiles);
        CAIRN_ARRAY_FREE(allocator, &stored->sets);
        cairn_table_free(allocator, &stored->tile_indices);
        cairn_arena_free(&stored->arena);
        cairn_free(allocator, stored, sizeof *stored);
    }
}

static cairn_allocator allocator_of(const cairn_tileset* tileset)
{
    return ((const stored_tileset*)tileset)->arena.allocator;
}

const cairn_tiled_tile* cairn_tileset_find_tile(const cairn_tileset* tileset, uint32_t id)
{
    const stored_tileset* stored = (const stored_tileset*)tileset;
    const uint64_t index = cairn_table_get(&stored->tile_indices, id);
    return index != CAIRN_ABSENT ? &stored->tiles.items[index] : NULL;
}

const cairn_wang_set* cairn_tileset_find_set(const cairn_tileset* tileset, const char* name,
                                             cairn_report* report)
{
    if (tileset->set_count == 0) {
        cairn_report_error(report, tileset->place,
                           "the tileset has no Wang set; add a terrain set to it in Tiled");
        return NULL;
    }
    for (uint32_t i = 0; i < tileset->set_count; i++) {
        if (name == NULL || strcmp(tileset->sets[i].name, name) == 0) {
            return &tileset->sets[i];
        }
    }
    cairn_suggestion suggestion = {.typed = name};
    cairn_text names = {.allocator = allocator_of(tileset)};
    for (uint32_t i = 0; i < tileset->set_count; i++) {
        cairn_suggestion_offer(&suggestion, tileset->sets[i].name);
        if (i < MAX_SETS_LISTED) {
            cairn_text_format(&names, "%s'%s'", i > 0 ? ", " : "", tileset->sets[i].name);
        }
    }
    cairn_report_error(report, tileset->place, "there is no Wang set '%s' among %s%s%s", name,
                       cairn_text_string(&names), tileset->set_count > MAX_SETS_LISTED ? " and more" : "",
                       cairn_suggestion_hint(&suggestion).text);
    cairn_text_free(&names);
    return NULL;
}

typedef struct building {
    const cairn_tileset* tileset;
    const cairn_wang_set* wang_set;
    uint32_t* ids;
    CAIRN_ARRAY(cairn_tile_def) definitions;
    cairn_table marks_seen;
} building;

// As in Tiled: the tile's probability, times that of its color at each edge and corner.
static double weight_of(const cairn_wang_set* set, const cairn_tile_marks* marks,
                        const cairn_tiled_tile* tile)
{
    double weight = tile != NULL ? tile->probability : 1.0;
    for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
        weight *= marks->edges[side] != 0 ? set->colors[marks->edges[side] - 1].probability : 1.0;
        weight *= marks->corners[side] != 0 ? set->colors[marks->corners[side] - 1].probability : 1.0;
    }
    return weight;
}

static uint64_t pack_marks(cairn_tile_marks marks)
{
    uint64_t packed = 0;
    for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
        packed = (packed << BYTE_BITS | marks.edges[side]) << BYTE_BITS | marks.corners[side];
    }
    return packed;
}

// Adds one definition for each orientation, since Tiled gives each the tile's whole weight.
static cairn_status add_definition(building* work, const cairn_wang_tile* tile, cairn_orientation orientation,
                                   bool only_if_new)
{
    const cairn_orientation listed = tile->orientation;
    const cairn_orientation undo = {
        (uint8_t)(listed.flipped ? listed.turns : (CAIRN_SIDE_COUNT - listed.turns) % CAIRN_SIDE_COUNT),
        listed.flipped};
    const cairn_tiled_tile* described = cairn_tileset_find_tile(work->tileset, tile->id);
    const cairn_tile_def definition = {.marks = cairn_tile_marks_orient(tile->marks, undo),
                                       .weight = weight_of(work->wang_set, &tile->marks, described),
                                       .density = described != NULL ? described->density : 0.0F,
                                       .orientations = cairn_orientation_bit(orientation)};
    const uint64_t packed = pack_marks(cairn_tile_marks_orient(definition.marks, orientation));
    if (only_if_new && cairn_table_get(&work->marks_seen, packed) != CAIRN_ABSENT) {
        return CAIRN_OK;
    }
    if (work->definitions.count == CAIRN_MAX_ORIENTED_TILES) {
        return CAIRN_OVER_LIMIT;
    }
    const cairn_allocator allocator = allocator_of(work->tileset);
    work->ids[work->definitions.count] = tile->id;
    const bool added = CAIRN_ARRAY_PUSH(allocator, &work->definitions, definition) &&
                       (definition.weight <= 0 || cairn_table_set(allocator, &work->marks_seen, packed, 0));
    return added ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

static cairn_status add_definitions(building* work)
{
    const cairn_wang_set* set = work->wang_set;
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < set->tile_count && status == CAIRN_OK; i++) {
        status = add_definition(work, &set->tiles[i], set->tiles[i].orientation, false);
    }
    for (uint32_t i = 0; i < set->tile_count; i++) {
        for (uint32_t k = 1; k < ORIENTATION_COUNT && status == CAIRN_OK; k++) {
            const bool is_allowed =
                (work->tileset->orientations & cairn_orientation_bit(orientation_at(k))) != 0;
            if (is_allowed && flips_of(set->tiles[i].orientation) == 0) {
                status = add_definition(work, &set->tiles[i], orientation_at(k),
                                        work->tileset->prefers_untransformed);
            }
        }
    }
    return status;
}

cairn_status cairn_wang_set_build(const cairn_tileset* tileset, const cairn_wang_set* wang_set,
                                  uint32_t ids[CAIRN_MAX_ORIENTED_TILES], cairn_tile_set** set,
                                  cairn_report* report)
{
    *set = NULL;
    if (wang_set->tile_count == 0) {
        return cairn_report_error(report, wang_set->place, "Wang set '%s' has no tiles", wang_set->name);
    }
    const cairn_allocator allocator = allocator_of(tileset);
    building work = {.tileset = tileset, .wang_set = wang_set};
    work.ids = ids;
    cairn_status status = add_definitions(&work);
    if (status == CAIRN_OK) {
        status = cairn_tile_set_create(&(cairn_tile_set_def){.allocator = allocator,
                                                             .tiles = work.definitions.items,
                                                             .tile_count = work.definitions.count},
                                       set);
    }
    if (status == CAIRN_OVER_LIMIT) {
        cairn_report_error(report, wang_set->place,
                           "Wang set '%s' has more than %u tiles, counting each turn and flip",
                           wang_set->name, CAIRN_MAX_ORIENTED_TILES);
    }
    CAIRN_ARRAY_FREE(allocator, &work.definitions);
    cairn_table_free(allocator, &work.marks_seen);
    return status;
}
