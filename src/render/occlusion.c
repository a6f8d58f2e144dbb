#include "render/occlusion.h"

static const float probe_spacing = 0.6F; // Metres, which is less than the shroud is blurred by.
static const float most_probes = 24.0F;  // Along each side.
static const float most_rise = 0.9F;     // Of the eye's height. Above it, a point hides ground out of view.
static const float least_open = 0.2F;    // Less is only the blurred rim of some ground beside it.
static const float fully_open = 0.9F;
static const float sway_margin = 0.3F; // Metres.

// Metres, as in surface.frag.glsl: the window reaches further north of the focus in a crown than in a wall.
static const float lowest_crown = 3.2F;
static const float crown_overhang = 1.2F;
static const float wall_overhang = 0.3F;

static const float furthest_fading =
    8.0F; // Metres, as in surface.frag.glsl: no part of a tree beyond it fades.
static const float creature_radius = 1.5F; // Metres.

// The ground that a point hides.
static cairn_vec2 ground_behind(vec3s eye, float x, float y, float z)
{
    const float stretch = eye.y / (eye.y - cairn_min(y, most_rise * eye.y));
    return cairn_vec2_make(eye.x + (x - eye.x) * stretch, eye.z + (z - eye.z) * stretch);
}

static uint32_t probes_along(float length)
{
    return (uint32_t)fminf(fmaxf(ceilf(length / probe_spacing), 1), most_probes);
}

// The most that is open behind a level or upright sheet, which is as wide as the box.
static float probe_sheet(const cairn_view* view, const cairn_shroud* shroud, cairn_vec3 from, cairn_vec3 to)
{
    const uint32_t columns = probes_along(to.x - from.x);
    const uint32_t rows = probes_along(fabsf(to.y - from.y) + fabsf(to.z - from.z));
    float most = 0;
    for (uint32_t row = 0; row <= rows; row++) {
        const float along = (float)row / (float)rows;
        for (uint32_t column = 0; column <= columns; column++) {
            const cairn_vec2 ground =
                ground_behind(view->eye, cairn_lerp(from.x, to.x, (float)column / (float)columns),
                              cairn_lerp(from.y, to.y, along), cairn_lerp(from.z, to.z, along));
            most = cairn_max(most, cairn_shroud_at(shroud, ground).raw[CAIRN_SHROUD_OPEN]);
        }
    }
    return most;
}

// The box's top and its north side hide all that it does, but for a sliver beside its own foot.
float cairn_occlusion_of(const cairn_view* view, const cairn_shroud* shroud, cairn_extent box)
{
    if (shroud->window.width == 0 || box.high.y <= view->ambience.cutaway_height) {
        return 0;
    }
    const cairn_vec3 edge = {box.high.x, box.high.y, box.low.z};
    const cairn_vec3 foot = {box.low.x, cairn_max(box.low.y, 2 * CAIRN_STUMP_HEIGHT), box.low.z};
    const cairn_vec3 front = {box.low.x, box.high.y, box.high.z};
    const float open =
        cairn_max(probe_sheet(view, shroud, foot, edge), probe_sheet(view, shroud, front, edge));
    return glm_smoothstep(least_open, fully_open, open);
}

// The window is a cone from the eye, so it is no wider than `cutaway` anywhere in front of the focus.
bool cairn_may_hide_focus(const cairn_view* view, cairn_extent box)
{
    const float reach = view->ambience.cutaway + sway_margin;
    const float lean = view->eye.z / (view->eye.y - CAIRN_FOCUS_HEIGHT);
    const float furthest_north = box.high.y > lowest_crown ? crown_overhang : wall_overhang;
    return box.low.x < reach && box.high.x > -reach && box.high.z > -furthest_north &&
           box.low.z < (box.high.y + 2 * reach) * lean;
}

bool cairn_is_clear_of_play(const cairn_view* view, cairn_extent box)
{
    const cairn_vec2 nearest = {cairn_clamp(0, box.low.x, box.high.x), cairn_clamp(0, box.low.z, box.high.z)};
    const cairn_vec2 west = ground_behind(view->eye, box.low.x, box.high.y, box.low.z);
    const cairn_vec2 east = ground_behind(view->eye, box.high.x, box.high.y, box.low.z);
    bool is_clear = cairn_vec2_length(nearest) > furthest_fading && !cairn_may_hide_focus(view, box);
    for (uint32_t i = 0; i < view->creature_count && is_clear; i++) {
        const cairn_vec2 at = view->creatures[i];
        is_clear = at.x + creature_radius < cairn_min(west.x, box.low.x) ||
                   at.x - creature_radius > cairn_max(east.x, box.high.x) ||
                   at.y + creature_radius < west.y || at.y > box.high.z;
    }
    return is_clear;
}
