// `cairn check`: loading finds the faults, so all that is left is to sum up.
#include "base/text.h"
#include "cli/cli.h"

#include <stdio.h>

static const char* plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

static void print_summary(const cli_game* game)
{
    const cairn_content* content = game->content;
    const uint32_t file_count = cairn_content_file_count(content);
    cairn_text id = {0};
    cairn_text_add_printable(&id, cairn_content_game_id(content));
    const cairn_package* mod = NULL;
    for (uint32_t i = 1; (mod = cairn_content_package_at(content, i)) != NULL; i++) {
        cairn_text_add(&id, i == 1 ? " with " : ", ");
        cairn_text_add_printable(&id, mod->id);
        cairn_text_format(&id, "%s%s", *mod->version != '\0' ? " " : "", mod->version);
    }
    cli_print("%s: no errors", cairn_text_string(&id));
    cairn_text_free(&id);
    if (game->warning_count > 0) {
        cli_print(" and %u warning%s", game->warning_count, plural(game->warning_count));
    }
    cli_print(" in %u file%s", file_count, plural(file_count));

    bool has_any = false;
    for (uint32_t i = 0; cairn_content_kind_at(content, i) != NULL; i++) {
        const cairn_kind_def* kind = cairn_content_kind_at(content, i);
        uint32_t count = 0;
        while (cairn_content_definition_at(content, kind->key, count) != NULL) {
            count++;
        }
        if (count > 0) {
            cli_print("%s%u %s", has_any ? ", " : " (", count, count == 1 ? kind->noun : kind->key);
            has_any = true;
        }
    }
    cli_print("%s\n", has_any ? ")" : "");
}

static cli_exit run(const cli_call* call)
{
    cli_game game;
    if (!cli_load_game(call, &game)) {
        (void)fprintf(stderr, "%u fault%s found\n", game.error_count, plural(game.error_count));
        return CLI_EXIT_FAILURE;
    }
    print_summary(&game);
    cli_free_game(&game);
    return CLI_EXIT_SUCCESS;
}

const cli_command cli_check_command = {
    .name = "check",
    .summary = "Reports every fault in a game's content, in one go.",
    .details = "Each fault is a line on stderr, as file:line:column: error: cause. The exit\n"
               "code is 1 if there is any. Warnings do not fail the check. The summary names\n"
               "the mods in the order they load.",
    .example = "cairn check --game my_game\ncairn check --mod my_mod --mod other_mod",
    .reads_content = true,
    .run = run,
};
