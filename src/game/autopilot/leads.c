// What the autopilot has noticed that is worth going to. A thing that stays put is known by its preset and
// its place, since a level gives it a new handle each time that it loads.
#include "game/autopilot/chart.h"
#include "game/autopilot/pilot.h"

enum {
    FRAMES_TO_CONNECT = CAIRN_PILOT_SECOND, // A wound with a noise.
    SECONDS_BETWEEN_ALARMS = 10,
};

// Metres.
#define PORTAL_MARGIN 0.7F
#define WIDEST_PORTAL 8.0F
#define STILL_WORTH_A_LOOK 30.0F // From the place of an objective that is done.
#define SURELY_SEEN 3.0F         // A creature farther off may be lost in the dark, though its ground is not.

cairn_lead* cairn_pilot_lead(const cairn_pilot* pilot, int64_t key)
{
    cairn_lead_map_entry* entry = cairn_map_find(&pilot->floor->leads, sizeof *entry, (uint64_t)key);
    return entry != NULL ? &entry->value : NULL;
}

static uint64_t key_of(uint64_t identity, cairn_vec2 position)
{
    return cairn_value_hash(CAIRN_TYPE(cairn_vec2), &position, identity);
}

static void note(cairn_pilot* pilot, uint64_t key, cairn_lead_sort sort, cairn_entity entity,
                 cairn_vec2 position)
{
    cairn_lead_map_entry* entry = cairn_map_insert(pilot->heap, &pilot->floor->leads, sizeof *entry, key);
    if (entry != NULL) {
        entry->value =
            (cairn_lead){sort, entity, position, pilot->frame, entry->value.tries, entry->value.due};
    }
}

static void note_thing(cairn_pilot* pilot, const cairn_seen_thing* thing, cairn_lead_sort sort)
{
    const uint64_t key = thing->roams ? cairn_mix(cairn_entity_key(thing->entity), sort)
                                      : key_of(cairn_mix(thing->preset.hash, sort), thing->position);
    note(pilot, key, sort, thing->entity, thing->position);
}

static void note_items(cairn_pilot* pilot, const cairn_belongings_list* carried)
{
    cairn_seen_thing things[CAIRN_MOST_SIGHTED];
    const uint32_t count = cairn_sense_things(pilot->senses, CAIRN_SEEN_ITEM, things);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_appraisal item = cairn_sense_item(pilot->senses, &pilot->body, things[i].entity);
        if (item.use == CAIRN_ITEM_KEY) {
            note_thing(pilot, &things[i], CAIRN_LEAD_KEY);
        } else if (cairn_pilot_values(pilot, carried, &item) &&
                   cairn_sense_room_for(pilot->senses, item.entity)) {
            note_thing(pilot, &things[i], CAIRN_LEAD_ITEM);
        }
    }
}

static void note_fixtures_and_portals(cairn_pilot* pilot)
{
    cairn_seen_thing things[CAIRN_MOST_SIGHTED];
    uint32_t count = cairn_sense_things(pilot->senses, CAIRN_SEEN_FIXTURE, things);
    for (uint32_t i = 0; i < count; i++) {
        note_thing(pilot, &things[i], CAIRN_LEAD_FIXTURE);
    }
    count = cairn_sense_things(pilot->senses, CAIRN_SEEN_PORTAL, things);
    for (uint32_t i = 0; i < count; i++) {
        note_thing(pilot, &things[i], things[i].leads_back ? CAIRN_LEAD_WAY_BACK : CAIRN_LEAD_WAY_ON);
        if (things[i].leads_back) {
            cairn_chart_mark(pilot->heap, &pilot->floor->chart, things[i].position,
                             cairn_min(things[i].range + PORTAL_MARGIN, WIDEST_PORTAL), 0,
                             CAIRN_CELL_SHUNNED);
        }
    }
}

// Hurt by it knows not what, it goes to where it heard something.
static void note_foes(cairn_pilot* pilot)
{
    bool sees_any = false;
    for (uint32_t i = 0; i < pilot->creature_count; i++) {
        const cairn_seen_creature* foe = &pilot->creatures[i];
        if (foe->is_hostile) {
            note(pilot, cairn_entity_key(foe->entity), foe->is_boss ? CAIRN_LEAD_BOSS : CAIRN_LEAD_FOE,
                 foe->entity, foe->position);
            sees_any = true;
        }
    }
    const cairn_pilot_bout* bout = &pilot->notes->bout;
    const int64_t lately = pilot->frame - FRAMES_TO_CONNECT;
    const uint64_t alarm = cairn_mix(cairn_name_of("alarm").hash,
                                     (uint64_t)pilot->frame / CAIRN_PILOT_SECOND / SECONDS_BETWEEN_ALARMS);
    if (!sees_any && bout->heard_in > 0 && bout->heard_in > lately && bout->hurt_in > lately) {
        note(pilot, alarm, CAIRN_LEAD_NOISE, (cairn_entity){0}, bout->noise);
    }
}

static void note_objectives(cairn_pilot* pilot)
{
    cairn_objective objective;
    for (uint32_t i = 0; cairn_sense_objective(pilot->senses, i, &objective); i++) {
        const uint64_t key = key_of(cairn_mix(objective.id.hash, objective.text.hash), objective.position);
        const cairn_lead* known = cairn_pilot_lead(pilot, (int64_t)key);
        const bool is_all_but_there = known != NULL && known->tries == 0 &&
                                      cairn_pilot_distance(pilot, known->position) < STILL_WORTH_A_LOOK;
        if (!cairn_name_is_empty(objective.level) && (!objective.is_done || is_all_but_there)) {
            note(pilot, key, CAIRN_LEAD_PLACE, (cairn_entity){0}, objective.position);
        }
    }
}

// A fixture is kept for good, so that a speaker who strolls out of sight is not talked to twice. So is a
// boss, who may come back.
static bool is_gone(const cairn_pilot* pilot, const cairn_lead* lead)
{
    if (lead->seen_in == pilot->frame) {
        return false;
    }
    switch (lead->sort) {
    case CAIRN_LEAD_PLACE:
        return true;
    case CAIRN_LEAD_NOISE:
        return lead->seen_in < pilot->frame - (int64_t)SECONDS_BETWEEN_ALARMS * CAIRN_PILOT_SECOND;
    case CAIRN_LEAD_FOE:
    case CAIRN_LEAD_KEY:
        return cairn_pilot_distance(pilot, lead->position) < SURELY_SEEN &&
               cairn_sense_spot(pilot->senses, lead->position);
    case CAIRN_LEAD_ITEM:
        return cairn_sense_spot(pilot->senses, lead->position) && lead->tries == 0;
    default:
        return false;
    }
}

void cairn_pilot_note_leads(cairn_pilot* pilot, const cairn_belongings_list* carried)
{
    note_items(pilot, carried);
    note_fixtures_and_portals(pilot);
    note_foes(pilot);
    note_objectives(pilot);
    cairn_lead_map* leads = &pilot->floor->leads;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < leads->count; i++) {
        if (!is_gone(pilot, &leads->items[i].value)) {
            leads->items[kept++] = leads->items[i];
        }
    }
    leads->count = kept;
}
