// ai: 2,000 creatures think in every frame, in a world, with a tree from content. They have nothing else that
// ticks, so the time is that of the trees, their asks and their events.
#include "figures.h"
#include "stage.h"

#include <cairn/systems.h>

enum {
    CREATURES = 2000,
    BUDGET_MILLISECONDS = 1,
    FRAMES_BETWEEN_NEWS = 90,
    WARM_UP_FRAMES = 180,
};

static const char cast[] = "trees:\n"
                           "  sentry:\n"
                           "    keys: {foe: entity, lead: vec2, nerve: {number: 5}}\n"
                           "    root:\n"
                           "      reactive_selector:\n"
                           "        - sequence:\n"
                           "            - ask: {query: vitals, expect: {health: {below: $nerve}}}\n"
                           "            - wait: 5\n"
                           "        - sequence:\n"
                           "            - received: {event: wake, into: {waker: $foe}}\n"
                           "            - ask: {query: locate, of: $foe, into: {position: $lead}}\n"
                           "            - raise: {event: attack, with: {direction: $lead}}\n"
                           "            - pause: {seconds: 0.5, spread: 0.5}\n"
                           "        - {cooldown: 2, do: {raise: dodge}}\n"
                           "        - sequence: [{raise: perform}, {pause: {seconds: 1, spread: 0.5}}]\n"
                           "presets:\n"
                           "  sentry: {systems: {place: {}, health: {max: 10}, ai: {tree: sentry}}}\n";

static void play_a_frame(void* state)
{
    const bench_stage* stage = state;
    const uint32_t turn = (uint32_t)(cairn_world_frame(stage->world) % FRAMES_BETWEEN_NEWS);
    for (uint32_t i = turn; i < CREATURES; i += FRAMES_BETWEEN_NEWS) {
        CAIRN_SEND(cairn_host(stage->world), stage->entities[i], cairn_wake_event,
                   .waker = stage->entities[CREATURES - 1 - i]);
    }
    cairn_world_step(stage->world);
}

static void* start(uint32_t count)
{
    static const cairn_system_def unused = {.name = "unused", .order = 1};
    bench_stage* stage = bench_allocate(1, sizeof *stage);
    bench_stage_open(stage, count);
    bench_stage_load(stage, &unused, cast);
    bench_stage_make_world(stage, NULL);
    for (uint32_t i = 0; i < count; i++) {
        stage->entities[i] = cairn_spawn(cairn_host(stage->world), cairn_name_of("sentry"));
    }
    for (uint32_t i = 0; i < WARM_UP_FRAMES; i++) {
        play_a_frame(stage);
    }
    return stage;
}

static uint64_t check_the_answers(void* state)
{
    uint32_t attacks = 0;
    for (uint32_t frame = 0; frame < FRAMES_BETWEEN_NEWS; frame++) {
        play_a_frame(state);
        attacks += bench_stage_count_events(state, CAIRN_EVENT_DEF(cairn_attack_event));
    }
    if (attacks != CREATURES) {
        bench_fail("ai: not every creature answered its news once");
    }
    return 0;
}

static const bench_contestant ours = {
    .start = start, .round = play_a_frame, .checksum = check_the_answers, .stop = bench_stage_stop};

const bench_row ai_row = {
    .name = "ai",
    .unit = BENCH_MILLISECONDS,
    .rounds = 30,
    .entries = {{"cairn", &ours, CREATURES, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
