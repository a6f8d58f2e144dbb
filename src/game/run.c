// Starting a run, and playing it a frame at a time.
#include "game/run.h"

#include "game/log.h"

#include "game/cues/cues.h"
#include "game/fog/state.h"
#include "game/level/kind.h"
#include "game/soak/chaos.h"

#include "core/shortage.h"
#include "core/watch.h"
#include "game/arena.h"
#include "game/fog/tools.h"
#include "systems/ai/lost_nodes.h"
#include "systems/conversation/tools.h"
#include <cairn/systems/ai.h>
#include <cairn/systems/conversation.h>

static cairn_status populate(cairn_game* game, cairn_name level, cairn_report* report)
{
    const cairn_status status = cairn_site_open(&game->def, level, 1, &game->site, report);
    if (status != CAIRN_OK) {
        return status;
    }
    const cairn_name player = cairn_game_settings_of(game->def.registry)->player;
    cairn_game_arrive(
        game, cairn_name_is_empty(player) ? (cairn_entity){0} : cairn_spawn(cairn_host(game->world), player),
        game->site.start);
    return cairn_world_has_lacked_memory(game->world) ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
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
    (*game)->def.seed = cairn_world_seed(world);
    return CAIRN_OK;
}

static cairn_status begin(const cairn_world_def* def, cairn_name level, cairn_game** game,
                          cairn_report* report)
{
    cairn_status status = adopt(def, cairn_world_create(def), game);
    status = status == CAIRN_OK ? populate(*game, level, report) : status;
    if (status != CAIRN_OK) {
        cairn_game_destroy(*game);
        *game = NULL;
    }
    return status;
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
    return begin(def, settings->level, game, report);
}

cairn_status cairn_game_create_arena(const cairn_world_def* def, cairn_game** game, cairn_report* report)
{
    return begin(def, (cairn_name){0}, game, report);
}

// With its level gone, a save that may drop things carries on from where a run begins.
static cairn_status reopen_site(cairn_game* game, const cairn_save_options* options, cairn_report* report)
{
    cairn_run_state* run = cairn_run_of(game);
    const cairn_registry* registry = game->def.registry;
    if (cairn_name_is_empty(run->level) ||
        cairn_registry_find(registry, CAIRN_TYPE(cairn_level), run->level) != NULL) {
        const cairn_status status = cairn_site_open(&game->def, run->level, run->depth, &game->site, report);
        if (status == CAIRN_OK) {
            cairn_game_note_assets(game);
            cairn_fog_enter_floor(cairn_host(game->world), run->level, run->depth);
        }
        return status;
    }
    const char* level = cairn_names_find(cairn_registry_names(registry), run->level);
    const bool may_drop = options != NULL && options->drop_missing;
    cairn_report_add(report, may_drop ? CAIRN_WARNING : CAIRN_ERROR,
                     (cairn_place){.file = options != NULL ? options->label : NULL},
                     "the player is in the level '%s', which no longer exists; %s",
                     level != NULL ? level : "",
                     may_drop ? "they go to the first level" : "declare a rename, or drop it");
    game->site = (cairn_site){.level = run->level, .depth = run->depth};
    const cairn_status status =
        may_drop ? cairn_game_travel(game, cairn_game_settings_of(registry)->level, 1, report)
                 : CAIRN_BAD_INPUT;
    run->trail.count = 0;
    return status;
}

cairn_status cairn_game_restore(const cairn_world_def* def, const cairn_save_options* options,
                                const void* bytes, size_t size, bool may_be_arena, cairn_game** game,
                                cairn_report* report)
{
    *game = NULL;
    cairn_world* world = NULL;
    cairn_status status = cairn_load_from_memory(def, options, bytes, size, &world, report);
    status = status == CAIRN_OK ? adopt(def, world, game) : status;
    if (status == CAIRN_OK && !may_be_arena && cairn_name_is_empty(cairn_run_of(*game)->level)) {
        status = cairn_report_error(report, (cairn_place){.file = options != NULL ? options->label : NULL},
                                    "this save is damaged: it does not say which level the player is in");
    }
    status = status == CAIRN_OK ? reopen_site(*game, options, report) : status;
    status = status == CAIRN_OK ? cairn_warn_of_lost_nodes(world, report) : status;
    if (status == CAIRN_OK) {
        cairn_world_mend_conversation(world, report);
    } else {
        cairn_game_destroy(*game);
        *game = NULL;
    }
    return status;
}

cairn_status cairn_game_load(const cairn_world_def* def, const cairn_save_options* options, const void* bytes,
                             size_t size, cairn_game** game, cairn_report* report)
{
    return cairn_game_restore(def, options, bytes, size, false, game, report);
}

void cairn_game_destroy(cairn_game* game)
{
    if (game == NULL) {
        return;
    }
    cairn_world_destroy(game->world);
    cairn_site_close(&game->site);
    CAIRN_ARRAY_FREE(game->def.allocator, &game->figures);
    CAIRN_ARRAY_FREE(game->def.allocator, &game->lamps);
    CAIRN_ARRAY_FREE(game->def.allocator, &game->swings);
    CAIRN_ARRAY_FREE(game->def.allocator, &game->cues);
    CAIRN_ARRAY_FREE(game->def.allocator, &game->fog_sheet.bytes);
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

cairn_entity cairn_game_body(const cairn_game* game)
{
    const cairn_world* world = game->world;
    const cairn_entity player = cairn_game_player(game);
    if (!cairn_entity_is_null(player) || cairn_run_of(game)->died) {
        return player;
    }
    cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
    while (!cairn_entity_is_null(entity) &&
           (cairn_world_is_stowed(world, entity) ||
            !cairn_world_has_system(world, entity, cairn_player_controls_name()))) {
        entity = cairn_world_next_entity(world, entity);
    }
    return entity;
}

cairn_locate_query cairn_game_locate(const cairn_game* game, cairn_entity entity)
{
    cairn_locate_query place = {0};
    CAIRN_ASK(cairn_host(game->world), entity, cairn_locate_query, &place);
    return place;
}

cairn_focus cairn_focus_of(const cairn_game* game)
{
    return (cairn_focus){cairn_game_body(game), cairn_run_of(game)->last_seen,
                         cairn_game_settings_of(game->def.registry)->loaded_radius};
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
    const cairn_entity body = cairn_game_body(game);
    const cairn_locate_query place = cairn_game_locate(game, body);
    const bool same_body = cairn_entity_equals(player, body);
    if (place.found) {
        run->tally.distance += same_body ? (double)cairn_vec2_distance(run->last_seen, place.position) : 0;
        run->last_seen = place.position;
    }
    if (cairn_entity_is_null(player)) {
        return;
    }
    run->died = cairn_entity_is_null(body);
    run->last_body = run->died ? player : body;
    run->tally.dodges += count_events_on(game->world, CAIRN_EVENT_DEF(cairn_dodge_event), player);
    run->tally.attacks += count_events_on(game->world, CAIRN_EVENT_DEF(cairn_attack_event), player);
    for (cairn_event_cursor cursor = {0};
         cairn_world_next_event(game->world, CAIRN_EVENT_DEF(cairn_shot_event), &cursor);) {
        run->tally.attacks +=
            cairn_entity_equals(cairn_world_holder_of(game->world, cursor.target), player) ? 1 : 0;
    }
    for (cairn_event_cursor cursor = {0};
         cairn_world_next_event(game->world, CAIRN_EVENT_DEF(cairn_died_event), &cursor);) {
        const cairn_died_event* died = cursor.fields;
        run->tally.kills += cairn_entity_equals(died->killer, player) ? 1 : 0;
    }
}

// One who falls in the frame of their victory has still won, but nothing is won after that.
static void note_victory(cairn_game* game)
{
    cairn_run_state* run = cairn_run_of(game);
    cairn_event_cursor cursor = {0};
    if (!run->died && !run->won &&
        cairn_world_next_event(game->world, CAIRN_EVENT_DEF(cairn_conclude_event), &cursor)) {
        run->won = true;
        run->ending = ((const cairn_conclude_event*)cursor.fields)->ending;
    }
}

static cairn_vec2 finite_or_zero(cairn_vec2 direction)
{
    return isfinite(cairn_vec2_length(direction)) ? direction : cairn_vec2_make(0, 0);
}

static void watch_frame(void* context, cairn_world* world)
{
    cairn_game* game = context;
    if (game->cues.capacity > 0) {
        cairn_list_cues(game, world);
    }
    cairn_log_events(world, cairn_game_body(game));
}

void cairn_game_step(cairn_game* game, cairn_input input)
{
    input.walk = finite_or_zero(input.walk);
    input.aim = finite_or_zero(input.aim);
    input.deed = (uint32_t)input.deed < CAIRN_TYPE(cairn_deed)->choice_count ? input.deed : CAIRN_DEED_NONE;
    *(cairn_input*)cairn_resource(cairn_host(game->world), &cairn_input_resource) = input;
    const cairn_entity player = cairn_game_body(game);
    cairn_log_answer(game->world, &input);
    cairn_world_step_watched(game->world, watch_frame, game);
    cairn_log_line(game->world);
    note_victory(game);
    keep_tally(game, player);
    cairn_game_keep_journal(game);
    cairn_autopilot_listen(game);
    cairn_adopt_offspring(cairn_land_of(game));
    cairn_game_obey_travel(game);
    cairn_stream(cairn_land_of(game), cairn_focus_of(game));
    cairn_look_around(game->world, cairn_game_body(game));
    if (cairn_run_of(game)->is_chaotic) {
        cairn_stir(game);
    }
}

cairn_outcome cairn_game_outcome(const cairn_game* game)
{
    const cairn_run_state* run = cairn_run_of(game);
    if (run->won) {
        return CAIRN_OUTCOME_WON;
    }
    return run->died ? CAIRN_OUTCOME_DIED : CAIRN_OUTCOME_RUNNING;
}

const char* cairn_outcome_text(cairn_outcome outcome)
{
    static const char* const texts[] = {
        [CAIRN_OUTCOME_RUNNING] = "running", [CAIRN_OUTCOME_WON] = "won", [CAIRN_OUTCOME_DIED] = "died"};
    return texts[outcome];
}

cairn_tally cairn_game_tally(const cairn_game* game)
{
    return cairn_run_of(game)->tally;
}
