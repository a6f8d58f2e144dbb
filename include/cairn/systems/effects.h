// Effects and traits, which grant systems for a time or for good; and mind control. docs/effects.md describes
// them.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_EFFECTS_H
#define CAIRN_SYSTEMS_EFFECTS_H

#include <cairn/systems/events.h>

CAIRN_SHARED_STRUCT(
    CAIRN_EFFECT_TABLES, cairn_effect_type, (cairn_name, title, "What it is called.", .required = true),
    (cairn_name, description, "A sentence or two about it."),
    (cairn_color, color, "What to draw it in.", .initial_text = "#d8d0b8"),
    (float, duration, "How long it lasts; 0 for a trait, which is for good.", .unit = "s",
     CAIRN_RANGE(0, 1e6)),
    (bool, is_boon, "It does good, so the log and the causes of a death do not count it a harm."),
    (cairn_name, grants, "The preset whose systems it grants.", .refers_to = "presets"),
    (cairn_name_list, ends, "The effects that it puts an end to.", .refers_to = "effects"),
    (cairn_name_list, prevented_by, "The effects that keep it from being gained.", .refers_to = "effects"));

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_afflict_event,
                    (cairn_name, effect, "Which one.", .refers_to = "effects"),
                    (float, seconds, "How long it lasts; 0 for its own time.", .unit = "s"),
                    (cairn_entity, source, "Who is to blame, if anyone."),
                    (cairn_entity, means, "What it was caught from, if anything."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_afflict_event, "afflict",
                   "The entity gains an effect or a trait, unless it is cancelled.",
                   .opens = CAIRN_ORDER_PROTECT, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_cure_event,
                    (cairn_name, effect, "Which one.", .refers_to = "effects"));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_cure_event, "cure", "An effect on the entity ends.",
                   .opens = CAIRN_ORDER_PROTECT, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_condition,
                    (cairn_name, effect, "Which one.", .refers_to = "effects"),
                    (cairn_name, title, "What it is called."), (cairn_color, color, "What to draw it in."),
                    (float, seconds, "How long it has left; 0 if it is for good.", .unit = "s"),
                    (float, lasts, "How long it had at first.", .unit = "s"),
                    (cairn_name, description, "A sentence or two about it."));
CAIRN_SHARED_LIST(CAIRN_EFFECT_TABLES, cairn_condition_list, cairn_condition);
CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_conditions_query,
                    (cairn_condition_list, conditions, "In the order gained."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_conditions_query, "conditions",
                   "Asked: which effects and traits does this entity have?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_concealment_query,
                    (float, hidden, "From 0, in plain view, to 1, unseen."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_concealment_query, "concealment",
                   "Asked: how hard is this entity to see?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_spoilage_query, (bool, is_spoiled, "It would do nothing."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_spoilage_query, "spoilage",
                   "Asked: is this entity in no state to burst?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_footing_query,
                    (cairn_name, effect, "Empty if it is dry.", .refers_to = "effects"));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_footing_query, "footing",
                   "Asked of terrain: what do those who wade it gain?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_dealt_event, (cairn_entity, victim, "Who was hurt."),
                    (float, amount, "What they lost, which is no more than they had.", .unit = "hp"),
                    (cairn_delivery, delivery, "How it came."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_dealt_event, "dealt",
                   "Damage that the entity dealt has taken another's health.", .optional = true);

// Mind control.

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_possess_event, (cairn_entity, body, "Which entity."),
                    (float, seconds, "For how long; 0 for as long as both live.", .unit = "s"),
                    (cairn_entity, home, "Where they return to, if it is not this entity."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_possess_event, "possess",
                   "The Player Controls that this entity has move to another for a time.",
                   .opens = CAIRN_ORDER_DECIDE - 10, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_release_event,
                    (cairn_entity, caller, "Who says so, if anyone."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_release_event, "release",
                   "If the entity is possessed, the player goes home.", .opens = CAIRN_ORDER_DECIDE - 10,
                   .optional = true);

#endif
