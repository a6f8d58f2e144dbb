// A tiler's life, and its grid as the host sees it.
#include "tiles/tiler.h"

#include "base/check.h"

#define MAX_EFFORT 1e6F

static bool allocate_parts(cairn_tiler* tiler)
{
    const size_t stored = (size_t)(tiler->width + 2) * (size_t)(tiler->height + 2);
    const int32_t window_cells =
        lesser(greater(tiler->width * tiler->height, MAX_PERIOD * MAX_PERIOD), MAX_WINDOW_CELLS);
    tiler->cells = cairn_arena_allocate(&tiler->arena, stored * sizeof *tiler->cells);
    return tiler->cells != NULL && cairn_picker_init(&tiler->picker, tiler->set, &tiler->arena) &&
           cairn_window_init(&tiler->window, &tiler->picker, (uint32_t)window_cells, &tiler->arena);
}

cairn_status cairn_tiler_create(const cairn_tiler_def* def, cairn_tiler** tiler)
{
    const uint32_t width = def->width;
    const uint32_t height = def->height;
    *tiler = NULL;
    if (width == 0 || height == 0) {
        return CAIRN_BAD_INPUT;
    }
    if ((uint64_t)width * height > CAIRN_MAX_TILE_CELLS) {
        return CAIRN_OVER_LIMIT;
    }
    cairn_tiler* made = cairn_allocate(def->allocator, sizeof *made);
    if (made == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const int32_t stride = (int32_t)width + 2;
    *made = (cairn_tiler){.arena = {.allocator = def->allocator},
                          .set = def->set,
                          .width = (int32_t)width,
                          .height = (int32_t)height,
                          .steps = {-stride, 1, stride, -1},
                          .effort = 1.0F};
    if (!allocate_parts(made)) {
        cairn_tiler_destroy(made);
        return CAIRN_OUT_OF_MEMORY;
    }
    *tiler = made;
    return CAIRN_OK;
}

void cairn_tiler_destroy(cairn_tiler* tiler)
{
    if (tiler != NULL) {
        const cairn_allocator allocator = tiler->arena.allocator;
        cairn_window_free(&tiler->window, allocator);
        cairn_arena_free(&tiler->arena);
        cairn_free(allocator, tiler, sizeof *tiler);
    }
}

void cairn_tiler_start(cairn_tiler* tiler, uint64_t seed, float bias)
{
    CAIRN_ASSERT(bias >= -1.0F && bias <= 1.0F);
    const int32_t width = tiler->width;
    for (int32_t y = -1; y <= tiler->height; y++) {
        uint16_t* row = cell_at(tiler, 0, y);
        const uint16_t fill = y < 0 || y == tiler->height ? CELL_OUTSIDE : CELL_EMPTY;
        for (int32_t x = 0; x < width; x++) {
            row[x] = fill;
        }
        row[-1] = CELL_OUTSIDE;
        row[width] = CELL_OUTSIDE;
    }
    cairn_picker_start(&tiler->picker, seed, bias);
    tiler->handing_out = cairn_spiral_start((uint32_t)width, (uint32_t)tiler->height);
    tiler->state = CAIRN_TILING_UNFINISHED;
    tiler->sweep_count = 0;
    tiler->repeats = false;
    tiler->started = true;
}

static bool is_stored(const cairn_tiler* tiler, int32_t x, int32_t y)
{
    return x >= -1 && x <= tiler->width && y >= -1 && y <= tiler->height;
}

bool cairn_tiler_hold(cairn_tiler* tiler, int32_t x, int32_t y, uint32_t tile)
{
    CAIRN_ASSERT(tiler->started && tiler->sweep_count == 0);
    CAIRN_ASSERT(is_stored(tiler, x, y) && tile < tiler->set->tile_count);
    const tile_pattern* patterns = tiler->set->patterns;
    uint16_t* cell = cell_at(tiler, x, y);
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        if (is_stored(tiler, x + side_x(side), y + side_y(side)) && cell_is_held(cell[tiler->steps[side]])) {
            const tile_pattern* neighbor = &patterns[cell_pattern(tiler, cell[tiler->steps[side]])];
            if (neighbor->keys[side_opposite(side)] != patterns[tiler->set->pattern_of[tile]].keys[side]) {
                return false;
            }
        }
    }
    *cell = (uint16_t)(tile | CELL_HELD);
    return true;
}

uint32_t cairn_tiler_at(const cairn_tiler* tiler, int32_t x, int32_t y)
{
    CAIRN_ASSERT(tiler->state == CAIRN_TILING_COMPLETE);
    CAIRN_ASSERT(x >= 0 && x < tiler->width && y >= 0 && y < tiler->height);
    return *cell_at(tiler, x, y) & CELL_TILE_MASK;
}

void cairn_tiler_set_effort(cairn_tiler* tiler, float effort)
{
    CAIRN_ASSERT(effort >= 0.0F);
    tiler->effort = effort < MAX_EFFORT ? effort : MAX_EFFORT;
}
