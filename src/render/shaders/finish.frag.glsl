#version 330 core
// Scales the scene to the output. Mesa's software rasterizer does that three times as quickly as it would a
// blit, so long as the shader does no more than this, on one rectangle.

uniform sampler2D scene;

in vec2 spot;

out vec4 result;

void main()
{
    result = vec4(texture(scene, spot).rgb, 1.0);
}
