#version 330 core
// Scales the scene to the output, and darkens its corners.

uniform sampler2D scene;
uniform float vignette;

in vec2 spot;

out vec4 result;

void main()
{
    vec2 from_middle = spot - 0.5;
    float shade = 1.0 - vignette * 2.0 * dot(from_middle, from_middle);
    result = vec4(textureLod(scene, spot, 0.0).rgb * shade, 1.0);
}
