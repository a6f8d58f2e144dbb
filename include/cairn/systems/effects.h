// Effects and traits, which grant systems for a time or for good. docs/effects.md describes them.
#ifndef CAIRN_SYSTEMS_EFFECTS_H
#define CAIRN_SYSTEMS_EFFECTS_H

#include <cairn/systems/events.h>

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_afflict_event, (cairn_name, effect, "Which one."),
                    (float, seconds, "How long it lasts; 0 for its own time.", .unit = "s"),
                    (cairn_entity, source, "Who is to blame, if anyone."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_afflict_event, "afflict",
                   "The entity gains an effect or a trait, unless it is cancelled.",
                   .opens = CAIRN_ORDER_PROTECT, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_cure_event, (cairn_name, effect, "Which one."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_cure_event, "cure", "An effect on the entity ends.",
                   .opens = CAIRN_ORDER_PROTECT, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_condition, (cairn_name, effect, "Which one."),
                    (cairn_name, title, "What it is called."), (cairn_color, color, "What to draw it in."),
                    (float, seconds, "How long it has left; 0 if it is for good.", .unit = "s"));
CAIRN_SHARED_LIST(CAIRN_EFFECT_TABLES, cairn_condition_list, cairn_condition);
CAIRN_SHARED_STRUCT(CAIRN_EFFECT_TABLES, cairn_conditions_query,
                    (cairn_condition_list, conditions, "In the order gained."));
CAIRN_SHARED_EVENT(CAIRN_EFFECT_TABLES, cairn_conditions_query, "conditions",
                   "Asked: which effects and traits does this entity have?", .askable = true);

#endif
