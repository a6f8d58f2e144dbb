#version 330 core

flat in vec4 color;
flat in int kind;
flat in vec2 extent;
flat in vec2 edge;
in vec2 spot;

uniform sampler2D letters;

out vec4 pixel;

const int TRIANGLE = 2;
const int LETTER = 3;
const int BOX = 4;

void main()
{
    float coverage = 1.0;
    if (kind == LETTER) {
        coverage = texelFetch(letters, ivec2(spot), 0).r;
    } else if (kind == BOX) {
        float radius = min(edge.x, min(extent.x, extent.y));
        vec2 beyond = abs(spot) - extent + radius;
        float inside = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
        coverage = clamp(inside + 0.5, 0.0, 1.0) - (edge.y > 0.0 ? clamp(inside + 0.5 - edge.y, 0.0, 1.0) : 0.0);
    } else if (kind != TRIANGLE) {
        float away = length(vec2(spot.x - clamp(spot.x, 0.0, extent.x), spot.y));
        coverage = clamp(extent.y + 0.5 - away, 0.0, min(2.0 * extent.y, 1.0));
    }
    pixel = vec4(color.rgb, color.a * coverage);
}
