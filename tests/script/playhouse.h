// A game of Lua files in a scratch folder, with the standard systems, and a world to run them in.
#ifndef TESTS_SCRIPT_PLAYHOUSE_H
#define TESTS_SCRIPT_PLAYHOUSE_H

#include "base/text.h"
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/game/library.h>
#include <cairn/systems.h>

typedef struct playhouse {
    scratch_path folder;
    cairn_library library;
    cairn_world* world;  // Null if loading failed.
    cairn_text log;      // What was printed and every fault, a line each, with paths from the folder.
    cairn_text last_log; // What `playhouse_log` last gave.
} playhouse;

/// `files` are names and texts in turn, ended by a null. The game is in game/, and its id is "play". The
/// folders a/ and b/ are mods if they have a mod.yaml.
playhouse* playhouse_open_files(const char* const* files);
#define PLAYHOUSE(...) playhouse_open_files((const char* const[]){__VA_ARGS__, NULL})

/// A game of one file, main.lua, which must load.
playhouse* playhouse_open(const char* lua);
void playhouse_close(playhouse* house);

/// Spawns a preset, or else an entity with just the system of that name, and commits.
cairn_entity playhouse_spawn(playhouse* house, const char* name);

void playhouse_step(playhouse* house, uint32_t frames);

/// What has been printed or gone wrong since the last call. It is valid until the next.
const char* playhouse_log(playhouse* house);

/// Runs statements as a tick for one frame, with the state fields given, and compares the log. They are on
/// line 2.
void assert_tick(const char* state, const char* statements, const char* log);

/// The same, for a fault on that line with these words in it.
void assert_tick_fails(const char* state, const char* statements, const char* cause);

/// Loads one file, which must give a message with these words in it.
void assert_load_fails(const char* lua, const char* cause);

#endif
