// Saving in mid-conversation, and loading under the same scripts or edited ones.
#include "stage.h"
#include "support/counting_allocator.h"

#include <stdio.h>

static cairn_text save(const stage* on)
{
    cairn_text saved = {0};
    const size_t size = cairn_dialogue_save(&on->state, &on->host, NULL, 0);
    assert_int_equal(cairn_dialogue_save(&on->state, &on->host, cairn_text_extend(&saved, size), size), size);
    return saved;
}

static cairn_status load(stage* on, const cairn_text* saved, size_t size)
{
    return cairn_dialogue_load(on->program, &on->state, &on->host, saved->bytes, size, &on->report);
}

// As another process would: only the bytes are kept.
static void reopen(stage* on, const char* script)
{
    cairn_text saved = save(on);
    const uint32_t ticks = on->ticks;
    stage_free(on);
    *on = (stage){.ticks = ticks};
    assert_true(stage_load(on, script));
    assert_int_equal(load(on, &saved, saved.length), CAIRN_OK);
    assert_int_equal(cairn_dialogue_look(on->program, &on->state, &on->host, &on->view), CAIRN_OK);
    cairn_text_free(&saved);
}

static const char errand[] =
    START("<<set $who to \"Ada\">>\n<<detour Shop>>\n{$who} {visited_count(\"Shop\")} {tick()}")
        NODE("Shop", "=> Roll {tick()}\n-> Stay\n-> Pay {tick()} <<once>>\n    <<pay {tick()}>>");

TEST(a_save_at_any_step_shows_it_again_and_runs_nothing_twice)
{
    stage on = {0};
    assert_true(stage_load(&on, errand) && stage_start(&on));
    reopen(&on, errand);
    stage_next(&on);
    reopen(&on, errand);
    assert_string_equal(on.view.line.text, "Roll 1");
    stage_next(&on);
    reopen(&on, errand);
    assert_string_equal(on.view.options[1].text, "Pay 2");
    assert_true(cairn_dialogue_choose(&on.state, &on.host, 1));
    reopen(&on, errand);
    stage_next(&on);
    reopen(&on, errand);
    assert_string_equal(on.view.command.text, "pay 3");
    assert_string_equal(stage_play(&on, ""), "Ada 1 4");
    reopen(&on, errand);
    assert_true(stage_start(&on));
    assert_string_equal(stage_play(&on, ""), "Roll 5|(Stay,!Pay 6)");
    stage_free(&on);
}

// Saves after some steps of one script, and plays on under another. Null `steps` expects it to be left.
static void expect_after_edit(const char* before, int advances, const char* after, const char* choices,
                              const char* steps)
{
    stage on = {0};
    assert_true(stage_load(&on, before) && stage_start(&on));
    for (int i = 0; i < advances; i++) {
        stage_next(&on);
    }
    reopen(&on, after);
    assert_int_equal(on.report.warning_count, steps != NULL ? 0 : 1);
    assert_string_equal(stage_play(&on, choices), steps != NULL ? steps : "");
    stage_free(&on);
}

#define FRUIT "-> A\n  Apple\n-> P\n  Pear"

TEST(the_place_outlives_edits_around_it)
{
    expect_after_edit(START(FRUIT), 1, START("Hm.\n-> New\n  Nut\n" FRUIT), "2", "(A,P)|Pear");
    expect_after_edit(START(FRUIT), 1, START("-> P\n  Plum\n-> A"), "2", "(A,P)|Plum");
    expect_after_edit(START(FRUIT), 1, START("-> P\n  Pear"), "1", "(P)|Pear");
    expect_after_edit(START("One\nTwo"), 1, START("Nought\n<<if true>>\nOne #line:a\nHalf\n<<endif>>\nTwo"),
                      "", "Half|Two");
    expect_after_edit(START("Old #line:a\nTwo"), 1, START("Nought\nNew #line:a\nTwo"), "", "Two");
    expect_after_edit(START("Hm.\nOne\nHm.\nTwo"), 3, START("Nought\nHm.\nOne\nHm.\nTwo"), "", "Two");
    expect_after_edit(START("<<detour A>>\nBack") NODE("A", "In"), 1,
                      NODE("A", "In") "\f" START("New\n<<detour A>>\nHome"), "", "Home");
    expect_after_edit(START("<<set $a = 5>>\nOne"), 1, START("<<declare $a = \"word\">>\nOne\n{$a}"), "",
                      "word");
}

TEST(a_place_that_is_gone_or_in_doubt_is_left_with_a_warning)
{
    expect_after_edit(START("Old\nTwo"), 1, START("New\nTwo"), "", NULL);
    expect_after_edit(START(FRUIT), 1, START("-> Other"), "", NULL);
    expect_after_edit(START("Hm.\nOne\nHm.\nTwo"), 3, START("Hm.\nHm.\nOne\nHm.\nTwo"), "", NULL);
    expect_after_edit(START("<<detour A>>") NODE("A", "In"), 1, START("Hm.") NODE("A", "In"), "", NULL);
    expect_after_edit(START("Hm."), 0, NODE("Other", "Hm."), "", NULL);
}

TEST(once_stays_spent_through_edits)
{
    expect_after_edit(START("<<once>>\nHello\n<<endonce>>\nHint <<once>>\nEnd"), 3,
                      START("<<once>>\nNew\n<<endonce>>\n<<once>>\nOh\nHello\n<<endonce>>\nHint "
                            "<<once>>\nEnd\n-> Again\n<<jump Start>>"),
                      "1", "(Again)|New|End|(Again)");
}

TEST(a_damaged_save_or_a_lack_of_memory_leaves_the_state_as_it_was)
{
    allocation_counts counts = {0};
    stage on = {.host = {.allocator = counting_allocator(&counts)}};
    assert_true(stage_load(&on, errand) && stage_start(&on));
    stage_play(&on, "");
    cairn_text saved = save(&on);
    assert_true(cairn_dialogue_choose(&on.state, &on.host, 0));
    const uint64_t hash = cairn_value_hash(CAIRN_TYPE(cairn_dialogue_state), &on.state, 0);
    for (size_t i = 0; i < saved.length; i++) {
        assert_int_equal(load(&on, &saved, i), CAIRN_BAD_INPUT);
        saved.bytes[i] ^= 0x41;
        assert_int_equal(load(&on, &saved, saved.length), CAIRN_BAD_INPUT);
        saved.bytes[i] ^= 0x41;
    }
    assert_int_equal(on.report.error_count, 2 * saved.length);
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    for (uint64_t allowed = 0; status == CAIRN_OUT_OF_MEMORY; allowed++) {
        assert_int_equal(cairn_value_hash(CAIRN_TYPE(cairn_dialogue_state), &on.state, 0), hash);
        counts.fail_at = counts.calls + allowed + 1;
        status = load(&on, &saved, saved.length);
    }
    assert_int_equal(status, CAIRN_OK);
    assert_int_equal(on.state.phase, CAIRN_DIALOGUE_OPTIONS);
    cairn_text_free(&saved);
    stage_free(&on);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_program_lists_its_nodes_commands_and_calls)
{
    stage on = {0};
    assert_true(stage_load(&on, START("<<give \"iron key\" {tick()}>>") NODE("Later", "Bye.")));
    assert_string_equal(cairn_dialogue_node_at(on.program, 1), "Later");
    assert_null(cairn_dialogue_node_at(on.program, 2));
    assert_true(cairn_dialogue_has_node(on.program, "Later"));
    assert_false(cairn_dialogue_has_node(on.program, "later"));
    assert_string_equal(cairn_dialogue_command_at(on.program, 0)->words[1], "iron key");
    assert_null(cairn_dialogue_command_at(on.program, 1));
    assert_string_equal(cairn_dialogue_use_at(on.program, 0)->function->name, "tick");
    assert_null(cairn_dialogue_use_at(on.program, 1));
    stage_free(&on);
}

TEST(mending_keeps_a_place_that_is_still_there_and_stopping_leaves_it)
{
    stage on = {0};
    assert_true(stage_load(&on, START("One.\nTwo.")) && stage_start(&on));
    assert_string_equal(stage_next(&on), "One.");
    assert_true(stage_load(&on, START("Zero.\nOne.\nThree.")));
    assert_true(cairn_dialogue_mend(on.program, &on.state, &on.host, NULL));
    assert_string_equal(stage_next(&on), "Three.");
    cairn_dialogue_stop(&on.state, &on.host);
    assert_int_equal(on.state.phase, CAIRN_DIALOGUE_IDLE);
    stage_free(&on);
}

enum {
    MANY_VARIABLES = 300
};

// Each is set twice, from the one before, and the host is called midway.
static cairn_text many_variables(void)
{
    cairn_text script = {0};
    cairn_text_add(&script, "title: Start\n---\n<<set $v0 to 0>>\n");
    for (uint32_t i = 1; i < MANY_VARIABLES; i++) {
        cairn_text_format(&script, "<<set $v%u to $v%u>>\n<<set $v%u to $v%u + 1>>\n%s", i, i - 1, i, i,
                          i == MANY_VARIABLES / 2 ? "<<call tick()>>\n" : "");
    }
    cairn_text_add(&script, "Done\n===\n");
    return script;
}

TEST(many_variables_set_in_one_go_give_the_state_that_setting_each_would)
{
    cairn_text script = many_variables();
    stage on = {0};
    assert_true(stage_load(&on, cairn_text_string(&script)) && stage_start(&on));
    assert_string_equal(stage_play(&on, ""), "Done");
    cairn_dialogue_state singly = {0};
    for (uint32_t i = 0; i < MANY_VARIABLES; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "$v%u", i);
        const cairn_dialogue_value value = {.type = CAIRN_DIALOGUE_NUMBER, .number = (float)i};
        assert_int_equal(cairn_dialogue_set(on.program, &singly, &on.host, name, value), CAIRN_OK);
    }
    const cairn_type* type = CAIRN_TYPE(cairn_dialogue_variables);
    assert_int_equal(on.state.variables.count, MANY_VARIABLES);
    assert_int_equal(cairn_value_hash(type, &on.state.variables, 0),
                     cairn_value_hash(type, &singly.variables, 0));
    cairn_value_free(on.host.allocator, CAIRN_TYPE(cairn_dialogue_state), &singly);
    cairn_text_free(&script);
    stage_free(&on);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_at_any_step_shows_it_again_and_runs_nothing_twice),
        cmocka_unit_test(the_place_outlives_edits_around_it),
        cmocka_unit_test(a_place_that_is_gone_or_in_doubt_is_left_with_a_warning),
        cmocka_unit_test(once_stays_spent_through_edits),
        cmocka_unit_test(a_damaged_save_or_a_lack_of_memory_leaves_the_state_as_it_was),
        cmocka_unit_test(a_program_lists_its_nodes_commands_and_calls),
        cmocka_unit_test(mending_keeps_a_place_that_is_still_there_and_stopping_leaves_it),
        cmocka_unit_test(many_variables_set_in_one_go_give_the_state_that_setting_each_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
