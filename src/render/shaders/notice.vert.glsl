#version 330 core
// One rectangle of a notice for each instance: a stroke of a letter, or the panel behind them.

layout(location = 0) in vec2 top_left;
layout(location = 1) in vec2 bottom_right;
layout(location = 2) in vec4 ink;

uniform vec2 page_size; // The picture, in the font's units.

flat out vec4 color;

void main()
{
    vec2 spot = mix(top_left, bottom_right, vec2(gl_VertexID % 2, gl_VertexID / 2)) / page_size;
    color = ink;
    gl_Position = vec4(spot.x * 2.0 - 1.0, 1.0 - spot.y * 2.0, 0.0, 1.0);
}
