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
static uint32_t break_up(vision_beam beam, uint64_t open, int64_t offset, int64_t half_cell,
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

// Follows a beam until it meets a wall, or grows too wide. Returns how many pieces it leaves.
static uint32_t follow(const vision_quadrant* quadrant, const int64_t* half_cells, vision_beam beam,
                       vision_beam* pieces)
{
    const size_t next_strip = quadrant->walls.row_count;
    const int64_t step = quadrant->step;
    const uint64_t* const walls = quadrant->walls.words;
    uint64_t* const seen = quadrant->seen.words;
    int64_t row = quadrant->row + step * beam.depth;
    // Where its sides cross the row, from the west edge of the sheet.
    int64_t west = quadrant->column * ONE + HALF + beam.low * beam.depth;
    int64_t east = quadrant->column * ONE + HALF + beam.high * beam.depth;
    while (whole_part(east) - whole_part(west) < WIDEST_BEAM) {
        const uint64_t base = whole_part(west) - 1;
        const uint64_t shift = base % WORD_BITS;
        const uint64_t came_from = span(1, whole_part(east) + 1 - base);
        const size_t behind = base / WORD_BITS * next_strip + (size_t)row;
        const size_t here = behind + (size_t)step;
        row += step;
        beam.depth++;
        west += beam.low;
        east += beam.high;

        const uint64_t blocked = bits_across(walls[here], walls[here + next_strip], shift);
        const uint64_t beside = bits_across(walls[behind], walls[behind + next_strip], shift) & ~came_from;
        const uint64_t ahead = blocked & came_from;
        // The cells that it could enter only between two walls that meet at a corner.
        const uint64_t pinched = beside & ((ahead << 1U) | (ahead >> 1U));
        const uint64_t middles =
            span(whole_part(west + HALF - 1) - base, whole_part(east + HALF) - base) & ~pinched;
        seen[here] |= middles << shift;
        seen[here + next_strip] |= (middles >> 1U) >> (WORD_BITS - 1 - shift);

        const uint64_t touched = span(whole_part(west) - base, whole_part(east) + 1 - base);
        const uint64_t open = touched & ~(blocked | pinched);
        if (open != touched) {
            return break_up(beam, open, (int64_t)base - quadrant->column, half_cells[beam.depth - 1], pieces);
        }
    }
    return halve(beam, pieces);
}

bool cairn_vision_cast(const vision_quadrant* quadrant, cairn_allocator allocator, vision_caster* caster)
{
    while (caster->half_cells.count < quadrant->walls.row_count) {
        const int64_t half_cell = HALF / (caster->half_cells.count + 1);
        if (!CAIRN_ARRAY_PUSH(allocator, &caster->half_cells, half_cell)) {
            return false;
        }
    }
    // A copy, which no write to a sheet can be thought to change.
    const vision_quadrant own = *quadrant;
    vision_beam beam = {-ONE, ONE, 0};
    uint32_t waiting = 0;
    while (CAIRN_ARRAY_RESERVE(allocator, &caster->beams, waiting + MOST_PIECES)) {
        waiting += follow(&own, caster->half_cells.items, beam, caster->beams.items + waiting);
        if (waiting == 0) {
            return true;
        }
        beam = caster->beams.items[--waiting];
    }
    return false;
}
