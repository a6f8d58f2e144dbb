#include "systems/activity.h"
#include "systems/combat/combat.h"
#include "systems/frames.h"
#include "systems/surroundings.h"

enum {
    LONGEST_COUNT = 1000000 // Frames.
};

CAIRN_STRUCT(guard_settings,
             (float, arc, "How wide it covers.", .initial = 120, .unit = "degrees", CAIRN_RANGE(0, 360)),
             (float, share, "How much of a blow it stops.", .initial = 0.6, CAIRN_RANGE(0, 1)),
             (float, cost, "The stamina that it takes for each hit point of a blow.", .initial = 4,
              CAIRN_RANGE(0, 1e6)),
             (float, pace, "The share of its speed at which it walks on guard.", .initial = 0.45,
              CAIRN_RANGE(0, 1)),
             (cairn_name, stance, "The clip that it holds.", .initial_text = "guard"));

// It counts from when it was wanted, so that holding it through one's own attack does not raise it anew.
CAIRN_STRUCT(guard_state, (int64_t, wanted_from, "The first of the frames in a row in which it was wanted."),
             (int64_t, wanted_in, "The last of them, or 0."),
             (uint32_t, frames_down, "How long it had not been wanted before them."),
             (bool, is_up, "It was free to guard in the last of them."),
             (cairn_vec2, direction, "Where it faces, with length 1."));

static uint32_t frames_since(const cairn_self* self, int64_t frame)
{
    const float frames = cairn_frames_since(self, frame);
    return frame > 0 ? (uint32_t)cairn_clamp(frames, 0, LONGEST_COUNT) : LONGEST_COUNT;
}

static bool was_up_within(const cairn_self* self, uint32_t frames)
{
    const guard_state* state = self->state;
    return state->is_up && frames_since(self, state->wanted_in) <= frames;
}

CAIRN_ON(cairn_block_event, hold_up)
{
    guard_state* state = self->state;
    const uint32_t gap = frames_since(self, state->wanted_in);
    if (gap > 1) {
        state->wanted_from = cairn_this_frame(self);
        state->frames_down = gap - 1;
    }
    state->wanted_in = cairn_this_frame(self);
    const cairn_activity_query activity = cairn_activity_of(self, cairn_entity_of(self));
    const bool stays_up = state->is_up && gap <= 1;
    const cairn_vec2 aim = cairn_vec2_normalize(event->direction);
    state->is_up = !activity.busy;
    if (activity.busy) {
        cairn_cancel(self, "a move is playing");
    } else if (cairn_vec2_is_zero(aim)) {
        state->direction =
            stays_up ? state->direction : cairn_vec2_from_angle(cairn_locate_self(self).facing);
    } else if (!stays_up || !cairn_vec2_is_zero(cairn_vec2_subtract(aim, state->direction))) {
        state->direction = aim;
        CAIRN_RAISE(self, cairn_displace_event, .face = aim, .turn = CAIRN_PI);
    }
}

// A frame's walk may be raised before its block.
CAIRN_ON(cairn_move_event, walk_warily)
{
    const guard_settings* settings = self->settings;
    const guard_state* state = self->state;
    if (was_up_within(self, 1)) {
        event->face = state->direction;
        cairn_scale_pace(event, settings->pace);
    }
}

CAIRN_ON(cairn_guard_query, tell_guard)
{
    const guard_settings* settings = self->settings;
    const guard_state* state = self->state;
    *event = (cairn_guard_query){.is_up = was_up_within(self, 0),
                                 .direction = state->direction,
                                 .frames_up = frames_since(self, state->wanted_from),
                                 .frames_down = state->frames_down,
                                 .arc = settings->arc,
                                 .share = settings->share,
                                 .cost = settings->cost};
}

CAIRN_ON(cairn_appearance_query, show_stance)
{
    const guard_settings* settings = self->settings;
    if (was_up_within(self, 0)) {
        event->stance = settings->stance;
    }
}

const cairn_system_def cairn_guard_system = {
    .name = "guard",
    .help = "Lets the entity hold up a guard, and walk slowly behind it, while it is not busy.",
    .order = CAIRN_ORDER_ANIMATE + 10,
    .settings = CAIRN_TYPE(guard_settings),
    .state = CAIRN_TYPE(guard_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&hold_up, &walk_warily, &tell_guard, &show_stance),
};
