#include "systems/shooting/shooting.h"

#include "systems/activity.h"
#include "systems/surroundings.h"

cairn_entity cairn_gun_wielder(const cairn_self* self)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_entity gun = cairn_entity_of(self);
    return cairn_name_equals(cairn_world_slot_of(world, gun), cairn_name_of("right_hand"))
               ? cairn_world_holder_of(world, gun)
               : (cairn_entity){0};
}

bool cairn_is_from_wielder(const cairn_self* self)
{
    return cairn_entity_equals(cairn_gun_wielder(self), cairn_event_target(self));
}

cairn_entity cairn_shooter_of(const cairn_self* self)
{
    return cairn_outermost_holder(cairn_world_of(self), cairn_entity_of(self));
}

bool cairn_is_occupied(cairn_self* self, cairn_entity entity)
{
    return cairn_activity_of(self, entity).busy;
}

cairn_fire_event cairn_ask_figures(cairn_self* self)
{
    cairn_fire_event figures = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_fire_event, &figures);
    return figures;
}

void cairn_check_projectile(const cairn_check* check, const cairn_name* preset)
{
    if (cairn_registry_find_preset(check->registry, *preset) != NULL &&
        cairn_preset_settings(check->registry, *preset, &cairn_projectile_system) == NULL) {
        cairn_check_error(
            check, preset,
            "this needs a preset that has the system 'projectile', such as one that extends 'bullet'");
    }
}
