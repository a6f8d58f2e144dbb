// A pose is `idle`, blended toward `walk` by speed, and then toward the move's clip, which fades in and out
// at its ends. Keys are joined by Catmull-Rom curves. The renderer keeps no memory of earlier frames.
#include "render/pose.h"

#include "base/check.h"
#include "render/mesh.h"

static const float full_walk_speed = 2.0F; // Metres a second at which `walk` has replaced `idle`.
static const float move_fade = 0.1F;       // The part of a move, at each end, that is blended.
static const float full_turn = 360.0F;

typedef struct playing_clip {
    const cairn_clip* clip; // Null leaves the pose as it is.
    float phase;
    float weight;
    bool loops;
} playing_clip;

typedef struct joint_pose {
    vec3s turn;
    vec3s move;
    vec3s scale;
} joint_pose;

enum {
    IDLE,
    WALK,
    MOVE,
    CLIP_COUNT
};

typedef struct poser {
    const cairn_model* model;
    playing_clip clips[CLIP_COUNT];
    mat4s* transforms;
    uint64_t begun; // A bit for each joint whose transform is written.
} poser;

float cairn_figure_trait(const cairn_figure* figure, uint32_t trait)
{
    cairn_random random = {cairn_mix(figure->variation, trait)};
    return cairn_random_between(&random, -1, 1);
}

// Past the ends, a loop wraps (its last key repeats its first) and anything else holds.
static vec3s key_at(const cairn_key_list* keys, int64_t index, bool loops)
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

static vec3s sample(const cairn_key_list* keys, const playing_clip* playing, vec3s rest)
{
    if (keys->count == 0) {
        return rest;
    }
    const float place = playing->phase * (float)(keys->count - 1);
    const int64_t index = (int64_t)place;
    const float t = place - (float)index;
    const float weights[] = {t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2, t * (t * (4 - 3 * t) + 1),
                             t * t * (t - 1)};
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < 4; i++) {
        sum = glms_vec3_muladds(key_at(keys, index - 1 + i, playing->loops), weights[i] / 2, sum);
    }
    return sum;
}

static void blend_clip(joint_pose* pose, const playing_clip* playing, cairn_name joint)
{
    static const cairn_track still = {0};
    if (playing->clip == NULL) {
        return;
    }
    const cairn_track_map_entry* entry = cairn_map_find(&playing->clip->joints, sizeof *entry, joint.hash);
    const cairn_track* track = entry != NULL ? &entry->value : &still;
    const vec3s turn = sample(&track->turn, playing, glms_vec3_zero());
    for (int axis = 0; axis < 3; axis++) {
        // The short way round, so that a somersault does not unwind as it fades.
        pose->turn.raw[axis] +=
            remainderf(turn.raw[axis] - pose->turn.raw[axis], full_turn) * playing->weight;
    }
    pose->move = glms_vec3_lerp(pose->move, sample(&track->move, playing, glms_vec3_zero()), playing->weight);
    pose->scale =
        glms_vec3_lerp(pose->scale, sample(&track->scale, playing, glms_vec3_one()), playing->weight);
}

static void pose_joint(poser* posing, uint32_t joint)
{
    if ((posing->begun & 1ULL << joint) != 0) {
        return;
    }
    posing->begun |= 1ULL << joint;
    posing->transforms[joint] = posing->transforms[posing->model->joints.count]; // What a cycle would read.
    const cairn_joint_map_entry* entry = &posing->model->joints.items[joint];
    const uint32_t parent = cairn_model_find_joint(posing->model, entry->value.parent);
    pose_joint(posing, parent);

    joint_pose pose = {.scale = glms_vec3_one()};
    for (int i = 0; i < CLIP_COUNT; i++) {
        blend_clip(&pose, &posing->clips[i], entry->key);
    }
    const vec3s pivot = cairn_to_vec3s(entry->value.pivot);
    mat4s transform = glms_translate(posing->transforms[parent], glms_vec3_add(pivot, pose.move));
    transform =
        glms_mat4_mul(transform, cairn_turn_matrix((cairn_vec3){pose.turn.x, pose.turn.y, pose.turn.z}));
    posing->transforms[joint] = glms_translate(glms_scale(transform, pose.scale), glms_vec3_negate(pivot));
}

static const cairn_clip* find_clip(const cairn_model* model, cairn_name name)
{
    const cairn_clip_map_entry* entry = cairn_map_find(&model->clips, sizeof *entry, name.hash);
    return entry != NULL ? &entry->value : NULL;
}

static playing_clip loop_clip(const cairn_clip* clip, double progress, float weight)
{
    const double loops = clip != NULL ? progress / (double)clip->period : 0.0;
    return (playing_clip){clip, (float)(loops - floor(loops)), weight, true};
}

void cairn_pose(const cairn_model* model, const cairn_figure* figure, double time, mat4s* transforms)
{
    const uint32_t count = model->joints.count;
    CAIRN_ASSERT(count <= CAIRN_MAX_MODEL_JOINTS);
    const float height = figure->scale * (1 + model->vary * cairn_figure_trait(figure, CAIRN_TRAIT_HEIGHT));
    const mat4s place = glms_translate_make((vec3s){{figure->position.x, 0, figure->position.y}});
    transforms[count] =
        glms_scale(glms_rotate_y(place, -figure->facing), (vec3s){{figure->scale, height, figure->scale}});
    if (count == 0) {
        return;
    }
    const float phase = cairn_clamp(figure->clip_phase, 0, 1);
    const double own_time = time + (double)(full_turn * cairn_figure_trait(figure, CAIRN_TRAIT_RHYTHM));
    const double paces = figure->scale > 0 ? (double)(figure->stride / figure->scale) : 0.0;
    poser posing = {.model = model, .transforms = transforms, .begun = 1ULL << count};
    posing.clips[IDLE] = loop_clip(find_clip(model, cairn_name_of("idle")), own_time, 1);
    posing.clips[WALK] = loop_clip(find_clip(model, cairn_name_of("walk")), paces,
                                   cairn_clamp(figure->speed / full_walk_speed, 0, 1));
    posing.clips[MOVE] = (playing_clip){.clip = find_clip(model, figure->clip),
                                        .phase = phase,
                                        .weight = cairn_min(cairn_min(phase, 1 - phase) / move_fade, 1)};
    for (uint32_t joint = 0; joint < count; joint++) {
        pose_joint(&posing, joint);
    }
}
