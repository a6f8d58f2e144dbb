#version 330 core
// Scales the scene to the output, and darkens its corners. Mesa's software rasterizer has a way that is twice
// as quick for a shader that does no more than this.

uniform sampler2D scene;

in vec2 spot;
in vec4 grade;

out vec4 result;

void main()
{
    result = texture(scene, spot) * grade;
}
