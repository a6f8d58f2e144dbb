// Debug lines and labels, in layers that the host shows or hides. docs/gizmos.md describes them.
//
//     CAIRN_ON(cairn_gizmos_query, draw_leash)
//     {
//         const leash_state* state = self->state;
//         const cairn_pen pen = cairn_pen_for(self, "leash");
//         cairn_draw_circle(pen, state->post, state->length);
//         cairn_draw_label(pen, state->post, "post");
//     }
//
// What answers the `gizmos` query is drawn afresh for each picture, so it shows in a game that is paused or
// just loaded. What a tick or a handler draws shows until the next frame. Gizmos are no part of the state.
//
// Threads: any callback may draw, on any thread. Add layers before the registry is shared, and show them
// between frames.
#ifndef CAIRN_SYSTEMS_GIZMOS_H
#define CAIRN_SYSTEMS_GIZMOS_H

#include <cairn/base/gizmo.h>
#include <cairn/core.h>

CAIRN_SHARED_STRUCT(CAIRN_GIZMO_TABLES, cairn_gizmos_query,
                    (float, blend,
                     "Given: the moment to show, from 0 for the frame before to 1 for this one."),
                    (cairn_vec2, focus, "Given: the middle of the picture.", .unit = "m"),
                    (float, reach, "Given: nothing further from there shows.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_GIZMO_TABLES, cairn_gizmos_query, "gizmos",
                   "Asked of every entity for each picture, while any layer shows: draw your gizmos.",
                   .askable = true);

// Drawing. Lengths are in metres. What is not finite, or past the limits in base/gizmo.h, is left out.

/// Good until the callback returns. Change any member but the first.
typedef struct cairn_pen {
    struct cairn_gizmo_board* private_board; // Null while its layer is hidden, and then it draws nothing.
    cairn_color color;                       ///< The layer's, at first.
    float width;                             ///< Pixels in a picture that is 720 high.
    float
        seconds; ///< How long a drawing stays after this frame. It is ignored while a picture is being made.
} cairn_pen;

/// `layer` is a system's name, or one that `cairn_registry_add_gizmo_layer` has added.
CAIRN_API cairn_pen cairn_pen_for(const cairn_self* self, const char* layer);

/// For skipping work that serves only to draw. Let no state depend on it.
CAIRN_INLINE bool cairn_pen_shows(cairn_pen pen)
{
    return pen.private_board != NULL;
}

CAIRN_API void cairn_draw_line(cairn_pen pen, cairn_vec2 from, cairn_vec2 to);
CAIRN_API void cairn_draw_arrow(cairn_pen pen, cairn_vec2 from, cairn_vec2 to);
CAIRN_API void cairn_draw_circle(cairn_pen pen, cairn_vec2 center, float radius);

/// Fills a convex polygon. Give the pen a color that can be seen through.
CAIRN_API void cairn_draw_polygon(cairn_pen pen, const cairn_vec2* corners, uint32_t count);

/// The text is copied, and is not a format.
CAIRN_API void cairn_draw_label(cairn_pen pen, cairn_vec2 position, const char* text);

/// Any of those, in its own color and width.
CAIRN_API void cairn_draw_gizmo(cairn_pen pen, const cairn_gizmo* gizmo);

// For the host, between frames.

/// Adds a layer. `cairn_systems_register` adds "mesh", "paths", "routes" and "noises".
CAIRN_API CAIRN_MUST_USE cairn_status cairn_registry_add_gizmo_layer(cairn_registry* registry,
                                                                     const char* name, cairn_color color,
                                                                     cairn_report* report);

/// Shows these layers and no others: names with commas between them, or "all", or "" for none. It erases
/// what was drawn. An unknown name is reported as CAIRN_BAD_INPUT, and then nothing changes. A new world
/// shows none. Only the first call that shows a layer allocates.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_world_show_gizmos(cairn_world* world, const char* layers,
                                                              cairn_report* report);

#endif
