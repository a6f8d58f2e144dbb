// What the player reads over the game. For each picture it makes a list of marks, and needs no graphics.
//
//     cairn_ui_begin(ui, width, height);
//     cairn_ui_hud(ui, world, &keys);
//     status = cairn_ui_end(ui, &scene.marks);
//
// It only asks questions of the world, and keeps no idea of who the player is: it shows whichever entity has
// Player Controls now. docs/hud.md describes it.
#ifndef CAIRN_SRC_UI_UI_H
#define CAIRN_SRC_UI_UI_H

#include "platform/machine.h"

#include <cairn/base/mark.h>
#include <cairn/core.h>

typedef struct cairn_ui cairn_ui;

/// Returns null when memory runs out. The caller owns it.
cairn_ui* cairn_ui_create(cairn_allocator allocator);

/// Null is ignored.
void cairn_ui_destroy(cairn_ui* ui);

/// Enlarges text and all around it from the next picture on, as far as that has room. 1 is the usual size.
void cairn_ui_set_text_size(cairn_ui* ui, float size);

/// Changes to the `fonts` that content names; call it after loading and reloading. A file that cannot be read
/// is reported, and the system's font is used.
CAIRN_MUST_USE cairn_status cairn_ui_use_fonts(cairn_ui* ui, const cairn_registry* registry,
                                               cairn_report* report);

/// Replaces each name that has a translation, such as "Space", with that.
void cairn_translate_key_names(const cairn_registry* registry, cairn_key_names* keys);

/// Starts on a picture of this many pixels. What is added later lies over what was added before.
void cairn_ui_begin(cairn_ui* ui, uint32_t width, uint32_t height);

/// Adds the player's name, gauges, conditions, belongings and objective, the latest messages, a boss's
/// health, and a prompt for what is within reach. The world must have a game's content. With no player it
/// adds nothing.
void cairn_ui_hud(cairn_ui* ui, cairn_world* world, const cairn_key_names* keys);

/// Adds lines of any bytes at the top, which wrap. Empty text adds nothing.
void cairn_ui_notice(cairn_ui* ui, const char* text, bool is_error);

/// Adds one line in the top right corner. Empty text adds nothing.
void cairn_ui_hint(cairn_ui* ui, const char* text);

/// The marks belong to the ui, until it next begins. When memory ran out there are none.
CAIRN_MUST_USE cairn_status cairn_ui_end(cairn_ui* ui, cairn_marks* marks);

/// Selects the item that the belt shows with a `number`, unless there is none, and then moves on by `steps`,
/// round the belt's ends.
void cairn_ui_select(cairn_ui* ui, cairn_world* world, uint32_t number, int32_t steps);

/// Fills in the item that an input's deed is about: the one within reach for a take, and else the selected
/// one. What is taken becomes the selected one. A take becomes `interact` if a fixture is nearer than any
/// item, and an `interact` with no verb gets that fixture's other verb.
void cairn_ui_complete_deed(cairn_ui* ui, cairn_world* world, cairn_input* input);

// The screens within a run. While one is up it takes the HUD's place, and the world should stand still:
//
//     if (cairn_ui_screens(ui, world, &requests.menu, &keys, &input)) {
//         step with `input`, and then CAIRN_SETTLING_FRAMES times with none
//     }

typedef enum cairn_screen {
    CAIRN_SCREEN_NONE,
    CAIRN_SCREEN_INVENTORY,
    CAIRN_SCREEN_BENCH,
    CAIRN_SCREEN_MAP,
    CAIRN_SCREEN_LOG,
    CAIRN_SCREEN_CONVERSATION, ///< It is up for as long as the world has one, and cannot be opened or shut.
} cairn_screen;

/// The frames after a deed's own in which it is still being done.
#define CAIRN_SETTLING_FRAMES 2U

/// The one that is up.
cairn_screen cairn_ui_screen(const cairn_ui* ui, cairn_world* world);

/// CAIRN_SCREEN_NONE shuts what is open.
void cairn_ui_open(cairn_ui* ui, cairn_screen screen);

/// Call it for each picture of a run, between beginning and ending, whether a screen is up or not. It opens,
/// works and shuts them by what was pressed, and adds the one that is up. Returns true if the world is now to
/// be stepped with `input`: a deed that names its item already, a reply, or nothing while a conversation is
/// busy.
bool cairn_ui_screens(cairn_ui* ui, cairn_world* world, const cairn_menu_input* pressed,
                      const cairn_key_names* keys, cairn_input* input);

#endif
