// threads: a frame of one heavy parallel tick. The parameter is the number of threads.
#include "stage.h"

enum {
    PENDULUMS = 20000,
    SUBSTEPS = 16,
};

CAIRN_STRUCT(pendulum_state, (float, angle, "From straight down.", .unit = "rad"),
             (float, speed, "Its rate of turn.", .unit = "rad/s"));

CAIRN_TICK(swing)
{
    const float seconds = CAIRN_FRAME_SECONDS / SUBSTEPS;
    pendulum_state* pendulum = self->state;
    for (uint32_t i = 0; i < SUBSTEPS; i++) {
        pendulum->speed -= cairn_sin(pendulum->angle) * seconds;
        pendulum->angle += pendulum->speed * seconds;
    }
}

static const cairn_system_def pendulum_system = {
    .name = "pendulum", .order = 1, .state = CAIRN_TYPE(pendulum_state), .tick = swing, .parallel = true};

static void* start_world(uint32_t pendulum_count, uint32_t thread_count)
{
    static const cairn_system_def* const systems[] = {&pendulum_system};
    bench_stage* stage = bench_allocate(1, sizeof *stage);
    bench_stage_open(stage, pendulum_count);
    const cairn_name preset = bench_stage_add_preset(stage, "pendulum", systems, 1);
    cairn_world_def def = cairn_world_defaults(stage->registry);
    def.thread_count = thread_count;
    bench_stage_make_world(stage, &def);
    for (uint32_t i = 0; i < pendulum_count; i++) {
        stage->entities[i] = cairn_spawn(cairn_host(stage->world), preset);
    }
    cairn_world_commit(stage->world);
    cairn_random random = {1};
    for (uint32_t i = 0; i < pendulum_count; i++) {
        pendulum_state* pendulum = bench_stage_state(stage, i, &pendulum_system);
        pendulum->angle = cairn_random_between(&random, -CAIRN_PI, CAIRN_PI);
    }
    return stage;
}

static void* start(uint32_t thread_count)
{
    return start_world(PENDULUMS, thread_count);
}

static void* start_at_size(uint32_t pendulum_count)
{
    return start_world(pendulum_count, 2);
}

static uint64_t checksum(void* state)
{
    const bench_stage* stage = state;
    return cairn_world_hash(stage->world);
}

static const bench_contestant ours = {
    .start = start, .round = bench_stage_step, .checksum = checksum, .stop = bench_stage_stop};

const bench_row threads_row = {
    .name = "threads",
    .unit = BENCH_MILLISECONDS,
    .rounds = 2,
    .entries = {{"cairn", &ours, 2, 1}, {"self", &ours, 1, 1}},
};

static const bench_contestant sized = {
    .start = start_at_size, .round = bench_stage_step, .checksum = checksum, .stop = bench_stage_stop};

const bench_row threads_growth = {
    .name = "threads",
    .unit = BENCH_NANOSECONDS,
    .rounds = 2,
    .entries = {{"20,000 entities", &sized, PENDULUMS, PENDULUMS},
                {"200,000 entities", &sized, 10 * PENDULUMS, 10 * PENDULUMS}},
};
