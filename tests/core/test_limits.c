// What a world refuses, and how it says so.
#include "rig.h"

#include <string.h>

CAIRN_STRUCT(ping, (int32_t, value, "A number."));
CAIRN_EVENT(ping, "ping", "An event.", .closes = 50, .askable = true);
CAIRN_STRUCT(stray, (int32_t, value, "A number."));
CAIRN_EVENT(stray, "stray", "An event that is never registered.");

CAIRN_ON(ping, count)
{
    ((ping*)self->state)->value += cairn_is_asked(self) ? 0 : event->value;
}

static const cairn_system_def counter = {
    .name = "counter", .order = 90, .state = CAIRN_TYPE(ping), .own = CAIRN_HANDLERS(&count)};

static int32_t count_of(const rig* bench, cairn_entity entity)
{
    return ((const ping*)rig_state(bench, entity, "counter"))->value;
}

CAIRN_TICK(flood)
{
    for (int i = 0; i < 700; i++) {
        CAIRN_RAISE(self, ping, .value = 1);
    }
}

static const cairn_system_def flooder = {.name = "flooder", .order = 1, .tick = flood, .parallel = true};

TEST(events_past_the_limit_are_dropped_alike_on_any_number_of_threads)
{
    for (uint32_t threads = 1; threads <= 3; threads++) {
        rig bench = rig_prepare(SYSTEM_LIST(&flooder, &counter));
        bench.def.limits.events_per_frame = 1000;
        bench.def.thread_count = threads;
        rig_start(&bench);
        cairn_entity entities[100];
        for (int i = 0; i < 100; i++) {
            entities[i] = rig_spawn(&bench, "flooder counter");
        }
        rig_step(&bench, 2);
        assert_int_equal(count_of(&bench, entities[0]), 1400);
        assert_int_equal(count_of(&bench, entities[1]), 600);
        assert_int_equal(count_of(&bench, entities[99]), 0);
        assert_fault(&bench, CAIRN_FAULT_TOO_MANY_EVENTS,
                     "the system 'flooder' raised 'ping' past the limit of 1000 events in a frame");
        rig_destroy(&bench);
    }
}

CAIRN_ON(ping, breed)
{
    CAIRN_DEFER(self, cairn_entity_of(self), 2, ping, .value = 1);
    CAIRN_DEFER(self, cairn_entity_of(self), 3, ping, .value = 1);
}

static const cairn_system_def breeder = {.name = "breeder", .order = 1, .own = CAIRN_HANDLERS(&breed)};

TEST(timers_that_breed_stop_at_the_limit)
{
    rig bench = rig_prepare(SYSTEM_LIST(&breeder));
    bench.def.limits.waiting_events = 100;
    rig_start(&bench);
    CAIRN_SEND(bench.host, rig_spawn(&bench, "breeder"), ping, .value = 1);
    rig_step(&bench, 200);
    assert_fault(&bench, CAIRN_FAULT_TOO_MANY_EVENTS,
                 "the system 'breeder' deferred 'ping' past the limit of 100 waiting events");
    rig_destroy(&bench);
}

CAIRN_ON(ping, ask_again)
{
    event->value++;
    CAIRN_ASK(self, cairn_entity_of(self), ping, event);
    CAIRN_ASK(self, cairn_entity_of(self), ping, event);
}

static const cairn_system_def mirror = {.name = "mirror", .order = 1, .own = CAIRN_HANDLERS(&ask_again)};

TEST(asks_within_asks_stop_at_the_limit)
{
    rig bench = RIG(&mirror);
    ping query = {0};
    assert_true(CAIRN_ASK(bench.host, rig_spawn(&bench, "mirror"), ping, &query));
    assert_int_equal(query.value, bench.def.limits.ask_depth);
    assert_fault(&bench, CAIRN_FAULT_ASKS_TOO_DEEP, "the system 'mirror' asked 'ping' past the limit of 16");
    rig_destroy(&bench);
}

static void nest(cairn_self* self)
{
    const cairn_entity inner = cairn_spawn(self, cairn_name_of("doll"));
    cairn_attach(self, inner, cairn_entity_of(self), cairn_name_of("belly"));
}

static const cairn_system_def doll = {
    .name = "doll", .order = 1, .slots = CAIRN_SLOTS({.name = "belly", .capacity = 1}), .start = nest};

TEST(hooks_that_spawn_and_nest_without_end_are_stopped_and_named)
{
    rig bench = RIG(&doll);
    rig_add_preset(&bench, "doll", &doll, NULL);
    cairn_spawn(bench.host, cairn_name_of("doll"));
    rig_step(&bench, 2);
    uint32_t fault_count = 0;
    const cairn_fault* faults = cairn_world_faults(bench.world, &fault_count);
    assert_int_equal(fault_count, 2);
    assert_int_equal(faults[0].code, CAIRN_FAULT_HELD_TOO_DEEP);
    assert_contains(faults[0].text,
                    "the system 'doll' put an entity in the slot 'belly', past the limit of 16");
    assert_int_equal(faults[1].code, CAIRN_FAULT_ENDLESS_HOOKS);
    assert_ptr_equal(faults[1].system, &doll);
    assert_int_equal(cairn_world_entity_count(bench.world), 1 + bench.def.limits.hook_rounds);
    cairn_world_clear_faults(bench.world);
    rig_destroy(&bench);
}

CAIRN_TICK(multiply)
{
    for (int i = 0; i < 50; i++) {
        cairn_spawn(self, (cairn_name){0});
    }
}

static const cairn_system_def rabbit = {.name = "rabbit", .order = 1, .tick = multiply};
static const cairn_system_def parallel_rabbit = {
    .name = "parallel_rabbit", .order = 1, .tick = multiply, .parallel = true};

TEST(requests_past_the_limit_are_dropped_but_not_the_hosts)
{
    rig bench = rig_prepare(SYSTEM_LIST(&rabbit));
    bench.def.limits.requests_per_frame = 10;
    rig_start(&bench);
    rig_spawn(&bench, "rabbit");
    for (int i = 0; i < 30; i++) {
        cairn_spawn(bench.host, (cairn_name){0});
    }
    rig_step(&bench, 1);
    assert_int_equal(cairn_world_entity_count(bench.world), 41);
    assert_fault(&bench, CAIRN_FAULT_TOO_MANY_REQUESTS,
                 "the system 'rabbit' asked for a change of structure past the limit of 10");
    rig_destroy(&bench);
}

CAIRN_TICK(ask_self)
{
    ping query = {0};
    CAIRN_ASK(self, cairn_entity_of(self), ping, &query);
}

static const cairn_system_def navel_gazer = {.name = "navel_gazer",
                                             .order = 1,
                                             .state = CAIRN_TYPE(ping),
                                             .own = CAIRN_HANDLERS(&count),
                                             .tick = ask_self,
                                             .parallel = true};

TEST(a_parallel_tick_keeps_its_rules_on_one_thread_too)
{
    rig bench = RIG(&parallel_rabbit, &navel_gazer);
    const cairn_entity spawner = rig_spawn(&bench, "parallel_rabbit");
    rig_step(&bench, 1);
    assert_int_equal(cairn_world_entity_count(bench.world), 1);
    assert_fault(&bench, CAIRN_FAULT_NOT_PARALLEL,
                 "the system 'parallel_rabbit' tried to spawn in a parallel tick");
    cairn_destroy(bench.host, spawner);
    rig_spawn(&bench, "navel_gazer");
    rig_step(&bench, 1);
    assert_fault(&bench, CAIRN_FAULT_NOT_PARALLEL,
                 "the system 'navel_gazer' asked 'ping' in a parallel tick, but answers it too");
    rig_destroy(&bench);
}

CAIRN_ON(ping, meddle)
{
    if (event->value == 1) {
        event->value = 100;
    } else {
        cairn_cancel(self, NULL);
    }
}

static const cairn_system_def meddler = {.name = "meddler", .order = 50, .own = CAIRN_HANDLERS(&meddle)};

TEST(a_closed_event_can_be_neither_changed_nor_cancelled)
{
    rig bench = RIG(&meddler, &counter);
    const cairn_entity entity = rig_spawn(&bench, "meddler counter");
    CAIRN_SEND(bench.host, entity, ping, .value = 1);
    rig_step(&bench, 1);
    assert_fault(&bench, CAIRN_FAULT_CLOSED_EVENT,
                 "the system 'meddler' changed 'ping', which is read-only from order 50");
    CAIRN_SEND(bench.host, entity, ping, .value = 2);
    rig_step(&bench, 1);
    assert_fault(&bench, CAIRN_FAULT_CLOSED_EVENT, "the system 'meddler' tried to cancel 'ping'");
    assert_int_equal(count_of(&bench, entity), 3);

    ping query = {1}; // An ask stops where the event closes, so it pays no costs.
    assert_true(CAIRN_ASK(bench.host, entity, ping, &query));
    assert_int_equal(query.value, 1);
    rig_destroy(&bench);
}

CAIRN_STRUCT(gappy, (bool, flag, "Padding follows it."), (int64_t, value, "A number."));
CAIRN_EVENT(gappy, "gappy", "An event with padding.", .closes = 50);

static void fill_padding(gappy* event, int byte)
{
    memset((char*)event + sizeof event->flag, byte, offsetof(gappy, value) - sizeof event->flag);
}

CAIRN_ON(gappy, scribble)
{
    *(gappy*)self->state = *event;
    fill_padding(event, 0x55);
}

static const cairn_system_def scribbler = {
    .name = "scribbler", .order = 60, .state = CAIRN_TYPE(gappy), .own = CAIRN_HANDLERS(&scribble)};

TEST(padding_is_no_change_to_a_closed_event_and_is_in_no_hash)
{
    uint64_t hashes[2][2];
    for (int byte = 0; byte < 2; byte++) {
        rig bench = RIG(&scribbler);
        gappy event = {true, 7};
        fill_padding(&event, byte);
        cairn_send(bench.host, rig_spawn(&bench, "scribbler"), 1, CAIRN_EVENT_DEF(gappy), &event);
        hashes[byte][0] = cairn_world_hash(bench.world);
        rig_step(&bench, 1);
        hashes[byte][1] = cairn_world_hash(bench.world);
        rig_destroy(&bench);
    }
    assert_memory_equal(hashes[0], hashes[1], sizeof hashes[0]);
}

CAIRN_ON(ping, overstep)
{
    if (event->value == 0) {
        ((ping*)self->state)->value++;
    } else if (event->value == 1) {
        CAIRN_RAISE(self, ping, .value = 1);
    } else {
        cairn_destroy(self, cairn_entity_of(self));
    }
}

static const cairn_system_def overstepper = {
    .name = "overstepper", .order = 1, .state = CAIRN_TYPE(ping), .own = CAIRN_HANDLERS(&overstep)};

TEST(an_ask_changes_only_the_query)
{
    static const char* const acts[] = {"change its state", "raise an event", "change structure"};
    rig bench = RIG(&overstepper, &counter);
    const cairn_entity entity = rig_spawn(&bench, "overstepper counter");
    const uint64_t hash = cairn_world_hash(bench.world);
    for (int32_t i = 0; i < 3; i++) {
        CAIRN_ASK(bench.host, entity, ping, &(ping){i});
        assert_fault(&bench, CAIRN_FAULT_READ_ONLY, acts[i]);
        cairn_world_commit(bench.world);
        assert_int_equal(cairn_world_hash(bench.world), hash);
    }
    rig_destroy(&bench);
}

TEST(a_name_that_nothing_has_is_a_fault)
{
    rig bench = RIG(&counter);
    const cairn_entity entity = rig_spawn(&bench, "counter");
    assert_true(cairn_entity_is_null(cairn_spawn(bench.host, cairn_name_of("counter"))));
    assert_fault(&bench, CAIRN_FAULT_UNKNOWN_NAME,
                 "the host named the preset 'counter', which does not exist");
    cairn_mute(bench.host, entity, cairn_name_of("ghost"));
    assert_fault(&bench, CAIRN_FAULT_UNKNOWN_NAME, "named a system that does not exist");
    cairn_attach(bench.host, entity, entity, cairn_name_of("ghost"));
    assert_fault(&bench, CAIRN_FAULT_UNKNOWN_NAME, "named a slot that does not exist");
    CAIRN_SEND(bench.host, entity, stray, .value = 1);
    assert_fault(&bench, CAIRN_FAULT_UNKNOWN_NAME, "used the event 'stray'");
    cairn_complain(bench.host, "100%s sure");
    assert_fault(&bench, CAIRN_FAULT_COMPLAINT, "100%s sure");
    rig_destroy(&bench);
}

static void assert_refused(const cairn_system_def* system, const char* text)
{
    rig bench = rig_prepare(SYSTEM_LIST(&doll));
    cairn_report report = {0};
    assert_int_equal(cairn_registry_add_system(bench.registry, system, &report), CAIRN_BAD_INPUT);
    assert_contains(report.messages[0].text, text);
    assert_null(cairn_registry_system_at(bench.registry, 1));
    cairn_report_free(&report);
    cairn_registry_destroy(bench.registry);
}

CAIRN_STRUCT(bad_default, (float, speed, "Out of its range.", .initial = 5, CAIRN_RANGE(0, 1)));

TEST(a_malformed_system_is_refused_with_the_cause)
{
    assert_refused(&(cairn_system_def){.order = 1}, "every system needs a name");
    assert_refused(&(cairn_system_def){.name = "x"}, "needs an order");
    assert_refused(&(cairn_system_def){.name = "doll", .order = 1}, "there are two systems named 'doll'");
    assert_refused(&(cairn_system_def){.name = "x", .order = 1, .own = CAIRN_HANDLERS(&count, &meddle)},
                   "two handlers for 'ping'");
    assert_refused(&(cairn_system_def){.name = "x", .order = 1, .slots = doll.slots},
                   "the slot 'belly', which 'doll' already has");
    assert_refused(&(cairn_system_def){.name = "x", .order = 1, .slots = CAIRN_SLOTS({.name = "y"})},
                   "needs a capacity");
    assert_refused(&(cairn_system_def){.name = "x", .order = 1, .state = CAIRN_TYPE(float)},
                   "must be a struct");
    assert_refused(&(cairn_system_def){.name = "x", .order = 1, .settings = CAIRN_TYPE(bad_default)},
                   "bad_default.speed");
}

CAIRN_STRUCT(tally, (cairn_float_list, marks, "A list."));

static void add_mark(cairn_self* self)
{
    CAIRN_APPEND(self, &((tally*)self->state)->marks, 1);
}

CAIRN_ON(ping, smudge)
{
    ((tally*)self->state)->marks.items[0]++;
}

static void count_entries(cairn_self* self)
{
    ((ping*)self->state)->value++;
}

static const cairn_system_def smudger = {.name = "smudger",
                                         .order = 1,
                                         .state = CAIRN_TYPE(tally),
                                         .own = CAIRN_HANDLERS(&smudge),
                                         .start = add_mark};
static const cairn_system_def doorman = {
    .name = "doorman", .order = 1, .state = CAIRN_TYPE(ping), .enter = count_entries};

TEST(changes_inside_a_list_or_in_enter_are_caught_and_only_askable_events_can_be_asked)
{
    rig bench = rig_prepare(SYSTEM_LIST(&smudger, &doorman));
    assert_int_equal(cairn_registry_add_event(bench.registry, CAIRN_EVENT_DEF(stray), NULL), CAIRN_OK);
    rig_start(&bench);
    const cairn_entity entity = rig_spawn(&bench, "smudger doorman");
    assert_fault(&bench, CAIRN_FAULT_READ_ONLY, "'doorman' tried to change its state in `enter` or `leave`");
    assert_int_equal(((ping*)rig_state(&bench, entity, "doorman"))->value, 0);
    CAIRN_ASK(bench.host, entity, ping, &(ping){0});
    assert_fault(&bench, CAIRN_FAULT_READ_ONLY, "'smudger' tried to change its state while answering an ask");
    assert_false(CAIRN_ASK(bench.host, entity, stray, &(stray){0}));
    assert_fault(&bench, CAIRN_FAULT_READ_ONLY, "asked 'stray', which is not askable");
    rig_destroy(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_past_the_limit_are_dropped_alike_on_any_number_of_threads),
        cmocka_unit_test(timers_that_breed_stop_at_the_limit),
        cmocka_unit_test(asks_within_asks_stop_at_the_limit),
        cmocka_unit_test(hooks_that_spawn_and_nest_without_end_are_stopped_and_named),
        cmocka_unit_test(requests_past_the_limit_are_dropped_but_not_the_hosts),
        cmocka_unit_test(a_parallel_tick_keeps_its_rules_on_one_thread_too),
        cmocka_unit_test(a_closed_event_can_be_neither_changed_nor_cancelled),
        cmocka_unit_test(padding_is_no_change_to_a_closed_event_and_is_in_no_hash),
        cmocka_unit_test(an_ask_changes_only_the_query),
        cmocka_unit_test(a_name_that_nothing_has_is_a_fault),
        cmocka_unit_test(a_malformed_system_is_refused_with_the_cause),
        cmocka_unit_test(changes_inside_a_list_or_in_enter_are_caught_and_only_askable_events_can_be_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
