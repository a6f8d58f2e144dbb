// Private: no part of the interface, and any release may change it.
//
// The inside of a state. It is laid out here so that it can be embedded and saved.
#ifndef CAIRN_DIALOGUE_PRIVATE_LAYOUT_H
#define CAIRN_DIALOGUE_PRIVATE_LAYOUT_H

#include <cairn/dialogue/types.h>

CAIRN_SHARED_STRUCT(CAIRN_DIALOGUE_TABLES, cairn_dialogue_stored,
                    (cairn_dialogue_type, type, "Which of the other fields holds the value."),
                    (bool, truth, "A bool."), (float, number, "A number."), (cairn_name, text, "A string."));

CAIRN_SHARED_STRUCT(CAIRN_DIALOGUE_TABLES, cairn_dialogue_mark,
                    (int64_t, key, "A hash of a statement and of what encloses it; 0 for none."),
                    (int64_t, alias, "A hash of the statement alone, if its node has no other like it."),
                    (uint32_t, twins, "How many statements differed from it only by their order."));

CAIRN_SHARED_STRUCT(CAIRN_DIALOGUE_TABLES, cairn_dialogue_said,
                    (cairn_dialogue_mark, mark, "A line, an option or a command."),
                    (cairn_name_list, values, "What its expressions came to."),
                    (bool, is_enabled, "False for an option whose condition failed."));

CAIRN_SHARED_MAP(CAIRN_DIALOGUE_TABLES, cairn_dialogue_variables, cairn_name, cairn_dialogue_stored);
CAIRN_SHARED_MAP(CAIRN_DIALOGUE_TABLES, cairn_dialogue_visits, cairn_name, uint32_t);
CAIRN_SHARED_MAP(CAIRN_DIALOGUE_TABLES, cairn_dialogue_counts, int64_t, uint32_t);
CAIRN_SHARED_LIST(CAIRN_DIALOGUE_TABLES, cairn_dialogue_marks, cairn_dialogue_mark);
CAIRN_SHARED_LIST(CAIRN_DIALOGUE_TABLES, cairn_dialogue_saids, cairn_dialogue_said);

CAIRN_SHARED_STRUCT(CAIRN_DIALOGUE_TABLES, cairn_dialogue_state,
                    (cairn_dialogue_variables, variables, "Those that have been set."),
                    (cairn_dialogue_visits, visits, "How often each node has been left."),
                    (cairn_dialogue_counts, seen,
                     "What `once` has spent, and how often saliency chose what."),
                    (cairn_dialogue_phase, phase, "What the conversation has stopped at."),
                    (cairn_name, node, "The title of the node that it is in."),
                    (cairn_dialogue_mark, chosen, "When ready: the option picked. None at a node's start."),
                    (bool, is_declined, "When ready: no option was picked, and `chosen` is one of them."),
                    (cairn_dialogue_marks, detours, "The detours to return to, outermost first."),
                    (cairn_dialogue_said, line, "The last line of this conversation."),
                    (cairn_dialogue_saids, pending, "The options on offer, or the one command."));

#endif
