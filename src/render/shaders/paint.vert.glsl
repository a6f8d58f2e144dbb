#version 330 core
// Lays floors, patches and shades flat on the map of the ground's color. PAVING lays their patterns' numbers.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 across; // x and z from -1 to 1; y is how ragged the edge is.
layout(location = 2) in vec4 color;
layout(location = 3) in vec3 glow_sway_and_pattern;
layout(location = 4) in mat3x4 placement;
layout(location = 7) in vec4 tint;

uniform vec4 paint_transform;
uniform vec2 tiling_focus;

out vec3 spot;
out vec2 world;
flat out vec4 pigment;

void main()
{
    vec2 place = (vec4(position, 1.0) * placement).xz;
    spot = across;
    world = place + tiling_focus;
#ifdef PAVING
    pigment = vec4(glow_sway_and_pattern.z / 255.0);
#else
    pigment = vec4(sqrt(color.rgb * tint.rgb), color.a);
#endif
    gl_Position = vec4(place * paint_transform.xy + paint_transform.zw, 0.0, 1.0);
}
