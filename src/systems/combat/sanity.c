#include "systems/combat/gauge.h"

CAIRN_STRUCT(sanity_settings, (float, max, "What it has when calm.", .initial = 100, CAIRN_RANGE(0.001, 1e9)),
             (float, recovery, "What comes back in each second of rest.", .initial = 1, CAIRN_RANGE(0, 1e9)),
             (float, pause, "How long it must go unshaken, unhurt and without attacking to be at rest.",
              .initial = 10, .unit = "s", CAIRN_RANGE(0, 3600)),
             (cairn_name, effect, "What befalls it when it has none left, if anything.",
              .refers_to = "effects"),
             (float, rebound, "What comes back as it despairs, so that one fright cannot hold it forever.",
              CAIRN_RANGE(0, 1e9)),
             (cairn_color, color, "What to draw its gauge in.", .initial_text = "#9878d8"));

static cairn_reserve_def sanity_of(const cairn_self* self)
{
    const sanity_settings* settings = self->settings;
    return (cairn_reserve_def){"sanity", settings->max, settings->recovery, settings->pause, settings->color};
}

static void change(cairn_self* self, float amount, cairn_entity source)
{
    const sanity_settings* settings = self->settings;
    const float excess = -amount - cairn_reserve_read(self, self->state, sanity_of(self)).value;
    cairn_reserve_add(self, self->state, sanity_of(self), amount);
    if (amount < 0 && excess >= 0) {
        cairn_reserve_add(self, self->state, sanity_of(self), settings->rebound);
        CAIRN_RAISE(self, cairn_despair_event, .excess = excess);
        if (!cairn_name_is_empty(settings->effect)) {
            CAIRN_RAISE(self, cairn_afflict_event, .effect = settings->effect, .source = source);
        }
    }
}

static void stop_resting(cairn_self* self)
{
    cairn_reserve_add(self, self->state, sanity_of(self), 0);
}

CAIRN_ON(cairn_damage_event, be_shaken)
{
    if (cairn_damage_drains(self, event, sanity_of(self).gauge)) {
        change(self, -event->amount, event->attacker);
    } else if (event->amount > 0) {
        stop_resting(self);
    }
}

CAIRN_ON(cairn_attack_event, join_the_fight)
{
    stop_resting(self);
}

CAIRN_ON(cairn_replenish_event, fill_or_drain)
{
    if (cairn_name_equals(event->gauge, cairn_name_of(sanity_of(self).gauge))) {
        change(self, event->amount, (cairn_entity){0});
    }
}

CAIRN_ON(cairn_gauges_query, tell_gauge)
{
    const cairn_gauge sanity = cairn_reserve_read(self, self->state, sanity_of(self));
    CAIRN_APPEND(self, &event->gauges, sanity);
}

const cairn_system_def cairn_sanity_system = {
    .name = "sanity",
    .help = "Gives the entity a mind that horrors wear down, and that rest restores.",
    .order = CAIRN_ORDER_HARM + 2,
    .settings = CAIRN_TYPE(sanity_settings),
    .state = CAIRN_TYPE(cairn_reserve),
    .own = CAIRN_HANDLERS(&be_shaken, &join_the_fight, &fill_or_drain, &tell_gauge),
};
