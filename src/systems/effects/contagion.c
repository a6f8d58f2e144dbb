// Each catch lasts a share of the one that it came from, so an outbreak ends however many pass it back and
// forth: all of it is over within 1 / (1 - share) times the first one's length.
#include "systems/effects/effects.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(contagion_settings,
             (cairn_name, effect, "What it passes on.", .refers_to = "effects", .required = true),
             (float, reach, "From its center to the edge of what can catch it.", .initial = 1.2, .unit = "m",
              CAIRN_RANGE(0, 100)),
             (float, every, "How often it tries.", .initial = 0.5, .unit = "s", CAIRN_RANGE(0.1, 3600)),
             (float, share,
              "How long a catch lasts, as a share of the entity's own, if that is not for good.",
              .initial = 0.7, CAIRN_RANGE(0, 0.95)));

CAIRN_STRUCT(contagion_state, (uint32_t, age, "How many frames it has run."));

static void spread(cairn_self* self, const contagion_settings* settings, cairn_entity culprit)
{
    const float own_length = cairn_own_condition(self, settings->effect).lasts;
    const float seconds = own_length * settings->share;
    const cairn_locate_query here = cairn_locate_self(self);
    if (!here.found || (own_length > 0 && seconds < settings->every)) {
        return;
    }
    cairn_hit near[CAIRN_MOST_EXPOSED];
    const uint32_t count = cairn_find_exposed(self, here.position, settings->reach * here.scale, near);
    for (uint32_t i = 0; i < count; i++) {
        CAIRN_SEND(self, near[i].entity, cairn_afflict_event, .effect = settings->effect, .seconds = seconds,
                   .source = culprit, .means = cairn_entity_of(self));
    }
}

CAIRN_TICK(pass_it_on)
{
    contagion_state* state = self->state;
    state->age++;
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const contagion_settings* settings = grant.settings;
        if (cairn_is_beat(state->age, settings->every)) {
            spread(self, settings, grant.source.entity);
        }
    }
}

const cairn_system_def cairn_contagion_system = {
    .name = "contagion",
    .help = "Passes an effect to what is near, for a shorter time at each remove. Its grants add up.",
    .order = CAIRN_ORDER_WALK + 50,
    .settings = CAIRN_TYPE(contagion_settings),
    .state = CAIRN_TYPE(contagion_state),
    .fleeting = true,
    .tick = pass_it_on,
};
