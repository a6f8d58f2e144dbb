// Forcing segments into the triangulation.
//
// Where a segment crosses a fence, both are taken up and laid again through the lattice point nearest to the
// crossing. Their parts may then cross others, but it ends: that point is within both segments' bounding
// boxes, so the sum of all lengths measured along the axes stays the same while the number of parts grows.
// Crossings are found from the segments as they first were, so that a long one does not drift as it is cut
// again and again.
#include "nav/mesh/triangles.h"

static void defer(cairn_nav_triangles* mesh, uint32_t from, uint32_t to, cairn_nav_fence fence)
{
    if (from != to &&
        !CAIRN_ARRAY_PUSH(mesh->allocator, &mesh->pending, (cairn_nav_pending){from, to, fence})) {
        mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
}

// A segment along the border needs no fence, and matters only if it covers edge 0.
static bool lay_on_border(cairn_nav_triangles* mesh, cairn_nav_point a, cairn_nav_point b, int32_t winding)
{
    if (a.y == 0 && b.y == 0) {
        mesh->first_winding += winding * ((a.x == 0) - (b.x == 0));
        return true;
    }
    return (a.x == b.x && (a.x == 0 || a.x == mesh->size)) || (a.y == b.y && a.y == mesh->size);
}

static void add_fence(cairn_nav_triangles* mesh, uint32_t edge, cairn_nav_fence fence)
{
    cairn_nav_fence kept = cairn_nav_half_fence(mesh, edge);
    if (!cairn_nav_half_is_fenced(mesh, edge)) {
        kept.tag.line = fence.tag.line;
    }
    kept.winding += fence.winding;
    kept.tag.marked = kept.tag.marked || fence.tag.marked;
    cairn_nav_half_set_fence(mesh, edge, kept);
}

// The edge from a vertex that runs toward `goal`, or else the one just before that direction.
static uint32_t aim(const cairn_nav_triangles* mesh, uint32_t vertex, cairn_nav_point goal)
{
    const cairn_nav_point start = mesh->points[vertex];
    uint32_t edge = mesh->leaving[vertex];
    int64_t side = cairn_nav_local_side(start, goal, cairn_nav_half_start(mesh, edge ^ 1U));
    for (;;) {
        const uint32_t last = mesh->halves[mesh->halves[edge].next].next;
        const int64_t next_side = cairn_nav_local_side(start, goal, cairn_nav_half_start(mesh, last));
        if (side <= 0 && next_side > 0) {
            return edge;
        }
        edge = last ^ 1U;
        side = next_side;
    }
}

// Queues the edges that are crossed, from `edge` on, on the way from `a` to `b`. Returns the first vertex
// met.
static uint32_t trace(cairn_nav_triangles* mesh, uint32_t edge, cairn_nav_point a, cairn_nav_point b)
{
    mesh->queue.count = 0;
    for (;;) {
        cairn_nav_push_index(mesh, &mesh->queue, edge);
        const uint32_t next = mesh->halves[edge ^ 1U].next;
        const uint32_t last = mesh->halves[next].next;
        const int64_t side = cairn_nav_local_side(a, b, cairn_nav_half_start(mesh, last));
        if (side == 0) {
            return mesh->halves[last].origin;
        }
        edge = side > 0 ? next : last;
    }
}

// The middle one, so that a segment that crosses many is traced only a few times.
static uint32_t fence_in_queue(const cairn_nav_triangles* mesh)
{
    const uint32_t count = mesh->queue.count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t edge = mesh->queue.items[i % 2 == 0 ? count / 2 + i / 2 : count / 2 - 1 - i / 2];
        if (cairn_nav_half_is_fenced(mesh, edge)) {
            return edge;
        }
    }
    return CAIRN_NAV_NONE;
}

// Flips the queued edges until none crosses the way from `a` to `b`, and leaves them on the stack.
static void clear_way(cairn_nav_triangles* mesh, cairn_nav_point a, cairn_nav_point b)
{
    uint32_t* queue = mesh->queue.items;
    for (uint32_t count = mesh->queue.count; count > 0;) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t edge = queue[i];
            const cairn_nav_point c = cairn_nav_half_start(mesh, mesh->halves[edge].next ^ 1U);
            const cairn_nav_point d = cairn_nav_half_start(mesh, mesh->halves[edge ^ 1U].next ^ 1U);
            if (cairn_nav_local_side(d, c, cairn_nav_half_start(mesh, edge)) <= 0 ||
                cairn_nav_local_side(d, c, cairn_nav_half_start(mesh, edge ^ 1U)) >= 0) {
                queue[kept++] = edge;
                continue;
            }
            cairn_nav_triangles_flip(mesh, edge);
            const int64_t c_side = cairn_nav_local_side(a, b, c);
            const int64_t d_side = cairn_nav_local_side(a, b, d);
            if ((c_side < 0 && d_side > 0) || (c_side > 0 && d_side < 0)) {
                queue[kept++] = edge;
            } else {
                cairn_nav_push_index(mesh, &mesh->stack, edge);
            }
        }
        count = kept;
    }
}

static bool is_within(cairn_nav_segment segment, cairn_nav_point point)
{
    return (int64_t)(point.x - segment.from.x) * (point.x - segment.to.x) <= 0 &&
           (int64_t)(point.y - segment.from.y) * (point.y - segment.to.y) <= 0;
}

// False unless the lines meet within the first segment.
static bool meet(cairn_nav_segment first, cairn_nav_segment second, cairn_nav_point* point)
{
    const int64_t before = cairn_nav_local_side(second.from, second.to, first.from);
    const int64_t after = cairn_nav_local_side(second.from, second.to, first.to);
    if (before == after || (before > 0 && after > 0) || (before < 0 && after < 0)) {
        return false;
    }
    const double share = (double)before / (double)(before - after);
    point->x = first.from.x + (int32_t)cairn_nav_round(share * (first.to.x - first.from.x));
    point->y = first.from.y + (int32_t)cairn_nav_round(share * (first.to.y - first.from.y));
    return true;
}

static int32_t nearest_within(int32_t value, int32_t a, int32_t b)
{
    if ((int64_t)(value - a) * (value - b) <= 0) {
        return value;
    }
    return (value < a) == (a < b) ? a : b;
}

static void cross(cairn_nav_triangles* mesh, cairn_nav_segments* lines, cairn_nav_pending part, uint32_t edge)
{
    cairn_nav_pending other = {mesh->halves[edge].origin, cairn_nav_half_end(mesh, edge),
                               cairn_nav_half_fence(mesh, edge)};
    const cairn_nav_segment first = {mesh->points[part.from], mesh->points[part.to]};
    const cairn_nav_segment second = {mesh->points[other.from], mesh->points[other.to]};
    if (other.fence.tag.line == 0) {
        if (!CAIRN_ARRAY_PUSH(mesh->allocator, lines, second)) {
            mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
            return;
        }
        other.fence.tag.line = lines->count & INT32_MAX;
    }
    cairn_nav_point point = {0};
    if (!meet(lines->items[part.fence.tag.line - 1], lines->items[other.fence.tag.line - 1], &point) ||
        !is_within(first, point) || !is_within(second, point)) {
        meet(first, second, &point);
        point.x = nearest_within(point.x, second.from.x, second.to.x);
        point.y = nearest_within(point.y, second.from.y, second.to.y);
    }
    cairn_nav_half_set_fence(mesh, edge, (cairn_nav_fence){0});
    mesh->last_vertex = other.from;
    const uint32_t vertex = cairn_nav_triangles_add(mesh, point);
    defer(mesh, vertex, part.to, part.fence);
    defer(mesh, part.from, vertex, part.fence);
    defer(mesh, vertex, other.to, other.fence);
    defer(mesh, other.from, vertex, other.fence);
}

// Lays a part as far as the first vertex on it, and defers the rest.
static void lay(cairn_nav_triangles* mesh, cairn_nav_segments* lines, cairn_nav_pending part)
{
    const cairn_nav_point a = mesh->points[part.from];
    const cairn_nav_point b = mesh->points[part.to];
    if (lay_on_border(mesh, a, b, part.fence.winding)) {
        return;
    }
    const uint32_t edge = aim(mesh, part.from, b);
    if (cairn_nav_local_side(a, b, cairn_nav_half_start(mesh, edge ^ 1U)) == 0) {
        add_fence(mesh, edge, part.fence);
        defer(mesh, cairn_nav_half_end(mesh, edge), part.to, part.fence);
        return;
    }
    const uint32_t reached = trace(mesh, mesh->halves[edge].next, a, b);
    defer(mesh, reached, part.to, part.fence);
    part.to = reached;
    if (mesh->error != CAIRN_NAV_NO_ERROR) {
        return;
    }
    const uint32_t crossed = fence_in_queue(mesh);
    if (crossed != CAIRN_NAV_NONE) {
        cross(mesh, lines, part, crossed);
        return;
    }
    clear_way(mesh, a, b);
    add_fence(mesh, aim(mesh, part.from, b), part.fence);
    cairn_nav_triangles_relax(mesh);
}

// Adds a segment's ends. Mostly an edge joins them at once, and can be fenced without a search.
static void start_segment(cairn_nav_triangles* mesh, cairn_nav_segment segment, cairn_nav_fence fence)
{
    if (!cairn_nav_same_point(segment.from, mesh->points[mesh->last_vertex])) {
        cairn_nav_triangles_approach(mesh, segment.from);
        cairn_nav_triangles_add(mesh, segment.from);
    }
    const uint32_t from = mesh->last_vertex;
    const uint32_t to = cairn_nav_triangles_add(mesh, segment.to);
    if (cairn_nav_half_end(mesh, mesh->leaving[to]) == from) {
        add_fence(mesh, mesh->leaving[to] ^ 1U, fence);
    } else {
        defer(mesh, from, to, fence);
    }
}

void cairn_nav_triangles_fence(cairn_nav_triangles* mesh, cairn_nav_segments* segments, uint32_t first_mark)
{
    mesh->pending.count = 0;
    mesh->stack.count = 0;
    // Every end is in place before any segment is cut, so a segment that touches another's end keeps to it.
    for (uint32_t i = 0; i < segments->count && mesh->error == CAIRN_NAV_NO_ERROR; i++) {
        const cairn_nav_segment segment = segments->items[i];
        const cairn_nav_fence fence = {.winding = i < first_mark,
                                       .tag = {.line = (i + 1) & INT32_MAX, .marked = i >= first_mark}};
        if (!lay_on_border(mesh, segment.from, segment.to, fence.winding)) {
            start_segment(mesh, segment, fence);
        }
    }
    while (mesh->pending.count > 0 && mesh->error == CAIRN_NAV_NO_ERROR) {
        lay(mesh, segments, mesh->pending.items[--mesh->pending.count]);
    }
}
