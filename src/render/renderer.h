// What a renderer is made of.
#ifndef CAIRN_SRC_RENDER_RENDERER_H
#define CAIRN_SRC_RENDER_RENDERER_H

#include "render/pace.h"
#include "render/pipeline.h"

#include <cairn/render.h>

struct cairn_renderer {
    cairn_allocator allocator;
    cairn_gallery gallery;
    uint64_t level_stamp; // Of the last scene.
    cairn_troupe troupe;
    cairn_batches batches;
    cairn_icons icons;
    cairn_shroud shroud;
    cairn_pipeline fast;
    cairn_pipeline fine;
    cairn_pipeline* for_window;
    cairn_pipeline* for_capture;
    cairn_target capture;
    cairn_pace pace;
};

#endif
