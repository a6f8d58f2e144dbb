// A few words, made up for the player to read.
#ifndef CAIRN_SRC_UI_PHRASE_H
#define CAIRN_SRC_UI_PHRASE_H

#include <cairn/core.h>

#define CAIRN_PHRASE_SIZE 256 ///< Bytes: more than any line of a panel shows.

typedef struct cairn_phrase {
    char text[CAIRN_PHRASE_SIZE];
} cairn_phrase;

CAIRN_PRINTF(1, 2) cairn_phrase cairn_phrase_of(const char* format, ...);

/// "12", "1.5" or "0.25", whatever the locale: the larger it is, the fewer places it has.
cairn_phrase cairn_phrase_of_number(float number);

/// The text of a name, never null.
const char* cairn_spelling(const cairn_world* world, cairn_name name);

/// A title as it is, or an id as a title: "right_hand" gives "Right hand".
cairn_phrase cairn_phrase_of_name(const cairn_world* world, cairn_name name);

#endif
