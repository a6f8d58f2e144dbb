// The `cairn` program: picks a command, and runs it.
#include "base/suggest.h"
#include "cli/call.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static bool asks_for_help(const char* word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static const cli_command* find_command(const char* name)
{
    cairn_suggestion suggestion = {.typed = name};
    for (uint32_t i = 0; i < cli_command_count; i++) {

        if (strcmp(cli_commands[i]->name, name) == 0) {
            return cli_commands[i];
        }
        cairn_suggestion_offer(&suggestion, cli_commands[i]->name);
    }
    cairn_suggestion_offer(&suggestion, "--help");
    cairn_suggestion_offer(&suggestion, "--version");
    if (name[0] == '-' && suggestion.best == NULL) {
        cli_usage_error(NULL, "the command comes first, before options such as '%s'", name);
    } else {
        cli_usage_error(NULL, "there is no command '%s'%s", name, cairn_suggestion_hint(&suggestion).text);
    }
    return NULL;
}

static cli_exit run_command(const cli_command* command, char* const* words, uint32_t count)
{
    for (uint32_t i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (asks_for_help(words[i])) {
            cli_print_help(command);
            return CLI_EXIT_SUCCESS;
        }
    }
    cli_call call = {.command = command, .arguments = calloc(count + 1, sizeof(cli_argument))};
    if (call.arguments == NULL) {
        return cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
    cli_exit code = cli_parse(&call, words, count);
    if (code == CLI_EXIT_SUCCESS) {
        code = command->run(&call);
    }
    free(call.arguments);
    return code;
}

static cli_exit run(char* const* words, uint32_t count)
{
    if (count == 0) {
        return cli_usage_error(NULL, "give a command, such as 'cairn play'");
    }
    if (strcmp(words[0], "--version") == 0) {
        cli_print("cairn %s\n", CAIRN_VERSION);
        return CLI_EXIT_SUCCESS;
    }
    const bool is_help = asks_for_help(words[0]) || strcmp(words[0], "help") == 0;
    if (is_help && count == 1) {
        cli_print_overview();
        return CLI_EXIT_SUCCESS;
    }
    const cli_command* command = find_command(words[is_help ? 1 : 0]);
    if (command == NULL) {
        return CLI_EXIT_USAGE;
    }
    if (is_help) {
        cli_print_help(command);
        return CLI_EXIT_SUCCESS;
    }
    return run_command(command, words + 1, count - 1);
}

int main(int count, char** words)
{
    // A limit on the size of files then fails the write, which is reported, and does not end the program.
    (void)signal(SIGXFSZ, SIG_IGN);
    return (int)cli_close_output(run(words + 1, count > 0 ? (uint32_t)count - 1 : 0));
}
