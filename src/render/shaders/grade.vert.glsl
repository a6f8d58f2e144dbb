#version 330 core
// A grid over the whole picture. Each vertex has the premultiplied color that the player's mood lays over it
// there.

uniform ivec2 grade_cells;
uniform float time;
uniform float hurt;
uniform float dread;
uniform vec4 flash;

out vec2 spot;
out vec4 grade;

const vec3 blood_color = vec3(0.62, 0.03, 0.02);
const vec3 dread_color = vec3(0.05, 0.0, 0.09);

void lay_over(vec3 color, float cover)
{
    grade = mix(grade, vec4(color, 1.0), cover);
}

// Fingers of darkness, which grope inward from the edges.
float dread_at(vec2 from_middle, float out_from_middle)
{
    float angle = atan(from_middle.y, from_middle.x + 1e-4);
    float fingers = sin(7.0 * angle + 1.5 * sin(time * 0.7 + 3.0 * angle)) + 0.6 * sin(12.0 * angle - time * 1.1);
    return min(2.0 * dread, 0.94) * smoothstep(0.0, 0.35, out_from_middle + 0.09 * fingers - 0.95 + 0.5 * dread);
}

void main()
{
    int cell = gl_VertexID / 6;
    int corner = int[6](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    ivec2 at = ivec2(cell % grade_cells.x + corner % 2, cell / grade_cells.x + corner / 2);
    spot = vec2(at) / vec2(grade_cells);
    vec2 from_middle = spot * 2.0 - 1.0;
    float out_from_middle = length(from_middle);
    grade = vec4(0.0);
    lay_over(dread_color, dread_at(from_middle, out_from_middle));
    lay_over(blood_color, 0.7 * hurt * smoothstep(0.6, 1.35, out_from_middle));
    lay_over(flash.rgb, flash.a);
    gl_Position = vec4(from_middle, 0.0, 1.0);
}
