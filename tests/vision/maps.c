#include "vision/maps.h"

#include <stdlib.h>

map map_make(cairn_vision_box box, uint64_t seed, uint32_t per_mille, uint32_t lowest)
{
    const size_t count = (size_t)box.width * box.height;
    map made = {box, calloc(count, 1), NULL, cairn_vision_field_create(NULL)};
    cairn_random random = {seed};
    for (size_t i = 0; i < count && per_mille > 0; i++) {
        if (cairn_random_below(&random, 1000) < per_mille) {
            made.heights[i] = lowest + cairn_random_below(&random, CAIRN_VISION_FULL_HEIGHT + 1 - lowest);
        }
    }
    assert_done(
        cairn_vision_grid_create(&(cairn_vision_grid_def){.window = box, .cell_size = 1}, &made.grid));
    if (per_mille > 0) {
        assert_done(cairn_vision_fill(made.grid, box, made.heights, count));
    }
    return made;
}

void map_free(map* made)
{
    cairn_vision_field_destroy(made->field);
    cairn_vision_grid_destroy(made->grid);
    free(made->heights);
}

void map_block(map* made, int32_t x, int32_t y, uint8_t height)
{
    made->heights[(y - made->box.y) * made->box.width + (x - made->box.x)] = height;
    assert_done(cairn_vision_fill(made->grid, (cairn_vision_box){x, y, 1, 1}, &height, 1));
}

cairn_vision_cell box_cell(cairn_vision_box box, uint32_t index)
{
    return (cairn_vision_cell){box.x + (int32_t)(index % box.width), box.y + (int32_t)(index / box.width)};
}

bool map_sees(const map* made, cairn_viewer viewer, int32_t x, int32_t y, uint32_t level)
{
    const cairn_vision_cell cell = {x, y};
    const bool sees = cairn_vision_sees(made->grid, &viewer, cell, level);
    assert_done(cairn_vision_look(made->grid, &viewer, level, made->field));
    assert_int_equal(cairn_vision_bits_has(cairn_vision_field_bits(made->field), cell), sees);
    return sees;
}
