// Collects what is wrong with content, to be told once each and in the order of the files.
#ifndef CAIRN_SRC_CONTENT_FAULT_H
#define CAIRN_SRC_CONTENT_FAULT_H

#include "base/suggest.h"
#include "content/content.h"

/// Keeps a message, unless it repeats one. An error makes the current entry faulty.
CAIRN_PRINTF(4, 0)
void cairn_content_tell(cairn_content* content, cairn_severity severity, cairn_place place,
                        const char* format, va_list arguments);

/// An error.
CAIRN_PRINTF(3, 4) void cairn_blame(cairn_content* content, cairn_place place, const char* format, ...);

/// Fails the content and the definition being read, with no message.
void cairn_fail_quietly(cairn_content* content);

/// An error whose status is not CAIRN_BAD_INPUT.
CAIRN_PRINTF(4, 5)
void cairn_fault_as(cairn_content* content, cairn_status status, cairn_place place, const char* format, ...);

CAIRN_PRINTF(3, 4) void cairn_warn(cairn_content* content, cairn_place place, const char* format, ...);

/// Keeps the errors of a call that returned `status`, at `place` if they have none, and clears the report.
void cairn_adopt_faults(cairn_content* content, cairn_status status, cairn_report* report, cairn_place place);

/// Adds everything kept to a report, sorted by place.
void cairn_report_faults(cairn_content* content, cairn_report* report);

typedef struct cairn_quoted {
    char text[96];
} cairn_quoted;

/// Users' text in quotation marks, cut short if it is long.
cairn_quoted cairn_quote(const char* text);

/// Offers a candidate. Thousands of mistakes times thousands of ids would take minutes, so after many
/// comparisons it makes no more, and returns false.
bool cairn_offer(cairn_content* content, cairn_suggestion* suggestion, const char* candidate);

/// Like `cairn_suggestion_hint`, but first names a character that only looks right, if the typed word has
/// one.
cairn_hint cairn_hint_for(const cairn_suggestion* suggestion);

#endif
