// Making a forest, and telling what lies in its cells.
#include "game/forest/forest.h"

#include <cairn/base/random.h>

static uint32_t greater(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static const cell_plan* plan(cairn_forest* forest, cairn_furnishings furnishings)
{
    forest_catalog* catalog = &forest->catalog;
    const cell_plan* cells =
        cairn_plan_cells(&catalog->arena, catalog->registry, &furnishings, catalog->level->tiles.tile_size);
    for (uint32_t i = 0; cells != NULL && i < furnishings.width * furnishings.height; i++) {
        forest->most_claims = greater(forest->most_claims, cells[i].claims.count);
        forest->most_obstacles = greater(forest->most_obstacles, cells[i].most_obstacles);
        forest->most_things = greater(forest->most_things, cells[i].things.count + cells[i].most_scattered);
    }
    return cells;
}

static bool plan_pieces(cairn_forest* forest)
{
    forest_catalog* catalog = &forest->catalog;
    const size_t count = (size_t)catalog->tiles.count + catalog->landmarks.count;
    forest->tile_plans = cairn_arena_allocate(&catalog->arena, count * sizeof(const cell_plan*));
    bool ok = forest->tile_plans != NULL;
    for (uint32_t i = 0; ok && i < catalog->tiles.count; i++) {
        const cairn_tile* tile =
            cairn_registry_find(catalog->registry, CAIRN_TYPE(cairn_tile), catalog->tiles.items[i].name);
        forest->tile_plans[i] = plan(forest, cairn_tile_furnishings(tile, catalog->tiles.items[i].name));
        ok = forest->tile_plans[i] != NULL;
    }
    forest->landmark_plans = ok ? forest->tile_plans + catalog->tiles.count : NULL;
    for (uint32_t i = 0; ok && i < catalog->landmarks.count; i++) {
        const cairn_name name = catalog->landmarks.items[i].name;
        const cairn_landmark* landmark =
            cairn_registry_find(catalog->registry, CAIRN_TYPE(cairn_landmark), name);
        forest->landmark_plans[i] = plan(forest, cairn_landmark_furnishings(landmark, name));
        ok = forest->landmark_plans[i] != NULL;
    }
    return ok;
}

static bool plan_border(cairn_forest* forest)
{
    forest_catalog* catalog = &forest->catalog;
    const cairn_name name = catalog->level->tiles.border.tile;
    forest->border = cairn_registry_find(catalog->registry, CAIRN_TYPE(cairn_tile), name);
    if (forest->border == NULL) {
        return true;
    }
    const cairn_furnishings furnishings = cairn_tile_furnishings(forest->border, name);
    const char* id = cairn_registry_spell(catalog->registry, name);
    forest->border_piece =
        (cairn_forest_piece){name, id, id, cairn_furnishings_density(catalog->registry, &furnishings)};
    forest->border_plan = plan(forest, furnishings);
    bool ok = forest->border_plan != NULL;
    for (cairn_side side = 0; ok && side < CAIRN_SIDE_COUNT; side++) {
        ok = cairn_catalog_mark(catalog, *cairn_tile_edge(forest->border, side),
                                &forest->border_marks.edges[side]);
    }
    return ok;
}

static cairn_forest_info describe(const cairn_forest* forest, const cairn_forest_def* def)
{
    const forest_catalog* catalog = &forest->catalog;
    const cairn_forest_settings* level = &catalog->level->tiles;
    cairn_forest_info info = {.tile_size = level->tile_size,
                              .start = level->start.at,
                              .ambience = catalog->level->ambience,
                              .bias = def->has_bias ? def->bias : level->bias,
                              .set = catalog->set,
                              .tiles = catalog->tiles.items,
                              .tile_count = catalog->tiles.count,
                              .landmarks = catalog->landmarks.items,
                              .landmark_count = catalog->landmarks.count,
                              .edges = catalog->edges.items,
                              .edge_count = catalog->edges.count};
    cairn_tile_area inner;
    if (cairn_tile_world_bounds(forest->world, &inner)) {
        const int32_t depth = forest->border != NULL ? (int32_t)level->border.depth : 0;
        info.is_bounded = true;
        info.walkable = inner;
        info.bounds = (cairn_tile_area){inner.x - depth, inner.y - depth, inner.width + 2 * depth,
                                        inner.height + 2 * depth};
    }
    return info;
}

cairn_status cairn_forest_create(cairn_allocator allocator, const cairn_registry* registry,
                                 const cairn_forest_def* def, cairn_forest** forest, cairn_report* report)
{
    *forest = NULL;
    cairn_forest* made = cairn_allocate(allocator, sizeof *made);
    if (made == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    made->seed = def->seed;
    cairn_status status = cairn_catalog_make(allocator, registry, def, &made->catalog, report);
    if (status == CAIRN_OK) {
        status = cairn_catalog_make_world(&made->catalog, def, &made->world, report);
    }
    if (status == CAIRN_OK && !(plan_pieces(made) && plan_border(made) && cairn_forest_make_caches(made))) {
        status = CAIRN_OUT_OF_MEMORY;
    }
    if (status != CAIRN_OK) {
        cairn_forest_destroy(made);
        return status;
    }
    made->info = describe(made, def);
    *forest = made;
    return CAIRN_OK;
}

void cairn_forest_destroy(cairn_forest* forest)
{
    if (forest == NULL) {
        return;
    }
    const cairn_allocator allocator = forest->catalog.arena.allocator;
    cairn_tile_world_destroy(forest->world);
    cairn_catalog_free(&forest->catalog);
    cairn_free(allocator, forest, sizeof *forest);
}

const cairn_forest_info* cairn_forest_describe(const cairn_forest* forest)
{
    return &forest->info;
}

cairn_tile_world* cairn_forest_world(cairn_forest* forest)
{
    return forest->world;
}

bool cairn_forest_has(const cairn_forest* forest, int32_t x, int32_t y)
{
    if (!forest->info.is_bounded) {
        return cairn_tile_world_has(forest->world, x, y);
    }
    const cairn_tile_area* bounds = &forest->info.bounds;
    return x >= bounds->x && x < bounds->x + bounds->width && y >= bounds->y &&
           y < bounds->y + bounds->height;
}

static uint64_t key_of(const cairn_forest* forest, int32_t x, int32_t y)
{
    return cairn_mix(cairn_mix(forest->seed, (uint64_t)x), (uint64_t)y);
}

// Also writes the cell's plan.
static cairn_forest_cell look_at(cairn_forest* forest, int32_t x, int32_t y, const cell_plan** found)
{
    cairn_forest_cell cell = {.area = {x, y, 1, 1}};
    cairn_tile_marks marks = {0};
    *found = NULL;
    if (cairn_tile_world_has(forest->world, x, y)) {
        const cairn_tile_spot spot = cairn_tile_world_at(forest->world, x, y);
        marks = spot.marks;
        cell.is_landmark = spot.tile == CAIRN_LANDMARK_CELL;
        if (cell.is_landmark) {
            cell.piece = &forest->info.landmarks[spot.landmark.kind];
            cell.orientation = spot.landmark.orientation;
            cell.area = spot.landmark.area;
            *found = &forest->landmark_plans[spot.landmark.kind][spot.part];
        } else {
            const cairn_oriented_tile* tile = cairn_tile_set_at(forest->info.set, spot.tile);
            cell.piece = &forest->info.tiles[tile->definition];
            cell.orientation = tile->orientation;
            *found = forest->tile_plans[tile->definition];
        }
    } else if (cairn_forest_has(forest, x, y)) {
        cell.is_border = true;
        cell.piece = &forest->border_piece;
        cell.orientation.turns =
            forest->border->may_turn ? (uint8_t)(key_of(forest, x, y) % CAIRN_SIDE_COUNT) : 0;
        marks = cairn_tile_marks_orient(forest->border_marks, cell.orientation);
        *found = forest->border_plan;
    }
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        cell.edges[side] = marks.edges[side];
    }
    return cell;
}

cairn_forest_cell cairn_forest_get(cairn_forest* forest, int32_t x, int32_t y)
{
    const cell_plan* unused = NULL;
    return look_at(forest, x, y, &unused);
}

laid_cell cairn_forest_laid_cell(cairn_forest* forest, int32_t x, int32_t y)
{
    laid_cell laid = {.key = key_of(forest, x, y)};
    const cairn_forest_cell cell = look_at(forest, x, y, &laid.plan);
    laid.orientation = cell.orientation;
    laid.piece_key = key_of(forest, cell.area.x, cell.area.y);
    return laid;
}
