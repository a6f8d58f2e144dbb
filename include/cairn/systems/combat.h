// Blows, guards, and what a fight costs. docs/combat.md describes it.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_COMBAT_H
#define CAIRN_SYSTEMS_COMBAT_H

#include <cairn/systems/events.h>

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_damage_type, (cairn_name, title, "What it is called."),
                    (cairn_color, color, "What to draw it in.", .initial_text = "#ffffff"),
                    (cairn_name, gauge, "What it drains.", .initial_text = "health"),
                    (float, armor, "The share of any armor that counts against it.", .initial = 1,
                     CAIRN_RANGE(0, 100)));

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_block_event,
                    (cairn_vec2, direction, "Where to face, or zero for straight ahead."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_block_event, "block",
                   "The entity wants to hold up its guard in this frame.", .opens = CAIRN_ORDER_ABILITY,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_blow_query,
                    (cairn_name, move, "Given: the move that deals it, if any.", .refers_to = "moves"),
                    (float, damage, "What it takes.", .unit = "hp"),
                    (cairn_name, type, "Of that damage.", .refers_to = "damage_types"),
                    (float, reach, "From the center to the edge of what it can hit.", .unit = "m"),
                    (float, arc, "How wide it sweeps.", .unit = "degrees"),
                    (float, force, "How far it knocks back.", .unit = "m"),
                    (cairn_name, effect, "What it inflicts, if anything.", .refers_to = "effects"),
                    (cairn_entity, weapon, "What it is dealt with, if anything."),
                    (cairn_name, first_move, "The move with which an attack begins.", .refers_to = "moves"));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_blow_query, "blow",
                   "Asked: what does a blow of this entity's do?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_guard_query, (bool, is_up, "It is held up in this frame."),
                    (cairn_vec2, direction, "Where it faces, with length 1."),
                    (uint32_t, frames_up, "How many frames ago it went up."),
                    (uint32_t, frames_down, "How many frames it had been down before that."),
                    (float, arc, "How wide it covers.", .unit = "degrees"),
                    (float, share, "How much of a blow it stops, from 0 to 1."),
                    (float, cost, "The stamina that it takes for each hit point of a blow."),
                    (float, parry, "What is added to the time in which it parries.", .unit = "s"));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_guard_query, "guard", "Asked: how is this entity guarded?",
                   .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_safety_query, (bool, is_safe, "They do."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_safety_query, "safety",
                   "Asked: do missiles fly past this entity in this frame?", .askable = true);

CAIRN_SHARED_ENUM(CAIRN_COMBAT_TABLES, cairn_clash_outcome, (CAIRN_CLASH_BLOCKED, "blocked"),
                  (CAIRN_CLASH_PARRIED, "parried"), (CAIRN_CLASH_BROKEN, "broken"));
CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_clash_event,
                    (cairn_entity, attacker, "Who dealt it, if anyone."),
                    (cairn_clash_outcome, outcome, "How the guard fared."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_clash_event, "clash",
                   "A blow or a missile has met the entity's guard.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_effort_query,
                    (float, cost, "Given: the stamina that it would take. A trait may change that."),
                    (bool, too_tired, "It has not that much left."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_effort_query, "effort",
                   "Asked: can this entity make an effort?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_despair_event, (float, excess, "What it could not bear."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_despair_event, "despair",
                   "The entity has been shaken, and has no sanity left.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_fall_event,
                    (cairn_appearance_query, look, "How the dead one last looked."),
                    (cairn_name, move, "How it falls.", .refers_to = "moves"));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_fall_event, "fall",
                   "A briefing: the entity is what is left of one that has died.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_toughness_query,
                    (cairn_name, type, "Given: that of a blow.", .refers_to = "damage_types"),
                    (float, amount, "Given: what it takes. Each defense leaves what gets past.",
                     .unit = "hp"));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_toughness_query, "toughness",
                   "Asked: how much of a blow would get past this entity's own defenses?", .askable = true);

// Gauges: whatever runs down and is filled again, such as "health", "stamina", "sanity", "oil" or
// "ammunition".

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_replenish_event, (cairn_name, gauge, "Which one."),
                    (float, amount, "How much to add; negative to drain it."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_replenish_event, "replenish",
                   "A gauge of the entity's, or of what it holds, is filled or drained.",
                   .opens = CAIRN_ORDER_PROTECT, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_capacity_query, (cairn_name, gauge, "Given: which one."),
                    (float, max, "Given: what it holds by nature. Rings and traits change that."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_capacity_query, "capacity",
                   "Asked: how much does a gauge of this entity's hold when full?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_gauge, (cairn_name, name, "Which one."),
                    (float, value, "What is left."), (float, max, "What it holds when full."),
                    (cairn_color, color, "What to draw it in."));
CAIRN_SHARED_LIST(CAIRN_COMBAT_TABLES, cairn_gauge_list, cairn_gauge);
CAIRN_SHARED_STRUCT(CAIRN_COMBAT_TABLES, cairn_gauges_query,
                    (cairn_gauge_list, gauges, "Each system that has one adds it."));
CAIRN_SHARED_EVENT(CAIRN_COMBAT_TABLES, cairn_gauges_query, "gauges",
                   "Asked: what does this entity, and what it has in hand, run on?", .askable = true);

#endif
