// Makes a bounded world. Landmarks are held in the empty grid, each only if a small search finds that tiles
// may go around it and its neighbors, and then the spiral fills the rest. If that fails, the landmarks are
// placed afresh with a wider search, and in the end without the recurring ones.
#include "tiles/world.h"

#define MAX_ATTEMPTS 4
#define MAX_MOVES 64U // For each promised landmark, within an attempt.
#define PLACINGS 8U   // Of all the promises, within an attempt.
#define FIRST_MARGIN 1
#define HASTY_EFFORT 0.25F

typedef enum holding {
    HOLDING_DONE,
    HOLDING_NO_ROOM,
    HOLDING_NO_TILES,
} holding;

static cairn_status hold_tiles(cairn_tile_world* world, const cairn_tile_world_def* def, uint64_t seed,
                               cairn_report* report)
{
    cairn_tiler_start(world->tiler, seed, def->bias);
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < def->held_count && status == CAIRN_OK; i++) {
        const cairn_tile_cell* held = &def->held[i];
        status = cairn_hold_in_world(world, def, held, held->x - world->bounds.x, held->y - world->bounds.y,
                                     report);
    }
    return status;
}

static bool has_held_cell(const cairn_tiler* tiler, cairn_tile_area area)
{
    for (int32_t i = 0; i < area.width * area.height; i++) {
        if (cell_is_held(*cell_at(tiler, area.x + i % area.width, area.y + i / area.width))) {
            return true;
        }
    }
    return false;
}

static holding hold_landmark(cairn_tile_world* world, const cairn_landmark_site* site, int32_t margin)
{
    cairn_tiler* tiler = world->tiler;
    const cairn_tile_area area = area_moved(site->area, -world->bounds.x, -world->bounds.y);
    if (has_held_cell(tiler, area_grown(area, 1))) {
        return HOLDING_NO_ROOM;
    }
    cairn_site_hold(&world->plan, site, tiler, area);
    if (cairn_may_surround(tiler, area, margin)) {
        return HOLDING_DONE;
    }
    world->gap = cairn_gap_moved(tiler->gap, world->bounds.x, world->bounds.y);
    for (int32_t i = 0; i < area.width * area.height; i++) {
        *cell_at(tiler, area.x + i % area.width, area.y + i / area.width) = CELL_EMPTY;
    }
    return HOLDING_NO_TILES;
}

static holding hold_promise(cairn_tile_world* world, landmark_promise* promise, int32_t margin,
                            cairn_random* random)
{
    holding worst = HOLDING_NO_ROOM;
    for (uint32_t i = 0; i < MAX_MOVES && cairn_place_promise(&world->plan, promise, random); i++) {
        const holding result = hold_landmark(world, &promise->site, margin);
        if (result == HOLDING_DONE) {
            return HOLDING_DONE;
        }
        worst = result == HOLDING_NO_TILES ? result : worst;
    }
    return worst;
}

// Starts the grid with its held tiles and promises. An early promise may take a later one's only place, so
// after a failure all of them start again.
static cairn_status hold_promises(cairn_tile_world* world, const cairn_tile_world_def* def, uint64_t seed,
                                  int32_t margin, cairn_report* report)
{
    landmark_plan* plan = &world->plan;
    cairn_random random = {cairn_mix(seed, 0)};
    const landmark_promise* failed = NULL;
    bool has_gap = false;
    for (uint32_t placing = 0; placing < PLACINGS; placing++) {
        const cairn_status status = hold_tiles(world, def, seed, report);
        if (status != CAIRN_OK) {
            return status;
        }
        for (uint32_t i = 0; i < plan->promise_count; i++) {
            plan->promises[i].placed = false;
        }
        holding result = HOLDING_DONE;
        for (uint32_t i = 0; i < plan->promise_count && result == HOLDING_DONE; i++) {
            result = hold_promise(world, &plan->promises[i], margin, &random);
            failed = result == HOLDING_NO_TILES || !has_gap ? &plan->promises[i] : failed;
        }
        if (result == HOLDING_DONE) {
            return CAIRN_OK;
        }
        has_gap = has_gap || result == HOLDING_NO_TILES;
    }
    return cairn_report_promise(def, world->set, failed, has_gap ? &world->gap : NULL, report);
}

static void hold_recurring(cairn_tile_world* world, int32_t margin, bool drops_all)
{
    const landmark_plan* plan = &world->plan;
    world->counters.landmarks_dropped = 0;
    for (uint32_t order = 0; order < plan->recurring_count; order++) {
        dart_walk walk = cairn_darts_in(plan, order, world->bounds);
        for (landmark_dart dart; cairn_next_dart(&walk, &dart);) {
            if (cairn_dart_sticks(plan, &dart) &&
                (drops_all || hold_landmark(world, &dart.site, margin) == HOLDING_NO_TILES)) {
                world->counters.landmarks_dropped++;
            }
        }
    }
}

cairn_status cairn_make_bounded(cairn_tile_world* world, const cairn_tile_world_def* def,
                                cairn_report* report)
{
    cairn_status status = cairn_tiler_create(&(cairn_tiler_def){.allocator = world->arena.allocator,
                                                                .set = world->set,
                                                                .width = def->width,
                                                                .height = def->height},
                                             &world->tiler);
    const int32_t attempts = world->plan.kind_count > 0 ? MAX_ATTEMPTS : 1;
    for (int32_t i = 0; i < attempts && status == CAIRN_OK; i++) {
        const uint64_t seed = i == 0 ? def->seed : cairn_mix(def->seed, (uint64_t)i);
        const int32_t margin = FIRST_MARGIN + i * (i + 1);
        const bool is_last = i == attempts - 1;
        world->plan.key = cairn_mix(seed, 1);
        status = hold_promises(world, def, seed, margin, report);
        if (status != CAIRN_OK) {
            return status;
        }
        hold_recurring(world, margin, is_last);
        cairn_tiler_set_effort(world->tiler, is_last ? 1.0F : HASTY_EFFORT);
        if (cairn_tiler_finish(world->tiler) == CAIRN_TILING_COMPLETE) {
            return CAIRN_OK;
        }
    }
    if (status != CAIRN_OK) {
        return status;
    }
    // A proof would hold only for the places where the promises last lay.
    if (world->plan.promise_count > 0) {
        world->tiler->state = CAIRN_TILING_GAVE_UP;
    }
    return cairn_report_grid(world->tiler, world->bounds.x, world->bounds.y, &def->wording, report);
}
