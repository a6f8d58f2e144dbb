// trees: 2,000 guards each tick a tree of 40 nodes that is reactive at its root, and now and then get news.
#include "figures.h"

#include <cairn/behavior.h>

#include <stdlib.h>

enum {
    GUARDS = 2000,
    NODES = 40,
    BUDGET_MILLISECONDS = 1,
    FRAMES_BETWEEN_NEWS = 90,
    SETTLING_FRAMES = 300,
    FULL_HEALTH = 10,
};

enum {
    HEALTH,
    TARGET,
    SEEN_AT,
    NOISE,
    POST,
};

CAIRN_STRUCT(walk_state, (cairn_vec2, position, "Where it has got to."), (int32_t, steps, "Taken so far."));
CAIRN_STRUCT(deed_state, (int32_t, frames_left, "Until it is done.", .initial = 20));

typedef struct garrison {
    cairn_behavior_tree* tree;
    cairn_behavior_state states[GUARDS];
    cairn_random random;
    int64_t frame;
    uint64_t walks_begun;
    uint64_t walks_aborted;
    uint64_t deeds_done;
} garrison;

static void start_walk(const cairn_behavior_call* call)
{
    ((garrison*)call->context)->walks_begun++;
}

static void abort_walk(const cairn_behavior_call* call)
{
    ((garrison*)call->context)->walks_aborted++;
}

static cairn_behavior_result tick_walk(const cairn_behavior_call* call)
{
    walk_state* state = call->state;
    const cairn_vec2 goal = cairn_behavior_read(call, 0).vec2;
    state->position.x = cairn_lerp(state->position.x, goal.x, 0.04F);
    state->position.y = cairn_lerp(state->position.y, goal.y, 0.04F);
    state->steps++;
    return cairn_vec2_length(cairn_vec2_make(goal.x - state->position.x, goal.y - state->position.y)) < 0.5F
               ? CAIRN_BEHAVIOR_SUCCESS
               : CAIRN_BEHAVIOR_RUNNING;
}

static cairn_behavior_result tick_deed(const cairn_behavior_call* call)
{
    deed_state* state = call->state;
    if (--state->frames_left > 0) {
        return CAIRN_BEHAVIOR_RUNNING;
    }
    ((garrison*)call->context)->deeds_done++;
    return CAIRN_BEHAVIOR_SUCCESS;
}

static cairn_behavior_result is_near(const cairn_behavior_call* call)
{
    return cairn_vec2_length(cairn_behavior_read(call, 0).vec2) < 5 ? CAIRN_BEHAVIOR_SUCCESS
                                                                    : CAIRN_BEHAVIOR_FAILURE;
}

static const cairn_behavior_port goal_port = {.name = "goal", .type = CAIRN_BEHAVIOR_VEC2};

static const cairn_behavior_leaf leaves[] = {
    {.name = "walk",
     .state = CAIRN_TYPE(walk_state),
     .ports = &goal_port,
     .port_count = 1,
     .start = start_walk,
     .tick = tick_walk,
     .abort = abort_walk},
    {.name = "near", .ports = &goal_port, .port_count = 1, .instant = true, .tick = is_near},
    {.name = "strike", .state = CAIRN_TYPE(deed_state), .tick = tick_deed},
    {.name = "shout", .state = CAIRN_TYPE(deed_state), .tick = tick_deed},
    {.name = "look", .state = CAIRN_TYPE(deed_state), .tick = tick_deed},
};

// clang-format off
#define OVER(count, ...) .children = (const cairn_behavior_node_def[count]){__VA_ARGS__}, .child_count = count
#define GOAL(key) .bindings = &(const cairn_behavior_binding){"goal", key}, .binding_count = 1

static const cairn_behavior_node_def guard_root = {.kind = "reactive_selector", OVER(5,
    {"guard", .key = "health", .test = CAIRN_BEHAVIOR_LESS, .value = {CAIRN_BEHAVIOR_INTEGER, .integer = 2}, OVER(1,
        {"sequence", OVER(3, {.kind = "shout"}, {"walk", GOAL("post")}, {"wait", .frames = 60})})},
    {"guard", .key = "target", OVER(1,
        {"reactive_selector", OVER(3,
            {"cooldown", .frames = 600, OVER(1, {.kind = "shout"})},
            {"reactive_sequence", OVER(2,
                {"near", GOAL("seen_at")},
                {"sequence", OVER(2, {.kind = "strike"}, {"wait", .frames = 15})})},
            {"time_limit", .frames = 300, OVER(1, {"walk", GOAL("seen_at")})})})},
    {"guard", .key = "seen_at", OVER(1,
        {"sequence", OVER(2, {"subtree", .tree = "search", GOAL("seen_at")}, {"set", .key = "seen_at"})})},
    {"guard", .key = "noise", OVER(1,
        {"sequence", OVER(2, {"subtree", .tree = "search", GOAL("noise")}, {"set", .key = "noise"})})},
    {"repeat", OVER(1,
        {"parallel", .succeed_on_any = true, OVER(2,
            {"sequence", OVER(2, {"walk", GOAL("post")}, {"wait", .frames = 30})},
            {"repeat", OVER(1, {.kind = "look"})})})})};

static const cairn_behavior_node_def search_root = {.kind = "sequence", OVER(2,
    {"walk", GOAL("goal")},
    {"repeat", .times = 2, OVER(1, {.kind = "look"})})};
// clang-format on

static void bring_news(garrison* work, cairn_behavior_state* state)
{
    const uint32_t news = cairn_random_below(&work->random, 6);
    const cairn_behavior_value spot = {CAIRN_BEHAVIOR_VEC2,
                                       .vec2 = {cairn_random_between(&work->random, 0, 12), 2}};
    const cairn_behavior_value foe = {news == 0 ? CAIRN_BEHAVIOR_ENTITY : CAIRN_BEHAVIOR_UNSET,
                                      .entity = {1, 1}};
    const cairn_behavior_value health = {CAIRN_BEHAVIOR_INTEGER,
                                         .integer = 1 + cairn_random_below(&work->random, FULL_HEALTH)};
    if (!cairn_behavior_set(work->tree, state, HEALTH, health) ||
        !cairn_behavior_set(work->tree, state, TARGET, foe) ||
        (news < 2 && !cairn_behavior_set(work->tree, state, news == 0 ? SEEN_AT : NOISE, spot))) {
        bench_fail("trees: a key was refused");
    }
}

static void think(void* state)
{
    garrison* work = state;
    const cairn_behavior_host host = {.context = work, .frame = work->frame++};
    for (uint32_t i = 0; i < GUARDS; i++) {
        if (cairn_behavior_tick(work->tree, &work->states[i], &host, NULL) != CAIRN_OK) {
            bench_fail("trees: out of memory");
        }
        if (cairn_random_below(&work->random, FRAMES_BETWEEN_NEWS) == 0) {
            bring_news(work, &work->states[i]);
        }
    }
}

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    const cairn_behavior_key_def keys[] = {
        [HEALTH] = {"health", CAIRN_BEHAVIOR_INTEGER,
                    .initial = {CAIRN_BEHAVIOR_INTEGER, .integer = FULL_HEALTH}},
        [TARGET] = {.name = "target", .type = CAIRN_BEHAVIOR_ENTITY},
        [SEEN_AT] = {.name = "seen_at", .type = CAIRN_BEHAVIOR_VEC2},
        [NOISE] = {.name = "noise", .type = CAIRN_BEHAVIOR_VEC2},
        [POST] = {"post", CAIRN_BEHAVIOR_VEC2, .initial = {CAIRN_BEHAVIOR_VEC2, .vec2 = {20, 10}}},
    };
    const cairn_behavior_key_def goal = {.name = "goal", .type = CAIRN_BEHAVIOR_VEC2};
    const cairn_behavior_tree_def trees[] = {
        {.name = "guard", .root = &guard_root, .keys = keys, .key_count = CAIRN_COUNT_OF(keys)},
        {.name = "search", .root = &search_root, .keys = &goal, .key_count = 1},
    };
    const cairn_behavior_library library = {trees, CAIRN_COUNT_OF(trees), leaves, CAIRN_COUNT_OF(leaves)};
    garrison* work = bench_allocate(1, sizeof *work);
    if (cairn_behavior_compile(&(cairn_behavior_def){.library = &library, .name = "guard"}, &work->tree,
                               NULL) != CAIRN_OK ||
        cairn_behavior_node_at(work->tree, 0)->end != NODES) {
        bench_fail("trees: the guard's tree was refused, or is not of the size described");
    }
    for (uint32_t i = 0; i < SETTLING_FRAMES; i++) {
        think(work);
    }
    return work;
}

// A budget has no result to agree with, so the guards are checked to have been busy.
static uint64_t check_guards(void* state)
{
    const garrison* work = state;
    if (work->walks_aborted < GUARDS || work->walks_begun < work->walks_aborted + GUARDS ||
        work->deeds_done < GUARDS) {
        bench_fail("trees: the guards did not act, or never changed their minds");
    }
    return 0;
}

static void stop(void* state)
{
    garrison* work = state;
    for (uint32_t i = 0; i < GUARDS; i++) {
        cairn_value_free((cairn_allocator){0}, CAIRN_TYPE(cairn_behavior_state), &work->states[i]);
    }
    cairn_behavior_tree_destroy(work->tree);
    free(work);
}

static const bench_contestant guards = {
    .start = start, .round = think, .checksum = check_guards, .stop = stop};

const bench_row trees_row = {
    .name = "trees",
    .unit = BENCH_MILLISECONDS,
    .rounds = 10,
    .entries = {{"cairn", &guards, 0, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
