// Which triangles are blocked, and the triangulation reduced to that.
#include "nav/mesh/triangles.h"

enum {
    FEW_IDLE_VERTICES = 16,
    IDLE_SHARE = 4, // One in so many.
};

#define SEVERAL (CAIRN_NAV_NONE - 1)

void cairn_nav_triangles_label(cairn_nav_triangles* mesh)
{
    // Each edge is queued at most once, with the winding beyond it.
    if (mesh->error != CAIRN_NAV_NO_ERROR ||
        !CAIRN_ARRAY_RESERVE(mesh->allocator, &mesh->queue, mesh->half_count + 4)) {
        mesh->error = mesh->error != CAIRN_NAV_NO_ERROR ? mesh->error : CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        return;
    }
    const cairn_nav_half* halves = mesh->halves;
    uint16_t* labels = mesh->labels;
    for (uint32_t i = 0; i < mesh->half_count; i++) {
        labels[i] = halves[i].next == CAIRN_NAV_NONE ? CAIRN_NAV_BLOCKED : CAIRN_NAV_UNSEEN;
    }
    uint32_t* queue = mesh->queue.items;
    queue[0] = 0;
    queue[1] = (uint32_t)mesh->first_winding;
    uint32_t count = 2;
    for (uint32_t at = 0; at < count; at += 2) {
        uint32_t edge = queue[at];
        if (labels[edge] != CAIRN_NAV_UNSEEN) {
            continue;
        }
        const int32_t winding = (int32_t)queue[at + 1];
        for (uint32_t i = 0; i < 3; i++) {
            labels[edge] = winding > 0 ? CAIRN_NAV_BLOCKED : 0;
            queue[count] = edge ^ 1U;
            queue[count + 1] = (uint32_t)(winding - cairn_nav_half_winding(mesh, edge));
            count += labels[edge ^ 1U] == CAIRN_NAV_UNSEEN ? 2 : 0;
            edge = halves[edge].next;
        }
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
