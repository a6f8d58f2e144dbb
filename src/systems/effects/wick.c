#include "systems/effects/effects.h"

#define FAINTEST 0.35F // The share of its light that is left with the last drop.

CAIRN_STRUCT(wick_settings, (cairn_name, gauge, "What it burns.", .initial_text = "oil"),
             (cairn_color, color, "What to draw that gauge in.", .initial_text = "#e8a848"),
             (float, max, "What it holds when full.", .initial = 100, CAIRN_RANGE(0.001, 1e6)),
             (float, lasts, "How long that burns.", .initial = 480, .unit = "s", CAIRN_RANGE(0.1, 1e5)),
             (float, low, "The share below which it dims and gutters.", .initial = 0.2,
              CAIRN_RANGE(0.001, 1)),
             (cairn_name, dark_model, "What to draw while it gives no light, if not the same.",
              .refers_to = "models"));

CAIRN_STRUCT(wick_state, (double, burnt, "What has gone from a full one.", CAIRN_AT_LEAST(0)),
             (bool, is_shuttered, "It neither shines nor burns."));

static float what_is_left(const cairn_self* self)
{
    const wick_settings* settings = self->settings;
    const wick_state* state = self->state;
    return cairn_max(0, settings->max - (float)state->burnt);
}

static bool is_lit(cairn_self* self)
{
    const wick_state* state = self->state;
    cairn_room_query room = {.slot = cairn_world_slot_of(cairn_world_of(self), cairn_entity_of(self))};
    CAIRN_ASK(self, cairn_own_holder(self), cairn_room_query, &room);
    return !state->is_shuttered && what_is_left(self) > 0 && room.use != CAIRN_SLOT_STORE;
}

// Its state is fleeting: one that has been in the player's hand is remembered for having been moved.
CAIRN_TICK(burn)
{
    const wick_settings* settings = self->settings;
    wick_state* state = self->state;
    if (!cairn_entity_is_null(cairn_own_holder(self)) && is_lit(self)) {
        state->burnt += (double)(settings->max / settings->lasts * CAIRN_FRAME_SECONDS);
    }
}

CAIRN_ON(cairn_replenish_event, refill)
{
    const wick_settings* settings = self->settings;
    wick_state* state = self->state;
    if (cairn_name_equals(event->gauge, settings->gauge) && isfinite(event->amount)) {
        const float before = what_is_left(self);
        const float after = cairn_clamp(before + event->amount, 0, settings->max);
        state->burnt = (double)(settings->max - after);
        event->amount -= after - before;
    }
}

CAIRN_ON(cairn_used_event, work_the_shutter)
{
    wick_state* state = self->state;
    state->is_shuttered = !state->is_shuttered;
}

CAIRN_ON(cairn_gauges_query, tell_gauge)
{
    const wick_settings* settings = self->settings;
    CAIRN_APPEND(self, &event->gauges,
                 (cairn_gauge){.name = settings->gauge,
                               .value = what_is_left(self),
                               .max = settings->max,
                               .color = settings->color});
}

CAIRN_ON(cairn_glow_query, dim)
{
    const wick_settings* settings = self->settings;
    const float health = cairn_min(what_is_left(self) / (settings->max * settings->low), 1);
    const float share = is_lit(self) ? cairn_lerp(FAINTEST, 1, health) : 0;
    event->radius *= share;
    event->intensity *= share;
    event->flicker = cairn_lerp(1, event->flicker, health);
}

CAIRN_ON(cairn_appearance_query, show_dark)
{
    const wick_settings* settings = self->settings;
    if (!cairn_name_is_empty(settings->dark_model) && !is_lit(self)) {
        event->model = settings->dark_model;
    }
}

CAIRN_ON(cairn_spoilage_query, tell_if_dry)
{
    event->is_spoiled = event->is_spoiled || what_is_left(self) == 0;
}

const cairn_system_def cairn_wick_system = {
    .name = "wick",
    .help = "Makes the entity's light burn a gauge while it is held. Using it shutters it, or opens it.",
    .order = CAIRN_ORDER_PRESENT + 10,
    .settings = CAIRN_TYPE(wick_settings),
    .state = CAIRN_TYPE(wick_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&refill, &work_the_shutter, &tell_gauge, &dim, &show_dark, &tell_if_dry),
    .carried = CAIRN_HANDLERS(&refill, &tell_gauge),
    .tick = burn,
};
