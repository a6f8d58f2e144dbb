// Starting a run, and playing it a frame at a time.
#include "game/run.h"

#include <cairn/game/forest.h>

#define FACING_THE_CAMERA (CAIRN_PI / 2)

static cairn_status spawn_cells(cairn_game* game, cairn_forest* forest, cairn_tile_area cells)
{
    cairn_self* host = cairn_host(game->world);
    cairn_placements things = {.allocator = game->def.allocator};
    cairn_status status = CAIRN_OK;
    for (int32_t cell = 0; cell < cells.width * cells.height && status == CAIRN_OK; cell++) {
        const int32_t x = cells.x + cell % cells.width;
        const int32_t y = cells.y + cell / cells.width;
        const cairn_vec2 middle =
            cairn_vec2_scale(cairn_vec2_make((float)x, (float)y), cairn_forest_describe(forest)->tile_size);
        things.count = 0;
        status = cairn_forest_furnish(forest, x, y, &things);
        for (uint32_t i = 0; i < things.count; i++) {
            const cairn_placement* placed = &things.items[i];
            CAIRN_BRIEF(host, cairn_spawn(host, placed->preset), cairn_teleport_event,
                        .position = cairn_vec2_add(middle, placed->position), .facing = placed->facing,
                        .scale = placed->scale);
        }
    }
    cairn_placements_free(&things);
    return status;
}

static cairn_status populate(cairn_game* game, const cairn_game_settings* settings, cairn_report* report)
{
    cairn_world* world = game->world;
    cairn_self* host = cairn_host(world);
    const cairn_forest_def def = {.level = settings->level, .seed = cairn_world_seed(world)};
    cairn_forest* forest = NULL;
    cairn_status status =
        cairn_forest_create(game->def.allocator, cairn_world_registry(world), &def, &forest, report);
    if (status != CAIRN_OK) {
        return status;
    }
    const cairn_forest_info info = *cairn_forest_describe(forest);
    const cairn_tile_area walkable = info.is_bounded ? info.walkable : (cairn_tile_area){-5, -5, 11, 11};
    CAIRN_BRIEF(host, cairn_spawn(host, settings->player), cairn_teleport_event, .position = info.start,
                .facing = FACING_THE_CAMERA);
    status = spawn_cells(game, forest, info.is_bounded ? info.bounds : walkable);
    cairn_forest_destroy(forest);
    if (status != CAIRN_OK) {
        return status;
    }
    const cairn_vec2 low = {(float)walkable.x - 0.5F, (float)walkable.y - 0.5F};
    const cairn_vec2 high = {low.x + (float)walkable.width, low.y + (float)walkable.height};
    *cairn_run_of(game) = (cairn_run_state){.ambience = info.ambience,
                                            .low = cairn_vec2_scale(low, info.tile_size),
                                            .high = cairn_vec2_scale(high, info.tile_size),
                                            .last_seen = info.start};
    cairn_world_commit(world);

    uint32_t fault_count = 0;
    const cairn_fault* faults = cairn_world_faults(world, &fault_count);
    for (uint32_t i = 0; i < fault_count; i++) {
        if (faults[i].code == CAIRN_FAULT_OUT_OF_MEMORY) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return CAIRN_OK;
}

// Makes a game around a world, which is null if memory ran out, or destroys the world.
static cairn_status adopt(const cairn_world_def* def, cairn_world* world, cairn_game** game)
{
    *game = world != NULL ? cairn_allocate(def->allocator, sizeof **game) : NULL;
    if (*game == NULL) {
        cairn_world_destroy(world);
        return CAIRN_OUT_OF_MEMORY;
    }
    **game = (cairn_game){.def = *def, .world = world};
    return CAIRN_OK;
}

cairn_status cairn_game_create(const cairn_world_def* def, cairn_game** game, cairn_report* report)
{
    *game = NULL;
    const cairn_game_settings* settings = cairn_game_settings_of(def->registry);
    if (cairn_name_is_empty(settings->level) || cairn_name_is_empty(settings->player)) {
        return cairn_report_error(report, (cairn_place){0},
                                  "this game cannot be played yet: its game.yaml needs a '%s'",
                                  cairn_name_is_empty(settings->level) ? "level" : "player");
    }
    cairn_status status = adopt(def, cairn_world_create(def), game);
    status = status == CAIRN_OK ? populate(*game, settings, report) : status;
    if (status != CAIRN_OK) {
        cairn_game_destroy(*game);
        *game = NULL;
    }
    return status;
}

cairn_status cairn_game_load(const cairn_world_def* def, const cairn_save_options* options, const void* bytes,
                             size_t size, cairn_game** game, cairn_report* report)
{
    *game = NULL;
    cairn_world* world = NULL;
    const cairn_status status = cairn_load_from_memory(def, options, bytes, size, &world, report);
    return status == CAIRN_OK ? adopt(def, world, game) : status;
}

void cairn_game_destroy(cairn_game* game)
{
    if (game == NULL) {
        return;
    }
    cairn_world_destroy(game->world);
    CAIRN_ARRAY_FREE(game->def.allocator, &game->figures);
    CAIRN_ARRAY_FREE(game->def.allocator, &game->lamps);
    cairn_free(game->def.allocator, game, sizeof *game);
}

cairn_world* cairn_game_world(const cairn_game* game)
{
    return game->world;
}

cairn_entity cairn_game_player(const cairn_game* game)
{
    cairn_entity player = {0};
    cairn_world_instances(game->world, cairn_player_controls_name(), &player, 1);
    return player;
}

cairn_locate_query cairn_game_locate(const cairn_game* game, cairn_entity entity)
{
    cairn_locate_query place = {0};
    CAIRN_ASK(cairn_host(game->world), entity, cairn_locate_query, &place);
    return place;
}

static uint32_t count_events_on(const cairn_world* world, const cairn_event_def* event, cairn_entity target)
{
    uint32_t count = 0;
    for (cairn_event_cursor cursor = {0}; cairn_world_next_event(world, event, &cursor);) {
        count += cairn_entity_equals(cursor.target, target) ? 1 : 0;
    }
    return count;
}

// `player` is whoever that was when the frame began.
static void keep_tally(cairn_game* game, cairn_entity player)
{
    cairn_run_state* run = cairn_run_of(game);
    const cairn_locate_query place = cairn_game_locate(game, cairn_game_player(game));
    const bool same_body = cairn_entity_equals(player, cairn_game_player(game));
    if (place.found) {
        run->tally.distance += same_body ? (double)cairn_vec2_distance(run->last_seen, place.position) : 0;
        run->last_seen = place.position;
    }
    if (cairn_entity_is_null(player)) {
        return;
    }
    // Muted, the controls are still there; moved to something that died in the same frame, they are not.
    run->died = !cairn_world_has_system(game->world, player, cairn_player_controls_name()) &&
                cairn_entity_is_null(cairn_game_player(game));
    run->tally.dodges += count_events_on(game->world, CAIRN_EVENT_DEF(cairn_dodge_event), player);
    run->tally.attacks += count_events_on(game->world, CAIRN_EVENT_DEF(cairn_attack_event), player);
    for (cairn_event_cursor cursor = {0};
         cairn_world_next_event(game->world, CAIRN_EVENT_DEF(cairn_died_event), &cursor);) {
        const cairn_died_event* died = cursor.fields;
        run->tally.kills += cairn_entity_equals(died->killer, player) ? 1 : 0;
    }
}

static cairn_vec2 finite_or_zero(cairn_vec2 direction)
{
    return isfinite(cairn_vec2_length(direction)) ? direction : cairn_vec2_make(0, 0);
}

void cairn_game_step(cairn_game* game, cairn_input input)
{
    input.walk = finite_or_zero(input.walk);
    input.aim = finite_or_zero(input.aim);
    *(cairn_input*)cairn_resource(cairn_host(game->world), &cairn_input_resource) = input;
    const cairn_entity player = cairn_game_player(game);
    cairn_world_step(game->world);
    keep_tally(game, player);
}

cairn_outcome cairn_game_outcome(const cairn_game* game)
{
    return cairn_run_of(game)->died ? CAIRN_DIED : CAIRN_RUNNING;
}

const char* cairn_outcome_text(cairn_outcome outcome)
{
    static const char* const texts[] = {
        [CAIRN_RUNNING] = "running", [CAIRN_WON] = "won", [CAIRN_DIED] = "died"};
    return texts[outcome];
}

cairn_tally cairn_game_tally(const cairn_game* game)
{
    return cairn_run_of(game)->tally;
}
