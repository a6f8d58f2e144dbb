// What the autopilot makes of an item's figures.
#include "game/autopilot/pilot.h"

#define PAUSE_BETWEEN_BLOWS 0.25F // Seconds.
#define WEIGHT_THAT_HALVES 15.0F  // Kilograms, of a weapon's worth.
#define TRUE_SPREAD 12.0F         // Degrees, within which every pellet finds a foe at the usual range.

// What each is worth, against a hit point of armor.
#define WORTH_OF_GAUGE 0.1F
#define WORTH_OF_ROOM 0.05F
#define COST_OF_WEIGHT 0.08F

float cairn_blow_worth(const cairn_felt_blow* blow)
{
    return blow->damage * sqrtf(blow->reach) / (blow->recovery + PAUSE_BETWEEN_BLOWS);
}

// Rounds are scarce, so what one does counts for more than how fast they leave.
static float gun_worth(const cairn_appraisal* gun)
{
    const float accuracy = sqrtf(TRUE_SPREAD / cairn_max(gun->spread, TRUE_SPREAD));
    return gun->shot * accuracy * sqrtf(sqrtf(gun->rate * gun->store.max));
}

float cairn_item_worth(const cairn_appraisal* item)
{
    switch (item->use) {
    case CAIRN_ITEM_BLADE:
        return cairn_blow_worth(&item->blow) / (1 + item->weight / WEIGHT_THAT_HALVES);
    case CAIRN_ITEM_GUN:
        return gun_worth(item);
    case CAIRN_ITEM_LAMP:
        return item->store.value > 0 ? 2 : 1;
    case CAIRN_ITEM_APPAREL:
        return item->soak + item->fortifies * WORTH_OF_GAUGE + item->holds * WORTH_OF_ROOM -
               item->weight * COST_OF_WEIGHT;
    default:
        return 0;
    }
}

// Of two that are as good, it keeps the one in use, or else the first.
static bool is_outclassed(const cairn_belongings_list* carried, const cairn_appraisal* item)
{
    const float worth = cairn_item_worth(item);
    bool is_earlier = true;
    for (uint32_t i = 0; i < carried->count; i++) {
        const cairn_appraisal* other = &carried->items[i];
        is_earlier = is_earlier && !cairn_entity_equals(other->entity, item->entity);
        const bool is_alike = other->use == item->use && cairn_name_equals(other->slot, item->slot) &&
                              cairn_name_equals(other->ammunition, item->ammunition) &&
                              !cairn_entity_equals(other->entity, item->entity);
        const bool wins_a_tie = other->is_equipped || (is_earlier && !item->is_equipped);
        if (is_alike &&
            (cairn_item_worth(other) > worth || (cairn_item_worth(other) == worth && wins_a_tie))) {
            return true;
        }
    }
    return false;
}

// With `ammunition` empty, any gun will do.
static bool has_gun(const cairn_belongings_list* carried, cairn_name ammunition)
{
    for (uint32_t i = 0; i < carried->count; i++) {
        const cairn_appraisal* gun = &carried->items[i];
        if (gun->use == CAIRN_ITEM_GUN &&
            (cairn_name_is_empty(ammunition) || cairn_name_equals(gun->ammunition, ammunition))) {
            return true;
        }
    }
    return false;
}

// Breath comes back by itself.
static bool is_wholesome(const cairn_pilot* pilot, const cairn_appraisal* remedy)
{
    bool helps = false;
    for (uint32_t i = 0; i < pilot->body.gauge_count; i++) {
        const cairn_name gauge = pilot->body.gauges[i].name;
        if (remedy->mends[i] < 0 && cairn_name_equals(gauge, cairn_name_of("health"))) {
            return false;
        }
        helps = helps || (remedy->mends[i] > 0 && !cairn_name_equals(gauge, cairn_name_of("stamina")));
    }
    return helps;
}

bool cairn_pilot_values(const cairn_pilot* pilot, const cairn_belongings_list* carried,
                        const cairn_appraisal* item)
{
    switch (item->use) {
    case CAIRN_ITEM_KEY:
        return true;
    case CAIRN_ITEM_REMEDY:
        return is_wholesome(pilot, item);
    case CAIRN_ITEM_JUNK:
        return !cairn_name_is_empty(item->kind) && has_gun(carried, item->kind);
    case CAIRN_ITEM_PART:
        return has_gun(carried, (cairn_name){0}) && !cairn_pilot_snubs(pilot, item->preset.hash);
    default:
        return cairn_item_worth(item) > (item->use == CAIRN_ITEM_BLADE ? pilot->notes->kit.fists : 0) &&
               !is_outclassed(carried, item);
    }
}
