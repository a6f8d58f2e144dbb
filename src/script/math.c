// The math library. The C library's transcendental functions differ in their last bits between machines, so
// these use only the operations that IEEE 754 fixes exactly.
#include "base/trigonometry.h"
#include "script/library.h"

#include <lualib.h>

// The logarithm of 2 in two parts. The first has 32 bits, so its product with an exponent is exact.
#define LOG_2_HIGH 6.93147180369123816490e-01
#define LOG_2_LOW 1.90821492927058770002e-10
#define LOG_2 0.693147180559945309417
#define ROOT_OF_HALF 0.707106781186547524401
#define LARGEST_EXPONENT 800.0 // Past this, e to the power is 0 or infinite in a double.

enum {
    EXPONENTIAL_TERMS = 14,
    LOGARITHM_TERMS = 12,
    LARGEST_WHOLE_POWER = 1100,
    SERIES_STEPS = 8, // What each of these costs.
};

static double exponential(double x)
{
    if (isnan(x) || fabs(x) > LARGEST_EXPONENT) {
        return x < 0 ? 0 : x * HUGE_VAL;
    }
    const double twos = floor(x / LOG_2 + 0.5);
    const double rest = (x - twos * LOG_2_HIGH) - twos * LOG_2_LOW;
    double sum = 1.0;
    for (int32_t term = EXPONENTIAL_TERMS; term > 0; term--) {
        sum = 1.0 + sum * rest / term;
    }
    return ldexp(sum, (int)twos);
}

static double logarithm(double x)
{
    if (x == 0 || x == HUGE_VAL) {
        return x == 0 ? -HUGE_VAL : x;
    }
    if (!(x > 0)) {
        return (double)NAN;
    }
    int twos = 0;
    double rest = frexp(x, &twos);
    if (rest < ROOT_OF_HALF) {
        rest *= 2;
        twos--;
    }
    const double ratio = (rest - 1) / (rest + 1);
    double sum = 0.0;
    for (int32_t term = LOGARITHM_TERMS - 1; term >= 0; term--) {
        sum = 1.0 / (2 * term + 1) + sum * (ratio * ratio);
    }
    return twos * LOG_2_HIGH + (2 * ratio * sum + twos * LOG_2_LOW);
}

static double whole_power(double x, uint32_t exponent)
{
    double result = 1.0;
    for (; exponent != 0; exponent /= 2) {
        result *= exponent % 2 != 0 ? x : 1.0;
        x *= x;
    }
    return result;
}

double cairn_lua_power(double x, double y)
{
    const bool is_whole = floor(y) == y;
    if (is_whole && fabs(y) <= LARGEST_WHOLE_POWER) {
        const double result = whole_power(x, (uint32_t)fabs(y));
        if (y >= 0 || isfinite(result)) {
            return y >= 0 ? result : 1 / result;
        }
    }
    if (y == 0.5 && x > 0) {
        return sqrt(x);
    }
    if (x < 0 && !is_whole) {
        return (double)NAN;
    }
    const double size = fabs(x) == 1 ? 1 : exponential(y * logarithm(fabs(x)));
    return x < 0 && fabs(fmod(y, 2)) == 1 ? -size : size;
}

static double check_argument(lua_State* lua)
{
    cairn_lua_spend(lua, SERIES_STEPS);
    return luaL_checknumber(lua, 1);
}

static int give(lua_State* lua, double result)
{
    lua_pushnumber(lua, result);
    return 1;
}

static int sine(lua_State* lua)
{
    return give(lua, cairn_sin_double(check_argument(lua)));
}

static int cosine(lua_State* lua)
{
    return give(lua, cairn_cos_double(check_argument(lua)));
}

static int tangent(lua_State* lua)
{
    const double angle = check_argument(lua);
    return give(lua, cairn_sin_double(angle) / cairn_cos_double(angle));
}

static int arcsine(lua_State* lua)
{
    const double x = check_argument(lua);
    return give(lua, cairn_atan2_double(x, sqrt((1 - x) * (1 + x))));
}

static int arccosine(lua_State* lua)
{
    const double x = check_argument(lua);
    return give(lua, cairn_atan2_double(sqrt((1 - x) * (1 + x)), x));
}

static int arctangent(lua_State* lua)
{
    const double y = check_argument(lua);
    return give(lua, cairn_atan2_double(y, luaL_optnumber(lua, 2, 1)));
}

static int raise_e(lua_State* lua)
{
    return give(lua, exponential(check_argument(lua)));
}

// A whole power of the base gives a whole number.
static int take_logarithm(lua_State* lua)
{
    const double x = check_argument(lua);
    if (lua_isnoneornil(lua, 2)) {
        return give(lua, logarithm(x));
    }
    const double base = luaL_checknumber(lua, 2);
    const double result = logarithm(x) / logarithm(base);
    const double whole = floor(result + 0.5);
    return give(lua, cairn_lua_power(base, whole) == x ? whole : result);
}

static uint64_t draw_up_to(cairn_random* random, uint64_t most)
{
    uint64_t mask = most;
    for (uint32_t shift = 1; shift < 64; shift *= 2) {
        mask |= mask >> shift;
    }
    uint64_t bits = cairn_random_bits(random) & mask;
    while (bits > most) {
        bits = cairn_random_bits(random) & mask;
    }
    return bits;
}

static int draw(lua_State* lua)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    const int count = lua_gettop(lua);
    if (call->self == NULL) {
        cairn_lua_fail(lua,
                       "math.random works only in a system's callbacks, where it follows the world's seed");
    }
    cairn_random* random = cairn_lua_random_of(call);
    if (count == 0) {
        return give(lua, (double)(cairn_random_bits(random) >> 11U) * 0x1p-53);
    }
    const lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, count > 1 ? 2 : 1, "interval is empty");
    const uint64_t drawn = (uint64_t)low + draw_up_to(random, (uint64_t)high - (uint64_t)low);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

void cairn_lua_open_math(lua_State* lua)
{
    static const char* const exact[] = {"abs",  "ceil", "deg",        "floor",      "fmod", "huge",
                                        "max",  "min",  "modf",       "pi",         "rad",  "tointeger",
                                        "sqrt", "type", "maxinteger", "mininteger", "ult",  NULL};
    static const luaL_Reg own[] = {
        {"sin", sine},       {"cos", cosine},      {"tan", tangent}, {"asin", arcsine},
        {"acos", arccosine}, {"atan", arctangent}, {"exp", raise_e}, {"log", take_logarithm},
        {"random", draw},    {NULL, NULL},
    };
    luaL_setfuncs(lua, own, 0);
    lua_pushcfunction(lua, luaopen_math);
    lua_call(lua, 0, 1);
    cairn_lua_adopt(lua, exact, NULL);
    lua_pop(lua, 1);
}
