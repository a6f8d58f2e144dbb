// Gathers the keyboard, the mouse and a gamepad into one cairn_input.
#ifndef CAIRN_SRC_PLATFORM_DEVICES_H
#define CAIRN_SRC_PLATFORM_DEVICES_H

#include "platform/machine.h"
#include "platform/menu_keys.h"

#include <SDL.h>

/// Zeroed, nothing is bound, pressed or plugged in.
typedef struct cairn_devices {
    cairn_bindings bindings;
    cairn_input_mode mode;
    cairn_menu_keys menu;
    uint32_t pushed_axes; // A bit for each that counts as down.
    uint64_t held;        // A bit for each binding that is down.
    uint64_t tapped;      // The same, for each that went down since input was last taken.
    cairn_deed deed;      // The last that was asked for since then.
    cairn_vec2 pointer;
    bool pointer_aims;     // From when it moves until something else is used to fight.
    bool window_has_moved; // So the next motion may be the window's, under a pointer that lies still.
    cairn_vec2 walk_stick;
    cairn_vec2 aim_stick;
    SDL_JoystickID gamepad; // The one in use. Every one is open, and any can take over.
    bool has_gamepad;
    bool prefers_gamepad; // The last press came from it.
} cairn_devices;

/// Adds to `requests`. Returns whether later events must wait until this one has been acted on.
bool cairn_devices_handle(cairn_devices* devices, const SDL_Event* event, cairn_requests* requests);

void cairn_devices_set_mode(cairn_devices* devices, cairn_input_mode mode);

/// `middle` is the window's, in the units of mouse events.
cairn_input cairn_devices_take(cairn_devices* devices, cairn_vec2 middle);

#endif
