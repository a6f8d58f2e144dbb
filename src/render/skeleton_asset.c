// A skeleton from a glTF file's nodes and clips.
#include "render/mesh.h"
#include "render/skeleton.h"

#include <string.h>

static const float steps_per_second = 30.0F;
static const float least_travel =
    0.1F; // Of the model's height. A clip that ends nearer its start only sways.

enum {
    MOST_POSES = 1 << 20 // In all of a file's reels. Past this, they get fewer frames.
};

static mat4s matrix_of(const cairn_asset_matrix* matrix)
{
    mat4s result;
    memcpy(result.raw, matrix->at, sizeof result.raw);
    return result;
}

// A bone that is scaled to nothing has no way back.
static mat4s undo(mat4s matrix)
{
    return isnormal(glms_mat4_det(matrix)) ? glms_mat4_inv(matrix) : glms_mat4_identity();
}

static vec4s value_of(const float value[4])
{
    return (vec4s){{value[0], value[1], value[2], value[3]}};
}

// `cursor` is the last key that was not after an earlier time.
static void sample(const cairn_asset_keys* keys, float time, uint32_t* cursor, vec4s* value)
{
    if (keys->count == 0) {
        return;
    }
    while (*cursor + 1 < keys->count && keys->items[*cursor + 1].time <= time) {
        ++*cursor;
    }
    const cairn_asset_key* key = &keys->items[*cursor];
    *value = value_of(key->value);
    if (*cursor + 1 < keys->count && time > key->time) {
        *value =
            glms_vec4_lerp(*value, value_of(key[1].value), (time - key->time) / (key[1].time - key->time));
    }
}

static void film_channel(const cairn_skeleton* skeleton, cairn_reel* reel, const cairn_asset_channel* channel)
{
    uint32_t cursors[3] = {0};
    reel->moves[channel->bone] = true;
    for (size_t frame = 0; frame < reel->frame_count; frame++) {
        const float time = reel->period * (float)frame / (float)(reel->frame_count - 1);
        cairn_bone_pose* pose = &reel->frames[frame * skeleton->bone_count + channel->bone];
        sample(&channel->translation, time, &cursors[0], &pose->translation);
        sample(&channel->rotation, time, &cursors[1], &pose->rotation);
        sample(&channel->scale, time, &cursors[2], &pose->scale);
        pose->rotation = glms_vec4_normalize(pose->rotation);
    }
}

// How far a bone has gone over the ground by a frame, in the model's space.
static vec3s travel_at(const cairn_skeleton* skeleton, const cairn_reel* reel, uint32_t bone, size_t frame)
{
    const uint32_t parent = skeleton->parents[bone];
    vec3s travel = glms_vec3(glms_vec4_sub(reel->frames[frame * skeleton->bone_count + bone].translation,
                                           reel->frames[bone].translation));
    travel = parent != CAIRN_NO_BONE ? glms_mat4_mulv3(skeleton->rests[parent].placed, travel, 0) : travel;
    travel.y = 0;
    return travel;
}

static bool carries_most(const cairn_asset* asset, uint32_t bone)
{
    uint32_t carried = 0;
    for (uint32_t i = 0; i < asset->bind_count; i++) {
        carried += cairn_asset_bone_is_under(asset, asset->binds[i].bone, bone) ? 1 : 0;
    }
    return 2 * carried >= asset->bind_count;
}

static void remove_travel(const cairn_skeleton* skeleton, cairn_reel* reel, const cairn_asset* asset)
{
    const float least = least_travel * (asset->high.y - asset->low.y);
    for (uint32_t bone = 0; bone < skeleton->bone_count; bone++) {
        if (glms_vec3_norm(travel_at(skeleton, reel, bone, reel->frame_count - 1)) <= least ||
            !carries_most(asset, bone)) {
            continue;
        }
        const uint32_t parent = skeleton->parents[bone];
        const mat4s to_parent =
            parent != CAIRN_NO_BONE ? skeleton->rests[parent].undone : glms_mat4_identity();
        for (size_t frame = 1; frame < reel->frame_count; frame++) {
            const vec4s travel =
                glms_mat4_mulv(to_parent, glms_vec4(travel_at(skeleton, reel, bone, frame), 0));
            vec4s* translation = &reel->frames[frame * skeleton->bone_count + bone].translation;
            *translation = glms_vec4_sub(*translation, travel);
        }
    }
}

static bool film_clip(cairn_skeleton* skeleton, const cairn_asset* asset, uint32_t index)
{
    const cairn_asset_clip* clip = &asset->clips[index];
    const float most_steps = (float)MOST_POSES / (float)asset->clip_count / (float)asset->bone_count;
    const float steps = cairn_max(cairn_min(roundf(clip->duration * steps_per_second), most_steps), 1);
    cairn_reel* reel = &skeleton->reels[index];
    if (!cairn_reel_allocate(skeleton, reel, (uint32_t)steps + 1)) {
        return false;
    }
    reel->period = clip->duration;
    for (uint32_t i = 0; i < clip->channel_count; i++) {
        film_channel(skeleton, reel, &clip->channels[i]);
    }
    remove_travel(skeleton, reel, asset);
    cairn_reel_smooth(skeleton, reel);
    return cairn_skeleton_name(skeleton, &skeleton->reel_names, cairn_name_of(clip->name), index);
}

bool cairn_skeleton_from_asset(cairn_allocator allocator, const cairn_asset* asset, cairn_skeleton* skeleton)
{
    bool built =
        cairn_skeleton_allocate(allocator, skeleton, asset->bone_count, asset->bind_count, asset->clip_count);
    skeleton->is_imported = true;
    for (uint32_t i = 0; i < asset->bone_count && built; i++) {
        const cairn_asset_bone* bone = &asset->bones[i];
        skeleton->parents[i] = bone->parent != CAIRN_ASSET_NONE ? bone->parent : CAIRN_NO_BONE;
        skeleton->rest_pose[i] = (cairn_bone_pose){value_of(bone->rest.rotation),
                                                   glms_vec4(cairn_to_vec3s(bone->rest.translation), 0),
                                                   glms_vec4(cairn_to_vec3s(bone->rest.scale), 0)};
        skeleton->rests[i] = (cairn_bone_rest){matrix_of(&bone->placed), undo(matrix_of(&bone->placed))};
        built = cairn_skeleton_name(skeleton, &skeleton->bone_names, cairn_name_of(bone->name), i);
    }
    for (uint32_t i = 0; i < asset->bind_count && built; i++) {
        skeleton->binds[i] = (cairn_bind){matrix_of(&asset->binds[i].inverse), asset->binds[i].bone};
    }
    for (uint32_t i = 0; i < asset->clip_count && built; i++) {
        built = film_clip(skeleton, asset, i);
    }
    return built;
}
