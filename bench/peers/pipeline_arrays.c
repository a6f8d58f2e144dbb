// The limit: one array a system and one loop a stage, written for this workload alone. It has no handles,
// and nothing can be added, removed or cancelled.
#include "rows/pipeline.h"

#include <stdlib.h>

typedef struct arrays {
    controls_state controls[PIPELINE_ENTITIES];
    skill_state dodges[PIPELINE_ENTITIES];
    skill_state acrobatics[PIPELINE_ENTITIES / ACROBAT_SPACING];
    animation_state animations[PIPELINE_ENTITIES];
    dodge_event events[PIPELINE_ENTITIES];
    uint32_t targets[PIPELINE_ENTITIES];
} arrays;

static void* start(uint32_t period)
{
    arrays* world = bench_allocate(1, sizeof *world);
    for (uint32_t i = 0; i < PIPELINE_ENTITIES; i++) {
        world->controls[i] = first_controls(i, period);
        world->dodges[i] = first_skill(MOVE_ROLL);
        world->acrobatics[i / ACROBAT_SPACING] = first_skill(MOVE_FLIP);
    }
    return world;
}

static void step(void* state)
{
    arrays* world = state;
    uint32_t count = 0;
    for (uint32_t i = 0; i < PIPELINE_ENTITIES; i++) {
        if (count_down(&world->controls[i])) {
            world->events[count] = empty_dodge(&world->controls[i]);
            world->targets[count++] = i;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        fill_move(&world->dodges[world->targets[i]], &world->events[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (is_acrobat(world->targets[i])) {
            override_move(&world->acrobatics[world->targets[i] / ACROBAT_SPACING], &world->events[i]);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        play_move(&world->animations[world->targets[i]], &world->events[i]);
    }
}

static uint64_t checksum(void* state)
{
    const arrays* world = state;
    uint64_t sum = 0;
    for (uint32_t i = 0; i < PIPELINE_ENTITIES; i++) {
        const skill_state* acrobatic = is_acrobat(i) ? &world->acrobatics[i / ACROBAT_SPACING] : NULL;
        sum = pipeline_fold(sum, &world->controls[i], &world->dodges[i], acrobatic, &world->animations[i]);
    }
    return sum;
}

const bench_contestant pipeline_arrays = {.start = start, .round = step, .checksum = checksum, .stop = free};
