// Shadowcasting, a word at a time. A beam crosses a row in a few operations however wide it is, and breaks
// into one beam for each run of open cells.
//
// Slopes are in fixed point, and yet the result is exact. Every slope that matters, to the middle of a cell
// or to its edge, is a fraction whose denominator is about 2^13 at most, so two that differ do so by some
// 2^22 units or more. The slope to an edge is off by 2^13 at most, and is then moved MARGIN away from its
// wall. That shuts out the line that grazes the wall, and no other.
#include "vision/sheet.h"

#include "base/bits.h"

#define FRACTION_BITS 48U
#define ONE ((int64_t)1 << FRACTION_BITS)
#define HALF (ONE / 2)
#define MARGIN ((int64_t)1 << 15U)

enum {
    WIDEST_BEAM = 56,                // Cells. It must fit a word, with a cell more on each side.
    MOST_PIECES = WORD_BITS / 2 + 1, // That one beam can leave.
};

static uint64_t whole_part(int64_t place)
{
    return (uint64_t)place >> FRACTION_BITS;
}

static uint64_t span(uint64_t first, uint64_t end)
{
    return (1ULL << end) - (1ULL << first);
}

// Writes the part of a beam that passes each run of open cells. Bit 0 is `offset` columns from the viewer.
CAIRN_INLINE uint32_t break_up(vision_beam beam, uint64_t open, int64_t offset, int64_t half_cell,
                               vision_beam* pieces)
{
    uint32_t count = 0;
    uint64_t edges = open ^ (open << 1U);
    while (edges != 0) {
        const int64_t first = offset + cairn_lowest_bit(edges);
        edges &= edges - 1;
        const int64_t end = offset + cairn_lowest_bit(edges);
        edges &= edges - 1;
        const vision_beam piece = {most_of(beam.low, (2 * first - 1) * half_cell + MARGIN),
                                   least_of(beam.high, (2 * end - 1) * half_cell - MARGIN), beam.depth};
        pieces[count] = piece;
        count += piece.low <= piece.high ? 1 : 0;
    }
    return count;
}

static uint32_t halve(vision_beam beam, vision_beam* pieces)
{
    // An odd slope never lands on the very edge of a cell, where it would belong to two.
    const int64_t middle = (beam.low + beam.high) / 4 * 2 + 1;
    pieces[0] = (vision_beam){beam.low, middle, beam.depth};
    pieces[1] = (vision_beam){middle, beam.high, beam.depth};
    return 2;
}

// A word's worth of a row, from a column. A narrow sheet's is always from column 0.
CAIRN_INLINE uint64_t read_row(vision_sheet sheet, int64_t row, uint64_t column, bool is_narrow)
{
    const uint64_t* word = sheet.words + column / WORD_BITS * sheet.row_count + row;
    return is_narrow ? *word : bits_across(*word, word[sheet.row_count], column % WORD_BITS);
}

CAIRN_INLINE void add_to_row(vision_sheet sheet, int64_t row, uint64_t column, uint64_t bits, bool is_narrow)
{
    uint64_t* word = sheet.words + column / WORD_BITS * sheet.row_count + row;
    *word |= bits << (column % WORD_BITS);
    if (!is_narrow) {
        word[sheet.row_count] |= (bits >> 1U) >> (WORD_BITS - 1 - column % WORD_BITS);
    }
}

// Follows a beam until it meets a wall, or grows too wide. Returns how many pieces it leaves.
CAIRN_INLINE uint32_t follow(const vision_quadrant* quadrant, const int64_t* half_cells, vision_beam beam,
                             vision_beam* pieces, bool is_narrow)
{
    const vision_sheet walls = quadrant->walls;
    const vision_sheet seen = {quadrant->seen.words, walls.strip_count, walls.row_count};
    const int64_t step = quadrant->step;
    int64_t row = quadrant->row + step * beam.depth;
    // Where its sides cross the row, from the west edge of the sheet.
    int64_t west = quadrant->column * ONE + HALF + beam.low * beam.depth;
    int64_t east = quadrant->column * ONE + HALF + beam.high * beam.depth;
    while (is_narrow || whole_part(east) - whole_part(west) < WIDEST_BEAM) {
        const uint64_t base = is_narrow ? 0 : whole_part(west) - 1;
        const uint64_t came_from = span(whole_part(west) - base, whole_part(east) + 1 - base);
        const uint64_t beside = read_row(walls, row, base, is_narrow) & ~came_from;
        row += step;
        beam.depth++;
        west += beam.low;
        east += beam.high;

        const uint64_t blocked = read_row(walls, row, base, is_narrow);
        const uint64_t ahead = blocked & came_from;
        // The cells that it could enter only between two walls that meet at a corner.
        const uint64_t pinched = beside & ((ahead << 1U) | (ahead >> 1U));
        const uint64_t middles =
            span(whole_part(west + HALF - 1) - base, whole_part(east + HALF) - base) & ~pinched;
        add_to_row(seen, row, base, middles, is_narrow);

        const uint64_t touched = span(whole_part(west) - base, whole_part(east) + 1 - base);
        const uint64_t open = touched & ~(blocked | pinched);
        if (open != touched) {
            return break_up(beam, open, (int64_t)base - quadrant->column, half_cells[beam.depth - 1], pieces);
        }
    }
    return halve(beam, pieces);
}

CAIRN_INLINE bool follow_all(vision_quadrant quadrant, cairn_allocator allocator, vision_caster* caster,
                             bool is_narrow)
{
    vision_beam beam = {-ONE, ONE, 0};
    uint32_t waiting = 0;
    while (CAIRN_ARRAY_RESERVE(allocator, &caster->beams, waiting + MOST_PIECES)) {
        waiting +=
            follow(&quadrant, caster->half_cells.items, beam, caster->beams.items + waiting, is_narrow);
        if (waiting == 0) {
            return true;
        }
        beam = caster->beams.items[--waiting];
    }
    return false;
}

// Each width gets a loop of its own. A narrow one shifts no rows, which is much of the work.
CAIRN_INLINE bool cast(const vision_quadrant* quadrant, cairn_allocator allocator, vision_caster* caster)
{
    return quadrant->is_narrow ? follow_all(*quadrant, allocator, caster, true)
                               : follow_all(*quadrant, allocator, caster, false);
}

CAIRN_FOR_AVX2 static bool cast_with_avx2(const vision_quadrant* quadrant, cairn_allocator allocator,
                                          vision_caster* caster)
{
    return cast(quadrant, allocator, caster);
}

bool cairn_vision_cast(const vision_quadrant* quadrant, cairn_allocator allocator, vision_caster* caster)
{
    while (caster->half_cells.count < quadrant->walls.row_count) {
        const int64_t half_cell = HALF / (caster->half_cells.count + 1);
        if (!CAIRN_ARRAY_PUSH(allocator, &caster->half_cells, half_cell)) {
            return false;
        }
    }
    return caster->uses_avx2 ? cast_with_avx2(quadrant, allocator, caster)
                             : cast(quadrant, allocator, caster);
}
