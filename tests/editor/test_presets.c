// The page "Presets", worked as a user works it; and the viewport without a renderer.
#include "driver.h"
#include "editor/view/viewport.h"
#include "render/tools.h"
#include "support/test.h"

#include <string.h>

static const char beasts[] = "models:\n"
                             "  block: {parts: {a: {size: [2, 1, 0.5]}}}\n"
                             "moves:\n"
                             "  pounce: {duration: 2, strike: 0.5}\n"
                             "presets:\n"
                             "  beast:  # Every animal.\n"
                             "    abstract: true\n"
                             "    systems:\n"
                             "      place:\n"
                             "      health: {max: 20}\n"
                             "      body: {model: block}\n"
                             "  glowing:\n"
                             "    abstract: true\n"
                             "    systems:\n"
                             "      light:\n"
                             "  wolf:\n"
                             "    extends: beast\n"
                             "    systems:\n"
                             "      health: {max: 14}\n"
                             "      collider:\n"
                             "  cub:\n"
                             "    extends: wolf\n";

// The page opens on the wolf, which unfolds `health`, the first system that it writes.
static driver* open_on(const char* text, const char* preset)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", "id: zoo\n", "beasts.yaml", text));
    driver_reveal(d, "presets", preset);
    return d;
}

static const cairn_preset* preset_of(driver* d, const char* id)
{
    const cairn_definition* found = cairn_content_find(cairn_editor_content(driver_editor(d)), "presets", id);
    assert_true(found != NULL && found->value != NULL);
    return found->value;
}

static bool has_system(driver* d, const char* preset, const char* system)
{
    return cairn_preset_find_system(preset_of(d, preset), cairn_name_of(system)) != NULL;
}

static void click_after(driver* d, const char* anchor, const char* label)
{
    driver_click_at(d, driver_after(d, anchor, label), CAIRN_GUI_LEFT_BUTTON);
}

static void pick(driver* d, const char* button, const char* choice)
{
    driver_click(d, button);
    driver_type(d, choice);
    driver_press(d, CAIRN_GUI_ENTER);
}

static void undo_all_and_close(driver* d, const char* text)
{
    while (cairn_workspace_undo(driver_editor(d)->workspace)) {
        driver_wait(d, 2);
    }
    assert_string_equal(driver_text(d, "beasts.yaml"), text);
    driver_close(d);
}

TEST(the_stack_shows_in_running_order_with_where_each_system_came_from)
{
    driver* d = open_on(beasts, "wolf");
    const cairn_preset* wolf = preset_of(d, "wolf");
    assert_true(driver_shows(d, "4 systems"));
    for (uint32_t i = 1; i < wolf->system_count; i++) {
        assert_true(driver_at(d, wolf->systems[i - 1].system->name).y <
                    driver_at(d, wolf->systems[i].system->name).y);
    }
    assert_int_equal(driver_count(d, "from beast"), 2);
    assert_int_equal(driver_count(d, "from beast, changed"), 1);
    assert_int_equal(driver_count(d, "added here"), 1);
    driver_fill(d, "stack filter", "max");
    assert_int_equal(driver_count(d, "body"), 0);
    assert_int_equal(driver_count(d, "health"), 1);
    driver_close(d);
}

TEST(a_setting_is_changed_in_its_systems_form)
{
    driver* d = open_on(beasts, "cub");
    assert_true(driver_shows(d, "damage"));
    driver_fill(d, "max", "5");
    assert_contains(driver_text(d, "beasts.yaml"), "max: 5");
    assert_contains(driver_text(d, "beasts.yaml"), "health: {max: 14}");
    assert_int_equal(driver_count(d, "from beast, changed"), 1);
    undo_all_and_close(d, beasts);
}

TEST(an_inherited_system_is_removed_with_without_and_restored_to_the_byte)
{
    driver* d = open_on(beasts, "cub");
    driver_click(d, "collider");
    static const char* const systems[] = {"health", "collider"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(systems); i++) {
        click_after(d, systems[i], "Remove");
        assert_false(has_system(d, "cub", systems[i]));
        assert_true(has_system(d, "wolf", systems[i]));
    }
    assert_contains(driver_text(d, "beasts.yaml"), "without");
    assert_int_equal(driver_count(d, "removed here"), 2);
    click_after(d, "health", "Restore");
    assert_true(has_system(d, "cub", "health") && !has_system(d, "cub", "collider"));
    driver_click(d, "Restore");
    assert_string_equal(driver_text(d, "beasts.yaml"), beasts);
    undo_all_and_close(d, beasts);
}

TEST(a_system_is_added_from_a_search_and_opens)
{
    driver* d = open_on(beasts, "cub");
    pick(d, "Add a system", "light");
    assert_true(has_system(d, "cub", "light") && !has_system(d, "wolf", "light"));
    assert_string_equal(cairn_workspace_undo_title(driver_editor(d)->workspace), "Add light");
    click_after(d, "light", "Remove");
    assert_false(has_system(d, "cub", "light"));
    assert_null(strstr(driver_text(d, "beasts.yaml"), "without"));
    undo_all_and_close(d, beasts);
}

TEST(parents_are_added_and_removed_and_a_descendant_is_not_offered)
{
    driver* d = open_on(beasts, "wolf");
    assert_true(driver_shows(d, "Extended by 1 preset"));
    pick(d, "Add a parent", "cub");
    assert_string_equal(driver_text(d, "beasts.yaml"), beasts);
    driver_press(d, CAIRN_GUI_ESCAPE);
    driver_click(d, "turntable");
    pick(d, "Add a parent", "glowing");
    assert_true(has_system(d, "cub", "light") && has_system(d, "cub", "body"));
    click_after(d, "Extends", "×");
    assert_contains(driver_text(d, "beasts.yaml"), "extends: glowing\n");
    click_after(d, "Extends", "×");
    assert_contains(driver_text(d, "beasts.yaml"), "  wolf:\n    systems:");
    undo_all_and_close(d, beasts);
}

TEST(a_child_is_made_and_shown_unless_its_id_is_taken)
{
    driver* d = open_on(beasts, "beast");
    assert_true(driver_shows(d, "Abstract, so shown as wolf"));
    pick(d, "Make a child", "cub");
    assert_true(driver_shows(d, "already a preset"));
    driver_fill(d, "child's id", "fox");
    driver_wait(d, 2);
    assert_true(has_system(d, "fox", "health"));
    assert_int_equal(driver_count(d, "from beast"), 3);
    undo_all_and_close(d, beasts);
}

TEST(a_preset_with_errors_shows_its_stack_and_can_be_mended)
{
    static const char broken[] = "presets:\n"
                                 "  beast: {systems: {health: {max: 20}}}\n"
                                 "  wolf:\n"
                                 "    extends: [beast, beest]\n"
                                 "    systems:\n"
                                 "      helth: {max: 14}\n"
                                 "  hen: {extends: egg, systems: 3}\n"
                                 "  egg: {extends: hen, without: [[a]]}\n"
                                 "  odd: 7\n";
    driver* d = open_on(broken, "hen");
    driver_reveal(d, "presets", "egg");
    driver_reveal(d, "presets", "odd");
    driver_reveal(d, "presets", "wolf");
    assert_true(driver_shows(d, "until the errors are mended"));
    assert_int_equal(driver_count(d, "from beast"), 1);
    driver_click(d, "helth");
    click_after(d, "helth", "Remove");
    click_after(d, "beest", "×");
    assert_true(has_system(d, "wolf", "health"));
    undo_all_and_close(d, broken);
}

TEST(in_a_mod_the_stack_is_changed_by_patches)
{
    driver* d = driver_open_with_mod(DRIVER_FILES("game.yaml", "id: zoo\n", "beasts.yaml", beasts),
                                     DRIVER_FILES("mod.yaml", "id: tame\n"));
    driver_reveal(d, "presets", "cub");
    click_after(d, "health", "Remove");
    assert_false(has_system(d, "cub", "health"));
    driver_click(d, "Restore");
    assert_true(has_system(d, "cub", "health"));
    click_after(d, "Extends", "×");
    assert_int_equal(preset_of(d, "cub")->system_count, 0);
    assert_string_equal(driver_text(d, "beasts.yaml"), beasts);
    driver_close(d);
}

TEST(the_turntable_measures_scrubs_rerolls_and_comes_to_rest)
{
    driver* d = open_on(beasts, "wolf");
    assert_true(driver_shows(d, "100 cm tall, 200 long, 50 wide"));
    pick(d, "Move", "pounce");
    driver_click(d, "scrubber");
    driver_wait(d, 10);
    assert_true(driver_shows(d, "1.00 s") || driver_shows(d, "0.99 s"));
    driver_click(d, "Reroll");
    assert_true(driver_shows(d, "seed 2") && driver_editor(d)->is_moving);
    const cairn_vec2 middle = driver_at(d, "turntable");
    driver_drag(d, middle, cairn_vec2_make(middle.x + 50, middle.y), CAIRN_GUI_LEFT_BUTTON);
    driver_wait(d, 10);
    assert_false(driver_editor(d)->is_moving);

    cairn_workspace_set(
        driver_editor(d)->workspace,
        CAIRN_KEY(CAIRN_KEY(CAIRN_KEY(CAIRN_KEY(CAIRN_ROOT("models"), "block"), "parts"), "a"), "size"),
        "[2, 3, 1]");
    driver_wait(d, 2);
    assert_true(driver_shows(d, "300 cm tall, 200 long, 100 wide"));
    driver_reveal(d, "presets", "glowing");
    assert_true(driver_shows(d, "Nothing to see"));
    driver_close(d);
}

// The renderer loads a model only to draw it, so its count tells which thumbnails were drawn.
TEST(thumbnails_come_a_few_at_a_time_and_are_drawn_again_only_if_their_look_changes)
{
    static const char row[] = "models: {a: &a {parts: {p: {}}}, b: *a, c: *a, d: *a, e: *a}\n"
                              "presets:\n"
                              "  bare: {}\n"
                              "  a: {systems: {place: , body: {model: a}}}\n"
                              "  b: {systems: {place: , body: {model: b}}}\n"
                              "  c: {systems: {place: , body: {model: c}}}\n"
                              "  d: {systems: {place: , body: {model: d}}}\n"
                              "  e: {systems: {place: , body: {model: e}}}\n";
    cairn_platform* platform = NULL;
    cairn_renderer* renderer = NULL;
    assert_int_equal(
        cairn_platform_create(&(cairn_platform_def){.width = 16, .height = 16, .off_screen = true}, &platform,
                              NULL),
        CAIRN_OK);
    assert_int_equal(cairn_renderer_create(&(cairn_renderer_def){0}, &renderer, NULL), CAIRN_OK);
    driver* d = open_on(row, "bare");
    cairn_workspace* workspace = driver_editor(d)->workspace;
    driver_editor(d)->renderer = renderer;
    driver_wait(d, 1);
    assert_in_range(cairn_renderer_model_count(renderer), 1, 2);
    driver_wait(d, 5);
    assert_true(cairn_renderer_model_count(renderer) >= 5);

    cairn_renderer_forget_models(renderer);
    assert_true(cairn_workspace_set(
        workspace, CAIRN_KEY(CAIRN_KEY(CAIRN_SPOT_OF("presets", "a"), "systems"), "health"), "{}"));
    driver_wait(d, 5);
    assert_int_equal(cairn_renderer_model_count(renderer), 0);
    assert_true(cairn_workspace_set(workspace, CAIRN_SPOT_OF("models", "c"), "{parts: {p: {shape: cone}}}"));
    driver_wait(d, 5);
    assert_int_equal(cairn_renderer_model_count(renderer), 1);
    driver_close(d);
    cairn_renderer_destroy(renderer);
    cairn_platform_destroy(platform);
}

static void steer_once(cairn_editor* editor, cairn_viewport* viewport, cairn_scene* scene)
{
    cairn_gui_begin_frame(editor->gui, cairn_vec2_make(800, 600), CAIRN_FRAME_SECONDS);
    assert_true(
        cairn_gui_begin_window(editor->gui, "own", (cairn_box){0, 0, 800, 600}, CAIRN_GUI_UNSCROLLED));
    cairn_viewport_show(editor, viewport, "view", cairn_vec2_make(700, 500), scene, 0);
    cairn_viewport_steer(editor, viewport, &scene->focus);
    cairn_gui_end_window(editor->gui);
    cairn_gui_end_frame(editor->gui);
}

TEST(a_viewport_keeps_the_ground_under_the_pointer_as_it_zooms_and_pans)
{
    driver* d = open_on(beasts, "wolf");
    cairn_editor* editor = driver_editor(d);
    cairn_viewport viewport = {.lens = {70, 100}};
    cairn_scene scene = {.registry = cairn_editor_registry(editor), .focus = {40, -9}};
    const cairn_vec2 places[] = {{500, 120}, {500, 120}, {500, 120}, {500, 120},
                                 {500, 120}, {400, 200}, {250, 330}};
    cairn_vec2 ground = {0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(places); i++) {
        cairn_gui_feed_pointer(editor->gui, places[i], i == 2 ? 3 : 0);
        cairn_gui_feed_button(editor->gui, CAIRN_GUI_RIGHT_BUTTON, i >= 4);
        steer_once(editor, &viewport, &scene);
        ground = i == 0 ? cairn_viewport_ground_at(&viewport, places[0]) : ground;
    }
    steer_once(editor, &viewport, &scene);
    assert_true(viewport.lens.distance < 70);
    assert_true(cairn_vec2_distance(cairn_viewport_pixel_of(&viewport, ground, 0), places[6]) < 0.1F);
    cairn_viewport_free(editor, &viewport);
    driver_close(d);
}

TEST(the_turntable_rests_while_nobody_is_there)
{
    driver* d = open_on(beasts, "wolf");
    cairn_editor* editor = driver_editor(d);
    driver_hover(d, driver_at(d, "scrubber"));
    assert_true(editor->is_moving);
    for (uint32_t i = 0; i < 20; i++) {
        cairn_editor_frame(editor, cairn_vec2_make(1920, 1080), editor->time + 1);
    }
    assert_false(editor->is_moving);
    driver_hover(d, driver_at(d, "turntable"));
    assert_true(editor->is_moving);
    driver_close(d);
}

TEST(what_scenarios_define_is_hidden_until_asked_for_and_takes_no_new_content)
{
    static const char drills[] =
        "presets: {drill: {extends: wolf}, a: {}, b: {}, c: {}, faulty: {extends: nobody}}\n";
    driver* d = driver_open(
        DRIVER_FILES("game.yaml", "id: zoo\n", "beasts.yaml", beasts, "scenarios/drills.yaml", drills));
    driver_reveal(d, "presets", "wolf");
    assert_int_equal(driver_count(d, "faulty"), 1);
    assert_int_equal(driver_count(d, "drill"), 0);
    driver_reveal(d, "presets", "glowing");
    driver_click(d, "Add a parent");
    assert_int_equal(driver_count(d, "drill"), 0);
    assert_true(driver_after(d, "Find", "cub").y < driver_after(d, "Find", "wolf").y);
    driver_press(d, CAIRN_GUI_ESCAPE);
    driver_click(d, "View");
    driver_click(d, "Show what scenarios define");
    assert_int_equal(driver_count(d, "drill"), 1);
    assert_true(cairn_workspace_define(driver_editor(d)->workspace, "presets", "fox", "{}", NULL));
    assert_contains(driver_text(d, "beasts.yaml"), "fox");
    driver_close(d);
}

TEST(an_overridden_path_names_the_same_file_from_another_folder)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", "id: zoo\n", "art/models.yaml",
                                         "models: {hound: {file: hound.glb}}\n", "art/hound.glb", "",
                                         "pets/pets.yaml", "models:\n  pup:\n    extends: hound\n"));
    driver_reveal(d, "models", "pup");
    driver_click(d, "Override file");
    assert_string_equal(driver_text(d, "pets/pets.yaml"),
                        "models:\n  pup:\n    extends: hound\n    file: ../art/hound.glb\n");
    driver_close(d);
}

TEST(keys_meant_for_a_parents_tree_are_dropped_in_one_step)
{
    static const char pack[] = "trees:\n"
                               "  bold: {keys: {nerve: number, rest: number, cry: name}, root: {wait: 1}}\n"
                               "  meek: {keys: {rest: number}, root: {wait: 1}}\n"
                               "presets:\n"
                               "  wolf: {systems: {ai: {tree: bold, keys: {nerve: 1, rest: 2, cry: howl}}}}\n"
                               "  cub: {extends: wolf, systems: {ai: {tree: meek}}}\n";
    driver* d = open_on(pack, "cub");
    driver_click(d, "Drop the keys that its tree lacks");
    assert_contains(driver_text(d, "beasts.yaml"), "{tree: meek, keys: {without: [nerve, cry]}}");
    assert_int_equal(cairn_workspace_problems(driver_editor(d)->workspace)->count, 0);
    assert_false(driver_shows(d, "Drop the keys"));
    undo_all_and_close(d, pack);
}

TEST(a_mod_patches_a_scenarios_preset_among_its_own_scenarios)
{
    driver* d = driver_open_with_mod(DRIVER_FILES("game.yaml", "id: zoo\n", "scenarios/beasts.yaml", beasts),
                                     DRIVER_FILES("mod.yaml", "id: extra\n"));
    driver_reveal(d, "presets", "wolf");
    driver_fill(d, "max", "30");
    assert_contains(driver_text(d, "../mod/scenarios/patches.yaml"), "max: 30");
    assert_int_equal(cairn_workspace_problems(driver_editor(d)->workspace)->count, 0);
    driver_close(d);
}

TEST(entering_a_whole_id_chooses_it_over_those_that_hold_it)
{
    driver* d = open_on("presets: {lone_wolf: {}, wolf: {systems: {place: }}}\n", "lone_wolf");
    driver_fill(d, "Search", "wolf");
    assert_true(driver_shows(d, "1 system"));
    driver_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stack_shows_in_running_order_with_where_each_system_came_from),
        cmocka_unit_test(a_setting_is_changed_in_its_systems_form),
        cmocka_unit_test(an_inherited_system_is_removed_with_without_and_restored_to_the_byte),
        cmocka_unit_test(a_system_is_added_from_a_search_and_opens),
        cmocka_unit_test(parents_are_added_and_removed_and_a_descendant_is_not_offered),
        cmocka_unit_test(a_child_is_made_and_shown_unless_its_id_is_taken),
        cmocka_unit_test(a_preset_with_errors_shows_its_stack_and_can_be_mended),
        cmocka_unit_test(in_a_mod_the_stack_is_changed_by_patches),
        cmocka_unit_test(the_turntable_measures_scrubs_rerolls_and_comes_to_rest),
        cmocka_unit_test(thumbnails_come_a_few_at_a_time_and_are_drawn_again_only_if_their_look_changes),
        cmocka_unit_test(a_viewport_keeps_the_ground_under_the_pointer_as_it_zooms_and_pans),
        cmocka_unit_test(the_turntable_rests_while_nobody_is_there),
        cmocka_unit_test(what_scenarios_define_is_hidden_until_asked_for_and_takes_no_new_content),
        cmocka_unit_test(an_overridden_path_names_the_same_file_from_another_folder),
        cmocka_unit_test(keys_meant_for_a_parents_tree_are_dropped_in_one_step),
        cmocka_unit_test(a_mod_patches_a_scenarios_preset_among_its_own_scenarios),
        cmocka_unit_test(entering_a_whole_id_chooses_it_over_those_that_hold_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
