// add_remove: gives every entity a second system in one random order, and removes it in another.
#include "rows/entity.h"
#include "stage.h"

#include <stdlib.h>

static const cairn_system_def kept_system = {.name = "kept", .order = 1, .state = CAIRN_TYPE(part_state)};
static const cairn_system_def added_system = {.name = "added", .order = 2, .state = CAIRN_TYPE(part_state)};

typedef struct shuffle {
    bench_stage stage;
    cairn_name system;
    cairn_entity* to_add;
    cairn_entity* to_remove;
} shuffle;

static cairn_entity* shuffled_entities(const bench_stage* stage, uint64_t seed)
{
    uint32_t* order = bench_shuffled(stage->entity_count, seed);
    cairn_entity* entities = bench_allocate(stage->entity_count, sizeof *entities);
    for (uint32_t i = 0; i < stage->entity_count; i++) {
        entities[i] = stage->entities[order[i]];
    }
    free(order);
    return entities;
}

static void* start(uint32_t count)
{
    static const cairn_system_def* const systems[] = {&kept_system, &added_system};
    shuffle* work = bench_allocate(1, sizeof *work);
    bench_stage* stage = &work->stage;
    bench_stage_open(stage, count);
    const cairn_name plain = bench_stage_add_preset(stage, "plain", systems, 1);
    bench_stage_add_preset(stage, "both", systems, 2);
    bench_stage_make_world(stage, NULL);
    for (uint32_t i = 0; i < count; i++) {
        stage->entities[i] = cairn_spawn(cairn_host(stage->world), plain);
    }
    cairn_world_commit(stage->world);
    work->system = cairn_name_of(added_system.name);
    work->to_add = shuffled_entities(stage, ADD_SEED);
    work->to_remove = shuffled_entities(stage, REMOVE_SEED);
    return work;
}

static void add_then_remove(const shuffle* work, uint32_t removals)
{
    cairn_world* world = work->stage.world;
    cairn_self* host = cairn_host(world);
    for (uint32_t i = 0; i < work->stage.entity_count; i++) {
        cairn_add_system(host, work->to_add[i], work->system, (cairn_name){0});
    }
    cairn_world_commit(world);
    for (uint32_t i = 0; i < removals; i++) {
        cairn_remove_system(host, work->to_remove[i], work->system);
    }
    cairn_world_commit(world);
}

static void whole_round(void* state)
{
    const shuffle* work = state;
    add_then_remove(work, work->stage.entity_count);
}

// A whole round leaves nothing to compare, so this one stops halfway through the removals.
static uint64_t checksum(void* state)
{
    const shuffle* work = state;
    const bench_stage* stage = &work->stage;
    add_then_remove(work, stage->entity_count / 2);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < stage->entity_count; i++) {
        sum = fold_part(sum, cairn_world_state(stage->world, stage->entities[i], work->system));
    }
    return sum;
}

static void stop(void* state)
{
    shuffle* work = state;
    free(work->to_add);
    free(work->to_remove);
    bench_stage_stop(work);
}

static const bench_contestant ours = {
    .start = start, .round = whole_round, .checksum = checksum, .stop = stop};

const bench_row add_remove_row = {
    .name = "add_remove",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &ours, ENTITY_COUNT, ENTITY_COUNT},
                {"entt", BENCH_ENTT(add_remove_entt), ENTITY_COUNT, ENTITY_COUNT}},
};

const bench_row add_remove_growth = {
    .name = "add_remove",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"100,000 entities", &ours, ENTITY_COUNT, ENTITY_COUNT},
                {"1,000,000 entities", &ours, 10 * ENTITY_COUNT, 10 * ENTITY_COUNT}},
};
