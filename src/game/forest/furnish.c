// Furnishes one cell at a time, with the same result in any order.
//
// Scatter runs right up to a cell's sides, or bare lanes would show the grid, so it must respect what the
// neighbors hold. Their fixed things follow from their tiles. For their scatter, each cell has one of four
// ranks, by whether each coordinate is odd, and yields to the obstacles of neighbors of lower rank. No two
// cells of a rank touch, and a chain of yielding is at most three steps long, so a cell depends on the
// scatter of at most 7 x 3 cells and the tiles of 9 x 5. The cache only saves working those out again.
#include "game/forest/forest.h"

#include <string.h>

#define NEIGHBORHOOD 9U // A cell and the eight around it.
#define WORK_PER_SLICE 60000U
#define WORK_PER_CELL 100U

// What a call may still do.
typedef struct work_budget {
    bool is_bounded;
    uint64_t spent;
} work_budget;

bool cairn_forest_make_caches(cairn_forest* forest)
{
    cairn_arena* arena = &forest->catalog.arena;
    // Each has room for one more, such as the start's clearing, so that none is empty.
    const size_t claim_count = NEIGHBORHOOD * ((size_t)forest->most_claims + forest->most_obstacles) + 1;
    const size_t obstacle_count =
        (size_t)CAIRN_FOREST_CACHE_SIDE * CAIRN_FOREST_CACHE_SIDE * forest->most_obstacles + 1;
    forest->claims = cairn_arena_allocate(arena, claim_count * sizeof *forest->claims);
    forest->things = cairn_arena_allocate(arena, ((size_t)forest->most_things + CAIRN_SIDE_COUNT) *
                                                     sizeof *forest->things);
    ground_claim* obstacles = cairn_arena_allocate(arena, obstacle_count * sizeof *obstacles);
    if (forest->claims == NULL || forest->things == NULL || obstacles == NULL) {
        return false;
    }
    for (uint32_t y = 0; y < CAIRN_FOREST_CACHE_SIDE; y++) {
        for (uint32_t x = 0; x < CAIRN_FOREST_CACHE_SIDE; x++) {
            forest->slots[y][x].obstacles = obstacles;
            obstacles += forest->most_obstacles;
        }
    }
    return true;
}

static uint32_t rank_of(const cell_slot* slot)
{
    return (uint32_t)slot->x % 2 + (uint32_t)slot->y % 2 * 2;
}

static cell_slot* slot_for(cairn_forest* forest, int32_t x, int32_t y)
{
    return &forest->slots[(uint32_t)y % CAIRN_FOREST_CACHE_SIDE][(uint32_t)x % CAIRN_FOREST_CACHE_SIDE];
}

static bool is_spent(const work_budget* budget)
{
    return budget->is_bounded && budget->spent >= WORK_PER_SLICE;
}

// The generator's slice is about as long as ours, so one that solved anything ends ours too.
static bool prepare_tile(cairn_forest* forest, int32_t x, int32_t y, work_budget* budget)
{
    if (!budget->is_bounded || !cairn_tile_world_has(forest->world, x, y)) {
        return true;
    }
    if (is_spent(budget)) {
        return false;
    }
    const uint64_t blocks = cairn_tile_world_counters(forest->world).blocks;
    const bool is_ready = cairn_tile_world_prepare(forest->world, x, y);
    budget->spent +=
        cairn_tile_world_counters(forest->world).blocks != blocks ? WORK_PER_SLICE : WORK_PER_CELL;
    return is_ready;
}

// Null if the budget ran out first.
static cell_slot* find_cell(cairn_forest* forest, int32_t x, int32_t y, work_budget* budget)
{
    cell_slot* slot = slot_for(forest, x, y);
    if (slot->is_used && slot->x == x && slot->y == y) {
        return slot;
    }
    if (!prepare_tile(forest, x, y, budget)) {
        return NULL;
    }
    const laid_cell cell = cairn_forest_laid_cell(forest, x, y);
    *slot = (cell_slot){.x = x,
                        .y = y,
                        .is_used = true,
                        .is_scattered = cell.plan == NULL || cell.plan->most_obstacles == 0,
                        .cell = cell,
                        .obstacles = slot->obstacles};
    return slot;
}

static ground_claim start_seen_from(const cairn_forest* forest, const cell_slot* slot)
{
    const cairn_forest_settings* level = &forest->catalog.level->tiles;
    const cairn_vec2 middle = {(float)slot->x * level->tile_size, (float)slot->y * level->tile_size};
    return (ground_claim){.position = cairn_vec2_subtract(level->start.at, middle),
                          .radius = level->start.clear,
                          .kind = CLAIM_CLEARING};
}

static void claim_neighbor(cell_ground* ground, const cell_slot* slot, const cell_slot* neighbor)
{
    const cairn_vec2 cells = {(float)(neighbor->x - slot->x), (float)(neighbor->y - slot->y)};
    const cairn_vec2 offset = cairn_vec2_scale(cells, ground->tile_size);
    cairn_ground_claim_plan(ground, &neighbor->cell, offset);
    for (uint32_t i = 0; rank_of(neighbor) < rank_of(slot) && i < neighbor->obstacle_count; i++) {
        ground_claim claim = neighbor->obstacles[i];
        claim.position = cairn_vec2_add(claim.position, offset);
        cairn_ground_claim(ground, claim);
    }
}

// The ground of a cell that is ready, with all the claims that it must respect.
static cell_ground survey_ground(cairn_forest* forest, const cell_slot* slot)
{
    cell_ground ground = {.cell = slot->cell,
                          .tile_size = forest->info.tile_size,
                          .claims = forest->claims,
                          .things = forest->things};
    cairn_ground_claim(&ground, start_seen_from(forest, slot));
    for (int32_t y = slot->y - 1; y <= slot->y + 1; y++) {
        for (int32_t x = slot->x - 1; x <= slot->x + 1; x++) {
            const cell_slot* neighbor = slot_for(forest, x, y);
            if (neighbor->cell.plan != NULL) {
                claim_neighbor(&ground, slot, neighbor);
            }
        }
    }
    return ground;
}

// Neighbors need only the obstacles, so for their sake the other scatters are left out.
static void scatter(cell_ground* ground, cell_slot* slot, bool only_obstacles)
{
    const uint32_t first = ground->claim_count;
    const cell_plan* plan = slot->cell.plan;
    for (uint32_t i = 0; i < plan->scatters.count; i++) {
        if (plan->scatters.items[i].has_obstacles || !only_obstacles) {
            cairn_lay_scatter(ground, &plan->scatters.items[i]);
        }
    }
    slot->obstacle_count = ground->claim_count - first;
    memcpy(slot->obstacles, ground->claims + first, slot->obstacle_count * sizeof *slot->obstacles);
    slot->is_scattered = true;
}

// A cell is ready once the tiles around it are known, and the obstacles of those that it yields to.
static bool make_ready(cairn_forest* forest, const cell_slot* slot, work_budget* budget)
{
    for (int32_t y = slot->y - 1; y <= slot->y + 1; y++) {
        for (int32_t x = slot->x - 1; x <= slot->x + 1; x++) {
            cell_slot* neighbor = find_cell(forest, x, y, budget);
            if (neighbor == NULL) {
                return false;
            }
            if (neighbor->is_scattered || rank_of(neighbor) >= rank_of(slot)) {
                continue;
            }
            if (!make_ready(forest, neighbor, budget) || is_spent(budget)) {
                return false;
            }
            cell_ground ground = survey_ground(forest, neighbor);
            scatter(&ground, neighbor, true);
            budget->spent += ground.work;
        }
    }
    return true;
}

bool cairn_forest_prepare(cairn_forest* forest, int32_t x, int32_t y)
{
    if (!cairn_forest_has(forest, x, y)) {
        return true;
    }
    work_budget budget = {.is_bounded = true};
    const cell_slot* slot = find_cell(forest, x, y, &budget);
    return slot != NULL && make_ready(forest, slot, &budget);
}

// A wall belongs to the cell inside it, so a level has walls even with no border.
static void lay_walls(const cairn_forest* forest, const cell_slot* slot, cell_ground* ground)
{
    static const struct {
        int32_t x;
        int32_t y;
        float facing;
    } sides[CAIRN_SIDE_COUNT] = {
        {0, -1, 0.0F}, {1, 0, CAIRN_PI / 2.0F}, {0, 1, CAIRN_PI}, {-1, 0, -CAIRN_PI / 2.0F}};
    const cairn_name wall = forest->catalog.level->tiles.border.wall;
    if (cairn_name_is_empty(wall) || !cairn_tile_world_has(forest->world, slot->x, slot->y)) {
        return;
    }
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        if (!cairn_tile_world_has(forest->world, slot->x + sides[side].x, slot->y + sides[side].y)) {
            const cairn_vec2 outward = {(float)sides[side].x, (float)sides[side].y};
            ground->things[ground->thing_count++] =
                (cairn_placement){.preset = wall,
                                  .position = cairn_vec2_scale(outward, ground->tile_size / 2.0F),
                                  .facing = sides[side].facing,
                                  .scale = 1.0F,
                                  .role = CAIRN_PLACED_WALL};
        }
    }
}

cairn_status cairn_forest_furnish(cairn_forest* forest, int32_t x, int32_t y, cairn_placements* placements)
{
    work_budget unbounded = {0};
    cell_slot* slot = cairn_forest_has(forest, x, y) ? find_cell(forest, x, y, &unbounded) : NULL;
    if (slot == NULL || !make_ready(forest, slot, &unbounded)) {
        return CAIRN_OK;
    }
    cell_ground ground = survey_ground(forest, slot);
    const ground_claim start = start_seen_from(forest, slot);
    cairn_lay_fixed(&ground, &start);
    scatter(&ground, slot, false);
    lay_walls(forest, slot, &ground);

    const uint32_t count_before = placements->count;
    for (uint32_t i = 0; i < ground.thing_count; i++) {
        if (!cairn_placements_add(placements, ground.things[i])) {
            placements->count = count_before;
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return CAIRN_OK;
}
