#include <cairn/base/report.h>

#include "base/array.h"
#include "base/text.h"

#include <string.h>

const char* cairn_status_text(cairn_status status)
{
    switch (status) {
    case CAIRN_OK:
        return "success";
    case CAIRN_OUT_OF_MEMORY:
        return "out of memory";
    case CAIRN_BAD_INPUT:
        return "bad input";
    case CAIRN_OVER_LIMIT:
        return "over a limit";
    case CAIRN_FILE_ERROR:
        return "a file could not be read or written";
    case CAIRN_UNAVAILABLE:
        return "not available on this machine";
    }
    return "unknown status";
}

static char* copy_string(cairn_allocator allocator, const char* string)
{
    const size_t size = strlen(string) + 1;
    char* copy = cairn_reallocate(allocator, NULL, 0, size);
    return copy != NULL ? memcpy(copy, string, size) : NULL;
}

static void free_string(cairn_allocator allocator, const char* string)
{
    if (string != NULL) {
        cairn_free(allocator, (void*)string, strlen(string) + 1);
    }
}

static bool make_room(cairn_report* report)
{
    if (report->count < report->capacity) {
        return true;
    }
    const uint32_t capacity = cairn_grown_capacity(report->capacity, report->count + 1);
    cairn_message* messages =
        cairn_reallocate(report->allocator, report->messages, report->capacity * sizeof *messages,
                         capacity * sizeof *messages);
    if (messages != NULL) {
        report->messages = messages;
        report->capacity = capacity;
    }
    return messages != NULL;
}

void cairn_report_add_list(cairn_report* report, cairn_severity severity, cairn_place place,
                           const char* format, va_list arguments)
{
    if (report == NULL) {
        return;
    }
    report->error_count += severity == CAIRN_ERROR ? 1 : 0;
    report->warning_count += severity == CAIRN_WARNING ? 1 : 0;

    cairn_text text = {.allocator = report->allocator};
    cairn_text_format_list(&text, format, arguments);
    const char* kept =
        !text.failed && make_room(report) ? copy_string(report->allocator, cairn_text_string(&text)) : NULL;
    cairn_text_free(&text);
    if (kept != NULL) {
        place.file = place.file != NULL ? copy_string(report->allocator, place.file) : NULL;
        report->messages[report->count++] = (cairn_message){severity, place, kept};
    }
}

void cairn_report_add(cairn_report* report, cairn_severity severity, cairn_place place, const char* format,
                      ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_report_add_list(report, severity, place, format, arguments);
    va_end(arguments);
}

cairn_status cairn_report_error(cairn_report* report, cairn_place place, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_report_add_list(report, CAIRN_ERROR, place, format, arguments);
    va_end(arguments);
    return CAIRN_BAD_INPUT;
}

void cairn_report_free(cairn_report* report)
{
    if (report == NULL) {
        return;
    }
    for (uint32_t i = 0; i < report->count; i++) {
        free_string(report->allocator, report->messages[i].text);
        free_string(report->allocator, report->messages[i].place.file);
    }
    cairn_free(report->allocator, report->messages, report->capacity * sizeof *report->messages);
    *report = (cairn_report){.allocator = report->allocator};
}
