// What an item is good for, as lines for the player to read. docs/screens.md describes it.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_APPRAISAL_H
#define CAIRN_SYSTEMS_APPRAISAL_H

#include <cairn/core.h>

CAIRN_SHARED_ENUM(CAIRN_APPRAISAL_TABLES, cairn_preference, (CAIRN_MORE_IS_BETTER, "more"),
                  (CAIRN_LESS_IS_BETTER, "less"), (CAIRN_NEITHER_IS_BETTER, "neither"));

CAIRN_SHARED_STRUCT(CAIRN_APPRAISAL_TABLES, cairn_merit, (cairn_name, label, "The words that name it."),
                    (float, amount, "How much. To compare two items, one that lacks the line has 0."),
                    (cairn_name, reading,
                     "Words in place of the bare amount, with `{number}`, `{change}` or `{percent}`."),
                    (cairn_name, subject, "The words that stand in for `{subject}` in the label."),
                    (cairn_preference, better, "Which way is the better."));
CAIRN_SHARED_LIST(CAIRN_APPRAISAL_TABLES, cairn_merit_list, cairn_merit);
CAIRN_SHARED_STRUCT(CAIRN_APPRAISAL_TABLES, cairn_appraise_query,
                    (cairn_merit_list, merits, "Each system adds its own."));
CAIRN_SHARED_EVENT(CAIRN_APPRAISAL_TABLES, cairn_appraise_query, "appraise",
                   "Asked: what does this item seem to be good for, besides blows and shots?",
                   .askable = true);

#endif
