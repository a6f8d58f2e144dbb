// The foot of the window: the list of problems, and the status bar.
#include "editor/severity.h"
#include "editor/shell.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_PROBLEM_ROWS = 5,
    LINE_SIZE = 1024,
};
static const double note_seconds = 6;
static const double fault_seconds = 30;
static const float most_problem_share = 0.3F; // Of the window's height.

uint32_t cairn_unsaved_count(const cairn_editor* editor)
{
    uint32_t count = 0;
    while (cairn_workspace_unsaved_at(editor->workspace, count) != NULL) {
        count++;
    }
    return count;
}

static const char* work_folder(const cairn_editor* editor)
{
    return editor->mod != NULL ? editor->mod : cairn_workspace_library(editor->workspace)->def.folder;
}

const char* cairn_short_path(const cairn_editor* editor, const char* path)
{
    const char* folder = work_folder(editor);
    size_t length = strlen(folder);
    while (length > 0 && folder[length - 1] == '/') {
        length--;
    }
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : path;
}

void cairn_editor_name_work(const cairn_editor* editor, cairn_text* name)
{
    const cairn_content* content = cairn_editor_content(editor);
    const char* folder = work_folder(editor);
    const char* id = folder;
    for (uint32_t i = 0; cairn_content_package_at(content, i) != NULL; i++) {
        const cairn_package* package = cairn_content_package_at(content, i);
        id = package->id[0] != '\0' && strcmp(package->folder, folder) == 0 ? package->id : id;
    }
    cairn_text_add(name, editor->mod != NULL ? "Mod: " : "Game: ");
    cairn_text_add_printable(name, id);
}

void cairn_editor_say(cairn_editor* editor, cairn_severity severity, const char* text)
{
    cairn_editor_shell* shell = editor->shell;
    cairn_text_truncate(&shell->notice, 0);
    cairn_text_add(&shell->notice, text);
    shell->notice_severity = severity;
    shell->notice_end = editor->time + (severity == CAIRN_NOTE ? note_seconds : fault_seconds);
    editor->is_moving = true;
}

static void add_place(const cairn_editor* editor, cairn_text* line, cairn_place place)
{
    if (place.file != NULL) {
        cairn_text_add_printable(line, cairn_short_path(editor, place.file));
    }
    if (place.file != NULL && place.line > 0) {
        cairn_text_format(line, ":%u", place.line);
    }
}

void cairn_take_notices(cairn_editor* editor)
{
    cairn_report* notices = cairn_workspace_notices(editor->workspace);
    cairn_text words = {.allocator = editor->allocator};
    cairn_severity worst = CAIRN_NOTE;
    for (uint32_t i = 0; i < notices->count; i++) {
        const cairn_message* notice = &notices->messages[i];
        worst = notice->severity < worst ? notice->severity : worst;
        cairn_text_add(&words, i > 0 ? "  \u00B7  " : "");
        add_place(editor, &words, notice->place);
        cairn_text_add(&words, notice->place.file != NULL ? ": " : "");
        cairn_text_add_printable(&words, notice->text);
    }
    if (words.length > 0) {
        cairn_editor_say(editor, worst, words.bytes);
    } else if (editor->time > editor->shell->notice_end) {
        cairn_text_truncate(&editor->shell->notice, 0);
    }
    cairn_text_free(&words);
    cairn_report_free(notices);
}

// The problems.

static void go_to_problem(cairn_editor* editor, const cairn_message* problem)
{
    const cairn_place place = problem->place;
    const char* kind = NULL;
    const char* id = NULL;
    if (cairn_workspace_locate(editor->workspace, place, &kind, &id)) {
        cairn_editor_reveal(editor, kind, id, place);
        cairn_text_add(&editor->shell->destination.problem, problem->text);
    } else {
        cairn_editor_show_source(editor, place);
    }
}

static void show_problem(cairn_editor* editor, const cairn_message* problem, cairn_text* words)
{
    cairn_gui* gui = editor->gui;
    const float em = cairn_gui_em(gui);
    const cairn_box row = cairn_gui_room(gui);
    cairn_text_truncate(words, 0);
    add_place(editor, words, problem->place);
    const float place_width =
        problem->place.file != NULL ? cairn_gui_measure(gui, 0, cairn_text_string(words)).x + 2 * em : 0;
    const float height = cairn_gui_row_height(gui);
    if (cairn_gui_blank_choice(gui, problem->text, false, height) && problem->place.file != NULL) {
        go_to_problem(editor, problem);
    }
    cairn_gui_explain(gui, problem->text);
    const cairn_box box = cairn_gui_last(gui).box;
    const float middle = box.top + box.height / 2;
    if (problem->place.file != NULL) {
        cairn_gui_move_to(gui, (cairn_vec2){row.left + row.width - place_width + em, row.top});
        if (cairn_gui_choice(gui, cairn_text_string(words), false)) {
            cairn_editor_show_source(editor, problem->place);
        }
        cairn_gui_explain(gui, "Opens the file's text at this line.");
    }
    cairn_text_truncate(words, 0);
    cairn_text_add_printable(words, problem->text);
    cairn_gui_begin_clip(gui, (cairn_box){row.left, box.top, row.width - place_width, box.height});
    cairn_gui_draw_circle(gui, (cairn_vec2){row.left + em / 2, middle}, em / 4,
                          cairn_severity_ink(problem->severity), 0);
    cairn_gui_draw_text(gui, (cairn_vec2){row.left + 3 * em / 2, middle - em / 2}, 0, CAIRN_INK_TEXT,
                        cairn_text_string(words));
    cairn_gui_end_clip(gui);
}

static void show_problems(cairn_editor* editor)
{
    const cairn_report* problems = cairn_workspace_problems(editor->workspace);
    if (problems->count == 0) {
        cairn_gui_label(editor->gui, CAIRN_INK_DIM,
                        "Nothing is wrong. Whatever `cairn check` would find is listed here.");
    }
    cairn_text words = {.allocator = editor->allocator};
    const cairn_gui_rows rows =
        cairn_gui_begin_rows(editor->gui, problems->count, cairn_gui_row_height(editor->gui));
    for (uint32_t i = rows.first; i < rows.end; i++) {
        cairn_gui_push_number(editor->gui, i);
        show_problem(editor, &problems->messages[i], &words);
        cairn_gui_pop_id(editor->gui);
    }
    cairn_gui_end_rows(editor->gui, rows);
    cairn_text_free(&words);
}

float cairn_footer_height(const cairn_editor* editor, float window_height)
{
    const float row = cairn_gui_row_height(editor->gui);
    const float list = fminf(MOST_PROBLEM_ROWS * row, most_problem_share * window_height);
    return editor->shell->shows_problems ? row + roundf(list) : row;
}

// The status bar.

static void show_problem_count(cairn_editor* editor)
{
    const cairn_report* problems = cairn_workspace_problems(editor->workspace);
    const uint32_t errors = problems->error_count;
    const uint32_t warnings = problems->warning_count;
    char label[LINE_SIZE] = "No problems";
    if (errors > 0 && warnings > 0) {
        snprintf(label, sizeof label, "%u error%s, %u warning%s", errors, cairn_plural(errors), warnings,
                 cairn_plural(warnings));
    } else if (errors + warnings > 0) {
        snprintf(label, sizeof label, "%u %s%s", errors + warnings, errors > 0 ? "error" : "warning",
                 cairn_plural(errors + warnings));
    }
    const cairn_box room = cairn_gui_room(editor->gui);
    const float em = cairn_gui_em(editor->gui);
    const cairn_color ink = warnings > 0 ? CAIRN_INK_WARNING : CAIRN_INK_LIVE;
    cairn_gui_space(editor->gui, (cairn_vec2){em, em});
    cairn_gui_same_line(editor->gui);
    editor->shell->shows_problems ^= cairn_gui_toggle(editor->gui, label, editor->shell->shows_problems);
    cairn_gui_explain(editor->gui, "Shows or hides the list of problems.");
    cairn_gui_draw_circle(
        editor->gui, (cairn_vec2){room.left + em / 2, room.top + cairn_gui_last(editor->gui).box.height / 2},
        em / 3, errors > 0 ? CAIRN_INK_ERROR : ink, 0);
}

static void show_unsaved(cairn_editor* editor, cairn_text* words)
{
    const uint32_t count = cairn_unsaved_count(editor);
    if (count == 0) {
        cairn_gui_label(editor->gui, CAIRN_INK_DIM, "All saved");
        return;
    }
    cairn_text_format(words, "%u unsaved file%s", count, cairn_plural(count));
    cairn_gui_label(editor->gui, CAIRN_INK_ACCENT, cairn_text_string(words));
    cairn_text_truncate(words, 0);
    cairn_text_add(words, "Ctrl+S saves:");
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_format(words, "\n%s",
                          cairn_short_path(editor, cairn_workspace_unsaved_at(editor->workspace, i)));
    }
    cairn_gui_explain(editor->gui, cairn_text_string(words));
}

static void leave_gap(cairn_gui* gui)
{
    cairn_gui_same_line(gui);
    cairn_gui_space(gui, (cairn_vec2){cairn_gui_em(gui) / 2, 0});
    cairn_gui_same_line(gui);
}

static void show_status_bar(cairn_editor* editor)
{
    cairn_gui* gui = editor->gui;
    const cairn_editor_shell* shell = editor->shell;
    cairn_text words = {.allocator = editor->allocator};
    show_problem_count(editor);
    leave_gap(gui);
    cairn_editor_name_work(editor, &words);
    cairn_gui_label(gui, CAIRN_INK_DIM, cairn_text_string(&words));
    cairn_gui_explain(gui, editor->mod != NULL
                               ? "Every edit is written in this mod, and the game is left alone."
                               : "Edits are written in the game's own files.");
    leave_gap(gui);
    cairn_text_truncate(&words, 0);
    show_unsaved(editor, &words);
    if (shell->notice.length > 0) {
        leave_gap(gui);
        cairn_gui_label(gui, cairn_severity_ink(shell->notice_severity), shell->notice.bytes);
        cairn_gui_explain(gui, shell->notice.bytes);
    }
    cairn_text_free(&words);
}

void cairn_show_footer(cairn_editor* editor)
{
    if (editor->shell->shows_problems &&
        cairn_gui_begin_pane(editor->gui, "problems", (cairn_vec2){0, -cairn_gui_row_height(editor->gui)},
                             CAIRN_GUI_BORDERED)) {
        show_problems(editor);
        cairn_gui_end_pane(editor->gui);
    }
    show_status_bar(editor);
}
