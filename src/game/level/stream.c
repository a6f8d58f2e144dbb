// Cells load in a spiral around the player, a little before they are needed, and unload well behind.
//
// The work is spread over a cycle of frames: one loads, one unloads, one sweeps, and the rest warm the
// generator's caches for the next load. It is counted in things and never timed, and the caches change no
// result, so a replay loads each cell in the same frame.
#include "game/level/stream.h"
#include "systems/navigation/ground.h"

#define LEAD 8.0F       // Metres beyond the radius at which a cell is loaded, if there is time.
#define FORESIGHT 12.0F // Metres beyond it at which one is prepared.
#define LAG 16.0F       // Metres beyond it at which one is unloaded, if there is time.
#define LONGEST_LAG 32.0F

enum {
    CYCLE = 6, // Frames.
    LOADING_FRAME = 0,
    UNLOADING_FRAME = 2,
    SWEEPING_FRAME = 4,
    CYCLES_BETWEEN_SWEEPS = 3,
    THINGS_IN_A_FRAME = 64,    // No further cell is begun after this many.
    COST_OF_A_CELL = 4,        // As a number of things.
    MESH_TILES_IN_A_FRAME = 2, // For each size of agent.
};

// The cells within a radius that are not loaded, ring by ring.
typedef struct missing_cells {
    cairn_land land;
    cairn_vec2 position;
    float radius;
    cairn_cell corner;
    cairn_spiral spiral;
} missing_cells;

static missing_cells find_missing(cairn_land land, cairn_vec2 position, float radius)
{
    const uint32_t rings = cairn_site_rings(land.site, radius);
    const cairn_cell middle = cairn_site_cell_at(land.site, position);
    return (missing_cells){land,
                           position,
                           radius,
                           {middle.x - (int32_t)rings, middle.y - (int32_t)rings},
                           cairn_spiral_start(2 * rings + 1, 2 * rings + 1)};
}

static bool next_missing(missing_cells* search, cairn_cell* cell)
{
    while (cairn_spiral_next(&search->spiral, &cell->x, &cell->y)) {
        *cell = (cairn_cell){search->corner.x + cell->x, search->corner.y + cell->y};
        if (cairn_site_distance(search->land.site, *cell, search->position) <= search->radius &&
            !cairn_is_cell_loaded(search->land, *cell)) {
            return true;
        }
    }
    return false;
}

static void load_all_within(cairn_land land, cairn_vec2 position, float radius)
{
    missing_cells search = find_missing(land, position, radius);
    for (cairn_cell cell; next_missing(&search, &cell);) {
        cairn_load_cell(land, cell);
    }
}

// The first in the spiral, of those that are equally near. False if there is none.
static bool find_nearest_missing(cairn_land land, cairn_vec2 position, float radius, cairn_cell* nearest)
{
    missing_cells search = find_missing(land, position, radius);
    float least = INFINITY;
    for (cairn_cell cell; next_missing(&search, &cell);) {
        const float distance = cairn_site_distance(land.site, cell, position);
        *nearest = distance < least ? cell : *nearest;
        least = cairn_min(least, distance);
    }
    return least <= radius;
}

static void load_some(cairn_land land, cairn_focus focus)
{
    cairn_cell cell = {0, 0};
    for (uint32_t work = 0; work < THINGS_IN_A_FRAME &&
                            find_nearest_missing(land, focus.position, focus.radius + LEAD, &cell);) {
        work += COST_OF_A_CELL + cairn_load_cell(land, cell);
    }
}

// A player who outruns the unloading must not leave an ever longer wake, so the farthest cells go regardless.
static void unload_some(cairn_land land, cairn_focus focus)
{
    cairn_tidy_ledger(land);
    const cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    for (uint32_t i = 0, work = 0; i < cells->count; i++) {
        cairn_cell_record* record = &cells->items[i];
        const float distance =
            cairn_site_distance(land.site, (cairn_cell){record->x, record->y}, focus.position);
        if (record->is_loaded &&
            !(distance <= focus.radius + (work < THINGS_IN_A_FRAME ? LAG : LONGEST_LAG))) {
            work += COST_OF_A_CELL + record->natives.count;
            record->is_loaded = false;
            cairn_settle_cell(land, record);
        }
    }
}

static void put_away_what_is_far(cairn_land land, cairn_focus focus)
{
    cairn_cell_record* whole_floor =
        land.site->forest == NULL ? cairn_find_cell(land, (cairn_cell){0, 0}) : NULL;
    if (whole_floor != NULL) {
        cairn_recall_a_brood(land, whole_floor, focus.position, focus.radius + LAG);
    } else {
        cairn_sweep_cells(land, focus.player);
    }
}

// Otherwise the first agent of a size to wake would have the whole ground meshed in its frame.
static void prepare_meshes(cairn_land land, uint32_t most_tiles)
{
    const cairn_assets* assets = &land.site->assets;
    for (uint32_t i = 0; i < assets->agent_radii.count; i++) {
        cairn_world_prepare_navmesh(cairn_host(land.world), assets->agent_radii.items[i], most_tiles);
    }
}

void cairn_stream(cairn_land land, cairn_focus focus)
{
    const uint64_t frame = cairn_world_frame(land.world);
    load_all_within(land, focus.position, focus.radius);
    cairn_cell next = {0, 0};
    if (frame % CYCLE == LOADING_FRAME) {
        load_some(land, focus);
    } else if (find_nearest_missing(land, focus.position, focus.radius + FORESIGHT, &next)) {
        cairn_site_prepare(land.site, next);
    }
    if (frame % CYCLE == UNLOADING_FRAME) {
        unload_some(land, focus);
    } else if (frame % ((uint64_t)CYCLE * CYCLES_BETWEEN_SWEEPS) == SWEEPING_FRAME) {
        put_away_what_is_far(land, focus);
    }
    cairn_cover_ground(land);
    prepare_meshes(land, MESH_TILES_IN_A_FRAME);
}

void cairn_stream_in(cairn_land land, cairn_focus focus)
{
    load_all_within(land, focus.position, focus.radius + LEAD);
    cairn_cover_ground(land);
    prepare_meshes(land, UINT32_MAX);
}

void cairn_stream_out(cairn_land land, cairn_entity player)
{
    const cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    for (uint32_t i = 0; i < cells->count; i++) {
        cells->items[i].is_loaded = false;
    }
    cairn_sweep_cells(land, player);
}
