// What one creature keeps of its tree. It is all reflected, so it can lie in a system's state.
#ifndef CAIRN_BEHAVIOR_STATE_H
#define CAIRN_BEHAVIOR_STATE_H

#include <cairn/base/declare.h>

CAIRN_SHARED_ENUM(CAIRN_BEHAVIOR_TABLES, cairn_behavior_type, (CAIRN_BEHAVIOR_UNSET, "unset"),
                  (CAIRN_BEHAVIOR_BOOL, "bool"), (CAIRN_BEHAVIOR_INTEGER, "integer"),
                  (CAIRN_BEHAVIOR_NUMBER, "number"), (CAIRN_BEHAVIOR_NAME, "name"),
                  (CAIRN_BEHAVIOR_ENTITY, "entity"), (CAIRN_BEHAVIOR_VEC2, "vec2"));

/// Zeroed, it is unset. In a state, the members that `type` does not pick are zero.
CAIRN_SHARED_STRUCT(CAIRN_BEHAVIOR_TABLES, cairn_behavior_value,
                    (cairn_behavior_type, type, "Which of the other fields holds the value."),
                    (bool, truth, "A bool."), (int64_t, integer, "An integer."),
                    (double, number, "A number."), (cairn_name, name, "A name."),
                    (cairn_entity, entity, "An entity."), (cairn_vec2, vec2, "A point or a direction."));

/// A leaf returns one of the first three.
CAIRN_SHARED_ENUM(CAIRN_BEHAVIOR_TABLES, cairn_behavior_result, (CAIRN_BEHAVIOR_FAILURE, "failure"),
                  (CAIRN_BEHAVIOR_SUCCESS, "success"), (CAIRN_BEHAVIOR_RUNNING, "running"),
                  (CAIRN_BEHAVIOR_ABORTED, "aborted"));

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

/// Zeroed, it has not begun. Copy, hash and free it with the `cairn_value_` functions. Halt it before
/// freeing it, so that its leaves let go of what they hold.
CAIRN_SHARED_STRUCT(CAIRN_BEHAVIOR_TABLES, cairn_behavior_state,
                    (int64_t, layout, "A fingerprint of the tree that the lists are laid out for."),
                    (cairn_behavior_entries, board, "The blackboard."),
                    (cairn_behavior_slots, slots, "The running nodes, outermost first."),
                    (cairn_behavior_fields, fields, "The state of the running leaves."),
                    (cairn_behavior_cooldowns, cooldowns, "One for each cooldown in the tree."));

#endif
