// `cairn check`: loading finds the faults, so all that is left is to try the scenarios, survey the tiles,
// open the model and sound files and sum up.
#include "audio/recording.h"
#include "base/text.h"
#include "cli/call.h"
#include "cli/cli.h"
#include "content/tools.h"
#include "game/forest.h"
#include "game/scenario.h"

#include <cairn/content/files.h>

#ifdef CAIRN_HAS_GLTF
#include "gltf/check.h"
#endif

#include <string.h>

#ifdef CAIRN_HAS_AUDIO
#include <cairn/audio.h>
#endif

#include <stdio.h>

static cairn_status check_model_files(const cairn_content* content, cairn_report* report)
{
#ifdef CAIRN_HAS_GLTF
    return cairn_gltf_check_content((cairn_allocator){0}, content, report);
#else
    uint32_t count = 0;
    cairn_registry_definitions(cairn_content_registry(content), CAIRN_TYPE(cairn_file_site), &count);
    if (count > 0) {
        cairn_report_add(
            report, CAIRN_WARNING, (cairn_place){0},
            "sound and model files were not checked, since this program was built without graphics");
    }
    return CAIRN_OK;
#endif
}

cairn_status cli_check_files(const cairn_library* library, cairn_report* report)
{
    cairn_status status = check_model_files(library->content, report);
#ifdef CAIRN_HAS_AUDIO
    if (status != CAIRN_OUT_OF_MEMORY && library->registry != NULL) {
        const cairn_status of_sounds =
            cairn_sounds_check_files((cairn_allocator){0}, library->registry, report);
        status = status == CAIRN_OK ? of_sounds : status;
    }
#endif
    return status;
}

static void print_as_words(const char* key)
{
    for (const char* word = key; *word != '\0';) {
        const size_t length = strcspn(word, "_");
        cli_print("%.*s%s", (int)length, word, word[length] != '\0' ? " " : "");
        word += length + (word[length] != '\0' ? 1 : 0);
    }
}

static void print_summary(const cairn_content* content, uint32_t warning_count)
{
    const uint32_t file_count = cairn_content_file_count(content);
    cairn_text id = {0};
    cairn_text_add_printable(&id, cairn_content_game_id(content));
    const cairn_package* mod = NULL;
    for (uint32_t i = 1; (mod = cairn_content_package_at(content, i)) != NULL; i++) {
        cairn_text_add(&id, i == 1 ? " with " : ", ");
        cairn_text_add_printable(&id, mod->id);
        cairn_text_format(&id, "%s%s", *mod->version != '\0' ? " " : "", mod->version);
    }
    if (id.failed) {
        cli_quit_for_memory();
    }
    cli_print("%s: no errors", cairn_text_string(&id));
    cairn_text_free(&id);
    if (warning_count > 0) {
        cli_print(" and %u warning%s", warning_count, cairn_plural(warning_count));
    }
    cli_print(" in %u file%s", file_count, cairn_plural(file_count));

    bool has_any = false;
    for (uint32_t i = 0; cairn_content_kind_at(content, i) != NULL; i++) {
        const cairn_kind_def* kind = cairn_content_kind_at(content, i);
        uint32_t count = 0;
        while (cairn_content_definition_at(content, kind->key, count) != NULL) {
            count++;
        }
        if (count > 0) {
            cli_print("%s%u ", has_any ? ", " : " (", count);
            print_as_words(count == 1 ? kind->noun : kind->key);
            has_any = true;
        }
    }
    cli_print("%s\n", has_any ? ")" : "");
}

static cli_exit run(const cli_call* call)
{
    cli_game game;
    cairn_report report = {0};
    cairn_status status = cli_try_to_load_game(call, NULL, 0, &game, &report);
    // Scenarios name presets and fields, so with those broken they would only repeat the same faults.
    status = status == CAIRN_OK ? cairn_scenarios_check(game.library.content, &report) : status;
    status = status == CAIRN_OK ? cairn_forest_survey((cairn_allocator){0}, game.library.content, &report)
                                : status;
    if (status != CAIRN_OUT_OF_MEMORY) {
        const cairn_status of_files = cli_check_files(&game.library, &report);
        status = status == CAIRN_OK ? of_files : status;
    }
    const uint32_t error_count = report.error_count;
    const uint32_t warning_count = report.warning_count;
    const cli_exit result = cli_finish(status, &report);
    if (result == CLI_EXIT_SUCCESS) {
        print_summary(game.library.content, warning_count);
    } else {
        (void)fprintf(stderr, "%u fault%s found\n", error_count, cairn_plural(error_count));
    }
    cli_free_game(&game);
    return result;
}

const cli_command cli_check_command = {
    .name = "check",
    .summary = "Reports every fault in a game's content, in one go.",
    .details = "Each fault is a line on stderr, as file:line:column: error: cause. The exit\n"
               "code is 1 if there is any. Warnings do not fail the check. The summary names\n"
               "the mods in the order they load. Each level of tiles is also surveyed, for\n"
               "tiles that can never be placed and for the tiles that it most lacks.",
    .example = "cairn check --game my_game\ncairn check --mod my_mod --mod other_mod",
    .reads_content = true,
    .run = run,
};
