// Fixtures: things that are worked where they stand, such as doors. docs/doors.md describes them.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_FIXTURES_H
#define CAIRN_SYSTEMS_FIXTURES_H

#include <cairn/systems/events.h>

/// Locks hear `operate` at this order, and may refuse it. A system that does something with it comes later.
#define CAIRN_ORDER_FIXTURE (CAIRN_ORDER_ABILITY + 10)

CAIRN_SHARED_STRUCT(CAIRN_FIXTURE_TABLES, cairn_interact_event,
                    (cairn_entity, target, "A fixture within reach; null for the nearest."),
                    (cairn_name, verb, "What to do, such as `open` or `lock`; empty for the obvious thing."));
CAIRN_SHARED_EVENT(CAIRN_FIXTURE_TABLES, cairn_interact_event, "interact",
                   "The entity wants to work a fixture.", .opens = CAIRN_ORDER_ABILITY, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_FIXTURE_TABLES, cairn_operate_event,
                    (cairn_entity, actor, "Who does it, if anyone."), (cairn_name, verb, "What they do."));
CAIRN_SHARED_EVENT(CAIRN_FIXTURE_TABLES, cairn_operate_event, "operate", "The fixture is being worked.",
                   .opens = CAIRN_ORDER_FIXTURE, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_FIXTURE_TABLES, cairn_offer_query, (cairn_entity, actor, "Given: who would."),
                    (cairn_name, verb, "The obvious thing for them to do with it, if any."),
                    (cairn_name, refusal, "Why they cannot, such as `locked`; empty if they can."),
                    (cairn_name, other_verb, "A second thing that they could do, such as `lock`."),
                    (float, progress, "How far they have got with a slow task, up to 1; 0 with none."));
CAIRN_SHARED_EVENT(CAIRN_FIXTURE_TABLES, cairn_offer_query, "offer",
                   "Asked of a fixture: what could someone do with it?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_FIXTURE_TABLES, cairn_prospect_query,
                    (cairn_entity, target, "The nearest, if any."), (cairn_name, verb, "As it offers."),
                    (cairn_name, refusal, "As it offers."), (cairn_name, other_verb, "As it offers."),
                    (float, progress, "As it offers."), (float, distance, "To its edge.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_FIXTURE_TABLES, cairn_prospect_query, "prospect",
                   "Asked: which fixture would this entity work, and how?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_FIXTURE_TABLES, cairn_passage_query,
                    (cairn_entity, actor, "Given: who would pass."),
                    (bool, is_barred, "They have no way through."),
                    (float, cost, "What getting through is worth in walking.", .unit = "m"),
                    (cairn_name, verb, "What they must do next; empty if they can walk through."));
CAIRN_SHARED_EVENT(CAIRN_FIXTURE_TABLES, cairn_passage_query, "passage",
                   "Asked of a door: what does passing cost someone?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_FIXTURE_TABLES, cairn_key_cut,
                    (cairn_name, label, "What a key and its lock share. No key fits the empty one."),
                    (int64_t, floor, "That of the `placed` briefing; 0 if no level gave it the label."));

CAIRN_SHARED_STRUCT(CAIRN_FIXTURE_TABLES, cairn_means_query,
                    (cairn_key_cut, lock, "Given: which lock, if any."),
                    (bool, can_operate, "It can work fixtures."), (bool, has_key, "It has that lock's key."),
                    (float, picking, "How fast it picks locks, where 1 is usual; 0 if it cannot."));
CAIRN_SHARED_EVENT(CAIRN_FIXTURE_TABLES, cairn_means_query, "means",
                   "Asked: what has this entity, or all that it carries, to work a fixture with?",
                   .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_FIXTURE_TABLES, cairn_openness_query, (bool, is_open, "It does."));
CAIRN_SHARED_EVENT(CAIRN_FIXTURE_TABLES, cairn_openness_query, "openness",
                   "Asked: does this fixture stand open?", .askable = true);

#endif
