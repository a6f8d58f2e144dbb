// A registry, a world and its entities, for Cairn's side of a row. Any failure or fault ends the program.
#ifndef BENCH_STAGE_H
#define BENCH_STAGE_H

#include "bench.h"

#include <cairn/core.h>

typedef struct bench_stage {
    cairn_registry* registry;
    cairn_world* world;
    cairn_entity* entities;
    uint32_t entity_count;
} bench_stage;

/// Starts a stage with an empty registry, and room for the handles of `entity_count` entities.
void bench_stage_open(bench_stage* stage, uint32_t entity_count);

/// Adds a preset of these systems with their default settings, and returns its name.
cairn_name bench_stage_add_preset(bench_stage* stage, const char* name,
                                  const cairn_system_def* const* systems, uint32_t count);

/// Adds the standard systems, one of the row's own unless that is null, and content in YAML.
void bench_stage_load(bench_stage* stage, const cairn_system_def* system, const char* yaml);

/// Makes the world, once every preset is added. `def` is null for the defaults.
void bench_stage_make_world(bench_stage* stage, const cairn_world_def* def);

/// The state of a system that the entity must have.
void* bench_stage_state(const bench_stage* stage, uint32_t index, const cairn_system_def* system);

/// How many events of a type the last frame had.
uint32_t bench_stage_count_events(const bench_stage* stage, const cairn_event_def* event);

/// Fails if the world has had a fault, and frees what the stage holds.
void bench_stage_close(bench_stage* stage);

/// A contestant's `round` and `stop`, for a state from `bench_allocate` that begins with a stage.
void bench_stage_step(void* state);
void bench_stage_stop(void* state);

#endif
