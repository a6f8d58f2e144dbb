// Loads the game that a command works on.
#include "base/check.h"
#include "base/suggest.h"
#include "cli/call.h"
#include "cli/data_folder.h"
#include "content/tools.h"

#include <cairn/game.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const cairn_allocator allocator = {0};

static void print_from_script(CAIRN_MAYBE_UNUSED void* context, const char* mod, cairn_place place,
                              const char* text)
{
    cairn_report report = {0};
    cairn_report_add(&report, CAIRN_NOTE, place, "%s prints: %s", mod, text);
    cli_print_report(&report);
}

// A command that is given in a subfolder of a game would seem to have passed on that game.
static void warn_of_game_above(cairn_report* report)
{
    char folder[PATH_MAX];
    if (getcwd(folder, sizeof folder) == NULL) {
        return;
    }
    for (char* slash = strrchr(folder, '/'); slash != NULL && slash != folder; slash = strrchr(folder, '/')) {
        *slash = '\0';
        if (cairn_is_game_folder(folder)) {
            cairn_report_add(report, CAIRN_WARNING, (cairn_place){0},
                             "this folder is inside a game, which is not loaded unless you add: --game %s",
                             folder);
            return;
        }
    }
}

cairn_status cli_describe_game(const cli_call* call, cli_game* game, cairn_report* report)
{
    uint32_t mod_count = 0;
    while (cli_text_at(call, "mod", mod_count) != NULL) {
        mod_count++;
    }
    *game = (cli_game){.mods = cairn_allocate(allocator, mod_count * sizeof *game->mods)};
    if (game->mods == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < mod_count; i++) {
        game->mods[i] = cli_text_at(call, "mod", i);
    }
    if (mod_count == 0 && !cli_has(call, "game") && access("mod.yaml", F_OK) == 0) {
        cairn_report_add(report, CAIRN_WARNING, (cairn_place){0},
                         "this folder is a mod, and is not loaded unless you add: --mod .");
    }
    game->library.def = (cairn_library_def){
        .folder = cli_text(call, "game", "."),
        .mods = game->mods,
        .mod_count = mod_count,
        .with_scenarios = true,
        .print = print_from_script,
        .add_content = call->program.add_content,
        .context = call->program.context,
    };
    if (cli_has(call, "game") || cairn_is_game_folder(".")) {
        return CAIRN_OK;
    }
    if (call->program.folder == NULL) {
        warn_of_game_above(report);
    }
    game->folder = call->program.folder != NULL ? cli_find_program_folder(call->program.folder, report)
                                                : cli_find_bundled_game(CAIRN_BUNDLED_GAME, report);
    game->library.def.folder = game->folder;
    return game->folder != NULL ? CAIRN_OK : CAIRN_FILE_ERROR;
}

static cairn_status load(const cli_call* call, const char* const* files, uint32_t file_count,
                         bool with_scenarios, cli_game* game, cairn_report* report)
{
    const cairn_status status = cli_describe_game(call, game, report);
    cairn_library_def def = game->library.def;
    def.files = files;
    def.file_count = file_count;
    def.with_scenarios = with_scenarios;
    return status == CAIRN_OK ? cairn_library_load(&def, &game->library, report) : status;
}

cairn_status cli_try_to_load_game(const cli_call* call, const char* const* files, uint32_t file_count,
                                  cli_game* game, cairn_report* report)
{
    return load(call, files, file_count, true, game, report);
}

static bool finish_loading(cairn_status status, cli_game* game, cairn_report* report)
{
    if (cli_finish(status, report) != CLI_EXIT_SUCCESS) {
        cli_free_game(game);
        return false;
    }
    return true;
}

bool cli_load_game_with_files(const cli_call* call, const char* const* files, uint32_t file_count,
                              cli_game* game)
{
    cairn_report report = {0};
    return finish_loading(load(call, files, file_count, true, game, &report), game, &report);
}

bool cli_load_game(const cli_call* call, cli_game* game)
{
    cairn_report report = {0};
    return finish_loading(load(call, NULL, 0, false, game, &report), game, &report);
}

void cli_free_game(cli_game* game)
{
    cairn_free(allocator, game->mods, game->library.def.mod_count * sizeof *game->mods);
    game->mods = NULL;
    cairn_library_free(&game->library);
    free(game->folder);
    game->folder = NULL;
}

const cairn_definition* cli_find_definition(const cli_game* game, const char* key, const char* id)
{
    const cairn_definition* found = cairn_content_find(game->library.content, key, id);
    if (found != NULL) {
        return found;
    }
    const cairn_kind_def* kind = cairn_content_kind_at(game->library.content, 0);
    for (uint32_t i = 1; kind != NULL && strcmp(kind->key, key) != 0; i++) {
        kind = cairn_content_kind_at(game->library.content, i);
    }
    CAIRN_ASSERT(kind != NULL);
    cairn_suggestion suggestion = {.typed = id};
    for (uint32_t i = 0; cairn_content_definition_at(game->library.content, key, i) != NULL; i++) {
        cairn_suggestion_offer(&suggestion, cairn_content_definition_at(game->library.content, key, i)->id);
    }
    cli_error("the game '%s' has no %s named '%s'%s", cairn_content_game_id(game->library.content),
              kind->noun, id, cairn_suggestion_hint(&suggestion).text);
    return NULL;
}
