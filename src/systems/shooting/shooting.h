// The systems of this folder, and what several of them need.
#ifndef CAIRN_SRC_SYSTEMS_SHOOTING_SHOOTING_H
#define CAIRN_SRC_SYSTEMS_SHOOTING_SHOOTING_H

#include "systems/standard.h"

extern const cairn_system_def cairn_aiming_system;
extern const cairn_system_def cairn_chamber_system;
extern const cairn_system_def cairn_flash_system;
extern const cairn_system_def cairn_gun_system;
extern const cairn_system_def cairn_gun_part_system;
extern const cairn_system_def cairn_marksman_system;
extern const cairn_system_def cairn_muzzle_system;
extern const cairn_system_def cairn_projectile_system;
extern const cairn_system_def cairn_trigger_system;

/// Who has the running instance's entity in their right hand; null if nobody has.
cairn_entity cairn_gun_wielder(const cairn_self* self);

/// For a `carried` handler: the event was sent to that wielder.
bool cairn_is_from_wielder(const cairn_self* self);

/// The outermost holder of the running instance's entity, or the entity itself if it is loose.
cairn_entity cairn_shooter_of(const cairn_self* self);

/// Asks whether an entity is too busy to begin an action.
bool cairn_is_occupied(cairn_self* self, cairn_entity entity);

/// Asks the running instance's entity what a shot of it would do. All is zero if it is no gun.
cairn_fire_event cairn_ask_figures(cairn_self* self);

/// Refuses a gun, a part or a marksman whose projectile cannot fly.
cairn_status cairn_check_gun(const cairn_check* check);
cairn_status cairn_check_gun_part(const cairn_check* check);
void cairn_check_projectile(const cairn_check* check, const cairn_name* preset);

#endif
