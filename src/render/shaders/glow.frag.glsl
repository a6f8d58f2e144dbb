#version 330 core
// A bright core in a faint ring.

in vec2 spot;
flat in vec3 shine;

out vec4 result;

void main()
{
    float squared = dot(spot, spot);
    float fade = max(1.0 - squared, 0.0);
    result = vec4(shine * fade * fade * (0.16 + 1.1 / (1.0 + 60.0 * squared)), 1.0);
}
