// Gates and areas.
//
// A cone goes straight through a gate, and only adds its toll. But a gate that is barred or dear is also
// something to walk round, so its vertices become hubs: roots that look every way, one for each polygon.
//
// Where the cost of a metre changes, the cheapest path bends as light does, at a point that has no closed
// form. Cones stop at such an edge, and posts spaced along it take over as roots. slide.c then
// refines the path that they give.
#include "nav/path/zones.h"

enum {
    POST_SPACING = CAIRN_NAV_STEPS_PER_METER / 2, // At most.
    MOST_POST_GAPS = 1 << 14,
    START_PART = MOST_POST_GAPS + 1, // For a start in the middle of an edge.
};

static bool is_under(cairn_nav_ref polygon, uint64_t gate)
{
    for (const cairn_nav_zone* zone = cairn_nav_zone_of(polygon); zone->gated;
         zone = &polygon.tile->zones[zone->rest]) {
        if (zone->gate == gate) {
            return true;
        }
    }
    return false;
}

bool cairn_nav_search_enter(cairn_nav_search* search, cairn_nav_search_way* way, cairn_nav_ref from,
                            cairn_nav_ref to, cairn_spot a, cairn_spot b)
{
    if (!cairn_nav_allows(search->filter, to)) {
        return false;
    }
    for (const cairn_nav_zone* zone = cairn_nav_zone_of(to); zone->gated;
         zone = &to.tile->zones[zone->rest]) {
        if (from.tile != NULL && is_under(from, zone->gate)) {
            continue;
        }
        const cairn_nav_search_crossing crossing = {zone->gate, a, b, way->root, way->crossing};
        if (!CAIRN_ARRAY_PUSH(search->allocator, &search->crossings, crossing)) {
            search->outcome = CAIRN_NAV_SEARCH_OUT_OF_MEMORY;
            return false;
        }
        way->crossing = search->crossings.count - 1;
        way->cost += from.tile != NULL ? cairn_nav_gate_toll(search->filter, zone->gate) : 0;
    }
    return true;
}

// Offers the posts of a cone's edge that lie in it. A cone with no sides has them all.
static void offer_posts(cairn_nav_search* search, cairn_nav_ref from, const cairn_nav_search_cone* cone)
{
    const cairn_nav_ref edge = cone->edge;
    const cairn_nav_ref next = {edge.tile, cairn_nav_next_edge(edge.tile, edge.index)};
    const cairn_spot origin = search->roots.items[cone->way.root].at;
    const cairn_spot first = cairn_spot_at(edge.tile, edge.index);
    const cairn_spot along = cairn_spot_subtract(cairn_spot_at(next.tile, next.index), first);
    const double length = cairn_spot_length(along);
    uint32_t gaps =
        2; // A power of two, so that each post is a whole number of grains, and truly on the edge.
    while (gaps < MOST_POST_GAPS && length > (double)gaps * POST_SPACING) {
        gaps *= 2;
    }
    for (uint32_t part = 0; part <= gaps; part++) {
        const cairn_spot at = cairn_spot_along(first, along, (double)part / gaps);
        const cairn_spot seen = cairn_spot_subtract(at, origin);
        cairn_nav_search_way way = cone->way;
        if (cairn_spot_cross(cone->right, seen) < 0 || cairn_spot_cross(cone->left, seen) > 0 ||
            cairn_spot_equals(at, origin) ||
            !cairn_nav_search_enter(search, &way, from, cairn_nav_polygon_of(edge), at, at)) {
            continue;
        }
        const cairn_nav_ref own = part < gaps ? edge : next;
        const cairn_root_kind kind = part % gaps == 0 ? CAIRN_ROOT_HUB : CAIRN_ROOT_POST;
        cairn_nav_search_offer(search, cairn_nav_search_key(own, part % gaps), kind, own, at, way);
    }
    search->work += gaps / 4;
}

bool cairn_nav_search_cross(cairn_nav_search* search, cairn_nav_ref from, cairn_nav_search_window* window)
{
    cairn_nav_search_cone* cone = &window->cone;
    const cairn_nav_ref to = cairn_nav_polygon_of(cone->edge);
    const cairn_nav_search_root* root = &search->roots.items[cone->way.root];
    const double rate = cairn_nav_polygon_rate(search->filter, to);
    if (rate == root->rate) {
        return cairn_nav_search_enter(search, &cone->way, from, to, cairn_spot_along(root->at, window->a, 1),
                                      cairn_spot_along(root->at, window->b, 1));
    }
    if (isfinite(rate)) {
        offer_posts(search, from, cone);
    }
    return false;
}

bool cairn_nav_search_is_uniform(const cairn_nav_search* search, cairn_nav_ref edge)
{
    const double rate = cairn_nav_polygon_rate(search->filter, cairn_nav_polygon_of(edge));
    for (uint32_t hand = 0; hand < 2; hand++) {
        cairn_nav_ref at = edge;
        do {
            const cairn_nav_ref polygon = cairn_nav_polygon_of(at);
            if (cairn_nav_polygon_rate(search->filter, polygon) != rate ||
                cairn_nav_polygon_toll(search->filter, polygon) > 0) {
                return false;
            }
            at = cairn_nav_swing(at, hand == 0);
        } while (at.tile != NULL && !cairn_nav_same_ref(at, edge));
        if (at.tile != NULL) {
            break;
        }
    }
    return true;
}

void cairn_nav_search_pass_on(cairn_nav_search* search, cairn_nav_search_way way, cairn_nav_ref edge)
{
    const cairn_nav_search_root root = search->roots.items[way.root];
    const cairn_nav_ref twin = cairn_nav_twin(edge.tile, edge.index);
    if (!cairn_nav_allows_beyond(search->filter, twin)) {
        return;
    }
    const cairn_nav_ref from = cairn_nav_polygon_of(edge);
    const cairn_nav_ref to = cairn_nav_polygon_of(twin);
    // It may pay to skirt dear ground, and to cut into it further on.
    if (cairn_nav_polygon_rate(search->filter, to) > root.rate) {
        offer_posts(search, from, &(cairn_nav_search_cone){.edge = twin, .way = way});
    }
    if (root.kind == CAIRN_ROOT_HUB && cairn_nav_search_enter(search, &way, from, to, root.at, root.at)) {
        const cairn_nav_ref next = {twin.tile, cairn_nav_next_edge(twin.tile, twin.index)};
        const cairn_nav_ref own =
            cairn_spot_equals(root.at, cairn_spot_at(next.tile, next.index)) ? next : twin;
        const uint32_t part = cairn_spot_equals(root.at, cairn_spot_at(own.tile, own.index)) ? 0 : START_PART;
        cairn_nav_search_offer(search, cairn_nav_search_key(own, part), CAIRN_ROOT_HUB, own, root.at, way);
    }
}
