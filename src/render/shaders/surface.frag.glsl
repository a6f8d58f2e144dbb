#version 330 core
// Lights a figure, or with GROUND the ground. A SCREEN is a figure that clears where it is in the way,
// and a FADED one is thinning to nothing. One that is TEXTURED is smooth, and is from a file.
// FINE softens the shadows, and PATTERNED draws the joints of planks and stones.
// Colors leave here tone mapped and ready for the display.

uniform vec3 moon;
uniform vec3 moon_color;
uniform vec3 fog_color;
uniform vec4 key_lamp; // Place and radius.
uniform vec3 key_lamp_color;
uniform float key_lamp_apart;
uniform float exposure;
uniform vec3 memory_color;
uniform vec3 unseen_color;
uniform float unseen_depth;
uniform sampler2DShadow moon_shadows;
uniform sampler2DShadow lamp_shadows;

in vec3 place;
in vec3 albedo;
in vec3 steady_light;
in vec4 far_lamplight;
in vec3 on_shroud;
in vec3 on_moon_map;
in float fog;
#ifdef TEXTURED
in vec4 facet;
in vec2 on_picture;
flat in vec3 wash;

uniform sampler2D picture;
#else
flat in vec4 facet;
#endif

out vec4 result;

const float lamp_lift = 0.7; // As the map was drawn.
const float map_scale = 0.95;
const float lamp_bias = 0.3;    // Metres.
const float lamp_spill = 0.08;  // The part of a lamp's light that finds its way into shadows.
const float leaf_light = 0.12;  // The part of the moon's that reaches a face turned from it.
const float lamp_dazzle = 1.5;
const float memory_hue = 0.22; // The part of its own color that a remembered thing keeps.
const float moon_blur = 0.0014; // Parts of a map's width.
const float lamp_blur = 0.0028;

// From 0 to 1, and unlike its neighbors': Jimenez's interleaved gradient noise.
float grain()
{
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
}

float light_through(sampler2DShadow map, vec3 at, float blur)
{
#ifdef FINE
    const int taps = 10;
    const mat2 golden_turn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    vec2 arm = vec2(blur, 0.0);
    float sum = 0.0;
    for (int i = 0; i < taps; i++) {
        sum += textureLod(map, vec3(at.xy + arm * sqrt((float(i) + 0.5) / float(taps)), at.z), 0.0);
        arm = golden_turn * arm;
    }
    return sum / float(taps);
#else
    return textureLod(map, at, 0.0);
#endif
}

float share_of_moon()
{
    return leaf_light + max(dot(facet.xyz, moon), 0.0) * light_through(moon_shadows, on_moon_map, moon_blur);
}

// How much of the lamp reaches a point that lies `away` from it.
float clear_of_shadow(vec3 away, float radius)
{
#if defined(FINE) || defined(GROUND)
    float level = length(away.xz);
    float drop = max(lamp_lift - away.y, 1e-3);
    vec2 on_map = 0.5 + 0.5 * map_scale * away.xz / (length(vec2(level, drop)) + drop);
    float lit = light_through(lamp_shadows, vec3(on_map, (level - lamp_bias) / radius), lamp_blur);
    return max(lit, clamp(away.y - lamp_lift, lamp_spill, 1.0)); // The map holds nothing above the lamp.
#else
    return 0.8; // About what figures get on average.
#endif
}

vec3 light_from_lamp()
{
    vec3 away = place - key_lamp.xyz;
    float radius = max(key_lamp.w, 1e-3);
    float squared = dot(away, away) + 1e-4;
    float reach = min(squared / (radius * radius), 1.0);
    float facing = max(0.42 - 0.58 * dot(facet.xyz, away) * inversesqrt(squared), lamp_spill);
    float lit = clear_of_shadow(away, radius);
    return key_lamp_color * (lit * facing * (1.0 - reach) * (1.0 - reach) / (0.25 + 3.5 * reach));
}

#ifdef SCREEN
uniform vec3 eye;
uniform float focus_height;
uniform float cutaway;
uniform float see_through;
uniform float stump_height;
uniform sampler2D behind;

flat in vec2 screening; // Its occlusion, and 0 if it is slender.

const float window_clearness = 0.85;
const float player_radius = 0.6; // Metres.
const vec2 near_and_far = vec2(4.0, 10.0); // Metres.
const float far_clearness = 0.55; // Of what it is near by.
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
float clearness()
{
    vec3 ray = place - eye;
    float open = shroud_at(eye.xz + ray.xz * eye.y / max(-ray.y, 0.1)).z;
    float hides = mix(screening.x, min(screening.x, smoothstep(0.2, 0.7, open)), screening.y);
    float above = smoothstep(stump_height, stump_height + stump_fade, place.y);
    // Where the fog tells what a wall hides, one that hides nothing is cut no wider than the player.
    bool is_known = shroud_transform.x > 0.0 && screening.y > 0.5;
    float radius = is_known ? mix(min(player_radius, cutaway), cutaway, hides) : cutaway;
    // What is far off fades less, and a trunk only toward its crown, so that the woods keep their shapes.
    float own = see_through * mix(1.0, far_clearness, smoothstep(near_and_far.x, near_and_far.y, length(place.xz)));
    own *= max(screening.y, smoothstep(stump_height, trunk_height, place.y));
    return above * mix(hides * own, window_clearness, in_window(ray, radius));
}
#endif

#ifdef FADED
flat in float faded;
#endif

#ifdef GROUND
uniform sampler2D paint;
uniform vec4 paint_transform;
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

// How well a point is seen and known. gallery.h says what a figure's plainness does to that.
vec2 sight_of(vec2 shares, float plainness)
{
    vec2 sight = smoothstep(0.0, 1.0, shares);
    float known = clamp(plainness, 0.0, 1.0);
    return vec2(clamp(sight.x + plainness - known, 0.0, 1.0), max(sight.y, known));
}

// Memory has a light of its own, and evens out what is dark and what is pale, so that it can always be read.
vec3 as_remembered(vec3 color, float moonlit)
{
    float gray = dot(color, vec3(0.3, 0.55, 0.15));
    return mix(vec3(gray), color, memory_hue) * memory_color * (0.45 + 0.6 * moonlit) / (0.6 + 2.0 * gray);
}

void main()
{
    vec3 color = albedo;
    float cover = 1.0;
#ifdef TEXTURED
    vec4 texel = texture(picture, on_picture);
    color = color * texel.rgb * texel.rgb + wash;
    if (texel.a < facet.w) {
        discard;
    }
#endif
#ifdef GROUND
    vec4 painted = textureLod(paint, (place.xz * paint_transform.xy + paint_transform.zw) * 0.5 + 0.5, 0.0);
    color *= painted.rgb * painted.rgb * facet.w;
#endif
#if defined(PATTERNED) && defined(GROUND)
    color *= pattern_shade(painted.a * 255.0);
#elif defined(PATTERNED)
    color *= pattern_shade(facet.w);
#endif
#if defined(FADED) && defined(FINE)
    cover = (1.0 - faded) * 1.26 - 0.005 - grain() * 0.25; // Grain hides the steps between four samples.
#elif defined(FADED)
    if (faded > grain()) {
        discard;
    }
#endif
    vec4 shares = shroud_at(on_shroud.xy);
    vec2 sight = sight_of(shares.xy, on_shroud.z);
    float moonlit = share_of_moon();
    vec3 memory = as_remembered(color, moonlit) + color * far_lamplight.a;
    vec3 lamplight = light_from_lamp() * mix(1.0, shares.w, key_lamp_apart);
    // An eye that is used to the lamp sees less of the moon, which keeps the lamp's pool its own color.
    float dazzle = 1.0 + lamp_dazzle * max(lamplight.r, lamplight.b);
    color *= exposure * (steady_light + far_lamplight.rgb * shares.w + moon_color * moonlit / dazzle + lamplight);
    // The brightest channel is rolled off, which keeps the hue; only what is far too bright turns white.
    float peak = max(color.r, max(color.g, color.b));
    color = mix(color / (1.0 + peak), color / (1.0 + color), 0.6) * 1.15;
    float shown = 1.0 - unseen_depth * (1.0 - sight.y);
    color = mix(unseen_color, mix(memory, color, sight.x), shown * shown);
    // At a multisampled edge the inputs are extrapolated, and can fall below zero.
    result = vec4(sqrt(max(mix(color, fog_color, fog), 0.0)), cover);
#ifdef SCREEN
    result.rgb = mix(result.rgb, texelFetch(behind, ivec2(gl_FragCoord.xy), 0).rgb, clearness());
#endif
}
