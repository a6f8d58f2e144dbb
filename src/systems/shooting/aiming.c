#include "systems/shooting/shooting.h"

CAIRN_STRUCT(aiming_settings,
             (cairn_name, stance, "The clip that its wielder holds after a shot.", .initial_text = "aim"),
             (float, seconds, "For how long.", .initial = 1.2, .unit = "s", CAIRN_RANGE(0, 600)),
             (float, steady, "How long they face along the shot, whichever way they walk.", .initial = 0.35,
              .unit = "s", CAIRN_RANGE(0, 600)));

CAIRN_STRUCT(aiming_state, (int64_t, fired_in, "The frame of the last shot, or 0."),
             (cairn_vec2, direction, "Where it went."));

CAIRN_ON(cairn_shot_event, note_shot)
{
    aiming_state* state = self->state;
    *state = (aiming_state){cairn_this_frame(self), event->fire.direction};
}

static bool wielder_fired_within(const cairn_self* self, float seconds)
{
    const aiming_state* state = self->state;
    return state->fired_in > 0 && cairn_this_frame(self) - state->fired_in < cairn_frames_in(seconds) &&
           cairn_is_from_wielder(self);
}

// A dodge or a stagger still turns its own way.
CAIRN_ON(cairn_displace_event, hold_facing)
{
    const aiming_settings* settings = self->settings;
    const aiming_state* state = self->state;
    if (wielder_fired_within(self, settings->steady) && !cairn_is_occupied(self, cairn_event_target(self))) {
        event->face = state->direction;
    }
}

CAIRN_ON(cairn_appearance_query, show_stance)
{
    const aiming_settings* settings = self->settings;
    if (cairn_name_is_empty(event->stance) && wielder_fired_within(self, settings->seconds)) {
        event->stance = settings->stance;
    }
}

const cairn_system_def cairn_aiming_system = {
    .name = "aiming",
    .help = "Has a gun's wielder hold it up, and face along its shots.",
    .order = CAIRN_ORDER_PLACE - 10,
    .settings = CAIRN_TYPE(aiming_settings),
    .state = CAIRN_TYPE(aiming_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&note_shot),
    .carried = CAIRN_HANDLERS(&hold_facing, &show_stance),
};
