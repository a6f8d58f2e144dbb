#include "systems/combat/combat.h"

#define FARTHEST 100.0F     // Metres.
#define SHARE_A_FRAME 0.25F // Of what is left.
#define LAST_STEP 0.02F     // Metres.

CAIRN_STRUCT(knockback_settings,
             (float, give, "Multiplies a blow's force: less for the heavy, and more for the light.",
              .initial = 1, CAIRN_RANGE(0, 100)));

CAIRN_STRUCT(knockback_state, (cairn_vec2, left, "How far it has still to slide.", .unit = "m"));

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

CAIRN_TICK(slide)
{
    knockback_state* state = self->state;
    if (!cairn_vec2_is_zero(state->left)) {
        const float share = cairn_vec2_length(state->left) > LAST_STEP ? SHARE_A_FRAME : 1;
        const cairn_vec2 step = cairn_vec2_scale(state->left, share);
        state->left = cairn_vec2_subtract(state->left, step);
        CAIRN_RAISE(self, cairn_displace_event, .delta = step);
    }
}

const cairn_system_def cairn_knockback_system = {
    .name = "knockback",
    .help = "Lets the force of a hit shove the entity.",
    .order = CAIRN_ORDER_HARM + 20,
    .settings = CAIRN_TYPE(knockback_settings),
    .state = CAIRN_TYPE(knockback_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&take_the_force),
    .tick = slide,
};
