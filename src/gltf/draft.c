#include "gltf/draft.h"

#include "base/file.h"
#include "base/number.h"
#include "gltf/guess.h"

#include <string.h>

enum {
    DEEPEST_INDENT = 32
};

static const float least_height = 0.01F;
static const float most_height = 1000;
static const float furthest_socket = 64;

// Adding 0 turns -0 into 0.
static cairn_number_text rounded(float number)
{
    return cairn_format_double(round((double)number * 100) / 100 + 0.0);
}

static void add_vector(cairn_text* text, cairn_vec3 vector)
{
    cairn_text_format(text, "[%s, %s, %s]", rounded(vector.x).text, rounded(vector.y).text,
                      rounded(vector.z).text);
}

// Controls, YAML's own line breaks, marks of direction, and what is no character.
static bool needs_escape(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0x61C ||
           (code >= 0x200B && code <= 0x206F) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

// The name stays on one line, and is fit to stand between YAML's double quotation marks.
static void add_escaped(cairn_text* text, const char* name)
{
    for (size_t left = strlen(name); left > 0;) {
        uint32_t code = 0;
        const size_t size = cairn_utf8_decode(name, left, &code);
        if (size == 0 || needs_escape(code)) {
            cairn_text_format(text, "\\u%04X", size == 0 ? 0xFFFDU : code);
        } else {
            cairn_text_add(text, code == '"' || code == '\\' ? "\\" : "");
            cairn_text_add_bytes(text, name, size);
        }
        name += size > 0 ? size : 1;
        left -= size > 0 ? size : 1;
    }
}

static void add_quoted(cairn_text* text, const char* before, const char* name, const char* after)
{
    cairn_text_format(text, "%s\"", before);
    add_escaped(text, name);
    cairn_text_format(text, "\"%s", after);
}

static void list_bone(const cairn_asset* asset, uint32_t bone, cairn_text* text)
{
    int depth = 0;
    for (uint32_t at = bone; at != CAIRN_ASSET_NONE && depth < DEEPEST_INDENT; at = asset->bones[at].parent) {
        depth++;
    }
    cairn_text_format(text, "# %*s", 2 * depth, "");
    add_escaped(text, asset->bones[bone].name);
    uint32_t triangles = 0;
    bool is_skinned = false;
    for (uint32_t i = 0; i < asset->mesh_count; i++) {
        if (asset->meshes[i].bone == bone) {
            triangles += asset->meshes[i].index_count / 3;
            is_skinned = asset->meshes[i].is_skinned;
        }
    }
    if (triangles > 0) {
        cairn_text_format(text, "  (a %s mesh of %u triangle%s)", is_skinned ? "skinned" : "rigid", triangles,
                          cairn_plural(triangles));
    }
    cairn_text_add(text, "\n");
}

void cairn_asset_write_listing(const cairn_asset* asset, cairn_text* text)
{
    cairn_text_add(text, "# Size: ");
    add_vector(text, (cairn_vec3){asset->high.x - asset->low.x, asset->high.y - asset->low.y,
                                  asset->high.z - asset->low.z});
    cairn_text_add(text, ", from ");
    add_vector(text, asset->low);
    cairn_text_add(text, "\n# Bones and meshes:\n");
    for (uint32_t i = 0; i < asset->bone_count; i++) {
        list_bone(asset, i, text);
    }
    cairn_text_format(text, "# Clips:%s\n", asset->clip_count == 0 ? " none" : "");
    for (uint32_t i = 0; i < asset->clip_count; i++) {
        cairn_text_add(text, "#   ");
        add_escaped(text, asset->clips[i].name);
        cairn_text_format(text, "  (%s s)\n", rounded(asset->clips[i].duration).text);
    }
}

// The file's name up to its first dot, in lower case, with _ for whatever an id would not have.
static void add_id(cairn_text* text, const char* name)
{
    const size_t length = strcspn(name, ".");
    cairn_text_add(text, length == 0 ? "  model" : "  ");
    for (size_t i = 0; i < length; i++) {
        const char letter = (char)(name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i]);
        const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        cairn_text_add_bytes(text, is_plain ? &letter : "_", 1);
    }
    cairn_text_add(text, ":\n");
}

static void add_spares(const cairn_asset* asset, const cairn_rig_guess* guess, cairn_text* text)
{
    bool has_any = false;
    for (uint32_t i = 0; i < asset->bone_count; i++) {
        if (guess->is_spare[i]) {
            add_quoted(text, has_any ? ", " : "    hide: [", asset->bones[i].name, "");
            has_any = true;
        }
    }
    cairn_text_add(text, has_any ? "]\n" : "");
}

static void add_unless_zero(cairn_text* text, const char* key, cairn_vec3 vector, float limit)
{
    const float size = fabsf(vector.x) + fabsf(vector.y) + fabsf(vector.z);
    if (size > 0 && size < limit) {
        cairn_text_format(text, ", %s: ", key);
        add_vector(text, vector);
    }
}

// Clothes that were cut for another body rarely fit, so their sockets are only offered.
static void add_sockets(const cairn_asset* asset, const cairn_rig_guess* guess, cairn_text* text)
{
    bool has_heading = false;
    for (uint32_t i = 0; i < CAIRN_GUESSED_SOCKETS; i++) {
        const cairn_guess* socket = &guess->sockets[i];
        if (socket->index == CAIRN_ASSET_NONE) {
            continue;
        }
        const char* mark = i <= CAIRN_GUESS_LEFT_HAND ? "" : "# ";
        if (!has_heading) {
            cairn_text_format(text, "    %ssockets:\n", mark);
            has_heading = true;
        }
        cairn_text_format(text, "      %s%s: ", mark, socket->name);
        add_quoted(text, "{bone: ", asset->bones[socket->index].name, "");
        add_unless_zero(text, "position", socket->position, furthest_socket);
        add_unless_zero(text, "turn", socket->turn, INFINITY);
        cairn_text_add(text, "}\n");
    }
}

static void add_moves(const cairn_asset* asset, const cairn_rig_guess* guess, cairn_text* text)
{
    const char* heading = "    moves:\n";
    for (const cairn_guess* move = guess->moves; move < guess->moves + CAIRN_GUESSED_MOVES; move++) {
        if (move->index != CAIRN_ASSET_NONE) {
            cairn_text_format(text, "%s      %s: ", heading, move->name);
            heading = "";
            add_quoted(text, "", asset->clips[move->index].name, "\n");
        }
    }
    bool lacks_any = false;
    for (uint32_t i = 0; asset->clip_count > 0 && i < CAIRN_GUESSED_MOVES; i++) {
        if (guess->moves[i].index == CAIRN_ASSET_NONE) {
            cairn_text_format(text, "%s%s",
                              lacks_any ? ", " : "    # No clip seems meant for: ", guess->moves[i].name);
            lacks_any = true;
        }
    }
    cairn_text_add(text, lacks_any ? "\n" : "");
}

void cairn_asset_write_draft(const cairn_asset* asset, const char* path, cairn_text* text)
{
    const cairn_rig_guess guess = cairn_guess_rig(asset);
    const char* slash = strrchr(path, '/');
    const char* name = slash != NULL ? slash + 1 : path;
    cairn_text_add(text, "models:\n");
    add_id(text, name);
    const char* written = *path == '/' ? name : path;
    cairn_text_add(text, cairn_path_is_relative(written) ? "    file: \"" : "    file: \"./");
    add_escaped(text, written);
    cairn_text_add(text, "\"  # Relative to this YAML file.\n");
    add_spares(asset, &guess, text);
    cairn_text_add(text, "rigs:\n");
    add_id(text, name);
    if (guess.height >= least_height) {
        cairn_text_format(text, "    height: %s\n", rounded(cairn_min(guess.height, most_height)).text);
    }
    add_quoted(text, "    facing: ", CAIRN_TYPE(cairn_rig_facing)->choices[guess.facing], "\n");
    if (guess.upper_body != CAIRN_ASSET_NONE) {
        add_quoted(text, "    upper_body: ", asset->bones[guess.upper_body].name, "\n");
    }
    add_sockets(asset, &guess, text);
    add_moves(asset, &guess, text);
}
