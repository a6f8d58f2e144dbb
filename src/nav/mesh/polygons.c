// Writing the merged triangles as a tile. Polygons are numbered as a flood meets them, which finds the pieces
// on the way and keeps neighbors near each other in memory.
#include "base/bits.h"
#include "nav/mesh/build.h"

enum {
    BOUNDS_MAX = 127,
    UNWRITTEN = 0xFFFD, // As a half-edge's number in the draft.
};

#define TOP_BITS 0x80808080U

typedef struct vertex_notes {
    uint32_t before; // Where the wall or seam that ends here starts, or none.
    uint32_t onward; // Where the one that starts here ends.
    uint32_t bounds;
    uint16_t number; // In the draft. Until it has one, whether it needs one.
    uint16_t flags;
} vertex_notes;

typedef struct writer {
    cairn_nav_triangles mesh;
    uint32_t* previous; // For each half-edge; and later the flood's queue.
    uint32_t* sequence; // The half-edge for each edge of the draft.
    uint32_t* borders;  // The open half-edges along the border.
    uint32_t border_count;
    uint16_t* numbers; // For each half-edge, its edge in the draft; or a wall, if it has none.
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

// Before the merge, while every edge in open ground is still labeled so.
static void start_notes(const writer* work)
{
    const cairn_nav_triangles mesh = work->mesh;
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        work->notes[i].before = CAIRN_NAV_NONE;
        work->notes[i].number = mesh.labels[mesh.leaving[i]] != CAIRN_NAV_BLOCKED;
    }
}

static void start_numbers(const writer* work)
{
    const size_t half_count = work->mesh.half_count;
    for (size_t edge = 0; edge < half_count; edge++) {
        work->numbers[edge] = work->mesh.labels[edge] != CAIRN_NAV_BLOCKED ? UNWRITTEN : CAIRN_NAV_WALL;
    }
}

// Notes the open half-edges that have nothing open beyond them.
static void follow_walls(writer* work)
{
    const cairn_nav_triangles mesh = work->mesh;
    vertex_notes* notes = work->notes;
    uint32_t* border = work->borders;
    for (uint32_t first = 0; first < mesh.half_count; first += CAIRN_NAV_RUN) {
        const uint64_t open = cairn_nav_triangles_open_bits(mesh.labels + first);
        work->edge_count += cairn_count_bits(open);
        for (uint64_t walls = cairn_nav_wall_bits(open); walls != 0; walls &= walls - 1) {
            const uint32_t edge = first + cairn_lowest_bit(walls);
            const uint32_t from = mesh.halves[edge].origin;
            const cairn_nav_half twin = mesh.halves[edge ^ 1U];
            if (notes[twin.origin].before != CAIRN_NAV_NONE) {
                work->pinched = true;
            }
            notes[twin.origin].before = from;
            notes[from].onward = twin.origin;
            notes[from].number = true;
            *border = edge;
            border += twin.next == CAIRN_NAV_NONE;
        }
    }
    work->border_count = (uint32_t)(border - work->borders);
}

// Returns whether some wall runs straight through a vertex.
static bool flag_corners(const writer* work)
{
    const cairn_nav_point* points = work->mesh.points;
    const size_t count = work->mesh.vertex_count;
    bool straight = false;
    for (size_t i = 0; i < count; i++) {
        vertex_notes* notes = &work->notes[i];
        notes->flags = 0;
        if (notes->before != CAIRN_NAV_NONE) {
            const int64_t turn =
                cairn_nav_local_side(points[notes->before], points[i], points[notes->onward]);
            notes->flags = (uint16_t)(CAIRN_NAV_CORNER * (turn < 0));
            straight = straight || turn == 0;
        }
    }
    return straight;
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

// The vertices in the middle of straight walls are then no longer needed.
static void straighten(writer* work)
{
    const cairn_nav_triangles* mesh = &work->mesh;
    for (uint32_t edge = 0; edge < mesh->half_count; edge++) {
        if (mesh->labels[edge] != CAIRN_NAV_BLOCKED) {
            work->previous[mesh->halves[edge].next] = edge;
            work->notes[mesh->halves[edge].origin].number = false;
        }
    }
    for (uint32_t edge = 0; edge < mesh->half_count; edge++) {
        if (mesh->labels[edge] == CAIRN_NAV_BLOCKED) {
            continue;
        }
        const uint32_t before = work->previous[edge];
        if (mesh->labels[edge ^ 1U] == CAIRN_NAV_BLOCKED && mesh->labels[before ^ 1U] == CAIRN_NAV_BLOCKED &&
            cairn_nav_local_side(cairn_nav_half_start(mesh, before), cairn_nav_half_start(mesh, edge),
                                 cairn_nav_half_start(mesh, edge ^ 1U)) == 0) {
            absorb(work, edge);
        } else {
            work->notes[mesh->halves[edge].origin].number = true;
        }
    }
}

static void write_vertices(const writer* work, cairn_nav_point low)
{
    const cairn_nav_triangles mesh = work->mesh;
    const uint32_t shift = cairn_nav_bounds_shift(mesh.size);
    const int32_t most = mesh.size - 1;
    cairn_nav_point* vertices = work->tile->vertices;
    vertex_notes* notes = work->notes;
    size_t count = 0;
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        const cairn_nav_point point = mesh.points[i];
        const uint32_t coarse = (uint32_t)(point.x < most ? point.x : most) >> shift |
                                (uint32_t)(point.y < most ? point.y : most) >> shift << 8U;
        const size_t needed = notes[i].number;
        notes[i].bounds = coarse | (coarse ^ (BOUNDS_MAX | BOUNDS_MAX << 8U)) << 16U;
        notes[i].number = (uint16_t)count;
        vertices[count] = (cairn_nav_point){low.x + point.x, low.y + point.y};
        count += needed;
    }
    work->tile->vertex_count = (uint16_t)count;
    work->tile->own_vertex_count = (uint16_t)count;
}

// The lesser of each pair of bytes, all of which are under 128.
static uint32_t least_bytes(uint32_t a, uint32_t b)
{
    const uint32_t b_is_less = ((a | TOP_BITS) - b) & TOP_BITS;
    return a ^ ((a ^ b) & (b_is_less - (b_is_less >> 7U)));
}

// Writes all but the twins, and queues those that are not written. Returns the queue's new end.
CAIRN_INLINE uint32_t* write_polygon(const writer* work, uint32_t first, uint32_t* end)
{
    cairn_nav_tile* tile = work->tile;
    const uint16_t polygon = tile->polygon_count;
    size_t number = tile->edge_count;
    tile->polygons[polygon] =
        (cairn_nav_polygon){(uint16_t)number, work->mesh.labels[first], tile->piece_count};
    uint32_t bounds = ~TOP_BITS;
    uint32_t edge = first;
    do {
        const cairn_nav_half half = work->mesh.halves[edge];
        const vertex_notes* notes = &work->notes[half.origin];
        bounds = least_bytes(bounds, notes->bounds);
        work->sequence[number] = edge;
        work->numbers[edge] = (uint16_t)number;
        tile->edges[number].vertex = notes->number;
        tile->edges[number++].owner = polygon | notes->flags;
        *end = edge ^ 1U;
        end += work->numbers[edge ^ 1U] == UNWRITTEN;
        edge = half.next;
    } while (edge != first);
    tile->bounds[polygon] = bounds;
    tile->edge_count = (uint16_t)number;
    tile->polygon_count++;
    return end;
}

// False when there are too many polygons.
static bool write_piece(const writer* work, uint32_t first)
{
    cairn_nav_tile* tile = work->tile;
    const uint16_t* labels = work->mesh.labels;
    const uint16_t zone = labels[first];
    uint32_t* end = work->previous;
    *end++ = first;
    for (const uint32_t* at = work->previous; at != end; at++) {
        if (work->numbers[*at] != UNWRITTEN ||
            (labels[*at] != zone && !cairn_nav_same_gates(tile->zones, labels[*at], tile->zones, zone))) {
            continue;
        }
        if (tile->polygon_count == CAIRN_NAV_MAX_POLYGONS) {
            return false;
        }
        end = write_polygon(work, *at, end);
    }
    tile->piece_count++;
    return true;
}

static bool write_pieces(const writer* work)
{
    cairn_nav_tile* tile = work->tile;
    for (uint32_t edge = 0; tile->edge_count < work->edge_count; edge++) {
        if (work->numbers[edge] == UNWRITTEN && !write_piece(work, edge)) {
            return false;
        }
    }
    tile->polygons[tile->polygon_count] = (cairn_nav_polygon){.first_edge = tile->edge_count};
    for (size_t edge = 0; edge < work->edge_count; edge++) {
        tile->edges[edge].twin = work->numbers[work->sequence[edge] ^ 1U];
    }
    return true;
}

static void add_seams(const writer* work)
{
    for (uint32_t i = 0; i < work->border_count; i++) {
        const uint32_t edge = work->borders[i];
        if (work->numbers[edge] != CAIRN_NAV_WALL) { // Unless it was absorbed.
            cairn_nav_draft_add_seam(work->tile, work->numbers[edge],
                                     side_of_border(cairn_nav_half_start(&work->mesh, edge),
                                                    cairn_nav_half_start(&work->mesh, edge ^ 1U)));
        }
    }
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
    const size_t words = 3 * halves + mesh->vertex_count * (sizeof(vertex_notes) / sizeof(uint32_t));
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
                   .borders = room + 2 * halves + halves / 2,
                   .notes = (void*)(room + 3 * halves),
                   .tile = tile};
    start_notes(&work);
    cairn_nav_merge(mesh, work.previous, work.sequence);
    start_numbers(&work);
    follow_walls(&work);
    if (flag_corners(&work) || work.pinched) {
        straighten(&work);
    }
    write_vertices(&work, low);
    if (work.edge_count > CAIRN_NAV_MAX_OWN_EDGES || !write_pieces(&work)) {
        return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
    }
    add_seams(&work);
    if (!cairn_nav_draft_list_seams(&builder->draft)) {
        return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
    }
    if (work.pinched || tile->zone_count > 1) {
        correct_flags(tile, work.pinched);
    }
    return CAIRN_NAV_NO_ERROR;
}
