// The systems of a fight, and what several of them need.
#ifndef CAIRN_SRC_SYSTEMS_COMBAT_COMBAT_H
#define CAIRN_SRC_SYSTEMS_COMBAT_COMBAT_H

#include "systems/standard.h"

/// The order in which damage meets what may stop it.
enum cairn_defense_order {
    CAIRN_ORDER_EVADE = CAIRN_ORDER_PROTECT,
    CAIRN_ORDER_PARRY = CAIRN_ORDER_PROTECT + 5,
    CAIRN_ORDER_BLOCK = CAIRN_ORDER_PROTECT + 10,
    CAIRN_ORDER_ARMOR = CAIRN_ORDER_PROTECT + 60,
    CAIRN_ORDER_RESIST = CAIRN_ORDER_PROTECT + 70,
};

extern const cairn_system_def cairn_armor_system;
extern const cairn_system_def cairn_block_system;
extern const cairn_system_def cairn_brittle_system;
extern const cairn_system_def cairn_combo_system;
extern const cairn_system_def cairn_corpse_system;
extern const cairn_system_def cairn_dreadful_system;
extern const cairn_system_def cairn_evasion_system;
extern const cairn_system_def cairn_fortify_system;
extern const cairn_system_def cairn_guard_system;
extern const cairn_system_def cairn_knockback_system;
extern const cairn_system_def cairn_loot_system;
extern const cairn_system_def cairn_parry_system;
extern const cairn_system_def cairn_remains_system;
extern const cairn_system_def cairn_resistance_system;
extern const cairn_system_def cairn_sanity_system;
extern const cairn_system_def cairn_shield_system;
extern const cairn_system_def cairn_stamina_system;
extern const cairn_system_def cairn_weapon_system;

/// Adds the kind "loot_tables".
cairn_status cairn_loot_add_content(cairn_content* content, cairn_report* report);

/// True for what can be dodged and blocked.
CAIRN_INLINE bool cairn_damage_is_aimed(const cairn_damage_event* damage)
{
    return damage->delivery == CAIRN_DELIVERY_BLOW || damage->delivery == CAIRN_DELIVERY_MISSILE;
}

/// True if there is any of this damage left, and its type drains that gauge. Plain damage drains health.
bool cairn_damage_drains(const cairn_self* self, const cairn_damage_event* damage, const char* gauge);

/// True if a direction of length 1 lies within an arc, in degrees, that is centered on another.
bool cairn_is_in_arc(cairn_vec2 direction, cairn_vec2 middle, float arc);

/// Asks for the entity's guard, and is true if that stands in the way of this damage.
bool cairn_meets_guard(cairn_self* self, const cairn_damage_event* damage, cairn_guard_query* guard);

/// True if an obstacle stands between the entity, at `from`, and a shape that it has found from there.
bool cairn_is_walled_off(const cairn_self* self, cairn_vec2 from, const cairn_hit* target);

/// For a `carried` handler: the item is in this slot.
bool cairn_is_in_slot(const cairn_self* self, cairn_name slot);

/// For a `carried` handler: the event's target has the item on, and not merely in a hand.
bool cairn_is_worn(const cairn_self* self);

#endif
