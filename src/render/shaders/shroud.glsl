// Comes before each shader that reads the fog of war. shroud.h says what its four shares are.

uniform sampler2D shroud;
uniform vec4 shroud_transform;

// Whether a place is seen, known, open and lamplit. The first two are stored turned about, so that with no
// texture bound, which reads as (0, 0, 0, 1), everything is in view and nothing fades.
vec4 shroud_at(vec2 place)
{
#ifdef STUDIO
    vec4 texel = vec4(0.0, 0.0, 0.0, 1.0);
#else
    vec4 texel = textureLod(shroud, place * shroud_transform.xy + shroud_transform.zw, 0.0);
#endif
    return vec4(1.0 - texel.xy, texel.zw);
}
