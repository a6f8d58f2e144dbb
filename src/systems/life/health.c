#include "systems/combat/gauge.h"
#include "systems/frames.h"

#include <cairn/systems/chronicle.h>

#define GAUGE "health"
#define FLASH_SECONDS 0.25F
#define LAST_GASP 0.001F // Hit points.
#define GREATEST_WOUND 1e12F

CAIRN_STRUCT(health_settings,
             (float, max, "What it has when unhurt.", .initial = 10, .unit = "hp", CAIRN_RANGE(0.001, 1e9)),
             (cairn_color, color, "What to draw its gauge in.", .initial_text = "#c83c34"));

CAIRN_STRUCT(health_state, (float, lost, "What damage has taken.", .unit = "hp"),
             (bool, is_dead, "It has died, so further blows do nothing."),
             (int64_t, hurt_in, "The frame in which it was last hurt, or 0."));

// Only a wound kills. One who takes off the ring that kept them alive is left at their last gasp.
static cairn_gauge read_gauge(cairn_self* self)
{
    const health_settings* settings = self->settings;
    const health_state* state = self->state;
    const float max = cairn_gauge_capacity(self, GAUGE, settings->max);
    const float left = state->is_dead ? 0 : cairn_max(LAST_GASP, max - state->lost);
    return (cairn_gauge){cairn_name_of(GAUGE), left, max, settings->color};
}

static void wound(cairn_self* self, const cairn_damage_event* damage)
{
    health_state* state = self->state;
    if (state->is_dead) {
        return;
    }
    const float amount = cairn_min(damage->amount, GREATEST_WOUND);
    state->lost += amount;
    state->hurt_in = cairn_this_frame(self);
    state->is_dead = state->lost >= read_gauge(self).max;
    const bool is_an_ailment = damage->delivery == CAIRN_DELIVERY_AILMENT;
    cairn_note_mishap(self, (cairn_mishap){.kind = CAIRN_MISHAP_WOUND,
                                           .culprit.entity = damage->attacker,
                                           .means.entity = damage->weapon,
                                           .how = damage->type,
                                           .effect = is_an_ailment ? damage->effect : (cairn_name){0},
                                           .delivery = damage->delivery,
                                           .amount = amount,
                                           .is_fatal = state->is_dead});
    if (state->is_dead) {
        cairn_perish(self, damage->attacker);
    }
}

CAIRN_ON(cairn_damage_event, take_damage)
{
    if (cairn_damage_drains(self, event, GAUGE)) {
        if (!cairn_entity_is_null(event->attacker)) {
            CAIRN_SEND(self, event->attacker, cairn_dealt_event, .victim = cairn_entity_of(self),
                       .amount = cairn_min(event->amount, read_gauge(self).value),
                       .delivery = event->delivery);
        }
        wound(self, event);
    }
}

CAIRN_ON(cairn_replenish_event, heal_or_drain)
{
    health_state* state = self->state;
    if (!cairn_name_equals(event->gauge, cairn_name_of(GAUGE))) {
        return;
    }
    if (event->amount < 0) {
        wound(self, &(cairn_damage_event){.amount = -event->amount, .delivery = CAIRN_DELIVERY_AILMENT});
    } else if (event->amount > 0 && !state->is_dead) {
        state->lost = cairn_max(0, state->lost - event->amount);
    }
}

CAIRN_ON(cairn_vitals_query, tell_vitals)
{
    const cairn_gauge health = read_gauge(self);
    event->health = health.value;
    event->max_health = health.max;
}

CAIRN_ON(cairn_gauges_query, tell_gauge)
{
    const cairn_gauge health = read_gauge(self);
    CAIRN_APPEND(self, &event->gauges, health);
}

CAIRN_ON(cairn_appearance_query, show_flash)
{
    const health_state* state = self->state;
    const float frames_since = cairn_frames_since(self, state->hurt_in) + event->blend;
    event->hurt =
        state->hurt_in > 0 ? cairn_max(0, 1 - frames_since * CAIRN_FRAME_SECONDS / FLASH_SECONDS) : 0;
}

const cairn_system_def cairn_health_system = {
    .name = "health",
    .help = "Lets the entity be hurt and healed, and die.",
    .order = CAIRN_ORDER_HARM,
    .settings = CAIRN_TYPE(health_settings),
    .state = CAIRN_TYPE(health_state),
    .own = CAIRN_HANDLERS(&take_damage, &heal_or_drain, &tell_vitals, &tell_gauge, &show_flash),
};
