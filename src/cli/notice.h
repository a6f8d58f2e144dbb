// What `play` shows across the top of its window. Times are in seconds.
#ifndef CAIRN_SRC_CLI_NOTICE_H
#define CAIRN_SRC_CLI_NOTICE_H

#include "cli/cli.h"

/// Zeroed, it shows nothing.
typedef struct cli_notice {
    cairn_text pinned; ///< Why the content on disk is not in use. It shows whenever nothing else does.
    cairn_text passing;
    bool passing_is_error;
    double passing_until;
} cli_notice;

/// Shows a report for a few seconds, and for longer if it holds more than notes.
void cli_notice_post(cli_notice* notice, double time, const cairn_report* report);

/// Shows the errors of a broken edit until it is called with null.
void cli_notice_pin(cli_notice* notice, const cairn_report* report);

/// What shows now, which may be empty. It is valid until the next change.
const char* cli_notice_text(const cli_notice* notice, double time, bool* is_error);

void cli_notice_free(cli_notice* notice);

#endif
