// A corridor is the trail of a square brush, with a landing at each end that lies along the doorway.
//
// The search is by legs, on a window of 64 x 64 brush positions held as bits: wave n is every position that n
// straight legs reach. So a route has the fewest bends. Routes are traced back from several doorways, and the
// shortest is taken whose outline passes the rules that authored rooms must pass.
#include "rooms/corridor.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_LEGS = 5,
    MAX_ARRIVALS = 24,
    TRIALS_PER_ROUTE = 100,                          // It takes about as long as so many places for a room.
    LANDING_SLIDE = LANDING_LENGTH - CORRIDOR_WIDTH, // How far the brush moves along a landing.
    PLAIN_WIDTH = 8, // A corridor whose box is free and no wider than this fills the box.
};

typedef struct window {
    int32_t origin[2];
    uint64_t taken[LINE_CELLS];
    uint64_t clear[LINE_CELLS]; // Where the brush's north-west cell may be.
    uint64_t waves[MAX_LEGS + 1][LINE_CELLS];
    int32_t low[2]; // The box around wave 0.
    int32_t high[2];
} window;

typedef struct landing {
    const cairn_opening* opening;
    int32_t start;       // Of the doorway, counted from the opening's.
    int32_t brush[2][2]; // Its two ends, in the window.
} landing;

typedef struct trail {
    landing landings[2];
    int32_t corners[MAX_LEGS + 1][2];
    uint32_t corner_count;
    int32_t length;
} trail;

static bool holds(const uint64_t rows[LINE_CELLS], const int32_t cell[2])
{
    return cell[1] >= 0 && cell[1] < LINE_CELLS && has_cell(rows[cell[1]], cell[0]);
}

static void open_window(const cairn_site* site, const int32_t middle[2], window* view)
{
    view->origin[0] = middle[0] - LINE_CELLS / 2;
    view->origin[1] = middle[1] - LINE_CELLS / 2;
    for (int32_t y = 0; y < LINE_CELLS; y++) {
        view->taken[y] = site_read(site, 0, view->origin[1] + y, view->origin[0]);
    }
    for (int32_t y = 0; y < LINE_CELLS; y++) {
        uint64_t taken = 0;
        for (int32_t row = y; row < y + CORRIDOR_WIDTH; row++) {
            taken |= row < LINE_CELLS ? view->taken[row] : UINT64_MAX;
        }
        view->clear[y] = run_starts(~taken, CORRIDOR_WIDTH);
    }
}

// False if it does not lie wholly in the window.
static bool find_landing(const window* view, const cairn_opening* opening, int32_t start, landing* result)
{
    const cairn_stretch* wall = &opening->socket.stretch;
    const uint32_t axis = along(wall->side);
    *result = (landing){.opening = opening, .start = start};
    for (int32_t end = 0; end < 2; end++) {
        result->brush[end][axis] = wall->start + start - 1 + end * LANDING_SLIDE - view->origin[axis];
        result->brush[end][axis ^ 1U] =
            wall->line + (outward(wall->side) > 0 ? 1 : -CORRIDOR_WIDTH) - view->origin[axis ^ 1U];
    }
    return holds(view->clear, result->brush[0]) && holds(view->clear, result->brush[1]);
}

static void start_waves(window* view, const cairn_openings* from)
{
    memset(view->waves[0], 0, sizeof view->waves[0]);
    for (uint32_t axis = 0; axis < 2; axis++) {
        view->low[axis] = LINE_CELLS;
        view->high[axis] = 0;
    }
    for (uint32_t i = 0; i < from->count; i++) {
        for (uint64_t starts = from->items[i].starts; starts != 0; starts &= starts - 1) {
            landing first;
            const bool inside = find_landing(view, &from->items[i], lowest_cell(starts), &first);
            for (uint32_t j = 0; inside && j < 2; j++) {
                view->waves[0][first.brush[j][1]] |= moved(1, first.brush[j][0]);
                view->low[j] = lesser(view->low[j], first.brush[0][j]);
                view->high[j] = greater(view->high[j], first.brush[1][j]);
            }
        }
    }
}

// Spreads cells both ways through the clear ones, doubling the distance each time.
static uint64_t spread_in_row(uint64_t cells, uint64_t clear)
{
    uint64_t up = cells;
    uint64_t down = cells;
    uint64_t clear_up = clear;
    uint64_t clear_down = clear;
    for (uint32_t shift = 1; shift < LINE_CELLS; shift *= 2) {
        up |= clear_up & (up << shift);
        clear_up &= clear_up << shift;
        down |= clear_down & (down >> shift);
        clear_down &= clear_down >> shift;
    }
    return up | down;
}

static void spread(window* view, uint32_t legs)
{
    const uint64_t* before = view->waves[legs - 1];
    uint64_t* after = view->waves[legs];
    uint64_t carried = 0;
    for (int32_t y = 0; y < LINE_CELLS; y++) {
        carried = before[y] | (carried & view->clear[y]);
        after[y] = carried | (before[y] != 0 ? spread_in_row(before[y], view->clear[y]) : 0);
    }
    carried = 0;
    for (int32_t y = LINE_CELLS - 1; y >= 0; y--) {
        carried = before[y] | (carried & view->clear[y]);
        after[y] |= carried;
    }
}

// Moves `cell` straight to the nearest position in `wave`, and returns how far that was.
static int32_t trace_leg(const window* view, const uint64_t wave[LINE_CELLS], int32_t cell[2])
{
    const uint64_t start = moved(1, cell[0]);
    const uint64_t in_row = spread_in_row(start, view->clear[cell[1]]) & wave[cell[1]];
    int32_t best[2] = {in_row != 0 ? nearest_cell(in_row, cell[0]) : cell[0], cell[1]};
    int32_t shortest = in_row != 0 ? abs(best[0] - cell[0]) : LINE_CELLS;
    for (int32_t step = -1; step <= 1; step += 2) {
        int32_t y = cell[1];
        for (int32_t length = 0;
             length < shortest && y >= 0 && y < LINE_CELLS && (view->clear[y] & start) != 0; length++) {
            if ((wave[y] & start) != 0) {
                shortest = length;
                best[0] = cell[0];
                best[1] = y;
            }
            y += step;
        }
    }
    memcpy(cell, best, sizeof best);
    return shortest;
}

// Of the landings that end at `cell`, finds the one that lies most toward `toward`.
static void find_first_landing(const window* view, const cairn_openings* from, const int32_t cell[2],
                               const int32_t toward[2], landing* result)
{
    int32_t nearest = INT32_MAX;
    for (uint32_t i = 0; i < 2 * from->count; i++) {
        const cairn_opening* opening = &from->items[i / 2];
        const int32_t end = (int32_t)(i % 2);
        const uint32_t axis = along(opening->socket.stretch.side);
        const int32_t start =
            cell[axis] + view->origin[axis] + 1 - end * LANDING_SLIDE - opening->socket.stretch.start;
        landing first;
        if (has_cell(opening->starts, start) && find_landing(view, opening, start, &first) &&
            first.brush[end][axis ^ 1U] == cell[axis ^ 1U]) {
            const int32_t* other = first.brush[1 - end];
            const int32_t distance = abs(other[0] - toward[0]) + abs(other[1] - toward[1]);
            if (distance < nearest) {
                nearest = distance;
                *result = first;
            }
        }
    }
}

static trail trace(const window* view, const cairn_openings* from, const landing* last, int32_t end,
                   uint32_t legs)
{
    trail way = {.landings = {*last, *last}, .corner_count = legs + 1};
    int32_t cell[2] = {last->brush[end][0], last->brush[end][1]};
    memcpy(way.corners[0], cell, sizeof cell);
    for (uint32_t leg = 1; leg <= legs; leg++) {
        way.length += trace_leg(view, view->waves[legs - leg], cell);
        memcpy(way.corners[leg], cell, sizeof cell);
    }
    find_first_landing(view, from, cell, last->brush[1 - end], &way.landings[0]);
    return way;
}

static void paint(uint64_t rows[LINE_CELLS], const int32_t a[2], const int32_t b[2])
{
    const uint64_t cells = moved(first_cells(abs(a[0] - b[0]) + CORRIDOR_WIDTH), lesser(a[0], b[0]));
    for (int32_t y = lesser(a[1], b[1]); y < greater(a[1], b[1]) + CORRIDOR_WIDTH; y++) {
        rows[y] |= cells;
    }
}

// Paints a trail into a mask of its own size, and gives that mask's place in the window.
static void paint_trail(const window* view, const trail* way, cairn_mask* mask, int32_t at[2])
{
    uint64_t rows[LINE_CELLS] = {0};
    paint(rows, way->landings[0].brush[0], way->landings[0].brush[1]);
    paint(rows, way->landings[1].brush[0], way->landings[1].brush[1]);
    for (uint32_t i = 1; i < way->corner_count; i++) {
        paint(rows, way->corners[i - 1], way->corners[i]);
    }
    uint64_t used[2] = {0, 0};
    uint64_t taken = 0;
    for (int32_t y = 0; y < LINE_CELLS; y++) {
        used[0] |= rows[y];
        used[1] |= moved(rows[y] != 0 ? 1 : 0, y);
        taken |= rows[y] != 0 ? view->taken[y] : 0;
    }
    *mask = (cairn_mask){.size = {count_cells(used[0]), count_cells(used[1])}};
    at[0] = lowest_cell(used[0]);
    at[1] = lowest_cell(used[1]);
    const bool plain = (taken & used[0]) == 0 && lesser(mask->size[0], mask->size[1]) <= PLAIN_WIDTH;
    for (int32_t y = 0; y < mask->size[1]; y++) {
        mask->lines[0][y] = moved(plain ? used[0] : rows[at[1] + y], -at[0]);
    }
    cairn_mask_transpose(mask);
}

static bool build(const cairn_site* site, const window* view, const trail* way, cairn_route* route,
                  cairn_made_corridor* corridor)
{
    cairn_mask* mask = &corridor->mask;
    paint_trail(view, way, mask, route->at);
    route->at[0] += view->origin[0];
    route->at[1] += view->origin[1];
    for (uint32_t end = 0; end < 2; end++) {
        const landing* here = &way->landings[end];
        const cairn_stretch doorway = cairn_opening_doorway(here->opening, moved(1, here->start));
        const int32_t line = doorway.line + outward(doorway.side) - route->at[across(doorway.side)];
        const uint64_t cells = cairn_mask_doorway_cells(mask, opposite(doorway.side), line);
        if (run_length(cells, doorway.start - route->at[along(doorway.side)]) < CAIRN_DOORWAY_WIDTH) {
            return false;
        }
        route->rooms[end] = here->opening->room;
        route->doorways[end] = doorway;
    }
    corridor->shape =
        (cairn_shape){.size = {mask->size[0], mask->size[1]}, .lines = {mask->lines[0], mask->lines[1]}};
    cairn_stretch where;
    return cairn_mask_find_flaw(mask, &where) == CAIRN_OUTLINE_SOUND &&
           cairn_floor_site_is_free(site, &corridor->shape, route->at);
}

// One end of a landing at which a corridor may arrive.
typedef struct arrival {
    landing last;
    int32_t end;
} arrival;

typedef struct arrivals {
    arrival items[MAX_ARRIVALS];
    uint32_t count;
} arrivals;

static int32_t least_length(const window* view, const int32_t cell[2])
{
    return greater(0, greater(view->low[0] - cell[0], cell[0] - view->high[0])) +
           greater(0, greater(view->low[1] - cell[1], cell[1] - view->high[1]));
}

// Lists a fair sample of those that are near enough.
static void list_arrivals(cairn_site* site, const window* view, const cairn_openings* to, int32_t longest,
                          arrivals* list)
{
    uint32_t seen = 0;
    for (uint32_t i = 0; i < to->count; i++) {
        for (uint64_t starts = to->items[i].starts; starts != 0; starts &= starts - 1) {
            landing last;
            if (!find_landing(view, &to->items[i], lowest_cell(starts), &last)) {
                continue;
            }
            for (int32_t end = 0; end < 2; end++) {
                const bool near = least_length(view, last.brush[end]) <= longest;
                const uint32_t slot = near ? site_draw_slot(site, seen++, MAX_ARRIVALS) : NONE;
                if (slot != NONE) {
                    list->items[slot] = (arrival){last, end};
                }
            }
        }
    }
    list->count = seen < MAX_ARRIVALS ? seen : MAX_ARRIVALS;
}

// Traces routes to the arrivals that this many legs reach, and takes those off the list.
static uint32_t trace_reached(const window* view, const cairn_openings* from, arrivals* list, uint32_t legs,
                              trail trails[MAX_ARRIVALS])
{
    uint32_t count = 0;
    for (uint32_t i = list->count; i-- > 0;) {
        const arrival* here = &list->items[i];
        if (holds(view->waves[legs], here->last.brush[here->end])) {
            trails[count++] = trace(view, from, &here->last, here->end, legs);
            list->items[i] = list->items[--list->count];
        }
    }
    return count;
}

bool cairn_route_corridor(cairn_site* site, const cairn_openings* from, const cairn_openings* to,
                          const int32_t middle[2], int32_t longest, cairn_route* route,
                          cairn_made_corridor* corridor)
{
    window view;
    open_window(site, middle, &view);
    start_waves(&view, from);
    arrivals list;
    list_arrivals(site, &view, to, longest, &list);
    site->trials += TRIALS_PER_ROUTE;
    for (uint32_t legs = 1; legs <= MAX_LEGS && list.count > 0; legs++) {
        spread(&view, legs);
        trail trails[MAX_ARRIVALS];
        for (uint32_t count = trace_reached(&view, from, &list, legs, trails); count > 0; count--) {
            uint32_t shortest = 0;
            for (uint32_t i = 1; i < count; i++) {
                shortest = trails[i].length < trails[shortest].length ? i : shortest;
            }
            if (trails[shortest].length > longest) {
                break;
            }
            if (build(site, &view, &trails[shortest], route, corridor)) {
                return true;
            }
            trails[shortest] = trails[count - 1];
        }
    }
    return false;
}
