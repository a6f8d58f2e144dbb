// How failure is told. The library never prints or exits: it returns a status, and explains in a report.
//
// Threads: one at a time may use a report.
#ifndef CAIRN_BASE_REPORT_H
#define CAIRN_BASE_REPORT_H

#include <cairn/base/memory.h>

#include <stdarg.h>

typedef enum cairn_status {
    CAIRN_OK,
    CAIRN_OUT_OF_MEMORY,
    CAIRN_BAD_INPUT,   ///< Content, a file or an argument is wrong.
    CAIRN_OVER_LIMIT,  ///< The input is larger or deeper than a stated limit.
    CAIRN_FILE_ERROR,  ///< A file could not be read or written.
    CAIRN_UNAVAILABLE, ///< The machine lacks something, such as a display.
} cairn_status;

/// A few words for a status. The text is static.
CAIRN_API const char* cairn_status_text(cairn_status status);

/// A place in a file. Lines and columns count from 1, columns in characters. Null and 0 mean unknown.
typedef struct cairn_place {
    const char* file;
    uint32_t line;
    uint32_t column;
} cairn_place;

typedef enum cairn_severity {
    CAIRN_ERROR,
    CAIRN_WARNING,
    CAIRN_NOTE,
} cairn_severity;

/// The texts belong to the report. They quote users' text as it is, so escape them for where they go.
typedef struct cairn_message {
    cairn_severity severity;
    cairn_place place;
    const char* text;
} cairn_message;

/// A list of messages. A zeroed report is ready to use. Functions that take one accept null.
typedef struct cairn_report {
    cairn_allocator allocator;
    cairn_message* messages; ///< In the order added. Adding one may move them.
    uint32_t count;
    uint32_t capacity;
    uint32_t error_count; ///< Includes errors whose text there was no memory to keep.
    uint32_t warning_count;
} cairn_report;

/// Adds a message, copying the file's name. The format is printf's, so %f follows the locale.
CAIRN_API CAIRN_PRINTF(4, 5) void cairn_report_add(cairn_report* report, cairn_severity severity,
                                                   cairn_place place, const char* format, ...);

/// The same, for callers that are variadic themselves.
CAIRN_API CAIRN_PRINTF(4, 0) void cairn_report_add_list(cairn_report* report, cairn_severity severity,
                                                        cairn_place place, const char* format,
                                                        va_list arguments);

/// Adds an error and returns CAIRN_BAD_INPUT, so that a check can end with `return cairn_report_error(...)`.
CAIRN_API CAIRN_PRINTF(3, 4) cairn_status
    cairn_report_error(cairn_report* report, cairn_place place, const char* format, ...);

/// Frees the messages and leaves the report empty and usable.
CAIRN_API void cairn_report_free(cairn_report* report);

#endif
