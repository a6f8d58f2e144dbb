// What presses mean to a menu.
#ifndef CAIRN_SRC_PLATFORM_MENU_KEYS_H
#define CAIRN_SRC_PLATFORM_MENU_KEYS_H

#include "platform/controls.h"

/// Zeroed, nothing is held.
typedef struct cairn_menu_keys {
    cairn_control steering; // What is held down for a direction.
    cairn_command direction;
    double repeats_at; // Seconds; 0 until the press has been timed.
    bool dragging;
} cairn_menu_keys;

// These three return whether the press meant anything.

/// `bound` is the control's command in play, or CAIRN_COMMAND_COUNT.
bool cairn_menu_keys_press(cairn_menu_keys* keys, cairn_control control, cairn_command bound,
                           cairn_menu_input* input);
bool cairn_menu_keys_steer(cairn_menu_keys* keys, cairn_control control, cairn_command direction,
                           cairn_menu_input* input);

/// Notes a command that opens a screen.
bool cairn_menu_keys_open(cairn_command command, cairn_menu_input* input);

void cairn_menu_keys_release(cairn_menu_keys* keys, cairn_control control);

/// Adds what is still held, once for each picture. `has_press` says that `input` holds one already.
void cairn_menu_keys_repeat(cairn_menu_keys* keys, double time, bool has_press, cairn_menu_input* input);

#endif
