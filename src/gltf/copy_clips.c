// Assimp does not say how keys are joined, so the copy's are all joined by straight lines: a step gets a
// second key just before the next, and a spline loses its tangents. Morph targets are left out.
#include "gltf/copy.h"

#include <string.h>

#define MOST_CLIPS 1024U
#define MOST_CHANNELS 200000U

static const float step_share = 0.999F; // Of the time to the next key, for which a step holds.

// Of the next key's time. Any nearer, and rounding could make the two keys one.
static const float latest_share = 0.999999F;

typedef struct track {
    cairn_gltf_values times;
    cairn_gltf_values values;
} track;

// The numbers in each key, or 0 for what cannot be animated here.
static uint32_t width_of(const char* path)
{
    if (strcmp(path, "rotation") == 0) {
        return 4;
    }
    return strcmp(path, "translation") == 0 || strcmp(path, "scale") == 0 ? 3 : 0;
}

static void add_key(track* keys, float time, const float* value)
{
    keys->times.at[keys->times.count++] = time;
    memcpy(&keys->values.at[(size_t)keys->values.count++ * keys->values.width], value,
           keys->values.width * sizeof *value);
}

static track read_track(cairn_gltf* file, const json_t* sampler, uint32_t width)
{
    const char* joining = cairn_gltf_text(file, sampler, "interpolation", "LINEAR");
    const bool is_stepped = strcmp(joining, "STEP") == 0;
    const size_t spread = strcmp(joining, "CUBICSPLINE") == 0 ? 3 : 1;
    const cairn_gltf_values times =
        cairn_gltf_read(file, json_object_get(sampler, "input"), "key times", 1, 1);
    const cairn_gltf_values values =
        cairn_gltf_read(file, json_object_get(sampler, "output"), "keys", width, width);
    if (values.count < times.count * spread) {
        cairn_gltf_fail(file, "this model is damaged: a clip has more times than keys");
    }
    const size_t room = (size_t)times.count * (is_stepped ? 2 : 1);
    track keys = {.times.width = 1, .values.width = width};
    keys.times.at = cairn_gltf_scratch(file, room, sizeof(float));
    keys.values.at = cairn_gltf_scratch(file, room * width, sizeof(float));
    for (size_t i = 0; i < times.count && file->status == CAIRN_OK; i++) {
        const float* value = &values.at[(i * spread + spread / 2) * width];
        add_key(&keys, times.at[i], value);
        if (is_stepped && i + 1 < times.count) {
            const float next = times.at[i + 1];
            add_key(&keys, cairn_min(cairn_lerp(times.at[i], next, step_share), next * latest_share), value);
        }
    }
    return keys;
}

static void add_channel(cairn_gltf_copy* copy, const json_t* clip, const json_t* channel,
                        cairn_gltf_list* channels, cairn_gltf_list* samplers)
{
    cairn_gltf* file = copy->file;
    const json_t* target = json_object_get(channel, "target");
    const char* path = cairn_gltf_text(file, target, "path", "");
    if (width_of(path) == 0 || json_object_get(target, "node") == NULL) {
        return;
    }
    const uint32_t node = cairn_gltf_index_in(file, file->root, "nodes", json_object_get(target, "node"));
    const uint32_t sampler = cairn_gltf_index_in(file, clip, "samplers", json_object_get(channel, "sampler"));
    const track keys =
        read_track(file, json_array_get(json_object_get(clip, "samplers"), sampler), width_of(path));
    if (!cairn_gltf_is_within(file, ++copy->channel_count, MOST_CHANNELS, "channels in its clips") ||
        keys.times.count == 0) {
        return;
    }
    const uint32_t input = cairn_gltf_pack(copy, keys.times, CAIRN_GLTF_FLOAT);
    const uint32_t output = cairn_gltf_pack(copy, keys.values, CAIRN_GLTF_FLOAT);
    cairn_text_format(cairn_gltf_next(channels), "{\"sampler\":%u,\"target\":{\"node\":%u,\"path\":\"%s\"}}",
                      samplers->count, file->bone_of_node[node], path);
    cairn_text_format(cairn_gltf_next(samplers), "{\"input\":%u,\"output\":%u}", input, output);
}

static void add_clip(cairn_gltf_copy* copy, const json_t* clip, uint32_t index)
{
    cairn_gltf* file = copy->file;
    cairn_gltf_list channels = {.text.allocator = file->scratch.allocator};
    cairn_gltf_list samplers = channels;
    const json_t* written = cairn_gltf_array(file, clip, "channels");
    for (size_t i = 0; i < json_array_size(written) && file->status == CAIRN_OK; i++) {
        add_channel(copy, clip, json_array_get(written, i), &channels, &samplers);
    }
    if (cairn_gltf_has_memory(file, !channels.text.failed && !samplers.text.failed) && channels.count > 0) {
        cairn_text_format(cairn_gltf_next(&copy->animations),
                          "{\"name\":\"%u\",\"channels\":[%s],\"samplers\":[%s]}", index,
                          cairn_text_string(&channels.text), cairn_text_string(&samplers.text));
    }
    cairn_text_free(&channels.text);
    cairn_text_free(&samplers.text);
}

void cairn_gltf_copy_clips(cairn_gltf_copy* copy)
{
    cairn_gltf* file = copy->file;
    const json_t* clips = cairn_gltf_array(file, file->root, "animations");
    if (!cairn_gltf_is_within(file, json_array_size(clips), MOST_CLIPS, "clips")) {
        return;
    }
    const uint32_t count = (uint32_t)json_array_size(clips);
    copy->asset_clips = cairn_gltf_keep(file, count, sizeof *copy->asset_clips);
    for (uint32_t i = 0; i < count && file->status == CAIRN_OK; i++) {
        copy->asset_clips[i].name = cairn_gltf_keep_name(file, json_array_get(clips, i), "clip", i);
        add_clip(copy, json_array_get(clips, i), i);
    }
    file->asset->clips = copy->asset_clips;
    file->asset->clip_count = count;
}
