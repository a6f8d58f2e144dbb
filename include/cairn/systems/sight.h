// Who sees what in a world. Fog, awareness and aiming all use this one test. docs/sight.md describes it.
// A parallel tick may call none of these.
#ifndef CAIRN_SYSTEMS_SIGHT_H
#define CAIRN_SYSTEMS_SIGHT_H

#include <cairn/systems/senses.h>
#include <cairn/vision/grid.h>

/// The side of a cell of sight and light, in metres.
#define CAIRN_SIGHT_CELL_SIZE 0.25F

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

/// The cells in which a viewer sees the ground, and the faces of what blocks its view. They belong to the
/// world until the next call, which costs little if nothing has changed. Null, with a fault, when out of
/// memory.
CAIRN_API const cairn_vision_bits* cairn_field_of_view(cairn_self* self, const cairn_gaze* gaze);

#endif
