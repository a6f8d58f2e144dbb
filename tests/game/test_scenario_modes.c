// Each way of playing a scenario catches the kind of hidden state that it is there for, and takes the blame.
#include "support/counting_allocator.h"
#include "theater.h"

#define WITH(system)                                    \
    SCENARIO("a: thing")                                \
    "    - {at: 3, add: {system: " system ", to: a}}\n" \
    "    - {at: 9, expect: {a: alive}}\n"

#define CROWD_OF(system)                         \
    SCENARIO("den: crowd")                       \
    "    - {at: 9, expect: {count: {one: 2}}}\n" \
    "presets:\n"                                 \
    "  one: {systems: {" system ": }}\n"         \
    "  crowd: {systems: {place: , spawner: {preset: one, count: 2, clearance: 0}}}\n"

TEST(a_static_variable_shows_when_a_scenario_is_played_again)
{
    const review result = review_of(WITH("static_counter"), NULL);
    assert_int_equal(result.status, CAIRN_BAD_INPUT);
    assert_contains(result.text, "2:3: when played a second time, untraced, at frame 3: the state differs");
    assert_contains(result.text, "a's static_counter.count is 8, but in a plain run it is");
}

TEST(a_cache_that_is_not_rebuilt_shows_with_a_save_and_a_load)
{
    const review result = review_of(WITH("cached_counter"), NULL);
    assert_int_equal(result.status, CAIRN_BAD_INPUT);
    assert_contains(result.text, "with a save and a load at every frame, at frame 4: the state differs");
    assert_contains(result.text, "a's cached_counter.count is 1, but in a plain run it is 2");
}

TEST(so_does_one_that_changes_only_an_answer)
{
    assert_fails(WITH("cached_answer") "    - {at: 5, expect: {a: {toll: {change: 3}}}}\n",
                 "with a save and a load at every frame, at frame 5: expected a's toll.change to be 3");
}

TEST(a_tick_that_depends_on_its_thread_or_its_order_shows_on_two_threads)
{
    assert_fails(CROWD_OF("homebody"), "on two threads, at frame 2: the state differs");
    assert_fails(CROWD_OF("homebody"), "homebody.count is 0, but in a plain run it is 1");
    assert_fails(CROWD_OF("follower"), "on two threads, at frame");
    assert_passes(CROWD_OF("wander"));
}

#define COUNTER_IN_LUA(tick)                                                                 \
    "local hidden = 0\n"                                                                     \
    "cairn.system {name = 'tally', order = 500, state = {count = {type = 'int32'}}, tick = " \
    "function(self) " tick " end}\n"

TEST(a_lua_upvalue_shows_when_the_lua_state_is_rebuilt)
{
    assert_int_equal(
        review_of(WITH("tally"), COUNTER_IN_LUA("self.state.count = self.state.count + 1")).status, CAIRN_OK);
    const review result =
        review_of(WITH("tally"), COUNTER_IN_LUA("hidden = hidden + 1 self.state.count = hidden"));
    assert_int_equal(result.status, CAIRN_BAD_INPUT);
    assert_contains(result.text, "with the Lua state rebuilt at every frame, at frame 4: the state differs");
    assert_contains(result.text, "a's tally.count is 1, but in a plain run it is 2");
}

TEST(a_lua_error_fails_a_scenario_with_its_file_and_line)
{
    const review result = review_of(WITH("tally"), COUNTER_IN_LUA("error('out of figs')"));
    assert_int_equal(result.status, CAIRN_BAD_INPUT);
    assert_contains(result.text, "at frame 3: the system 'tally'");
    assert_contains(result.text, "test.lua:2");
    assert_contains(result.text, "out of figs");
}

TEST(an_event_from_lua_with_no_fields_can_be_sent_and_expected)
{
    const review result = review_of(
        SCENARIO("a: thing") "    - {at: 1, send: {event: ping, to: a}, expect: {a: {happened: ping}}}\n",
        "cairn.event {name = 'ping', optional = true}\n");
    assert_string_equal(result.text, "");
    assert_int_equal(result.status, CAIRN_OK);
}

#define BUSY                                                                                         \
    SCENARIO("a: thing, b: {preset: hamper, state: {hamper: {friends: [a], tallies: {figs: 1}}}}")   \
    "    - {at: 1, send: {event: damage, to: a, with: {amount: 1}}, expect: {b: {toll: {witnesses: " \
    "[b]}}}}\n"

static void run_short_of_memory(const char* yaml, cairn_status wanted)
{
    theater house = theater_open((cairn_allocator){0}, yaml, NULL);
    cairn_scenarios scenarios;
    assert_int_equal(cairn_scenarios_read(house.content, &scenarios, NULL), CAIRN_OK);
    allocation_counts counts = {0};
    for (uint64_t fail_at = 1; counts.calls + 1 >= fail_at; fail_at++) {
        counts = (allocation_counts){.fail_at = fail_at};
        cairn_report report = {0};
        const cairn_scenario_run_def def = {.allocator = counting_allocator(&counts)};
        const cairn_status status = cairn_scenario_run(scenarios.items, &def, &report);
        const bool blames_memory = status == CAIRN_OUT_OF_MEMORY ||
                                   (report.count > 0 && strstr(report.messages[0].text, "no memory") != NULL);
        if (status != wanted && (!blames_memory || counts.calls < fail_at)) {
            fail_msg("allocation %u: %s", (unsigned)fail_at,
                     report.count > 0 ? report.messages[0].text : cairn_status_text(status));
        }
        assert_int_equal(counts.bytes, 0);
        cairn_report_free(&report);
    }
    theater_close(&house);
}

TEST(running_out_of_memory_is_never_taken_for_a_verdict_and_leaks_nothing)
{
    run_short_of_memory(BUSY "    - {at: 1, expect: {a: {happened: damage}}}\n", CAIRN_OK);
    run_short_of_memory(BUSY "    - {at: 1, expect: {a: {never: damage, vitals: {health: 1}}}}\n",
                        CAIRN_BAD_INPUT);
}

TEST(reading_survives_running_out_of_memory)
{
    for (uint64_t more = 1;; more++) {
        allocation_counts counts = {0};
        theater house = theater_open(counting_allocator(&counts), BUSY, NULL);
        counts.fail_at = counts.calls + more;
        const cairn_status status = cairn_scenarios_check(house.content, NULL);
        const bool ran_out = counts.calls >= counts.fail_at;
        theater_close(&house);
        assert_int_equal(status, ran_out ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        assert_int_equal(counts.bytes, 0);
        if (!ran_out) {
            assert_true(more > 1);
            break;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_static_variable_shows_when_a_scenario_is_played_again),
        cmocka_unit_test(a_cache_that_is_not_rebuilt_shows_with_a_save_and_a_load),
        cmocka_unit_test(so_does_one_that_changes_only_an_answer),
        cmocka_unit_test(a_tick_that_depends_on_its_thread_or_its_order_shows_on_two_threads),
        cmocka_unit_test(a_lua_upvalue_shows_when_the_lua_state_is_rebuilt),
        cmocka_unit_test(a_lua_error_fails_a_scenario_with_its_file_and_line),
        cmocka_unit_test(an_event_from_lua_with_no_fields_can_be_sent_and_expected),
        cmocka_unit_test(running_out_of_memory_is_never_taken_for_a_verdict_and_leaks_nothing),
        cmocka_unit_test(reading_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
