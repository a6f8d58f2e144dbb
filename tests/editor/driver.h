// Works the whole editor as a user does, with no window. Any failure fails the test.
//
//     driver* d = driver_open(DRIVER_FILES("game.yaml", "...", "content/wolf.yaml", "..."));
//     driver_turn_to(d, "Presets");
//     driver_click(d, "wolf");
//     driver_fill(d, "max", "30");
//     assert_contains(driver_text(d, "content/wolf.yaml"), "max: 30");
//     driver_close(d);
//
// A widget is found by its label or id, as a text is, and as whatever a page announces. Each action lays out
// pictures until its effects show. The window is 1920 by 1080, and what is scrolled out of sight is not
// found.
#ifndef TESTS_EDITOR_DRIVER_H
#define TESTS_EDITOR_DRIVER_H

#include "editor/editor.h"
#include "platform/desktop.h"
#include "support/scratch_folder.h"

typedef struct driver driver;

/// Names and texts in turn.
#define DRIVER_FILES(...) ((const char* const[]){__VA_ARGS__, NULL})

/// Writes a game into a scratch folder, and opens it.
driver* driver_open(const char* const* files);

/// The same with a mod, which takes the edits. Its files are then known as "../mod/NAME".
driver* driver_open_with_mod(const char* const* files, const char* const* mod_files);

/// Opens a game that is already on disk, which must not be saved to unless it is a copy.
driver* driver_open_folder(const char* folder);

void driver_close(driver* d);

cairn_editor* driver_editor(driver* d);
const scratch_path* driver_folder(const driver* d); ///< The game's.

/// A file as it is in the editor's memory, by its name in the game's folder. It lasts until the next edit.
const char* driver_text(driver* d, const char* name);

/// Lays out pictures, a sixtieth of a second apart.
void driver_wait(driver* d, uint32_t pictures);

/// Adds an event as the platform does, with no picture; and lays out pictures until all have had their
/// effect.
void driver_queue(driver* d, cairn_desktop_event event);
void driver_settle(driver* d);

void driver_turn_to(driver* d, const char* page_title);
void driver_reveal(driver* d, const char* kind, const char* id);

// Finding. Of equal labels, the first that was laid out is taken. A failure prints all that shows.

uint32_t driver_count(const driver* d, const char* label);
bool driver_shows(const driver* d, const char* part); ///< Whether any label holds this text.
cairn_box driver_box(const driver* d, const char* label, uint32_t index);
cairn_vec2 driver_at(const driver* d, const char* label); ///< Its middle.

/// The middle of the first `label` that was laid out after the first `anchor`.
cairn_vec2 driver_after(const driver* d, const char* anchor, const char* label);

void driver_print(const driver* d);

// The pointer.

void driver_hover(driver* d, cairn_vec2 at);
void driver_click(driver* d, const char* label);
void driver_click_at(driver* d, cairn_vec2 at, cairn_gui_button button);
void driver_double_click(driver* d, cairn_vec2 at);
void driver_drag(driver* d, cairn_vec2 from, cairn_vec2 to, cairn_gui_button button);
void driver_button(driver* d, cairn_gui_button button, bool is_down);
void driver_scroll(driver* d, cairn_vec2 at, float wheel); ///< Up is positive.

// The keys.

enum {
    DRIVER_CONTROL = 1U << 8U,
    DRIVER_SHIFT = 1U << 9U,
    DRIVER_ALT = 1U << 10U,
};

/// Presses and lets go, as in `driver_press(d, DRIVER_CONTROL | 'z')`.
void driver_press(driver* d, uint32_t key);

/// Keeps modifiers down until the next call, as for a click with Shift.
void driver_hold(driver* d, uint32_t modifiers);

void driver_type(driver* d, const char* text);

/// Clicks a number or a text field, types over what it holds, and presses Enter. The field is the last of the
/// first run of things with that label, so a row's caption may share it.
void driver_fill(driver* d, const char* label, const char* text);
void driver_fill_at(driver* d, cairn_vec2 at, const char* text);

#endif
