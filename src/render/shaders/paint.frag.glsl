#version 330 core
// A floor is solid to its edge. A PATCH is round with a ragged rim, and a SHADE fades from its middle.

in vec3 spot;
in vec2 world;
flat in vec4 pigment;

out vec4 result;

// A triangle wave from -1 to 1, which is far cheaper than a sine in software.
vec2 zigzag(vec2 at)
{
    return abs(fract(at) * 4.0 - 2.0) - 1.0;
}

// From -1 to 1. It is fixed in the world, so patches that overlap share one outline. Its rates
// are multiples of 0.005 a metre, so it has no seam where the focus wraps.
float rags(vec2 at)
{
    vec2 broad = zigzag(at * 0.43 + 0.3 * zigzag(at.yx * 0.31));
    vec2 close = zigzag(mat2(1.095, 0.82, -0.82, 1.095) * at + 0.4 * broad.yx);
    return 0.3 * (broad.x + broad.y) + 0.2 * (close.x + close.y);
}

void main()
{
    float cover = 1.0;
#if defined(PATCH)
    float rim = length(spot.xz) + spot.y * (0.6 + rags(world));
    cover = 1.0 - smoothstep(0.76, 1.0, max(rim, length(spot.xz)));
#elif defined(SHADE)
    cover = 1.0 - smoothstep(0.1, 1.0, length(spot.xz));
#endif
    result = vec4(pigment.rgb, pigment.a * cover);
}
