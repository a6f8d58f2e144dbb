// `cairn sim`: the autopilot plays without graphics.
#include "cli/session.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    DEFAULT_FRAMES = 10 * 60 * CAIRN_FRAMES_PER_SECOND
};

static cli_exit print_json(const cli_session* session)
{
    const cairn_world* world = cairn_game_world(session->game);
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, cairn_world_hash(world));
    return cli_print_json(json_pack("{s:I, s:s, s:I, s:s}", "frame", (json_int_t)cairn_world_frame(world),
                                    "hash", hash, "entities", (json_int_t)cairn_world_entity_count(world),
                                    "outcome", cairn_outcome_text(cairn_game_outcome(session->game))));
}

static cli_exit run(const cli_call* call)
{
    cli_session session;
    if (!cli_open_session(call, cli_seed(call, "seed", 1), (uint32_t)cli_integer(call, "threads", 1),
                          &session)) {
        return CLI_EXIT_FAILURE;
    }
    const int64_t frames = cli_integer(call, "frames", DEFAULT_FRAMES);
    for (int64_t i = 0; i < frames && cairn_game_outcome(session.game) == CAIRN_RUNNING; i++) {
        cli_step_session(&session, cairn_autopilot(session.game));
    }
    cli_exit result = CLI_EXIT_SUCCESS;
    if (cli_has(call, "json")) {
        result = print_json(&session);
    } else {
        cli_print_summary(&session);
    }
    cli_close_session(&session);
    return result;
}

const cli_command cli_sim_command = {
    .name = "sim",
    .summary = "Lets the autopilot play without graphics.",
    .details = "The same content, seed and frames give the same state hash on any machine, with\nany number "
               "of threads.",
    .example = "cairn sim --seed 7 --frames 3600 --json",
    .reads_content = true,
    .options = CLI_OPTIONS(
        {.name = "seed", .form = CLI_SEED, .value_name = "N", .help = "Which world to make. 1 by default."},
        {.name = "frames",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Stop after N frames, of 60 a second, if the run has not ended. 36000 by default.",
         CAIRN_AT_LEAST(0)},
        {.name = "threads",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Threads for parallel ticks. 1 by default.",
         CAIRN_RANGE(1, CAIRN_MAX_THREADS)},
        {.name = "json", .form = CLI_FLAG, .help = "Print the result as JSON."}),
    .run = run,
};
