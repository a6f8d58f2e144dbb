// Materials and their pictures. The last material is the default, for meshes that name none.
#include "gltf/document.h"
#include "gltf/png.h"

#include <stb_image.h>

#include <string.h>

#define MOST_MATERIALS 1024U
#define MOST_PIXELS (2ULL * CAIRN_MAX_ASSET_PICTURE_SIDE * CAIRN_MAX_ASSET_PICTURE_SIDE)

enum {
    CHANNELS = 4
};

static const float default_cutoff = 0.5F;

typedef struct picture {
    bool was_tried;
    uint32_t texture;
} picture;

typedef struct album {
    cairn_gltf* file;
    picture* pictures; // By image.
    cairn_asset_texture* textures;
    uint64_t pixel_count;
} album;

static bool is_png(cairn_gltf_bytes bytes)
{
    return bytes.size > 4 && memcmp(bytes.at, "\x89PNG", 4) == 0;
}

// stb knows more formats than the two that glTF allows.
static bool is_png_or_jpeg(cairn_gltf_bytes bytes)
{
    return is_png(bytes) || (bytes.size > 4 && memcmp(bytes.at, "\xFF\xD8", 2) == 0);
}

static uint32_t decode(album* found, cairn_gltf_bytes bytes, cairn_text* why)
{
    cairn_gltf* file = found->file;
    int width = 0;
    int height = 0;
    if (!is_png_or_jpeg(bytes) || !stbi_info_from_memory(bytes.at, (int)bytes.size, &width, &height, NULL)) {
        cairn_text_add(why, "it is not a PNG or a JPEG, or it is damaged");
        return CAIRN_ASSET_NONE;
    }
    if (width > (int)CAIRN_MAX_ASSET_PICTURE_SIDE || height > (int)CAIRN_MAX_ASSET_PICTURE_SIDE) {
        cairn_text_format(why, "it is %d by %d pixels, and the limit is %u on a side", width, height,
                          CAIRN_MAX_ASSET_PICTURE_SIDE);
        return CAIRN_ASSET_NONE;
    }
    found->pixel_count += (uint64_t)width * (uint64_t)height;
    if (!cairn_gltf_is_within(file, found->pixel_count, MOST_PIXELS, "pixels in its textures")) {
        return CAIRN_ASSET_NONE;
    }
    const cairn_status status = is_png(bytes) ? cairn_png_check_data(file->scratch.allocator, bytes,
                                                                     (uint32_t)width, (uint32_t)height)
                                              : CAIRN_OK;
    if (!cairn_gltf_has_memory(file, status != CAIRN_OUT_OF_MEMORY)) {
        return CAIRN_ASSET_NONE;
    }
    stbi_uc* decoded = status == CAIRN_OK
                           ? stbi_load_from_memory(bytes.at, (int)bytes.size, &width, &height, NULL, CHANNELS)
                           : NULL;
    if (decoded == NULL) {
        cairn_text_add(why, "it is damaged or cut short");
        return CAIRN_ASSET_NONE;
    }
    const size_t size = (size_t)width * (size_t)height * CHANNELS;
    uint8_t* pixels = cairn_gltf_keep(file, size, 1);
    if (pixels != NULL) {
        memcpy(pixels, decoded, size);
    }
    stbi_image_free(decoded);
    found->textures[file->asset->texture_count] =
        (cairn_asset_texture){pixels, (uint32_t)width, (uint32_t)height};
    return file->asset->texture_count++;
}

static uint32_t read_picture(album* found, const json_t* image, uint32_t index)
{
    cairn_gltf* file = found->file;
    cairn_text why = {.allocator = file->scratch.allocator};
    const char* uri = cairn_gltf_text(file, image, "uri", NULL);
    const cairn_gltf_bytes bytes =
        uri != NULL ? cairn_gltf_fetch_uri(file, uri, &why) : cairn_gltf_view(file, image);
    const uint32_t texture = bytes.at != NULL ? decode(found, bytes, &why) : CAIRN_ASSET_NONE;
    if (cairn_gltf_has_memory(file, !why.failed) && texture == CAIRN_ASSET_NONE) {
        cairn_report_add(file->report, CAIRN_WARNING, (cairn_place){.file = file->path},
                         "cannot use the texture '%.80s': %s",
                         uri != NULL ? uri : cairn_gltf_keep_name(file, image, "image", index),
                         cairn_text_string(&why));
    }
    cairn_text_free(&why);
    return texture;
}

// `use` is a material's reference to a texture, or null.
static uint32_t read_texture(album* found, const json_t* use)
{
    cairn_gltf* file = found->file;
    const json_t* texture =
        use != NULL ? cairn_gltf_follow(file, "textures", json_object_get(use, "index")) : NULL;
    const json_t* source = json_object_get(texture, "source");
    const uint32_t index =
        source != NULL ? cairn_gltf_index_in(file, file->root, "images", source) : CAIRN_ASSET_NONE;
    if (index == CAIRN_ASSET_NONE) {
        return CAIRN_ASSET_NONE;
    }
    if (!found->pictures[index].was_tried) {
        found->pictures[index] =
            (picture){true, read_picture(found, cairn_gltf_follow(file, "images", source), index)};
    }
    return found->pictures[index].texture;
}

static const json_t* extension_of(const json_t* object, const char* name)
{
    return json_object_get(json_object_get(object, "extensions"), name);
}

static cairn_gltf_mapping read_mapping(cairn_gltf* file, const json_t* use)
{
    const json_t* transform = extension_of(use, "KHR_texture_transform");
    cairn_gltf_mapping mapping = {.scale = {1, 1}};
    mapping.set = cairn_gltf_whole(file, transform, "texCoord", cairn_gltf_whole(file, use, "texCoord", 0));
    mapping.rotation = cairn_gltf_number(file, transform, "rotation", 0);
    cairn_gltf_numbers(file, transform, "offset", mapping.offset, CAIRN_COUNT_OF(mapping.offset));
    cairn_gltf_numbers(file, transform, "scale", mapping.scale, CAIRN_COUNT_OF(mapping.scale));
    return mapping;
}

static cairn_asset_material read_material(album* found, const json_t* written, cairn_gltf_mapping* mapping)
{
    cairn_gltf* file = found->file;
    // Older exporters give the colors only in this extension.
    const json_t* glossy = extension_of(written, "KHR_materials_pbrSpecularGlossiness");
    const json_t* surface = glossy != NULL ? glossy : json_object_get(written, "pbrMetallicRoughness");
    const json_t* base_use = json_object_get(surface, glossy != NULL ? "diffuseTexture" : "baseColorTexture");
    const json_t* emission_use = json_object_get(written, "emissiveTexture");
    cairn_asset_material material = {.color = {1, 1, 1, 1}};
    cairn_gltf_numbers(file, surface, glossy != NULL ? "diffuseFactor" : "baseColorFactor", material.color,
                       CAIRN_COUNT_OF(material.color));
    material.texture = read_texture(found, base_use);
    material.emission_texture = read_texture(found, emission_use);
    *mapping = read_mapping(file, base_use != NULL ? base_use : emission_use);

    float glow[3] = {0, 0, 0};
    cairn_gltf_numbers(file, written, "emissiveFactor", glow, CAIRN_COUNT_OF(glow));
    const float strength = cairn_gltf_number(file, extension_of(written, "KHR_materials_emissive_strength"),
                                             "emissiveStrength", 1);
    // Without its texture, all of the mesh would shine.
    if (emission_use == NULL || material.emission_texture != CAIRN_ASSET_NONE) {
        material.emission = (cairn_vec3){glow[0] * strength, glow[1] * strength, glow[2] * strength};
    }
    if (strcmp(cairn_gltf_text(file, written, "alphaMode", "OPAQUE"), "OPAQUE") != 0) {
        material.cutoff = cairn_gltf_number(file, written, "alphaCutoff", default_cutoff);
    }
    material.is_two_sided = json_is_true(json_object_get(written, "doubleSided"));
    return material;
}

void cairn_gltf_read_materials(cairn_gltf* file)
{
    const json_t* list = cairn_gltf_array(file, file->root, "materials");
    const size_t image_count = json_array_size(cairn_gltf_array(file, file->root, "images"));
    if (!cairn_gltf_is_within(file, json_array_size(list), MOST_MATERIALS, "materials")) {
        return;
    }
    const uint32_t count = (uint32_t)json_array_size(list) + 1;
    album found = {.file = file};
    found.pictures = cairn_gltf_scratch(file, image_count, sizeof *found.pictures);
    found.textures = cairn_gltf_keep(file, image_count, sizeof *found.textures);
    cairn_asset_material* materials = cairn_gltf_keep(file, count, sizeof *materials);
    file->mappings = cairn_gltf_scratch(file, count, sizeof *file->mappings);
    for (uint32_t i = 0; i < count && file->status == CAIRN_OK; i++) {
        materials[i] = read_material(&found, json_array_get(list, i), &file->mappings[i]);
    }
    file->asset->textures = found.textures;
    file->asset->materials = materials;
    file->asset->material_count = count;
}
