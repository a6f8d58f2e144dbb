// Vertices are added one at a time: walk to the triangle, split it, and flip until the edges round it are
// Delaunay.
#include "nav/mesh/triangles.h"

#include <string.h>

enum {
    HALVES_PER_VERTEX = 6,
    FIRST_CAPACITY = 64,
};

#define BYTES_PER_VERTEX                                               \
    (sizeof(cairn_nav_point) + sizeof(uint32_t) +                      \
     HALVES_PER_VERTEX * (sizeof(cairn_nav_half) + sizeof(uint16_t)) + \
     HALVES_PER_VERTEX / 2 * sizeof(cairn_nav_fence))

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
    const uint32_t wanted = vertex_count + vertex_count / 2 + FIRST_CAPACITY;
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
    mesh->fences = (void*)(mesh->halves + capacity * HALVES_PER_VERTEX);
    mesh->labels = (void*)(mesh->fences + capacity * HALVES_PER_VERTEX / 2);
    if (old.points != NULL) {
        memcpy(mesh->points, old.points, old.vertex_count * sizeof *old.points);
        memcpy(mesh->leaving, old.leaving, old.vertex_count * sizeof *old.leaving);
        memcpy(mesh->halves, old.halves, old.half_count * sizeof *old.halves);
        memcpy(mesh->fences, old.fences, old.half_count / 2 * sizeof *old.fences);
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
    mesh->fences[edge / 2] = (cairn_nav_fence){0};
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

void cairn_nav_triangles_flip(cairn_nav_triangles* mesh, uint32_t edge)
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

static int64_t dot_at(cairn_nav_point apex, cairn_nav_point a, cairn_nav_point b)
{
    return (int64_t)(a.x - apex.x) * (b.x - apex.x) + (int64_t)(a.y - apex.y) * (b.y - apex.y);
}

// Whether the angles that face an edge add up to over 180 degrees. Each factor is exact and rounding keeps
// order, so a yes is always true, and implies a convex quadrilateral. A near tie may give no, which is
// harmless.
CAIRN_INLINE bool wants_flip(const cairn_nav_triangles* mesh, uint32_t edge)
{
    const cairn_nav_half* halves = mesh->halves;
    const uint32_t twin_next = halves[edge ^ 1U].next;
    if (twin_next == CAIRN_NAV_NONE || cairn_nav_half_is_fenced(mesh, edge)) {
        return false;
    }
    const cairn_nav_point a = cairn_nav_half_start(mesh, edge);
    const cairn_nav_point b = cairn_nav_half_start(mesh, edge ^ 1U);
    const cairn_nav_point c = cairn_nav_half_start(mesh, halves[edge].next ^ 1U);
    const cairn_nav_point d = cairn_nav_half_start(mesh, twin_next ^ 1U);
    return (double)cairn_nav_side_of(a, b, c) * (double)dot_at(d, a, b) <
           (double)cairn_nav_side_of(a, b, d) * (double)dot_at(c, a, b);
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

// Only the edges that face a new vertex can need a flip. This goes once round it, and needs no stack.
static void relax_round(cairn_nav_triangles* mesh, uint32_t vertex)
{
    const cairn_nav_half* halves = mesh->halves;
    const uint32_t first = mesh->leaving[vertex];
    uint32_t spoke = first;
    for (;;) {
        const uint32_t facing = halves[spoke].next;
        if (wants_flip(mesh, facing)) {
            cairn_nav_triangles_flip(mesh, facing);
            continue;
        }
        spoke = halves[facing].next ^ 1U;
        if (spoke == first || cairn_nav_half_is_outside(mesh, spoke)) {
            return;
        }
    }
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
    mesh->fences[rest / 2] = mesh->fences[edge / 2];
    mesh->fences[rest / 2].winding = cairn_nav_half_winding(mesh, edge);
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
    if (cairn_nav_side_of(cairn_nav_half_start(mesh, edge), cairn_nav_half_start(mesh, edge ^ 1U), point) <
        0) {
        edge ^= 1U;
    }
    for (uint32_t coin = 0;; coin = coin * 1664525U + 1013904223U) {
        const uint32_t next = halves[edge].next;
        const uint32_t last = halves[next].next;
        const cairn_nav_point apex = cairn_nav_half_start(mesh, last);
        const bool past_next = cairn_nav_side_of(cairn_nav_half_start(mesh, next), apex, point) < 0;
        const bool past_last = cairn_nav_side_of(apex, cairn_nav_half_start(mesh, edge), point) < 0;
        if (!past_next && !past_last) {
            return edge;
        }
        edge = (past_next && (!past_last || coin >> 31U != 0) ? next : last) ^ 1U;
    }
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
        under = cairn_nav_side_of(start, cairn_nav_half_start(mesh, edge ^ 1U), point) == 0 ? edge : under;
        edge = mesh->halves[edge].next;
    }
    if (!cairn_nav_triangles_reserve(mesh, mesh->vertex_count + 1)) {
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
