// An effect is a grant of each system in its preset, whose source is the effect's name and whoever is to
// blame. This system only keeps the list, and the time.
#include "systems/effects/effects.h"
#include "systems/frames.h"

#include <cairn/systems/chronicle.h>

#include <cairn/systems/characters.h>

CAIRN_STRUCT(conditions_settings, (cairn_name_list, innate, "The effects and traits that it starts with.",
                                   .refers_to = "effects"));

CAIRN_STRUCT(held_effect, (cairn_name, effect, "Which one.", .refers_to = "effects"),
             (cairn_entity, source, "Who is to blame, if anyone."),
             (cairn_entity, bearer, "Who has its grants: another entity only if this system has just moved."),
             (int64_t, until, "The frame in which it ends; 0 if it is for good."),
             (uint32_t, frames, "How many it had at first."));
CAIRN_LIST(held_effect_list, held_effect);
CAIRN_STRUCT(conditions_state, (held_effect_list, held, "In the order gained."));

static cairn_name preset_of(const cairn_self* self, const held_effect* held)
{
    const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, held->effect);
    return effect != NULL ? effect->grants : (cairn_name){0};
}

static void give(cairn_self* self, const held_effect* held)
{
    cairn_grant_preset(self, held->bearer, preset_of(self, held), (cairn_source){held->source, held->effect});
}

static void take_back(cairn_self* self, const held_effect* held)
{
    cairn_revoke_preset(self, held->bearer, preset_of(self, held),
                        (cairn_source){held->source, held->effect});
}

static held_effect* find(const cairn_self* self, cairn_name effect)
{
    const conditions_state* state = self->state;
    for (uint32_t i = 0; i < state->held.count; i++) {
        if (cairn_name_equals(state->held.items[i].effect, effect)) {
            return &state->held.items[i];
        }
    }
    return NULL;
}

static void end(cairn_self* self, const held_effect* held)
{
    conditions_state* state = self->state;
    if (held != NULL) {
        take_back(self, held);
        cairn_list_remove(&state->held, sizeof *held, (uint32_t)(held - state->held.items));
    }
}

// Ends what is over, and fetches the grants of the rest if this system has been moved.
static void catch_up(cairn_self* self)
{
    const conditions_state* state = self->state;
    for (uint32_t i = 0; i < state->held.count;) {
        held_effect* held = &state->held.items[i];
        if (held->until != 0 && held->until <= cairn_this_frame(self)) {
            end(self, held);
            continue;
        }
        if (!cairn_entity_equals(held->bearer, cairn_entity_of(self))) {
            take_back(self, held);
            held->bearer = cairn_entity_of(self);
            give(self, held);
        }
        i++;
    }
}

// A timer would be lost for good if it fell due during a mute, or after a move.
CAIRN_TICK(keep_time)
{
    if (((const conditions_state*)self->state)->held.count > 0) {
        catch_up(self);
    }
}

// A second dose never cuts the first short. Its grants come before the old ones go, so that their systems
// keep their state.
static void renew(cairn_self* self, held_effect* held, held_effect dose)
{
    if (cairn_entity_is_null(dose.source)) {
        dose.source = held->source;
    } else if (!cairn_entity_equals(dose.source, held->source)) {
        give(self, &dose);
        take_back(self, held);
        held->source = dose.source;
    }
    if (held->until != 0 && (dose.until == 0 || dose.until > held->until)) {
        *held = dose;
    }
}

static void add(cairn_self* self, held_effect dose)
{
    conditions_state* state = self->state;
    CAIRN_APPEND(self, &state->held, dose);
    if (find(self, dose.effect) != NULL) {
        give(self, &dose);
    }
}

static void gain(cairn_self* self, const cairn_effect_type* effect, const cairn_afflict_event* cause)
{
    for (uint32_t i = 0; i < effect->ends.count; i++) {
        end(self, find(self, effect->ends.items[i]));
    }
    const float seconds = cause->seconds > 0 ? cause->seconds : effect->duration;
    held_effect dose = {.effect = cause->effect, .source = cause->source, .bearer = cairn_entity_of(self)};
    if (seconds > 0) {
        dose.frames = cairn_frames_in(cairn_max(seconds, CAIRN_FRAME_SECONDS));
        dose.until = cairn_this_frame(self) + dose.frames;
    }
    if (seconds > 0 && !effect->is_boon) {
        cairn_note_mishap(self, (cairn_mishap){.kind = CAIRN_MISHAP_AFFLICTION,
                                               .culprit.entity = cause->source,
                                               .means.entity = cause->means,
                                               .effect = cause->effect});
    }
    held_effect* held = find(self, dose.effect);
    if (held != NULL) {
        renew(self, held, dose);
    } else {
        add(self, dose);
    }
}

CAIRN_ON(cairn_afflict_event, be_afflicted)
{
    catch_up(self);
    const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, event->effect);
    if (effect == NULL) {
        cairn_cancel(self, "there is no such effect");
    } else if (cairn_has_any_effect(self, &effect->prevented_by)) {
        cairn_cancel(self, "another effect prevents it");
    } else {
        gain(self, effect, event);
    }
}

CAIRN_ON(cairn_cure_event, be_cured)
{
    end(self, find(self, event->effect));
}

CAIRN_ON(cairn_damage_event, catch_from_a_wound)
{
    if (event->amount > 0 && !cairn_name_is_empty(event->effect) &&
        event->delivery != CAIRN_DELIVERY_AILMENT) {
        CAIRN_RAISE(self, cairn_afflict_event, .effect = event->effect, .source = event->attacker);
    }
}

CAIRN_ON(cairn_conditions_query, tell_conditions)
{
    const conditions_state* state = self->state;
    for (uint32_t i = 0; i < state->held.count; i++) {
        const held_effect* held = &state->held.items[i];
        const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, held->effect);
        const float frames_left = cairn_max(1, -cairn_frames_since(self, held->until));
        if (effect != NULL) {
            CAIRN_APPEND(self, &event->conditions,
                         (cairn_condition){held->effect, effect->title, effect->color,
                                           held->until != 0 ? frames_left * CAIRN_FRAME_SECONDS : 0,
                                           (float)held->frames * CAIRN_FRAME_SECONDS, effect->description});
        }
    }
}

static void gain_each(cairn_self* self, const cairn_name_list* effects)
{
    for (uint32_t i = 0; i < effects->count; i++) {
        const cairn_effect_type* effect = CAIRN_DEFINITION(self, cairn_effect_type, effects->items[i]);
        if (effect != NULL) {
            gain(self, effect, &(cairn_afflict_event){.effect = effects->items[i]});
        }
    }
}

static void gain_what_is_innate(cairn_self* self)
{
    const conditions_settings* settings = self->settings;
    cairn_birthright_query birthright = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_birthright_query, &birthright);
    gain_each(self, &settings->innate);
    gain_each(self, &birthright.traits);
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_birthright_query), &birthright);
}

static void take_all_back(cairn_self* self)
{
    const conditions_state* state = self->state;
    for (uint32_t i = 0; i < state->held.count; i++) {
        take_back(self, &state->held.items[i]);
    }
}

const cairn_system_def cairn_conditions_system = {
    .name = "conditions",
    .help = "Lets the entity have effects and traits.",
    .order = CAIRN_ORDER_HARM + 20,
    .settings = CAIRN_TYPE(conditions_settings),
    .state = CAIRN_TYPE(conditions_state),
    .own = CAIRN_HANDLERS(&be_afflicted, &be_cured, &catch_from_a_wound, &tell_conditions),
    .tick = keep_time,
    .start = gain_what_is_innate,
    .stop = take_all_back,
};
