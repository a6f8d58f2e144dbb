// Moves: the timing and travel of what a body does. The simulation needs no model to play one.
#ifndef CAIRN_SYSTEMS_MOVES_H
#define CAIRN_SYSTEMS_MOVES_H

#include <cairn/base.h>

CAIRN_SHARED_ENUM(CAIRN_MOVE_TABLES, cairn_priority, (CAIRN_PRIORITY_IDLE, "idle"),
                  (CAIRN_PRIORITY_ACTION, "action"), (CAIRN_PRIORITY_STAGGER, "stagger"));

CAIRN_SHARED_STRUCT(
    CAIRN_MOVE_TABLES, cairn_move,
    (cairn_priority, priority, "An idle interrupts nothing, and a stagger interrupts an action.",
     .initial_text = "action"),
    (float, duration, "How long it lasts if nothing follows.", .initial = 0.5, .unit = "s",
     CAIRN_RANGE(0.02, 600)),
    (float, unskippable, "How long before walking or another action can cut it short.", .unit = "s",
     CAIRN_RANGE(0, 600)),
    (float, distance, "How far it travels in its unskippable part; negative for backward.", .unit = "m",
     CAIRN_RANGE(-100, 100)),
    (float, strike, "When its blow lands; 0 for a move without one.", .unit = "s", CAIRN_RANGE(0, 600)),
    (cairn_name, clip, "The model's clip to show. By default, the one named as the move is."));

#endif
