#version 330 core
// Colors a line, a triangle or a letter, or else BOXES or PICTURES. Those are programs of their own because a
// software rasterizer pays for every branch at every pixel, and a panel has a great many.

flat in vec4 color;
flat in int kind;
flat in vec2 extent;
flat in vec3 edge;
in vec2 spot;

uniform sampler2D letters; // Or else a picture.

out vec4 pixel;

const int TRIANGLE = 2;
const int LETTER = 3;
const int TAPS = 2; // Each way across a pixel, since a picture is larger than it is shown.

vec4 read_picture()
{
    vec4 sum = vec4(0.0);
    for (int i = 0; i < TAPS * TAPS; i++) {
        vec2 tap = spot + (vec2(i % TAPS, i / TAPS) + 0.5) / float(TAPS) - 0.5;
        sum += textureLod(letters, 0.5 + vec2(0.5, -0.5) * tap / extent, 0.0);
    }
    return vec4(sum.rgb / max(sum.a, 0.001), sum.a / float(TAPS * TAPS));
}

float box_coverage()
{
    float radius = min(edge.x, min(extent.x, extent.y));
    vec2 beyond = abs(spot) - extent + radius;
    float inside = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    vec2 ramps = clamp((inside + 0.5 - vec2(0.0, edge.y)) / vec2(edge.y > 0.0 ? 1.0 : 1.0 + edge.z, 1.0 + edge.z), 0.0, 1.0);
    ramps = edge.z > 0.0 ? smoothstep(0.0, 1.0, ramps) : ramps;
    return ramps.x - (edge.y > 0.0 ? ramps.y : 0.0);
}

float stroke_coverage()
{
    if (kind == LETTER) {
        return texelFetch(letters, ivec2(spot), 0).r;
    }
    float away = length(vec2(spot.x - clamp(spot.x, 0.0, extent.x), spot.y));
    return kind == TRIANGLE ? 1.0 : clamp(extent.y + 0.5 - away, 0.0, min(2.0 * extent.y, 1.0));
}

void main()
{
#if defined(PICTURES)
    pixel = color * read_picture();
#elif defined(BOXES)
    pixel = vec4(color.rgb, color.a * box_coverage());
#else
    pixel = vec4(color.rgb, color.a * stroke_coverage());
#endif
}
