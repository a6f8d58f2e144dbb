#include "rooms/shape.h"

#include "base/check.h"

#include <string.h>

static void orient_cell(const int32_t size[2], cairn_orientation orientation, int32_t cell[2])
{
    if (orientation.flipped) {
        cell[0] = size[0] - 1 - cell[0];
    }
    for (uint32_t turn = 0; turn < orientation.turns; turn++) {
        const int32_t x = cell[0];
        cell[0] = size[(turn + 1) % 2] - 1 - cell[1];
        cell[1] = x;
    }
}

static cairn_stretch orient_stretch(const int32_t size[2], cairn_orientation orientation,
                                    cairn_stretch stretch)
{
    int32_t ends[2][2];
    for (int32_t end = 0; end < 2; end++) {
        ends[end][along(stretch.side)] = stretch.start + end * (stretch.length - 1);
        ends[end][across(stretch.side)] = stretch.line;
        orient_cell(size, orientation, ends[end]);
    }
    const cairn_side mirrored =
        orientation.flipped && along(stretch.side) == 1 ? opposite(stretch.side) : stretch.side;
    const cairn_side side = (cairn_side)((mirrored + orientation.turns) % CAIRN_SIDE_COUNT);
    return (cairn_stretch){side, ends[0][across(side)], lesser(ends[0][along(side)], ends[1][along(side)]),
                           stretch.length};
}

static void orient_mask(const cairn_mask* mask, cairn_orientation orientation, cairn_mask* result)
{
    const uint32_t sideways = orientation.turns % 2U;
    *result = (cairn_mask){.size = {mask->size[sideways], mask->size[sideways ^ 1U]}};
    for (int32_t y = 0; y < mask->size[1]; y++) {
        for (uint64_t row = mask->lines[0][y]; row != 0; row &= row - 1) {
            int32_t cell[2] = {lowest_cell(row), y};
            orient_cell(mask->size, orientation, cell);
            result->lines[0][cell[1]] |= moved(1, cell[0]);
            result->lines[1][cell[0]] |= moved(1, cell[1]);
        }
    }
}

typedef uint64_t cell_finder(const cairn_mask* mask, cairn_side side, int32_t line);

// Counts the runs of cells that `find` gives, and writes them if `runs` is not null.
static uint32_t list_runs(const cairn_mask* mask, cell_finder* find, cairn_stretch* runs)
{
    uint32_t count = 0;
    for (cairn_side side = CAIRN_NORTH; side < CAIRN_SIDE_COUNT; side++) {
        for (int32_t line = 0; line < mask->size[across(side)]; line++) {
            for (uint64_t cells = find(mask, side, line); cells != 0; count++) {
                const int32_t start = lowest_cell(cells);
                const cairn_stretch run = {side, line, start, run_length(cells, start)};
                cells &= ~stretch_cells(run);
                if (runs != NULL) {
                    runs[count] = run;
                }
            }
        }
    }
    return count;
}

// What every orientation of a template is made from.
typedef struct original {
    cairn_mask mask;
    cairn_stretch* sockets;
    uint32_t socket_count;
    uint32_t wall_count;
} original;

static cairn_shape_socket socket_in_wall(const cairn_mask* mask, cairn_stretch stretch)
{
    const uint64_t walls = cairn_mask_walls(mask, stretch.side, stretch.line);
    int32_t start = stretch.start;
    while (has_cell(walls, start - 1)) {
        start--;
    }
    return (cairn_shape_socket){stretch, start, run_length(walls, start)};
}

static bool make_shape(cairn_arena* arena, const original* from, cairn_orientation orientation,
                       cairn_shape* shape)
{
    cairn_mask mask;
    orient_mask(&from->mask, orientation, &mask);
    const size_t width = (size_t)mask.size[0];
    const size_t height = (size_t)mask.size[1];
    uint64_t* lines = cairn_arena_allocate(arena, (width + height) * sizeof *lines);
    cairn_stretch* walls = cairn_arena_allocate(arena, from->wall_count * sizeof *walls);
    cairn_shape_socket* sockets = cairn_arena_allocate(arena, from->socket_count * sizeof *sockets);
    if (lines == NULL || walls == NULL || sockets == NULL) {
        return false;
    }
    memcpy(lines, mask.lines[0], height * sizeof *lines);
    memcpy(lines + height, mask.lines[1], width * sizeof *lines);
    *shape = (cairn_shape){.size = {mask.size[0], mask.size[1]},
                           .lines = {lines, lines + height},
                           .walls = walls,
                           .wall_count = list_runs(&mask, cairn_mask_walls, walls),
                           .sockets = sockets,
                           .orientation = orientation};
    uint32_t count = 0;
    for (cairn_side side = CAIRN_NORTH; side < CAIRN_SIDE_COUNT; side++) {
        for (uint32_t i = 0; i < from->socket_count; i++) {
            const cairn_stretch stretch = orient_stretch(from->mask.size, orientation, from->sockets[i]);
            if (stretch.side == side) {
                sockets[count++] = socket_in_wall(&mask, stretch);
            }
        }
        shape->first_socket[side + 1] = count;
    }
    return true;
}

static bool read_original(cairn_arena* arena, const cairn_room_template* room, original* result)
{
    const bool sound = cairn_mask_read(room, &result->mask, NULL);
    CAIRN_ASSERT(sound);
    result->wall_count = list_runs(&result->mask, cairn_mask_walls, NULL);
    result->socket_count = room->socket_count > 0 ? room->socket_count
                                                  : list_runs(&result->mask, cairn_mask_found_sockets, NULL);
    result->sockets = cairn_arena_allocate(arena, result->socket_count * sizeof *result->sockets);
    if (result->sockets == NULL) {
        return false;
    }
    if (room->socket_count == 0) {
        list_runs(&result->mask, cairn_mask_found_sockets, result->sockets);
    }
    for (uint32_t i = 0; i < room->socket_count; i++) {
        result->sockets[i] = stretch_of_socket(&room->sockets[i]);
    }
    return true;
}

static int32_t depth_behind(const cairn_mask* mask, cairn_stretch socket)
{
    const uint64_t cells = stretch_cells(socket);
    int32_t depth = 1;
    while ((mask_line(mask, along(socket.side), socket.line - depth * outward(socket.side)) & cells) ==
           cells) {
        depth++;
    }
    return depth;
}

static bool is_corridor(const cairn_mask* mask)
{
    enum {
        WIDEST_CORRIDOR = 6
    };
    uint64_t roomy = 0;
    for (int32_t y = 0; y < mask->size[1]; y++) {
        uint64_t square = UINT64_MAX;
        for (int32_t row = y; row <= y + WIDEST_CORRIDOR; row++) {
            square &= cairn_mask_line_with_columns(mask, 0, row);
        }
        roomy |= run_starts(square, WIDEST_CORRIDOR + 1);
    }
    return roomy == 0 && greater(mask->size[0], mask->size[1]) >=
                             2 * lesser(WIDEST_CORRIDOR, lesser(mask->size[0], mask->size[1]));
}

bool cairn_room_form_make(cairn_arena* arena, const cairn_room_template* room, cairn_room_form* form)
{
    const uint32_t orientations = room->orientations != 0 ? room->orientations : CAIRN_UNTURNED;
    *form = (cairn_room_form){
        .shapes = cairn_arena_allocate(arena, cairn_count_bits(orientations) * sizeof *form->shapes),
        .most_per_floor = room->most_per_floor != 0 ? room->most_per_floor : UINT32_MAX,
        .least_depth = LINE_CELLS,
    };
    original from;
    if (form->shapes == NULL || !read_original(arena, room, &from)) {
        return false;
    }
    for (uint32_t i = 0; i < from.socket_count; i++) {
        form->most_doors += (uint32_t)(1 + (from.sockets[i].length - CAIRN_DOORWAY_WIDTH) / DOORWAY_PITCH);
        form->least_depth = lesser(form->least_depth, depth_behind(&from.mask, from.sockets[i]));
    }
    form->is_corridor = is_corridor(&from.mask);
    if (room->most_doors != 0 && room->most_doors < form->most_doors) {
        form->most_doors = room->most_doors;
    }
    for (uint32_t bit = 0; bit < ORIENTATION_COUNT; bit++) {
        const cairn_orientation orientation = {(uint8_t)(bit % CAIRN_SIDE_COUNT), bit >= CAIRN_SIDE_COUNT};
        if ((orientations & cairn_orientation_bit(orientation)) != 0 &&
            !make_shape(arena, &from, orientation, &form->shapes[form->shape_count++])) {
            return false;
        }
    }
    return true;
}
