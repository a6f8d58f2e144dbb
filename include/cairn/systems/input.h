// All that a player can do in one frame. Keys, a gamepad, the autopilot and a replay all become one of these.
#ifndef CAIRN_SYSTEMS_INPUT_H
#define CAIRN_SYSTEMS_INPUT_H

#include <cairn/base.h>

CAIRN_SHARED_STRUCT(CAIRN_INPUT_TABLES, cairn_input,
                    (cairn_vec2, walk, "Where to go: x east, y south. A length of 1 is full speed."),
                    (cairn_vec2, aim, "Where to attack, or zero for straight ahead."),
                    (bool, dodge, "Dodge was pressed since the last frame."),
                    (bool, attack, "Attack was pressed since the last frame."),
                    (bool, swap,
                     "The key that trades bodies with the nearest thing was pressed since the last frame."));

CAIRN_SHARED_STRUCT(CAIRN_INPUT_TABLES, cairn_whereabouts,
                    (cairn_entity, entity, "What has Player Controls."),
                    (cairn_vec2, position, "Where it stood as that frame began.", .unit = "m"),
                    (int64_t, frame, "The last frame in which there was a player."));

#endif
