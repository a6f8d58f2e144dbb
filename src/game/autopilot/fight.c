// The autopilot fights the nearest thing in sight that can be hurt, with whatever it has in hand.
#include "game/autopilot/pilot.h"

enum {
    MOST_CONSIDERED = 4,
    FRAMES_BETWEEN_SHOTS = 20,
    FRAMES_BETWEEN_BLOWS = 20,  // While it may stand and fight: soon enough to make a combo.
    FRAMES_BETWEEN_SWIPES = 60, // In passing.
    FRAMES_BETWEEN_RELOADS = 60,
    FRAMES_BETWEEN_GUARDS = 180,
    FRAMES_ON_GUARD = 20,
};

// Metres.
#define SIGHT 8.0F
#define LURE 4.0F // From which it closes in.
#define THREAT 2.0F

#define SURE_REACH 0.85F // The share of its reach from which it strikes.

static bool find_foe(const cairn_pilot* pilot, cairn_hit* foe)
{
    cairn_hit near[MOST_CONSIDERED];
    const uint32_t count = cairn_space_nearest(pilot->space, pilot->here.position, SIGHT,
                                               (cairn_filter){1U << CAIRN_LAYER_COLLIDERS, pilot->player},
                                               near, MOST_CONSIDERED);
    for (uint32_t i = 0; i < count; i++) {
        cairn_vitals_query vitals = {0};
        CAIRN_ASK(pilot->host, near[i].entity, cairn_vitals_query, &vitals);
        if (vitals.health > 0 && cairn_pilot_sees(pilot, near[i].position)) {
            *foe = near[i];
            return true;
        }
    }
    return false;
}

// It guards against a blow that it sees coming, and now and then on suspicion.
static bool should_block(const cairn_pilot* pilot, const cairn_hit* foe)
{
    if (foe->distance > THREAT) {
        return false;
    }
    cairn_activity_query activity = {0};
    CAIRN_ASK(pilot->host, foe->entity, cairn_activity_query, &activity);
    const cairn_move* move = CAIRN_DEFINITION(pilot->host, cairn_move, activity.move);
    return (pilot->may_stray && move != NULL && activity.frames < cairn_frames_in(move->strike)) ||
           pilot->frame % FRAMES_BETWEEN_GUARDS >= FRAMES_BETWEEN_GUARDS - FRAMES_ON_GUARD;
}

static void strike(const cairn_pilot* pilot, const cairn_hit* foe, cairn_input* input)
{
    cairn_blow_query blow = {0};
    CAIRN_ASK(pilot->host, pilot->player, cairn_blow_query, &blow);
    const bool is_in_reach = foe->distance < blow.reach * pilot->here.scale * SURE_REACH;
    input->attack =
        is_in_reach && pilot->frame % (pilot->may_stray ? FRAMES_BETWEEN_BLOWS : FRAMES_BETWEEN_SWIPES) == 0;
    if (pilot->may_stray && blow.damage > 0 && foe->distance < LURE) {
        input->walk = is_in_reach ? cairn_vec2_make(0, 0) : input->aim;
    }
}

bool cairn_pilot_fight(const cairn_pilot* pilot, cairn_input* input)
{
    cairn_hit foe;
    const bool has_foe = find_foe(pilot, &foe);
    const bool may_reload = pilot->frame % FRAMES_BETWEEN_RELOADS == 0;
    // The player has this gauge only while they wield a gun.
    const cairn_gauge rounds =
        has_foe || may_reload ? cairn_pilot_gauge(pilot, pilot->player, "ammunition") : (cairn_gauge){0};
    input->reload = rounds.value < rounds.max &&
                    (has_foe ? rounds.value == 0 && pilot->frame % FRAMES_BETWEEN_SHOTS == 1 : may_reload);
    if (!has_foe) {
        return false;
    }
    input->aim = cairn_pilot_toward(pilot, foe.position);
    if (should_block(pilot, &foe)) {
        input->block = true;
    } else if (rounds.max == 0) {
        strike(pilot, &foe, input);
    } else {
        input->press_on = rounds.value > 0;
        input->attack = input->press_on && pilot->frame % FRAMES_BETWEEN_SHOTS == 0;
    }
    return true;
}
