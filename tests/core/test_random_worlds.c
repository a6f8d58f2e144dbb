#include "core/sift.h"
#include "model.h"
#include "rig.h"
#include "stage.h"
#include "support/counting_allocator.h"
#include "support/test.h"

enum {
    FRAMES = 25
};

static void read_tick_order(const stage* play, const model* plain, tick_order* order)
{
    for (int system = 0; system < SYSTEMS; system++) {
        cairn_entity entities[MOST_ENTITIES];
        order->count[system] = (int)cairn_world_instances(
            play->world, cairn_name_of(play->systems[system].name), entities, MOST_ENTITIES);
        bool listed[MOST_ENTITIES] = {false};
        for (int i = 0; i < order->count[system]; i++) {
            const int entity = stage_number_of(play, entities[i]);
            assert_false(listed[entity]);
            listed[entity] = true;
            order->entities[system][i] = entity;
        }
        for (int entity = 0; entity < plain->entity_count; entity++) {
            const model_instance* instance = &plain->entities[entity].systems[system];
            assert_int_equal(listed[entity], instance->grant_count > 0 && instance->mutes == 0);
        }
    }
}

static void assert_same_entity(const stage* play, const model* plain, int number)
{
    const model_entity* expected = &plain->entities[number];
    const cairn_entity entity = play->entities[number];
    assert_int_equal(cairn_world_is_alive(play->world, entity), expected->alive);
    const cairn_entity holder = cairn_world_holder_of(play->world, entity);
    assert_int_equal(stage_number_of(play, holder), expected->holder);
    if (expected->holder != NOBODY) {
        assert_int_equal(stage_number_of(play, cairn_world_next_item(play->world, holder, entity)),
                         model_next_item(plain, expected->holder, number));
        assert_int_equal(cairn_world_slot_of(play->world, entity).hash,
                         cairn_name_of(play->systems[expected->slot].name).hash);
    }
    for (int system = 0; system < SYSTEMS; system++) {
        const model_instance* wanted = &expected->systems[system];
        const cairn_instance found =
            cairn_world_instance(play->world, entity, cairn_name_of(play->systems[system].name));
        assert_int_equal(found.grant_count, wanted->grant_count);
        assert_int_equal(found.mute_count, wanted->mutes);
        if (wanted->grant_count > 0) {
            assert_int_equal(*(const uint32_t*)found.state, wanted->state);
            assert_int_equal(*(const uint32_t*)found.settings, wanted->grants[0].setting);
        }
    }
}

TEST(the_engine_agrees_with_a_dispatcher_that_scans_everything)
{
    uint64_t applied[ACT_KINDS] = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        const plot story = make_plot(seed);
        stage* play = stage_create(&story, (stage_options){.thread_count = 1, .with_fillers = seed % 5 == 0});
        model* plain = model_create(&story);
        for (int frame = 0; frame < FRAMES; frame++) {
            static tick_order order;
            read_tick_order(play, plain, &order);
            model_step(plain, &order);
            cairn_world_step(play->world);
            assert_int_equal(play->log, plain->log);
            assert_int_equal(play->entity_count, plain->entity_count);
            for (int entity = 0; entity < plain->entity_count; entity++) {
                assert_same_entity(play, plain, entity);
            }
        }
        for (int kind = 0; kind < ACT_KINDS; kind++) {
            applied[kind] += plain->applied[kind];
        }
        model_destroy(plain);
        stage_destroy(play);
    }
    for (int kind = 0; kind < ACT_KINDS; kind++) {
        assert_in_range(applied[kind], 50, UINT32_MAX);
    }
}

static uint64_t hash_of_every_frame(const plot* story, stage_options options)
{
    stage* play = stage_create(story, options);
    uint64_t hash = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        cairn_world_step(play->world);
        hash = cairn_mix(hash, cairn_world_hash(play->world));
    }
    stage_destroy(play);
    return hash;
}

TEST(threads_tracing_and_unused_systems_leave_the_hash_alone)
{
    for (uint64_t seed = 100; seed < 118; seed++) {
        const plot story = make_plot(seed);
        const uint64_t hash = hash_of_every_frame(&story, (stage_options){.thread_count = 1});
        assert_int_equal(hash, hash_of_every_frame(&story, (stage_options){.thread_count = 2}));
        assert_int_equal(hash,
                         hash_of_every_frame(&story, (stage_options){.thread_count = 5, .traced = true}));
        assert_int_equal(
            hash, hash_of_every_frame(&story, (stage_options){.thread_count = 1, .with_fillers = true}));
    }
}

TEST(a_world_has_the_same_hash_with_every_compiler)
{
    const plot story = make_plot(5);
    assert_int_equal(hash_of_every_frame(&story, (stage_options){.thread_count = 1}), 0xd4e591b9088da310ULL);
}

// Returns the last hash, or 0 if the world could not be made or has a fault for want of memory.
static uint64_t play_unless_out_of_memory(const plot* story, allocation_counts* counts, bool traced)
{
    stage* play = stage_create(
        story, (stage_options){.thread_count = 1, .traced = traced, .allocator = counting_allocator(counts)});
    uint64_t hash = 0;
    if (play->world != NULL) {
        for (int frame = 0; frame < FRAMES; frame++) {
            cairn_world_step(play->world);
        }
        hash = cairn_world_hash(play->world);
        uint32_t fault_count = 0;
        const cairn_fault* faults = cairn_world_faults(play->world, &fault_count);
        for (uint32_t i = 0; i < fault_count; i++) {
            hash = faults[i].code == CAIRN_FAULT_OUT_OF_MEMORY ? 0 : hash;
        }
    }
    stage_destroy(play);
    return hash;
}

TEST(an_allocation_that_fails_is_a_fault_or_changes_nothing)
{
    const plot story = make_plot(2);
    const uint64_t expected = play_unless_out_of_memory(&story, &(allocation_counts){0}, false);
    assert_int_not_equal(expected, 0);
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        const uint64_t hash = play_unless_out_of_memory(&story, &counts, true);
        assert_true(hash == expected || (hash == 0 && has_run_out(&counts)));
    }
}

CAIRN_STRUCT(shout, (uint32_t, value, "What each system changes."));
CAIRN_EVENT(shout, "shout", "Raised by a crowd.");
CAIRN_STRUCT(listener, (uint32_t, heard, "A hash of each shout, in order."),
             (message, filling, "Makes the store large."), (message, more_filling, "Likewise."),
             (message, yet_more_filling, "Likewise."));

// All shout in one frame of three, half in the next, and then a few. Now and then it is at a neighbor.
CAIRN_TICK(shout_out)
{
    static const uint32_t odds[] = {1, 2, 100};
    cairn_random random = cairn_draw(self);
    const cairn_entity entity = cairn_entity_of(self);
    if (cairn_random_below(&random, odds[cairn_world_frame(cairn_world_of(self)) % 3]) != 0) {
        return;
    }
    if (cairn_random_below(&random, 200) == 0) {
        CAIRN_SEND(self, ((cairn_entity){entity.index ^ 1U, entity.generation}), shout, .value = 0);
    } else {
        CAIRN_RAISE(self, shout, .value = entity.index);
    }
}

CAIRN_ON(shout, hear_shout)
{
    listener* state = self->state;
    event->value =
        (uint32_t)cairn_mix(cairn_mix(state->heard, event->value), cairn_current_event(self).number);
    state->heard = event->value + cairn_entity_of(self).index;
    if (event->value % 100 == 0) {
        CAIRN_RAISE(self, shout, .value = 1);
    }
}

static uint64_t hash_of_a_crowd(uint32_t trace_capacity)
{
    const cairn_system_def systems[] = {
        {.name = "shouter", .order = 1, .tick = shout_out},
        {.name = "everyone", .order = 2, .state = CAIRN_TYPE(listener), .own = CAIRN_HANDLERS(&hear_shout)},
        {.name = "some", .order = 3, .state = CAIRN_TYPE(listener), .own = CAIRN_HANDLERS(&hear_shout)},
    };
    rig bench = RIG(&systems[0], &systems[1], &systems[2]);
    assert_true(cairn_world_set_trace(bench.world, &(cairn_trace_def){.capacity = trace_capacity}));
    cairn_random random = {1};
    for (uint32_t i = 0; i < 4500; i++) {
        rig_spawn(&bench, cairn_random_below(&random, 3) == 0 ? "shouter everyone some" : "shouter everyone");
    }
    for (int frame = 0; frame < 6; frame++) {
        cairn_world_step(bench.world);
        cairn_destroy(bench.host, (cairn_entity){cairn_random_below(&random, 4500), 1});
    }
    cairn_world_commit(bench.world);
    const uint64_t hash = cairn_world_hash(bench.world);
    assert_fault(&bench, CAIRN_FAULT_UNHEARD_EVENT, "the system 'some' raised 'shout'");
    rig_destroy(&bench);
    return hash;
}

// A trace has each event routed and delivered by itself.
TEST(guessing_rows_and_putting_off_flushes_changes_nothing)
{
    assert_int_equal(hash_of_a_crowd(0), hash_of_a_crowd(4));
}

TEST(sifting_is_the_same_with_and_without_vector_instructions)
{
    enum {
        MOST = 70
    };
    cairn_random random = {1};
    for (uint32_t count = 0; count <= MOST; count++) {
        const uint32_t bit = count % 64;
        uint32_t numbers[MOST] = {0};
        uint64_t masks[MOST] = {0};
        uint32_t expected[MOST] = {0};
        uint32_t size = 0;
        for (uint32_t i = 0; i < count; i++) {
            numbers[i] = (uint32_t)cairn_random_bits(&random);
            masks[i] = cairn_random_bits(&random);
            if ((masks[i] >> bit & 1U) != 0) {
                expected[size++] = numbers[i];
            }
        }
        uint32_t kept[2][MOST + 1] = {0};
        assert_int_equal(cairn_sift(kept[0], numbers, masks, count, bit), size);
        assert_int_equal(cairn_sift_plainly(kept[1], numbers, masks, count, bit), size);
        assert_memory_equal(kept[0], expected, size * sizeof *expected);
        assert_memory_equal(kept[1], expected, size * sizeof *expected);
        assert_int_equal(kept[0][count] | kept[1][count], 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine_agrees_with_a_dispatcher_that_scans_everything),
        cmocka_unit_test(threads_tracing_and_unused_systems_leave_the_hash_alone),
        cmocka_unit_test(a_world_has_the_same_hash_with_every_compiler),
        cmocka_unit_test(guessing_rows_and_putting_off_flushes_changes_nothing),
        cmocka_unit_test(sifting_is_the_same_with_and_without_vector_instructions),
        cmocka_unit_test(an_allocation_that_fails_is_a_fault_or_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
