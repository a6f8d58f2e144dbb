// pipeline_1, pipeline_10, pipeline_100: a frame in which that percentage of entities dodge.
#define PIPELINE_TABLES 1
#include "rows/pipeline.h"

#include "stage.h"

CAIRN_EVENT(dodge_event, "dodge", "An entity wants to dodge.");

CAIRN_TICK(press_buttons)
{
    controls_state* controls = self->state;
    if (count_down(controls)) {
        CAIRN_RAISE(self, dodge_event, .direction = controls->stick);
    }
}

CAIRN_ON(dodge_event, fill)
{
    fill_move(self->state, event);
}

CAIRN_ON(dodge_event, replace)
{
    override_move(self->state, event);
}

CAIRN_ON(dodge_event, play)
{
    play_move(self->state, event);
}

static const cairn_system_def controls_system = {
    .name = "controls", .order = 100, .state = CAIRN_TYPE(controls_state), .tick = press_buttons};
static const cairn_system_def dodge_system = {
    .name = "dodge", .order = 200, .state = CAIRN_TYPE(skill_state), .own = CAIRN_HANDLERS(&fill)};
static const cairn_system_def acrobatic_system = {
    .name = "acrobatic", .order = 300, .state = CAIRN_TYPE(skill_state), .own = CAIRN_HANDLERS(&replace)};
static const cairn_system_def animation_system = {
    .name = "animation", .order = 400, .state = CAIRN_TYPE(animation_state), .own = CAIRN_HANDLERS(&play)};

void pipeline_open(bench_stage* stage, uint32_t entity_count)
{
    bench_stage_open(stage, entity_count);
    if (cairn_registry_add_event(stage->registry, CAIRN_EVENT_DEF(dodge_event), NULL) != CAIRN_OK) {
        bench_fail("out of memory");
    }
}

void pipeline_populate(bench_stage* stage, const cairn_system_def* acrobatic, uint32_t period)
{
    const cairn_system_def* const systems[] = {&controls_system, &dodge_system, &animation_system, acrobatic};
    const cairn_name walker = bench_stage_add_preset(stage, "walker", systems, CAIRN_COUNT_OF(systems) - 1);
    const cairn_name acrobat = bench_stage_add_preset(stage, "acrobat", systems, CAIRN_COUNT_OF(systems));
    bench_stage_make_world(stage, NULL);
    for (uint32_t i = 0; i < stage->entity_count; i++) {
        stage->entities[i] = cairn_spawn(cairn_host(stage->world), is_acrobat(i) ? acrobat : walker);
    }
    cairn_world_commit(stage->world);
    for (uint32_t i = 0; i < stage->entity_count; i++) {
        *(controls_state*)bench_stage_state(stage, i, &controls_system) = first_controls(i, period);
        *(skill_state*)bench_stage_state(stage, i, &dodge_system) = first_skill(MOVE_ROLL);
        if (is_acrobat(i)) {
            *(skill_state*)bench_stage_state(stage, i, acrobatic) = first_skill(MOVE_FLIP);
        }
    }
}

static void* start_world(uint32_t entity_count, uint32_t period)
{
    bench_stage* stage = bench_allocate(1, sizeof *stage);
    pipeline_open(stage, entity_count);
    pipeline_populate(stage, &acrobatic_system, period);
    return stage;
}

static void* start(uint32_t period)
{
    return start_world(PIPELINE_ENTITIES, period);
}

static void* start_at_size(uint32_t entity_count)
{
    return start_world(entity_count, PIPELINE_10_PERIOD);
}

uint64_t pipeline_fold(uint64_t sum, const controls_state* controls, const skill_state* dodge,
                       const skill_state* acrobatic, const animation_state* animation)
{
    sum = cairn_value_hash(CAIRN_TYPE(controls_state), controls, sum);
    sum = cairn_value_hash(CAIRN_TYPE(skill_state), dodge, sum);
    sum = acrobatic != NULL ? cairn_value_hash(CAIRN_TYPE(skill_state), acrobatic, sum) : sum;
    return cairn_value_hash(CAIRN_TYPE(animation_state), animation, sum);
}

uint64_t pipeline_checksum(void* state)
{
    const bench_stage* stage = state;
    uint64_t sum = 0;
    for (uint32_t i = 0; i < stage->entity_count; i++) {
        sum = pipeline_fold(sum, bench_stage_state(stage, i, &controls_system),
                            bench_stage_state(stage, i, &dodge_system),
                            is_acrobat(i) ? bench_stage_state(stage, i, &acrobatic_system) : NULL,
                            bench_stage_state(stage, i, &animation_system));
    }
    return sum;
}

const bench_contestant pipeline_cairn = {
    .start = start, .round = bench_stage_step, .checksum = pipeline_checksum, .stop = bench_stage_stop};

#define PIPELINE_ROW(percent)                                                              \
    const bench_row pipeline_##percent##_row = {                                           \
        .name = "pipeline_" #percent,                                                      \
        .unit = BENCH_MILLISECONDS,                                                        \
        .rounds = 10,                                                                      \
        .entries = {{"cairn", &pipeline_cairn, 100 / (percent), 1},                        \
                    {"objects", &pipeline_objects, 100 / (percent), 1},                    \
                    {"objects_fused", &pipeline_objects_fused, 100 / (percent), 1},        \
                    {"entt", BENCH_ENTT(pipeline_entt), 100 / (percent), 1},               \
                    {"entt_signal", BENCH_ENTT(pipeline_entt_signal), 100 / (percent), 1}, \
                    {"arrays", &pipeline_arrays, 100 / (percent), 1}},                     \
    }

PIPELINE_ROW(1);
PIPELINE_ROW(10);
PIPELINE_ROW(100);

static const bench_contestant sized = {.start = start_at_size,
                                       .round = bench_stage_step,
                                       .checksum = pipeline_checksum,
                                       .stop = bench_stage_stop};

const bench_row pipeline_10_growth = {
    .name = "pipeline_10",
    .unit = BENCH_NANOSECONDS,
    .rounds = 10,
    .entries = {{"100,000 entities", &sized, PIPELINE_ENTITIES, PIPELINE_ENTITIES},
                {"1,000,000 entities", &sized, 10 * PIPELINE_ENTITIES, 10 * PIPELINE_ENTITIES}},
};
