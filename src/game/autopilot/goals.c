// What the autopilot does next. Every goal has a store of patience, and a lead that fails is put off and at
// last dropped, so nothing holds it for good. With nothing left to do it despairs, and each time tries
// something rougher.
#include "game/autopilot/chart.h"
#include "game/autopilot/pilot.h"

enum {
    MOST_TRIES = 3,
    FRAMES_UNTIL_RETRY = 20 * CAIRN_PILOT_SECOND,
    FRAMES_OF_GRACE = 6 * CAIRN_PILOT_SECOND,
    FRAMES_PER_CELL = 25,   // Several times what it takes.
    FRAMES_OF_GROPING = 50, // For what should be within reach by now.
    FRAMES_UNTIL_DESPAIR = 90 * CAIRN_PILOT_SECOND,
    FRAMES_ADRIFT = CAIRN_PILOT_SECOND,
    FRAMES_WRIGGLING = 25,
    FRAMES_BETWEEN_GRABS = 5,
};

// Metres.
#define DETOUR 22.0F // That it makes for an item or a fixture.
#define WITHIN_REACH 1.6F
#define AT_THE_PLACE 4.0F
#define HAUNT_RADIUS 13.0F
#define WRITTEN_OFF 1.5F // Around unseen ground that it could not get to.
#define MOVED_ON 1.0F
#define POCKET 2.5F

typedef struct priority {
    cairn_lead_sort sort;
    float within;  // Metres.
    bool is_novel; // Only those not yet tried.
} priority;

static void drop_goal(cairn_pilot* pilot)
{
    pilot->floor->goal = (cairn_pilot_goal){0};
    pilot->floor->legs.route.count = 0;
}

static void put_off(const cairn_pilot* pilot, cairn_lead* lead)
{
    lead->tries++;
    lead->due = pilot->frame + (int64_t)lead->tries * FRAMES_UNTIL_RETRY;
}

static void give_up(cairn_pilot* pilot)
{
    cairn_pilot_floor* floor = pilot->floor;
    cairn_lead* lead = cairn_pilot_lead(pilot, floor->goal.key);
    if (floor->goal.sort == CAIRN_LEAD_UNSEEN) {
        cairn_chart_mark(pilot->heap, &floor->chart, floor->goal.position, WRITTEN_OFF, 0, CAIRN_CELL_SEEN);
    } else if (lead != NULL) {
        put_off(pilot, lead);
    }
    drop_goal(pilot);
}

static void finish(cairn_pilot* pilot, cairn_lead* lead)
{
    lead->tries = MOST_TRIES;
    lead->due = pilot->frame + FRAMES_UNTIL_RETRY;
    drop_goal(pilot);
}

static void set_goal(cairn_pilot* pilot, cairn_lead_sort sort, int64_t key, cairn_vec2 position)
{
    const int32_t patience = FRAMES_OF_GRACE + (int32_t)pilot->floor->legs.route.count * FRAMES_PER_CELL;
    pilot->floor->goal = (cairn_pilot_goal){sort, key, position, patience};
}

static cairn_lead_map_entry* nearest_lead(const cairn_pilot* pilot, priority wanted)
{
    const cairn_lead_map* leads = &pilot->floor->leads;
    cairn_lead_map_entry* nearest = NULL;
    for (uint32_t i = 0; i < leads->count; i++) {
        const cairn_lead* lead = &leads->items[i].value;
        const float distance = cairn_pilot_distance(pilot, lead->position);
        if (lead->sort == wanted.sort && lead->tries < (wanted.is_novel ? 1 : MOST_TRIES) &&
            lead->due <= pilot->frame && distance < wanted.within) {
            nearest = &leads->items[i];
            wanted.within = distance;
        }
    }
    return nearest;
}

// Takes up the first lead that it can find a way to, unless it is already after one that ranks as high.
static bool follow_a_lead(cairn_pilot* pilot, const priority* priorities, uint32_t count)
{
    cairn_pilot_goal* goal = &pilot->floor->goal;
    for (uint32_t i = 0; i < count; i++) {
        if (goal->sort == priorities[i].sort) {
            return true;
        }
        cairn_lead_map_entry* entry = nearest_lead(pilot, priorities[i]);
        if (entry != NULL && cairn_pilot_plan(pilot, entry->value.position)) {
            set_goal(pilot, entry->value.sort, entry->key, entry->value.position);
            return true;
        }
        if (entry != NULL) {
            put_off(pilot, &entry->value);
        }
    }
    return false;
}

static bool explore(cairn_pilot* pilot, cairn_quest_sort sort, float within)
{
    cairn_pilot_floor* floor = pilot->floor;
    const cairn_quest quest = {sort, pilot->body.position, floor->haunt, within};
    if (floor->goal.sort == CAIRN_LEAD_UNSEEN) {
        return true;
    }
    if (!cairn_chart_search(pilot->heap, &floor->chart, &quest, &floor->legs.route)) {
        return false;
    }
    set_goal(pilot, CAIRN_LEAD_UNSEEN, 0, floor->legs.route.items[0]);
    return true;
}

static void revive_leads(cairn_pilot* pilot)
{
    for (uint32_t i = 0; i < pilot->floor->leads.count; i++) {
        cairn_lead* lead = &pilot->floor->leads.items[i].value;
        lead->tries = 0;
        lead->due = 0;
    }
}

static void despair(cairn_pilot* pilot)
{
    cairn_pilot_floor* floor = pilot->floor;
    const uint32_t stage = floor->despair++ % CAIRN_DESPAIR_STAGES + 1;
    drop_goal(pilot);
    floor->lingers = false;
    floor->gained_in = pilot->frame;
    if (stage >= CAIRN_BREAKS_DOORS) {
        cairn_chart_erase(&floor->chart, CAIRN_CELL_BARRED);
    }
    if (stage >= CAIRN_TRIES_ALL_AGAIN) {
        revive_leads(pilot);
        pilot->notes->snubs.count = 0;
    }
    if (stage == CAIRN_STARTS_AFRESH) {
        cairn_chart_erase(&floor->chart, UINT8_MAX & ~(uint32_t)CAIRN_CELL_SHUNNED);
        cairn_pilot_swerve(pilot, FRAMES_ADRIFT);
    }
}

static bool find_something_to_do(cairn_pilot* pilot)
{
    static const priority at_hand[] = {
        {CAIRN_LEAD_NOISE, INFINITY, true},
        {CAIRN_LEAD_KEY, INFINITY, false},
        {CAIRN_LEAD_ITEM, DETOUR, false},
        {CAIRN_LEAD_FIXTURE, DETOUR, false},
    };
    static const priority onward[] = {
        {CAIRN_LEAD_PLACE, INFINITY, true},
        {CAIRN_LEAD_WAY_ON, INFINITY, false},
        {CAIRN_LEAD_BOSS, INFINITY, false},
        {CAIRN_LEAD_PLACE, INFINITY, false},
    };
    static const priority left_over[] = {
        {CAIRN_LEAD_FOE, INFINITY, false},
        {CAIRN_LEAD_WAY_BACK, INFINITY, false},
    };
    cairn_pilot_floor* floor = pilot->floor;
    if (follow_a_lead(pilot, at_hand, CAIRN_COUNT_OF(at_hand))) {
        return true;
    }
    floor->lingers = floor->lingers && explore(pilot, CAIRN_QUEST_EXPANSE, HAUNT_RADIUS);
    if (floor->lingers || follow_a_lead(pilot, onward, CAIRN_COUNT_OF(onward))) {
        return true;
    }
    const bool is_mopping_up = floor->goal.sort == CAIRN_LEAD_FOE || floor->goal.sort == CAIRN_LEAD_WAY_BACK;
    const cairn_quest_sort ground = floor->despair % CAIRN_DESPAIR_STAGES == CAIRN_SEARCHES_NOOKS
                                        ? CAIRN_QUEST_NOOK
                                        : CAIRN_QUEST_EXPANSE;
    return is_mopping_up || explore(pilot, ground, INFINITY) ||
           follow_a_lead(pilot, &(priority){CAIRN_LEAD_FIXTURE, INFINITY, false}, 1) ||
           follow_a_lead(pilot, left_over, floor->despair > CAIRN_DESPAIR_STAGES ? 2 : 1);
}

static bool still_stands(const cairn_pilot* pilot)
{
    const cairn_pilot_floor* floor = pilot->floor;
    return floor->goal.sort == CAIRN_LEAD_UNSEEN
               ? cairn_chart_marks(&floor->chart, cairn_chart_cell_at(floor->goal.position)) == 0
               : cairn_pilot_lead(pilot, floor->goal.key) != NULL;
}

// A fight can push it through a gap that is too fine for its map. That is no fault of any lead's.
static bool is_hemmed_in(const cairn_pilot* pilot)
{
    cairn_pilot_floor* floor = pilot->floor;
    if (floor->legs.route.count > 0) {
        return false;
    }
    const cairn_quest quest = {CAIRN_QUEST_OUT, pilot->body.position, pilot->body.position, POCKET};
    const bool has_way_out = cairn_chart_search(pilot->heap, &floor->chart, &quest, &floor->legs.route);
    floor->legs.route.count = 0;
    return !has_way_out;
}

void cairn_pilot_choose_goal(cairn_pilot* pilot)
{
    if (pilot->frame < pilot->floor->legs.swerves_until) {
        return;
    }
    if (!still_stands(pilot)) {
        drop_goal(pilot);
    }
    const bool is_weary = pilot->floor->gained_in < pilot->frame - FRAMES_UNTIL_DESPAIR;
    if (!is_weary && is_hemmed_in(pilot)) {
        cairn_pilot_swerve(pilot, FRAMES_WRIGGLING);
    } else if (is_weary || !find_something_to_do(pilot)) {
        despair(pilot);
    }
}

// Whoever was spoken to here some time ago may have more to say, now that the journal sends it back.
static void arrive_at_place(cairn_pilot* pilot, cairn_lead* place)
{
    cairn_pilot_floor* floor = pilot->floor;
    for (uint32_t i = 0; i < floor->leads.count; i++) {
        cairn_lead* lead = &floor->leads.items[i].value;
        if (lead->sort == CAIRN_LEAD_FIXTURE && lead->due < pilot->frame &&
            cairn_vec2_distance(lead->position, place->position) < HAUNT_RADIUS) {
            lead->tries = 0;
        }
    }
    floor->lingers = true;
    floor->haunt = place->position;
    give_up(pilot);
}

static bool work_fixture(cairn_pilot* pilot, cairn_lead* lead)
{
    const cairn_prospect_query offer = cairn_sense_prompt(pilot->senses).offer;
    if (!cairn_entity_equals(offer.target, lead->entity)) {
        return false;
    }
    const bool is_refused = !cairn_name_is_empty(offer.refusal);
    if (cairn_name_equals(offer.refusal, cairn_name_of("picking")) || offer.progress > 0) {
        return true;
    }
    pilot->input.interact = true;
    pilot->input.verb = is_refused ? offer.other_verb : offer.verb;
    if (is_refused && cairn_name_is_empty(offer.other_verb)) {
        give_up(pilot);
    } else if (!is_refused && !cairn_name_equals(offer.verb, cairn_name_of("unlock"))) {
        finish(pilot, lead);
    }
    return true;
}

// Returns whether that is all for this frame.
static bool act_on(cairn_pilot* pilot, cairn_lead* lead)
{
    const float distance = cairn_pilot_distance(pilot, lead->position);
    const bool is_loose = lead->sort == CAIRN_LEAD_ITEM || lead->sort == CAIRN_LEAD_KEY;
    const bool is_at_hand =
        is_loose && distance < WITHIN_REACH && cairn_sense_spot(pilot->senses, lead->position);
    if (is_at_hand && !cairn_sense_lying(pilot->senses, lead->entity)) {
        finish(pilot, lead);
        return true;
    }
    if (is_at_hand && pilot->frame % FRAMES_BETWEEN_GRABS == 1) {
        pilot->input.deed = CAIRN_DEED_TAKE;
        pilot->input.item = lead->entity;
    } else if (lead->sort == CAIRN_LEAD_FIXTURE && distance < 2 * AT_THE_PLACE) {
        return work_fixture(pilot, lead);
    } else if (lead->sort == CAIRN_LEAD_PLACE && distance < AT_THE_PLACE) {
        arrive_at_place(pilot, lead);
        return true;
    }
    return false;
}

static void come_to_the_end(cairn_pilot* pilot, cairn_lead* lead)
{
    cairn_pilot_goal* goal = &pilot->floor->goal;
    if (lead != NULL && lead->sort == CAIRN_LEAD_PLACE) {
        arrive_at_place(pilot, lead);
    } else {
        pilot->input.walk = cairn_pilot_toward(pilot, goal->position);
        goal->patience = goal->patience < FRAMES_OF_GROPING ? goal->patience : FRAMES_OF_GROPING;
    }
}

// Work that takes time is seen through, and may have a next step. Half its time is kept for other things, in
// case there is no end to it.
static bool is_at_work(const cairn_pilot* pilot)
{
    const cairn_pilot_floor* floor = pilot->floor;
    const cairn_prospect_query offer = cairn_sense_prompt(pilot->senses).offer;
    const bool has_time = floor->gained_in > pilot->frame - FRAMES_UNTIL_DESPAIR / 2;
    for (uint32_t i = 0; offer.progress > 0 && has_time && i < floor->leads.count; i++) {
        cairn_lead* lead = &floor->leads.items[i].value;
        if (lead->sort == CAIRN_LEAD_FIXTURE && cairn_entity_equals(lead->entity, offer.target)) {
            lead->tries = 0;
            lead->due = 0;
            return true;
        }
    }
    return false;
}

void cairn_pilot_pursue_goal(cairn_pilot* pilot)
{
    cairn_pilot_floor* floor = pilot->floor;
    cairn_pilot_goal* goal = &floor->goal;
    if (is_at_work(pilot)) {
        return;
    }
    if (goal->sort == CAIRN_LEAD_NONE) {
        cairn_pilot_walk(pilot);
        return;
    }
    // A door has a patience of its own.
    if (floor->legs.at_door == 0 && --goal->patience < 0) {
        give_up(pilot);
        return;
    }
    cairn_lead* lead = goal->sort != CAIRN_LEAD_UNSEEN ? cairn_pilot_lead(pilot, goal->key) : NULL;
    if (lead != NULL && act_on(pilot, lead)) {
        floor->legs.at_door = 0;
        return;
    }
    if (lead != NULL && cairn_vec2_distance(lead->position, goal->position) > MOVED_ON) {
        goal->position = lead->position;
        floor->legs.route.count = 0;
    }
    const cairn_headway headway = cairn_pilot_walk(pilot);
    if (headway == CAIRN_AT_THE_END) {
        come_to_the_end(pilot, lead);
    } else if (headway == CAIRN_WAY_LOST && lead == NULL) {
        drop_goal(pilot);
    } else if (headway == CAIRN_WAY_LOST && !cairn_pilot_plan(pilot, goal->position)) {
        give_up(pilot);
    }
}
