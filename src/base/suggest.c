#include "base/suggest.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_WORD = 64,
    LETTERS_PER_MISTAKE = 3,
    MOST_MISTAKES = 3,
};

// Case, and the choice between a space, a hyphen and an underscore, are not counted as mistakes.
static int fold(char character)
{
    if (character == '-' || character == ' ') {
        return '_';
    }
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

// Edits between two words: a letter added, dropped or changed, or two neighbours swapped.
static uint32_t count_edits(const char* a, uint32_t a_length, const char* b, uint32_t b_length)
{
    uint32_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (uint32_t i = 0; i <= a_length; i++) {
        uint32_t* row = rows[i % 3];
        const uint32_t* above = rows[(i + 2) % 3];
        const uint32_t* two_above = rows[(i + 1) % 3];
        for (uint32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            const uint32_t change = fold(a[i - 1]) == fold(b[j - 1]) ? 0 : 1;
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + change);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) && fold(a[i - 2]) == fold(b[j - 1])) {
                row[j] = least(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

void cairn_suggestion_offer(cairn_suggestion* suggestion, const char* candidate)
{
    const uint32_t typed_length = (uint32_t)strnlen(suggestion->typed, LONGEST_WORD + 1);
    const uint32_t length = (uint32_t)strnlen(candidate, LONGEST_WORD + 1);
    const uint32_t longer = length > typed_length ? length : typed_length;
    const uint32_t allowed = least(longer / LETTERS_PER_MISTAKE, MOST_MISTAKES);
    if (longer > LONGEST_WORD || longer - least(length, typed_length) > allowed) {
        return;
    }
    const uint32_t distance = count_edits(suggestion->typed, typed_length, candidate, length);
    const bool is_better = suggestion->best == NULL || distance < suggestion->distance ||
                           (distance == suggestion->distance && strcmp(candidate, suggestion->best) < 0);
    if (distance <= allowed && is_better) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

cairn_hint cairn_suggestion_hint(const cairn_suggestion* suggestion)
{
    cairn_hint hint = {""};
    if (suggestion->best != NULL) {
        (void)snprintf(hint.text, sizeof hint.text, "; did you mean '%s'?", suggestion->best);
    }
    return hint;
}
