// --help, made from the commands' tables.
#include "cli/call.h"

#include <stdio.h>
#include <string.h>

enum {
    PAGE_WIDTH = 80,
    COMMAND_COLUMN = 10,
    OPTION_COLUMN = 22,
    LONGEST_LABEL = 64,
};

// Prints a label, and beside it a text whose lines all start at `column`.
static void print_row(const char* label, int column, const char* text)
{
    int used = 2 + (int)strlen(label);
    cli_print("  %s", label);
    bool is_line_empty = true;
    while (*text != '\0') {
        const int length = (int)strcspn(text, " ");
        if (is_line_empty ? used + 2 > column : used + 1 + length > PAGE_WIDTH) {
            cli_print("\n");
            used = 0;
        }
        const int gap = used < column ? column - used : 1;
        cli_print("%*s%.*s", gap, "", length, text);
        used += gap + length;
        is_line_empty = false;
        text += length;
        text += strspn(text, " ");
    }
    cli_print("\n");
}

void cli_add_examples(cairn_text* text, const char* indent, const char* program, const char* examples)
{
    for (const char* line = examples; *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        const size_t skipped = strncmp(line, "cairn ", strlen("cairn ")) == 0 ? strlen("cairn") : 0;
        cairn_text_format(text, "%s%s%.*s\n", indent, skipped > 0 ? program : "", (int)(length - skipped),
                          line + skipped);
        line += length + (line[length] != '\0' ? 1 : 0);
    }
}

void cli_print_overview(const cli_call* call)
{
    const char* name = cli_program_name(call);
    if (call->program.name != NULL) {
        cli_print("%s, made with ", name);
    }
    cli_print(
        "Cairn, an engine for systemic action roguelikes.\n\nUsage: %s COMMAND [OPTIONS]\n\nCommands:\n",
        name);
    for (uint32_t i = 0; cli_command_at(call, i) != NULL; i++) {
        print_row(cli_command_at(call, i)->name, COMMAND_COLUMN, cli_command_at(call, i)->summary);
    }
    if (call->program.default_command != NULL) {
        cli_print("\nWith no command, it runs '%s'.\n", call->program.default_command);
    }
    cli_print("\n'%s COMMAND --help' describes a command, and '%s --version' gives the\n"
              "version.\n\nExample:\n  %s check --game my_game\n",
              name, name, name);
}

void cli_print_help(const cli_call* call)
{
    const cli_command* command = call->command;
    cli_print("Usage: %s %s%s%s [OPTIONS]\n\n%s\n", cli_program_name(call), command->name,
              command->usage != NULL ? " " : "", command->usage != NULL ? command->usage : "",
              command->summary);
    if (command->details != NULL) {
        const size_t length = strlen(command->details);
        cli_print("\n%s%s", command->details, length > 0 && command->details[length - 1] == '\n' ? "" : "\n");
    }
    cli_print("\nOptions:\n");
    for (uint32_t i = 0; cli_option_at(command, i) != NULL; i++) {
        const cli_option* option = cli_option_at(command, i);
        char label[LONGEST_LABEL];
        (void)snprintf(label, sizeof label, "--%s%s%s", option->name, option->value_name != NULL ? " " : "",
                       option->value_name != NULL ? option->value_name : "");
        print_row(label, OPTION_COLUMN, option->help);
    }
    print_row("--help", OPTION_COLUMN, "Print this.");
    cairn_text examples = {0};
    cli_add_examples(&examples, "  ", cli_program_name(call), command->example);
    cli_print("\nExample:\n%s", cairn_text_string(&examples));
    cairn_text_free(&examples);
}
