// A few words, made up for the player to read.
#ifndef CAIRN_SRC_UI_PHRASE_H
#define CAIRN_SRC_UI_PHRASE_H

#include <cairn/core.h>
#include <cairn/systems/words.h>

#define CAIRN_PHRASE_SIZE 256 ///< Bytes: more than any line of a panel shows.

typedef struct cairn_phrase {
    char text[CAIRN_PHRASE_SIZE];
} cairn_phrase;

CAIRN_PRINTF(1, 2) cairn_phrase cairn_phrase_of(const char* format, ...);

/// "12", "1.5" or "0.25", whatever the locale: the larger it is, the fewer places it has.
cairn_phrase cairn_phrase_of_number(float number);

/// The words that a name stands for, translated. Never null.
const char* cairn_spelling(const cairn_world* world, cairn_name name);

/// One of the texts, with its blanks filled in. They may be null.
cairn_phrase cairn_phrase_of_text(const cairn_world* world, const char* id, const cairn_words_blank* blanks);

/// One of the texts, with its `{number}` filled in.
cairn_phrase cairn_phrase_of_amount(const cairn_world* world, const char* id, float number);

/// A name's text or translation; or else a title as it is, or an id as a title: "right_hand" gives "Right
/// hand".
cairn_phrase cairn_phrase_of_name(const cairn_world* world, cairn_name name);

#endif
