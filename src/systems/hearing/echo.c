// A noise goes straight where it can. Only for the goals that a wall screens does it flood a lattice of
// points a metre apart, each joined to its eight neighbors. Walls cut the joins, and not the points, so the
// thinnest wall is tight. The flood goes nowhere from which no such goal could still be reached.
//
// Nothing is kept from one noise to the next, so a door that swings or a wall that falls needs no notice.
#include "systems/hearing/echo.h"

#include "core/shortage.h"
#include "space/grid.h"
#include "systems/motion/obstacle.h"
#include "systems/surroundings.h"

#include <string.h>

#define LOWEST_WALL 1.5F    // Metres. Sound passes over anything lower,
#define THICKEST_TRUNK 0.7F // and round a circle of up to this radius.
#define CAULK 0.02F         // Metres by which walls are grown, to close the seams between them.
#define TETHER 1.5F         // Metres along each axis from a point to the farthest of its nine nodes.
#define MILLIMETRES 1000.0F // To a metre.

enum {
    MARGIN = 2, // Nodes round the part of the lattice that matters. The outermost are never reached.
    SIDE_STEP = 1000,
    DIAGONAL_STEP = 1414,
    LONGEST_DETOUR = 100000, // Farther than this, sound goes only straight.
    ROUNDING = 100,          // More than the longest detour can gain from being summed in whole numbers.
    UNREACHED = 500000000,   // Past any range, and four of it still fit.
};

typedef struct spot {
    int32_t x;
    int32_t y;
} spot;

typedef struct spread {
    cairn_self* self;
    cairn_echo* echo;
    cairn_vec2 source;
    float loudness;
    bool failed;

    // The flood. Its points are in metres from the source.
    cairn_millimetres range;
    cairn_vec2 least_goal; // The corners of a box round the screened goals.
    cairn_vec2 most_goal;
    cairn_vec2 home; // The node nearest the source,
    spot corner;     // and how many nodes from that one the north-west corner is.
    int32_t width;
    int32_t height;
} spread;

void cairn_echo_free(cairn_echo* echo)
{
    CAIRN_ARRAY_FREE(echo->allocator, &echo->walls);
    CAIRN_ARRAY_FREE(echo->allocator, &echo->nodes);
    CAIRN_ARRAY_FREE(echo->allocator, &echo->links);
    CAIRN_ARRAY_FREE(echo->allocator, &echo->open.heap);
}

static cairn_millimetres millimetres_in(float metres)
{
    return metres * MILLIMETRES < (float)UNREACHED ? (cairn_millimetres)(metres * MILLIMETRES) : UNREACHED;
}

static cairn_millimetres lesser(cairn_millimetres a, cairn_millimetres b)
{
    return a < b ? a : b;
}

// Walls.

static void note_wall(void* context, const cairn_occupant* occupant)
{
    spread* work = context;
    cairn_placed_shape shape = occupant->placed;
    const bool is_round = cairn_vec2_is_zero(shape.half_size);
    if ((is_round && shape.radius <= THICKEST_TRUNK) ||
        cairn_obstacle_height(cairn_world_of(work->self), occupant->entity) * occupant->pose.scale <
            LOWEST_WALL) {
        return;
    }
    cairn_muffling_query muffling = {.share = 1};
    CAIRN_ASK(work->self, occupant->entity, cairn_muffling_query, &muffling);
    if (!(muffling.share > 0)) {
        return;
    }
    shape.center = cairn_vec2_subtract(shape.center, work->source);
    if (!is_round) {
        const float margin = shape.radius + CAULK;
        shape.half_size = cairn_vec2_add(shape.half_size, cairn_vec2_make(margin, margin));
        shape.radius = 0;
    }
    const cairn_echo_wall wall = {shape, cairn_shape_extent(&shape), occupant->entity,
                                  muffling.share < 1 ? millimetres_in(muffling.share * work->loudness)
                                                     : UNREACHED};
    work->failed = !CAIRN_ARRAY_PUSH(work->echo->allocator, &work->echo->walls, wall) || work->failed;
}

static void gather_walls(spread* work, cairn_vec2 least, cairn_vec2 most)
{
    const cairn_vec2 extent = {(most.x - least.x) / 2 + 2 * CAULK, (most.y - least.y) / 2 + 2 * CAULK};
    work->echo->walls.count = 0;
    cairn_grid_visit(cairn_space_of(work->self),
                     cairn_vec2_add(work->source, cairn_vec2_lerp(least, most, 0.5F)), extent,
                     (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES}, note_wall, work);
}

static bool enters_circle(cairn_vec2 from, cairn_vec2 to, float radius)
{
    const cairn_vec2 way = cairn_vec2_subtract(to, from);
    const float aside = cairn_vec2_cross(from, way);
    const float square = radius * radius;
    return cairn_vec2_dot(from, from) > square &&
           (cairn_vec2_dot(to, to) <= square ||
            (cairn_vec2_dot(from, way) < 0 && cairn_vec2_dot(to, way) > 0 &&
             aside * aside <= square * cairn_vec2_dot(way, way)));
}

// By separating axes: the box's two, and the line's own.
static bool enters_box(cairn_vec2 from, cairn_vec2 to, cairn_vec2 half)
{
    if (cairn_min(from.x, to.x) > half.x || cairn_max(from.x, to.x) < -half.x ||
        cairn_min(from.y, to.y) > half.y || cairn_max(from.y, to.y) < -half.y ||
        (fabsf(from.x) <= half.x && fabsf(from.y) <= half.y)) {
        return false;
    }
    const cairn_vec2 way = cairn_vec2_subtract(to, from);
    return (fabsf(to.x) <= half.x && fabsf(to.y) <= half.y) ||
           fabsf(cairn_vec2_cross(from, way)) <= half.x * fabsf(way.y) + half.y * fabsf(way.x);
}

// Only going in counts. So a door is paid for once, and does not muffle its own slam.
static cairn_millimetres toll_of(const cairn_echo_wall* wall, cairn_vec2 from, cairn_vec2 to,
                                 cairn_entity spared)
{
    const cairn_placed_shape* shape = &wall->shape;
    const cairn_vec2 back = {shape->axis.x, -shape->axis.y};
    from = cairn_vec2_turn(cairn_vec2_subtract(from, shape->center), back);
    to = cairn_vec2_turn(cairn_vec2_subtract(to, shape->center), back);
    const bool enters =
        shape->radius > 0 ? enters_circle(from, to, shape->radius) : enters_box(from, to, shape->half_size);
    return enters && !cairn_entity_equals(wall->entity, spared) ? wall->toll : 0;
}

static void go_straight(const spread* work, cairn_echo_goal* goal)
{
    const cairn_vec2 to = cairn_vec2_subtract(goal->position, work->source);
    cairn_millimetres toll = 0;
    for (uint32_t i = 0; i < work->echo->walls.count && toll < UNREACHED; i++) {
        toll += toll_of(&work->echo->walls.items[i], cairn_vec2_make(0, 0), to, goal->entity);
    }
    goal->is_screened = toll > 0 && goal->length < LONGEST_DETOUR;
    goal->length += toll;
}

// The lattice. Its nodes are in the middles of the world's square metres.

static cairn_vec2 point_of(const spread* work, spot at)
{
    return cairn_vec2_add(work->home,
                          cairn_vec2_make((float)(at.x + work->corner.x), (float)(at.y + work->corner.y)));
}

static int32_t line_near(float offset, int32_t first, int32_t count)
{
    return (int32_t)cairn_clamp(floorf(offset + 0.5F) - (float)first, 1, (float)(count - 2));
}

static spot spot_near(const spread* work, cairn_vec2 point)
{
    return (spot){line_near(point.x - work->home.x, work->corner.x, work->width),
                  line_near(point.y - work->home.y, work->corner.y, work->height)};
}

static cairn_echo_node* node_at(const spread* work, spot at)
{
    return &work->echo->nodes.items[at.y * work->width + at.x];
}

static bool link_wall(const spread* work, uint32_t index)
{
    cairn_echo* echo = work->echo;
    const cairn_echo_wall* wall = &echo->walls.items[index];
    // Rounding to the nearest node takes in the last half metre of a tether.
    const cairn_vec2 reach = {wall->extent.x + TETHER - 0.5F + CAULK, wall->extent.y + TETHER - 0.5F + CAULK};
    const spot least = spot_near(work, cairn_vec2_subtract(wall->shape.center, reach));
    const spot most = spot_near(work, cairn_vec2_add(wall->shape.center, reach));
    for (int32_t y = least.y; y <= most.y; y++) {
        for (int32_t x = least.x; x <= most.x; x++) {
            cairn_echo_node* node = node_at(work, (spot){x, y});
            if (!CAIRN_ARRAY_PUSH(echo->allocator, &echo->links,
                                  (cairn_echo_link){index, node->first_link})) {
                return false;
            }
            node->first_link = echo->links.count;
        }
    }
    return true;
}

// What is left of the range for getting to a point, if one is to go on to a goal.
static cairn_millimetres allowance_at(const spread* work, cairn_vec2 point)
{
    const cairn_vec2 nearest = {cairn_clamp(point.x, work->least_goal.x, work->most_goal.x),
                                cairn_clamp(point.y, work->least_goal.y, work->most_goal.y)};
    return work->range + ROUNDING - (cairn_millimetres)(cairn_vec2_distance(point, nearest) * MILLIMETRES);
}

static bool lay_lattice(spread* work, cairn_vec2 least, cairn_vec2 most)
{
    cairn_echo* echo = work->echo;
    const cairn_vec2 source = work->source;
    work->home = cairn_vec2_make(floorf(source.x) - source.x + 0.5F, floorf(source.y) - source.y + 0.5F);
    work->corner = (spot){(int32_t)floorf(least.x) - MARGIN, (int32_t)floorf(least.y) - MARGIN};
    work->width = (int32_t)ceilf(most.x) + MARGIN + 1 - work->corner.x;
    work->height = (int32_t)ceilf(most.y) + MARGIN + 1 - work->corner.y;
    const uint32_t count = (uint32_t)(work->width * work->height);
    if (!CAIRN_ARRAY_RESERVE(echo->allocator, &echo->nodes, count)) {
        return false;
    }
    memset(echo->nodes.items, 0, count * sizeof *echo->nodes.items);
    for (spot at = {.y = 1}; at.y < work->height - 1; at.y++) {
        for (at.x = 1; at.x < work->width - 1; at.x++) {
            node_at(work, at)->length = allowance_at(work, point_of(work, at));
        }
    }
    echo->links.count = 0;
    bool fits = true;
    for (uint32_t i = 0; i < echo->walls.count && fits; i++) {
        fits = link_wall(work, i);
    }
    return fits;
}

// For a line that keeps within a tether of the node.
static cairn_millimetres toll_near(const spread* work, const cairn_echo_node* node, cairn_vec2 from,
                                   cairn_vec2 to, cairn_entity spared)
{
    const cairn_echo* echo = work->echo;
    cairn_millimetres toll = 0;
    for (uint32_t at = node->first_link; at != 0 && toll < UNREACHED; at = echo->links.items[at - 1].next) {
        toll += toll_of(&echo->walls.items[echo->links.items[at - 1].wall], from, to, spared);
    }
    return toll;
}

// The flood.

static void step_to(spread* work, cairn_vec2 from, spot at, cairn_millimetres length)
{
    cairn_echo_node* node = node_at(work, at);
    length += toll_near(work, node, from, point_of(work, at), (cairn_entity){0});
    if (length < node->length) {
        node->length = length;
        node->is_reached = true;
        const cairn_open_entry entry = {.priority = length, .index = (uint32_t)(at.y * work->width + at.x)};
        work->failed = !cairn_open_list_add(work->echo->allocator, &work->echo->open, entry) || work->failed;
    }
}

// A spot and its eight neighbors.
static const spot around[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static void step_on_from(spread* work, spot from, cairn_millimetres length)
{
    for (uint32_t i = 1; i < CAIRN_COUNT_OF(around); i++) {
        const spot at = {from.x + around[i].x, from.y + around[i].y};
        const cairn_millimetres longer =
            length + (around[i].x * around[i].y != 0 ? DIAGONAL_STEP : SIDE_STEP);
        if (longer < node_at(work, at)->length) {
            step_to(work, point_of(work, from), at, longer);
        }
    }
}

static void flood(spread* work)
{
    const spot nearest = spot_near(work, cairn_vec2_make(0, 0));
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(around); i++) {
        const spot at = {nearest.x + around[i].x, nearest.y + around[i].y};
        step_to(work, cairn_vec2_make(0, 0), at, millimetres_in(cairn_vec2_length(point_of(work, at))));
    }
    for (cairn_open_entry next; cairn_open_list_take(&work->echo->open, &next);) {
        const spot at = {(int32_t)next.index % work->width, (int32_t)next.index / work->width};
        const cairn_millimetres length = (cairn_millimetres)next.priority;
        if (length == node_at(work, at)->length) {
            step_on_from(work, at, length);
        }
    }
}

static void step_off_lattice(const spread* work, cairn_echo_goal* goal)
{
    const cairn_vec2 to = cairn_vec2_subtract(goal->position, work->source);
    const spot nearest = spot_near(work, to);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(around); i++) {
        const spot at = {nearest.x + around[i].x, nearest.y + around[i].y};
        const cairn_echo_node* node = node_at(work, at);
        if (node->is_reached) {
            const cairn_vec2 from = point_of(work, at);
            const cairn_millimetres length = node->length + millimetres_in(cairn_vec2_distance(from, to)) +
                                             toll_near(work, node, from, to, goal->entity);
            goal->length = length < work->range ? lesser(goal->length, length) : goal->length;
        }
    }
}

static void take_in(spread* work, const cairn_echo_goal* goal)
{
    const cairn_vec2 at = cairn_vec2_subtract(goal->position, work->source);
    work->least_goal =
        cairn_vec2_make(cairn_min(work->least_goal.x, at.x), cairn_min(work->least_goal.y, at.y));
    work->most_goal = cairn_vec2_make(cairn_max(work->most_goal.x, at.x), cairn_max(work->most_goal.y, at.y));
    work->range = goal->range > work->range ? goal->range : work->range;
}

static void go_round(spread* work, cairn_echo_goal* goals, uint32_t count)
{
    work->least_goal = cairn_vec2_make(INFINITY, INFINITY);
    work->most_goal = cairn_vec2_make(-INFINITY, -INFINITY);
    work->range = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (goals[i].is_screened) {
            take_in(work, &goals[i]);
        }
    }
    if (work->range == 0) {
        return;
    }
    // A way of a given length keeps within half of that from the point midway between its ends.
    work->range = lesser(work->range, LONGEST_DETOUR);
    const float stray = (float)(work->range + ROUNDING) / MILLIMETRES / 2;
    const cairn_vec2 least = {work->least_goal.x / 2 - stray, work->least_goal.y / 2 - stray};
    const cairn_vec2 most = {work->most_goal.x / 2 + stray, work->most_goal.y / 2 + stray};
    gather_walls(work, least, most);
    if (!lay_lattice(work, least, most)) {
        work->failed = true;
        return;
    }
    flood(work);
    for (uint32_t i = 0; i < count; i++) {
        if (goals[i].is_screened) {
            step_off_lattice(work, &goals[i]);
        }
    }
}

void cairn_echo_spread(cairn_self* self, cairn_echo* echo, const cairn_noise_event* noise,
                       cairn_echo_goal* goals, uint32_t count)
{
    spread work = {.self = self,
                   .echo = echo,
                   .source = noise->position,
                   .loudness = noise->loudness > 0 ? cairn_min(noise->loudness, CAIRN_LOUDEST) : 0};
    for (uint32_t i = 0; i < count; i++) {
        cairn_echo_goal* goal = &goals[i];
        goal->range = millimetres_in(work.loudness * goal->keenness);
        goal->length = millimetres_in(cairn_vec2_distance(goal->position, work.source));
        goal->is_screened = false;
        if (goal->length < goal->range) {
            take_in(&work, goal);
        }
    }
    if (work.range > 0) {
        gather_walls(&work, work.least_goal, work.most_goal);
        for (uint32_t i = 0; i < count; i++) {
            if (goals[i].length < goals[i].range) {
                go_straight(&work, &goals[i]);
            }
        }
        go_round(&work, goals, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        const bool is_heard = goals[i].length < goals[i].range && !work.failed;
        goals[i].strength = is_heard ? 1 - (float)goals[i].length / (float)goals[i].range : 0;
    }
    if (work.failed) {
        cairn_complain_of_memory(self, "to follow a noise");
    }
}
