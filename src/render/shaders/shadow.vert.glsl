#version 330 core
// Draws what blocks the moon, or with LAMP what blocks the nearest lamp.
//
// A lamp's map is one stereographic view of all that lies below it, so it takes one pass and not a cube's six.
// That bends straight lines, but not upright ones, which are the edges of trunks. Depth is level distance.

layout(location = 0) in vec3 position;
layout(location = 3) in vec2 glow_and_sway;

uniform mat4 moon_transform;
uniform vec4 key_lamp; // Place and radius.

const float lamp_lift = 0.7; // Metres. Shadows are cast from above the flame, to keep small things' short.
const float map_scale = 0.95;
const float steepest_rise = 0.3;
const vec2 leaves_duck = vec2(0.7, 2.0); // Metres from the lamp: wholly, and not at all.
const vec2 solids_duck = vec2(0.45, 1.0);

void main()
{
    vec3 place = vec4(position, 1.0) * find_placement();
#ifdef LAMP
    vec3 away = place - key_lamp.xyz;
    float level = length(away.xz);
    // Things duck as the lamp passes through them, or they would put it out.
    vec2 ducking = glow_and_sway.y > 0.0 ? leaves_duck : solids_duck;
    away.y -= lamp_lift + place.y * (1.0 - smoothstep(ducking.x, ducking.y, level));
    away.y = min(away.y, steepest_rise * level);
    vec2 on_map = map_scale * away.xz / max(length(away) - away.y, 1e-4);
    gl_Position = vec4(on_map, 2.0 * level / key_lamp.w - 1.0, 1.0);
#else
    gl_Position = moon_transform * vec4(place, 1.0);
#endif
}
