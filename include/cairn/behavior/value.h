// What a blackboard holds, and what a node returns.
//
// Threads: all is plain data.
#ifndef CAIRN_BEHAVIOR_VALUE_H
#define CAIRN_BEHAVIOR_VALUE_H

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

#endif
