// Turns a map into placements.
//
// Scatter runs right up to a tile's sides, or bare lanes would show the grid, so it must respect what the
// neighbors hold. Cells scatter in four passes, by whether each coordinate is odd. No two cells of a pass
// touch, so what a cell gets depends on the seed and the tiles near it, and not on the order within a pass.
#include "game/forest/laying.h"
#include "game/forest/map.h"
#include "game/level/kind.h"

#include <float.h>

#define SCATTER_PASSES 4U

typedef struct furnishing {
    const cairn_forest_map* map;
    const cairn_tile* border; // May be null.
    forest_ground ground;
} furnishing;

// `stage` gives each use of a cell its own random numbers.
static laid_tile tile_at(const furnishing* work, int32_t x, int32_t y, uint64_t stage)
{
    const cairn_forest_map* map = work->map;
    const uint64_t key = cairn_mix(cairn_mix(map->seed, (uint64_t)x), (uint64_t)y);
    laid_tile laid = {.tile = work->border, .x = x, .y = y, .random = {cairn_mix(key, stage)}};
    const int32_t column = x + (int32_t)(map->width / 2);
    const int32_t row = y + (int32_t)(map->height / 2);
    if (column >= 0 && column < (int32_t)map->width && row >= 0 && row < (int32_t)map->height) {
        const cairn_oriented_tile* tile =
            cairn_tile_set_get(map->set, cairn_tiler_get(map->tiler, column, row));
        laid.tile = cairn_forest_map_tile(map, tile->definition)->value;
        laid.orientation = tile->orientation;
    } else if (laid.tile != NULL && laid.tile->may_turn) {
        laid.orientation.turns = (uint8_t)(key % CAIRN_SIDE_COUNT);
    }
    return laid;
}

static uint64_t count_placements(const furnishing* work)
{
    const cairn_tile_area cells = work->ground.cells;
    uint64_t count = 2ULL * (work->map->width + work->map->height);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width && count <= CAIRN_MAX_PLACEMENTS; x++) {
            count += cairn_tile_count_things(tile_at(work, x, y, 0).tile);
        }
    }
    return count;
}

static void lay_fixed(furnishing* work)
{
    const cairn_tile_area cells = work->ground.cells;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            laid_tile laid = tile_at(work, x, y, 0);
            cairn_lay_fixed(&work->ground, &laid);
        }
    }
}

static void lay_scatter(furnishing* work, uint32_t pass)
{
    const cairn_tile_area cells = work->ground.cells;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            if ((uint32_t)x % 2 + (uint32_t)y % 2 * 2 != pass) {
                continue;
            }
            laid_tile laid = tile_at(work, x, y, 1);
            for (uint32_t i = 0; i < laid.tile->scatter.count; i++) {
                cairn_lay_scatter(&work->ground, &laid, &laid.tile->scatter.items[i]);
            }
        }
    }
}

static void place_wall(furnishing* work, float x, float y, float facing)
{
    const cairn_name wall = work->map->level->border.wall;
    cairn_ground_place(&work->ground, (cairn_placement){wall, {x, y}, facing, 1.0F, CAIRN_PLACED_WALL, {0}});
}

static void lay_walls(furnishing* work)
{
    const cairn_whole_forest* forest = work->ground.forest;
    for (uint32_t i = 0; i < work->map->width; i++) {
        const float x = forest->low.x + ((float)i + 0.5F) * work->ground.tile_size;
        place_wall(work, x, forest->low.y, 0.0F);
        place_wall(work, x, forest->high.y, CAIRN_PI);
    }
    for (uint32_t i = 0; i < work->map->height; i++) {
        const float y = forest->low.y + ((float)i + 0.5F) * work->ground.tile_size;
        place_wall(work, forest->low.x, y, -CAIRN_PI / 2.0F);
        place_wall(work, forest->high.x, y, CAIRN_PI / 2.0F);
    }
}

static furnishing begin(const cairn_forest_map* map, cairn_whole_forest* forest)
{
    const cairn_forest_settings* level = map->level;
    const cairn_tile* border = cairn_registry_find(map->registry, CAIRN_TYPE(cairn_tile), level->border.tile);
    const int32_t depth = border != NULL ? (int32_t)level->border.depth : 0;
    const int32_t left = -(int32_t)(map->width / 2);
    const int32_t top = -(int32_t)(map->height / 2);
    const cairn_vec2 low = {(float)left - 0.5F, (float)top - 0.5F};
    const cairn_vec2 high = {low.x + (float)map->width, low.y + (float)map->height};
    *forest = (cairn_whole_forest){.allocator = map->allocator,
                                   .start = level->start.at,
                                   .low = cairn_vec2_scale(low, level->tile_size),
                                   .high = cairn_vec2_scale(high, level->tile_size)};
    const cairn_tile_area cells = {left - depth, top - depth, (int32_t)map->width + 2 * depth,
                                   (int32_t)map->height + 2 * depth};
    const forest_ground ground = {.registry = map->registry,
                                  .forest = forest,
                                  .tile_size = level->tile_size,
                                  .start_clear = level->start.clear,
                                  .cells = cells};
    return (furnishing){map, border, ground};
}

cairn_status cairn_forest_map_furnish(const cairn_forest_map* map, cairn_whole_forest* forest,
                                      cairn_report* report)
{
    furnishing work = begin(map, forest);
    forest_ground* ground = &work.ground;
    if (count_placements(&work) > CAIRN_MAX_PLACEMENTS) {
        cairn_report_error(report, (cairn_place){0}, "%ux%u of these tiles hold more than %u things",
                           map->width, map->height, CAIRN_MAX_PLACEMENTS);
        return CAIRN_OVER_LIMIT;
    }
    const size_t lists_size = (size_t)ground->cells.width * (size_t)ground->cells.height * sizeof(uint32_t);
    ground->claim_lists = cairn_allocate(map->allocator, lists_size);
    if (ground->claim_lists == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const ground_claim start = {
        .position = forest->start, .radius = cairn_max(ground->start_clear, FLT_MIN), .kind = CLAIM_CLEARING};
    cairn_ground_claim(ground, 0, 0, start);
    lay_fixed(&work);
    for (uint32_t pass = 0; pass < SCATTER_PASSES; pass++) {
        lay_scatter(&work, pass);
    }
    if (!cairn_name_is_empty(map->level->border.wall)) {
        lay_walls(&work);
    }
    cairn_free(map->allocator, ground->claim_lists, lists_size);
    CAIRN_ARRAY_FREE(map->allocator, &ground->claims);
    if (ground->out_of_memory) {
        cairn_forest_free(forest);
        return CAIRN_OUT_OF_MEMORY;
    }
    return CAIRN_OK;
}

cairn_status cairn_forest_generate(cairn_allocator allocator, const cairn_registry* registry,
                                   cairn_name level, uint64_t seed, cairn_whole_forest* forest,
                                   cairn_report* report)
{
    *forest = (cairn_whole_forest){0};
    const cairn_forest_map_def def = {.level = level, .seed = seed};
    cairn_forest_map map;
    cairn_status status = cairn_forest_map_generate(allocator, registry, &def, &map, report);
    if (status == CAIRN_OK) {
        status = cairn_forest_map_furnish(&map, forest, report);
        const cairn_level* whole = cairn_registry_find(registry, CAIRN_TYPE(cairn_level), level);
        forest->ambience = whole->ambience;
        cairn_forest_map_free(&map);
    }
    return status;
}

void cairn_forest_free(cairn_whole_forest* forest)
{
    cairn_free(forest->allocator, forest->placements,
               forest->placement_capacity * sizeof *forest->placements);
    *forest = (cairn_whole_forest){0};
}
