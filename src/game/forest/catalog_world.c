// Makes a level's world of tiles. A level's promises of landmarks are for its own size: at another, such as a
// tool's small sample, it keeps as many of them as there is room for.
#include "game/forest/catalog.h"

static bool hold_start_tile(const forest_catalog* catalog, cairn_tile_cell* held)
{
    for (uint32_t i = 0; i < cairn_tile_set_count(catalog->set); i++) {
        const cairn_forest_piece* tile =
            &catalog->tiles.items[cairn_tile_set_at(catalog->set, i)->definition];
        if (cairn_name_equals(tile->name, catalog->level->tiles.start.tile)) {
            *held = (cairn_tile_cell){.tile = i};
            return true;
        }
    }
    return false;
}

// An endless world cannot spread a count over all of itself, so it keeps to where a bounded level would have
// been. In an endless level, only a required landmark gets by with no distance.
static void gather_counts(forest_catalog* catalog)
{
    const cairn_forest_settings* level = &catalog->level->tiles;
    const uint32_t reach = (level->width + level->height) / 2;
    for (uint32_t i = 0; i < catalog->landmark_defs.count; i++) {
        cairn_landmark_def* landmark = &catalog->landmark_defs.items[i];
        if (landmark->count > 0 && landmark->distance.most == 0) {
            const uint32_t most = landmark->distance.least + (reach > 0 ? reach : landmark->required.most);
            landmark->distance.most = most < CAIRN_MAX_LANDMARK_DISTANCE ? most : CAIRN_MAX_LANDMARK_DISTANCE;
        }
    }
}

static bool is_promised(const cairn_landmark_def* landmark)
{
    return landmark->count > 0 || landmark->required.most > 0;
}

static cairn_landmark_def without_promises(cairn_landmark_def landmark)
{
    landmark.count = 0;
    landmark.required = (cairn_distance_range){0};
    return landmark;
}

// Replaces `*world` with one that also keeps the promises of landmark `index`, if there is such a world.
static cairn_status try_promise(forest_catalog* catalog, const cairn_tile_world_def* def,
                                cairn_landmark_def* trial, uint32_t index, cairn_tile_world** world,
                                cairn_report* report)
{
    const cairn_landmark_def* landmark = &catalog->landmark_defs.items[index];
    trial[index] = *landmark;
    cairn_tile_world* better = NULL;
    const cairn_status status = cairn_tile_world_create(def, &better, NULL);
    if (status == CAIRN_OK) {
        cairn_tile_world_destroy(*world);
        *world = better;
    } else if (status != CAIRN_OUT_OF_MEMORY) {
        trial[index] = without_promises(*landmark);
        cairn_report_add(report, CAIRN_NOTE, landmark->place,
                         "at this size, level '%s' has no room for the landmark '%s' that it asks for",
                         catalog->id, landmark->name);
    }
    return status == CAIRN_OUT_OF_MEMORY ? status : CAIRN_OK;
}

static cairn_status make_with_what_fits(forest_catalog* catalog, cairn_tile_world_def def,
                                        cairn_tile_world** world, cairn_report* report)
{
    cairn_status status = cairn_tile_world_create(&def, world, NULL);
    if (status == CAIRN_OK || status == CAIRN_OUT_OF_MEMORY) {
        return status;
    }
    cairn_landmark_def* trial = cairn_arena_allocate(&catalog->arena, def.landmark_count * sizeof *trial);
    if (trial == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < def.landmark_count; i++) {
        trial[i] = without_promises(def.landmarks[i]);
    }
    def.landmarks = trial;
    status = cairn_tile_world_create(&def, world, report);
    for (uint32_t i = 0; i < def.landmark_count && status == CAIRN_OK; i++) {
        if (is_promised(&catalog->landmark_defs.items[i])) {
            status = try_promise(catalog, &def, trial, i, world, report);
        }
    }
    if (status != CAIRN_OK) {
        cairn_tile_world_destroy(*world);
        *world = NULL;
    }
    return status;
}

cairn_status cairn_catalog_make_world(forest_catalog* catalog, const cairn_forest_def* def,
                                      cairn_tile_world** world, cairn_report* report)
{
    const cairn_forest_settings* level = &catalog->level->tiles;
    cairn_tile_cell start = {0};
    cairn_tile_world_def world_def = {.allocator = catalog->arena.allocator,
                                      .set = catalog->set,
                                      .seed = def->seed,
                                      .bias = def->has_bias ? def->bias : level->bias,
                                      .held = &start,
                                      .held_count = hold_start_tile(catalog, &start) ? 1 : 0,
                                      .landmarks = catalog->landmark_defs.items,
                                      .landmark_count = catalog->landmark_defs.count,
                                      .wording = catalog->wording};
    if (!def->is_endless) {
        const bool has_size = def->width != 0 || def->height != 0;
        world_def.width = has_size ? def->width : level->width;
        world_def.height = has_size ? def->height : level->height;
    }
    if (world_def.width == 0) {
        gather_counts(catalog);
    }
    bool has_promises = false;
    for (uint32_t i = 0; i < world_def.landmark_count; i++) {
        has_promises = has_promises || is_promised(&world_def.landmarks[i]);
    }
    if (has_promises && (world_def.width != level->width || world_def.height != level->height)) {
        return make_with_what_fits(catalog, world_def, world, report);
    }
    return cairn_tile_world_create(&world_def, world, report);
}

cairn_status cairn_forest_try(cairn_allocator allocator, const cairn_registry* registry,
                              const cairn_forest_def* def, cairn_tile_lacks* lacks, cairn_report* report)
{
    forest_catalog catalog;
    cairn_tile_world* world = NULL;
    cairn_status status = cairn_catalog_make(allocator, registry, def, &catalog, report);
    catalog.lacks = lacks;
    status = status == CAIRN_OK ? cairn_catalog_make_world(&catalog, def, &world, report) : status;
    cairn_tile_world_destroy(world);
    cairn_catalog_free(&catalog);
    return status;
}
