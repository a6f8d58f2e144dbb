// A search crosses from one cost of ground to another at the posts of a border. Afterwards each such bend
// slides along its edge to where its two stretches cost the least, so long as both stay on ground of their
// own cost. That removes the error that matters, which is on short stretches: from an end near a border, or
// over a thin area. Stretches that have a gate are left as they are.
#include "nav/path/ray.h"
#include "nav/path/zones.h"

enum {
    PASSES = 4,
    HALVINGS = 16, // So that the place found is a whole number of grains, and truly on the edge.
    RETREATS = 4,
};

// Roots that follow one another at the same spot are one bend.
typedef struct bend {
    cairn_nav_search_root* first;
    cairn_nav_search_root* last;
} bend;

typedef struct bend_between {
    const cairn_nav_search_root* before;
    bend own;
    const cairn_nav_search_root* after;
} bend_between;

static bend bend_ending_at(cairn_nav_search* search, uint32_t index)
{
    cairn_nav_search_root* roots = search->roots.items;
    bend found = {&roots[index], &roots[index]};
    while (found.first->parent != CAIRN_NAV_SEARCH_NONE &&
           cairn_spot_equals(roots[found.first->parent].at, found.last->at)) {
        found.first = &roots[found.first->parent];
    }
    return found;
}

static double cost_through(const bend_between* at, cairn_spot spot)
{
    return at->before->rate * cairn_spot_distance(at->before->at, spot) +
           at->own.last->rate * cairn_spot_distance(spot, at->after->at);
}

// The cost is convex along the edge.
static double cheapest_share(const bend_between* at, cairn_spot start, cairn_spot along)
{
    const double finest = 1 / CAIRN_GRAINS_PER_STEP;
    double share = 0;
    for (uint32_t halving = 1; halving <= HALVINGS; halving++) {
        const double further = share + 1 / (double)(1U << halving);
        const bool is_falling = cost_through(at, cairn_spot_along(start, along, further)) <
                                cost_through(at, cairn_spot_along(start, along, further - finest));
        share = is_falling ? further : share;
    }
    return share + finest == 1 ? 1 : share;
}

static bool never(CAIRN_MAYBE_UNUSED void* context, CAIRN_MAYBE_UNUSED uint64_t gate, float* extra_cost)
{
    *extra_cost = 0;
    return false;
}

static bool stays_at_rate(cairn_nav_search* search, const cairn_navmesh* mesh, cairn_nav_footing from,
                          cairn_spot to, double rate)
{
    float costs[CAIRN_NAV_MAX_AREAS];
    for (uint32_t area = 0; area < CAIRN_NAV_MAX_AREAS; area++) {
        costs[area] = cairn_nav_area_rate(search->filter, area) == rate ? 1 : INFINITY;
    }
    const cairn_nav_filter alike = {costs, CAIRN_NAV_MAX_AREAS, never, NULL};
    return cairn_nav_allows(&alike, from.polygon) &&
           cairn_nav_can_walk(mesh, &alike, from, to, &search->work);
}

static void move_bend(cairn_nav_search* search, const bend_between* at, cairn_nav_ref edge, cairn_spot spot)
{
    search->roots.items[search->arrival].cost += cost_through(at, spot) - cost_through(at, at->own.last->at);
    for (cairn_nav_search_root* root = at->own.last; root != at->before;
         root = &search->roots.items[root->parent]) {
        root->at = spot;
        root->edge = edge;
    }
}

// The edge is of the polygon that the path would go on into. True if the bend has moved.
static bool slide_along(cairn_nav_search* search, const cairn_navmesh* mesh, const bend_between* at,
                        cairn_nav_ref edge)
{
    const cairn_nav_ref twin = cairn_nav_twin(edge.tile, edge.index);
    if (twin.tile == NULL ||
        cairn_nav_polygon_rate(search->filter, cairn_nav_polygon_of(twin)) != at->before->rate) {
        return false;
    }
    const cairn_nav_ref next = {edge.tile, cairn_nav_next_edge(edge.tile, edge.index)};
    const cairn_spot start = cairn_spot_at(edge.tile, edge.index);
    const cairn_spot along = cairn_spot_subtract(cairn_spot_at(next.tile, next.index), start);
    const cairn_spot now = at->own.last->at;
    const double share_now =
        cairn_spot_dot(cairn_spot_subtract(now, start), along) / cairn_spot_dot(along, along);
    double share = cheapest_share(at, start, along);
    for (uint32_t retreat = 0; retreat < RETREATS; retreat++) {
        const cairn_spot spot = cairn_spot_along(start, along, share);
        if (cost_through(at, spot) >= cost_through(at, now)) {
            return false;
        }
        if (stays_at_rate(search, mesh, (cairn_nav_footing){spot, cairn_nav_polygon_of(twin)}, at->before->at,
                          at->before->rate) &&
            stays_at_rate(search, mesh, (cairn_nav_footing){spot, cairn_nav_polygon_of(edge)}, at->after->at,
                          at->own.last->rate)) {
            move_bend(search, at, share == 1 ? next : edge, spot);
            return true;
        }
        share = floor((share + share_now) / 2 * CAIRN_GRAINS_PER_STEP) / CAIRN_GRAINS_PER_STEP;
    }
    return false;
}

// From a vertex, it may slide along any edge that meets there.
static void slide(cairn_nav_search* search, const cairn_navmesh* mesh, const bend_between* at)
{
    const cairn_nav_ref first = at->own.last->edge;
    if (!cairn_spot_equals(at->own.last->at, cairn_spot_at(first.tile, first.index))) {
        slide_along(search, mesh, at, first);
        return;
    }
    for (uint32_t hand = 0; hand < 2; hand++) {
        cairn_nav_ref edge = first;
        do {
            const cairn_nav_ref side = {edge.tile, hand == 0 ? cairn_nav_previous_edge(edge.tile, edge.index)
                                                             : edge.index};
            if (slide_along(search, mesh, at, side)) {
                return;
            }
            edge = cairn_nav_swing(edge, hand == 0);
        } while (edge.tile != NULL && !cairn_nav_same_ref(edge, first));
    }
}

void cairn_nav_search_slide_bends(cairn_nav_search* search, const cairn_navmesh* mesh)
{
    for (uint32_t pass = 0; pass < PASSES; pass++) {
        const cairn_nav_search_root* after = bend_ending_at(search, search->arrival).first;
        while (after->parent != CAIRN_NAV_SEARCH_NONE) {
            const bend own = bend_ending_at(search, after->parent);
            if (own.first->parent != CAIRN_NAV_SEARCH_NONE) {
                const bend_between at = {&search->roots.items[own.first->parent], own, after};
                if (at.before->rate != own.last->rate && at.before->crossing == after->crossing) {
                    slide(search, mesh, &at);
                }
            }
            after = own.first;
        }
    }
}
