// Reads an authored room, and says what is wrong with it. Cells in messages are (x, y), from 0.
#include "base/check.h"
#include "rooms/mask.h"

#include <string.h>

static bool read_row(const cairn_room_template* room, uint32_t y, cairn_mask* mask, cairn_report* report)
{
    const char* text = room->rows.items[y];
    const size_t known = strspn(text, "#. ");
    if (text[known] != '\0') {
        cairn_report_error(report, room->place, "room '%s': cell (%zu, %u) must be '#', '.' or a space",
                           room->name, known, y);
        return false;
    }
    if (known > CAIRN_MAX_ROOM_SIZE) {
        cairn_report_error(report, room->place, "room '%s' is %zu cells wide, and the limit is %u",
                           room->name, known, CAIRN_MAX_ROOM_SIZE);
        return false;
    }
    if (y > 0 && (int32_t)known != mask->size[0]) {
        cairn_report_error(report, room->place,
                           "room '%s' is ragged: the row at y = %u has %zu cells, but the first has %d",
                           room->name, y, known, mask->size[0]);
        return false;
    }
    mask->size[0] = (int32_t)known;
    for (size_t x = 0; x < known; x++) {
        mask->lines[0][y] |= (uint64_t)(text[x] == '#') << x;
    }
    return true;
}

static bool check_margins(const cairn_room_template* room, const cairn_mask* mask, cairn_report* report)
{
    for (cairn_side side = CAIRN_NORTH; side < CAIRN_SIDE_COUNT; side++) {
        if (mask_line(mask, along(side), outward(side) > 0 ? mask->size[across(side)] - 1 : 0) == 0) {
            cairn_report_error(report, room->place, "room '%s' has an empty %s on its %s edge; remove it",
                               room->name, along(side) == 0 ? "row" : "column", cairn_side_text(side));
            return false;
        }
    }
    return true;
}

static bool check_outline(const cairn_room_template* room, const cairn_mask* mask, cairn_report* report)
{
    int32_t cell[2];
    if (cairn_mask_find_island(mask, cell)) {
        cairn_report_error(report, room->place,
                           "room '%s' is in pieces: cell (%d, %d) is cut off from the first", room->name,
                           cell[0], cell[1]);
        return false;
    }
    cairn_stretch where;
    const cairn_outline_flaw flaw = cairn_mask_find_flaw(mask, &where);
    if (flaw == CAIRN_OUTLINE_SOUND) {
        return true;
    }
    cell[along(where.side)] = where.start;
    cell[across(where.side)] = where.line;
    if (flaw == CAIRN_OUTLINE_SHORT_SIDE) {
        cairn_report_error(
            report, room->place,
            "room '%s': the %s wall of cell (%d, %d) is 1 long, and every side must be at least 2",
            room->name, cairn_side_text(where.side), cell[0], cell[1]);
    } else {
        cairn_report_error(report, room->place, "room '%s': cell (%d, %d) touches another at a corner only",
                           room->name, cell[0], cell[1]);
    }
    return false;
}

bool cairn_mask_read(const cairn_room_template* room, cairn_mask* mask, cairn_report* report)
{
    *mask = (cairn_mask){0};
    if (room->rows.count > CAIRN_MAX_ROOM_SIZE) {
        cairn_report_error(report, room->place, "room '%s' has %u rows, and the limit is %u", room->name,
                           room->rows.count, CAIRN_MAX_ROOM_SIZE);
        return false;
    }
    mask->size[1] = (int32_t)room->rows.count;
    uint64_t any = 0;
    for (uint32_t y = 0; y < room->rows.count; y++) {
        if (!read_row(room, y, mask, report)) {
            return false;
        }
        any |= mask->lines[0][y];
    }
    if (any == 0) {
        cairn_report_error(report, room->place, "room '%s' has no cells; draw them with '#'", room->name);
        return false;
    }
    cairn_mask_transpose(mask);
    return check_margins(room, mask, report) && check_outline(room, mask, report);
}

// `taken` holds the cells of the sockets so far, for each side and line.
static const char* socket_fault(const cairn_mask* mask, const cairn_room_socket* socket,
                                uint64_t taken[CAIRN_SIDE_COUNT][LINE_CELLS])
{
    if (socket->x < 0 || socket->y < 0 || socket->x >= mask->size[0] || socket->y >= mask->size[1]) {
        return "lies outside the room";
    }
    if (socket->length > CAIRN_MAX_ROOM_SIZE) {
        return "is longer than any wall";
    }
    const cairn_stretch stretch = stretch_of_socket(socket);
    if (stretch.length < CAIRN_DOORWAY_WIDTH) {
        return "is shorter than a doorway, which takes 4 cells";
    }
    const int32_t wall = run_length(cairn_mask_walls(mask, stretch.side, stretch.line), stretch.start);
    if (wall < stretch.length) {
        return wall == 0 ? "is not on a wall" : "runs past the end of its straight wall";
    }
    const uint64_t cells = stretch_cells(stretch);
    if ((cells & ~cairn_mask_doorway_cells(mask, stretch.side, stretch.line)) != 0) {
        return "is less than 1 cell from a corner";
    }
    const bool overlaps = (taken[stretch.side][stretch.line] & cells) != 0;
    taken[stretch.side][stretch.line] |= cells;
    return overlaps ? "overlaps an earlier one" : NULL;
}

static cairn_status check_sockets(const cairn_room_template* room, const cairn_mask* mask,
                                  cairn_report* report)
{
    cairn_status status = CAIRN_OK;
    uint64_t taken[CAIRN_SIDE_COUNT][LINE_CELLS] = {{0}};
    for (uint32_t i = 0; i < room->socket_count; i++) {
        const cairn_room_socket* socket = &room->sockets[i];
        CAIRN_ASSERT(socket->side < CAIRN_SIDE_COUNT);
        const char* fault = socket_fault(mask, socket, taken);
        if (fault != NULL) {
            status = cairn_report_error(
                report, room->place, "room '%s': the door socket on the %s side of cell (%d, %d) %s",
                room->name, cairn_side_text(socket->side), socket->x, socket->y, fault);
        }
    }
    return status;
}

static bool has_place_for_doorway(const cairn_mask* mask)
{
    for (cairn_side side = CAIRN_NORTH; side < CAIRN_SIDE_COUNT; side++) {
        for (int32_t line = 0; line < mask->size[across(side)]; line++) {
            if (cairn_mask_found_sockets(mask, side, line) != 0) {
                return true;
            }
        }
    }
    return false;
}

cairn_status cairn_room_template_check(const cairn_room_template* room, cairn_report* report)
{
    if (room->name == NULL || room->name[0] == '\0') {
        return cairn_report_error(report, room->place, "a room has no name");
    }
    cairn_status status = CAIRN_OK;
    if (!isfinite(room->weight) || room->weight < 0.0F) {
        status = cairn_report_error(report, room->place, "room '%s': the weight must be a number, 0 or more",
                                    room->name);
    }
    cairn_mask mask;
    if (!cairn_mask_read(room, &mask, report) || check_sockets(room, &mask, report) != CAIRN_OK) {
        return CAIRN_BAD_INPUT;
    }
    if (room->socket_count == 0 && !has_place_for_doorway(&mask)) {
        return cairn_report_error(
            report, room->place,
            "room '%s' has no place for a door, which needs a clear, straight side of 6 cells", room->name);
    }
    return status;
}
