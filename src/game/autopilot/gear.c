// What the autopilot does with what it carries. Each chore has its own moments, at which it goes through the
// items and picks one that suits at random. So an item that is refused costs it a frame, and bars no other.
#include "game/autopilot/pilot.h"

#define LOW_SHARE 0.5F // Of a gauge, below which it looks for a remedy.

static bool is_dry(const cairn_pilot* pilot, cairn_entity item)
{
    const cairn_gauge rounds = cairn_pilot_gauge(pilot, item, "ammunition");
    return rounds.max > 0 && rounds.value == 0;
}

static bool is_weapon(const cairn_pilot* pilot, cairn_entity item)
{
    cairn_blow_query blow = {0};
    CAIRN_ASK(pilot->host, item, cairn_blow_query, &blow);
    return blow.damage > 0 || cairn_would_hear(pilot->world, item, CAIRN_EVENT_DEF(cairn_fire_event));
}

static bool is_remedy(const cairn_pilot* pilot, cairn_entity item)
{
    if (!cairn_would_hear(pilot->world, item, CAIRN_EVENT_DEF(cairn_remedy_query))) {
        return false;
    }
    cairn_gauges_query all = {0};
    bool helps = false;
    CAIRN_ASK(pilot->host, pilot->player, cairn_gauges_query, &all);
    for (uint32_t i = 0; i < all.gauges.count && !helps; i++) {
        const cairn_gauge* gauge = &all.gauges.items[i];
        cairn_remedy_query remedy = {.gauge = gauge->name};
        helps = gauge->value < gauge->max * LOW_SHARE &&
                CAIRN_ASK(pilot->host, item, cairn_remedy_query, &remedy) && remedy.amount > 0;
    }
    CAIRN_ARRAY_FREE(cairn_heap(pilot->host), &all.gauges);
    return helps;
}

// Where an item that is put away would go, if that is the slot that it is best made for.
static cairn_berth proper_berth(const cairn_pilot* pilot, cairn_entity item)
{
    if (cairn_is_equipped(pilot->host, item)) {
        return (cairn_berth){0};
    }
    const cairn_berth berth = cairn_berth_to_equip(pilot->host, pilot->player, item);
    cairn_fit_query fit = {.slot = berth.slot};
    CAIRN_ASK(pilot->host, item, cairn_fit_query, &fit);
    return fit.choice == 1 ? berth : (cairn_berth){0};
}

static bool fills_a_gap(const cairn_pilot* pilot, cairn_entity item)
{
    const cairn_berth berth = proper_berth(pilot, item);
    return !cairn_entity_is_null(berth.holder) &&
           cairn_entity_is_null(cairn_blocker_of(pilot->world, berth)) && !is_dry(pilot, item);
}

// Another weapon, or another part for one.
static bool is_a_change(const cairn_pilot* pilot, cairn_entity item)
{
    const cairn_berth berth = proper_berth(pilot, item);
    return !cairn_entity_is_null(berth.holder) &&
           (!cairn_entity_equals(berth.holder, pilot->player) || is_weapon(pilot, item));
}

// Reload was pressed a moment ago, and nothing came of it.
static bool is_out_of_ammunition(const cairn_pilot* pilot, cairn_entity item)
{
    cairn_activity_query gun = {0};
    cairn_activity_query wielder = {0};
    CAIRN_ASK(pilot->host, item, cairn_activity_query, &gun);
    CAIRN_ASK(pilot->host, pilot->player, cairn_activity_query, &wielder);
    return !gun.busy && !wielder.busy && is_dry(pilot, item) && cairn_is_equipped(pilot->host, item);
}

static bool is_spare(const cairn_pilot* pilot, cairn_entity item)
{
    return !cairn_pilot_is_key(pilot, item) && !cairn_is_in_use(pilot->host, item) &&
           !cairn_is_equipped(pilot->host, item) &&
           !cairn_would_hear(pilot->world, item, CAIRN_EVENT_DEF(cairn_remedy_query));
}

typedef struct chore {
    uint32_t period; // Frames.
    uint32_t moment; // Within that. No two chores ever fall in one frame.
    cairn_deed deed;
    bool (*suits)(const cairn_pilot* pilot, cairn_entity item);
    bool needs_foe;
} chore;

static const chore chores[] = {
    {60, 11, CAIRN_DEED_USE, .suits = is_remedy},
    {60, 22, CAIRN_DEED_EQUIP, .suits = fills_a_gap},
    {120, 3, CAIRN_DEED_EQUIP, .suits = is_out_of_ammunition},
    {600, 594, CAIRN_DEED_EQUIP, .suits = is_a_change},
    {300, 147, CAIRN_DEED_THROW, .suits = is_spare, .needs_foe = true},
};

static cairn_entity pick_for(const cairn_pilot* pilot, const chore* due)
{
    cairn_random random = cairn_pilot_stream(pilot, "gear", 1);
    cairn_entity picked = {0};
    uint32_t count = 0;
    for (cairn_entity item = {0};
         !cairn_entity_is_null(item = cairn_next_carried(pilot->world, pilot->player, item));) {
        if (due->suits(pilot, item) && cairn_random_below(&random, ++count) == 0) {
            picked = item;
        }
    }
    return picked;
}

void cairn_pilot_tend_gear(const cairn_pilot* pilot, bool has_foe, cairn_input* input)
{
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(chores); i++) {
        const bool is_due =
            pilot->frame % chores[i].period == chores[i].moment && (has_foe || !chores[i].needs_foe);
        const cairn_entity item = is_due ? pick_for(pilot, &chores[i]) : (cairn_entity){0};
        if (!cairn_entity_is_null(item)) {
            input->deed = chores[i].deed;
            input->item = item;
        }
    }
}
