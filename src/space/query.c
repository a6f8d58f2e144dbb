// Range queries, rays and sliding. Ties are broken by handle, so the grid's order never shows.
#include "space/grid.h"

enum {
    MOST_STEPS = 1024,
    MOST_PUSHES = 6,
    MOST_NEIGHBORS = 16,
};

#define STEP_IN_RADII 0.5F
#define LEEWAY_IN_RADII 0.5F
#define TOLERANCE 0.002F // Metres of overlap that count as touching.

typedef struct range_query {
    cairn_vec2 point;
    float radius;
    cairn_hit_visitor* visit;
    void* context;
} range_query;

CAIRN_INLINE cairn_hit measure(const cairn_occupant* occupant, cairn_vec2 point)
{
    cairn_vec2 normal;
    const float distance = cairn_shape_distance(&occupant->placed, point, &normal);
    return (cairn_hit){.entity = occupant->entity,
                       .layer = occupant->layer,
                       .position = occupant->placed.center,
                       .normal = normal,
                       .distance = distance};
}

static void visit_if_in_range(void* context, const cairn_occupant* occupant)
{
    const range_query* query = context;
    const cairn_hit hit = measure(occupant, query->point);
    if (hit.distance <= query->radius) {
        query->visit(query->context, &hit);
    }
}

void cairn_space_visit(const cairn_space* space, cairn_vec2 point, float radius, cairn_filter filter,
                       cairn_hit_visitor* visit, void* context)
{
    range_query query = {point, radius, visit, context};
    const float extent = cairn_max(radius, 0) + TOLERANCE;
    cairn_grid_visit(space, point, cairn_vec2_make(extent, extent), filter, visit_if_in_range, &query);
}

static bool is_nearer(const cairn_hit* a, const cairn_hit* b)
{
    if (a->distance != b->distance) {
        return a->distance < b->distance;
    }
    return a->entity.index != b->entity.index ? a->entity.index < b->entity.index : a->layer < b->layer;
}

typedef struct ranking {
    cairn_hit* hits;
    uint32_t count;
    uint32_t capacity;
} ranking;

static void rank_hit(void* context, const cairn_hit* hit)
{
    ranking* best = context;
    uint32_t at = best->count;
    best->count += best->count < best->capacity ? 1 : 0;
    for (; at > 0 && is_nearer(hit, &best->hits[at - 1]); at--) {
        if (at < best->capacity) {
            best->hits[at] = best->hits[at - 1];
        }
    }
    if (at < best->capacity) {
        best->hits[at] = *hit;
    }
}

uint32_t cairn_space_nearest(const cairn_space* space, cairn_vec2 point, float radius, cairn_filter filter,
                             cairn_hit* hits, uint32_t capacity)
{
    ranking best = {hits, 0, capacity};
    cairn_space_visit(space, point, radius, filter, rank_hit, &best);
    return best.count;
}

typedef struct cast_query {
    cairn_vec2 from;
    cairn_vec2 direction;
    float length;
    float radius;
    ranking first;
} cast_query;

// A circle meets a shape where its center meets that shape grown by its radius.
static void test_cast(void* context, const cairn_occupant* occupant)
{
    cast_query* cast = context;
    cairn_placed_shape grown = occupant->placed;
    grown.radius += cast->radius;
    const float distance = cairn_shape_ray_distance(&grown, cast->from, cast->direction);
    if (!(distance <= cast->length)) {
        return;
    }
    cairn_hit hit =
        measure(occupant, cairn_vec2_add(cast->from, cairn_vec2_scale(cast->direction, distance)));
    // Shapes are convex, so what is leaving one never comes back to it.
    const bool is_leaving = cast->radius > 0 && distance == 0 && hit.distance > 0 &&
                            cairn_vec2_dot(hit.normal, cast->direction) >= 0;
    if (!is_leaving) {
        hit.distance = distance;
        rank_hit(&cast->first, &hit);
    }
}

uint32_t cairn_space_cast_circle(const cairn_space* space, cairn_vec2 from, cairn_vec2 to, float radius,
                                 cairn_filter filter, cairn_hit* hits, uint32_t capacity)
{
    const cairn_vec2 way = cairn_vec2_subtract(to, from);
    const cairn_vec2 direction = cairn_vec2_is_zero(way) ? cairn_vec2_make(1, 0) : cairn_vec2_normalize(way);
    cast_query cast = {from, direction, cairn_vec2_length(way), radius, {hits, 0, capacity}};
    const cairn_vec2 extent = {fabsf(way.x) / 2 + radius + TOLERANCE, fabsf(way.y) / 2 + radius + TOLERANCE};
    cairn_grid_visit(space, cairn_vec2_lerp(from, to, 0.5F), extent, filter, test_cast, &cast);
    return cast.first.count;
}

bool cairn_space_cast_ray(const cairn_space* space, cairn_vec2 from, cairn_vec2 to, cairn_filter filter,
                          cairn_hit* hit)
{
    return cairn_space_cast_circle(space, from, to, 0, filter, hit, 1) > 0;
}

// A sliding circle looks about it many times from almost the same place, so it keeps the shapes around there.
typedef struct slider {
    const cairn_space* space;
    float radius;
    cairn_filter filter;
    cairn_vec2 center; // Where it last gathered them.
    uint32_t count;    // MOST_NEIGHBORS if there were too many to keep.
    const cairn_occupant** neighbors;
} slider;

static void keep_neighbor(void* context, const cairn_occupant* occupant)
{
    slider* circle = context;
    if (circle->count < MOST_NEIGHBORS) {
        circle->neighbors[circle->count++] = occupant;
    }
}

static void gather_neighbors(slider* circle, cairn_vec2 center)
{
    const float extent = cairn_max(circle->radius, 0) * (1 + LEEWAY_IN_RADII) + TOLERANCE;
    circle->center = center;
    circle->count = 0;
    cairn_grid_visit(circle->space, center, cairn_vec2_make(extent, extent), circle->filter, keep_neighbor,
                     circle);
}

static cairn_hit nearest_in_a_crowd(const slider* circle, cairn_vec2 position)
{
    cairn_hit nearest = {.distance = INFINITY};
    cairn_space_nearest(circle->space, position, circle->radius, circle->filter, &nearest, 1);
    return nearest;
}

// How far a circle overlaps the shape that it is deepest in, and the way out of that one.
CAIRN_INLINE float deepest_overlap(slider* circle, cairn_vec2 position, cairn_vec2* way_out)
{
    const cairn_vec2 strayed = cairn_vec2_subtract(position, circle->center);
    if (cairn_max(fabsf(strayed.x), fabsf(strayed.y)) > circle->radius * LEEWAY_IN_RADII) {
        gather_neighbors(circle, position);
    }
    cairn_hit deepest = {.distance = INFINITY};
    if (circle->count == MOST_NEIGHBORS) {
        deepest = nearest_in_a_crowd(circle, position);
    } else {
        for (uint32_t i = 0; i < circle->count; i++) {
            const cairn_hit hit = measure(circle->neighbors[i], position);
            if (is_nearer(&hit, &deepest)) {
                deepest = hit;
            }
        }
    }
    *way_out = deepest.normal;
    return cairn_max(0, circle->radius - deepest.distance);
}

// A push out of a deep overlap can be long enough to jump a thin wall.
static bool jumps_a_shape(const slider* circle, cairn_vec2 from, cairn_vec2 to)
{
    cairn_hit hit;
    return cairn_vec2_distance(from, to) > circle->radius &&
           cairn_space_cast_ray(circle->space, from, to, circle->filter, &hit) && hit.distance > 0;
}

// Takes one short step and pushes the circle clear. In a gap too narrow for it the pushes never settle, and
// it stays where it was.
static cairn_vec2 take_step(slider* circle, cairn_vec2 from, cairn_vec2 step)
{
    cairn_vec2 to = cairn_vec2_add(from, step);
    cairn_vec2 way_out = {0, 0};
    float overlap = deepest_overlap(circle, to, &way_out);
    for (uint32_t push = 0; push < MOST_PUSHES && overlap > TOLERANCE; push++) {
        to = cairn_vec2_add(to, cairn_vec2_scale(way_out, overlap));
        overlap = deepest_overlap(circle, to, &way_out);
    }
    if (overlap <= TOLERANCE && !jumps_a_shape(circle, from, to)) {
        return to;
    }
    // One that is already wedged may step anywhere that is no worse, so that it can walk free.
    to = cairn_vec2_add(from, step);
    const float before = deepest_overlap(circle, from, &way_out);
    return before > TOLERANCE && deepest_overlap(circle, to, &way_out) <= before ? to : from;
}

cairn_vec2 cairn_space_slide(const cairn_space* space, cairn_vec2 position, float radius, cairn_vec2 delta,
                             cairn_filter filter)
{
    const float longest_step = cairn_max(radius, TOLERANCE) * STEP_IN_RADII;
    delta = cairn_vec2_limit(delta, longest_step * MOST_STEPS);
    const float length = cairn_vec2_length(delta);
    if (!isfinite(length)) {
        return position;
    }
    const uint32_t step_count = 1 + (uint32_t)(length / longest_step);
    const cairn_vec2 step = cairn_vec2_scale(delta, 1 / (float)step_count);
    const cairn_occupant* neighbors[MOST_NEIGHBORS];
    slider circle = {.space = space, .radius = radius, .filter = filter, .neighbors = neighbors};
    gather_neighbors(&circle, cairn_vec2_add(position, step));
    for (uint32_t i = 0; i < step_count; i++) {
        position = take_step(&circle, position, step);
    }
    return position;
}
