// What `play` and `sim` share: a game with its content, and telling what happened in it.
#ifndef CAIRN_SRC_CLI_SESSION_H
#define CAIRN_SRC_CLI_SESSION_H

#include "cli/cli.h"

#include <cairn/game.h>

typedef struct cli_session {
    cli_game content;
    cairn_game* game;
    uint32_t fault_count; ///< Different faults printed so far.
} cli_session;

/// Loads the content and starts a run, or prints why not. After a failure there is nothing to close.
bool cli_open_session(const cli_call* call, uint64_t seed, uint32_t thread_count, cli_session* session);
void cli_close_session(cli_session* session);

/// Plays one frame, and prints any new fault as a warning.
void cli_step_session(cli_session* session, cairn_input input);

/// A few lines on stdout: how long the run was, what the player did, and the state hash.
void cli_print_summary(const cli_session* session);

#endif
