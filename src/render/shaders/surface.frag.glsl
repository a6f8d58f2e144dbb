#version 330 core
// Lights a figure, or with GROUND the ground. A SCREEN is a figure that opens where it would hide the focus.
// FINE softens the shadows. Colors leave here tone mapped and ready for the display.

uniform vec3 moon;
uniform vec3 moon_color;
uniform vec3 fog_color;
uniform vec4 key_lamp; // Place and radius.
uniform vec3 key_lamp_color;
uniform float exposure;
uniform sampler2DShadow moon_shadows;
uniform sampler2DShadow lamp_shadows;

in vec3 place;
in vec3 albedo;
in vec3 steady_light;
in vec3 on_moon_map;
in float fog;
flat in vec4 facet;

out vec4 result;

const float lamp_lift = 0.7; // As the map was drawn.
const float map_scale = 0.95;
const float lamp_bias = 0.3;    // Metres.
const float lamp_spill = 0.08;  // The part of a lamp's light that finds its way into shadows.
const float leaf_light = 0.12;  // The part of the moon's that reaches a face turned from it.
const float lamp_dazzle = 1.5;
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

vec3 light_from_moon()
{
    float facing = max(dot(facet.xyz, moon), 0.0);
    return moon_color * (leaf_light + facing * light_through(moon_shadows, on_moon_map, moon_blur));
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

// How much is left of a point: nothing in a cone from the eye to the focus, above head height.
float solidity()
{
    vec3 sight = vec3(0.0, focus_height, 0.0) - eye;
    vec3 ray = place - eye;
    float along = dot(ray, sight) / dot(sight, sight);
    float aside = length(ray / along - sight);
    float inside = 1.0 - smoothstep(0.72, 1.0, aside / max(cutaway, 1e-3));
    return 1.0 - inside * smoothstep(0.9, 1.7, place.y) * smoothstep(-1.2, -0.2, place.z);
}
#endif

#ifdef GROUND
uniform sampler2D paint;
uniform vec4 paint_transform;
#endif

void main()
{
    vec3 color = albedo;
    float cover = 1.0;
#ifdef GROUND
    vec3 painted = textureLod(paint, (place.xz * paint_transform.xy + paint_transform.zw) * 0.5 + 0.5, 0.0).rgb;
    color *= painted * painted * facet.w;
#endif
#if defined(SCREEN) && defined(FINE)
    cover = solidity() * 1.26 - 0.005 - grain() * 0.25; // Grain hides the steps between four samples.
#elif defined(SCREEN)
    if (solidity() <= grain()) {
        discard;
    }
#endif
    vec3 lamplight = light_from_lamp();
    // An eye that is used to the lamp sees less of the moon, which keeps the lamp's pool its own color.
    float dazzle = 1.0 + lamp_dazzle * max(lamplight.r, lamplight.b);
    color *= exposure * (steady_light + light_from_moon() / dazzle + lamplight);
    // The brightest channel is rolled off, which keeps the hue; only what is far too bright turns white.
    float peak = max(color.r, max(color.g, color.b));
    color = mix(color / (1.0 + peak), color / (1.0 + color), 0.6) * 1.15;
    // At a multisampled edge the inputs are extrapolated, and can fall below zero.
    result = vec4(sqrt(max(mix(color, fog_color, fog), 0.0)), cover);
}
