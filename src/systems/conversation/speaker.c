#include "systems/conversation/talk.h"
#include "systems/places/companions.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(speaker_settings,
             (cairn_name, node, "The Yarn node at which a conversation begins when the fixture is worked."),
             (cairn_name, verb, "What that is called.", .initial_text = "talk"),
             (cairn_name, greeting, "A node that opens unasked, once, on `approach`."),
             (bool, talks_in_fights, "It will talk even while it is fighting the player."),
             (float, stray, "How much farther apart the two may get than they began.", .initial = 3,
              .unit = "m", CAIRN_RANGE(0, 1000)));

static cairn_entity player_of(const cairn_self* self)
{
    const cairn_whereabouts* player = cairn_resource(self, &cairn_player_resource);
    return player->entity;
}

static bool is_too_hostile(cairn_self* self)
{
    const speaker_settings* settings = self->settings;
    cairn_awareness_query knows = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_awareness_query, &knows);
    return !settings->talks_in_fights && knows.alertness == CAIRN_ALERTNESS_ALERT &&
           cairn_entity_equals(knows.foe, player_of(self));
}

// Returns why it could not, or null.
static const char* open_at(cairn_self* self, cairn_name node)
{
    const speaker_settings* settings = self->settings;
    const cairn_sighting player = cairn_sight_player(self);
    if (cairn_entity_is_null(player.entity) || cairn_entity_equals(player.entity, cairn_entity_of(self))) {
        return "there is no player to talk to";
    }
    if (cairn_is_talk_open(self)) {
        return "the player is in a conversation already";
    }
    if (is_too_hostile(self)) {
        return "it is fighting the player";
    }
    return cairn_begin_talk(self, player.entity, node, player.distance + settings->stray)
               ? NULL
               : "there is no such node";
}

static void open_or_cancel(cairn_self* self, cairn_name node)
{
    const char* refusal = open_at(self, node);
    if (refusal != NULL) {
        cairn_cancel(self, refusal);
    }
}

static bool would_talk_to(const cairn_self* self, cairn_entity actor)
{
    const speaker_settings* settings = self->settings;
    return !cairn_name_is_empty(settings->node) && !cairn_entity_is_null(actor) &&
           cairn_entity_equals(actor, player_of(self));
}

// What has a use of its own, as a door does, keeps it, and talks as well.
CAIRN_ON(cairn_offer_query, offer_to_talk)
{
    const speaker_settings* settings = self->settings;
    if (!would_talk_to(self, event->actor)) {
        return;
    }
    if (cairn_name_is_empty(event->verb) || cairn_name_equals(event->verb, cairn_name_of("use")) ||
        cairn_name_equals(event->verb, settings->verb)) {
        event->verb = settings->verb;
        event->refusal = is_too_hostile(self) ? cairn_name_of("hostile") : event->refusal;
    } else if (cairn_name_is_empty(event->other_verb)) {
        event->other_verb = settings->verb;
    }
}

CAIRN_ON(cairn_operate_event, be_spoken_to)
{
    const speaker_settings* settings = self->settings;
    if (would_talk_to(self, event->actor) && cairn_name_equals(event->verb, settings->verb)) {
        open_or_cancel(self, settings->node);
    }
}

CAIRN_ON(cairn_converse_event, speak_up)
{
    const speaker_settings* settings = self->settings;
    open_or_cancel(self, cairn_name_is_empty(event->node) ? settings->node : event->node);
}

CAIRN_ON(cairn_approach_event, greet)
{
    const speaker_settings* settings = self->settings;
    cairn_speaker_state* state = self->state;
    if (!state->has_greeted && !cairn_name_is_empty(settings->greeting)) {
        state->has_greeted = open_at(self, settings->greeting) == NULL;
    }
}

static bool is_party(const cairn_talk* talk, cairn_entity entity)
{
    return cairn_entity_equals(entity, talk->player) || cairn_entity_equals(entity, talk->partner);
}

static bool befell_either(const cairn_self* self, const cairn_event_def* event)
{
    for (cairn_event_cursor each = {0}; cairn_world_next_event(cairn_world_of(self), event, &each);) {
        const cairn_damage_event* damage = event == CAIRN_EVENT_DEF(cairn_damage_event) ? each.fields : NULL;
        if (is_party(cairn_talk_of(self), each.target) &&
            (damage == NULL || (damage->amount > 0 && damage->delivery != CAIRN_DELIVERY_AILMENT))) {
            return true;
        }
    }
    return false;
}

static bool is_interrupted(cairn_self* self)
{
    const cairn_talk* talk = cairn_talk_of(self);
    const cairn_sighting player = cairn_sight_player(self);
    return !cairn_entity_equals(player.entity, talk->player) || player.distance > talk->leash ||
           befell_either(self, CAIRN_EVENT_DEF(cairn_damage_event)) ||
           befell_either(self, CAIRN_EVENT_DEF(cairn_died_event)) ||
           befell_either(self, CAIRN_EVENT_DEF(cairn_travel_event));
}

CAIRN_TICK(converse)
{
    if (!cairn_is_partner(self)) {
        return;
    }
    if (is_interrupted(self)) {
        cairn_end_talk(self);
    } else {
        cairn_carry_on_talk(self);
    }
}

static void break_off(cairn_self* self)
{
    if (cairn_is_partner(self)) {
        cairn_end_talk(self);
    }
}

CAIRN_ON(cairn_speech_query, tell_speech)
{
    if (cairn_is_partner(self)) {
        cairn_tell_speech(self, event);
    }
}

CAIRN_ON(cairn_placed_event, take_seed)
{
    cairn_speaker_state* state = self->state;
    state->seed = event->seed;
}

CAIRN_ON(cairn_damage_event, forgive_no_more)
{
    cairn_speaker_state* state = self->state;
    if (state->temper == CAIRN_TEMPER_FORGIVING && event->delivery != CAIRN_DELIVERY_AILMENT) {
        state->temper = CAIRN_TEMPER_USUAL;
    }
}

CAIRN_ON(cairn_allegiance_query, tell_side)
{
    const cairn_speaker_state* state = self->state;
    if (!cairn_name_is_empty(state->side)) {
        event->faction = state->side;
        event->loyalty = state->side;
    }
    if (state->temper == CAIRN_TEMPER_FORGIVING) {
        event->grudge = (cairn_entity){0};
    } else if (state->temper == CAIRN_TEMPER_PROVOKED &&
               !cairn_entity_equals(player_of(self), cairn_entity_of(self))) {
        event->grudge = player_of(self);
    }
}

const cairn_system_def cairn_speaker_system = {
    .name = "speaker",
    .help = "Lets the entity hold a conversation with the player, from a Yarn node.",
    .order = CAIRN_ORDER_SPEAK,
    .settings = CAIRN_TYPE(speaker_settings),
    .state = CAIRN_TYPE(cairn_speaker_state),
    .own = CAIRN_HANDLERS(&offer_to_talk, &be_spoken_to, &speak_up, &greet, &tell_speech, &take_seed,
                          &forgive_no_more, &tell_side),
    .tick = converse,
    .pause = break_off,
    .stop = break_off,
};

cairn_status cairn_check_speaker(const cairn_check* check)
{
    const cairn_preset_system* entry =
        cairn_preset_find_system(check->value, cairn_name_of(cairn_speaker_system.name));
    const speaker_settings* settings = entry != NULL ? entry->settings : NULL;
    if (settings == NULL) {
        return CAIRN_OK;
    }
    cairn_check_node(check, &settings->node);
    cairn_check_node(check, &settings->greeting);
    if (!cairn_name_is_empty(settings->greeting)) {
        cairn_check_sensed(check, &settings->greeting, "greeting");
    }
    return CAIRN_OK;
}
