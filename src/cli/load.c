// Loads the game that a command works on.
#include "base/check.h"
#include "base/suggest.h"
#include "cli/cli.h"

#include <cairn/game.h>

#include <string.h>

bool cli_load_game(const cli_call* call, cli_game* game)
{
    const cairn_allocator allocator = {0};
    *game = (cli_game){.folder =
                           cli_text(call, "game", cairn_is_game_folder(".") ? "." : CAIRN_BUNDLED_GAME_DIR)};
    game->registry = cairn_registry_create(allocator);
    game->content = game->registry != NULL ? cairn_content_create(allocator, game->registry) : NULL;

    cairn_report report = {0};
    cairn_status status =
        game->content != NULL ? cairn_game_add_content(game->content, &report) : CAIRN_OUT_OF_MEMORY;
    if (status == CAIRN_OK) {
        status = cairn_content_load_folder(game->content, game->folder, &report);
    }
    game->error_count = report.error_count;
    game->warning_count = report.warning_count;
    if (cli_finish(status, &report) != CLI_EXIT_SUCCESS) {
        cli_free_game(game);
        return false;
    }
    return true;
}

void cli_free_game(cli_game* game)
{
    cairn_content_destroy(game->content);
    cairn_registry_destroy(game->registry);
    game->content = NULL;
    game->registry = NULL;
}

const cairn_definition* cli_find_definition(const cli_game* game, const char* key, const char* id)
{
    const cairn_definition* found = cairn_content_find(game->content, key, id);
    if (found != NULL) {
        return found;
    }
    const cairn_kind_def* kind = cairn_content_kind_at(game->content, 0);
    for (uint32_t i = 1; kind != NULL && strcmp(kind->key, key) != 0; i++) {
        kind = cairn_content_kind_at(game->content, i);
    }
    CAIRN_ASSERT(kind != NULL);
    cairn_suggestion suggestion = {.typed = id};
    for (uint32_t i = 0; cairn_content_definition_at(game->content, key, i) != NULL; i++) {
        cairn_suggestion_offer(&suggestion, cairn_content_definition_at(game->content, key, i)->id);
    }
    cli_error("the game '%s' has no %s named '%s'%s", cairn_content_game_id(game->content), kind->noun, id,
              cairn_suggestion_hint(&suggestion).text);
    return NULL;
}
