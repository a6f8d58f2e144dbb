#include "arena.h"

#include <stdio.h>

static const char* load(cairn_registry* registry, const char* yaml)
{
    static char first_message[512];
    cairn_report report = {0};
    cairn_content* content = cairn_content_create(&(cairn_content_def){.registry = registry});
    assert_int_equal(cairn_systems_add_content(content, &report), CAIRN_OK);
    const cairn_status status = cairn_content_load_text(content, yaml, &report);
    first_message[0] = '\0';
    if (status != CAIRN_OK) {
        snprintf(first_message, sizeof first_message, "%u: %s", report.messages[0].place.line,
                 report.messages[0].text);
    }
    cairn_report_free(&report);
    cairn_content_destroy(content);
    return first_message;
}

const char* arena_refusal(const char* yaml)
{
    cairn_registry* registry = cairn_registry_create(NULL);
    const char* message = load(registry, yaml);
    cairn_registry_destroy(registry);
    return message;
}

arena arena_create(const char* yaml)
{
    arena ring = {.registry = cairn_registry_create(NULL)};
    assert_string_equal(load(ring.registry, yaml), "");
    const cairn_world_def def = cairn_world_defaults(ring.registry);
    ring.world = cairn_world_create(&def);
    ring.host = cairn_host(ring.world);
    return ring;
}

void arena_destroy(arena* ring)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(ring->world, &count);
    assert_string_equal(count > 0 ? faults[0].text : "", "");
    cairn_world_destroy(ring->world);
    cairn_registry_destroy(ring->registry);
}

cairn_entity arena_spawn(const arena* ring, const char* preset, float x, float y)
{
    const cairn_entity entity = cairn_spawn(ring->host, cairn_name_of(preset));
    CAIRN_BRIEF(ring->host, entity, cairn_teleport_event, .position = {x, y});
    cairn_world_commit(ring->world);
    return entity;
}

void arena_play(const arena* ring, cairn_input input, int frames)
{
    for (int i = 0; i < frames; i++) {
        *(cairn_input*)cairn_resource(ring->host, &cairn_input_resource) = input;
        cairn_world_step(ring->world);
        input = (cairn_input){.walk = input.walk, .aim = input.aim};
    }
}

cairn_vec2 position_of(const arena* ring, cairn_entity entity)
{
    cairn_locate_query place = {0};
    assert_true(CAIRN_ASK(ring->host, entity, cairn_locate_query, &place) && place.found);
    return place.position;
}

float health_of(const arena* ring, cairn_entity entity)
{
    cairn_vitals_query vitals = {0};
    CAIRN_ASK(ring->host, entity, cairn_vitals_query, &vitals);
    return vitals.health;
}

const char* move_of(const arena* ring, cairn_entity entity)
{
    cairn_activity_query activity = {0};
    assert_true(CAIRN_ASK(ring->host, entity, cairn_activity_query, &activity));
    return cairn_names_find(cairn_registry_names(ring->registry), activity.move);
}
