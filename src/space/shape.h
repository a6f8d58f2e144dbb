// The geometry of one shape where it stands.
#ifndef CAIRN_SRC_SPACE_SHAPE_H
#define CAIRN_SRC_SPACE_SHAPE_H

#include <cairn/space.h>

typedef struct cairn_placed_shape {
    cairn_vec2 center;
    cairn_vec2 axis; // The direction of its length.
    cairn_vec2 half_size;
    float radius;
} cairn_placed_shape;

cairn_placed_shape cairn_place_shape(cairn_shape shape, cairn_pose pose);

/// Half the width and height of the upright box around it.
cairn_vec2 cairn_shape_extent(const cairn_placed_shape* shape);

/// The distance from a point to the edge, negative from inside, and the way out.
float cairn_shape_distance(const cairn_placed_shape* shape, cairn_vec2 point, cairn_vec2* normal);

/// How far along a direction of length 1 a ray meets the shape: 0 from inside, infinity if it misses.
float cairn_shape_ray_distance(const cairn_placed_shape* shape, cairn_vec2 from, cairn_vec2 direction);

#endif
