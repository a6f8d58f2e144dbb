// `cairn lines`: the game's dialogue, as a file of translations to fill in.
#include "base/table.h"
#include "base/text.h"
#include "cli/cli.h"
#include "content/registered.h"
#include "systems/conversation/tools.h"

#include <cairn/content/yarn.h>
#include <cairn/systems/conversation.h>
#include <cairn/systems/words.h>

#include <string.h>

typedef struct listing {
    const cairn_registry* registry;
    cairn_text yaml;
    cairn_table listed; // Lines that read the same share an id.
} listing;

static void add_quoted(cairn_text* yaml, const char* words)
{
    cairn_text_add(yaml, "\"");
    for (const char* at = words; *at != '\0'; at++) {
        if ((uint8_t)*at < ' ') {
            cairn_text_format(yaml, "\\x%02x", (unsigned)*at);
        } else {
            cairn_text_add(yaml, *at == '"' || *at == '\\' ? "\\" : "");
            cairn_text_add_bytes(yaml, at, 1);
        }
    }
    cairn_text_add(yaml, "\"");
}

static void add_entry(listing* out, const char* id, const char* original)
{
    const cairn_name name = cairn_name_of(id);
    if (cairn_table_get(&out->listed, name.hash) != CAIRN_ABSENT) {
        return;
    }
    out->yaml.failed |= !cairn_table_set(out->yaml.allocator, &out->listed, name.hash, 0);
    const char* words = cairn_words_find(out->registry, name);
    cairn_text_add(&out->yaml, "  ");
    add_quoted(&out->yaml, id);
    cairn_text_add(&out->yaml, ": ");
    add_quoted(&out->yaml, words != NULL ? words : original);
    cairn_text_add(&out->yaml, "\n");
}

static void add_lines(listing* out, const cairn_dialogue* program)
{
    const char* node = "";
    const cairn_dialogue_line* line = NULL;
    for (uint32_t i = 0; (line = cairn_dialogue_line_at(program, i)) != NULL; i++) {
        if (strcmp(node, line->node) != 0) {
            node = line->node;
            cairn_text_add(&out->yaml, "  # ");
            cairn_text_add_printable(&out->yaml, node);
            cairn_text_add(&out->yaml, "\n");
        }
        add_entry(out, line->id, line->text);
    }
}

static void add_command_texts(listing* out, const cairn_dialogue_command* command)
{
    const cairn_yarn_def* def =
        command->word_count > 0 ? cairn_registry_find_yarn(out->registry, command->words[0]) : NULL;
    for (uint32_t i = 0; def != NULL && i < cairn_yarn_parameter_count(def) && i + 1 < command->word_count;
         i++) {
        const char* word = command->words[i + 1];
        if (strcmp(def->parameters[i].name, "TEXT") == 0 && *word != '\0' && strchr(word, '{') == NULL) {
            add_entry(out, word, word);
        }
    }
}

static cli_exit run(const cli_call* call)
{
    cli_game game;
    if (!cli_load_game(call, &game)) {
        return CLI_EXIT_FAILURE;
    }
    listing out = {.registry = game.library.registry};
    const cairn_dialogue* program = cairn_registry_dialogue(out.registry);
    cairn_text_add(&out.yaml, "translations:\n");
    if (program != NULL) {
        add_lines(&out, program);
        cairn_text_add(&out.yaml, "  # Given to commands\n");
    }
    for (uint32_t i = 0; program != NULL && cairn_dialogue_command_at(program, i) != NULL; i++) {
        add_command_texts(&out, cairn_dialogue_command_at(program, i));
    }
    const cli_exit result = out.yaml.failed ? cli_error("out of memory") : CLI_EXIT_SUCCESS;
    cli_print("%s", out.yaml.failed ? "" : cairn_text_string(&out.yaml));
    cairn_table_free(out.yaml.allocator, &out.listed);
    cairn_text_free(&out.yaml);
    cli_free_game(&game);
    return result;
}

const cli_command cli_lines_command = {
    .name = "lines",
    .summary = "Lists a game's dialogue, ready to be translated.",
    .details = "It prints YAML for a mod to keep: each line and option under its id, and the\n"
               "texts that commands are given. What a loaded mod has translated already is\n"
               "printed as translated.",
    .example = "cairn lines > french/dialogue.yaml\ncairn lines --mod french",
    .reads_content = true,
    .run = run,
};
