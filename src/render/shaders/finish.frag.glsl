#version 330 core
// Scales the scene to the output. Mesa's software rasterizer does that three times as quickly as it would a
// blit, so long as the shader does no more than this, on one rectangle. Setting alpha to 1 here makes Mesa 22
// swap red and blue; the window has none, so it need not be.

uniform sampler2D scene;

in vec2 spot;

out vec4 result;

void main()
{
    result = texture(scene, spot);
}
