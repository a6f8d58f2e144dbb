// A blow is drawn as bands of the sector that it covers. Before it lands, the ground is outlined and fills
// from the striker outward, reaching the outline just as the blow does. As it lands, a crescent sweeps the
// air.
#include "render/sprites.h"

enum {
    SLICES = 20
};

static const float mark_height = 0.06F;   // Metres.
static const float outline_width = 0.09F; // Metres.
static const float mark_fade_in = 0.05F;  // Seconds.
static const float faint = 0.16F;         // Opacities.
static const float bold = 0.5F;
static const float mark_glow = 0.25F;

static const float arc_height = 0.9F;  // Metres.
static const float arc_depth = 0.42F;  // Of the reach, where the crescent is deepest.
static const float arc_lead = 0.05F;   // Seconds before the blow lands that it sets off,
static const float arc_travel = 0.08F; // and that it takes to cross.
static const float arc_opacity = 0.85F;
static const float arc_glow = 0.6F;

// One end of a band: a spoke of the sector, from an inner edge to an outer.
typedef struct spoke {
    float across; // From 0, the sector's one side, to 1.
    float radii[2];
    vec4s colors[2];
} spoke;

static void add_slice(cairn_sprites* sprites, const cairn_view* view, const cairn_swing* swing, float height,
                      const spoke ends[2])
{
    const cairn_vec2 middle = cairn_vec2_subtract(swing->position, view->focus);
    cairn_sprite_corner corners[4];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        const spoke* end = &ends[i / 2];
        const cairn_vec2 way = cairn_vec2_from_angle(swing->facing + swing->arc * (end->across - 0.5F));
        const cairn_vec2 at = cairn_vec2_add(middle, cairn_vec2_scale(way, end->radii[i % 2]));
        corners[i] = (cairn_sprite_corner){.position = {{at.x, height, at.y}}, .color = end->colors[i % 2]};
    }
    cairn_sprites_add(sprites, corners);
}

static void mark_band(cairn_sprites* sprites, const cairn_view* view, const cairn_swing* swing, spoke band)
{
    for (uint32_t i = 0; i < SLICES; i++) {
        spoke ends[2] = {band, band};
        ends[0].across = (float)i / SLICES;
        ends[1].across = (float)(i + 1) / SLICES;
        add_slice(sprites, view, swing, mark_height, ends);
    }
}

void cairn_sprites_warn(cairn_sprites* sprites, const cairn_view* view, const cairn_swing* swing)
{
    if (swing->is_players || swing->age >= swing->strike) {
        return;
    }
    const vec4s threat = cairn_display_color(view->ambience.threat_color);
    const vec4s full =
        cairn_sprite_color(glms_vec3(threat), threat.w * cairn_min(swing->age / mark_fade_in, 1), mark_glow);
    const vec4s pale = glms_vec4_scale(full, faint);
    const float filled = swing->reach * swing->age / swing->strike;
    mark_band(sprites, view, swing,
              (spoke){.radii = {0, filled}, .colors = {pale, glms_vec4_scale(full, bold)}});
    mark_band(sprites, view, swing, (spoke){.radii = {filled, swing->reach}, .colors = {pale, pale}});
    mark_band(sprites, view, swing,
              (spoke){.radii = {swing->reach, swing->reach + outline_width}, .colors = {full, full}});
}

void cairn_sprites_sweep(cairn_sprites* sprites, const cairn_view* view, const cairn_swing* swing)
{
    const float since = swing->age - swing->strike;
    const float head = cairn_min((since + arc_lead) / arc_travel, 1);
    const float left = 1 - cairn_max(since, 0) / CAIRN_SWING_AFTERGLOW;
    const vec4s color =
        cairn_display_color(swing->is_players ? view->ambience.swing_color : view->ambience.threat_color);
    for (uint32_t i = 0; i < SLICES && head > 0 && left > 0; i++) {
        spoke ends[2];
        for (uint32_t k = 0; k < CAIRN_COUNT_OF(ends); k++) {
            const float along = (float)(i + k) / SLICES; // From the tail.
            const float depth = arc_depth * sinf(CAIRN_PI * along * along) * left;
            const float opacity = color.w * arc_opacity * left * sqrtf(along);
            ends[k] = (spoke){.across = swing->is_backhand ? along * head : 1 - along * head,
                              .radii = {swing->reach * (1 - depth), swing->reach},
                              .colors = {cairn_sprite_color(glms_vec3(color), opacity * faint, arc_glow),
                                         cairn_sprite_color(glms_vec3(color), opacity, arc_glow)}};
        }
        add_slice(sprites, view, swing, arc_height, ends);
    }
}
