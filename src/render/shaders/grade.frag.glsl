#version 330 core
// Blending does the work.

in vec4 grade;

out vec4 result;

void main()
{
    result = grade;
}
