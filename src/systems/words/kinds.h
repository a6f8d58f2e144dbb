// The kinds `texts`, `translations` and `fonts`.
#ifndef CAIRN_SRC_SYSTEMS_WORDS_KINDS_H
#define CAIRN_SRC_SYSTEMS_WORDS_KINDS_H

#include "base/internal.h"

#include <cairn/content/files.h>
#include <cairn/systems/words.h>

CAIRN_INTERNAL_STRUCT(CAIRN_WORD_TABLES, cairn_wording,
                      (cairn_name, words, "What is read. It may be written alone, after the id."));
CAIRN_INTERNAL_STRUCT(CAIRN_WORD_TABLES, cairn_translation,
                      (cairn_name, words, "What is read instead. It may be written alone, after the id."));

CAIRN_INTERNAL_STRUCT(CAIRN_WORD_TABLES, cairn_font_file,
                      (cairn_name, file,
                       "A TrueType or OpenType file. It may be written alone, after the id.",
                       .refers_to = CAIRN_FILES));

/// Finds the first placeholder, and gives the length of the name between its braces. Returns its opening
/// brace, or null.
const char* cairn_words_next_blank(const char* words, size_t* length);

#endif
