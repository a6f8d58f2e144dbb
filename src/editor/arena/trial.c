#include "editor/arena/trial.h"
#include "game/arena.h"

#include <stdio.h>

enum {
    FRAMES_BETWEEN_TAKES = 1 + CAIRN_SETTLING_FRAMES
};

static void note_trouble(cairn_trial* trial, const char* what, cairn_status status,
                         const cairn_report* report)
{
    const char* why = cairn_status_text(status);
    for (uint32_t i = report->count; i > 0; i--) {
        why = report->messages[i - 1].severity == CAIRN_ERROR ? report->messages[i - 1].text : why;
    }
    (void)snprintf(trial->trouble, sizeof trial->trouble, "%s: %s.", what, why);
}

static void greet_world(cairn_editor* editor, cairn_trial* trial)
{
    trial->inspector.allocator = editor->allocator;
    trial->inspector.gui = editor->gui;
    cairn_inspector_follow(&trial->inspector, trial->game,
                           trial->game != NULL ? trial->library->content : NULL);
    editor->playtest.game = trial->game;
    trial->fault_count = 0;
    trial->stamp++;
    cairn_report report = {.allocator = editor->allocator};
    if (trial->game != NULL && trial->ui != NULL &&
        cairn_ui_use_fonts(trial->ui, trial->library->registry, &report) != CAIRN_OK && report.count > 0) {
        cairn_editor_say(editor, CAIRN_WARNING, report.messages[0].text);
    }
    cairn_report_free(&report);
}

static void stop(cairn_editor* editor, cairn_trial* trial)
{
    cairn_game_destroy(trial->game);
    trial->game = NULL;
    trial->has_controls = false;
    editor->playtest.has_keys = false;
    greet_world(editor, trial);
    if (trial->library != NULL) {
        cairn_workspace_release(editor->workspace, trial->library);
    }
    trial->library = NULL;
    trial->to_take.count = 0;
}

static cairn_status start(const cairn_editor* editor, cairn_trial* trial, cairn_report* report)
{
    cairn_world_def def = cairn_world_defaults(trial->library->registry);
    def.allocator = editor->allocator;
    def.seed = (uint64_t)trial->seed + 1;
    if (trial->level[0] == '\0') {
        return cairn_game_create_arena(&def, &trial->game, report);
    }
    const cairn_name level = cairn_name_of(trial->level);
    const bool is_first =
        trial->depth == 0 && cairn_name_equals(level, cairn_game_settings_of(def.registry)->level);
    if (is_first) {
        return cairn_game_create(&def, &trial->game, report);
    }
    const cairn_status status = cairn_game_create_arena(&def, &trial->game, report);
    return status == CAIRN_OK ? cairn_game_travel(trial->game, level, trial->depth + 1, report) : status;
}

void cairn_trial_restart(cairn_editor* editor, cairn_trial* trial)
{
    stop(editor, trial);
    trial->revision = cairn_workspace_revision(editor->workspace);
    trial->library = cairn_workspace_hold(editor->workspace);
    trial->trouble[0] = '\0';
    if (trial->library == NULL) {
        (void)snprintf(trial->trouble, sizeof trial->trouble,
                       "The game can be played once its errors are mended.");
        return;
    }
    cairn_report report = {.allocator = editor->allocator};
    const cairn_status status = start(editor, trial, &report);
    if (status == CAIRN_OK) {
        trial->ui =
            trial->ui == NULL && editor->platform != NULL ? cairn_ui_create(editor->allocator) : trial->ui;
        if (trial->ui != NULL) {
            cairn_ui_open(trial->ui, CAIRN_SCREEN_NONE);
        }
        trial->feel = (cairn_feel){0};
        trial->hero = cairn_game_player(trial->game);
        greet_world(editor, trial);
        cairn_inspector_select(&trial->inspector, trial->hero);
        cairn_trial_seat_guests(editor, trial);
    } else {
        note_trouble(trial, "The game cannot start", status, &report);
        stop(editor, trial);
    }
    cairn_report_free(&report);
}

void cairn_trial_follow_edits(cairn_editor* editor, cairn_trial* trial)
{
    if (trial->revision == cairn_workspace_revision(editor->workspace)) {
        return;
    }
    if (trial->game == NULL) {
        cairn_trial_restart(editor, trial);
        return;
    }
    trial->revision = cairn_workspace_revision(editor->workspace);
    const cairn_library* spare = cairn_workspace_hold(editor->workspace);
    cairn_report report = {.allocator = editor->allocator};
    const bool is_new = spare != trial->library;
    const cairn_status status =
        is_new ? cairn_game_carry_over(trial->game, trial->library, spare, &report) : CAIRN_OK;
    if (status != CAIRN_OK) {
        note_trouble(trial, "The last edit needs a restart", status, &report);
    } else if (is_new) {
        const cairn_library* old = trial->library;
        trial->library = spare;
        spare = old;
        trial->trouble[0] = '\0';
        greet_world(editor, trial);
        if (report.count > 0) {
            cairn_editor_say(editor, report.messages[0].severity, report.messages[0].text);
        }
    }
    cairn_workspace_release(editor->workspace, spare);
    cairn_report_free(&report);
}

void cairn_trial_step(cairn_editor* editor, cairn_trial* trial, cairn_input input)
{
    const cairn_world* world = cairn_game_world(trial->game);
    if (trial->to_take.count > 0 &&
        cairn_world_frame(world) % FRAMES_BETWEEN_TAKES == FRAMES_BETWEEN_TAKES - 1) {
        input = (cairn_input){.deed = CAIRN_DEED_TAKE, .item = trial->to_take.items[--trial->to_take.count]};
    }
    cairn_inspector_before_step(&trial->inspector);
    cairn_game_step(trial->game, input);
    cairn_inspector_after_step(&trial->inspector);
    cairn_feel_follow(&trial->feel, trial->game);
    trial->stamp++;
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(world, &count);
    for (; trial->fault_count < count; trial->fault_count++) {
        cairn_editor_say(editor, CAIRN_WARNING, faults[trial->fault_count].text);
    }
}

void cairn_trial_free(cairn_editor* editor, cairn_trial* trial)
{
    stop(editor, trial);
    cairn_inspector_free(&trial->inspector);
    cairn_viewport_free(editor, &trial->viewport);
    cairn_ui_destroy(trial->ui);
    CAIRN_ARRAY_FREE(editor->allocator, &trial->guests);
    CAIRN_ARRAY_FREE(editor->allocator, &trial->to_take);
}
