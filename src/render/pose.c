// Rotations are blended as four plain numbers, and their length is divided out once, in the matrix.
#include "render/pose.h"

#include "base/check.h"

#include <string.h>

// The compiler keeps one in a register, which it does not manage for cglm's unions.
typedef float quad __attribute__((vector_size(sizeof(vec4s))));

static quad quad_of(const vec4s* vector)
{
    quad value;
    memcpy(&value, vector, sizeof value);
    return value;
}

static void store(vec4s* vector, quad value)
{
    memcpy(vector, &value, sizeof value);
}

static float dot(quad a, quad b)
{
    const quad product = a * b;
    return (product[0] + product[1]) + (product[2] + product[3]);
}

static quad mix(quad from, quad to, float share)
{
    return from + (to - from) * share;
}

static void blend(cairn_bone_pose* pose, quad rotation, quad translation, quad scale, float weight)
{
    const quad own = quad_of(&pose->rotation);
    store(&pose->rotation, own * (1 - weight) + rotation * copysignf(weight, dot(own, rotation)));
    store(&pose->translation, mix(quad_of(&pose->translation), translation, weight));
    store(&pose->scale, mix(quad_of(&pose->scale), scale, weight));
}

void cairn_bone_pose_blend(cairn_bone_pose* pose, const cairn_bone_pose* toward, float weight)
{
    blend(pose, quad_of(&toward->rotation), quad_of(&toward->translation), quad_of(&toward->scale), weight);
}

static const bool* choose_bones(const cairn_skeleton* skeleton, const cairn_layer_pose* layer, bool* chosen)
{
    if (!layer->is_partial || layer->top_bone == CAIRN_NO_BONE) {
        return layer->is_partial ? layer->reel->moves : NULL;
    }
    for (uint32_t bone = 0; bone < skeleton->bone_count; bone++) {
        const uint32_t parent = skeleton->parents[bone];
        chosen[bone] = bone == layer->top_bone || (parent != CAIRN_NO_BONE && chosen[parent]);
    }
    return chosen;
}

// The two frames that a layer lies between.
typedef struct interval {
    const cairn_bone_pose* before;
    const cairn_bone_pose* after;
    float share;
} interval;

static interval interval_of(const cairn_skeleton* skeleton, const cairn_layer_pose* layer)
{
    const uint32_t steps = layer->reel->frame_count - 1;
    const float place = cairn_clamp(layer->phase, 0, 1) * (float)steps;
    const size_t frame = (uint32_t)place < steps ? (uint32_t)place : steps - 1;
    const cairn_bone_pose* before = &layer->reel->frames[frame * skeleton->bone_count];
    return (interval){before, before + skeleton->bone_count, place - (float)frame};
}

static void copy_layer(const cairn_skeleton* skeleton, const cairn_layer_pose* layer, cairn_bone_pose* poses)
{
    const interval at = interval_of(skeleton, layer);
    const uint32_t count = skeleton->bone_count;
    for (uint32_t i = 0; i < count; i++) {
        store(&poses[i].rotation,
              mix(quad_of(&at.before[i].rotation), quad_of(&at.after[i].rotation), at.share));
        store(&poses[i].translation,
              mix(quad_of(&at.before[i].translation), quad_of(&at.after[i].translation), at.share));
        store(&poses[i].scale, mix(quad_of(&at.before[i].scale), quad_of(&at.after[i].scale), at.share));
    }
}

static void add_layer(const cairn_skeleton* skeleton, const cairn_layer_pose* layer, cairn_bone_pose* poses)
{
    bool room[CAIRN_MAX_ASSET_BONES];
    const bool* chosen = choose_bones(skeleton, layer, room);
    const interval at = interval_of(skeleton, layer);
    const uint32_t count = skeleton->bone_count;
    const float weight = layer->weight;
    for (uint32_t i = 0; i < count; i++) {
        if (chosen == NULL || chosen[i]) {
            blend(&poses[i], mix(quad_of(&at.before[i].rotation), quad_of(&at.after[i].rotation), at.share),
                  mix(quad_of(&at.before[i].translation), quad_of(&at.after[i].translation), at.share),
                  mix(quad_of(&at.before[i].scale), quad_of(&at.after[i].scale), at.share), weight);
        }
    }
}

static quad carry(const mat4s* parent, float x, float y, float z)
{
    return quad_of(&parent->col[0]) * x + quad_of(&parent->col[1]) * y + quad_of(&parent->col[2]) * z;
}

static void place_bone(const mat4s* restrict parent, const cairn_bone_pose* pose, mat4s* restrict bone)
{
    const quad q = quad_of(&pose->rotation);
    const quad twice = q * (2 / dot(q, q));
    const quad x = twice * q[0];
    const quad y = twice * q[1];
    const quad z = twice * q[2];
    const quad w = twice * q[3];
    const vec4s* at = &pose->translation;
    store(&bone->col[0], carry(parent, 1 - y[1] - z[2], x[1] + w[2], x[2] - w[1]) * pose->scale.x);
    store(&bone->col[1], carry(parent, x[1] - w[2], 1 - x[0] - z[2], y[2] + w[0]) * pose->scale.y);
    store(&bone->col[2], carry(parent, x[2] + w[1], y[2] - w[0], 1 - x[0] - y[1]) * pose->scale.z);
    store(&bone->col[3], carry(parent, at->x, at->y, at->z) + quad_of(&parent->col[3]));
}

mat4s cairn_bone_pose_matrix(const cairn_bone_pose* pose)
{
    const mat4s identity = glms_mat4_identity();
    mat4s matrix;
    place_bone(&identity, pose, &matrix);
    return matrix;
}

void cairn_pose_bones(const cairn_skeleton* skeleton, const cairn_layer_pose* layers, uint32_t layer_count,
                      const mat4s* root, mat4s* bones)
{
    CAIRN_ASSERT(skeleton->bone_count > 0 && skeleton->bone_count <= CAIRN_MAX_ASSET_BONES);
    uint32_t next = 0; // What lies under a whole layer at full weight cannot show.
    for (uint32_t i = 0; i < layer_count; i++) {
        next = layers[i].reel != NULL && layers[i].weight >= 1 && !layers[i].is_partial ? i + 1 : next;
    }
    cairn_bone_pose poses[CAIRN_MAX_ASSET_BONES];
    if (next > 0) {
        copy_layer(skeleton, &layers[next - 1], poses);
    } else {
        memcpy(poses, skeleton->rest_pose, skeleton->bone_count * sizeof *poses);
    }
    for (uint32_t i = next; i < layer_count; i++) {
        if (layers[i].reel != NULL && layers[i].weight > 0) {
            add_layer(skeleton, &layers[i], poses);
        }
    }
    for (uint32_t i = 0; i < skeleton->bone_count; i++) {
        const uint32_t parent = skeleton->parents[i];
        place_bone(parent != CAIRN_NO_BONE ? &bones[parent] : root, &poses[i], &bones[i]);
    }
}

void cairn_pose_binds(const cairn_skeleton* skeleton, const mat4s* bones, cairn_rows* binds)
{
    for (uint32_t i = 0; i < skeleton->bind_count; i++) {
        const mat4s* bone = &bones[skeleton->binds[i].bone];
        const mat4s* inverse = &skeleton->binds[i].inverse;
        const quad a = carry(bone, inverse->m00, inverse->m01, inverse->m02);
        const quad b = carry(bone, inverse->m10, inverse->m11, inverse->m12);
        const quad c = carry(bone, inverse->m20, inverse->m21, inverse->m22);
        const quad d = carry(bone, inverse->m30, inverse->m31, inverse->m32) + quad_of(&bone->col[3]);
        for (int row = 0; row < 3; row++) {
            store(&binds[i].rows[row], (quad){a[row], b[row], c[row], d[row]});
        }
    }
}
