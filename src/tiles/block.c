// One block of an endless world. Each landmark is put in by the layer whose block leaves it the widest
// margin, and is held from then on. Nearly always the block is solved at one go around all that is due in it.
// If not, it is solved without them, and they are put in one by one, each with its surroundings solved again,
// so one that does not fit costs only itself. Every step that fails is undone.
#include "tiles/world.h"

#include <string.h>

#define GRID_CELLS ((BLOCK_SIDE + 2) * (BLOCK_SIDE + 2))
#define MAX_DUE (BLOCK_SIDE * BLOCK_SIDE / (LEAST_SPACING * LEAST_SPACING))
#define WORK_PER_CELL 12         // What the sweep costs, in the window's units.
#define REPAIR_WORK_PER_CELL 250 // What repairs may cost.
#define INSERTION_EFFORT 4
#define NEAR_MARGIN 3
#define PIECE_SIDE 6

// What is to be put into a block.
typedef struct block_task {
    cairn_tile_area area;
    const cairn_landmark_site* sites;
    uint32_t site_count;
    bool has_held; // Held tiles go in together, since they may match only each other.
} block_task;

static uint16_t* due_held_cell(const cairn_tile_world* world, cairn_tile_area area,
                               const cairn_tile_cell* held)
{
    if (!area_contains(area_grown(area, -1), area_of_cell(held->x, held->y))) {
        return NULL;
    }
    uint16_t* cell = cell_at(world->tiler, held->x - area.x, held->y - area.y);
    return cell_is_held(*cell) ? NULL : cell;
}

// Holds all of a task's things, and solves part of the grid around them. If that fails, nothing changes.
static bool attempt(cairn_tile_world* world, const block_task* task, cairn_tile_area part, int64_t effort)
{
    cairn_tiler* tiler = world->tiler;
    uint16_t before[GRID_CELLS];
    memcpy(before, tiler->cells, sizeof before);
    for (uint32_t i = 0; i < task->site_count; i++) {
        const cairn_landmark_site* site = &task->sites[i];
        cairn_site_hold(&world->plan, site, tiler, area_moved(site->area, -task->area.x, -task->area.y));
    }
    for (uint32_t i = 0; task->has_held && i < world->plan.held_count; i++) {
        uint16_t* cell = due_held_cell(world, task->area, &world->plan.held[i]);
        if (cell != NULL) {
            *cell = (uint16_t)(world->plan.held[i].tile | CELL_HELD);
        }
    }
    const int64_t cells = (int64_t)part.width * part.height;
    const int64_t allowance = cells * REPAIR_WORK_PER_CELL * effort * tiler->set->words;
    const bool solved = cairn_refill(tiler, part, allowance);
    world->layers->work += cells * WORK_PER_CELL + allowance - tiler->repair_work;
    if (!solved) {
        memcpy(tiler->cells, before, sizeof before);
    }
    return solved;
}

bool cairn_insert_landmark(cairn_tile_world* world, const cairn_landmark_site* site, int32_t x, int32_t y)
{
    const block_task task = {{x, y, BLOCK_SIDE, BLOCK_SIDE}, site, 1, false};
    const cairn_tile_area near = area_grown(area_moved(site->area, -x, -y), NEAR_MARGIN);
    return attempt(world, &task, area_shared(near, cairn_area_of_grid(world->tiler)), INSERTION_EFFORT);
}

// The cells between an area and the nearest side of its block in a layer: below 0 if it lies across a seam.
static int32_t margin_in(const tile_layers* layers, int32_t layer, cairn_tile_area area)
{
    const cairn_tile_area block = cairn_block_area(layers, layer, area.x, area.y);
    const cairn_tile_area at = area_moved(area, -block.x, -block.y);
    return lesser(lesser(at.x, BLOCK_SIDE - at.x - at.width), lesser(at.y, BLOCK_SIDE - at.y - at.height));
}

static bool is_due(const tile_layers* layers, int32_t layer, cairn_tile_area block, cairn_tile_area area)
{
    if (!area_contains(block, area)) {
        return false;
    }
    int32_t best = 0;
    for (int32_t other = 1; other < LAYER_COUNT; other++) {
        best = margin_in(layers, other, area) > margin_in(layers, best, area) ? other : best;
    }
    return best == layer;
}

static uint32_t list_promised(const cairn_tile_world* world, int32_t layer, cairn_tile_area area,
                              cairn_landmark_site* sites)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->plan.promise_count; i++) {
        const landmark_promise* promise = &world->plan.promises[i];
        if (promise->placed && is_due(world->layers, layer, area, promise->site.area)) {
            sites[count++] = promise->site;
        }
    }
    return count;
}

static uint32_t list_recurring(const cairn_tile_world* world, int32_t layer, cairn_tile_area area,
                               cairn_landmark_site* sites)
{
    uint32_t count = 0;
    for (uint32_t order = 0; order < world->plan.recurring_count; order++) {
        dart_walk walk = cairn_darts_in(&world->plan, order, area);
        for (landmark_dart dart; cairn_next_dart(&walk, &dart);) {
            if (is_due(world->layers, layer, area, dart.site.area) &&
                cairn_dart_sticks(&world->plan, &dart)) {
                sites[count++] = dart.site;
            }
        }
    }
    return count;
}

// Small pieces are far easier, so even a set that is too hard for whole blocks gets some variety.
static void vary_pieces(cairn_tile_world* world, const block_task* plain)
{
    for (int32_t y = 0; y < BLOCK_SIDE; y += PIECE_SIDE) {
        for (int32_t x = 0; x < BLOCK_SIDE; x += PIECE_SIDE) {
            attempt(world, plain, (cairn_tile_area){x, y, PIECE_SIDE, PIECE_SIDE}, 1);
        }
    }
}

static void solve_in_steps(cairn_tile_world* world, const block_task* task, uint32_t promised_count)
{
    const cairn_tile_area grid = cairn_area_of_grid(world->tiler);
    const block_task plain = {.area = task->area, .has_held = task->has_held};
    if (!(task->has_held || task->site_count > 0) ||
        !attempt(world, &plain, grid, task->has_held ? INSERTION_EFFORT : 1)) {
        if (task->has_held) {
            world->gap = cairn_gap_moved(world->tiler->gap, task->area.x, task->area.y);
        }
        world->counters.blocks_kept++;
        vary_pieces(world, &(block_task){.area = task->area});
    }
    for (uint32_t i = 0; i < task->site_count; i++) {
        if (cairn_insert_landmark(world, &task->sites[i], task->area.x, task->area.y)) {
            continue;
        }
        if (i < promised_count) {
            world->gap = cairn_gap_moved(world->tiler->gap, task->area.x, task->area.y);
        } else {
            world->counters.landmarks_dropped++;
        }
    }
}

void cairn_solve_block(cairn_tile_world* world, int32_t layer, cairn_tile_area area)
{
    cairn_landmark_site sites[MAX_DUE];
    const uint32_t promised_count = list_promised(world, layer, area, sites);
    block_task task = {area, sites,
                       promised_count + list_recurring(world, layer, area, sites + promised_count), false};
    for (uint32_t i = 0; i < world->plan.held_count; i++) {
        task.has_held = task.has_held || due_held_cell(world, area, &world->plan.held[i]) != NULL;
    }
    world->tiler->picker.random.state =
        cairn_mix(cairn_mix(world->layers->key, (uint32_t)area.x), (uint32_t)area.y);
    world->counters.blocks++;
    if (!attempt(world, &task, cairn_area_of_grid(world->tiler), 1)) {
        solve_in_steps(world, &task, promised_count);
    }
}
