// The commands and functions that content's Yarn files can name. docs/conversations.md describes them.
//
//     CAIRN_YARN(bless)
//     {
//         CAIRN_SEND(self, call->player, cairn_replenish_event, .gauge = cairn_name_of("sanity"),
//                    .amount = call->arguments[0].number);
//     }
//
//     const cairn_yarn_def bless_command = {
//         .name = "bless", .parameters = {{"AMOUNT", CAIRN_DIALOGUE_NUMBER}}, .run = bless};
//
// `self` is the partner's. What a command raises or sends arrives in the next frame, and passes through the
// whole stack. A function should only ask.
//
// Threads: add defs before the registry is shared. Each runs on the thread that steps its world, so worlds on
// several threads may be in one at once.
#ifndef CAIRN_CONTENT_YARN_H
#define CAIRN_CONTENT_YARN_H

#include <cairn/core.h>
#include <cairn/dialogue/program.h>

/// The arguments of one use, as text. They are vetted when content loads, and again as the script runs.
typedef struct cairn_yarn_words {
    const cairn_registry* registry;
    const char* const* items; ///< Null for one that is not known yet.
    uint32_t count;
    cairn_place place;
    cairn_report* report;
} cairn_yarn_words;

/// Reports what is wrong with one of them, which is not null.
typedef void cairn_yarn_vet(const cairn_yarn_words* words, uint32_t index);

typedef struct cairn_yarn_parameter {
    const char* name; ///< For messages. Null ends the list.
    cairn_dialogue_type type;
    const char* refers_to; ///< The kind of content that a string names, such as "effects".
    cairn_yarn_vet* vet;   ///< May be null.
    bool optional;         ///< Only a command's last ones can be. Left out, it is 0, false or "".
    bool repeats;          ///< It takes all the words that are left, which the command finds in `words`.
} cairn_yarn_parameter;

/// It lasts for the call.
typedef struct cairn_yarn_call {
    const struct cairn_yarn_def* def;
    cairn_entity player;
    const cairn_dialogue_value* arguments; ///< One for each parameter.
    const cairn_yarn_words* words;
    cairn_dialogue_value result; ///< A function sets this. Its text must outlive the call.
    uint32_t frames;             ///< How long the script waits after a command, which may change it.
} cairn_yarn_call;

/// Begins a `run` function, which has `self` and `call`.
#define CAIRN_YARN(name) \
    static void name(CAIRN_MAYBE_UNUSED cairn_self* self, CAIRN_MAYBE_UNUSED cairn_yarn_call* call)

/// A command or a function. Only `name` and `run` are needed.
typedef struct cairn_yarn_def {
    const char* name;
    bool is_function;
    cairn_dialogue_type gives; ///< The type of a function's result.
    cairn_yarn_parameter parameters[CAIRN_DIALOGUE_MAX_PARAMETERS];
    void (*run)(cairn_self* self, cairn_yarn_call* call);
    void* context; ///< The author's, for `call->def->context`.
} cairn_yarn_def;

/// Adds a command or a function, before content is resolved. The def must outlive the registry. Adding the
/// same def again does nothing. A second def of the same name is reported as CAIRN_BAD_INPUT.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_registry_add_yarn(cairn_registry* registry,
                                                              const cairn_yarn_def* def,
                                                              cairn_report* report);

#endif
