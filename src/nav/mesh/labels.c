// Which triangles are blocked, and the triangulation reduced to that.
#include "base/bits.h"
#include "nav/mesh/triangles.h"

enum {
    FEW_IDLE_VERTICES = 16,
    IDLE_SHARE = 4, // One in so many.
};

#define SEVERAL (CAIRN_NAV_NONE - 1)
#define TOP_BITS 0x8000800080008000ULL
#define GATHER_TOP_BITS 0x0000200040008001ULL

// A triangle in the queue: the two edges that it was not entered by.
typedef struct visit {
    uint32_t edges[2];
    int32_t winding;
} visit;

// Labels the triangle beyond an edge, again if need be, and queues it if it is new. So no branch depends on
// what has been seen. Returns the queue's new end.
CAIRN_INLINE visit* label_beyond(const cairn_nav_triangles* mesh, size_t edge, int32_t winding, visit* end)
{
    const size_t twin = edge ^ 1U;
    const size_t next = mesh->halves[twin].next;
    if (next == CAIRN_NAV_NONE) {
        mesh->labels[twin] = CAIRN_NAV_BLOCKED;
        return end;
    }
    const size_t last = mesh->halves[next].next;
    const int32_t beyond = winding + mesh->windings[twin];
    const uint16_t label = (uint16_t)(CAIRN_NAV_BLOCKED * (beyond > 0));
    const size_t is_new = mesh->labels[twin] == CAIRN_NAV_UNSEEN;
    mesh->labels[twin] = label;
    mesh->labels[next] = label;
    mesh->labels[last] = label;
    *end = (visit){{(uint32_t)next, (uint32_t)last}, beyond};
    return end + is_new;
}

void cairn_nav_triangles_label(cairn_nav_triangles* mesh)
{
    if (mesh->error != CAIRN_NAV_NO_ERROR) {
        return;
    }
    if (!CAIRN_ARRAY_RESERVE(mesh->allocator, &mesh->queue, mesh->half_count)) {
        mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        return;
    }
    const cairn_nav_triangles view = *mesh; // A copy stays in registers.
    for (uint32_t i = 0; i < view.half_count; i++) {
        view.labels[i] = CAIRN_NAV_UNSEEN;
    }
    for (uint32_t i = view.half_count; i % CAIRN_NAV_RUN != 0; i++) {
        view.labels[i] = CAIRN_NAV_BLOCKED;
    }
    view.labels[1] = CAIRN_NAV_BLOCKED;
    visit* queue = (void*)view.queue.items;
    visit* end = label_beyond(&view, 1, view.first_winding, queue);
    for (const visit* at = queue; at != end; at++) {
        const visit triangle = *at;
        end = label_beyond(&view, triangle.edges[0], triangle.winding, end);
        end = label_beyond(&view, triangle.edges[1], triangle.winding, end);
    }
}

// Only the label of what is blocked has its top bit set. Those of sixteen labels are dealt into one word,
// four bits apart, and one product then brings them side by side.
uint64_t cairn_nav_triangles_open_bits(const uint16_t* labels)
{
    uint64_t blocked = 0;
    for (uint32_t first = 0; first < CAIRN_NAV_RUN; first += 16) {
        uint64_t dealt = 0;
        for (uint32_t i = 0; i < 4; i++, labels += 4) {
            const uint64_t four = labels[0] | (uint64_t)labels[1] << 16U | (uint64_t)labels[2] << 32U |
                                  (uint64_t)labels[3] << 48U;
            dealt = dealt >> 4U | (four & TOP_BITS);
        }
        blocked |= dealt * GATHER_TOP_BITS >> 48U << first;
    }
    return ~blocked;
}

void cairn_nav_triangles_settle(cairn_nav_triangles* mesh)
{
    const cairn_nav_half* halves = mesh->halves;
    const uint16_t* labels = mesh->labels;
    for (uint32_t edge = 0; edge < mesh->half_count; edge += 2) {
        mesh->leaving[halves[edge].origin] = edge;
        mesh->leaving[halves[edge + 1].origin] = edge + 1;
        const int32_t winding = (labels[edge] != 0) - (labels[edge + 1] != 0);
        cairn_nav_half_set_fence(mesh, edge, (cairn_nav_fence){.winding = winding});
    }
    // Along the border the inner half is always the even one.
    uint32_t edge = 0;
    do {
        mesh->leaving[halves[edge].origin] = edge;
        cairn_nav_half_set_fence(mesh, edge, (cairn_nav_fence){0});
        edge = halves[edge].next;
        while (!cairn_nav_half_is_outside(mesh, edge ^ 1U)) {
            edge = halves[edge ^ 1U].next;
        }
    } while (edge != 0);
    mesh->first_winding = labels[0] != 0;
    mesh->last_vertex = 0;
}

// Lists the blocked half-edges that have open ground beyond them. Returns how many.
static uint32_t list_outline(const cairn_nav_triangles* mesh, uint32_t* outline)
{
    uint32_t count = 0;
    for (uint32_t first = 0; first < mesh->half_count; first += CAIRN_NAV_RUN) {
        uint64_t walls = cairn_nav_wall_bits(cairn_nav_triangles_open_bits(mesh->labels + first));
        for (; walls != 0; walls &= walls - 1) {
            outline[count] = (first + cairn_lowest_bit(walls)) ^ 1U;
            count += !cairn_nav_half_is_outside(mesh, outline[count]);
        }
    }
    return count;
}

// Finds where the outline goes on from each vertex, and whether it runs straight through. Returns how many
// vertices are corners of it.
static uint32_t find_corners(const cairn_nav_triangles* mesh, const cairn_nav_indices* outline,
                             uint32_t* onward, uint32_t* straight)
{
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        onward[i] = CAIRN_NAV_NONE;
        straight[i] = false;
    }
    uint32_t corners = 0;
    for (uint32_t i = 0; i < outline->count; i++) {
        uint32_t* next = &onward[mesh->halves[outline->items[i]].origin];
        *next = *next == CAIRN_NAV_NONE ? cairn_nav_half_end(mesh, outline->items[i]) : SEVERAL;
    }
    for (uint32_t i = 0; i < outline->count; i++) {
        const uint32_t end = cairn_nav_half_end(mesh, outline->items[i]);
        straight[end] =
            onward[end] < SEVERAL && cairn_nav_local_side(cairn_nav_half_start(mesh, outline->items[i]),
                                                          mesh->points[end], mesh->points[onward[end]]) == 0;
        corners += straight[end] ? 0 : 1;
    }
    return corners;
}

void cairn_nav_triangles_tidy(cairn_nav_triangles* mesh, cairn_nav_segments* segments)
{
    if (mesh->error != CAIRN_NAV_NO_ERROR) {
        return;
    }
    const uint32_t pairs = mesh->half_count / 2;
    if (!CAIRN_ARRAY_RESERVE(mesh->allocator, &mesh->queue, 2 * mesh->vertex_count + pairs)) {
        mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        return;
    }
    uint32_t* onward = mesh->queue.items;
    uint32_t* straight = onward + mesh->vertex_count;
    cairn_nav_indices outline = {.items = straight + mesh->vertex_count};
    outline.count = list_outline(mesh, outline.items);
    const uint32_t corners = find_corners(mesh, &outline, onward, straight);
    if (corners + FEW_IDLE_VERTICES + mesh->vertex_count / IDLE_SHARE > mesh->vertex_count) {
        return;
    }
    if (!CAIRN_ARRAY_RESERVE(mesh->allocator, segments, corners + mesh->vertex_count)) {
        mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        return;
    }
    segments->count = 0;
    for (uint32_t i = 0; i < outline.count; i++) {
        const uint32_t edge = outline.items[i];
        if (!straight[mesh->halves[edge].origin]) {
            uint32_t end = cairn_nav_half_end(mesh, edge);
            while (straight[end]) {
                end = onward[end];
            }
            segments->items[segments->count++] =
                (cairn_nav_segment){cairn_nav_half_start(mesh, edge), mesh->points[end]};
        }
    }
    const bool starts_blocked = mesh->labels[0] != 0;
    cairn_nav_triangles_reset(mesh);
    mesh->first_winding = starts_blocked;
    cairn_nav_triangles_fence(mesh, segments, segments->count);
    cairn_nav_triangles_label(mesh);
}
