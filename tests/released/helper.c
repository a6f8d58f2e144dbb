// What the scripts here need of the engine, and no command gives.
//
//     names GAME               lists its definitions, gizmo layers, and Yarn's commands and functions
//     copy-settings FROM TO    reads a settings file, and writes it as the game would
//     stamp-own FROM TO        copies a replay, as if this release had recorded it
//     stamp-other FROM TO      the same, for release 0.9.0
//     edit GAME RECOVERY       makes two edits, and leaves them unsaved in that recovery folder
//     recover GAME RECOVERY    saves the edits that were left there
//     hash TEXT                prints the hash of a name
#include "cli/play/settings_file.h"
#include "content/registered.h"
#include "content/tools.h"
#include "editor/model/workspace.h"
#include "save/release.h"

#include <cairn/base/gizmo.h>
#include <cairn/game.h>
#include <cairn/game/library.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void list_definitions(const cairn_content* content)
{
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 0; (kind = cairn_content_kind_at(content, i)) != NULL; i++) {
        const cairn_definition* definition = NULL;
        for (uint32_t k = 0; (definition = cairn_content_definition_at(content, kind->key, k)) != NULL; k++) {
            printf("name %s %s\n", kind->key, definition->id);
        }
    }
}

static void list_yarn(const cairn_yarn_def* def)
{
    static const char* const types[] = {[CAIRN_DIALOGUE_NUMBER] = "number",
                                        [CAIRN_DIALOGUE_STRING] = "string",
                                        [CAIRN_DIALOGUE_BOOL] = "bool"};
    printf("name yarn %s\n", def->name);
    printf("yarn %s %s%s\n", def->name, def->is_function ? "gives " : "is a command",
           def->is_function ? types[def->gives] : "");
    for (uint32_t i = 0; i < cairn_yarn_parameter_count(def); i++) {
        const cairn_yarn_parameter* parameter = &def->parameters[i];
        printf("yarn %s parameter %u: %s%s%s\n", def->name, i + 1, types[parameter->type],
               parameter->optional ? ", optional" : "", parameter->repeats ? ", repeats" : "");
    }
}

static cairn_status list_names(const char* folder, cairn_report* report)
{
    cairn_library library;
    const cairn_status status = cairn_library_load(&(cairn_library_def){.folder = folder}, &library, report);
    if (status == CAIRN_OK) {
        list_definitions(library.content);
        for (uint32_t i = 0; cairn_registry_yarn_at(library.registry, i) != NULL; i++) {
            list_yarn(cairn_registry_yarn_at(library.registry, i));
        }
        uint32_t count = 0;
        const cairn_named_value* layers =
            cairn_registry_definitions(library.registry, CAIRN_TYPE(cairn_gizmo_layer), &count);
        for (uint32_t i = 0; i < count; i++) {
            printf("name gizmo_layer %s\n", layers[i].text);
        }
    }
    cairn_library_free(&library);
    return status;
}

static cairn_status copy_settings(const char* from, const char* to, cairn_report* report)
{
    cairn_preferences preferences = cli_default_preferences();
    const cairn_status status = cli_read_settings(from, &preferences, report);
    return status == CAIRN_OK ? cli_write_settings(to, &preferences, report) : status;
}

static cairn_status stamp(const char* from, const char* to, cairn_version release, cairn_report* report)
{
    cairn_names* names = cairn_names_create(&(cairn_names_def){0});
    const cairn_replay_def def = {.input = CAIRN_TYPE(cairn_input), .names = names};
    cairn_replay* replay = NULL;
    cairn_status status = cairn_replay_from_file(&def, from, &replay, report);
    if (status == CAIRN_OK) {
        *cairn_replay_release(replay) = release;
        status = cairn_replay_to_file(replay, to, report);
    }
    cairn_replay_destroy(replay);
    cairn_names_destroy(names);
    return status;
}

static bool make_edits(cairn_workspace* workspace)
{
    const bool is_done =
        cairn_workspace_set(workspace, CAIRN_KEY(CAIRN_SPOT_OF("effects", "soaked"), "duration"), "11") &&
        cairn_workspace_define(workspace, "moves", "scuttle", "{extends: roll}", "pinch");
    cairn_workspace_end_step(workspace, "Edit");
    return is_done;
}

static cairn_status work_on(const char* game, const char* recovery, bool (*act)(cairn_workspace*),
                            cairn_report* report)
{
    cairn_workspace* workspace = NULL;
    const cairn_workspace_def def = {.library = {.folder = game}, .recovery_folder = recovery};
    const bool is_done = cairn_workspace_open(&def, &workspace, report) == CAIRN_OK && act(workspace);
    cairn_workspace_close(workspace);
    return is_done ? CAIRN_OK : CAIRN_BAD_INPUT;
}

int main(int count, char** words)
{
    cairn_report report = {0};
    cairn_status status = CAIRN_BAD_INPUT;
    if (count == 3 && strcmp(words[1], "names") == 0) {
        status = list_names(words[2], &report);
    } else if (count == 4 && strcmp(words[1], "copy-settings") == 0) {
        status = copy_settings(words[2], words[3], &report);
    } else if (count == 4 && strcmp(words[1], "stamp-own") == 0) {
        status = stamp(words[2], words[3], cairn_linked_version(), &report);
    } else if (count == 4 && strcmp(words[1], "stamp-other") == 0) {
        status = stamp(words[2], words[3], (cairn_version){.minor = 9}, &report);
    } else if (count == 4 && strcmp(words[1], "edit") == 0) {
        status = work_on(words[2], words[3], make_edits, &report);
    } else if (count == 4 && strcmp(words[1], "recover") == 0) {
        status = work_on(words[2], words[3], cairn_workspace_save, &report);
    } else if (count == 3 && strcmp(words[1], "hash") == 0) {
        printf("%016" PRIx64 "\n", cairn_name_of(words[2]).hash);
        status = CAIRN_OK;
    }
    for (uint32_t i = 0; i < report.count; i++) {
        (void)fprintf(stderr, "%s\n", report.messages[i].text);
    }
    cairn_report_free(&report);
    return status == CAIRN_OK ? 0 : 1;
}
