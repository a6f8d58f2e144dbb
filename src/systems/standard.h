// The defs of the standard systems, for registering them, and what several of them need.
#ifndef CAIRN_SRC_SYSTEMS_STANDARD_H
#define CAIRN_SRC_SYSTEMS_STANDARD_H

#include <cairn/content.h>
#include <cairn/systems.h>

/// The systems of one folder, and what they need. Each list is ended by a null, or is null.
typedef struct cairn_topic {
    const cairn_system_def* const* systems;
    const cairn_event_def* const* events; // Those that none of the systems handles.
    const cairn_resource_def* const* resources;
    const struct cairn_leaf_def* const* leaves;
    cairn_status (*add_content)(cairn_content* content, cairn_report* report); // May be null.
} cairn_topic;

#define CAIRN_SYSTEMS(...) ((const cairn_system_def* const[]){__VA_ARGS__, NULL})
#define CAIRN_RESOURCES(...) ((const cairn_resource_def* const[]){__VA_ARGS__, NULL})
#define CAIRN_LEAVES(...) ((const struct cairn_leaf_def* const[]){__VA_ARGS__, NULL})

extern const cairn_topic cairn_ai_topic;
extern const cairn_topic cairn_awareness_topic;
extern const cairn_topic cairn_characters_topic;
extern const cairn_topic cairn_combat_topic;
extern const cairn_topic cairn_conversation_topic;
extern const cairn_topic cairn_effects_topic;
extern const cairn_topic cairn_fixtures_topic;
extern const cairn_topic cairn_hearing_topic;
extern const cairn_topic cairn_items_topic;
extern const cairn_topic cairn_shooting_topic;
extern const cairn_topic cairn_sight_topic;
extern const cairn_topic cairn_story_topic;
extern const cairn_topic cairn_words_topic;

extern const cairn_system_def cairn_acrobatic_system;
extern const cairn_system_def cairn_agent_system;
extern const cairn_system_def cairn_animation_system;
extern const cairn_system_def cairn_attack_system;
extern const cairn_system_def cairn_body_system;
extern const cairn_system_def cairn_boss_system;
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

/// The frame, as state keeps it.
CAIRN_INLINE int64_t cairn_this_frame(const cairn_self* self)
{
    return (int64_t)cairn_world_frame(cairn_world_of(self));
}

/// What holds the running instance's entity, or null.
CAIRN_INLINE cairn_entity cairn_own_holder(const cairn_self* self)
{
    return cairn_world_holder_of(cairn_world_of(self), cairn_entity_of(self));
}

/// Lets fall what the running instance's entity holds, and destroys it.
CAIRN_INLINE void cairn_vanish(cairn_self* self)
{
    cairn_detach_all(self, cairn_entity_of(self));
    cairn_destroy(self, cairn_entity_of(self));
}

/// The same, after raising `died`.
CAIRN_INLINE void cairn_perish(cairn_self* self, cairn_entity killer)
{
    CAIRN_RAISE(self, cairn_died_event, .killer = killer);
    cairn_vanish(self);
}

/// Refuses a preset whose spawner leads back to itself.
cairn_status cairn_check_spawner(const cairn_check* check);

/// Refuses a preset whose own route has too few or too many waypoints.
cairn_status cairn_check_patrol(const cairn_check* check);

/// Refuses a portal that leads nowhere, or two ways.
cairn_status cairn_check_portal(const cairn_check* check);

/// Warns of a landmark that nothing can approach.
cairn_status cairn_check_landmark_system(const cairn_check* check);

/// Adds the gizmos' query, resource and standard layers.
cairn_status cairn_gizmos_register(cairn_registry* registry, cairn_report* report);

/// Adds the kind "moves", and the standard ones.
cairn_status cairn_moves_add_content(cairn_content* content, cairn_report* report);

#endif
