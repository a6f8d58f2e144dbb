// It has no state: `start` runs once in an instance's life, and not on a load. The items are in their slots
// before a level takes the fingerprint of what it has placed, so they do not count as a change.
#include "systems/items/berths.h"
#include "systems/items/item.h"
#include "systems/surroundings.h"

enum {
    MOST_ITEMS = 256 // In all, with those that the items bring.
};

CAIRN_STRUCT(belonging, (cairn_name, preset, "Which item.", .refers_to = "presets"),
             (uint32_t, count, "How many are in its stack; 0 for as many as it starts as.",
              CAIRN_RANGE(0, CAIRN_LARGEST_STACK)),
             (cairn_name, slot,
              "Where it goes. By default, to a slot that it is made for, or else to a store."));
CAIRN_LIST(belonging_list, belonging);
CAIRN_STRUCT(belongings_settings, (belonging_list, items, "What it starts with."));

// The slots that have been promised, which do not show as full until the requests are applied.
typedef struct promises {
    cairn_name slots[MOST_ITEMS];
    uint32_t count;
} promises;

static bool has_room(cairn_self* self, const cairn_slot_def* slot, const promises* made)
{
    const cairn_berth berth = {cairn_entity_of(self), cairn_name_of(slot->name)};
    uint32_t count = 0;
    for (uint32_t i = 0; i < made->count; i++) {
        count += cairn_name_equals(made->slots[i], berth.slot) ? 1U : 0U;
    }
    return count < slot->capacity && cairn_entity_is_null(cairn_blocker_of(cairn_world_of(self), berth));
}

// The entity's slot of this name if it has room; or, for the empty name, any store that has.
static cairn_name free_slot(cairn_self* self, cairn_name wanted, const promises* made)
{
    const cairn_entity itself = cairn_entity_of(self);
    for (cairn_instance each = {0};
         (each = cairn_world_next_instance(cairn_world_of(self), itself, each.system)).system != NULL;) {
        for (const cairn_slot_def* slot = each.system->slots; slot != NULL && slot->name != NULL; slot++) {
            const cairn_berth berth = {itself, cairn_name_of(slot->name)};
            const bool suits = cairn_name_is_empty(wanted)
                                   ? cairn_room_in(self, berth).use == CAIRN_SLOT_STORE
                                   : cairn_name_equals(berth.slot, wanted);
            if (suits && has_room(self, slot, made)) {
                return berth.slot;
            }
        }
    }
    return (cairn_name){0};
}

static cairn_name choose_slot(cairn_self* self, const belonging* entry, const promises* made)
{
    const cairn_item_settings* item =
        cairn_preset_settings(cairn_world_registry(cairn_world_of(self)), entry->preset, &cairn_item_system);
    cairn_name slot = cairn_name_is_empty(entry->slot) ? entry->slot : free_slot(self, entry->slot, made);
    for (uint32_t i = 0; item != NULL && i < item->slots.count && cairn_name_is_empty(slot); i++) {
        slot = free_slot(self, item->slots.items[i], made);
    }
    return cairn_name_is_empty(slot) ? free_slot(self, slot, made) : slot;
}

static void hand_out(cairn_self* self)
{
    const belongings_settings* settings = self->settings;
    const cairn_vec2 here = cairn_locate_self(self).position;
    promises made = {.count = 0};
    for (uint32_t i = 0; i < settings->items.count && i < MOST_ITEMS; i++) {
        const belonging* entry = &settings->items.items[i];
        const cairn_name slot = choose_slot(self, entry, &made);
        if (!cairn_name_is_empty(slot)) {
            made.slots[made.count++] = slot;
            const cairn_entity item = cairn_spawn(self, entry->preset);
            // If another system fills the slot first, the item lies at the entity's feet.
            CAIRN_BRIEF(self, item, cairn_teleport_event, .position = here);
            CAIRN_BRIEF(self, item, cairn_portion_event, .count = entry->count);
            cairn_attach(self, item, cairn_entity_of(self), slot);
        }
    }
}

const cairn_system_def cairn_belongings_system = {
    .name = "belongings",
    .help = "Gives the entity its starting items, once. One that it has no slot for is not made.",
    .order = CAIRN_ORDER_PRESENT,
    .settings = CAIRN_TYPE(belongings_settings),
    .start = hand_out,
};

// Adds to `count`, and stops once that is past the limit, as it is for presets that lead back to themselves.
static void count_items(const cairn_registry* registry, const belongings_settings* settings, uint32_t* count)
{
    for (uint32_t i = 0; settings != NULL && i < settings->items.count && ++*count <= MOST_ITEMS; i++) {
        count_items(
            registry,
            cairn_preset_settings(registry, settings->items.items[i].preset, &cairn_belongings_system),
            count);
    }
}

static void check_entry(const cairn_check* check, const belonging* entry)
{
    const cairn_item_settings* item =
        cairn_preset_settings(check->registry, entry->preset, &cairn_item_system);
    if (item == NULL) {
        cairn_check_error(check, &entry->preset, "this needs a preset that has the system 'item'");
    } else if (entry->count > item->stack) {
        cairn_check_error(check, &entry->count, "this item comes in stacks of at most %u", item->stack);
    }
    if (!cairn_name_is_empty(entry->slot)) {
        cairn_check_slot(check, &entry->slot);
    }
}

cairn_status cairn_check_belongings(const cairn_check* check)
{
    const cairn_preset_system* found =
        cairn_preset_find_system(check->value, cairn_name_of(cairn_belongings_system.name));
    const belongings_settings* settings = found != NULL ? found->settings : NULL;
    for (uint32_t i = 0; settings != NULL && i < settings->items.count; i++) {
        check_entry(check, &settings->items.items[i]);
    }
    uint32_t count = 0;
    count_items(check->registry, settings, &count);
    if (count > MOST_ITEMS) {
        cairn_check_error(
            check, &settings->items,
            "these items bring more than the limit of %d with them; does one hold its own kind?", MOST_ITEMS);
    }
    return CAIRN_OK;
}
