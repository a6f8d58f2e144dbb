// What the platform's files share.
#ifndef CAIRN_SRC_PLATFORM_PLATFORM_H
#define CAIRN_SRC_PLATFORM_PLATFORM_H

#include "platform/desktop.h"
#include "platform/devices.h"

struct cairn_platform {
    cairn_allocator allocator;
    SDL_Window* window;
    SDL_GLContext context;
    bool on_screen;
    bool withholds_keys;
    bool withholds_clicks;
    uint64_t start; // The performance counter when it was made.
    cairn_devices devices;
    cairn_desktop_listener* listener;
    void* listener_context;
    char* clipboard; // As it was last read.
};

void cairn_tell_listener(cairn_platform* platform, const SDL_Event* event);

#endif
