// A viewer's whole field: the cells to which it has a line, less those that are too dark for their distance.
// Those near enough to be seen by the level's own light are kept a row at a time. Light is added up only for
// the rest, and only where a lamp's field and the viewer's overlap.
#include "base/array.h"
#include "base/bits.h"
#include "core/shortage.h"
#include "systems/sight/sight.h"
#include "vision/rows.h"

#include <string.h>

typedef struct world_field {
    cairn_allocator allocator;
    cairn_vision_field* lines;
    uint64_t lines_key;  // A hash of the viewer that they are for, or 0,
    uint64_t checked_at; // and the revision of the cover as of which they are right.
    uint64_t light_key;  // A hash of all else that `seen` depends on, or 0.
    cairn_vision_bits seen;
    CAIRN_ARRAY(uint64_t) words;
    CAIRN_ARRAY(uint8_t) light; // For each cell of the box.
} world_field;

static void destroy_field(void* cache)
{
    world_field* field = cache;
    cairn_vision_field_destroy(field->lines);
    CAIRN_ARRAY_FREE(field->allocator, &field->words);
    CAIRN_ARRAY_FREE(field->allocator, &field->light);
    cairn_free(field->allocator, field, sizeof *field);
}

static void* create_field(cairn_allocator allocator)
{
    world_field* field = cairn_allocate(allocator, sizeof *field);
    if (field == NULL) {
        return NULL;
    }
    field->allocator = allocator;
    field->lines = cairn_vision_field_create(&(cairn_vision_field_def){.allocator = allocator});
    if (field->lines == NULL) {
        destroy_field(field);
        return NULL;
    }
    return field;
}

const cairn_resource_def cairn_field_of_view_resource = {
    .name = "field_of_view",
    .help = "The last field of view that was asked for.",
    .create_cache = create_field,
    .destroy_cache = destroy_field,
};

static uint64_t mix_pair(uint64_t hash, int64_t first, int64_t second)
{
    return cairn_mix(cairn_mix(hash, (uint64_t)first), (uint64_t)second);
}

static uint64_t key_of_viewer(const cairn_viewer* viewer, cairn_entity entity)
{
    uint64_t hash = mix_pair(entity.index, viewer->cell.x, viewer->cell.y);
    hash = mix_pair(hash, viewer->level, viewer->range);
    hash = mix_pair(hash, viewer->cone.first_x, viewer->cone.first_y);
    hash = mix_pair(hash, viewer->cone.last_x, viewer->cone.last_y);
    return cairn_mix(hash, viewer->cone.is_wide) | 1U;
}

// The flames come in any order, so their hashes are added.
static uint64_t key_of_light(uint64_t hash, const cairn_flame* flames, uint32_t count)
{
    for (const cairn_flame* flame = flames; flame != NULL && flame < flames + count; flame++) {
        uint32_t brightness = 0;
        memcpy(&brightness, &flame->brightness, sizeof brightness);
        hash += mix_pair(mix_pair(flame->cast_at, flame->cell.x, flame->cell.y), flame->range, brightness);
    }
    return hash | 1U;
}

static bool find_lines(world_field* field, const cairn_cover* cover, const cairn_vision_grid* grid,
                       const cairn_viewer* viewer, cairn_entity entity)
{
    const uint64_t key = key_of_viewer(viewer, entity);
    if (key != field->lines_key ||
        cairn_cover_has_changed(cover, cairn_viewer_box(viewer), field->checked_at)) {
        field->lines_key = 0;
        field->light_key = 0;
        if (cairn_vision_look(grid, viewer, viewer->level, field->lines) != CAIRN_VISION_NO_ERROR) {
            return false;
        }
    }
    field->lines_key = key;
    field->checked_at = cairn_cover_revision(cover);
    return true;
}

typedef struct shading {
    const cairn_vision_bits* lines;
    cairn_vision_cell eye;
    uint64_t* seen;
    uint8_t* light;
    int64_t reaches[CAIRN_FULL_LIGHT + 1]; // Squared, for each amount of light.
} shading;

static void keep_within(const shading* work, int64_t reach_squared)
{
    const cairn_vision_bits* lines = work->lines;
    const int64_t middle = (int64_t)work->eye.x - lines->box.x;
    for (int64_t row = 0; row < lines->box.height; row++) {
        const int64_t south = lines->box.y + row - work->eye.y;
        const int64_t left = reach_squared - south * south;
        const int64_t half = left >= 0 ? (int64_t)sqrt((double)left) : -1;
        for (int64_t word = 0; word < lines->words_per_row; word++) {
            const int64_t at = row * lines->words_per_row + word;
            const int64_t offset = middle - word * WORD_BITS;
            work->seen[at] = lines->words[at] & bits_between(offset - half, offset + half + 1);
        }
    }
}

// Lights some cells of a word, from `first` eastward, and returns those that can now be seen.
static uint64_t light_cells(const shading* work, const cairn_flame* flame, cairn_vision_cell first,
                            uint64_t cells)
{
    const cairn_vision_box box = work->lines->box;
    uint8_t* light = work->light + (size_t)(first.y - box.y) * box.width + (size_t)(first.x - box.x);
    uint64_t seen = 0;
    for (; cells != 0; cells &= cells - 1) {
        const uint32_t bit = cairn_lowest_bit(cells);
        const cairn_vision_cell cell = {first.x + (int32_t)bit, first.y};
        const uint32_t added = cairn_flame_light(flame, cairn_cells_apart_squared(cell, flame->cell));
        light[bit] = (uint8_t)least_of(light[bit] + added, CAIRN_FULL_LIGHT);
        seen |= (uint64_t)(cairn_cells_apart_squared(cell, work->eye) <= work->reaches[light[bit]]) << bit;
    }
    return seen;
}

static void add_flame(const shading* work, const cairn_flame* flame)
{
    const cairn_vision_bits* lines = work->lines;
    const cairn_vision_bits* lit = &flame->field;
    const vision_area both = overlap_of(area_of(lines->box), area_of(lit->box));
    for (int64_t y = both.north; y < both.south; y++) {
        const uint64_t* lit_row = lit->words + (y - lit->box.y) * lit->words_per_row;
        for (int64_t word = 0; word < lines->words_per_row; word++) {
            const int64_t at = (y - lines->box.y) * lines->words_per_row + word;
            const int64_t west = lines->box.x + word * WORD_BITS;
            const uint64_t unseen = lines->words[at] & ~work->seen[at];
            if (unseen != 0) {
                work->seen[at] |=
                    light_cells(work, flame, (cairn_vision_cell){(int32_t)west, (int32_t)y},
                                unseen & bits_from(lit_row, lit->words_per_row, west - lit->box.x));
            }
        }
    }
}

static bool shade(cairn_self* self, world_field* field, const cairn_gaze* gaze, const cairn_viewer* viewer)
{
    const uint32_t ambient = cairn_ambient_light(self);
    const float radius = (float)(viewer->range + 2 * CAIRN_FOOTHOLD_REACH) * CAIRN_SIGHT_CELL_SIZE;
    const cairn_flame* flames = NULL;
    uint32_t flame_count = 0;
    if (ambient < CAIRN_FULL_LIGHT &&
        !cairn_find_flames(self, gaze->position, radius, &flames, &flame_count)) {
        return false;
    }
    const uint64_t key =
        key_of_light(cairn_mix(ambient, cairn_cells_in(gaze->sight.dark_range)), flames, flame_count);
    if (key == field->light_key) {
        return true;
    }
    const cairn_vision_bits* lines = cairn_vision_field_bits(field->lines);
    const size_t cell_count = (size_t)lines->box.width * lines->box.height;
    if (!CAIRN_ARRAY_RESERVE(field->allocator, &field->words, lines->words_per_row * lines->box.height) ||
        !CAIRN_ARRAY_RESERVE(field->allocator, &field->light, cell_count)) {
        return false;
    }
    shading work = {lines, viewer->cell, field->words.items, field->light.items, {0}};
    for (uint32_t light = ambient; light <= CAIRN_FULL_LIGHT; light++) {
        work.reaches[light] = cairn_reach_squared(&gaze->sight, light);
    }
    memset(work.light, (int)ambient, cell_count);
    keep_within(&work, work.reaches[ambient]);
    for (uint32_t i = 0; i < flame_count; i++) {
        add_flame(&work, &flames[i]);
    }
    field->seen = (cairn_vision_bits){lines->box, lines->words_per_row, work.seen};
    field->light_key = key;
    return true;
}

const cairn_vision_bits* cairn_field_of_view(cairn_self* self, const cairn_gaze* gaze)
{
    static const cairn_vision_bits nothing = {0};
    cairn_viewer viewer = cairn_gaze_viewer(gaze);
    viewer.sees_faces = true;
    cairn_cover* cover = cairn_cover_of(self);
    const cairn_vision_cell own = cairn_sight_cell_at(gaze->position);
    const cairn_vision_box box = cairn_box_spanning(own, own, viewer.range + CAIRN_FOOTHOLD_REACH);
    const cairn_vision_grid* grid =
        viewer.range > 0 ? cairn_cover_grid(self, cover, box, (cairn_cover_gaps){.first = gaze->viewer})
                         : NULL;
    if (grid == NULL || !cairn_find_foothold(cover, gaze->position, viewer.level, &viewer.cell)) {
        return &nothing;
    }
    world_field* field = cairn_resource(self, &cairn_field_of_view_resource);
    if (!find_lines(field, cover, grid, &viewer, gaze->viewer) || !shade(self, field, gaze, &viewer)) {
        cairn_complain_of_memory(self, "for a field of view");
        return NULL;
    }
    return &field->seen;
}
