#include "game/level/site.h"

#include "game/arena.h"
#include "game/level/kind.h"

#define FACING_THE_CAMERA (CAIRN_PI / 2)
#define FARTHEST_CELL 100000000.0 // Far past where a float can tell one cell from the next.

enum {
    MOST_TILES_IN_THE_RADIUS = 40 // Each frame looks at every cell within it.
};

static cairn_vec2 corner_of(const cairn_forest_info* forest, int32_t x, int32_t y)
{
    return cairn_vec2_scale(cairn_vec2_make((float)x - 0.5F, (float)y - 0.5F), forest->tile_size);
}

// The first floor has the world's own seed, so that `cairn gen` shows it.
static cairn_status open_forest(const cairn_world_def* def, cairn_site* site, cairn_report* report)
{
    const cairn_forest_def forest_def = {.level = site->level,
                                         .seed = site->depth == 1 ? def->seed : site->stamp};
    const cairn_status status =
        cairn_forest_create(def->allocator, def->registry, &forest_def, &site->forest, report);
    if (status == CAIRN_OK) {
        const cairn_forest_info* forest = cairn_forest_describe(site->forest);
        const cairn_tile_area inside = forest->walkable;
        site->start = (cairn_pose){forest->start, FACING_THE_CAMERA, 1};
        site->is_bounded = forest->is_bounded;
        site->low = corner_of(forest, inside.x, inside.y);
        site->high = corner_of(forest, inside.x + inside.width, inside.y + inside.height);
    }
    return status;
}

static cairn_status open_floor(const cairn_world_def* def, cairn_site* site, cairn_report* report)
{
    const cairn_status status = cairn_halls_generate(def->allocator, def->registry, site->level, def->seed,
                                                     site->depth, &site->floor, report);
    site->start = (cairn_pose){site->floor.start, site->floor.start_facing, 1};
    site->ambience = site->floor.ambience;
    site->is_bounded = true;
    site->low = site->floor.low;
    site->high = site->floor.high;
    return status;
}

static cairn_site open_arena(const cairn_world_def* def, uint32_t depth)
{
    const cairn_level* first = cairn_registry_find(def->registry, CAIRN_TYPE(cairn_level),
                                                   cairn_game_settings_of(def->registry)->level);
    return (cairn_site){.allocator = def->allocator,
                        .depth = depth,
                        .stamp = cairn_mix(depth, def->seed),
                        .ambience = first != NULL ? first->ambience : (cairn_name){0},
                        .light = 1,
                        .start = {.scale = 1},
                        .is_bounded = true,
                        .low = {-CAIRN_ARENA_REACH, -CAIRN_ARENA_REACH},
                        .high = {CAIRN_ARENA_REACH, CAIRN_ARENA_REACH},
                        .assets = {.allocator = def->allocator, .registry = def->registry}};
}

cairn_status cairn_site_open(const cairn_world_def* def, cairn_name level, uint32_t depth, cairn_site* site,
                             cairn_report* report)
{
    if (cairn_name_is_empty(level)) {
        *site = open_arena(def, depth);
        return CAIRN_OK;
    }
    *site = (cairn_site){0};
    const cairn_level* settings = cairn_registry_find(def->registry, CAIRN_TYPE(cairn_level), level);
    if (settings == NULL) {
        return cairn_report_unknown_level(def->registry, cairn_registry_spell(def->registry, level), report);
    }
    *site = (cairn_site){.allocator = def->allocator,
                         .level = level,
                         .depth = depth,
                         .stamp = cairn_mix(cairn_mix(level.hash, depth), def->seed),
                         .ambience = settings->ambience,
                         .light = settings->light,
                         .assets = {.allocator = def->allocator, .registry = def->registry},
                         .things = {.allocator = def->allocator}};
    const cairn_status status =
        cairn_level_has_rooms(settings) ? open_floor(def, site, report) : open_forest(def, site, report);
    if (status != CAIRN_OK) {
        cairn_site_close(site);
    }
    return status;
}

void cairn_site_close(cairn_site* site)
{
    cairn_forest_destroy(site->forest);
    cairn_halls_floor_free(&site->floor);
    cairn_placements_free(&site->things);
    cairn_table_free(site->allocator, &site->spots);
    CAIRN_ARRAY_FREE(site->allocator, &site->marks);
    cairn_assets_free(&site->assets);
    *site = (cairn_site){0};
}

// A position that is not a number counts as the least.
static int32_t index_at(float metres, float tile_size, double least, double greatest)
{
    return (int32_t)fmin(fmax(floor((double)metres / (double)tile_size + 0.5), least), greatest);
}

cairn_cell cairn_site_cell_at(const cairn_site* site, cairn_vec2 position)
{
    if (site->forest == NULL) {
        return (cairn_cell){0, 0};
    }
    const cairn_forest_info* forest = cairn_forest_describe(site->forest);
    const cairn_tile_area all = forest->bounds;
    if (forest->is_bounded) {
        return (cairn_cell){index_at(position.x, forest->tile_size, all.x, all.x + all.width - 1),
                            index_at(position.y, forest->tile_size, all.y, all.y + all.height - 1)};
    }
    return (cairn_cell){index_at(position.x, forest->tile_size, -FARTHEST_CELL, FARTHEST_CELL),
                        index_at(position.y, forest->tile_size, -FARTHEST_CELL, FARTHEST_CELL)};
}

cairn_vec2 cairn_site_middle_of(const cairn_site* site, cairn_cell cell)
{
    const float size = site->forest != NULL ? cairn_forest_describe(site->forest)->tile_size : 0;
    return cairn_vec2_scale(cairn_vec2_make((float)cell.x, (float)cell.y), size);
}

void cairn_site_box_of(const cairn_site* site, cairn_cell cell, cairn_vec2* low, cairn_vec2* high)
{
    const cairn_forest_info* forest = site->forest != NULL ? cairn_forest_describe(site->forest) : NULL;
    *low = forest != NULL ? corner_of(forest, cell.x, cell.y) : site->low;
    *high = forest != NULL ? corner_of(forest, cell.x + 1, cell.y + 1) : site->high;
}

float cairn_site_distance(const cairn_site* site, cairn_cell cell, cairn_vec2 position)
{
    if (site->forest == NULL) {
        return cell.x == 0 && cell.y == 0 ? 0 : INFINITY;
    }
    if (!cairn_forest_has(site->forest, cell.x, cell.y)) {
        return INFINITY;
    }
    const float size = cairn_forest_describe(site->forest)->tile_size;
    return cairn_vec2_length(
        cairn_vec2_make(cairn_max(0, fabsf(position.x - (float)cell.x * size) - size / 2),
                        cairn_max(0, fabsf(position.y - (float)cell.y * size) - size / 2)));
}

uint32_t cairn_site_rings(const cairn_site* site, float radius)
{
    return site->forest != NULL ? (uint32_t)ceilf(radius / cairn_forest_describe(site->forest)->tile_size)
                                : 0;
}

bool cairn_site_has_ground(const cairn_site* site, cairn_vec2 position)
{
    const bool is_inside = position.x >= site->low.x && position.x < site->high.x &&
                           position.y >= site->low.y && position.y < site->high.y;
    if (site->forest != NULL || cairn_name_is_empty(site->level)) {
        return is_inside || !site->is_bounded;
    }
    return is_inside && cairn_floor_room_at(&site->floor.layout, (int32_t)floorf(position.x),
                                            (int32_t)floorf(position.y)) != CAIRN_FLOOR_NONE;
}

void cairn_site_prepare(cairn_site* site, cairn_cell cell)
{
    if (site->forest != NULL) {
        cairn_forest_prepare(site->forest, cell.x, cell.y);
    }
}

const cairn_placements* cairn_site_furnish(cairn_site* site, cairn_cell cell)
{
    if (site->forest == NULL) {
        return &site->floor.placements;
    }
    site->things.count = 0;
    if (cairn_forest_furnish(site->forest, cell.x, cell.y, &site->things) != CAIRN_OK) {
        return NULL;
    }
    const cairn_vec2 middle = cairn_site_middle_of(site, cell);
    for (uint32_t i = 0; i < site->things.count; i++) {
        site->things.items[i].position = cairn_vec2_add(middle, site->things.items[i].position);
    }
    return &site->things;
}
