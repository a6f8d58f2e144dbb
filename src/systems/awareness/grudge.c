#include "systems/awareness/awareness.h"

CAIRN_STRUCT(grudge_settings, (float, seconds, "How long it lasts after the last hurt.", .initial = 30,
                               .unit = "s", CAIRN_RANGE(0, 1e6)));

CAIRN_STRUCT(grudge_state, (cairn_entity, against, "Who last hurt it."),
             (int64_t, until, "The frame in which that is forgiven."));

static bool is_an_accident(cairn_self* self, const cairn_damage_event* damage)
{
    const cairn_outlook outlook = cairn_outlook_of(self, cairn_entity_of(self));
    return damage->delivery != CAIRN_DELIVERY_BLOW &&
           cairn_regard_for(&outlook, damage->attacker, cairn_faction_of(self, damage->attacker)) ==
               CAIRN_HELPS &&
           !cairn_activity_of(self, damage->attacker).is_player;
}

CAIRN_ON(cairn_damage_event, take_offense)
{
    const grudge_settings* settings = self->settings;
    grudge_state* state = self->state;
    if (!cairn_entity_is_null(event->attacker) &&
        !cairn_entity_equals(event->attacker, cairn_entity_of(self)) &&
        event->delivery != CAIRN_DELIVERY_AILMENT && !is_an_accident(self, event)) {
        *state = (grudge_state){event->attacker, cairn_this_frame(self) + cairn_frames_in(settings->seconds)};
    }
}

CAIRN_ON(cairn_allegiance_query, tell_grudge)
{
    const grudge_state* state = self->state;
    if (cairn_this_frame(self) < state->until) {
        event->grudge = state->against;
    }
}

const cairn_system_def cairn_grudge_system = {
    .name = "grudge",
    .help = "Makes a foe of whoever last hurt the entity, but for a friend's stray shot or blast.",
    .order = CAIRN_ORDER_HARM + 20,
    .settings = CAIRN_TYPE(grudge_settings),
    .state = CAIRN_TYPE(grudge_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&take_offense, &tell_grudge),
};
