#version 330 core
// Colors a figure, or with GROUND the ground. A SCREEN is a figure that clears where it is in the way. One that
// is TEXTURED is smooth, and is from a file. PATTERNED draws the joints of planks and stones.

uniform sampler2D picture;
uniform sampler2D paint;

out vec4 result;

#ifdef SCREEN
uniform float focus_height;
uniform float cutaway;
uniform float see_through;
uniform sampler2D behind;

const vec2 window_clearness = vec2(0.93, 0.85); // In a tree, and in a wall.
const float creature_clearness = 0.8;
const float player_radius = 0.6; // Metres.
const float near = 4.0; // Metres.
const vec2 furthest = vec2(8.0, 10.0); // The same, for a tree and for a wall.
const float far_clearness = 0.55; // Of what a wall has near by. A far tree is solid.
const float trunk_height = 2.6; // Metres.
const float stump_fade = 0.5; // Metres above a stump by which it has faded.

// From 0 to 1: how far a point is inside a cone from the eye to the focus, where it has this radius.
float in_window(vec3 ray, float radius)
{
    vec3 sight = vec3(0.0, focus_height, 0.0) - eye;
    float along = dot(ray, sight) / dot(sight, sight);
    float aside = length(ray / along - sight);
    float inside = 1.0 - smoothstep(0.45, 1.0, aside / max(radius, 1e-3));
    // A crown is opened well past the focus, but a wall just behind it is left whole.
    float south = place.z - mix(0.9, 0.0, smoothstep(3.2, 4.2, place.y));
    return inside * smoothstep(-1.2, -0.2, south);
}

// How much shows through a point. A tree fades as a whole, and a wall just where it hides visible ground.
// Either gives way to a `creature` behind it.
float clearness(float open, float creature)
{
    vec3 ray = place - eye;
    float hides = mix(screening.x, min(screening.x, smoothstep(0.2, 0.7, open)), screening.y);
    float above = smoothstep(stump_height, stump_height + stump_fade, place.y);
    // Where the fog tells what a wall hides, one that hides nothing is cut no wider than the player.
    bool is_known = shroud_transform.x > 0.0 && screening.y > 0.5;
    float radius = is_known ? mix(min(player_radius, cutaway), cutaway, hides) : cutaway;
    // What is far off fades less, and a trunk only toward its crown, so that the woods keep their shapes.
    float far = smoothstep(near, mix(furthest.x, furthest.y, screening.y), length(place.xz));
    float own = see_through * mix(1.0, far_clearness * screening.y, far);
    own *= max(screening.y, smoothstep(stump_height, trunk_height, place.y));
    float window = mix(window_clearness.x, window_clearness.y, screening.y);
    return above * max(mix(hides * own, window, in_window(ray, radius)), creature * creature_clearness);
}
#endif

#ifdef PATTERNED
uniform vec2 tiling_focus;

// A column for each pattern: the length and width of one block, its joints' width, and how much blocks differ.
// Every size fits `pattern_period` a whole number of times.
const mat4 patterns = mat4(2.5, 0.25, 0.016, 0.42,  // Planks.
                           0.8, 0.4, 0.028, 0.36,   // Ashlar.
                           1.25, 0.8, 0.04, 0.44,   // Flagstones.
                           0.4, 0.2, 0.024, 0.5);   // Bricks.
const float pattern_period = 40.0; // Metres.
const float joint_shade = 0.3;

// From 0 to 1, for whole numbers up to a few hundred: Hoskins's hash without sine.
float scatter(vec2 at)
{
    vec3 mixed = fract(at.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

// Every pattern is courses of blocks, each course slid along by its own amount. They lie level on a wall.
float pattern_shade(float pattern)
{
    vec4 block = patterns * vec4(equal(vec4(floor(pattern + 0.5)), vec4(1.0, 2.0, 3.0, 4.0)));
    vec2 size = max(block.xy, 0.1);
    vec2 world = place.xz + mod(tiling_focus, pattern_period);
    vec3 lean = abs(facet.xyz);
    vec2 at = lean.y > 0.7 ? world : vec2(lean.x > lean.z + 0.01 ? world.y : world.x, place.y + 0.01);
    vec2 pixel = fwidth(at) + 1e-5;
    vec2 count = floor(pattern_period / size + 0.5);
    at = mod(at, pattern_period) / size;
    float course = floor(at.y);
    at.x += 0.5 * course + 0.36 * scatter(vec2(course, 7.0));
    vec2 from_joint = (0.5 - abs(fract(at) - 0.5)) * size;
    // A joint thinner than a pixel grows fainter, not narrower, so that it does not shimmer.
    vec2 joint = clamp((0.5 * (block.z + pixel) - from_joint) / pixel, vec2(0.0), min(block.z / pixel, 1.0));
    float own = scatter(vec2(floor(mod(floor(at.x) + 0.5, count.x)), course)) - 0.5;
    return (1.0 + 2.0 * own * block.w) * mix(1.0, joint_shade, max(joint.x, joint.y));
}
#endif

// Shades what is already lit, but not the darkness that it sinks into.
vec3 shaded(vec3 lit, float shade)
{
    return mix(sqrt(unseen_color), lit, mix(sqrt(shade), 1.0, fog));
}

#ifdef GROUND

void main()
{
#ifdef MAP
    vec4 painted = texelFetch(paint, ivec2(gl_FragCoord.xy), 0);
    result = vec4(lit_color(albedo * painted.rgb * painted.rgb), painted.a);
#else
    vec4 painted = textureLod(paint, (place.xz * paint_transform.xy + paint_transform.zw) * 0.5 + 0.5, 0.0);
    float shade = facet.w;
#ifdef PATTERNED
    shade *= pattern_shade(painted.a * 255.0);
#endif
#ifdef BY_MAP
    result = vec4(shaded(painted.rgb, shade), 1.0);
#else
    result = vec4(lit_color(albedo * painted.rgb * painted.rgb * shade), 1.0);
#endif
#endif
}

#else

void main()
{
    vec3 color = albedo;
    float shade = 1.0;
#ifdef TEXTURED
    vec4 texel = texture(picture, on_picture);
    color = color * texel.rgb * texel.rgb + wash;
    if (texel.a < facet.w) {
        discard;
    }
#elif defined(PATTERNED)
    shade = pattern_shade(facet.w);
#endif
#if defined(BY_VERTEX) && defined(PATTERNED)
    vec4 lit = vec4(shaded(lit_vertex.rgb, shade), lit_vertex.a);
#elif defined(BY_VERTEX)
    vec4 lit = lit_vertex;
#else
    vec4 lit = vec4(lit_color(color * shade), openness_behind());
#endif
    result = vec4(lit.rgb, cover);
#ifdef SCREEN
    vec4 hidden = texelFetch(behind, ivec2(gl_FragCoord.xy), 0);
    result.rgb = mix(result.rgb, hidden.rgb, clearness(lit.a, 1.0 - hidden.a));
#endif
}

#endif
