// The leaves that send a creature's agent somewhere. However one ends, it leaves the agent with no path.
#include "systems/awareness/leaves.h"

#define THERE_METRES 0.6F  // From a goal.
#define DRIFT_METRES 0.4F  // A goal that has moved this far is given again.
#define ELBOW_METRES 0.7F  // What it keeps between a goal and the obstacle behind that.
#define LUNGE_METRES 0.2F  // It may begin a blow from this far beyond its reach.
#define CIRCLING_ARC 0.8F  // Radians from where it is to where it makes for.
#define FLIGHT_ARC 0.55F   // Radians between the ways that it considers.
#define WAY_OUT_SHARE 0.6F // Of a flight, that must be clear.

enum {
    WAYS_OUT = 7, // Straight away, and three to either side.
    FRAMES_TO_TURN = 30,
};

CAIRN_STRUCT(errand, (bool, has_set_off, "It has raised `go_to`."),
             (cairn_vec2, goal, "Where to.", .unit = "m"),
             (cairn_vec2, lead, "Its lead as it began.", .unit = "m"),
             (int64_t, until, "The frame in which it stops, if it is timed."),
             (int64_t, thought_in, "The frame in which it last turned."),
             (float, turn, "Which way it circles: 1 for clockwise, or -1."));

CAIRN_LEAF_HOOK(stop_short)
{
    cairn_stand_still(self);
}

static cairn_behavior_result make_for(cairn_self* self, cairn_vec2 goal, float pace)
{
    errand* state = self->state;
    if (!state->has_set_off || cairn_vec2_distance(goal, state->goal) > DRIFT_METRES) {
        state->has_set_off = true;
        state->goal = goal;
        CAIRN_RAISE(self, cairn_go_to_event, .position = goal, .threshold = THERE_METRES, .pace = pace);
        return CAIRN_BEHAVIOR_RUNNING;
    }
    cairn_journey_query journey = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_journey_query, &journey);
    return journey.is_going ? CAIRN_BEHAVIOR_RUNNING
                            : cairn_succeed_if(cairn_vec2_distance(cairn_locate_self(self).position, goal) <=
                                               THERE_METRES + DRIFT_METRES);
}

static cairn_behavior_result end_errand(cairn_self* self, cairn_behavior_result result)
{
    cairn_stand_still(self);
    return result;
}

// How many metres of a straight line are clear of obstacles.
static float clear_length(cairn_self* self, cairn_vec2 from, cairn_vec2 delta)
{
    cairn_hit hit;
    return cairn_space_cast_ray(cairn_space_of(self), from, cairn_vec2_add(from, delta),
                                cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES), &hit)
               ? hit.distance
               : cairn_vec2_length(delta);
}

// As far in a direction as it may go, up to some metres.
static cairn_vec2 open_way(cairn_self* self, cairn_vec2 from, float angle, float metres)
{
    const cairn_vec2 direction = cairn_vec2_from_angle(angle);
    const float clear = clear_length(self, from, cairn_vec2_scale(direction, metres + ELBOW_METRES));
    return cairn_vec2_scale(direction, cairn_max(0, clear - ELBOW_METRES));
}

// At ease.

enum {
    POST,
    FACING
};

static const cairn_leaf_port post_ports[] = {
    [POST] = {"post", CAIRN_BEHAVIOR_VEC2, "Where it was when it was last called away.", true},
    [FACING] = {"facing", CAIRN_BEHAVIOR_VEC2, "The direction that it faced then.", true},
    {.name = NULL},
};

CAIRN_LEAF_HOOK(resume_rounds)
{
    CAIRN_RAISE(self, cairn_resume_patrol_event, .from_nearest = false);
}

CAIRN_LEAF(leave_it_be)
{
    return CAIRN_BEHAVIOR_RUNNING;
}

CAIRN_LEAF_HOOK(leave_post)
{
    const cairn_locate_query here = cairn_locate_self(self);
    const cairn_vec2 ahead = cairn_vec2_from_angle(here.facing);
    cairn_leaf_write_port(leaf, POST,
                          (cairn_behavior_value){.type = CAIRN_BEHAVIOR_VEC2, .vec2 = here.position});
    cairn_leaf_write_port(leaf, FACING, (cairn_behavior_value){.type = CAIRN_BEHAVIOR_VEC2, .vec2 = ahead});
    cairn_stand_still(self);
}

const cairn_leaf_def cairn_patrol_leaf = {
    .name = "patrol",
    .help = "Leaves it to its route, its wandering or its post. Aborted, it halts it and notes where it was.",
    .ports = post_ports,
    .start = resume_rounds,
    .tick = leave_it_be,
    .abort = leave_post,
};

CAIRN_STRUCT(pace_settings,
             (float, pace, "The share of its full speed.", .initial = 0.5, CAIRN_RANGE(0.01, 1)));

CAIRN_LEAF(go_back)
{
    const pace_settings* settings = self->settings;
    errand* state = self->state;
    const cairn_behavior_value post = cairn_leaf_read_port(leaf, POST);
    const cairn_behavior_value facing = cairn_leaf_read_port(leaf, FACING);
    if (post.type != CAIRN_BEHAVIOR_VEC2) {
        return CAIRN_BEHAVIOR_SUCCESS;
    }
    if (state->until == 0) {
        if (make_for(self, post.vec2, settings->pace) == CAIRN_BEHAVIOR_RUNNING) {
            return CAIRN_BEHAVIOR_RUNNING;
        }
        state->until = cairn_this_frame(self) + FRAMES_TO_TURN;
    }
    return facing.type != CAIRN_BEHAVIOR_VEC2 || cairn_this_frame(self) >= state->until ||
                   cairn_turn_toward(self, facing.vec2, &state->thought_in)
               ? CAIRN_BEHAVIOR_SUCCESS
               : CAIRN_BEHAVIOR_RUNNING;
}

const cairn_leaf_def cairn_go_back_leaf = {
    .name = "go_back",
    .help = "Goes as near to its post as it can, if it has one, and faces as it did.",
    .settings = CAIRN_TYPE(pace_settings),
    .state = CAIRN_TYPE(errand),
    .ports = post_ports,
    .tick = go_back,
    .abort = stop_short,
};

// On the trail.

CAIRN_LEAF(follow_lead)
{
    const pace_settings* settings = self->settings;
    const cairn_awareness_query knows = cairn_own_awareness(self);
    return knows.suspicion > 0 ? make_for(self, knows.lead, settings->pace)
                               : end_errand(self, CAIRN_BEHAVIOR_FAILURE);
}

const cairn_leaf_def cairn_follow_lead_leaf = {
    .name = "follow_lead",
    .help = "Goes to where it last noticed something. It fails if it cannot get there.",
    .settings = CAIRN_TYPE(pace_settings),
    .state = CAIRN_TYPE(errand),
    .tick = follow_lead,
    .abort = stop_short,
};

CAIRN_STRUCT(search_settings,
             (float, radius, "How far from its lead.", .initial = 5, .unit = "m", CAIRN_RANGE(0, 100)),
             (float, pace, "The share of its full speed.", .initial = 0.5, CAIRN_RANGE(0.01, 1)));

CAIRN_LEAF_HOOK(pick_a_spot)
{
    const search_settings* settings = self->settings;
    errand* state = self->state;
    cairn_random random = cairn_draw(self);
    const float angle = cairn_random_between(&random, -CAIRN_PI, CAIRN_PI);
    const float metres = cairn_random_between(&random, settings->radius / 2, settings->radius);
    state->lead = cairn_own_awareness(self).lead;
    state->goal = cairn_vec2_add(state->lead, open_way(self, state->lead, angle, metres));
}

CAIRN_LEAF(search)
{
    const search_settings* settings = self->settings;
    const errand* state = self->state;
    const cairn_awareness_query knows = cairn_own_awareness(self);
    if (knows.suspicion == 0 || cairn_vec2_distance(knows.lead, state->lead) > CAIRN_FRESH_LEAD) {
        return end_errand(self, CAIRN_BEHAVIOR_FAILURE);
    }
    return make_for(self, state->goal, settings->pace) == CAIRN_BEHAVIOR_RUNNING ? CAIRN_BEHAVIOR_RUNNING
                                                                                 : CAIRN_BEHAVIOR_SUCCESS;
}

const cairn_leaf_def cairn_search_leaf = {
    .name = "search",
    .help = "Goes to a spot near its lead, at random. It fails when there is a fresh lead.",
    .settings = CAIRN_TYPE(search_settings),
    .state = CAIRN_TYPE(errand),
    .start = pick_a_spot,
    .tick = search,
    .abort = stop_short,
};

// In a fight.

CAIRN_STRUCT(chase_settings,
             (float, within, "How near to come; 0 for near enough to strike.", .unit = "m",
              CAIRN_RANGE(0, 1000)),
             (float, pace, "The share of its full speed.", .initial = 1, CAIRN_RANGE(0.01, 1)));

static bool is_near_enough(cairn_self* self, cairn_vec2 lead)
{
    const chase_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    const cairn_vec2 way = cairn_vec2_subtract(lead, here.position);
    const float distance = cairn_vec2_length(way);
    cairn_blow_query blow = {0};
    if (settings->within == 0) {
        CAIRN_ASK(self, cairn_entity_of(self), cairn_blow_query, &blow);
    }
    return distance <= (settings->within > 0 ? settings->within : blow.reach * here.scale + LUNGE_METRES) &&
           clear_length(self, here.position, way) >= distance;
}

CAIRN_LEAF(chase)
{
    const chase_settings* settings = self->settings;
    const cairn_awareness_query knows = cairn_own_awareness(self);
    if (knows.suspicion == 0 || (knows.sees_foe && is_near_enough(self, knows.lead))) {
        return end_errand(self, cairn_succeed_if(knows.sees_foe));
    }
    return make_for(self, knows.lead, settings->pace) == CAIRN_BEHAVIOR_RUNNING ? CAIRN_BEHAVIOR_RUNNING
                                                                                : CAIRN_BEHAVIOR_FAILURE;
}

const cairn_leaf_def cairn_chase_leaf = {
    .name = "chase",
    .help =
        "Follows its lead until it sees its foe near, with no obstacle between. It fails if the trail ends.",
    .settings = CAIRN_TYPE(chase_settings),
    .state = CAIRN_TYPE(errand),
    .tick = chase,
    .abort = stop_short,
};

CAIRN_STRUCT(circle_settings,
             (float, radius, "How far from its foe.", .initial = 3.5, .unit = "m", CAIRN_RANGE(1, 100)),
             (float, seconds, "For how long.", .initial = 2, .unit = "s", CAIRN_RANGE(0, 3600)),
             (float, spread, "The share by which that varies.", .initial = 0.5, CAIRN_RANGE(0, 1)),
             (float, pace, "The share of its full speed.", .initial = 0.5, CAIRN_RANGE(0.01, 1)));

CAIRN_LEAF_HOOK(pick_a_way_round)
{
    const circle_settings* settings = self->settings;
    errand* state = self->state;
    cairn_random random = cairn_draw(self);
    state->turn = cairn_random_below(&random, 2) == 0 ? 1 : -1;
    state->until = cairn_frame_in_about(self, settings->seconds, settings->spread);
}

CAIRN_LEAF(circle)
{
    const circle_settings* settings = self->settings;
    errand* state = self->state;
    const cairn_awareness_query knows = cairn_own_awareness(self);
    if (!knows.sees_foe || cairn_this_frame(self) >= state->until) {
        return end_errand(self, cairn_succeed_if(knows.sees_foe));
    }
    const cairn_vec2 here = cairn_locate_self(self).position;
    cairn_vec2 goal = state->goal;
    if (!state->has_set_off || cairn_vec2_distance(here, goal) < 2 * THERE_METRES ||
        cairn_vec2_distance(knows.lead, state->lead) > CAIRN_FRESH_LEAD) {
        const float angle =
            cairn_vec2_angle(cairn_vec2_subtract(here, knows.lead)) + state->turn * CIRCLING_ARC;
        state->lead = knows.lead;
        goal = cairn_vec2_add(knows.lead, open_way(self, knows.lead, angle, settings->radius));
    }
    // Where there is no room to go on, it has circled enough.
    return make_for(self, goal, settings->pace) == CAIRN_BEHAVIOR_RUNNING ? CAIRN_BEHAVIOR_RUNNING
                                                                          : CAIRN_BEHAVIOR_SUCCESS;
}

const cairn_leaf_def cairn_circle_leaf = {
    .name = "circle",
    .help = "Prowls round its foe for a time. It fails if it loses sight of them.",
    .settings = CAIRN_TYPE(circle_settings),
    .state = CAIRN_TYPE(errand),
    .start = pick_a_way_round,
    .tick = circle,
    .abort = stop_short,
};

CAIRN_STRUCT(flee_settings,
             (float, distance, "How far to run.", .initial = 4, .unit = "m", CAIRN_RANGE(1, 100)),
             (float, pace, "The share of its full speed.", .initial = 1, CAIRN_RANGE(0.01, 1)));

static bool find_a_way_out(cairn_self* self, cairn_vec2* goal)
{
    const flee_settings* settings = self->settings;
    const cairn_vec2 here = cairn_locate_self(self).position;
    const float away = cairn_vec2_angle(cairn_vec2_scale(cairn_way_to_lead(self), -1));
    for (uint32_t i = 0; i < WAYS_OUT; i++) {
        const uint32_t arcs = (i + 1) / 2;
        const float aside = (float)arcs * (i % 2 == 0 ? FLIGHT_ARC : -FLIGHT_ARC);
        const cairn_vec2 way = open_way(self, here, away + aside, settings->distance);
        if (cairn_vec2_length(way) >= WAY_OUT_SHARE * settings->distance) {
            *goal = cairn_vec2_add(here, way);
            return true;
        }
    }
    return false;
}

CAIRN_LEAF(flee)
{
    const flee_settings* settings = self->settings;
    errand* state = self->state;
    if (!state->has_set_off && !find_a_way_out(self, &state->goal)) {
        return CAIRN_BEHAVIOR_FAILURE;
    }
    return make_for(self, state->goal, settings->pace);
}

const cairn_leaf_def cairn_flee_leaf = {
    .name = "flee",
    .help = "Runs some way from its lead. It fails if it is cornered.",
    .settings = CAIRN_TYPE(flee_settings),
    .state = CAIRN_TYPE(errand),
    .tick = flee,
    .abort = stop_short,
};
