// A complete backtracking search over a small rectangle of cells.
#ifndef CAIRN_SRC_TILES_WINDOW_H
#define CAIRN_SRC_TILES_WINDOW_H

#include "tiles/picker.h"

#define MAX_WINDOW_CELLS 6400

typedef enum window_result {
    WINDOW_SOLVED,
    WINDOW_IMPOSSIBLE,
    WINDOW_UNDECIDED, // It ran out of work, or of room to remember changes.
} window_result;

typedef struct tile_window {
    tile_picker* picker;
    int32_t width;
    int32_t height;
    bool wraps; // Each side is the neighbor of the opposite one.
    bool overflowed;
    int64_t work; // Done since the window was opened. A unit is a few nanoseconds.
    uint64_t* candidates;
    struct window_cell* cells;
    struct window_choice* choices;
    struct window_change* changes;
    uint32_t* queue;
    uint32_t queue_start;
    uint32_t queue_count;
    uint32_t choice_count;
    uint32_t change_count;
    uint32_t change_capacity;
    uint32_t cell_capacity;
} tile_window;

/// False when out of memory.
CAIRN_MUST_USE bool cairn_window_init(tile_window* window, tile_picker* picker, uint32_t cell_capacity,
                                      cairn_arena* arena);

/// Frees what is not in the arena, whose allocator this is.
void cairn_window_free(tile_window* window, cairn_allocator allocator);

/// Begins a problem. The caller then writes every cell's candidates.
void cairn_window_open(tile_window* window, int32_t width, int32_t height, bool wraps);

/// The set of usable patterns that a cell may have. Once solved, it has one member.
uint64_t* cairn_window_candidates(const tile_window* window, int32_t x, int32_t y);

/// Takes a cell out of the problem, so that it neither gets a pattern nor constrains its neighbors.
void cairn_window_leave_out(tile_window* window, int32_t x, int32_t y);

window_result cairn_window_solve(tile_window* window, int64_t work_limit);

/// The pattern in a cell of a solved window.
uint32_t cairn_window_pattern(const tile_window* window, int32_t x, int32_t y);

#endif
