#include "systems/combat/combat.h"

#define FARTHEST 100.0F    // Metres.
#define SHARE_A_FRAME 0.3F // Of what is left.
#define LAST_STEP 0.05F    // Metres.

CAIRN_STRUCT(knockback_settings,
             (float, give, "Multiplies a blow's force: less for the heavy, and more for the light.",
              .initial = 1, CAIRN_RANGE(0, 100)));

CAIRN_STRUCT(knockback_state, (cairn_vec2, left, "How far it has still to slide.", .unit = "m"),
             (bool, has_slid, "It has done this frame's share."));

CAIRN_ON(cairn_damage_event, take_the_force)
{
    const knockback_settings* settings = self->settings;
    knockback_state* state = self->state;
    const float distance = cairn_min(event->force * settings->give, FARTHEST);
    const cairn_vec2 push = cairn_vec2_scale(cairn_vec2_normalize(event->direction), distance);
    if (event->force > 0 && isfinite(push.x + push.y)) {
        state->left = cairn_vec2_limit(cairn_vec2_add(state->left, push), FARTHEST);
    }
}

static cairn_vec2 take_step(knockback_state* state)
{
    const float share = cairn_vec2_length(state->left) > LAST_STEP ? SHARE_A_FRAME : 1;
    const cairn_vec2 step = cairn_vec2_scale(state->left, share);
    state->left = cairn_vec2_subtract(state->left, step);
    return step;
}

// Collision is the dearest part of a fight, so the shove rides on any other movement that there is.
CAIRN_ON(cairn_displace_event, join_in)
{
    knockback_state* state = self->state;
    if (!cairn_vec2_is_zero(state->left) && !state->has_slid) {
        event->delta = cairn_vec2_add(event->delta, take_step(state));
        state->has_slid = true;
    }
}

CAIRN_TICK(slide)
{
    knockback_state* state = self->state;
    if (!cairn_vec2_is_zero(state->left) && !state->has_slid) {
        CAIRN_RAISE(self, cairn_displace_event, .delta = take_step(state));
    }
    state->has_slid = false;
}

const cairn_system_def cairn_knockback_system = {
    .name = "knockback",
    .help = "Lets the force of a hit shove the entity.",
    .order = CAIRN_ORDER_HARM + 20,
    .settings = CAIRN_TYPE(knockback_settings),
    .state = CAIRN_TYPE(knockback_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&take_the_force, &join_in),
    .tick = slide,
};
