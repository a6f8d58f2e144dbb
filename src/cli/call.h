// The frame's own view of a command line. Commands need only cli.h.
#ifndef CAIRN_SRC_CLI_CALL_H
#define CAIRN_SRC_CLI_CALL_H

#include "cli/cli.h"

#include <cairn/program.h>

/// A word of the command line: an option's value, or an operand.
typedef struct cli_argument {
    const cli_option* option; // Null for an operand.
    const char* text;
} cli_argument;

struct cli_call {
    cairn_program_def program;
    const cli_command* command; // Null until one is picked.
    cli_argument* arguments;
    uint32_t count;
};

/// A command's options: its own, and then the common ones. Null past the end.
const cli_option* cli_option_at(const cli_command* command, uint32_t index);

/// Checks the words after the command's name against its table. `call->arguments` must have room for them
/// all.
cli_exit cli_parse(cli_call* call, char* const* words, uint32_t word_count);

/// Whether a value has its option's form and range. If not, it explains.
bool cli_check_value(const cli_call* call, const cli_option* option, const char* text);

/// These parse a value, and return false if it is malformed.
bool cli_parse_seed(const char* text, uint64_t* seed);
bool cli_parse_integers(const cli_option* option, const char* text, int64_t* numbers);

CAIRN_INLINE const char* cli_program_name(const cli_call* call)
{
    return call->program.name != NULL ? call->program.name : "cairn";
}

void cli_print_overview(const cli_call* call);
void cli_print_help(const cli_call* call);

/// Prints the program's man page, in roff.
cli_exit cli_print_manual(const cli_call* call);

/// Adds a command's examples, a line each, with the program's own name for "cairn".
void cli_add_examples(cairn_text* text, const char* indent, const char* program, const char* examples);

/// Ends the program, for a caller that cannot pass on the failure of an allocation.
_Noreturn void cli_quit_for_memory(void);

/// Flushes stdout. Returns `code`, or a failure if anything could not be written.
cli_exit cli_close_output(cli_exit code);

#endif
