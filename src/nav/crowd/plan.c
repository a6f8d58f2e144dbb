// When an agent plans, and who may.
//
// An agent keeps no search between steps, so each runs to its end and the budget goes into debt for it. Those
// who must wait are served in batches: while anyone who asked by the frame `serving` is still waiting, no
// later asker plans. A batch is finite and each member leaves it by planning once, so nobody starves, in
// whatever order they are steered. Nothing lists the waiting, so an agent that vanishes holds nobody up.
#include "base/check.h"
#include "nav/crowd/steering.h"

#include <cairn/nav/mesh.h>

/// Changes of the mesh matter within this many metres of the box round the window's corners.
#define WATCHED_MARGIN 4.0F
/// A goal may drift by these shares of the way left before the agent re-aims, and before it plans again.
#define DRIFT_TO_AIM 0.02F
#define DRIFT_TO_PLAN 0.15F
/// A new path that is longer than the old by more metres than this shows that the ground has changed.
#define SETBACK 1.0F

enum {
    /// A chase or a sliding obstacle gives a reason to plan in every frame.
    FRAMES_BETWEEN_PLANS = 6,
    /// It plans on with this many corners still in hand, so as not to stop if it must wait.
    SPARE_CORNERS = 2,
};

void cairn_nav_budget_renew(cairn_nav_budget* budget, uint32_t work)
{
    CAIRN_ASSERT(work > 0);
    budget->frame = (int64_t)((uint64_t)budget->frame + 1); // A save can give it any value.
    budget->work = budget->work < 0 ? budget->work + work : work;
    if (!budget->is_behind) {
        budget->serving = budget->frame;
    }
    budget->is_behind = false;
}

static bool take_turn(cairn_nav_budget* budget, cairn_nav_way* way)
{
    // A later frame than the present one comes from another budget.
    if (way->asked_in == 0 || way->asked_in > budget->frame) {
        way->asked_in = budget->frame;
    }
    if (way->asked_in > budget->serving) {
        return false;
    }
    budget->is_behind |= budget->work <= 0;
    return budget->work > 0;
}

static void charge(const cairn_nav_step* step, uint64_t work_before)
{
    step->budget->work -= (int64_t)(cairn_nav_query_work(step->query) - work_before);
}

static cairn_path_request request_of(const cairn_nav_steering* steering)
{
    return (cairn_path_request){
        .start = steering->foot,
        .goal = steering->agent->goal,
        .filter = steering->step->filter,
        .snap = cairn_max(steering->agent->threshold, steering->skin),
        .allows_partial = true,
    };
}

static int64_t watched_signature(const cairn_navmesh* mesh, const cairn_nav_way* way)
{
    return (int64_t)cairn_navmesh_signature_in(mesh, way->watched_low, way->watched_high);
}

static void watch(const cairn_nav_steering* steering)
{
    cairn_nav_way* way = &steering->agent->way;
    cairn_vec2 low = steering->foot;
    cairn_vec2 high = steering->foot;
    for (uint32_t i = 0; i < way->count; i++) {
        const cairn_vec2 corner = cairn_nav_way_corner(way, i);
        low = cairn_vec2_make(cairn_min(low.x, corner.x), cairn_min(low.y, corner.y));
        high = cairn_vec2_make(cairn_max(high.x, corner.x), cairn_max(high.y, corner.y));
    }
    way->watched_low = cairn_vec2_make(low.x - WATCHED_MARGIN, low.y - WATCHED_MARGIN);
    way->watched_high = cairn_vec2_make(high.x + WATCHED_MARGIN, high.y + WATCHED_MARGIN);
    way->watched_signature = watched_signature(steering->step->mesh, way);
    way->mesh_signature = (int64_t)cairn_navmesh_signature(steering->step->mesh);
}

static void take_path(cairn_nav_steering* steering, cairn_path path)
{
    cairn_nav_agent* agent = steering->agent;
    const cairn_vec2 nowhere[] = {steering->foot, steering->foot};
    if (path.point_count == 0) {
        path.points = nowhere;
        path.point_count = CAIRN_COUNT_OF(nowhere);
        path.length = 0;
    }
    if (agent->way.count == 0 || (float)path.length > cairn_nav_way_left(steering) + SETBACK) {
        agent->progress.record = 0;
    }
    agent->path_status = path.cause;
    agent->way.is_stale = false;
    agent->way.planned_goal = agent->goal;
    agent->way.planned_in = steering->step->budget->frame;
    cairn_nav_way_fill(&agent->way, &path);
}

static cairn_status plan(cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    const cairn_path_request request = request_of(steering);
    const uint64_t work_before = cairn_nav_query_work(step->query);
    cairn_path path;
    cairn_status status = cairn_nav_find_path(step->query, step->mesh, &request, &path);
    if (status == CAIRN_OK) {
        take_path(steering, path);
        status = cairn_nav_seek_detour(steering, &request, &path);
        watch(steering);
    }
    charge(step, work_before);
    steering->agent->way.asked_in = 0;
    return status;
}

static cairn_status notice_changes(cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    cairn_nav_agent* agent = steering->agent;
    const int64_t signature = (int64_t)cairn_navmesh_signature(step->mesh);
    if (signature == agent->way.mesh_signature || agent->way.is_stale) {
        return CAIRN_OK;
    }
    agent->way.is_stale = watched_signature(step->mesh, &agent->way) != agent->way.watched_signature;
    if (!agent->way.is_stale && agent->path_status != CAIRN_PATH_COMPLETE) {
        const cairn_path_request request = request_of(steering);
        const uint64_t work_before = cairn_nav_query_work(step->query);
        cairn_path_status reach = agent->path_status;
        const cairn_status status = cairn_nav_reachability(step->query, step->mesh, &request, &reach);
        charge(step, work_before);
        if (status != CAIRN_OK) {
            return status;
        }
        agent->way.is_stale = reach != agent->path_status;
    }
    agent->way.mesh_signature = signature;
    return CAIRN_OK;
}

bool cairn_nav_is_straight_best(const cairn_nav_step* step)
{
    return step->filter == NULL || (step->filter->area_count == 0 && step->filter->may_pass == NULL);
}

static void follow_goal(cairn_nav_steering* steering)
{
    cairn_nav_agent* agent = steering->agent;
    cairn_nav_way* way = &agent->way;
    const float left = cairn_nav_way_left(steering);
    if (cairn_nav_is_within(agent->goal, way->planned_goal, left * DRIFT_TO_AIM)) {
        return;
    }
    if (way->count == 1 && way->is_whole && cairn_nav_is_straight_best(steering->step) &&
        cairn_nav_can_see(steering, agent->goal)) {
        way->corners.a = agent->goal;
        way->planned_goal = agent->goal;
        agent->path_status = CAIRN_PATH_COMPLETE;
    } else if (!cairn_nav_is_within(agent->goal, way->planned_goal, left * DRIFT_TO_PLAN)) {
        way->is_stale = true;
    }
}

cairn_status cairn_nav_tend_way(cairn_nav_steering* steering)
{
    cairn_nav_way* way = &steering->agent->way;
    cairn_nav_budget* budget = steering->step->budget;
    if (way->count > 0) {
        const cairn_status status = notice_changes(steering);
        if (status != CAIRN_OK) {
            return status;
        }
        follow_goal(steering);
        const bool is_on_way = cairn_nav_pass_corners(steering);
        way->is_stale |= !is_on_way || (!way->is_whole && way->count <= SPARE_CORNERS);
        const bool is_too_soon = (uint64_t)budget->frame - (uint64_t)way->planned_in < FRAMES_BETWEEN_PLANS;
        if (!way->is_stale || is_too_soon) {
            return CAIRN_OK;
        }
    }
    return take_turn(budget, way) ? plan(steering) : CAIRN_OK;
}
