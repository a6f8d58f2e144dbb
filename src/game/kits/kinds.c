#define CAIRN_KIT_TABLES 1
#include "game/kits/kinds.h"
#include "rooms/walls/roles.h"

#include "base/check.h"
#include "game/kits/derive.h"

static const char* const role_words[CAIRN_PIECE_ROLE_COUNT] = {
    [CAIRN_PIECE_STRAIGHT] = "straight",
    [CAIRN_PIECE_WINDOW] = "window",
    [CAIRN_PIECE_DOORWAY] = "doorway",
    [CAIRN_PIECE_INNER_CORNER] = "inner_corner",
    [CAIRN_PIECE_OUTER_CORNER] = "outer_corner",
    [CAIRN_PIECE_COLUMN] = "column",
    [CAIRN_PIECE_FLOOR] = "floor",
};

_Static_assert(sizeof(cairn_piece_role) == sizeof(uint32_t), "a reflected enum takes 32 bits");
const cairn_type cairn_type_of_cairn_piece_role = {.name = "cairn_piece_role",
                                                   .form = CAIRN_FORM_ENUM,
                                                   .size = sizeof(cairn_piece_role),
                                                   .choices = role_words,
                                                   .choice_count = CAIRN_PIECE_ROLE_COUNT};

void cairn_kit_list_pieces(const cairn_kit* kit, cairn_wall_piece pieces[CAIRN_MAX_KIT_PIECES])
{
    CAIRN_ASSERT(kit->pieces.count <= CAIRN_MAX_KIT_PIECES);
    for (uint32_t i = 0; i < kit->pieces.count; i++) {
        const cairn_kit_piece* piece = &kit->pieces.items[i].value;
        pieces[i] = (cairn_wall_piece){piece->role, piece->length, piece->weight};
    }
}

cairn_status cairn_kit_add_content(cairn_content* content, cairn_report* report)
{
    static const cairn_kind_def trims = {.key = "trims",
                                         .noun = "trim sheet",
                                         .help = "Named materials, which all the pieces of a kit share.",
                                         .type = CAIRN_TYPE(cairn_trim_sheet)};
    static const cairn_kind_def kits = {.key = "kits",
                                        .noun = "kit",
                                        .help =
                                            "Modular pieces of wall and floor, to line rooms of any outline.",
                                        .type = CAIRN_TYPE(cairn_kit),
                                        .derive = cairn_kit_derive};
    const cairn_status status = cairn_content_add_kind(content, &trims, report);
    return status != CAIRN_OK ? status : cairn_content_add_kind(content, &kits, report);
}
