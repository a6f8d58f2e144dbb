// The search keeps every cell's candidates consistent with its neighbors', and chooses next the cell with
// the fewest candidates for the most blame: a cell is blamed each time that it runs out. A failed choice is
// undone and ruled out. The search restarts after ever longer runs of failures, keeping the blame, so one
// bad early choice does not sink it, and it still ends in a proof when there is no solution.
#include "tiles/window.h"

#include "base/check.h"

#include <string.h>

#define MAX_CHANGES (1U << 20U)
#define FIRST_RESTART 24U // Failures.
#define CELLS_SCANNED_PER_WORK 4U
#define WORK_PER_REVISION 3U
#define NO_CELL UINT32_MAX
#define NO_NEIGHBOR UINT16_MAX

typedef struct window_cell {
    uint32_t size; // Of its set of candidates.
    uint32_t blame;
    uint16_t neighbors[CAIRN_SIDE_COUNT]; // NO_NEIGHBOR past the window's edge.
    bool queued;
    bool left_out;
} window_cell;

typedef struct window_choice {
    uint32_t cell;
    uint32_t pattern;
    uint32_t change_count; // Before it was made.
} window_choice;

typedef struct window_change {
    uint64_t removed;
    uint32_t cell;
    uint32_t word;
} window_change;

static size_t changes_size(const tile_window* window)
{
    return window->change_capacity * sizeof *window->changes;
}

bool cairn_window_init(tile_window* window, tile_picker* picker, uint32_t cell_capacity, cairn_arena* arena)
{
    const size_t cells = cell_capacity;
    const size_t removals = cells * picker->set->pattern_count;
    window->picker = picker;
    window->cell_capacity = cell_capacity;
    window->change_capacity = removals < MAX_CHANGES ? (uint32_t)removals : MAX_CHANGES;
    window->candidates = cairn_arena_allocate(arena, cells * picker->set->words * sizeof(uint64_t));
    window->cells = cairn_arena_allocate(arena, cells * sizeof *window->cells);
    window->choices = cairn_arena_allocate(arena, cells * sizeof *window->choices);
    window->queue = cairn_arena_allocate(arena, cells * sizeof *window->queue);
    // Megabytes, of which few are ever used. They are not zeroed, so that the rest are never touched.
    window->changes = cairn_reallocate(arena->allocator, NULL, 0, changes_size(window));
    return window->candidates != NULL && window->cells != NULL && window->choices != NULL &&
           window->queue != NULL && window->changes != NULL;
}

void cairn_window_free(tile_window* window, cairn_allocator allocator)
{
    cairn_free(allocator, window->changes, changes_size(window));
}

static uint32_t cell_count(const tile_window* window)
{
    return (uint32_t)(window->width * window->height);
}

static uint64_t* candidates_of(const tile_window* window, uint32_t cell)
{
    return window->candidates + (size_t)cell * window->picker->set->words;
}

static uint16_t cell_at(const tile_window* window, int32_t x, int32_t y)
{
    if (x >= 0 && x < window->width && y >= 0 && y < window->height) {
        return (uint16_t)(y * window->width + x);
    }
    if (!window->wraps) {
        return NO_NEIGHBOR;
    }
    return (uint16_t)((y + window->height) % window->height * window->width +
                      (x + window->width) % window->width);
}

void cairn_window_open(tile_window* window, int32_t width, int32_t height, bool wraps)
{
    CAIRN_ASSERT((uint32_t)(width * height) <= window->cell_capacity);
    window->width = width;
    window->height = height;
    window->wraps = wraps;
    window->overflowed = false;
    window->work = (int64_t)cell_count(window) * CAIRN_SIDE_COUNT * window->picker->set->words;
    window->queue_count = 0;
    window->choice_count = 0;
    window->change_count = 0;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            window_cell* cell = &window->cells[y * width + x];
            *cell = (window_cell){.blame = 1};
            for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
                cell->neighbors[side] = cell_at(window, x + side_x(side), y + side_y(side));
            }
        }
    }
}

uint64_t* cairn_window_candidates(const tile_window* window, int32_t x, int32_t y)
{
    return candidates_of(window, cell_at(window, x, y));
}

void cairn_window_leave_out(tile_window* window, int32_t x, int32_t y)
{
    window->cells[cell_at(window, x, y)].left_out = true;
}

uint32_t cairn_window_pattern(const tile_window* window, int32_t x, int32_t y)
{
    const uint64_t* candidates = cairn_window_candidates(window, x, y);
    uint32_t word = 0;
    while (candidates[word] == 0) {
        word++;
    }
    return word_first(candidates[word], word);
}

static void enqueue(tile_window* window, uint32_t cell)
{
    if (!window->cells[cell].queued) {
        window->cells[cell].queued = true;
        window->queue[(window->queue_start + window->queue_count++) % window->cell_capacity] = cell;
    }
}

static uint32_t dequeue(tile_window* window)
{
    const uint32_t cell = window->queue[window->queue_start];
    window->queue_start = (window->queue_start + 1) % window->cell_capacity;
    window->queue_count--;
    window->cells[cell].queued = false;
    return cell;
}

// Keeps only the allowed candidates. False if none is left.
static bool narrow(tile_window* window, uint32_t cell, const uint64_t* allowed)
{
    uint64_t* candidates = candidates_of(window, cell);
    for (uint32_t word = 0; word < window->picker->set->words; word++) {
        const uint64_t removed = candidates[word] & ~allowed[word];
        if (removed == 0) {
            continue;
        }
        if (window->change_count == window->change_capacity) {
            window->overflowed = true;
            return false;
        }
        if (window->choice_count > 0) { // What holds before any choice is never undone.
            window->changes[window->change_count++] = (window_change){removed, cell, word};
        }
        candidates[word] ^= removed;
        window->cells[cell].size -= cairn_count_bits(removed);
        enqueue(window, cell);
    }
    return window->cells[cell].size > 0;
}

static bool narrow_neighbors(tile_window* window, uint32_t cell)
{
    const cairn_tile_set* set = window->picker->set;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const uint32_t neighbor = window->cells[cell].neighbors[side];
        if (neighbor == NO_NEIGHBOR || window->cells[neighbor].left_out) {
            continue;
        }
        uint64_t allowed[MAX_WORDS];
        const uint32_t keys = cairn_patterns_beside_any(set, candidates_of(window, cell), side, allowed);
        window->work += (keys + 1) * (1 + set->words / WORK_PER_REVISION) + WORK_PER_REVISION;
        if (!narrow(window, neighbor, allowed)) {
            window->cells[cell].blame++;
            window->cells[neighbor].blame++;
            return false;
        }
    }
    return true;
}

// Follows the queued changes to their end. False if a cell runs out, or the work does.
static bool propagate(tile_window* window, int64_t work_limit)
{
    bool consistent = true;
    while (window->queue_count > 0) {
        const uint32_t cell = dequeue(window);
        window->overflowed = window->overflowed || window->work > work_limit;
        consistent = consistent && !window->overflowed && narrow_neighbors(window, cell);
    }
    return consistent && !window->overflowed;
}

// Takes back the choice at `depth` and all later ones.
static void undo(tile_window* window, uint32_t depth)
{
    while (window->change_count > window->choices[depth].change_count) {
        const window_change change = window->changes[--window->change_count];
        candidates_of(window, change.cell)[change.word] |= change.removed;
        window->cells[change.cell].size += cairn_count_bits(change.removed);
    }
    window->choice_count = depth;
}

static uint32_t most_urgent_cell(tile_window* window)
{
    uint32_t best = NO_CELL;
    uint64_t best_size = 1;
    uint64_t best_blame = 0;
    for (uint32_t i = 0; i < cell_count(window); i++) {
        const window_cell* cell = &window->cells[i];
        if (cell->size > 1 && cell->size * best_blame < best_size * cell->blame) {
            best = i;
            best_size = cell->size;
            best_blame = cell->blame;
        }
    }
    window->work += cell_count(window) / CELLS_SCANNED_PER_WORK;
    return best;
}

static void choose(tile_window* window, uint32_t cell)
{
    const uint32_t pattern = cairn_pick_pattern(window->picker, candidates_of(window, cell));
    window->choices[window->choice_count++] = (window_choice){cell, pattern, window->change_count};
    uint64_t allowed[MAX_WORDS];
    memset(allowed, 0, window->picker->set->words * sizeof *allowed);
    bits_add(allowed, pattern);
    narrow(window, cell, allowed);
}

static void rule_out_last_choice(tile_window* window)
{
    const window_choice choice = window->choices[window->choice_count - 1];
    undo(window, window->choice_count - 1);
    uint64_t allowed[MAX_WORDS];
    memcpy(allowed, candidates_of(window, choice.cell), window->picker->set->words * sizeof *allowed);
    bits_remove(allowed, choice.pattern);
    narrow(window, choice.cell, allowed);
}

// False if a cell has no candidate to begin with.
static bool queue_all(tile_window* window)
{
    for (uint32_t i = 0; i < cell_count(window); i++) {
        if (window->cells[i].left_out) {
            continue;
        }
        for (uint32_t word = 0; word < window->picker->set->words; word++) {
            window->cells[i].size += cairn_count_bits(candidates_of(window, i)[word]);
        }
        if (window->cells[i].size == 0) {
            return false;
        }
        enqueue(window, i);
    }
    return true;
}

window_result cairn_window_solve(tile_window* window, int64_t work_limit)
{
    if (!queue_all(window)) {
        return WINDOW_IMPOSSIBLE;
    }
    uint64_t failures = 0;
    uint64_t restart_at = FIRST_RESTART;
    for (;;) {
        while (!propagate(window, work_limit)) {
            if (window->overflowed) {
                return WINDOW_UNDECIDED;
            }
            if (window->choice_count == 0) {
                return WINDOW_IMPOSSIBLE;
            }
            rule_out_last_choice(window);
            failures++;
        }
        if (failures >= restart_at && window->choice_count > 0) {
            undo(window, 0);
            failures = 0;
            restart_at += restart_at / 2;
        }
        const uint32_t cell = most_urgent_cell(window);
        if (cell == NO_CELL) {
            return WINDOW_SOLVED;
        }
        choose(window, cell);
    }
}
