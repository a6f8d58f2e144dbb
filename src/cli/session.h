// What `play` and `sim` share: a game with its content, and the files that it starts from and leaves behind.
#ifndef CAIRN_SRC_CLI_SESSION_H
#define CAIRN_SRC_CLI_SESSION_H

#include "cli/cli.h"
#include "cli/why/file.h"

#include <cairn/game.h>

/// The options that `cli_open_session` reads, beside --seed.
#define CLI_SESSION_OPTIONS                                                                               \
    {.name = "load", .form = CLI_TEXT, .value_name = "FILE", .help = "Carry on from a save."},            \
        {.name = "level", .form = CLI_TEXT, .value_name = "LEVEL", .help = "Go straight to this level."}, \
        {.name = "depth",                                                                                 \
         .form = CLI_INTEGER,                                                                             \
         .value_name = "N",                                                                               \
         .help = "Go straight to this floor.",                                                            \
         CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)},                                                          \
        {.name = "drop-missing",                                                                          \
         .form = CLI_FLAG,                                                                                \
         .help = "Load a save even if its mods or content are gone, and drop their data."},               \
        {.name = "save",                                                                                  \
         .form = CLI_TEXT,                                                                                \
         .value_name = "FILE",                                                                            \
         .help = "Save at the end. The save that it replaces is kept beside it."},                        \
        {.name = "record", .form = CLI_TEXT, .value_name = "FILE", .help = "Write a replay of the run."}, \
        {.name = "replay",                                                                                \
         .form = CLI_TEXT,                                                                                \
         .value_name = "FILE",                                                                            \
         .help = "Play a replay, and name the first frame that differs."},                                \
    {                                                                                                     \
        .name = "trace", .form = CLI_TEXT, .value_name = "FILE",                                          \
        .help = "Write what every system did, for `cairn why`."                                           \
    }

/// Whatever there is to tell the user goes to `report`, for the command to print.
typedef struct cli_session {
    const cli_call* call;
    cli_game content;
    cairn_world_def def;
    cairn_game* game;
    cairn_replay* recording;
    cairn_replay* replay;
    uint32_t replayed_count;
    uint64_t first_difference; ///< The frame in which the replay first differed, or 0.
    cli_trace* trace;
    uint32_t fault_count; ///< Different faults of this world that have been reported.
    bool has_failed;      ///< It could not start, or a replay from this release differed.
    bool has_lost_a_file;
    cairn_report report;
} cli_session;

/// Loads the content, and starts a run from a seed, a save or a replay; or prints why not. After a failure
/// there is nothing to close.
cli_exit cli_open_session(const cli_call* call, uint64_t seed, uint32_t thread_count, cli_session* session);

/// Writes the files that were asked for, prints what is left in the report, and frees the session.
cli_exit cli_close_session(cli_session* session);

/// True when the run has ended, or its replay has run out or differed.
bool cli_session_is_over(const cli_session* session);

/// Plays one frame. A replay brings its own input.
void cli_step_session(cli_session* session, cairn_input input);

/// These three change nothing if they fail. Loading or reloading ends a recording, and writes it.
bool cli_save_session(cli_session* session, const char* path);
bool cli_load_session(cli_session* session, const char* path);
bool cli_reload_session(cli_session* session);

/// Starts afresh from a seed. It changes nothing if it fails.
bool cli_restart_session(cli_session* session, uint64_t seed);

/// These make another game of the same content, which the caller owns.
cairn_status cli_create_beside(cli_session* session, uint64_t seed, cairn_game** game);
cairn_status cli_load_beside(cli_session* session, const char* path, cairn_game** game);

/// If --record was given, records from here on: from the game's seed, or from a save of it as it is.
void cli_record_session(cli_session* session, bool from_save);

/// Writes the recording, if there is one, and records no more.
void cli_end_recording(cli_session* session);

/// The same with a warning, before something that is not an input changes the world.
void cli_cut_recording(cli_session* session);

/// Begins a replay, which the caller owns, from the game's seed or from a save of it as it is.
cairn_status cli_begin_recording(const cairn_library* library, cairn_game* game, bool from_save,
                                 cairn_replay** recording, cairn_report* report);

/// Goes to a floor of a level, or of the same level if `id` is null. It passes through the floor above, if
/// there is one, so that the stairs up lead there.
cairn_status cli_go_to_floor(cairn_game* game, const char* id, uint32_t depth, cairn_report* report);

/// A few lines on stdout: how long the run was, what the player did, and the state hash.
void cli_print_summary(const cli_session* session);

#endif
