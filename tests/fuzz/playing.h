// What the targets for content, saves and replays do with a game.
#ifndef TESTS_FUZZ_PLAYING_H
#define TESTS_FUZZ_PLAYING_H

#include "fuzz.h"
#include "save/container.h"

#include "game/arena.h"

/// Keys pressed at random, or the autopilot's.
cairn_input fuzz_press_keys(cairn_game* game, cairn_random* random);

/// Plays some frames, and describes the last as a window would have it.
void fuzz_play(cairn_game* game, uint32_t frame_count, cairn_random* random);

/// Asserts that a save of the game loads, and with the same hash.
void fuzz_save_and_load(const cairn_library* library, cairn_game* game);

/// An input is a whole file if it begins as one. Otherwise it is a body, and gets its wrapping and checksum
/// here. The caller frees the data.
cairn_save_data fuzz_seal(cairn_container_kind kind, fuzz_input input);

/// Puts a file's body in place of a text, and frees the file.
void fuzz_unseal(cairn_container_kind kind, cairn_save_data* file, cairn_text* body);

/// Loads a game, in an arena or not. Null if it is refused.
cairn_game* fuzz_load_game(const cairn_library* library, const void* file, size_t size);

#endif
