#include "vision/grid.h"
#include "vision/words.h"

#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATCH_SIDE = 16, // Cells.
    MOST_WORDS_PER_ROW = CAIRN_VISION_MAX_SIDE / WORD_BITS,
};

const char* cairn_vision_error_text(cairn_vision_error error)
{
    switch (error) {
    case CAIRN_VISION_NO_ERROR:
        return "no error";
    case CAIRN_VISION_ERROR_OUT_OF_MEMORY:
        return "out of memory";
    case CAIRN_VISION_ERROR_NOT_FINITE:
        return "a number is not finite";
    case CAIRN_VISION_ERROR_NEGATIVE_SIZE:
        return "a size is negative, or 0 where it cannot be";
    case CAIRN_VISION_ERROR_TOO_LARGE:
        return "a side is over 4096 cells";
    case CAIRN_VISION_ERROR_TOO_FAR:
        return "a place is too far from the origin";
    case CAIRN_VISION_ERROR_TOO_HIGH:
        return "a height is over 4";
    case CAIRN_VISION_ERROR_RAGGED:
        return "the cells are not the width times the height";
    }
    return "unknown error";
}

bool cairn_vision_bits_has(const cairn_vision_bits* bits, cairn_vision_cell cell)
{
    if (!box_has(bits->box, cell)) {
        return false;
    }
    const uint64_t* row = bits->words + (size_t)((int64_t)cell.y - bits->box.y) * bits->words_per_row;
    return (bits_from(row, bits->words_per_row, (int64_t)cell.x - bits->box.x) & 1U) != 0;
}

static bool is_too_far(int64_t x, int64_t y)
{
    return llabs(x) > CAIRN_VISION_EXTENT || llabs(y) > CAIRN_VISION_EXTENT;
}

static cairn_vision_error check_def(const cairn_vision_grid_def* def)
{
    if (!isfinite(def->cell_size)) {
        return CAIRN_VISION_ERROR_NOT_FINITE;
    }
    if (def->cell_size <= 0 || def->window.width == 0 || def->window.height == 0) {
        return CAIRN_VISION_ERROR_NEGATIVE_SIZE;
    }
    if (def->window.width > CAIRN_VISION_MAX_SIDE || def->window.height > CAIRN_VISION_MAX_SIDE) {
        return CAIRN_VISION_ERROR_TOO_LARGE;
    }
    return is_too_far(def->window.x, def->window.y) ? CAIRN_VISION_ERROR_TOO_FAR : CAIRN_VISION_NO_ERROR;
}

cairn_vision_error cairn_vision_grid_create(const cairn_vision_grid_def* def, cairn_vision_grid** grid)
{
    *grid = NULL;
    const cairn_vision_error error = check_def(def);
    if (error != CAIRN_VISION_NO_ERROR) {
        return error;
    }
    // The window may cut a patch at either end.
    cairn_vision_grid made = {.allocator = def->allocator,
                              .window = def->window,
                              .cell_size = def->cell_size,
                              .words_per_row = words_for(def->window.width),
                              .patch_columns = def->window.width / PATCH_SIDE + 2,
                              .patch_rows = def->window.height / PATCH_SIDE + 2};
    const size_t patch_count = (size_t)made.patch_columns * made.patch_rows;
    const size_t word_count = (size_t)CAIRN_VISION_FULL_HEIGHT * made.window.height * made.words_per_row;
    made.size = sizeof made + (patch_count + word_count) * sizeof(uint64_t);
    *grid = cairn_allocate(def->allocator, made.size);
    if (*grid == NULL) {
        return CAIRN_VISION_ERROR_OUT_OF_MEMORY;
    }
    made.patches = (uint64_t*)(*grid + 1);
    made.words = made.patches + patch_count;
    **grid = made;
    return CAIRN_VISION_NO_ERROR;
}

void cairn_vision_grid_destroy(cairn_vision_grid* grid)
{
    if (grid != NULL) {
        cairn_free(grid->allocator, grid, grid->size);
    }
}

cairn_vision_box cairn_vision_window(const cairn_vision_grid* grid)
{
    return grid->window;
}

uint32_t cairn_vision_height(const cairn_vision_grid* grid, cairn_vision_cell cell)
{
    if (!box_has(grid->window, cell)) {
        return CAIRN_VISION_FULL_HEIGHT;
    }
    uint32_t height = 0;
    while (height < CAIRN_VISION_FULL_HEIGHT && grid_hides(grid, height, cell.x, cell.y)) {
        height++;
    }
    return height;
}

uint64_t cairn_vision_read_row(const cairn_vision_grid* grid, cairn_vision_cell first, uint32_t level)
{
    if ((uint64_t)((int64_t)first.y - grid->window.y) >= grid->window.height ||
        level >= CAIRN_VISION_FULL_HEIGHT) {
        return 0;
    }
    return bits_from(grid_row(grid, level, first.y), grid->words_per_row, (int64_t)first.x - grid->window.x);
}

// `heights` begins at the cell `west`. The cells up to `east` are in the window.
static void read_row(const cairn_vision_grid* grid, int64_t y, int64_t west, int64_t east, uint8_t* heights)
{
    memset(heights, 0, (size_t)(east - west));
    for (int64_t x = west; x < east; x += WORD_BITS) {
        uint64_t cells = bits_below(east - x);
        for (uint32_t level = 0; level < CAIRN_VISION_FULL_HEIGHT && cells != 0; level++) {
            cells &= bits_from(grid_row(grid, level, y), grid->words_per_row, x - grid->window.x);
            for (uint64_t rest = cells; rest != 0; rest &= rest - 1) {
                heights[x - west + cairn_lowest_bit(rest)] = (uint8_t)(level + 1);
            }
        }
    }
}

cairn_vision_error cairn_vision_read_box(const cairn_vision_grid* grid, cairn_vision_box box,
                                         uint8_t* heights, size_t count)
{
    if (count != (uint64_t)box.width * box.height) {
        return CAIRN_VISION_ERROR_RAGGED;
    }
    if (count > 0) {
        memset(heights, CAIRN_VISION_FULL_HEIGHT, count);
    }
    const vision_area area = overlap_of(area_of(box), area_of(grid->window));
    for (int64_t y = area.north; y < area.south; y++) {
        read_row(grid, y, area.west, area.east, heights + (y - box.y) * box.width + (area.west - box.x));
    }
    return CAIRN_VISION_NO_ERROR;
}

static uint64_t* patch_at(const cairn_vision_grid* grid, int64_t x, int64_t y)
{
    const int64_t column = x - divide_down(x, grid->patch_columns) * grid->patch_columns;
    const int64_t row = y - divide_down(y, grid->patch_rows) * grid->patch_rows;
    return &grid->patches[row * grid->patch_columns + column];
}

static void note_change(cairn_vision_grid* grid, vision_area area)
{
    const vision_area patches = squares_of(overlap_of(area, area_of(grid->window)), PATCH_SIDE);
    grid->revision++;
    for (int64_t y = patches.north; y < patches.south; y++) {
        for (int64_t x = patches.west; x < patches.east; x++) {
            *patch_at(grid, x, y) = grid->revision;
        }
    }
}

uint64_t cairn_vision_revision(const cairn_vision_grid* grid)
{
    return grid->revision;
}

bool cairn_vision_has_changed(const cairn_vision_grid* grid, cairn_vision_box box, uint64_t revision)
{
    if (revision >= grid->revision) {
        return false;
    }
    const vision_area inside = overlap_of(area_of(box), area_of(grid->window));
    if (grid->scrolled_at > revision &&
        (inside.east - inside.west != box.width || inside.south - inside.north != box.height)) {
        return true;
    }
    const vision_area patches = squares_of(inside, PATCH_SIDE);
    for (int64_t y = patches.north; y < patches.south; y++) {
        for (int64_t x = patches.west; x < patches.east; x++) {
            if (*patch_at(grid, x, y) > revision) {
                return true;
            }
        }
    }
    return false;
}

// Gives a height to some of the cells in one word of a row.
static void set_word(cairn_vision_grid* grid, int64_t y, int64_t word, uint64_t cells, uint32_t height)
{
    uint64_t changed = 0;
    for (uint32_t level = 0; level < CAIRN_VISION_FULL_HEIGHT; level++) {
        uint64_t* bits = &grid_row(grid, level, y)[word];
        const uint64_t flips = cells & (level < height ? ~*bits : *bits);
        *bits ^= flips;
        changed |= flips;
    }
    while (changed != 0) {
        const int64_t west = grid->window.x + word * WORD_BITS;
        const int64_t x = west + cairn_lowest_bit(changed);
        note_change(grid, (vision_area){x, y, x + 1, y + 1});
        changed &= ~bits_below((divide_down(x, PATCH_SIDE) + 1) * PATCH_SIDE - west);
    }
}

void cairn_vision_set_height(cairn_vision_grid* grid, int64_t x, int64_t y, uint32_t height)
{
    const int64_t column = x - grid->window.x;
    set_word(grid, y, column / WORD_BITS, 1ULL << ((uint64_t)column % WORD_BITS), height);
}

cairn_vision_error cairn_vision_fill(cairn_vision_grid* grid, cairn_vision_box box, const uint8_t* heights,
                                     size_t count)
{
    if (count != (uint64_t)box.width * box.height) {
        return CAIRN_VISION_ERROR_RAGGED;
    }
    for (size_t i = 0; i < count; i++) {
        if (heights[i] > CAIRN_VISION_FULL_HEIGHT) {
            return CAIRN_VISION_ERROR_TOO_HIGH;
        }
    }
    const vision_area area = overlap_of(area_of(box), area_of(grid->window));
    for (int64_t y = area.north; y < area.south; y++) {
        for (int64_t x = area.west; x < area.east; x++) {
            cairn_vision_set_height(grid, x, y, heights[(y - box.y) * box.width + (x - box.x)]);
        }
    }
    return CAIRN_VISION_NO_ERROR;
}

void cairn_vision_clear(cairn_vision_grid* grid, cairn_vision_box box)
{
    const vision_area area = overlap_of(area_of(box), area_of(grid->window));
    const int64_t first = area.west - grid->window.x;
    const int64_t end = area.east - grid->window.x;
    for (int64_t y = area.north; y < area.south; y++) {
        for (int64_t word = first / WORD_BITS; word * WORD_BITS < end; word++) {
            set_word(grid, y, word, bits_between(first - word * WORD_BITS, end - word * WORD_BITS), 0);
        }
    }
}

// Each row takes the one `south` of it, so they go in the order that reads a row before overwriting it.
static void shift_plane(cairn_vision_grid* grid, uint32_t level, int64_t east, int64_t south)
{
    const vision_area old = area_of(grid->window);
    const uint32_t word_count = grid->words_per_row;
    for (int64_t i = 0; i < grid->window.height; i++) {
        const int64_t y = south >= 0 ? old.north + i : old.south - 1 - i;
        uint64_t moved[MOST_WORDS_PER_ROW] = {0};
        if (y + south >= old.north && y + south < old.south) {
            for (int64_t word = 0; word < word_count; word++) {
                moved[word] =
                    bits_from(grid_row(grid, level, y + south), word_count, word * WORD_BITS + east);
            }
        }
        for (int64_t word = 0; word < word_count; word++) {
            grid_row(grid, level, y)[word] = moved[word] & bits_below(grid->window.width - word * WORD_BITS);
        }
    }
}

cairn_vision_error cairn_vision_scroll(cairn_vision_grid* grid, cairn_vision_cell corner)
{
    if (is_too_far(corner.x, corner.y)) {
        return CAIRN_VISION_ERROR_TOO_FAR;
    }
    const vision_area old = area_of(grid->window);
    if (corner.x == old.west && corner.y == old.north) {
        return CAIRN_VISION_NO_ERROR;
    }
    for (uint32_t level = 0; level < CAIRN_VISION_FULL_HEIGHT; level++) {
        shift_plane(grid, level, corner.x - old.west, corner.y - old.north);
    }
    grid->window.x = corner.x;
    grid->window.y = corner.y;
    const vision_area now = area_of(grid->window);
    note_change(grid, (vision_area){now.west, now.north, old.west, now.south});
    note_change(grid, (vision_area){old.east, now.north, now.east, now.south});
    note_change(grid, (vision_area){now.west, now.north, now.east, old.north});
    note_change(grid, (vision_area){now.west, old.south, now.east, now.south});
    grid->scrolled_at = grid->revision;
    return CAIRN_VISION_NO_ERROR;
}
