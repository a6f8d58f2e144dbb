// Another way, when a standing body plugs the shortest.
//
// Skirting fails where a body leaves too little room between itself and a wall, and the mesh cannot tell,
// since bodies are not in it. So the agent tries going by way of points on wider and wider rings round the
// plug, and takes the shortest such path that meets no standing body.
#include "nav/crowd/steering.h"

#include <string.h>

/// The first ring's radius, in the plug's. Each is twice as wide as the last.
#define FIRST_RING 2.0F
/// A point may be moved onto the mesh by this share of its ring's radius.
#define RING_SNAP 0.25F
/// A detour begins at least this many of the plug's radii from it. From touching it, nearly any line meets
/// it.
#define BACKING_OFF 1.4F
/// A detour adds at most this many seconds, so that the agent is past the plug before it despairs.
#define MOST_DELAY 20.0F

enum {
    RINGS = 4,
    POINTS_ON_RING = 12,
    /// The start, the corners that an agent holds, and one more to give the last its turn.
    MOST_POINTS = CAIRN_NAV_AGENT_CORNERS + 2,
};

typedef struct detour {
    cairn_vec2 points[MOST_POINTS];
    uint32_t point_count; ///< 0 if there is none.
    double cost;
    double length;
} detour;

static bool line_meets(cairn_vec2 from, cairn_vec2 to, cairn_vec2 center, float radius)
{
    const cairn_vec2 along = cairn_vec2_subtract(to, from);
    const cairn_vec2 offset = cairn_vec2_subtract(center, from);
    const float ahead = cairn_vec2_dot(offset, along);
    // One that it is walking away from does not hinder it, however near.
    return ahead > 0 &&
           cairn_nav_is_within(
               offset, cairn_vec2_scale(along, cairn_min(ahead / cairn_vec2_dot(along, along), 1)), radius);
}

static bool path_meets(const cairn_path* path, cairn_vec2 center, float radius)
{
    for (uint32_t i = 1; i < path->point_count; i++) {
        if (line_meets(path->points[i - 1], path->points[i], center, radius)) {
            return true;
        }
    }
    return false;
}

const cairn_nav_nearby* cairn_nav_find_plug(const cairn_nav_steering* steering)
{
    const cairn_nav_way* way = &steering->agent->way;
    cairn_vec2 points[MOST_POINTS] = {steering->foot};
    memcpy(points + 1, &way->corners, way->count * sizeof *points);
    const cairn_path path = {.points = points, .point_count = way->count + 1};
    for (uint32_t i = 0; i < steering->nearby_count; i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        if (nearby->kind == CAIRN_NAV_POST &&
            path_meets(&path, nearby->neighbor->position, cairn_nav_touching_distance(nearby))) {
            return nearby;
        }
    }
    return NULL;
}

static bool is_open(const cairn_nav_steering* steering, const cairn_path* path)
{
    for (uint32_t i = 0; i < steering->nearby_count; i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        if (nearby->kind == CAIRN_NAV_POST &&
            path_meets(path, nearby->neighbor->position, cairn_nav_touching_distance(nearby))) {
            return false;
        }
    }
    const cairn_nav_way* way = &steering->agent->way;
    return path->point_count > 0 && !path_meets(path, way->plug, way->plug_radius);
}

static void append(detour* trial, const cairn_path* leg)
{
    for (uint32_t i = 1; i < leg->point_count && trial->point_count < MOST_POINTS; i++) {
        trial->points[trial->point_count++] = leg->points[i];
    }
    trial->cost += leg->cost;
    trial->length += leg->length;
}

// `first` leads to the point to go by.
static cairn_status try_detour(const cairn_nav_steering* steering, const cairn_path_request* first,
                               cairn_path_request second, detour* best)
{
    const cairn_nav_step* step = steering->step;
    const float backing = cairn_vec2_distance(steering->foot, first->start);
    detour trial = {{steering->foot, first->start}, backing > 0 ? 2 : 1, (double)backing, (double)backing};
    cairn_path leg;
    cairn_status status = cairn_nav_find_path(step->query, step->mesh, first, &leg);
    if (status != CAIRN_OK || leg.cost >= best->cost || !is_open(steering, &leg)) {
        return status;
    }
    append(&trial, &leg);
    second.start = leg.points[leg.point_count - 1];
    status = cairn_nav_find_path(step->query, step->mesh, &second, &leg);
    if (status == CAIRN_OK && trial.cost + leg.cost < best->cost && is_open(steering, &leg)) {
        append(&trial, &leg);
        *best = trial;
    }
    return status;
}

static cairn_vec2 back_off(const cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    const cairn_nav_way* way = &steering->agent->way;
    const float distance = way->plug_radius * BACKING_OFF;
    if (!cairn_nav_is_within(steering->foot, way->plug, distance)) {
        return steering->foot;
    }
    const cairn_vec2 away = cairn_vec2_normalize(cairn_vec2_subtract(steering->foot, way->plug));
    const cairn_nav_place from = {step->mesh, step->filter, steering->foot, steering->skin};
    return cairn_nav_walk_ray(step->query, &from, cairn_vec2_add(way->plug, cairn_vec2_scale(away, distance)))
        .point;
}

cairn_status cairn_nav_seek_detour(cairn_nav_steering* steering, const cairn_path_request* request,
                                   const cairn_path* shortest)
{
    cairn_nav_way* way = &steering->agent->way;
    if (way->plug_radius <= 0 || !path_meets(shortest, way->plug, way->plug_radius)) {
        way->plug_radius = 0;
        return CAIRN_OK;
    }
    const cairn_vec2 start = back_off(steering);
    detour best = {.cost = shortest->cost + (double)(steering->step->speed * MOST_DELAY)};
    cairn_status status = CAIRN_OK;
    float radius = way->plug_radius * FIRST_RING;
    for (uint32_t ring = 0; ring < RINGS && best.point_count == 0; ring++) {
        for (uint32_t i = 0; i < POINTS_ON_RING && status == CAIRN_OK; i++) {
            const cairn_vec2 outward = cairn_vec2_from_angle(2 * CAIRN_PI * (float)i / POINTS_ON_RING);
            const cairn_path_request first = {
                .start = start,
                .goal = cairn_vec2_add(way->plug, cairn_vec2_scale(outward, radius)),
                .filter = request->filter,
                .snap = radius * RING_SNAP};
            status = try_detour(steering, &first, *request, &best);
        }
        radius *= 2;
    }
    if (best.point_count == 0) {
        way->plug_radius = 0;
    } else {
        cairn_nav_way_fill(
            way,
            &(cairn_path){.points = best.points, .point_count = best.point_count, .length = best.length});
    }
    return status;
}
