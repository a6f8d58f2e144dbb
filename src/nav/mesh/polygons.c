// Writing the merged triangles as a tile. Polygons are numbered as a flood meets them, which finds the pieces
// on the way and keeps neighbors near each other in memory.
#include "nav/mesh/build.h"

enum {
    BOUNDS_MAX = 127,
    UNWRITTEN = 0xFFFD, // As a half-edge's number in the draft.
};

#define TOP_BITS 0x80808080U

typedef struct vertex_notes {
    uint32_t bounds;
    uint32_t onward; // Where the wall or seam that starts here ends.
    uint16_t number; // In the draft. Until it has one, whether it needs one.
    uint16_t flags;
} vertex_notes;

typedef struct writer {
    cairn_nav_triangles mesh;
    uint32_t* previous;
    uint32_t* sequence; // At first the walls and seams; then the half-edge for each edge of the draft.
    uint16_t* numbers;  // For each half-edge, what its twin's `twin` is to be.
    vertex_notes* notes;
    cairn_nav_tile* tile;
    uint32_t edge_count;
    bool pinched; // Obstacles touch at a vertex, so that it has several fans.
} writer;

static uint16_t side_of_border(cairn_nav_point from, cairn_nav_point to)
{
    if (from.y == to.y) {
        return to.x > from.x ? CAIRN_NAV_NORTH : CAIRN_NAV_SOUTH;
    }
    return to.y > from.y ? CAIRN_NAV_EAST : CAIRN_NAV_WEST;
}

static void start_notes(const writer* work)
{
    const uint32_t shift = cairn_nav_bounds_shift(work->mesh.size);
    const int32_t most = work->mesh.size - 1;
    for (uint32_t i = 0; i < work->mesh.vertex_count; i++) {
        const cairn_nav_point point = work->mesh.points[i];
        const uint32_t low = (uint32_t)(point.x < most ? point.x : most) >> shift |
                             (uint32_t)(point.y < most ? point.y : most) >> shift << 8U;
        work->notes[i] = (vertex_notes){.bounds = low | (low ^ (BOUNDS_MAX | BOUNDS_MAX << 8U)) << 16U,
                                        .onward = CAIRN_NAV_NONE};
    }
}

// Lists the open half-edges that have nothing open beyond them. Returns how many.
static uint32_t list_walls(writer* work)
{
    const uint16_t* labels = work->mesh.labels;
    uint32_t count = 0;
    uint32_t open_count = 0;
    for (size_t edge = 0; edge < work->mesh.half_count; edge += 2) {
        const uint32_t even = labels[edge] != CAIRN_NAV_BLOCKED;
        const uint32_t odd = labels[edge + 1] != CAIRN_NAV_BLOCKED;
        work->numbers[edge] = (uint16_t)(CAIRN_NAV_WALL - even * (CAIRN_NAV_WALL - UNWRITTEN));
        work->numbers[edge + 1] = (uint16_t)(CAIRN_NAV_WALL - odd * (CAIRN_NAV_WALL - UNWRITTEN));
        work->sequence[count] = (uint32_t)edge + odd;
        count += even ^ odd;
        open_count += even + odd;
    }
    work->edge_count = open_count;
    return count;
}

// Makes one edge of a wall and the one before it, which it only carries on in a straight line.
static void absorb(writer* work, uint32_t edge)
{
    cairn_nav_half* halves = work->mesh.halves;
    const uint32_t before = work->previous[edge];
    halves[before].next = halves[edge].next;
    work->previous[halves[edge].next] = before;
    halves[before ^ 1U].origin = halves[edge ^ 1U].origin;
    work->numbers[edge] = CAIRN_NAV_WALL;
    work->edge_count--;
}

static void straighten(writer* work, uint32_t wall_count)
{
    const cairn_nav_triangles* mesh = &work->mesh;
    for (uint32_t edge = 0; edge < mesh->half_count; edge++) {
        if (mesh->labels[edge] != CAIRN_NAV_BLOCKED) {
            work->previous[mesh->halves[edge].next] = edge;
        }
    }
    for (uint32_t i = 0; i < wall_count; i++) {
        const uint32_t edge = work->sequence[i];
        const uint32_t before = work->previous[edge];
        if (mesh->labels[before ^ 1U] == CAIRN_NAV_BLOCKED &&
            cairn_nav_side_of(cairn_nav_half_start(mesh, before), cairn_nav_half_start(mesh, edge),
                              cairn_nav_half_start(mesh, edge ^ 1U)) == 0) {
            absorb(work, edge);
        }
    }
}

static void follow_walls(writer* work)
{
    const cairn_nav_triangles* mesh = &work->mesh;
    const uint32_t count = list_walls(work);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t edge = work->sequence[i];
        vertex_notes* notes = &work->notes[mesh->halves[edge].origin];
        work->pinched = work->pinched || notes->onward != CAIRN_NAV_NONE;
        notes->onward = cairn_nav_half_end(mesh, edge);
        if (cairn_nav_half_is_outside(mesh, edge ^ 1U)) {
            work->numbers[edge ^ 1U] = CAIRN_NAV_ON_SIDE + side_of_border(cairn_nav_half_start(mesh, edge),
                                                                          mesh->points[notes->onward]);
        }
    }
    bool straight = work->pinched;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t end = cairn_nav_half_end(mesh, work->sequence[i]);
        const int64_t turn = cairn_nav_side_of(cairn_nav_half_start(mesh, work->sequence[i]),
                                               mesh->points[end], mesh->points[work->notes[end].onward]);
        work->notes[end].flags = (uint16_t)(CAIRN_NAV_CORNER * (turn < 0));
        straight = straight || turn == 0;
    }
    if (straight) {
        straighten(work, count);
    }
}

// The lesser of each pair of bytes, all of which are under 128.
static uint32_t least_bytes(uint32_t a, uint32_t b)
{
    const uint32_t b_is_less = ((a | TOP_BITS) - b) & TOP_BITS;
    return a ^ ((a ^ b) & (b_is_less - (b_is_less >> 7U)));
}

// False when there are too many.
CAIRN_INLINE bool number_polygon(const writer* work, uint32_t first)
{
    cairn_nav_tile* tile = work->tile;
    const uint16_t polygon = tile->polygon_count;
    if (polygon == CAIRN_NAV_MAX_POLYGONS) {
        return false;
    }
    uint32_t number = tile->edge_count;
    tile->polygons[polygon] =
        (cairn_nav_polygon){(uint16_t)number, work->mesh.labels[first], tile->piece_count};
    uint32_t bounds = ~TOP_BITS;
    uint32_t edge = first;
    do {
        const cairn_nav_half half = work->mesh.halves[edge];
        bounds = least_bytes(bounds, work->notes[half.origin].bounds);
        work->notes[half.origin].number = true;
        work->sequence[number] = edge;
        work->numbers[edge] = (uint16_t)number;
        tile->edges[number++].owner = polygon;
        edge = half.next;
    } while (edge != first);
    tile->bounds[polygon] = bounds;
    tile->edge_count = (uint16_t)number;
    tile->polygon_count++;
    return true;
}

static bool number_piece(const writer* work, uint32_t first)
{
    cairn_nav_tile* tile = work->tile;
    const uint16_t* labels = work->mesh.labels;
    uint32_t at = tile->edge_count;
    bool fits = number_polygon(work, first);
    for (; fits && at < tile->edge_count; at++) {
        const uint32_t twin = work->sequence[at] ^ 1U;
        if (work->numbers[twin] == UNWRITTEN &&
            (labels[twin] == labels[first] ||
             cairn_nav_same_gates(tile->zones, labels[twin], tile->zones, labels[first]))) {
            fits = number_polygon(work, twin);
        }
    }
    tile->piece_count++;
    return fits;
}

static void write_vertices_and_edges(const writer* work, cairn_nav_point low)
{
    cairn_nav_tile* tile = work->tile;
    uint32_t count = 0;
    for (uint32_t i = 0; i < work->mesh.vertex_count; i++) {
        const uint32_t needed = work->notes[i].number;
        tile->vertices[count] =
            (cairn_nav_point){low.x + work->mesh.points[i].x, low.y + work->mesh.points[i].y};
        work->notes[i].number = (uint16_t)count;
        count += needed;
    }
    tile->vertex_count = (uint16_t)count;
    tile->own_vertex_count = (uint16_t)count;
    cairn_nav_edge* edges = tile->edges;
    const uint32_t edge_count = tile->edge_count;
    for (uint32_t i = 0; i < edge_count; i++) {
        const uint32_t edge = work->sequence[i];
        const vertex_notes* notes = &work->notes[work->mesh.halves[edge].origin];
        edges[i] = (cairn_nav_edge){notes->number, work->numbers[edge ^ 1U], edges[i].owner | notes->flags};
    }
    tile->polygons[tile->polygon_count] = (cairn_nav_polygon){.first_edge = tile->edge_count};
}

// The flags that each vertex gave its edges are right unless it has several fans, or has a zone.
static void correct_flags(cairn_nav_tile* tile, bool pinched)
{
    for (uint32_t edge = 0; edge < tile->edge_count; edge++) {
        if ((pinched && tile->edges[edge].twin == CAIRN_NAV_WALL) ||
            tile->polygons[cairn_nav_owner(tile, edge)].zone != 0) {
            cairn_nav_flag_fan(tile, edge);
        }
    }
}

cairn_nav_error cairn_nav_make_polygons(cairn_nav_builder* builder, cairn_nav_point low)
{
    const cairn_nav_triangles* mesh = &builder->triangles;
    const size_t halves = mesh->half_count;
    const size_t words =
        2 * halves + halves / 2 + mesh->vertex_count * (sizeof(vertex_notes) / sizeof(uint32_t));
    if (!CAIRN_ARRAY_RESERVE(mesh->allocator, &builder->work, words) ||
        !cairn_nav_draft_start(mesh->allocator, &builder->draft, mesh->half_count, mesh->vertex_count,
                               mesh->half_count / 3)) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    cairn_nav_tile* tile = &builder->draft.tile;
    tile->zones = builder->zones.items;
    tile->zone_count = (uint16_t)builder->zones.count;
    uint32_t* room = builder->work.items;
    writer work = {.mesh = *mesh,
                   .previous = room,
                   .sequence = room + halves,
                   .numbers = (void*)(room + 2 * halves),
                   .notes = (void*)(room + 2 * halves + halves / 2),
                   .tile = tile};
    cairn_nav_merge(mesh, work.previous, work.sequence);
    start_notes(&work);
    follow_walls(&work);
    if (work.edge_count > CAIRN_NAV_MAX_OWN_EDGES) {
        return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
    }
    for (uint32_t edge = 0; tile->edge_count < work.edge_count; edge++) {
        if (work.numbers[edge] == UNWRITTEN && !number_piece(&work, edge)) {
            return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
        }
    }
    write_vertices_and_edges(&work, low);
    if (!cairn_nav_draft_list_seams(&builder->draft)) {
        return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
    }
    if (work.pinched || tile->zone_count > 1) {
        correct_flags(tile, work.pinched);
    }
    return CAIRN_NAV_NO_ERROR;
}
