#include "base/prefetch.h"
#include "core/peers.h"
#include "core/shortage.h"
#include "systems/activity.h"
#include "systems/navigation/gates.h"
#include "systems/navigation/ground.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

#include <cairn/nav/crowd.h>

enum {
    MOST_NEIGHBORS = 10,
    LOOK_AHEAD = 3,              // Rows.
    FRAMES_BETWEEN_STIRS = 4,    // While it rests, to see if it is in anyone's way.
    FRAMES_BETWEEN_LOOKS = 4,    // For a gate just ahead.
    FRAMES_BETWEEN_REVIEWS = 12, // Of what the gates near its path would cost it.
};

#define USUAL_RADIUS 0.35F  // Metres, for an agent with no collider.
#define LONGEST_STRIDE 2.0F // Metres in a frame. Anything more was a teleport.

CAIRN_STRUCT(agent_settings,
             (float, threshold, "How near to a goal counts as there.", .initial = 0.3, .unit = "m",
              CAIRN_RANGE(0.01, 100)),
             (bool, holds_ground, "At rest it steps aside only for other agents, and not for the player.",
              .initial = 1));

CAIRN_STRUCT(agent_state, (cairn_nav_agent, steering, "Its goal, its path and its right of way."),
             (float, pace, "The share of its full speed at which it goes.", .initial = 1),
             (bool, owes_outcome, "It has yet to raise `arrive` or `give_up` for its goal."),
             (bool, is_steering, "It can move, and is not the player's."),
             (cairn_vec2, position, "Where it was when it last steered.", .unit = "m"),
             (cairn_vec2, velocity, "How it really moved in the frame before that.", .unit = "m/s"),
             (int64_t, tolls, "A hash of what the gates near its path cost it when it planned."),
             (bool, is_at_gate, "It stands at a gate, and is dealing with it."),
             (bool, is_resting, "It has no goal, and when it last steered it was in nobody's way."));

CAIRN_STRUCT(planning, (cairn_nav_budget, budget, "What is left, and whose turn it is."),
             (uint32_t, work_per_frame, "About how many polygons all agents together may search in a frame.",
              .initial = 4000, CAIRN_AT_LEAST(1)),
             (int64_t, renewed_in, "The last frame in which there was an agent."));

const cairn_resource_def cairn_planning_resource = {
    .name = "planning",
    .help = "The work that agents may spend on paths.",
    .type = CAIRN_TYPE(planning),
};

void cairn_world_set_path_budget(cairn_world* world, uint32_t polygons)
{
    planning* shared = cairn_resource(cairn_host(world), &cairn_planning_resource);
    shared->work_per_frame = polygons;
}

static cairn_nav_budget* budget_of(cairn_self* self)
{
    planning* shared = cairn_resource(self, &cairn_planning_resource);
    const int64_t frame = cairn_this_frame(self);
    if (shared->renewed_in != frame) {
        shared->renewed_in = frame;
        cairn_nav_budget_renew(&shared->budget, shared->work_per_frame > 0 ? shared->work_per_frame : 1);
    }
    return &shared->budget;
}

// Another agent is read, and not asked: it is an instance of this same system, and a crowd does this most.
static cairn_nav_neighbor describe_neighbor(cairn_self* self, cairn_vec2 from, const cairn_hit* hit,
                                            const agent_state* other)
{
    cairn_nav_neighbor neighbor = {.position = hit->position,
                                   .radius = cairn_vec2_distance(from, hit->position) - hit->distance,
                                   .id = cairn_entity_key(hit->entity)};
    if (other != NULL && other->is_steering) {
        neighbor.steers = true;
        neighbor.velocity = other->velocity;
        neighbor.signal = other->steering.signal;
    } else {
        cairn_motion_query motion = {0};
        CAIRN_ASK(self, hit->entity, cairn_motion_query, &motion);
        neighbor.velocity = motion.velocity;
    }
    return neighbor;
}

static uint32_t find_neighbors(cairn_self* self, const cairn_nav_step* step, cairn_nav_neighbor* neighbors)
{
    cairn_hit hits[MOST_NEIGHBORS];
    const uint32_t count =
        cairn_space_nearest(cairn_space_of(self), step->position, step->radius + cairn_nav_sight(step->speed),
                            cairn_others_in(self, 1U << CAIRN_LAYER_COLLIDERS), hits, MOST_NEIGHBORS);
    const agent_state* others[MOST_NEIGHBORS];
    for (uint32_t i = 0; i < count; i++) {
        others[i] = cairn_peer_state(self, hits[i].entity);
        if (others[i] != NULL) {
            cairn_prefetch(&others[i]->steering.signal, sizeof others[i]->steering.signal);
            __builtin_prefetch(&others[i]->velocity);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        neighbors[i] = describe_neighbor(self, step->position, &hits[i], others[i]);
    }
    return count;
}

// What it asked for is not what it got, if it slid along something or was staggered.
static void measure_last_step(agent_state* state, cairn_vec2 position)
{
    const cairn_vec2 stride = cairn_vec2_subtract(position, state->position);
    const bool has_jumped = !(cairn_vec2_length(stride) <= LONGEST_STRIDE);
    state->velocity = has_jumped ? cairn_vec2_make(0, 0) : cairn_vec2_scale(stride, CAIRN_FRAMES_PER_SECOND);
    state->position = position;
    if (has_jumped) {
        cairn_nav_agent_replan(&state->steering);
    }
}

static bool is_due(const cairn_self* self, uint32_t period)
{
    return ((uint64_t)cairn_this_frame(self) + cairn_entity_of(self).index) % period == 0;
}

// No event tells of every change, as when a key is lost, so it asks again now and then. If its path falls
// short, any gate might be the one in the way.
static void review_gates(cairn_wayfarer* wayfarer, const cairn_nav_budget* budget)
{
    agent_state* state = wayfarer->self->state;
    const cairn_nav_way* way = &state->steering.way;
    const bool has_planned = way->planned_in == budget->frame;
    if (!has_planned && !is_due(wayfarer->self, FRAMES_BETWEEN_REVIEWS)) {
        return;
    }
    const bool is_complete = state->steering.path_status == CAIRN_PATH_COMPLETE;
    const int64_t tolls = cairn_wayfarer_signature(
        wayfarer, is_complete ? way->watched_low : cairn_vec2_make(-INFINITY, -INFINITY),
        is_complete ? way->watched_high : cairn_vec2_make(INFINITY, INFINITY));
    if (!has_planned && tolls != state->tolls) {
        cairn_nav_agent_replan(&state->steering);
    }
    state->tolls = tolls;
}

// It does as a player would. Returns whether it must stand meanwhile.
static bool deal_with_gate(const cairn_wayfarer* wayfarer, float radius)
{
    cairn_self* self = wayfarer->self;
    const agent_state* state = self->state;
    if (!is_due(self, FRAMES_BETWEEN_LOOKS)) {
        return state->is_at_gate;
    }
    cairn_vec2 corners[CAIRN_NAV_AGENT_CORNERS];
    const uint32_t count = cairn_nav_agent_corners(&state->steering, corners);
    const cairn_hindrance ahead =
        cairn_wayfarer_look_ahead(wayfarer, state->position, radius, corners, count);
    if (ahead.breaks) {
        CAIRN_RAISE(self, cairn_attack_event, .direction = ahead.toward);
    } else if (!cairn_name_is_empty(ahead.verb)) {
        CAIRN_RAISE(self, cairn_interact_event, .target = ahead.gate, .verb = ahead.verb);
    }
    return ahead.is_reached;
}

static cairn_vec2 choose_velocity(cairn_self* self, const cairn_motion_query* motion, float scale)
{
    const agent_settings* settings = self->settings;
    agent_state* state = self->state;
    const cairn_ground* ground = cairn_resource(self, &cairn_ground_resource);
    cairn_nav_neighbor neighbors[MOST_NEIGHBORS];
    cairn_nav_step step = {
        .query = cairn_world_nav_query(self),
        .budget = budget_of(self),
        .seconds = CAIRN_FRAME_SECONDS,
        .id = cairn_entity_key(cairn_entity_of(self)),
        .position = state->position,
        .velocity = state->velocity,
        .radius = cairn_max((motion->radius > 0 ? motion->radius : USUAL_RADIUS) * fabsf(scale), 0),
        .speed = cairn_max(motion->top_speed * state->pace, 0),
        .acceleration = cairn_max(motion->acceleration, 0),
        .neighbors = neighbors,
        .holds_ground = settings->holds_ground,
        .is_mesh_final = !ground->may_grow,
        .replans_for_gates = true};
    step.mesh = cairn_world_navmesh(self, step.radius);
    step.neighbor_count = find_neighbors(self, &step, neighbors);
    uint32_t gate_count = 0;
    cairn_world_gates(self, &gate_count);
    cairn_wayfarer wayfarer = {.self = self, .entity = cairn_entity_of(self)};
    const cairn_nav_filter filter = cairn_wayfarer_filter(&wayfarer);
    step.filter = gate_count > 0 ? &filter : NULL;
    cairn_vec2 velocity = {0, 0};
    if (cairn_nav_agent_steer(&state->steering, &step, &velocity) != CAIRN_OK) {
        cairn_complain_of_memory(self, "to find its way");
    }
    const bool minds_gates = gate_count > 0 && cairn_nav_agent_is_busy(&state->steering);
    if (minds_gates) {
        review_gates(&wayfarer, step.budget);
    }
    state->is_at_gate = minds_gates && deal_with_gate(&wayfarer, step.radius);
    return state->is_at_gate ? cairn_vec2_make(0, 0) : velocity;
}

static void tell_outcome(cairn_self* self)
{
    const cairn_nav_agent* steering = &((const agent_state*)self->state)->steering;
    if (steering->status == CAIRN_AGENT_ARRIVED) {
        CAIRN_RAISE(self, cairn_arrive_event, .position = steering->goal);
    } else if (steering->status == CAIRN_AGENT_GAVE_UP) {
        CAIRN_RAISE(self, cairn_give_up_event, .position = steering->goal, .status = steering->path_status);
    }
}

CAIRN_TICK(steer)
{
    agent_state* state = self->state;
    cairn_prefetch_later(state, sizeof *state, LOOK_AHEAD);
    const cairn_locate_query here = cairn_locate_self(self);
    measure_last_step(state, here.position);
    if (state->is_resting && here.found && !is_due(self, FRAMES_BETWEEN_STIRS)) {
        return;
    }
    cairn_motion_query motion = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_motion_query, &motion);
    state->is_steering = here.found && motion.top_speed > 0 && !cairn_is_the_players(self);
    if (!state->is_steering) {
        return;
    }
    const cairn_vec2 velocity = choose_velocity(self, &motion, here.scale);
    state->is_resting = cairn_vec2_is_zero(velocity) && !cairn_nav_agent_is_busy(&state->steering);
    if (!cairn_vec2_is_zero(velocity)) {
        CAIRN_RAISE(self, cairn_move_event, .direction = cairn_vec2_scale(velocity, 1 / motion.top_speed));
    }
    if (state->owes_outcome && !cairn_nav_agent_is_busy(&state->steering)) {
        state->owes_outcome = false;
        tell_outcome(self);
    }
}

static void note_position(cairn_self* self)
{
    agent_state* state = self->state;
    state->position = cairn_locate_self(self).position;
}

CAIRN_ON(cairn_go_to_event, set_out)
{
    const agent_settings* settings = self->settings;
    agent_state* state = self->state;
    state->pace = event->pace > 0 ? cairn_min(event->pace, 1) : 1;
    state->owes_outcome = true;
    state->is_resting = false;
    cairn_nav_agent_go_to(&state->steering, event->position,
                          event->threshold > 0 ? event->threshold : settings->threshold);
}

CAIRN_ON(cairn_halt_event, stop_going)
{
    agent_state* state = self->state;
    state->owes_outcome = false;
    cairn_nav_agent_halt(&state->steering);
}

CAIRN_ON(cairn_journey_query, tell_journey)
{
    const cairn_nav_agent* steering = &((const agent_state*)self->state)->steering;
    event->is_going = cairn_nav_agent_is_busy(steering);
    event->is_waiting = event->is_going && steering->status != CAIRN_AGENT_GOING;
    event->goal = steering->goal;
    event->status = steering->path_status;
    cairn_vec2 corners[CAIRN_NAV_AGENT_CORNERS];
    const uint32_t count = event->wants_corners ? cairn_nav_agent_corners(steering, corners) : 0;
    for (uint32_t i = 0; i < count; i++) {
        CAIRN_APPEND(self, &event->corners, corners[i]);
    }
}

CAIRN_ON(cairn_roaming_query, tell_roaming)
{
    event->roams = true;
}

const cairn_system_def cairn_agent_system = {
    .name = "agent",
    .help =
        "Finds its way to where it is sent, round obstacles and others, by the player's own `move` events.",
    .order = CAIRN_ORDER_STEER,
    .settings = CAIRN_TYPE(agent_settings),
    .state = CAIRN_TYPE(agent_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&set_out, &stop_going, &tell_journey, &tell_roaming),
    .tick = steer,
    .start = note_position,
};
