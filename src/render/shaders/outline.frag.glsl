#version 330 core
// Darkens the pixels just outside a creature, which are found from the alpha of a copy of the picture. Blending
// keeps the darker color, so it does no harm that the rectangles overlap.

uniform sampler2D behind;

out vec4 result;

const float line_width = 0.0026; // Of the picture's height.
const float most_alpha = 0.24;   // A creature has none, and a mark on the ground more than this.
const vec3 line_shade = vec3(0.2, 0.18, 0.28);

#ifdef FINE
const int taps = 8;
#else
const int taps = 4;
#endif

float creature_in(vec4 texel)
{
    return max(1.0 - texel.a / most_alpha, 0.0);
}

void main()
{
    ivec2 size = textureSize(behind, 0);
    ivec2 here = ivec2(gl_FragCoord.xy);
    float width = max(line_width * float(size.y), 1.0);
    float beside = 0.0;
    for (int i = 0; i < taps; i++) {
        float angle = radians(360.0) * float(i) / float(taps);
        ivec2 tap = here + ivec2(round(width * vec2(cos(angle), sin(angle))));
        beside += creature_in(texelFetch(behind, clamp(tap, ivec2(0), size - 1), 0));
    }
    vec4 own = texelFetch(behind, here, 0);
    float line = min(beside * 3.0 / float(taps), 1.0) * (1.0 - creature_in(own));
    result = vec4(line > 0.0 ? own.rgb * mix(vec3(1.0), line_shade, line) : vec3(1.0), 1.0);
}
