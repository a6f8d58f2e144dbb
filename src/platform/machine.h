// The machine: a window with an OpenGL 3.3 context, a clock, and the player's devices.
//
//     while (!cairn_platform_poll(platform).quit) {
//         for (each fixed frame that is due) step(cairn_platform_take_input(platform));
//         draw(cairn_platform_size(platform));
//         cairn_platform_present(platform);
//     }
//
// There is one platform at a time, and only the thread that made it may use it.
#ifndef CAIRN_SRC_PLATFORM_MACHINE_H
#define CAIRN_SRC_PLATFORM_MACHINE_H

#include "platform/controls.h"

typedef struct cairn_platform cairn_platform;

typedef struct cairn_platform_def {
    cairn_allocator allocator;
    const char* title;
    uint32_t width; ///< Pixels; at least 1.
    uint32_t height;
    bool off_screen; ///< Opens no window, even if there is a display.
} cairn_platform_def;

/// What the player asks of the program, and not of the game.
typedef struct cairn_requests {
    bool quit;              ///< The window was closed, or the program was told to end.
    bool screenshot;        ///< F12.
    bool save;              ///< F5.
    bool load;              ///< F9.
    bool inspect;           ///< F2.
    bool next_overlay;      ///< F3.
    uint32_t item_number;   ///< A digit that selects an item, from 1 to 10; or 0.
    int32_t item_steps;     ///< How far to move the selection after that: the wheel, [ and ].
    bool full_screen;       ///< F11.
    bool lost_attention;    ///< The window lost the focus, or the gamepad in use was pulled out.
    cairn_control captured; ///< What was pressed, in a mode that captures.
    cairn_menu_input menu;
} cairn_requests;

/// Whom presses are for.
typedef enum cairn_input_mode {
    CAIRN_MODE_PLAY,
    CAIRN_MODE_MENU,        ///< Nothing that is pressed reaches the game, except that walking keys stay held.
    CAIRN_MODE_CAPTURE_KEY, ///< A key or a mouse button is `captured`. Escape, Start and B are `back`.
    CAIRN_MODE_CAPTURE_GAMEPAD, ///< A button or a trigger is. Escape, Start and a click are `back`.
} cairn_input_mode;

/// Pixels.
typedef struct cairn_window_size {
    uint32_t width;
    uint32_t height;
} cairn_window_size;

/// Opens a window, or works off screen when there is no display, and makes its OpenGL context current.
/// Reports CAIRN_UNAVAILABLE when there is no OpenGL 3.3. The caller owns the platform.
CAIRN_MUST_USE cairn_status cairn_platform_create(const cairn_platform_def* def, cairn_platform** platform,
                                                  cairn_report* report);

/// Destroy its renderer first. Null is ignored.
void cairn_platform_destroy(cairn_platform* platform);

/// False when it works off screen, where nobody can see or press anything.
bool cairn_platform_has_window(const cairn_platform* platform);

/// The size to draw at, never zero. It changes when the window does.
cairn_window_size cairn_platform_size(const cairn_platform* platform);

/// Reads the devices; call it once for each drawn frame.
cairn_requests cairn_platform_poll(cairn_platform* platform);

/// The input for one fixed frame. A press waits here until it is taken, however short it was. `aim` is a
/// direction from the middle of the window; `cairn_scene_ground_direction` corrects it for the camera's tilt.
/// A deed names no item; `cairn_ui_complete_deed` fills that in.
cairn_input cairn_platform_take_input(cairn_platform* platform);

/// Those of the keyboard, in its layout, or of the gamepad if that was pressed last.
cairn_key_names cairn_platform_key_names(const cairn_platform* platform);

/// It begins in CAIRN_MODE_PLAY. A change forgets the presses that have not been taken.
void cairn_platform_set_mode(cairn_platform* platform, cairn_input_mode mode);

/// It begins with the default bindings.
void cairn_platform_bind(cairn_platform* platform, const cairn_bindings* bindings);

/// Off screen it does nothing.
void cairn_platform_fill_screen(cairn_platform* platform, bool is_full);

/// Shows what was drawn, and waits for the display if its driver can.
void cairn_platform_present(cairn_platform* platform);

/// Seconds since the platform was made. It never runs backward.
double cairn_platform_time(const cairn_platform* platform);

/// Sleeps for about this many seconds. Zero or less returns at once.
void cairn_platform_sleep(double seconds);

/// Shows an error in a box and waits for it to be dismissed. With no display it does nothing. It needs no
/// platform.
void cairn_platform_alert(const char* title, const char* text);

/// Makes the folder for a player's own files, and writes its path with a separator at the end. False if the
/// system has none, or the path does not fit. It needs no platform.
bool cairn_platform_user_folder(const char* game_id, char* path, size_t capacity);

// Bindings. None of these needs a platform.

cairn_bindings cairn_default_bindings(void);

/// Whether a slot can hold a control: it is of the right device, and not kept for something else, as Escape,
/// Start, the digits and the function keys are.
bool cairn_control_fits(cairn_control control, cairn_binding_slot slot);

/// Puts a control that fits into a slot. A command that had it gets what the slot held before, and is
/// returned; otherwise CAIRN_COMMAND_COUNT is.
cairn_command cairn_bindings_assign(cairn_bindings* bindings, cairn_command command, cairn_binding_slot slot,
                                    cairn_control control);

/// What a file calls a control, on any layout: "W", "Left Shift", "Mouse Left", "RT". The text is static, and
/// empty for none.
const char* cairn_control_id(cairn_control control);

/// The reverse, in any case. Its kind is CAIRN_CONTROL_NONE if the slot's device has no such thing.
cairn_control cairn_control_find(const char* id, cairn_binding_slot slot);

/// What is printed on it, in the keyboard's layout if there is a platform.
void cairn_control_name(cairn_control control, char name[CAIRN_KEY_NAME_SIZE]);

#endif
