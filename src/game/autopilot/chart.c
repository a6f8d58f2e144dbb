// Keeping the autopilot's map.
#include "game/autopilot/chart.h"

#include "base/array.h"

enum {
    CELLS_PER_WORD = 8,
    CELL_BITS = 8,
    SHEET_WORDS = CAIRN_SHEET_CELLS / CELLS_PER_WORD,
    ORIGIN = 1 << 30,
    LASTING = CAIRN_CELL_SHUNNED | CAIRN_CELL_SNAG, // No look can tell these.
};

#define FARTHEST 1e8F // Cells.

static uint32_t cell_along(float metres)
{
    const float cells =
        isfinite(metres) ? cairn_clamp(floorf(metres / CAIRN_CHART_CELL), -FARTHEST, FARTHEST) : 0;
    return (uint32_t)((int32_t)cells + ORIGIN);
}

cairn_chart_cell cairn_chart_cell_at(cairn_vec2 point)
{
    return (cairn_chart_cell){cell_along(point.x), cell_along(point.y)};
}

cairn_vec2 cairn_chart_middle_of(cairn_chart_cell cell)
{
    return cairn_vec2_make(((float)((int64_t)cell.x - ORIGIN) + 0.5F) * CAIRN_CHART_CELL,
                           ((float)((int64_t)cell.y - ORIGIN) + 0.5F) * CAIRN_CHART_CELL);
}

// A save may say anything, so a sheet of the wrong size is blank.
static uint64_t* find_sheet(const cairn_chart* chart, cairn_chart_cell cell)
{
    const cairn_chart_entry* entry = cairn_map_find(chart, sizeof *entry, cairn_sheet_key(cell));
    return entry != NULL && entry->value.words.count == SHEET_WORDS ? (uint64_t*)entry->value.words.items
                                                                    : NULL;
}

// Null when out of memory.
static uint64_t* open_sheet(cairn_allocator heap, cairn_chart* chart, cairn_chart_cell cell)
{
    cairn_chart_entry* entry = cairn_map_insert(heap, chart, sizeof *entry, cairn_sheet_key(cell));
    if (entry == NULL || !CAIRN_ARRAY_RESERVE(heap, &entry->value.words, SHEET_WORDS)) {
        return NULL;
    }
    cairn_chart_words* words = &entry->value.words;
    for (uint32_t i = words->count; i < SHEET_WORDS; i++) {
        words->items[i] = 0;
    }
    words->count = SHEET_WORDS;
    return (uint64_t*)words->items;
}

static uint32_t read_cell(const uint64_t* sheet, uint32_t index)
{
    return (uint8_t)(sheet[index / CELLS_PER_WORD] >> (index % CELLS_PER_WORD * CELL_BITS));
}

static void write_cell(uint64_t* sheet, uint32_t index, uint32_t marks)
{
    sheet[index / CELLS_PER_WORD] ^= (uint64_t)(read_cell(sheet, index) ^ marks)
                                     << (index % CELLS_PER_WORD * CELL_BITS);
}

uint32_t cairn_chart_marks(const cairn_chart* chart, cairn_chart_cell cell)
{
    const uint64_t* sheet = find_sheet(chart, cell);
    return sheet != NULL ? read_cell(sheet, cairn_sheet_index(cell)) : 0;
}

void cairn_chart_read(const cairn_chart* chart, cairn_chart_cell cell, uint8_t marks[CAIRN_SHEET_CELLS])
{
    const uint64_t* sheet = find_sheet(chart, cell);
    for (uint32_t i = 0; i < CAIRN_SHEET_CELLS; i++) {
        marks[i] = sheet != NULL ? (uint8_t)read_cell(sheet, i) : 0;
    }
}

// A cell in view is as it looks. One out of view can only be found to have less room than was thought.
static uint32_t merge(uint32_t known, uint32_t surveyed)
{
    if ((surveyed & CAIRN_CELL_SEEN) != 0) {
        return surveyed | (known & LASTING) |
               ((surveyed & CAIRN_CELL_DOOR) != 0 ? known & CAIRN_CELL_BARRED : 0);
    }
    const uint32_t was = known & CAIRN_CELL_WALL;
    const uint32_t is = surveyed & CAIRN_CELL_WALL;
    return ((known | surveyed) & ~(uint32_t)CAIRN_CELL_WALL) | (is > was ? is : was);
}

bool cairn_chart_learn(cairn_allocator heap, cairn_chart* chart, const cairn_ground_survey* survey)
{
    uint64_t* sheet = NULL;
    uint64_t key = 0;
    uint32_t gained = 0;
    for (uint32_t y = 0; y < CAIRN_SURVEY_SIDE; y++) {
        for (uint32_t x = 0; x < CAIRN_SURVEY_SIDE; x++) {
            const uint32_t surveyed = survey->cells[y * CAIRN_SURVEY_SIDE + x];
            if (surveyed == 0) {
                continue;
            }
            const cairn_chart_cell cell = {(uint32_t)survey->west + ORIGIN + x,
                                           (uint32_t)survey->north + ORIGIN + y};
            if (sheet == NULL || key != cairn_sheet_key(cell)) {
                key = cairn_sheet_key(cell);
                sheet = open_sheet(heap, chart, cell);
            }
            if (sheet != NULL) {
                const uint32_t known = read_cell(sheet, cairn_sheet_index(cell));
                gained |= surveyed & ~known;
                write_cell(sheet, cairn_sheet_index(cell), merge(known, surveyed));
            }
        }
    }
    return (gained & CAIRN_CELL_SEEN) != 0;
}

void cairn_chart_mark(cairn_allocator heap, cairn_chart* chart, cairn_vec2 point, float radius,
                      uint32_t having, uint32_t marks)
{
    const cairn_vec2 reach = {radius, radius};
    const cairn_chart_cell first = cairn_chart_cell_at(cairn_vec2_subtract(point, reach));
    const cairn_chart_cell last = cairn_chart_cell_at(cairn_vec2_add(point, reach));
    for (cairn_chart_cell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            const uint32_t known = cairn_chart_marks(chart, cell);
            const bool is_meant = (known & having) == having &&
                                  cairn_vec2_distance(cairn_chart_middle_of(cell), point) <= radius;
            uint64_t* sheet = is_meant ? open_sheet(heap, chart, cell) : NULL;
            if (sheet != NULL) {
                write_cell(sheet, cairn_sheet_index(cell), known | marks);
            }
        }
    }
}

void cairn_chart_erase(cairn_chart* chart, uint32_t marks)
{
    const uint64_t kept = ~(marks * (UINT64_MAX / UINT8_MAX));
    for (uint32_t i = 0; i < chart->count; i++) {
        const cairn_chart_words* words = &chart->items[i].value.words;
        for (uint32_t k = 0; k < words->count; k++) {
            words->items[k] = (int64_t)((uint64_t)words->items[k] & kept);
        }
    }
}

bool cairn_chart_is_clear(const cairn_chart* chart, cairn_vec2 from, cairn_vec2 to, uint32_t marks)
{
    const float length = cairn_min(cairn_vec2_distance(from, to) / CAIRN_CHART_CELL, CAIRN_SURVEY_SIDE);
    const uint32_t steps = 2 * (uint32_t)length + 1;
    for (uint32_t step = 1; step <= steps; step++) {
        const cairn_vec2 point = cairn_vec2_lerp(from, to, (float)step / (float)steps);
        if ((cairn_chart_marks(chart, cairn_chart_cell_at(point)) & marks) != 0) {
            return false;
        }
    }
    return true;
}
