#version 330 core

flat in vec4 color;
flat in int kind;
flat in vec2 extent;
in vec2 spot;

uniform sampler2D letters;

out vec4 pixel;

const int TRIANGLE = 2;
const int LETTER = 3;

void main()
{
    float coverage = 1.0;
    if (kind == LETTER) {
        coverage = texelFetch(letters, ivec2(spot), 0).r;
    } else if (kind != TRIANGLE) {
        float away = length(vec2(spot.x - clamp(spot.x, 0.0, extent.x), spot.y));
        coverage = clamp(extent.y + 0.5 - away, 0.0, min(2.0 * extent.y, 1.0));
    }
    pixel = vec4(color.rgb, color.a * coverage);
}
