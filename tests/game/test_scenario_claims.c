// Every action does what it says, and every expectation can both hold and fail.
#include "theater.h"

#include <stdio.h>

typedef struct claim_case {
    const char* holds;
    const char* fails;
    const char* words;
} claim_case;

static void assert_claims(const char* opening, const char* time, const claim_case* cases, size_t count)
{
    char yaml[2048];
    for (size_t i = 0; i < count; i++) {
        snprintf(yaml, sizeof yaml, "%s    - {%s, expect: {%s}}\n", opening, time, cases[i].holds);
        assert_passes(yaml);
        snprintf(yaml, sizeof yaml, "%s    - {%s, expect: {%s}}\n", opening, time, cases[i].fails);
        assert_fails(yaml, cases[i].words);
    }
}

TEST(each_claim_about_how_things_are_can_hold_and_fail)
{
    static const claim_case cases[] = {
        {"a: alive", "gone: alive", "expected gone to be alive, but it is dead"},
        {"gone: dead", "a: {is: dead}", "expected a to be dead, but it is alive"},
        {"a: {has: [dodge, health]}", "a: {has: hamper}", "expected a to have 'hamper', but it does not"},
        {"a: {lacks: hamper}", "a: {lacks: dodge}", "expected a to lack 'dodge', but it has it"},
        {"b: {lacks: dodge}", "gone: {lacks: dodge}", "expected gone to be alive"},
        {"a: {state: {health: {lost: 2}}}", "a: {state: {health: {lost: 3}}}",
         "expected a's health.lost to be 3, but it is 2"},
        {"a: {vitals: {health: 10}}", "a: {vitals: {health: 12}}",
         "a's vitals.health to be 12, but it is 10"},
        {"a: {at: [3, 4]}", "a: {at: [3, 5]}", "a's position.y to be 5, but it is 4"},
        {"a: {at: {x: 3}}", "b: {at: [0, 0]}", "expected b to be somewhere, but it has no place"},
        {"a: {facing: 270}", "a: {facing: 0}", "a's facing to be 0, but it is -90"},
        {"a: {facing: {within: 6, about: 275}}", "a: {facing: {above: -90}}", "to be above -90"},
        {"a: {distance_to: {mark: 5}}", "a: {distance_to: {mark: {below: 5}}}",
         "a's distance to mark to be below 5, but it is 5"},
        {"item: {held_by: b}", "item: {held_by: a}", "item's holder to be a, but it is b"},
        {"a: {held_by: nobody}", "item: {held_by: nobody}", "to be nobody, but it is b"},
        {"item: {slot: pocket}", "a: {slot: pocket}", "a's slot to be pocket"},
        {"count: {thing: 1, den: 0}", "count: {thing: 2}", "the count of thing to be 2, but it is 1"},
        {"resources: {purse: {coins: 7}}", "resources: {purse: {coins: 8}}",
         "the resource purse.coins to be 8, but it is 7"},
        {"b: {toll: {given: {offer: 5}, change: 4, witnesses: [b]}}", "b: {toll: {change: 4}}",
         "but it is 0"},
        {"b: {toll: {given: {offer: 0}, cancelled: true}}", "b: {toll: {given: {offer: 0}, change: -1}}",
         "b's toll to be answered, but it is cancelled"},
        {"b: {toll: {cancelled: false}}", "b: {toll: {cancelled: true}}",
         "to be cancelled, but it is answered"},
    };
    assert_claims(
        SCENARIO("a: {preset: hero, at: [3, 4], facing: -90, state: {health: {lost: 2}}}, gone: thing,"
                 "item: {preset: hamper, held_by: b, slot: pocket}, b: hamper, mark: thing") //
        "    - {at: 1, destroy: gone, set: {resources: {purse: {coins: 7}}}}\n",
        "at: 2", cases, CAIRN_COUNT_OF(cases));
}

#define HAMPER(fields) "b: {state: {hamper: {" fields "}}}"

TEST(values_of_every_form_can_be_set_and_compared)
{
    static const claim_case cases[] = {
        {HAMPER("weight: 2.0009"), HAMPER("weight: 2.002"), "to be 2.002, but it is 2"},
        {HAMPER("weight: {at_least: 2, at_most: 2}"), HAMPER("weight: {at_least: 1, at_most: 1.9}"),
         "at most 1.9"},
        {HAMPER("weight: {above: 1.99}"), HAMPER("weight: {above: 2}"), "to be above 2,"},
        {HAMPER("weight: {below: 2.01}"), HAMPER("weight: {at_least: 2.01}"), "at least 2.01"},
        {HAMPER("weight: {about: 3, within: 1}"), HAMPER("weight: {about: 3, within: 0.9}"),
         "about 3, give or take 0.9"},
        {HAMPER("mood: cross"), HAMPER("mood: {not: cross}"), "to be anything but cross, but it is cross"},
        {HAMPER("color: '#f00'"), HAMPER("color: '#f01'"), "but it is #ff0000"},
        {HAMPER("friends: [a, b]"), HAMPER("friends: [a, a]"), "hamper.friends[1] to be a, but it is b"},
        {HAMPER("friends: {count: 2}"), HAMPER("friends: []"), "to be [], but it is [a, b]"},
        {HAMPER("friends: {contains: a}"), HAMPER("friends: {contains: nobody}"), "one that contains nobody"},
        {HAMPER("tallies: {figs: 3}"), HAMPER("tallies: {figs: 4}"),
         "hamper.tallies.figs to be 4, but it is 3"},
        {HAMPER("tallies: {'count': 9}"), HAMPER("tallies: {count: 9}"), "to be of length 9"},
        {HAMPER("tallies: {count: 2}"), HAMPER("tallies: {plums: 1}"), "a map with the key plums"},
        {HAMPER("tallies: {not: {contains: plums}}"), HAMPER("tallies: {}"), "to be {}"},
        {HAMPER("grudges: {a: 0.0001}"), HAMPER("grudges: {a: 0.0002}"), "hamper.grudges.a to be 0.0002"},
    };
    assert_claims(
        SCENARIO("a: thing, b: {preset: hamper, state: {hamper: {friends: [b], tallies: {plums: 1}}}}") //
        "    - {at: 1, set: {b: {hamper: {weight: 2, mood: cross, color: '#f00', friends: [a, b],"
        "tallies: {figs: 3, count: 9}, grudges: {a: 0.0001}}}}}\n",
        "at: 1", cases, CAIRN_COUNT_OF(cases));
}

TEST(events_are_counted_over_a_span_as_the_last_system_left_them)
{
    static const claim_case cases[] = {
        {"a: {happened: dodge}", "b: {happened: dodge}", "expected 'dodge' on b to happen, but it never did"},
        {"a: {happened: {event: dodge, with: {move: roll}}}",
         "a: {happened: {event: dodge, with: {move: ''}}}", "'dodge' on a with {move: \"\"} to happen"},
        {"b: {happened: {event: damage, times: 3}}", "b: {happened: {event: damage, times: {below: 3}}}",
         "in frames 1 to 9: expected 'damage' on b to happen below 3 times, but it did 3 times"},
        {"anyone: {happened: {event: died, with: {killer: a}}}", "anyone: {never: died}", "never to happen"},
        {"a: {cancelled: attack}", "a: {happened: attack}", "but it never did"},
        {"a: {never: attack}", "a: {cancelled: dodge}", "to be cancelled, but it never was"},
        {"a: {cancelled: {event: attack, by: animation}}", "a: {cancelled: {event: attack, by: dodge}}",
         "to be cancelled by 'dodge'"},
        {"a: {cancelled: {event: attack, because: another}}",
         "a: {cancelled: {event: attack, because: stagger}}", "because \"stagger\""},
    };
    assert_claims(SCENARIO("a: hero, b: {preset: thing, at: [0, 9]}") //
                  "    - {at: 1, press: dodge}\n"
                  "    - {at: 2, send: {event: attack, to: a}}\n"
                  "    - {during: [2, 4], send: {event: damage, to: b, with: {amount: 4, attacker: a}}}\n",
                  "during: [1, 9]", cases, CAIRN_COUNT_OF(cases));
}

#define HIT_AT_5 SCENARIO("a: thing") "    - {at: 5, send: {event: damage, to: a, with: {amount: 1}}}\n"

TEST(during_needs_every_frame_and_by_needs_one_since_the_step_before)
{
    assert_passes(HIT_AT_5 "    - {during: [0, 4], expect: {a: {vitals: {health: 12}}}}\n");
    assert_fails(HIT_AT_5 "    - {during: [0, 9], expect: {a: {vitals: {health: 12}}}}\n", "at frame 5:");
    assert_passes(HIT_AT_5 "    - {by: 90, expect: {a: {activity: {move: stagger}}}}\n");
    assert_fails(HIT_AT_5 "    - {by: 90, expect: {a: {vitals: {health: 12}}}}\n", "in frames 5 to 90:");
    assert_passes(HIT_AT_5 "    - {by: [4, 90], expect: {a: {vitals: {health: 12}}}}\n");
    assert_fails(HIT_AT_5 "    - {by: [4, 9], expect: {a: {vitals: {health: 12}, activity: {busy: true}}}}\n",
                 "but it is 11");
    assert_fails(HIT_AT_5 "    - {during: [6, 9], expect: {a: {happened: damage}}}\n", "never did");
}

TEST(an_event_that_finds_its_target_dead_has_not_happened)
{
    assert_passes(SCENARIO("a: thing") "    - {at: 1, send: {event: damage, to: a, with: {amount: 99}}}\n"
                                       "    - {by: 5, expect: {a: {is: dead, never: perform}}}\n");
}

TEST(systems_items_and_entities_come_and_go)
{
    assert_passes(
        SCENARIO("a: thing, b: hamper, den: den") //
        "    - {at: 1, add: {system: dodge, to: a}, expect: {a: {has: dodge}}}\n"
        "    - {at: 2, move: {system: dodge, from: a, to: b}, expect: {a: {lacks: dodge}, b: {has: dodge}}}\n"
        "    - {at: 3, remove: {system: dodge, from: b}, expect: {b: {lacks: dodge}}}\n"
        "    - {at: 4, grant: {system: health, to: b, preset: hero}, expect: {b: {vitals: {health: 12}}}}\n"
        "    - {at: 5, mute: {system: health, of: b}, expect: {b: {has: health, vitals: {health: 0}}}}\n"
        "    - {at: 6, unmute: {system: health, of: b}, expect: {b: {vitals: {health: 12}}}}\n"
        "    - {at: 7, revoke: {system: health, from: b}, expect: {b: {lacks: health}}}\n"
        "    - {at: 8, attach: {item: a, to: b, slot: pocket}, expect: {a: {held_by: b}}}\n"
        "    - {at: 9, detach: a, expect: {a: {held_by: nobody}}}\n"
        "    - {at: 10, find: {one: thing, two: thing}, destroy: [one, two], expect: {a: alive, count: "
        "{thing: 1}}}\n"
        "    - {at: 11, spawn: {late: {preset: thing, at: [9, 9]}}, expect: {late: {at: [9, 9]}}}\n");
}

TEST(setting_the_state_of_a_system_with_a_cache_updates_the_cache)
{
    assert_passes(SCENARIO("a: hero, b: {preset: thing, at: [50, 0]}") //
                  "    - {at: 1, set: {b: {place: {position: [1.5, 0]}}}, press: attack}\n"
                  "    - {by: 20, expect: {b: {happened: damage}}}\n");
}

#define STEP(action)                                                                      \
    SCENARIO("a: hero, b: hamper, c: {preset: thing, held_by: b, slot: pocket}, d: hero") \
    "    - {at: 1, " action ", expect: {b: alive}}\n"

TEST(a_step_that_comes_to_nothing_fails)
{
    assert_fails(STEP("destroy: [a, a]"), "5:28: at frame 1: this cannot be done, since a is dead");
    assert_fails(STEP("set: {b: {health: {lost: 1}}}"), "since b lacks 'health'");
    assert_fails(STEP("add: {system: dodge, to: a}"), "a already has that system");
    assert_fails(STEP("revoke: {system: dodge, from: a}"), "has no grant");
    assert_fails(STEP("move: {system: dodge, from: a, to: d}"), "one that already has it");
    assert_fails(STEP("unmute: {system: dodge, of: a}"), "does not have that system muted");
    assert_fails(STEP("attach: {item: a, to: b, slot: pocket}"), "has no room");
    assert_fails(STEP("detach: a"), "a is not held");
    assert_fails(STEP("find: {e: thing}"), "there is no 'thing' without a label");
}

#define WOKEN SCENARIO("b: hamper") "    - {at: 2, send: {event: wake, to: b}}\n"

TEST(a_fault_fails_a_scenario_unless_it_is_expected)
{
    assert_fails(WOKEN "    - {at: 3, expect: {b: alive}}\n",
                 "at frame 2: the system 'hamper' reports: it was asleep");
    assert_passes(WOKEN "    - {by: 3, expect: {fault: asleep}}\n");
    assert_fails(WOKEN "    - {by: 3, expect: {fault: [asleep, awake]}}\n",
                 "says \"awake\", but there was none");
    assert_fails(WOKEN "    - {at: 3, expect: {fault: asleep}}\n", "at frame 2: the system 'hamper'");
}

TEST(the_seed_decides_what_is_random)
{
    char yaml[512];
    uint32_t east = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        snprintf(yaml, sizeof yaml,
                 SCENARIO("den: den") "    - {at: 2, find: {a: thing}, expect: {a: {at: {x: {above: 0}}}}}\n"
                                      "    seed: %u\n",
                 seed);
        east += review_of(yaml, NULL).status == CAIRN_OK ? 1 : 0;
    }
    assert_in_range(east, 1, 11);
}

TEST(a_failure_gives_its_place_and_the_why_of_the_events_behind_it_with_labels)
{
    const review result = review_of(SCENARIO("robin: hero") //
                                    "    - {at: 1, send: {event: damage, to: robin, with: {amount: 1}}}\n"
                                    "    - {at: 5, send: {event: dodge, to: robin}}\n"
                                    "    - {at: 6, expect: {robin: {activity: {move: roll}}}}\n",
                                    NULL);
    assert_int_equal(result.error_count, 1);
    assert_contains(result.text,
                    "7:49: at frame 6: expected robin's activity.move to be roll, but it is stagger\n");
    assert_contains(result.text, "robin #1");
    assert_contains(result.text, "a stagger is playing");
    assert_contains(result.text, "damage");
}

TEST(a_failure_about_structure_tells_the_last_change_and_its_cause)
{
    assert_fails(SCENARIO("a: hero, b: thing") "    - {at: 3, move: {system: dodge, from: a, to: b}}\n"
                                               "    - {at: 5, expect: {a: {has: dodge}}}\n",
                 "b got that system from a at the end of frame 2.");
    assert_fails(SCENARIO("a: thing") "    - {at: 3, send: {event: damage, to: a, with: {amount: 77}}}\n"
                                      "    - {at: 5, expect: {a: alive}}\n",
                 "a was destroyed at the end of frame 3.\nEvent 1: damage on a #1");
    assert_fails(SCENARIO("a: den") "    - {at: 5, expect: {count: {thing: 0}}}\n", "wake on a #1");
}

TEST(a_frame_too_busy_for_the_trace_fails_rather_than_miscounts)
{
    assert_fails(
        SCENARIO("a: swarm") "    - {during: [1, 3], expect: {anyone: {never: died}}}\n"
                             "presets:\n"
                             "  one: {systems: {place: , animation: , movement: , wander: {rest: 0}}}\n"
                             "  some: {systems: {spawner: {preset: one, count: 100, clearance: 0}}}\n"
                             "  swarm: {systems: {spawner: {preset: some, count: 90, clearance: 0}}}\n",
        "too much happened in this frame");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_claim_about_how_things_are_can_hold_and_fail),
        cmocka_unit_test(values_of_every_form_can_be_set_and_compared),
        cmocka_unit_test(events_are_counted_over_a_span_as_the_last_system_left_them),
        cmocka_unit_test(during_needs_every_frame_and_by_needs_one_since_the_step_before),
        cmocka_unit_test(an_event_that_finds_its_target_dead_has_not_happened),
        cmocka_unit_test(systems_items_and_entities_come_and_go),
        cmocka_unit_test(setting_the_state_of_a_system_with_a_cache_updates_the_cache),
        cmocka_unit_test(a_step_that_comes_to_nothing_fails),
        cmocka_unit_test(a_fault_fails_a_scenario_unless_it_is_expected),
        cmocka_unit_test(the_seed_decides_what_is_random),
        cmocka_unit_test(a_failure_gives_its_place_and_the_why_of_the_events_behind_it_with_labels),
        cmocka_unit_test(a_failure_about_structure_tells_the_last_change_and_its_cause),
        cmocka_unit_test(a_frame_too_busy_for_the_trace_fails_rather_than_miscounts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
