// When a game makes the entries of its log.
#ifndef CAIRN_SRC_GAME_LOG_H
#define CAIRN_SRC_GAME_LOG_H

#include <cairn/game/log.h>
#include <cairn/systems/input.h>

/// Before a frame, while the options are still there to be read.
void cairn_log_answer(cairn_world* world, const cairn_input* input);

/// Once its last system has run, while each item is still where it was.
void cairn_log_events(cairn_world* world, cairn_entity player);

/// After it.
void cairn_log_line(cairn_world* world);

#endif
