// The bar at the top, and the keys that do what its menus do.
#include "editor/shell.h"

#include <stdio.h>

static const float tab_margin = 0.8F; // Ems.
static const float underline = 0.14F;

bool cairn_save_all(cairn_editor* editor)
{
    cairn_workspace_end_step(editor->workspace, "Edit");
    const uint32_t count = cairn_unsaved_count(editor);
    if (!cairn_workspace_save(editor->workspace)) {
        return false;
    }
    char words[CAIRN_ID_SIZE];
    snprintf(words, sizeof words, "Saved %u file%s", count, cairn_plural(count));
    cairn_editor_say(editor, CAIRN_NOTE, count > 0 ? words : "There is nothing to save");
    return true;
}

static void retrace(cairn_editor* editor, bool is_undo)
{
    cairn_workspace* workspace = editor->workspace;
    cairn_workspace_end_step(workspace, "Edit");
    const char* title =
        is_undo ? cairn_workspace_undo_title(workspace) : cairn_workspace_redo_title(workspace);
    if (title == NULL) {
        cairn_editor_say(editor, CAIRN_NOTE,
                         is_undo ? "There is nothing to undo" : "There is nothing to redo");
        return;
    }
    char words[2 * CAIRN_ID_SIZE];
    snprintf(words, sizeof words, "%s: %s", is_undo ? "Undone" : "Redone", title);
    if (is_undo ? cairn_workspace_undo(workspace) : cairn_workspace_redo(workspace)) {
        cairn_editor_say(editor, CAIRN_NOTE, words);
    }
}

void cairn_grant_wish(cairn_editor* editor)
{
    cairn_editor_shell* shell = editor->shell;
    if (shell->wish == CAIRN_WISH_SAVE) {
        (void)cairn_save_all(editor);
    } else if (shell->wish == CAIRN_WISH_UNDO || shell->wish == CAIRN_WISH_REDO) {
        retrace(editor, shell->wish == CAIRN_WISH_UNDO);
    } else if (shell->wish == CAIRN_WISH_CLOSE) {
        shell->is_closed = cairn_unsaved_count(editor) == 0;
        shell->asked = shell->is_closed ? CAIRN_NO_DIALOG : CAIRN_CLOSING_DIALOG;
    }
    shell->wish = CAIRN_NO_WISH;
}

static void read_control_keys(cairn_editor* editor, const cairn_gui_input* input)
{
    cairn_editor_shell* shell = editor->shell;
    const cairn_gui* gui = editor->gui;
    if (editor->playtest.has_keys) {
        return;
    }
    // A field has an undo of its own.
    const bool may_retrace = !input->is_typing && !input->buttons[CAIRN_GUI_LEFT_BUTTON].is_down;
    if (cairn_gui_key_pressed(gui, 's')) {
        shell->wish = CAIRN_WISH_SAVE;
    } else if (cairn_gui_key_pressed(gui, 'q')) {
        shell->wish = CAIRN_WISH_CLOSE;
    } else if (may_retrace && cairn_gui_key_pressed(gui, 'z')) {
        shell->wish = input->shift ? CAIRN_WISH_REDO : CAIRN_WISH_UNDO;
    } else if (may_retrace && cairn_gui_key_pressed(gui, 'y')) {
        shell->wish = CAIRN_WISH_REDO;
    }
    for (uint32_t i = 0; may_retrace && i + 1 < shell->page_count; i++) {
        shell->page = cairn_gui_key_pressed(gui, '1' + i) ? i : shell->page;
    }
}

void cairn_read_shortcuts(cairn_editor* editor)
{
    cairn_editor_shell* shell = editor->shell;
    const cairn_gui_input input = cairn_gui_input_of(editor->gui);
    if (shell->dialog == CAIRN_NO_DIALOG && input.control && !input.alt) {
        read_control_keys(editor, &input);
    }
    if (shell->dialog == CAIRN_NO_DIALOG && cairn_gui_key_pressed(editor->gui, CAIRN_GUI_F1)) {
        shell->asked = CAIRN_KEYS_DIALOG;
    }
    // What has been typed is saved too.
    if (shell->wish != CAIRN_NO_WISH && input.is_in_field) {
        cairn_gui_let_go(editor->gui);
    }
}

static void offer(cairn_editor* editor, const char* label, const char* keys, bool is_enabled, cairn_wish wish)
{
    if (cairn_gui_menu_item(editor->gui, label, keys, is_enabled)) {
        editor->shell->wish = wish;
    }
}

static void offer_step(cairn_editor* editor, const char* verb, const char* title, const char* keys,
                       cairn_wish wish)
{
    char label[2 * CAIRN_ID_SIZE];
    snprintf(label, sizeof label, "%s%s%s", verb, title != NULL ? ": " : "", title != NULL ? title : "");
    offer(editor, label, keys, title != NULL, wish);
}

static void show_menus(cairn_editor* editor)
{
    cairn_gui* gui = editor->gui;
    if (cairn_gui_begin_menu(gui, "File")) {
        offer(editor, "Save", "Ctrl+S", cairn_unsaved_count(editor) > 0, CAIRN_WISH_SAVE);
        offer(editor, "Quit", "Ctrl+Q", true, CAIRN_WISH_CLOSE);
        cairn_gui_end_menu(gui);
    }
    if (cairn_gui_begin_menu(gui, "Edit")) {
        offer_step(editor, "Undo", cairn_workspace_undo_title(editor->workspace), "Ctrl+Z", CAIRN_WISH_UNDO);
        offer_step(editor, "Redo", cairn_workspace_redo_title(editor->workspace), "Ctrl+Y", CAIRN_WISH_REDO);
        cairn_gui_end_menu(gui);
    }
    if (cairn_gui_begin_menu(gui, "View")) {
        const char* label =
            editor->shows_scenarios ? "Hide what scenarios define" : "Show what scenarios define";
        editor->shows_scenarios ^= cairn_gui_menu_item(gui, label, "", true);
        cairn_gui_end_menu(gui);
    }
    if (cairn_gui_begin_menu(gui, "Help")) {
        if (cairn_gui_menu_item(gui, "Keys", "F1", true)) {
            editor->shell->asked = CAIRN_KEYS_DIALOG;
        }
        cairn_gui_end_menu(gui);
    }
}

static void show_tab(cairn_editor* editor, uint32_t index, cairn_box* bar)
{
    cairn_gui* gui = editor->gui;
    const char* title = editor->shell->pages[index]->title;
    const float em = cairn_gui_em(gui);
    const cairn_box box = {bar->left, bar->top,
                           roundf(cairn_gui_measure(gui, 0, title).x + 2 * tab_margin * em), bar->height};
    bar->left += box.width;
    cairn_gui_move_to(gui, (cairn_vec2){box.left, box.top});
    cairn_gui_surface(gui, title, (cairn_vec2){box.width, box.height});
    const bool is_hovered = cairn_gui_last(gui).is_hovered;
    if (is_hovered && cairn_gui_input_of(gui).buttons[CAIRN_GUI_LEFT_BUTTON].went_up) {
        editor->shell->page = index;
    }
    cairn_color ink = is_hovered ? CAIRN_INK_TEXT : CAIRN_INK_DIM;
    if (index == editor->shell->page) {
        const float thickness = roundf(underline * em);
        ink = CAIRN_INK_ACCENT;
        cairn_gui_draw_box(gui, (cairn_box){box.left, box.top + box.height - thickness, box.width, thickness},
                           ink, 0, 0);
    }
    cairn_gui_draw_text(gui, (cairn_vec2){box.left + tab_margin * em, box.top + (box.height - em) / 2}, 0,
                        ink, title);
}

void cairn_show_menu_bar(cairn_editor* editor)
{
    const cairn_editor_shell* shell = editor->shell;
    if (!cairn_gui_begin_menu_bar(editor->gui)) {
        return;
    }
    show_menus(editor);
    cairn_box bar = cairn_gui_room(editor->gui);
    bar.left += 2 * cairn_gui_em(editor->gui);
    bar.height = cairn_gui_bar_height(editor->gui);
    const bool has_source = cairn_source_path(shell->states[shell->page_count - 1]) != NULL;
    for (uint32_t i = 0; i < shell->page_count - (has_source ? 0 : 1); i++) {
        show_tab(editor, i, &bar);
    }
    cairn_gui_end_menu_bar(editor->gui);
}
