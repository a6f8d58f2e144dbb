// A skeleton from a model's joints. Its clips' keys are joined by Catmull-Rom curves.
#include "render/mesh.h"
#include "render/skeleton.h"

enum {
    STEPS_PER_CLIP = 48, // A multiple of most counts of keys, so that frames fall on them.
    STEPS_PER_KEY = 6,
    MOST_STEPS = 960,
};

// Past the ends, a loop wraps (its last key repeats its first) and anything else holds.
static vec3s key_at(const cairn_keyframe_list* keys, int64_t index, bool loops)
{
    const int64_t last = (int64_t)keys->count - 1;
    if (index < 0) {
        return cairn_to_vec3s(keys->items[loops && last > 0 ? last - 1 : 0]);
    }
    if (index > last) {
        return cairn_to_vec3s(keys->items[loops && last > 0 ? 1 : last]);
    }
    return cairn_to_vec3s(keys->items[index]);
}

static vec3s sample(const cairn_keyframe_list* keys, float phase, bool loops, vec3s rest)
{
    if (keys->count == 0) {
        return rest;
    }
    const float place = phase * (float)(keys->count - 1);
    const int64_t index = (int64_t)place;
    const float t = place - (float)index;
    const float weights[] = {t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2, t * (t * (4 - 3 * t) + 1),
                             t * t * (t - 1)};
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < 4; i++) {
        sum = glms_vec3_muladds(key_at(keys, index - 1 + i, loops), weights[i] / 2, sum);
    }
    return sum;
}

static uint32_t count_steps(const cairn_model_clip* clip)
{
    uint32_t steps = STEPS_PER_CLIP;
    for (uint32_t i = 0; i < clip->joints.count; i++) {
        const cairn_clip_track* track = &clip->joints.items[i].value;
        while (steps < MOST_STEPS &&
               (steps / STEPS_PER_KEY < track->turn.count || steps / STEPS_PER_KEY < track->move.count ||
                steps / STEPS_PER_KEY < track->scale.count)) {
            steps += STEPS_PER_CLIP;
        }
    }
    return steps;
}

static void film_track(const cairn_skeleton* skeleton, cairn_reel* reel,
                       const cairn_clip_track_map_entry* entry, bool loops)
{
    const uint32_t bone = cairn_skeleton_find_bone(skeleton, entry->key);
    if (bone == CAIRN_NO_BONE) {
        return;
    }
    const cairn_clip_track* track = &entry->value;
    reel->moves[bone] = true;
    for (size_t frame = 0; frame < reel->frame_count; frame++) {
        const float phase = (float)frame / (float)(reel->frame_count - 1);
        const vec3s turn = sample(&track->turn, phase, loops, glms_vec3_zero());
        const versors rotation = glms_mat4_quat(cairn_turn_matrix((cairn_vec3){turn.x, turn.y, turn.z}));
        cairn_bone_pose* pose = &reel->frames[frame * skeleton->bone_count + bone];
        pose->rotation = (vec4s){{rotation.x, rotation.y, rotation.z, rotation.w}};
        pose->translation = glms_vec4_add(pose->translation,
                                          glms_vec4(sample(&track->move, phase, loops, glms_vec3_zero()), 0));
        pose->scale = glms_vec4(sample(&track->scale, phase, loops, glms_vec3_one()), 0);
    }
}

static bool film_clip(cairn_skeleton* skeleton, const cairn_model_clip_map_entry* clip, uint32_t index)
{
    cairn_reel* reel = &skeleton->reels[index];
    if (!cairn_reel_allocate(skeleton, reel, count_steps(&clip->value) + 1)) {
        return false;
    }
    const bool loops = cairn_name_equals(clip->key, cairn_name_of("idle")) ||
                       cairn_name_equals(clip->key, cairn_name_of("walk")) ||
                       cairn_name_equals(clip->key, cairn_name_of("crouch")) ||
                       cairn_name_equals(clip->key, cairn_name_of("sneak")) ||
                       cairn_name_equals(clip->key, cairn_name_of("run"));
    reel->period = clip->value.period;
    for (uint32_t i = 0; i < clip->value.joints.count; i++) {
        film_track(skeleton, reel, &clip->value.joints.items[i], loops);
    }
    cairn_reel_smooth(skeleton, reel);
    return cairn_skeleton_name(skeleton, &skeleton->reel_names, clip->key, index);
}

static uint32_t depth_of(const cairn_model* model, uint32_t joint)
{
    uint32_t depth = 0;
    for (; joint < model->joints.count && depth < model->joints.count; depth++) {
        joint = cairn_model_find_joint(model, model->joints.items[joint].value.parent);
    }
    return depth;
}

static bool add_bone(cairn_skeleton* skeleton, const cairn_model* model, uint32_t joint, uint32_t bone)
{
    const cairn_model_joint_map_entry* entry = &model->joints.items[joint];
    const uint32_t parent = cairn_skeleton_find_bone(skeleton, entry->value.parent);
    const vec3s pivot = cairn_to_vec3s(entry->value.pivot);
    const vec3s from =
        parent != CAIRN_NO_BONE ? glms_vec3(skeleton->rests[parent].placed.col[3]) : glms_vec3_zero();
    skeleton->parents[bone] = parent;
    skeleton->rest_pose[bone] =
        (cairn_bone_pose){{{0, 0, 0, 1}}, glms_vec4(glms_vec3_sub(pivot, from), 0), {{1, 1, 1, 0}}};
    skeleton->rests[bone] =
        (cairn_bone_rest){glms_translate_make(pivot), glms_translate_make(glms_vec3_negate(pivot))};
    skeleton->binds[joint] = (cairn_bind){skeleton->rests[bone].undone, bone};
    return cairn_skeleton_name(skeleton, &skeleton->bone_names, entry->key, bone);
}

bool cairn_skeleton_from_joints(cairn_allocator allocator, const cairn_model* model, cairn_skeleton* skeleton)
{
    const uint32_t count = model->joints.count;
    if (count == 0) {
        return true;
    }
    bool built = cairn_skeleton_allocate(allocator, skeleton, count, count, model->clips.count);
    uint32_t bone = 0;
    for (uint32_t depth = 1; bone < count && built; depth++) {
        for (uint32_t joint = 0; joint < count && built; joint++) {
            built = depth_of(model, joint) != depth || add_bone(skeleton, model, joint, bone++);
        }
    }
    for (uint32_t i = 0; i < model->clips.count && built; i++) {
        built = film_clip(skeleton, &model->clips.items[i], i);
    }
    return built;
}
