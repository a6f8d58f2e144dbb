// projectiles: a frame of bullets in flight among walls and creatures, and of as many items at rest. The
// parameter says which.
#include "figures.h"

#include <cairn/content.h>
#include <cairn/systems.h>

#include <stdlib.h>

enum {
    COUNT = 1000, // Of projectiles, of walls, and of creatures.
    AT_REST = 0,
    IN_FLIGHT = 1,
    FLIGHT_BUDGET_MICROSECONDS = 1000,
    REST_BUDGET_MICROSECONDS = 10,
};

#define HALF_WIDTH 100.0F // Metres, of the field.

static const char content_text[] =
    "presets:\n"
    "  stone: {extends: item}\n"
    "  wall: {systems: {place: {}, obstacle: {shape: box, size: [2, 0.3]}}}\n"
    "  sheep: {systems: {place: {}, collider: {}, health: {max: 1000000000}}}\n";

typedef struct field {
    cairn_registry* registry;
    cairn_world* world;
    cairn_random random;
} field;

static cairn_vec2 anywhere(field* range)
{
    const float x = cairn_random_between(&range->random, -HALF_WIDTH, HALF_WIDTH);
    return cairn_vec2_make(x, cairn_random_between(&range->random, -HALF_WIDTH, HALF_WIDTH));
}

static cairn_entity scatter(field* range, const char* preset)
{
    const cairn_entity entity = cairn_spawn(cairn_host(range->world), cairn_name_of(preset));
    CAIRN_BRIEF(cairn_host(range->world), entity, cairn_teleport_event, .position = anywhere(range));
    return entity;
}

static void shoot(field* range)
{
    const cairn_entity bullet = scatter(range, "bullet");
    const cairn_vec2 way = cairn_vec2_normalize(anywhere(range));
    CAIRN_BRIEF(cairn_host(range->world), bullet, cairn_launch_event, .velocity = cairn_vec2_scale(way, 50),
                .range = 20, .damage = 1);
}

static void* start(uint32_t kind)
{
    field* range = bench_allocate(1, sizeof *range);
    range->registry = cairn_registry_create(NULL);
    cairn_content* content = range->registry != NULL
                                 ? cairn_content_create(&(cairn_content_def){.registry = range->registry})
                                 : NULL;
    if (content == NULL || cairn_systems_add_content(content, NULL) != CAIRN_OK ||
        cairn_content_load_text(content, content_text, NULL) != CAIRN_OK) {
        bench_fail("projectiles: the content did not load");
    }
    cairn_content_destroy(content);
    const cairn_world_def def = cairn_world_defaults(range->registry);
    range->world = cairn_world_create(&def);
    if (range->world == NULL) {
        bench_fail("projectiles: there is no memory for the world");
    }
    for (uint32_t i = 0; i < COUNT; i++) {
        scatter(range, "wall");
        scatter(range, "sheep");
        if (kind == IN_FLIGHT) {
            shoot(range);
        } else {
            scatter(range, "stone");
        }
    }
    cairn_world_commit(range->world);
    return range;
}

// Each bullet that stops is replaced.
static void play(void* state)
{
    field* range = state;
    cairn_world_step(range->world);
    for (uint32_t count = cairn_world_entity_count(range->world); count < 3 * COUNT; count++) {
        shoot(range);
    }
}

static uint64_t checksum(void* state)
{
    const field* range = state;
    uint32_t fault_count = 0;
    cairn_world_faults(range->world, &fault_count);
    if (fault_count > 0) {
        bench_fail("projectiles: the world has a fault");
    }
    return 0;
}

static void stop(void* state)
{
    field* range = state;
    cairn_world_destroy(range->world);
    cairn_registry_destroy(range->registry);
    free(range);
}

static const bench_contestant ours = {.start = start, .round = play, .checksum = checksum, .stop = stop};

const bench_row projectiles_row = {
    .name = "projectiles",
    .unit = BENCH_MICROSECONDS,
    .rounds = 30,
    .entries = {{"cairn", &ours, IN_FLIGHT, 1}, {"budget", &bench_budget, FLIGHT_BUDGET_MICROSECONDS, 1}},
};

const bench_row projectiles_resting_row = {
    .name = "projectiles_resting",
    .unit = BENCH_MICROSECONDS,
    .rounds = 1000,
    .entries = {{"cairn", &ours, AT_REST, 1}, {"budget", &bench_budget, REST_BUDGET_MICROSECONDS, 1}},
};
