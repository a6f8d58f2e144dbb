// What the autopilot does with what it carries: one deed at each thought, the most pressing first.
#include "game/autopilot/chart.h"
#include "game/autopilot/pilot.h"

enum {
    MOST_REPEATS = 4, // Of a deed that changes nothing.
    SECONDS_REFUSED = 60,
    SECONDS_REJECTED = 3600, // For a part that has been tried.
    ROUNDS_IN_RESERVE = 8,
};

// Shares of a gauge.
#define DIRE 0.35F
#define WOUNDED 0.7F
#define LOW 0.25F
#define OIL_TO_SPARE 0.75F

#define ENOUGH_LIGHT 0.3F
#define FEW_BLOWS 2.0F    // A foe that falls to so many is not worth a shot,
#define MANY_BLOWS 6.0F   // and one that takes so many is worth the last.
#define TIME_TO_LOAD 7.0F // Metres from a foe.

typedef struct chore {
    cairn_deed deed;
    const cairn_appraisal* item;
} chore;

typedef struct stocktaking {
    cairn_pilot* pilot;
    const cairn_belongings_list* carried;
    const cairn_seen_creature* foe;
} stocktaking;

static bool is_usable(const stocktaking* stock, const cairn_appraisal* item, cairn_item_use use)
{
    return item->use == use && !cairn_pilot_snubs(stock->pilot, cairn_entity_key(item->entity)) &&
           cairn_pilot_values(stock->pilot, stock->carried, item);
}

static bool has_rounds(const cairn_appraisal* gun)
{
    return gun->store.value > 0 || gun->supply > 0;
}

static const cairn_appraisal* best_of(const stocktaking* stock, cairn_item_use use)
{
    const cairn_appraisal* best = NULL;
    for (uint32_t i = 0; i < stock->carried->count; i++) {
        const cairn_appraisal* item = &stock->carried->items[i];
        if (is_usable(stock, item, use) && (use != CAIRN_ITEM_GUN || has_rounds(item)) &&
            (best == NULL || cairn_item_worth(item) > cairn_item_worth(best))) {
            best = item;
        }
    }
    return best;
}

static const cairn_appraisal* find(const stocktaking* stock, cairn_entity entity)
{
    for (uint32_t i = 0; i < stock->carried->count; i++) {
        if (cairn_entity_equals(stock->carried->items[i].entity, entity)) {
            return &stock->carried->items[i];
        }
    }
    return NULL;
}

static const cairn_appraisal* in_hand(const stocktaking* stock)
{
    for (uint32_t i = 0; i < stock->carried->count; i++) {
        const cairn_appraisal* item = &stock->carried->items[i];
        if (item->is_equipped && (item->use == CAIRN_ITEM_GUN || item->use == CAIRN_ITEM_BLADE)) {
            return item;
        }
    }
    return NULL;
}

// It wastes none of a remedy, unless the need is dire.
static bool is_needed(const cairn_felt_gauge* gauge, float dose)
{
    const bool is_health = cairn_name_equals(gauge->name, cairn_name_of("health"));
    if (!(dose > 0) || cairn_name_equals(gauge->name, cairn_name_of("stamina"))) {
        return false;
    }
    return gauge->value < gauge->max * (is_health ? DIRE : LOW) ||
           (is_health && gauge->value < gauge->max * WOUNDED && gauge->value + dose <= gauge->max);
}

static chore mend(const stocktaking* stock)
{
    const cairn_felt_body* body = &stock->pilot->body;
    for (uint32_t i = 0; i < stock->carried->count; i++) {
        const cairn_appraisal* item = &stock->carried->items[i];
        for (uint32_t k = 0; item->use == CAIRN_ITEM_REMEDY && k < body->gauge_count; k++) {
            if (is_needed(&body->gauges[k], item->mends[k]) && is_usable(stock, item, CAIRN_ITEM_REMEDY)) {
                return (chore){CAIRN_DEED_USE, item};
            }
        }
    }
    return (chore){0};
}

static bool calls_for_gun(const stocktaking* stock, const cairn_appraisal* gun, const cairn_appraisal* blade)
{
    const cairn_seen_creature* foe = stock->foe;
    const float damage = blade != NULL ? blade->blow.damage : stock->pilot->body.blow.damage;
    if (foe == NULL || !(damage > 0)) {
        return true;
    }
    const bool can_spare = gun->supply > ROUNDS_IN_RESERVE || foe->toughness > damage * MANY_BLOWS ||
                           cairn_pilot_share(stock->pilot, "health") < WOUNDED;
    return can_spare && foe->toughness > damage * FEW_BLOWS &&
           (gun->store.value > 0 || foe->gap > TIME_TO_LOAD);
}

// Between fights it carries the gun, so as to load it.
static chore arm(const stocktaking* stock)
{
    const cairn_appraisal* gun = best_of(stock, CAIRN_ITEM_GUN);
    const cairn_appraisal* blade = best_of(stock, CAIRN_ITEM_BLADE);
    const cairn_appraisal* held = in_hand(stock);
    const cairn_appraisal* wanted = gun != NULL && calls_for_gun(stock, gun, blade) ? gun : blade;
    if (wanted != held) {
        const cairn_appraisal* item = wanted != NULL ? wanted : held;
        return cairn_pilot_snubs(stock->pilot, cairn_entity_key(item->entity))
                   ? (chore){0}
                   : (chore){CAIRN_DEED_EQUIP, item};
    }
    stock->pilot->input.reload =
        held != NULL && held == gun && gun->supply > 0 &&
        (stock->foe != NULL ? gun->store.value == 0 : gun->store.value < gun->store.max);
    return (chore){0};
}

static chore trim_lamp(const stocktaking* stock)
{
    const cairn_appraisal* lamp = best_of(stock, CAIRN_ITEM_LAMP);
    if (lamp == NULL) {
        return (chore){0};
    }
    const bool should_burn =
        stock->pilot->body.light < ENOUGH_LIGHT || lamp->store.value > lamp->store.max * OIL_TO_SPARE;
    if (!lamp->is_equipped) {
        return (chore){CAIRN_DEED_EQUIP, lamp};
    }
    return lamp->store.value > 0 && lamp->is_lit != should_burn ? (chore){CAIRN_DEED_USE, lamp} : (chore){0};
}

static chore dress(const stocktaking* stock)
{
    for (uint32_t i = 0; stock->foe == NULL && i < stock->carried->count; i++) {
        const cairn_appraisal* item = &stock->carried->items[i];
        if (!item->is_equipped && is_usable(stock, item, CAIRN_ITEM_APPAREL)) {
            return (chore){CAIRN_DEED_EQUIP, item};
        }
    }
    return (chore){0};
}

// As at a gun bench, it fits a part and compares the figures. The loser is not tried again.
static chore judge_part(const stocktaking* stock)
{
    cairn_pilot_kit* kit = &stock->pilot->notes->kit;
    const cairn_appraisal* gun = in_hand(stock);
    const cairn_appraisal* tried = find(stock, kit->on_trial);
    const cairn_appraisal* ousted = find(stock, kit->ousted);
    kit->on_trial = (cairn_entity){0};
    if (tried == NULL || gun == NULL) {
        return (chore){0};
    }
    cairn_pilot_snub(stock->pilot, tried->preset.hash, SECONDS_REJECTED);
    if (ousted != NULL) {
        cairn_pilot_snub(stock->pilot, ousted->preset.hash, SECONDS_REJECTED);
    }
    const bool is_worse = tried->is_equipped && cairn_item_worth(gun) < kit->worth_before;
    return is_worse ? (chore){CAIRN_DEED_EQUIP, ousted != NULL ? ousted : tried} : (chore){0};
}

static chore try_part(const stocktaking* stock)
{
    const cairn_appraisal* gun = in_hand(stock);
    const bool is_at_bench = stock->foe == NULL && gun != NULL && gun->use == CAIRN_ITEM_GUN;
    for (uint32_t i = 0; is_at_bench && i < stock->carried->count; i++) {
        const cairn_appraisal* part = &stock->carried->items[i];
        if (!part->is_equipped && is_usable(stock, part, CAIRN_ITEM_PART)) {
            cairn_pilot_kit* kit = &stock->pilot->notes->kit;
            kit->on_trial = part->entity;
            kit->ousted = cairn_sense_rival(stock->pilot->senses, part->entity);
            kit->worth_before = cairn_item_worth(gun);
            return (chore){CAIRN_DEED_EQUIP, part};
        }
    }
    return (chore){0};
}

// It keeps what it has no figures for, as someone may ask for it, and a bag, which may not be empty. To make
// room for a key it drops anything.
static chore shed(const stocktaking* stock)
{
    const cairn_pilot* pilot = stock->pilot;
    const cairn_lead* key =
        pilot->floor->goal.sort == CAIRN_LEAD_KEY ? cairn_pilot_lead(pilot, pilot->floor->goal.key) : NULL;
    const bool needs_room = key != NULL && key->seen_in == pilot->frame - CAIRN_FRAMES_PER_THOUGHT &&
                            !cairn_sense_room_for(pilot->senses, key->entity);
    for (uint32_t i = 0; stock->foe == NULL && i < stock->carried->count; i++) {
        const cairn_appraisal* item = &stock->carried->items[i];
        const bool is_kept = item->use == CAIRN_ITEM_JUNK || item->use == CAIRN_ITEM_REMEDY ||
                             item->holds > 0 || cairn_pilot_values(pilot, stock->carried, item);
        if (!item->is_equipped && item->use != CAIRN_ITEM_KEY && (needs_room || !is_kept) &&
            !cairn_pilot_snubs(pilot, cairn_entity_key(item->entity))) {
            return (chore){CAIRN_DEED_DROP, item};
        }
    }
    return (chore){0};
}

// A new key may fit any door that has refused it.
static void count_keys(const stocktaking* stock)
{
    cairn_pilot* pilot = stock->pilot;
    uint32_t keys = 0;
    for (uint32_t i = 0; i < stock->carried->count; i++) {
        keys += stock->carried->items[i].use == CAIRN_ITEM_KEY ? stock->carried->items[i].count : 0;
    }
    if (keys > pilot->notes->kit.keys) {
        cairn_chart_erase(&pilot->floor->chart, CAIRN_CELL_BARRED);
    }
    pilot->notes->kit.keys = keys;
}

static void carry_out(cairn_pilot* pilot, chore due)
{
    cairn_pilot_kit* kit = &pilot->notes->kit;
    const uint64_t item = cairn_entity_key(due.item->entity);
    const int64_t deed =
        (int64_t)cairn_mix(cairn_mix(item, due.deed), 2ULL * due.item->count + due.item->is_equipped);
    kit->repeats = deed == kit->last_chore ? kit->repeats + 1 : 0;
    kit->last_chore = deed;
    if (kit->repeats >= MOST_REPEATS) {
        cairn_pilot_snub(pilot, item, SECONDS_REFUSED);
    }
    pilot->input.deed = due.deed;
    pilot->input.item = due.item->entity;
}

void cairn_pilot_tend_gear(cairn_pilot* pilot, const cairn_belongings_list* carried,
                           const cairn_seen_creature* foe)
{
    static chore (*const chores[])(const stocktaking*) = {judge_part, mend,     arm, trim_lamp,
                                                          dress,      try_part, shed};
    const stocktaking stock = {pilot, carried, foe};
    if (!pilot->body.is_armed) {
        pilot->notes->kit.fists = cairn_blow_worth(&pilot->body.blow);
    }
    count_keys(&stock);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(chores); i++) {
        const chore due = chores[i](&stock);
        if (due.item != NULL) {
            carry_out(pilot, due);
            return;
        }
    }
    pilot->notes->kit.last_chore = 0;
}
