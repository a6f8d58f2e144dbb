// Assimp's animations become the asset's clips. A key that is no later than the one before is dropped.
#include "gltf/copy.h"
#include "gltf/matrix.h"

#include <assimp/scene.h>

typedef struct reel {
    cairn_gltf* file;
    cairn_asset_clip* clip;
    double ticks_per_second;
} reel;

static void add_key(const reel* from, cairn_asset_key* keys, uint32_t* count, double ticks,
                    cairn_asset_key key)
{
    key.time = cairn_max((float)(ticks / from->ticks_per_second), 0);
    if (*count == 0 || key.time > keys[*count - 1].time) {
        keys[(*count)++] = key;
        from->clip->duration = cairn_max(from->clip->duration, key.time);
    }
}

static cairn_asset_keys take_vectors(const reel* from, const struct aiVectorKey* source, uint32_t count)
{
    cairn_asset_key* keys = cairn_gltf_keep(from->file, count, sizeof *keys);
    uint32_t kept = 0;
    for (uint32_t i = 0; keys != NULL && i < count; i++) {
        const struct aiVector3D value = source[i].mValue;
        add_key(from, keys, &kept, source[i].mTime, (cairn_asset_key){.value = {value.x, value.y, value.z}});
    }
    return (cairn_asset_keys){keys, kept};
}

static cairn_asset_keys take_rotations(const reel* from, const struct aiQuatKey* source, uint32_t count)
{
    cairn_asset_key* keys = cairn_gltf_keep(from->file, count, sizeof *keys);
    uint32_t kept = 0;
    for (uint32_t i = 0; keys != NULL && i < count; i++) {
        const struct aiQuaternion turn = source[i].mValue;
        const float* last = keys[kept > 0 ? kept - 1 : 0].value;
        const float side =
            turn.x * last[0] + turn.y * last[1] + turn.z * last[2] + turn.w * last[3] < 0 ? -1.0F : 1.0F;
        cairn_asset_key key = {.value = {side * turn.x, side * turn.y, side * turn.z, side * turn.w}};
        cairn_asset_normalize_rotation(key.value);
        add_key(from, keys, &kept, source[i].mTime, key);
    }
    return (cairn_asset_keys){keys, kept};
}

static void take_clip(const reel* from, const struct aiAnimation* source)
{
    cairn_gltf* file = from->file;
    cairn_asset_channel* channels = cairn_gltf_keep(file, source->mNumChannels, sizeof *channels);
    for (uint32_t i = 0; channels != NULL && i < source->mNumChannels; i++) {
        const struct aiNodeAnim* keys = source->mChannels[i];
        channels[i].bone = cairn_gltf_index_named(file, keys->mNodeName.data, file->asset->bone_count);
        channels[i].translation = take_vectors(from, keys->mPositionKeys, keys->mNumPositionKeys);
        channels[i].rotation = take_rotations(from, keys->mRotationKeys, keys->mNumRotationKeys);
        channels[i].scale = take_vectors(from, keys->mScalingKeys, keys->mNumScalingKeys);
    }
    from->clip->channels = channels;
    from->clip->channel_count = source->mNumChannels;
}

void cairn_gltf_take_clips(const cairn_gltf_copy* copy, const struct aiScene* scene)
{
    cairn_gltf* file = copy->file;
    for (uint32_t i = 0; i < scene->mNumAnimations && file->status == CAIRN_OK; i++) {
        const struct aiAnimation* source = scene->mAnimations[i];
        const uint32_t index = cairn_gltf_index_named(file, source->mName.data, file->asset->clip_count);
        take_clip(&(reel){file, &copy->asset_clips[index], source->mTicksPerSecond}, source);
    }
}
