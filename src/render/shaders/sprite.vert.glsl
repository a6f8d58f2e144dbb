#version 330 core
// A corner of a particle, or of a mark that a blow makes. sprites.h describes it. An OUTLINE's
// corners are already on the picture.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 spot_and_shape;
layout(location = 2) in vec4 color;

uniform mat4 view_transform;

out vec3 spot;
out vec4 pigment;

void main()
{
    spot = spot_and_shape;
    pigment = color;
#ifdef OUTLINE
    gl_Position = vec4(position, 1.0);
#else
    gl_Position = view_transform * vec4(position, 1.0);
#endif
}
