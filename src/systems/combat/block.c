#include "systems/combat/combat.h"

#define GREATEST_DEBT 1e12F // Stamina.

CAIRN_STRUCT(block_settings,
             (float, give, "The share of a blow's force that still moves it.", .initial = 0.4,
              CAIRN_RANGE(0, 1)),
             (cairn_name, broken, "How it reels when it is too tired to hold its guard.",
              .initial_text = "stagger", .refers_to = "moves"));

CAIRN_STRUCT(block_state, (int64_t, frame, "When it last met a hit."),
             (float, cost, "Of the hits in that frame."),
             (float, earlier_cost, "Of those in the frame before."));

// The stamina for a hit is taken late in the next frame, so what is still owed counts too.
static cairn_effort_query weigh_effort(cairn_self* self, float cost)
{
    block_state* state = self->state;
    const int64_t frame = cairn_this_frame(self);
    if (state->frame != frame) {
        *state = (block_state){.frame = frame, .earlier_cost = state->frame == frame - 1 ? state->cost : 0};
    }
    const float owed = state->earlier_cost + state->cost;
    state->cost = cairn_min(state->cost + cost, GREATEST_DEBT);
    cairn_effort_query effort = {.cost = cost};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_effort_query, &effort);
    if (owed > 0 && !effort.too_tired) {
        cairn_effort_query in_all = {.cost = owed + cost};
        CAIRN_ASK(self, cairn_entity_of(self), cairn_effort_query, &in_all);
        effort.too_tired = in_all.too_tired;
    }
    return effort;
}

CAIRN_ON(cairn_damage_event, take_it_on_the_guard)
{
    const block_settings* settings = self->settings;
    cairn_guard_query guard;
    if (!cairn_meets_guard(self, event, &guard)) {
        return;
    }
    const cairn_effort_query effort = weigh_effort(self, event->amount * guard.cost);
    if (effort.cost > 0) {
        CAIRN_RAISE(self, cairn_replenish_event, .gauge = cairn_name_of("stamina"), .amount = -effort.cost);
    }
    CAIRN_RAISE(self, cairn_clash_event, .attacker = event->attacker,
                .outcome = effort.too_tired ? CAIRN_CLASH_BROKEN : CAIRN_CLASH_BLOCKED);
    if (effort.too_tired) {
        CAIRN_RAISE(self, cairn_perform_event, .direction = guard.direction, .move = settings->broken);
        return;
    }
    event->amount = guard.share < 1 ? event->amount * (1 - guard.share) : 0;
    event->force *= settings->give;
    event->effect = (cairn_name){0};
    event->is_blocked = true;
}

const cairn_system_def cairn_block_system = {
    .name = "block",
    .help = "Softens a blow or a missile that meets the entity's guard, at a cost in stamina.",
    .order = CAIRN_ORDER_BLOCK,
    .settings = CAIRN_TYPE(block_settings),
    .state = CAIRN_TYPE(block_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&take_it_on_the_guard),
};
