// Blows, guards, and what a fight costs. docs/combat.md describes it.
#ifndef CAIRN_SYSTEMS_COMBAT_H
#define CAIRN_SYSTEMS_COMBAT_H

#include <cairn/systems/events.h>

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_block_event,
                    (cairn_vec2, direction, "Where to face, or zero for straight ahead."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_block_event, "block",
                   "The entity wants to hold up its guard in this frame.", .opens = CAIRN_ORDER_ABILITY,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_blow_query,
                    (cairn_name, move, "Given: the move that deals it, if any.", .refers_to = "moves"),
                    (float, damage, "What it takes.", .unit = "hp"), (cairn_name, type, "Of that damage."),
                    (float, reach, "From the center to the edge of what it can hit.", .unit = "m"),
                    (float, arc, "How wide it sweeps.", .unit = "degrees"),
                    (float, force, "How far it knocks back.", .unit = "m"),
                    (cairn_name, effect, "What it inflicts, if anything."),
                    (cairn_entity, weapon, "What it is dealt with, if anything."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_blow_query, "blow",
                   "Asked: what does a blow of this entity's do?", .askable = true);

// Gauges: whatever runs down and is filled again, such as "health", "stamina", "sanity", "oil" or
// "ammunition".

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_replenish_event, (cairn_name, gauge, "Which one."),
                    (float, amount, "How much to add; negative to drain it."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_replenish_event, "replenish",
                   "A gauge of the entity's, or of what it holds, is filled or drained.",
                   .opens = CAIRN_ORDER_PROTECT, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_gauge, (cairn_name, name, "Which one."),
                    (float, value, "What is left."), (float, max, "What it holds when full."),
                    (cairn_color, color, "What to draw it in."));
CAIRN_SHARED_LIST(CAIRN_COMBAT_TABLES, cairn_gauge_list, cairn_gauge);
CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_gauges_query,
                    (cairn_gauge_list, gauges, "Each system that has one adds it."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_gauges_query, "gauges",
                   "Asked: what does this entity, and what it has in hand, run on?", .askable = true);

#endif
