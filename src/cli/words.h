// Takes a line of a text file apart at white space, and keeps each word's place for messages.
#ifndef CAIRN_SRC_CLI_WORDS_H
#define CAIRN_SRC_CLI_WORDS_H

#include "cli/lines.h"

typedef struct cli_word {
    char text[48]; ///< Ends in "..." if it was longer. Empty past the end of the line.
    cairn_place place;
} cli_word;

typedef struct cli_words {
    const char* at;
    const char* end;
    cairn_place place; ///< Of `at`.
} cli_words;

/// The words of the current line, valid until the next is read.
cli_words cli_words_of(const cli_lines* lines);

/// Moves over white space. False if that ends the line.
bool cli_skip_space(cli_words* words);

cli_word cli_next_word(cli_words* words);

/// Reads on to a line that is neither blank nor a # comment. At the end of the file, `words` has none.
CAIRN_MUST_USE cairn_status cli_next_worded_line(cli_lines* lines, cli_words* words, cairn_report* report);

/// Whether a word is this lower-case one, in any case.
bool cli_word_is(const cli_word* word, const char* expected);

/// Reads a finite number. `name` says what it is, for the message.
CAIRN_MUST_USE cairn_status cli_word_number(const cli_word* word, const char* name, double* number,
                                            cairn_report* report);

#endif
