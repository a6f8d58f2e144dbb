// The roles of pieces, and which of them every list needs.
#ifndef CAIRN_SRC_ROOMS_WALLS_ROLES_H
#define CAIRN_SRC_ROOMS_WALLS_ROLES_H

#include <cairn/rooms/walls.h>

#define CAIRN_PIECE_ROLE_COUNT (CAIRN_PIECE_FLOOR + 1U)

/// What a list of pieces lacks to fit every room: bit `1 << role` for each piece that `cairn_piece_needed`
/// describes. No room needs a window.
uint32_t cairn_walls_lacking(const cairn_wall_piece* pieces, uint32_t piece_count);

/// The piece of a role that every list needs, such as "a straight piece of length 1" or "an outer corner".
/// The text is static.
const char* cairn_piece_needed(cairn_piece_role role);

#endif
