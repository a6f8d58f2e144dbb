// Going over the tiles and polygons in a box.
#include "nav/mesh/mesh.h"

#include <cairn/base/random.h>

typedef void tile_visitor(void* context, const cairn_nav_tile* tile);

// A NaN counts as the least of the range.
static cairn_nav_point nearest_in_range(cairn_vec2 position)
{
    cairn_nav_point point = {0};
    cairn_nav_to_point(cairn_vec2_make(cairn_clamp(position.x, -CAIRN_NAV_RANGE, CAIRN_NAV_RANGE),
                                       cairn_clamp(position.y, -CAIRN_NAV_RANGE, CAIRN_NAV_RANGE)),
                       &point);
    return point;
}

cairn_nav_cell cairn_navmesh_cell_at(const cairn_navmesh* mesh, cairn_vec2 point)
{
    return cairn_nav_cell_of(mesh, nearest_in_range(point));
}

static bool is_before(cairn_nav_cell a, cairn_nav_cell b)
{
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

static cairn_nav_range bounds_of_tiles_in(const cairn_nav_layout* layout, cairn_nav_range range)
{
    cairn_nav_range bounds = {range.high, range.low};
    for (uint32_t slot = 0; slot < layout->tile_count; slot++) {
        const cairn_nav_cell cell = layout->tiles[slot]->cell;
        if (cairn_nav_range_has(range, cell)) {
            bounds.low = (cairn_nav_cell){cell.x < bounds.low.x ? cell.x : bounds.low.x,
                                          cell.y < bounds.low.y ? cell.y : bounds.low.y};
            bounds.high = (cairn_nav_cell){cell.x > bounds.high.x ? cell.x : bounds.high.x,
                                           cell.y > bounds.high.y ? cell.y : bounds.high.y};
        }
    }
    return bounds;
}

// For tiles that are far apart: finds each in turn, without a look at the empty cells between.
static void visit_scattered(const cairn_nav_layout* layout, cairn_nav_range range, tile_visitor* visit,
                            void* context)
{
    for (cairn_nav_cell last = {INT32_MIN, INT32_MIN};;) {
        const cairn_nav_tile* next = NULL;
        for (uint32_t slot = 0; slot < layout->tile_count; slot++) {
            const cairn_nav_tile* tile = layout->tiles[slot];
            if (cairn_nav_range_has(range, tile->cell) && is_before(last, tile->cell) &&
                (next == NULL || is_before(tile->cell, next->cell))) {
                next = tile;
            }
        }
        if (next == NULL) {
            return;
        }
        visit(context, next);
        last = next->cell;
    }
}

static void visit_tiles(const cairn_navmesh* mesh, cairn_nav_point low, cairn_nav_point high,
                        tile_visitor* visit, void* context)
{
    const cairn_nav_layout* layout = &mesh->layout;
    cairn_nav_range range = cairn_nav_range_of(mesh, low, high);
    if (low.x > high.x || low.y > high.y) {
        return;
    }
    if (cairn_nav_range_size(range) > layout->tile_count) {
        range = bounds_of_tiles_in(layout, range);
    }
    if (range.low.x > range.high.x || range.low.y > range.high.y) {
        return;
    }
    if (cairn_nav_range_size(range) > (uint64_t)layout->tile_count * layout->tile_count) {
        visit_scattered(layout, range, visit, context);
        return;
    }
    for (cairn_nav_cell cell = range.low; cell.y <= range.high.y; cell.y++) {
        for (cell.x = range.low.x; cell.x <= range.high.x; cell.x++) {
            const cairn_nav_tile* tile = cairn_nav_tile_at(mesh, cell);
            if (tile != NULL) {
                visit(context, tile);
            }
        }
    }
}

static void add_signature(void* sum, const cairn_nav_tile* tile)
{
    *(uint64_t*)sum += tile->signature;
}

uint64_t cairn_navmesh_signature(const cairn_navmesh* mesh)
{
    return cairn_mix(0, mesh->signature);
}

uint64_t cairn_navmesh_signature_in(const cairn_navmesh* mesh, cairn_vec2 low, cairn_vec2 high)
{
    uint64_t sum = 0;
    visit_tiles(mesh, nearest_in_range(low), nearest_in_range(high), add_signature, &sum);
    return cairn_mix(0, sum);
}

static uint32_t edge_of(const cairn_nav_face* face, uint32_t index)
{
    return face->private_tile->polygons[face->private_polygon].first_edge + index % face->corner_count;
}

cairn_vec2 cairn_nav_face_corner(const cairn_nav_face* face, uint32_t index)
{
    return cairn_nav_to_metres(cairn_nav_edge_start(face->private_tile, edge_of(face, index)));
}

cairn_nav_border cairn_nav_face_border(const cairn_nav_face* face, uint32_t index)
{
    const cairn_nav_ref twin = cairn_nav_twin(face->private_tile, edge_of(face, index));
    if (twin.tile != NULL) {
        return CAIRN_NAV_BORDER_NONE;
    }
    return twin.index == CAIRN_NAV_WALL ? CAIRN_NAV_BORDER_WALL : CAIRN_NAV_BORDER_FRONTIER;
}

typedef struct face_visit {
    cairn_nav_point low;
    cairn_nav_point high;
    cairn_nav_face_visitor* visit;
    void* context;
} face_visit;

static void visit_faces(void* context, const cairn_nav_tile* tile)
{
    const face_visit* work = context;
    const uint32_t probe = cairn_nav_bounds_probe(tile, work->low, work->high);
    for (uint32_t i = 0; i < tile->polygon_count; i++) {
        if (cairn_nav_bounds_touch(tile->bounds[i], probe)) {
            const cairn_nav_zone zone = tile->zones[tile->polygons[i].zone];
            const uint32_t corner_count =
                (uint32_t)(tile->polygons[i + 1].first_edge - tile->polygons[i].first_edge);
            const cairn_nav_face face = {tile->cell, corner_count, zone.area, zone.gated, zone.gate, tile, i};
            work->visit(work->context, &face);
        }
    }
}

void cairn_navmesh_visit(const cairn_navmesh* mesh, cairn_vec2 low, cairn_vec2 high,
                         cairn_nav_face_visitor* visit, void* context)
{
    face_visit work = {nearest_in_range(low), nearest_in_range(high), visit, context};
    visit_tiles(mesh, work.low, work.high, visit_faces, &work);
}

typedef struct outline_visit {
    cairn_nav_outline_visitor* visit;
    void* context;
} outline_visit;

static void visit_borders(void* context, const cairn_nav_face* face)
{
    const outline_visit* work = context;
    for (uint32_t i = 0; i < face->corner_count; i++) {
        const cairn_nav_border border = cairn_nav_face_border(face, i);
        if (border != CAIRN_NAV_BORDER_NONE) {
            work->visit(work->context, cairn_nav_face_corner(face, i), cairn_nav_face_corner(face, i + 1),
                        border);
        }
    }
}

void cairn_navmesh_visit_outline(const cairn_navmesh* mesh, cairn_vec2 low, cairn_vec2 high,
                                 cairn_nav_outline_visitor* visit, void* context)
{
    outline_visit work = {visit, context};
    cairn_navmesh_visit(mesh, low, high, visit_borders, &work);
}
