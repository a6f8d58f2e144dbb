#version 330 core
// One square that faces the camera for each six vertices: first the lamps' halos, then the motes. They are not
// instances, each of which would cost a software rasterizer as much as a draw.

uniform mat4 view_transform;
uniform vec2 lens; // The projection's scale along x and y.
uniform vec3 eye;
uniform vec2 tiling_focus;
uniform float time;
uniform vec3 mote_color;
uniform float mote_size;
uniform float mote_glow;
uniform float unseen_depth;
uniform int lamp_count;
uniform vec4 lamp_places[16];
uniform vec4 lamp_colors[16];

out vec2 spot;
flat out vec3 shine;

const float halo_size = 0.16;   // Of a lamp's radius.
const float largest_halo = 1.5; // Metres.
const float halo_strength = 0.6;
const float least_shine = 0.03;
const float mote_field = 44.0; // Metres. Motes repeat across the world in squares of this size.

// From 0 to 1.
float lamplight_at(vec3 place)
{
    float sum = 0.0;
    for (int i = 0; i < lamp_count; i++) {
        sum += 1.0 - smoothstep(0.2, 0.7, distance(place, lamp_places[i].xyz) / lamp_places[i].w);
    }
    return min(sum, 1.0);
}

void main()
{
    int index = gl_VertexID / 6;
    int corner = gl_VertexID % 3 + gl_VertexID % 6 / 3;
    vec3 place;
    float size = mote_size;
    if (index < lamp_count) {
        vec4 lamp = lamp_places[index];
        vec3 color = sqrt(lamp_colors[index].rgb);
        size = min(lamp.w * halo_size, largest_halo);
        place = lamp.xyz + normalize(eye - lamp.xyz) * size; // Forward, so that the ground does not cut it.
        shine = halo_strength * color / max(1.0, 0.7 * max(color.r, max(color.g, color.b)));
        shine *= shroud_at(lamp.xz).x;
    } else {
        // Steps of these sizes spread points evenly however many there are.
        vec4 own = fract(float(index - lamp_count + 1) * vec4(0.7548777, 0.5698403, 0.618034, 0.4142136));
        vec3 wander = sin(time * vec3(0.31, 0.53, 0.23) + own.zwz * vec3(40.0, 70.0, 110.0));
        vec2 level = (fract(own.xy - tiling_focus / mote_field) - 0.5) * mote_field + 1.6 * wander.xz;
        place = vec3(level.x, 0.8 + 1.4 * own.z + 0.4 * wander.y, level.y);
        float pulse = smoothstep(-0.5, 0.8, sin(time * 0.9 + own.w * 50.0));
        shine = sqrt(mote_color) * pulse * (1.0 - smoothstep(0.3, 0.45, length(level) / mote_field));
        vec4 shares = shroud_at(level);
        shine *= mix(lamplight_at(place) * shares.w, 1.0, mote_glow) * mix(1.0 - unseen_depth, 1.0, shares.x);
    }
    size *= step(least_shine, shine.r + shine.g + shine.b);
    spot = vec2(corner % 2, corner / 2) * 2.0 - 1.0;
    gl_Position = view_transform * vec4(place, 1.0) + vec4(spot * lens * size, 0.0, 0.0);
}
