// All that a player can do in one frame. Keys, a gamepad, the autopilot and a replay all become one of these.
//
// Threads: it declares only data, which any thread may read.
#ifndef CAIRN_SYSTEMS_INPUT_H
#define CAIRN_SYSTEMS_INPUT_H

#include <cairn/base.h>

/// What can be done with an item. Each becomes the event of the same name.
CAIRN_SHARED_ENUM(CAIRN_INPUT_TABLES, cairn_deed, (CAIRN_DEED_NONE, "none"), (CAIRN_DEED_TAKE, "take"),
                  (CAIRN_DEED_EQUIP, "equip"), (CAIRN_DEED_DROP, "drop"), (CAIRN_DEED_THROW, "throw"),
                  (CAIRN_DEED_USE, "use"));

CAIRN_SHARED_STRUCT(CAIRN_INPUT_TABLES, cairn_input,
                    (cairn_vec2, walk, "Where to go: x east, y south. A length of 1 is full speed."),
                    (cairn_vec2, aim, "Where to attack, guard or throw, or zero for straight ahead."),
                    (bool, dodge, "Dodge was pressed since the last frame."),
                    (bool, attack, "Attack was pressed since the last frame."),
                    (bool, swap,
                     "Trade bodies with the nearest thing. No key does this: it is for hosts and scenarios."),
                    (bool, keep_attacking, "Attack is held down."), (bool, block, "Block is held down."),
                    (bool, reload, "Reload was pressed since the last frame."),
                    (cairn_deed, deed, "What was asked to be done with an item since the last frame."),
                    (cairn_entity, item, "Which item; null for the nearest, or the one in hand."),
                    (cairn_entity, into, "For a take: the player, or what they carry; null for the best."),
                    (cairn_name, slot, "Which slot of that; empty for the best."),
                    (bool, sneak, "Sneak is held down."), (bool, sprint, "Sprint is held down."),
                    (bool, interact, "Working the nearest fixture was asked for since the last frame."),
                    (cairn_name, verb, "What to do with that; empty for the obvious thing."),
                    (bool, reply, "The conversation was answered since the last frame."),
                    (uint32_t, choice, "With which option, from 1; 0 to go on past a line."));

CAIRN_SHARED_STRUCT(CAIRN_INPUT_TABLES, cairn_whereabouts,
                    (cairn_entity, entity, "What has Player Controls."),
                    (cairn_vec2, position, "Where it stood as that frame began.", .unit = "m"),
                    (int64_t, frame, "The last frame in which there was a player."));

#endif
