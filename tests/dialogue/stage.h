// A host for tests, which plays a script and writes down what happens.
#ifndef TESTS_DIALOGUE_STAGE_H
#define TESTS_DIALOGUE_STAGE_H

#include "base/text.h"
#include "support/test.h"

#include <cairn/dialogue.h>

#define NODE(title, body) "title: " title "\n---\n" body "\n===\n"
#define START(body) NODE("Start", body)

/// Zeroed, it is ready to load.
typedef struct stage {
    cairn_dialogue* program;
    cairn_dialogue_state state;
    cairn_dialogue_host host;
    cairn_dialogue_view view;
    cairn_report report;
    cairn_status status; ///< Of the last call.
    cairn_text told;
    uint32_t ticks; ///< Calls of the script's function tick().
} stage;

/// Compiles a script in place of the last one. A form feed divides it into the files 1.yarn, 2.yarn and so
/// on.
bool stage_load(stage* on, const char* script);
bool stage_start(stage* on);

/// Advances and looks. Gives the last line's full text.
const char* stage_next(stage* on);

/// Plays on, taking a digit of `choices` at each set of options, until the end or until they run out. It
/// gives the steps with | between them: lines, <commands>, and (options,!disabled ones); then any failure.
const char* stage_play(stage* on, const char* choices);

/// The first message, as "file:line:column text"; "" if there is none.
const char* stage_message(stage* on);

void stage_free(stage* on);

#endif
