// Whom the autopilot fights, and how. It does not aim quite true.
#include "game/autopilot/pilot.h"

enum {
    FRAMES_FRUITLESS = 5 * CAIRN_PILOT_SECOND,
    FRAMES_OF_A_BOUT = 60 * CAIRN_PILOT_SECOND, // In which it is not even hurt.
    SECONDS_SNUBBED = 15,
    FRAMES_BETWEEN_PRESSES = 6,
};

// Metres.
#define CHALLENGE 10.0F // From which it turns on a foe that is roused,
#define AMBUSH 5.0F     // and on one that is not.
#define LOYALTY 1.5F    // By which another must be nearer than the one that it is fighting.
#define MARGIN 0.6F
#define TOO_CLOSE_TO_SHOOT 3.0F
#define SURE_SHOT 7.0F

#define WOBBLE 0.04F // Radians.
#define SURE_REACH 0.9F
#define WARY 0.4F    // The share of its health below which it picks no fight.
#define WINDED 0.25F // The shares of its stamina at which it gives ground,
#define RESTED 0.6F  // and comes on again.
#define AHEAD 0.3F   // The cosine within which a blow may catch a bystander.

static bool is_worth_fighting(const cairn_pilot* pilot, const cairn_seen_creature* creature)
{
    const bool is_sought =
        pilot->floor->goal.sort == CAIRN_LEAD_FOE || pilot->floor->goal.sort == CAIRN_LEAD_BOSS;
    const bool is_engaged = cairn_entity_equals(creature->entity, pilot->notes->bout.foe);
    const float calm_range = is_sought || cairn_pilot_share(pilot, "health") > WARY ? AMBUSH : AMBUSH / 2;
    const bool is_being_hurt = pilot->notes->bout.hurt_in > pilot->frame - FRAMES_FRUITLESS;
    const float range = creature->is_roused && is_being_hurt ? 2 * CHALLENGE
                        : creature->is_roused                ? CHALLENGE
                                                             : calm_range;
    return creature->is_hostile && creature->gap < range + (is_engaged ? LOYALTY : 0) &&
           (is_being_hurt || !cairn_pilot_snubs(pilot, cairn_entity_key(creature->entity)));
}

static void feel_wounds(cairn_pilot* pilot)
{
    cairn_pilot_bout* bout = &pilot->notes->bout;
    const float health = cairn_pilot_gauge(pilot, "health").value;
    if (health < bout->health) {
        bout->hurt_in = pilot->frame;
        bout->frames = 0;
        bout->fruitless = 0;
    }
    bout->health = health;
    bout->is_winded = cairn_pilot_share(pilot, "stamina") < (bout->is_winded ? RESTED : WINDED);
}

// The clocks run on from one foe to the next, so that two who dodge in and out cannot hold it between them.
const cairn_seen_creature* cairn_pilot_choose_foe(cairn_pilot* pilot)
{
    cairn_pilot_bout* bout = &pilot->notes->bout;
    feel_wounds(pilot);
    const cairn_seen_creature* foe = NULL;
    for (uint32_t i = 0; i < pilot->creature_count; i++) {
        const cairn_seen_creature* each = &pilot->creatures[i];
        const bool is_kept =
            foe != NULL && cairn_entity_equals(each->entity, bout->foe) && each->gap < foe->gap + LOYALTY;
        foe = (foe == NULL || is_kept) && is_worth_fighting(pilot, each) ? each : foe;
    }
    if (foe == NULL && !cairn_entity_is_null(bout->foe)) {
        pilot->floor->legs.route.count = 0;
    }
    bout->foe = foe != NULL ? foe->entity : (cairn_entity){0};
    if (foe == NULL) {
        return NULL;
    }
    cairn_lead* lead = foe->is_boss && foe->is_reeling
                           ? cairn_pilot_lead(pilot, (int64_t)cairn_entity_key(foe->entity))
                           : NULL;
    if (lead != NULL) {
        lead->tries = 0;
    }
    bout->frames++;
    bout->fruitless = foe->is_reeling ? 0 : bout->fruitless + 1;
    pilot->floor->gained_in = foe->is_reeling ? pilot->frame : pilot->floor->gained_in;
    if (bout->fruitless > FRAMES_FRUITLESS || bout->frames > FRAMES_OF_A_BOUT) {
        cairn_pilot_snub(pilot, cairn_entity_key(foe->entity), SECONDS_SNUBBED);
        bout->frames = 0;
        bout->fruitless = 0;
    }
    return foe;
}

static bool is_anyone_in_the_way(const cairn_pilot* pilot, const cairn_seen_creature* foe, bool shoots)
{
    const cairn_vec2 aim = cairn_pilot_toward(pilot, foe->position);
    const cairn_felt_blow* blow = &pilot->body.blow;
    for (uint32_t i = 0; i < pilot->creature_count; i++) {
        const cairn_seen_creature* other = &pilot->creatures[i];
        const cairn_vec2 offset = cairn_vec2_subtract(other->position, pilot->body.position);
        const bool is_near_line = fabsf(cairn_vec2_cross(aim, offset)) < other->radius + MARGIN;
        const bool is_caught =
            shoots ? is_near_line && other->gap < foe->gap : other->gap < blow->reach + blow->lunge;
        if (!other->is_hostile && is_caught && cairn_vec2_dot(aim, cairn_vec2_normalize(offset)) > AHEAD) {
            return true;
        }
    }
    return false;
}

static void close_in(cairn_pilot* pilot, const cairn_seen_creature* foe, bool is_in_the_open)
{
    pilot->input.sneak = !foe->is_roused;
    if (is_in_the_open && (foe->gap < TOO_CLOSE_TO_SHOOT || cairn_pilot_has_room(pilot, pilot->input.aim))) {
        pilot->input.walk = pilot->input.aim;
        pilot->floor->legs.route.count = 0;
    } else if (cairn_pilot_walk(pilot) != CAIRN_UNDER_WAY && pilot->frame % FRAMES_BETWEEN_PRESSES == 0 &&
               !cairn_pilot_plan(pilot, foe->position)) {
        cairn_pilot_snub(pilot, cairn_entity_key(foe->entity), SECONDS_SNUBBED);
    }
}

static void shoot(cairn_pilot* pilot, const cairn_seen_creature* foe)
{
    const bool is_loaded = cairn_pilot_gauge(pilot, "ammunition").value > 0;
    const bool is_in_range = foe->gap < cairn_min(SURE_SHOT, pilot->body.gun_range * SURE_REACH);
    if (!is_loaded || foe->gap < TOO_CLOSE_TO_SHOOT) {
        pilot->input.walk = cairn_pilot_way_from(pilot, foe->position);
    } else if (!is_in_range) {
        close_in(pilot, foe, true);
    }
    cairn_random whim = cairn_pilot_whim(pilot);
    pilot->input.aim = cairn_vec2_turn(pilot->input.aim,
                                       cairn_vec2_from_angle(cairn_random_between(&whim, -WOBBLE, WOBBLE)));
    pilot->input.keep_attacking = is_loaded && is_in_range && !pilot->body.is_busy;
    pilot->input.attack = pilot->input.keep_attacking && pilot->frame % FRAMES_BETWEEN_PRESSES == 0;
}

void cairn_pilot_fight(cairn_pilot* pilot, const cairn_seen_creature* foe)
{
    const cairn_felt_blow* blow = &pilot->body.blow;
    const bool shoots = pilot->body.gun_range > 0;
    const bool is_in_the_open = cairn_sense_clear_line(pilot->senses, foe->position);
    const bool must_hold_off = is_anyone_in_the_way(pilot, foe, shoots) ||
                               (!shoots && (pilot->notes->bout.is_winded || !(blow->damage > 0)));
    pilot->input.aim = cairn_pilot_toward(pilot, foe->position);
    if (must_hold_off) {
        pilot->input.walk = cairn_pilot_way_from(pilot, foe->position);
    } else if (shoots && is_in_the_open) {
        shoot(pilot, foe);
    } else if (is_in_the_open && foe->gap < (blow->reach + blow->lunge) * SURE_REACH) {
        pilot->input.attack = !pilot->body.is_busy && pilot->frame % (FRAMES_BETWEEN_PRESSES / 2) == 0;
    } else {
        close_in(pilot, foe, is_in_the_open);
    }
}
