// Unpacks arrays of numbers: interleaved, sparse or quantized. Whole numbers that matter are all below 2^24,
// so floats hold them exactly.
#include "gltf/document.h"

#include <inttypes.h>
#include <string.h>

#define MOST_NUMBERS 50000000U

typedef struct component {
    uint32_t code;
    uint32_t size; // Bytes.
    bool is_signed;
    float largest; // What stands for 1 when it is normalized.
} component;

enum {
    FLOAT_CODE = 5126
};

static const component components[] = {
    {5120, 1, true, INT8_MAX},    {5121, 1, false, UINT8_MAX},         {5122, 2, true, INT16_MAX},
    {5123, 2, false, UINT16_MAX}, {5125, 4, false, (float)UINT32_MAX}, {FLOAT_CODE, 4, true, 1},
};

// How some elements lie in a buffer view.
typedef struct layout {
    const component* type;
    bool is_normalized;
    uint32_t count;
    uint32_t width;
} layout;

static cairn_gltf_bytes read_buffer(cairn_gltf* file, const json_t* reference)
{
    const uint32_t index = cairn_gltf_index_in(file, file->root, "buffers", reference);
    if (index == CAIRN_ASSET_NONE || file->buffers[index].at != NULL) {
        return index == CAIRN_ASSET_NONE ? (cairn_gltf_bytes){0} : file->buffers[index];
    }
    const char* uri = cairn_gltf_text(file, cairn_gltf_follow(file, "buffers", reference), "uri", NULL);
    cairn_text why = {.allocator = file->scratch.allocator};
    file->buffers[index] = uri != NULL ? cairn_gltf_fetch_uri(file, uri, &why) : file->chunk;
    if (cairn_gltf_has_memory(file, !why.failed) && file->buffers[index].at == NULL) {
        if (uri != NULL) {
            cairn_gltf_fail(file, "cannot read the buffer '%.80s': %s", uri, cairn_text_string(&why));
        } else {
            cairn_gltf_fail(file, "this model is damaged: buffer %u has no data", index);
        }
    }
    cairn_text_free(&why);
    return file->buffers[index];
}

cairn_gltf_bytes cairn_gltf_view(cairn_gltf* file, const json_t* object)
{
    const json_t* view = cairn_gltf_follow(file, "bufferViews", json_object_get(object, "bufferView"));
    const cairn_gltf_bytes buffer = read_buffer(file, json_object_get(view, "buffer"));
    const uint64_t offset = cairn_gltf_whole(file, view, "byteOffset", 0);
    const uint64_t size = cairn_gltf_whole(file, view, "byteLength", 0);
    if (offset + size > buffer.size) {
        cairn_gltf_fail(file,
                        "this model is damaged or cut short: it reads to byte %" PRIu64 " of a buffer of %zu",
                        offset + size, buffer.size);
    }
    return file->status == CAIRN_OK ? (cairn_gltf_bytes){buffer.at + offset, (size_t)size}
                                    : (cairn_gltf_bytes){0};
}

static const component* read_type(cairn_gltf* file, const json_t* object)
{
    const uint32_t code = cairn_gltf_whole(file, object, "componentType", 0);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(components); i++) {
        if (components[i].code == code) {
            return &components[i];
        }
    }
    cairn_gltf_fail(file, "this model is damaged: there is no componentType %u", code);
    return components;
}

static uint32_t read_width(cairn_gltf* file, const json_t* accessor)
{
    static const char* const types[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    const char* type = cairn_gltf_text(file, accessor, "type", "");
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(types); i++) {
        if (types[i] != NULL && strcmp(types[i], type) == 0) {
            return i;
        }
    }
    return 0;
}

static float number_at(const uint8_t* at, layout form)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < form.type->size; i++) {
        bits |= (uint32_t)at[i] << (8 * i);
    }
    float number = (float)bits;
    if (form.type->code == FLOAT_CODE) {
        memcpy(&number, &bits, sizeof number);
        return number;
    }
    if (form.type->is_signed && number > form.type->largest) {
        number -= 2 * (form.type->largest + 1);
    }
    return form.is_normalized ? cairn_max(number / form.type->largest, -1) : number;
}

// `object` has the bufferView and the byteOffset.
static float* unpack(cairn_gltf* file, const json_t* object, layout form, const char* what)
{
    const cairn_gltf_bytes bytes = cairn_gltf_view(file, object);
    const json_t* view = cairn_gltf_follow(file, "bufferViews", json_object_get(object, "bufferView"));
    const uint64_t size = (uint64_t)form.type->size * form.width;
    const uint64_t written_stride = cairn_gltf_whole(file, view, "byteStride", 0);
    const uint64_t stride = written_stride != 0 ? written_stride : size;
    const uint64_t offset = cairn_gltf_whole(file, object, "byteOffset", 0);
    if (stride < size || (form.count > 0 && offset + stride * (form.count - 1) + size > bytes.size)) {
        cairn_gltf_fail(file, "this model is damaged: its %s do not fit their buffer view", what);
    }
    float* numbers = cairn_gltf_scratch(file, (size_t)form.count * form.width, sizeof *numbers);
    for (size_t i = 0; numbers != NULL && bytes.at != NULL && i < form.count; i++) {
        for (size_t k = 0; k < form.width; k++) {
            const float number = number_at(bytes.at + offset + i * stride + k * form.type->size, form);
            if (!(fabs((double)number) <= CAIRN_GLTF_LARGEST_NUMBER)) {
                cairn_gltf_fail(file, "this model is damaged: one of its %s is not a number, or is huge",
                                what);
                return NULL;
            }
            numbers[i * form.width + k] = number;
        }
    }
    return numbers;
}

static void apply_sparse(cairn_gltf* file, const json_t* sparse, layout form, float* numbers)
{
    const uint32_t whole_count = form.count;
    form.count = cairn_gltf_whole(file, sparse, "count", 0);
    if (form.count > whole_count) {
        cairn_gltf_fail(file, "this model is damaged: a sparse accessor replaces more than it has");
    }
    const json_t* indices = json_object_get(sparse, "indices");
    const layout index_form = {read_type(file, indices), false, form.count, 1};
    const float* places = unpack(file, indices, index_form, "sparse indices");
    const float* values = unpack(file, json_object_get(sparse, "values"), form, "sparse values");
    for (size_t i = 0; places != NULL && values != NULL && i < form.count; i++) {
        if (places[i] < 0 || (uint32_t)places[i] >= whole_count) {
            cairn_gltf_fail(file, "this model is damaged: a sparse index is out of range");
            return;
        }
        memcpy(&numbers[(size_t)places[i] * form.width], &values[i * form.width],
               form.width * sizeof *values);
    }
}

cairn_gltf_values cairn_gltf_read(cairn_gltf* file, const json_t* reference, const char* what, uint32_t least,
                                  uint32_t most)
{
    const json_t* accessor = cairn_gltf_follow(file, "accessors", reference);
    layout form = {.is_normalized = json_is_true(json_object_get(accessor, "normalized"))};
    form.type = read_type(file, accessor);
    form.count = cairn_gltf_whole(file, accessor, "count", 0);
    form.width = read_width(file, accessor);
    if (form.width < least || form.width > most) {
        cairn_gltf_fail(file, "this model is damaged: its %s have the wrong type", what);
    }
    // Any number of meshes and clips can share an accessor, so a small file can stand for a great many.
    file->numbers_read += (uint64_t)form.count * form.width;
    if (!cairn_gltf_is_within(file, file->numbers_read, MOST_NUMBERS, "numbers in its meshes and clips")) {
        return (cairn_gltf_values){0};
    }
    float* numbers = json_object_get(accessor, "bufferView") != NULL
                         ? unpack(file, accessor, form, what)
                         : cairn_gltf_scratch(file, (size_t)form.count * form.width, sizeof *numbers);
    const json_t* sparse = json_object_get(accessor, "sparse");
    if (numbers != NULL && sparse != NULL) {
        apply_sparse(file, sparse, form, numbers);
    }
    return file->status == CAIRN_OK ? (cairn_gltf_values){numbers, form.count, form.width}
                                    : (cairn_gltf_values){0};
}
