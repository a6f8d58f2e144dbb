// The outline is never traced as a loop. Each straight side is found where it begins, walking clockwise with
// the room on the right, and owns the corner at that end. So holes and pinches need no special case, and a
// side's number is also the quarter turns of its pieces. Between its corners' arms a side is cut at its
// doorways into runs, and each run is filled by drawing pieces that still fit. That always comes out exactly,
// since a kit must have a piece of length 1. A cell's marks have a bit for each side that a doorway takes.
#include "rooms/walls/fitting.h"

#include "base/check.h"

static const float half = 0.5F;

typedef struct wall_side {
    cairn_wall_cell first; // The cell where it begins.
    cairn_side side;
} wall_side;

static const cairn_wall_cell outward[CAIRN_SIDE_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
static const char* const side_names[CAIRN_SIDE_COUNT] = {"north", "east", "south", "west"};

static cairn_wall_cell onward(cairn_side side)
{
    return outward[(side + 1) % CAIRN_SIDE_COUNT];
}

static cairn_wall_cell step(cairn_wall_cell from, cairn_wall_cell direction, int32_t count)
{
    return (cairn_wall_cell){from.x + direction.x * count, from.y + direction.y * count};
}

static cairn_wall_cell cell_along(wall_side wall, uint32_t distance)
{
    return step(wall.first, onward(wall.side), (int32_t)distance);
}

static bool has_wall(const cairn_walled_room* room, cairn_wall_cell cell, cairn_side side)
{
    const cairn_wall_cell beyond = step(cell, outward[side], 1);
    return cairn_walled_room_has(room, cell) && !cairn_walled_room_has(room, beyond) &&
           !cairn_walled_room_has_column(room, beyond);
}

static bool has_bit(const cairn_walled_room* room, const uint8_t* bits, wall_side wall, uint32_t distance)
{
    return bits != NULL &&
           (bits[cairn_wall_cell_index(room, cell_along(wall, distance))] & 1U << wall.side) != 0;
}

// The point of the outline that lies this far from where the side begins.
static cairn_vec2 point_along(wall_side wall, float distance)
{
    const cairn_wall_cell out = outward[wall.side];
    const cairn_wall_cell on = onward(wall.side);
    return cairn_vec2_make((float)wall.first.x + half + half * (float)out.x + (distance - half) * (float)on.x,
                           (float)wall.first.y + half + half * (float)out.y +
                               (distance - half) * (float)on.y);
}

static cairn_status refuse_doorway(const cairn_fitting* fitting, const cairn_doorway* doorway,
                                   const char* cause)
{
    return cairn_report_error(fitting->report, (cairn_place){0},
                              "the doorway on the %s side of cell (%u, %u) %s", side_names[doorway->side],
                              doorway->x, doorway->y, cause);
}

static cairn_status mark_doorway(cairn_fitting* fitting, const cairn_doorway* doorway)
{
    CAIRN_ASSERT(doorway->side < CAIRN_SIDE_COUNT);
    const cairn_walled_room* room = fitting->room;
    if (doorway->x >= room->width || doorway->y >= room->height) {
        return refuse_doorway(fitting, doorway, "lies outside the room");
    }
    const cairn_wall_cell first = {(int32_t)doorway->x, (int32_t)doorway->y};
    const cairn_wall_cell along =
        outward[doorway->side].x == 0 ? (cairn_wall_cell){1, 0} : (cairn_wall_cell){0, 1};
    for (int32_t i = -(int32_t)CAIRN_CORNER_ARM; i < (int32_t)(CAIRN_DOORWAY_WIDTH + CAIRN_CORNER_ARM); i++) {
        if (!has_wall(room, step(first, along, i), doorway->side)) {
            return refuse_doorway(fitting, doorway, "needs 4 m of straight wall, and 1 m more at each end");
        }
    }
    for (int32_t i = 0; i < (int32_t)CAIRN_DOORWAY_WIDTH; i++) {
        uint8_t* mark = &fitting->marks[cairn_wall_cell_index(room, step(first, along, i))];
        if ((*mark & 1U << doorway->side) != 0) {
            return refuse_doorway(fitting, doorway, "overlaps another");
        }
        *mark |= (uint8_t)(1U << doorway->side);
    }
    return CAIRN_OK;
}

static cairn_status add_one(cairn_fitting* fitting, cairn_piece_role role, cairn_vec2 position,
                            uint32_t turns)
{
    const uint32_t piece = cairn_fitting_choose(fitting, (cairn_piece_wish){.role = role});
    return piece != CAIRN_NO_PIECE ? cairn_fitting_pose(fitting, piece, position, turns)
                                   : cairn_fitting_lack(fitting, role);
}

// What fits from `at`, before `end` or the next doorway. Two windows never touch.
static cairn_piece_wish wish_at(const cairn_fitting* fitting, wall_side wall, uint32_t at, uint32_t end)
{
    const cairn_walled_room* room = fitting->room;
    cairn_piece_wish wish = {.role = CAIRN_PIECE_STRAIGHT, .shortest = 1};
    bool faces_out = fitting->pieces[fitting->recent[0]].role != CAIRN_PIECE_WINDOW;
    for (; at < end && wish.longest < CAIRN_MAX_PIECE_LENGTH && !has_bit(room, fitting->marks, wall, at);
         at++) {
        faces_out = faces_out && has_bit(room, room->outside, wall, at);
        wish.longest_window += faces_out ? 1 : 0;
        wish.longest++;
    }
    return wish;
}

static cairn_status fill_between_corners(cairn_fitting* fitting, wall_side wall, uint32_t end)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t at = CAIRN_CORNER_ARM; at < end && status == CAIRN_OK;) {
        const bool is_doorway = has_bit(fitting->room, fitting->marks, wall, at);
        const cairn_piece_wish wish =
            is_doorway ? (cairn_piece_wish){.role = CAIRN_PIECE_DOORWAY} : wish_at(fitting, wall, at, end);
        const uint32_t piece = cairn_fitting_choose(fitting, wish);
        if (piece == CAIRN_NO_PIECE) {
            return cairn_fitting_lack(fitting, wish.role);
        }
        const uint32_t length = is_doorway ? CAIRN_DOORWAY_WIDTH : fitting->pieces[piece].length;
        status = cairn_fitting_pose(fitting, piece, point_along(wall, (float)at + half * (float)length),
                                    wall.side);
        at += length;
    }
    return status;
}

static cairn_status line_side(cairn_fitting* fitting, wall_side wall)
{
    uint32_t length = 1;
    while (has_wall(fitting->room, cell_along(wall, length), wall.side)) {
        length++;
    }
    if (length < 2 * CAIRN_CORNER_ARM) {
        return cairn_report_error(
            fitting->report, (cairn_place){0},
            "the wall on the %s side of cell (%d, %d) is 1 m long, and its two corners need 2 m",
            side_names[wall.side], wall.first.x, wall.first.y);
    }
    const bool juts = cairn_walled_room_has(fitting->room, step(wall.first, onward(wall.side), -1));
    const cairn_status status = add_one(fitting, juts ? CAIRN_PIECE_OUTER_CORNER : CAIRN_PIECE_INNER_CORNER,
                                        point_along(wall, 0), wall.side);
    return status == CAIRN_OK ? fill_between_corners(fitting, wall, length - CAIRN_CORNER_ARM) : status;
}

static cairn_status line_cell(cairn_fitting* fitting, cairn_wall_cell cell)
{
    const cairn_walled_room* room = fitting->room;
    if (!cairn_walled_room_has(room, cell)) {
        const cairn_vec2 middle = {(float)cell.x + half, (float)cell.y + half};
        return cairn_walled_room_has_column(room, cell) ? add_one(fitting, CAIRN_PIECE_COLUMN, middle, 0)
                                                        : CAIRN_OK;
    }
    cairn_status status = CAIRN_OK;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT && status == CAIRN_OK; side++) {
        if (has_wall(room, cell, side) && !has_wall(room, step(cell, onward(side), -1), side)) {
            status = line_side(fitting, (wall_side){cell, side});
        }
    }
    return status;
}

static cairn_status line_room(cairn_fitting* fitting)
{
    const cairn_walled_room* room = fitting->room;
    if ((cairn_walls_lacking(fitting->pieces, fitting->piece_count) & 1U << CAIRN_PIECE_STRAIGHT) != 0) {
        return cairn_fitting_lack(fitting, CAIRN_PIECE_STRAIGHT);
    }
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < room->doorway_count && status == CAIRN_OK; i++) {
        status = mark_doorway(fitting, &room->doorways[i]);
    }
    for (int32_t y = 0; y < (int32_t)room->height; y++) {
        for (int32_t x = 0; x < (int32_t)room->width && status == CAIRN_OK; x++) {
            status = line_cell(fitting, (cairn_wall_cell){x, y});
        }
    }
    return status;
}

cairn_status cairn_walls_fit(const cairn_walls_def* def, cairn_wall_poses* poses, cairn_report* report)
{
    return cairn_fitting_run(def, poses, report, line_room);
}
