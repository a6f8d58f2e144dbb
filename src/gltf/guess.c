#include "gltf/guess.h"

#include "gltf/matrix.h"

#include <string.h>

enum {
    LONGEST_NAME = 127,
    MOST_CLUES = 10,
};

static const float person_height = 1.8F; // Metres.
static const float beast_length = 1.6F;  // Metres, of what is much longer than it is tall.
static const float quarter_turn = 90.0F; // Degrees.
static const float beast_ratio = 1.25F;
static const float grip_reach = 0.85F; // How far along an arm with no hand a thing is held.

// A name as lower-case words with a space on each side: "b_RightHand_08" is " b right hand ".
typedef struct words {
    char text[2 * LONGEST_NAME + 3];
} words;

// Where a socket lies among the vertices that its bone moves.
typedef enum anchor {
    AT_BONE,
    AT_MIDDLE,
    AT_END,
    AT_BACK,
} anchor;

// Each clue is the start of some words, and the best comes first.
typedef struct bone_clue {
    const char* text;
    anchor at;
} bone_clue;

static const bone_clue hand_clues[] = {
    {" handslot", AT_BONE}, {" hand slot", AT_BONE}, {" socket hand", AT_BONE}, {" hand socket", AT_BONE},
    {" hand ", AT_MIDDLE},  {" paw ", AT_MIDDLE},    {" wrist", AT_MIDDLE},     {" forearm", AT_END},
    {" fore arm", AT_END},  {" lowerarm", AT_END},   {" lower arm", AT_END},    {" arm ", AT_END},
    {NULL, AT_BONE},
};
static const bone_clue head_clues[] = {{" socket hat", AT_BONE}, {" head ", AT_MIDDLE}, {NULL, AT_BONE}};
static const bone_clue chest_clues[] = {{" chest", AT_MIDDLE},   {" torso", AT_MIDDLE}, {" spine", AT_MIDDLE},
                                        {" body up", AT_MIDDLE}, {" body", AT_MIDDLE},  {NULL, AT_BONE}};
static const bone_clue back_clues[] = {{" chest", AT_BACK},   {" torso", AT_BACK}, {" spine", AT_BACK},
                                       {" body up", AT_BACK}, {" body", AT_BACK},  {NULL, AT_BONE}};

static const struct {
    const char* name;
    const bone_clue* clues;
    char side;
} sockets[CAIRN_GUESSED_SOCKETS] = {
    [CAIRN_GUESS_RIGHT_HAND] = {"right_hand", hand_clues, 'r'},
    [CAIRN_GUESS_LEFT_HAND] = {"left_hand", hand_clues, 'l'},
    {"head", head_clues, 0},
    {"chest", chest_clues, 0},
    {"back", back_clues, 0},
};

static const struct {
    const char* name;
    const char* clues[MOST_CLUES];
} moves[CAIRN_GUESSED_MOVES] = {
    {"idle", {" idle", " survey", " breath", " stand "}},
    {"walk", {" walk", " trot", " move"}},
    {"run", {" run", " sprint", " gallop"}},
    {"roll", {" roll", " dodge forward", " dodge", " dash", " jump"}},
    {"cartwheel", {" cartwheel", " flip"}},
    {"swing", {" swing", " slash", " slice", " attack melee", " attack", " bite", " punch"}},
    {"backswing", {" backswing", " slice horizontal"}},
    {"thrust", {" thrust", " stab", " lunge"}},
    {"smash", {" smash", " chop", " slam"}},
    {"stagger", {" stagger", " hurt", " hit ", " flinch"}},
    {"throw", {" throw"}},
    {"reload", {" reload"}},
    {"die", {" die ", " death", " dying"}},
    {"guard", {" guard", " blocking", " block"}},
    {"aim", {" aim", " holding right "}},
};

static bool is_lower(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

static words words_of(const char* name)
{
    words found = {" "};
    size_t length = 1;
    for (size_t i = 0; i < LONGEST_NAME && name[i] != '\0'; i++) {
        const bool is_capital = name[i] >= 'A' && name[i] <= 'Z';
        const bool is_letter = is_capital || is_lower(name[i]);
        if (found.text[length - 1] != ' ' && (!is_letter || (is_capital && is_lower(name[i - 1])))) {
            found.text[length++] = ' ';
        }
        if (is_letter) {
            found.text[length++] = (char)(is_capital ? name[i] - 'A' + 'a' : name[i]);
        }
    }
    found.text[length] = found.text[length - 1] != ' ' ? ' ' : '\0';
    return found;
}

// 3 if the clue is all of the name, 2 if it starts it, 1 if it lies within it, or 0.
static uint32_t fit_of(const words* name, const char* clue)
{
    const char* at = strstr(name->text, clue);
    if (at != name->text) {
        return at != NULL ? 1 : 0;
    }
    return strlen(name->text) <= strlen(clue) + 1 ? 3 : 2;
}

static uint32_t guess_clip(const cairn_asset* asset, const char* const* clues)
{
    uint32_t best = CAIRN_ASSET_NONE;
    uint32_t best_fit = 0;
    for (; *clues != NULL && best_fit == 0; clues++) {
        for (uint32_t i = 0; i < asset->clip_count; i++) {
            const words name = words_of(asset->clips[i].name);
            const uint32_t fit = fit_of(&name, *clues);
            best = fit > best_fit ? i : best;
            best_fit = fit > best_fit ? fit : best_fit;
        }
    }
    return best;
}

// An animator's handles and the nodes of skinned meshes are named like bones, but carry nothing.
static bool could_carry(const cairn_asset* asset, uint32_t bone, const words* name, char side)
{
    for (uint32_t i = 0; i < asset->mesh_count; i++) {
        if (asset->meshes[i].bone == bone && asset->meshes[i].is_skinned) {
            return false;
        }
    }
    const bool is_right = fit_of(name, " r ") + fit_of(name, " right") > 0;
    const bool is_left = fit_of(name, " l ") + fit_of(name, " left") > 0;
    return fit_of(name, " ik ") + fit_of(name, " control") + fit_of(name, " ctrl") == 0 &&
           is_right == (side == 'r') && is_left == (side == 'l');
}

// Leaves `clue` at the one that fitted. Parents come first, so a hand is found before its fingers.
static uint32_t guess_bone(const cairn_asset* asset, const bone_clue** clue, char side)
{
    for (; (*clue)->text != NULL; ++*clue) {
        for (uint32_t i = 0; i < asset->bone_count; i++) {
            const words name = words_of(asset->bones[i].name);
            if (fit_of(&name, (*clue)->text) > 0 && could_carry(asset, i, &name, side)) {
                return i;
            }
        }
    }
    return CAIRN_ASSET_NONE;
}

static cairn_vec3 place_of(const cairn_asset* asset, uint32_t bone)
{
    return cairn_asset_move_point(&asset->bones[bone].placed, (cairn_vec3){0});
}

// As forward, up and right.
static cairn_vec3 as_faced(cairn_vec3 from, cairn_vec3 to, cairn_rig_facing facing)
{
    const cairn_vec3 way = {to.x - from.x, to.y - from.y, to.z - from.z};
    switch (facing) {
    case CAIRN_FACING_PLUS_X:
        return way;
    case CAIRN_FACING_MINUS_X:
        return (cairn_vec3){-way.x, way.y, -way.z};
    case CAIRN_FACING_MINUS_Z:
        return (cairn_vec3){-way.z, way.y, way.x};
    default:
        return (cairn_vec3){way.z, way.y, -way.x};
    }
}

// The way in which the right hand is furthest to the right of the left.
static cairn_rig_facing guess_facing(const cairn_asset* asset, uint32_t right, uint32_t left)
{
    cairn_rig_facing best = CAIRN_FACING_PLUS_Z;
    if (right == CAIRN_ASSET_NONE || left == CAIRN_ASSET_NONE) {
        return best;
    }
    const cairn_vec3 from = place_of(asset, left);
    const cairn_vec3 to = place_of(asset, right);
    for (cairn_rig_facing facing = CAIRN_FACING_PLUS_X; facing <= CAIRN_FACING_MINUS_Z; facing++) {
        best = as_faced(from, to, facing).z > as_faced(from, to, best).z ? facing : best;
    }
    return best;
}

// In the file's units.
static cairn_vec3 guess_position(const cairn_asset* asset, uint32_t bone, anchor at, cairn_rig_facing facing)
{
    cairn_vec3 low = {INFINITY, INFINITY, INFINITY};
    cairn_vec3 high = {-INFINITY, -INFINITY, -INFINITY};
    for (const cairn_asset_mesh* mesh = asset->meshes; mesh < asset->meshes + asset->mesh_count; mesh++) {
        for (uint32_t i = 0; at != AT_BONE && i < mesh->vertex_count; i++) {
            if (asset->binds[mesh->vertices[i].binds[0]].bone == bone) {
                const cairn_vec3 point = cairn_asset_vertex_at_rest(asset, &mesh->vertices[i]).position;
                cairn_asset_enclose(&low, &high, as_faced(place_of(asset, bone), point, facing));
            }
        }
    }
    if (low.x > high.x) {
        return (cairn_vec3){0};
    }
    // A limb starts at its bone, so it ends twice as far off as its middle.
    const float share = at == AT_END ? grip_reach : 0.5F;
    const cairn_vec3 point = {(low.x + high.x) * share, (low.y + high.y) * share, (low.z + high.z) * share};
    return (cairn_vec3){at == AT_BACK ? low.x : point.x, point.y, point.z};
}

// A bone that is made for holding has a blade along its y, and an item points along +x.
static cairn_vec3 guess_turn(const cairn_asset* asset, uint32_t bone, cairn_rig_facing facing)
{
    const cairn_vec3 tip = cairn_asset_move_point(&asset->bones[bone].placed, (cairn_vec3){0, 1, 0});
    const cairn_vec3 way = cairn_asset_normalize(as_faced(place_of(asset, bone), tip, facing));
    const float rise = roundf(atan2f(way.y, hypotf(way.x, way.z)) / CAIRN_RADIANS_PER_DEGREE);
    const float swing = roundf(atan2f(-way.z, way.x) / CAIRN_RADIANS_PER_DEGREE);
    return (cairn_vec3){0, fabsf(rise) < quarter_turn ? swing : 0, rise};
}

// The box around all but the spare meshes, as length, height and width.
static cairn_vec3 measure(const cairn_asset* asset, const cairn_rig_guess* guess)
{
    cairn_vec3 low = asset->high;
    cairn_vec3 high = asset->low;
    for (const cairn_asset_mesh* mesh = asset->meshes; mesh < asset->meshes + asset->mesh_count; mesh++) {
        if (!guess->is_spare[mesh->bone]) {
            cairn_asset_enclose(&low, &high, mesh->low);
            cairn_asset_enclose(&low, &high, mesh->high);
        }
    }
    const cairn_vec3 size = as_faced(low, high, guess->facing);
    return (cairn_vec3){fabsf(size.x), size.y, fabsf(size.z)};
}

// In a file with no skin, a rigid mesh below a hand may be the hand itself. A prop that has the name of an
// earlier node cannot be hidden, since the name stands for that node.
static void find_spares(const cairn_asset* asset, cairn_rig_guess* guess)
{
    bool has_skin = false;
    for (uint32_t i = 0; i < asset->mesh_count; i++) {
        has_skin = has_skin || asset->meshes[i].is_skinned;
    }
    for (uint32_t i = 0; has_skin && i < asset->mesh_count; i++) {
        const uint32_t bone = asset->meshes[i].bone;
        guess->is_spare[bone] =
            !asset->meshes[i].is_skinned &&
            cairn_asset_find_bone(asset, cairn_name_of(asset->bones[bone].name)) == bone &&
            (cairn_asset_bone_is_under(asset, bone, guess->sockets[CAIRN_GUESS_RIGHT_HAND].index) ||
             cairn_asset_bone_is_under(asset, bone, guess->sockets[CAIRN_GUESS_LEFT_HAND].index));
    }
}

cairn_rig_guess cairn_guess_rig(const cairn_asset* asset)
{
    static const bone_clue waist_clues[] = {
        {" spine", AT_BONE}, {" torso", AT_BONE}, {" chest", AT_BONE}, {NULL, AT_BONE}};
    cairn_rig_guess guess = {.upper_body = guess_bone(asset, &(const bone_clue*){waist_clues}, 0)};
    anchor anchors[CAIRN_GUESSED_SOCKETS];
    for (uint32_t i = 0; i < CAIRN_GUESSED_SOCKETS; i++) {
        const bone_clue* clue = sockets[i].clues;
        guess.sockets[i] =
            (cairn_guess){.name = sockets[i].name, .index = guess_bone(asset, &clue, sockets[i].side)};
        anchors[i] = clue->at;
    }
    for (uint32_t i = 0; i < CAIRN_GUESSED_MOVES; i++) {
        guess.moves[i] = (cairn_guess){.name = moves[i].name, .index = guess_clip(asset, moves[i].clues)};
    }
    guess.facing = guess_facing(asset, guess.sockets[CAIRN_GUESS_RIGHT_HAND].index,
                                guess.sockets[CAIRN_GUESS_LEFT_HAND].index);
    find_spares(asset, &guess);

    // What has no clips is no creature, and keeps its size.
    const cairn_vec3 size = measure(asset, &guess);
    float scale = 1;
    if (asset->clip_count > 0 && isnormal(size.y)) {
        scale = size.x > beast_ratio * size.y ? beast_length / size.x : person_height / size.y;
    }
    guess.height = size.y * scale;
    for (uint32_t i = 0; i < CAIRN_GUESSED_SOCKETS; i++) {
        const cairn_vec3 at = guess_position(asset, guess.sockets[i].index, anchors[i], guess.facing);
        guess.sockets[i].position = (cairn_vec3){at.x * scale, at.y * scale, at.z * scale};
        if (sockets[i].side != 0 && anchors[i] == AT_BONE && guess.sockets[i].index != CAIRN_ASSET_NONE) {
            guess.sockets[i].turn = guess_turn(asset, guess.sockets[i].index, guess.facing);
        }
    }
    return guess;
}
