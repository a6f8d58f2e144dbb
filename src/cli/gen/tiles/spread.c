// How a world's landmarks lie. A distance is in cells, between the middles of the two nearest, as it is in
// content.
#include "cli/gen/tiles/world.h"
#include "game/level/kind.h"

#include <stdlib.h>

#define FIRST_SEARCH 16 // Cells from the start, each way.
#define LAST_SEARCH 512

static const cairn_allocator allocator = {0};

typedef CAIRN_ARRAY(cairn_landmark_site) site_list;

static double gap_between(int64_t a, int64_t a_length, int64_t b, int64_t b_length)
{
    return fmax(0, fmax((double)(b - (a + a_length - 1)), (double)(a - (b + b_length - 1))));
}

static double distance_between(cairn_tile_area a, cairn_tile_area b)
{
    const double across = gap_between(a.x, a.width, b.x, b.width);
    const double down = gap_between(a.y, a.height, b.y, b.height);
    return sqrt(across * across + down * down);
}

// Along the area's longer side. No two are equal, as landmarks do not overlap.
static int compare_places(const void* first, const void* second)
{
    const cairn_tile_area* a = first;
    const cairn_tile_area* b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

// The places are sorted by x, so the search stops where x alone is too far.
static double nearest_to(const cairn_tile_area* places, uint32_t count, uint32_t index)
{
    double nearest = INFINITY;
    for (int64_t way = -1; way <= 1; way += 2) {
        for (int64_t i = index + way; i >= 0 && i < count; i += way) {
            if (fabs((double)places[i].x - places[index].x) - CAIRN_MAX_LANDMARK_SIDE > nearest) {
                break;
            }
            nearest = fmin(nearest, distance_between(places[index], places[i]));
        }
    }
    return nearest;
}

static void tally_neighbors(cli_gen_tally* tally, const cli_gen_world* world)
{
    const uint32_t count = world->sites.count;
    cairn_tile_area* places = cairn_allocate(allocator, count * sizeof *places);
    if (places == NULL) {
        tally->is_out_of_memory = true;
        return;
    }
    const bool is_tall = world->area.height > world->area.width;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_tile_area area = world->sites.items[i].area;
        places[i] = is_tall ? (cairn_tile_area){area.y, area.x, area.height, area.width} : area;
    }
    qsort(places, count, sizeof *places, compare_places);
    for (uint32_t i = 0; i < count; i++) {
        cli_gen_tally_figure(tally, "nearest_landmark", "Cells from a landmark to its nearest",
                             nearest_to(places, count, i));
    }
    cairn_free(allocator, places, count * sizeof *places);
}

static bool is_ruled_by(const cli_gen_world* world, const cairn_landmark_site* site, cairn_name rule)
{
    const cairn_name name = world->level->landmarks[site->kind].name;
    const cairn_landmark* landmark =
        cairn_registry_find(world->source->library->registry, CAIRN_TYPE(cairn_landmark), name);
    return cairn_name_equals(name, rule) || (landmark != NULL && cairn_name_equals(landmark->group, rule));
}

static bool find_near_start(const cli_gen_world* world, int32_t reach, site_list* sites)
{
    cairn_tile_world* cells = cairn_forest_world(world->forest);
    const cairn_tile_area square = {-reach, -reach, 2 * reach + 1, 2 * reach + 1};
    const uint32_t count = cairn_tile_world_landmarks(cells, square, NULL, 0);
    if (count > 0 && !CAIRN_ARRAY_RESERVE(allocator, sites, count)) {
        return false;
    }
    sites->count = count > 0 ? cairn_tile_world_landmarks(cells, square, sites->items, count) : 0;
    return true;
}

// The nearest to the start of those that the rule asks for, wherever the report's area lies. Infinity for
// none.
static double find_required(cli_gen_tally* tally, const cli_gen_world* world,
                            const cairn_landmark_rules_entry* rule)
{
    site_list sites = {0};
    double nearest = INFINITY;
    const cairn_start_distance range = rule->value.required;
    for (int32_t reach = FIRST_SEARCH; reach <= LAST_SEARCH && range.least <= LAST_SEARCH; reach *= 2) {
        tally->is_out_of_memory = !find_near_start(world, reach, &sites) || tally->is_out_of_memory;
        for (uint32_t i = 0; i < sites.count; i++) {
            const double distance = distance_between((cairn_tile_area){0, 0, 1, 1}, sites.items[i].area);
            if (distance >= range.least && is_ruled_by(world, &sites.items[i], rule->key)) {
                nearest = fmin(nearest, distance);
            }
        }
        if (nearest <= reach || (uint32_t)reach >= range.most) {
            break;
        }
    }
    CAIRN_ARRAY_FREE(allocator, &sites);
    return nearest;
}

static void tally_required(cli_gen_tally* tally, const cli_gen_world* world,
                           const cairn_landmark_rules_entry* rule)
{
    const double distance = find_required(tally, world, rule);
    const char* name = cairn_names_find(cairn_registry_names(world->source->library->registry), rule->key);
    cairn_text key = {0};
    cairn_text label = {0};
    cairn_text_format(&key, "start_to_%s", name);
    cairn_text_format(&label, "Start to %s (required, %u to %u)", name, rule->value.required.least,
                      rule->value.required.most);
    tally->is_out_of_memory = tally->is_out_of_memory || key.failed || label.failed;
    if (isfinite(distance)) {
        cli_gen_tally_figure(tally, cairn_text_string(&key), cairn_text_string(&label), distance);
    }
    cairn_text_free(&key);
    cairn_text_free(&label);
}

void cli_gen_tally_spread(cli_gen_tally* tally, const cli_gen_world* world)
{
    // One that the area cuts counts for the part of it that is inside.
    double share = 0;
    for (uint32_t i = 0; i < world->landmark_cells.count; i++) {
        share += 1.0 / world->landmark_cells.items[i].cells_in_whole;
    }
    if (share > 0) {
        cli_gen_tally_figure(tally, "tiles_per_landmark", "Tiles to a landmark",
                             (double)cli_gen_world_cell_count(world) / share);
    }
    if (world->sites.count > 1) {
        tally_neighbors(tally, world);
    }
    const cairn_level* level = cairn_registry_find(world->source->library->registry, CAIRN_TYPE(cairn_level),
                                                   cairn_name_of(world->source->name));
    for (uint32_t i = 0; i < level->tiles.landmarks.count; i++) {
        if (level->tiles.landmarks.items[i].value.required.most > 0) {
            tally_required(tally, world, &level->tiles.landmarks.items[i]);
        }
    }
}
