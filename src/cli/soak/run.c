// A run depends only on its seed, so nothing is recorded unless it turns out to be needed.
#include "cli/soak/run.h"

#include "cli/session.h"
#include "game/ending.h"
#include "game/soak.h"

#include <stdio.h>
#include <unistd.h>

enum {
    SECONDS_FOR_A_FRAME = 60 // Past this it has hung, and the alarm ends the process.
};

static cairn_status begin(const cli_soak_plan* plan, uint64_t seed, cairn_game** game, cairn_report* report)
{
    cairn_world_def def = cairn_world_defaults(plan->library->registry);
    def.seed = seed;
    alarm(SECONDS_FOR_A_FRAME);
    cairn_status status = cairn_game_create(&def, game, report);
    if (status == CAIRN_OK && (plan->level != NULL || plan->depth > 1)) {
        status = cli_go_to_floor(*game, plan->level, plan->depth, report);
    }
    if (status == CAIRN_OK) {
        cairn_game_set_chaos(*game, plan->is_chaotic);
    }
    return status;
}

static void note_fault(cli_soak_result* result, const char* text)
{
    result->ending = SOAK_FAULT;
    snprintf(result->fault, sizeof result->fault, "%s", text);
}

static void judge(cairn_game* game, cairn_watch* watch, cli_soak_result* result)
{
    const char* fault = cairn_watch_look(watch);
    const cairn_outcome outcome = cairn_game_outcome(game);
    if (fault != NULL) {
        note_fault(result, fault);
    } else if (outcome != CAIRN_OUTCOME_RUNNING) {
        result->ending = outcome == CAIRN_OUTCOME_WON ? SOAK_WON : SOAK_DIED;
    } else if (cairn_watch_is_stuck(watch)) {
        result->ending = SOAK_STUCK;
    }
}

static void note_the_end(const cli_soak_plan* plan, const cairn_game* game, cli_soak_result* result)
{
    const cairn_registry* registry = plan->library->registry;
    const cairn_ending ending = cairn_game_ending(game);
    if (ending.cause_count > 0) {
        const cairn_mishap* wound = &ending.causes[ending.cause_count - 1];
        const cairn_name agent = cairn_name_is_empty(wound->effect) ? wound->how : wound->effect;
        const cairn_name killer = cairn_name_is_empty(wound->culprit.preset) ? agent : wound->culprit.preset;
        snprintf(result->killer, sizeof result->killer, "%s", cairn_registry_spell(registry, killer));
    }
    snprintf(result->level, sizeof result->level, "%s",
             cairn_registry_spell(registry, cairn_game_level(game)));
    result->depth = cairn_game_depth(game);
    result->kills = cairn_game_tally(game).kills;
    result->hash = cairn_world_hash(cairn_game_world(game));
}

void cli_soak_play(const cli_soak_plan* plan, cli_soak_result* result)
{
    cairn_report report = {0};
    cairn_game* game = NULL;
    const cairn_status status = begin(plan, result->seed, &game, &report);
    cairn_watch* watch = status == CAIRN_OK ? cairn_watch_create(game) : NULL;
    if (watch == NULL) {
        note_fault(result,
                   report.count > 0 ? report.messages[0].text : cairn_status_text(CAIRN_OUT_OF_MEMORY));
    } else {
        judge(game, watch, result);
        while (result->ending == SOAK_RUNNING && result->frames < plan->frames) {
            alarm(SECONDS_FOR_A_FRAME);
            result->frames++;
            cairn_game_step(game, cairn_game_autopilot(game));
            judge(game, watch, result);
        }
        // Endless ground, or endless foes, would pass for progress for ever.
        result->ending = result->ending == SOAK_RUNNING && plan->must_end ? SOAK_STUCK : result->ending;
        note_the_end(plan, game, result);
    }
    result->is_finished = true;
    cairn_watch_destroy(watch);
    cairn_game_destroy(game);
    cairn_report_free(&report);
}

bool cli_soak_record(const cli_soak_plan* plan, const cli_soak_result* result, const char* path)
{
    cairn_report report = {0};
    cairn_game* game = NULL;
    cairn_replay* replay = NULL;
    cairn_status status = begin(plan, result->seed, &game, &report);
    status = status == CAIRN_OK ? cli_begin_recording(plan->library, game, true, &replay, &report) : status;
    for (uint64_t frame = 1; status == CAIRN_OK && frame <= result->frames; frame++) {
        alarm(SECONDS_FOR_A_FRAME);
        const cairn_input input = cairn_game_autopilot(game);
        if (frame < result->frames || result->is_finished) {
            cairn_game_step(game, input);
        }
        status = cairn_replay_record(replay, &input, cairn_world_hash(cairn_game_world(game)));
    }
    status = status == CAIRN_OK ? cairn_replay_to_file(replay, path, &report) : status;
    cairn_replay_destroy(replay);
    cairn_game_destroy(game);
    return cli_finish(status, &report) == CLI_EXIT_SUCCESS;
}
