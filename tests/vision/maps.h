// Grids for the tests, each beside a plain array of its heights.
#ifndef TESTS_VISION_MAPS_H
#define TESTS_VISION_MAPS_H

#include "support/test.h"

#include <cairn/base/random.h>
#include <cairn/vision.h>

#define assert_done(call) assert_int_equal(call, CAIRN_VISION_NO_ERROR)

typedef struct map {
    cairn_vision_box box;
    uint8_t* heights;
    cairn_vision_grid* grid; ///< Its cells are a metre across.
    cairn_vision_field* field;
} map;

/// `per_mille` of the cells are blocked, to heights from `lowest` up.
map map_make(cairn_vision_box box, uint64_t seed, uint32_t per_mille, uint32_t lowest);
void map_free(map* made);

void map_block(map* made, int32_t x, int32_t y, uint8_t height);

/// Counts along the rows.
cairn_vision_cell box_cell(cairn_vision_box box, uint32_t index);

/// Whether a viewer sees a cell. The field and the quick test must agree.
bool map_sees(const map* made, cairn_viewer viewer, int32_t x, int32_t y, uint32_t level);

#endif
