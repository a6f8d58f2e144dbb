// crowd: one step of 1,000 agents in 128 x 128 m of the forest, with the planning that falls to it.
#include "rows/nav_crowd.h"

#include <cairn/nav/crowd.h>

#include <stdlib.h>

#define LEAST_CLEARANCE 1.0F
#define SHORTEST_ERRAND 10.0F
#define LONGEST_ERRAND 40.0F
#define NEAR_ENOUGH 1.0F
/// The share of their top speed that the agents must make good toward their goals.
#define LEAST_HEADWAY 0.6

enum {
    SEED = 77,
    STEPS_PER_SAMPLE = 10,
    GROWN_AGENTS = 9766, // As close together, on 25 x 25 tiles.
};

extern const bench_contestant crowd_detour;

static float width_of(const bench_forest* forest)
{
    return (float)forest->side * FOREST_TILE_SIZE;
}

static cairn_vec2 clear_spot_near(const bench_forest* forest, cairn_random* random, cairn_vec2 center,
                                  float least, float most)
{
    for (;;) {
        const cairn_vec2 direction = cairn_vec2_from_angle(cairn_random_between(random, -CAIRN_PI, CAIRN_PI));
        const cairn_vec2 spot =
            cairn_vec2_add(center, cairn_vec2_scale(direction, cairn_random_between(random, least, most)));
        if (cairn_min(spot.x, spot.y) > 0 && cairn_max(spot.x, spot.y) < width_of(forest) &&
            bench_forest_clearance(forest, spot) > LEAST_CLEARANCE) {
            return spot;
        }
    }
}

static void give_errand(bench_errands* errands, uint32_t agent)
{
    errands->goals[agent] = clear_spot_near(errands->forest, &errands->streams[agent], errands->goals[agent],
                                            SHORTEST_ERRAND, LONGEST_ERRAND);
}

bench_errands* bench_errands_make(uint32_t agent_count)
{
    bench_errands* errands = bench_allocate(1, sizeof *errands);
    const int32_t side = (int32_t)lround(CROWD_FOREST_SIDE * sqrt((double)agent_count / CROWD_AGENTS));
    *errands = (bench_errands){.forest = bench_forest_make(side, (uint32_t)(side * side)),
                               .agent_count = agent_count,
                               .positions = bench_allocate(agent_count, sizeof *errands->positions),
                               .goals = bench_allocate(agent_count, sizeof *errands->goals),
                               .streams = bench_allocate(agent_count, sizeof *errands->streams)};
    for (uint32_t i = 0; i < agent_count; i++) {
        cairn_random* random = &errands->streams[i];
        random->state = cairn_mix(SEED, i);
        const float x = cairn_random_between(random, 0, width_of(errands->forest));
        const cairn_vec2 center = {x, cairn_random_between(random, 0, width_of(errands->forest))};
        errands->positions[i] = clear_spot_near(errands->forest, random, center, 0, SHORTEST_ERRAND);
        errands->goals[i] = errands->positions[i];
        give_errand(errands, i);
    }
    return errands;
}

void bench_errands_free(bench_errands* errands)
{
    free(errands->forest);
    free(errands->positions);
    free(errands->goals);
    free(errands->streams);
    free(errands);
}

bool bench_errands_report(bench_errands* errands, uint32_t agent, cairn_vec2 position)
{
    const float left = cairn_vec2_distance(position, errands->goals[agent]);
    errands->headway +=
        (double)(cairn_vec2_distance(errands->positions[agent], errands->goals[agent]) - left);
    errands->positions[agent] = position;
    errands->reports++;
    if (left < NEAR_ENOUGH) {
        give_errand(errands, agent);
    }
    return left < NEAR_ENOUGH;
}

uint64_t bench_errands_check(const bench_errands* errands)
{
    if (errands->headway < (double)errands->reports * (double)(CROWD_SPEED * CROWD_SECONDS) * LEAST_HEADWAY) {
        bench_fail("a crowd is not getting to its goals");
    }
    for (uint32_t i = 0; i < errands->agent_count; i++) {
        // Only the center, since Recast's outlines cut corners.
        if (!(bench_forest_clearance(errands->forest, errands->positions[i]) > 0)) {
            bench_fail("an agent is in an obstacle");
        }
    }
    return errands->reports;
}

typedef struct throng {
    bench_errands* errands;
    cairn_navmesh* mesh;
    cairn_crowd* crowd;
    cairn_crowd_member members[];
} throng;

static void step(void* state)
{
    throng* work = state;
    if (cairn_crowd_step(work->crowd, CROWD_SECONDS) != CAIRN_OK) {
        bench_fail("out of memory");
    }
    for (uint32_t i = 0; i < work->errands->agent_count; i++) {
        if (bench_errands_report(work->errands, i, cairn_crowd_position(work->crowd, work->members[i]))) {
            cairn_crowd_go_to(work->crowd, work->members[i], work->errands->goals[i], 0);
        }
    }
}

static void* start(uint32_t agent_count)
{
    throng* work = bench_allocate(1, sizeof *work + agent_count * sizeof *work->members);
    work->errands = bench_errands_make(agent_count);
    work->mesh = bench_forest_mesh(work->errands->forest, (cairn_allocator){0});
    work->crowd = cairn_crowd_create(&(cairn_crowd_def){.is_mesh_final = true});
    for (uint32_t i = 0; i < agent_count; i++) {
        const cairn_crowd_member_def def = {.mesh = work->mesh,
                                            .position = work->errands->positions[i],
                                            .radius = FOREST_AGENT_RADIUS,
                                            .speed = CROWD_SPEED,
                                            .acceleration = CROWD_ACCELERATION};
        if (work->crowd == NULL || cairn_crowd_add(work->crowd, &def, &work->members[i], NULL) != CAIRN_OK) {
            bench_fail("out of memory");
        }
        cairn_crowd_go_to(work->crowd, work->members[i], work->errands->goals[i], 0);
    }
    for (uint32_t i = 0; i < CROWD_WARM_UP; i++) {
        step(work);
    }
    return work;
}

static uint64_t checksum(void* state)
{
    return bench_errands_check(((const throng*)state)->errands);
}

static void stop(void* state)
{
    throng* work = state;
    cairn_crowd_destroy(work->crowd);
    cairn_navmesh_destroy(work->mesh);
    bench_errands_free(work->errands);
    free(work);
}

static const bench_contestant crowd = {.start = start, .round = step, .checksum = checksum, .stop = stop};

const bench_row crowd_row = {
    .name = "crowd",
    .unit = BENCH_MILLISECONDS,
    .rounds = STEPS_PER_SAMPLE,
    .entries = {{"cairn", &crowd, CROWD_AGENTS, 1}, {"detour", BENCH_RECAST(crowd_detour), CROWD_AGENTS, 1}},
};

const bench_row crowd_growth = {
    .name = "crowd",
    .unit = BENCH_NANOSECONDS,
    .rounds = STEPS_PER_SAMPLE,
    .entries = {{"1,000 agents", &crowd, CROWD_AGENTS, CROWD_AGENTS},
                {"9,766 agents", &crowd, GROWN_AGENTS, GROWN_AGENTS}},
};
