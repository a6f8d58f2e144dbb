// From metres in a level to pixels on its map. Anything that knows metres can draw on a map through this.
#ifndef CAIRN_SRC_CLI_GEN_DRAW_VIEW_H
#define CAIRN_SRC_CLI_GEN_DRAW_VIEW_H

#include "cli/gen/draw/canvas.h"

typedef struct gen_view {
    gen_canvas canvas;
    cairn_vec2 origin; ///< The pixel of position (0, 0).
    float scale;       ///< Pixels to a metre.
} gen_view;

CAIRN_INLINE cairn_vec2 gen_view_point(const gen_view* view, cairn_vec2 position)
{
    return cairn_vec2_add(view->origin, cairn_vec2_scale(position, view->scale));
}

CAIRN_INLINE gen_frame gen_view_frame(const gen_view* view, gen_frame frame)
{
    return (gen_frame){gen_view_point(view, frame.middle), cairn_vec2_scale(frame.half, view->scale),
                       frame.direction};
}

/// The same view, for positions that are measured from `position`.
CAIRN_INLINE gen_view gen_view_from(const gen_view* view, cairn_vec2 position)
{
    return (gen_view){view->canvas, gen_view_point(view, position), view->scale};
}

#endif
