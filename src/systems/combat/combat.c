#include "systems/combat/combat.h"

#include "systems/surroundings.h"

bool cairn_damage_drains(const cairn_self* self, const cairn_damage_event* damage, const char* gauge)
{
    const cairn_damage_type* type = CAIRN_DEFINITION(self, cairn_damage_type, damage->type);
    return damage->amount > 0 &&
           cairn_name_equals(type != NULL ? type->gauge : cairn_name_of("health"), cairn_name_of(gauge));
}

bool cairn_is_in_arc(cairn_vec2 direction, cairn_vec2 middle, float arc)
{
    const float half = arc / 2 * CAIRN_RADIANS_PER_DEGREE;
    return arc >= 360 || cairn_vec2_dot(direction, middle) >= cairn_cos(half);
}

bool cairn_meets_guard(cairn_self* self, const cairn_damage_event* damage, cairn_guard_query* guard)
{
    *guard = (cairn_guard_query){0};
    const cairn_vec2 whence = cairn_vec2_normalize(cairn_vec2_scale(damage->direction, -1));
    return cairn_damage_is_aimed(damage) && damage->amount > 0 && !cairn_vec2_is_zero(whence) &&
           CAIRN_ASK(self, cairn_entity_of(self), cairn_guard_query, guard) && guard->is_up &&
           cairn_is_in_arc(whence, guard->direction, guard->arc);
}

bool cairn_is_walled_off(const cairn_self* self, cairn_vec2 from, const cairn_hit* target)
{
    const cairn_vec2 edge = cairn_vec2_subtract(from, cairn_vec2_scale(target->normal, target->distance));
    cairn_hit wall;
    return target->distance > 0 &&
           cairn_space_cast_ray(cairn_space_of(self), from, edge,
                                cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES), &wall) &&
           !cairn_entity_equals(wall.entity, target->entity);
}

bool cairn_is_in_slot(const cairn_self* self, cairn_name slot)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_entity item = cairn_entity_of(self);
    return cairn_name_equals(cairn_world_slot_of(world, item), slot) &&
           cairn_entity_equals(cairn_world_holder_of(world, item), cairn_event_target(self));
}

bool cairn_is_worn(const cairn_self* self)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_entity wearer = cairn_event_target(self);
    cairn_entity outermost = cairn_entity_of(self);
    for (cairn_entity holder = cairn_world_holder_of(world, outermost);
         !cairn_entity_is_null(holder) && !cairn_entity_equals(holder, wearer);
         holder = cairn_world_holder_of(world, holder)) {
        outermost = holder;
    }
    const cairn_name slot = cairn_world_slot_of(world, outermost);
    return !cairn_name_equals(slot, cairn_name_of("right_hand")) &&
           !cairn_name_equals(slot, cairn_name_of("left_hand"));
}
