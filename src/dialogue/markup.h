// From text as written to text as shown.
#ifndef CAIRN_SRC_DIALOGUE_MARKUP_H
#define CAIRN_SRC_DIALOGUE_MARKUP_H

#include "base/arena.h"

#include <cairn/dialogue/run.h>

/// Fills in a speech's texts and spans from a line whose values are in place. With no host it only checks,
/// and passes a [select] or [plural] that lacks the value's case. `fault` is static, and set for
/// CAIRN_BAD_INPUT.
cairn_status cairn_yarn_read_markup(cairn_arena* arena, const cairn_dialogue_host* host, const char* text,
                                    cairn_dialogue_speech* speech, const char** fault);

/// Fills in a command's words from its text. False when out of memory.
bool cairn_yarn_split(cairn_arena* arena, cairn_dialogue_command* command);

/// Compares without regard to the case of ASCII letters, in any locale.
bool cairn_yarn_same_word(const char* a, const char* b);

#endif
