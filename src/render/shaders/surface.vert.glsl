#version 330 core
// Places a figure's vertex, or with GROUND makes up one of the ground's. It works out all the light that
// casts no shadow, and the fog; lighting.glsl adds the moon, the nearest lamp and the fog of war.

uniform mat4 view_transform;
uniform mat4 moon_transform;
uniform vec2 wave_focus;
uniform float time;
uniform vec3 sky_color;
uniform vec2 fog_range;
uniform float mist;
uniform float vignette;
uniform vec4 lamp_places[16];
uniform vec4 lamp_colors[16];

const float shadow_offset = 0.09; // Metres, so that a face does not shade itself.
const float remembered_glow = 0.2;

#ifdef GROUND

uniform ivec4 ground_cells; // The first column and row, and how many of each.
uniform vec2 ground_corner; // Where that cell lies.
uniform float cell_size;
uniform float ground_roughness;

const float corner_stray = 0.7; // Of a cell.
const float facet_tilt = 0.28;
const float facet_mottle = 0.24;

// Four numbers from -0.5 to 0.5 for a point of a grid.
vec4 hash(ivec2 cell)
{
    uint bits = uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    bits ^= bits >> 16u;
    return vec4((uvec4(bits) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0 - 0.5;
}

// Smooth between points of a grid that is `period` cells wide. It is worked out in whole cells, to stay exact.
vec4 noise(ivec2 fine, vec2 stray, int period)
{
    ivec2 coarse = ivec2(floor(vec2(fine) / float(period)));
    vec2 at = (vec2(fine - coarse * period) + stray) / float(period);
    ivec2 cell = coarse + ivec2(floor(at));
    vec2 blend = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(hash(cell), hash(cell + ivec2(1, 0)), blend.x),
               mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), blend.x), blend.y);
}

// Each row of facets is a strip, and the rows are numbered on from one another.
// The ground is level: only its normals tilt.
float shape_vertex()
{
    int row = int((float(gl_VertexID / 2) + 0.5) / float(ground_cells.z + 1));
    ivec2 cell = ground_cells.xy + ivec2(gl_VertexID / 2 - row * (ground_cells.z + 1), row + gl_VertexID % 2);
#ifdef MAP
    vec2 stray = vec2(0.0);
    ivec2 among_facets = 2 * cell;
#else
    vec2 stray = corner_stray * hash(cell).xy;
    ivec2 among_facets = cell;
#endif
    vec4 own = ground_roughness * hash(cell * 3 + gl_VertexID % 2 + 1);
    vec4 drift = ground_roughness * (noise(among_facets, stray, 7) + 0.6 * noise(among_facets, stray, 3));
    vec2 level = ground_corner + (vec2(cell - ground_cells.xy) + stray) * cell_size;
    place = vec3(level.x, 0.0, level.y);
    facet = vec4(normalize(vec3(own.x * facet_tilt, 1.0, own.y * facet_tilt)), 1.0 + own.z * facet_mottle);
#ifdef MAP
    facet = vec4(0.0, 1.0, 0.0, 1.0); // The map is too coarse for facets, which are shaded as it is laid down.
#elif defined(BY_MAP)
    facet.w *= 1.0 + dot(facet.xz, moon.xz);
#endif
    on_shroud = vec3(level, 0.0);
    albedo = (1.0 + 0.6 * drift.x) * (1.0 + drift.y * vec3(0.5, -0.1, 0.0));
    return 0.0;
}

#else

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in vec3 glow_sway_and_pattern;
layout(location = 7) in vec4 tint_and_glow;
layout(location = 8) in vec4 wash_and_fade;
layout(location = 10) in vec4 anchor_build_and_plainness;
layout(location = 11) in vec4 rim_and_alpha;
layout(location = 12) in vec2 uv;

uniform float wind;

const float face_reach = 0.6;   // Metres.
const float doorstep_height = 0.15; // Metres.
const float eaves_height = 3.0; // Metres.
const vec2 crown_heights = vec2(0.6, 3.4); // Metres.
const float crown_plainness = 1.85;
const float rim_strength = 0.55;
const float rim_fill = 0.9; // Keeps its own colors readable where no lamp shines.

// A tree is as well seen as its foot, and a wall as the room that it lines. Any other face is as well seen as the
// ground before it, and a roof as the ground on the player's side.
vec2 place_on_shroud(vec3 facing)
{
    vec2 anchor = anchor_build_and_plainness.xy;
    vec2 toward_focus = -place.xz * (max(place.y - eaves_height, 0.0) / max(length(place.xz), 1.0));
    vec2 own = place.xz + (anchor != vec2(0.0) ? anchor : face_reach * facing.xz + toward_focus);
    float build = anchor_build_and_plainness.z;
    bool is_doorstep = build > 0.5 && facing.y > 0.9 && place.y < doorstep_height;
    return build > 1.5 ? own : is_doorstep ? place.xz : anchor;
}

// Under an open sky a crown stands in the moonlight, whatever hides the ground at its foot.
float plainness_of_point()
{
    float own = anchor_build_and_plainness.w;
    bool is_crowned = anchor_build_and_plainness.z < -0.5 && unseen_depth < 1.0 && own >= 0.0;
    return own + (is_crowned ? crown_plainness * smoothstep(crown_heights.x, crown_heights.y, place.y) : 0.0);
}

// Returns its glow.
float shape_vertex()
{
    mat3x4 placement = find_placement();
    place = vec4(position, 1.0) * placement;
#ifndef STUDIO
    vec2 world = place.xz + wave_focus;
    float gust = sin(time * 1.3 + dot(world, vec2(0.45, 0.3))) + 0.4 * sin(time * 2.9 + dot(world, vec2(1.1, -1.7)));
    place.xz += vec2(0.6, 0.35) * (gust * wind * glow_sway_and_pattern.y);
#endif

    vec3 facing = normalize(vec4(normal, 0.0) * placement + vec3(0.0, 1e-9, 0.0));
    albedo = mix(color.rgb, color.aaa, dye_cut_bind_and_occlusion.x) * tint_and_glow.rgb;
#ifdef TEXTURED
    on_picture = uv;
    wash = wash_and_fade.rgb;
#else
    facing = faceforward(facing, place - eye, facing); // A leaf shows either side.
    albedo += wash_and_fade.rgb;
#endif
#ifdef SCREEN
    screening = vec2(dye_cut_bind_and_occlusion.w, clamp(anchor_build_and_plainness.z, 0.0, 1.0));
#else
    // What is cut, and is not drawn as a screen, is a stump. Mesa clips by this even when that is disabled.
    gl_ClipDistance[0] = mix(1.0, stump_height - place.y, dye_cut_bind_and_occlusion.y);
#endif
    cover = wash_and_fade.a > 0.0 ? 1.0 - wash_and_fade.a : rim_and_alpha.a;
    float edge = 1.0 - abs(dot(facing, normalize(eye - place)));
    rim = rim_and_alpha.rgb * (rim_strength * edge * edge * edge + rim_fill * albedo);
    on_shroud = vec3(place_on_shroud(facing), plainness_of_point());
    facet = vec4(facing, glow_sway_and_pattern.z);
    return glow_sway_and_pattern.x + tint_and_glow.a;
}

#endif

// Spare lamps are black. To go through them all is quicker in software than a loop that cannot be unrolled.
vec3 light_from_far_lamps()
{
    vec3 sum = vec3(0.0);
    for (int i = 1; i < lamp_places.length(); i++) {
        vec3 toward = lamp_places[i].xyz - place;
        float squared = dot(toward, toward) + 1e-4;
        float reach = min(squared / max(lamp_places[i].w * lamp_places[i].w, 1e-6), 1.0);
        float facing = max(0.42 + 0.58 * dot(facet.xyz, toward) * inversesqrt(squared), 0.0);
        sum += lamp_colors[i].rgb * (facing * (1.0 - reach) * (1.0 - reach) / (0.25 + 3.5 * reach));
    }
    return sum;
}

float find_fog()
{
    float far = clamp((length(place.xz) - fog_range.x) / (fog_range.y - fog_range.x), 0.0, 1.0);
    vec2 world = place.xz + wave_focus;
    float bank = sin(world.x * 0.23 + time * 0.11 + 1.7 * sin(world.y * 0.31 - time * 0.07));
    float low = mist * (0.55 + 0.45 * bank) * min(far * 4.0, 1.0) / (1.0 + 0.5 * place.y * place.y);
    return mix(far, 1.0, low);
}

void main()
{
    float glow = shape_vertex();
    steady_light = sky_color * (0.7 + 0.3 * facet.y) + glow;
    far_lamplight = vec4(light_from_far_lamps(), min(glow, 1.0) * remembered_glow);
#ifdef STUDIO
    fog = 0.0;
#else
    fog = find_fog();
#endif
    vec4 on_screen = view_transform * vec4(place, 1.0);
    vec2 from_middle = on_screen.xy / max(on_screen.w, 1.0);
    dimming = 0.5 * vignette * min(dot(from_middle, from_middle), 2.0);
#ifdef GROUND
    vec3 lifted = place;
#else
    vec3 lifted = place + shadow_offset * (facet.xyz + moon);
#endif
    on_moon_map = (moon_transform * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
#ifdef BY_VERTEX
    lit_vertex = vec4(lit_color(albedo), openness_behind());
#endif
#ifdef MAP
    gl_Position = vec4(place.xz * paint_transform.xy + paint_transform.zw, 0.0, 1.0);
#else
    gl_Position = on_screen;
#endif
}
