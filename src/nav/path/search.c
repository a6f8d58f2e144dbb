// Shortest paths at any angle, after Polyanya (Cui, Harabor and Grastien, "Compromise-free Pathfinding on a
// Navigation Mesh", 2017).
//
// A shortest path is straight except where it wraps a corner. So this is an A* whose nodes are not points but
// cones: all that one root, the last bend, sees through one edge. Sweeping a cone over the polygon beyond
// splits it among that polygon's edges. Where a side of the cone grazes a corner, the corner becomes a root
// of its own, which looks into the shadow behind it. Only the cheapest way to each corner is kept.
//
// It departs from the paper in four ways:
// - A cone is two directions from its root toward vertices, and never two points cut from an edge. Each
// choice
//   is then the sign of an exact cross product, and no tolerance is needed. Only priorities are rounded.
// - Cones include their sides, and those with no width are dropped. A line that grazes one corner on the left
//   and another on the right goes on as a side of the first corner's shadow.
// - A corner is queued as one node, and so a way that merely ties with the best can be dropped too.
// - A cone is dropped when a corner of its edge is a cheaper way to all of it. Otherwise each corner of a
// long
//   street would look down the whole of it.
//
// With a greed above 1 this is weighted A*. A corner is opened again when a cheaper way to it turns up, so
// the path costs at most that many times the cheapest.
#include "nav/path/zones.h"

// Sums of the same lengths in another order differ by rounding, which is no reason to open a corner again.
#define TIE (1 - 1e-12)
// Where a cone meets its edge is rounded more than that.
#define CLEAR_LEAD (1 - 1e-9)

#define GOAL_KEY UINT64_MAX
#define START_KEY (UINT64_MAX - 1)

static void queue(cairn_nav_search* search, cairn_open_entry entry)
{
    if (!cairn_open_list_add(search->allocator, &search->open, entry)) {
        search->outcome = CAIRN_NAV_SEARCH_OUT_OF_MEMORY;
    }
}

void cairn_nav_search_offer(cairn_nav_search* search, uint64_t key, cairn_root_kind kind, cairn_nav_ref edge,
                            cairn_spot at, cairn_nav_search_way way)
{
    uint32_t* best = cairn_nav_marks_claim(search->allocator, &search->best_roots, key);
    if (best == NULL ||
        !CAIRN_ARRAY_RESERVE(search->allocator, &search->roots, (uint64_t)search->roots.count + 1)) {
        search->outcome = CAIRN_NAV_SEARCH_OUT_OF_MEMORY;
        return;
    }
    cairn_nav_search_root* roots = search->roots.items;
    if (way.root != CAIRN_NAV_SEARCH_NONE) {
        way.cost += roots[way.root].rate * cairn_spot_distance(roots[way.root].at, at);
    }
    if (*best != CAIRN_NAV_UNMARKED) {
        if (way.cost >= roots[*best].cost * TIE) {
            return;
        }
        roots[*best].is_beaten = true;
    }
    *best = search->roots.count++;
    const double rate =
        search->filter != NULL ? cairn_nav_polygon_rate(search->filter, cairn_nav_polygon_of(edge)) : 1;
    roots[*best] = (cairn_nav_search_root){at, way.cost, rate, edge, way.root, way.crossing, kind, false};
    const double rest = search->least_rate * cairn_spot_distance(at, search->goal.at);
    queue(search, (cairn_open_entry){way.cost + search->greed * rest, *best, true});
}

static void offer_goal(cairn_nav_search* search, cairn_nav_search_way way)
{
    const cairn_nav_ref edge = {search->goal.polygon.tile, cairn_nav_ring_of(search->goal.polygon).first};
    cairn_nav_search_offer(search, GOAL_KEY, CAIRN_ROOT_GOAL, edge, search->goal.at, way);
}

// Offers a turn at the vertex where an edge starts, if there is anything there to turn round.
CAIRN_INLINE void offer_turn(cairn_nav_search* search, cairn_nav_search_way way, cairn_nav_ref edge,
                             cairn_root_kind kind)
{
    const cairn_nav_edge listed = edge.tile->edges[edge.index];
    if ((listed.owner & (uint32_t)CAIRN_NAV_ZONED) != 0 && search->filter != NULL &&
        !cairn_nav_search_is_uniform(search, edge)) {
        cairn_nav_search_offer(search, cairn_nav_search_key(edge, 0), CAIRN_ROOT_HUB, edge,
                               cairn_spot_at(edge.tile, edge.index), way);
    } else if ((listed.owner & (uint32_t)CAIRN_NAV_CORNER) != 0) {
        // Of the fans that meet at a vertex, only one can span over a half turn.
        cairn_nav_search_offer(search, edge.tile->first_vertex + listed.vertex, kind, edge,
                               cairn_spot_at(edge.tile, edge.index), way);
    }
}

// The shortest way from the root through the window to the goal, with the part beyond the window made dearer
// by the greed.
static double estimate(const cairn_nav_search* search, const cairn_nav_search_window* window)
{
    const cairn_nav_search_cone* cone = &window->cone;
    const cairn_nav_search_root* root = &search->roots.items[cone->way.root];
    const cairn_spot along = cairn_spot_subtract(window->b, window->a);
    cairn_spot goal = cairn_spot_subtract(search->goal.at, root->at);
    const double behind = cairn_spot_cross(along, cairn_spot_subtract(goal, window->a));
    if (behind > 0) {
        // The path must come back over the edge's line, which is as long as going on to the goal's mirror
        // image.
        goal = cairn_spot_along(goal, (cairn_spot){along.y, -along.x},
                                2 * behind / cairn_spot_dot(along, along));
    }
    const bool is_right = cairn_spot_cross(cone->right, goal) < 0;
    const bool is_left = cairn_spot_cross(cone->left, goal) > 0;
    const cairn_spot unless_right = is_left ? cone->left : goal;
    const cairn_spot through = cairn_nav_search_window_end(window, is_right ? cone->right : unless_right);
    double cost = search->least_rate *
                  (cairn_spot_length(through) + search->greed * cairn_spot_distance(through, goal));
    if (root->rate > search->least_rate) {
        const cairn_spot nearest =
            cairn_spot_on_segment(cairn_nav_search_window_end(window, cone->right),
                                  cairn_nav_search_window_end(window, cone->left), (cairn_spot){0, 0});
        cost += (root->rate - search->least_rate) * cairn_spot_length(nearest);
    }
    // An edge seen so nearly end on that the division fails still has the straight line for a bound.
    return cone->way.cost + (isfinite(cost) ? cost : search->least_rate * cairn_spot_length(goal));
}

static void queue_window(cairn_nav_search* search, const cairn_nav_search_window* window)
{
    uint32_t index = search->spare_cone;
    if (index != CAIRN_NAV_SEARCH_NONE) {
        search->spare_cone = search->cones.items[index].way.root;
    } else if (CAIRN_ARRAY_RESERVE(search->allocator, &search->cones, (uint64_t)search->cones.count + 1)) {
        index = search->cones.count++;
    } else {
        search->outcome = CAIRN_NAV_SEARCH_OUT_OF_MEMORY;
        return;
    }
    search->cones.items[index] = window->cone;
    queue(search, (cairn_open_entry){estimate(search, window), index, false});
}

CAIRN_INLINE bool is_plain(cairn_nav_ref polygon)
{
    return polygon.tile->zone_count == 1 || polygon.tile->polygons[polygon.index].zone == 0;
}

// Takes a cone out of a polygon, by the twin of one of its edges.
CAIRN_INLINE void add_child(cairn_nav_search* search, cairn_nav_ref from, cairn_nav_search_window window)
{
    const cairn_nav_tile* beyond = window.cone.edge.tile;
    const bool is_simple =
        is_plain(from) && (beyond->zone_count == 1 || is_plain(cairn_nav_polygon_of(window.cone.edge)));
    if (is_simple || cairn_nav_search_cross(search, from, &window)) {
        queue_window(search, &window);
    }
}

CAIRN_INLINE bool is_open(const cairn_nav_tile* tile, uint32_t edge)
{
    return cairn_nav_twin(tile, edge).tile != NULL;
}

// The edges are met from the right end of the entry to its left end. All lie beyond the entry's line, so a
// vertex on the line of one of the cone's sides is on the side itself.
static void sweep(cairn_nav_search* search, const cairn_nav_search_cone* cone)
{
    const cairn_nav_tile* tile = cone->edge.tile;
    const cairn_nav_ref polygon = cairn_nav_polygon_of(cone->edge);
    const cairn_nav_ring ring = cairn_nav_ring_of(polygon);
    const cairn_spot origin = search->roots.items[cone->way.root].at;
    if (cairn_nav_same_ref(polygon, search->goal.polygon)) {
        const cairn_spot goal = cairn_spot_subtract(search->goal.at, origin);
        if (cairn_spot_cross(cone->right, goal) >= 0 && cairn_spot_cross(cone->left, goal) <= 0) {
            offer_goal(search, cone->way);
        }
    }
    uint32_t edge = cairn_nav_ring_next(ring, cone->edge.index);
    cairn_spot a = cairn_spot_subtract(cairn_spot_at(tile, edge), origin);
    double a_right = cairn_spot_cross(cone->right, a);
    double a_left = cairn_spot_cross(cone->left, a);
    while (edge != cone->edge.index) {
        const uint32_t next = cairn_nav_ring_next(ring, edge);
        const cairn_spot b = cairn_spot_subtract(cairn_spot_at(tile, next), origin);
        const double b_right = cairn_spot_cross(cone->right, b);
        const double b_left = cairn_spot_cross(cone->left, b);
        if (b_right > 0 && a_left < 0) {
            const cairn_nav_ref twin = cairn_nav_twin(tile, edge);
            if (twin.tile != NULL) {
                const cairn_nav_search_cone child = {a_right >= 0 ? a : cone->right,
                                                     b_left <= 0 ? b : cone->left, twin, cone->way};
                add_child(search, polygon, (cairn_nav_search_window){child, a, b});
            }
        } else if (a_right == 0 && (b_right < 0 || is_open(tile, edge))) {
            offer_turn(search, cone->way, (cairn_nav_ref){tile, edge}, CAIRN_ROOT_RIGHT_TURN);
        } else if (b_left == 0 && (a_left > 0 || is_open(tile, edge))) {
            offer_turn(search, cone->way, (cairn_nav_ref){tile, next}, CAIRN_ROOT_LEFT_TURN);
        }
        edge = next;
        a = b;
        a_right = b_right;
        a_left = b_left;
    }
}

// Where a root looks: on one hand of the line that it was reached by, or with no line, everywhere.
typedef struct shadow {
    cairn_spot line;
    double hand; // 1 for the left, -1 for the right, 0 for no line.
} shadow;

// Positive within it, and 0 on its line.
static double depth_in(shadow shade, cairn_spot way)
{
    return shade.hand != 0 ? shade.hand * cairn_spot_cross(shade.line, way) : 1;
}

// Looks from a root over a polygon that has it inside or on its outline.
static void radiate(cairn_nav_search* search, cairn_nav_search_way way, cairn_nav_ref polygon, shadow shade)
{
    const cairn_spot origin = search->roots.items[way.root].at;
    const cairn_root_kind kind = search->roots.items[way.root].kind;
    const cairn_nav_ring ring = cairn_nav_ring_of(polygon);
    search->work++;
    if (cairn_nav_same_ref(polygon, search->goal.polygon) &&
        depth_in(shade, cairn_spot_subtract(search->goal.at, origin)) >= 0) {
        offer_goal(search, way);
    }
    for (uint32_t edge = ring.first; edge < ring.end; edge++) {
        const cairn_nav_ref twin = cairn_nav_twin(polygon.tile, edge);
        if (twin.tile == NULL) {
            continue;
        }
        const uint32_t next = cairn_nav_ring_next(ring, edge);
        const cairn_spot a = cairn_spot_subtract(cairn_spot_at(polygon.tile, edge), origin);
        const cairn_spot b = cairn_spot_subtract(cairn_spot_at(polygon.tile, next), origin);
        const double a_depth = depth_in(shade, a);
        const double b_depth = depth_in(shade, b);
        if (a_depth <= 0 && b_depth <= 0) {
            continue;
        }
        if (cairn_spot_cross(a, b) > 0) {
            const cairn_nav_search_cone child = {a_depth >= 0 ? a : shade.line, b_depth >= 0 ? b : shade.line,
                                                 twin, way};
            add_child(search, polygon, (cairn_nav_search_window){child, a, b});
        } else if (cairn_spot_dot(a, b) > 0) {
            // The edge is seen end on, so what is beyond it is in the shadow of its nearer end.
            const bool is_right = cairn_spot_dot(a, a) < cairn_spot_dot(b, b);
            offer_turn(search, way, (cairn_nav_ref){polygon.tile, is_right ? edge : next},
                       is_right ? CAIRN_ROOT_RIGHT_TURN : CAIRN_ROOT_LEFT_TURN);
        } else if (kind == CAIRN_ROOT_HUB || kind == CAIRN_ROOT_POST) {
            cairn_nav_search_pass_on(search, way, (cairn_nav_ref){polygon.tile, edge});
        }
    }
}

// Looks from a corner over each polygon from the line that it was reached by to the wall.
static void turn(cairn_nav_search* search, cairn_nav_search_way way, const cairn_nav_search_root* root)
{
    const bool to_left = root->kind == CAIRN_ROOT_LEFT_TURN;
    shadow shade = {cairn_spot_subtract(root->at, search->roots.items[root->parent].at), to_left ? 1 : -1};
    for (cairn_nav_ref edge = root->edge; edge.tile != NULL;) {
        const cairn_nav_ref polygon = cairn_nav_polygon_of(edge);
        radiate(search, way, polygon, shade);
        shade.hand = 0;
        edge = cairn_nav_swing(edge, to_left);
        if (edge.tile != NULL && !is_plain(cairn_nav_polygon_of(edge)) &&
            !cairn_nav_search_enter(search, &way, polygon, cairn_nav_polygon_of(edge), root->at, root->at)) {
            return;
        }
    }
}

static void open_root(cairn_nav_search* search, uint32_t index)
{
    const cairn_nav_search_root root = search->roots.items[index];
    const cairn_nav_search_way way = {root.cost, index, root.crossing};
    if (root.is_beaten) {
        return;
    }
    if (root.kind == CAIRN_ROOT_GOAL) {
        search->outcome = CAIRN_NAV_SEARCH_ARRIVED;
        search->arrival = index;
    } else if (root.kind == CAIRN_ROOT_HUB || root.kind == CAIRN_ROOT_POST) {
        radiate(search, way, cairn_nav_polygon_of(root.edge), (shadow){.hand = 0});
    } else {
        turn(search, way, &root);
    }
}

// Whether going by a corner at one end of a cone's edge is cheaper to every point that the cone has there.
// The corner's lead is least at the cone's far side.
static bool is_outdone(const cairn_nav_search* search, const cairn_nav_search_cone* cone)
{
    const cairn_nav_search_window window = cairn_nav_search_window_of(search, cone);
    const cairn_nav_tile* tile = cone->edge.tile;
    const double rate = search->roots.items[cone->way.root].rate;
    for (uint32_t end = 0; end < 2; end++) {
        const cairn_nav_edge listed =
            tile->edges[end == 0 ? cairn_nav_next_edge(tile, cone->edge.index) : cone->edge.index];
        const bool is_corner = (listed.owner & (uint32_t)CAIRN_NAV_CORNER) != 0;
        const uint32_t best =
            is_corner ? cairn_nav_marks_get(&search->best_roots, tile->first_vertex + listed.vertex)
                      : CAIRN_NAV_UNMARKED;
        if (best == CAIRN_NAV_UNMARKED) {
            continue;
        }
        const cairn_spot far = cairn_nav_search_window_end(&window, end == 0 ? cone->left : cone->right);
        const double by_corner =
            search->roots.items[best].cost + rate * cairn_spot_distance(end == 0 ? window.a : window.b, far);
        if (by_corner < (cone->way.cost + rate * cairn_spot_length(far)) * CLEAR_LEAD) {
            return true;
        }
    }
    return false;
}

static void open_cone(cairn_nav_search* search, uint32_t index)
{
    const cairn_nav_search_cone cone = search->cones.items[index];
    search->cones.items[index].way.root = search->spare_cone;
    search->spare_cone = index;
    if (search->roots.items[cone.way.root].is_beaten) {
        return;
    }
    search->work++;
    if (!is_outdone(search, &cone)) {
        sweep(search, &cone);
    }
}

void cairn_nav_search_run(cairn_nav_search* search, uint64_t limit)
{
    while (search->outcome == CAIRN_NAV_SEARCH_GOING && search->work < limit) {
        cairn_open_entry entry;
        if (!cairn_open_list_take(&search->open, &entry)) {
            search->outcome = CAIRN_NAV_SEARCH_EXHAUSTED;
        } else if (entry.is_root) {
            open_root(search, entry.index);
        } else {
            open_cone(search, entry.index);
        }
    }
}

void cairn_nav_search_start(cairn_nav_search* search, const cairn_nav_filter* filter, cairn_nav_footing start,
                            cairn_nav_footing goal, double least_rate, double greed)
{
    search->filter = filter;
    search->goal = goal;
    search->least_rate = least_rate;
    search->greed = greed;
    search->outcome = CAIRN_NAV_SEARCH_GOING;
    search->roots.count = 0;
    search->cones.count = 0;
    search->crossings.count = 0;
    search->spare_cone = CAIRN_NAV_SEARCH_NONE;
    search->open.heap.count = 0;
    search->open.is_holding = false;
    cairn_nav_marks_clear(&search->best_roots);

    cairn_nav_search_way way = {0, CAIRN_NAV_SEARCH_NONE, CAIRN_NAV_SEARCH_NONE};
    if (cairn_nav_search_enter(search, &way, (cairn_nav_ref){0}, start.polygon, start.at, start.at)) {
        const cairn_nav_ref edge = {start.polygon.tile, cairn_nav_ring_of(start.polygon).first};
        cairn_nav_search_offer(search, START_KEY, CAIRN_ROOT_HUB, edge, start.at, way);
    }
}

void cairn_nav_search_free(cairn_nav_search* search)
{
    CAIRN_ARRAY_FREE(search->allocator, &search->roots);
    CAIRN_ARRAY_FREE(search->allocator, &search->cones);
    CAIRN_ARRAY_FREE(search->allocator, &search->crossings);
    CAIRN_ARRAY_FREE(search->allocator, &search->open.heap);
    cairn_nav_marks_free(search->allocator, &search->best_roots);
}
