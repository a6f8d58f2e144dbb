// Forms, pickers and the browser, through the page "Content".
#include "driver.h"
#include "editor/gui/desk.h"
#include "editor/view/form.h"
#include "support/test.h"

#include "base/value.h"
#include "content/tools.h"

static const char moves[] = "moves:\n"
                            "  base:\n"
                            "    abstract: true\n"
                            "    unskippable: 0.02\n"
                            "    distance: 0.1   # Short.\n"
                            "  hop:\n"
                            "    extends: base\n"
                            "    duration: 0.5\n"
                            "    distance: {times: 3}\n"
                            "  leap:\n"
                            "    extends: hop\n"
                            "    power: 2\n";

static driver* open_at(const char* text, const char* kind, const char* id)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", "id: test\n", "a.yaml", text));
    driver_reveal(d, kind, id);
    return d;
}

static const char* text_of(driver* d)
{
    return driver_text(d, "a.yaml");
}

static void assert_sound(driver* d)
{
    const cairn_report* problems = cairn_workspace_problems(driver_editor(d)->workspace);
    if (problems->error_count > 0) {
        fail_msg("%s, in:\n%s", problems->messages[0].text, text_of(d));
    }
}

// Exactly so many steps must bring back the text.
static void undo_and_close(driver* d, uint32_t steps, const char* original)
{
    for (uint32_t i = 0; i < steps; i++) {
        assert_true(cairn_workspace_undo(driver_editor(d)->workspace));
    }
    assert_null(cairn_workspace_undo_title(driver_editor(d)->workspace));
    assert_string_equal(text_of(d), original);
    driver_close(d);
}

static void type_and_enter(driver* d, const char* text)
{
    driver_type(d, text);
    driver_press(d, CAIRN_GUI_ENTER);
}

TEST(rows_say_where_values_came_from_and_go_there)
{
    driver* d = open_at(moves, "moves", "leap");
    assert_true(driver_shows(d, "power: here") && driver_shows(d, "sweep: default"));
    driver_hover(d, driver_at(d, "distance: hop"));
    driver_wait(d, 30);
    assert_true(driver_shows(d, "Set to 0.1 in base, by test (") &&
                driver_shows(d, "a.yaml:5)\nTimes 3 in hop"));
    driver_click(d, "Override distance");
    assert_contains(text_of(d), "power: 2\n    distance: 0.3\n");
    driver_click(d, "Revert distance");
    assert_string_equal(text_of(d), moves);
    driver_click(d, "distance: hop");
    assert_true(driver_shows(d, "distance: times 3"));
    undo_and_close(d, 2, moves);
}

TEST(typed_numbers_are_read_as_meant_or_refused_aloud)
{
    static const char* const cases[][3] = {
        {"1,5", "duration: 1.5\n", NULL},
        {" 0.25 s", "duration: 0.25\n", NULL},
        {"1,000", "duration: 0.25\n", "not entered"},
        {"soon", "duration: 0.25\n", "not entered"},
        {"9999", "duration: 600\n", "from 0.02 to 600 s, so it is now 600"},
        {"*2", "duration: {times: 2}\n", NULL},
    };
    driver* d = open_at(moves, "moves", "hop");
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        driver_fill(d, "duration", cases[i][0]);
        assert_contains(text_of(d), cases[i][1]);
        assert_true(cases[i][2] != NULL ? driver_shows(d, cases[i][2]) : !driver_shows(d, "It must be"));
    }
    driver_click(d, "duration");
    driver_type(d, "-1");
    driver_press(d, CAIRN_GUI_TAB);
    assert_true(driver_shows(d, "so it is now 0.02"));
    undo_and_close(d, 5, moves);
}

TEST(typing_is_entered_on_leaving_and_dropped_on_escape)
{
    driver* d = open_at(moves, "moves", "leap");
    driver_click(d, "power");
    driver_type(d, "7");
    assert_string_equal(text_of(d), moves);
    driver_click(d, "duration");
    assert_contains(text_of(d), "power: 7\n");
    driver_type(d, "9");
    driver_press(d, CAIRN_GUI_ESCAPE);
    driver_click(d, "clip");
    driver_type(d, "no: #1");
    driver_click(d, "hop");
    assert_contains(text_of(d), "power: 7\n    clip: ");
    assert_contains(text_of(d), "no: #1");
    assert_sound(d);
    undo_and_close(d, 2, moves);
}

TEST(a_drag_shows_as_it_goes_and_is_one_step)
{
    driver* d = open_at(moves, "moves", "leap");
    const cairn_vec2 at = driver_at(d, "power");
    driver_hover(d, at);
    driver_button(d, CAIRN_GUI_LEFT_BUTTON, true);
    driver_hover(d, (cairn_vec2){at.x + 15, at.y});
    assert_contains(text_of(d), "power: 2.3\n");
    driver_hover(d, (cairn_vec2){at.x - 300, at.y});
    assert_contains(text_of(d), "power: 0\n");
    driver_button(d, CAIRN_GUI_LEFT_BUTTON, false);
    undo_and_close(d, 1, moves);
}

TEST(references_are_picked_dropped_and_followed)
{
    driver* d = open_at(moves, "moves", "leap");
    driver_click(d, "next");
    driver_type(d, "bas");
    assert_true(driver_shows(d, "Nothing matches"));
    driver_press(d, DRIVER_CONTROL | 'a');
    type_and_enter(d, "WHEEL cart");
    assert_contains(text_of(d), "next: cartwheel\n");
    driver_drag(d, driver_at(d, "hop"), driver_at(d, "fallback"), CAIRN_GUI_LEFT_BUTTON);
    assert_contains(text_of(d), "fallback: hop\n");
    driver_click(d, "priority");
    driver_click(d, "idle");
    assert_contains(text_of(d), "priority: idle\n");
    driver_click(d, "Go to fallback");
    assert_true(driver_shows(d, "distance: times 3"));
    undo_and_close(d, 3, moves);
}

TEST(lists_are_added_to_reordered_and_shortened)
{
    static const char text[] =
        "factions:\n  cats: {hunts: [mice, birds]}\n  mice: {}\n  birds: {}\n  fish: {}\n";
    driver* d = open_at(text, "factions", "cats");
    driver_click(d, "Add to hunts");
    type_and_enter(d, "fish");
    assert_contains(text_of(d), "[mice, birds, fish]");
    driver_click(d, "Lower hunts 1");
    assert_contains(text_of(d), "[birds, mice, fish]");
    driver_click(d, "Raise hunts 3");
    driver_click(d, "Remove hunts 1");
    assert_contains(text_of(d), "[fish, mice]");
    driver_click(d, "Add to fears");
    type_and_enter(d, "birds");
    assert_contains(text_of(d), "fears: [birds]");
    undo_and_close(d, 5, text);
}

TEST(maps_gain_rename_and_lose_entries_with_their_parts)
{
    static const char text[] = "models:\n  box:\n    parts:\n      lid: {size: [1, 2, 3]}\n";
    driver* d = open_at(text, "models", "box");
    driver_fill(d, "size y", "0.3");
    driver_fill(d, "color", "F80");
    assert_contains(text_of(d), "size: [1, 0.3, 3]");
    assert_contains(text_of(d), "#ff8800");
    driver_click(d, "Add to parts");
    type_and_enter(d, "lid");
    assert_true(driver_shows(d, "of that name already"));
    type_and_enter(d, "foot");
    assert_contains(text_of(d), "foot:");
    driver_click(d, "Remove foot");
    driver_click(d, "Rename lid");
    type_and_enter(d, "top");
    assert_contains(text_of(d), "top: {size: [1, 0.3, 3]");
    assert_sound(d);
    undo_and_close(d, 5, text);
}

TEST(a_definition_with_errors_is_mended_in_its_form)
{
    static const char text[] =
        "moves:\n  hop:\n    durration: 2\n    junk: [1]\n    power: lots\n    sweep: [1]\n";
    driver* d = open_at(text, "moves", "hop");
    assert_int_equal(driver_count(d, "error"), 1);
    assert_true(driver_shows(d, "did you mean 'duration'") && driver_shows(d, "'power' must be a number"));
    driver_click(d, "Rename durration");
    type_and_enter(d, "duration");
    driver_click(d, "Remove junk");
    driver_fill(d, "power", "3");
    driver_fill(d, "sweep", "[4");
    assert_true(driver_shows(d, "This is not YAML"));
    driver_fill(d, "sweep", "4");
    assert_string_equal(text_of(d), "moves:\n  hop:\n    duration: 2\n    power: 3\n    sweep: 4\n");
    assert_int_equal(driver_count(d, "error"), 0);
    undo_and_close(d, 4, text);
}

TEST(the_browser_searches_adds_copies_and_deletes)
{
    driver* d = open_at(moves, "moves", "leap");
    driver_click(d, "New");
    type_and_enter(d, "hop");
    assert_true(driver_shows(d, "That id is taken"));
    type_and_enter(d, "a: b");
    assert_true(driver_shows(d, "Use letters"));
    type_and_enter(d, "leap_10");
    driver_click(d, "leap");
    driver_click(d, "Duplicate");
    type_and_enter(d, "leap_2");
    assert_contains(text_of(d), "leap_2:");
    assert_sound(d);
    assert_true(driver_shows(d, "power: here") && driver_shows(d, "distance: hop"));
    assert_true(driver_at(d, "leap_2").y < driver_at(d, "leap_10").y);
    driver_click(d, "Search");
    driver_type(d, "_ LE");
    assert_int_equal(driver_count(d, "leap") + driver_count(d, "roll"), 0);
    driver_press(d, CAIRN_GUI_DOWN);
    driver_click(d, "Delete");
    assert_null(strstr(text_of(d), "leap_10"));
    assert_contains(text_of(d), "leap_2:");
    undo_and_close(d, 3, moves);
}

TEST(a_long_list_is_scrolled_to_the_item_that_is_sought)
{
    cairn_text text = {0};
    cairn_text_add(&text, "models:\n  box:\n    hide:\n");
    for (uint32_t i = 1; i <= 2000; i++) {
        cairn_text_format(&text, "      - node%u\n", i);
    }
    driver* d = open_at(text.bytes, "models", "box");
    driver_click(d, "hide");
    assert_true(driver_count(d, "hide 1") == 1 && driver_count(d, "hide 1500") == 0);
    const scratch_path file = scratch_path_of(driver_folder(d), "a.yaml");
    cairn_editor_reveal(driver_editor(d), "models", "box", (cairn_place){file.text, 1503, 9});
    driver_wait(d, 3);
    driver_fill(d, "hide 1500", "found");
    assert_contains(text_of(d), "node1499\n      - found\n      - node1501");
    undo_and_close(d, 1, text.bytes);
    cairn_text_free(&text);
}

TEST(a_mod_overrides_the_game_with_a_patch)
{
    driver* d = driver_open_with_mod(DRIVER_FILES("game.yaml", "id: test\n", "a.yaml", moves),
                                     DRIVER_FILES("mod.yaml", "id: spring\n"));
    driver_reveal(d, "moves", "leap");
    assert_true(driver_shows(d, "power: test"));
    driver_fill(d, "power", "*2");
    assert_true(driver_shows(d, "power: times 2"));
    driver_click(d, "Revert power");
    assert_true(driver_shows(d, "power: test"));
    assert_string_equal(text_of(d), moves);
    undo_and_close(d, 2, moves);
}

TEST(a_color_is_picked_in_one_step)
{
    static const char text[] = "models:\n  box:\n    parts:\n      lid: {color: \"#ff0000\"}\n";
    driver* d = open_at(text, "models", "box");
    driver_click(d, "Pick color");
    const cairn_vec2 at = driver_at(d, "Pick color");
    driver_drag(d, (cairn_vec2){at.x + 40, at.y + 90}, (cairn_vec2){at.x + 90, at.y + 130},
                CAIRN_GUI_LEFT_BUTTON);
    assert_null(strstr(text_of(d), "#ff0000"));
    assert_sound(d);
    undo_and_close(d, 1, text);
}

TEST(verbatim_yaml_and_lone_names_are_edited_as_text)
{
    static const char text[] = "texts:\n  aa: Hello\ntrees:\n  aa:\n    root: {wait: 1}\n";
    driver* d = open_at(text, "texts", "aa");
    driver_fill(d, "words", "Good day");
    assert_contains(text_of(d), "  aa: Good day\n");
    driver_click_at(d, driver_after(d, "Texts", "Trees"), CAIRN_GUI_LEFT_BUTTON);
    driver_fill(d, "root", "wait: 2");
    assert_contains(text_of(d), "root: {wait: 2}\n");
    assert_sound(d);
    undo_and_close(d, 2, text);
}

TEST(parents_are_added_and_dropped)
{
    driver* d = open_at(moves, "moves", "leap");
    driver_click(d, "Add a parent");
    type_and_enter(d, "roll");
    assert_contains(text_of(d), "extends: [hop, roll]\n");
    driver_click_at(d, driver_after(d, "Extends", "hop"), CAIRN_GUI_LEFT_BUTTON);
    driver_click(d, "Stop extending it");
    assert_contains(text_of(d), "extends: roll\n");
    undo_and_close(d, 2, moves);
}

TEST(the_settings_of_the_game_are_a_form_too)
{
    driver* d = open_at(moves, CAIRN_GAME_SETTINGS, "settings");
    driver_fill(d, "title", "Old mill");
    assert_string_equal(driver_text(d, "game.yaml"), "id: test\ntitle: Old mill\n");
    assert_true(driver_shows(d, "title: here"));
    driver_close(d);
}

// Values in memory.

CAIRN_LIST(tally, int32_t);
CAIRN_MAP(scores, cairn_name, float);
CAIRN_STRUCT(purse, (tally, coins, "Coins."), (scores, scores, "Scores."));

typedef struct bench {
    cairn_desk desk;
    cairn_value_form form;
    const char* sought;
    cairn_box found;
} bench;

static void observe(void* context, const char* label, cairn_box box)
{
    bench* b = context;
    b->found = strcmp(label, b->sought) == 0 ? box : b->found;
}

static bool show_value(bench* b)
{
    cairn_gui* gui = b->desk.gui;
    cairn_gui_begin_frame(gui, (cairn_vec2){600, 400}, 0.01F);
    assert_true(cairn_gui_begin_window(gui, "window", (cairn_box){0, 0, 600, 400}, CAIRN_GUI_PLAIN));
    const bool has_changed = cairn_show_value_form(gui, &b->form);
    cairn_gui_end_window(gui);
    cairn_gui_end_frame(gui);
    return has_changed;
}

static bool click_value(bench* b, const char* label)
{
    b->sought = label;
    b->found = (cairn_box){0};
    bool has_changed = show_value(b);
    assert_true(b->found.width > 0);
    cairn_gui_feed_pointer(b->desk.gui, (cairn_vec2){b->found.left + 2, b->found.top + 2}, 0);
    for (uint32_t i = 0; i < 4; i++) {
        cairn_gui_feed_button(b->desk.gui, CAIRN_GUI_LEFT_BUTTON, i == 1);
        has_changed = show_value(b) || has_changed;
    }
    return has_changed;
}

static bool enter_value(bench* b, const char* text)
{
    cairn_gui_feed_text(b->desk.gui, text);
    bool has_changed = false;
    for (uint32_t i = 0; i < 3; i++) {
        cairn_gui_feed_key(b->desk.gui, CAIRN_GUI_ENTER, i == 1);
        has_changed = show_value(b) || has_changed;
    }
    return has_changed;
}

TEST(a_value_in_memory_is_changed_in_place)
{
    purse value = {0};
    cairn_registry* registry = cairn_registry_create(NULL);
    bench b = {.form = {.registry = registry, .type = CAIRN_TYPE(purse), .value = &value}};
    assert_int_equal(cairn_desk_open(&b.desk, (cairn_allocator){0}, NULL, NULL), CAIRN_OK);
    cairn_gui_observe(b.desk.gui, observe, &b);
    assert_true(click_value(&b, "Add to coins") && click_value(&b, "Add to coins"));
    assert_false(click_value(&b, "coins 2"));
    assert_true(enter_value(&b, "6.6") && click_value(&b, "Raise coins 2") &&
                click_value(&b, "Remove coins 2"));
    assert_true(value.coins.count == 1 && value.coins.items[0] == 7);
    assert_true(!click_value(&b, "Add to scores") && enter_value(&b, "ann"));
    assert_true(!click_value(&b, "ann") && enter_value(&b, "2.5"));
    assert_true(!click_value(&b, "Rename ann") && enter_value(&b, "bob"));
    assert_int_equal(value.scores.count, 1);
    assert_true(cairn_name_equals(value.scores.items[0].key, cairn_name_of("bob")) &&
                value.scores.items[0].value == 2.5F);
    b.form.is_read_only = true;
    assert_false(click_value(&b, "bob") || enter_value(&b, "9"));
    cairn_desk_close(&b.desk);
    cairn_value_free((cairn_allocator){0}, CAIRN_TYPE(purse), &value);
    cairn_registry_destroy(registry);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_say_where_values_came_from_and_go_there),
        cmocka_unit_test(typed_numbers_are_read_as_meant_or_refused_aloud),
        cmocka_unit_test(typing_is_entered_on_leaving_and_dropped_on_escape),
        cmocka_unit_test(a_drag_shows_as_it_goes_and_is_one_step),
        cmocka_unit_test(references_are_picked_dropped_and_followed),
        cmocka_unit_test(lists_are_added_to_reordered_and_shortened),
        cmocka_unit_test(maps_gain_rename_and_lose_entries_with_their_parts),
        cmocka_unit_test(a_definition_with_errors_is_mended_in_its_form),
        cmocka_unit_test(the_browser_searches_adds_copies_and_deletes),
        cmocka_unit_test(a_long_list_is_scrolled_to_the_item_that_is_sought),
        cmocka_unit_test(a_mod_overrides_the_game_with_a_patch),
        cmocka_unit_test(a_color_is_picked_in_one_step),
        cmocka_unit_test(verbatim_yaml_and_lone_names_are_edited_as_text),
        cmocka_unit_test(parents_are_added_and_dropped),
        cmocka_unit_test(the_settings_of_the_game_are_a_form_too),
        cmocka_unit_test(a_value_in_memory_is_changed_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
