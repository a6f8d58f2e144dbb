// Reading a grid a word at a time.
#ifndef CAIRN_SRC_VISION_WORDS_H
#define CAIRN_SRC_VISION_WORDS_H

#include <cairn/vision/grid.h>

/// A bit for each of the 64 cells eastward from one, set where a level is hidden; 0 outside the window.
uint64_t cairn_vision_read_row(const cairn_vision_grid* grid, cairn_vision_cell first, uint32_t level);

#endif
