// Decides what a request's search is aimed at, and runs it in slices.
//
// A search toward a goal that it cannot reach would cover all the ground that it can, so none is begun. The
// mesh knows its islands, and which districts each gate joins. A partial path is an ordinary search, aimed at
// the nearest point that those say can be reached.
//
// The mesh does not know what is cut off by an area that the filter keeps out of. For such a filter a flood
// spreads from the goal at the pace of the search, and whichever runs dry first settles the matter. The work
// is then in proportion to the smaller side.
#include "nav/path/query.h"

#include "base/check.h"
#include "nav/path/zones.h"

#define DEFAULT_GREED 1.0099 // Leaves room for rounding within the promised 1%.

enum {
    FLOOD_STRIDE = 16, // Work of the search between turns of the flood, and of each turn.
    DISTRICTS_PER_WORK = 16,
};

static void read_filter(cairn_nav_plan* plan)
{
    const cairn_nav_layout* layout = cairn_nav_layout_of(plan->mesh);
    const uint32_t areas = layout->area_mask | 1U;
    bool has_costs = false;
    plan->least_rate = HUGE_VAL;
    plan->bars_areas = false;
    for (uint32_t area = 0; areas >> area != 0; area++) {
        if ((areas >> area & 1U) != 0) {
            const double rate = cairn_nav_area_rate(&plan->filter, area);
            plan->least_rate = rate < plan->least_rate ? rate : plan->least_rate;
            plan->bars_areas = plan->bars_areas || isinf(rate);
            has_costs = has_costs || rate != 1;
        }
    }
    plan->asks_gates = layout->has_gates && plan->filter.may_pass != NULL;
    plan->telling_filter = has_costs || plan->asks_gates ? &plan->filter : NULL;
}

static cairn_path_status find_end(cairn_nav_plan* plan, cairn_vec2 point, cairn_nav_footing* footing)
{
    cairn_nav_place place = {plan->mesh, plan->telling_filter, point, plan->request.snap};
    const cairn_path_status status = cairn_nav_find_footing(&place, footing, &plan->work);
    if (status != CAIRN_PATH_OFF_MESH || place.filter == NULL) {
        return status;
    }
    place.filter = NULL;
    return cairn_nav_find_footing(&place, footing, &plan->work) == CAIRN_PATH_COMPLETE
               ? CAIRN_PATH_UNREACHABLE
               : status;
}

static bool may_pass(void* filter, uint64_t gate)
{
    return isfinite(cairn_nav_gate_toll(filter, gate));
}

static cairn_nav_joining joining_to(cairn_nav_query* query, cairn_nav_ref polygon)
{
    cairn_nav_plan* plan = &query->plan;
    return cairn_nav_joining_of(plan->mesh, plan->start.polygon, polygon, plan->asks_gates ? may_pass : NULL,
                                &plan->filter, query->district_scratch.items);
}

static bool is_joined(cairn_nav_query* query, cairn_nav_ref polygon)
{
    const uint32_t district = polygon.tile->pieces[polygon.tile->polygons[polygon.index].piece].district;
    uint32_t* known = cairn_nav_marks_claim(query->allocator, &query->joined_districts, district);
    if (known == NULL) {
        query->plan.has_failed = true;
        return false;
    }
    if (*known == CAIRN_NAV_UNMARKED) {
        *known = joining_to(query, polygon) == CAIRN_NAV_JOINED ? 1 : 0;
    }
    return *known == 1;
}

static bool may_be_reached(void* context, cairn_nav_ref polygon)
{
    cairn_nav_query* query = context;
    return cairn_nav_island_of(polygon) == cairn_nav_island_of(query->plan.start.polygon) &&
           cairn_nav_flood_has(&query->far_flood, polygon) == query->plan.is_shut_in &&
           (!query->plan.asks_gates || is_joined(query, polygon));
}

static bool may_be_reached_in(void* context, const cairn_nav_tile* tile)
{
    const cairn_nav_query* query = context;
    if (query->plan.is_shut_in) {
        return cairn_nav_flood_has_tile(&query->far_flood, tile);
    }
    const uint32_t island = cairn_nav_island_of(query->plan.start.polygon);
    for (uint32_t i = 0; i < tile->piece_count; i++) {
        if (tile->pieces[i].island == island &&
            cairn_nav_marks_get(&query->joined_districts, tile->pieces[i].district) != 0) {
            return true;
        }
    }
    return false;
}

static void aim(cairn_nav_query* query, cairn_nav_footing end)
{
    cairn_nav_plan* plan = &query->plan;
    plan->has_search = true;
    plan->is_flooding = plan->bars_areas && !plan->is_shut_in;
    if (plan->is_flooding) {
        cairn_nav_flood_add(&query->far_flood, end.polygon);
    }
    cairn_nav_search_start(&query->search, plan->telling_filter, plan->start, end, plan->least_rate,
                           plan->request.is_exact ? 1 : DEFAULT_GREED);
}

// The goal will not be reached, and the first reason found is the one given.
static void aim_short(cairn_nav_query* query, cairn_path_status cause)
{
    cairn_nav_plan* plan = &query->plan;
    const cairn_vec2 goal = plan->request.goal;
    plan->cause = plan->cause == CAIRN_PATH_COMPLETE ? cause : plan->cause;
    plan->has_search = false;
    if (!plan->request.allows_partial || !isfinite(goal.x) || !isfinite(goal.y)) {
        return;
    }
    const cairn_nav_choice choice = {plan->mesh, plan->telling_filter, may_be_reached, may_be_reached_in,
                                     query};
    const cairn_spot target =
        cairn_spot_of(cairn_vec2_make(cairn_clamp(goal.x, -CAIRN_NAV_RANGE, CAIRN_NAV_RANGE),
                                      cairn_clamp(goal.y, -CAIRN_NAV_RANGE, CAIRN_NAV_RANGE)));
    const cairn_nav_footing end =
        cairn_nav_find_nearest(&choice, target, cairn_spot_distance(plan->start.at, target), &plan->work);
    aim(query, end.polygon.tile != NULL ? end : plan->start);
}

static void start_plan(cairn_nav_query* query)
{
    cairn_nav_plan* plan = &query->plan;
    plan->has_search = false;
    plan->is_provisional = false;
    plan->is_shut_in = false;
    read_filter(plan);
    cairn_nav_flood_start(&query->far_flood, plan->telling_filter, (cairn_spot){0, 0}, HUGE_VAL);
    cairn_nav_marks_clear(&query->joined_districts);
    const uint32_t districts = plan->asks_gates ? cairn_nav_layout_of(plan->mesh)->district_count : 0;
    plan->has_failed =
        !CAIRN_ARRAY_RESERVE(query->allocator, &query->district_scratch, 2 * (uint64_t)districts);
    plan->cause = find_end(plan, plan->request.start, &plan->start);
    if (plan->has_failed || plan->cause != CAIRN_PATH_COMPLETE) {
        return;
    }
    cairn_nav_footing goal;
    const cairn_path_status status = find_end(plan, plan->request.goal, &goal);
    if (status != CAIRN_PATH_COMPLETE) {
        aim_short(query, status);
        return;
    }
    const cairn_nav_joining joining = joining_to(query, goal.polygon);
    plan->work += districts / DISTRICTS_PER_WORK;
    plan->is_provisional = joining == CAIRN_NAV_MAYBE_BEYOND;
    if (joining == CAIRN_NAV_JOINED) {
        aim(query, goal);
    } else {
        aim_short(query, CAIRN_PATH_UNREACHABLE);
    }
}

static void restart(cairn_nav_query* query)
{
    cairn_nav_plan* plan = &query->plan;
    const uint64_t before = plan->work;
    plan->signature = cairn_navmesh_signature(plan->mesh);
    plan->tiles_built = cairn_navmesh_counters(plan->mesh).tiles_built;
    start_plan(query);
    query->work += plan->work - before;
}

void cairn_nav_begin_path(cairn_nav_query* query, const cairn_navmesh* mesh,
                          const cairn_path_request* request)
{
    query->plan = (cairn_nav_plan){.mesh = mesh, .request = *request};
    if (request->filter != NULL) {
        query->plan.filter = *request->filter;
    }
    query->search.work = 0;
    restart(query);
}

// A change of the mesh leaves the search's pointers dangling, even if another has undone it.
static void refresh(cairn_nav_query* query)
{
    const cairn_nav_plan* plan = &query->plan;
    CAIRN_ASSERT(plan->mesh != NULL);
    if (plan->signature != cairn_navmesh_signature(plan->mesh) ||
        plan->tiles_built != cairn_navmesh_counters(plan->mesh).tiles_built) {
        restart(query);
    }
}

static void flood_from_far_end(cairn_nav_query* query)
{
    cairn_nav_plan* plan = &query->plan;
    bool is_dry = false;
    for (uint32_t i = 0; i < FLOOD_STRIDE && !is_dry; i++) {
        is_dry = !cairn_nav_flood_spread(&query->far_flood);
        plan->work++;
    }
    if (cairn_nav_flood_has(&query->far_flood, plan->start.polygon)) {
        plan->is_flooding = false;
    } else if (is_dry) {
        aim_short(query, CAIRN_PATH_UNREACHABLE);
    }
}

// The search has run dry. To aim short, a flood must retrace it, which costs less than the search did.
static void flood_from_start(cairn_nav_query* query)
{
    cairn_nav_plan* plan = &query->plan;
    if (!plan->is_shut_in) {
        plan->is_shut_in = true;
        plan->is_flooding = false;
        cairn_nav_flood_start(&query->far_flood, plan->telling_filter, (cairn_spot){0, 0}, HUGE_VAL);
        cairn_nav_flood_add(&query->far_flood, plan->start.polygon);
    }
    plan->work++;
    if (plan->request.allows_partial && cairn_nav_flood_spread(&query->far_flood)) {
        return;
    }
    // Only a filter that has changed its mind lets the flood reach what the search could not.
    plan->request.allows_partial =
        plan->request.allows_partial && !cairn_nav_flood_has(&query->far_flood, query->search.goal.polygon);
    aim_short(query, CAIRN_PATH_UNREACHABLE);
}

static void advance(cairn_nav_query* query, uint64_t budget)
{
    cairn_nav_plan* plan = &query->plan;
    cairn_nav_search* search = &query->search;
    if (search->outcome == CAIRN_NAV_SEARCH_EXHAUSTED) {
        flood_from_start(query);
        return;
    }
    // The flood's turns come at fixed counts of work, wherever the slices are cut.
    const uint64_t before = search->work;
    const uint64_t until_flood =
        plan->is_flooding ? FLOOD_STRIDE - before % FLOOD_STRIDE : UINT64_MAX - before;
    cairn_nav_search_run(search, before + (budget < until_flood ? budget : until_flood));
    if (search->outcome == CAIRN_NAV_SEARCH_ARRIVED && plan->telling_filter != NULL) {
        cairn_nav_search_slide_bends(search, plan->mesh);
    }
    plan->work += search->work - before;
    if (search->outcome == CAIRN_NAV_SEARCH_GOING && search->work - before >= until_flood) {
        flood_from_far_end(query);
    }
}

static bool has_ended(cairn_nav_query* query)
{
    cairn_nav_plan* plan = &query->plan;
    plan->has_failed = plan->has_failed || query->far_flood.has_failed ||
                       (plan->has_search && query->search.outcome == CAIRN_NAV_SEARCH_OUT_OF_MEMORY);
    return plan->has_failed || !plan->has_search || query->search.outcome == CAIRN_NAV_SEARCH_ARRIVED;
}

bool cairn_nav_continue_path(cairn_nav_query* query, uint64_t budget)
{
    refresh(query);
    const uint64_t before = query->plan.work;
    while (!has_ended(query) && query->plan.work - before < budget) {
        advance(query, budget - (query->plan.work - before));
    }
    query->work += query->plan.work - before;
    return has_ended(query);
}

cairn_status cairn_nav_find_path(cairn_nav_query* query, const cairn_navmesh* mesh,
                                 const cairn_path_request* request, cairn_path* path)
{
    cairn_nav_begin_path(query, mesh, request);
    cairn_nav_continue_path(query, UINT64_MAX);
    return cairn_nav_finish_path(query, path);
}

cairn_status cairn_nav_reachability(cairn_nav_query* query, const cairn_navmesh* mesh,
                                    const cairn_path_request* request, cairn_path_status* status)
{
    cairn_path_request whole = *request;
    whole.allows_partial = false;
    whole.is_exact = false;
    cairn_nav_begin_path(query, mesh, &whole);
    cairn_nav_continue_path(query, query->plan.bars_areas ? UINT64_MAX : 0);
    *status = query->plan.has_failed ? CAIRN_PATH_NOT_READY : query->plan.cause;
    return query->plan.has_failed ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}
