#include "gltf/copy.h"

#include "base/number.h"

cairn_text* cairn_gltf_next(cairn_gltf_list* list)
{
    cairn_text_add(&list->text, list->count++ > 0 ? "," : "");
    return &list->text;
}

uint32_t cairn_gltf_pack(cairn_gltf_copy* copy, cairn_gltf_values values, cairn_gltf_packing packing)
{
    static const char* const types[] = {"", "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    cairn_text_format(
        cairn_gltf_next(&copy->accessors),
        "{\"bufferView\":0,\"byteOffset\":%zu,\"componentType\":%u,\"count\":%u,\"type\":\"%s\"}",
        copy->buffer.length, (unsigned)packing, values.count, types[values.width]);
    const size_t count = (size_t)values.count * values.width;
    if (packing == CAIRN_GLTF_FLOAT && count > 0) {
        cairn_text_add_bytes(&copy->buffer, values.at, count * sizeof *values.at);
    }
    for (size_t i = 0; packing == CAIRN_GLTF_UINT32 && i < count; i++) {
        cairn_text_add_bytes(&copy->buffer, &(uint32_t){(uint32_t)values.at[i]}, sizeof(uint32_t));
    }
    for (size_t i = 0; packing == CAIRN_GLTF_UINT16 && i < count; i++) {
        cairn_text_add_bytes(&copy->buffer, &(uint16_t){(uint16_t)values.at[i]}, sizeof(uint16_t));
    }
    return copy->accessors.count - 1;
}

uint32_t cairn_gltf_index_named(cairn_gltf* file, const char* name, uint32_t count)
{
    int64_t index = 0;
    if (!cairn_parse_int64(name, &index) || index < 0 || index >= count) {
        cairn_gltf_fail(file, "Assimp renamed a part of this model to '%.80s'", name);
        return 0;
    }
    return (uint32_t)index;
}

static void add_numbers(cairn_text* text, const char* key, const float* numbers, uint32_t count)
{
    cairn_text_format(text, ",\"%s\":[", key);
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_format(text, "%s%s", cairn_format_float(numbers[i]).text, i + 1 < count ? "," : "]");
    }
}

// Assimp fills in what a channel leaves out from these.
static void copy_bones(cairn_gltf_copy* copy)
{
    const cairn_asset* asset = copy->file->asset;
    for (uint32_t i = 0; i < asset->bone_count; i++) {
        const cairn_asset_transform rest = asset->bones[i].rest;
        cairn_text* text = cairn_gltf_next(&copy->nodes);
        cairn_text_format(text, "{\"name\":\"%u\"", i);
        add_numbers(text, "translation",
                    (float[]){rest.translation.x, rest.translation.y, rest.translation.z}, 3);
        add_numbers(text, "rotation", rest.rotation, 4);
        add_numbers(text, "scale", (float[]){rest.scale.x, rest.scale.y, rest.scale.z}, 3);
        cairn_text_add(text, "}");
    }
}

static void add_root(cairn_gltf_copy* copy)
{
    const uint32_t count = copy->nodes.count;
    cairn_text* text = cairn_gltf_next(&copy->nodes);
    cairn_text_add(text, "{\"name\":\"root\",\"children\":[");
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_format(text, "%s%u", i > 0 ? "," : "", i);
    }
    cairn_text_add(text, "]}");
}

// Moves a list into the JSON.
static void add_list(cairn_gltf_copy* copy, const char* key, cairn_gltf_list* list)
{
    cairn_text_format(&copy->json, ",\"%s\":[", key);
    cairn_text_add(&copy->json, cairn_text_string(&list->text));
    cairn_text_add(&copy->json, "]");
    copy->json.failed |= list->text.failed;
    cairn_text_free(&list->text);
}

void cairn_gltf_write_copy(cairn_gltf* file, cairn_gltf_copy* copy)
{
    const cairn_text empty = {.allocator = file->scratch.allocator};
    *copy = (cairn_gltf_copy){.file = file, .json = empty, .buffer = empty};
    copy->nodes = copy->meshes = copy->skins = copy->accessors = copy->animations =
        (cairn_gltf_list){.text = empty};
    if (file->status != CAIRN_OK) {
        return;
    }
    copy_bones(copy);
    cairn_gltf_copy_meshes(copy);
    cairn_gltf_copy_clips(copy);
    add_root(copy);
    cairn_text_format(&copy->json,
                      "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[%u]}],"
                      "\"buffers\":[{\"uri\":\"" CAIRN_GLTF_BUFFER_NAME "\",\"byteLength\":%zu}],"
                      "\"bufferViews\":[{\"buffer\":0,\"byteLength\":%zu}]",
                      copy->nodes.count - 1, copy->buffer.length, copy->buffer.length);
    add_list(copy, "nodes", &copy->nodes);
    add_list(copy, "meshes", &copy->meshes);
    add_list(copy, "skins", &copy->skins);
    add_list(copy, "accessors", &copy->accessors);
    add_list(copy, "animations", &copy->animations);
    cairn_text_add(&copy->json, "}");
    cairn_gltf_has_memory(file, !copy->json.failed && !copy->buffer.failed);
}

void cairn_gltf_free_copy(cairn_gltf_copy* copy)
{
    cairn_text_free(&copy->json);
    cairn_text_free(&copy->buffer);
}
