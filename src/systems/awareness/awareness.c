// What a creature has noticed. Only a glance that sees a foe reads where that foe is; all else that it knows
// is where a noise was made and which way a blow went. Glances are spread over the frames, by entity.
#include "systems/awareness/awareness.h"

#include "systems/surroundings.h"

#include <cairn/systems/chronicle.h>
#include <cairn/systems/conversation.h>
#include <cairn/systems/sight.h>

enum {
    FRAMES_IN_A_GLANCE = 6,
    GLANCES_ON_ONE_FOE = 5, // Then it looks around for a nearer.
};

#define GLANCE_SECONDS (FRAMES_IN_A_GLANCE * CAIRN_FRAME_SECONDS)
#define ALL_BUT_SURE 0.9F      // The most that it suspects of what it has neither seen nor felt.
#define FAINTEST_SHARE 0.5F    // Of a noise's worth, at the edge of hearing.
#define MUCH_NEARER 0.6F       // The share of its foe's distance at which another takes their place.
#define ALL_AROUND 360.0F      // Degrees.
#define BLOW_METRES 1.5F       // From how far off it supposes that a blow came,
#define MISSILE_METRES 8.0F    // and a missile.
#define SAME_PLACE_METRES 1.0F // A goal this near to its lead is that lead.

CAIRN_STRUCT(
    awareness_settings,
    (float, notices, "How long it takes to be sure of a foe in plain view.", .initial = 0.4, .unit = "s",
     CAIRN_RANGE(0.01, 3600)),
    (float, doubt, "The suspicion at which it is no longer calm.", .initial = 0.3, CAIRN_RANGE(0.01, 1)),
    (float, step, "The suspicion that a footstep beside it adds.", .initial = 0.25, CAIRN_RANGE(0, 1)),
    (float, noise, "The suspicion that any other noise beside it adds.", .initial = 0.7, CAIRN_RANGE(0, 1)),
    (float, loses, "How long it stays alert with no sign of its foe. Suspicion holds as long.",
     .initial = 1.5, .unit = "s", CAIRN_RANGE(0, 3600)),
    (float, forgets, "How long certainty then takes to fade, not counting the way to its lead.",
     .initial = 10, .unit = "s", CAIRN_RANGE(0.01, 3600)),
    (float, company, "Friends count as close by within this.", .initial = 6, .unit = "m",
     CAIRN_RANGE(0, 100)),
    (float, dozes_beyond, "While calm and this far from the player, it heeds no sight or sound.",
     .initial = 26, .unit = "m", CAIRN_AT_LEAST(0)));

CAIRN_STRUCT(awareness_state, (cairn_awareness_query, knows, "What it has noticed."),
             (int64_t, noticed_in, "The last frame in which it saw, heard or felt something."));

// Far creatures cost little, and do not kill each other before anyone comes to see it.
static bool is_dozing(cairn_self* self)
{
    const awareness_settings* settings = self->settings;
    const awareness_state* state = self->state;
    return state->knows.alertness == CAIRN_ALERTNESS_CALM &&
           cairn_sight_player(self).distance > settings->dozes_beyond;
}

typedef struct clue {
    cairn_vec2 lead;
    cairn_entity giver;
    cairn_name how; // As the chronicle has it.
} clue;

static void notice(cairn_self* self, clue found, float suspicion)
{
    const awareness_settings* settings = self->settings;
    awareness_state* state = self->state;
    cairn_awareness_query* knows = &state->knows;
    const cairn_alertness was = knows->alertness;
    state->noticed_in = cairn_this_frame(self);
    const bool was_calm = knows->alertness == CAIRN_ALERTNESS_CALM;
    knows->lead = found.lead;
    knows->suspicion = cairn_clamp(suspicion, knows->suspicion, 1);
    if (suspicion >= 1) {
        knows->alertness = CAIRN_ALERTNESS_ALERT;
    } else if (knows->alertness == CAIRN_ALERTNESS_CALM && knows->suspicion >= settings->doubt) {
        knows->alertness = CAIRN_ALERTNESS_SUSPICIOUS;
    }
    if (knows->alertness != was) {
        CAIRN_RAISE(self, cairn_rouse_event, .alertness = knows->alertness, .was = was);
    }
    if (was_calm && knows->alertness != CAIRN_ALERTNESS_CALM) {
        cairn_note_mishap(
            self,
            (cairn_mishap){.kind = CAIRN_MISHAP_ALARM, .culprit.entity = found.giver, .how = found.how});
    }
}

// Sight.

typedef struct glimpse {
    cairn_entity foe;
    float visibility;
} glimpse;

// One that is alert turns its head to follow its foe.
static glimpse follow_foe(cairn_self* self, const cairn_outlook* outlook, cairn_gaze gaze)
{
    const cairn_awareness_query* knows = &((const awareness_state*)self->state)->knows;
    if (knows->alertness != CAIRN_ALERTNESS_ALERT || cairn_entity_is_null(knows->foe) ||
        !cairn_is_hostile(cairn_regard_for(outlook, knows->foe, cairn_faction_of(self, knows->foe)))) {
        return (glimpse){0};
    }
    gaze.sight.cone = ALL_AROUND;
    return (glimpse){knows->foe, cairn_visibility(self, &gaze, knows->foe)};
}

static glimpse look_around(cairn_self* self, const cairn_outlook* outlook, const cairn_gaze* gaze,
                           glimpse kept)
{
    const awareness_settings* settings = self->settings;
    cairn_awareness_query* knows = &((awareness_state*)self->state)->knows;
    const float range = kept.visibility > 0 ? MUCH_NEARER * cairn_vec2_distance(gaze->position, knows->lead)
                                            : cairn_max(gaze->sight.range, gaze->sight.dark_range);
    const cairn_survey survey = cairn_survey_around(self, outlook, gaze->position, range, settings->company);
    knows->friends = survey.friend_count;
    glimpse plainest = {0};
    for (uint32_t i = 0; i < survey.rival_count; i++) {
        const float visibility = cairn_visibility(self, gaze, survey.rivals[i].entity);
        if (visibility > plainest.visibility) {
            plainest = (glimpse){survey.rivals[i].entity, visibility};
        }
        if (visibility > 0 && knows->alertness == CAIRN_ALERTNESS_ALERT) {
            break; // It needs no convincing, so the nearest will do.
        }
    }
    if (plainest.visibility > 0 || kept.visibility > 0) {
        return plainest.visibility > 0 ? plainest : kept;
    }
    // One without a faction is in no survey.
    const bool bears_a_grudge = !cairn_entity_is_null(outlook->grudge);
    return (glimpse){outlook->grudge, bears_a_grudge ? cairn_visibility(self, gaze, outlook->grudge) : 0};
}

static void take_for_foe(cairn_self* self, const cairn_outlook* outlook, cairn_entity foe)
{
    cairn_awareness_query* knows = &((awareness_state*)self->state)->knows;
    knows->foe = foe;
    knows->fears_foe = cairn_regard_for(outlook, foe, cairn_faction_of(self, foe)) == CAIRN_FEARS;
}

static void see(cairn_self* self, const cairn_outlook* outlook, glimpse seen)
{
    const awareness_settings* settings = self->settings;
    const cairn_awareness_query* knows = &((const awareness_state*)self->state)->knows;
    cairn_locate_query there = {0};
    CAIRN_ASK(self, seen.foe, cairn_locate_query, &there);
    take_for_foe(self, outlook, seen.foe);
    const bool expects_it =
        knows->alertness == CAIRN_ALERTNESS_ALERT || knows->alertness == CAIRN_ALERTNESS_SEARCHING;
    notice(self, (clue){there.position, seen.foe, cairn_name_of("sight")},
           expects_it ? 1 : knows->suspicion + seen.visibility * GLANCE_SECONDS / settings->notices);
}

static bool is_following_its_lead(cairn_self* self)
{
    const awareness_state* state = self->state;
    cairn_journey_query journey = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_journey_query, &journey);
    return journey.is_going && cairn_vec2_distance(journey.goal, state->knows.lead) < SAME_PLACE_METRES;
}

static void forget(cairn_self* self)
{
    const awareness_settings* settings = self->settings;
    awareness_state* state = self->state;
    cairn_awareness_query* knows = &state->knows;
    if (knows->suspicion == 0 ||
        cairn_this_frame(self) - cairn_frames_in(settings->loses) < state->noticed_in) {
        return;
    }
    if (knows->alertness == CAIRN_ALERTNESS_ALERT) {
        knows->alertness = CAIRN_ALERTNESS_SEARCHING;
    } else if (knows->alertness == CAIRN_ALERTNESS_CALM || !is_following_its_lead(self)) {
        knows->suspicion -= GLANCE_SECONDS / settings->forgets;
    }
    if (knows->suspicion <= 0) {
        *state = (awareness_state){.knows.friends = knows->friends};
    }
}

static void glance(cairn_self* self, bool looks_around)
{
    const awareness_settings* settings = self->settings;
    awareness_state* state = self->state;
    const cairn_outlook outlook = cairn_outlook_of(self, cairn_entity_of(self));
    const cairn_gaze gaze = cairn_gaze_of(self, cairn_entity_of(self));
    glimpse seen = follow_foe(self, &outlook, gaze);
    if (seen.visibility == 0 || looks_around) {
        seen = look_around(self, &outlook, &gaze, seen);
    }
    if (state->knows.sees_foe && !cairn_world_is_alive(cairn_world_of(self), state->knows.foe) &&
        seen.visibility == 0) {
        // It saw them die, so it only looks about for a little.
        state->knows.suspicion = settings->doubt;
        state->knows.alertness = state->knows.alertness == CAIRN_ALERTNESS_ALERT ? CAIRN_ALERTNESS_SEARCHING
                                                                                 : state->knows.alertness;
    }
    state->knows.sees_foe = seen.visibility > 0;
    if (state->knows.sees_foe) {
        see(self, &outlook, seen);
    } else {
        forget(self);
    }
}

CAIRN_TICK(keep_watch)
{
    const uint64_t beat = cairn_world_frame(cairn_world_of(self)) + cairn_entity_of(self).index;
    if (beat % FRAMES_IN_A_GLANCE != 0) {
        return;
    }
    if (is_dozing(self) || cairn_activity_of(self, cairn_entity_of(self)).is_player) {
        *(awareness_state*)self->state = (awareness_state){0};
    } else {
        glance(self, beat / FRAMES_IN_A_GLANCE % GLANCES_ON_ONE_FOE == 0);
    }
}

// Hearing and hurt.

static bool heeds_noises(cairn_self* self)
{
    const awareness_state* state = self->state;
    return !state->knows.sees_foe && !is_dozing(self) &&
           !cairn_activity_of(self, cairn_entity_of(self)).is_player;
}

CAIRN_ON(cairn_hear_event, prick_up_ears)
{
    const awareness_settings* settings = self->settings;
    cairn_awareness_query* knows = &((awareness_state*)self->state)->knows;
    if (!heeds_noises(self)) {
        return;
    }
    const cairn_outlook outlook = cairn_outlook_of(self, cairn_entity_of(self));
    const cairn_entity maker = cairn_outermost_holder(cairn_world_of(self), event->maker);
    const cairn_regard regard = cairn_regard_for(&outlook, maker, cairn_faction_of(self, maker));
    const bool is_a_step = cairn_name_equals(event->kind, cairn_name_of("step"));
    const bool is_a_call = cairn_name_equals(event->kind, cairn_name_of("call"));
    const bool is_a_door = cairn_name_equals(event->kind, cairn_name_of("door"));
    if (is_a_call && regard == CAIRN_HELPS) {
        notice(self, (clue){event->about, maker, event->kind}, ALL_BUT_SURE);
        knows->alertness =
            knows->alertness == CAIRN_ALERTNESS_ALERT ? CAIRN_ALERTNESS_ALERT : CAIRN_ALERTNESS_SEARCHING;
    } else if (is_a_step || is_a_call ? cairn_is_hostile(regard) : !(is_a_door && regard == CAIRN_HELPS)) {
        const float worth =
            (is_a_step ? settings->step : settings->noise) * cairn_lerp(FAINTEST_SHARE, 1, event->strength);
        if (worth > 0) {
            notice(self, (clue){event->position, maker, event->kind},
                   cairn_min(knows->suspicion + worth, ALL_BUT_SURE));
        }
    }
}

CAIRN_ON(cairn_relent_event, calm_down)
{
    awareness_state* state = self->state;
    if (cairn_entity_equals(state->knows.foe, event->foe)) {
        *state = (awareness_state){.knows.friends = state->knows.friends};
    }
}

CAIRN_ON(cairn_damage_event, be_startled)
{
    cairn_awareness_query* knows = &((awareness_state*)self->state)->knows;
    if (event->delivery == CAIRN_DELIVERY_AILMENT ||
        cairn_activity_of(self, cairn_entity_of(self)).is_player) {
        return;
    }
    const float metres = event->delivery == CAIRN_DELIVERY_MISSILE ? MISSILE_METRES : BLOW_METRES;
    const cairn_vec2 here = cairn_locate_self(self).position;
    const cairn_outlook outlook = cairn_outlook_of(self, cairn_entity_of(self));
    const bool is_a_foes = cairn_is_hostile(
        cairn_regard_for(&outlook, event->attacker, cairn_faction_of(self, event->attacker)));
    const bool is_a_nearer_foes = is_a_foes && !cairn_entity_equals(event->attacker, knows->foe) &&
                                  metres < MUCH_NEARER * cairn_vec2_distance(here, knows->lead);
    if (knows->alertness == CAIRN_ALERTNESS_ALERT && knows->sees_foe && !is_a_nearer_foes) {
        return;
    }
    const cairn_vec2 whence =
        cairn_vec2_subtract(here, cairn_vec2_scale(cairn_vec2_normalize(event->direction), metres));
    if (is_a_foes) {
        take_for_foe(self, &outlook, event->attacker);
        knows->sees_foe = false;
    }
    notice(self, (clue){whence, event->attacker, cairn_name_of("hurt")}, is_a_foes ? 1 : ALL_BUT_SURE);
}

CAIRN_ON(cairn_awareness_query, tell_awareness)
{
    *event = ((const awareness_state*)self->state)->knows;
}

const cairn_system_def cairn_awareness_system = {
    .name = "awareness",
    .help = "Grows suspicious of what the entity sees, hears and suffers, and forgets it in time.",
    .order = CAIRN_ORDER_NOTICE,
    .settings = CAIRN_TYPE(awareness_settings),
    .state = CAIRN_TYPE(awareness_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&prick_up_ears, &be_startled, &calm_down, &tell_awareness),
    .tick = keep_watch,
};
