// Picks a command, and runs it.
#include "base/suggest.h"
#include "cli/call.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static bool asks_for_help(const char* word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static const cli_command* find_command(const cli_call* call, const char* name)
{
    cairn_suggestion suggestion = {.typed = name};
    for (uint32_t i = 0; cli_command_at(call, i) != NULL; i++) {
        if (strcmp(cli_command_at(call, i)->name, name) == 0) {
            return cli_command_at(call, i);
        }
        cairn_suggestion_offer(&suggestion, cli_command_at(call, i)->name);
    }
    cairn_suggestion_offer(&suggestion, "--help");
    cairn_suggestion_offer(&suggestion, "--version");
    if (name[0] == '-' && suggestion.best == NULL) {
        cli_usage_error(call, "the command comes first, before options such as '%s'", name);
    } else {
        cli_usage_error(call, "there is no command '%s'%s", name, cairn_suggestion_hint(&suggestion).text);
    }
    return NULL;
}

static cli_exit run_command(cli_call call, char* const* words, uint32_t count)
{
    for (uint32_t i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (asks_for_help(words[i])) {
            cli_print_help(&call);
            return CLI_EXIT_SUCCESS;
        }
    }
    call.arguments = calloc(count + 1, sizeof(cli_argument));
    if (call.arguments == NULL) {
        return cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
    cli_exit code = cli_parse(&call, words, count);
    if (code == CLI_EXIT_SUCCESS) {
        code = call.command->run(&call);
    }
    free(call.arguments);
    return code;
}

static void print_version(const cli_call* call)
{
    const cairn_program_def* program = &call->program;
    if (program->name != NULL && program->version != NULL) {
        cli_print("%s %s\n", program->name, program->version);
    }
    cli_print("cairn %s\n", CAIRN_VERSION);
}

static cli_exit run(cli_call call, char* const* words, uint32_t count)
{
    const char* first = count > 0 ? words[0] : "";
    if (strcmp(first, "--version") == 0) {
        print_version(&call);
        return CLI_EXIT_SUCCESS;
    }
    const bool is_help = asks_for_help(first) || strcmp(first, "help") == 0;
    if (is_help && count == 1) {
        cli_print_overview(&call);
        return CLI_EXIT_SUCCESS;
    }
    if (is_help && strcmp(words[1], "--man") == 0) {
        return cli_print_manual(&call);
    }
    if (!is_help && call.program.default_command != NULL && (count == 0 || first[0] == '-')) {
        call.command = find_command(&call, call.program.default_command);
        return call.command != NULL ? run_command(call, words, count) : CLI_EXIT_USAGE;
    }
    if (count == 0) {
        return cli_usage_error(&call, "give a command, such as '%s play'", cli_program_name(&call));
    }
    call.command = find_command(&call, words[is_help ? 1 : 0]);
    if (call.command == NULL) {
        return CLI_EXIT_USAGE;
    }
    if (is_help) {
        cli_print_help(&call);
        return CLI_EXIT_SUCCESS;
    }
    return run_command(call, words + 1, count - 1);
}

// Jansson does not check all its allocations: it drops bytes from what it reads or writes, or blames the
// file.
static void* allocate_for_jansson(size_t size)
{
    void* block = malloc(size);
    if (block == NULL) {
        cli_quit_for_memory();
    }
    return block;
}

int cairn_program_run(const cairn_program_def* def, int count, char* const* words)
{
    // A limit on the size of files then fails the write, which is reported, and does not end the program.
    (void)signal(SIGXFSZ, SIG_IGN);
    json_set_alloc_funcs(allocate_for_jansson, free);
    const cli_call call = {.program = *def};
    return (int)cli_close_output(run(call, words + 1, count > 0 ? (uint32_t)count - 1 : 0));
}
