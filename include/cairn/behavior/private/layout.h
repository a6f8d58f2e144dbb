// Private: no part of the interface, and any release may change it.
//
// The inside of a state. It is laid out here so that it can be embedded and saved.
#ifndef CAIRN_BEHAVIOR_PRIVATE_LAYOUT_H
#define CAIRN_BEHAVIOR_PRIVATE_LAYOUT_H

#include <cairn/behavior/value.h>

CAIRN_SHARED_STRUCT(CAIRN_BEHAVIOR_TABLES, cairn_behavior_entry, (cairn_name, key, "The key."),
                    (cairn_behavior_value, value, "Its value."));

CAIRN_SHARED_STRUCT(CAIRN_BEHAVIOR_TABLES, cairn_behavior_slot,
                    (cairn_name, node, "The node's id; empty in a free slot."),
                    (cairn_name, kind, "What sort of node it is."),
                    (cairn_behavior_result, result, "Running, or how a child of a running parallel ended."),
                    (int64_t, count, "The rounds done, or the frame in which a wait or a time limit began."));

CAIRN_SHARED_STRUCT(CAIRN_BEHAVIOR_TABLES, cairn_behavior_field,
                    (cairn_name, node, "The running leaf's id; empty in a free field."),
                    (cairn_name, name, "A field of that leaf's state."),
                    (cairn_behavior_value, value, "Its value."));

CAIRN_SHARED_STRUCT(CAIRN_BEHAVIOR_TABLES, cairn_behavior_cooldown, (cairn_name, node, "The node's id."),
                    (int64_t, until, "The first frame in which its child may start again."));

CAIRN_SHARED_LIST(CAIRN_BEHAVIOR_TABLES, cairn_behavior_entries, cairn_behavior_entry);
CAIRN_SHARED_LIST(CAIRN_BEHAVIOR_TABLES, cairn_behavior_slots, cairn_behavior_slot);
CAIRN_SHARED_LIST(CAIRN_BEHAVIOR_TABLES, cairn_behavior_fields, cairn_behavior_field);
CAIRN_SHARED_LIST(CAIRN_BEHAVIOR_TABLES, cairn_behavior_cooldowns, cairn_behavior_cooldown);

CAIRN_SHARED_STRUCT(CAIRN_BEHAVIOR_TABLES, cairn_behavior_state,
                    (int64_t, layout, "A fingerprint of the tree that the lists are laid out for."),
                    (cairn_behavior_entries, board, "The blackboard."),
                    (cairn_behavior_slots, slots, "The running nodes, outermost first."),
                    (cairn_behavior_fields, fields, "The state of the running leaves."),
                    (cairn_behavior_cooldowns, cooldowns, "One for each cooldown in the tree."));

#endif
