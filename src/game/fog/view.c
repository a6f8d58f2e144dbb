// The cells that the player sees. A field of view has only the faces of obstacles, but from above one sees
// their tops, so it is spread into them: a little way into every one, which fills walls and the corners of
// rooms, and over the whole of those that are thick or can change. It is never spread into an open cell.
#include "game/fog/state.h"
#include "space/grid.h"
#include "systems/sight/cover.h"
#include "vision/words.h"

#include <cairn/systems.h>

#define LEAST_HALF_THICKNESS 0.3F // Metres. What is thinner is filled from its faces.

enum {
    SPREAD = 2, // Cells.
    SHEET_COUNT = 3,
};

// Sets of cells, which all have the same box.
typedef struct sheets {
    const cairn_world* world;
    vision_area area;
    uint32_t words_per_row;
    uint32_t word_count;
    uint64_t* faces; // The field of view.
    uint64_t* solid;
    uint64_t* spare;
    uint64_t* view;
} sheets;

vision_area cairn_cells_between(cairn_vec2 low, cairn_vec2 high)
{
    const cairn_vision_cell first = cairn_sight_cell_at(low);
    const cairn_vision_cell last = cairn_sight_cell_at(high);
    return (vision_area){first.x, first.y, last.x + 1LL, last.y + 1LL};
}

cairn_vision_bits cairn_view_bits(const cairn_fog_view* view)
{
    if (view->words_per_row == 0 || view->words_per_row > 2 * words_for(CAIRN_VISION_MAX_SIDE)) {
        return (cairn_vision_bits){0};
    }
    return (cairn_vision_bits){
        {view->x, view->y, view->words_per_row * WORD_BITS, view->words.count / view->words_per_row},
        view->words_per_row,
        (const uint64_t*)view->words.items};
}

bool cairn_view_has_point(const cairn_fog_view* view, cairn_vec2 point)
{
    const cairn_vision_bits bits = cairn_view_bits(view);
    return cairn_vision_bits_has(&bits, cairn_sight_cell_at(point));
}

static bool has_any(const uint64_t* words, uint32_t words_per_row, vision_area all, vision_area cells)
{
    const vision_area part = overlap_of(all, cells);
    uint64_t found = 0;
    for (int64_t y = part.north; y < part.south && found == 0; y++) {
        for (int64_t x = part.west; x < part.east; x += WORD_BITS) {
            found |= bits_from(words + (y - all.north) * words_per_row, words_per_row, x - all.west) &
                     bits_below(part.east - x);
        }
    }
    return found != 0;
}

bool cairn_view_meets_box(const cairn_fog_view* view, cairn_vec2 low, cairn_vec2 high)
{
    const cairn_vision_bits bits = cairn_view_bits(view);
    return has_any(bits.words, bits.words_per_row, area_of(bits.box), cairn_cells_between(low, high));
}

// Adds to `bodies` the solid cells that touch them, by a side or a corner.
static void spread(const sheets* work, uint64_t* bodies)
{
    const uint32_t width = work->words_per_row;
    for (uint32_t row = 0; row < work->word_count; row += width) {
        for (uint32_t i = row; i < row + width; i++) {
            const uint64_t from_west = i > row ? bodies[i - 1] >> (WORD_BITS - 1U) : 0;
            const uint64_t from_east = i + 1 < row + width ? bodies[i + 1] << (WORD_BITS - 1U) : 0;
            work->spare[i] = bodies[i] | bodies[i] << 1U | bodies[i] >> 1U | from_west | from_east;
        }
    }
    for (uint32_t i = 0; i < work->word_count; i++) {
        const uint64_t from_north = i >= width ? work->spare[i - width] : 0;
        const uint64_t from_south = i + width < work->word_count ? work->spare[i + width] : 0;
        bodies[i] = (work->spare[i] | from_north | from_south) & work->solid[i];
    }
}

// Finds the cells among `sought` that an obstacle fills. It adds them to `found`, or stops at the first if
// that is null.
static bool find_cells(const sheets* work, const cairn_placed_shape* shape, vision_area cells,
                       const uint64_t* sought, uint64_t* found)
{
    for (int64_t y = cells.north; y < cells.south; y++) {
        for (int64_t x = cells.west; x < cells.east; x++) {
            const uint64_t column = (uint64_t)(x - work->area.west);
            const size_t word = (size_t)(y - work->area.north) * work->words_per_row + column / WORD_BITS;
            const uint64_t bit = sought[word] & work->solid[word] & 1ULL << (column % WORD_BITS);
            const cairn_vec2 middle =
                cairn_vec2_scale(cairn_vec2_make((float)x + 0.5F, (float)y + 0.5F), CAIRN_SIGHT_CELL_SIZE);
            cairn_vec2 normal;
            if (bit == 0 || (found != NULL && (found[word] & bit) != 0) ||
                cairn_shape_distance(shape, middle, &normal) > CAIRN_SIGHT_CELL_SIZE / 2) {
                continue;
            }
            if (found == NULL) {
                return true;
            }
            found[word] |= bit;
        }
    }
    return false;
}

static void reveal_if_faced(void* context, const cairn_occupant* obstacle)
{
    const sheets* work = context;
    const cairn_placed_shape* shape = &obstacle->placed;
    const cairn_vec2 reach = cairn_vec2_add(
        obstacle->extent, cairn_vec2_make(CAIRN_SIGHT_CELL_SIZE / 2, CAIRN_SIGHT_CELL_SIZE / 2));
    const vision_area cells =
        overlap_of(work->area, cairn_cells_between(cairn_vec2_subtract(shape->center, reach),
                                                   cairn_vec2_add(shape->center, reach)));
    const bool is_thick =
        cairn_min(shape->half_size.x, shape->half_size.y) + shape->radius > LEAST_HALF_THICKNESS;
    if (has_any(work->faces, work->words_per_row, work->area, cells) &&
        (is_thick || !cairn_is_scenery(work->world, obstacle->entity)) &&
        find_cells(work, shape, cells, work->faces, NULL)) {
        find_cells(work, shape, cells, work->solid, work->view);
    }
}

static void add_bodies(cairn_self* self, const cairn_gaze* gaze, sheets* work)
{
    for (uint32_t i = 0; i < work->word_count; i++) {
        work->view[i] = work->faces[i] & work->solid[i];
    }
    for (uint32_t step = 0; step < SPREAD; step++) {
        spread(work, work->view);
    }
    cairn_grid_visit(cairn_resource(self, &cairn_space_resource), gaze->position,
                     cairn_vec2_make(gaze->sight.range, gaze->sight.range),
                     (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES}, reveal_if_faced, work);
    for (uint32_t i = 0; i < work->word_count; i++) {
        work->view[i] |= work->faces[i];
    }
}

// Returns a hash of what it copied.
static uint64_t copy_in(const sheets* work, const cairn_vision_bits* field, const cairn_vision_grid* grid)
{
    const vision_area inside = area_of(field->box);
    uint64_t hash = cairn_mix((uint64_t)work->area.west, (uint64_t)work->area.north);
    size_t i = 0;
    for (int64_t y = work->area.north; y < work->area.south; y++) {
        const uint64_t* row = field->words + (y - inside.north) * field->words_per_row;
        for (int64_t x = work->area.west; x < work->area.east; x += WORD_BITS, i++) {
            const uint64_t mask = bits_between(inside.west - x, inside.east - x);
            work->faces[i] = bits_from(row, field->words_per_row, x - inside.west) & mask;
            work->solid[i] =
                cairn_vision_read_row(grid, (cairn_vision_cell){(int32_t)x, (int32_t)y}, 0) & mask;
            hash += cairn_mix(cairn_scramble(work->faces[i] + i), work->solid[i]);
        }
    }
    return hash;
}

// Its rows line up with those of chunks. False when out of memory.
static bool lay_out(cairn_self* self, cairn_vision_box box, cairn_fog_view* view, sheets* work)
{
    const vision_area chunks = squares_of(area_of(box), WORD_BITS);
    const uint32_t width = (uint32_t)(chunks.east - chunks.west);
    const uint32_t count = width * box.height;
    cairn_fog_scratch* scratch = cairn_resource(self, &cairn_fog_scratch_resource);
    if (!CAIRN_ARRAY_RESERVE(scratch->allocator, &scratch->words, (uint64_t)SHEET_COUNT * count) ||
        !CAIRN_ARRAY_RESERVE(cairn_heap(self), &view->words, count)) {
        cairn_lack_memory_for_fog(self);
        return false;
    }
    *work = (sheets){
        .world = cairn_world_of(self),
        .area = {chunks.west * WORD_BITS, box.y, chunks.east * WORD_BITS, area_of(box).south},
        .words_per_row = width,
        .word_count = count,
        .faces = scratch->words.items,
        .solid = scratch->words.items + count,
        .spare = scratch->words.items + 2 * (size_t)count,
        .view = (uint64_t*)view->words.items,
    };
    return true;
}

bool cairn_renew_view(cairn_self* self, const cairn_gaze* gaze, cairn_fog_view* view)
{
    const cairn_vision_bits* field = gaze->sight.range > 0 ? cairn_field_of_view(self, gaze) : NULL;
    const bool sees = field != NULL && field->box.width > 0 && field->box.height > 0;
    const cairn_vision_grid* grid = sees ? cairn_cover_grid(self, cairn_cover_of(self), field->box,
                                                            (cairn_cover_gaps){.first = gaze->viewer})
                                         : NULL;
    sheets work;
    if (grid == NULL || !lay_out(self, field->box, view, &work)) {
        *view = (cairn_fog_view){.words = {view->words.items, 0, view->words.capacity}};
        return true;
    }
    const int64_t source = (int64_t)(copy_in(&work, field, grid) | 1U);
    if (source == view->source) {
        return false;
    }
    add_bodies(self, gaze, &work);
    view->words.count = work.word_count;
    *view = (cairn_fog_view){(int32_t)work.area.west, (int32_t)work.area.north, work.words_per_row,
                             view->words, source};
    return true;
}
