// The working copies of a field: sheets of bits, and the casting of sight across them.
#ifndef CAIRN_SRC_VISION_SHEET_H
#define CAIRN_SRC_VISION_SHEET_H

#include "base/array.h"
#include "base/processor.h"
#include "vision/rows.h"

/// Bits in upright strips, each a word wide. The rows of a strip lie together, so a loop down one turns into
/// vector instructions, and a square of 64 x 64 is one run of memory. A strip's worth of words must follow
/// the last, to be read and left as they are.
typedef struct vision_sheet {
    uint64_t* words;
    size_t strip_count;
    size_t row_count; ///< A multiple of WORD_BITS.
} vision_sheet;

/// Adds a sheet's bits to another, with rows and columns exchanged.
void cairn_vision_add_transposed(vision_sheet from, vision_sheet to, bool uses_avx2);

/// The lines of sight that are still clear after `depth` rows, between two slopes.
typedef struct vision_beam {
    int64_t low;
    int64_t high;
    int64_t depth;
} vision_beam;

/// Memory for casting. Zeroed, it is ready.
typedef struct vision_caster {
    CAIRN_ARRAY(vision_beam) beams;
    CAIRN_ARRAY(int64_t) half_cells; ///< The slope that half a cell spans at each depth, from 1.
    bool uses_avx2;
} vision_caster;

/// The quarter turn of sight that goes up or down a sheet.
typedef struct vision_quadrant {
    vision_sheet walls; ///< The viewer is enclosed by them.
    vision_sheet seen;
    int64_t column;
    int64_t row;
    int64_t step;   ///< 1 or -1 rows.
    bool is_narrow; ///< The walls enclose it within the first strip, with a column to spare.
} vision_quadrant;

/// Marks each cell whose middle has a clear line. False when out of memory.
CAIRN_MUST_USE bool cairn_vision_cast(const vision_quadrant* quadrant, cairn_allocator allocator,
                                      vision_caster* caster);

struct cairn_vision_field;

/// Keeps a field to the instructions that every processor has, so that a test can compare the two.
void cairn_vision_field_keep_portable(struct cairn_vision_field* field);

#endif
