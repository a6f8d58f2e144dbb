// The flags of the fan of polygons round a vertex, which may lie in up to four tiles.
#include "nav/mesh/draft.h"

enum {
    FLAGS = CAIRN_NAV_CORNER | CAIRN_NAV_ZONED
};

typedef struct cursor {
    cairn_nav_tile* tile;
    uint32_t edge;
} cursor;

typedef struct fan {
    uint32_t wanted;  // The flags that every edge should have.
    uint32_t on_some; // Those that they have.
    uint32_t on_all;
} fan;

// Moves to the twin, if there is one.
CAIRN_INLINE bool step_over(cursor* at)
{
    const cairn_nav_tile* tile = at->tile;
    const uint32_t twin = tile->edges[at->edge].twin;
    if (twin < tile->edge_count) {
        at->edge = twin;
        return true;
    }
    if (twin == CAIRN_NAV_WALL || tile->seams[twin - tile->edge_count].twin >= CAIRN_NAV_FRONTIER) {
        return false;
    }
    const cairn_nav_seam seam = tile->seams[twin - tile->edge_count];
    *at = (cursor){tile->neighbors[seam.side], seam.twin};
    return true;
}

CAIRN_INLINE bool step_back(cursor* at)
{
    at->edge = cairn_nav_previous_edge(at->tile, at->edge);
    return step_over(at);
}

CAIRN_INLINE void take_in(fan* work, cursor at)
{
    const cairn_nav_edge edge = at.tile->edges[at.edge];
    work->wanted |= at.tile->polygons[cairn_nav_owner(at.tile, at.edge)].zone != 0 ? CAIRN_NAV_ZONED : 0;
    work->on_some |= edge.owner;
    work->on_all &= edge.owner;
    const uint32_t seam = (uint32_t)edge.twin - at.tile->edge_count;
    if (seam < at.tile->first_seam[CAIRN_NAV_SIDES]) {
        at.tile->seams[seam].stale = false;
    }
}

// Takes in the whole fan, and returns the edge that all the others are back from.
static cursor survey(fan* work, cursor start)
{
    cursor last = start;
    take_in(work, last);
    while (step_back(&last)) {
        if (last.tile == start.tile && last.edge == start.edge) {
            return start;
        }
        take_in(work, last);
    }
    cursor first = start;
    while (step_over(&first)) {
        first.edge = cairn_nav_next_edge(first.tile, first.edge);
        take_in(work, first);
    }
    const int64_t turn = cairn_nav_side_of(
        cairn_nav_edge_start(last.tile, last.edge), cairn_nav_edge_start(first.tile, first.edge),
        cairn_nav_edge_start(first.tile, cairn_nav_next_edge(first.tile, first.edge)));
    work->wanted |= turn < 0 ? CAIRN_NAV_CORNER : 0;
    return first;
}

void cairn_nav_flag_fan(cairn_nav_tile* tile, uint32_t edge)
{
    fan work = {.on_all = FLAGS};
    const cursor first = survey(&work, (cursor){tile, edge});
    if ((work.on_some & FLAGS) == work.wanted && work.on_all == work.wanted) {
        return;
    }
    cursor at = first;
    do {
        at.tile->edges[at.edge].owner = (uint16_t)(cairn_nav_owner(at.tile, at.edge) | work.wanted);
    } while (step_back(&at) && (at.tile != first.tile || at.edge != first.edge));
}
