// Vectors and trigonometry that give the same bits on every compiler and machine.
//
// The simulation's plane has x east and y south, in metres. An angle is in radians from east, and grows
// clockwise as seen from above. The picture has x east, y up and z south.
//
// Threads: every function is pure.
#ifndef CAIRN_BASE_MATH_H
#define CAIRN_BASE_MATH_H

#include <cairn/base/config.h>

#include <math.h>

#define CAIRN_PI 3.14159265358979323846F
#define CAIRN_RADIANS_PER_DEGREE (CAIRN_PI / 180.0F)

typedef struct cairn_vec2 {
    float x;
    float y;
} cairn_vec2;

typedef struct cairn_vec3 {
    float x;
    float y;
    float z;
} cairn_vec3;

/// An sRGB color. An alpha of 255 is opaque.
typedef struct cairn_color {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} cairn_color;

/// Sine and cosine of radians, within one unit in the last place of 1 for angles up to a million.
CAIRN_API float cairn_sin(float angle);
CAIRN_API float cairn_cos(float angle);

/// The angle of (x, y), from -pi to pi; 0 for (0, 0).
CAIRN_API float cairn_atan2(float y, float x);

/// The same direction as `angle`, from -pi to pi.
CAIRN_API float cairn_wrap_angle(float angle);

CAIRN_INLINE float cairn_min(float a, float b)
{
    return a < b ? a : b;
}

CAIRN_INLINE float cairn_max(float a, float b)
{
    return a > b ? a : b;
}

CAIRN_INLINE float cairn_clamp(float value, float low, float high)
{
    return cairn_min(cairn_max(value, low), high);
}

/// `a` at 0, `b` at 1.
CAIRN_INLINE float cairn_lerp(float a, float b, float fraction)
{
    return a + (b - a) * fraction;
}

CAIRN_INLINE cairn_vec2 cairn_vec2_make(float x, float y)
{
    const cairn_vec2 result = {x, y};
    return result;
}

CAIRN_INLINE cairn_vec2 cairn_vec2_add(cairn_vec2 a, cairn_vec2 b)
{
    return cairn_vec2_make(a.x + b.x, a.y + b.y);
}

CAIRN_INLINE cairn_vec2 cairn_vec2_subtract(cairn_vec2 a, cairn_vec2 b)
{
    return cairn_vec2_make(a.x - b.x, a.y - b.y);
}

CAIRN_INLINE cairn_vec2 cairn_vec2_scale(cairn_vec2 vector, float factor)
{
    return cairn_vec2_make(vector.x * factor, vector.y * factor);
}

CAIRN_INLINE cairn_vec2 cairn_vec2_lerp(cairn_vec2 a, cairn_vec2 b, float fraction)
{
    return cairn_vec2_make(cairn_lerp(a.x, b.x, fraction), cairn_lerp(a.y, b.y, fraction));
}

CAIRN_INLINE float cairn_vec2_dot(cairn_vec2 a, cairn_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies clockwise of `a`.
CAIRN_INLINE float cairn_vec2_cross(cairn_vec2 a, cairn_vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

CAIRN_INLINE float cairn_vec2_length(cairn_vec2 vector)
{
    return sqrtf(cairn_vec2_dot(vector, vector));
}

CAIRN_INLINE float cairn_vec2_distance(cairn_vec2 a, cairn_vec2 b)
{
    return cairn_vec2_length(cairn_vec2_subtract(a, b));
}

CAIRN_INLINE bool cairn_vec2_is_zero(cairn_vec2 vector)
{
    return vector.x == 0.0F && vector.y == 0.0F;
}

/// The same direction with length 1. Zero stays zero.
CAIRN_INLINE cairn_vec2 cairn_vec2_normalize(cairn_vec2 vector)
{
    const float length = cairn_vec2_length(vector);
    return length > 0.0F ? cairn_vec2_make(vector.x / length, vector.y / length)
                         : cairn_vec2_make(0.0F, 0.0F);
}

/// The same direction, no longer than `limit`.
CAIRN_INLINE cairn_vec2 cairn_vec2_limit(cairn_vec2 vector, float limit)
{
    const float length = cairn_vec2_length(vector);
    return length > limit ? cairn_vec2_scale(vector, limit / length) : vector;
}

/// The direction of an angle, with length 1.
CAIRN_INLINE cairn_vec2 cairn_vec2_from_angle(float angle)
{
    return cairn_vec2_make(cairn_cos(angle), cairn_sin(angle));
}

CAIRN_INLINE float cairn_vec2_angle(cairn_vec2 vector)
{
    return cairn_atan2(vector.y, vector.x);
}

/// Turns `vector` by the angle of `direction`, which has length 1.
CAIRN_INLINE cairn_vec2 cairn_vec2_turn(cairn_vec2 vector, cairn_vec2 direction)
{
    return cairn_vec2_make(vector.x * direction.x - vector.y * direction.y,
                           vector.x * direction.y + vector.y * direction.x);
}

#endif
