#include "systems/combat/gauge.h"

CAIRN_STRUCT(stamina_settings,
             (float, max, "What it has when fresh.", .initial = 100, CAIRN_RANGE(0.001, 1e9)),
             (float, recovery, "What comes back each second.", .initial = 40, CAIRN_RANGE(0, 1e9)),
             (float, pause, "How long after an effort that begins.", .initial = 0.8, .unit = "s",
              CAIRN_RANGE(0, 3600)),
             (cairn_color, color, "What to draw its gauge in.", .initial_text = "#78b058"));

static cairn_reserve_def stamina_of(const cairn_self* self)
{
    const stamina_settings* settings = self->settings;
    return (cairn_reserve_def){"stamina", settings->max, settings->recovery, settings->pause,
                               settings->color};
}

// One who is fresh can make any effort, or a move that costs more than the gauge holds could never be made.
CAIRN_ON(cairn_effort_query, weigh_effort)
{
    const cairn_gauge stamina = cairn_reserve_read(self, self->state, stamina_of(self));
    event->too_tired = event->too_tired || stamina.value < cairn_min(event->cost, stamina.max);
}

CAIRN_ON(cairn_replenish_event, fill_or_drain)
{
    const cairn_reserve_def stamina = stamina_of(self);
    if (cairn_name_equals(event->gauge, cairn_name_of(stamina.gauge))) {
        cairn_reserve_add(self, self->state, stamina, event->amount);
    }
}

CAIRN_ON(cairn_damage_event, be_winded)
{
    const cairn_reserve_def stamina = stamina_of(self);
    if (cairn_damage_drains(self, event, stamina.gauge)) {
        cairn_reserve_add(self, self->state, stamina, -event->amount);
    }
}

CAIRN_ON(cairn_gauges_query, tell_gauge)
{
    const cairn_gauge stamina = cairn_reserve_read(self, self->state, stamina_of(self));
    CAIRN_APPEND(self, &event->gauges, stamina);
}

const cairn_system_def cairn_stamina_system = {
    .name = "stamina",
    .help = "Makes moves and blocks cost breath, which comes back after a pause.",
    .order = CAIRN_ORDER_HARM + 1,
    .settings = CAIRN_TYPE(stamina_settings),
    .state = CAIRN_TYPE(cairn_reserve),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&weigh_effort, &fill_or_drain, &be_winded, &tell_gauge),
};
