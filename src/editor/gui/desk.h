// A gui in a window. Events wait in a queue, and are fed to it no faster than it can see each one, so that no
// click, drag or letter is lost however slow the pictures are.
//
//     cairn_platform_poll(platform);
//     cairn_desk_feed(&desk);
//     cairn_gui_begin_frame(desk.gui, size, seconds);
#ifndef CAIRN_SRC_EDITOR_GUI_DESK_H
#define CAIRN_SRC_EDITOR_GUI_DESK_H

#include "base/array.h"
#include "editor/gui/gui.h"
#include "platform/desktop.h"

#define CAIRN_HELP_DELAY 0.4F ///< Seconds.

typedef struct cairn_desk {
    cairn_allocator allocator;
    cairn_platform* platform;
    cairn_gui* gui;
    CAIRN_ARRAY(cairn_desktop_event) queue;
    cairn_vec2 pointer;
    uint32_t since_move; ///< Pictures.
    uint32_t since_press;
    bool was_closed; ///< By the user. The caller clears it.
} cairn_desk;

/// Makes the gui, and listens to the platform until it closes; it must not move meanwhile. With no platform
/// nothing is drawn. Close it after a failure too.
CAIRN_MUST_USE cairn_status cairn_desk_open(cairn_desk* desk, cairn_allocator allocator,
                                            cairn_platform* platform, cairn_report* report);
void cairn_desk_close(cairn_desk* desk);

/// Adds an event, as the platform does.
void cairn_desk_take(cairn_desk* desk, cairn_desktop_event event);

/// Call it before each picture.
void cairn_desk_feed(cairn_desk* desk);

/// Whether more pictures are needed for all the input so far to have its effect.
bool cairn_desk_is_busy(const cairn_desk* desk);

#endif
