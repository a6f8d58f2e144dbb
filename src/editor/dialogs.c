// The questions that must be answered before work goes on, and the list of keys.
#include "editor/shell.h"

static void leave_gap(cairn_gui* gui)
{
    cairn_gui_space(gui, (cairn_vec2){0, cairn_gui_em(gui) / 2});
}

// Each of these returns whether it has been answered.

static bool ask_about_conflict(cairn_editor* editor)
{
    cairn_gui* gui = editor->gui;
    cairn_gui_paragraph(gui, CAIRN_INK_ACCENT,
                        cairn_short_path(editor, cairn_workspace_conflict(editor->workspace)));
    cairn_gui_paragraph(
        gui, CAIRN_INK_USUAL,
        "Another program has changed this file, and you have unsaved edits to it. Whichever you "
        "choose, Undo brings back the other.");
    leave_gap(gui);
    const bool keeps = cairn_gui_button_pressed(gui, "Keep my edits");
    cairn_gui_same_line(gui);
    const bool takes = cairn_gui_button_pressed(gui, "Take the file on disk");
    if (keeps || takes) {
        cairn_workspace_decide(editor->workspace, keeps ? CAIRN_KEEP_MINE : CAIRN_TAKE_THEIRS);
    }
    return keeps || takes;
}

static bool ask_about_closing(cairn_editor* editor)
{
    enum {
        MOST_NAMED = 12
    };
    cairn_gui* gui = editor->gui;
    const uint32_t count = cairn_unsaved_count(editor);
    cairn_gui_paragraph(gui, CAIRN_INK_USUAL, "Save your edits to these files before closing?");
    for (uint32_t i = 0; i < count && i < MOST_NAMED; i++) {
        cairn_gui_paragraph(gui, CAIRN_INK_ACCENT,
                            cairn_short_path(editor, cairn_workspace_unsaved_at(editor->workspace, i)));
    }
    if (count > MOST_NAMED) {
        cairn_gui_text(gui, CAIRN_INK_DIM, "and more");
    }
    leave_gap(gui);
    const bool saves = cairn_gui_toggle(gui, "Save", true) || cairn_gui_key_pressed(gui, CAIRN_GUI_ENTER);
    cairn_gui_same_line(gui);
    const bool discards = cairn_gui_button_pressed(gui, "Discard");
    cairn_gui_same_line(gui);
    const bool cancels = cairn_gui_button_pressed(gui, "Cancel");
    if (discards) {
        cairn_workspace_discard(editor->workspace);
    }
    editor->shell->is_closed = discards || (saves && cairn_save_all(editor));
    return saves || discards || cancels;
}

static bool list_keys(cairn_editor* editor)
{
    static const char* const keys[][2] = {
        {"Ctrl+S", "Save every changed file"},
        {"Ctrl+Z", "Undo"},
        {"Ctrl+Y, Ctrl+Shift+Z", "Redo"},
        {"Ctrl+1, Ctrl+2...", "Turn to a page"},
        {"Ctrl+Q", "Quit"},
        {"F11", "Fill the screen"},
        {"Drag a number", "Change it; with Shift, finely"},
        {"Click a number", "Type it"},
        {"Wheel", "Zoom a graph or a view"},
        {"Right or middle drag", "Pan it"},
        {"Rest the pointer", "Read what a thing is for"},
    };
    cairn_gui* gui = editor->gui;
    const cairn_gui_column columns[] = {{.width = 11 * cairn_gui_em(gui)}, {.width = 0}};
    if (cairn_gui_begin_table(gui, "keys", columns, CAIRN_COUNT_OF(columns))) {
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(keys); i++) {
            cairn_gui_next_cell(gui);
            cairn_gui_label(gui, CAIRN_INK_ACCENT, keys[i][0]);
            cairn_gui_next_cell(gui);
            cairn_gui_label(gui, CAIRN_INK_USUAL, keys[i][1]);
        }
        cairn_gui_end_table(gui);
    }
    leave_gap(gui);
    return cairn_gui_button_pressed(gui, "Close");
}

void cairn_show_dialogs(cairn_editor* editor)
{
    static const struct {
        const char* title;
        bool (*show)(cairn_editor* editor);
    } dialogs[] = {
        [CAIRN_CONFLICT_DIALOG] = {"Changed on disk", ask_about_conflict},
        [CAIRN_CLOSING_DIALOG] = {"Unsaved edits", ask_about_closing},
        [CAIRN_KEYS_DIALOG] = {"Keys", list_keys},
    };
    cairn_editor_shell* shell = editor->shell;
    const cairn_dialog wanted =
        cairn_workspace_conflict(editor->workspace) != NULL ? CAIRN_CONFLICT_DIALOG : shell->asked;
    if (shell->dialog == CAIRN_NO_DIALOG && wanted != CAIRN_NO_DIALOG) {
        shell->dialog = wanted;
        cairn_gui_open_popup(editor->gui, dialogs[wanted].title);
        editor->is_moving = true;
    }
    const cairn_dialog shown = shell->dialog;
    bool (*show)(cairn_editor*) = dialogs[shown].show;
    if (show == NULL) {
        return;
    }
    bool is_over = true; // As it is after Escape.
    if (cairn_gui_begin_dialog(editor->gui, dialogs[shown].title)) {
        is_over = shown != wanted || show(editor);
        if (is_over) {
            cairn_gui_close_popup(editor->gui);
        }
        cairn_gui_end_popup(editor->gui);
    }
    if (is_over) {
        shell->asked = shown == wanted && wanted == shell->asked ? CAIRN_NO_DIALOG : shell->asked;
        shell->dialog = CAIRN_NO_DIALOG;
        editor->is_moving = true;
    }
}
