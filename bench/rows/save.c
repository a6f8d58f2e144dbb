// save, load: a world of creatures, items and scenery, to and from a file. The parameter is how many
// entities. The state is random, so that it packs no better than a real game's would.
#include "figures.h"
#include "stage.h"

#include <cairn/save.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    ENTITIES = 100000,
    MANY_ENTITIES = 10 * ENTITIES,
    BUDGET_MILLISECONDS = 250,
    GROUP_SIZE = 5, // Two creatures, an item for the second, and two pieces of scenery.
    WORDS = 200,
    PATH_SIZE = 1024,
};

CAIRN_STRUCT(whereabouts, (cairn_vec2, position, "Now."), (cairn_vec2, before, "Last frame."),
             (float, facing, "Radians."));
CAIRN_STRUCT(vitals, (float, health, "Hit points."), (int32_t, wounds, "How many."),
             (bool, is_alert, "Whether awake."));
CAIRN_STRUCT(vitals_settings, (float, max, "Hit points.", .initial = 20));
CAIRN_ENUM(aim, (AIM_REST, "rest"), (AIM_ROAM, "roam"), (AIM_HUNT, "hunt"));
CAIRN_LIST(route, cairn_vec2);
CAIRN_MAP(grudges, cairn_entity, float);
CAIRN_STRUCT(mind, (aim, goal, "What it wants."), (cairn_entity, target, "Whom."),
             (route, path, "The way there."), (grudges, foes, "How much it hates each."));
CAIRN_STRUCT(pose, (cairn_name, move, "What it plays."), (uint32_t, frame, "How far."),
             (cairn_color, tint, "Its color."));
CAIRN_STRUCT(alarm_call, (float, urgency, "How much."), (cairn_entity, about, "Whom."));
CAIRN_EVENT(alarm_call, "alarm_call", "Wakes a creature.", .optional = true);

static const cairn_system_def place_system = {.name = "place", .order = 1, .state = CAIRN_TYPE(whereabouts)};
static const cairn_system_def pose_system = {.name = "pose", .order = 2, .state = CAIRN_TYPE(pose)};
static const cairn_system_def vitals_system = {
    .name = "vitals", .order = 3, .settings = CAIRN_TYPE(vitals_settings), .state = CAIRN_TYPE(vitals)};
static const cairn_system_def mind_system = {.name = "mind", .order = 4, .state = CAIRN_TYPE(mind)};
static const cairn_system_def hands_system = {
    .name = "hands", .order = 5, .slots = CAIRN_SLOTS({.name = "hands", .capacity = 2})};
static const cairn_system_def haste_system = {.name = "haste", .order = 6};

typedef struct archive {
    bench_stage stage;
    bench_usage usage;
    cairn_world_def def;
    cairn_name words[WORDS];
    char path[PATH_SIZE];
} archive;

static cairn_vec2 somewhere(cairn_random* random)
{
    const float x = cairn_random_between(random, -500, 500);
    return (cairn_vec2){x, cairn_random_between(random, -500, 500)};
}

static void fill_mind(archive* work, uint32_t index, cairn_random* random)
{
    const bench_stage* stage = &work->stage;
    cairn_self* host = cairn_host(stage->world);
    mind* thoughts = bench_stage_state(stage, index, &mind_system);
    thoughts->goal = (aim)cairn_random_below(random, AIM_HUNT + 1);
    thoughts->target = stage->entities[cairn_random_below(random, stage->entity_count)];
    for (uint32_t steps = cairn_random_below(random, 7); steps > 0; steps--) {
        CAIRN_APPEND(host, &thoughts->path, somewhere(random));
    }
    if (thoughts->goal == AIM_HUNT) {
        CAIRN_APPEND(host, &thoughts->foes, (grudges_entry){thoughts->target, cairn_random_fraction(random)});
    } else {
        CAIRN_DEFER(host, stage->entities[index], 1 + cairn_random_below(random, 600), alarm_call,
                    .urgency = (float)index, .about = thoughts->target);
    }
}

static void fill_state(archive* work, uint32_t index, cairn_random* random)
{
    whereabouts* place = bench_stage_state(&work->stage, index, &place_system);
    place->position = somewhere(random);
    place->before = place->position;
    place->facing = cairn_random_between(random, -3, 3);
    pose* looks = bench_stage_state(&work->stage, index, &pose_system);
    looks->move = work->words[cairn_random_below(random, WORDS)];
    looks->frame = cairn_random_below(random, 60);
    looks->tint.green = (uint8_t)cairn_random_bits(random);
    vitals* life = bench_stage_state(&work->stage, index, &vitals_system);
    life->health = cairn_random_between(random, 1, 20);
    life->wounds = (int32_t)cairn_random_below(random, 4);
    life->is_alert = cairn_random_below(random, 2) == 0;
    if (index % GROUP_SIZE < 2) {
        place->before.x += cairn_random_fraction(random);
        fill_mind(work, index, random);
    }
}

static void populate(archive* work)
{
    static const cairn_system_def* const systems[] = {&place_system, &pose_system,  &vitals_system,
                                                      &mind_system,  &hands_system, &haste_system};
    bench_stage* stage = &work->stage;
    const cairn_name creature = bench_stage_add_preset(stage, "creature", systems, 5);
    const cairn_name item = bench_stage_add_preset(stage, "item", systems, 3);
    const cairn_name tree = bench_stage_add_preset(stage, "tree", systems, 3);
    bench_stage_add_preset(stage, "sprinter", systems, 6);
    if (cairn_registry_add_event(stage->registry, CAIRN_EVENT_DEF(alarm_call), NULL) != CAIRN_OK) {
        bench_fail("out of memory");
    }
    bench_stage_make_world(stage, &work->def);
    cairn_self* host = cairn_host(stage->world);
    const cairn_name presets[GROUP_SIZE] = {creature, creature, item, tree, tree};
    for (uint32_t i = 0; i < stage->entity_count; i++) {
        stage->entities[i] = cairn_spawn(host, presets[i % GROUP_SIZE]);
        if (cairn_name_equals(presets[i % GROUP_SIZE], item)) {
            const cairn_entity holder = stage->entities[i - 1];
            cairn_attach(host, stage->entities[i], holder, cairn_name_of("hands"));
            cairn_grant(host, holder, cairn_name_of("haste"), item,
                        (cairn_source){.entity = stage->entities[i]});
        }
    }
    cairn_world_step(stage->world);
    cairn_random random = {1};
    for (uint32_t i = 0; i < stage->entity_count; i++) {
        fill_state(work, i, &random);
    }
}

static void save(void* state)
{
    const archive* work = state;
    if (cairn_save_to_file(work->stage.world, NULL, work->path, NULL) != CAIRN_OK) {
        bench_fail("save: the file could not be written");
    }
}

static cairn_world* load_world(const archive* work)
{
    cairn_world* world = NULL;
    if (cairn_load_from_file(&work->def, NULL, work->path, &world, NULL) != CAIRN_OK) {
        bench_fail("save: the file did not load");
    }
    return world;
}

static void load(void* state)
{
    cairn_world_destroy(load_world(state));
}

static void save_and_load(void* state)
{
    save(state);
    load(state);
}

// Beyond the world that is saved, and with the one that is loaded.
static double peak_of_save_and_load(void* state)
{
    archive* work = state;
    work->usage.peak_bytes = work->usage.bytes;
    save_and_load(work);
    return (double)(work->usage.peak_bytes - work->usage.bytes);
}

static void* start(uint32_t entity_count)
{
    archive* work = bench_allocate(1, sizeof *work);
    bench_stage_open(&work->stage, entity_count);
    work->def = cairn_world_defaults(work->stage.registry);
    work->def.allocator = bench_counting_allocator(&work->usage);
    for (uint32_t i = 0; i < WORDS; i++) {
        char word[16];
        const int length = snprintf(word, sizeof word, "move_%u", i);
        if (cairn_names_add(cairn_registry_names(work->stage.registry), word, (size_t)length,
                            &work->words[i]) != CAIRN_OK) {
            bench_fail("out of memory");
        }
    }
    populate(work);
    const char* folder = getenv("TMPDIR");
    snprintf(work->path, PATH_SIZE, "%s/cairn-bench-XXXXXX", folder != NULL ? folder : "/tmp");
    const int file = mkstemp(work->path);
    if (file < 0) {
        bench_fail("save: a temporary file could not be made");
    }
    close(file);
    save(work);
    return work;
}

// Worlds of different sizes have nothing to agree on, so each is compared with what its file loads as.
static uint64_t check_file(void* state)
{
    const archive* work = state;
    cairn_world* loaded = load_world(work);
    if (cairn_world_hash(loaded) != cairn_world_hash(work->stage.world) ||
        cairn_world_entity_count(loaded) != work->stage.entity_count) {
        bench_fail("save: the loaded world is not the saved one");
    }
    cairn_world_destroy(loaded);
    return 0;
}

static void stop(void* state)
{
    const archive* work = state;
    char previous[PATH_SIZE + sizeof CAIRN_SAVE_PREVIOUS_SUFFIX];
    snprintf(previous, sizeof previous, "%s%s", work->path, CAIRN_SAVE_PREVIOUS_SUFFIX);
    unlink(previous);
    unlink(work->path);
    bench_stage_stop(state);
}

static const bench_contestant saving = {.start = start, .round = save, .checksum = check_file, .stop = stop};
static const bench_contestant loading = {.start = start, .round = load, .checksum = check_file, .stop = stop};
static const bench_contestant both = {
    .start = start, .round = save_and_load, .checksum = check_file, .stop = stop};
static const bench_contestant weighing = {
    .start = start, .figure = peak_of_save_and_load, .checksum = check_file, .stop = stop};

const bench_row save_row = {
    .name = "save",
    .unit = BENCH_MILLISECONDS,
    .rounds = 1,
    .entries = {{"cairn", &saving, ENTITIES, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};

const bench_row load_row = {
    .name = "load",
    .unit = BENCH_MILLISECONDS,
    .rounds = 1,
    .entries = {{"cairn", &loading, ENTITIES, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};

const bench_row save_growth_row = {
    .name = "save_growth",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &both, MANY_ENTITIES, MANY_ENTITIES}, {"self", &both, ENTITIES, ENTITIES}},
};

const bench_row save_memory_row = {
    .name = "save_memory",
    .unit = BENCH_BYTES,
    .entries = {{"cairn", &weighing, MANY_ENTITIES, MANY_ENTITIES}, {"self", &weighing, ENTITIES, ENTITIES}},
};
