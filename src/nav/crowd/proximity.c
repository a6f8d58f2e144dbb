// A square grid that wraps round, so that it covers any extent with a few cells for each circle. A counting
// sort lays the circles out cell by cell, which makes a row of cells one run of memory. Circles larger than a
// cell would widen every search, so they are kept apart and each search looks at them all.
#include "nav/crowd/proximity.h"

#include <string.h>

/// Columns and rows beyond this count as this, so that they fit an integer.
#define FARTHEST_CELL 1e9F

enum {
    CELLS_PER_CIRCLE = 2,
    LEAST_SIDE = 4,
};

static uint32_t side_for(uint32_t count)
{
    uint32_t side = LEAST_SIDE;
    while ((uint64_t)side * side < (uint64_t)count * CELLS_PER_CIRCLE) {
        side *= 2;
    }
    return side;
}

bool cairn_nav_proximity_reserve(cairn_nav_proximity* proximity, cairn_allocator allocator, uint32_t count)
{
    const uint64_t side = side_for(count);
    return CAIRN_ARRAY_RESERVE(allocator, &proximity->circles, count) &&
           CAIRN_ARRAY_RESERVE(allocator, &proximity->sorted, count) &&
           CAIRN_ARRAY_RESERVE(allocator, &proximity->starts, side * side + 1);
}

void cairn_nav_proximity_free(cairn_nav_proximity* proximity, cairn_allocator allocator)
{
    CAIRN_ARRAY_FREE(allocator, &proximity->circles);
    CAIRN_ARRAY_FREE(allocator, &proximity->sorted);
    CAIRN_ARRAY_FREE(allocator, &proximity->starts);
}

static uint32_t line_at(const cairn_nav_proximity* proximity, float coordinate)
{
    const float line = cairn_clamp(coordinate / proximity->cell_size, -FARTHEST_CELL, FARTHEST_CELL);
    const int32_t whole = (int32_t)line;
    return (uint32_t)(whole - (line < (float)whole ? 1 : 0));
}

static uint32_t cell_of(const cairn_nav_proximity* proximity, const cairn_nav_circle* circle)
{
    const uint32_t side = proximity->side;
    if (circle->radius > proximity->cell_size) {
        return side * side;
    }
    return (line_at(proximity, circle->center.y) & (side - 1)) * side +
           (line_at(proximity, circle->center.x) & (side - 1));
}

void cairn_nav_proximity_build(cairn_nav_proximity* proximity, float cell_size)
{
    const uint32_t count = proximity->circles.count;
    proximity->side = side_for(count);
    proximity->cell_size = cell_size;
    proximity->largest_radius = 0;
    proximity->sorted.count = count;
    uint32_t* starts = proximity->starts.items;
    const uint32_t cell_count = proximity->side * proximity->side + 1;
    memset(starts, 0, cell_count * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_nav_circle* circle = &proximity->circles.items[i];
        starts[cell_of(proximity, circle)]++;
        if (circle->radius <= cell_size) {
            proximity->largest_radius = cairn_max(proximity->largest_radius, circle->radius);
        }
    }
    for (uint32_t cell = 1; cell < cell_count; cell++) {
        starts[cell] += starts[cell - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        const cairn_nav_circle* circle = &proximity->circles.items[i];
        proximity->sorted.items[--starts[cell_of(proximity, circle)]] = *circle;
    }
}

typedef struct search {
    const cairn_nav_circle* circles;
    cairn_vec2 point;
    float reach;
    uint32_t* found;
    uint32_t count;
} search;

static void search_run(search* state, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++) {
        const cairn_nav_circle* circle = &state->circles[i];
        const cairn_vec2 offset = cairn_vec2_subtract(circle->center, state->point);
        const float reach = state->reach + circle->radius;
        // Writing first and counting after spares a branch that cannot be predicted.
        state->found[state->count] = circle->index;
        state->count += cairn_vec2_dot(offset, offset) <= reach * reach ? 1 : 0;
    }
}

uint32_t cairn_nav_proximity_find(const cairn_nav_proximity* proximity, cairn_vec2 point, float reach,
                                  uint32_t* found)
{
    const uint32_t side = proximity->side;
    const uint32_t* starts = proximity->starts.items;
    const float span = reach + proximity->largest_radius;
    const uint32_t west = line_at(proximity, point.x - span);
    const uint32_t north = line_at(proximity, point.y - span);
    const uint32_t width = line_at(proximity, point.x + span) - west + 1;
    const uint32_t height = line_at(proximity, point.y + span) - north + 1;
    const uint32_t first = west & (side - 1);
    const uint32_t end = first + (width < side ? width : side);
    search state = {.circles = proximity->sorted.items, .point = point, .reach = reach};
    state.found = found;
    for (uint32_t i = 0; i < height && i < side; i++) {
        const uint32_t* row = starts + (size_t)((north + i) & (side - 1)) * side;
        search_run(&state, row[first], row[end < side ? end : side]);
        if (end > side) {
            search_run(&state, row[0], row[end - side]);
        }
    }
    search_run(&state, starts[(size_t)side * side], proximity->sorted.count);
    return state.count;
}
