#include "content/syntax.h"

#include "content/encoding.h"
#include "content/fault.h"

#include <string.h>

static const char* find_line(const char* text, size_t line)
{
    while (line > 0 && *text != '\0') {
        const size_t size = cairn_line_break_size(text);
        line -= size > 0 ? 1 : 0;
        text += size > 0 ? size : 1;
    }
    return text;
}

static bool blame_tab(cairn_content* content, const char* file, const char* text, yaml_mark_t mark)
{
    const char* line = find_line(text, mark.line);
    const char* tab = memchr(line, '\t', strspn(line, " \t-"));
    if (tab != NULL) {
        mark.column = (size_t)(tab - line);
        cairn_blame(content, cairn_place_of_mark(file, mark),
                    "a tab is used as indentation; YAML needs spaces");
    }
    return tab != NULL;
}

static bool is_among(char character, const char* characters)
{
    return character != '\0' && strchr(characters, character) != NULL;
}

// As in {color: #fff}, where the comment swallows the closing brace.
static bool is_bare_color(const char* line, const char* hash)
{
    const size_t digits = strspn(hash + 1, "0123456789abcdefABCDEF");
    const char* after = hash + 1 + digits + strspn(hash + 1 + digits, " ");
    while (hash > line && hash[-1] == ' ') {
        hash--;
    }
    return digits >= 3 && is_among(*after, ",]}") && hash > line && is_among(hash[-1], ":,[");
}

static bool starts_with(const char* text, const char* start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// What is wrong with the character at `at`, outside a comment, or null.
static const char* find_mistake(const char* line, const char* at)
{
    static const char no_break_space[] = "\xC2\xA0";
    if (at == line && starts_with(at, "<<<<<<<")) {
        return "this is the mark of a merge conflict; resolve the conflict";
    }
    if (at == line && starts_with(at, "```")) {
        return "this is a Markdown code fence; remove it, and the one at the end";
    }
    if (*at == '#' && is_bare_color(line, at)) {
        return "# starts a comment, so put the color in quotation marks";
    }
    if (starts_with(at, no_break_space) && (at == line || is_among(at[-1], ":-"))) {
        return "this is a no-break space (U+00A0), so type a plain space";
    }
    return NULL;
}

// Mistakes that the parser may stumble on only some lines later.
static bool blame_earlier_line(cairn_content* content, const char* file, const char* text, size_t last_line)
{
    cairn_place place = {file, 1, 1};
    bool has_hash = false;
    const char* line = text;
    for (const char* at = text; *at != '\0' && place.line <= last_line + 1;) {
        const char* mistake = has_hash ? NULL : find_mistake(line, at);
        if (mistake != NULL) {
            cairn_blame(content, place, "%s", mistake);
            return true;
        }
        has_hash = has_hash || (*at == '#' && (at == line || !is_among(at[-1], "\"'")));
        const size_t break_size = cairn_line_break_size(at);
        if (break_size > 0) {
            at += break_size;
            line = at;
            has_hash = false;
            place = (cairn_place){file, place.line + 1, 1};
        } else {
            place.column += ((uint8_t)*at++ & 0xC0U) != 0x80U ? 1 : 0;
        }
    }
    return false;
}

static const char* advice_for(const char* problem)
{
    static const struct {
        const char* problem;
        const char* advice;
    } known[] = {
        {"mapping values are not allowed",
         "; check this line's indentation and the colon on the line before, and "
         "quote any text that holds ': '"},
        {"did not find expected key", "; check that this line is indented like its neighbors"},
        {"did not find expected '-'", "; check that this line is indented like its neighbors"},
        {"did not find expected ','", "; check for a missing comma or bracket"},
        {"could not find expected ':'", "; a key needs a colon and a space after it"},
        {"cannot start any token", "; quote text that starts with @, ` or %"},
        {"unknown escape character", "; put text that holds a backslash in single quotation marks"},
        {"unexpected end of stream", "; the closing quotation mark is missing"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(known); i++) {
        if (strstr(problem, known[i].problem) != NULL) {
            return known[i].advice;
        }
    }
    return "";
}

void cairn_blame_syntax(cairn_content* content, const char* file, const char* text,
                        const yaml_parser_t* parser)
{
    if (!cairn_content_has_memory(content, parser->error != YAML_MEMORY_ERROR && parser->problem != NULL) ||
        blame_earlier_line(content, file, text, parser->problem_mark.line) ||
        blame_tab(content, file, text, parser->problem_mark)) {
        return;
    }
    const char* problem = parser->problem;
    const cairn_place place = cairn_place_of_mark(file, parser->problem_mark);
    const cairn_place start = cairn_place_of_mark(file, parser->context_mark);
    if (parser->context == NULL || start.line == place.line) {
        cairn_blame(content, place, "this is not valid YAML: %s%s", problem, advice_for(problem));
    } else if (parser->error == YAML_SCANNER_ERROR) {
        // The scanner finds out late, and the mistake is in the word that it was reading.
        cairn_blame(content, start, "this is not valid YAML: %s%s", problem, advice_for(problem));
    } else {
        cairn_blame(content, place, "this is not valid YAML: %s %s that starts on line %u%s", problem,
                    parser->context, start.line, advice_for(problem));
    }
}

void cairn_note_lost_ids(cairn_content* content, const char* text, size_t length)
{
    size_t start = 0;
    for (size_t at = 0; at < length && !content->halted; at++) {
        if (text[at] == ':') {
            size_t end = at;
            while (end > start && is_among(text[end - 1], " \t\"'")) {
                end--;
            }
            cairn_content_set(content, &content->lost_ids,
                              cairn_name_of_bytes(text + start, end - start).hash, 0);
        }
        if (is_among(text[at], ":\r\n{,") || (at == start && is_among(text[at], " \t\"'"))) {
            start = at + 1;
        }
    }
}
