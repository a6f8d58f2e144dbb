// Cells are taken in reading order, and each one still bare gets the largest square that fits there.
// A cell is marked while it is bare.
#include "rooms/walls/fitting.h"

#include <string.h>

static bool is_bare(const cairn_fitting* fitting, int32_t x, int32_t y)
{
    const cairn_walled_room* room = fitting->room;
    return (uint32_t)x < room->width && (uint32_t)y < room->height &&
           fitting->marks[cairn_wall_cell_index(room, (cairn_wall_cell){x, y})] != 0;
}

// Whether a bare square of this size can grow by one to the south and east.
static bool can_grow(const cairn_fitting* fitting, cairn_wall_cell corner, int32_t size)
{
    for (int32_t i = 0; i <= size; i++) {
        if (!is_bare(fitting, corner.x + i, corner.y + size) ||
            !is_bare(fitting, corner.x + size, corner.y + i)) {
            return false;
        }
    }
    return true;
}

// `sizes` has bit `1 << length` for each length of floor in the kit.
static cairn_status cover_from(cairn_fitting* fitting, cairn_wall_cell corner, uint32_t sizes)
{
    uint32_t best = 1;
    for (uint32_t size = 2; sizes >> size != 0 && can_grow(fitting, corner, (int32_t)size - 1); size++) {
        best = (sizes & 1U << size) != 0 ? size : best;
    }
    for (int32_t row = 0; row < (int32_t)best; row++) {
        memset(&fitting->marks[cairn_wall_cell_index(fitting->room,
                                                     (cairn_wall_cell){corner.x, corner.y + row})],
               0, best);
    }
    const cairn_piece_wish wish = {.role = CAIRN_PIECE_FLOOR, .shortest = best, .longest = best};
    const cairn_vec2 middle = {(float)corner.x + (float)best / 2, (float)corner.y + (float)best / 2};
    return cairn_fitting_pose(fitting, cairn_fitting_choose(fitting, wish), middle, 0);
}

static cairn_status cover_room(cairn_fitting* fitting)
{
    const cairn_walled_room* room = fitting->room;
    uint32_t sizes = 0;
    for (uint32_t i = 0; i < fitting->piece_count; i++) {
        sizes |= fitting->pieces[i].role == CAIRN_PIECE_FLOOR ? 1U << fitting->pieces[i].length : 0;
    }
    if ((sizes & 1U << 1U) == 0) {
        return cairn_fitting_lack(fitting, CAIRN_PIECE_FLOOR);
    }
    for (cairn_wall_cell cell = {0, 0}; cell.y < (int32_t)room->height; cell.y++) {
        for (cell.x = 0; cell.x < (int32_t)room->width; cell.x++) {
            fitting->marks[cairn_wall_cell_index(room, cell)] =
                cairn_walled_room_has(room, cell) || cairn_walled_room_has_column(room, cell);
        }
    }
    cairn_status status = CAIRN_OK;
    for (cairn_wall_cell cell = {0, 0}; cell.y < (int32_t)room->height; cell.y++) {
        for (cell.x = 0; cell.x < (int32_t)room->width && status == CAIRN_OK; cell.x++) {
            status = is_bare(fitting, cell.x, cell.y) ? cover_from(fitting, cell, sizes) : CAIRN_OK;
        }
    }
    return status;
}

cairn_status cairn_walls_fit_floor(const cairn_walls_def* def, cairn_wall_poses* poses, cairn_report* report)
{
    return cairn_fitting_run(def, poses, report, cover_room);
}
