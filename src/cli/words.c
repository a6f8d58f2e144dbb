#include "cli/words.h"

#include "base/number.h"

#include <string.h>

cli_words cli_words_of(const cli_lines* lines)
{
    const char* text = cairn_text_string(&lines->line);
    return (cli_words){text, text + lines->line.length, {lines->place.file, lines->place.line, 1}};
}

// Text pasted from a web page has no-break spaces.
static size_t space_size(const cli_words* words)
{
    const char first = words->at[0];
    if (first == ' ' || first == '\t' || first == '\v' || first == '\f') {
        return 1;
    }
    return first == '\xC2' && words->at[1] == '\xA0' ? 2 : 0;
}

bool cli_skip_space(cli_words* words)
{
    for (size_t size = space_size(words); size > 0; size = space_size(words)) {
        words->at += size;
        words->place.column++;
    }
    return words->at < words->end;
}

cli_word cli_next_word(cli_words* words)
{
    static const char ellipsis[] = "...";
    cli_skip_space(words);
    cli_word word = {.place = words->place};
    size_t length = 0;
    for (; words->at < words->end && space_size(words) == 0; words->at++) {
        const bool continues_a_character = ((uint8_t)*words->at & 0xC0U) == 0x80U;
        words->place.column += continues_a_character ? 0 : 1;
        if (length + sizeof ellipsis < sizeof word.text) {
            word.text[length++] = (char)(*words->at != '\0' ? *words->at : '?');
        } else {
            memcpy(word.text + length, ellipsis, sizeof ellipsis);
        }
    }
    return word;
}

cairn_status cli_next_worded_line(cli_lines* lines, cli_words* words, cairn_report* report)
{
    while (!lines->is_last) {
        const cairn_status status = cli_next_line(lines, report);
        *words = cli_words_of(lines);
        if (status != CAIRN_OK || (cli_skip_space(words) && *words->at != '#')) {
            return status;
        }
    }
    *words = cli_words_of(lines);
    words->at = words->end;
    return CAIRN_OK;
}

// strcasecmp follows the locale, and Turkish has another i.
bool cli_word_is(const cli_word* word, const char* expected)
{
    size_t at = 0;
    while (expected[at] != '\0' &&
           (word->text[at] == expected[at] || word->text[at] - 'A' == expected[at] - 'a')) {
        at++;
    }
    return expected[at] == '\0' && word->text[at] == '\0';
}

cairn_status cli_word_number(const cli_word* word, const char* name, double* number, cairn_report* report)
{
    if (cairn_parse_double(word->text, number)) {
        return CAIRN_OK;
    }
    if (word->text[0] == '\0') {
        return cairn_report_error(report, word->place, "%s is missing here", name);
    }
    const bool has_comma = strchr(word->text, ',') != NULL;
    return cairn_report_error(report, word->place, "%s must be a finite number, not '%s'%s", name, word->text,
                              has_comma ? "; write a decimal point, and no comma" : "");
}
