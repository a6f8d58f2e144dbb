// Holding a conversation: start it, then advance and look in turn, and choose when there are options.
//
// Threads: any number may run one program at once, each with its own state, view and `random`.
#ifndef CAIRN_DIALOGUE_RUN_H
#define CAIRN_DIALOGUE_RUN_H

#include <cairn/base/random.h>
#include <cairn/dialogue/program.h>

/// How a line group or a node group picks among the members whose conditions hold. "Best" is the one with the
/// most complex condition.
typedef enum cairn_dialogue_saliency {
    CAIRN_DIALOGUE_RANDOM_BEST_LEAST_SEEN,
    CAIRN_DIALOGUE_BEST_LEAST_SEEN,
    CAIRN_DIALOGUE_BEST,
    CAIRN_DIALOGUE_FIRST,
} cairn_dialogue_saliency;

typedef struct cairn_dialogue_host {
    cairn_allocator allocator; ///< Of the state's lists, and of views.
    cairn_names* names;        ///< Required. Keeps the text of the names in the state.
    cairn_random* random;      ///< With none, each draw gives its lowest result.
    cairn_dialogue_saliency saliency;
    void* context; ///< For functions, and the callbacks below.
    /// Optional. Gives the text to use for a line, in the form of its own, or null to keep that. Only views
    /// ask, so the language never changes the state.
    const char* (*translate)(void* context, const cairn_dialogue_line* line);
    /// Optional. A number's class for [plural] or [ordinal]: "zero", "one", "two", "few", "many" or "other".
    /// Without it, or if it gives null, the rules are those of English.
    const char* (*plural_class)(void* context, double number, bool is_ordinal);
} cairn_dialogue_host;

/// Leaves any conversation, and makes ready to run a node. Runs nothing. An unknown title is reported.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_dialogue_start(const cairn_dialogue* program,
                                                           cairn_dialogue_state* state,
                                                           const cairn_dialogue_host* host, const char* title,
                                                           cairn_report* report);

/// Runs to the next line, options or command, or to the end; `state->phase` says which. It does nothing while
/// idle or while options wait. Any failure, such as an endless loop or a division by zero, is reported and
/// leaves the conversation.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_dialogue_advance(const cairn_dialogue* program,
                                                             cairn_dialogue_state* state,
                                                             const cairn_dialogue_host* host,
                                                             cairn_report* report);

/// Picks none of the options, and goes on after them. It is the way on when all are disabled.
#define CAIRN_DIALOGUE_NO_OPTION UINT32_MAX

/// Picks an option, counting from 0. Runs nothing. False, with nothing changed, if no such option is enabled.
CAIRN_API bool cairn_dialogue_choose(cairn_dialogue_state* state, const cairn_dialogue_host* host,
                                     uint32_t option);

/// Leaves any conversation. Variables, visits and `once` stay.
CAIRN_API void cairn_dialogue_stop(cairn_dialogue_state* state, const cairn_dialogue_host* host);

/// Call it after loading a state, or changing its program. Options that are gone are dropped, and new ones
/// wait until the options are next reached. If the place itself is gone, it leaves the conversation with a
/// warning, and returns false. It runs nothing, cannot fail, and leaves a sound state as it was.
CAIRN_API bool cairn_dialogue_mend(const cairn_dialogue* program, cairn_dialogue_state* state,
                                   const cairn_dialogue_host* host, cairn_report* report);

/// Reads a variable, such as "$gold". Its text lasts as long as the program and the names. CAIRN_BAD_INPUT if
/// the program has no such variable, or it is a smart one that fails.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_dialogue_get(const cairn_dialogue* program,
                                                         const cairn_dialogue_state* state,
                                                         const cairn_dialogue_host* host, const char* name,
                                                         cairn_dialogue_value* value);

/// CAIRN_BAD_INPUT if the program has no such variable, or it is smart or of another type.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_dialogue_set(const cairn_dialogue* program,
                                                         cairn_dialogue_state* state,
                                                         const cairn_dialogue_host* host, const char* name,
                                                         cairn_dialogue_value value);

typedef struct cairn_dialogue_property {
    const char* name;
    const char* value; ///< Without quotes.
} cairn_dialogue_property;

/// A stretch of markup, such as [wave size=2]this[/wave].
typedef struct cairn_dialogue_span {
    const char* name;
    uint32_t start; ///< Bytes into `full_text`.
    uint32_t length;
    const cairn_dialogue_property* properties;
    uint32_t property_count;
} cairn_dialogue_span;

/// A line or an option as it is shown: translated, with values filled in and markup taken out.
typedef struct cairn_dialogue_speech {
    const cairn_dialogue_line* source; ///< Its id and tags. Null if there is no line; the texts are then "".
    const char* full_text;             ///< "Mae: Hello."
    const char* speaker;               ///< "Mae", or "" for narration.
    const char* text;                  ///< "Hello."
    const cairn_dialogue_span* spans;
    uint32_t span_count;
    bool is_enabled;
} cairn_dialogue_speech;

/// Zeroed, it is empty. It also points into the program.
typedef struct cairn_dialogue_view {
    cairn_dialogue_phase phase;
    cairn_dialogue_speech line; ///< The last of this conversation, whatever the phase.
    const cairn_dialogue_speech* options;
    uint32_t option_count;
    cairn_dialogue_command command; ///< In the phase COMMAND. Otherwise it has no words.
    struct cairn_arena* private_memory;
} cairn_dialogue_view;

/// Fills a view with what the state has stopped at, freeing what the view held. It runs nothing, so it can be
/// called any number of times, and after a load. It fails only for want of memory, and leaves the view empty.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_dialogue_look(const cairn_dialogue* program,
                                                          const cairn_dialogue_state* state,
                                                          const cairn_dialogue_host* host,
                                                          cairn_dialogue_view* view);

/// Frees a view's memory and leaves it empty.
CAIRN_API void cairn_dialogue_view_free(cairn_dialogue_view* view);

#endif
