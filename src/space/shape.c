#include "space/shape.h"

static cairn_vec2 to_local(const cairn_placed_shape* shape, cairn_vec2 vector)
{
    return cairn_vec2_make(cairn_vec2_dot(shape->axis, vector), cairn_vec2_cross(shape->axis, vector));
}

float cairn_box_distance(const cairn_placed_shape* shape, cairn_vec2 point, cairn_vec2* normal)
{
    // By symmetry, work in the quadrant where both coordinates are positive.
    const cairn_vec2 local = to_local(shape, cairn_vec2_subtract(point, shape->center));
    const cairn_vec2 past = {fabsf(local.x) - shape->half_size.x, fabsf(local.y) - shape->half_size.y};
    cairn_vec2 out = {cairn_max(past.x, 0), cairn_max(past.y, 0)};
    float distance = cairn_vec2_length(out);
    if (distance > 0) {
        out = cairn_vec2_scale(out, 1 / distance);
    } else {
        distance = cairn_max(past.x, past.y);
        out = past.x >= past.y ? cairn_vec2_make(1, 0) : cairn_vec2_make(0, 1);
    }
    *normal = cairn_vec2_turn(cairn_vec2_make(local.x < 0 ? -out.x : out.x, local.y < 0 ? -out.y : out.y),
                              shape->axis);
    return distance - shape->radius;
}

static float ray_to_circle(cairn_vec2 from_center, cairn_vec2 direction, float radius)
{
    const float ahead = -cairn_vec2_dot(from_center, direction);
    const float aside = cairn_vec2_cross(from_center, direction);
    const float half_chord_squared = radius * radius - aside * aside;
    return ahead < 0 || half_chord_squared < 0 ? INFINITY : cairn_max(0, ahead - sqrtf(half_chord_squared));
}

// To the side that faces the ray, of the two at x = +-offset that reach to y = +-half_length.
static float ray_to_side(cairn_vec2 from, cairn_vec2 direction, float offset, float half_length)
{
    if (from.x * direction.x >= 0 || fabsf(from.x) < offset) {
        return INFINITY;
    }
    const float distance = (fabsf(from.x) - offset) / fabsf(direction.x);
    return fabsf(from.y + direction.y * distance) <= half_length ? distance : INFINITY;
}

static cairn_vec2 transposed(cairn_vec2 vector)
{
    return cairn_vec2_make(vector.y, vector.x);
}

float cairn_shape_ray_distance(const cairn_placed_shape* shape, cairn_vec2 from, cairn_vec2 direction)
{
    cairn_vec2 normal;
    if (cairn_shape_distance(shape, from, &normal) <= 0) {
        return 0;
    }
    const cairn_vec2 start = to_local(shape, cairn_vec2_subtract(from, shape->center));
    const cairn_vec2 way = to_local(shape, direction);
    const cairn_vec2 half = shape->half_size;
    float nearest =
        cairn_min(ray_to_side(start, way, half.x + shape->radius, half.y),
                  ray_to_side(transposed(start), transposed(way), half.y + shape->radius, half.x));
    const uint32_t corner_count = cairn_vec2_is_zero(half) ? 1 : 4;
    for (uint32_t i = 0; i < corner_count; i++) {
        const cairn_vec2 corner = {i % 2 == 0 ? half.x : -half.x, i < 2 ? half.y : -half.y};
        nearest = cairn_min(nearest, ray_to_circle(cairn_vec2_subtract(start, corner), way, shape->radius));
    }
    return nearest;
}

float cairn_shape_gap(cairn_shape shape, cairn_pose pose, cairn_vec2 point)
{
    const cairn_placed_shape placed = cairn_place_shape(shape, pose);
    cairn_vec2 normal;
    return cairn_shape_distance(&placed, point, &normal);
}
