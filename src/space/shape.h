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

CAIRN_INLINE cairn_placed_shape cairn_place_shape(cairn_shape shape, cairn_pose pose)
{
    const cairn_vec2 axis =
        cairn_vec2_is_zero(shape.half_size) ? cairn_vec2_make(1, 0) : cairn_vec2_from_angle(pose.facing);
    return (cairn_placed_shape){pose.position, axis, cairn_vec2_scale(shape.half_size, pose.scale),
                                shape.radius * pose.scale};
}

/// Half the width and height of the upright box around it.
CAIRN_INLINE cairn_vec2 cairn_shape_extent(const cairn_placed_shape* shape)
{
    const float along = fabsf(shape->axis.x);
    const float across = fabsf(shape->axis.y);
    return cairn_vec2_make(along * shape->half_size.x + across * shape->half_size.y + shape->radius,
                           across * shape->half_size.x + along * shape->half_size.y + shape->radius);
}

/// `cairn_shape_distance`, the long way.
float cairn_box_distance(const cairn_placed_shape* shape, cairn_vec2 point, cairn_vec2* normal);

/// The distance from a point to the edge, negative from inside, and the way out.
CAIRN_INLINE float cairn_shape_distance(const cairn_placed_shape* shape, cairn_vec2 point, cairn_vec2* normal)
{
    const cairn_vec2 out = cairn_vec2_subtract(point, shape->center);
    const float distance = cairn_vec2_length(out);
    if (!cairn_vec2_is_zero(shape->half_size) || !(distance > 0)) {
        return cairn_box_distance(shape, point, normal);
    }
    *normal = cairn_vec2_scale(out, 1 / distance);
    return distance - shape->radius;
}

/// How far along a direction of length 1 a ray meets the shape: 0 from inside, infinity if it misses.
float cairn_shape_ray_distance(const cairn_placed_shape* shape, cairn_vec2 from, cairn_vec2 direction);

#endif
