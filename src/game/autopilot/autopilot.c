// A stand-in for the player. It reacts in every frame, and takes stock four times a second.
#include "game/autopilot/chart.h"
#include "game/autopilot/pilot.h"

enum {
    MOST_SNUBS = 512
};

#define UNDERFOOT 1.0F // Metres that it knows by touch, even in the dark.

cairn_random cairn_pilot_whim(const cairn_pilot* pilot)
{
    return (cairn_random){
        cairn_value_hash(CAIRN_TYPE(cairn_vec2), &pilot->body.position, (uint64_t)pilot->frame)};
}

cairn_felt_gauge cairn_pilot_gauge(const cairn_pilot* pilot, const char* name)
{
    const cairn_name wanted = cairn_name_of(name);
    for (uint32_t i = 0; i < pilot->body.gauge_count; i++) {
        if (cairn_name_equals(pilot->body.gauges[i].name, wanted)) {
            return pilot->body.gauges[i];
        }
    }
    return (cairn_felt_gauge){0};
}

float cairn_pilot_share(const cairn_pilot* pilot, const char* name)
{
    const cairn_felt_gauge gauge = cairn_pilot_gauge(pilot, name);
    return gauge.max > 0 ? gauge.value / gauge.max : 1;
}

void cairn_pilot_snub(cairn_pilot* pilot, uint64_t key, uint32_t seconds)
{
    cairn_snub_map* snubs = &pilot->notes->snubs;
    snubs->count = snubs->count < MOST_SNUBS ? snubs->count : 0;
    cairn_snub_map_entry* entry = cairn_map_insert(pilot->heap, snubs, sizeof *entry, key);
    if (entry != NULL) {
        entry->value.count++;
        entry->value.until = pilot->frame + (int64_t)entry->value.count * seconds * CAIRN_PILOT_SECOND;
    }
}

bool cairn_pilot_snubs(const cairn_pilot* pilot, uint64_t key)
{
    const cairn_snub_map_entry* entry = cairn_map_find(&pilot->notes->snubs, sizeof *entry, key);
    return entry != NULL && pilot->frame < entry->value.until;
}

// Returns whether it has only now arrived.
static bool find_its_feet(cairn_pilot* pilot)
{
    const int64_t stamp = cairn_sense_floor(pilot->senses);
    if (pilot->floor->stamp == stamp) {
        return false;
    }
    cairn_value_free(pilot->heap, CAIRN_TYPE(cairn_pilot_floor), pilot->floor);
    *pilot->floor = (cairn_pilot_floor){
        .stamp = stamp, .legs.rolls_from = pilot->frame + CAIRN_PILOT_SECOND / 2, .gained_in = pilot->frame};
    return true;
}

static void survey_the_ground(cairn_pilot* pilot)
{
    cairn_ground_survey survey;
    cairn_sense_ground(pilot->senses, &survey);
    if (cairn_chart_learn(pilot->heap, &pilot->floor->chart, &survey)) {
        pilot->floor->gained_in = pilot->frame;
    }
    cairn_chart_mark(pilot->heap, &pilot->floor->chart, pilot->body.position, UNDERFOOT, 0, CAIRN_CELL_SEEN);
}

static void take_stock(cairn_pilot* pilot, const cairn_seen_creature* foe)
{
    cairn_belongings_list carried;
    carried.count = cairn_sense_belongings(pilot->senses, &pilot->body, carried.items);
    survey_the_ground(pilot);
    cairn_pilot_tend_gear(pilot, &carried, foe);
    cairn_pilot_note_leads(pilot, &carried);
    if (foe == NULL) {
        cairn_pilot_choose_goal(pilot);
    }
}

void cairn_pilot_play(cairn_pilot* pilot)
{
    if (!cairn_sense_body(pilot->senses, &pilot->body) || cairn_pilot_talk(pilot)) {
        return;
    }
    pilot->thinks = find_its_feet(pilot) || pilot->frame % CAIRN_FRAMES_PER_THOUGHT == 0;
    pilot->creature_count = cairn_sense_creatures(pilot->senses, pilot->creatures);
    const cairn_seen_creature* foe = cairn_pilot_choose_foe(pilot);
    if (pilot->thinks) {
        take_stock(pilot, foe);
    }
    if (!cairn_pilot_defend(pilot)) {
        if (foe != NULL) {
            cairn_pilot_fight(pilot, foe);
        } else {
            cairn_pilot_pursue_goal(pilot);
        }
    }
    cairn_pilot_mind_its_step(pilot);
}
