// From metres in a level to pixels on its map. Anything that knows metres can draw on a map through this.
#ifndef CAIRN_SRC_GAME_MAP_VIEW_H
#define CAIRN_SRC_GAME_MAP_VIEW_H

#include "game/map/raster.h"

typedef struct cairn_map_view {
    cairn_raster canvas;
    cairn_vec2 origin; ///< The pixel of position (0, 0).
    float scale;       ///< Pixels to a metre.
} cairn_map_view;

CAIRN_INLINE cairn_vec2 cairn_map_view_point(const cairn_map_view* view, cairn_vec2 position)
{
    return cairn_vec2_add(view->origin, cairn_vec2_scale(position, view->scale));
}

CAIRN_INLINE cairn_raster_frame cairn_map_view_frame(const cairn_map_view* view, cairn_raster_frame frame)
{
    return (cairn_raster_frame){cairn_map_view_point(view, frame.middle),
                                cairn_vec2_scale(frame.half, view->scale), frame.direction};
}

/// The same view, for positions that are measured from `position`.
CAIRN_INLINE cairn_map_view cairn_map_view_from(const cairn_map_view* view, cairn_vec2 position)
{
    return (cairn_map_view){view->canvas, cairn_map_view_point(view, position), view->scale};
}

#endif
