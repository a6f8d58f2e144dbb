// What running needs for the length of one call.
#ifndef CAIRN_SRC_DIALOGUE_MACHINE_H
#define CAIRN_SRC_DIALOGUE_MACHINE_H

#include "dialogue/program.h"

typedef struct yarn_machine {
    const cairn_dialogue* program;
    const cairn_dialogue_state* state;
    const cairn_dialogue_host* host;
    cairn_report* report;
    cairn_status status; // Of the first failure. After one, results mean nothing.
    uint64_t work_left;
    uint32_t depth; // Of evaluations within evaluations.
    CAIRN_ARRAY(cairn_dialogue_value) stack;
    cairn_arena strings;
    uint32_t insertions; // Of variables into the state, since they were last settled.
    CAIRN_ARRAY(cairn_dialogue_variables_entry)
    newcomers; // Variables that are set, and wait to join `awaited`.
    cairn_table newcomer_of_name;
    cairn_dialogue_variables* awaited;
} yarn_machine;

// evaluate.c

yarn_machine cairn_yarn_machine(const cairn_dialogue* program, const cairn_dialogue_state* state,
                                const cairn_dialogue_host* host, cairn_report* report);

/// Frees the machine, and returns its status.
cairn_status cairn_yarn_finish(yarn_machine* machine);

/// Reports a failure if it is the first.
CAIRN_PRINTF(4, 5)
void cairn_yarn_fail(yarn_machine* machine, cairn_status status, cairn_place place, const char* format, ...);

/// Passes on whether an allocation succeeded, and fails if it did not.
CAIRN_INLINE bool cairn_yarn_allocated(yarn_machine* machine, bool succeeded)
{
    machine->status = succeeded ? machine->status : CAIRN_OUT_OF_MEMORY;
    return succeeded;
}

/// Counts work against the call's budget. False once the machine has failed, for any reason.
bool cairn_yarn_spend(yarn_machine* machine, uint64_t work, cairn_place place);

/// Fails if a string that is being made has too many bytes.
void cairn_yarn_limit_string(yarn_machine* machine, size_t length, cairn_place place);

/// Pushes the value of each expression in the code.
bool cairn_yarn_push_values(yarn_machine* machine, yarn_code code);

/// The value of one expression.
cairn_dialogue_value cairn_yarn_evaluate(yarn_machine* machine, yarn_code code);

/// A value as a line shows it. The text lasts as long as the machine.
const char* cairn_yarn_spell(yarn_machine* machine, cairn_dialogue_value value);

/// Adds a text to the host's names.
cairn_name cairn_yarn_name(yarn_machine* machine, const char* text);

// variables.c

cairn_dialogue_value cairn_yarn_variable_value(yarn_machine* machine, uint32_t index);

/// Writes a variable into `state`, which is the machine's.
void cairn_yarn_store(yarn_machine* machine, cairn_dialogue_state* state, uint32_t index,
                      cairn_dialogue_value value);

/// Puts into the state the variables that wait to join it.
void cairn_yarn_settle_variables(yarn_machine* machine);

// built_ins.c

cairn_dialogue_value cairn_yarn_call_built_in(yarn_machine* machine, const yarn_op* op,
                                              const cairn_dialogue_value* arguments);

// saliency.c

/// Whether a statement's condition holds, and its `once` is unspent.
bool cairn_yarn_is_open(yarn_machine* machine, uint32_t statement);

/// Spends a statement's `once`, if it has one.
void cairn_yarn_spend_once(yarn_machine* machine, cairn_dialogue_state* state, uint32_t statement);

/// Picks among `first` and the statements after it, and records the choice. 0 if none is open.
uint32_t cairn_yarn_pick(yarn_machine* machine, cairn_dialogue_state* state, uint32_t first);

#endif
