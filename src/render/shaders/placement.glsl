// Comes before each vertex shader that draws figures: where a vertex's piece is, or with SKINNED its bones.

layout(location = 9) in vec4 dye_cut_bind_and_occlusion;

#ifdef SKINNED
layout(location = 13) in vec4 binds;
layout(location = 14) in vec4 weights;

uniform samplerBuffer bind_rows;

mat3x4 bind_at(float bind)
{
    int row = 3 * int(dye_cut_bind_and_occlusion.z + bind);
    return mat3x4(texelFetch(bind_rows, row), texelFetch(bind_rows, row + 1), texelFetch(bind_rows, row + 2));
}

mat3x4 find_placement()
{
    return weights.x * bind_at(binds.x) + weights.y * bind_at(binds.y) + weights.z * bind_at(binds.z) +
           (1.0 - weights.x - weights.y - weights.z) * bind_at(binds.w);
}
#else
layout(location = 4) in mat3x4 rows;

mat3x4 find_placement()
{
    return rows;
}
#endif
