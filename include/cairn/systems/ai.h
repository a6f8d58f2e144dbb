// The `ai` system, which runs a behavior tree from content. docs/ai.md describes both, and content/leaf.h
// says how to write a leaf.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_AI_H
#define CAIRN_SYSTEMS_AI_H

#include <cairn/content/leaf.h>

CAIRN_SHARED_STRUCT(CAIRN_AI_TABLES, cairn_thought, (cairn_name, id, "Its stable id, given or derived."),
                    (cairn_name, kind, "What sort of node it is."),
                    (cairn_name, tree, "The tree or subtree in which it is written.", .refers_to = "trees"),
                    (cairn_name, file, "The file in which it is written."), (uint32_t, line, "From 1."),
                    (uint32_t, column, "From 1."));
CAIRN_SHARED_LIST(CAIRN_AI_TABLES, cairn_thought_list, cairn_thought);
CAIRN_SHARED_MAP(CAIRN_AI_TABLES, cairn_blackboard, cairn_name, cairn_behavior_value);

CAIRN_SHARED_STRUCT(CAIRN_AI_TABLES, cairn_thoughts_query,
                    (cairn_name, tree, "The tree that it runs, if any.", .refers_to = "trees"),
                    (cairn_name, doing, "The kind of the first leaf or wait that is running, if any."),
                    (cairn_name_list, branches, "The given ids of the running nodes, outermost first."),
                    (cairn_thought_list, nodes, "The running nodes, parents before children."),
                    (cairn_blackboard, keys, "The keys that are set."));
CAIRN_SHARED_EVENT(CAIRN_AI_TABLES, cairn_thoughts_query, "thoughts",
                   "Asked: what is this entity's behavior tree doing?", .askable = true);

#endif
