// Which triangles are blocked, and the triangulation reduced to that.
#include "nav/mesh/triangles.h"

enum {
    FEW_IDLE_VERTICES = 16,
    IDLE_SHARE = 4, // One in so many.
};

#define SEVERAL (CAIRN_NAV_NONE - 1)

// Labels the triangle beyond an edge, again if need be, and queues it if it is new. So no branch depends on
// what has been seen. Returns the queue's new end.
CAIRN_INLINE uint32_t* label_beyond(const cairn_nav_triangles* mesh, uint32_t edge, int32_t winding,
                                    uint32_t* end)
{
    const uint32_t twin = edge ^ 1U;
    const uint32_t next = mesh->halves[twin].next;
    if (next == CAIRN_NAV_NONE) {
        mesh->labels[twin] = CAIRN_NAV_BLOCKED;
        return end;
    }
    const int32_t beyond = winding - cairn_nav_half_winding(mesh, edge);
    const uint16_t label = (uint16_t)(CAIRN_NAV_BLOCKED * (beyond > 0));
    const size_t is_new = mesh->labels[twin] == CAIRN_NAV_UNSEEN;
    mesh->labels[twin] = label;
    mesh->labels[next] = label;
    mesh->labels[mesh->halves[next].next] = label;
    end[0] = next;
    end[1] = (uint32_t)beyond;
    return end + 2 * is_new;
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
    view.labels[1] = CAIRN_NAV_BLOCKED;
    // The queue has two numbers for each triangle: the edge after the one that it was entered by, and its
    // winding.
    uint32_t* end = label_beyond(&view, 1, view.first_winding, view.queue.items);
    for (const uint32_t* at = view.queue.items; at != end; at += 2) {
        const uint32_t edge = at[0];
        const int32_t winding = (int32_t)at[1];
        end = label_beyond(&view, edge, winding, end);
        end = label_beyond(&view, view.halves[edge].next, winding, end);
    }
}

void cairn_nav_triangles_settle(cairn_nav_triangles* mesh)
{
    const cairn_nav_half* halves = mesh->halves;
    const uint16_t* labels = mesh->labels;
    for (uint32_t edge = 0; edge < mesh->half_count; edge += 2) {
        mesh->leaving[halves[edge].origin] = edge;
        mesh->leaving[halves[edge + 1].origin] = edge + 1;
        mesh->fences[edge / 2] = (cairn_nav_fence){.winding = (labels[edge] != 0) - (labels[edge + 1] != 0)};
    }
    // Along the border the inner half is always the even one.
    uint32_t edge = 0;
    do {
        mesh->leaving[halves[edge].origin] = edge;
        mesh->fences[edge / 2].winding = 0;
        edge = halves[edge].next;
        while (!cairn_nav_half_is_outside(mesh, edge ^ 1U)) {
            edge = halves[edge ^ 1U].next;
        }
    } while (edge != 0);
    mesh->first_winding = labels[0] != 0;
    mesh->last_vertex = 0;
}

static bool is_outline(const cairn_nav_triangles* mesh, uint32_t edge)
{
    return mesh->labels[edge] != 0 && mesh->labels[edge ^ 1U] == 0 && !cairn_nav_half_is_outside(mesh, edge);
}

// Finds where the outline goes on from each vertex, and whether it runs straight through. Returns how many
// vertices are corners of it.
static uint32_t find_corners(const cairn_nav_triangles* mesh, uint32_t* onward, uint32_t* straight)
{
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        onward[i] = CAIRN_NAV_NONE;
        straight[i] = false;
    }
    uint32_t corners = 0;
    for (uint32_t edge = 0; edge < mesh->half_count; edge++) {
        if (is_outline(mesh, edge)) {
            uint32_t* next = &onward[mesh->halves[edge].origin];
            *next = *next == CAIRN_NAV_NONE ? cairn_nav_half_end(mesh, edge) : SEVERAL;
        }
    }
    for (uint32_t edge = 0; edge < mesh->half_count; edge++) {
        if (is_outline(mesh, edge)) {
            const uint32_t end = cairn_nav_half_end(mesh, edge);
            straight[end] =
                onward[end] < SEVERAL && cairn_nav_side_of(cairn_nav_half_start(mesh, edge),
                                                           mesh->points[end], mesh->points[onward[end]]) == 0;
            corners += straight[end] ? 0 : 1;
        }
    }
    return corners;
}

void cairn_nav_triangles_tidy(cairn_nav_triangles* mesh, cairn_nav_segments* segments)
{
    if (mesh->error != CAIRN_NAV_NO_ERROR) {
        return;
    }
    // Labeling left this much room, since there are more than two half-edges to a vertex.
    uint32_t* onward = mesh->queue.items;
    uint32_t* straight = onward + mesh->vertex_count;
    const uint32_t corners = find_corners(mesh, onward, straight);
    if (corners + FEW_IDLE_VERTICES + mesh->vertex_count / IDLE_SHARE > mesh->vertex_count) {
        return;
    }
    if (!CAIRN_ARRAY_RESERVE(mesh->allocator, segments, corners + mesh->vertex_count)) {
        mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        return;
    }
    segments->count = 0;
    for (uint32_t edge = 0; edge < mesh->half_count; edge++) {
        if (is_outline(mesh, edge) && !straight[mesh->halves[edge].origin]) {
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
