// spawn and memory: the time to make and destroy an entity of twelve systems, and the bytes that it holds.
#define ENTITY_TABLES 1
#include "figures.h"
#include "rows/entity.h"

#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    NAME_SIZE = 16
};

typedef struct nursery {
    bench_stage stage;
    char names[PART_COUNT][NAME_SIZE];
    cairn_system_def systems[PART_COUNT];
    cairn_name preset;
    bench_usage usage;
} nursery;

static void* start(uint32_t count)
{
    nursery* work = bench_allocate(1, sizeof *work);
    bench_stage_open(&work->stage, count);
    const cairn_system_def* systems[PART_COUNT];
    for (uint32_t i = 0; i < PART_COUNT; i++) {
        snprintf(work->names[i], NAME_SIZE, "part_%u", i);
        work->systems[i] = (cairn_system_def){
            .name = work->names[i], .order = (int32_t)i + 1, .state = CAIRN_TYPE(part_state)};
        systems[i] = &work->systems[i];
    }
    work->preset = bench_stage_add_preset(&work->stage, "whole", systems, PART_COUNT);
    cairn_world_def def = cairn_world_defaults(work->stage.registry);
    def.allocator = bench_counting_allocator(&work->usage);
    bench_stage_make_world(&work->stage, &def);
    return work;
}

// Does nothing if they are already there.
static void spawn_all(const nursery* work)
{
    const bench_stage* stage = &work->stage;
    cairn_self* host = cairn_host(stage->world);
    for (uint32_t i = cairn_world_entity_count(stage->world); i < stage->entity_count; i++) {
        stage->entities[i] = cairn_spawn(host, work->preset);
    }
    cairn_world_commit(stage->world);
}

static void spawn_then_destroy(void* state)
{
    const bench_stage* stage = state;
    spawn_all(state);
    cairn_self* host = cairn_host(stage->world);
    for (uint32_t i = 0; i < stage->entity_count; i++) {
        cairn_destroy(host, stage->entities[i]);
    }
    cairn_world_commit(stage->world);
    if (cairn_world_entity_count(stage->world) != 0) {
        bench_fail("spawn: not every entity was destroyed");
    }
}

static double weigh(void* state)
{
    const nursery* work = state;
    spawn_all(work);
    cairn_world_step(work->stage.world);
    return (double)work->usage.bytes;
}

static uint64_t checksum(void* state)
{
    const nursery* work = state;
    spawn_all(work);
    uint64_t sum = cairn_world_entity_count(work->stage.world);
    for (uint32_t i = 0; i < work->stage.entity_count; i++) {
        for (uint32_t part = 0; part < PART_COUNT; part++) {
            sum = fold_part(sum, bench_stage_state(&work->stage, i, &work->systems[part]));
        }
    }
    return sum;
}

static const bench_contestant timed = {
    .start = start, .round = spawn_then_destroy, .checksum = checksum, .stop = bench_stage_stop};
static const bench_contestant weighed = {
    .start = start, .figure = weigh, .checksum = checksum, .stop = bench_stage_stop};

const bench_row spawn_row = {
    .name = "spawn",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &timed, ENTITY_COUNT, ENTITY_COUNT},
                {"entt", BENCH_ENTT(spawn_entt), ENTITY_COUNT, ENTITY_COUNT},
                {"entt_bulk", BENCH_ENTT(spawn_entt_bulk), ENTITY_COUNT, ENTITY_COUNT}},
};

const bench_row memory_row = {
    .name = "memory",
    .unit = BENCH_BYTES,
    .entries = {{"cairn", &weighed, ENTITY_COUNT, ENTITY_COUNT},
                {"entt", BENCH_ENTT(memory_entt), ENTITY_COUNT, ENTITY_COUNT}},
};

const bench_row spawn_growth = {
    .name = "spawn",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"100,000 entities", &timed, ENTITY_COUNT, ENTITY_COUNT},
                {"1,000,000 entities", &timed, 10 * ENTITY_COUNT, 10 * ENTITY_COUNT}},
};

const bench_row memory_growth = {
    .name = "memory",
    .unit = BENCH_BYTES,
    .entries = {{"100,000 entities", &weighed, ENTITY_COUNT, ENTITY_COUNT},
                {"1,000,000 entities", &weighed, 10 * ENTITY_COUNT, 10 * ENTITY_COUNT}},
};
