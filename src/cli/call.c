// Matches a command line to a command's table, and answers questions about it.
#include "cli/call.h"

#include "base/check.h"
#include "base/number.h"
#include "base/suggest.h"
#include "content/tools.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_OPTION = 64,
};

static const cli_option game_option = {
    .name = "game",
    .form = CLI_TEXT,
    .value_name = "DIR",
    .help = "The game's folder. Default: the current folder if it has a game.yaml, else the bundled game.",
};

static const cli_option mod_option = {
    .name = "mod",
    .form = CLI_TEXT,
    .value_name = "DIR",
    .help = "A mod's folder. Give it once for each mod, in any order.",
    .repeats = true,
};

const cli_option* cli_option_at(const cli_command* command, uint32_t index)
{
    uint32_t own = 0;
    while (command->options != NULL && command->options[own].name != NULL) {
        own++;
    }
    if (index < own) {
        return &command->options[index];
    }
    static const cli_option* const content_options[] = {&game_option, &mod_option};
    return command->reads_content && index - own < CAIRN_COUNT_OF(content_options)
               ? content_options[index - own]
               : NULL;
}

static const cli_option* find_option(const cli_command* command, const char* name)
{
    const cli_option* option = cli_option_at(command, 0);
    for (uint32_t i = 1; option != NULL && strcmp(option->name, name) != 0; i++) {
        option = cli_option_at(command, i);
    }
    return option;
}

static const char* find_value(const cli_call* call, const cli_option* option, uint32_t index)
{
    for (uint32_t i = 0; i < call->count; i++) {
        if (call->arguments[i].option == option && index-- == 0) {
            return call->arguments[i].text;
        }
    }
    return NULL;
}

static cli_exit blame_option(const cli_call* call, const char* word, const char* name)
{
    cairn_suggestion suggestion = {.typed = name};
    cairn_suggestion_offer(&suggestion, "help");
    for (uint32_t i = 0; cli_option_at(call->command, i) != NULL; i++) {
        cairn_suggestion_offer(&suggestion, cli_option_at(call->command, i)->name);
    }
    const int length = (int)strcspn(word, "=");
    if (suggestion.best == NULL) {
        return cli_usage_error(call, "there is no option '%.*s'", length, word);
    }
    return cli_usage_error(call, "there is no option '%.*s'; did you mean '--%s'?", length, word,
                           suggestion.best);
}

// Takes the option at `*at`, and the next word too if that is its value.
static cli_exit take_option(cli_call* call, char* const* words, uint32_t word_count, uint32_t* at)
{
    const char* word = words[*at];
    const size_t dashes = word[1] == '-' ? 2 : 1;
    const char* equals = strchr(word, '=');
    char name[LONGEST_OPTION];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(word + dashes, "="), word + dashes);
    const cli_option* option = dashes == 2 ? find_option(call->command, name) : NULL;
    if (option == NULL) {
        return blame_option(call, word, name);
    }
    if (!option->repeats && find_value(call, option, 0) != NULL) {
        return cli_usage_error(call, "--%s is given twice", name);
    }
    const char* value = equals != NULL ? equals + 1 : "";
    if (option->form == CLI_FLAG && equals != NULL) {
        return cli_usage_error(call, "--%s takes no value", name);
    }
    if (option->form != CLI_FLAG && equals == NULL && *at + 1 < word_count &&
        strncmp(words[*at + 1], "--", 2) != 0) {
        value = words[++*at];
    }
    if (option->form != CLI_FLAG && *value == '\0') {
        return cli_usage_error(call, "--%s needs a value: --%s %s", name, name, option->value_name);
    }
    call->arguments[call->count++] = (cli_argument){option, value};
    return cli_check_value(call, option, value) ? CLI_EXIT_SUCCESS : CLI_EXIT_USAGE;
}

cli_exit cli_parse(cli_call* call, char* const* words, uint32_t word_count)
{
    const cli_command* command = call->command;
    uint32_t operand_count = 0;
    bool only_operands = false;
    for (uint32_t at = 0; at < word_count; at++) {
        const char* word = words[at];
        if (only_operands || word[0] != '-' || word[1] == '\0') {
            call->arguments[call->count++] = (cli_argument){NULL, word};
            operand_count++;
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (take_option(call, words, word_count, &at) != CLI_EXIT_SUCCESS) {
            return CLI_EXIT_USAGE;
        }
    }
    if (operand_count < command->least_operands) {
        return cli_usage_error(call, "'%s' needs %s", command->name, command->usage);
    }
    if (operand_count > command->most_operands) {
        const char* extra = cli_operand(call, command->most_operands);
        const bool is_game = command->reads_content && cairn_is_game_folder(extra);
        return cli_usage_error(call, "'%s' does not expect '%s'%s", command->name, extra,
                               is_game ? "; a game's folder goes after --game" : "");
    }
    return CLI_EXIT_SUCCESS;
}

static const char* value_of(const cli_call* call, const char* name, cli_form form, uint32_t index)
{
    const cli_option* option = find_option(call->command, name);
    CAIRN_ASSERT(option != NULL && option->form == form);
    return find_value(call, option, index);
}

bool cli_has(const cli_call* call, const char* name)
{
    const cli_option* option = find_option(call->command, name);
    CAIRN_ASSERT(option != NULL);
    return find_value(call, option, 0) != NULL;
}

const char* cli_text(const cli_call* call, const char* name, const char* fallback)
{
    const char* text = value_of(call, name, CLI_TEXT, 0);
    return text != NULL ? text : fallback;
}

int64_t cli_integer(const cli_call* call, const char* name, int64_t fallback)
{
    const char* text = value_of(call, name, CLI_INTEGER, 0);
    int64_t number = 0;
    return text != NULL && cairn_parse_int64(text, &number) ? number : fallback;
}

double cli_number(const cli_call* call, const char* name, double fallback)
{
    const char* text = value_of(call, name, CLI_NUMBER, 0);
    double number = 0;
    return text != NULL && cairn_parse_double(text, &number) ? number : fallback;
}

uint64_t cli_seed(const cli_call* call, const char* name, uint64_t fallback)
{
    const char* text = value_of(call, name, CLI_SEED, 0);
    uint64_t seed = 0;
    return text != NULL && cli_parse_seed(text, &seed) ? seed : fallback;
}

bool cli_integers(const cli_call* call, const char* name, int64_t* numbers)
{
    const char* text = value_of(call, name, CLI_INTEGERS, 0);
    return text != NULL && cli_parse_integers(find_option(call->command, name), text, numbers);
}

const char* cli_text_at(const cli_call* call, const char* name, uint32_t index)
{
    return value_of(call, name, CLI_TEXT, index);
}

const char* cli_operand(const cli_call* call, uint32_t index)
{
    return find_value(call, NULL, index);
}
