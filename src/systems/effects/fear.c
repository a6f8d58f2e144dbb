#include "systems/effects/effects.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(fear_settings,
             (float, range, "How far off it feels safe.", .initial = 12, .unit = "m", CAIRN_RANGE(0, 1000)));

CAIRN_STRUCT(fear_state, (bool, is_turned, "A walk that it began in this frame has been turned away."));

// Away from whoever granted this, with length 1; or zero if none of them is near.
static cairn_vec2 way_out(cairn_self* self)
{
    const cairn_locate_query here = cairn_locate_self(self);
    cairn_vec2 sum = {0, 0};
    for (cairn_grant_cursor grant = {0}; here.found && cairn_next_grant(self, &grant);) {
        const fear_settings* settings = grant.settings;
        cairn_locate_query terror = {0};
        CAIRN_ASK(self, grant.source.entity, cairn_locate_query, &terror);
        const cairn_vec2 away = cairn_vec2_subtract(here.position, terror.position);
        if (terror.found && cairn_vec2_length(away) < settings->range) {
            sum = cairn_vec2_add(sum, cairn_vec2_normalize(away));
        }
    }
    return cairn_vec2_normalize(sum);
}

CAIRN_ON(cairn_move_event, turn_away)
{
    fear_state* state = self->state;
    const cairn_vec2 away = way_out(self);
    event->direction = cairn_vec2_is_zero(away) ? event->direction : away;
    state->is_turned = true;
}

CAIRN_TICK(flee)
{
    fear_state* state = self->state;
    const cairn_vec2 away = state->is_turned ? cairn_vec2_make(0, 0) : way_out(self);
    if (!cairn_vec2_is_zero(away)) {
        CAIRN_RAISE(self, cairn_move_event, .direction = away);
    }
    state->is_turned = false;
}

CAIRN_ON(cairn_attack_event, dare_not_attack)
{
    cairn_cancel(self, "it is afraid");
}

CAIRN_ON(cairn_keep_attacking_event, dare_not_keep_on)
{
    cairn_cancel(self, "it is afraid");
}

const cairn_system_def cairn_fear_system = {
    .name = "fear",
    .help = "Makes the entity run from whoever granted it this, and keeps it from attacking.",
    .order = CAIRN_ORDER_ABILITY - 5,
    .settings = CAIRN_TYPE(fear_settings),
    .state = CAIRN_TYPE(fear_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&turn_away, &dare_not_attack, &dare_not_keep_on),
    .tick = flee,
};
