// Reads a room's size or shape, and its doors, into cells and sockets.
#ifndef CAIRN_SRC_GAME_HALLS_OUTLINE_H
#define CAIRN_SRC_GAME_HALLS_OUTLINE_H

#include "base/arena.h"
#include "game/halls/ground.h"

#define CAIRN_MAX_ROOM_SOCKETS 64U

typedef struct cairn_room_outline {
    uint32_t width;
    uint32_t height;
    uint64_t rows[CAIRN_MAX_ROOM_SIZE];
    cairn_room_socket sockets[CAIRN_MAX_ROOM_SOCKETS];
    uint32_t socket_count;
} cairn_room_outline;

/// False if the room has a fault, which is told to `check` unless that is null.
bool cairn_outline_read(const cairn_registry* registry, const cairn_room* room, const cairn_check* check,
                        cairn_room_outline* outline);

/// The room unturned, with its corner at (0, 0). It points into the outline.
cairn_room_ground cairn_outline_ground(const cairn_room_outline* outline);

/// How many sides the cells of its box have in all, and the doorway that would start at each of those.
uint32_t cairn_outline_count_sides(const cairn_room_outline* outline);
cairn_room_socket cairn_outline_doorway_at(const cairn_room_outline* outline, uint32_t index);

/// Whether a doorway may start at this cell.
bool cairn_outline_allows_doorway(const cairn_room_outline* outline, cairn_room_socket doorway);

/// The room as the floor generator takes it, with its arrays in the arena. False when out of memory.
CAIRN_MUST_USE bool cairn_outline_to_template(cairn_arena* arena, const cairn_registry* registry,
                                              const cairn_named_value* room,
                                              const cairn_room_outline* outline, cairn_room_template* result);

#endif
