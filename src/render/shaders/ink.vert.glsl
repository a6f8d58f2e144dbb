#version 330 core
// One stroke of an overlay for each instance. ink.h says what each kind makes of its three points.

layout(location = 0) in vec3 first;
layout(location = 1) in vec3 second;
layout(location = 2) in vec3 third;
layout(location = 3) in vec4 ink;
layout(location = 4) in int shape;

uniform vec2 page_size; // Pixels.

flat out vec4 color;
flat out int kind;
flat out vec2 extent; // A line's length, and half its width; or half a box's size.
flat out vec3 edge;   // A box's radius, rim and softness.
out vec2 spot;        // Along and across a line, from a box's middle, or in the map of letters.

const int ROUND_LINE = 0;
const int TRIANGLE = 2;
const int LETTER = 3;
const int BOX = 4;
const int PICTURE = 5;

void main()
{
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2);
    vec3 place = vec3(0.0, 0.0, 1.0);
    color = ink;
    kind = shape;
    extent = vec2(distance(first.xy, second.xy), third.x / 2.0);
    edge = third;
    spot = vec2(0.0);
    if (shape == TRIANGLE) {
        place = gl_VertexID == 0 ? first : gl_VertexID == 1 ? second : third;
    } else if (shape == LETTER) {
        place.xy = first.xy + corner * second.xy;
        spot = third.xy + corner * second.xy;
    } else if (shape == BOX || shape == PICTURE) {
        place.xy = first.xy + corner * second.xy;
        extent = second.xy / 2.0;
        spot = corner * second.xy - extent;
    } else {
        vec2 along = extent.x > 0.0 ? (second.xy - first.xy) / extent.x : vec2(1.0, 0.0);
        float margin = extent.y + 1.0;
        float cap = shape == ROUND_LINE ? margin : 0.0;
        spot = mix(vec2(-cap, -margin), vec2(extent.x + cap, margin), corner);
        place.xy = first.xy + along * spot.x + vec2(-along.y, along.x) * spot.y;
    }
    vec2 clip = place.xy / page_size * 2.0 - place.z;
    gl_Position = vec4(clip.x, -clip.y, 0.0, place.z);
}
