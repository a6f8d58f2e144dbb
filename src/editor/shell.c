// The window's one picture: a bar of menus and tabs, the page that is in front, and the footer.
#include "editor/shell.h"

#include "base/check.h"
#include "editor/model/pace.h"
#include "editor/pages.h"
#include "editor/view/viewport.h"

#include <stdio.h>
#include <strings.h>

enum {
    QUIET_PICTURES = 2 // A widget may tell that it is done a picture after it is let go.
};
static const float longest_picture = 0.25F; // Seconds. What moves does not leap after a pause.

static bool add_page(cairn_editor* editor, const cairn_editor_page* page)
{
    cairn_editor_shell* shell = editor->shell;
    CAIRN_ASSERT(shell->page_count < CAIRN_MOST_PAGES);
    void* state = cairn_allocate(editor->allocator, page->state_size);
    if (state != NULL) {
        shell->pages[shell->page_count] = page;
        shell->states[shell->page_count++] = state;
    }
    return state != NULL;
}

bool cairn_editor_start(cairn_editor* editor)
{
    editor->shell = cairn_allocate(editor->allocator, sizeof *editor->shell);
    if (editor->shell == NULL) {
        return false;
    }
    editor->shell->destination =
        (cairn_destination){.file.allocator = editor->allocator, .problem.allocator = editor->allocator};
    editor->shell->notice.allocator = editor->allocator;
    bool has_all = true;
    for (uint32_t i = 0; has_all && cairn_editor_page_at(i) != NULL; i++) {
        has_all = add_page(editor, cairn_editor_page_at(i));
    }
    if (!has_all || !add_page(editor, &cairn_source_page)) {
        cairn_editor_stop(editor);
        return false;
    }
    return true;
}

void cairn_editor_stop(cairn_editor* editor)
{
    cairn_editor_shell* shell = editor->shell;
    if (shell == NULL) {
        return;
    }
    for (uint32_t i = 0; i < shell->page_count; i++) {
        if (shell->pages[i]->free != NULL) {
            shell->pages[i]->free(editor, shell->states[i]);
        }
        cairn_free(editor->allocator, shell->states[i], shell->pages[i]->state_size);
    }
    cairn_thumbnails_free(editor);
    cairn_text_free(&shell->destination.file);
    cairn_text_free(&shell->destination.problem);
    cairn_text_free(&shell->notice);
    cairn_free(editor->allocator, shell, sizeof *shell);
    editor->shell = NULL;
}

void* cairn_editor_turn_to(cairn_editor* editor, const cairn_editor_page* page)
{
    cairn_editor_shell* shell = editor->shell;
    shell->page = 0;
    while (shell->pages[shell->page] != page) {
        shell->page++;
        CAIRN_ASSERT(shell->page < shell->page_count);
    }
    editor->is_moving = true;
    return shell->states[shell->page];
}

const cairn_editor_page* cairn_editor_find_page(const char* title)
{
    uint32_t i = 0;
    while (cairn_editor_page_at(i) != NULL && strcasecmp(cairn_editor_page_at(i)->title, title) != 0) {
        i++;
    }
    return cairn_editor_page_at(i);
}

void cairn_editor_reveal(cairn_editor* editor, const char* kind, const char* id, cairn_place place)
{
    cairn_destination* to = &editor->shell->destination;
    to->is_set = true;
    snprintf(to->kind, sizeof to->kind, "%s", kind);
    snprintf(to->id, sizeof to->id, "%s", id);
    cairn_text_truncate(&to->file, 0);
    cairn_text_add(&to->file, place.file != NULL ? place.file : "");
    cairn_text_truncate(&to->problem, 0);
    to->line = place.line;
    to->column = place.column;
    editor->is_moving = true;
}

void cairn_editor_show_source(cairn_editor* editor, cairn_place place)
{
    cairn_editor_reveal(editor, "", "", place);
}

static void go_to_destination(cairn_editor* editor)
{
    cairn_editor_shell* shell = editor->shell;
    cairn_destination to = shell->destination; // A page may ask for another meanwhile.
    shell->destination =
        (cairn_destination){.file.allocator = editor->allocator, .problem.allocator = editor->allocator};
    cairn_place place = {to.file.length > 0 ? to.file.bytes : NULL, to.line, to.column};
    const uint32_t source = shell->page_count - 1;
    editor->problem = to.problem.length > 0 ? to.problem.bytes : NULL;
    for (uint32_t i = to.kind[0] != '\0' ? 0 : source; i < shell->page_count; i++) {
        const cairn_editor_page* page = shell->pages[i];
        if (page->reveal != NULL && page->reveal(editor, shell->states[i], to.kind, to.id, place)) {
            shell->page = i;
            break;
        }
    }
    editor->problem = NULL;
    cairn_text_free(&to.problem);
    cairn_text_free(&to.file);
}

void cairn_editor_begin_at(cairn_editor* editor, const cairn_editor_page* page, const char* kind,
                           const char* id)
{
    editor->shell->shows_problems = cairn_workspace_problems(editor->workspace)->error_count > 0;
    void* state = page != NULL ? cairn_editor_turn_to(editor, page) : NULL;
    const bool is_shown = kind == NULL || (page != NULL && page->reveal != NULL &&
                                           page->reveal(editor, state, kind, id, (cairn_place){0}));
    if (!is_shown) {
        cairn_editor_reveal(editor, kind, id, (cairn_place){0});
        go_to_destination(editor);
    }
    if (page != NULL) {
        (void)cairn_editor_turn_to(editor, page);
    }
}

static void end_forgotten_step(cairn_editor* editor)
{
    const cairn_gui_input input = cairn_gui_input_of(editor->gui);
    bool is_busy = input.is_in_field;
    for (uint32_t i = 0; i < CAIRN_GUI_BUTTON_COUNT; i++) {
        is_busy |= input.buttons[i].is_down;
    }
    editor->shell->quiet = is_busy ? 0 : editor->shell->quiet + 1;
    if (editor->shell->quiet >= QUIET_PICTURES) {
        editor->shell->quiet = QUIET_PICTURES;
        cairn_workspace_end_step(editor->workspace, "Edit");
    }
}

static void show_window(cairn_editor* editor, cairn_vec2 size)
{
    cairn_editor_shell* shell = editor->shell;
    cairn_show_menu_bar(editor);
    const cairn_editor_page* page = shell->pages[shell->page];
    if (cairn_gui_begin_pane(editor->gui, page->title, (cairn_vec2){0, -cairn_footer_height(editor, size.y)},
                             CAIRN_GUI_PLAIN)) {
        page->show(editor, shell->states[shell->page]);
        cairn_gui_end_pane(editor->gui);
    }
    cairn_grant_wish(editor);
    cairn_take_notices(editor);
    cairn_show_footer(editor);
    cairn_show_dialogs(editor);
}

// True if the picture took in an edit.
static bool lay_out(cairn_editor* editor, cairn_vec2 size, double time)
{
    cairn_editor_shell* shell = editor->shell;
    const float seconds = (float)(time - editor->time);
    editor->time = time;
    editor->seconds = fminf(seconds, longest_picture);
    const bool takes_edit = cairn_workspace_is_behind(editor->workspace);
    editor->is_moving = cairn_workspace_settle(editor->workspace, time);
    cairn_gui_begin_frame(editor->gui, size, seconds);
    if (shell->destination.is_set) {
        go_to_destination(editor);
    }
    cairn_read_shortcuts(editor);
    for (uint32_t i = 0; i < shell->page_count; i++) {
        if (shell->pages[i]->tick != NULL) {
            shell->pages[i]->tick(editor, shell->states[i]);
        }
    }
    if (cairn_gui_begin_window(editor->gui, "editor", (cairn_box){0, 0, size.x, size.y},
                               CAIRN_GUI_MENU_BAR | CAIRN_GUI_UNSCROLLED)) {
        show_window(editor, size);
        cairn_gui_end_window(editor->gui);
    }
    end_forgotten_step(editor);
    return takes_edit;
}

void cairn_editor_frame(cairn_editor* editor, cairn_vec2 size, double time)
{
    (void)lay_out(editor, size, time);
    cairn_gui_end_frame(editor->gui);
}

// In a drag every picture makes an edit, so one that shows the last is always drawn.
bool cairn_editor_frame_unless_outdated(cairn_editor* editor, cairn_vec2 size, double time)
{
    const bool is_drawn = lay_out(editor, size, time) || !cairn_workspace_is_behind(editor->workspace);
    if (!is_drawn) {
        cairn_gui_skip_drawing(editor->gui);
    }
    cairn_gui_end_frame(editor->gui);
    return is_drawn;
}

void cairn_editor_ask_to_close(cairn_editor* editor)
{
    editor->shell->wish = CAIRN_WISH_CLOSE;
    editor->is_moving = true;
}

bool cairn_editor_is_closed(const cairn_editor* editor)
{
    return editor->shell->is_closed;
}

bool cairn_editor_has_news(cairn_editor* editor, double time)
{
    const cairn_editor_shell* shell = editor->shell;
    const bool has_changed =
        cairn_workspace_settle(editor->workspace, time) ||
        (cairn_workspace_conflict(editor->workspace) != NULL) != (shell->dialog == CAIRN_CONFLICT_DIALOG);
    return has_changed || cairn_workspace_notices(editor->workspace)->count > 0 ||
           (shell->notice.length > 0 && time > shell->notice_end);
}
