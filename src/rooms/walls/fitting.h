// What the fitting of walls and the fitting of floors share.
#ifndef CAIRN_SRC_ROOMS_WALLS_FITTING_H
#define CAIRN_SRC_ROOMS_WALLS_FITTING_H

#include "rooms/walls/roles.h"

#include <cairn/base/random.h>

#define CAIRN_NO_PIECE UINT32_MAX

/// A cell of the room's mask or beyond it, or a step from one cell to another.
typedef struct cairn_wall_cell {
    int32_t x;
    int32_t y;
} cairn_wall_cell;

typedef struct cairn_fitting {
    const cairn_walled_room* room;
    const cairn_wall_piece* pieces;
    uint32_t piece_count;
    cairn_random random;
    cairn_wall_poses* poses;
    cairn_report* report;
    uint8_t* marks;     // A byte for each cell, at first 0, for the job's own use.
    uint32_t recent[2]; // The last piece chosen, and the one before.
} cairn_fitting;

/// Which pieces will do.
typedef struct cairn_piece_wish {
    cairn_piece_role role;
    uint32_t shortest; // Ignored, as `longest` is, for a role that has no length.
    uint32_t longest;
    uint32_t longest_window; // Windows of up to this length will do too.
} cairn_piece_wish;

typedef cairn_status cairn_fitting_job(cairn_fitting* fitting);

/// Checks the room's size and the pieces, and runs the job. It takes back the poses of a job that fails.
cairn_status cairn_fitting_run(const cairn_walls_def* def, cairn_wall_poses* poses, cairn_report* report,
                               cairn_fitting_job* job);

/// Draws a piece by weight, shunning the recent ones. CAIRN_NO_PIECE if none will do.
uint32_t cairn_fitting_choose(cairn_fitting* fitting, cairn_piece_wish wish);

/// Appends a pose. `position` is in metres from the mask's north-west corner.
cairn_status cairn_fitting_pose(cairn_fitting* fitting, uint32_t piece, cairn_vec2 position, uint32_t turns);

/// Reports that the pieces lack what `cairn_piece_needed` describes.
cairn_status cairn_fitting_lack(const cairn_fitting* fitting, cairn_piece_role role);

CAIRN_INLINE size_t cairn_wall_cell_index(const cairn_walled_room* room, cairn_wall_cell cell)
{
    return (size_t)cell.y * room->width + (size_t)cell.x;
}

CAIRN_INLINE bool cairn_walled_room_has(const cairn_walled_room* room, cairn_wall_cell cell)
{
    return (uint32_t)cell.x < room->width && (uint32_t)cell.y < room->height &&
           room->cells[cairn_wall_cell_index(room, cell)] != 0;
}

/// Whether a cell is a hole with the room all around it.
bool cairn_walled_room_has_column(const cairn_walled_room* room, cairn_wall_cell cell);

#endif
