#include "cli/session.h"

#include <inttypes.h>

bool cli_open_session(const cli_call* call, uint64_t seed, uint32_t thread_count, cli_session* session)
{
    *session = (cli_session){0};
    if (!cli_load_game(call, &session->content)) {
        return false;
    }
    cairn_world_def def = cairn_world_defaults(session->content.registry);
    def.seed = seed;
    def.thread_count = thread_count;
    cairn_report report = {0};
    if (cli_finish(cairn_game_create(&def, &session->game, &report), &report) != CLI_EXIT_SUCCESS) {
        cli_close_session(session);
        return false;
    }
    return true;
}

void cli_close_session(cli_session* session)
{
    cairn_game_destroy(session->game);
    cli_free_game(&session->content);
}

void cli_step_session(cli_session* session, cairn_input input)
{
    cairn_game_step(session->game, input);
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(cairn_game_world(session->game), &count);
    for (; session->fault_count < count; session->fault_count++) {
        const cairn_fault* fault = &faults[session->fault_count];
        cairn_report report = {0};
        cairn_report_add(&report, CAIRN_WARNING, (cairn_place){0}, "in frame %" PRIu64 ", %s", fault->frame,
                         fault->text);
        cli_print_report(&report);
    }
}

static const char* plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

void cli_print_summary(const cli_session* session)
{
    const cairn_world* world = cairn_game_world(session->game);
    const cairn_tally tally = cairn_game_tally(session->game);
    const uint64_t frame = cairn_world_frame(world);
    cli_print("Seed %" PRIu64 ", %" PRIu64 " frame%s, %" PRIu32 " entities: %s.\n", cairn_world_seed(world),
              frame, plural(frame), cairn_world_entity_count(world),
              cairn_outcome_text(cairn_game_outcome(session->game)));
    cli_print("The player went %" PRIu64 " m, with %" PRIu32 " dodge%s, %" PRIu32 " attack%s and %" PRIu32
              " kill%s.\n",
              (uint64_t)tally.distance, tally.dodges, plural(tally.dodges), tally.attacks,
              plural(tally.attacks), tally.kills, plural(tally.kills));
    cli_print("State hash %016" PRIx64 ".\n", cairn_world_hash(world));
}
