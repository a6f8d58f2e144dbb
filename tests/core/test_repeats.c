// Long runs of one request, which are queued as repeats and applied in bulk.
#include "rig.h"
#include "support/counting_allocator.h"

#include <stdio.h>

enum {
    KINDS = 8,
    FILLERS = 62, // Unused systems, which spread the others over two words of a mask.
    PRESETS = 4,
    MOST_HANDLES = 16384,
};

typedef enum manner {
    IN_BULK,
    TRACED,    // Repeats are queued as such, but applied one by one.
    SEPARATED, // A request that does nothing comes between each two, so that there are no repeats.
} manner;

typedef struct crowd {
    rig bench;
    manner way;
    cairn_random random;
    uint32_t longest_wave;
    uint64_t log; // A hash of every hook, in order.
    uint32_t handle_count;
    cairn_entity handles[MOST_HANDLES]; // Dead ones too.
    char filler_names[FILLERS][16];
    cairn_system_def systems[KINDS + FILLERS];
} crowd;

CAIRN_STRUCT(tiny, (uint32_t, mark, "Tells instances apart.", .initial = 1));
CAIRN_STRUCT(middling, (uint32_t, mark, "Likewise.", .initial = 2), (cairn_vec2, place, "Filling."),
             (uint32_t, last, "Filling.", .initial = 3));
CAIRN_STRUCT(large, (uint32_t, mark, "Likewise."), (middling, one, "Filling."),
             (middling, other, "Filling."));
CAIRN_STRUCT(listed, (uint32_t, mark, "Likewise."), (cairn_entity_list, friends, "Must be freed."));
CAIRN_EVENT(tiny, "tiny", "Gives a wave a cause.");

static const char* const preset_names[PRESETS + 1] = {"light", "heavy", "hooked", "all", ""};
static const uint32_t preset_systems[PRESETS] = {0x03, 0x1E, 0x23, 0x7F};

static cairn_name preset_name(uint32_t index)
{
    return index < PRESETS ? cairn_name_of(preset_names[index]) : (cairn_name){0};
}

static void separate(const crowd* people, cairn_self* self)
{
    if (people->way == SEPARATED) {
        cairn_detach_all(self, (cairn_entity){0});
    }
}

static void spawn_one(crowd* people, cairn_self* self, cairn_name preset)
{
    if (people->handle_count < MOST_HANDLES) {
        people->handles[people->handle_count++] = cairn_spawn(self, preset);
    }
}

// Gives an entity what the bulk path must leave alone, or work around.
static void entangle(crowd* people, cairn_self* self, cairn_entity entity, cairn_name system)
{
    const cairn_entity other = people->handles[cairn_random_below(&people->random, people->handle_count)];
    switch (cairn_random_below(&people->random, 4)) {
    case 0:
        cairn_mute(self, entity, system);
        break;
    case 1:
        cairn_attach(self, entity, other, cairn_name_of("pouch"));
        break;
    case 2:
        cairn_grant(self, entity, system, (cairn_name){0}, (cairn_source){.entity = other});
        break;
    default:
        cairn_stow(self, entity);
    }
}

// One request, made of many entities: in order or at random, and so some twice, some dead and some forged.
static void make_wave(crowd* people, cairn_self* self)
{
    cairn_random* random = &people->random;
    const uint32_t kind = cairn_random_below(random, 11);
    const cairn_name system = cairn_name_of(people->systems[cairn_random_below(random, KINDS - 1)].name);
    const cairn_name preset = preset_name(cairn_random_below(random, PRESETS + 1));
    const uint32_t length = cairn_random_below(random, kind == 0 ? 20 : people->longest_wave);
    const uint32_t first = cairn_random_below(random, people->handle_count);
    const bool is_in_order = cairn_random_below(random, 2) == 0;
    for (uint32_t i = 0; i < length; i++) {
        const uint32_t pick = is_in_order ? first + i : cairn_random_below(random, people->handle_count);
        const bool is_forged = cairn_random_below(random, 1000) == 0;
        const cairn_entity entity =
            is_forged ? (cairn_entity){pick * 3, 1} : people->handles[pick % people->handle_count];
        if (kind == 0) {
            entangle(people, self, entity, system);
        } else if (kind <= 3) {
            spawn_one(people, self, preset);
        } else if (kind <= 6) {
            cairn_add_system(self, entity, system, preset);
        } else if (kind <= 9) {
            cairn_remove_system(self, entity, system);
        } else {
            cairn_destroy(self, entity);
        }
        separate(people, self);
    }
}

CAIRN_TICK(make_waves)
{
    make_wave(cairn_system_context(self), self);
}

CAIRN_ON(tiny, make_wave_with_cause)
{
    make_wave(cairn_system_context(self), self);
}

static crowd* log_hook(cairn_self* self, uint64_t hook)
{
    crowd* people = cairn_system_context(self);
    people->log = cairn_mix(cairn_mix(people->log, hook), cairn_entity_key(cairn_entity_of(self)));
    people->log = cairn_mix(people->log, cairn_current_event(self).number);
    return people;
}

static void add_more(cairn_self* self)
{
    cairn_add_system(self, cairn_entity_of(self), cairn_name_of("large"), (cairn_name){0});
    separate(log_hook(self, 1), self);
}

static void destroy_neighbor(cairn_self* self)
{
    const cairn_entity entity = cairn_entity_of(self);
    cairn_destroy(self, (cairn_entity){entity.index ^ 1U, entity.generation});
    separate(log_hook(self, 2), self);
}

static void note_entry(cairn_self* self)
{
    log_hook(self, 3);
}

static const cairn_system_def kinds[KINDS] = {
    {.name = "middling", .order = 1, .state = CAIRN_TYPE(middling)},
    {.name = "tiny", .order = 9, .state = CAIRN_TYPE(tiny), .settings = CAIRN_TYPE(tiny)},
    {.name = "large", .order = 2, .state = CAIRN_TYPE(large)},
    {.name = "listed", .order = 9, .state = CAIRN_TYPE(listed)},
    {.name = "bag", .order = 3, .slots = CAIRN_SLOTS({.name = "pouch", .capacity = 4})},
    {.name = "starter", .order = 4, .start = add_more},
    {.name = "stopper", .order = 9, .enter = note_entry, .stop = destroy_neighbor},
    {.name = "director", .order = 9, .tick = make_waves, .own = CAIRN_HANDLERS(&make_wave_with_cause)},
};

static void register_kinds(crowd* people)
{
    people->bench = rig_prepare((const cairn_system_def* const[]){NULL});
    for (uint32_t i = 0; i < KINDS + FILLERS; i++) {
        if (i < KINDS) {
            people->systems[i] = kinds[i];
            people->systems[i].context = people;
        } else {
            snprintf(people->filler_names[i - KINDS], sizeof *people->filler_names, "filler_%u", i);
            people->systems[i] = (cairn_system_def){.name = people->filler_names[i - KINDS], .order = 5};
        }
        assert_int_equal(cairn_registry_add_system(people->bench.registry, &people->systems[i], NULL),
                         CAIRN_OK);
    }
    for (uint32_t preset = 0; preset < PRESETS; preset++) {
        const tiny settings = {10 + preset};
        cairn_preset_system entries[KINDS];
        uint32_t count = 0;
        for (uint32_t i = 0; i < KINDS; i++) {
            entries[count] =
                (cairn_preset_system){&people->systems[i], kinds[i].settings != NULL ? &settings : NULL};
            count += preset_systems[preset] >> i & 1U;
        }
        const cairn_preset def = {preset_names[preset], entries, count};
        assert_int_equal(cairn_registry_add_preset(people->bench.registry, &def, NULL), CAIRN_OK);
    }
}

// Marks some states, so that a row in the wrong place shows. Returns a hash of what the world's leaves out.
static uint64_t visit_instances(crowd* people)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < people->longest_wave; i++) {
        const cairn_entity entity =
            people->handles[cairn_random_below(&people->random, people->handle_count)];
        for (uint32_t kind = 0; kind < KINDS; kind++) {
            const cairn_instance found =
                cairn_world_instance(people->bench.world, entity, cairn_name_of(kinds[kind].name));
            hash = cairn_mix(cairn_mix(hash, found.cause.number), found.grant_count);
            if (found.system != NULL && found.system->state != NULL) {
                *(uint32_t*)found.state += i;
            }
            if (found.system != NULL && found.system->state == CAIRN_TYPE(listed)) {
                CAIRN_APPEND(people->bench.host, &((listed*)found.state)->friends, entity);
            }
        }
    }
    return hash;
}

static uint64_t play(crowd* people, uint32_t first_entities, uint32_t frames)
{
    cairn_world* world = people->bench.world;
    cairn_self* host = people->bench.host = cairn_host(world);
    const cairn_entity director = rig_spawn(&people->bench, "director");
    for (uint32_t i = 0; i < first_entities; i++) {
        spawn_one(people, host, preset_name(i * 2 / first_entities));
        separate(people, host);
    }
    uint64_t hash = 0;
    for (uint32_t frame = 0; frame < frames; frame++) {
        make_wave(people, host);
        make_wave(people, host);
        if (frame % 3 == 0) {
            CAIRN_SEND(host, director, tiny, .mark = 0);
        }
        cairn_world_step(world);
        hash = cairn_mix(cairn_mix(hash, cairn_world_hash(world)), visit_instances(people));
    }
    return cairn_mix(hash, people->log);
}

static uint64_t hash_of_play(uint64_t seed, manner way)
{
    static crowd people;
    people = (crowd){.way = way, .random = {seed}, .longest_wave = 700};
    register_kinds(&people);
    rig_start(&people.bench);
    assert_true(
        cairn_world_set_trace(people.bench.world, &(cairn_trace_def){.capacity = way == TRACED ? 4 : 0}));
    // A large world has only the pages of rows that it uses.
    const uint64_t hash = play(&people, seed == 0 ? 9000 : 600, 12);
    rig_destroy(&people.bench);
    return hash;
}

TEST(repeats_have_the_effect_of_separate_requests)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        const uint64_t hash = hash_of_play(seed, SEPARATED);
        assert_int_equal(hash_of_play(seed, TRACED), hash);
        assert_int_equal(hash_of_play(seed, IN_BULK), hash);
    }
}

TEST(any_allocation_among_repeats_can_fail)
{
    static crowd people;
    register_kinds(&people);
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        people.random = (cairn_random){1};
        people.longest_wave = 40;
        people.handle_count = 0;
        people.bench.def.allocator = counting_allocator(&counts);
        people.bench.world = cairn_world_create(&people.bench.def);
        if (people.bench.world != NULL) {
            play(&people, 60, 3);
            uint32_t fault_count = 0;
            cairn_world_faults(people.bench.world, &fault_count);
            assert_int_equal(fault_count > 0, has_run_out(&counts));
        }
        cairn_world_destroy(people.bench.world);
    }
    cairn_registry_destroy(people.bench.registry);
}

CAIRN_TICK(destroy_self)
{
    cairn_destroy(self, cairn_entity_of(self));
}

static const cairn_system_def mayfly = {.name = "mayfly", .order = 1, .tick = destroy_self, .parallel = true};

TEST(repeats_count_toward_the_limit_on_any_number_of_threads)
{
    for (uint32_t threads = 1; threads <= 2; threads++) {
        rig bench = rig_prepare(SYSTEM_LIST(&mayfly));
        rig_add_preset(&bench, "mayfly", &mayfly, NULL);
        bench.def.limits.requests_per_frame = 70;
        bench.def.thread_count = threads;
        rig_start(&bench);
        for (uint32_t i = 0; i < 100; i++) {
            cairn_spawn(bench.host, cairn_name_of("mayfly"));
        }
        rig_step(&bench, 1);
        assert_int_equal(cairn_world_entity_count(bench.world), 30);
        assert_int_equal(cairn_world_next_entity(bench.world, (cairn_entity){0}).index, 71);
        assert_fault(&bench, CAIRN_FAULT_TOO_MANY_REQUESTS, "past the limit of 70");
        rig_destroy(&bench);
    }
}

static const cairn_system_def midge = {.name = "midge", .order = 2, .tick = destroy_self, .parallel = true};

TEST(the_same_request_from_another_system_is_no_repeat)
{
    rig bench = RIG(&mayfly, &midge);
    rig_spawn(&bench, "mayfly");
    rig_spawn(&bench, "midge");
    assert_true(cairn_world_set_trace(bench.world, &(cairn_trace_def){.capacity = 2}));
    rig_step(&bench, 1);
    assert_ptr_equal(cairn_world_trace_at(bench.world, 0)->system, &mayfly);
    assert_ptr_equal(cairn_world_trace_at(bench.world, 1)->system, &midge);
    rig_destroy(&bench);
}

static void destroy_own_entity(cairn_self* self)
{
    cairn_destroy(self, cairn_entity_of(self));
}

static void destroy_first_entity(cairn_self* self)
{
    cairn_destroy(self, cairn_world_next_entity(cairn_world_of(self), (cairn_entity){0}));
}

static const cairn_system_def meddler = {
    .name = "meddler", .order = 1, .start = destroy_own_entity, .enter = destroy_first_entity};

TEST(a_call_that_may_not_make_a_request_may_not_repeat_one)
{
    rig bench = RIG(&meddler);
    const cairn_entity bystander = rig_spawn(&bench, "");
    rig_spawn(&bench, "meddler");
    assert_true(cairn_world_is_alive(bench.world, bystander));
    assert_fault(&bench, CAIRN_FAULT_READ_ONLY, "tried to change structure");
    rig_destroy(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeats_have_the_effect_of_separate_requests),
        cmocka_unit_test(any_allocation_among_repeats_can_fail),
        cmocka_unit_test(repeats_count_toward_the_limit_on_any_number_of_threads),
        cmocka_unit_test(the_same_request_from_another_system_is_no_repeat),
        cmocka_unit_test(a_call_that_may_not_make_a_request_may_not_repeat_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
