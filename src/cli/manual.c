// The man page, made from the commands' tables.
#include "base/text.h"
#include "cli/call.h"

#include <string.h>

// Roff would otherwise obey these characters, or print typographic ones that no shell accepts.
static const char* escape_for(char letter)
{
    static const struct {
        char letter;
        const char* escape;
    } escapes[] = {{'\\', "\\e"},  {'-', "\\-"},   {'\'', "\\(aq"}, {'"', "\\(dq"},
                   {'`', "\\(ga"}, {'^', "\\(ha"}, {'~', "\\(ti"}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(escapes); i++) {
        if (escapes[i].letter == letter) {
            return escapes[i].escape;
        }
    }
    return NULL;
}

// Adds a pattern of roff, with a text in place of its @. A line break that ends the text is dropped.
static void add(cairn_text* page, const char* pattern, const char* text)
{
    const char* mark = strchr(pattern, '@');
    cairn_text_add_bytes(page, pattern, (size_t)(mark - pattern));
    for (const char* at = text; *at != '\0' && strcmp(at, "\n") != 0; at++) {
        if (*at == '.' && (at == text || at[-1] == '\n')) {
            cairn_text_add(page, "\\&"); // Else the line would be a request.
        }
        const char* escape = escape_for(*at);
        cairn_text_add_bytes(page, escape != NULL ? escape : at, escape != NULL ? strlen(escape) : 1);
    }
    cairn_text_add(page, mark + 1);
}

static void add_opening(cairn_text* page, const cli_call* call)
{
    const char* name = cli_program_name(call);
    add(page, ".TH \"@\" 1 \"\" \"Cairn " CAIRN_VERSION "\"\n.nh\n.ad l\n", name);
    add(page, ".SH NAME\n@ \\- ", name);
    add(page, "@an engine for systemic action roguelikes\n",
        call->program.name != NULL ? "a game made with Cairn, " : "");
    add(page, ".SH SYNOPSIS\n\\fB@\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n.br\n", name);
    add(page, "\\fB@ help\\fR [\\fICOMMAND\\fR | \\fB\\-\\-man\\fR]\n.br\n", name);
    add(page, "\\fB@ \\-\\-version\\fR\n", name);
    cairn_text_add(page,
                   ".SH DESCRIPTION\n"
                   "A game is a folder of YAML and Lua. These commands play, edit, check and explain one.\n"
                   "Each takes \\fB\\-\\-help\\fR. Results go to stdout, and messages to stderr.\n");
    for (uint32_t i = 0; cli_command_at(call, i) != NULL; i++) {
        add(page, ".TP 8\n\\fB@\\fR\n", cli_command_at(call, i)->name);
        add(page, "@\n", cli_command_at(call, i)->summary);
    }
    if (call->program.default_command != NULL) {
        add(page, ".PP\nWith no command, it runs \\fB@\\fR.\n", call->program.default_command);
    }
}

static void add_examples(cairn_text* page, const char* name, const char* examples)
{
    cairn_text lines = {0};
    cli_add_examples(&lines, "", name, examples);
    add(page, ".PP\nExample:\n.RS\n.nf\n@\n.fi\n.RE\n", cairn_text_string(&lines));
    page->failed = page->failed || lines.failed;
    cairn_text_free(&lines);
}

static void add_command(cairn_text* page, const char* name, const cli_command* command)
{
    add(page, ".SS \"@", name);
    add(page, " @", command->name);
    if (command->usage != NULL) {
        add(page, " \\fI@\\fP", command->usage);
    }
    add(page, "\"\n@\n", command->summary);
    if (command->details != NULL) {
        add(page, ".PP\n@\n", command->details);
    }
    for (uint32_t i = 0; cli_option_at(command, i) != NULL; i++) {
        const cli_option* option = cli_option_at(command, i);
        add(page, ".TP\n\\fB\\-\\-@\\fR", option->name);
        if (option->value_name != NULL) {
            add(page, " \\fI@\\fR", option->value_name);
        }
        add(page, "\n@\n", option->help);
    }
    add_examples(page, name, command->example);
}

static void add_ending(cairn_text* page, const cli_call* call)
{
    cairn_text_add(page, ".SH EXIT STATUS\n"
                         ".TP\n0\nSuccess, perhaps with warnings.\n"
                         ".TP\n1\nBad input, a failed check, or output that could not be written.\n"
                         ".TP\n2\nWrong usage.\n"
                         ".SH FILES\n"
                         ".TP\n\\fI\\(ti/.local/share/cairn/GAME/\\fR\n"
                         "A player's saves and settings. Under \\fB$XDG_DATA_HOME\\fR, if that is set.\n");
    if (call->program.name == NULL) {
        cairn_text_add(page, ".TP\n\\fIPREFIX/share/cairn/games/\\fR\nThe games that come with Cairn.\n"
                             ".SH SEE ALSO\nThe manual, from \\fIPREFIX/share/doc/cairn/README.md\\fR.\n");
    }
}

cli_exit cli_print_manual(const cli_call* call)
{
    cairn_text page = {0};
    add_opening(&page, call);
    cairn_text_add(&page, ".SH COMMANDS\n");
    for (uint32_t i = 0; cli_command_at(call, i) != NULL; i++) {
        add_command(&page, cli_program_name(call), cli_command_at(call, i));
    }
    add_ending(&page, call);
    const bool failed = page.failed;
    if (!failed) {
        cli_print("%s", cairn_text_string(&page));
    }
    cairn_text_free(&page);
    return failed ? cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY)) : CLI_EXIT_SUCCESS;
}
