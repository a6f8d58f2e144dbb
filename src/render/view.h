// What one picture of a scene takes in: its camera, its lamps, and the areas that its maps cover.
//
// The renderer works with the focus as the origin, so that its floats are as exact far from the world's
// origin as near it. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_VIEW_H
#define CAIRN_SRC_RENDER_VIEW_H

#include "render/camera.h"

#include <cglm/struct.h>

#define CAIRN_MAX_LAMPS 16U // As in the shaders.
#define CAIRN_MAX_CREATURES 64U
#define CAIRN_FOCUS_RADIUS 0.2F // Metres. A figure this near the focus is the one followed.

typedef struct cairn_view {
    cairn_ambience ambience;
    cairn_vec2 focus;
    float aspect;
    vec3s eye;
    mat4s projection;
    mat4s transform; // To clip space.
    vec4s planes[6];
    cairn_vec2 ground_low; // The corners of the ground that shows.
    cairn_vec2 ground_high;
    vec3s moon;                                // Toward it, with length 1.
    vec4s lamp_places[CAIRN_MAX_LAMPS + 1];    // And radii. The nearest to the focus is first.
    vec4s lamp_colors[CAIRN_MAX_LAMPS + 1];    // Linear, at this moment's brightness.
    uint32_t lamp_count;                       // The spare place is for the nearest that does not shine.
    float key_lamp_apart;                      // From 0, if the nearest lamp is carried by the focus, to 1.
    cairn_vec2 creatures[CAIRN_MAX_CREATURES]; // Those in sight, which even a far tree gives way to.
    uint32_t creature_count;
} cairn_view;

/// `lamps` are the scene's, each in its place in the world. `ambience` replaces the scene's unless it is
/// null.
void cairn_view_frame(cairn_view* view, const cairn_scene* scene, const cairn_ambience* ambience,
                      const cairn_lamp* lamps, uint32_t width, uint32_t height);

/// False only if nothing shows of an upright cylinder that stands at `base`.
bool cairn_view_sees(const cairn_view* view, cairn_vec2 base, float radius, float height);

/// To the clip space of a square map, `texels` across, of the visible ground as the moon sees it.
mat4s cairn_view_moon_transform(const cairn_view* view, uint32_t texels);

/// The same from straight above: clip x and y are x and z times the first two, plus the last two.
vec4s cairn_view_paint_transform(const cairn_view* view, uint32_t columns, uint32_t rows);

#endif
