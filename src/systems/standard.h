// The defs of the standard systems, for registering them, and what several of them need.
#ifndef CAIRN_SRC_SYSTEMS_STANDARD_H
#define CAIRN_SRC_SYSTEMS_STANDARD_H

#include <cairn/content.h>
#include <cairn/systems.h>

extern const cairn_system_def cairn_acrobatic_system;
extern const cairn_system_def cairn_agent_system;
extern const cairn_system_def cairn_animation_system;
extern const cairn_system_def cairn_attack_system;
extern const cairn_system_def cairn_body_system;
extern const cairn_system_def cairn_collider_system;
extern const cairn_system_def cairn_dodge_system;
extern const cairn_system_def cairn_flinch_system;
extern const cairn_system_def cairn_health_system;
extern const cairn_system_def cairn_landmark_system;
extern const cairn_system_def cairn_light_system;
extern const cairn_system_def cairn_movement_system;
extern const cairn_system_def cairn_obstacle_system;
extern const cairn_system_def cairn_patrol_system;
extern const cairn_system_def cairn_place_system;
extern const cairn_system_def cairn_player_controls_system;
extern const cairn_system_def cairn_portal_system;
extern const cairn_system_def cairn_sensor_system;
extern const cairn_system_def cairn_sound_system;
extern const cairn_system_def cairn_spawner_system;
extern const cairn_system_def cairn_tree_system;
extern const cairn_system_def cairn_wander_system;

extern const cairn_resource_def cairn_meshes_resource;
extern const cairn_resource_def cairn_planning_resource;

/// A preset's settings for a system; null if there is no such preset, or it lacks the system.
CAIRN_INLINE const void* cairn_preset_settings(const cairn_registry* registry, cairn_name preset,
                                               const cairn_system_def* system)
{
    const cairn_preset* found = cairn_registry_find_preset(registry, preset);
    const cairn_preset_system* entry =
        found != NULL ? cairn_preset_find_system(found, cairn_name_of(system->name)) : NULL;
    return entry != NULL ? entry->settings : NULL;
}

/// Refuses a preset whose spawner leads back to itself.
cairn_status cairn_check_spawner(const cairn_check* check);

/// Refuses a preset whose own route has too few or too many waypoints.
cairn_status cairn_check_patrol(const cairn_check* check);

/// Refuses a portal that leads nowhere, or two ways.
cairn_status cairn_check_portal(const cairn_check* check);

/// Adds the gizmos' query, resource and standard layers.
cairn_status cairn_gizmos_register(cairn_registry* registry, cairn_report* report);

/// Adds the kind "moves", and the standard ones.
cairn_status cairn_moves_add_content(cairn_content* content, cairn_report* report);

#endif
