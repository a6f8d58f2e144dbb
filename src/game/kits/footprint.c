// A corner's first arm lies as the +z half of a straight does. An inner corner's second arm runs along +x,
// and an outer corner's along -x.
#include "game/kits/footprint.h"
#include "rooms/walls/roles.h"

static const float arm = (float)CAIRN_CORNER_ARM;

static cairn_plot plot(float low_x, float low_z, float high_x, float high_z)
{
    return (cairn_plot){{low_x, low_z}, {high_x, high_z}};
}

static cairn_footprint straight(uint32_t length, float back, float front)
{
    const float reach = (float)length / 2;
    const cairn_plot whole = plot(back, -reach, front, reach);
    return (cairn_footprint){.bounds = whole,
                             .blocks = {whole},
                             .block_count = 1,
                             .ends = {plot(back, reach, front, reach), plot(back, -reach, front, -reach)},
                             .end_count = 2};
}

static cairn_footprint doorway(float back, float front)
{
    const float opening = (float)CAIRN_DOORWAY_OPENING / 2;
    cairn_footprint footprint = straight(CAIRN_DOORWAY_WIDTH, back, front);
    footprint.clearing = plot(back, -opening, front, opening);
    footprint.blocks[0] = plot(back, opening, front, footprint.bounds.high.y);
    footprint.blocks[1] = plot(back, footprint.bounds.low.y, front, -opening);
    footprint.block_count = 2;
    return footprint;
}

static cairn_footprint inner_corner(float back, float front)
{
    return (cairn_footprint){.bounds = plot(back, back, arm, arm),
                             .clearing = plot(front, front, arm, arm),
                             .blocks = {plot(back, back, front, arm), plot(front, back, arm, front)},
                             .block_count = 2,
                             .ends = {plot(back, arm, front, arm), plot(arm, back, arm, front)},
                             .end_count = 2};
}

static cairn_footprint outer_corner(float back, float front)
{
    return (cairn_footprint){.bounds = plot(-arm, -front, front, arm),
                             .clearing = plot(-arm, -back, back, arm),
                             .blocks = {plot(back, -front, front, arm), plot(-arm, -front, back, -back)},
                             .block_count = 2,
                             .ends = {plot(back, arm, front, arm), plot(-arm, -front, -arm, -back)},
                             .end_count = 2};
}

static cairn_footprint square(uint32_t length, uint32_t block_count)
{
    const float reach = (float)length / 2;
    const cairn_plot whole = plot(-reach, -reach, reach, reach);
    return (cairn_footprint){.bounds = whole, .blocks = {whole}, .block_count = block_count};
}

cairn_footprint cairn_footprint_of(const cairn_kit_piece* piece, float back, float front)
{
    switch (piece->role) {
    case CAIRN_PIECE_DOORWAY:
        return doorway(back, front);
    case CAIRN_PIECE_INNER_CORNER:
        return inner_corner(back, front);
    case CAIRN_PIECE_OUTER_CORNER:
        return outer_corner(back, front);
    case CAIRN_PIECE_COLUMN:
        return square(1, 1);
    case CAIRN_PIECE_FLOOR:
        return square(piece->length, 0);
    default:
        return straight(piece->length, back, front);
    }
}

uint32_t cairn_footprint_turns(cairn_piece_role role)
{
    static const uint8_t turns[CAIRN_PIECE_ROLE_COUNT] = {[CAIRN_PIECE_STRAIGHT] = 1,
                                                          [CAIRN_PIECE_WINDOW] = 1,
                                                          [CAIRN_PIECE_DOORWAY] = 1,
                                                          [CAIRN_PIECE_OUTER_CORNER] = 2,
                                                          [CAIRN_PIECE_COLUMN] = 1};
    return turns[role];
}
