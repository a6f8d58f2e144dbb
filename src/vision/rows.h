// Rows of bits, and rectangles of cells in numbers too wide to overflow.
#ifndef CAIRN_SRC_VISION_ROWS_H
#define CAIRN_SRC_VISION_ROWS_H

#include <cairn/vision/grid.h>

enum {
    WORD_BITS = 64
};

/// The east and south edges are the first cells outside it.
typedef struct vision_area {
    int64_t west;
    int64_t north;
    int64_t east;
    int64_t south;
} vision_area;

CAIRN_INLINE int64_t least_of(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

CAIRN_INLINE int64_t most_of(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/// Rounds down. The divisor is above 0.
CAIRN_INLINE int64_t divide_down(int64_t number, int64_t divisor)
{
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

CAIRN_INLINE vision_area area_of(cairn_vision_box box)
{
    return (vision_area){box.x, box.y, (int64_t)box.x + box.width, (int64_t)box.y + box.height};
}

/// All zero if they share no cell.
CAIRN_INLINE vision_area overlap_of(vision_area a, vision_area b)
{
    const vision_area both = {most_of(a.west, b.west), most_of(a.north, b.north), least_of(a.east, b.east),
                              least_of(a.south, b.south)};
    return both.west < both.east && both.north < both.south ? both : (vision_area){0};
}

/// The squares of a side that an area touches, counted in squares.
CAIRN_INLINE vision_area squares_of(vision_area area, int64_t side)
{
    if (area.west >= area.east || area.north >= area.south) {
        return (vision_area){0};
    }
    return (vision_area){divide_down(area.west, side), divide_down(area.north, side),
                         divide_down(area.east - 1, side) + 1, divide_down(area.south - 1, side) + 1};
}

CAIRN_INLINE bool box_has(cairn_vision_box box, cairn_vision_cell cell)
{
    return (uint64_t)((int64_t)cell.x - box.x) < box.width &&
           (uint64_t)((int64_t)cell.y - box.y) < box.height;
}

CAIRN_INLINE uint32_t words_for(uint32_t bit_count)
{
    return (uint32_t)(((uint64_t)bit_count + WORD_BITS - 1) / WORD_BITS);
}

/// The bits of a word below a place, which may lie outside it.
CAIRN_INLINE uint64_t bits_below(int64_t place)
{
    return place >= WORD_BITS ? UINT64_MAX : (1ULL << (uint64_t)most_of(place, 0)) - 1;
}

/// The bits of a word from `first` up to, but without, `end`.
CAIRN_INLINE uint64_t bits_between(int64_t first, int64_t end)
{
    return bits_below(end) & ~bits_below(first);
}

/// A word's worth of two that lie side by side, from a place in the first.
CAIRN_INLINE uint64_t bits_across(uint64_t low, uint64_t high, uint64_t place)
{
    return (low >> place) | ((high << 1U) << (WORD_BITS - 1 - place));
}

/// A word's worth of a row, from any place. Beyond its ends are zeros.
CAIRN_INLINE uint64_t bits_from(const uint64_t* row, uint32_t word_count, int64_t place)
{
    const uint64_t shift = (uint64_t)place % WORD_BITS;
    const uint64_t word = (uint64_t)((place - (int64_t)shift) / WORD_BITS);
    return bits_across(word < word_count ? row[word] : 0, word + 1 < word_count ? row[word + 1] : 0, shift);
}

#endif
