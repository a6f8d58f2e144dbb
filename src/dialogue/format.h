// Yarn's function `format`, which takes a pattern as .NET writes them. Only the common ones are known.
#ifndef CAIRN_SRC_DIALOGUE_FORMAT_H
#define CAIRN_SRC_DIALOGUE_FORMAT_H

#include "base/text.h"

#include <cairn/dialogue/program.h>

#define YARN_FORMAT_REFUSAL \
    "this pattern of 'format' is not supported: \"%.100s\"; use {0}, {0:F2}, {0:N0} or {0:00.0#}"

/// Adds a pattern to `text`, filled in with a value, whose plain spelling is `spelt`. It stops once `text` is
/// over the limit for strings. False if the pattern is not supported; with a null `text`, that is all it
/// tells.
bool cairn_yarn_format(cairn_text* text, const char* pattern, cairn_dialogue_value value, const char* spelt);

#endif
