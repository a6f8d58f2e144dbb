// From triangles to convex polygons: an edge goes if the corners at both its ends stay convex (Hertel and
// Mehlhorn). The longest are tried first, which leaves fewer and rounder polygons.
#include "base/bits.h"
#include "nav/mesh/build.h"

enum {
    LENGTH_CLASSES = 48,
    BOUNDS_MAX = 127,
    NO_PIECE = 0xFFFF,
};

typedef struct merger {
    cairn_nav_triangles* mesh;
    cairn_nav_half* halves;
    uint16_t* labels; // An edge that is gone, or has been written, is blocked.
    uint32_t* previous;
    uint32_t* order;   // The edges to try; later, each half-edge's number in the draft.
    uint32_t* numbers; // Each vertex's number in the draft.
    cairn_nav_tile* tile;
} merger;

static uint32_t length_class(const cairn_nav_triangles* mesh, uint32_t edge)
{
    const cairn_nav_point a = cairn_nav_half_start(mesh, edge);
    const cairn_nav_point b = cairn_nav_half_start(mesh, edge ^ 1U);
    const int64_t x = b.x - a.x;
    const int64_t y = b.y - a.y;
    return LENGTH_CLASSES - 1 - cairn_highest_bit((uint64_t)(x * x + y * y));
}

// Lists the edges with the same zone on both sides, longest first. Returns how many.
static uint32_t list_diagonals(const merger* work)
{
    uint32_t* unsorted = work->previous;
    uint32_t count = 0;
    for (uint32_t edge = 0; edge < work->mesh->half_count; edge += 2) {
        unsorted[count] = edge;
        count += (uint32_t)(work->labels[edge] == work->labels[edge + 1]) &
                 (uint32_t)(work->labels[edge] != CAIRN_NAV_BLOCKED);
    }
    uint32_t* classes = unsorted + count;
    uint32_t starts[LENGTH_CLASSES + 1] = {0};
    for (uint32_t i = 0; i < count; i++) {
        classes[i] = length_class(work->mesh, unsorted[i]);
        starts[classes[i] + 1]++;
    }
    for (uint32_t i = 1; i < LENGTH_CLASSES; i++) {
        starts[i] += starts[i - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        work->order[starts[classes[i]]++] = unsorted[i];
    }
    return count;
}

// Whether the corner from `before` to `after` is convex or straight.
CAIRN_INLINE bool is_convex(const cairn_nav_triangles* mesh, uint32_t before, uint32_t after)
{
    return (uint32_t)(cairn_nav_side_of(cairn_nav_half_start(mesh, before), cairn_nav_half_start(mesh, after),
                                        cairn_nav_half_start(mesh, after ^ 1U)) >= 0) &
           (uint32_t)(before != (after ^ 1U));
}

static void merge(const merger* work)
{
    const uint32_t count = list_diagonals(work);
    cairn_nav_half* halves = work->halves;
    uint32_t* previous = work->previous;
    for (uint32_t edge = 0; edge < work->mesh->half_count; edge++) {
        if (halves[edge].next != CAIRN_NAV_NONE) {
            previous[halves[edge].next] = edge;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t edge = work->order[i];
        const uint32_t before = previous[edge];
        const uint32_t after = halves[edge].next;
        const uint32_t twin_before = previous[edge + 1];
        const uint32_t twin_after = halves[edge + 1].next;
        if (((uint32_t)is_convex(work->mesh, before, twin_after) &
             (uint32_t)is_convex(work->mesh, twin_before, after)) != 0) {
            halves[before].next = twin_after;
            previous[twin_after] = before;
            halves[twin_before].next = after;
            previous[after] = twin_before;
            work->labels[edge] = CAIRN_NAV_BLOCKED;
            work->labels[edge + 1] = CAIRN_NAV_BLOCKED;
        }
    }
}

static uint16_t side_of_border(cairn_nav_point from, cairn_nav_point to)
{
    if (from.y == to.y) {
        return to.x > from.x ? CAIRN_NAV_NORTH : CAIRN_NAV_SOUTH;
    }
    return to.y > from.y ? CAIRN_NAV_EAST : CAIRN_NAV_WEST;
}

// Whether an edge only carries on the wall or the seam before it, in a straight line.
static bool carries_on(const merger* work, uint32_t edge)
{
    const uint32_t before = work->previous[edge];
    return work->labels[edge ^ 1U] == CAIRN_NAV_BLOCKED && work->labels[before ^ 1U] == CAIRN_NAV_BLOCKED &&
           cairn_nav_side_of(cairn_nav_half_start(work->mesh, before), cairn_nav_half_start(work->mesh, edge),
                             cairn_nav_half_start(work->mesh, edge ^ 1U)) == 0;
}

static void write_edge(const merger* work, uint32_t edge)
{
    cairn_nav_tile* tile = work->tile;
    const uint32_t origin = work->halves[edge].origin;
    const cairn_nav_point point = work->mesh->points[origin];
    if (work->numbers[origin] == CAIRN_NAV_NONE) {
        work->numbers[origin] = tile->vertex_count;
        tile->vertices[tile->vertex_count++] =
            (cairn_nav_point){tile->low.x + point.x, tile->low.y + point.y};
    }
    const uint16_t number = tile->edge_count++;
    uint16_t twin = CAIRN_NAV_WALL;
    if (cairn_nav_half_is_outside(work->mesh, edge ^ 1U)) {
        twin = CAIRN_NAV_ON_SIDE + side_of_border(point, cairn_nav_half_start(work->mesh, edge ^ 1U));
    } else if (work->labels[edge ^ 1U] == CAIRN_NAV_UNSEEN) {
        twin = (uint16_t)work->order[edge ^ 1U];
        tile->edges[twin].twin = number;
    }
    work->order[edge] = number;
    tile->edges[number] = (cairn_nav_edge){(uint16_t)work->numbers[origin], twin, tile->polygon_count};
}

static uint32_t bounds_of(const cairn_nav_tile* tile, uint32_t first_edge)
{
    cairn_nav_point low = cairn_nav_edge_start(tile, first_edge);
    cairn_nav_point high = low;
    for (uint32_t edge = first_edge + 1; edge < tile->edge_count; edge++) {
        const cairn_nav_point point = cairn_nav_edge_start(tile, edge);
        low = (cairn_nav_point){point.x < low.x ? point.x : low.x, point.y < low.y ? point.y : low.y};
        high = (cairn_nav_point){point.x > high.x ? point.x : high.x, point.y > high.y ? point.y : high.y};
    }
    // A probe of the box turned inside out has each side in the byte that it is compared with.
    return cairn_nav_bounds_probe(tile, high, low) & 0x7F7F7F7FU;
}

static bool write_polygon(const merger* work, uint32_t first)
{
    cairn_nav_tile* tile = work->tile;
    const uint16_t first_edge = tile->edge_count;
    if (tile->polygon_count == CAIRN_NAV_MAX_POLYGONS) {
        return false;
    }
    tile->polygons[tile->polygon_count] = (cairn_nav_polygon){first_edge, work->labels[first], NO_PIECE};
    uint32_t edge = first;
    do {
        if (tile->edge_count == CAIRN_NAV_MAX_OWN_EDGES) {
            return false;
        }
        if (!carries_on(work, edge)) {
            write_edge(work, edge);
        }
        work->labels[edge] = CAIRN_NAV_UNSEEN;
        edge = work->halves[edge].next;
    } while (edge != first);
    tile->bounds[tile->polygon_count++] = bounds_of(tile, first_edge);
    return true;
}

static void find_pieces(cairn_nav_tile* tile, uint32_t* stack)
{
    cairn_nav_polygon* polygons = tile->polygons;
    for (uint32_t first = 0; first < tile->polygon_count; first++) {
        if (polygons[first].piece != NO_PIECE) {
            continue;
        }
        const uint16_t piece = tile->piece_count++;
        polygons[first].piece = piece;
        stack[0] = first;
        for (uint32_t count = 1; count > 0;) {
            const cairn_nav_polygon* polygon = &polygons[stack[--count]];
            for (uint32_t edge = polygon->first_edge; edge < polygon[1].first_edge; edge++) {
                const uint32_t twin = tile->edges[edge].twin;
                const uint32_t beyond = cairn_nav_owner(tile, twin < tile->edge_count ? twin : edge);
                if (polygons[beyond].piece == NO_PIECE &&
                    cairn_nav_same_gates(tile->zones, polygon->zone, tile->zones, polygons[beyond].zone)) {
                    polygons[beyond].piece = piece;
                    stack[count++] = beyond;
                }
            }
        }
    }
}

cairn_nav_error cairn_nav_make_polygons(cairn_nav_builder* builder, cairn_nav_point low)
{
    cairn_nav_triangles* mesh = &builder->triangles;
    if (!CAIRN_ARRAY_RESERVE(mesh->allocator, &builder->work, 2 * mesh->half_count + mesh->vertex_count) ||
        !cairn_nav_draft_start(mesh->allocator, &builder->draft, mesh->half_count, mesh->vertex_count,
                               mesh->half_count / 3)) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    cairn_nav_tile* tile = &builder->draft.tile;
    uint32_t* room = builder->work.items;
    const merger work = {
        mesh, mesh->halves, mesh->labels, room, room + mesh->half_count, room + 2 * mesh->half_count, tile};
    merge(&work);
    tile->low = low;
    tile->size = mesh->size;
    tile->zones = builder->zones.items;
    tile->zone_count = (uint16_t)builder->zones.count;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        work.numbers[i] = CAIRN_NAV_NONE;
    }
    for (uint32_t edge = 0; edge < mesh->half_count; edge++) {
        if (work.labels[edge] < CAIRN_NAV_UNSEEN && !write_polygon(&work, edge)) {
            return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
        }
    }
    tile->polygons[tile->polygon_count] = (cairn_nav_polygon){.first_edge = tile->edge_count};
    tile->own_vertex_count = tile->vertex_count;
    if (!cairn_nav_draft_list_seams(&builder->draft)) {
        return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
    }
    find_pieces(tile, room);
    for (uint32_t edge = 0; edge < tile->edge_count; edge++) {
        if (tile->edges[edge].twin == CAIRN_NAV_WALL ||
            tile->polygons[cairn_nav_owner(tile, edge)].zone != 0) {
            cairn_nav_flag_fan(tile, edge);
        }
    }
    return CAIRN_NAV_NO_ERROR;
}
