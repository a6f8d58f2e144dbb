// The geometry of furnishing: a room's cells, and the plots of what stands on them.
#ifndef CAIRN_SRC_GAME_HALLS_GROUND_H
#define CAIRN_SRC_GAME_HALLS_GROUND_H

#include "game/halls/kinds.h"

/// Metres by which two things may overlap and still only touch, so that rounding decides nothing.
#define CAIRN_TOUCH 0.01F

/// Metres from the wall's back that are kept clear before a doorway's opening.
#define CAIRN_THRESHOLD_DEPTH 2.0F

/// Ground is open where a walker has this many metres to spare all round. A room's open ground is all
/// connected, so whatever is put on it can be reached.
#define CAIRN_OPEN_MARGIN 0.5F

/// The ground that something covers: a box or a circle. With no size at all, a point.
typedef struct cairn_plot {
    cairn_vec2 middle;
    cairn_vec2 forward;   // Of length 1.
    cairn_vec2 half_size; // Along `forward`, and across it.
    float radius;
} cairn_plot;

/// A room's cells as they lie.
typedef struct cairn_room_ground {
    cairn_floor_room box;
    const uint64_t* rows;
} cairn_room_ground;

cairn_plot cairn_plot_circle(cairn_vec2 middle, float radius);

/// A box with no width.
cairn_plot cairn_plot_line(cairn_vec2 from, cairn_vec2 to);

/// A preset's obstacle. It is a point if the preset has none.
cairn_plot cairn_plot_of(const cairn_registry* registry, cairn_name preset);

/// The same plot in a pose.
cairn_plot cairn_plot_pose(cairn_plot plot, cairn_vec2 middle, float facing, float scale);

bool cairn_plot_is_point(const cairn_plot* plot);

/// Half the size of the upright box around it.
cairn_vec2 cairn_plot_extent(const cairn_plot* plot);

/// Metres from its rim to a point; negative inside.
float cairn_plot_distance(const cairn_plot* plot, cairn_vec2 point);

/// Metres between two rims; negative if they overlap. Between boxes it may be less than the truth.
float cairn_plot_gap(const cairn_plot* a, const cairn_plot* b);

/// The ground that is kept clear before the doorway that starts at a socket's first cell.
cairn_plot cairn_threshold_of(cairn_room_socket doorway);

/// The step out of a cell through a side, and the step along that side, eastward or southward.
cairn_vec2 cairn_side_outward(cairn_side side);
cairn_vec2 cairn_side_along(cairn_side side);

bool cairn_ground_has(const cairn_room_ground* ground, int32_t x, int32_t y);

/// Whether the cells from `first` to `last` along a side, counted from this one, all have a wall there.
bool cairn_ground_has_wall(const cairn_room_ground* ground, cairn_room_socket cell, int32_t first,
                           int32_t last);

/// What a cell that is not the room's keeps things out of: a column, or the cell with the lining around it.
cairn_plot cairn_ground_masonry(const cairn_room_ground* ground, int32_t x, int32_t y);

/// Whether a plot lies in the room, at least `gap` metres from every wall and column.
bool cairn_ground_holds(const cairn_room_ground* ground, const cairn_plot* plot, float gap);

#endif
