// The machine: a window with an OpenGL 3.3 context, a clock, and the player's devices.
//
//     while (!cairn_platform_poll(platform).quit) {
//         for (each fixed frame that is due) step(cairn_platform_take_input(platform));
//         draw(cairn_platform_size(platform));
//         cairn_platform_present(platform);
//     }
//
// There is one platform at a time, and only the thread that made it may use it.
#ifndef CAIRN_PLATFORM_H
#define CAIRN_PLATFORM_H

#include <cairn/systems/input.h>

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
    bool quit;            ///< Escape, or the window was closed.
    bool screenshot;      ///< F12.
    bool save;            ///< F5.
    bool load;            ///< F9.
    bool next_overlay;    ///< F3.
    uint32_t item_number; ///< A digit that selects an item, from 1 to 10; or 0.
    int32_t item_steps;   ///< How far to move the selection after that: the wheel, [ and ].
} cairn_requests;

#define CAIRN_KEY_NAME_SIZE 12

/// What to press for each deed, in UTF-8.
typedef struct cairn_deed_keys {
    char names[CAIRN_DEED_USE + 1][CAIRN_KEY_NAME_SIZE];
    char other_verb[CAIRN_KEY_NAME_SIZE]; ///< For the second thing that a fixture offers.
} cairn_deed_keys;

/// Pixels.
typedef struct cairn_window_size {
    uint32_t width;
    uint32_t height;
} cairn_window_size;

/// Opens a window, or works off screen when there is no display, and makes its OpenGL context current.
/// Reports CAIRN_UNAVAILABLE when there is no OpenGL 3.3. The caller owns the platform.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_platform_create(const cairn_platform_def* def,
                                                            cairn_platform** platform, cairn_report* report);

/// Destroy its renderer first. Null is ignored.
CAIRN_API void cairn_platform_destroy(cairn_platform* platform);

/// False when it works off screen, where nobody can see or press anything.
CAIRN_API bool cairn_platform_has_window(const cairn_platform* platform);

/// The size to draw at, never zero. It changes when the window does.
CAIRN_API cairn_window_size cairn_platform_size(const cairn_platform* platform);

/// Reads the devices; call it once for each drawn frame. It deals with F11, full screen, by itself.
CAIRN_API cairn_requests cairn_platform_poll(cairn_platform* platform);

/// The input for one fixed frame. A press waits here until it is taken, however short it was. `aim` is a
/// direction from the middle of the window; `cairn_view_ground_direction` corrects it for the camera's tilt.
/// A deed names no item; `cairn_ui_complete_deed` fills that in.
CAIRN_API cairn_input cairn_platform_take_input(cairn_platform* platform);

/// Those of the keyboard, in its layout, or of the gamepad if that was pressed last.
CAIRN_API cairn_deed_keys cairn_platform_deed_keys(const cairn_platform* platform);

/// Shows what was drawn, and waits for the display if its driver can.
CAIRN_API void cairn_platform_present(cairn_platform* platform);

/// Seconds since the platform was made. It never runs backward.
CAIRN_API double cairn_platform_time(const cairn_platform* platform);

/// Sleeps for about this many seconds. Zero or less returns at once.
CAIRN_API void cairn_platform_sleep(double seconds);

#endif
