// ask_items: the host asks a creature for the weight of its ten items, with every standard system registered.
#include "figures.h"
#include "stage.h"

#include <cairn/systems.h>

enum {
    CREATURES = 1000,
    ITEMS = 10,
    BUDGET_NANOSECONDS = 1000,
};

#define ITEM_WEIGHT 0.5F // Kilograms, by default.

// The first is a bag, and `contents` is its slot.
static const char* const slots[ITEMS] = {"back",    "right_hand", "left_hand", "head",     "chest",
                                         "pockets", "pockets",    "pockets",   "contents", "contents"};

static cairn_name add_preset(bench_stage* stage, const char* name, const char* const* systems)
{
    const cairn_system_def* defs[ITEMS];
    uint32_t count = 0;
    for (; systems[count] != NULL; count++) {
        defs[count] = cairn_registry_find_system(stage->registry, cairn_name_of(systems[count]));
    }
    return bench_stage_add_preset(stage, name, defs, count);
}

#define ADD_PRESET(stage, name, ...) add_preset(stage, name, (const char* const[]){__VA_ARGS__, NULL})

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    bench_stage* stage = bench_allocate(1, sizeof *stage);
    bench_stage_open(stage, CREATURES);
    if (cairn_systems_register(stage->registry, NULL) != CAIRN_OK) {
        bench_fail("ask_items: the standard systems could not be registered");
    }
    const cairn_name porter =
        ADD_PRESET(stage, "porter", "place", "movement", "health", "hands", "outfit", "pockets");
    const cairn_name thing = ADD_PRESET(stage, "thing", "place", "item", "projectile");
    const cairn_name bag = ADD_PRESET(stage, "bag", "place", "item", "projectile", "bag");
    bench_stage_make_world(stage, NULL);
    cairn_self* host = cairn_host(stage->world);
    for (uint32_t i = 0; i < CREATURES; i++) {
        stage->entities[i] = cairn_spawn(host, porter);
        const cairn_entity satchel = cairn_spawn(host, bag);
        for (uint32_t k = 0; k < ITEMS; k++) {
            const cairn_name slot = cairn_name_of(slots[k]);
            cairn_attach(host, k == 0 ? satchel : cairn_spawn(host, thing),
                         cairn_name_equals(slot, cairn_name_of("contents")) ? satchel : stage->entities[i],
                         slot);
        }
    }
    cairn_world_commit(stage->world);
    return stage;
}

static void weigh_all(void* state)
{
    const bench_stage* stage = state;
    cairn_self* host = cairn_host(stage->world);
    for (uint32_t i = 0; i < CREATURES; i++) {
        cairn_weight_query load = {0};
        if (!CAIRN_ASK(host, stage->entities[i], cairn_weight_query, &load) ||
            load.weight != ITEMS * ITEM_WEIGHT) {
            bench_fail("ask_items: an item did not answer");
        }
    }
}

// Every answer is checked as it comes.
static uint64_t checksum(CAIRN_MAYBE_UNUSED void* state)
{
    return 0;
}

static const bench_contestant ours = {
    .start = start, .round = weigh_all, .checksum = checksum, .stop = bench_stage_stop};

const bench_row ask_items_row = {
    .name = "ask_items",
    .unit = BENCH_NANOSECONDS,
    .rounds = 10,
    .entries = {{"cairn", &ours, 0, CREATURES}, {"budget", &bench_budget, BUDGET_NANOSECONDS, 1}},
};
