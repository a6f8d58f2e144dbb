#include "game/carrying.h"

cairn_entity cairn_next_carried(const cairn_world* world, cairn_entity carrier, cairn_entity after)
{
    cairn_entity at = cairn_entity_is_null(after) ? carrier : after;
    cairn_entity next = cairn_world_next_item(world, at, (cairn_entity){0});
    while (cairn_entity_is_null(next) && !cairn_entity_is_null(at) && !cairn_entity_equals(at, carrier)) {
        const cairn_entity holder = cairn_world_holder_of(world, at);
        next = cairn_world_next_item(world, holder, at);
        at = holder;
    }
    return next;
}

cairn_berth cairn_berth_of_item(const cairn_world* world, cairn_entity item)
{
    return (cairn_berth){cairn_world_holder_of(world, item), cairn_world_slot_of(world, item)};
}

cairn_entity cairn_occupant_of(const cairn_world* world, cairn_berth berth)
{
    cairn_entity item = {0};
    do {
        item = cairn_world_next_item(world, berth.holder, item);
    } while (!cairn_entity_is_null(item) && !cairn_name_equals(cairn_world_slot_of(world, item), berth.slot));
    return item;
}

cairn_slot_use cairn_use_of_berth(cairn_self* host, cairn_berth berth)
{
    cairn_room_query room = {.slot = berth.slot};
    CAIRN_ASK(host, berth.holder, cairn_room_query, &room);
    return room.use;
}

static void try_slots(cairn_self* host, cairn_entity holder, cairn_entity item, cairn_berth* best,
                      uint32_t* best_choice)
{
    const cairn_world* world = cairn_world_of(host);
    for (cairn_instance on = cairn_world_next_instance(world, holder, NULL); on.system != NULL;
         on = cairn_world_next_instance(world, holder, on.system)) {
        for (const cairn_slot_def* slot = on.system->slots; slot != NULL && slot->name != NULL; slot++) {
            cairn_fit_query fit = {.slot = cairn_name_of(slot->name)};
            CAIRN_ASK(host, item, cairn_fit_query, &fit);
            if (on.mute_count == 0 && fit.choice > 0 && fit.choice < *best_choice) {
                *best = (cairn_berth){holder, fit.slot};
                *best_choice = fit.choice;
            }
        }
    }
}

cairn_berth cairn_berth_made_for(cairn_self* host, cairn_entity carrier, cairn_entity item)
{
    const cairn_world* world = cairn_world_of(host);
    cairn_berth best = {0};
    uint32_t best_choice = UINT32_MAX;
    try_slots(host, carrier, item, &best, &best_choice);
    for (cairn_entity held = cairn_world_next_item(world, carrier, (cairn_entity){0});
         !cairn_entity_is_null(held); held = cairn_world_next_item(world, carrier, held)) {
        if (cairn_use_of_berth(host, cairn_berth_of_item(world, held)) != CAIRN_SLOT_STORE) {
            try_slots(host, held, item, &best, &best_choice);
        }
    }
    return best;
}

bool cairn_would_hear(const cairn_world* world, cairn_entity entity, const cairn_event_def* event)
{
    for (cairn_instance on = cairn_world_next_instance(world, entity, NULL); on.system != NULL;
         on = cairn_world_next_instance(world, entity, on.system)) {
        for (const cairn_handler* const* own = on.system->own; own != NULL && *own != NULL; own++) {
            if ((*own)->event == event && on.mute_count == 0) {
                return true;
            }
        }
    }
    return false;
}
