// A* across the autopilot's map, which has no bounds: a page of working space is opened for each sheet that
// the search touches. The estimate is inflated, since a player's way need not be the shortest.
#include "base/array.h"
#include "base/table.h"
#include "game/autopilot/chart.h"

enum {
    MOST_VISITS = 120000,
    STRAIGHT = 10, // The cost of a step.
    SLANTING = 14,
    CLOSE_TOLL = 6,
    SQUEEZE_TOLL = 50,
    UNSEEN_TOLL = 3,
    DOOR_TOLL = 10,
    SNAG_TOLL = 400,
    SHUNNED_TOLL = 3000,
    SIDES = 4, // The first directions. Each of the others lies between two of them.
    DIRECTIONS = 8,
    CLOSED = 128, // Beside the direction by which a cell was reached.
};

#define ESTIMATE_PER_METRE 32.0F
#define DEAREST_ESTIMATE 1e9F

typedef struct page {
    uint8_t marks[CAIRN_SHEET_CELLS];
    uint8_t steps[CAIRN_SHEET_CELLS];
    uint32_t costs[CAIRN_SHEET_CELLS]; // 0 until it is reached.
} page;

typedef struct candidate {
    uint32_t rank;
    cairn_chart_cell cell;
} candidate;

typedef struct search {
    cairn_allocator heap;
    const cairn_chart* chart;
    const cairn_quest* quest;
    CAIRN_ARRAY(page*) pages;
    cairn_table by_sheet;
    CAIRN_ARRAY(candidate) open; // A heap, with the lowest rank first.
    page* last_page;
    uint64_t last_key;
} search;

static cairn_chart_cell step_from(cairn_chart_cell cell, uint32_t direction, int32_t count)
{
    static const int32_t east[DIRECTIONS] = {1, 0, -1, 0, 1, -1, -1, 1};
    static const int32_t south[DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
    return (cairn_chart_cell){cell.x + (uint32_t)(east[direction] * count),
                              cell.y + (uint32_t)(south[direction] * count)};
}

static page* turn_to(search* work, cairn_chart_cell cell)
{
    const uint64_t index = cairn_table_get(&work->by_sheet, cairn_sheet_key(cell));
    if (index < work->pages.count) {
        return work->pages.items[index];
    }
    page* fresh = cairn_allocate(work->heap, sizeof *fresh);
    if (fresh == NULL || !CAIRN_ARRAY_PUSH(work->heap, &work->pages, fresh)) {
        cairn_free(work->heap, fresh, sizeof *fresh);
        return NULL;
    }
    cairn_chart_read(work->chart, cell, fresh->marks);
    return cairn_table_set(work->heap, &work->by_sheet, cairn_sheet_key(cell), work->pages.count - 1) ? fresh
                                                                                                      : NULL;
}

// Null when out of memory.
static page* page_of(search* work, cairn_chart_cell cell)
{
    if (work->last_page == NULL || work->last_key != cairn_sheet_key(cell)) {
        work->last_page = turn_to(work, cell);
        work->last_key = cairn_sheet_key(cell);
    }
    return work->last_page;
}

static void push(search* work, candidate added)
{
    if (!CAIRN_ARRAY_PUSH(work->heap, &work->open, added)) {
        return;
    }
    candidate* all = work->open.items;
    uint32_t at = work->open.count - 1;
    for (; at > 0 && added.rank < all[(at - 1) / 2].rank; at = (at - 1) / 2) {
        all[at] = all[(at - 1) / 2];
    }
    all[at] = added;
}

static cairn_chart_cell pop(search* work)
{
    candidate* all = work->open.items;
    const cairn_chart_cell first = all[0].cell;
    const uint32_t count = --work->open.count;
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && all[child + 1].rank < all[child].rank ? 1 : 0;
        if (all[count].rank <= all[child].rank) {
            break;
        }
        all[at] = all[child];
        at = child;
    }
    all[at] = all[count];
    return first;
}

static uint32_t toll_of(uint32_t marks)
{
    static const uint32_t by_room[] = {0, CLOSE_TOLL, SQUEEZE_TOLL, 0};
    return by_room[marks & CAIRN_CELL_WALL] + ((marks & CAIRN_CELL_SEEN) == 0 ? UNSEEN_TOLL : 0U) +
           ((marks & CAIRN_CELL_DOOR) != 0 ? DOOR_TOLL : 0U) +
           ((marks & CAIRN_CELL_SNAG) != 0 ? SNAG_TOLL : 0U) +
           ((marks & CAIRN_CELL_SHUNNED) != 0 ? SHUNNED_TOLL : 0U);
}

// Metres by which a cell is too far from where the quest may end.
static float shortfall(const cairn_quest* quest, cairn_chart_cell cell)
{
    return isinf(quest->within)
               ? 0
               : cairn_max(0, cairn_vec2_distance(cairn_chart_middle_of(cell), quest->to) - quest->within);
}

static bool is_blank(search* work, cairn_chart_cell cell)
{
    const page* on = page_of(work, cell);
    return on != NULL && on->marks[cairn_sheet_index(cell)] == 0;
}

static bool is_sought(search* work, cairn_chart_cell cell)
{
    const cairn_quest_sort sort = work->quest->sort;
    if (sort == CAIRN_QUEST_OUT) {
        return shortfall(work->quest, cell) > 0;
    }
    bool suits = (sort == CAIRN_QUEST_POINT || is_blank(work, cell)) && shortfall(work->quest, cell) == 0;
    for (uint32_t i = 0; suits && sort == CAIRN_QUEST_EXPANSE && i < DIRECTIONS; i++) {
        suits = is_blank(work, step_from(cell, i, 1));
    }
    return suits;
}

// The first cell may count as a wall, when the walker leans on one, so from there any step will do.
static void spread(search* work, cairn_chart_cell from, uint32_t cost, bool is_first)
{
    bool is_open[SIDES] = {0};
    for (uint32_t i = 0; i < DIRECTIONS; i++) {
        if (i >= SIDES && !is_first && !(is_open[i - SIDES] && is_open[(i + 1) % SIDES])) {
            continue;
        }
        const cairn_chart_cell cell = step_from(from, i, 1);
        const uint32_t index = cairn_sheet_index(cell);
        page* on = page_of(work, cell);
        if (on == NULL || cairn_is_impassable(on->marks[index])) {
            continue;
        }
        if (i < SIDES) {
            is_open[i] = true;
        }
        const uint32_t total = cost + (i < SIDES ? STRAIGHT : SLANTING) + toll_of(on->marks[index]);
        if (on->steps[index] < CLOSED && (on->costs[index] == 0 || total < on->costs[index])) {
            const float estimate =
                cairn_min(shortfall(work->quest, cell) * ESTIMATE_PER_METRE, DEAREST_ESTIMATE);
            on->costs[index] = total;
            on->steps[index] = (uint8_t)i;
            push(work, (candidate){total + (uint32_t)estimate, cell});
        }
    }
}

static bool trace_back(search* work, cairn_chart_cell cell, cairn_pilot_route* route)
{
    while (CAIRN_ARRAY_PUSH(work->heap, route, cairn_chart_middle_of(cell))) {
        const page* on = page_of(work, cell);
        if (on == NULL || on->costs[cairn_sheet_index(cell)] == 0) {
            return on != NULL;
        }
        cell = step_from(cell, on->steps[cairn_sheet_index(cell)] % DIRECTIONS, -1);
    }
    return false;
}

static bool find(search* work, cairn_pilot_route* route)
{
    push(work, (candidate){0, cairn_chart_cell_at(work->quest->from)});
    for (uint32_t visits = 0; work->open.count > 0 && visits < MOST_VISITS;) {
        const cairn_chart_cell cell = pop(work);
        const uint32_t index = cairn_sheet_index(cell);
        page* on = page_of(work, cell);
        if (on == NULL || on->steps[index] >= CLOSED) {
            continue;
        }
        on->steps[index] |= CLOSED;
        if (is_sought(work, cell)) {
            return trace_back(work, cell, route);
        }
        spread(work, cell, on->costs[index], visits++ == 0);
    }
    return false;
}

bool cairn_chart_search(cairn_allocator heap, const cairn_chart* chart, const cairn_quest* quest,
                        cairn_pilot_route* route)
{
    search work = {.heap = heap, .chart = chart, .quest = quest};
    route->count = 0;
    const bool is_found = find(&work, route);
    route->count = is_found ? route->count : 0;
    for (uint32_t i = 0; i < work.pages.count; i++) {
        cairn_free(heap, work.pages.items[i], sizeof(page));
    }
    CAIRN_ARRAY_FREE(heap, &work.pages);
    CAIRN_ARRAY_FREE(heap, &work.open);
    cairn_table_free(heap, &work.by_sheet);
    return is_found;
}
