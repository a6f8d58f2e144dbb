// Reading scenarios. A function that meets a fault tells the content, and goes on as best it can, so that one
// pass finds them all. A plan that had a fault is never played, so it may have holes.
#ifndef CAIRN_SRC_GAME_SCENARIO_READER_H
#define CAIRN_SRC_GAME_SCENARIO_READER_H

#include "content/section.h"
#include "game/scenario/plan.h"

typedef struct cairn_declared_label {
    const cairn_node* node;
    uint32_t frame; // From which it names an entity.
} cairn_declared_label;

typedef struct cairn_reader {
    cairn_content* content;
    cairn_plan* plan;
    CAIRN_ARRAY(cairn_declared_label) labels;
    cairn_table labels_by_name;
    cairn_stage_cue* cue; // The step being read, and the ends of its lists.
    cairn_action** next_action;
    cairn_claim** next_claim;
} cairn_reader;

/// A list of keys, ended by a null.
#define CAIRN_KEYS(...) ((const char* const[]){__VA_ARGS__, NULL})

// words.c: keys and names.

/// The index of a scalar among some keys; that of the null if it is not there.
uint32_t cairn_index_of_key(const char* const* keys, const cairn_node* key);

/// How many pairs a mapping has, as `cairn_expect_pairs` gives it. Repeated keys are faults.
uint32_t cairn_reader_pairs(cairn_reader* reader, const cairn_node* node, const char* owner);

/// The same where an empty one is a fault too.
uint32_t cairn_reader_some_pairs(cairn_reader* reader, const cairn_node* node, const char* owner);

/// How many there are of one thing or a list of them. None is a fault.
uint32_t cairn_reader_some(cairn_reader* reader, const cairn_node* node, const char* owner);

/// Checks that a mapping has no keys but these, and that it has the first `needed` of them.
void cairn_reader_expect_keys(cairn_reader* reader, const cairn_node* node, const char* owner,
                              const char* const* keys, uint32_t needed);

/// Offers some keys.
void cairn_reader_offer_keys(cairn_reader* reader, cairn_suggestion* suggestion, const char* const* keys);

/// Offers these keys too, and reports an unknown one. If none was near, the message lists them.
void cairn_reader_blame_key(cairn_reader* reader, const cairn_node* key, const char* owner,
                            const char* const* keys, cairn_suggestion* suggestion);

/// The value under a key; null if there is none, or the node is no mapping.
const cairn_node* cairn_value_under(const cairn_node* mapping, const char* key);

/// Makes a new label, which names an entity from the current step on.
cairn_label cairn_reader_declare(cairn_reader* reader, const cairn_node* name);

// These find what a node names. They give nothing after a fault, and also for a null node.
cairn_label cairn_reader_label(cairn_reader* reader, const cairn_node* name, const char* const* other_words);
const cairn_system_def* cairn_reader_system(cairn_reader* reader, const cairn_node* name);
const cairn_event_def* cairn_reader_event(cairn_reader* reader, const cairn_node* name);
const cairn_resource_def* cairn_reader_resource(cairn_reader* reader, const cairn_node* name);
cairn_name cairn_reader_preset(cairn_reader* reader, const cairn_node* name);
cairn_name cairn_reader_slot(cairn_reader* reader, const cairn_node* name);

/// A system that has state.
const cairn_system_def* cairn_reader_stateful_system(cairn_reader* reader, const cairn_node* name);

// read_pattern.c. These give null for a null node.

/// A pattern to match.
cairn_pattern* cairn_read_pattern(cairn_reader* reader, const cairn_type* type, const char* name,
                                  const cairn_node* node);

/// A pattern to write.
cairn_pattern* cairn_read_setting(cairn_reader* reader, const cairn_type* type, const char* name,
                                  const cairn_node* node);

// read_action.c and read_claim.c add to the current step.

/// The keys that a step may have.
extern const char* const cairn_step_keys[];

/// Does nothing if the key is not an action's.
void cairn_read_action(cairn_reader* reader, const cairn_pair* pair);

void cairn_read_spawns(cairn_reader* reader, const cairn_node* node);
void cairn_read_claims(cairn_reader* reader, const cairn_node* node);

#endif
