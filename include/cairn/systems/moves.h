// Moves: the timing and travel of what a body does. The simulation needs no model to play one.
//
// Threads: it declares only data, which any thread may read.
#ifndef CAIRN_SYSTEMS_MOVES_H
#define CAIRN_SYSTEMS_MOVES_H

#include <cairn/base.h>

CAIRN_SHARED_ENUM(CAIRN_MOVE_TABLES, cairn_move_priority, (CAIRN_PRIORITY_IDLE, "idle"),
                  (CAIRN_PRIORITY_ACTION, "action"), (CAIRN_PRIORITY_STAGGER, "stagger"));

CAIRN_SHARED_STRUCT(
    CAIRN_MOVE_TABLES, cairn_move,
    (cairn_move_priority, priority, "An idle interrupts nothing, and a stagger interrupts an action.",
     .initial_text = "action"),
    (float, duration, "How long it lasts if nothing follows.", .initial = 0.5, .unit = "s",
     CAIRN_RANGE(0.02, 600)),
    (float, unskippable, "How long before walking or another action can cut it short.", .unit = "s",
     CAIRN_RANGE(0, 600)),
    (float, distance, "How far it travels in its unskippable part; negative for backward.", .unit = "m",
     CAIRN_RANGE(-100, 100)),
    (float, strike, "When its blow lands; 0 for a move without one.", .unit = "s", CAIRN_RANGE(0, 600)),
    (float, power, "Multiplies the damage and force of its blow; 0 if its strike is no blow, as in a throw.",
     .initial = 1, CAIRN_RANGE(0, 1000)),
    (float, sweep, "Multiplies the arc of its blow.", .initial = 1, CAIRN_RANGE(0, 360)),
    (float, safe, "How long, from its start, blows and missiles miss.", .unit = "s", CAIRN_RANGE(0, 600)),
    (float, stamina, "What it costs to begin.", CAIRN_RANGE(0, 1e9)),
    (cairn_name, next, "The move that follows in a combo, if any.", .refers_to = "moves"),
    (cairn_name, clip, "The model's clip to show. By default, the one named as the move is."),
    (cairn_name, fallback, "The move to show in its place on a body that has no clip for it.",
     .refers_to = "moves"));

#endif
