// The shaders add up the lamps as if there were no walls, and scale the sum by one share for each place: the
// light that arrives, over the light that would. So sixteen lamps' shadows cost them no more than one's.
//
// A lamp's light is swept outward, and each cell takes what left the two cells between it and the lamp.
// That softens a shadow as it lengthens.
#include "render/lamplight.h"

#include <string.h>

// What a cell of the spare layer holds meanwhile.
enum {
    OFFERED,
    ARRIVED,
    PASSED_ON, // The share of the lamp that is being swept.
};

static const float reach_margin = 0.8F;  // Metres that light from a vertex may spread past a lamp's radius.
static const float housing_size = 0.65F; // Metres. A lamp that is inside an obstacle shines out of this much.
static const float least_light = 1e-6F;

typedef struct sweep {
    cairn_shroud* shroud;
    int32_t x; // The lamp's cell.
    int32_t y;
    int32_t reach;   // Cells.
    int32_t housing; // Cells.
    float height;    // As a part of the reach.
    float brightness;
} sweep;

// As the shaders have it, where `squared` is the square of the distance as a part of the radius.
static float falloff(float squared)
{
    const float left = cairn_max(1 - squared, 0);
    return left * left / (0.25F + 3.5F * squared);
}

// The share that reaches a cell, which is so many across and down from the lamp's.
static float share_reaching(const vec4s* cell, int32_t across, int32_t down, int32_t next, int32_t below)
{
    if (across == 0 && down == 0) {
        return 1;
    }
    const float straight = cell[across >= down ? -next : -below].raw[PASSED_ON];
    if (across == 0 || down == 0) {
        return straight;
    }
    const float slant = across >= down ? (float)down / (float)across : (float)across / (float)down;
    return cairn_lerp(straight, cell[-next - below].raw[PASSED_ON], slant);
}

static int32_t at_most(int32_t value, int32_t limit)
{
    return value < limit ? value : limit;
}

// The cells in line with the lamp are in two quarters, and count only in the one to their east or south.
static void sweep_quarter(const sweep* lamp, int32_t east, int32_t south)
{
    const int32_t width = (int32_t)lamp->shroud->window.width;
    const int32_t height = (int32_t)lamp->shroud->window.height;
    const int32_t columns = at_most(lamp->reach, east > 0 ? width - 1 - lamp->x : lamp->x);
    const int32_t rows = at_most(lamp->reach, south > 0 ? height - 1 - lamp->y : lamp->y);
    const float scale = 1 / (float)(lamp->reach * lamp->reach);
    for (int32_t down = 0; down <= rows; down++) {
        for (int32_t across = 0; across <= columns; across++) {
            const int32_t at = (lamp->y + south * down) * width + lamp->x + east * across;
            vec4s* cell = &lamp->shroud->spare.items[at];
            const float share = share_reaching(cell, across, down, east, south * width);
            const bool is_housing = across < lamp->housing && down < lamp->housing;
            cell->raw[PASSED_ON] = lamp->shroud->walls.items[at] != 0 && !is_housing ? 0 : share;
            if ((across > 0 || east > 0) && (down > 0 || south > 0)) {
                const float squared = (float)(across * across + down * down) * scale;
                const float light = lamp->brightness * falloff(squared + lamp->height * lamp->height);
                cell->raw[OFFERED] += light;
                cell->raw[ARRIVED] += light * share;
            }
        }
    }
}

// A lamp off the window's edge is taken to be at it. That is too far out of the picture to show.
static void sweep_lamp(cairn_shroud* shroud, vec4s place, float brightness)
{
    const cairn_shroud_window* window = &shroud->window;
    const float size = window->cell_size;
    const float radius = place.w + reach_margin;
    sweep lamp = {
        .shroud = shroud,
        .x = (int32_t)fminf(fmaxf((place.x - window->corner.x) / size, 0), (float)window->width - 1),
        .y = (int32_t)fminf(fmaxf((place.z - window->corner.y) / size, 0), (float)window->height - 1),
        .reach = (int32_t)fminf(ceilf(radius / size), (float)(window->width + window->height)),
        .height = cairn_min(place.y / radius, 0.5F),
        .brightness = brightness,
    };
    if (shroud->walls.items[lamp.y * (int32_t)window->width + lamp.x] != 0) {
        lamp.housing = (int32_t)fminf(ceilf(housing_size / size), (float)lamp.reach);
    }
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        sweep_quarter(&lamp, quarter % 2 == 0 ? 1 : -1, quarter < 2 ? 1 : -1);
    }
}

void cairn_lamplight_spread(cairn_shroud* shroud, const cairn_view* view)
{
    const uint32_t count = shroud->window.width * shroud->window.height;
    memset(shroud->spare.items, 0, count * sizeof(vec4s));
    for (uint32_t i = 0; i < view->lamp_count; i++) {
        const float brightness = glms_vec4_max(view->lamp_colors[i]) * (i == 0 ? view->key_lamp_apart : 1);
        if (brightness > 0) {
            sweep_lamp(shroud, view->lamp_places[i], brightness);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const vec4s light = shroud->spare.items[i];
        const float share = (light.raw[ARRIVED] + least_light) / (light.raw[OFFERED] + least_light);
        shroud->fresh.items[i].raw[CAIRN_SHROUD_LAMPLIT] = shroud->walls.items[i] != 0 ? 0 : share;
    }
}
