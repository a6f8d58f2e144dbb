// Lines a room with modular pieces of wall, and covers it with pieces of floor. Needs only cairn::base.
//
//     cairn_wall_poses poses = {0};
//     const cairn_walls_def def = {.room = &room, .pieces = pieces, .piece_count = 6, .seed = 7};
//     if (cairn_walls_fit(&def, &poses, &report) == CAIRN_OK) {
//         for (uint32_t i = 0; i < poses.count; i++) {
//             place_piece(poses.items[i].piece, poses.items[i].position, poses.items[i].turns);
//         }
//     }
//     cairn_wall_poses_free(&poses);
//
// Cells are 1 m square, with x east and y south. The walls are a lining inside the room's outermost cells.
// The same input gives the same poses on every compiler and machine.
//
// Threads: any number at once, each with its own poses and report.
#ifndef CAIRN_ROOMS_WALLS_H
#define CAIRN_ROOMS_WALLS_H

#include <cairn/rooms.h>

#define CAIRN_DOORWAY_OPENING 2U    ///< Metres left open in a doorway's middle.
#define CAIRN_CORNER_ARM 1U         ///< Metres that a corner takes of each wall that meets there.
#define CAIRN_MAX_WALL_DEPTH 0.5F   ///< Metres. Thicker linings would overlap in a passage one cell wide.
#define CAIRN_MAX_PIECE_LENGTH 16U  ///< Metres.
#define CAIRN_MAX_WALL_PIECES 1024U ///< In one list.
#define CAIRN_MAX_WALLED_SIZE 4096U ///< Cells along each side of a room.

/// A doorway takes one side of CAIRN_DOORWAY_WIDTH of the room's cells, clear of the corners' arms.
typedef struct cairn_doorway {
    uint32_t x; ///< The westmost or northmost of those cells, as an index into the room's mask.
    uint32_t y;
    cairn_side side;
} cairn_doorway;

/// One room. Every side of its outline is at least 2 long, except around a lone hole of one cell, which is
/// a column. The arrays belong to the caller.
typedef struct cairn_walled_room {
    int32_t x; ///< Where the north-west corner of the mask lies, in metres.
    int32_t y;
    uint32_t width; ///< Of the mask, in cells.
    uint32_t height;
    const uint8_t* cells; ///< The mask, row by row from the north. Not 0 where the room is.
    /// Laid out as `cells`. Bit `1 << side` says that a wall on that side of the cell faces outside, and may
    /// have a window. Null means that none does.
    const uint8_t* outside;
    const cairn_doorway* doorways;
    uint32_t doorway_count;
} cairn_walled_room;

/// Each role says how its piece lies before it is turned, and where the piece's origin is.
typedef enum cairn_piece_role {
    CAIRN_PIECE_STRAIGHT,     ///< A north wall, with the room to its south. The middle of its back.
    CAIRN_PIECE_WINDOW,       ///< The same, but only on a wall that faces outside.
    CAIRN_PIECE_DOORWAY,      ///< The same, CAIRN_DOORWAY_WIDTH long.
    CAIRN_PIECE_INNER_CORNER, ///< The north-west corner of a room: its arms run east and south. The corner.
    CAIRN_PIECE_OUTER_CORNER, ///< A corner that juts into a room: its arms run east and north. The corner.
    CAIRN_PIECE_COLUMN,       ///< The middle of its cell.
    CAIRN_PIECE_FLOOR,        ///< A square, never turned. Its middle.
} cairn_piece_role;

typedef struct cairn_wall_piece {
    cairn_piece_role role;
    uint32_t length; ///< Of a straight, a window or a floor: 1 to CAIRN_MAX_PIECE_LENGTH metres.
    float weight;    ///< Relative chance among the pieces that fit. At 0 it is used only if no other fits.
} cairn_wall_piece;

typedef struct cairn_wall_pose {
    uint32_t piece;      ///< An index into the list of pieces.
    uint32_t turns;      ///< Quarter turns clockwise, 0 to 3.
    cairn_vec2 position; ///< Of the piece's origin, in metres.
} cairn_wall_pose;

/// A list that grows. Set `allocator` and leave the rest zeroed; set `count` to 0 to use it again.
typedef struct cairn_wall_poses {
    cairn_wall_pose* items;
    uint32_t count;
    uint32_t capacity;
    cairn_allocator allocator;
} cairn_wall_poses;

/// Frees the poses and leaves the list empty, with its allocator.
CAIRN_API void cairn_wall_poses_free(cairn_wall_poses* poses);

/// What to fit. Nothing of it is kept after the call.
typedef struct cairn_walls_def {
    const cairn_walled_room* room;
    const cairn_wall_piece* pieces;
    uint32_t piece_count;
    uint64_t seed;
} cairn_walls_def;

/// Appends pieces that cover the room's outline exactly once, and one for each column. CAIRN_BAD_INPUT,
/// which is reported, names the cell where the room breaks a rule, or the piece that it needs and lacks.
/// After a failure the list is as it was.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_walls_fit(const cairn_walls_def* def, cairn_wall_poses* poses,
                                                      cairn_report* report);

/// Appends floors that cover each of the room's cells and columns exactly once, the largest that fit first.
/// It fails as `cairn_walls_fit` does.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_walls_fit_floor(const cairn_walls_def* def,
                                                            cairn_wall_poses* poses, cairn_report* report);

#endif
