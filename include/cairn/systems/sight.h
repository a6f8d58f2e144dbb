// Who sees what in a world. Fog, awareness and aiming all use this one test. docs/sight.md describes it.
// They change no state, and a parallel tick may not ask `view`.
//
// Threads: call these with the `self` of the running callback, or as the host between frames, but not from a
// parallel tick.
#ifndef CAIRN_SYSTEMS_SIGHT_H
#define CAIRN_SYSTEMS_SIGHT_H

#include <cairn/systems/senses.h>
#include <cairn/vision/grid.h>

/// The side of a cell of sight and light, in metres.
#define CAIRN_SIGHT_CELL_SIZE 0.25F

/// Heights are rounded to the nearest of these, in metres, up to CAIRN_VISION_FULL_HEIGHT of them.
#define CAIRN_SIGHT_HEIGHT_STEP 0.5F

/// How tall an entity is if it does not say, in metres.
#define CAIRN_USUAL_HEIGHT 1.8F

/// The cone of a viewer that sees behind itself too, in degrees.
#define CAIRN_SIGHT_ALL_ROUND 360.0F

/// No eye, lamp or line of sight reaches farther, in metres.
#define CAIRN_MAX_SIGHT_RANGE 100.0F

CAIRN_SHARED_STRUCT(CAIRN_SIGHT_TABLES, cairn_ambient,
                    (float, light, "What there is to see by where no lamp shines, from 0 to 1.", .initial = 1,
                     CAIRN_RANGE(0, 1)));

/// A cairn_ambient. A game sets it to the level's on arriving there.
CAIRN_API const cairn_resource_def cairn_ambient_resource;

CAIRN_SHARED_STRUCT(CAIRN_SIGHT_TABLES, cairn_view_query, (cairn_entity, of, "Given: what to look at."),
                    (bool, is_seen, "It is seen at all."), (float, visibility, "How plainly, from 0 to 1."),
                    (float, light, "The light where it stands, seen or not, from 0 to 1."));
CAIRN_SHARED_EVENT(CAIRN_SIGHT_TABLES, cairn_view_query, "view", "Asked: does this entity see that one?",
                   .askable = true);

/// A viewer, as it is in this frame.
typedef struct cairn_gaze {
    cairn_entity viewer;
    cairn_vec2 position; ///< Metres.
    float facing;        ///< Radians.
    float height;        ///< Metres.
    cairn_sight_query sight;
} cairn_gaze;

/// Asks a viewer where it is and how it sees. The range is 0 if it is nowhere, or has no eyes.
CAIRN_API cairn_gaze cairn_gaze_of(cairn_self* self, cairn_entity viewer);

/// How plainly a viewer sees an entity, from 0, not at all, to 1. It counts range, cone, obstacles, both
/// heights, the light on the target, and its concealment.
CAIRN_API float cairn_visibility(cairn_self* self, const cairn_gaze* gaze, cairn_entity target);

/// Whether no obstacle of this height or more, in metres, stands between two points. It is symmetric.
CAIRN_API bool cairn_has_line_of_sight(cairn_self* self, cairn_vec2 from, cairn_vec2 to, float height);

/// The light at a point, from 0, none, to 1, full: the level's own, and that of each lamp that sees it.
CAIRN_API float cairn_light_at(cairn_self* self, cairn_vec2 point);

/// The open cells in which a viewer would see something of its own height, and the faces of what blocks its
/// view. They belong to the world until the next call, which costs little if nothing has changed. Null, with
/// a fault, when out of memory.
CAIRN_API const cairn_vision_bits* cairn_field_of_view(cairn_self* self, const cairn_gaze* gaze);

/// The cell under a point. One that is too far, or not finite, gives a cell in which nothing is seen.
CAIRN_API cairn_vision_cell cairn_sight_cell_at(cairn_vec2 point);

/// Writes how high each cell of a box is blocked, from 0 to CAIRN_VISION_FULL_HEIGHT, in rows from the north.
/// Returns false, and writes nothing, if the box is too far or over 2,048 cells a side, or memory runs out.
CAIRN_API bool cairn_read_cover(cairn_self* self, cairn_vision_box box, uint8_t* heights);

#endif
