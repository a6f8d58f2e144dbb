#include "systems/items/berths.h"

#define SLACK 0.001F // Kilograms, so that rounding does not refuse what just fits.

// Best first.
typedef enum merit {
    MERIT_FREE_FITTING,
    MERIT_FULL_FITTING,
    MERIT_SPARE_FITTING, // Of something that is itself stored.
    MERIT_LIKE_STACK,
    MERIT_STORE,
    MERIT_FREE_GRIP,
    MERIT_FULL_GRIP,
    MERIT_NONE,
} merit;

typedef struct search {
    cairn_self* self;
    const cairn_world* world;
    cairn_errand errand;
    cairn_berth best;
    merit merit;
    uint32_t choice; // Settles a tie of merit.
} search;

cairn_berth cairn_berth_of(const cairn_world* world, cairn_entity item)
{
    return (cairn_berth){cairn_world_holder_of(world, item), cairn_world_slot_of(world, item)};
}

cairn_entity cairn_next_in(const cairn_world* world, cairn_berth berth, cairn_entity after)
{
    do {
        after = cairn_world_next_item(world, berth.holder, after);
    } while (!cairn_entity_is_null(after) &&
             !cairn_name_equals(cairn_world_slot_of(world, after), berth.slot));
    return after;
}

cairn_entity cairn_blocker_of(const cairn_world* world, cairn_berth berth)
{
    const cairn_slot_def* slot = cairn_registry_find_slot(cairn_world_registry(world), berth.slot);
    uint32_t count = 0;
    for (cairn_entity item = {0}; !cairn_entity_is_null(item = cairn_next_in(world, berth, item));) {
        count++;
    }
    return slot != NULL && count >= slot->capacity ? cairn_next_in(world, berth, (cairn_entity){0})
                                                   : (cairn_entity){0};
}

cairn_room_query cairn_room_in(cairn_self* self, cairn_berth berth)
{
    cairn_room_query room = {.slot = berth.slot};
    CAIRN_ASK(self, berth.holder, cairn_room_query, &room);
    return room;
}

bool cairn_is_within(const cairn_world* world, cairn_entity item, cairn_entity holder)
{
    do {
        item = cairn_world_holder_of(world, item);
    } while (!cairn_entity_is_null(item) && !cairn_entity_equals(item, holder));
    return !cairn_entity_is_null(item);
}

bool cairn_is_in_use(cairn_self* self, cairn_entity item)
{
    const cairn_world* world = cairn_world_of(self);
    for (cairn_berth berth = cairn_berth_of(world, item); !cairn_entity_is_null(berth.holder);
         berth = cairn_berth_of(world, berth.holder)) {
        if (cairn_room_in(self, berth).use == CAIRN_SLOT_STORE) {
            return false;
        }
    }
    return !cairn_entity_is_null(cairn_world_holder_of(world, item));
}

bool cairn_is_equipped(cairn_self* self, cairn_entity item)
{
    cairn_fit_query fit = {.slot = cairn_world_slot_of(cairn_world_of(self), item)};
    CAIRN_ASK(self, item, cairn_fit_query, &fit);
    return fit.choice > 0 || (fit.choice_count == 0 && cairn_is_in_use(self, item));
}

float cairn_weigh(cairn_self* self, cairn_entity entity)
{
    cairn_weight_query load = {0};
    CAIRN_ASK(self, entity, cairn_weight_query, &load);
    return load.weight;
}

// What `thing` would lose if `part` left it.
static float weight_of_part(const search* hunt, cairn_entity part, cairn_entity thing)
{
    const bool is_part = cairn_entity_equals(part, thing) || cairn_is_within(hunt->world, part, thing);
    return is_part ? cairn_weigh(hunt->self, part) : 0;
}

static float load_with_item(const search* hunt, cairn_berth store)
{
    float load = cairn_weigh(hunt->self, hunt->errand.item);
    for (cairn_entity thing = {0}; !cairn_entity_is_null(thing = cairn_next_in(hunt->world, store, thing));) {
        load += cairn_weigh(hunt->self, thing) - weight_of_part(hunt, hunt->errand.item, thing) -
                weight_of_part(hunt, hunt->errand.leaving, thing);
    }
    return load;
}

// What goes into a bag must also be borne by the pocket that the bag is in.
static bool can_bear(const search* hunt, cairn_berth berth)
{
    for (; !cairn_entity_is_null(berth.holder); berth = cairn_berth_of(hunt->world, berth.holder)) {
        const cairn_room_query room = cairn_room_in(hunt->self, berth);
        if (room.use == CAIRN_SLOT_STORE && load_with_item(hunt, berth) > room.capacity + SLACK) {
            return false;
        }
    }
    return true;
}

static bool has_its_like(const search* hunt, cairn_berth store)
{
    const cairn_name preset = cairn_world_preset_of(hunt->world, hunt->errand.item);
    for (cairn_entity thing = {0}; !cairn_entity_is_null(thing = cairn_next_in(hunt->world, store, thing));) {
        if (cairn_name_equals(cairn_world_preset_of(hunt->world, thing), preset)) {
            return true;
        }
    }
    return false;
}

static merit merit_of_fitting(const search* hunt, cairn_berth berth, bool is_full)
{
    const bool is_own = cairn_entity_equals(berth.holder, hunt->errand.carrier);
    if (!is_own && !cairn_is_in_use(hunt->self, berth.holder)) {
        return MERIT_SPARE_FITTING;
    }
    return is_full ? MERIT_FULL_FITTING : MERIT_FREE_FITTING;
}

// `fit` is the item's answer for this slot.
static merit merit_of(const search* hunt, cairn_berth berth, cairn_fit_query fit)
{
    const cairn_errand* errand = &hunt->errand;
    const cairn_slot_use use = cairn_room_in(hunt->self, berth).use;
    const bool is_full = !cairn_entity_is_null(cairn_blocker_of(hunt->world, berth));
    const bool is_insisted_on = errand->aim == CAIRN_AIM_EQUIP || !cairn_name_is_empty(errand->only.slot);
    if (use == CAIRN_SLOT_STORE) {
        const merit as_store = has_its_like(hunt, berth) ? MERIT_LIKE_STACK : MERIT_STORE;
        return errand->aim == CAIRN_AIM_EQUIP || is_full ? MERIT_NONE : as_store;
    }
    if (errand->aim == CAIRN_AIM_STORE || (is_full && !is_insisted_on)) {
        return MERIT_NONE;
    }
    if (fit.choice == 1 || (fit.choice > 1 && is_insisted_on)) {
        return merit_of_fitting(hunt, berth, is_full);
    }
    // A hat is never wielded for want of a head.
    if (use != CAIRN_SLOT_GRIP || (errand->aim == CAIRN_AIM_EQUIP && fit.choice_count > 0)) {
        return MERIT_NONE;
    }
    return is_full ? MERIT_FULL_GRIP : MERIT_FREE_GRIP;
}

static bool is_candidate(const search* hunt, cairn_berth berth)
{
    const cairn_berth only = hunt->errand.only;
    const cairn_berth now = cairn_berth_of(hunt->world, hunt->errand.item);
    return (cairn_entity_is_null(only.holder) || cairn_entity_equals(only.holder, berth.holder)) &&
           (cairn_name_is_empty(only.slot) || cairn_name_equals(only.slot, berth.slot)) &&
           !(cairn_entity_equals(now.holder, berth.holder) && cairn_name_equals(now.slot, berth.slot));
}

static void consider(search* hunt, cairn_berth berth)
{
    if (!is_candidate(hunt, berth)) {
        return;
    }
    cairn_fit_query fit = {.slot = berth.slot};
    CAIRN_ASK(hunt->self, hunt->errand.item, cairn_fit_query, &fit);
    const merit found = merit_of(hunt, berth, fit);
    const bool is_better = found != hunt->merit ? found < hunt->merit : fit.choice < hunt->choice;
    if (is_better && can_bear(hunt, berth)) {
        hunt->best = berth;
        hunt->merit = found;
        hunt->choice = fit.choice;
    }
}

// It never looks inside the item, so nothing can be put within itself.
static void look_through(search* hunt, cairn_entity holder)
{
    if (cairn_entity_equals(holder, hunt->errand.item)) {
        return;
    }
    for (cairn_instance each = {0};
         (each = cairn_world_next_instance(hunt->world, holder, each.system)).system != NULL;) {
        for (const cairn_slot_def* slot = each.system->slots;
             each.mute_count == 0 && slot != NULL && slot->name != NULL; slot++) {
            consider(hunt, (cairn_berth){holder, cairn_name_of(slot->name)});
        }
    }
    for (cairn_entity thing = {0};
         !cairn_entity_is_null(thing = cairn_world_next_item(hunt->world, holder, thing));) {
        look_through(hunt, thing);
    }
}

cairn_berth cairn_find_berth(cairn_self* self, cairn_errand errand)
{
    errand.carrier = cairn_entity_is_null(errand.carrier) ? cairn_entity_of(self) : errand.carrier;
    search hunt = {.self = self, .world = cairn_world_of(self), .errand = errand, .merit = MERIT_NONE};
    look_through(&hunt, errand.carrier);
    return hunt.best;
}
