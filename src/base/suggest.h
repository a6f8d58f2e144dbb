// Finds the word that a misspelt one was probably meant to be.
#ifndef CAIRN_SRC_BASE_SUGGEST_H
#define CAIRN_SRC_BASE_SUGGEST_H

#include <cairn/base/config.h>

/// Set `typed` and leave the rest zeroed. Offer each candidate, then read `best`: null if none was near.
typedef struct cairn_suggestion {
    const char* typed;
    const char* best;
    uint32_t distance;
} cairn_suggestion;

/// The candidate must outlive the suggestion. Of equally near ones, the first in byte order wins.
void cairn_suggestion_offer(cairn_suggestion* suggestion, const char* candidate);

typedef struct cairn_hint {
    char text[96];
} cairn_hint;

/// "; did you mean 'best'?" to end a message with, or "" if nothing was near.
cairn_hint cairn_suggestion_hint(const cairn_suggestion* suggestion);

#endif
