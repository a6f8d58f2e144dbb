// The `item` system, whose handlers are in item.c, and in transfer.c for those that move it.
#ifndef CAIRN_SRC_SYSTEMS_ITEMS_ITEM_H
#define CAIRN_SRC_SYSTEMS_ITEMS_ITEM_H

#include "base/internal.h"
#include "systems/items/topic.h"

#define CAIRN_LARGEST_STACK 100000

CAIRN_INTERNAL_STRUCT(
    CAIRN_ITEM_SYSTEM_TABLES, cairn_item_settings,
    (cairn_name, title, "What it is called; empty for its preset's id."),
    (cairn_name, description, "A sentence or two about it."),
    (float, weight, "Of each one.", .initial = 0.5, .unit = "kg", CAIRN_RANGE(0, 10000)),
    (cairn_name_list, slots, "The slots that it is made for, best first."),
    (uint32_t, stack, "The most in a stack.", .initial = 1, CAIRN_RANGE(1, CAIRN_LARGEST_STACK)),
    (uint32_t, count, "How many it starts as.", .initial = 1, CAIRN_RANGE(1, CAIRN_LARGEST_STACK)),
    (cairn_name, kind, "What it counts as when supplies are counted and spent; empty for its preset."));

CAIRN_INTERNAL_STRUCT(CAIRN_ITEM_SYSTEM_TABLES, cairn_item_state,
                      (uint32_t, count, "How many are in its stack.", CAIRN_RANGE(0, CAIRN_LARGEST_STACK)),
                      (int64_t, moved_in, "The last frame in which someone moved it."));

CAIRN_INTERNAL_STRUCT(CAIRN_ITEM_SYSTEM_TABLES, cairn_tumble_event,
                      (cairn_vec2, delta, "How far it would go on open ground.", .unit = "m"));
CAIRN_INTERNAL_EVENT(CAIRN_ITEM_SYSTEM_TABLES, cairn_tumble_event, "tumble",
                     "An item that has just come loose rolls away from its holder's feet.");

/// Takes some off the running instance's stack. With the last one, the entity goes.
void cairn_shrink_stack(cairn_self* self, uint32_t count);

// transfer.c

void cairn_transfer_item(cairn_self* self, cairn_transfer_event* transfer);

#endif
