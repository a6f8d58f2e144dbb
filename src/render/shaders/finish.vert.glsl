#version 330 core
// One triangle that covers the picture.

out vec2 spot;

void main()
{
    spot = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;
    gl_Position = vec4(spot * 2.0 - 1.0, 0.0, 1.0);
}
