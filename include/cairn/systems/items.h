// Belongings: what an entity does with items, and what can be asked of them. docs/items.md describes it.
#ifndef CAIRN_SYSTEMS_ITEMS_H
#define CAIRN_SYSTEMS_ITEMS_H

#include <cairn/systems/events.h>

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
                    (cairn_entity, item, "One within reach or already carried."));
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
                    (cairn_name, kind, "Which kind of item, such as a caliber of ammunition."),
                    (uint32_t, count, "How many are still owed. Each stack takes off what it pays."));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_spend_event, "spend",
                   "Items of a kind that the entity carries are used up.", .opens = CAIRN_ORDER_WALK,
                   .optional = true);

// Questions.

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

CAIRN_SHARED_STRUCT(CAIRN_ITEM_TABLES, cairn_weight_query,
                    (float, weight, "Its own if it is an item, and that of all that it carries.",
                     .unit = "kg"));
CAIRN_SHARED_EVENT(CAIRN_ITEM_TABLES, cairn_weight_query, "weight", "Asked: how heavy is this entity's load?",
                   .askable = true);

#endif
