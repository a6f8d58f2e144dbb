// What surrounds the pages: keys, menus, dialogs, problems, the text page, and the queue of input.
#include "editor/driver.h"
#include "editor/gui/desk.h"
#include "editor/gui/letters.h"
#include "editor/model/pace.h"
#include "editor/shell.h"
#include "support/test.h"

#include <stdlib.h>

#define GAME(max) "id: small\npresets:\n  wolf:  # grey\n    systems:\n      health: {max: " max "}\n"

static const char sound_game[] = GAME("10");

enum {
    A_SECOND = 60 // Pictures.
};

static void set_health(driver* d, const char* value)
{
    const cairn_spot* systems = CAIRN_KEY(CAIRN_KEY(CAIRN_ROOT("presets"), "wolf"), "systems");
    assert_true(cairn_workspace_set(driver_editor(d)->workspace,
                                    CAIRN_KEY(CAIRN_KEY(systems, "health"), "max"), value));
}

static driver* open_edited(void)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", sound_game));
    set_health(d, "30");
    cairn_workspace_end_step(driver_editor(d)->workspace, "Set max");
    driver_settle(d);
    return d;
}

static void assert_on_disk(const driver* d, const char* name, const char* expected)
{
    char* text = scratch_read(driver_folder(d), name, NULL);
    assert_string_equal(text, expected);
    free(text);
}

TEST(the_keys_undo_redo_and_save)
{
    driver* d = open_edited();
    assert_true(driver_shows(d, "1 unsaved file") && driver_shows(d, "Game: small"));
    const uint32_t redo_keys[] = {DRIVER_CONTROL | 'y', DRIVER_CONTROL | DRIVER_SHIFT | 'z'};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(redo_keys); i++) {
        driver_press(d, DRIVER_CONTROL | 'z');
        assert_string_equal(driver_text(d, "game.yaml"), GAME("10"));
        assert_true(driver_shows(d, "Undone: Set max") && driver_shows(d, "All saved"));
        driver_press(d, redo_keys[i]);
        assert_string_equal(driver_text(d, "game.yaml"), GAME("30"));
    }
    assert_on_disk(d, "game.yaml", GAME("10"));
    driver_press(d, DRIVER_CONTROL | 's');
    assert_on_disk(d, "game.yaml", GAME("30"));
    assert_true(driver_shows(d, "Saved 1 file"));
    driver_close(d);
}

TEST(the_menus_name_the_step_and_list_the_keys)
{
    driver* d = open_edited();
    driver_click(d, "Edit");
    driver_click(d, "Undo: Set max");
    assert_string_equal(driver_text(d, "game.yaml"), GAME("10"));
    driver_click(d, "Help");
    driver_click(d, "Keys");
    assert_true(driver_shows(d, "Ctrl+Q"));
    driver_press(d, CAIRN_GUI_ESCAPE);
    assert_false(driver_shows(d, "Ctrl+Q"));
    driver_close(d);
}

TEST(a_step_left_open_ends_when_the_buttons_are_up)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", sound_game));
    driver_hover(d, driver_at(d, "All saved"));
    driver_button(d, CAIRN_GUI_LEFT_BUTTON, true);
    set_health(d, "11");
    driver_wait(d, 4);
    set_health(d, "12");
    driver_button(d, CAIRN_GUI_LEFT_BUTTON, false);
    set_health(d, "13");
    driver_press(d, DRIVER_CONTROL | 'z');
    assert_string_equal(driver_text(d, "game.yaml"), GAME("12"));
    driver_press(d, DRIVER_CONTROL | 'z');
    assert_string_equal(driver_text(d, "game.yaml"), GAME("10"));
    driver_close(d);
}

TEST(closing_asks_about_unsaved_edits)
{
    const struct {
        const char* answer;
        bool closes;
        const char* on_disk;
    } cases[] = {{"Save", true, GAME("30")}, {"Discard", true, GAME("10")}, {"Cancel", false, GAME("10")}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        driver* d = open_edited();
        driver_press(d, DRIVER_CONTROL | 'q');
        assert_false(cairn_editor_is_closed(driver_editor(d)));
        driver_click_at(d, driver_after(d, "Unsaved edits", cases[i].answer), CAIRN_GUI_LEFT_BUTTON);
        assert_int_equal(cairn_editor_is_closed(driver_editor(d)), cases[i].closes);
        assert_int_equal(driver_count(d, "Unsaved edits"), 0);
        assert_int_equal(driver_shows(d, "All saved"), cases[i].closes);
        assert_on_disk(d, "game.yaml", cases[i].on_disk);
        driver_close(d);
    }
}

TEST(a_change_on_disk_under_unsaved_edits_must_be_decided)
{
    const char* const cases[][3] = {{"Keep my edits", GAME("30"), GAME("777")},
                                    {"Take the file on disk", GAME("777"), GAME("30")}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        driver* d = open_edited();
        scratch_write(driver_folder(d), "game.yaml", GAME("777"));
        driver_wait(d, A_SECOND);
        driver_press(d, CAIRN_GUI_ESCAPE);
        driver_wait(d, 2);
        driver_click(d, cases[i][0]);
        assert_string_equal(driver_text(d, "game.yaml"), cases[i][1]);
        assert_int_equal(driver_count(d, "Changed on disk"), 0);
        driver_press(d, DRIVER_CONTROL | 'z');
        assert_string_equal(driver_text(d, "game.yaml"), cases[i][2]);
        driver_close(d);
    }
}

static void click_first_problem(driver* d)
{
    driver_click(d, cairn_workspace_problems(driver_editor(d)->workspace)->messages[0].text);
    driver_wait(d, 4);
}

TEST(a_fault_in_a_definition_leads_to_its_page)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", GAME("10") "moves: {hop: {distance: far}}\n"));
    assert_int_equal(driver_count(d, "distance"), 0);
    assert_true(driver_shows(d, "1 error"));
    click_first_problem(d);
    assert_int_equal(driver_count(d, "Text"), 0);
    assert_true(driver_count(d, "distance") > 0);
    driver_click(d, "game.yaml:6");
    assert_int_equal(driver_count(d, "Text"), 1);
    driver_close(d);
}

TEST(broken_text_is_mended_at_its_line_and_other_bytes_stay)
{
    driver* d =
        driver_open(DRIVER_FILES("game.yaml", sound_game, "more.yaml",
                                 "# \xF0\x9F\x90\xBA\r\npresets:\r\n  @fox: {}\r\n# \xF0\x9F\xA6\x8A"));
    click_first_problem(d);
    driver_press(d, CAIRN_GUI_DELETE);
    driver_type(d, "# r\xC3\xB6t");
    driver_press(d, CAIRN_GUI_ENTER);
    driver_type(d, "  ");
    driver_press(d, DRIVER_CONTROL | 's');
    assert_on_disk(d, "more.yaml",
                   "# \xF0\x9F\x90\xBA\r\npresets:\r\n  # r\xC3\xB6t\r\n  fox: {}\r\n# \xF0\x9F\xA6\x8A");
    assert_true(driver_shows(d, "No problems"));
    driver_press(d, DRIVER_CONTROL | 'z');
    assert_contains(driver_text(d, "more.yaml"), "presets:\r\n  @fox");
    driver_close(d);
}

TEST(a_fault_in_lua_opens_its_text_and_escape_keeps_the_typing)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", sound_game, "odd.lua", "local a = 1\n) oops\n"));
    click_first_problem(d);
    driver_press(d, CAIRN_GUI_HOME);
    driver_type(d, "--");
    driver_press(d, CAIRN_GUI_ESCAPE);
    assert_string_equal(driver_text(d, "odd.lua"), "local a = 1\n--) oops\n");
    assert_true(driver_shows(d, "No problems"));
    driver_close(d);
}

TEST(typing_does_not_write_over_a_change_on_disk)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", sound_game, "odd.lua", ") oops\n"));
    click_first_problem(d);
    scratch_write(driver_folder(d), "odd.lua", "-- mended elsewhere");
    driver_wait(d, A_SECOND);
    driver_click(d, "text");
    driver_type(d, "!");
    assert_string_equal(driver_text(d, "odd.lua"), "-- mended elsewhere!");
    driver_close(d);
}

TEST(typing_that_a_mod_may_not_keep_is_not_shown_as_kept)
{
    driver* d = driver_open_with_mod(DRIVER_FILES("game.yaml", sound_game, "odd.lua", ") oops"),
                                     DRIVER_FILES("mod.yaml", "id: extra\n"));
    click_first_problem(d);
    driver_type(d, "--");
    assert_true(driver_shows(d, "cannot be changed"));
    driver_click(d, "text");
    driver_press(d, DRIVER_CONTROL | 'a');
    driver_press(d, DRIVER_CONTROL | 'c');
    assert_string_equal(cairn_gui_clipboard(driver_editor(d)->gui), ") oops");
    driver_close(d);
}

static bool draws_after(driver* d, cairn_wish wish)
{
    cairn_editor* editor = driver_editor(d);
    editor->shell->wish = wish;
    return cairn_editor_frame_unless_outdated(editor, (cairn_vec2){1280, 720}, editor->time + 0.01);
}

TEST(an_outdated_picture_is_not_drawn_but_never_two_in_a_row)
{
    driver* d = open_edited();
    assert_true(draws_after(d, CAIRN_NO_WISH));
    assert_false(draws_after(d, CAIRN_WISH_UNDO));
    assert_true(draws_after(d, CAIRN_WISH_REDO));
    assert_true(draws_after(d, CAIRN_NO_WISH));
    driver_close(d);
}

TEST(the_slow_checks_wait_while_they_are_put_off)
{
    driver* d = open_edited();
    cairn_editor* editor = driver_editor(d);
    for (uint32_t i = 0; i < A_SECOND; i++) {
        cairn_workspace_put_off_checks(editor->workspace, editor->time);
        driver_wait(d, 1);
    }
    assert_false(cairn_workspace_is_settled(editor->workspace));
    driver_wait(d, A_SECOND);
    assert_true(cairn_workspace_is_settled(editor->workspace));
    driver_close(d);
}

TEST(a_field_keeps_every_letter_and_passes_them_through_the_clipboard)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", sound_game, "odd.lua", "-- \U0001F43A \uA000\n) oops"));
    click_first_problem(d);
    driver_type(d, "--\U0001F98A\uA001");
    driver_press(d, DRIVER_CONTROL | 'a');
    driver_press(d, DRIVER_CONTROL | 'c');
    assert_string_equal(cairn_gui_clipboard(driver_editor(d)->gui),
                        "-- \U0001F43A \uA000\n--\U0001F98A\uA001) oops");
    assert_string_equal(driver_text(d, "odd.lua"), cairn_gui_clipboard(driver_editor(d)->gui));
    cairn_gui_set_clipboard(driver_editor(d)->gui, "--\U0001F989");
    driver_press(d, DRIVER_CONTROL | 'v');
    assert_string_equal(driver_text(d, "odd.lua"), "--\U0001F989");
    driver_close(d);
}

TEST(letters_that_no_longer_fit_are_cut_off_whole)
{
    cairn_letters letters = {0};
    char text[] = "\U0001F43A\U0001F98A\u00E9";
    assert_int_equal(cairn_narrow_letters(&letters, text, 8), 6);
    cairn_widen_letters(&letters, text, sizeof text - 1);
    assert_string_equal(text, "\U0001F43A\U0001F98A");
    (void)cairn_narrow_letters(&letters, text, 0);
    cairn_widen_letters(&letters, text, 8);
    assert_string_equal(text, "\U0001F43A");
}

// The queue of input, with a few widgets of its own.

typedef struct bench {
    cairn_desk desk;
    uint32_t clicks;
    char text[32];
    char dropped[32];
    double number;
    cairn_box boxes[4];
} bench;

static void lay_out(bench* b)
{
    cairn_gui* gui = b->desk.gui;
    cairn_desk_feed(&b->desk);
    cairn_gui_begin_frame(gui, (cairn_vec2){400, 300}, 2); // Very slow pictures.
    assert_true(cairn_gui_begin_window(gui, "bench", (cairn_box){0, 0, 400, 300}, CAIRN_GUI_PLAIN));
    (void)cairn_gui_text_field(gui, "field", NULL, b->text, sizeof b->text);
    b->boxes[0] = cairn_gui_last(gui).box;
    const char* dropped = cairn_gui_accept(gui, "names");
    if (dropped != NULL) {
        strncat(b->dropped, dropped, 8);
    }
    b->clicks += cairn_gui_button_pressed(gui, "a") ? 1 : 0;
    b->boxes[1] = cairn_gui_last(gui).box;
    (void)cairn_gui_button_pressed(gui, "a##%s%n");
    b->boxes[2] = cairn_gui_last(gui).box;
    cairn_gui_offer(gui, "names", "wolf");
    (void)cairn_gui_number(gui, "number", &b->number, (cairn_gui_number_style){.speed = 0.1F});
    b->boxes[3] = cairn_gui_last(gui).box;
    cairn_gui_end_window(gui);
    cairn_gui_end_frame(gui);
}

static void queue_drag(bench* b, uint32_t from, uint32_t to)
{
    for (uint32_t i = 0; i < 2; i++) {
        const cairn_box box = b->boxes[i == 0 ? from : to];
        cairn_desk_take(&b->desk, (cairn_desktop_event){.pointer = {box.left + 4, box.top + 4}});
        cairn_desk_take(&b->desk, (cairn_desktop_event){.kind = CAIRN_DESKTOP_BUTTON, .is_down = i == 0});
    }
}

static void queue_keys(bench* b, const char* keys)
{
    for (; *keys != '\0'; keys++) {
        const uint32_t code = *keys == '\b' ? CAIRN_DESKTOP_BACKSPACE : (uint32_t)*keys;
        cairn_desk_take(&b->desk,
                        (cairn_desktop_event){.kind = CAIRN_DESKTOP_KEY, .code = code, .is_down = true});
        if (*keys != '\b') {
            cairn_desk_take(&b->desk, (cairn_desktop_event){.kind = CAIRN_DESKTOP_TEXT, .text = {*keys}});
        }
        cairn_desk_take(&b->desk, (cairn_desktop_event){.kind = CAIRN_DESKTOP_KEY, .code = code});
    }
}

TEST(a_burst_of_input_within_one_slow_picture_all_arrives)
{
    bench b = {0};
    assert_int_equal(cairn_desk_open(&b.desk, (cairn_allocator){0}, NULL, NULL), CAIRN_OK);
    lay_out(&b);
    assert_true(b.boxes[2].width > 3 * b.boxes[1].width); // The label is whole.
    queue_drag(&b, 1, 1);
    queue_drag(&b, 1, 1);
    queue_drag(&b, 0, 0);
    queue_keys(&b, "hellxx\b\bo");
    queue_drag(&b, 3, 3);
    queue_keys(&b, "2.25");
    queue_drag(&b, 1, 1);
    queue_drag(&b, 2, 0);
    while (cairn_desk_is_busy(&b.desk)) {
        lay_out(&b);
    }
    assert_int_equal(b.clicks, 3);
    assert_string_equal(b.text, "hello");
    assert_true(b.number == 2.25);
    assert_string_equal(b.dropped, "wolf");
    cairn_desk_close(&b.desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_undo_redo_and_save),
        cmocka_unit_test(the_menus_name_the_step_and_list_the_keys),
        cmocka_unit_test(a_step_left_open_ends_when_the_buttons_are_up),
        cmocka_unit_test(closing_asks_about_unsaved_edits),
        cmocka_unit_test(a_change_on_disk_under_unsaved_edits_must_be_decided),
        cmocka_unit_test(a_fault_in_a_definition_leads_to_its_page),
        cmocka_unit_test(broken_text_is_mended_at_its_line_and_other_bytes_stay),
        cmocka_unit_test(a_fault_in_lua_opens_its_text_and_escape_keeps_the_typing),
        cmocka_unit_test(typing_does_not_write_over_a_change_on_disk),
        cmocka_unit_test(typing_that_a_mod_may_not_keep_is_not_shown_as_kept),
        cmocka_unit_test(an_outdated_picture_is_not_drawn_but_never_two_in_a_row),
        cmocka_unit_test(the_slow_checks_wait_while_they_are_put_off),
        cmocka_unit_test(a_field_keeps_every_letter_and_passes_them_through_the_clipboard),
        cmocka_unit_test(letters_that_no_longer_fit_are_cut_off_whole),
        cmocka_unit_test(a_burst_of_input_within_one_slow_picture_all_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
