// idle: a frame in which the same thousand entities each get an event. The parameter is how many entities
// the world has in all. The rest listen for the event too, but never get it.
#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    BUSY_ENTITIES = 1000,
    ALL_ENTITIES = 1000000,
    SYSTEM_TYPES = 200,
    SYSTEMS_EACH = 2,
    PRESETS = SYSTEM_TYPES / SYSTEMS_EACH,
    NAME_SIZE = 24,
};

CAIRN_STRUCT(poke, (uint32_t, strength, "How hard."));
CAIRN_EVENT(poke, "poke", "Something is being poked.");

CAIRN_STRUCT(sleeper_state, (int64_t, pokes, "Pokes felt."), (int64_t, bruises, "Their total strength."));

CAIRN_ON(poke, feel)
{
    sleeper_state* sleeper = self->state;
    sleeper->pokes++;
    sleeper->bruises += event->strength++;
}

typedef struct dormitory {
    bench_stage stage; // Its entities are the busy ones.
    char names[SYSTEM_TYPES][NAME_SIZE];
    cairn_system_def systems[SYSTEM_TYPES];
    cairn_name presets[PRESETS];
} dormitory;

static void add_presets(dormitory* room)
{
    static const cairn_handler* const handlers[] = {&feel, NULL};
    for (uint32_t i = 0; i < SYSTEM_TYPES; i++) {
        snprintf(room->names[i], NAME_SIZE, "sleeper_%u", i);
        room->systems[i] = (cairn_system_def){.name = room->names[i],
                                              .order = (int32_t)i + 1,
                                              .state = CAIRN_TYPE(sleeper_state),
                                              .own = handlers};
    }
    for (uint32_t i = 0; i < PRESETS; i++) {
        const cairn_system_def* systems[SYSTEMS_EACH] = {&room->systems[i], &room->systems[PRESETS + i]};
        room->presets[i] = bench_stage_add_preset(&room->stage, room->names[i], systems, SYSTEMS_EACH);
    }
}

// The busy entities lie evenly among the idle, so that no two share a cache line, and are poked in no order.
static void* start(uint32_t entity_count)
{
    dormitory* room = bench_allocate(1, sizeof *room);
    bench_stage_open(&room->stage, BUSY_ENTITIES);
    add_presets(room);
    bench_stage_make_world(&room->stage, NULL);
    cairn_self* host = cairn_host(room->stage.world);
    uint32_t* order = bench_shuffled(BUSY_ENTITIES, 1);
    for (uint32_t i = 0; i < BUSY_ENTITIES; i++) {
        room->stage.entities[order[i]] = cairn_spawn(host, room->presets[order[i] % PRESETS]);
        for (uint32_t idle = 1; idle < entity_count / BUSY_ENTITIES; idle++) {
            cairn_spawn(host, room->presets[idle % PRESETS]);
        }
    }
    free(order);
    cairn_world_commit(room->stage.world);
    if (cairn_world_entity_count(room->stage.world) != entity_count) {
        bench_fail("idle: not every entity was spawned");
    }
    return room;
}

static void poke_the_busy(void* state)
{
    const bench_stage* stage = state;
    cairn_self* host = cairn_host(stage->world);
    for (uint32_t i = 0; i < BUSY_ENTITIES; i++) {
        CAIRN_SEND(host, stage->entities[i], poke, .strength = i);
    }
    cairn_world_step(stage->world);
}

static uint64_t checksum(void* state)
{
    const dormitory* room = state;
    uint64_t sum = 0;
    for (uint32_t i = 0; i < BUSY_ENTITIES; i++) {
        for (uint32_t system = i % PRESETS; system < SYSTEM_TYPES; system += PRESETS) {
            const sleeper_state* sleeper = bench_stage_state(&room->stage, i, &room->systems[system]);
            if ((uint64_t)sleeper->pokes != cairn_world_frame(room->stage.world)) {
                bench_fail("idle: an event was not delivered");
            }
            sum = cairn_value_hash(CAIRN_TYPE(sleeper_state), sleeper, sum);
        }
    }
    return sum;
}

static const bench_contestant ours = {
    .start = start, .round = poke_the_busy, .checksum = checksum, .stop = bench_stage_stop};

const bench_row idle_row = {
    .name = "idle",
    .unit = BENCH_MICROSECONDS,
    .rounds = 50,
    .entries = {{"cairn", &ours, ALL_ENTITIES, 1}, {"self", &ours, BUSY_ENTITIES, 1}},
};

const bench_row idle_growth = {
    .name = "idle",
    .unit = BENCH_NANOSECONDS,
    .rounds = 50,
    .entries = {{"100,000 entities", &ours, ALL_ENTITIES / 10, BUSY_ENTITIES},
                {"1,000,000 entities", &ours, ALL_ENTITIES, BUSY_ENTITIES}},
};
