#include "content/fault.h"

#include "base/text.h"
#include "content/tools.h"

#include <cairn/base/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 80,
    COMPARISON_LIMIT = 400000,
};

// A suggestion is no part of what makes a message the same, since they stop when there have been too many.
static uint64_t identity_of(cairn_place place, const char* text)
{
    const char* hint = strstr(text, "; did you mean");
    const cairn_name words = cairn_name_of_bytes(text, hint != NULL ? (size_t)(hint - text) : strlen(text));
    return cairn_mix(cairn_mix(cairn_mix(words.hash, cairn_name_of(place.file).hash), place.line),
                     place.column);
}

static void keep(cairn_content* content, cairn_severity severity, cairn_place place, const cairn_text* text)
{
    const uint64_t identity = identity_of(place, cairn_text_string(text));
    if (cairn_table_get(&content->messages_told, identity) != CAIRN_ABSENT) {
        return;
    }
    const char* copy = cairn_content_copy_text(content, cairn_text_string(text), text->length);
    if (copy != NULL && cairn_content_set(content, &content->messages_told, identity, 0)) {
        CAIRN_CONTENT_PUSH(content, &content->messages, (cairn_message){severity, place, copy});
    }
}

void cairn_fail_quietly(cairn_content* content)
{
    if (content->current != NULL) {
        content->current->is_faulty = true;
    }
    if (content->status == CAIRN_OK) {
        content->status = CAIRN_BAD_INPUT;
    }
}

void cairn_content_excuse_missing_systems(cairn_content* content)
{
    content->lost_any_system = true;
}

void cairn_content_tell(cairn_content* content, cairn_severity severity, cairn_place place,
                        const char* format, va_list arguments)
{
    if (severity == CAIRN_ERROR) {
        cairn_fail_quietly(content);
    }
    if (content->halted) {
        return;
    }
    cairn_text text = {.allocator = content->allocator};
    cairn_text_format_list(&text, format, arguments);
    if (cairn_content_has_memory(content, !text.failed)) {
        keep(content, severity, place, &text);
    }
    cairn_text_free(&text);
}

void cairn_blame(cairn_content* content, cairn_place place, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_content_tell(content, CAIRN_ERROR, place, format, arguments);
    va_end(arguments);
}

void cairn_fault_as(cairn_content* content, cairn_status status, cairn_place place, const char* format, ...)
{
    if (content->status == CAIRN_OK || content->status == CAIRN_BAD_INPUT) {
        content->status = status;
    }
    va_list arguments;
    va_start(arguments, format);
    cairn_content_tell(content, CAIRN_ERROR, place, format, arguments);
    va_end(arguments);
}

void cairn_warn(cairn_content* content, cairn_place place, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_content_tell(content, CAIRN_WARNING, place, format, arguments);
    va_end(arguments);
}

void cairn_adopt_faults(cairn_content* content, cairn_status status, cairn_report* report, cairn_place place)
{
    if (status != CAIRN_OK &&
        cairn_content_has_memory(content, status != CAIRN_OUT_OF_MEMORY && report->count > 0)) {
        for (uint32_t i = 0; i < report->count; i++) {
            cairn_fault_as(content, status, place, "%s", report->messages[i].text);
        }
    }
    cairn_report_free(report);
}

static int compare_messages(const void* first, const void* second)
{
    const cairn_message* a = first;
    const cairn_message* b = second;
    const int by_file =
        strcmp(a->place.file != NULL ? a->place.file : "", b->place.file != NULL ? b->place.file : "");
    if (by_file != 0) {
        return by_file;
    }
    if (a->place.line != b->place.line) {
        return a->place.line < b->place.line ? -1 : 1;
    }
    if (a->place.column != b->place.column) {
        return a->place.column < b->place.column ? -1 : 1;
    }
    return strcmp(a->text, b->text);
}

void cairn_report_faults(cairn_content* content, cairn_report* report)
{
    if (content->messages.count > 1) {
        qsort(content->messages.items, content->messages.count, sizeof(cairn_message), compare_messages);
    }
    for (uint32_t i = 0; i < content->messages.count; i++) {
        const cairn_message* message = &content->messages.items[i];
        cairn_report_add(report, message->severity, message->place, "%s", message->text);
    }
    if (content->status == CAIRN_OUT_OF_MEMORY) {
        cairn_report_error(report, (cairn_place){0}, "%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
}

cairn_quoted cairn_quote(const char* text)
{
    size_t length = strnlen(text, LONGEST_QUOTE);
    while (length > 0 && ((uint8_t)text[length] & 0xC0U) == 0x80U) {
        length--; // Not in the middle of a character.
    }
    cairn_quoted quoted;
    (void)snprintf(quoted.text, sizeof quoted.text, "'%.*s%s'", (int)length, text,
                   text[length] != '\0' ? "..." : "");
    return quoted;
}

bool cairn_offer(cairn_content* content, cairn_suggestion* suggestion, const char* candidate)
{
    if (content->comparisons >= COMPARISON_LIMIT) {
        suggestion->best = NULL; // The best of only some might mislead.
        return false;
    }
    content->comparisons++;
    cairn_suggestion_offer(suggestion, candidate);
    return true;
}

cairn_hint cairn_hint_for(const cairn_suggestion* suggestion)
{
    static const struct {
        const char* bytes;
        cairn_hint hint;
    } lookalikes[] = {
        {"\xC2\xA0", {"; it holds a no-break space (U+00A0), so type a plain space"}},
        {"\xE2\x80\x8B", {"; it holds an invisible character (U+200B), so type it again"}},
        {"\xEF\xBB\xBF", {"; it holds an invisible byte-order mark (U+FEFF), so type it again"}},
        {"\xE2\x80\x9C", {"; it holds curly quotation marks, so type straight ones"}},
        {"\xE2\x80\x98", {"; it holds curly quotation marks, so type straight ones"}},
        {"\xE2\x88\x92", {"; it holds a typographic minus (U+2212), so type a hyphen"}},
        {"\xE2\x80\x93", {"; it holds an en dash (U+2013), so type a hyphen"}},
    };
    const cairn_quoted shown = cairn_quote(suggestion->typed);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(lookalikes); i++) {
        if (strstr(shown.text, lookalikes[i].bytes) != NULL) {
            return lookalikes[i].hint;
        }
    }
    const char* colon = strchr(shown.text, ':');
    if (suggestion->best == NULL && colon != NULL && colon[1] != ' ' && colon[1] != '\'') {
        return (cairn_hint){"; a colon after a key needs a space after it"};
    }
    return cairn_suggestion_hint(suggestion);
}
