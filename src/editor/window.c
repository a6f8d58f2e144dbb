// The editor's loop. It draws only while something changes, and otherwise sleeps until there is input.
#include "editor/window.h"

#include "base/file.h"
#include "editor/gui/desk.h"
#include "editor/model/pace.h"
#include "editor/shell.h"
#include "render/window.h"

#include <string.h>

enum {
    SETTLING_PICTURES = 3, // For ImGui to fit its windows to new contents.
    MOST_SCREENSHOT_PICTURES = 60,
};
static const double picture_seconds = 1.0 / 60;
static const double catching_up_seconds = 0.1; // That it may go without drawing, while input waits.
static const double idle_seconds = 0.25;       // Between looks at the disk.

typedef struct editor_window {
    const cairn_editor_window_def* def;
    cairn_editor editor;
    cairn_desk desk;
    cairn_text title;
    cairn_text widgets; // Of this picture.
    cairn_text listed;  // What the file has.
    uint32_t owed;      // Pictures.
    double help_time;   // When help is due for what is under the pointer, or 0.
    double shown_time;
    bool is_full_screen;
} editor_window;

static void note_widget(void* widgets, const char* label, cairn_box box)
{
    cairn_text_format(widgets, "%ld %ld %ld %ld ", lroundf(box.left), lroundf(box.top), lroundf(box.width),
                      lroundf(box.height));
    cairn_text_add_printable(widgets, label);
    cairn_text_add(widgets, "\n");
}

// Returns whether that changed it.
static bool replace_text(cairn_text* text, const cairn_text* with)
{
    const bool differs = strcmp(cairn_text_string(text), cairn_text_string(with)) != 0;
    cairn_text_truncate(text, 0);
    cairn_text_add(text, cairn_text_string(with));
    return differs;
}

static cairn_status list_widgets(editor_window* window, cairn_report* report)
{
    return window->def->widgets != NULL && replace_text(&window->listed, &window->widgets)
               ? cairn_file_write(window->def->widgets, window->listed.bytes, window->listed.length, report)
               : CAIRN_OK;
}

static void set_title(editor_window* window)
{
    cairn_text title = {.allocator = window->editor.allocator};
    cairn_text_add(&title, cairn_unsaved_count(&window->editor) > 0 ? "* " : "");
    cairn_editor_name_work(&window->editor, &title);
    cairn_text_add(&title, " - Cairn editor");
    if (replace_text(&window->title, &title)) {
        cairn_platform_set_title(window->editor.platform, cairn_text_string(&title));
    }
    cairn_text_free(&title);
}

// False if an edit has outdated the picture, which is then not drawn.
static bool lay_out(editor_window* window, double time)
{
    const cairn_window_size size = cairn_platform_size(window->editor.platform);
    cairn_text_truncate(&window->widgets, 0);
    const bool is_current = cairn_editor_frame_unless_outdated(
        &window->editor, (cairn_vec2){(float)size.width, (float)size.height}, time);
    if (window->def->widgets != NULL) {
        note_widget(&window->widgets, "pointer",
                    (cairn_box){window->desk.pointer.x, window->desk.pointer.y, 0, 0});
    }
    if (window->editor.is_moving || !is_current) {
        window->owed = SETTLING_PICTURES;
    } else if (window->owed > 0) {
        window->owed--;
    }
    return is_current;
}

static cairn_status take_screenshot(editor_window* window, cairn_report* report)
{
    for (uint32_t i = 0; i < MOST_SCREENSHOT_PICTURES && window->owed > 0; i++) {
        cairn_gui_skip_drawing(window->desk.gui);
        lay_out(window, window->editor.time + picture_seconds);
    }
    lay_out(window, window->editor.time + picture_seconds);
    const cairn_window_size size = cairn_platform_size(window->editor.platform);
    const cairn_status status = list_widgets(window, report);
    return status == CAIRN_OK ? cairn_window_screenshot(window->editor.allocator, size.width, size.height,
                                                        window->def->screenshot, report)
                              : status;
}

// False after a signal, which leaves unsaved edits for recovery.
static bool read_requests(editor_window* window)
{
    cairn_editor* editor = &window->editor;
    editor->requests = cairn_platform_poll(editor->platform);
    if (editor->requests.full_screen) {
        window->is_full_screen = !window->is_full_screen;
        cairn_platform_fill_screen(editor->platform, window->is_full_screen);
    }
    if (editor->requests.quit && window->desk.was_closed) {
        window->desk.was_closed = false;
        window->owed = SETTLING_PICTURES;
        cairn_editor_ask_to_close(editor);
        return true;
    }
    return !editor->requests.quit;
}

static bool needs_picture(editor_window* window, double now)
{
    if (cairn_desk_is_busy(&window->desk)) {
        window->help_time = now + (double)CAIRN_HELP_DELAY + picture_seconds;
        return true;
    }
    if (window->owed == 0 && window->help_time > 0 && now >= window->help_time) {
        window->help_time = 0;
        window->owed = SETTLING_PICTURES;
    }
    if (window->owed == 0 && cairn_editor_has_news(&window->editor, now)) {
        window->owed = SETTLING_PICTURES;
    }
    return window->owed > 0;
}

static cairn_status show_picture(editor_window* window, double now, cairn_report* report)
{
    cairn_platform* platform = window->editor.platform;
    if (!lay_out(window, now)) {
        return CAIRN_OK;
    }
    cairn_platform_present(platform);
    set_title(window);
    cairn_platform_sleep(now + picture_seconds - cairn_platform_time(platform));
    window->shown_time = cairn_platform_time(platform);
    return cairn_desk_is_busy(&window->desk) ? CAIRN_OK : list_widgets(window, report);
}

static cairn_status run_loop(editor_window* window, cairn_report* report)
{
    cairn_platform* platform = window->editor.platform;
    cairn_status status = CAIRN_OK;
    while (status == CAIRN_OK && !cairn_editor_is_closed(&window->editor) && read_requests(window)) {
        const double now = cairn_platform_time(platform);
        if (window->desk.since_press == 0 ||
            cairn_gui_input_of(window->desk.gui).buttons[CAIRN_GUI_LEFT_BUTTON].is_down) {
            cairn_workspace_put_off_checks(window->editor.workspace, now);
        }
        if (!needs_picture(window, now)) {
            cairn_platform_wait(platform, window->help_time > 0 ? fmin(window->help_time - now, idle_seconds)
                                                                : idle_seconds);
            continue;
        }
        cairn_desk_feed(&window->desk);
        if (window->desk.queue.count > 0 && !cairn_workspace_is_behind(window->editor.workspace) &&
            now < window->shown_time + catching_up_seconds) {
            cairn_gui_skip_drawing(window->desk.gui);
            lay_out(window, now);
        } else {
            status = show_picture(window, now, report);
        }
    }
    return status;
}

static cairn_status open_window(editor_window* window, cairn_report* report)
{
    const cairn_editor_window_def* def = window->def;
    cairn_editor* editor = &window->editor;
    const cairn_platform_def platform = {.allocator = editor->allocator,
                                         .title = "Cairn editor",
                                         .width = def->size.width,
                                         .height = def->size.height,
                                         .off_screen = def->screenshot != NULL};
    cairn_status status = cairn_platform_create(&platform, &editor->platform, report);
    if (status == CAIRN_OK && def->screenshot == NULL && !cairn_platform_has_window(editor->platform)) {
        cairn_report_add(
            report, CAIRN_ERROR, (cairn_place){0},
            "there is no display to open the editor on; run it on a desktop, or add --screenshot "
            "FILE for a picture of it");
        status = CAIRN_UNAVAILABLE;
    }
    if (status == CAIRN_OK && def->bindings != NULL) {
        cairn_platform_bind(editor->platform, def->bindings);
    }
    if (status == CAIRN_OK) {
        status = cairn_renderer_create(&(cairn_renderer_def){.allocator = editor->allocator},
                                       &editor->renderer, report);
    }
    if (status == CAIRN_OK) {
        status = cairn_desk_open(&window->desk, editor->allocator, editor->platform, report);
        editor->gui = window->desk.gui;
    }
    return status == CAIRN_OK && !cairn_editor_start(editor) ? CAIRN_OUT_OF_MEMORY : status;
}

cairn_status cairn_editor_run(const cairn_editor_window_def* def, cairn_report* report)
{
    const cairn_allocator allocator = cairn_workspace_library(def->workspace)->def.allocator;
    editor_window window = {
        .def = def,
        .editor = {.allocator = allocator, .workspace = def->workspace, .mod = def->mod},
        .title.allocator = allocator,
        .widgets.allocator = allocator,
        .listed.allocator = allocator,
        .owed = SETTLING_PICTURES + 1,
    };
    cairn_status status = open_window(&window, report);
    if (status == CAIRN_OK) {
        cairn_gui_observe(window.desk.gui, def->widgets != NULL ? note_widget : NULL, &window.widgets);
        cairn_editor_begin_at(&window.editor, def->page, def->kind, def->id);
        status = def->screenshot != NULL ? take_screenshot(&window, report) : run_loop(&window, report);
    }
    cairn_editor_stop(&window.editor);
    cairn_desk_close(&window.desk);
    cairn_renderer_destroy(window.editor.renderer);
    cairn_platform_destroy(window.editor.platform);
    cairn_text_free(&window.title);
    cairn_text_free(&window.widgets);
    cairn_text_free(&window.listed);
    return status;
}
