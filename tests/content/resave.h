// Turns a YAML file into the same file as someone else would have saved it.
#ifndef TESTS_CONTENT_RESAVE_H
#define TESTS_CONTENT_RESAVE_H

#include "base/text.h"

#include <cairn/base/random.h>

/// All in blocks with unindented lists, or with brackets wrapped at a narrow margin.
void save_as_a_tool_would(cairn_random* random, cairn_text* text);

/// With other line ends, and perhaps none at the end. Each comment that it adds holds a number between
/// tildes.
void save_as_a_person_would(cairn_random* random, cairn_text* text, bool adds_comments);

#endif
