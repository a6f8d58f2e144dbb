#include "support/figure_file.h"

#include "base/text.h"
#include "support/test.h"

#include <stdio.h>

enum {
    BOXES = 3,
    CORNERS = 8,
    BOX_INDICES = 36,
    VERTICES = BOXES * CORNERS,
    UINT8 = 5121,
    FLOAT = 5126,
};

static const char description[] =
    "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],\n"
    "'nodes':[{'name':'figure','children':[1,6]},{'name':'hips','translation':[0,1,0],'children':[2,3]},\n"
    "{'name':'head','translation':[0,0.6,0]},{'name':'arm.R','translation':[-0.3,0.5,0],'children':[4]},\n"
    "{'name':'hand.R','translation':[-0.6,0,0],'children':[5]},\n"
    "{'name':'spare_sword','mesh':1,'scale':[0.1,0.1,1]},{'name':'skin','mesh':0,'skin':0}],\n"
    "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1,'JOINTS_0':2,'WEIGHTS_0':3},\n"
    "'indices':4,'material':0}]},{'primitives':[{'attributes':{'POSITION':5},'indices':6,'material':1}]}],\n"
    "'skins':[{'joints':[1,2,3],'inverseBindMatrices':7}],\n"
    "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}},\n"
    "{'pbrMetallicRoughness':{'baseColorFactor':[1,1,0,1]}}],'textures':[{'source':0}],\n"
    "'animations':[{'name':'Idle','channels':[{'sampler':0,'target':{'node':1,'path':'translation'}}],\n"
    "'samplers':[{'input':8,'output':9}]},\n"
    "{'name':'Attack','channels':[{'sampler':0,'target':{'node':3,'path':'rotation'}}],\n"
    "'samplers':[{'input':10,'output':11}]},\n"
    "{'name':'Pose','channels':[{'sampler':0,'target':{'node':2,'path':'scale'}}],\n"
    "'samplers':[{'input':12,'output':13}]}],\n";

typedef struct draft {
    cairn_text buffer;
    cairn_text accessors;
} draft;

static void add_accessor(draft* file, const char* type, int component, int count, const void* bytes,
                         size_t size)
{
    cairn_text_format(&file->accessors,
                      "%s{'bufferView':0,'byteOffset':%zu,'componentType':%d,'count':%d,'type':'%s'}",
                      file->accessors.length > 0 ? ",\n" : "", file->buffer.length, component, count, type);
    cairn_text_add_bytes(&file->buffer, bytes, size);
}

static void fill_box(const float low_and_high[2][3], float (*corners)[3])
{
    for (int i = 0; i < CORNERS * 3; i++) {
        corners[i / 3][i % 3] = low_and_high[(i / 3 >> i % 3) & 1][i % 3];
    }
}

static void add_meshes(draft* file)
{
    static const uint8_t box[BOX_INDICES] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                             2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    static const float spans[BOXES + 1][2][3] = {{{-0.3F, 0, -0.2F}, {0.3F, 1.6F, 0.2F}},
                                                 {{-0.2F, 1.6F, -0.2F}, {0.2F, 2, 0.2F}},
                                                 {{-0.9F, 1.4F, -0.1F}, {-0.3F, 1.6F, 0.1F}},
                                                 {{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 1}}};
    static const float pixels[BOXES][2] = {{0.25F, 0.25F}, {0.75F, 0.25F}, {0.25F, 0.75F}};
    float positions[VERTICES + CORNERS][3];
    float uvs[VERTICES][2];
    uint8_t joints[VERTICES][4] = {{0}};
    float weights[VERTICES][4] = {{0}};
    uint8_t indices[BOXES * BOX_INDICES];
    for (int i = 0; i <= BOXES; i++) {
        fill_box(spans[i], &positions[i * CORNERS]);
    }
    for (int i = 0; i < VERTICES; i++) {
        memcpy(uvs[i], pixels[i / CORNERS], sizeof uvs[i]);
        joints[i][0] = (uint8_t)(i / CORNERS);
        weights[i][0] = 1;
    }
    for (int i = 0; i < BOXES * BOX_INDICES; i++) {
        indices[i] = (uint8_t)(box[i % BOX_INDICES] + i / BOX_INDICES * CORNERS);
    }
    add_accessor(file, "VEC3", FLOAT, VERTICES, positions, VERTICES * sizeof *positions);
    add_accessor(file, "VEC2", FLOAT, VERTICES, uvs, sizeof uvs);
    add_accessor(file, "VEC4", UINT8, VERTICES, joints, sizeof joints);
    add_accessor(file, "VEC4", FLOAT, VERTICES, weights, sizeof weights);
    add_accessor(file, "SCALAR", UINT8, BOXES * BOX_INDICES, indices, sizeof indices);
    add_accessor(file, "VEC3", FLOAT, CORNERS, &positions[VERTICES], CORNERS * sizeof *positions);
    add_accessor(file, "SCALAR", UINT8, BOX_INDICES, box, sizeof box);
}

static void add_skin_and_clips(draft* file)
{
    static const float inverses[BOXES][16] = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1},
                                              {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1.6F, 0, 1},
                                              {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.3F, -1.5F, 0, 1}};
    static const float lift[] = {0, 1, 0, 0, 1.1F, 0};
    static const float swing[] = {0, 0, 0, 1, 0, 0.70710678F, 0, 0.70710678F};
    add_accessor(file, "MAT4", FLOAT, BOXES, inverses, sizeof inverses);
    add_accessor(file, "SCALAR", FLOAT, 2, (float[]){0, 2}, 2 * sizeof(float));
    add_accessor(file, "VEC3", FLOAT, 2, lift, sizeof lift);
    add_accessor(file, "SCALAR", FLOAT, 2, (float[]){0, 0.5F}, 2 * sizeof(float));
    add_accessor(file, "VEC4", FLOAT, 2, swing, sizeof swing);
    add_accessor(file, "SCALAR", FLOAT, 1, (float[]){0}, sizeof(float));
    add_accessor(file, "VEC3", FLOAT, 1, (float[]){2, 2, 2}, 3 * sizeof(float));
}

// A PNG: red and green above blue and white.
static const uint8_t picture[] = {
    0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0x00, 0x00, 0x00, 0x0d, 0x49, 0x48, 0x44,
    0x52, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x02, 0x08, 0x02, 0x00, 0x00, 0x00, 0xfd,
    0xd4, 0x9a, 0x73, 0x00, 0x00, 0x00, 0x12, 0x49, 0x44, 0x41, 0x54, 0x78, 0x9c, 0x63, 0xf8,
    0xcf, 0xc0, 0xc0, 0x00, 0xc2, 0x0c, 0xff, 0x81, 0x00, 0x00, 0x1f, 0xee, 0x05, 0xfb, 0x0b,
    0xd9, 0x68, 0x8b, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82};

static void add_base64(cairn_text* text, const uint8_t* bytes, size_t size)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    cairn_text_add(text, "data:application/octet-stream;base64,");
    for (size_t i = 0; i < size; i += 3) {
        uint32_t bits = 0;
        for (size_t k = 0; k < 3; k++) {
            bits = bits << 8U | (i + k < size ? bytes[i + k] : 0U);
        }
        for (size_t k = 0; k < 4; k++) {
            cairn_text_add_bytes(text, i + k <= size ? &alphabet[(bits >> (18 - 6 * k)) & 63U] : "=", 1);
        }
    }
}

static void describe(const draft* file, figure_form form, cairn_text* json)
{
    const size_t size = file->buffer.length - sizeof picture;
    cairn_text_format(json, "%s'accessors':[%s],\n", description, file->accessors.bytes);
    cairn_text_format(json,
                      "'bufferViews':[{'buffer':0,'byteLength':%zu},{'buffer':0,'byteOffset':%zu,"
                      "'byteLength':%zu}],\n'buffers':[{'byteLength':%zu",
                      size, size, sizeof picture, file->buffer.length);
    if (form == FIGURE_GLB) {
        cairn_text_add(json, "}],'images':[{'bufferView':1,'mimeType':'image/png'}]}");
    } else if (form == FIGURE_APART) {
        cairn_text_add(json, ",'uri':'figure%20data.bin'}],'images':[{'uri':'skin.png'}]}\n");
    } else {
        cairn_text_add(json, ",'uri':'");
        add_base64(json, (const uint8_t*)file->buffer.bytes, file->buffer.length);
        cairn_text_add(json, "'}],'images':[{'uri':'");
        add_base64(json, picture, sizeof picture);
        cairn_text_add(json, "'}]}\n");
    }
}

static void edit(cairn_text* json, const char* sought, const char* replacement)
{
    assert_contains(json->bytes, sought);
    const char* found = strstr(json->bytes, sought);
    cairn_text edited = {0};
    cairn_text_format(&edited, "%.*s%s%s", (int)(found - json->bytes), json->bytes, replacement,
                      found + strlen(sought));
    cairn_text_free(json);
    *json = edited;
}

static void add_chunk(cairn_text* glb, const char tag[4], const cairn_text* contents, const char* padding)
{
    const uint32_t size = ((uint32_t)contents->length + 3) / 4 * 4;
    cairn_text_add_bytes(glb, &size, sizeof size);
    cairn_text_add_bytes(glb, tag, 4);
    cairn_text_add_bytes(glb, contents->bytes, contents->length);
    cairn_text_add_bytes(glb, padding, size - contents->length);
}

static void write_beside(const scratch_path* folder, const char* name, const char* other, const void* bytes,
                         size_t size)
{
    scratch_path path;
    const char* slash = strrchr(name, '/');
    snprintf(path.text, sizeof path.text, "%.*s%s", slash != NULL ? (int)(slash + 1 - name) : 0, name, other);
    scratch_write_bytes(folder, path.text, bytes, size);
}

scratch_path figure_write_edited(const scratch_path* folder, const char* name, figure_form form,
                                 const char* const* edits)
{
    draft file = {0};
    cairn_text json = {0};
    cairn_text glb = {0};
    add_meshes(&file);
    add_skin_and_clips(&file);
    cairn_text_add_bytes(&file.buffer, picture, sizeof picture);
    describe(&file, form, &json);
    for (; edits != NULL && *edits != NULL; edits += 2) {
        edit(&json, edits[0], edits[1]);
    }
    for (char* quote = strchr(json.bytes, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    if (form == FIGURE_GLB) {
        cairn_text_add_bytes(&glb, "glTF\2\0\0\0size", 12);
        add_chunk(&glb, "JSON", &json, "   ");
        add_chunk(&glb, "BIN", &file.buffer, "\0\0\0");
        memcpy(glb.bytes + 8, &(uint32_t){(uint32_t)glb.length}, sizeof(uint32_t));
    } else if (form == FIGURE_APART) {
        write_beside(folder, name, "figure data.bin", file.buffer.bytes, file.buffer.length);
        write_beside(folder, name, "skin.png", picture, sizeof picture);
    }
    const cairn_text* whole = form == FIGURE_GLB ? &glb : &json;
    const scratch_path path = scratch_write_bytes(folder, name, whole->bytes, whole->length);
    cairn_text_free(&file.buffer);
    cairn_text_free(&file.accessors);
    cairn_text_free(&json);
    cairn_text_free(&glb);
    return path;
}

scratch_path figure_write(const scratch_path* folder, const char* name, figure_form form)
{
    return figure_write_edited(folder, name, form, NULL);
}
