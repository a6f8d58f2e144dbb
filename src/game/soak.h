// Long unattended play: stirring a game up, and watching it for what must never happen. docs/soak.md
// describes both.
#ifndef CAIRN_SRC_GAME_SOAK_H
#define CAIRN_SRC_GAME_SOAK_H

#include <cairn/game.h>

/// From now on each frame ends with a few random acts, such as granting and removing systems. They follow
/// from the seed and the frame, and the setting is saved, so a replay repeats them.
void cairn_game_set_chaos(cairn_game* game, bool is_on);

typedef struct cairn_watch cairn_watch;

/// Begins to watch a game, which must outlive the watch. Returns null when out of memory.
cairn_watch* cairn_watch_create(cairn_game* game);

/// Null is ignored.
void cairn_watch_destroy(cairn_watch* watch);

/// Call it after every frame. Returns null if all is well, or else a sentence that belongs to the watch,
/// until the next call. It changes nothing in the game.
const char* cairn_watch_look(cairn_watch* watch);

/// Whether five minutes of play have passed with no new ground, no new floor and no kill.
bool cairn_watch_is_stuck(const cairn_watch* watch);

#endif
