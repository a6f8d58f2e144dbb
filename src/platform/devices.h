// Gathers the keyboard, the mouse and a gamepad into one cairn_input.
#ifndef CAIRN_SRC_PLATFORM_DEVICES_H
#define CAIRN_SRC_PLATFORM_DEVICES_H

#include <cairn/systems/input.h>

#include <SDL.h>

/// Zeroed, nothing is pressed or plugged in.
typedef struct cairn_devices {
    uint32_t held;       // A bit for each walking key that is down.
    uint32_t tapped;     // The same, for each that went down since input was last taken.
    cairn_input presses; // Waiting to be taken.
    cairn_vec2 walk_stick;
    cairn_vec2 aim_stick;
    SDL_GameController* gamepad;
} cairn_devices;

/// `middle` is the window's, in the units of mouse events.
void cairn_devices_handle(cairn_devices* devices, const SDL_Event* event, cairn_vec2 middle);

cairn_input cairn_devices_take(cairn_devices* devices);

void cairn_devices_close(cairn_devices* devices);

#endif
