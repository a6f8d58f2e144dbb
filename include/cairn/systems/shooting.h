// Things in flight, and guns made of parts. docs/guns.md describes them.
#ifndef CAIRN_SYSTEMS_SHOOTING_H
#define CAIRN_SYSTEMS_SHOOTING_H

#include <cairn/systems/events.h>

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_launch_event,
                    (cairn_vec2, velocity, "How it sets off.", .unit = "m/s"),
                    (float, range, "How far it goes if it meets nothing.", .unit = "m"),
                    (cairn_entity, sender, "Who shot or threw it. It passes through them."),
                    (float, damage, "What it takes from whatever it hits.", .unit = "hp"),
                    (cairn_name, type, "Of that damage.", .refers_to = "damage_types"),
                    (float, force, "How far it knocks back.", .unit = "m"),
                    (cairn_name, effect, "What it inflicts, if anything.", .refers_to = "effects"));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_launch_event, "launch",
                   "The entity is shot or thrown from where it is.", .opens = CAIRN_ORDER_WALK,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_impact_event,
                    (cairn_entity, other, "What it hit; null if it fell to the ground."),
                    (cairn_entity, sender, "Who shot or threw it."),
                    (cairn_vec2, position, "Where it stops.", .unit = "m"),
                    (cairn_vec2, velocity, "How it was going.", .unit = "m/s"));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_impact_event, "impact", "The entity's flight has ended.",
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_press_on_event,
                    (cairn_vec2, direction, "Where to, or zero for straight ahead."));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_press_on_event, "press_on",
                   "The entity still holds down its attack in this frame.", .opens = CAIRN_ORDER_ABILITY,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_reload_event,
                    (cairn_name, move, "How. It starts empty.", .refers_to = "moves"));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_reload_event, "reload",
                   "The entity wants to reload what is in its hand.", .opens = CAIRN_ORDER_ABILITY,
                   .optional = true);

#endif
