// The C library's trigonometry differs in its last bit between machines. These functions use only the
// operations that IEEE 754 fixes exactly, in doubles, so that rounding to a float hides the series' error.
#include "base/trigonometry.h"

#include <cairn/base/math.h>

#define PI 3.14159265358979323846
// Pi/2 in two parts. The first has 33 bits, so its product with a count of quarter turns is exact.
#define QUARTER_TURN_HIGH 1.57079632673412561417
#define QUARTER_TURN_LOW 6.07710050650619224932e-11
#define SLOPE_OF_A_SIXTEENTH 0.41421356237309503

enum {
    SINE_TERMS = 8,
    ARCTANGENT_TERMS = 12,
    FLOAT_ARCTANGENT_TERMS = 10,
    ARCTANGENT_HALVINGS = 2,
};

// The Taylor series of cosine (first_power 0), or of sine divided by its angle (first_power 1).
static double series(double angle, int32_t first_power)
{
    double sum = 1.0;
    for (int32_t power = first_power + 2 * SINE_TERMS; power > first_power; power -= 2) {
        sum = 1.0 - sum * (angle * angle * (1.0 / (double)(power * (power - 1))));
    }
    return sum;
}

// Past a million radians, subtracting a product of turns loses too many digits. fmod is slow, but exact.
static double without_far_turns(double angle)
{
    return fabs(angle) > 1e6 ? fmod(angle, 2 * PI) : angle;
}

static double sine_after_quarter_turns(double angle, uint32_t added_turns)
{
    if (!isfinite(angle)) {
        return (double)NAN;
    }
    angle = without_far_turns(angle);
    const double turns = floor(angle * (2 / PI) + 0.5);
    const double rest = (angle - turns * QUARTER_TURN_HIGH) - turns * QUARTER_TURN_LOW;
    const uint32_t quadrant = ((uint32_t)(int32_t)turns + added_turns) % 4;
    const double size = quadrant % 2 == 0 ? rest * series(rest, 1) : series(rest, 0);
    return quadrant < 2 ? size : 0.0 - size;
}

double cairn_sin_double(double angle)
{
    return sine_after_quarter_turns(angle, 0);
}

double cairn_cos_double(double angle)
{
    return sine_after_quarter_turns(angle, 1);
}

// For a slope from 0 to 1. Halving the angle first makes the series converge quickly.
static double arctangent(double slope)
{
    for (int32_t i = 0; i < ARCTANGENT_HALVINGS; i++) {
        slope = slope / (1.0 + sqrt(1.0 + slope * slope));
    }
    double sum = 0.0;
    for (int32_t term = ARCTANGENT_TERMS - 1; term >= 0; term--) {
        sum = 1.0 / (double)(2 * term + 1) - sum * (slope * slope);
    }
    return sum * slope * (double)(1U << ARCTANGENT_HALVINGS);
}

double cairn_atan2_double(double y, double x)
{
    if (x == 0.0 && y == 0.0) {
        return 0.0;
    }
    const double across = fabs(x);
    const double down = fabs(y);
    double angle = down <= across ? arctangent(down / across) : PI / 2 - arctangent(across / down);
    if (x < 0.0) {
        angle = PI - angle;
    }
    return y < 0.0 ? -angle : angle;
}

float cairn_sin(float angle)
{
    return (float)cairn_sin_double((double)angle);
}

float cairn_cos(float angle)
{
    return (float)cairn_cos_double((double)angle);
}

// Everything that walks needs this in each frame, so it has one division and no root. A slope over that of a
// sixteenth of a turn is measured from the diagonal, and the series is then good to 1e-9.
float cairn_atan2(float y, float x)
{
    const double across = fabs((double)x);
    const double down = fabs((double)y);
    const double less = down < across ? down : across;
    const double more = down < across ? across : down;
    if (more == 0.0) {
        return 0;
    }
    const double diagonals = less > SLOPE_OF_A_SIXTEENTH * more ? 1.0 : 0.0;
    const double slope = (less - diagonals * more) / (more + diagonals * less);
    double sum = 0.0;
    CAIRN_UNROLL(10)
    for (int32_t term = FLOAT_ARCTANGENT_TERMS - 1; term >= 0; term--) {
        sum = 1.0 / (double)(2 * term + 1) - sum * (slope * slope);
    }
    const double octant = sum * slope + diagonals * (PI / 4);
    const double quadrant = down <= across ? octant : PI / 2 - octant;
    const double half = x < 0 ? PI - quadrant : quadrant;
    return (float)(y < 0 ? -half : half);
}

float cairn_wrap_angle(float angle)
{
    if (fabsf(angle) < CAIRN_PI) {
        return angle;
    }
    const double near = without_far_turns((double)angle);
    return (float)(near - 2 * PI * floor(near / (2 * PI) + 0.5));
}
