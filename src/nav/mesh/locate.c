// Finding the tile and the polygon at a point.
#include "nav/mesh/mesh.h"

typedef enum holding {
    OUTSIDE,
    TOUCHES,
    HOLDS, // It has the point, and what lies just to its south-east.
} holding;

bool cairn_nav_to_point(cairn_vec2 position, cairn_nav_point* point)
{
    if (!(fabsf(position.x) <= CAIRN_NAV_RANGE && fabsf(position.y) <= CAIRN_NAV_RANGE)) {
        return false;
    }
    *point = (cairn_nav_point){(int32_t)cairn_nav_round((double)position.x * CAIRN_NAV_STEPS_PER_METER),
                               (int32_t)cairn_nav_round((double)position.y * CAIRN_NAV_STEPS_PER_METER)};
    return true;
}

static int32_t divide_down(int32_t value, int32_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

cairn_nav_cell cairn_nav_cell_of(const cairn_navmesh* mesh, cairn_nav_point point)
{
    const cairn_nav_layout* layout = &mesh->layout;
    return (cairn_nav_cell){divide_down(point.x - layout->origin.x, layout->tile_size),
                            divide_down(point.y - layout->origin.y, layout->tile_size)};
}

cairn_nav_range cairn_nav_range_of(const cairn_navmesh* mesh, cairn_nav_point low, cairn_nav_point high)
{
    return (cairn_nav_range){cairn_nav_cell_of(mesh, (cairn_nav_point){low.x - 1, low.y - 1}),
                             cairn_nav_cell_of(mesh, high)};
}

const cairn_nav_tile* cairn_nav_tile_at(const cairn_navmesh* mesh, cairn_nav_cell cell)
{
    const cairn_nav_place* place = cairn_table_get_pointer(&mesh->places, cairn_nav_cell_key(cell));
    return place != NULL && place->ready ? &place->tile : NULL;
}

bool cairn_navmesh_is_ready(const cairn_navmesh* mesh, cairn_nav_cell cell)
{
    return cairn_nav_tile_at(mesh, cell) != NULL;
}

static holding holding_of(const cairn_nav_tile* tile, uint32_t polygon, cairn_nav_point point)
{
    const uint32_t end = tile->polygons[polygon + 1].first_edge;
    holding result = HOLDS;
    cairn_nav_point from = cairn_nav_edge_start(tile, end - 1);
    for (uint32_t edge = tile->polygons[polygon].first_edge; edge < end; edge++) {
        const cairn_nav_point to = cairn_nav_edge_start(tile, edge);
        const int64_t side = cairn_nav_side_of(from, to, point);
        if (side < 0) {
            return OUTSIDE;
        }
        if (side == 0 && cairn_nav_side_of(from, to, (cairn_nav_point){point.x + 1, point.y + 1}) < 0) {
            result = TOUCHES;
        }
        from = to;
    }
    return result;
}

// Returns true once the answer is the best there can be.
static bool look_in(const cairn_nav_tile* tile, cairn_nav_point point, cairn_nav_ref* found)
{
    if (tile == NULL) {
        return false;
    }
    const uint32_t probe = cairn_nav_bounds_probe(tile, point, point);
    for (uint32_t polygon = 0; polygon < tile->polygon_count; polygon++) {
        if (!cairn_nav_bounds_touch(tile->bounds[polygon], probe)) {
            continue;
        }
        const holding result = holding_of(tile, polygon, point);
        if (result == HOLDS || (result == TOUCHES && found->tile == NULL)) {
            *found = (cairn_nav_ref){tile, polygon};
        }
        if (result == HOLDS) {
            return true;
        }
    }
    return false;
}

cairn_nav_ref cairn_nav_locate(const cairn_navmesh* mesh, cairn_nav_point point)
{
    cairn_nav_ref found = {0};
    const cairn_nav_range range = cairn_nav_range_of(mesh, point, point);
    for (int32_t y = range.high.y; y >= range.low.y; y--) {
        for (int32_t x = range.high.x; x >= range.low.x; x--) {
            if (look_in(cairn_nav_tile_at(mesh, (cairn_nav_cell){x, y}), point, &found)) {
                return found;
            }
        }
    }
    return found;
}

bool cairn_navmesh_contains(const cairn_navmesh* mesh, cairn_vec2 point)
{
    cairn_nav_point exact = {0};
    return cairn_nav_to_point(point, &exact) && cairn_nav_locate(mesh, exact).tile != NULL;
}
