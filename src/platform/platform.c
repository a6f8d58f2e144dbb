// The window, its OpenGL context and the clock. With no display, SDL's "offscreen" driver makes the context
// through EGL, and all else works as it does with one.
#include "platform/platform.h"

#include "base/check.h"
#include "platform/bindings.h"

#include <limits.h>
#include <string.h>

enum {
    GL_MAJOR = 3,
    GL_MINOR = 3
};
static const double milliseconds_per_second = 1000.0;
static const char off_screen_driver[] = "offscreen";

static bool driver_shows_windows(void)
{
    static const char* const blind[] = {off_screen_driver, "dummy", "evdev"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(blind); i++) {
        if (strcmp(SDL_GetCurrentVideoDriver(), blind[i]) == 0) {
            return false;
        }
    }
    return true;
}

// On a desktop that needs one of these, SDL's search for a display that is not there prints complaints.
static bool may_have_display(void)
{
#if defined(__unix__)
    static const char* const variables[] = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(variables); i++) {
        const char* value = SDL_getenv(variables[i]);
        if (value != NULL && value[0] != '\0') {
            return true;
        }
    }
    return false;
#else
    return true;
#endif
}

static bool start_video(cairn_platform* platform, bool off_screen)
{
    // SDL turns Ctrl+C, and the signal of a logout, into a request to quit, so that the run can be saved.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "0");
    if (!off_screen && may_have_display() && SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        platform->on_screen = driver_shows_windows();
        if (platform->on_screen) {
            return true;
        }
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // Off screen nothing polls, so nothing would see that.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, off_screen_driver, SDL_HINT_OVERRIDE);
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

static bool open_window(cairn_platform* platform, const cairn_platform_def* def)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, GL_MAJOR);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, GL_MINOR);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, CHAR_BIT);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, CHAR_BIT);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, CHAR_BIT);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // The renderer brings its own.
    const uint32_t flags =
        (uint32_t)SDL_WINDOW_OPENGL | (uint32_t)SDL_WINDOW_RESIZABLE | (uint32_t)SDL_WINDOW_ALLOW_HIGHDPI;
    platform->window = SDL_CreateWindow(def->title != NULL ? def->title : "", SDL_WINDOWPOS_CENTERED,
                                        SDL_WINDOWPOS_CENTERED, (int)def->width, (int)def->height, flags);
    platform->context = platform->window != NULL ? SDL_GL_CreateContext(platform->window) : NULL;
    return platform->context != NULL;
}

static int ignore_x_error(CAIRN_MAYBE_UNUSED void* display, CAIRN_MAYBE_UNUSED void* error)
{
    return 0;
}

// Where the X server has OpenGL but no driver loads, Xlib would end the program before SDL could say so.
static bool try_to_open_window(cairn_platform* platform, const cairn_platform_def* def)
{
    typedef int x_handler(void* display, void* error);
    void* xlib = strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? SDL_LoadObject("libX11.so.6") : NULL;
    const void* found = xlib != NULL ? SDL_LoadFunction(xlib, "XSetErrorHandler") : NULL;
    x_handler* (*set_handler)(x_handler*) = NULL;
    memcpy(&set_handler, &found, sizeof found);
    x_handler* usual = set_handler != NULL ? set_handler(ignore_x_error) : NULL;
    const bool is_open = open_window(platform, def);
    if (set_handler != NULL) {
        set_handler(usual);
    }
    SDL_UnloadObject(xlib);
    return is_open;
}

cairn_status cairn_platform_create(const cairn_platform_def* def, cairn_platform** platform,
                                   cairn_report* report)
{
    CAIRN_ASSERT(def->width > 0 && def->height > 0);
    *platform = NULL;
    cairn_platform* made = cairn_allocate(def->allocator, sizeof *made);
    if (made == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    made->allocator = def->allocator;
    made->devices.bindings = cairn_default_bindings();
    if (!start_video(made, def->off_screen) || !try_to_open_window(made, def)) {
        cairn_report_add(
            report, CAIRN_ERROR, (cairn_place){0},
            "cannot start OpenGL 3.3 %s: %s; install or update the driver for your graphics card, "
            "or use Mesa's software one (on Debian: install libgl1-mesa-dri and libegl-mesa0, and "
            "set LIBGL_ALWAYS_SOFTWARE=1)",
            made->on_screen ? "in a window" : "off screen", SDL_GetError());
        cairn_platform_destroy(made);
        return CAIRN_UNAVAILABLE;
    }
    // Play goes on without any of these.
    (void)SDL_GL_SetSwapInterval(made->on_screen ? 1 : 0);
    (void)SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput(); // Or an input method would swallow the walking keys.
    made->start = SDL_GetPerformanceCounter();
    *platform = made;
    return CAIRN_OK;
}

void cairn_platform_destroy(cairn_platform* platform)
{
    if (platform == NULL) {
        return;
    }
    if (platform->context != NULL) {
        SDL_GL_DeleteContext(platform->context);
    }
    if (platform->window != NULL) {
        SDL_DestroyWindow(platform->window);
    }
    SDL_free(platform->clipboard);
    SDL_Quit();
    cairn_free(platform->allocator, platform, sizeof *platform);
}

bool cairn_platform_has_window(const cairn_platform* platform)
{
    return platform->on_screen;
}

cairn_window_size cairn_platform_size(const cairn_platform* platform)
{
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(platform->window, &width, &height);
    return (cairn_window_size){width > 0 ? (uint32_t)width : 1, height > 0 ? (uint32_t)height : 1};
}

void cairn_platform_fill_screen(cairn_platform* platform, bool is_full)
{
    if (platform->on_screen) {
        (void)SDL_SetWindowFullscreen(platform->window, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

// Returns whether the event was one of the program's own.
static bool note_request(const SDL_Event* event, cairn_requests* requests)
{
    const bool pressed = event->type == SDL_KEYDOWN && event->key.repeat == 0;
    const SDL_Keycode key = pressed ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (event->type == SDL_QUIT) {
        requests->quit = true;
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        requests->lost_attention = true;
    } else if (key == SDLK_F12) {
        requests->screenshot = true;
    } else if (key == SDLK_F5) {
        requests->save = true;
    } else if (key == SDLK_F9) {
        requests->load = true;
    } else if (key == SDLK_F2) {
        requests->inspect = true;
    } else if (key == SDLK_F3) {
        requests->next_overlay = true;
    } else if (key == SDLK_F11) {
        requests->full_screen = true;
    } else {
        return false;
    }
    return true;
}

static bool is_withheld(const cairn_platform* platform, const SDL_Event* event)
{
    const bool is_of_mouse = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEWHEEL;
    return is_of_mouse ? platform->withholds_clicks : event->type == SDL_KEYDOWN && platform->withholds_keys;
}

cairn_requests cairn_platform_poll(cairn_platform* platform)
{
    cairn_requests requests = {0};
    const double time = cairn_platform_time(platform);
    bool must_wait = false;
    // Not SDL_PollEvent, whose marker for the end of a picture's events would be left behind by a wait.
    SDL_PumpEvents();
    SDL_Event event;
    while (!must_wait && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        cairn_tell_listener(platform, &event);
        must_wait = !note_request(&event, &requests) && !is_withheld(platform, &event) &&
                    cairn_devices_handle(&platform->devices, &event, &requests);
    }
    cairn_menu_keys_repeat(&platform->devices.menu, time, must_wait, &requests.menu);
    requests.menu.pointer = cairn_vec2_scale(platform->devices.pointer, cairn_platform_density(platform));
    return requests;
}

void cairn_platform_set_mode(cairn_platform* platform, cairn_input_mode mode)
{
    cairn_devices_set_mode(&platform->devices, mode);
}

void cairn_platform_bind(cairn_platform* platform, const cairn_bindings* bindings)
{
    platform->devices.bindings = *bindings;
    platform->devices.held = 0;
}

cairn_input cairn_platform_take_input(cairn_platform* platform)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(platform->window, &width, &height);
    const cairn_vec2 middle = {(float)width / 2, (float)height / 2};
    return cairn_devices_take(&platform->devices, middle);
}

cairn_key_names cairn_platform_key_names(const cairn_platform* platform)
{
    return cairn_bindings_names(&platform->devices.bindings, platform->devices.prefers_gamepad);
}

void cairn_platform_present(cairn_platform* platform)
{
    SDL_GL_SwapWindow(platform->window);
}

double cairn_platform_time(const cairn_platform* platform)
{
    return (double)(SDL_GetPerformanceCounter() - platform->start) / (double)SDL_GetPerformanceFrequency();
}

void cairn_platform_sleep(double seconds)
{
    if (seconds > 0.0) {
        SDL_Delay((uint32_t)fmin(seconds * milliseconds_per_second, (double)UINT32_MAX));
    }
}

void cairn_platform_alert(const char* title, const char* text)
{
    if (may_have_display()) {
        (void)SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, text, NULL);
    }
}

bool cairn_platform_user_folder(const char* game_id, char* path, size_t capacity)
{
    char* found = SDL_GetPrefPath("cairn", game_id);
    const bool fits = found != NULL && SDL_strlcpy(path, found, capacity) < capacity;
    SDL_free(found);
    return fits;
}
