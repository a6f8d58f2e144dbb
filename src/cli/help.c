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

void cli_print_overview(void)
{
    cli_print(
        "Cairn, an engine for systemic action roguelikes.\n\nUsage: cairn COMMAND [OPTIONS]\n\nCommands:\n");
    for (uint32_t i = 0; i < cli_command_count; i++) {
        print_row(cli_commands[i]->name, COMMAND_COLUMN, cli_commands[i]->summary);
    }
    cli_print("\n'cairn COMMAND --help' describes a command, and 'cairn --version' gives the\n"
              "version.\n\nExample:\n  cairn check --game my_game\n");
}

void cli_print_help(const cli_command* command)
{
    cli_print("Usage: cairn %s%s%s [OPTIONS]\n\n%s\n", command->name, command->usage != NULL ? " " : "",
              command->usage != NULL ? command->usage : "", command->summary);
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
    cli_print("\nExample:\n");
    for (const char* line = command->example; *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        cli_print("  %.*s\n", (int)length, line);
        line += length + (line[length] != '\0' ? 1 : 0);
    }
}
