// Hooks, lists, resources, random draws, the hash, and what a frame allocates.
#include "rig.h"
#include "support/counting_allocator.h"

CAIRN_STRUCT(roll_call, (cairn_entity_list, present, "Who has answered."));
CAIRN_EVENT(roll_call, "roll_call", "An event with a list.", .askable = true);
CAIRN_STRUCT(nudge, (int32_t, value, "A number."));
CAIRN_EVENT(nudge, "nudge", "A plain event.", .askable = true);
CAIRN_MAP(score_map, cairn_entity, int32_t);
CAIRN_STRUCT(league, (score_map, scores, "By entity."), (int32_t, season, "A number.", .initial = 3));

static const cairn_resource_def league_resource = {.name = "league", .type = CAIRN_TYPE(league)};

static void on_start(cairn_self* self)
{
    note(self, ((const nudge*)self->state)->value == 7 ? "briefed_start" : "start");
}

static void on_stop(cairn_self* self)
{
    note(self, "stop");
}

static void on_enter(cairn_self* self)
{
    note(self, "enter");
}

static void on_leave(cairn_self* self)
{
    note(self, "leave");
}

CAIRN_ON(nudge, remember)
{
    *(nudge*)self->state = *event;
}

static const cairn_system_def hooked = {
    .name = "hooked",
    .order = 1,
    .state = CAIRN_TYPE(nudge),
    .own = CAIRN_HANDLERS(&remember),
    .start = on_start,
    .stop = on_stop,
    .enter = on_enter,
    .leave = on_leave,
};

TEST(hooks_come_in_pairs_through_mutes_moves_and_removal)
{
    rig bench = RIG(&hooked);
    const cairn_name system = cairn_name_of("hooked");
    const cairn_entity first = rig_spawn(&bench, "hooked");
    const cairn_entity second = rig_spawn(&bench, "");
    assert_notes("start@1 enter@1 ");
    cairn_move_system(bench.host, first, second, system);
    cairn_mute(bench.host, second, system);
    cairn_mute(bench.host, second, system);
    cairn_unmute(bench.host, second, system);
    rig_step(&bench, 1);
    assert_notes("leave@1 enter@2 leave@2 ");
    cairn_destroy(bench.host, second);
    cairn_add_system(bench.host, first, system, (cairn_name){0});
    cairn_remove_system(bench.host, first, system);
    rig_step(&bench, 1);
    assert_notes("start@1 enter@1 leave@1 stop@1 stop@2 ");
    rig_destroy(&bench);
}

TEST(a_briefing_arrives_before_start_and_an_event_a_frame_after_the_spawn)
{
    rig bench = RIG(&hooked);
    rig_add_preset(&bench, "thing", &hooked, NULL);
    const cairn_entity entity = cairn_spawn(bench.host, cairn_name_of("thing"));
    CAIRN_SEND(bench.host, entity, nudge, .value = 9);
    CAIRN_BRIEF(bench.host, entity, nudge, .value = 7);
    assert_true(cairn_world_is_alive(bench.world, entity));
    assert_false(cairn_world_has_system(bench.world, entity, cairn_name_of("hooked")));
    rig_step(&bench, 1);
    assert_notes("briefed_start@1 enter@1 ");
    assert_int_equal(((nudge*)rig_state(&bench, entity, "hooked"))->value, 9);
    rig_destroy(&bench);
}

CAIRN_ON(roll_call, answer_roll)
{
    CAIRN_APPEND(self, &event->present, cairn_entity_of(self));
}

static const cairn_system_def pupil = {
    .name = "pupil",
    .order = 1,
    .own = CAIRN_HANDLERS(&answer_roll),
    .carried = CAIRN_HANDLERS(&answer_roll),
    .slots = CAIRN_SLOTS({"class", UINT32_MAX, .relays_all = true}),
};

CAIRN_ON(roll_call, keep_roll)
{
    roll_call* state = self->state;
    for (uint32_t i = 0; i < event->present.count && !cairn_is_asked(self); i++) {
        CAIRN_APPEND(self, &state->present, event->present.items[i]);
    }
}

static const cairn_system_def teacher = {
    .name = "teacher", .order = 2, .state = CAIRN_TYPE(roll_call), .own = CAIRN_HANDLERS(&keep_roll)};

TEST(lists_of_any_length_travel_in_events_asks_and_state_and_are_all_freed)
{
    allocation_counts counts = {0};
    rig bench = rig_prepare(SYSTEM_LIST(&pupil, &teacher));
    bench.def.allocator = counting_allocator(&counts);
    rig_start(&bench);
    const cairn_entity head = rig_spawn(&bench, "teacher pupil");
    for (int i = 0; i < 20000; i++) {
        rig_attach(&bench, rig_spawn(&bench, "pupil"), head, "class");
    }
    cairn_entity borrowed[] = {{77, 1}};
    CAIRN_SEND(bench.host, head, roll_call, .present = {borrowed, 1, 0});
    CAIRN_DEFER(bench.host, head, 100, roll_call, .present = {borrowed, 1, 0});
    borrowed[0].index = 0;
    rig_step(&bench, 1);
    const roll_call* kept = rig_state(&bench, head, "teacher");
    assert_int_equal(kept->present.count, 20002);
    assert_int_equal(kept->present.items[0].index, 77);
    assert_int_equal(kept->present.items[20001].index, 20001);

    roll_call query = {0};
    assert_true(CAIRN_ASK(bench.host, head, roll_call, &query));
    assert_int_equal(query.present.count, 20001);
    cairn_value_free(cairn_heap(bench.host), CAIRN_TYPE(roll_call), &query);
    rig_destroy(&bench);
    assert_int_equal(counts.bytes, 0);
}

static void assert_hash_changed(const rig* bench, uint64_t* hash)
{
    cairn_world_commit(bench->world);
    assert_int_not_equal(cairn_world_hash(bench->world), *hash);
    *hash = cairn_world_hash(bench->world);
}

TEST(the_hash_covers_every_kind_of_state)
{
    rig bench = rig_prepare(SYSTEM_LIST(&pupil, &hooked));
    assert_int_equal(cairn_registry_add_resource(bench.registry, &league_resource, NULL), CAIRN_OK);
    rig_start(&bench);
    const cairn_entity first = rig_spawn(&bench, "pupil hooked");
    const cairn_entity second = rig_spawn(&bench, "pupil");
    uint64_t hash = cairn_world_hash(bench.world);
    ((nudge*)rig_state(&bench, first, "hooked"))->value++;
    assert_hash_changed(&bench, &hash);
    cairn_attach(bench.host, second, first, cairn_name_of("class"));
    assert_hash_changed(&bench, &hash);
    cairn_grant(bench.host, first, cairn_name_of("hooked"), (cairn_name){0},
                (cairn_source){.entity = second});
    assert_hash_changed(&bench, &hash);
    for (int i = 0; i < 2; i++) {
        cairn_mute(bench.host, first, cairn_name_of("hooked"));
        assert_hash_changed(&bench, &hash);
    }
    CAIRN_DEFER(bench.host, first, 5, nudge, .value = 1);
    assert_hash_changed(&bench, &hash);

    league* table = cairn_resource(bench.host, &league_resource);
    assert_int_equal(table->season, 3);
    score_map_entry* entry =
        cairn_map_insert(cairn_heap(bench.host), &table->scores, sizeof *entry, cairn_entity_key(first));
    assert_hash_changed(&bench, &hash);
    entry->value = 4;
    assert_hash_changed(&bench, &hash);
    rig_destroy(&bench);
}

CAIRN_STRUCT(luck, (int64_t, first, "A draw."), (int64_t, second, "Another."));

CAIRN_TICK(gamble)
{
    cairn_random first = cairn_draw(self);
    cairn_random second = cairn_draw(self);
    *(luck*)self->state = (luck){(int64_t)cairn_random_bits(&first), (int64_t)cairn_random_bits(&second)};
}

CAIRN_ON(nudge, guess)
{
    cairn_random random = cairn_draw(self);
    event->value = (int32_t)cairn_random_below(&random, 1000000);
}

static const cairn_system_def gambler = {.name = "gambler",
                                         .order = 5,
                                         .state = CAIRN_TYPE(luck),
                                         .own = CAIRN_HANDLERS(&guess),
                                         .tick = gamble,
                                         .parallel = true};

static void run_backward(void* context, cairn_task* task, void* data, uint32_t count)
{
    *(uint32_t*)context += count;
    while (count-- > 0) {
        task(data, count);
    }
}

static luck luck_of_first(uint64_t seed, int entities, int frames, int asks, cairn_tasks tasks)
{
    rig bench = rig_prepare(SYSTEM_LIST(&gambler));
    bench.def.seed = seed;
    bench.def.tasks = tasks;
    rig_start(&bench);
    const cairn_entity first = rig_spawn(&bench, "gambler");
    for (int i = 1; i < entities; i++) {
        rig_spawn(&bench, "gambler");
    }
    for (int i = 0; i < asks; i++) {
        CAIRN_ASK(bench.host, first, nudge, &(nudge){0});
    }
    rig_step(&bench, frames);
    const luck drawn = *(luck*)rig_state(&bench, first, "gambler");
    rig_destroy(&bench);
    return drawn;
}

TEST(a_draw_depends_on_seed_and_frame_but_not_on_others_asks_or_the_hosts_tasks)
{
    const cairn_tasks none = {0};
    const luck drawn = luck_of_first(1, 1, 1, 0, none);
    assert_int_not_equal(drawn.first, drawn.second);
    assert_int_not_equal(drawn.first, luck_of_first(2, 1, 1, 0, none).first);
    assert_int_not_equal(drawn.first, luck_of_first(1, 1, 2, 0, none).first);
    assert_int_equal(drawn.first, luck_of_first(1, 1, 1, 5, none).first);
    uint32_t tasks_run = 0;
    assert_int_equal(drawn.first,
                     luck_of_first(1, 500, 1, 0, (cairn_tasks){run_backward, &tasks_run, 3}).first);
    assert_in_range(tasks_run, 3, 500);
}

CAIRN_TICK(churn)
{
    const cairn_entity me = cairn_entity_of(self);
    const cairn_entity spark = cairn_spawn(self, cairn_name_of("spark"));
    cairn_attach(self, spark, me, cairn_name_of("class"));
    cairn_destroy(self, cairn_world_next_item(cairn_world_of(self), me, (cairn_entity){0}));
    cairn_grant(self, spark, cairn_name_of("gambler"), (cairn_name){0}, (cairn_source){.entity = me});
    CAIRN_RAISE(self, nudge, .value = 1);
    CAIRN_DEFER(self, me, 3, roll_call, .present = {0});
}

static const cairn_system_def churner = {.name = "churner", .order = 1, .tick = churn};

TEST(a_steady_frame_allocates_nothing_even_with_spawns_timers_lists_threads_and_a_trace)
{
    for (uint32_t traced = 0; traced < 2; traced++) {
        allocation_counts counts = {0};
        rig bench = rig_prepare(SYSTEM_LIST(&churner, &gambler, &pupil));
        bench.def.allocator = counting_allocator(&counts);
        bench.def.thread_count = 2;
        rig_start(&bench);
        assert_true(cairn_world_set_trace(bench.world, &(cairn_trace_def){.capacity = traced * 1000}));
        rig_add_preset(&bench, "spark", &pupil, NULL);
        for (int i = 0; i < 300; i++) {
            rig_spawn(&bench, "churner gambler pupil");
        }
        rig_step(&bench, 10);
        const uint64_t calls = counts.calls;
        rig_step(&bench, 100);
        assert_int_equal(counts.calls, calls);
        assert_int_equal(cairn_world_entity_count(bench.world), 600);
        rig_destroy(&bench);
    }
}

TEST(muting_one_new_entity_does_not_start_another_before_its_briefing)
{
    rig bench = RIG(&hooked);
    rig_add_preset(&bench, "thing", &hooked, NULL);
    const cairn_entity first = cairn_spawn(bench.host, cairn_name_of("thing"));
    const cairn_entity second = cairn_spawn(bench.host, cairn_name_of("thing"));
    cairn_mute(bench.host, first, cairn_name_of("hooked"));
    CAIRN_BRIEF(bench.host, second, nudge, .value = 7);
    rig_step(&bench, 1);
    assert_notes("start@1 enter@1 leave@1 briefed_start@2 enter@2 ");
    rig_destroy(&bench);
}

TEST(each_event_gets_its_own_draw_whatever_happens_to_other_entities)
{
    int32_t guesses[2][2];
    for (int noise = 0; noise < 2; noise++) {
        rig bench = RIG(&gambler);
        const cairn_entity watched = rig_spawn(&bench, "gambler");
        const cairn_entity other = rig_spawn(&bench, "gambler");
        for (int i = 0; i < 2; i++) {
            CAIRN_SEND(bench.host, watched, nudge, .value = 0);
            if (noise == 1) {
                CAIRN_SEND(bench.host, other, nudge, .value = 0);
            }
        }
        rig_step(&bench, 1);
        int found = 0;
        for (cairn_event_cursor cursor = {0};
             cairn_world_next_event(bench.world, CAIRN_EVENT_DEF(nudge), &cursor) && found < 2;) {
            guesses[noise][found] = ((const nudge*)cursor.fields)->value;
            found += cairn_entity_equals(cursor.target, watched);
        }
        assert_int_equal(found, 2);
        rig_destroy(&bench);
    }
    assert_int_not_equal(guesses[0][0], guesses[0][1]);
    assert_memory_equal(guesses[0], guesses[1], sizeof guesses[0]);
}

TEST(a_grant_given_and_taken_back_leaves_the_hash_as_it_was)
{
    rig bench = RIG(&hooked);
    const cairn_entity entity = rig_spawn(&bench, "hooked");
    const uint64_t hash = cairn_world_hash(bench.world);
    cairn_grant(bench.host, entity, cairn_name_of("hooked"), (cairn_name){0},
                (cairn_source){.entity = entity});
    cairn_revoke(bench.host, entity, cairn_name_of("hooked"), (cairn_source){.entity = entity});
    cairn_world_commit(bench.world);
    assert_int_equal(cairn_world_hash(bench.world), hash);
    rig_destroy(&bench);
}

CAIRN_ON(nudge, add_grants)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        event->value += ((const nudge*)grant.settings)->value;
    }
}

static const cairn_system_def adding_system = {.name = "adding",
                                               .order = 1,
                                               .settings = CAIRN_TYPE(nudge),
                                               .own = CAIRN_HANDLERS(&add_grants),
                                               .slots = CAIRN_SLOTS({.name = "pocket", .capacity = 2})};

TEST(a_system_can_add_up_its_grants_and_each_preset_counts_once)
{
    rig bench = RIG(&adding_system);
    rig_add_preset(&bench, "small", &adding_system, &(nudge){1});
    rig_add_preset(&bench, "large", &adding_system, &(nudge){10});
    const cairn_entity entity = cairn_spawn(bench.host, cairn_name_of("small"));
    for (int i = 0; i < 2; i++) {
        cairn_grant(bench.host, entity, cairn_name_of("adding"), cairn_name_of("large"),
                    (cairn_source){.name = cairn_name_of("potion")});
    }
    cairn_world_commit(bench.world);
    nudge sum = {0};
    assert_true(CAIRN_ASK(bench.host, entity, nudge, &sum));
    assert_int_equal(sum.value, 11);
    rig_destroy(&bench);
}

TEST(a_world_finds_what_its_registry_holds)
{
    rig bench = RIG(&adding_system);
    const cairn_name spring = cairn_name_of("spring");
    assert_null(CAIRN_DEFINITION(bench.host, nudge, spring));
    assert_int_equal(cairn_registry_define(bench.registry, CAIRN_TYPE(nudge), "spring", &(nudge){5}, NULL),
                     CAIRN_OK);
    assert_int_equal(CAIRN_DEFINITION(bench.host, nudge, spring)->value, 5);

    const cairn_registry* registry = cairn_world_registry(bench.world);
    assert_ptr_equal(cairn_registry_event_at(registry, 0), CAIRN_EVENT_DEF(nudge));
    assert_null(cairn_registry_event_at(registry, 1));
    assert_int_equal(cairn_registry_find_slot(registry, cairn_name_of("pocket"))->capacity, 2);
    assert_null(cairn_registry_find_slot(registry, spring));
    rig_destroy(&bench);
}

TEST(a_time_is_the_nearest_count_of_frames)
{
    assert_int_equal(cairn_frames_in(0.51F), 31);
    assert_int_equal(cairn_frames_in(0.005F), 0);
    assert_int_equal(cairn_frames_in(-1), 0);
    assert_int_equal(cairn_frames_in(NAN), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hooks_come_in_pairs_through_mutes_moves_and_removal),
        cmocka_unit_test(a_briefing_arrives_before_start_and_an_event_a_frame_after_the_spawn),
        cmocka_unit_test(lists_of_any_length_travel_in_events_asks_and_state_and_are_all_freed),
        cmocka_unit_test(the_hash_covers_every_kind_of_state),
        cmocka_unit_test(a_draw_depends_on_seed_and_frame_but_not_on_others_asks_or_the_hosts_tasks),
        cmocka_unit_test(a_steady_frame_allocates_nothing_even_with_spawns_timers_lists_threads_and_a_trace),
        cmocka_unit_test(muting_one_new_entity_does_not_start_another_before_its_briefing),
        cmocka_unit_test(each_event_gets_its_own_draw_whatever_happens_to_other_entities),
        cmocka_unit_test(a_grant_given_and_taken_back_leaves_the_hash_as_it_was),
        cmocka_unit_test(a_system_can_add_up_its_grants_and_each_preset_counts_once),
        cmocka_unit_test(a_world_finds_what_its_registry_holds),
        cmocka_unit_test(a_time_is_the_nearest_count_of_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
