// Text for people: results on stdout, and messages on stderr.
#include "base/text.h"
#include "cli/call.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void cli_quit_for_memory(void)
{
    (void)fflush(stdout);
    (void)fputs("\ncairn: error: out of memory\n", stderr);
    _Exit(CLI_EXIT_FAILURE);
}

static void write_and_free(cairn_text* text, FILE* stream)
{
    (void)fwrite(cairn_text_string(text), 1, text->length, stream);
    if (text->failed && stream == stdout) {
        cli_quit_for_memory();
    } else if (text->failed) {
        (void)fputs("\ncairn: error: out of memory\n", stderr);
    }
    cairn_text_free(text);
}

void cli_add_message(cairn_text* line, cairn_message message)
{
    static const char* const severities[] = {
        [CAIRN_ERROR] = "error", [CAIRN_WARNING] = "warning", [CAIRN_NOTE] = "note"};
    cairn_text_add_printable(line, message.place.file != NULL ? message.place.file : "cairn");
    if (message.place.line > 0) {
        cairn_text_format(line, ":%u", message.place.line);
    }
    if (message.place.line > 0 && message.place.column > 0) {
        cairn_text_format(line, ":%u", message.place.column);
    }
    cairn_text_format(line, ": %s: ", severities[message.severity]);
    cairn_text_add_printable(line, message.text);
    cairn_text_add(line, "\n");
}

void cli_print_report(cairn_report* report)
{
    (void)fflush(stdout); // So that the two streams keep their order when they go to one place.
    cairn_text lines = {0};
    uint32_t kept_errors = 0;
    for (uint32_t i = 0; i < report->count; i++) {
        cli_add_message(&lines, report->messages[i]);
        kept_errors += report->messages[i].severity == CAIRN_ERROR ? 1U : 0U;
    }
    lines.failed = lines.failed || kept_errors < report->error_count; // It had no memory for their text.
    write_and_free(&lines, stderr);
    cairn_report_free(report);
}

CAIRN_PRINTF(1, 0) static void print_error(const char* format, va_list arguments)
{
    cairn_report report = {0};
    cairn_report_add_list(&report, CAIRN_ERROR, (cairn_place){0}, format, arguments);
    cli_print_report(&report);
}

cli_exit cli_error(const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    return CLI_EXIT_FAILURE;
}

cli_exit cli_usage_error(const cli_call* call, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "See '%s %s%s--help'.\n", cli_program_name(call),
                  call->command != NULL ? call->command->name : "", call->command != NULL ? " " : "");
    return CLI_EXIT_USAGE;
}

cli_exit cli_finish(cairn_status status, cairn_report* report)
{
    const bool failed = status != CAIRN_OK || report->error_count > 0;
    const bool is_explained = report->error_count > 0;
    cli_print_report(report);
    if (failed && !is_explained) {
        return cli_error("%s", cairn_status_text(status));
    }
    return failed ? CLI_EXIT_FAILURE : CLI_EXIT_SUCCESS;
}

void cli_print(const char* format, ...)
{
    cairn_text raw = {0};
    va_list arguments;
    va_start(arguments, format);
    cairn_text_format_list(&raw, format, arguments);
    va_end(arguments);

    cairn_text safe = {.failed = raw.failed};
    for (size_t at = 0; at < raw.length;) {
        const size_t end = at + strcspn(raw.bytes + at, "\n");
        const bool has_break = raw.bytes[end] == '\n';
        raw.bytes[end] = '\0';
        cairn_text_add_printable(&safe, raw.bytes + at);
        cairn_text_add(&safe, has_break ? "\n" : "");
        at = end + 1;
    }
    cairn_text_free(&raw);
    write_and_free(&safe, stdout);
}

cli_exit cli_close_output(cli_exit code)
{
    errno = 0;
    if (fflush(stdout) == 0 && ferror(stdout) == 0) {
        return code;
    }
    cli_error("cannot write the output%s", errno == ENOSPC ? ": the disk is full" : "");
    return code == CLI_EXIT_SUCCESS ? CLI_EXIT_FAILURE : code;
}
