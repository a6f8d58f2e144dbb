// Entities, the free indices, and who holds what.
#include "core/slots.h"
#include "save/loader.h"

const cairn_preset_record* cairn_need_preset(cairn_loader* load, cairn_name name)
{
    if (cairn_name_is_empty(name)) {
        return NULL;
    }
    const cairn_preset_record* preset = cairn_reader_find(&load->reader, CAIRN_RENAME_PRESET, name);
    if (preset == NULL) {
        cairn_reader_lose(&load->reader, CAIRN_RENAME_PRESET, name, "",
                          "its entities are dropped with all that they hold, and so are its grants");
    }
    return preset;
}

static bool load_free_indices(cairn_loader* load)
{
    cairn_world* world = load->world;
    const cairn_saved_numbers* indices = &load->outline.free_indices;
    for (uint32_t i = 0; i < indices->count; i++) {
        const uint32_t index = indices->items[i];
        if (!cairn_reader_expect(&load->reader,
                                 cairn_is_living_index(world, index) &&
                                     cairn_name_is_empty(load->outline.entities.items[index - 1].preset),
                                 "a free index is in use, listed twice or out of range")) {
            return false;
        }
        cairn_record_at(world, index)->flags = 0;
        world->details.items[index] = (cairn_details){0};
        world->free_indices.items[world->free_indices.count++] = index;
    }
    return true;
}

bool cairn_load_entities(cairn_loader* load)
{
    cairn_world* world = load->world;
    const cairn_saved_entity_list* entities = &load->outline.entities;
    if (!cairn_reader_got(&load->reader, cairn_reserve_indices(world, entities->count + 1))) {
        return false;
    }
    for (uint32_t i = 0; i < entities->count; i++) {
        const cairn_saved_entity* saved = &entities->items[i];
        if (!cairn_reader_expect(&load->reader, saved->generation != 0, "an entity has no generation")) {
            return false;
        }
        const uint32_t index = cairn_reserve_entity(world).index;
        cairn_record* record = cairn_record_at(world, index);
        record->generation = saved->generation;
        record->flags = CAIRN_ALIVE | (saved->cause != 0 ? CAIRN_HAS_CAUSE : 0U);
        world->details.items[index].preset = cairn_need_preset(load, saved->preset);
        world->details.items[index].cause.number = (uint64_t)saved->cause;
    }
    return load_free_indices(load);
}

// Null if the item is to be loose. A slot may have passed to a system that the holder is about to gain.
static const cairn_slot_type* find_slot(cairn_loader* load, const cairn_saved_item* saved)
{
    const cairn_slot_type* slot = cairn_reader_find(&load->reader, CAIRN_RENAME_SLOT, saved->slot);
    const cairn_preset_change* change = cairn_change_for(load, saved->holder);
    if (slot != NULL && (cairn_has_system(load->world, saved->holder, slot->system) ||
                         (change != NULL && cairn_mask_has(change->gained, slot->system->listing.rank)))) {
        return slot;
    }
    cairn_reader_lose(&load->reader, CAIRN_RENAME_SLOT, saved->slot,
                      slot != NULL ? "its holder's systems" : "", "what it held is now loose");
    return NULL;
}

static bool load_item(cairn_loader* load, const cairn_saved_item* saved)
{
    cairn_world* world = load->world;
    cairn_reader* reader = &load->reader;
    if (!cairn_reader_expect(
            reader, cairn_is_living_index(world, saved->item) && cairn_is_living_index(world, saved->holder),
            "an item or its holder is not alive")) {
        return false;
    }
    const cairn_ties* ties = cairn_need_ties(world, saved->item);
    if (!cairn_reader_got(reader, ties != NULL && cairn_need_ties(world, saved->holder) != NULL) ||
        !cairn_reader_expect(reader, ties->holder == 0, "an item is held twice")) {
        return false;
    }
    const cairn_slot_type* slot = find_slot(load, saved);
    if (slot != NULL) {
        cairn_link_item(world, saved->item, saved->holder, slot);
    }
    return true;
}

static bool check_holders_above(cairn_loader* load, uint32_t item)
{
    const cairn_world* world = load->world;
    uint32_t depth = 0;
    for (uint32_t outer = cairn_ties_at(world, item)->holder; outer != 0;
         outer = cairn_ties_at(world, outer)->holder) {
        if (!cairn_reader_expect(&load->reader, outer != item && depth < load->outline.items.count,
                                 "its holders go round in a circle")) {
            return false;
        }
        if (++depth > world->limits.containment_depth) {
            cairn_reader_fail(&load->reader, CAIRN_OVER_LIMIT,
                              "this save passes the limit of %u holders within holders",
                              world->limits.containment_depth);
            return false;
        }
    }
    return true;
}

bool cairn_load_items(cairn_loader* load)
{
    const cairn_saved_item_list* items = &load->outline.items;
    bool is_well = true;
    for (uint32_t i = 0; i < items->count && is_well; i++) {
        is_well = load_item(load, &items->items[i]);
    }
    for (uint32_t i = 0; i < items->count && is_well; i++) {
        is_well = check_holders_above(load, items->items[i].item);
    }
    return cairn_reader_is_well(&load->reader);
}

static bool has_live_system(const cairn_world* world, uint32_t entity)
{
    uint64_t live = 0;
    for (uint32_t word = 0; word < world->mask_words; word++) {
        live |= cairn_record_at(world, entity)->live[word];
    }
    return live != 0;
}

bool cairn_load_stowed(cairn_loader* load)
{
    cairn_world* world = load->world;
    for (uint32_t i = 0; i < load->outline.stowed.count; i++) {
        const uint32_t index = load->outline.stowed.items[i];
        if (!cairn_reader_expect(&load->reader,
                                 cairn_is_living_index(world, index) && !has_live_system(world, index),
                                 "a stowed entity is not alive, or has a live system") ||
            !cairn_reader_got(&load->reader, cairn_need_ties(world, index) != NULL)) {
            return false;
        }
        cairn_record_at(world, index)->flags |= CAIRN_STOWED;
    }
    for (uint32_t i = 0; i < load->outline.items.count; i++) {
        const cairn_saved_item* held = &load->outline.items.items[i];
        cairn_reader_expect(&load->reader,
                            cairn_is_stowed(world, held->item) == cairn_is_stowed(world, held->holder),
                            "an item is stowed without its holder, or a holder without its item");
    }
    return cairn_reader_is_well(&load->reader);
}

bool cairn_drop_entities(cairn_loader* load)
{
    cairn_world* world = load->world;
    const uint32_t free_before = world->free_indices.count;
    for (uint32_t index = 1; index < world->records.count && load->reader.losses.count > 0; index++) {
        if (cairn_is_living_index(world, index) && world->details.items[index].preset == NULL &&
            !cairn_name_is_empty(load->outline.entities.items[index - 1].preset)) {
            cairn_erase_entity(world, index, &(cairn_request){.kind = CAIRN_REQUEST_DESTROY});
        }
    }
    const uint32_t count = world->free_indices.count - free_before;
    if (count > 0 && load->reader.drop_missing) {
        cairn_report_add(load->reader.report, CAIRN_NOTE, load->reader.place, "%u %s dropped", count,
                         count == 1 ? "entity is" : "entities are");
    }
    return true;
}
