// The autopilot's own map of a floor, and its search for a way across it. What it has not seen counts as
// open.
#ifndef CAIRN_SRC_GAME_AUTOPILOT_CHART_H
#define CAIRN_SRC_GAME_AUTOPILOT_CHART_H

#include "game/autopilot/notes.h"
#include "game/autopilot/senses.h"

/// What it adds to a cell's `cairn_cell_marks` from experience.
enum cairn_cell_lessons {
    CAIRN_CELL_BARRED = 16,  ///< The door there would not open.
    CAIRN_CELL_SHUNNED = 32, ///< A portal there would take it away.
    CAIRN_CELL_SNAG = 64,    ///< It got no further there.
};

enum {
    CAIRN_SHEET_BITS = 5,
    CAIRN_SHEET_SIDE = 1 << CAIRN_SHEET_BITS,
    CAIRN_SHEET_CELLS = CAIRN_SHEET_SIDE * CAIRN_SHEET_SIDE,
};

/// Unsigned, with the level's origin in the middle of the range.
typedef struct cairn_chart_cell {
    uint32_t x;
    uint32_t y;
} cairn_chart_cell;

cairn_chart_cell cairn_chart_cell_at(cairn_vec2 point);
cairn_vec2 cairn_chart_middle_of(cairn_chart_cell cell);

CAIRN_INLINE uint64_t cairn_sheet_key(cairn_chart_cell cell)
{
    return (uint64_t)(cell.y >> CAIRN_SHEET_BITS) << 32U | cell.x >> CAIRN_SHEET_BITS;
}

CAIRN_INLINE uint32_t cairn_sheet_index(cairn_chart_cell cell)
{
    return cell.y % CAIRN_SHEET_SIDE * CAIRN_SHEET_SIDE + cell.x % CAIRN_SHEET_SIDE;
}

CAIRN_INLINE bool cairn_is_impassable(uint32_t marks)
{
    return (marks & CAIRN_CELL_WALL) == CAIRN_CELL_WALL || (marks & CAIRN_CELL_BARRED) != 0;
}

// chart.c

uint32_t cairn_chart_marks(const cairn_chart* chart, cairn_chart_cell cell);

/// Reads the whole sheet that a cell is on.
void cairn_chart_read(const cairn_chart* chart, cairn_chart_cell cell, uint8_t marks[CAIRN_SHEET_CELLS]);

/// Takes in a survey. Returns whether it showed any ground for the first time.
bool cairn_chart_learn(cairn_allocator heap, cairn_chart* chart, const cairn_ground_survey* survey);

/// Adds marks to the cells within `radius` metres of a point that have all the marks `having`.
void cairn_chart_mark(cairn_allocator heap, cairn_chart* chart, cairn_vec2 point, float radius,
                      uint32_t having, uint32_t marks);

/// Takes marks off every cell.
void cairn_chart_erase(cairn_chart* chart, uint32_t marks);

/// Whether the cells under a straight line have none of some marks.
bool cairn_chart_is_clear(const cairn_chart* chart, cairn_vec2 from, cairn_vec2 to, uint32_t marks);

// search.c

typedef enum cairn_quest_sort {
    CAIRN_QUEST_POINT,
    CAIRN_QUEST_EXPANSE, ///< The nearest unseen ground that is more than a nook.
    CAIRN_QUEST_NOOK,    ///< Any.
    CAIRN_QUEST_OUT,     ///< Any ground that is farther from `to` than `within`.
} cairn_quest_sort;

typedef struct cairn_quest {
    cairn_quest_sort sort;
    cairn_vec2 from;
    cairn_vec2 to;
    float within; ///< Metres from `to` at which it may end. It may be infinite.
} cairn_quest;

/// Finds a cheap way, which ends in the route's first item. False, with an empty route, if there is none.
bool cairn_chart_search(cairn_allocator heap, const cairn_chart* chart, const cairn_quest* quest,
                        cairn_pilot_route* route);

#endif
