// Belongings: what an entity does with items, and what can be asked of them. docs/items.md describes it.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_ITEMS_H
#define CAIRN_SYSTEMS_ITEMS_H

#include <cairn/systems/shooting.h>

// What a holder wants to do. With no `item`, each means the obvious one.

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_take_event,
                    (cairn_entity, item, "One within reach or already carried; null for the nearest."),
                    (cairn_entity, into,
                     "The entity itself, or something that it carries; null for the best."),
                    (cairn_name, slot, "Which slot of that; empty for the best."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_take_event, "take",
                   "The entity wants to pick up an item, or to move one that it carries.",
                   .opens = CAIRN_ORDER_ABILITY, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_equip_event,
                    (cairn_entity, item, "One within reach or already carried."),
                    (bool, is_handled, "A system has seen to it, so later ones need not."));
CAIRN_SHARED_EVENT(
    CAIRN_ITEM_TABLES, cairn_equip_event, "equip",
    "The entity wants to wield, wear or fit an item in place of what is there, or to put it away if it is.",
    .opens = CAIRN_ORDER_ABILITY, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_drop_event,
                    (cairn_entity, item, "One that it carries; null for what is in its hand."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_drop_event, "drop", "The entity wants to put an item down.",
                   .opens = CAIRN_ORDER_ABILITY, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_throw_event,
                    (cairn_entity, item, "One that it carries; null for what is in its hand."),
                    (cairn_vec2, direction, "Where to, or zero for straight ahead."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_throw_event, "throw", "The entity wants to throw an item.",
                   .opens = CAIRN_ORDER_ABILITY, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_use_event,
                    (cairn_entity, item, "One that it carries; null for what is in its hand."),
                    (cairn_vec2, direction, "Where to, or zero for straight ahead."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_use_event, "use", "The entity wants to use an item.",
                   .opens = CAIRN_ORDER_ABILITY, .optional = true);

// What happens to an item.

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_used_event, (cairn_entity, user, "Who uses it."),
                    (cairn_vec2, direction, "Where they aim it, with length 1."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_used_event, "used", "The entity is being used.",
                   .opens = CAIRN_ORDER_ABILITY, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_spend_event,
                    (cairn_name, kind,
                     "Which kind of item, such as a caliber of ammunition; empty for the entity itself."),
                    (uint32_t, count, "How many are still owed. Each stack takes off what it pays."),
                    (cairn_entity, payee, "Who is sent `paid` by each stack that pays, if anyone."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_spend_event, "spend",
                   "Items of a kind that the entity carries are used up.", .opens = CAIRN_ORDER_WALK,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_paid_event, (cairn_name, kind, "That of the `spend`."),
                    (uint32_t, count, "How many."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_paid_event, "paid",
                   "Items were used up for this entity in the last frame.", .opens = CAIRN_ORDER_DECIDE,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_portion_event,
                    (uint32_t, count, "How many, up to the most that stack."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_portion_event, "portion",
                   "A briefing: how many are in the new item's stack.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_berth,
                    (cairn_entity, holder, "What has the slot; null for the ground."),
                    (cairn_name, slot, "Which one."));

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_transfer_event, (cairn_berth, to, "Where it goes."),
                    (cairn_entity, ousted, "What it takes the place of, if anything."),
                    (cairn_berth, ousted_to, "Where that goes."),
                    (cairn_launch_event, flight,
                     "If this has a range, one of the stack is thrown so instead."),
                    (uint32_t, count, "Filled in by the item: how many of its stack went."));
CAIRN_SHARED_EVENT(
    CAIRN_ITEM_TABLES, cairn_transfer_event, "transfer",
    "The item is being moved by someone's hand. Of several in a frame, only the first happens.",
    .opens = CAIRN_ORDER_WALK, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_split_event, (cairn_entity, stack, "What it was part of."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_split_event, "split",
                   "A briefing: the new item is taken off a stack, whose state its systems may copy.",
                   .optional = true);

// Questions.

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_reach_query, (cairn_entity, item, "The nearest, if any."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_reach_query, "reach",
                   "Asked: which loose item would this entity pick up?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_fit_query, (cairn_name, slot, "Given: which slot."),
                    (uint32_t, choice,
                     "1 for its first choice, 2 for its second...; 0 if it is not made for it."),
                    (uint32_t, choice_count, "How many slots it is made for."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_fit_query, "fit", "Asked: is this item made for a slot?",
                   .askable = true);

/// A fitting takes only what is made for it. A grip holds anything. A store keeps anything, out of use.
CAIRN_SHARED_ENUM(CAIRN_ITEM_TABLES, cairn_slot_use, (CAIRN_SLOT_FITTING, "fitting"),
                  (CAIRN_SLOT_GRIP, "grip"), (CAIRN_SLOT_STORE, "store"));

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_room_query, (cairn_name, slot, "Given: which slot."),
                    (cairn_slot_use, use, "What it is for."),
                    (float, capacity, "The most that a store bears.", .unit = "kg"));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_room_query, "room",
                   "Asked: what does one of this entity's slots take?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_cling_query, (bool, clings, "It does."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_cling_query, "cling",
                   "Asked: does this item refuse to leave its slot?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_remedy_query, (cairn_name, gauge, "Given: which one."),
                    (float, amount, "How much it would add; negative if it would drain it."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_remedy_query, "remedy",
                   "Asked: what would using this item do to a gauge of its user's?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_supply_query, (cairn_name, kind, "Given: which kind of item."),
                    (uint32_t, count, "How many it carries."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_supply_query, "supply",
                   "Asked: how many items of a kind does this entity carry?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_describe_query,
                    (cairn_entity, subject,
                     "Given: something that it carries, or null for the entity itself."),
                    (cairn_name, title, "What it is called."),
                    (cairn_name, description, "A sentence or two about it."),
                    (cairn_name, icon, "The model to draw for it.", .refers_to = "models"),
                    (uint32_t, count, "How many are in its stack; 0 if it is no item."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_describe_query, "describe",
                   "Asked: what is this entity, or one that it carries, taken to be?", .askable = true);

/// For a handler, `own` or `carried`: whether the question is about its entity.
CAIRN_INLINE bool cairn_is_described(const cairn_self* self, const cairn_describe_query* query)
{
    const bool is_about_target = cairn_entity_is_null(query->subject);
    return cairn_entity_equals(cairn_entity_of(self),
                               is_about_target ? cairn_event_target(self) : query->subject);
}

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_weight_query,
                    (float, weight, "Its own if it is an item, and that of all that it carries.",
                     .unit = "kg"));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_weight_query, "weight", "Asked: how heavy is this entity's load?",
                   .askable = true);

#endif
