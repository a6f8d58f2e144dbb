#include "cli/notice.h"

enum {
    MOST_MESSAGES = 4
};

#define NOTE_SECONDS 2.0
#define TROUBLE_SECONDS 10.0

static void add_message(cairn_text* text, cairn_message message)
{
    if (message.severity != CAIRN_ERROR && message.place.file == NULL) {
        cairn_text_add_printable(text, message.text);
        cairn_text_add(text, "\n");
    } else {
        cli_add_message(text, message);
    }
}

// Errors come first, since there is room for only a few. The terminal has them all.
static void add_messages(cairn_text* text, const cairn_report* report)
{
    uint32_t shown = 0;
    for (cairn_severity severity = CAIRN_ERROR; severity <= CAIRN_NOTE; severity++) {
        for (uint32_t i = 0; i < report->count && shown < MOST_MESSAGES; i++) {
            if (report->messages[i].severity == severity) {
                add_message(text, report->messages[i]);
                shown++;
            }
        }
    }
    if (shown < report->count) {
        cairn_text_format(text, "The terminal has %u more.\n", report->count - shown);
    }
}

void cli_notice_post(cli_notice* notice, double time, const cairn_report* report)
{
    cairn_text_free(&notice->passing);
    add_messages(&notice->passing, report);
    notice->passing_is_error = report->error_count + report->warning_count > 0;
    notice->passing_until = time + (notice->passing_is_error ? TROUBLE_SECONDS : NOTE_SECONDS);
}

void cli_notice_pin(cli_notice* notice, const cairn_report* report)
{
    cairn_text_free(&notice->pinned);
    notice->passing_until = 0;
    if (report != NULL) {
        cairn_text_add(&notice->pinned, "This edit was not applied. The game goes on as it was.\n");
        add_messages(&notice->pinned, report);
    }
}

const char* cli_notice_text(const cli_notice* notice, double time, bool* is_error)
{
    const bool is_passing = time < notice->passing_until;
    *is_error = !is_passing || notice->passing_is_error;
    return cairn_text_string(is_passing ? &notice->passing : &notice->pinned);
}

void cli_notice_free(cli_notice* notice)
{
    cairn_text_free(&notice->pinned);
    cairn_text_free(&notice->passing);
}
