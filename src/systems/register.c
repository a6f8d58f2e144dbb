// The tables of the standard events, and the list of the standard systems.
#define CAIRN_EVENT_TABLES 1
#define CAIRN_INPUT_TABLES 1
#include "systems/looks/parts.h"
#include "systems/motion/strides.h"
#include "systems/navigation/ground.h"
#include "systems/standard.h"

#include <cairn/content/leaf.h>

const cairn_resource_def cairn_input_resource = {
    .name = "input",
    .help = "What the player is doing in this frame.",
    .type = CAIRN_TYPE(cairn_input),
};

const cairn_resource_def cairn_player_resource = {
    .name = "player",
    .help = "Who and where the player is.",
    .type = CAIRN_TYPE(cairn_whereabouts),
};

static const char standard_presets[] =
    "presets:\n"
    "  landmark: {systems: {place: {}, sensor: {range: 16}, landmark: {}}}\n";

static cairn_status add_basic_content(cairn_content* content, cairn_report* report)
{
    cairn_check_callback* const checks[] = {cairn_check_portal, cairn_check_landmark_system,
                                            cairn_check_patrol, cairn_check_spawner};
    cairn_status status = cairn_looks_add_content(content, report);
    status = status == CAIRN_OK ? cairn_moves_add_content(content, report) : status;
    cairn_content_read_standard(content, "<standard>", standard_presets);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(checks) && status == CAIRN_OK; i++) {
        status = cairn_content_add_preset_check(content, checks[i], NULL, report);
    }
    return status;
}

static const cairn_topic basics = {
    .systems = CAIRN_SYSTEMS(
        &cairn_acrobatic_system, &cairn_agent_system, &cairn_animation_system, &cairn_attack_system,
        &cairn_body_system, &cairn_boss_system, &cairn_collider_system, &cairn_dodge_system,
        &cairn_flinch_system, &cairn_health_system, &cairn_landmark_system, &cairn_light_system,
        &cairn_movement_system, &cairn_obstacle_system, &cairn_patrol_system, &cairn_place_system,
        &cairn_player_controls_system, &cairn_portal_system, &cairn_sensor_system, &cairn_sound_system,
        &cairn_spawner_system, &cairn_tree_system, &cairn_wander_system),
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_beget_event), CAIRN_EVENT_DEF(cairn_depart_event),
                           CAIRN_EVENT_DEF(cairn_died_event), CAIRN_EVENT_DEF(cairn_discover_event),
                           CAIRN_EVENT_DEF(cairn_travel_event)),
    .resources = CAIRN_RESOURCES(&cairn_meshes_resource, &cairn_planning_resource, &cairn_ground_resource,
                                 &cairn_input_resource, &cairn_player_resource, &cairn_space_resource,
                                 &cairn_strides_resource),
    .add_content = add_basic_content,
};

static const cairn_topic* const topics[] = {
    &basics,
    &cairn_characters_topic,
    &cairn_combat_topic,
    &cairn_effects_topic,
    &cairn_items_topic,
    &cairn_shooting_topic,
    &cairn_sight_topic,
    &cairn_story_topic,
    &cairn_hearing_topic,
    &cairn_fixtures_topic,
    &cairn_ai_topic,
    &cairn_awareness_topic,
    &cairn_words_topic,
    &cairn_conversation_topic,
};

static cairn_status register_topic(cairn_registry* registry, const cairn_topic* topic, cairn_report* report)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; topic->events != NULL && topic->events[i] != NULL && status == CAIRN_OK; i++) {
        status = cairn_registry_add_event(registry, topic->events[i], report);
    }
    for (uint32_t i = 0; topic->resources != NULL && topic->resources[i] != NULL && status == CAIRN_OK; i++) {
        status = cairn_registry_add_resource(registry, topic->resources[i], report);
    }
    for (uint32_t i = 0; topic->systems != NULL && topic->systems[i] != NULL && status == CAIRN_OK; i++) {
        status = cairn_registry_add_system(registry, topic->systems[i], report);
    }
    for (uint32_t i = 0; topic->leaves != NULL && topic->leaves[i] != NULL && status == CAIRN_OK; i++) {
        status = cairn_registry_add_leaf(registry, topic->leaves[i], report);
    }
    return status;
}

cairn_status cairn_systems_register(cairn_registry* registry, cairn_report* report)
{
    cairn_status status = cairn_gizmos_register(registry, report);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(topics) && status == CAIRN_OK; i++) {
        status = register_topic(registry, topics[i], report);
    }
    return status;
}

cairn_status cairn_systems_add_content(cairn_content* content, cairn_report* report)
{
    cairn_status status = cairn_systems_register(cairn_content_registry(content), report);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(topics) && status == CAIRN_OK; i++) {
        status = topics[i]->add_content != NULL ? topics[i]->add_content(content, report) : CAIRN_OK;
    }
    return status;
}
