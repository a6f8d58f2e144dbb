// From a shape to segments within one tile.
//
// A grown shape is drawn as its raw offset curve: each edge moved outward, an arc round each convex corner,
// and two spokes through each reflex one. That curve may cross itself, but it winds positively round exactly
// the points within the growth. What lies outside the tile is pressed flat onto the tile's border, which
// keeps the curve closed and the winding inside unchanged.
#ifndef CAIRN_SRC_NAV_MESH_OUTLINE_H
#define CAIRN_SRC_NAV_MESH_OUTLINE_H

#include "nav/mesh/record.h"

enum {
    // Steps of growth beyond the radius. They cover the rounding of a shape's center, of its outline, of the
    // clip, and of a crossing in each of the three layers.
    CAIRN_NAV_MARGIN = 5
};

/// In steps from the tile's corner, with the shape on its positive side.
typedef struct cairn_nav_segment {
    cairn_nav_point from;
    cairn_nav_point to;
} cairn_nav_segment;

typedef CAIRN_ARRAY(cairn_nav_segment) cairn_nav_segments;

/// The corners that go round a turn of the outline, outside its true arc.
typedef struct cairn_nav_arc {
    cairn_nav_spot turn;  // The cosine and sine of the whole turn.
    cairn_nav_spot first; // These two multiply as complex numbers: a normal to the first corner, then on.
    cairn_nav_spot step;
    uint32_t count; // 0 until it is worked out.
} cairn_nav_arc;

typedef struct cairn_nav_pen {
    cairn_allocator allocator;
    int32_t tile_size; // Steps, as are the next two.
    double agent_radius;
    double tolerance;
    cairn_nav_segments segments;
    CAIRN_ARRAY(uint8_t) cells;
    bool failed; // For want of memory.

    // For the shape being drawn.
    cairn_nav_point corner; // Of its bounds, from the tile's.
    double growth;
    cairn_nav_arc arc;
    cairn_nav_point at;
    bool down;
} cairn_nav_pen;

/// Appends a shape's segments. `corner` is where its bounds start, in steps from the tile's corner.
void cairn_nav_draw(cairn_nav_pen* pen, const cairn_nav_record* record, cairn_nav_point corner);

/// The same for an obstacle that fills its bounds.
void cairn_nav_draw_rectangle(cairn_nav_pen* pen, cairn_nav_point corner, cairn_nav_point size, bool exact);

/// Moves to a spot of the shape, and draws on the way if the pen is down.
void cairn_nav_pen_to(cairn_nav_pen* pen, cairn_nav_spot spot);

/// Goes round a corner between edges with those outward normals. `room` is the shorter edge's length.
void cairn_nav_pen_round(cairn_nav_pen* pen, cairn_nav_spot corner, cairn_nav_spot before,
                         cairn_nav_spot after, double room);

void cairn_nav_draw_grid(cairn_nav_pen* pen, const cairn_nav_grid_record* grid);

#endif
