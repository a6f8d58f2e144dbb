// What a tool needs of a window: each click, key and letter in its order, the clipboard, and waiting.
#ifndef CAIRN_SRC_PLATFORM_DESKTOP_H
#define CAIRN_SRC_PLATFORM_DESKTOP_H

#include "platform/machine.h"

#define CAIRN_DESKTOP_TEXT_SIZE 32

typedef enum cairn_desktop_event_kind {
    CAIRN_DESKTOP_POINTER,
    CAIRN_DESKTOP_BUTTON,
    CAIRN_DESKTOP_WHEEL,
    CAIRN_DESKTOP_KEY,
    CAIRN_DESKTOP_TEXT,
    CAIRN_DESKTOP_REDRAW, ///< The window was shown, resized or the like.
    CAIRN_DESKTOP_CLOSE,  ///< The user closed it. A request to quit follows, as it does after a signal.
} cairn_desktop_event_kind;

/// Each printable key is its character in lower case, in the keyboard's layout if that is Latin.
typedef enum cairn_desktop_key {
    CAIRN_DESKTOP_TAB,
    CAIRN_DESKTOP_LEFT,
    CAIRN_DESKTOP_RIGHT,
    CAIRN_DESKTOP_UP,
    CAIRN_DESKTOP_DOWN,
    CAIRN_DESKTOP_HOME,
    CAIRN_DESKTOP_END,
    CAIRN_DESKTOP_DELETE,
    CAIRN_DESKTOP_BACKSPACE,
    CAIRN_DESKTOP_ENTER,
    CAIRN_DESKTOP_ESCAPE,
    CAIRN_DESKTOP_PAGE_UP,
    CAIRN_DESKTOP_PAGE_DOWN,
    CAIRN_DESKTOP_F1,              ///< The other eleven follow.
    CAIRN_DESKTOP_OTHER_KEY = 127, ///< Such as Shift.
} cairn_desktop_key;

typedef struct cairn_desktop_event {
    cairn_desktop_event_kind kind;
    cairn_vec2 pointer; ///< Pixels. Far outside when it has left the window.
    float wheel;        ///< Notches, upward.
    uint32_t code;      ///< A key; or 0, 1 or 2 for the left, right or middle button.
    bool is_down;
    bool is_repeat; ///< A key that is held, or the second press of a double click.
    bool control;   ///< These three come with keys. Command counts as Control.
    bool shift;
    bool alt;
    char text[CAIRN_DESKTOP_TEXT_SIZE]; ///< UTF-8.
} cairn_desktop_event;

typedef void cairn_desktop_listener(void* context, const cairn_desktop_event* event);

/// From now on `cairn_platform_poll` tells the listener of each event too. Null ends that.
void cairn_platform_listen(cairn_platform* platform, cairn_desktop_listener* listener, void* context);

/// Keeps presses of keys, or of the mouse with its wheel, from the player's controls and menus. The listener
/// still has them, and what was held is still let go.
void cairn_platform_withhold(cairn_platform* platform, bool keys, bool clicks);

/// Sleeps until there is something to poll, or for this many seconds.
void cairn_platform_wait(cairn_platform* platform, double seconds);

/// Pixels to a point: more than 1 on a display of high density.
float cairn_platform_density(const cairn_platform* platform);

void cairn_platform_set_title(cairn_platform* platform, const char* title);

/// Never null. It lasts until the next call.
const char* cairn_platform_clipboard(cairn_platform* platform);
void cairn_platform_set_clipboard(cairn_platform* platform, const char* text);

#endif
