// What the player reads over the game. For each picture it makes a list of marks, and needs no graphics.
//
//     cairn_ui_begin(ui, width, height);
//     cairn_ui_hud(ui, world, &keys);
//     status = cairn_ui_end(ui, &scene.marks);
//
// It only asks questions of the world, and keeps no idea of who the player is: it shows whichever entity has
// Player Controls now. docs/hud.md describes it.
#ifndef CAIRN_UI_H
#define CAIRN_UI_H

#include <cairn/base/mark.h>
#include <cairn/core.h>
#include <cairn/platform.h>

typedef struct cairn_ui cairn_ui;

/// Returns null when memory runs out. The caller owns it.
CAIRN_API cairn_ui* cairn_ui_create(cairn_allocator allocator);

/// Null is ignored.
CAIRN_API void cairn_ui_destroy(cairn_ui* ui);

/// Starts on a picture of this many pixels. What is added later lies over what was added before.
CAIRN_API void cairn_ui_begin(cairn_ui* ui, uint32_t width, uint32_t height);

/// Adds the player's name, gauges, conditions and belongings, and a prompt for what is within reach. With no
/// player it adds nothing.
CAIRN_API void cairn_ui_hud(cairn_ui* ui, cairn_world* world, const cairn_deed_keys* keys);

/// Adds lines of any bytes at the top, which wrap. Empty text adds nothing.
CAIRN_API void cairn_ui_notice(cairn_ui* ui, const char* text, bool is_error);

/// Adds one line in the top right corner. Empty text adds nothing.
CAIRN_API void cairn_ui_hint(cairn_ui* ui, const char* text);

/// The marks belong to the ui, until it next begins. When memory ran out there are none.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_ui_end(cairn_ui* ui, cairn_marks* marks);

/// Selects the item that the belt shows with a `number`, unless there is none, and then moves on by `steps`,
/// round the belt's ends.
CAIRN_API void cairn_ui_select(cairn_ui* ui, cairn_world* world, uint32_t number, int32_t steps);

/// Fills in the item that an input's deed is about: the one within reach for a take, and else the selected
/// one. What is taken becomes the selected one. A take becomes `interact` if a fixture is nearer than any
/// item, and an `interact` with no verb gets that fixture's other verb.
CAIRN_API void cairn_ui_complete_deed(cairn_ui* ui, cairn_world* world, cairn_input* input);

#endif
