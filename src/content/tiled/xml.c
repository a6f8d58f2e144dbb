// Drives expat, and turns its errors into ours.
#include "base/text.h"
#include "base/unicode.h"
#include "content/tiled/reader.h"

#include <expat.h>
#include <string.h>

#define MAX_FAULTS 50U
#define UTF16_WIDTH 2U
#define DECLARATION_REACH 80U // Bytes in which a declaration's encoding is looked for.

static cairn_place current_place(const tileset_reader* reader)
{
    return (cairn_place){reader->tileset->visible.path, (uint32_t)XML_GetCurrentLineNumber(reader->parser),
                         (uint32_t)XML_GetCurrentColumnNumber(reader->parser) + 1};
}

void cairn_tsx_stop(tileset_reader* reader, cairn_status status)
{
    reader->status = status != CAIRN_OK ? status : reader->status;
    if (!reader->stopped) {
        reader->stopped = true;
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

bool cairn_tsx_allocated(tileset_reader* reader, bool succeeded)
{
    if (!succeeded) {
        cairn_tsx_stop(reader, CAIRN_OUT_OF_MEMORY);
    }
    return succeeded;
}

void cairn_tsx_fault(tileset_reader* reader, const char* format, ...)
{
    if (reader->stopped) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    cairn_report_add_list(reader->report, CAIRN_ERROR, reader->place, format, arguments);
    va_end(arguments);
    reader->status = CAIRN_BAD_INPUT;
    if (++reader->fault_count == MAX_FAULTS) {
        cairn_report_add(reader->report, CAIRN_NOTE, reader->place, "stopped after %u faults", MAX_FAULTS);
        cairn_tsx_stop(reader, CAIRN_OK);
    }
}

static void start_element(void* context, const char* name, const char** attributes)
{
    tileset_reader* reader = context;
    reader->element = name;
    reader->attributes = attributes;
    reader->place = current_place(reader);
    if (reader->depth == MAX_ELEMENT_DEPTH) {
        cairn_tsx_fault(reader, "elements are nested more than %u deep", MAX_ELEMENT_DEPTH);
        cairn_tsx_stop(reader, CAIRN_OVER_LIMIT);
    }
    if (reader->stopped) {
        return;
    }
    const element_rule* rule = NULL;
    if (reader->depth == 0) {
        rule = cairn_tsx_find_rule("", name);
    } else if (reader->open[reader->depth - 1] != NULL) {
        rule = cairn_tsx_find_rule(reader->open[reader->depth - 1]->name, name);
    }
    if (rule == NULL && reader->depth == 0) {
        cairn_tsx_fault(reader, "expected <tileset>, found <%.80s>%s", name,
                        strcmp(name, "map") == 0 ? "; export the map's tileset from Tiled as a .tsx file"
                                                 : "");
        cairn_tsx_stop(reader, CAIRN_OK);
    }
    reader->open[reader->depth++] = rule;
    if (rule != NULL && rule->start != NULL) {
        rule->start(reader);
    }
}

static void end_element(void* context, CAIRN_MAYBE_UNUSED const char* name)
{
    tileset_reader* reader = context;
    const element_rule* rule = reader->stopped ? NULL : reader->open[--reader->depth];
    if (rule != NULL && rule->end != NULL) {
        rule->end(reader);
    }
}

// Entities and default attributes are declared only in an inner DTD, so refusing one rules out every
// expansion.
static void start_doctype(void* context, CAIRN_MAYBE_UNUSED const char* name,
                          CAIRN_MAYBE_UNUSED const char* system_id, CAIRN_MAYBE_UNUSED const char* public_id,
                          int has_declarations)
{
    tileset_reader* reader = context;
    if (has_declarations != 0) {
        reader->place = current_place(reader);
        cairn_tsx_fault(reader, "a tileset may not declare entities or anything else in its DOCTYPE");
        cairn_tsx_stop(reader, CAIRN_OK);
    }
}

static bool starts_with(const char* bytes, size_t length, const char* start, size_t start_length)
{
    return length >= start_length && memcmp(bytes, start, start_length) == 0;
}

static bool declares_utf16(const char* bytes, size_t length)
{
    char head[DECLARATION_REACH + 1] = {0};
    memcpy(head, bytes, length < DECLARATION_REACH ? length : DECLARATION_REACH);
    return strstr(head, "UTF-16") != NULL || strstr(head, "utf-16") != NULL;
}

// An editor that saves in another encoding leaves the declaration as it was, so the bytes overrule it. Null
// leaves it to the declaration.
static const char* detect_encoding(const char* bytes, size_t length, size_t* mark_length)
{
    static const char utf8_mark[] = "\xEF\xBB\xBF";
    const cairn_encoding form = cairn_detect_encoding(bytes, length < UTF16_WIDTH ? length : UTF16_WIDTH);
    if (form.width == UTF16_WIDTH) {
        const bool is_marked =
            memchr(bytes, '\0', UTF16_WIDTH) == NULL; // Half of an ASCII character is zero.
        *mark_length = is_marked ? UTF16_WIDTH : 0;
        return form.is_big_endian ? "UTF-16BE" : "UTF-16LE";
    }
    *mark_length = starts_with(bytes, length, utf8_mark, strlen(utf8_mark)) ? strlen(utf8_mark) : 0;
    return *mark_length > 0 || declares_utf16(bytes, length) ? "UTF-8" : NULL;
}

static const char* describe_error(const tileset_reader* reader, const char* bytes, size_t length,
                                  bool is_utf16)
{
    const enum XML_Error error = XML_GetErrorCode(reader->parser);
    const size_t at = (size_t)XML_GetCurrentByteIndex(reader->parser);
    uint32_t character = 0;
    if (starts_with(bytes, length, "{", 1)) {
        return "this is JSON; save the tileset from Tiled as a .tsx file";
    }
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
        error == XML_ERROR_PARTIAL_CHAR) {
        return length == 0 ? "the file is empty" : "the file ends before </tileset>";
    }
    if (error == XML_ERROR_UNKNOWN_ENCODING) {
        return "this encoding is not supported; save the file as UTF-8";
    }
    if (!is_utf16 && at < length && cairn_utf8_decode(bytes + at, length - at, &character) == 0) {
        return "these bytes are not UTF-8, but perhaps Windows-1252; save the file as UTF-8";
    }
    return XML_ErrorString(error);
}

void cairn_tsx_parse(tileset_reader* reader, const char* bytes, size_t length)
{
    size_t mark_length = 0;
    const char* encoding = detect_encoding(bytes, length, &mark_length);
    bytes += mark_length;
    length -= mark_length;
    reader->parser = XML_ParserCreate(encoding);
    if (reader->parser == NULL) {
        reader->status = CAIRN_OUT_OF_MEMORY;
        return;
    }
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, start_element, end_element);
    XML_SetStartDoctypeDeclHandler(reader->parser, start_doctype);
    if (XML_Parse(reader->parser, bytes, (int)length, XML_TRUE) != XML_STATUS_OK &&
        cairn_tsx_allocated(reader, XML_GetErrorCode(reader->parser) != XML_ERROR_NO_MEMORY)) {
        const bool is_utf16 = encoding != NULL && strcmp(encoding, "UTF-8") != 0;
        reader->place = current_place(reader);
        cairn_tsx_fault(reader, "not valid XML: %s", describe_error(reader, bytes, length, is_utf16));
    }
    XML_ParserFree(reader->parser);
    reader->parser = NULL;
}
