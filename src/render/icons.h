// Small pictures of models, drawn once and kept.
#ifndef CAIRN_SRC_RENDER_ICONS_H
#define CAIRN_SRC_RENDER_ICONS_H

#include "render/batches.h"
#include "render/programs.h"
#include "render/target.h"

#define CAIRN_MOST_ICONS 128U // Past this, the one longest unused makes way.
#define CAIRN_ICON_SIDE 128U  // Pixels, at least.

typedef struct cairn_icon {
    uint64_t key;
    uint64_t used_at;
    cairn_target picture;
} cairn_icon;

/// Set `gallery` and leave the rest zeroed.
typedef struct cairn_icons {
    cairn_gallery* gallery;
    cairn_icon kept[CAIRN_MOST_ICONS];
    uint64_t request_count;
    bool is_bust; // These two say how the one being drawn is framed.
    bool is_player;
    cairn_troupe troupe;
    cairn_batches batches;
    GLuint programs[CAIRN_PROGRAM_COUNT];
    cairn_target multisampled;
    cairn_target survey;
} cairn_icons;

/// Gives a square texture of a mark's first figure and those that it holds, framed as the mark says and large
/// enough for its box: premultiplied sRGB on a transparent background, bottom row first. It is empty if there
/// is nothing to draw. The texture is good for the next CAIRN_MOST_ICONS - 1 requests.
/// Drawing a new one keeps the framebuffer and the viewport, turns blending and the scissor off, and changes
/// the program and the bound buffers and textures. It may add to the gallery, so not between placing a troupe
/// and drawing it.
CAIRN_MUST_USE cairn_status cairn_icons_get_for(cairn_icons* icons, const cairn_registry* registry,
                                                const cairn_mark* mark, GLuint* texture,
                                                cairn_report* report);

/// The same at any size, into a color target, and not kept.
CAIRN_MUST_USE cairn_status cairn_icons_draw(cairn_icons* icons, const cairn_registry* registry,
                                             const cairn_figure* figures, uint32_t count,
                                             const cairn_target* output, cairn_report* report);

/// A hash of what makes these figures look as they do at rest, with their models known only by name.
uint64_t cairn_icon_key(const cairn_figure* figures, uint32_t count);

/// Leaves it usable.
void cairn_icons_free(cairn_icons* icons);

#endif
