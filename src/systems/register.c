// The tables of the standard events, and the list of the standard systems.
#define CAIRN_EVENT_TABLES 1
#define CAIRN_INPUT_TABLES 1
#include "systems/standard.h"

const cairn_resource_def cairn_input_resource = {
    .name = "input",
    .help = "What the player is doing in this frame.",
    .type = CAIRN_TYPE(cairn_input),
};

static const cairn_system_def* const systems[] = {
    &cairn_acrobatic_system,       &cairn_animation_system, &cairn_attack_system,   &cairn_body_system,
    &cairn_collider_system,        &cairn_dodge_system,     &cairn_flinch_system,   &cairn_health_system,
    &cairn_light_system,           &cairn_movement_system,  &cairn_obstacle_system, &cairn_place_system,
    &cairn_player_controls_system, &cairn_sound_system,     &cairn_spawner_system,  &cairn_tree_system,
    &cairn_wander_system,
};

cairn_status cairn_systems_register(cairn_registry* registry, cairn_report* report)
{
    cairn_status status = cairn_registry_add_event(registry, CAIRN_EVENT_DEF(cairn_died_event), report);
    status =
        status == CAIRN_OK ? cairn_registry_add_resource(registry, &cairn_input_resource, report) : status;
    status =
        status == CAIRN_OK ? cairn_registry_add_resource(registry, &cairn_space_resource, report) : status;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(systems) && status == CAIRN_OK; i++) {
        status = cairn_registry_add_system(registry, systems[i], report);
    }
    return status;
}

cairn_status cairn_systems_add_content(cairn_content* content, cairn_report* report)
{
    cairn_status status = cairn_systems_register(cairn_content_registry(content), report);
    status = status == CAIRN_OK ? cairn_looks_add_content(content, report) : status;
    status = status == CAIRN_OK ? cairn_moves_add_content(content, report) : status;
    return status == CAIRN_OK ? cairn_content_add_preset_check(content, cairn_check_spawner, NULL, report)
                              : status;
}
