// The search for a cheapest path between two footings, a step at a time. search.c explains it.
#ifndef CAIRN_SRC_NAV_PATH_SEARCH_H
#define CAIRN_SRC_NAV_PATH_SEARCH_H

#include "nav/path/locate.h"
#include "nav/path/marks.h"
#include "nav/path/open_list.h"

#define CAIRN_NAV_SEARCH_NONE UINT32_MAX

typedef enum cairn_root_kind {
    CAIRN_ROOT_LEFT_TURN,
    CAIRN_ROOT_RIGHT_TURN,
    CAIRN_ROOT_HUB,  // It looks all round its polygon, and passes on to the others that have its spot.
    CAIRN_ROOT_POST, // It looks all round its polygon, from the middle of an edge.
    CAIRN_ROOT_GOAL,
} cairn_root_kind;

/// How a path has come as far as a root, and what it has met since. Costs are in steps.
typedef struct cairn_nav_search_way {
    double cost; ///< To the root, plus the tolls since.
    uint32_t root;
    uint32_t crossing; ///< The last, or none.
} cairn_nav_search_way;

/// A point where a path may bend.
typedef struct cairn_nav_search_root {
    cairn_spot at;
    double cost;
    double rate;        ///< Of the ground that it looks over.
    cairn_nav_ref edge; ///< Of the polygon that it looks from. At a vertex, the one that starts there.
    uint32_t parent;
    uint32_t crossing;
    cairn_root_kind kind;
    bool is_beaten; ///< A cheaper way to it has been found since.
} cairn_nav_search_root;

/// What a root sees through an edge: all between two directions, which are less than a half turn apart.
typedef struct cairn_nav_search_cone {
    cairn_spot right;
    cairn_spot left;
    cairn_nav_ref edge; ///< Of the polygon that it enters.
    cairn_nav_search_way way;
} cairn_nav_search_cone;

/// An entry into a gate, somewhere from `a` to `b`, on the stretch that leaves `root`.
typedef struct cairn_nav_search_crossing {
    uint64_t gate;
    cairn_spot a;
    cairn_spot b;
    uint32_t root;
    uint32_t previous;
} cairn_nav_search_crossing;

/// A cone with the ends of its edge, as seen from its root.
typedef struct cairn_nav_search_window {
    cairn_nav_search_cone cone;
    cairn_spot a;
    cairn_spot b;
} cairn_nav_search_window;

typedef enum cairn_nav_search_outcome {
    CAIRN_NAV_SEARCH_GOING,
    CAIRN_NAV_SEARCH_ARRIVED,
    CAIRN_NAV_SEARCH_EXHAUSTED,
    CAIRN_NAV_SEARCH_OUT_OF_MEMORY,
} cairn_nav_search_outcome;

/// Set `allocator` and leave the rest zeroed.
typedef struct cairn_nav_search {
    cairn_allocator allocator;
    const cairn_nav_filter* filter; ///< Null if it makes no difference on this mesh.
    cairn_nav_footing goal;
    double least_rate;
    double greed; ///< What the estimate of the rest of the way is multiplied by.
    cairn_nav_search_outcome outcome;
    uint32_t arrival; ///< The root at the goal, once it has arrived.
    uint64_t work;    ///< It only grows.

    CAIRN_ARRAY(cairn_nav_search_root) roots;
    CAIRN_ARRAY(cairn_nav_search_cone) cones;
    CAIRN_ARRAY(cairn_nav_search_crossing) crossings;
    uint32_t spare_cone; ///< Spare cones are chained through `way.root`.
    cairn_nav_marks best_roots;
    cairn_open_list open;
} cairn_nav_search;

/// The filter must allow both footings, and outlive the search.
void cairn_nav_search_start(cairn_nav_search* search, const cairn_nav_filter* filter, cairn_nav_footing start,
                            cairn_nav_footing goal, double least_rate, double greed);

/// Steps until there is an outcome, or `work` has come to `limit`.
void cairn_nav_search_run(cairn_nav_search* search, uint64_t limit);

void cairn_nav_search_free(cairn_nav_search* search);

// For the search's own files.

/// Queues a root, unless one with its key is as cheap. Its `parent` and `crossing` come from `way`, and so
/// does its cost, with the stretch from the parent added.
void cairn_nav_search_offer(cairn_nav_search* search, uint64_t key, cairn_root_kind kind, cairn_nav_ref edge,
                            cairn_spot at, cairn_nav_search_way way);

/// What lets roots at one place compete. `part` tells apart those of one edge; 0 is its vertex.
CAIRN_INLINE uint64_t cairn_nav_search_key(cairn_nav_ref edge, uint32_t part)
{
    return (uint64_t)(part + 1) << 32U | (edge.tile->first_edge + edge.index);
}

CAIRN_INLINE cairn_nav_search_window cairn_nav_search_window_of(const cairn_nav_search* search,
                                                                const cairn_nav_search_cone* cone)
{
    const cairn_nav_ref edge = cone->edge;
    const cairn_spot origin = search->roots.items[cone->way.root].at;
    return (cairn_nav_search_window){
        *cone,
        cairn_spot_subtract(cairn_spot_at(edge.tile, cairn_nav_next_edge(edge.tile, edge.index)), origin),
        cairn_spot_subtract(cairn_spot_at(edge.tile, edge.index), origin)};
}

/// Where a side of a cone meets its edge, as seen from its root.
CAIRN_INLINE cairn_spot cairn_nav_search_window_end(const cairn_nav_search_window* window, cairn_spot side)
{
    const cairn_spot along = cairn_spot_subtract(window->b, window->a);
    const double times = cairn_spot_cross(window->a, along) / cairn_spot_cross(side, along);
    return (cairn_spot){side.x * times, side.y * times};
}

#endif
