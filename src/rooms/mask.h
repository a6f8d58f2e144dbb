// The cells of one room, and the rules of its outline. Templates and made corridors are held to the same.
#ifndef CAIRN_ROOMS_MASK_H
#define CAIRN_ROOMS_MASK_H

#include <cairn/rooms.h>

#include "rooms/bits.h"
#include "rooms/sides.h"

/// `lines[0]` are the rows, whose bits run along x, and `lines[1]` the columns. Unused lines are 0.
typedef struct cairn_mask {
    int32_t size[2];
    uint64_t lines[2][LINE_CELLS];
} cairn_mask;

/// A stretch of wall: `length` cells from `start`, in line `line` of the lines that run along that side.
typedef struct cairn_stretch {
    cairn_side side;
    int32_t line;
    int32_t start;
    int32_t length;
} cairn_stretch;

typedef enum cairn_outline_flaw {
    CAIRN_OUTLINE_SOUND,
    CAIRN_OUTLINE_SHORT_SIDE,
    CAIRN_OUTLINE_PINCHED, ///< Two cells touch at a corner only.
} cairn_outline_flaw;

/// 0 for a line outside the mask.
CAIRN_INLINE uint64_t mask_line(const cairn_mask* mask, uint32_t axis, int32_t line)
{
    return line >= 0 && line < LINE_CELLS ? mask->lines[axis][line] : 0;
}

/// Fills in the columns from the rows.
void cairn_mask_transpose(cairn_mask* mask);

/// A line with its columns filled in. A column is a hole whose eight neighbors are all the room's.
uint64_t cairn_mask_line_with_columns(const cairn_mask* mask, uint32_t axis, int32_t line);

/// The cells of a line that have a wall on this side. Columns are not walls.
uint64_t cairn_mask_walls(const cairn_mask* mask, cairn_side side, int32_t line);

/// Those of them that a doorway may take: all but each wall's first and last.
uint64_t cairn_mask_doorway_cells(const cairn_mask* mask, cairn_side side, int32_t line);

/// The cells of the sockets that a room has when none is authored: wherever a doorway has floor behind it.
uint64_t cairn_mask_found_sockets(const cairn_mask* mask, cairn_side side, int32_t line);

/// The first flaw, and a cell beside it as a stretch of length 1.
cairn_outline_flaw cairn_mask_find_flaw(const cairn_mask* mask, cairn_stretch* where);

/// True, with a cell, if some cannot be reached from the first.
bool cairn_mask_find_island(const cairn_mask* mask, int32_t cell[2]);

/// Reads a template's rows. False, after reporting why, if they are not a room.
bool cairn_mask_read(const cairn_room_template* room, cairn_mask* mask, cairn_report* report);

CAIRN_INLINE cairn_stretch stretch_of_socket(const cairn_room_socket* socket)
{
    const int32_t cell[2] = {socket->x, socket->y};
    const int32_t length = socket->length == 0 ? CAIRN_DOORWAY_WIDTH : (int32_t)socket->length;
    return (cairn_stretch){socket->side, cell[across(socket->side)], cell[along(socket->side)], length};
}

/// The same wall as the room on its other side has it.
CAIRN_INLINE cairn_stretch stretch_from_beyond(cairn_stretch stretch)
{
    return (cairn_stretch){opposite(stretch.side), stretch.line + outward(stretch.side), stretch.start,
                           stretch.length};
}

CAIRN_INLINE uint64_t stretch_cells(cairn_stretch stretch)
{
    return moved(first_cells(stretch.length), stretch.start);
}

#endif
