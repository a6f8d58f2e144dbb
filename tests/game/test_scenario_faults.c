// What is wrong with a scenario is found before it runs, with its place and a suggestion.
#include "theater.h"

#include <stdio.h>

typedef struct fault_case {
    const char* step;
    const char* words;
} fault_case;

static void assert_one_fault(const char* yaml, const char* words)
{
    const review result = review_of(yaml, NULL);
    assert_contains(result.text, words);
    if (result.error_count != 1 || result.status != CAIRN_BAD_INPUT) {
        fail_msg("%s", result.text);
    }
}

TEST(each_mistake_in_a_step_is_one_fault)
{
    static const fault_case cases[] = {
        {"{at: 1, pres: dodge}", "5:15: unknown key 'pres' in 'steps'; did you mean 'press'?"},
        {"{at: 1, press: doge}", "5:22: unknown key 'doge' in 'press'; did you mean 'dodge'?"},
        {"{at: 1, press: walk}", "'walk' is not a button"},
        {"{at: 1, hold: {walk: [1]}}", "'walk'"},
        {"{at: 0, press: dodge}", "the first frame that takes input is frame 1"},
        {"{press: dodge}", "a step needs 'at', 'during' or 'by'"},
        {"{at: 1}", "this step does nothing"},
        {"{at: 1, by: 2, press: dodge}", "this step already has 'at'"},
        {"{at: 36001, press: dodge}", "from 0 to 36000"},
        {"{at: -1, press: dodge}", "from 0 to 36000"},
        {"{at: 1.5, press: dodge}", "whole number"},
        {"{at: [1, 2], press: dodge}", "takes a frame's number here"},
        {"{during: 5, press: dodge}", "a first and a last frame"},
        {"{during: [5, 2], press: dodge}", "begins in frame 5, so it cannot end in frame 2"},
        {"{by: 5, press: dodge}", "a step with 'by' can only expect"},
        {"{during: [1, 2], spawn: {c: thing}}", "a label names one entity"},
        {"press", "a step is a mapping"},
        {"{at: 1, spawn: {hero: thing}}", "the label 'hero' is taken; it is first given on line 3"},
        {"{at: 1, spawn: {count: thing}}", "cannot be a label"},
        {"{at: 1, spawn: {c: thng}}", "no preset named 'thng'; did you mean 'thing'?"},
        {"{at: 1, spawn: {c: {at: [0, 0]}}}", "'c' needs 'preset'"},
        {"{at: 1, spawn: {c: {preset: thing, held_by: hamper}}}", "'held_by' and 'slot' go together"},
        {"{at: 1, attach: {item: hero, to: hamper, slot: poket}}", "did you mean 'pocket'?"},
        {"{at: 1, destroy: hreo}", "no label named 'hreo'; did you mean 'hero'?"},
        {"{at: 1, destroy: []}", "there is nothing under 'destroy'"},
        {"{at: 5, spawn: {c: thing}}\n    - {at: 4, destroy: c}", "'c' names nothing until frame 5"},
        {"{at: 1, send: {event: damge, to: hero}}", "no event named 'damge'; did you mean 'damage'?"},
        {"{at: 1, send: {event: damage}}", "'send' needs 'to'"},
        {"{at: 1, send: {event: damage, to: hero, with: {amont: 1}}}", "did you mean 'amount'?"},
        {"{at: 1, send: {event: damage, to: hero, with: {amount: {above: 1}}}}", "is being set"},
        {"{at: 1, send: {event: perform, to: hero, with: {move: rol}}}", "did you mean 'roll'?"},
        {"{at: 1, grant: {system: acrobatc, to: hero}}", "did you mean 'acrobatic'?"},
        {"{at: 1, grant: {system: hamper, to: hero, preset: den}}", "the preset 'den' has no 'hamper'"},
        {"{at: 1, set: {hero: {dodge: {move: roll}}}}", "its settings belong in a preset"},
        {"{at: 1, set: {hero: {health: }}}", "there is nothing under 'health'"},
        {"{at: 1, spawn: {c: }}", "the name of one preset belongs here, not nothing"},
        {"{at: 1, set: {hamper: {hamper: {weight: -1}}}}", "out of range"},
        {"{at: 1, set: {resources: {purs: {coins: 1}}}}", "did you mean 'purse'?"},
        {"{at: 1, expect: }", "there is nothing under 'expect'"},
        {"{at: 1, expect: {hero: {}}}", "there is nothing under 'hero'"},
        {"{at: 1, expect: {hero: {vitals: }}}", "there is nothing under 'vitals'"},
        {"{at: 1, expect: {hero: {toll: {given: {offer: 1}}}}}", "expects nothing"},
        {"{at: 1, expect: {hero: well}}", "'alive' or 'dead'"},
        {"{at: 1, expect: {cont: {thing: 1}}}", "did you mean 'count'?"},
        {"{at: 1, expect: {hero: {vitls: {health: 1}}}}", "did you mean 'vitals'?"},
        {"{at: 1, expect: {hero: {damage: {amount: 1}}}}", "write 'happened: damage'"},
        {"{at: 1, expect: {hero: {health: 5}}}", "'health' is a system"},
        {"{at: 1, expect: {hero: {vitals: {health: {at_lest: 1}}}}}", "did you mean 'at_least'?"},
        {"{at: 1, expect: {hero: {vitals: {health: {about: 1}}}}}", "'about' needs 'within'"},
        {"{at: 1, expect: {hero: {vitals: {health: {within: 1}}}}}", "'within' needs 'about'"},
        {"{at: 1, expect: {hero: {activity: {move: {above: 1}}}}}", "unknown key 'above'"},
        {"{at: 1, expect: {hero: {never: {event: died, times: 2}}}}", "unknown key 'times'"},
        {"{at: 0, expect: {hero: {never: died}}}", "no event happens before frame 1"},
        {"{at: 1, expect: {anyone: {has: dodge}}}", "it takes happened, cancelled, never"},
        {"{at: 1, expect: {hero: alive, hero: dead}}", "is repeated"},
    };
    for (size_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        char yaml[512];
        snprintf(yaml, sizeof yaml,
                 SCENARIO("hero: hero, hamper: hamper") "    - %s\n    - {at: 9, expect: {hero: alive}}\n",
                 cases[i].step);
        assert_one_fault(yaml, cases[i].words);
    }
}

TEST(a_scenario_that_expects_nothing_is_a_fault)
{
    assert_one_fault(SCENARIO("a: hero") "    - {at: 1, press: dodge}\n",
                     "2:3: the scenario 'test' expects nothing");
    assert_one_fault(SCENARIO("a: hero"), "expects nothing");
    assert_one_fault("scenarios:\n  test:\n", "'test' needs 'steps'");
    assert_one_fault(SCENARIO("a: hero") "    - {at: 1, expct: {a: alive}}\n", "did you mean 'expect'?");
    assert_one_fault("scenarios:\n  - test:\n", "leave out the dashes");
}

TEST(every_fault_is_told_in_one_go_in_the_order_of_the_file)
{
    const review result = review_of(SCENARIO("a: her") "    - {at: 1, expect: {b: {has: dodg}}}\n"
                                                       "  other: {sed: 1}\n",
                                    NULL);
    assert_string_equal(result.text, "3:16: there is no preset named 'her'; did you mean 'hero'?\n"
                                     "5:24: there is no label named 'b'\n"
                                     "5:33: there is no system named 'dodg'; did you mean 'dodge'?\n"
                                     "6:11: unknown key 'sed' in 'other'; did you mean 'seed'?\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_in_a_step_is_one_fault),
        cmocka_unit_test(a_scenario_that_expects_nothing_is_a_fault),
        cmocka_unit_test(every_fault_is_told_in_one_go_in_the_order_of_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
