// The leaves for what a creature does where it stands.
#include "systems/awareness/leaves.h"

#define SWEEP_RADIANS 1.6F      // To either side, as it looks around.
#define BACKWARD_SHARE 0.5F     // Of a sidestep.
#define FACING_ALIGNMENT 0.998F // The cosine of what it does not bother to turn.

enum {
    USUAL_FRAMES_TO_COVER = 3,
    MOST_FRAMES_TO_COVER = 15,
};

// For what must be raised in every frame, by a tree that may think less often: how many frames to raise it
// for now. `thought_in` is the leaf's own note of when it last did, which starts at 0.
static uint32_t frames_to_cover(const cairn_self* self, int64_t* thought_in)
{
    const int64_t frame = cairn_this_frame(self);
    const bool is_known =
        *thought_in > 0 && *thought_in < frame && frame - *thought_in <= MOST_FRAMES_TO_COVER;
    const uint32_t frames = is_known ? (uint32_t)(frame - *thought_in) : USUAL_FRAMES_TO_COVER;
    *thought_in = frame;
    return frames;
}

bool cairn_turn_toward(cairn_self* self, cairn_vec2 direction, int64_t* thought_in)
{
    const uint32_t frames = frames_to_cover(self, thought_in);
    const cairn_vec2 ahead = cairn_vec2_from_angle(cairn_locate_self(self).facing);
    if (cairn_vec2_is_zero(direction) ||
        cairn_vec2_dot(ahead, cairn_vec2_normalize(direction)) >= FACING_ALIGNMENT) {
        return true;
    }
    for (uint32_t delay = 1; delay <= frames; delay++) {
        CAIRN_DEFER(self, cairn_entity_of(self), delay, cairn_move_event, .face = direction);
    }
    return false;
}

CAIRN_STRUCT(spell_settings,
             (float, seconds, "For how long.", .initial = 1, .unit = "s", CAIRN_RANGE(0, 3600)),
             (float, spread, "The share by which that varies.", CAIRN_RANGE(0, 1)));

CAIRN_STRUCT(spell, (int64_t, from, "The frame in which it began."),
             (int64_t, until, "The one in which it ends."),
             (float, facing, "How it faced as it began.", .unit = "rad"),
             (cairn_vec2, lead, "Its lead as it began.", .unit = "m"),
             (int64_t, thought_in, "The frame of its last tick."));

CAIRN_LEAF_HOOK(stand_for_a_spell)
{
    const spell_settings* settings = self->settings;
    *(spell*)self->state =
        (spell){cairn_this_frame(self), cairn_frame_in_about(self, settings->seconds, settings->spread),
                cairn_locate_self(self).facing, cairn_own_awareness(self).lead, 0};
    cairn_stand_still(self);
}

static bool is_over(const cairn_self* self)
{
    return cairn_this_frame(self) >= ((const spell*)self->state)->until;
}

CAIRN_LEAF(stare)
{
    spell* state = self->state;
    if (is_over(self)) {
        return CAIRN_BEHAVIOR_SUCCESS;
    }
    cairn_turn_toward(self, cairn_way_to_lead(self), &state->thought_in);
    return CAIRN_BEHAVIOR_RUNNING;
}

const cairn_leaf_def cairn_stare_leaf = {
    .name = "stare",
    .help = "Stands for a time, turned toward its lead.",
    .settings = CAIRN_TYPE(spell_settings),
    .state = CAIRN_TYPE(spell),
    .start = stand_for_a_spell,
    .tick = stare,
};

CAIRN_LEAF(look_around)
{
    spell* state = self->state;
    if (cairn_vec2_distance(cairn_own_awareness(self).lead, state->lead) > CAIRN_FRESH_LEAD) {
        return CAIRN_BEHAVIOR_FAILURE;
    }
    if (is_over(self)) {
        return CAIRN_BEHAVIOR_SUCCESS;
    }
    const double share = ((double)cairn_this_frame(self) - (double)state->from) /
                         fmax(1, (double)state->until - (double)state->from);
    const float aside = SWEEP_RADIANS * cairn_sin(2 * CAIRN_PI * cairn_clamp((float)share, 0, 1));
    cairn_turn_toward(self, cairn_vec2_from_angle(state->facing + aside), &state->thought_in);
    return CAIRN_BEHAVIOR_RUNNING;
}

const cairn_leaf_def cairn_look_around_leaf = {
    .name = "look_around",
    .help = "Stands, and turns to one side and then the other. It fails when there is a fresh lead.",
    .settings = CAIRN_TYPE(spell_settings),
    .state = CAIRN_TYPE(spell),
    .start = stand_for_a_spell,
    .tick = look_around,
};

CAIRN_LEAF(hold_guard)
{
    spell* state = self->state;
    if (is_over(self)) {
        return CAIRN_BEHAVIOR_SUCCESS;
    }
    const cairn_vec2 way = cairn_way_to_lead(self);
    const uint32_t frames = frames_to_cover(self, &state->thought_in);
    for (uint32_t delay = 1; delay <= frames; delay++) {
        CAIRN_DEFER(self, cairn_entity_of(self), delay, cairn_block_event, .direction = way);
    }
    return CAIRN_BEHAVIOR_RUNNING;
}

const cairn_leaf_def cairn_hold_guard_leaf = {
    .name = "hold_guard",
    .help = "Stands for a time, and raises `block` toward its lead.",
    .settings = CAIRN_TYPE(spell_settings),
    .state = CAIRN_TYPE(spell),
    .start = stand_for_a_spell,
    .tick = hold_guard,
};

// Moves. Each leaf raises its event as it starts, and then waits for the creature to be free.

CAIRN_STRUCT(deed, (bool, has_arrived, "Its event was raised in an earlier frame."));

static cairn_behavior_result see_it_through(cairn_self* self, cairn_name expected)
{
    deed* state = self->state;
    if (!state->has_arrived) {
        state->has_arrived = true;
        return CAIRN_BEHAVIOR_RUNNING;
    }
    const cairn_activity_query activity = cairn_activity_of(self, cairn_entity_of(self));
    if (!activity.busy) {
        return CAIRN_BEHAVIOR_SUCCESS;
    }
    return cairn_name_is_empty(expected) || cairn_name_equals(activity.move, expected)
               ? CAIRN_BEHAVIOR_RUNNING
               : CAIRN_BEHAVIOR_FAILURE;
}

CAIRN_LEAF(wait_until_free)
{
    return see_it_through(self, (cairn_name){0});
}

CAIRN_STRUCT(gesture_settings, (cairn_name, move, "What to play, if anything.", .initial_text = "wind_up",
                                .refers_to = "moves"));

CAIRN_LEAF_HOOK(begin_gesture)
{
    const gesture_settings* settings = self->settings;
    if (!cairn_name_is_empty(settings->move)) {
        CAIRN_RAISE(self, cairn_perform_event, .direction = cairn_way_to_lead(self), .move = settings->move);
    }
}

CAIRN_LEAF(finish_gesture)
{
    const gesture_settings* settings = self->settings;
    return cairn_name_is_empty(settings->move) ? CAIRN_BEHAVIOR_SUCCESS
                                               : see_it_through(self, settings->move);
}

const cairn_leaf_def cairn_gesture_leaf = {
    .name = "gesture",
    .help = "Plays the unskippable part of a move toward its lead. It fails if another, such as a stagger, "
            "cuts in.",
    .settings = CAIRN_TYPE(gesture_settings),
    .state = CAIRN_TYPE(deed),
    .start = begin_gesture,
    .tick = finish_gesture,
};

CAIRN_LEAF_HOOK(begin_strike)
{
    CAIRN_RAISE(self, cairn_attack_event, .direction = cairn_way_to_lead(self));
}

const cairn_leaf_def cairn_strike_leaf = {
    .name = "strike",
    .help = "Raises `attack` toward its lead, and succeeds once it is free again.",
    .state = CAIRN_TYPE(deed),
    .start = begin_strike,
    .tick = wait_until_free,
};

CAIRN_LEAF_HOOK(begin_sidestep)
{
    cairn_random random = cairn_draw(self);
    const cairn_vec2 aside = {-BACKWARD_SHARE, cairn_random_below(&random, 2) == 0 ? 1 : -1};
    CAIRN_RAISE(self, cairn_dodge_event,
                .direction = cairn_vec2_turn(aside, cairn_vec2_normalize(cairn_way_to_lead(self))));
}

const cairn_leaf_def cairn_sidestep_leaf = {
    .name = "sidestep",
    .help = "Raises `dodge`, aside and back from its lead, and succeeds once it is free again.",
    .state = CAIRN_TYPE(deed),
    .start = begin_sidestep,
    .tick = wait_until_free,
};

CAIRN_STRUCT(call_settings,
             (float, loudness, "How far off it is heard.", .initial = 16, .unit = "m", CAIRN_RANGE(0, 1000)));

CAIRN_LEAF(call_allies)
{
    const call_settings* settings = self->settings;
    const cairn_awareness_query knows = cairn_own_awareness(self);
    if (settings->loudness == 0 || knows.suspicion == 0) {
        return CAIRN_BEHAVIOR_FAILURE;
    }
    CAIRN_RAISE(self, cairn_noise_event, .position = cairn_locate_self(self).position,
                .loudness = settings->loudness, .kind = cairn_name_of("call"), .about = knows.lead);
    return CAIRN_BEHAVIOR_SUCCESS;
}

const cairn_leaf_def cairn_call_allies_leaf = {
    .name = "call_allies",
    .help = "Makes a noise that tells the friends who hear it of its lead. It fails if it has none.",
    .settings = CAIRN_TYPE(call_settings),
    .instant = true,
    .tick = call_allies,
};
