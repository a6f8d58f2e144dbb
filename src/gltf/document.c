// Opens a file as JSON, and reads values from it that may be of any type.
#include "gltf/document.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define MOST_VALUES 10000000U // Jansson spends up to a few hundred bytes on each.

enum {
    GLB_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
    TAG_SIZE = 4,
    GLB_VERSION = 2,
};

bool cairn_gltf_fail(cairn_gltf* file, const char* format, ...)
{
    if (file->status == CAIRN_OK) {
        file->status = CAIRN_BAD_INPUT;
        va_list arguments;
        va_start(arguments, format);
        cairn_report_add_list(file->report, CAIRN_ERROR, (cairn_place){.file = file->path}, format,
                              arguments);
        va_end(arguments);
    }
    return false;
}

bool cairn_gltf_is_within(cairn_gltf* file, uint64_t count, uint64_t limit, const char* what)
{
    if (file->status == CAIRN_OK && count > limit) {
        cairn_gltf_fail(file, "this model has more than the limit of %" PRIu64 " %s", limit, what);
        file->status = CAIRN_OVER_LIMIT;
    }
    return file->status == CAIRN_OK;
}

bool cairn_gltf_has_memory(cairn_gltf* file, bool succeeded)
{
    if (file->status == CAIRN_OK && !succeeded) {
        cairn_gltf_fail(file, "out of memory");
        file->status = CAIRN_OUT_OF_MEMORY;
    }
    return succeeded && file->status == CAIRN_OK;
}

static void* allocate(cairn_gltf* file, cairn_arena* arena, size_t size)
{
    void* block = file->status == CAIRN_OK ? cairn_arena_allocate(arena, size > 0 ? size : 1) : NULL;
    return cairn_gltf_has_memory(file, block != NULL) ? block : NULL;
}

void* cairn_gltf_scratch(cairn_gltf* file, size_t count, size_t size)
{
    return allocate(file, &file->scratch, count * size);
}

void* cairn_gltf_keep(cairn_gltf* file, size_t count, size_t size)
{
    return allocate(file, &file->asset->arena, count * size);
}

const char* cairn_gltf_keep_name(cairn_gltf* file, const json_t* object, const char* noun, size_t index)
{
    char made_up[32];
    (void)snprintf(made_up, sizeof made_up, "%s_%zu", noun, index);
    const char* name = cairn_gltf_text(file, object, "name", "");
    name = *name != '\0' ? name : made_up;
    const char* kept = cairn_arena_copy_text(&file->asset->arena, name, strlen(name));
    return cairn_gltf_has_memory(file, kept != NULL) ? kept : "";
}

static bool expect(cairn_gltf* file, bool is_so, const char* key, const char* wanted)
{
    return is_so || cairn_gltf_fail(file, "this model is damaged: a '%s' is not %s", key, wanted);
}

static bool is_whole(const json_t* value)
{
    const double number = json_number_value(value);
    return json_is_number(value) && number >= 0 && number < UINT32_MAX && floor(number) == number;
}

static bool is_modest(const json_t* value)
{
    return json_is_number(value) && fabs(json_number_value(value)) <= CAIRN_GLTF_LARGEST_NUMBER;
}

const json_t* cairn_gltf_array(cairn_gltf* file, const json_t* object, const char* key)
{
    const json_t* value = json_object_get(object, key);
    return value != NULL && expect(file, json_is_array(value), key, "a list") ? value : NULL;
}

uint32_t cairn_gltf_whole(cairn_gltf* file, const json_t* object, const char* key, uint32_t fallback)
{
    const json_t* value = json_object_get(object, key);
    return value != NULL && expect(file, is_whole(value), key, "a whole number in range")
               ? (uint32_t)json_number_value(value)
               : fallback;
}

float cairn_gltf_number(cairn_gltf* file, const json_t* object, const char* key, float fallback)
{
    const json_t* value = json_object_get(object, key);
    return value != NULL && expect(file, is_modest(value), key, "a number in range")
               ? (float)json_number_value(value)
               : fallback;
}

const char* cairn_gltf_text(cairn_gltf* file, const json_t* object, const char* key, const char* fallback)
{
    const json_t* value = json_object_get(object, key);
    return value != NULL && expect(file, json_is_string(value), key, "text") ? json_string_value(value)
                                                                             : fallback;
}

bool cairn_gltf_numbers(cairn_gltf* file, const json_t* object, const char* key, float* numbers, size_t count)
{
    const json_t* list = cairn_gltf_array(file, object, key);
    if (list == NULL || !expect(file, json_array_size(list) == count, key, "of the right length")) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const json_t* item = json_array_get(list, i);
        if (expect(file, is_modest(item), key, "a list of numbers in range")) {
            numbers[i] = (float)json_number_value(item);
        }
    }
    return true;
}

uint32_t cairn_gltf_index_in(cairn_gltf* file, const json_t* owner, const char* list, const json_t* reference)
{
    const json_t* items = cairn_gltf_array(file, owner, list);
    const uint32_t index = is_whole(reference) ? (uint32_t)json_number_value(reference) : CAIRN_ASSET_NONE;
    if (index == CAIRN_ASSET_NONE) {
        cairn_gltf_fail(file, "this model is damaged: an index into its %s is missing or malformed", list);
    } else if (!json_is_object(json_array_get(items, index))) {
        cairn_gltf_fail(file, "this model is damaged: it refers to %s[%u], which it does not have", list,
                        index);
    }
    return file->status == CAIRN_OK ? index : CAIRN_ASSET_NONE;
}

const json_t* cairn_gltf_follow(cairn_gltf* file, const char* list, const json_t* reference)
{
    const uint32_t index = cairn_gltf_index_in(file, file->root, list, reference);
    return json_array_get(json_object_get(file->root, list), index);
}

static bool starts_with(cairn_gltf_bytes bytes, const char* start)
{
    return bytes.at != NULL && bytes.size >= strlen(start) && memcmp(bytes.at, start, strlen(start)) == 0;
}

static uint32_t word_at(const uint8_t* at)
{
    return at[0] | (uint32_t)at[1] << 8U | (uint32_t)at[2] << 16U | (uint32_t)at[3] << 24U;
}

// Takes the first chunk off `rest`. Null if there is none, or it has another tag.
static cairn_gltf_bytes take_chunk(cairn_gltf* file, cairn_gltf_bytes* rest, const char tag[TAG_SIZE])
{
    if (rest->size < CHUNK_HEADER_SIZE || memcmp(rest->at + TAG_SIZE, tag, TAG_SIZE) != 0) {
        return (cairn_gltf_bytes){0};
    }
    const cairn_gltf_bytes chunk = {rest->at + CHUNK_HEADER_SIZE, word_at(rest->at)};
    if (chunk.size > rest->size - CHUNK_HEADER_SIZE) {
        cairn_gltf_fail(file, "this model is damaged: its %.4s chunk runs past the end", tag);
        return (cairn_gltf_bytes){0};
    }
    *rest = (cairn_gltf_bytes){chunk.at + chunk.size, rest->size - CHUNK_HEADER_SIZE - chunk.size};
    return chunk;
}

// Returns its JSON.
static cairn_gltf_bytes unpack_glb(cairn_gltf* file, cairn_gltf_bytes bytes)
{
    if (bytes.size < GLB_HEADER_SIZE || word_at(bytes.at + 2 * TAG_SIZE) > bytes.size) {
        cairn_gltf_fail(file, "this model is cut short, after %zu bytes", bytes.size);
        return (cairn_gltf_bytes){0};
    }
    if (word_at(bytes.at + TAG_SIZE) != GLB_VERSION) {
        cairn_gltf_fail(file, "this is version %u of GLB; export it as glTF 2.0",
                        word_at(bytes.at + TAG_SIZE));
        return (cairn_gltf_bytes){0};
    }
    cairn_gltf_bytes rest = {bytes.at + GLB_HEADER_SIZE, bytes.size - GLB_HEADER_SIZE};
    const cairn_gltf_bytes json = take_chunk(file, &rest, "JSON");
    file->chunk = take_chunk(file, &rest, "BIN");
    if (json.at == NULL) {
        cairn_gltf_fail(file, "this model is damaged: it has no JSON chunk");
    }
    return json;
}

// Never too few: each value but the outermost follows one of these marks.
static uint64_t count_values(cairn_gltf_bytes json)
{
    uint64_t count = 0;
    for (size_t i = 0; i < json.size; i++) {
        count += json.at[i] == ',' || json.at[i] == '[' || json.at[i] == '{' ? 1 : 0;
    }
    return count;
}

static void parse(cairn_gltf* file, cairn_gltf_bytes json)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t skipped = starts_with(json, byte_order_mark) ? strlen(byte_order_mark) : 0;
    while (json.size > skipped && json.at[json.size - 1] == 0) {
        json.size--; // Some exporters pad with zeros.
    }
    json_error_t error = {0};
    errno = 0; // Jansson gives most failures of malloc as faults of syntax.
    file->root =
        json_loadb((const char*)json.at + skipped, json.size - skipped, JSON_DECODE_INT_AS_REAL, &error);
    if (file->root != NULL || !cairn_gltf_has_memory(file, errno != ENOMEM)) {
        return;
    }
    if (starts_with(json, "version https://git-lfs")) {
        cairn_gltf_fail(file, "this is a Git LFS pointer, not the model; fetch it with 'git lfs pull'");
    } else if (json.size >= 2 && (json.at[0] >= 0xFE || json.at[0] == 0 || json.at[1] == 0)) {
        cairn_gltf_fail(file, "this is not glTF 2 or GLB; if it is glTF in UTF-16, save it as UTF-8");
    } else {
        cairn_gltf_fail(file, "this is not glTF 2 or GLB, or it is damaged: at line %d, column %d, %s",
                        error.line, error.column, error.text);
    }
}

// Others that only change shading or add lights can be ignored.
static bool is_understood(const char* extension)
{
    static const char* const starts[] = {"KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_",
                                         "KHR_lights_"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(starts); i++) {
        if (strncmp(extension, starts[i], strlen(starts[i])) == 0) {
            return true;
        }
    }
    return false;
}

static void check_version(cairn_gltf* file)
{
    const char* version = cairn_gltf_text(file, json_object_get(file->root, "asset"), "version", "");
    if (*version == '\0') {
        cairn_gltf_fail(file, "this is JSON, but not glTF: it has no asset.version");
    } else if (strncmp(version, "2.", 2) != 0 && strcmp(version, "2") != 0) {
        cairn_gltf_fail(file, "this is version %.16s of glTF; export it as glTF 2.0", version);
    }
    const json_t* required = cairn_gltf_array(file, file->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char* name = json_string_value(json_array_get(required, i));
        if (name != NULL && !is_understood(name)) {
            cairn_gltf_fail(file, "this model needs %.64s, which Cairn lacks; export it without that", name);
        }
    }
}

void cairn_gltf_open(cairn_gltf* file)
{
    cairn_text why = {.allocator = file->scratch.allocator};
    cairn_gltf_bytes bytes = cairn_gltf_fetch_path(file, file->path, &why);
    if (cairn_gltf_has_memory(file, !why.failed) && bytes.at == NULL) {
        cairn_gltf_fail(file, "%s", cairn_text_string(&why));
    }
    cairn_text_free(&why);
    bytes = starts_with(bytes, "glTF") ? unpack_glb(file, bytes) : bytes;
    if (cairn_gltf_is_within(file, count_values(bytes), MOST_VALUES, "values in its JSON")) {
        parse(file, bytes);
        check_version(file);
    }
    const size_t buffer_count = json_array_size(cairn_gltf_array(file, file->root, "buffers"));
    file->buffers = cairn_gltf_scratch(file, buffer_count, sizeof *file->buffers);
}
