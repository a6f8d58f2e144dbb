// `cairn edit`: the editor. The work is done in src/editor.
#include "cli/cli.h"

#ifdef CAIRN_HAS_EDITOR

#include "base/suggest.h"
#include "cli/play/settings_file.h"
#include "cli/play/user_files.h"
#include "editor/pages.h"
#include "editor/window.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    PATH_SIZE = 4096
};

static cli_exit find_page(const cli_call* call, cairn_editor_window_def* def)
{
    const char* title = cli_text(call, "page", NULL);
    def->page = title != NULL ? cairn_editor_find_page(title) : NULL;
    if (title == NULL || def->page != NULL) {
        return CLI_EXIT_SUCCESS;
    }
    cairn_text titles = {0};
    for (uint32_t i = 0; cairn_editor_page_at(i) != NULL; i++) {
        cairn_text_format(&titles, "%s%s", i > 0 ? ", " : "", cairn_editor_page_at(i)->title);
    }
    const cli_exit code =
        cli_usage_error(call, "there is no page '%s'; the pages are %s", title, cairn_text_string(&titles));
    cairn_text_free(&titles);
    return code;
}

// With errors, what is asked for may be in a file that could not be read.
static bool find_definition(const char* operand, cairn_editor_window_def* def)
{
    const cli_game game = {.library = *cairn_workspace_library(def->workspace)};
    char kind[CAIRN_ID_SIZE];
    def->id = strchr(operand, '/') + 1;
    snprintf(kind, sizeof kind, "%.*s", (int)(def->id - 1 - operand), operand);
    cairn_suggestion suggestion = {.typed = kind};
    for (uint32_t i = 0; cairn_content_kind_at(game.library.content, i) != NULL; i++) {
        const char* key = cairn_content_kind_at(game.library.content, i)->key;
        def->kind = strcmp(key, kind) == 0 ? key : def->kind;
        cairn_suggestion_offer(&suggestion, key);
    }
    if (def->kind == NULL) {
        cli_error("there is no kind of content called '%s'%s", kind, cairn_suggestion_hint(&suggestion).text);
        return false;
    }
    return cairn_workspace_problems(def->workspace)->error_count > 0 ||
           cli_find_definition(&game, def->kind, def->id) != NULL;
}

static cairn_status open_workspace(const cli_game* game, cairn_editor_window_def* def, cairn_report* report)
{
    const cairn_library_def* library = &game->library.def;
    char recovery[PATH_SIZE];
    def->mod = library->mod_count > 0 ? library->mods[library->mod_count - 1] : NULL;
    cairn_workspace_def workspace = {
        .library = *library, .work_in = def->mod, .check_files = cli_check_files};
    const char* edited = def->mod != NULL ? def->mod : library->folder;
    if (def->screenshot == NULL && access(edited, F_OK) == 0 && access(edited, W_OK) != 0) {
        cairn_report_add(
            report, CAIRN_WARNING, (cairn_place){.file = edited},
            "this folder is read-only, so edits cannot be saved; edit a copy, or a mod with --mod");
        cli_print_report(report);
    }
    if (def->screenshot == NULL && cairn_platform_user_folder(".editor", recovery, sizeof recovery)) {
        workspace.recovery_folder = recovery;
    } else if (def->screenshot == NULL) {
        cairn_report_add(report, CAIRN_WARNING, (cairn_place){0},
                         "there is no folder to keep unsaved edits in, so a crash would lose them");
        cli_print_report(report);
    }
    return cairn_workspace_open(&workspace, &def->workspace, report);
}

// The arena has the player's own keys. It is for `cairn play` to speak of a file that cannot be read.
static cli_exit run(cairn_editor_window_def def, cairn_report* report)
{
    cairn_preferences preferences = cli_default_preferences();
    cli_user_file settings = {0};
    cli_user_file autosave = {0};
    if (def.screenshot == NULL &&
        cli_find_user_files(cairn_workspace_library(def.workspace), &settings, &autosave, NULL) &&
        cli_user_file_exists(&settings) && cli_read_settings(settings.path, &preferences, NULL) == CAIRN_OK) {
        def.bindings = &preferences.bindings;
    }
    return cli_finish(cairn_editor_run(&def, report), report);
}

static cli_exit edit(const cli_call* call)
{
    int64_t size[2] = {1280, 720};
    cli_integers(call, "window", size);
    cairn_editor_window_def def = {.size = {(uint32_t)size[0], (uint32_t)size[1]},
                                   .screenshot = cli_text(call, "screenshot", NULL),
                                   .widgets = cli_text(call, "widgets", NULL)};
    const char* operand = cli_operand(call, 0);
    if (operand != NULL && strchr(operand, '/') == NULL) {
        return cli_usage_error(call, "give a kind and an id, such as presets/%s", operand);
    }
    cli_exit code = find_page(call, &def);
    if (code != CLI_EXIT_SUCCESS) {
        return code;
    }
    cairn_report report = {0};
    cli_game game;
    cairn_status status = cli_describe_game(call, &game, &report);
    code = cli_finish(status == CAIRN_OK ? open_workspace(&game, &def, &report) : status, &report);
    if (code == CLI_EXIT_SUCCESS) {
        code = operand == NULL || find_definition(operand, &def) ? run(def, &report) : CLI_EXIT_FAILURE;
    }
    cairn_workspace_close(def.workspace);
    cli_free_game(&game);
    return code;
}

#else

static cli_exit edit(CAIRN_MAYBE_UNUSED const cli_call* call)
{
    return cli_error(
        "this cairn was built without the editor; install Dear ImGui, a C++ compiler and the graphics "
        "packages (on Debian, `scripts/set-up build` adds libimgui-dev, g++ and the rest), and "
        "build it afresh");
}

#endif

const cli_command cli_edit_command = {
    .name = "edit",
    .summary = "Opens the editor.",
    .usage = "[KIND/ID]",
    .details = "It edits presets, behavior trees, floors, tiles, rooms and all other content.\n"
               "Saving changes only the lines that you edited. With --mod, every edit is written\n"
               "in the last mod given, and the game is left alone. F1 lists the keys.",
    .example = "cairn edit\ncairn edit --mod my_mod --page Trees",
    .most_operands = 1,
    .reads_content = true,
    .options =
        CLI_OPTIONS({.name = "page", .form = CLI_TEXT, .value_name = "NAME", .help = "The tab to begin on."},
                    {.name = "window",
                     .form = CLI_INTEGERS,
                     .value_name = "WxH",
                     .help = "The window's size. 1280x720 by default.",
                     CAIRN_RANGE(320, 8192),
                     .separator = "x",
                     .count = 2},
                    {.name = "screenshot",
                     .form = CLI_TEXT,
                     .value_name = "FILE",
                     .help = "Open no window, and write a picture of the editor as a PNG."},
                    {.name = "widgets",
                     .form = CLI_TEXT,
                     .value_name = "FILE",
                     .help = "Keep a list of what shows, for scripts: LEFT TOP WIDTH HEIGHT LABEL."}),
    .run = edit,
};
