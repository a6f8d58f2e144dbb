#version 330 core
// Cuts a sprite to its shape. Its color is premultiplied, so that it can both cover and shine.

in vec3 spot;
in vec4 pigment;

out vec4 result;

// Between the numbers of cairn_particle_shape.
const vec4 last_of_shape = vec4(0.5, 1.5, 2.5, 3.5);

void main()
{
    vec2 at = abs(spot.xy);
    float squared = dot(at, at);
    float soft = max(1.0 - squared, 0.0);
    float puff = soft * soft;
    float chip = clamp((1.0 - at.x - at.y) * 6.0, 0.0, 1.0);
    float streak = min(2.0 * soft * soft, 1.0);
    float star = min(puff * (0.012 / (at.x * at.y + 0.006)), 1.0);
    float ring = min(soft * 12.0, 1.0) * squared * squared * squared;
    bvec4 is = lessThan(spot.zzzz, last_of_shape);
    result = pigment * (is.x ? puff : is.y ? chip : is.z ? streak : is.w ? star : ring);
}
