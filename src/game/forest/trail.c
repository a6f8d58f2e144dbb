#include "game/forest/trail.h"

uint32_t cairn_trail_count_pieces(const cairn_trail* trail, uint32_t index)
{
    const float length = cairn_vec2_distance(trail->through.items[index], trail->through.items[index + 1]);
    return (uint32_t)cairn_clamp(roundf(length / trail->step), 1.0F, (float)CAIRN_MAX_THINGS_IN_A_LANDMARK);
}

// A trail's direction at one of its points. It meets a side squarely, to join the next without a kink.
static cairn_vec2 tangent_at(const cairn_point_list* points, uint32_t index, cairn_vec2 corner)
{
    const cairn_vec2 point = points->items[index];
    const cairn_vec2 before = points->items[index > 0 ? index - 1 : index];
    const cairn_vec2 after = points->items[index + 1 < points->count ? index + 1 : index];
    const cairn_vec2 span = cairn_vec2_subtract(after, before);
    if (index > 0 && index + 1 < points->count) {
        return cairn_vec2_scale(span, 0.5F);
    }
    return cairn_vec2_make(fabsf(point.y) >= corner.y ? 0.0F : span.x,
                           fabsf(point.x) >= corner.x ? 0.0F : span.y);
}

// A point on the cubic curve from point `index` to the next.
static cairn_vec2 curve_point(const cairn_point_list* points, uint32_t index, float fraction,
                              cairn_vec2 corner)
{
    const float rest = 1.0F - fraction;
    const float blend = fraction * fraction * (3.0F - 2.0F * fraction);
    const cairn_vec2 leaving = cairn_vec2_scale(tangent_at(points, index, corner), fraction * rest * rest);
    const cairn_vec2 arriving =
        cairn_vec2_scale(tangent_at(points, index + 1, corner), fraction * fraction * rest);
    const cairn_vec2 point = cairn_vec2_lerp(points->items[index], points->items[index + 1], blend);
    return cairn_vec2_add(point, cairn_vec2_subtract(leaving, arriving));
}

cairn_trail_leg cairn_trail_measure_leg(const cairn_trail* trail, uint32_t index, cairn_vec2 corner)
{
    cairn_trail_leg leg = {.points = {trail->through.items[index]}};
    for (uint32_t i = 1; i <= CAIRN_TRAIL_CHORDS; i++) {
        leg.points[i] = curve_point(&trail->through, index, (float)i / (float)CAIRN_TRAIL_CHORDS, corner);
        leg.lengths[i] = leg.lengths[i - 1] + cairn_vec2_distance(leg.points[i - 1], leg.points[i]);
    }
    return leg;
}

cairn_vec2 cairn_trail_leg_point(const cairn_trail_leg* leg, float fraction)
{
    const float length = fraction * leg->lengths[CAIRN_TRAIL_CHORDS];
    uint32_t end = 1;
    while (end < CAIRN_TRAIL_CHORDS && leg->lengths[end] < length) {
        end++;
    }
    const float chord = leg->lengths[end] - leg->lengths[end - 1];
    const float along = chord > 0.0F ? (length - leg->lengths[end - 1]) / chord : 0.0F;
    return cairn_vec2_lerp(leg->points[end - 1], leg->points[end], along);
}
