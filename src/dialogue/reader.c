// From a file's bytes to lines, words and symbols, each with its place.
#include "base/file.h"
#include "base/unicode.h"
#include "dialogue/compiler.h"

#include <string.h>

enum {
    TAB_WIDTH = 8, // As Yarn Spinner counts it.
    QUOTED_BYTES = 24,
};

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0U) == 0x80U;
}

static bool check_characters(yarn_compiler* compiler, const cairn_text* text, cairn_place place)
{
    for (size_t at = 0; at < text->length;) {
        uint32_t code = 0;
        const size_t size = cairn_utf8_decode(text->bytes + at, text->length - at, &code);
        if (size == 0) {
            return cairn_yarn_fault(compiler, place,
                                    "the byte 0x%02X is not UTF-8; the file's encoding is probably "
                                    "Windows-1252 (ANSI), so save it as UTF-8",
                                    (unsigned)(uint8_t)text->bytes[at]);
        }
        if (code == CAIRN_NOT_A_CHARACTER) {
            return cairn_yarn_fault(compiler, place,
                                    "the text is damaged or cut short here; save the file as UTF-8");
        }
        if (code < ' ' && code != '\t' && code != '\n') {
            return cairn_yarn_fault(compiler, place, "a script cannot hold the control character U+%04X; %s",
                                    (unsigned)code, code == 0 ? "is this a text file?" : "remove it");
        }
        place.line += code == '\n' ? 1 : 0;
        place.column = code == '\n' ? 1 : place.column + 1;
        at += size;
    }
    return true;
}

bool cairn_yarn_open(yarn_compiler* compiler, const cairn_dialogue_source* source, cairn_text* text)
{
    const char* file =
        source->file != NULL ? cairn_yarn_keep(compiler, source->file, strlen(source->file)) : NULL;
    if (source->size > CAIRN_TEXT_FILE_LIMIT) {
        compiler->status = yarn_is_out_of_memory(compiler) ? compiler->status : CAIRN_OVER_LIMIT;
        return cairn_yarn_fault(compiler, (cairn_place){.file = file},
                                "the file is larger than the limit of %zu MiB; split it",
                                CAIRN_TEXT_FILE_LIMIT / CAIRN_MEBIBYTE);
    }
    if (source->size > 0) {
        cairn_text_decode(text, source->bytes, source->size, true);
    }
    if (!cairn_yarn_has_memory(compiler, !text->failed) ||
        !check_characters(compiler, text, (cairn_place){file, 1, 1})) {
        return false;
    }
    compiler->reader = (yarn_reader){.rest = text->bytes, .place = {.file = file}};
    cairn_yarn_next_line(&compiler->reader);
    return true;
}

// Text pasted from a web page brings no-break spaces, which look like spaces and so count as them.
size_t cairn_yarn_space_length(const char* text)
{
    static const char no_break_space[] = "\xC2\xA0";
    if (*text == ' ' || *text == '\t') {
        return 1;
    }
    return strncmp(text, no_break_space, strlen(no_break_space)) == 0 ? strlen(no_break_space) : 0;
}

static size_t measure_indent(const char** at)
{
    size_t indent = 0;
    for (; cairn_yarn_space_length(*at) > 0; *at += cairn_yarn_space_length(*at)) {
        indent += **at == '\t' ? TAB_WIDTH : 1;
    }
    return indent;
}

void cairn_yarn_next_line(yarn_reader* reader)
{
    reader->follows_blank = false;
    while (reader->rest != NULL) {
        char* end = strchr(reader->rest, '\n');
        reader->at = reader->counted = reader->rest;
        reader->rest = end != NULL ? end + 1 : NULL;
        if (end != NULL) {
            *end = '\0';
        }
        reader->place.line++;
        reader->place.column = 1;
        reader->indent = measure_indent(&reader->at);
        if (!cairn_yarn_is_at_line_end(reader)) {
            return;
        }
        reader->follows_blank = reader->follows_blank || *reader->at == '\0';
    }
    reader->is_done = true;
    reader->at = reader->counted = "";
}

static void skip_spaces(yarn_reader* reader)
{
    (void)measure_indent(&reader->at);
}

cairn_place cairn_yarn_place(yarn_reader* reader)
{
    skip_spaces(reader);
    for (; reader->counted < reader->at; reader->counted++) {
        reader->place.column += is_continuation(*reader->counted) ? 0 : 1;
    }
    return reader->place;
}

// Letters of any script count. Curly quotes and dashes, which all begin with these two bytes, do not.
static bool is_in_word(const char* at)
{
    const char byte = *at;
    if ((byte == '\xE2' && at[1] == '\x80') || cairn_yarn_space_length(at) > 0) {
        return false;
    }
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
           byte == '_' || (uint8_t)byte >= 0x80U;
}

size_t cairn_yarn_word_length(const char* text)
{
    size_t length = 0;
    while (is_in_word(text + length)) {
        length++;
    }
    return length;
}

bool cairn_yarn_sees(yarn_reader* reader, const char* symbol)
{
    skip_spaces(reader);
    if (*reader->at != *symbol) {
        return false;
    }
    const size_t length = strlen(symbol);
    return strncmp(reader->at, symbol, length) == 0 &&
           !(is_in_word(symbol) && is_in_word(reader->at + length));
}

bool cairn_yarn_take(yarn_reader* reader, const char* symbol)
{
    const bool is_there = cairn_yarn_sees(reader, symbol);
    reader->at += is_there ? strlen(symbol) : 0;
    return is_there;
}

bool cairn_yarn_is_at_line_end(yarn_reader* reader)
{
    return cairn_yarn_sees(reader, "//") || *reader->at == '\0';
}

static const char* likely_cause(const char* at)
{
    if (strncmp(at, "\xE2\x80\x9C", 3) == 0 || strncmp(at, "\xE2\x80\x98", 3) == 0 || *at == '\'') {
        return "; a string takes straight double quotes";
    }
    if (strncmp(at, "\xE2\x80\x93", 3) == 0 || strncmp(at, "\xE2\x80\x94", 3) == 0) {
        return "; a word processor may have made this dash of plain hyphens";
    }
    if (at[0] == ',' && at[1] >= '0' && at[1] <= '9') {
        return "; write a fraction with a point, not a comma";
    }
    return at[0] == '=' && at[1] != '=' ? "; to compare, write '=='" : "";
}

bool cairn_yarn_unexpected(yarn_compiler* compiler, const char* expected)
{
    const cairn_place place = cairn_yarn_place(&compiler->reader);
    const char* at = compiler->reader.at;
    if (*at == '\0') {
        return cairn_yarn_fault(compiler, place, "expected %s before the end of the line", expected);
    }
    int length = 0;
    while (at[length] != '\0' && (length < QUOTED_BYTES || is_continuation(at[length]))) {
        length++;
    }
    return cairn_yarn_fault(compiler, place, "expected %s, not '%.*s'%s", expected, length, at,
                            likely_cause(at));
}

bool cairn_yarn_expect(yarn_compiler* compiler, const char* symbol)
{
    if (cairn_yarn_take(&compiler->reader, symbol)) {
        return true;
    }
    cairn_text_truncate(&compiler->text, 0);
    cairn_text_format(&compiler->text, "'%s'", symbol);
    cairn_yarn_unexpected(compiler, cairn_text_string(&compiler->text));
    cairn_text_truncate(&compiler->text, 0);
    return false;
}

const char* cairn_yarn_take_word(yarn_compiler* compiler, const char* expected)
{
    yarn_reader* reader = &compiler->reader;
    skip_spaces(reader);
    const size_t length = cairn_yarn_word_length(reader->at);
    if (length == 0) {
        cairn_yarn_unexpected(compiler, expected);
        return NULL;
    }
    reader->at += length;
    return cairn_yarn_keep(compiler, reader->at - length, length);
}
