// SDL's events as a tool wants them.
#include "platform/platform.h"

static const float far_outside = -1e6F;
static const double milliseconds_per_second = 1000.0;

static uint32_t key_of(SDL_Keysym key)
{
    static const SDL_Keycode named[] = {
        [CAIRN_DESKTOP_TAB] = SDLK_TAB,
        [CAIRN_DESKTOP_LEFT] = SDLK_LEFT,
        [CAIRN_DESKTOP_RIGHT] = SDLK_RIGHT,
        [CAIRN_DESKTOP_UP] = SDLK_UP,
        [CAIRN_DESKTOP_DOWN] = SDLK_DOWN,
        [CAIRN_DESKTOP_HOME] = SDLK_HOME,
        [CAIRN_DESKTOP_END] = SDLK_END,
        [CAIRN_DESKTOP_DELETE] = SDLK_DELETE,
        [CAIRN_DESKTOP_BACKSPACE] = SDLK_BACKSPACE,
        [CAIRN_DESKTOP_ENTER] = SDLK_RETURN,
        [CAIRN_DESKTOP_ESCAPE] = SDLK_ESCAPE,
        [CAIRN_DESKTOP_PAGE_UP] = SDLK_PAGEUP,
        [CAIRN_DESKTOP_PAGE_DOWN] = SDLK_PAGEDOWN,
    };
    const SDL_Keycode code = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(named); i++) {
        if (code == named[i]) {
            return i;
        }
    }
    if (code >= SDLK_F1 && code <= SDLK_F12) {
        return CAIRN_DESKTOP_F1 + (uint32_t)(code - SDLK_F1);
    }
    if (code >= ' ' && code <= '~') {
        return (uint32_t)code;
    }
    // So that Ctrl+S saves on a Greek or Russian keyboard too.
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        return 'a' + (uint32_t)(key.scancode - SDL_SCANCODE_A);
    }
    return CAIRN_DESKTOP_OTHER_KEY;
}

static cairn_desktop_event key_event(const SDL_KeyboardEvent* key)
{
    const uint32_t held = key->keysym.mod;
    return (cairn_desktop_event){.kind = CAIRN_DESKTOP_KEY,
                                 .code = key_of(key->keysym),
                                 .is_down = key->state == SDL_PRESSED,
                                 .is_repeat = key->repeat != 0,
                                 .control = (held & ((uint32_t)KMOD_CTRL | (uint32_t)KMOD_GUI)) != 0,
                                 .shift = (held & (uint32_t)KMOD_SHIFT) != 0,
                                 .alt = (held & (uint32_t)KMOD_ALT) != 0};
}

static bool button_event(const SDL_MouseButtonEvent* button, cairn_desktop_event* told)
{
    static const uint8_t buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    *told = (cairn_desktop_event){.kind = CAIRN_DESKTOP_BUTTON,
                                  .is_down = button->state == SDL_PRESSED,
                                  .is_repeat = button->clicks == 2};
    while (told->code < CAIRN_COUNT_OF(buttons) && buttons[told->code] != button->button) {
        told->code++;
    }
    return told->code < CAIRN_COUNT_OF(buttons);
}

static cairn_desktop_event window_event(const SDL_WindowEvent* window)
{
    if (window->event == SDL_WINDOWEVENT_LEAVE && SDL_GetMouseState(NULL, NULL) == 0) {
        return (cairn_desktop_event){.kind = CAIRN_DESKTOP_POINTER, .pointer = {far_outside, far_outside}};
    }
    return (cairn_desktop_event){.kind = window->event == SDL_WINDOWEVENT_CLOSE ? CAIRN_DESKTOP_CLOSE
                                                                                : CAIRN_DESKTOP_REDRAW};
}

static bool translate(const cairn_platform* platform, const SDL_Event* event, cairn_desktop_event* told)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        told->kind = CAIRN_DESKTOP_POINTER;
        told->pointer = cairn_vec2_scale((cairn_vec2){(float)event->motion.x, (float)event->motion.y},
                                         cairn_platform_density(platform));
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_event(&event->button, told);
    case SDL_MOUSEWHEEL:
        told->kind = CAIRN_DESKTOP_WHEEL;
        told->wheel = event->wheel.preciseY;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *told = key_event(&event->key);
        return true;
    case SDL_TEXTINPUT:
        told->kind = CAIRN_DESKTOP_TEXT;
        SDL_utf8strlcpy(told->text, event->text.text, sizeof told->text);
        return true;
    case SDL_WINDOWEVENT:
        *told = window_event(&event->window);
        return true;
    default:
        return false;
    }
}

void cairn_tell_listener(cairn_platform* platform, const SDL_Event* event)
{
    cairn_desktop_event told = {0};
    if (platform->listener != NULL && translate(platform, event, &told)) {
        platform->listener(platform->listener_context, &told);
    }
}

void cairn_platform_listen(cairn_platform* platform, cairn_desktop_listener* listener, void* context)
{
    platform->listener = listener;
    platform->listener_context = context;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, listener != NULL ? "1" : "0");
    if (listener != NULL) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void cairn_platform_withhold(cairn_platform* platform, bool keys, bool clicks)
{
    platform->withholds_keys = keys;
    platform->withholds_clicks = clicks;
}

void cairn_platform_wait(CAIRN_MAYBE_UNUSED cairn_platform* platform, double seconds)
{
    if (seconds > 0) {
        (void)SDL_WaitEventTimeout(NULL, (int)fmin(ceil(seconds * milliseconds_per_second), INT32_MAX));
    }
}

float cairn_platform_density(const cairn_platform* platform)
{
    int width = 0;
    SDL_GetWindowSize(platform->window, &width, NULL);
    return width > 0 ? (float)cairn_platform_size(platform).width / (float)width : 1;
}

void cairn_platform_set_title(cairn_platform* platform, const char* title)
{
    SDL_SetWindowTitle(platform->window, title);
}

const char* cairn_platform_clipboard(cairn_platform* platform)
{
    SDL_free(platform->clipboard);
    platform->clipboard = SDL_GetClipboardText();
    return platform->clipboard != NULL ? platform->clipboard : "";
}

void cairn_platform_set_clipboard(CAIRN_MAYBE_UNUSED cairn_platform* platform, const char* text)
{
    (void)SDL_SetClipboardText(text);
}
