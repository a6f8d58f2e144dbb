#include "mesh_check.h"
#include "nav/mesh/mesh.h"

#include "nav/mesh/tile.h"

static cairn_nav_point edge_end(const cairn_nav_tile* tile, uint32_t edge)
{
    return cairn_nav_edge_start(tile, cairn_nav_next_edge(tile, edge));
}

static cairn_nav_ref owner_of(cairn_nav_ref edge)
{
    return (cairn_nav_ref){edge.tile, cairn_nav_owner(edge.tile, edge.index)};
}

// Sweeps the fan round the first vertex of an edge, and watches for it to pass a straight line.
static uint32_t expected_flags(const cairn_nav_tile* tile, uint32_t edge)
{
    cairn_nav_ref at = {tile, edge};
    for (cairn_nav_ref twin = cairn_nav_twin(tile, edge); twin.tile != NULL;
         twin = cairn_nav_twin(at.tile, at.index)) {
        at = (cairn_nav_ref){twin.tile, cairn_nav_next_edge(twin.tile, twin.index)};
        if (at.tile == tile && at.index == edge) {
            break;
        }
    }
    const cairn_nav_ref first = at;
    const cairn_nav_point center = cairn_nav_edge_start(tile, edge);
    uint32_t flags = 0;
    bool past_straight = false;
    do {
        const uint32_t before = cairn_nav_previous_edge(at.tile, at.index);
        flags |= at.tile->polygons[owner_of(at).index].zone != 0 ? CAIRN_NAV_ZONED : 0;
        past_straight = past_straight || cairn_nav_side_of(center, edge_end(first.tile, first.index),
                                                           cairn_nav_edge_start(at.tile, before)) < 0;
        at = cairn_nav_twin(at.tile, before);
    } while (at.tile != NULL && (at.tile != first.tile || at.index != first.index));
    return flags | (at.tile == NULL && past_straight ? CAIRN_NAV_CORNER : 0);
}

static void validate_edge(const cairn_navmesh* mesh, const cairn_nav_tile* tile, uint32_t edge)
{
    const cairn_nav_point from = cairn_nav_edge_start(tile, edge);
    const cairn_nav_point to = edge_end(tile, edge);
    assert_false(cairn_nav_same_point(from, to));
    assert_in_range(from.x - tile->low.x, 0, tile->size);
    assert_in_range(from.y - tile->low.y, 0, tile->size);
    assert_int_equal(tile->edges[edge].owner & ~(uint32_t)CAIRN_NAV_POLYGON_MASK, expected_flags(tile, edge));
    const cairn_nav_ref polygon = owner_of((cairn_nav_ref){tile, edge});
    assert_true(
        cairn_nav_bounds_touch(tile->bounds[polygon.index], cairn_nav_bounds_probe(tile, from, from)));
    const cairn_nav_ref twin = cairn_nav_twin(tile, edge);
    if (twin.tile != NULL) {
        const cairn_nav_ref back = cairn_nav_twin(twin.tile, twin.index);
        assert_true(back.tile == tile && back.index == edge);
        assert_true(cairn_nav_same_point(cairn_nav_edge_start(twin.tile, twin.index), to));
        assert_int_equal(cairn_nav_island_of(polygon), cairn_nav_island_of(owner_of(twin)));
    } else if (twin.index == CAIRN_NAV_FRONTIER) {
        assert_true(mesh->islands.open.items[cairn_nav_island_of(polygon)]);
    }
}

// Returns twice its area in square steps.
static int64_t validate_polygon(const cairn_navmesh* mesh, const cairn_nav_tile* tile, uint32_t polygon)
{
    const uint32_t first = tile->polygons[polygon].first_edge;
    const uint32_t end = tile->polygons[polygon + 1].first_edge;
    int64_t area = 0;
    for (uint32_t edge = first; edge < end; edge++) {
        assert_int_equal(cairn_nav_owner(tile, edge), polygon);
        validate_edge(mesh, tile, edge);
        for (uint32_t other = first; other < end; other++) {
            assert_true(cairn_nav_side_of(cairn_nav_edge_start(tile, edge), edge_end(tile, edge),
                                          cairn_nav_edge_start(tile, other)) >= 0);
        }
        area += cairn_nav_side_of(cairn_nav_edge_start(tile, first), cairn_nav_edge_start(tile, edge),
                                  edge_end(tile, edge));
    }
    assert_true(area > 0);
    return area;
}

static bool has_parting_edge(const cairn_nav_tile* tile, uint32_t near, uint32_t far)
{
    for (uint32_t edge = tile->polygons[near].first_edge; edge < tile->polygons[near + 1].first_edge;
         edge++) {
        bool parts = true;
        for (uint32_t at = tile->polygons[far].first_edge; parts && at < tile->polygons[far + 1].first_edge;
             at++) {
            parts = cairn_nav_side_of(cairn_nav_edge_start(tile, edge), edge_end(tile, edge),
                                      cairn_nav_edge_start(tile, at)) <= 0;
        }
        if (parts) {
            return true;
        }
    }
    return false;
}

// Open ground on both sides of a seam is always joined.
static void validate_seam(const cairn_nav_tile* tile, cairn_nav_seam seam)
{
    const cairn_nav_tile* neighbor = tile->neighbors[seam.side];
    assert_int_equal(seam.twin == CAIRN_NAV_FRONTIER, neighbor == NULL);
    if (seam.twin != CAIRN_NAV_WALL) {
        return;
    }
    const uint32_t facing = (seam.side + 2U) % CAIRN_NAV_SIDES;
    const cairn_nav_point a = cairn_nav_edge_start(tile, seam.edge);
    const cairn_nav_point b = edge_end(tile, seam.edge);
    for (uint32_t i = neighbor->first_seam[facing]; i < neighbor->first_seam[facing + 1]; i++) {
        const cairn_nav_point c = edge_end(neighbor, neighbor->seams[i].edge);
        const cairn_nav_point d = cairn_nav_edge_start(neighbor, neighbor->seams[i].edge);
        const int64_t x = b.x - a.x;
        const int64_t y = b.y - a.y;
        assert_true((c.x - b.x) * x + (c.y - b.y) * y >= 0 || (d.x - a.x) * x + (d.y - a.y) * y <= 0);
    }
}

static int64_t validate_tile(const cairn_navmesh* mesh, const cairn_nav_tile* tile)
{
    int64_t area = 0;
    for (uint32_t polygon = 0; polygon < tile->polygon_count; polygon++) {
        area += validate_polygon(mesh, tile, polygon);
        const uint32_t bounds = tile->bounds[polygon];
        const uint32_t probe = ~(bounds << 16U | bounds >> 16U);
        for (uint32_t other = 0; other < polygon; other++) {
            if (cairn_nav_bounds_touch(tile->bounds[other], probe)) {
                assert_true(has_parting_edge(tile, polygon, other) || has_parting_edge(tile, other, polygon));
            }
        }
    }
    int64_t outlined = 0;
    for (uint32_t edge = 0; edge < tile->edge_count; edge++) {
        if (tile->edges[edge].twin >= tile->edge_count) {
            outlined += cairn_nav_side_of(tile->low, cairn_nav_edge_start(tile, edge), edge_end(tile, edge));
        }
    }
    assert_int_equal(area, outlined);
    for (uint32_t i = 0; i < tile->first_seam[CAIRN_NAV_SIDES]; i++) {
        validate_seam(tile, tile->seams[i]);
    }
    return area;
}

double mesh_validate(const cairn_navmesh* mesh)
{
    const cairn_nav_layout* layout = cairn_nav_layout_of(mesh);
    int64_t area = 0;
    for (uint32_t slot = 0; slot < layout->tile_count; slot++) {
        const cairn_nav_tile* tile = layout->tiles[slot];
        const cairn_nav_cell cell = tile->cell;
        assert_int_equal(tile->slot, slot);
        assert_ptr_equal(tile->neighbors[CAIRN_NAV_NORTH],
                         cairn_nav_tile_at(mesh, (cairn_nav_cell){cell.x, cell.y - 1}));
        assert_ptr_equal(tile->neighbors[CAIRN_NAV_EAST],
                         cairn_nav_tile_at(mesh, (cairn_nav_cell){cell.x + 1, cell.y}));
        assert_ptr_equal(tile->neighbors[CAIRN_NAV_SOUTH],
                         cairn_nav_tile_at(mesh, (cairn_nav_cell){cell.x, cell.y + 1}));
        assert_ptr_equal(tile->neighbors[CAIRN_NAV_WEST],
                         cairn_nav_tile_at(mesh, (cairn_nav_cell){cell.x - 1, cell.y}));
        area += validate_tile(mesh, tile);
    }
    return (double)area / 2 / CAIRN_NAV_STEPS_PER_METER / CAIRN_NAV_STEPS_PER_METER;
}

static void hash_face(void* context, const cairn_nav_face* face)
{
    uint64_t* hash = context;
    const cairn_nav_tile* tile = face->private_tile;
    const cairn_nav_polygon* polygon = &tile->polygons[face->private_polygon];
    *hash = cairn_mix(cairn_mix(cairn_mix(*hash, face->gate), face->area),
                      (uint32_t)polygon->zone << 16U | polygon->piece);
    for (uint32_t edge = polygon->first_edge; edge < polygon[1].first_edge; edge++) {
        const cairn_nav_point point = cairn_nav_edge_start(tile, edge);
        *hash = cairn_mix(cairn_mix(*hash, (uint32_t)point.x), (uint32_t)point.y);
        *hash = cairn_mix(cairn_mix(*hash, cairn_nav_twin(tile, edge).index),
                          (uint32_t)tile->edges[edge].owner << 16U | tile->edges[edge].vertex);
    }
}

uint64_t mesh_hash(const cairn_navmesh* mesh)
{
    uint64_t hash = cairn_mix(cairn_navmesh_signature(mesh), cairn_navmesh_counters(mesh).islands);
    cairn_navmesh_visit(mesh, (cairn_vec2){-INFINITY, -INFINITY}, (cairn_vec2){INFINITY, INFINITY}, hash_face,
                        &hash);
    return hash;
}

bool mesh_joins(const cairn_navmesh* mesh, cairn_vec2 a, cairn_vec2 b)
{
    cairn_nav_point points[2] = {0};
    assert_true(cairn_nav_to_point(a, &points[0]) && cairn_nav_to_point(b, &points[1]));
    const cairn_nav_ref from = cairn_nav_locate(mesh, points[0]);
    const cairn_nav_ref to = cairn_nav_locate(mesh, points[1]);
    assert_true(from.tile != NULL && to.tile != NULL);
    return cairn_nav_joining_of(mesh, from, to, NULL, NULL, NULL) == CAIRN_NAV_JOINED;
}
