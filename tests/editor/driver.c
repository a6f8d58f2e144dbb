#include "editor/driver.h"

#include "editor/gui/desk.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DRAG_STEPS = 4
};
static const cairn_vec2 window_size = {1920, 1080};

typedef struct sighting {
    size_t label; // In `labels`.
    cairn_box box;
} sighting;

struct driver {
    scratch_path root; // Empty for a game that was already on disk.
    scratch_path game;
    scratch_path mod;
    const char* mods[1];
    cairn_desk desk;
    cairn_editor editor;
    CAIRN_ARRAY(sighting) seen;
    cairn_text labels;
    uint32_t held;
};

static void note(void* context, const char* label, cairn_box box)
{
    driver* d = context;
    assert_true(CAIRN_ARRAY_PUSH((cairn_allocator){0}, &d->seen, (sighting){d->labels.length, box}));
    cairn_text_add_bytes(&d->labels, label, strlen(label) + 1);
}

void driver_wait(driver* d, uint32_t pictures)
{
    for (uint32_t i = 0; i < pictures; i++) {
        d->seen.count = 0;
        cairn_text_truncate(&d->labels, 0);
        cairn_desk_feed(&d->desk);
        cairn_editor_frame(&d->editor, window_size, d->editor.time + 1.0 / 60);
    }
}

void driver_queue(driver* d, cairn_desktop_event event)
{
    cairn_desk_take(&d->desk, event);
}

void driver_settle(driver* d)
{
    do {
        driver_wait(d, 1);
    } while (cairn_desk_is_busy(&d->desk));
}

static driver* start(driver* d)
{
    d->editor.mod = d->mod.text[0] != '\0' ? d->mod.text : NULL;
    d->mods[0] = d->editor.mod;
    const cairn_workspace_def def = {.library = {.folder = d->game.text,
                                                 .mods = d->mods,
                                                 .mod_count = d->editor.mod != NULL ? 1 : 0,
                                                 .with_scenarios = true},
                                     .work_in = d->editor.mod};
    cairn_report report = {0};
    if (cairn_workspace_open(&def, &d->editor.workspace, &report) != CAIRN_OK) {
        fail_msg("the game does not open: %s", report.count > 0 ? report.messages[0].text : "");
    }
    cairn_report_free(&report);
    assert_int_equal(cairn_desk_open(&d->desk, d->editor.allocator, NULL, NULL), CAIRN_OK);
    d->editor.gui = d->desk.gui;
    cairn_gui_observe(d->editor.gui, note, d);
    assert_true(cairn_editor_start(&d->editor));
    cairn_editor_begin_at(&d->editor, NULL, NULL, NULL);
    driver_settle(d);
    return d;
}

static scratch_path write_files(const scratch_path* root, const char* name, const char* const* files)
{
    for (; *files != NULL; files += 2) {
        char path[sizeof root->text];
        snprintf(path, sizeof path, "%s/%s", name, files[0]);
        scratch_write(root, path, files[1]);
    }
    return scratch_path_of(root, name);
}

static driver* create(void)
{
    driver* d = calloc(1, sizeof *d);
    if (d == NULL) {
        abort();
    }
    return d;
}

driver* driver_open_with_mod(const char* const* files, const char* const* mod_files)
{
    driver* d = create();
    d->root = scratch_create();
    d->game = write_files(&d->root, "game", files);
    if (mod_files != NULL) {
        d->mod = write_files(&d->root, "mod", mod_files);
    }
    return start(d);
}

driver* driver_open(const char* const* files)
{
    return driver_open_with_mod(files, NULL);
}

driver* driver_open_folder(const char* folder)
{
    driver* d = create();
    snprintf(d->game.text, sizeof d->game.text, "%s", folder);
    return start(d);
}

void driver_close(driver* d)
{
    cairn_editor_stop(&d->editor);
    cairn_desk_close(&d->desk);
    cairn_workspace_close(d->editor.workspace);
    if (d->root.text[0] != '\0') {
        scratch_remove(&d->root);
    }
    CAIRN_ARRAY_FREE((cairn_allocator){0}, &d->seen);
    cairn_text_free(&d->labels);
    free(d);
}

cairn_editor* driver_editor(driver* d)
{
    return &d->editor;
}

const scratch_path* driver_folder(const driver* d)
{
    return &d->game;
}

const char* driver_text(driver* d, const char* name)
{
    const bool is_outside = strncmp(name, "../", strlen("../")) == 0;
    const scratch_path path =
        is_outside ? scratch_path_of(&d->root, name + strlen("../")) : scratch_path_of(&d->game, name);
    const cairn_text* text = cairn_workspace_text(d->editor.workspace, path.text);
    if (text == NULL) {
        fail_msg("the editor has no file %s", path.text);
        return "";
    }
    return cairn_text_string(text);
}

void driver_turn_to(driver* d, const char* page_title)
{
    driver_click(d, page_title);
}

void driver_reveal(driver* d, const char* kind, const char* id)
{
    cairn_editor_reveal(&d->editor, kind, id, (cairn_place){0});
    driver_wait(d, 4);
}

// Finding.

static const char* label_at(const driver* d, uint32_t index)
{
    return d->labels.bytes + d->seen.items[index].label;
}

static uint32_t seek(const driver* d, const char* label, uint32_t from)
{
    while (from < d->seen.count && strcmp(label_at(d, from), label) != 0) {
        from++;
    }
    return from;
}

static uint32_t find(const driver* d, const char* label, uint32_t from)
{
    const uint32_t found = seek(d, label, from);
    if (found >= d->seen.count) {
        driver_print(d);
        fail_msg("\"%s\" does not show", label);
    }
    return found;
}

static cairn_vec2 middle_of(const driver* d, uint32_t index)
{
    const cairn_box box = d->seen.items[index].box;
    return (cairn_vec2){box.left + box.width / 2, box.top + box.height / 2};
}

uint32_t driver_count(const driver* d, const char* label)
{
    uint32_t count = 0;
    for (uint32_t i = seek(d, label, 0); i < d->seen.count; i = seek(d, label, i + 1)) {
        count++;
    }
    return count;
}

bool driver_shows(const driver* d, const char* part)
{
    for (uint32_t i = 0; i < d->seen.count; i++) {
        if (strstr(label_at(d, i), part) != NULL) {
            return true;
        }
    }
    return false;
}

cairn_box driver_box(const driver* d, const char* label, uint32_t index)
{
    uint32_t found = find(d, label, 0);
    for (uint32_t i = 0; i < index; i++) {
        found = find(d, label, found + 1);
    }
    return d->seen.items[found].box;
}

cairn_vec2 driver_at(const driver* d, const char* label)
{
    return middle_of(d, find(d, label, 0));
}

cairn_vec2 driver_after(const driver* d, const char* anchor, const char* label)
{
    return middle_of(d, find(d, label, find(d, anchor, 0) + 1));
}

void driver_print(const driver* d)
{
    for (uint32_t i = 0; i < d->seen.count; i++) {
        const cairn_box box = d->seen.items[i].box;
        print_error("%5.0f %5.0f %5.0f %5.0f  %s\n", box.left, box.top, box.width, box.height,
                    label_at(d, i));
    }
}

// The pointer.

static void queue_pointer(driver* d, cairn_vec2 at)
{
    driver_queue(d, (cairn_desktop_event){.kind = CAIRN_DESKTOP_POINTER, .pointer = at});
}

static void queue_button(driver* d, cairn_gui_button button, bool is_down, bool is_second)
{
    driver_queue(
        d, (cairn_desktop_event){
               .kind = CAIRN_DESKTOP_BUTTON, .code = button, .is_down = is_down, .is_repeat = is_second});
}

void driver_hover(driver* d, cairn_vec2 at)
{
    queue_pointer(d, at);
    driver_settle(d);
}

void driver_button(driver* d, cairn_gui_button button, bool is_down)
{
    queue_button(d, button, is_down, false);
    driver_settle(d);
}

void driver_click_at(driver* d, cairn_vec2 at, cairn_gui_button button)
{
    queue_pointer(d, at);
    queue_button(d, button, true, false);
    driver_button(d, button, false);
}

void driver_click(driver* d, const char* label)
{
    driver_click_at(d, driver_at(d, label), CAIRN_GUI_LEFT_BUTTON);
}

void driver_double_click(driver* d, cairn_vec2 at)
{
    queue_pointer(d, at);
    queue_button(d, CAIRN_GUI_LEFT_BUTTON, true, false);
    queue_button(d, CAIRN_GUI_LEFT_BUTTON, false, false);
    queue_button(d, CAIRN_GUI_LEFT_BUTTON, true, true);
    driver_button(d, CAIRN_GUI_LEFT_BUTTON, false);
}

void driver_drag(driver* d, cairn_vec2 from, cairn_vec2 to, cairn_gui_button button)
{
    queue_pointer(d, from);
    driver_button(d, button, true);
    for (uint32_t i = 1; i <= DRAG_STEPS; i++) {
        const float share = (float)i / DRAG_STEPS;
        queue_pointer(d, (cairn_vec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share});
        driver_wait(d, 1);
    }
    driver_button(d, button, false);
}

void driver_scroll(driver* d, cairn_vec2 at, float wheel)
{
    queue_pointer(d, at);
    driver_queue(d, (cairn_desktop_event){.kind = CAIRN_DESKTOP_WHEEL, .wheel = wheel});
    driver_settle(d);
}

// The keys.

static void queue_key(driver* d, uint32_t key, bool is_down)
{
    key |= d->held;
    driver_queue(d, (cairn_desktop_event){.kind = CAIRN_DESKTOP_KEY,
                                          .code = key % CAIRN_GUI_KEY_COUNT,
                                          .is_down = is_down,
                                          .control = (key & DRIVER_CONTROL) != 0,
                                          .shift = (key & DRIVER_SHIFT) != 0,
                                          .alt = (key & DRIVER_ALT) != 0});
}

void driver_press(driver* d, uint32_t key)
{
    queue_key(d, key, true);
    queue_key(d, key % CAIRN_GUI_KEY_COUNT, false);
    driver_settle(d);
}

void driver_hold(driver* d, uint32_t modifiers)
{
    d->held = modifiers;
    queue_key(d, CAIRN_DESKTOP_OTHER_KEY, false);
    driver_settle(d);
}

void driver_type(driver* d, const char* text)
{
    while (*text != '\0') {
        cairn_desktop_event event = {.kind = CAIRN_DESKTOP_TEXT};
        uint32_t letter = 0;
        const size_t size = cairn_utf8_decode(text, strlen(text), &letter);
        assert_true(size > 0);
        memcpy(event.text, text, size);
        text += size;
        driver_queue(d, event);
    }
    driver_settle(d);
}

void driver_fill_at(driver* d, cairn_vec2 at, const char* text)
{
    driver_click_at(d, at, CAIRN_GUI_LEFT_BUTTON);
    assert_true(cairn_gui_input_of(d->editor.gui).is_in_field);
    driver_press(d, DRIVER_CONTROL | 'a');
    if (*text == '\0') {
        driver_press(d, CAIRN_GUI_DELETE);
    }
    driver_type(d, text);
    driver_press(d, CAIRN_GUI_ENTER);
}

void driver_fill(driver* d, const char* label, const char* text)
{
    uint32_t found = find(d, label, 0);
    while (seek(d, label, found + 1) == found + 1 && found + 1 < d->seen.count) {
        found++;
    }
    driver_fill_at(d, middle_of(d, found), text);
}
