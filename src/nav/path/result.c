// Turns a search, whether it has arrived or not, into a path.
#include "nav/path/query.h"

// A last stretch, from a root.
typedef struct ending {
    cairn_nav_search_way way;
    cairn_spot at;
    cairn_nav_ref polygon; // None if `at` is the root's own.
    double shortfall;
} ending;

static void consider_cone(const cairn_nav_search* search, const cairn_nav_search_cone* cone, ending* best)
{
    const cairn_spot origin = search->roots.items[cone->way.root].at;
    const cairn_nav_search_window window = cairn_nav_search_window_of(search, cone);
    const cairn_spot goal = cairn_spot_subtract(search->goal.at, origin);
    const cairn_spot nearest = cairn_spot_on_segment(cairn_nav_search_window_end(&window, cone->right),
                                                     cairn_nav_search_window_end(&window, cone->left), goal);
    const double shortfall = cairn_spot_distance(nearest, goal);
    if (shortfall < best->shortfall) {
        *best = (ending){cone->way, cairn_spot_along(origin, nearest, 1), cairn_nav_polygon_of(cone->edge),
                         shortfall};
    }
}

static ending ending_at_root(const cairn_nav_search* search, uint32_t index)
{
    const cairn_nav_search_root* root = &search->roots.items[index];
    return (ending){
        {root->cost, index, root->crossing}, root->at, {0}, cairn_spot_distance(root->at, search->goal.at)};
}

// Of all that the search has seen, the point nearest to where it is aimed.
static ending nearest_ending(const cairn_nav_search* search)
{
    ending best = ending_at_root(search, 0);
    for (uint32_t i = 1; i < search->roots.count; i++) {
        const ending other = ending_at_root(search, i);
        best = other.shortfall < best.shortfall && !search->roots.items[i].is_beaten ? other : best;
    }
    const cairn_open_list* open = &search->open;
    for (uint32_t i = 0; i < open->heap.count + (open->is_holding ? 1 : 0); i++) {
        const cairn_open_entry entry = i < open->heap.count ? open->heap.items[i] : open->held;
        if (!entry.is_root) {
            consider_cone(search, &search->cones.items[entry.index], &best);
        }
    }
    if (best.polygon.tile != NULL) {
        best.at = cairn_nav_settle(best.polygon, best.at);
    }
    return best;
}

// Lists the roots of a way, and after them its crossings, each from the last to the first.
static bool list_chain(cairn_nav_query* query, cairn_nav_search_way way, uint32_t* root_count)
{
    const cairn_nav_search* search = &query->search;
    bool has_room = true;
    query->chain.count = 0;
    for (uint32_t i = way.root; i != CAIRN_NAV_SEARCH_NONE && has_room; i = search->roots.items[i].parent) {
        has_room = CAIRN_ARRAY_PUSH(query->allocator, &query->chain, i);
    }
    *root_count = query->chain.count;
    for (uint32_t i = way.crossing; i != CAIRN_NAV_SEARCH_NONE && has_room;
         i = search->crossings.items[i].previous) {
        has_room = CAIRN_ARRAY_PUSH(query->allocator, &query->chain, i);
    }
    return has_room;
}

static cairn_path_gate gate_of(const cairn_nav_search_crossing* crossing, cairn_spot from, cairn_spot to,
                               double length_before)
{
    const cairn_spot way = cairn_spot_subtract(to, from);
    const cairn_spot along = cairn_spot_subtract(crossing->b, crossing->a);
    const double slant = cairn_spot_cross(way, along);
    cairn_spot entry = crossing->a;
    if (slant != 0) {
        const double share = cairn_spot_cross(cairn_spot_subtract(crossing->a, from), along) / slant;
        entry = cairn_spot_along(from, way, cairn_clamp_double(share, 0, 1));
    }
    const double distance = (length_before + cairn_spot_distance(from, entry)) / CAIRN_NAV_STEPS_PER_METER;
    return (cairn_path_gate){crossing->gate, cairn_spot_metres(entry), (float)distance};
}

static bool is_bend(cairn_spot before, cairn_spot at, cairn_spot after)
{
    const cairn_spot in = cairn_spot_subtract(at, before);
    const cairn_spot out = cairn_spot_subtract(after, at);
    return cairn_spot_cross(in, out) != 0 || cairn_spot_dot(in, out) < 0;
}

static bool trace(cairn_nav_query* query, const ending* end, cairn_path* path)
{
    const cairn_nav_search* search = &query->search;
    uint32_t root_count = 0;
    if (!list_chain(query, end->way, &root_count) ||
        !CAIRN_ARRAY_RESERVE(query->allocator, &query->points, (uint64_t)root_count + 2) ||
        !CAIRN_ARRAY_RESERVE(query->allocator, &query->gates, query->chain.count - root_count)) {
        return false;
    }
    const uint32_t* chain = query->chain.items;
    uint32_t unread = query->chain.count;
    cairn_spot bend = search->roots.items[0].at;
    double length = 0;
    query->points.items[path->point_count++] = cairn_spot_metres(bend);
    for (uint32_t i = root_count; i-- > 0;) {
        const cairn_spot from = search->roots.items[chain[i]].at;
        const cairn_spot to = i > 0 ? search->roots.items[chain[i - 1]].at : end->at;
        for (; unread > root_count; unread--) {
            const cairn_nav_search_crossing* crossing = &search->crossings.items[chain[unread - 1]];
            if (crossing->root != chain[i] && crossing->root != CAIRN_NAV_SEARCH_NONE) {
                break;
            }
            query->gates.items[path->gate_count++] = gate_of(crossing, from, to, length);
        }
        if (is_bend(bend, from, to)) {
            bend = from;
            query->points.items[path->point_count++] = cairn_spot_metres(bend);
        }
        length += cairn_spot_distance(from, to);
    }
    query->points.items[path->point_count++] = cairn_spot_metres(end->at);
    const cairn_nav_search_root* last = &search->roots.items[end->way.root];
    path->points = query->points.items;
    path->gates = query->gates.items;
    path->length = length / CAIRN_NAV_STEPS_PER_METER;
    path->cost =
        (end->way.cost + last->rate * cairn_spot_distance(last->at, end->at)) / CAIRN_NAV_STEPS_PER_METER;
    return true;
}

cairn_status cairn_nav_finish_path(cairn_nav_query* query, cairn_path* path)
{
    const bool has_ended = cairn_nav_continue_path(query, 0);
    const cairn_nav_plan* plan = &query->plan;
    const cairn_path none = {
        .status = CAIRN_PATH_NOT_READY, .cause = CAIRN_PATH_NOT_READY, .work = plan->work};
    *path = none;
    if (plan->has_failed) {
        return CAIRN_OUT_OF_MEMORY;
    }
    if (!has_ended && !plan->request.allows_partial) {
        return CAIRN_OK;
    }
    path->cause = has_ended ? plan->cause : CAIRN_PATH_PARTIAL;
    path->is_provisional = plan->is_provisional;
    if (!plan->has_search) {
        path->status = plan->cause;
        return CAIRN_OK;
    }
    path->status = path->cause == CAIRN_PATH_COMPLETE ? CAIRN_PATH_COMPLETE : CAIRN_PATH_PARTIAL;
    const ending end =
        has_ended ? ending_at_root(&query->search, query->search.arrival) : nearest_ending(&query->search);
    if (!trace(query, &end, path)) {
        *path = none;
        return CAIRN_OUT_OF_MEMORY;
    }
    return CAIRN_OK;
}
