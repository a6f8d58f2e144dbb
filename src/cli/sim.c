// `cairn sim`: the autopilot plays without graphics.
#include "cli/hash_text.h"
#include "cli/session.h"
#include "script/script.h"

#include <stdio.h>

enum {
    DEFAULT_FRAMES = 10 * 60 * CAIRN_FRAMES_PER_SECOND
};

static cli_exit print_json(const cli_session* session)
{
    const cairn_world* world = cairn_game_world(session->game);
    const cli_hash_text hash = cli_spell_hash(cairn_world_hash(world));
    json_t* differs_at =
        session->first_difference > 0 ? json_integer((json_int_t)session->first_difference) : NULL;
    json_t* faults = session->fault_count > 0 ? json_integer(session->fault_count) : NULL;
    return cli_print_json(json_pack(
        "{s:I, s:s, s:I, s:s, s:o*, s:o*}", "frame", (json_int_t)cairn_world_frame(world), "hash", hash.text,
        "entities", (json_int_t)cairn_world_entity_count(world), "outcome",
        cairn_outcome_text(cairn_game_outcome(session->game)), "faults", faults, "differs_at", differs_at));
}

static cli_exit run(const cli_call* call)
{
    if (cli_has(call, "drop-missing") && !cli_has(call, "load") && !cli_has(call, "replay")) {
        return cli_usage_error(call, "--drop-missing needs --load or --replay");
    }
    cli_session session;
    const cli_exit opened = cli_open_session(call, cli_seed(call, "seed", 1),
                                             (uint32_t)cli_integer(call, "threads", 1), &session);
    if (opened != CLI_EXIT_SUCCESS) {
        return opened;
    }
    const int64_t frames = cli_integer(call, "frames", session.replay != NULL ? INT64_MAX : DEFAULT_FRAMES);
    for (int64_t i = 0; i < frames && !cli_session_is_over(&session) && !session.has_failed; i++) {
        if (cli_has(call, "rebuild-lua") &&
            cairn_scripts_rebuild(session.content.library.private_.scripts, &session.report) != CAIRN_OK) {
            session.has_failed = true;
        }
        cli_step_session(&session, cairn_game_autopilot(session.game));
        if (session.report.count > 0) {
            cli_print_report(&session.report);
        }
    }
    cli_print_report(&session.report);
    cli_exit printed = CLI_EXIT_SUCCESS;
    if (cli_has(call, "json")) {
        printed = print_json(&session);
    } else {
        cli_print_summary(&session);
    }
    return cli_close_session(&session) == CLI_EXIT_SUCCESS ? printed : CLI_EXIT_FAILURE;
}

const cli_command cli_sim_command = {
    .name = "sim",
    .summary = "Lets the autopilot play without graphics.",
    .details = "The same content, seed and frames give the same state hash on any machine, with\nany number "
               "of threads.",
    .example =
        "cairn sim --seed 7 --frames 3600 --json\ncairn sim --load one.save --frames 60 --trace run.trace",
    .reads_content = true,
    .options = CLI_OPTIONS(
        {.name = "seed", .form = CLI_SEED, .value_name = "N", .help = "Which world to make. 1 by default."},
        {.name = "frames",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Play N more frames, of 60 a second, or to the end. 36000, or a whole replay, by default.",
         CAIRN_AT_LEAST(0)},
        {.name = "threads",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Threads for parallel ticks. 1 by default.",
         CAIRN_RANGE(1, CAIRN_MAX_THREADS)},
        CLI_SESSION_OPTIONS,
        {.name = "rebuild-lua",
         .form = CLI_FLAG,
         .help = "Rebuild the Lua state every frame. The hash changes if a script hides data."},
        {.name = "json", .form = CLI_FLAG, .help = "Print the result as JSON."}),
    .run = run,
};
