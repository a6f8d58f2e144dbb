// Where a room's fixed furniture and its stairs stand, once the room lies somewhere.
#ifndef CAIRN_SRC_GAME_HALLS_PIECES_H
#define CAIRN_SRC_GAME_HALLS_PIECES_H

#include "game/halls/ground.h"

/// One of the copies that an entry of `furniture` makes, or the stairs.
typedef struct cairn_room_piece {
    cairn_plot plot; // It holds the obstacle however far askew that is.
    float facing;
} cairn_room_piece;

/// How many copies it makes by repeating and mirroring.
uint32_t cairn_furniture_count(const cairn_furniture* furniture);

/// Its preset's obstacle, grown to hold every turn that `askew` allows.
cairn_plot cairn_furniture_plot(const cairn_registry* registry, const cairn_furniture* furniture);

/// One copy. False for the mirror image of one that stands on the mirror's line, which is no second piece.
bool cairn_furniture_piece(const cairn_furniture* furniture, cairn_plot plot, uint32_t index,
                           const cairn_floor_room* box, cairn_room_piece* piece);

/// Whether a piece stands on the ground before a doorway.
bool cairn_piece_is_on(const cairn_room_piece* piece, const cairn_plot* threshold);

/// The stairs, or whatever else stands at a floor's start or exit.
cairn_room_piece cairn_stairs_piece(const cairn_registry* registry, cairn_name preset, const cairn_room* room,
                                    const cairn_floor_room* box);

/// Where someone who came by those stairs stands.
cairn_vec2 cairn_stairs_landing(const cairn_room_piece* stairs);

#endif
