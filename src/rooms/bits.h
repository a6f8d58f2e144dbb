// A line of up to 64 cells as the bits of a word, lowest first.
#ifndef CAIRN_ROOMS_BITS_H
#define CAIRN_ROOMS_BITS_H

#include "base/bits.h"

enum {
    LINE_CELLS = 64
};

/// The first `count` cells, from 0 to 64.
CAIRN_INLINE uint64_t first_cells(int32_t count)
{
    return count >= LINE_CELLS ? UINT64_MAX : (1ULL << (uint32_t)count) - 1;
}

/// The line moved up by `steps`, or down if that is negative. Cells that leave the word are lost.
CAIRN_INLINE uint64_t moved(uint64_t line, int32_t steps)
{
    if (steps >= LINE_CELLS || steps <= -LINE_CELLS) {
        return 0;
    }
    return steps >= 0 ? line << (uint32_t)steps : line >> (uint32_t)-steps;
}

CAIRN_INLINE bool has_cell(uint64_t line, int32_t cell)
{
    return (moved(line, -cell) & 1U) != 0;
}

/// The line is not 0.
CAIRN_INLINE int32_t lowest_cell(uint64_t line)
{
    return (int32_t)cairn_lowest_bit(line);
}

/// The line is not 0.
CAIRN_INLINE int32_t highest_cell(uint64_t line)
{
    return (int32_t)cairn_highest_bit(line);
}

CAIRN_INLINE int32_t count_cells(uint64_t line)
{
    return (int32_t)cairn_count_bits(line);
}

/// How many cells in a row are set, going up from `start`.
CAIRN_INLINE int32_t run_length(uint64_t line, int32_t start)
{
    const uint64_t clear = ~moved(line, -start);
    return clear == 0 ? LINE_CELLS : lowest_cell(clear);
}

/// The cells at which `length` set cells begin.
CAIRN_INLINE uint64_t run_starts(uint64_t line, int32_t length)
{
    uint64_t starts = line;
    for (int32_t i = 1; i < length; i++) {
        starts &= line >> (uint32_t)i;
    }
    return starts;
}

/// The set cell that is nearest to `cell`, which is from 0 to 63. The line is not 0.
CAIRN_INLINE int32_t nearest_cell(uint64_t line, int32_t cell)
{
    const uint64_t below = line & first_cells(cell);
    const uint64_t above = line & ~below;
    if (below == 0 || above == 0) {
        return below == 0 ? lowest_cell(above) : highest_cell(below);
    }
    return cell - highest_cell(below) < lowest_cell(above) - cell ? highest_cell(below) : lowest_cell(above);
}

CAIRN_INLINE int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

CAIRN_INLINE int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

#endif
