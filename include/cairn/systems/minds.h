// What a creature knows, and whom it counts as a foe. docs/awareness.md describes it.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_MINDS_H
#define CAIRN_SYSTEMS_MINDS_H

#include <cairn/systems/events.h>

/// Senses are heeded at this order, once everything has moved.
#define CAIRN_ORDER_NOTICE (CAIRN_ORDER_PLACE + 40)

/// Behavior trees run at this order. What they raise arrives in the next frame.
#define CAIRN_ORDER_THINK (CAIRN_ORDER_PLACE + 60)

CAIRN_SHARED_STRUCT(CAIRN_MIND_TABLES, cairn_faction,
                    (cairn_name_list, hunts, "Those that its members attack.", .refers_to = "factions"),
                    (cairn_name_list, fears, "Those that they run from.", .refers_to = "factions"),
                    (cairn_name_list, helps, "Those that they spare and answer, as they do their own.",
                     .refers_to = "factions"));

CAIRN_SHARED_STRUCT(CAIRN_MIND_TABLES, cairn_allegiance_query,
                    (cairn_name, faction, "The one that it is taken to belong to, if any.",
                     .refers_to = "factions"),
                    (cairn_name, loyalty, "The one whose friends and foes are its own, if any.",
                     .refers_to = "factions"),
                    (cairn_entity, grudge, "One that it counts as a foe, whatever their side."));
CAIRN_SHARED_EVENT(CAIRN_MIND_TABLES, cairn_allegiance_query, "allegiance",
                   "Asked: whose side is this entity on?", .askable = true);

CAIRN_SHARED_ENUM(CAIRN_MIND_TABLES, cairn_alertness, (CAIRN_ALERTNESS_CALM, "calm"),
                  (CAIRN_ALERTNESS_SUSPICIOUS, "suspicious"), (CAIRN_ALERTNESS_ALERT, "alert"),
                  (CAIRN_ALERTNESS_SEARCHING, "searching"));

CAIRN_SHARED_STRUCT(CAIRN_MIND_TABLES, cairn_awareness_query,
                    (cairn_alertness, alertness, "How roused it is."),
                    (float, suspicion, "From 0, none, to 1, certain."),
                    (cairn_entity, foe, "Whom it is after, if it knows."),
                    (bool, sees_foe, "It has them in sight."),
                    (bool, fears_foe, "They are of a faction that it runs from."),
                    (uint32_t, friends, "How many were close by when it last looked around."),
                    (cairn_vec2, lead, "Where it last saw or heard something.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_MIND_TABLES, cairn_awareness_query, "awareness",
                   "Asked: what has this entity noticed?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_MIND_TABLES, cairn_rouse_event, (cairn_alertness, alertness, "What it is now."),
                    (cairn_alertness, was, "What it was before."));
CAIRN_SHARED_EVENT(CAIRN_MIND_TABLES, cairn_rouse_event, "rouse",
                   "The entity has become suspicious, or alert.", .optional = true);

#endif
