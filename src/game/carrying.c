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

cairn_berth cairn_berth_to_equip(cairn_self* host, cairn_entity carrier, cairn_entity item)
{
    return cairn_find_berth(host, (cairn_errand){CAIRN_AIM_EQUIP, item, .carrier = carrier});
}

bool cairn_has_room_for(cairn_self* host, cairn_entity carrier, cairn_entity item)
{
    return !cairn_entity_is_null(
        cairn_find_berth(host, (cairn_errand){CAIRN_AIM_CARRY, item, .carrier = carrier}).holder);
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
