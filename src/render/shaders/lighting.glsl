// Comes before both of a surface's shaders: what the first hands to the second, and how a point is lit.
//
// A software rasterizer pays most for each texture that it reads for each pixel. So unless quality is FINE, a
// figure is lit BY_VERTEX, and the ground is lit once into a small MAP. What goes unread is never handed on.

#if !defined(FINE) && !defined(GROUND) && !defined(TEXTURED) && !defined(BROAD)
#define BY_VERTEX
#elif !defined(FINE) && defined(GROUND) && !defined(MAP)
#define BY_MAP
#endif

uniform vec3 eye;
uniform float stump_height;
uniform vec4 paint_transform;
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

PASSED vec3 place;
PASSED vec3 albedo;
PASSED vec3 steady_light;
PASSED vec4 far_lamplight; // And what is remembered of its glow.
PASSED vec3 on_shroud; // Where its fog of war is read, and how plain it is in spite of that.
PASSED vec3 on_moon_map;
PASSED float fog;
PASSED float dimming; // By the vignette.
PASSED vec4 lit_vertex; // Its color for the display, and how open the ground that it hides is.
flat PASSED float cover; // Its alpha.
#ifdef TEXTURED
PASSED vec4 facet; // Its normal, and the least alpha that is drawn.
PASSED vec2 on_picture;
flat PASSED vec3 wash;
#else
flat PASSED vec4 facet; // Its normal; and a shade for the ground, or a figure's pattern.
#endif
#ifdef SCREEN
flat PASSED vec2 screening; // Its occlusion, and 0 if it is slender.
#endif
flat PASSED vec3 rim;

const float lamp_lift = 0.7; // As the map was drawn.
const float map_scale = 0.95;
const float lamp_bias = 0.3;    // Metres.
const float lamp_spill = 0.08;  // The part of a lamp's light that finds its way into shadows.
const float leaf_light = 0.12;  // The part of the moon's that reaches a face turned from it.
const float lamp_dazzle = 2.5;
const float bearers_share = 0.4; // Of its light, so that a lamp does not bleach whoever holds it.
const float bearers_reach = 1.8; // Metres.
const float memory_hue = 0.22; // The part of its own color that a remembered thing keeps.
const float moon_blur = 0.0014; // Parts of a map's width.
const float lamp_blur = 0.0028;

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
#elif defined(STUDIO)
    return 1.0;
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
#if defined(FINE) || defined(MAP)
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
#ifndef GROUND
    lit *= mix(bearers_share, 1.0, min(squared / (bearers_reach * bearers_reach), 1.0));
#endif
    return key_lamp_color * (lit * facing * (1.0 - reach) * (1.0 - reach) / (0.25 + 3.5 * reach));
}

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

// How plainly the player sees the ground that this point hides.
float openness_behind()
{
    vec3 ray = place - eye;
    return shroud_at(eye.xz + ray.xz * eye.y / max(-ray.y, 0.1)).z;
}

// Tone mapped, fogged and ready for the display.
vec3 lit_color(vec3 color)
{
    vec4 shares = shroud_at(on_shroud.xy);
    vec2 sight = sight_of(shares.xy, on_shroud.z);
    float moonlit = share_of_moon();
    vec3 memory = as_remembered(color, moonlit) + color * far_lamplight.a;
#ifdef STUDIO
    vec3 lamplight = vec3(0.0);
#else
    vec3 lamplight = light_from_lamp() * mix(1.0, shares.w, key_lamp_apart) + far_lamplight.rgb * shares.w;
#endif
    // An eye that is used to a lamp sees less of the moon, which keeps the lamp's pool its own color.
    float dazzle = 1.0 + lamp_dazzle * max(lamplight.r, lamplight.b);
    color *= exposure * (steady_light + moon_color * moonlit / dazzle + lamplight);
#ifndef GROUND
    color += rim;
#endif
    // The brightest channel is rolled off, which keeps the hue; only what is far too bright turns white.
    float peak = max(color.r, max(color.g, color.b));
    color = mix(color / (1.0 + peak), color / (1.0 + color), 0.6) * 1.15;
    float shown = 1.0 - unseen_depth * (1.0 - sight.y);
    color = mix(unseen_color, mix(memory, color, sight.x), shown * shown);
    // At a multisampled edge the inputs are extrapolated, and can fall below zero.
    return mix(sqrt(max(mix(color, fog_color, fog), 0.0)), sqrt(unseen_color), dimming);
}
