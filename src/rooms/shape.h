// A template in each way that it may lie, prepared for quick placing.
#ifndef CAIRN_ROOMS_SHAPE_H
#define CAIRN_ROOMS_SHAPE_H

#include "base/arena.h"
#include "rooms/mask.h"

enum {
    ORIENTATION_COUNT = 8,
    // Each room's doorway keeps 1 cell from its corners, so doorways to two rooms begin at least this far
    // apart.
    DOORWAY_PITCH = CAIRN_DOORWAY_WIDTH + 2,
};

typedef struct cairn_shape_socket {
    cairn_stretch stretch;
    int32_t wall_start; ///< The whole straight side that it lies in.
    int32_t wall_length;
} cairn_shape_socket;

typedef struct cairn_shape {
    int32_t size[2];
    const uint64_t* lines[2]; ///< As in a mask.
    const cairn_stretch* walls;
    uint32_t wall_count;
    const cairn_shape_socket* sockets;           ///< Sorted by side.
    uint32_t first_socket[CAIRN_SIDE_COUNT + 1]; ///< For each side, and then their count.
    cairn_orientation orientation;
} cairn_shape;

typedef struct cairn_room_form {
    cairn_shape* shapes;
    uint32_t shape_count;
    uint32_t most_doors;     ///< Never more than its sockets can hold.
    uint32_t most_per_floor; ///< UINT32_MAX for no limit.
    int32_t least_depth;     ///< Cells of the room straight behind any socket.
    bool is_corridor;        ///< Narrow for its length.
} cairn_room_form;

/// The template has passed its check. False when out of memory.
CAIRN_MUST_USE bool cairn_room_form_make(cairn_arena* arena, const cairn_room_template* room,
                                         cairn_room_form* form);

#endif
