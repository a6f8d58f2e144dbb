// The file of a player's settings.
#include "cli/play/settings_file.h"
#include "platform/machine.h"
#include "support/scratch_folder.h"
#include "support/test.h"

static cairn_status read_text(const char* text, cairn_preferences* preferences, cairn_report* report)
{
    const scratch_path folder = scratch_create();
    const cairn_status status =
        cli_read_settings(scratch_write(&folder, "settings.yaml", text).text, preferences, report);
    scratch_remove(&folder);
    return status;
}

static const char* bound(const cairn_preferences* preferences, cairn_command command, cairn_binding_slot slot)
{
    return cairn_control_id(preferences->bindings.controls[command][slot]);
}

// Quotation marks, a backslash and words that YAML has uses for are all names of keys.
TEST(every_key_that_can_be_bound_is_read_back_as_it_was_written)
{
    enum {
        SCANCODE_COUNT = 512
    };
    const scratch_path folder = scratch_create();
    const scratch_path file = scratch_path_of(&folder, "settings.yaml");
    uint32_t written = 0;
    for (int32_t code = 0; code < SCANCODE_COUNT;) {
        cairn_preferences chosen = {10, 20, 30, 140, 50, true, CAIRN_QUALITY_FINE, .bindings = {{{{0}}}}};
        for (uint32_t i = 0; i < 2 * CAIRN_BOUND_COMMAND_COUNT && code < SCANCODE_COUNT; code++) {
            const cairn_control key = {CAIRN_CONTROL_KEY, code};
            if (cairn_control_fits(key, CAIRN_BINDING_KEY)) {
                chosen.bindings.controls[i / 2][i % 2] = key;
                i++;
                written++;
            }
        }
        cairn_preferences read = cli_default_preferences();
        assert_int_equal(cli_write_settings(file.text, &chosen, NULL), CAIRN_OK);
        assert_int_equal(cli_read_settings(file.text, &read, NULL), CAIRN_OK);
        assert_memory_equal(&read.bindings, &chosen.bindings, sizeof read.bindings);
        assert_true(read.volume == 10 && read.effects_volume == 20 && read.ambience_volume == 30);
        assert_true(read.text_size == 140 && read.screen_shake == 50 && read.full_screen);
        assert_int_equal(read.quality, CAIRN_QUALITY_FINE);
    }
    assert_true(written > 200);
    scratch_remove(&folder);
}

TEST(what_is_left_out_has_its_default_unless_its_key_is_taken)
{
    cairn_preferences read = {0};
    assert_int_equal(
        read_text("\xef\xbb\xbfvolume: 40\r\nkeys: {dodge: [j, mouse 4]}\r\ngamepad: {map: [R3]}\r\n", &read,
                  NULL),
        CAIRN_OK);
    assert_true(read.volume == 40 && read.text_size == 100);
    assert_string_equal(bound(&read, CAIRN_COMMAND_DODGE, CAIRN_BINDING_OTHER_KEY), "Mouse 4");
    assert_string_equal(bound(&read, CAIRN_COMMAND_DODGE, CAIRN_BINDING_GAMEPAD), "A");
    assert_string_equal(bound(&read, CAIRN_COMMAND_ATTACK, CAIRN_BINDING_KEY), "Mouse Left");
    assert_string_equal(bound(&read, CAIRN_COMMAND_ATTACK, CAIRN_BINDING_OTHER_KEY), "");
    assert_string_equal(bound(&read, CAIRN_COMMAND_MAP, CAIRN_BINDING_GAMEPAD), "R3");
}

TEST(a_fault_is_told_with_its_line_and_changes_nothing)
{
    static const char* const cases[][2] = {
        {"volume: 5\ntext_size: 900", "160"},
        {"volume: 5\nquailty: fast", "did you mean 'quality'"},
        {"volume: 5\nversion: 2", "version 2, from a newer Cairn"},
        {"volume: 5\nvolume: 6", "repeated"},
        {"volume: 5\nkeys: {jump: [Z]}", "no command called 'jump'"},
        {"volume: 5\nkeys: {dodge: [Any]}", "no key or mouse button called 'Any'"},
        {"volume: 5\nkeys: {dodge: [Escape]}", "cannot be bound"},
        {"volume: 5\nkeys: {dodge: [Z], map: [z]}", "bound to 'dodge' too"},
        {"volume: 5\ngamepad: {dodge: [A, B]}", "one too many"},
        {"\n- volume", "not a list"},
    };
    for (size_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        cairn_report report = {0};
        cairn_preferences read = {.volume = 77};
        assert_int_equal(read_text(cases[i][0], &read, &report), CAIRN_BAD_INPUT);
        assert_contains(report.messages[0].text, cases[i][1]);
        assert_int_equal(report.messages[0].place.line, 2);
        assert_int_equal(read.volume, 77);
        cairn_report_free(&report);
    }
}

TEST(an_edit_that_was_made_meanwhile_is_kept_beside_a_change_in_the_game)
{
    const cairn_preferences before = cli_default_preferences();
    cairn_preferences edited = before;
    assert_int_equal(read_text("volume: 10\ntext_size: 150\nkeys: {dodge: [Enter]}", &edited, NULL),
                     CAIRN_OK);
    cairn_preferences ours = before;
    ours.volume = 90;
    ours.full_screen = true;
    cli_merge_preferences(&ours, &before, &edited);
    assert_true(ours.volume == 90 && ours.full_screen && ours.text_size == 150 && ours.screen_shake == 100);
    assert_string_equal(bound(&ours, CAIRN_COMMAND_DODGE, CAIRN_BINDING_KEY), "Enter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_that_can_be_bound_is_read_back_as_it_was_written),
        cmocka_unit_test(what_is_left_out_has_its_default_unless_its_key_is_taken),
        cmocka_unit_test(a_fault_is_told_with_its_line_and_changes_nothing),
        cmocka_unit_test(an_edit_that_was_made_meanwhile_is_kept_beside_a_change_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
