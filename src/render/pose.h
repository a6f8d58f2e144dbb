// Blends clips into the places of bones. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_POSE_H
#define CAIRN_SRC_RENDER_POSE_H

#include "render/skeleton.h"

/// One clip's share in a pose. It is blended over those before it.
typedef struct cairn_layer_pose {
    const cairn_reel* reel; // Null leaves the pose as it is.
    float phase;            // From 0 to 1.
    float weight;
    bool is_partial;   // It affects only `top_bone` and what that carries,
    uint32_t top_bone; // or with CAIRN_NO_BONE, only the bones that the clip moves.
} cairn_layer_pose;

/// The top three rows of a transform, as the shaders take it.
typedef struct cairn_rows {
    vec4s rows[3];
} cairn_rows;

/// Writes each bone's transform, from its own space through `root`.
void cairn_pose_bones(const cairn_skeleton* skeleton, const cairn_layer_pose* layers, uint32_t layer_count,
                      const mat4s* root, mat4s* bones);

/// Writes the transform of the vertices of each bind.
void cairn_pose_binds(const cairn_skeleton* skeleton, const mat4s* bones, cairn_rows* binds);

/// Moves `pose` toward another, the short way round.
void cairn_bone_pose_blend(cairn_bone_pose* pose, const cairn_bone_pose* toward, float weight);

mat4s cairn_bone_pose_matrix(const cairn_bone_pose* pose);

CAIRN_INLINE cairn_rows cairn_rows_of(mat4s transform)
{
    const mat4s turned = glms_mat4_transpose(transform);
    return (cairn_rows){{turned.col[0], turned.col[1], turned.col[2]}};
}

CAIRN_INLINE vec3s cairn_rows_apply(const cairn_rows* placement, vec3s position)
{
    const vec4s point = glms_vec4(position, 1);
    return (vec3s){{glms_vec4_dot(placement->rows[0], point), glms_vec4_dot(placement->rows[1], point),
                    glms_vec4_dot(placement->rows[2], point)}};
}

#endif
