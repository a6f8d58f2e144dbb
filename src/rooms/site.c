#include "rooms/site.h"

enum {
    MARGIN = 2 * LINE_CELLS, // No room lies here, so no read near a room leaves the grid.
    SPAN_IN_ROOMS = 32,      // With the next, how far a floor may reach: many times what a compact one needs.
    SPAN_IN_SQUARES = 4,
};

static int32_t site_size(const cairn_graph* graph)
{
    int32_t extent = 0;
    for (uint32_t i = 0; i < graph->form_count; i++) {
        const cairn_shape* shape = &graph->forms[i].shapes[0];
        extent = greater(extent, greater(shape->size[0], shape->size[1]));
    }
    const int32_t rooms = (int32_t)graph->most_rooms;
    int32_t square = 1;
    while (square * square < rooms) {
        square++;
    }
    const int32_t span = extent * lesser(2 * rooms, SPAN_IN_ROOMS + SPAN_IN_SQUARES * square);
    return (span / LINE_CELLS + 3) * LINE_CELLS + 2 * MARGIN;
}

bool cairn_floor_site_make(cairn_arena* arena, const cairn_graph* graph, cairn_site* site)
{
    const int32_t size = site_size(graph);
    const size_t words = (size_t)size * (size_t)size / LINE_CELLS;
    *site = (cairn_site){.graph = graph, .size = size, .least_depth = LINE_CELLS};
    site->taken[0] = cairn_arena_allocate(arena, 4 * words * sizeof(uint64_t));
    site->rooms = cairn_arena_allocate(arena, graph->most_rooms * sizeof *site->rooms);
    site->doors = cairn_arena_allocate(arena, (graph->most_rooms + graph->most_loops) * sizeof *site->doors);
    site->corridors = cairn_arena_allocate(arena, (graph->most_loops + 1) * sizeof *site->corridors);
    site->latest =
        cairn_arena_allocate(arena, (graph->node_count + 2 * graph->form_count) * sizeof(uint32_t));
    if (site->taken[0] == NULL || site->rooms == NULL || site->doors == NULL || site->corridors == NULL ||
        site->latest == NULL) {
        return false;
    }
    site->taken[1] = site->taken[0] + words;
    site->spine[0] = site->taken[1] + words;
    site->spine[1] = site->spine[0] + words;
    site->used = site->latest + graph->node_count;
    site->claimed = site->used + graph->form_count;
    for (uint32_t i = 0; i < graph->node_count; i++) {
        site->latest[i] = NONE;
    }
    for (uint32_t i = 0; i < graph->form_count; i++) {
        site->least_depth = lesser(site->least_depth, graph->forms[i].least_depth);
    }
    return true;
}

bool cairn_floor_site_is_free(const cairn_site* site, const cairn_shape* shape, const int32_t at[2])
{
    if (lesser(at[0], at[1]) < MARGIN || greater(at[0], at[1]) > site->size - MARGIN - LINE_CELLS) {
        return false;
    }
    const uint32_t axis = shape->size[0] >= shape->size[1] ? 0 : 1;
    const uint64_t* lines = shape->lines[axis];
    const int32_t first = at[axis ^ 1U];
    // From both ends inward, since a clash is nearly always at an edge.
    for (int32_t low = 0, high = shape->size[axis ^ 1U] - 1; low <= high; low++, high--) {
        if (((site_read(site, axis, first + low, at[axis]) & lines[low]) |
             (site_read(site, axis, first + high, at[axis]) & lines[high])) != 0) {
            return false;
        }
    }
    return true;
}

bool cairn_site_is_at_edge(const cairn_site* site)
{
    if (site->room_count == 0) {
        return false;
    }
    const cairn_placed* newest = &site->rooms[site->room_count - 1];
    return lesser(newest->low[0], newest->low[1]) < MARGIN + LINE_CELLS ||
           greater(newest->high[0], newest->high[1]) > site->size - MARGIN - LINE_CELLS;
}

static void toggle_in(uint64_t* strips[2], int32_t size, const cairn_placed* room)
{
    for (uint32_t axis = 0; axis < 2; axis++) {
        const int32_t shift = room->at[axis] % LINE_CELLS;
        uint64_t* words = &strips[axis][room->at[axis] / LINE_CELLS * size + room->at[axis ^ 1U]];
        for (int32_t line = 0; line < room->shape->size[axis ^ 1U]; line++) {
            words[line] ^= moved(room->shape->lines[axis][line], shift);
            words[line + size] ^= moved(room->shape->lines[axis][line], shift - LINE_CELLS);
        }
    }
}

static void toggle(cairn_site* site, const cairn_placed* room)
{
    toggle_in(site->taken, site->size, room);
    if (room->is_spine) {
        toggle_in(site->spine, site->size, room);
    }
}

uint32_t cairn_site_add_room(cairn_site* site, cairn_placed room)
{
    const uint32_t index = site->room_count++;
    room.depth = room.parent != NONE ? site->rooms[room.parent].depth + 1 : 0;
    room.earlier = site->latest[room.node];
    for (uint32_t axis = 0; axis < 2; axis++) {
        room.middle_sum[axis] = placed_middle(&room, axis);
        room.low[axis] = room.at[axis];
        room.high[axis] = room.at[axis] + room.shape->size[axis];
        if (index > 0) {
            const cairn_placed* before = &site->rooms[index - 1];
            room.middle_sum[axis] += before->middle_sum[axis];
            room.low[axis] = lesser(room.low[axis], before->low[axis]);
            room.high[axis] = greater(room.high[axis], before->high[axis]);
        }
    }
    if (room.form != NONE) {
        site->latest[room.node] = index;
        site->used[room.form]++;
    } else {
        site->corridor_count++;
    }
    site->rooms[index] = room;
    toggle(site, &room);
    return index;
}

cairn_floor_door* cairn_site_add_door(cairn_site* site, uint32_t from, uint32_t to, cairn_stretch doorway)
{
    int32_t cell[2];
    cell[along(doorway.side)] = doorway.start;
    cell[across(doorway.side)] = doorway.line;
    site->rooms[from].door_count++;
    site->rooms[to].door_count++;
    cairn_floor_door* door = &site->doors[site->door_count++];
    *door = (cairn_floor_door){
        .rooms = {from, to}, .x = cell[0], .y = cell[1], .side = doorway.side, .lock = NONE};
    return door;
}

void cairn_site_rewind(cairn_site* site, uint32_t room_count, uint32_t door_count)
{
    while (site->door_count > door_count) {
        const cairn_floor_door* door = &site->doors[--site->door_count];
        site->rooms[door->rooms[0]].door_count--;
        site->rooms[door->rooms[1]].door_count--;
    }
    while (site->room_count > room_count) {
        const cairn_placed* room = &site->rooms[--site->room_count];
        toggle(site, room);
        if (room->form != NONE) {
            site->latest[room->node] = room->earlier;
            site->used[room->form]--;
        } else {
            site->corridor_count--;
        }
    }
}

// As `site_read`, for the cells that are taken in any of several lines.
static uint64_t read_band(const cairn_site* site, uint32_t axis, int32_t first, int32_t count, int32_t start)
{
    const uint64_t* words = &site->taken[axis][start / LINE_CELLS * site->size + first];
    uint64_t low = 0;
    uint64_t high = 0;
    for (int32_t i = 0; i < count; i++) {
        low |= words[i];
        high |= words[i + site->size];
    }
    return moved(low, -(start % LINE_CELLS)) | moved(high, LINE_CELLS - start % LINE_CELLS);
}

cairn_opening cairn_site_opening(const cairn_site* site, uint32_t room, uint32_t socket, cairn_porch porch)
{
    const cairn_placed* placed = &site->rooms[room];
    cairn_opening opening = {room, placed->shape->sockets[socket], 0};
    cairn_stretch* stretch = &opening.socket.stretch;
    const uint32_t axis = along(stretch->side);
    stretch->line += placed->at[axis ^ 1U];
    stretch->start += placed->at[axis];
    opening.socket.wall_start += placed->at[axis];

    const int32_t slack = porch.width - CAIRN_DOORWAY_WIDTH;
    const int32_t first = stretch->line + (outward(stretch->side) > 0 ? 1 : -porch.depth);
    const uint64_t taken = read_band(site, axis, first, porch.depth, stretch->start - slack);
    const uint64_t porches = run_starts(~taken, porch.width);
    opening.starts = slack == 0 ? porches : 0;
    for (int32_t inset = 1; inset < slack; inset++) {
        opening.starts |= moved(porches, -inset);
    }
    opening.starts &= first_cells(stretch->length - CAIRN_DOORWAY_WIDTH + 1);
    return opening;
}

void cairn_site_add_openings(cairn_site* site, uint32_t room, cairn_porch porch, cairn_openings* openings)
{
    const uint32_t count =
        site_takes_door(site, room) ? site->rooms[room].shape->first_socket[CAIRN_SIDE_COUNT] : 0;
    for (uint32_t socket = 0; socket < count; socket++) {
        const cairn_opening opening = cairn_site_opening(site, room, socket, porch);
        const uint32_t slot =
            opening.starts != 0 ? site_draw_slot(site, openings->seen++, MAX_OPENINGS) : NONE;
        if (slot != NONE) {
            openings->items[slot] = opening;
            openings->count += slot == openings->count ? 1 : 0;
        }
    }
}

uint32_t cairn_site_count_porches(const cairn_site* site, uint32_t room, cairn_porch porch, uint32_t enough)
{
    const cairn_placed* placed = &site->rooms[room];
    const uint32_t spare = site->graph->forms[placed->form].most_doors - placed->door_count;
    const uint32_t most = spare < enough ? spare : enough;
    const int32_t pitch = greater(porch.width, DOORWAY_PITCH);
    uint32_t count = 0;
    for (uint32_t socket = 0; socket < placed->shape->first_socket[CAIRN_SIDE_COUNT] && count < most;
         socket++) {
        uint64_t starts = cairn_site_opening(site, room, socket, porch).starts;
        for (; starts != 0 && count < most; count++) {
            starts &= ~first_cells(lowest_cell(starts) + pitch);
        }
    }
    return count;
}

uint64_t cairn_opening_met_by(const cairn_opening* opening, const cairn_shape* shape, const int32_t at[2])
{
    const cairn_stretch* host = &opening->socket.stretch;
    const cairn_side side = opposite(host->side);
    uint64_t starts = 0;
    for (uint32_t i = shape->first_socket[side]; i < shape->first_socket[side + 1]; i++) {
        const cairn_stretch* own = &shape->sockets[i].stretch;
        if (at[across(side)] + own->line == host->line + outward(host->side)) {
            starts |= moved(first_cells(own->length - CAIRN_DOORWAY_WIDTH + 1),
                            at[along(side)] + own->start - host->start);
        }
    }
    return starts & opening->starts;
}

cairn_stretch cairn_opening_doorway(const cairn_opening* opening, uint64_t starts)
{
    cairn_stretch doorway = opening->socket.stretch;
    doorway.start += nearest_cell(starts, (lowest_cell(starts) + highest_cell(starts)) / 2);
    doorway.length = CAIRN_DOORWAY_WIDTH;
    return doorway;
}
