// A field of view. The cells in range are copied to a sheet, on which all else is wall, so that casting needs
// no bounds. That hides nothing: a line depends only on cells in the box that its ends span. Sight north and
// south is cast on that sheet, and east and west on its transpose.
#include "vision/grid.h"
#include "vision/sheet.h"

#include <string.h>

struct cairn_vision_field {
    cairn_allocator allocator;
    cairn_vision_bits bits;
    CAIRN_ARRAY(uint64_t) words;
    vision_caster caster;
};

typedef struct workspace {
    vision_area area; // Of the world: what may be seen, and a border of one cell.
    int64_t column;   // The viewer's, on the sheets.
    int64_t row;
    size_t height;
    vision_sheet in_range;
    vision_sheet walls;
    vision_sheet seen;
    vision_sheet turned_walls;
    vision_sheet turned_seen;
    uint64_t* result;
} workspace;

enum {
    SHEET_COUNT = 5
};

cairn_vision_field* cairn_vision_field_create(const cairn_vision_field_def* def)
{
    const cairn_allocator allocator = def != NULL ? def->allocator : (cairn_allocator){0};
    cairn_vision_field* field = cairn_allocate(allocator, sizeof *field);
    if (field != NULL) {
        field->allocator = allocator;
        field->caster.uses_avx2 = cairn_has_avx2();
    }
    return field;
}

void cairn_vision_field_keep_portable(cairn_vision_field* field)
{
    field->caster.uses_avx2 = false;
}

void cairn_vision_field_destroy(cairn_vision_field* field)
{
    if (field != NULL) {
        CAIRN_ARRAY_FREE(field->allocator, &field->words);
        CAIRN_ARRAY_FREE(field->allocator, &field->caster.beams);
        CAIRN_ARRAY_FREE(field->allocator, &field->caster.half_cells);
        cairn_free(field->allocator, field, sizeof *field);
    }
}

const cairn_vision_bits* cairn_vision_field_bits(const cairn_vision_field* field)
{
    return &field->bits;
}

static bool lay_out(cairn_vision_field* field, vision_area inside, cairn_vision_cell viewer, workspace* work)
{
    const vision_area area = {inside.west - 1, inside.north - 1, inside.east + 1, inside.south + 1};
    const size_t across = words_for((uint32_t)(area.east - area.west));
    const size_t down = words_for((uint32_t)(area.south - area.north));
    const size_t size = across * down * WORD_BITS;
    // The result comes last, and so is also what must follow the last sheet.
    if (!CAIRN_ARRAY_RESERVE(field->allocator, &field->words, (SHEET_COUNT + 1) * size)) {
        return false;
    }
    uint64_t* words = field->words.items;
    memset(words, 0, (SHEET_COUNT + 1) * size * sizeof *words);
    *work = (workspace){.area = area,
                        .column = viewer.x - area.west,
                        .row = viewer.y - area.north,
                        .height = (size_t)(area.south - area.north),
                        .in_range = {words, across, down * WORD_BITS},
                        .walls = {words + size, across, down * WORD_BITS},
                        .seen = {words + 2 * size, across, down * WORD_BITS},
                        .turned_walls = {words + 3 * size, down, across * WORD_BITS},
                        .turned_seen = {words + 4 * size, down, across * WORD_BITS},
                        .result = words + SHEET_COUNT * size};
    return true;
}

static void mark_range(const workspace* work, int64_t range)
{
    const int64_t width = work->area.east - work->area.west;
    const int64_t last_row = (int64_t)work->height - 2;
    const int64_t farthest = most_of(work->row - 1, last_row - work->row);
    for (int64_t strip = 0; strip < (int64_t)work->in_range.strip_count; strip++) {
        uint64_t* rows = work->in_range.words + (size_t)strip * work->in_range.row_count;
        const int64_t middle = work->column - strip * WORD_BITS;
        const uint64_t inside = bits_between(1 - strip * WORD_BITS, width - 1 - strip * WORD_BITS);
        int64_t half = 0;
        // Inward, so that a row that is held to the sheet's edge is overwritten by the right one.
        for (int64_t away = farthest; away >= 0; away--) {
            while ((half + 1) * (half + 1) + away * away <= range * range) {
                half++;
            }
            const uint64_t bits = inside & bits_between(middle - half, middle + half + 1);
            rows[most_of(work->row - away, 1)] = bits;
            rows[least_of(work->row + away, last_row)] = bits;
        }
    }
}

static void copy_walls(const workspace* work, const cairn_vision_grid* grid, uint32_t level)
{
    const uint32_t word_count = grid->words_per_row;
    const size_t last = work->height - 1;
    for (size_t strip = 0; strip < work->walls.strip_count; strip++) {
        const uint64_t* in_range = work->in_range.words + strip * work->walls.row_count;
        uint64_t* walls = work->walls.words + strip * work->walls.row_count;
        const int64_t place = work->area.west - grid->window.x + (int64_t)strip * WORD_BITS;
        const uint64_t* first_row = grid_row(grid, level, work->area.north + 1);
        for (size_t y = 1; y < last; y++) {
            walls[y] = bits_from(first_row + (y - 1) * word_count, word_count, place) | ~in_range[y];
        }
        walls[0] = UINT64_MAX;
        walls[last] = UINT64_MAX;
    }
}

static bool cast_all_round(const workspace* work, cairn_vision_field* field)
{
    cairn_vision_add_transposed(work->walls, work->turned_walls, field->caster.uses_avx2);
    const bool is_narrow = work->area.east - work->area.west < WORD_BITS;
    const bool is_short = work->height < WORD_BITS;
    const vision_quadrant quadrants[] = {
        {work->walls, work->seen, work->column, work->row, -1, is_narrow},
        {work->walls, work->seen, work->column, work->row, 1, is_narrow},
        {work->turned_walls, work->turned_seen, work->row, work->column, -1, is_short},
        {work->turned_walls, work->turned_seen, work->row, work->column, 1, is_short},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(quadrants); i++) {
        if (!cairn_vision_cast(&quadrants[i], field->allocator, &field->caster)) {
            return false;
        }
    }
    cairn_vision_add_transposed(work->turned_seen, work->seen, field->caster.uses_avx2);
    const size_t column = (size_t)work->column;
    work->seen.words[column / WORD_BITS * work->seen.row_count + (size_t)work->row] |=
        1ULL << (column % WORD_BITS);
    return true;
}

// Adds each wall that is one step farther from the viewer than an open cell in sight.
static void add_faces(const workspace* work)
{
    const size_t row_count = work->seen.row_count;
    const size_t size = work->seen.strip_count * row_count;
    // Casting is over, so the turned sheets are free.
    uint64_t* floor = work->turned_walls.words;
    for (size_t i = 0; i < size; i++) {
        floor[i] = work->seen.words[i] & ~work->walls.words[i];
    }
    const size_t middle = (size_t)work->row;
    const size_t last = work->height - 1;
    for (size_t start = 0; start < size; start += row_count) {
        const int64_t column = work->column - (int64_t)(start / row_count) * WORD_BITS;
        const uint64_t western = bits_below(column);
        const uint64_t eastern = ~bits_below(column + 1);
        // At the sheet's edges, whatever is carried in lands out of range.
        const uint64_t* here = floor + start;
        const uint64_t* west = start > 0 ? here - row_count : here;
        const uint64_t* east = here + row_count;
        const uint64_t* walls = work->walls.words + start;
        uint64_t* seen = work->seen.words + start;
        for (size_t y = 1; y < last; y++) {
            seen[y] |= walls[y] & ((eastern & bits_across(west[y], here[y], WORD_BITS - 1)) |
                                   (western & bits_across(here[y], east[y], 1)));
        }
        for (size_t y = 1; y < middle; y++) {
            seen[y] |= walls[y] & here[y + 1];
        }
        for (size_t y = middle + 1; y < last; y++) {
            seen[y] |= walls[y] & here[y - 1];
        }
    }
}

// The bits of a word for which `factor * (offset + bit) <= limit`.
static uint64_t half_plane(int64_t factor, int64_t limit, int64_t offset)
{
    if (factor == 0) {
        return limit >= 0 ? UINT64_MAX : 0;
    }
    return factor > 0 ? bits_below(divide_down(limit, factor) + 1 - offset)
                      : ~bits_below(-divide_down(limit, -factor) - offset);
}

static void keep_to_cone(const workspace* work, const cairn_vision_cone* cone)
{
    for (size_t strip = 0; strip < work->seen.strip_count; strip++) {
        uint64_t* seen = work->seen.words + strip * work->seen.row_count;
        const int64_t offset = (int64_t)strip * WORD_BITS - work->column;
        for (int64_t y = 0; y < (int64_t)work->height; y++) {
            const uint64_t after_first = half_plane(cone->first_y, cone->first_x * (y - work->row), offset);
            const uint64_t before_last = half_plane(-cone->last_y, cone->last_x * (work->row - y), offset);
            seen[y] &= cone->is_wide ? after_first | before_last : after_first & before_last;
        }
    }
}

static cairn_vision_bits gather_rows(const workspace* work)
{
    const size_t strip_count = work->seen.strip_count;
    const size_t height = work->height;
    for (size_t strip = 0; strip < strip_count; strip++) {
        const uint64_t* seen = work->seen.words + strip * work->seen.row_count;
        const uint64_t* in_range = work->in_range.words + strip * work->seen.row_count;
        for (size_t y = 0; y < height; y++) {
            work->result[y * strip_count + strip] = seen[y] & in_range[y];
        }
    }
    return (cairn_vision_bits){.box = {(int32_t)work->area.west, (int32_t)work->area.north,
                                       (uint32_t)(work->area.east - work->area.west), (uint32_t)height},
                               .words_per_row = (uint32_t)strip_count,
                               .words = work->result};
}

cairn_vision_error cairn_vision_look(const cairn_vision_grid* grid, const cairn_viewer* viewer,
                                     uint32_t level, cairn_vision_field* field)
{
    field->bits = (cairn_vision_bits){0};
    if (!box_has(grid->window, viewer->cell)) {
        return CAIRN_VISION_NO_ERROR;
    }
    workspace work;
    const vision_area inside = overlap_of(area_of(cairn_viewer_box(viewer)), area_of(grid->window));
    if (!lay_out(field, inside, viewer->cell, &work)) {
        return CAIRN_VISION_ERROR_OUT_OF_MEMORY;
    }
    mark_range(&work, range_of(viewer));
    copy_walls(&work, grid, level_between(viewer, level));
    if (!cast_all_round(&work, field)) {
        return CAIRN_VISION_ERROR_OUT_OF_MEMORY;
    }
    if (viewer->sees_faces) {
        add_faces(&work);
    }
    const cairn_vision_cone* cone = &viewer->cone;
    if (cone->first_x != 0 || cone->first_y != 0 || cone->last_x != 0 || cone->last_y != 0) {
        keep_to_cone(&work, cone);
    }
    field->bits = gather_rows(&work);
    return CAIRN_VISION_NO_ERROR;
}
