#include "systems/effects/effects.h"
#include "systems/items/merits.h"

CAIRN_STRUCT(bestow_settings, (cairn_name, effect, "An effect or trait to give.", .refers_to = "effects"),
             (cairn_name, grants, "A preset whose systems to give, with no name to show.",
              .refers_to = "presets"));

CAIRN_STRUCT(bestow_state, (bool, is_given, "It is in a slot that it is made for."),
             (cairn_name, effect, "What it has given its holder.", .refers_to = "effects"));

static void give(cairn_self* self)
{
    const bestow_settings* settings = self->settings;
    bestow_state* state = self->state;
    const cairn_entity me = cairn_entity_of(self);
    cairn_fit_query fit = {.slot = cairn_world_slot_of(cairn_world_of(self), me)};
    CAIRN_ASK(self, me, cairn_fit_query, &fit);
    if (fit.choice == 0) {
        return;
    }
    *state = (bestow_state){.is_given = true, .effect = settings->effect};
    cairn_grant_preset(self, cairn_own_holder(self), settings->grants, (cairn_source){.entity = me});
    const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, state->effect);
    if (effect != NULL) {
        cairn_grant_preset(self, cairn_own_holder(self), effect->grants, (cairn_source){me, state->effect});
        for (uint32_t i = 0; i < effect->ends.count; i++) {
            CAIRN_SEND(self, cairn_own_holder(self), cairn_cure_event, .effect = effect->ends.items[i]);
        }
    }
}

static void take_back(cairn_self* self)
{
    const bestow_settings* settings = self->settings;
    bestow_state* state = self->state;
    const cairn_entity me = cairn_entity_of(self);
    if (state->is_given) {
        const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, state->effect);
        cairn_revoke_preset(self, cairn_own_holder(self), settings->grants, (cairn_source){.entity = me});
        cairn_revoke_preset(self, cairn_own_holder(self), effect != NULL ? effect->grants : (cairn_name){0},
                            (cairn_source){me, state->effect});
    }
    *state = (bestow_state){0};
}

CAIRN_ON(cairn_conditions_query, tell_effect)
{
    const bestow_state* state = self->state;
    const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, state->effect);
    if (effect == NULL || !cairn_entity_equals(cairn_event_target(self), cairn_own_holder(self))) {
        return;
    }
    const cairn_condition for_good = {
        .effect = state->effect, .title = effect->title, .color = effect->color};
    for (uint32_t i = 0; i < event->conditions.count; i++) {
        if (cairn_name_equals(event->conditions.items[i].effect, state->effect)) {
            event->conditions.items[i] = for_good;
            return;
        }
    }
    CAIRN_APPEND(self, &event->conditions, for_good);
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const bestow_settings* settings = self->settings;
    cairn_add_effect_merit(self, event, "merit.bestows", settings->effect);
}

const cairn_system_def cairn_bestow_system = {
    .name = "bestow",
    .help = "Gives its holder an effect or systems for as long as it is in a slot that it is made for.",
    .order = CAIRN_ORDER_HARM + 30,
    .settings = CAIRN_TYPE(bestow_settings),
    .state = CAIRN_TYPE(bestow_state),
    .own = CAIRN_HANDLERS(&tell_merits),
    .carried = CAIRN_HANDLERS(&tell_effect),
    .attached = give,
    .detaching = take_back,
};
