// The autopilot keeps from harm as a middling player does: it sees a move a quarter of a second after it
// begins, and misses many altogether.
#include "game/autopilot/chart.h"
#include "game/autopilot/pilot.h"

enum {
    FRAMES_PER_CIRCLING = 90,
    FRAMES_TO_TAKE_IN = 8,
    FRAMES_ESCAPING = 30, // From when it noticed.
};

// Seconds.
#define REACTION 0.25F
#define LAST_MOMENT 0.18F // Before a blow lands, when it dodges.

// Metres.
#define MARGIN 0.6F
#define STEP_BACK 1.5F
#define RUSH 4.0F // A move that goes so far may run it down.

#define OVERLOOKED 0.5F // The share of moves that it does not see in time.

// Seconds until a creature's blow lands on it, as far as it can tell; infinite if it sees none coming.
static float time_until_struck(const cairn_pilot* pilot, const cairn_seen_creature* creature)
{
    const cairn_move* move = creature->move;
    if (move == NULL || creature->seconds < REACTION) {
        return INFINITY;
    }
    cairn_random luck = {(uint64_t)(pilot->frame - cairn_frames_in(creature->seconds))};
    if (cairn_random_fraction(&luck) < OVERLOOKED) {
        return INFINITY;
    }
    if (move->strike == 0 && move->safe == 0 && move->distance > RUSH &&
        creature->seconds < move->unskippable) {
        return creature->gap * move->unskippable / move->distance;
    }
    const bool is_in_reach =
        creature->gap + creature->radius < creature->reach + cairn_max(move->distance, 0) + MARGIN;
    return is_in_reach && move->power > 0 && creature->seconds < move->strike
               ? move->strike - creature->seconds
               : INFINITY;
}

bool cairn_pilot_has_room(const cairn_pilot* pilot, cairn_vec2 direction)
{
    const cairn_vec2 here = pilot->body.position;
    return cairn_chart_is_clear(&pilot->floor->chart, here,
                                cairn_vec2_add(here, cairn_vec2_scale(direction, STEP_BACK)),
                                CAIRN_CELL_SQUEEZE | CAIRN_CELL_DOOR | CAIRN_CELL_SHUNNED);
}

cairn_vec2 cairn_pilot_way_from(const cairn_pilot* pilot, cairn_vec2 point)
{
    static const float turns[] = {0.5F, -0.5F, 1.1F, -1.1F, 1.7F, -1.7F, 2.4F, -2.4F};
    const cairn_vec2 away = cairn_vec2_scale(cairn_pilot_toward(pilot, point), -1);
    const float side = pilot->frame / FRAMES_PER_CIRCLING % 2 == 0 ? 1 : -1;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(turns); i++) {
        const cairn_vec2 direction = cairn_vec2_turn(away, cairn_vec2_from_angle(turns[i] * side));
        if (cairn_pilot_has_room(pilot, direction)) {
            return direction;
        }
    }
    return away;
}

// The point on a peril's path that passes nearest. One that is going away is already there.
static cairn_vec2 closest_approach(const cairn_pilot* pilot, const cairn_seen_peril* peril)
{
    const cairn_vec2 heading = cairn_vec2_normalize(peril->velocity);
    const float along = cairn_vec2_dot(cairn_vec2_subtract(pilot->body.position, peril->position), heading);
    return cairn_vec2_add(peril->position, cairn_vec2_scale(heading, cairn_max(along, 0)));
}

static void notice_perils(cairn_pilot* pilot)
{
    cairn_pilot_bout* bout = &pilot->notes->bout;
    cairn_seen_peril perils[CAIRN_MOST_SIGHTED];
    const uint32_t count = cairn_sense_perils(pilot->senses, perils);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 point = closest_approach(pilot, &perils[i]);
        const bool is_flying = !cairn_vec2_is_zero(perils[i].velocity);
        const bool is_coming = cairn_vec2_distance(point, perils[i].position) > MARGIN;
        if (cairn_pilot_distance(pilot, point) < perils[i].radius + MARGIN && is_coming == is_flying) {
            const cairn_vec2 aside =
                cairn_vec2_normalize(cairn_vec2_make(-perils[i].velocity.y, perils[i].velocity.x));
            bout->escape =
                is_flying && cairn_pilot_has_room(pilot, aside) ? aside : cairn_pilot_way_from(pilot, point);
            bout->noticed_in = pilot->frame;
            return;
        }
    }
}

// A peril is noticed only at a thought, and so, with the delay, as late on the whole as a move is.
static bool step_out_of_peril(cairn_pilot* pilot)
{
    const cairn_pilot_bout* bout = &pilot->notes->bout;
    if (pilot->thinks && pilot->creature_count > 0 && bout->noticed_in <= pilot->frame - FRAMES_ESCAPING) {
        notice_perils(pilot);
    }
    const bool escapes = bout->noticed_in > 0 && bout->noticed_in <= pilot->frame - FRAMES_TO_TAKE_IN &&
                         bout->noticed_in > pilot->frame - FRAMES_ESCAPING;
    if (escapes) {
        pilot->input.walk = bout->escape;
    }
    return escapes;
}

bool cairn_pilot_defend(cairn_pilot* pilot)
{
    const cairn_seen_creature* striker = NULL;
    float soonest = INFINITY;
    for (uint32_t i = 0; i < pilot->creature_count; i++) {
        const float seconds = time_until_struck(pilot, &pilot->creatures[i]);
        if (seconds < soonest) {
            soonest = seconds;
            striker = &pilot->creatures[i];
        }
    }
    // There may be time for a blow of its own first.
    if (striker == NULL || soonest > pilot->body.blow.recovery + LAST_MOMENT) {
        return step_out_of_peril(pilot);
    }
    pilot->input.aim = cairn_pilot_toward(pilot, striker->position);
    pilot->input.walk = striker->move->strike > 0 ? cairn_pilot_way_from(pilot, striker->position)
                                                  : cairn_vec2_make(-pilot->input.aim.y, pilot->input.aim.x);
    pilot->input.dodge = soonest <= LAST_MOMENT && pilot->body.can_dodge && !pilot->body.is_busy;
    pilot->input.block = soonest <= LAST_MOMENT && !pilot->body.can_dodge && pilot->body.can_block;
    return true;
}
