// Mind control. The possessed body gets this system a frame before it gets Player Controls, so that it knows
// the way home before anything can happen to it. Every way of ending removes the system, and its `stop`
// does whatever is left to do.
#include "systems/effects/possession.h"
#include "base/value.h"

#include "systems/effects/effects.h"
#include "systems/frames.h"

CAIRN_STRUCT(
    possession_settings,
    (cairn_name, title, "What it is called among the entity's conditions.", .initial_text = "Possessed"),
    (cairn_name, description, "What is said of it there.",
     .initial_text = "You are in a borrowed body. Your own stands where you left it, and can be hurt."),
    (cairn_color, color, "What to draw that in.", .initial_text = "#c9a8f0"));

CAIRN_STRUCT(possession_state, (cairn_entity, body, "What is possessed; null until that begins."),
             (cairn_entity, home, "Where the player's controls go back to."),
             (int64_t, since, "The frame at whose end they came."),
             (int64_t, until, "The frame at whose end they go; 0 for none."),
             (cairn_name_list, muted, "The systems that it has silenced."),
             (bool, has_stopped,
              "Its `stop` has run. It outlasts that only while its entity is being destroyed."));

CAIRN_STRUCT(possessed_event, (cairn_entity, from, "What has the player's controls now."),
             (cairn_entity, home, "Where they go back to."),
             (float, seconds, "For how long; 0 for as long as both live.", .unit = "s"),
             (int64_t, frame, "When this is due. If it is late, the entity was stowed, and it is ignored."));
CAIRN_EVENT(possessed_event, "possessed", "The entity is being taken over.");

static cairn_name controls(void)
{
    return cairn_name_of(cairn_player_controls_system.name);
}

static bool has_controls(const cairn_self* self, cairn_entity entity)
{
    return cairn_world_has_system(cairn_world_of(self), entity, controls());
}

// A home that was stowed far behind is woken first, since stowed controls are muted.
static void move_controls_home(cairn_self* self)
{
    const possession_state* state = self->state;
    for (cairn_entity sleeper = state->home;
         !cairn_entity_is_null(sleeper) && has_controls(self, state->body);
         sleeper = cairn_world_holder_of(cairn_world_of(self), sleeper)) {
        cairn_unstow(self, sleeper);
    }
    cairn_move_system(self, state->body, state->home, controls());
}

// The controls go at once, so that no later request of this frame can take them elsewhere as well.
static void end(cairn_self* self)
{
    move_controls_home(self);
    cairn_remove_system(self, cairn_entity_of(self), cairn_name_of(cairn_possession_system.name));
}

void cairn_reach_for_a_mind(cairn_self* self, const cairn_possess_event* event)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_entity me = cairn_entity_of(self);
    if (!cairn_world_is_alive(world, event->body) || cairn_world_is_stowed(world, event->body)) {
        cairn_cancel(self, "there is nobody there");
    } else if (has_controls(self, event->body)) {
        cairn_cancel(self, "it already has a player");
    } else if (cairn_entity_equals(event->body, event->home)) {
        CAIRN_RAISE(self, cairn_release_event, .caller = me);
    } else {
        cairn_add_system(self, event->body, cairn_name_of(cairn_possession_system.name), (cairn_name){0});
        CAIRN_DEFER(self, event->body, 1, possessed_event, .from = me,
                    .home = cairn_entity_is_null(event->home) ? me : event->home, .seconds = event->seconds,
                    .frame = cairn_this_frame(self) + 1);
    }
}

// Whatever runs from the player's turn up to the abilities is deciding what the entity wants, whoever wrote
// it.
static void mute_what_steers(cairn_self* self)
{
    possession_state* state = self->state;
    for (cairn_instance each = cairn_world_next_instance(cairn_world_of(self), state->body, NULL);
         each.system != NULL && each.system->order < CAIRN_ORDER_ABILITY;
         each = cairn_world_next_instance(cairn_world_of(self), state->body, each.system)) {
        if (each.system->order < CAIRN_ORDER_DECIDE || each.system == &cairn_player_controls_system) {
            continue;
        }
        const cairn_name name = cairn_name_of(each.system->name);
        const bool is_new = !cairn_is_listed(&state->muted, name);
        if (is_new) {
            CAIRN_APPEND(self, &state->muted, name);
        }
        if ((is_new || each.mute_count == 0) && cairn_is_listed(&state->muted, name)) {
            cairn_mute(self, state->body, name);
        }
    }
}

CAIRN_ON(possessed_event, take_over)
{
    possession_state* state = self->state;
    const cairn_entity me = cairn_entity_of(self);
    if (!cairn_entity_is_null(state->body) || event->frame != cairn_this_frame(self) ||
        has_controls(self, me) || !has_controls(self, event->from)) {
        cairn_cancel(self, "the moment has passed");
        return;
    }
    state->body = me;
    state->home = event->home;
    state->since = event->frame;
    state->until = event->seconds > 0 ? event->frame + cairn_frames_in(event->seconds) : 0;
    cairn_move_system(self, event->from, me, controls());
    cairn_grant(self, state->home, cairn_name_of(cairn_trance_system.name), (cairn_name){0},
                (cairn_source){.entity = me});
}

CAIRN_TICK(keep_hold)
{
    const possession_state* state = self->state;
    const bool has_left = cairn_this_frame(self) > state->since && !has_controls(self, state->body);
    if (!cairn_entity_equals(state->body, cairn_entity_of(self)) || has_left ||
        !cairn_world_is_alive(cairn_world_of(self), state->home) ||
        (state->until != 0 && cairn_this_frame(self) >= state->until)) {
        end(self);
    } else {
        mute_what_steers(self);
    }
}

CAIRN_ON(cairn_possess_event, remember_the_way_home)
{
    const possession_state* state = self->state;
    event->home = cairn_entity_is_null(event->home) ? state->home : event->home;
}

CAIRN_ON(cairn_release_event, let_go)
{
    end(self);
}

CAIRN_ON(cairn_travel_event, stay_on_this_floor)
{
    if (!cairn_entity_is_null(((const possession_state*)self->state)->body)) {
        cairn_cancel(self, "the player's own body would be left behind");
    }
}

// Each request lapses where it is not needed. If the home is dead, only the removal is left, and there is no
// player any more.
static void go_home(cairn_self* self)
{
    possession_state* state = self->state;
    state->has_stopped = true;
    for (uint32_t i = 0; i < state->muted.count; i++) {
        cairn_unmute(self, state->body, state->muted.items[i]);
    }
    cairn_revoke(self, state->home, cairn_name_of(cairn_trance_system.name),
                 (cairn_source){.entity = state->body});
    move_controls_home(self);
    cairn_remove_system(self, state->body, controls());
}

void cairn_outlive_the_body(cairn_self* self)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_entity body = cairn_entity_of(self);
    const possession_state* state =
        cairn_world_instance(world, body, cairn_name_of(cairn_possession_system.name)).state;
    if (state != NULL && state->has_stopped && cairn_entity_equals(state->body, body)) {
        cairn_add_system(self, state->home, controls(), cairn_world_instance(world, body, controls()).preset);
    }
}

CAIRN_ON(cairn_conditions_query, tell_time_left)
{
    const possession_settings* settings = self->settings;
    const possession_state* state = self->state;
    const float frames_left = state->until > 0 ? -cairn_frames_since(self, state->until) : 0;
    CAIRN_APPEND(self, &event->conditions,
                 (cairn_condition){.title = settings->title,
                                   .description = settings->description,
                                   .color = settings->color,
                                   .seconds = frames_left * CAIRN_FRAME_SECONDS});
}

const cairn_system_def cairn_possession_system = {
    .name = "possession",
    .help = "Mutes what steers the entity while the player does, and then sends the player home. `possess` "
            "adds it.",
    .order = CAIRN_ORDER_DECIDE - 10,
    .settings = CAIRN_TYPE(possession_settings),
    .state = CAIRN_TYPE(possession_state),
    .own = CAIRN_HANDLERS(&take_over, &remember_the_way_home, &let_go, &stay_on_this_floor, &tell_time_left),
    .tick = keep_hold,
    .stop = go_home,
};

const cairn_system_def cairn_trance_system = {
    .name = "trance",
    .help = "Marks the body that the player has left, so that its level remembers it. `possess` grants it.",
    .order = CAIRN_ORDER_PRESENT,
};
