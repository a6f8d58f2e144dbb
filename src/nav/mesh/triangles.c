// Vertices are added one at a time: walk to the triangle, split it, and flip until the edges round it are
// Delaunay.
#include "nav/mesh/triangles.h"

#include <stdlib.h>
#include <string.h>

enum {
    HALVES_PER_VERTEX = 6,
    LANDMARKS = 24, // How many vertices are tried as the start of a long walk.
};

#define BYTES_PER_VERTEX                                                                 \
    (sizeof(cairn_nav_point) + sizeof(uint32_t) +                                        \
     HALVES_PER_VERTEX * (sizeof(cairn_nav_half) + sizeof(int32_t) + sizeof(uint16_t)) + \
     HALVES_PER_VERTEX / 2 * sizeof(cairn_nav_tag))

bool cairn_nav_triangles_reserve(cairn_nav_triangles* mesh, uint32_t vertex_count)
{
    if (vertex_count <= mesh->capacity) {
        return true;
    }
    if (vertex_count > CAIRN_NAV_MAX_TRIANGLE_VERTICES) {
        mesh->error = CAIRN_NAV_ERROR_TILE_TOO_DENSE;
        return false;
    }
    const cairn_nav_triangles old = *mesh;
    const uint32_t wanted = (vertex_count + vertex_count / 2) / CAIRN_NAV_RUN * CAIRN_NAV_RUN + CAIRN_NAV_RUN;
    const uint32_t capacity =
        wanted < CAIRN_NAV_MAX_TRIANGLE_VERTICES ? wanted : CAIRN_NAV_MAX_TRIANGLE_VERTICES;
    cairn_nav_point* block = cairn_reallocate(mesh->allocator, NULL, 0, capacity * BYTES_PER_VERTEX);
    if (block == NULL) {
        mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        return false;
    }
    mesh->capacity = capacity;
    mesh->points = block;
    mesh->leaving = (void*)(mesh->points + capacity);
    mesh->halves = (void*)(mesh->leaving + capacity);
    mesh->windings = (void*)(mesh->halves + capacity * HALVES_PER_VERTEX);
    mesh->tags = (void*)(mesh->windings + capacity * HALVES_PER_VERTEX);
    mesh->labels = (void*)(mesh->tags + capacity * HALVES_PER_VERTEX / 2);
    if (old.points != NULL) {
        memcpy(mesh->points, old.points, old.vertex_count * sizeof *old.points);
        memcpy(mesh->leaving, old.leaving, old.vertex_count * sizeof *old.leaving);
        memcpy(mesh->halves, old.halves, old.half_count * sizeof *old.halves);
        memcpy(mesh->windings, old.windings, old.half_count * sizeof *old.windings);
        memcpy(mesh->tags, old.tags, old.half_count / 2 * sizeof *old.tags);
    }
    cairn_free(mesh->allocator, old.points, old.capacity * BYTES_PER_VERTEX);
    return true;
}

void cairn_nav_triangles_free(cairn_nav_triangles* mesh)
{
    cairn_free(mesh->allocator, mesh->points, mesh->capacity * BYTES_PER_VERTEX);
    CAIRN_ARRAY_FREE(mesh->allocator, &mesh->stack);
    CAIRN_ARRAY_FREE(mesh->allocator, &mesh->queue);
    CAIRN_ARRAY_FREE(mesh->allocator, &mesh->pending);
}

static uint32_t add_edge(cairn_nav_triangles* mesh, uint32_t from, uint32_t to)
{
    const uint32_t edge = mesh->half_count;
    mesh->half_count += 2;
    mesh->halves[edge] = (cairn_nav_half){from, CAIRN_NAV_NONE};
    mesh->halves[edge + 1] = (cairn_nav_half){to, CAIRN_NAV_NONE};
    cairn_nav_half_set_fence(mesh, edge, (cairn_nav_fence){0});
    return edge;
}

static void join(cairn_nav_half* halves, uint32_t a, uint32_t b, uint32_t c)
{
    halves[a].next = b;
    halves[b].next = c;
    halves[c].next = a;
}

void cairn_nav_triangles_reset(cairn_nav_triangles* mesh)
{
    mesh->error = CAIRN_NAV_NO_ERROR;
    mesh->vertex_count = 0;
    mesh->half_count = 0;
    mesh->first_winding = 0;
    mesh->last_vertex = 0;
    if (!cairn_nav_triangles_reserve(mesh, CAIRN_NAV_SIDES)) {
        return;
    }
    const cairn_nav_point corners[CAIRN_NAV_SIDES] = {
        {0, 0}, {mesh->size, 0}, {mesh->size, mesh->size}, {0, mesh->size}};
    for (uint32_t i = 0; i < CAIRN_NAV_SIDES; i++) {
        mesh->points[i] = corners[i];
        mesh->leaving[i] = add_edge(mesh, i, (i + 1) % CAIRN_NAV_SIDES);
    }
    mesh->vertex_count = CAIRN_NAV_SIDES;
    const uint32_t diagonal = add_edge(mesh, 2, 0);
    join(mesh->halves, mesh->leaving[0], mesh->leaving[1], diagonal);
    join(mesh->halves, mesh->leaving[2], mesh->leaving[3], diagonal ^ 1U);
}

CAIRN_INLINE void flip(cairn_nav_triangles* mesh, uint32_t edge)
{
    cairn_nav_half* halves = mesh->halves;
    const uint32_t twin = edge ^ 1U;
    const uint32_t next = halves[edge].next;
    const uint32_t last = halves[next].next;
    const uint32_t twin_next = halves[twin].next;
    const uint32_t twin_last = halves[twin_next].next;
    uint32_t* from = &mesh->leaving[halves[edge].origin];
    uint32_t* to = &mesh->leaving[halves[twin].origin];
    *from = *from == edge ? twin_next : *from;
    *to = *to == twin ? next : *to;
    halves[edge].origin = halves[twin_last].origin;
    halves[twin].origin = halves[last].origin;
    join(halves, edge, last, twin_next);
    join(halves, twin, twin_last, next);
}

void cairn_nav_triangles_flip(cairn_nav_triangles* mesh, uint32_t edge)
{
    flip(mesh, edge);
}

CAIRN_INLINE cairn_nav_spot offset_of(const cairn_nav_triangles* mesh, size_t edge, cairn_nav_point from)
{
    const cairn_nav_point point = mesh->points[mesh->halves[edge].origin];
    return (cairn_nav_spot){point.x - from.x, point.y - from.y};
}

// Whether the angles that face an edge from `a` to `b` add up to over 180 degrees. The three are measured
// from the apex on its own side. Each factor is exact and rounding keeps order, so a yes is always true, and
// implies a convex quadrilateral. A near tie may give no, which is harmless.
CAIRN_INLINE bool is_too_long(cairn_nav_spot a, cairn_nav_spot b, cairn_nav_spot beyond)
{
    const cairn_nav_spot c = {a.x - beyond.x, a.y - beyond.y};
    const cairn_nav_spot d = {b.x - beyond.x, b.y - beyond.y};
    return (a.x * b.y - a.y * b.x) * (c.x * d.x + c.y * d.y) <
           (c.x * d.y - c.y * d.x) * (a.x * b.x + a.y * b.y);
}

static bool wants_flip(const cairn_nav_triangles* mesh, uint32_t edge)
{
    const uint32_t twin_next = mesh->halves[edge ^ 1U].next;
    if (twin_next == CAIRN_NAV_NONE || cairn_nav_half_is_fenced(mesh, edge)) {
        return false;
    }
    const cairn_nav_point apex = cairn_nav_half_start(mesh, mesh->halves[edge].next ^ 1U);
    return is_too_long(offset_of(mesh, edge, apex), offset_of(mesh, edge ^ 1U, apex),
                       offset_of(mesh, twin_next ^ 1U, apex));
}

void cairn_nav_triangles_relax(cairn_nav_triangles* mesh)
{
    while (mesh->stack.count > 0) {
        const uint32_t edge = mesh->stack.items[--mesh->stack.count];
        if (!wants_flip(mesh, edge)) {
            continue;
        }
        cairn_nav_triangles_flip(mesh, edge);
        for (uint32_t side = 0; side < 2; side++) {
            const uint32_t next = mesh->halves[edge ^ side].next;
            cairn_nav_push_index(mesh, &mesh->stack, next);
            cairn_nav_push_index(mesh, &mesh->stack, mesh->halves[next].next);
        }
    }
}

// Only the edges that face a new vertex can need a flip. This goes once round it, and needs no stack. It
// leaves the vertex by the edge to the last one, if there is such an edge.
static void relax_round(cairn_nav_triangles* mesh, uint32_t vertex)
{
    const cairn_nav_half* halves = mesh->halves;
    const cairn_nav_point apex = mesh->points[vertex];
    const uint32_t first = mesh->leaving[vertex];
    uint32_t back = first;
    uint32_t spoke = first;
    cairn_nav_spot b = offset_of(mesh, spoke ^ 1U, apex);
    do {
        uint32_t facing = halves[spoke].next;
        const cairn_nav_spot a = b;
        b = offset_of(mesh, facing ^ 1U, apex);
        while (!cairn_nav_half_is_fenced(mesh, facing) && !cairn_nav_half_is_outside(mesh, facing ^ 1U)) {
            const uint32_t twin_next = halves[facing ^ 1U].next;
            const cairn_nav_spot beyond = offset_of(mesh, twin_next ^ 1U, apex);
            if (!is_too_long(a, b, beyond)) {
                break;
            }
            flip(mesh, facing);
            facing = twin_next;
            b = beyond;
        }
        back = halves[facing].origin == mesh->last_vertex ? spoke : back;
        spoke = halves[facing].next ^ 1U;
    } while (spoke != first && !cairn_nav_half_is_outside(mesh, spoke));
    mesh->leaving[vertex] = spoke == first ? back : first;
}

static void split_triangle(cairn_nav_triangles* mesh, uint32_t edge, uint32_t vertex)
{
    cairn_nav_half* halves = mesh->halves;
    const uint32_t next = halves[edge].next;
    const uint32_t last = halves[next].next;
    const uint32_t to_first = add_edge(mesh, vertex, halves[edge].origin);
    const uint32_t to_second = add_edge(mesh, vertex, halves[next].origin);
    const uint32_t to_third = add_edge(mesh, vertex, halves[last].origin);
    join(halves, to_first, edge, to_second ^ 1U);
    join(halves, to_second, next, to_third ^ 1U);
    join(halves, to_third, last, to_first ^ 1U);
    mesh->leaving[vertex] = to_first;
}

// `edge` becomes the first part, and both parts keep its fence.
static void split_edge(cairn_nav_triangles* mesh, uint32_t edge, uint32_t vertex)
{
    cairn_nav_half* halves = mesh->halves;
    const uint32_t twin = edge ^ 1U;
    const uint32_t end = halves[twin].origin;
    const uint32_t rest = add_edge(mesh, vertex, end);
    cairn_nav_half_set_fence(mesh, rest, cairn_nav_half_fence(mesh, edge));
    halves[twin].origin = vertex;
    mesh->leaving[vertex] = rest;
    if (mesh->leaving[end] == twin) {
        mesh->leaving[end] = rest ^ 1U;
    }
    const uint32_t next = halves[edge].next;
    const uint32_t last = halves[next].next;
    const uint32_t spoke = add_edge(mesh, vertex, halves[last].origin);
    join(halves, edge, spoke, last);
    join(halves, rest, next, spoke ^ 1U);
    if (!cairn_nav_half_is_outside(mesh, twin)) {
        const uint32_t twin_next = halves[twin].next;
        const uint32_t twin_last = halves[twin_next].next;
        const uint32_t twin_spoke = add_edge(mesh, vertex, halves[twin_last].origin);
        join(halves, twin, twin_next, twin_spoke ^ 1U);
        join(halves, rest ^ 1U, twin_spoke, twin_last);
    }
}

// An edge of the triangle that holds a point. Fences can make a plain walk go in circles, so where there are
// two ways on, the choice is scrambled.
static uint32_t walk_to(const cairn_nav_triangles* mesh, cairn_nav_point point)
{
    const cairn_nav_half* halves = mesh->halves;
    uint32_t edge = mesh->leaving[mesh->last_vertex];
    if (cairn_nav_local_side(cairn_nav_half_start(mesh, edge), cairn_nav_half_start(mesh, edge ^ 1U), point) <
        0) {
        edge ^= 1U;
    }
    for (uint32_t coin = 0;; coin = coin * 1664525U + 1013904223U) {
        const uint32_t next = halves[edge].next;
        const uint32_t last = halves[next].next;
        const cairn_nav_point apex = cairn_nav_half_start(mesh, last);
        const bool past_next = cairn_nav_local_side(point, cairn_nav_half_start(mesh, next), apex) < 0;
        const bool past_last = cairn_nav_local_side(point, apex, cairn_nav_half_start(mesh, edge)) < 0;
        if (!past_next && !past_last) {
            return edge;
        }
        edge = (past_next && (!past_last || coin >> 31U != 0) ? next : last) ^ 1U;
    }
}

static uint32_t steps_between(cairn_nav_point a, cairn_nav_point b)
{
    return (uint32_t)(abs(a.x - b.x) + abs(a.y - b.y));
}

void cairn_nav_triangles_approach(cairn_nav_triangles* mesh, cairn_nav_point point)
{
    uint32_t nearest = mesh->last_vertex;
    uint32_t least = steps_between(mesh->points[nearest], point);
    const uint32_t stride = mesh->vertex_count / LANDMARKS + 1;
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex += stride) {
        const uint32_t steps = steps_between(mesh->points[vertex], point);
        nearest = steps < least ? vertex : nearest;
        least = steps < least ? steps : least;
    }
    mesh->last_vertex = nearest;
}

uint32_t cairn_nav_triangles_add(cairn_nav_triangles* mesh, cairn_nav_point point)
{
    if (cairn_nav_same_point(point, mesh->points[mesh->last_vertex])) {
        return mesh->last_vertex;
    }
    uint32_t edge = walk_to(mesh, point);
    uint32_t under = CAIRN_NAV_NONE;
    for (uint32_t i = 0; i < 3; i++) {
        const cairn_nav_point start = cairn_nav_half_start(mesh, edge);
        if (cairn_nav_same_point(start, point)) {
            mesh->last_vertex = mesh->halves[edge].origin;
            return mesh->last_vertex;
        }
        under = cairn_nav_local_side(start, cairn_nav_half_start(mesh, edge ^ 1U), point) == 0 ? edge : under;
        edge = mesh->halves[edge].next;
    }
    if (mesh->vertex_count == mesh->capacity && !cairn_nav_triangles_reserve(mesh, mesh->vertex_count + 1)) {
        return 0;
    }
    const uint32_t vertex = mesh->vertex_count++;
    mesh->points[vertex] = point;
    if (under == CAIRN_NAV_NONE) {
        split_triangle(mesh, edge, vertex);
    } else {
        split_edge(mesh, under, vertex);
    }
    relax_round(mesh, vertex);
    mesh->last_vertex = vertex;
    return vertex;
}
