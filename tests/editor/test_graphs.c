// The pages Trees and Floors, worked as a user does.
#include "editor/driver.h"
#include "support/test.h"

#include <cairn/base/random.h>

#include <stdio.h>

static const char game[] =
    "id: yard\nlevel: yard\nplayer: hero\n"
    "edges: {open: }\n"
    "tile_groups: {all: }\n"
    "levels: {yard: {tiles: {groups: [all], width: 3, height: 3}}}\n"
    "tiles: {lawn: {group: all, edges: {north: open, east: open, south: open, west: open}}}\n"
    "presets:\n"
    "  hero: {systems: {place: , collider: , movement: , player_controls: }}\n"
    "  watchman: {systems: {place: , ai: {tree: sentry}}}\n"
    "rooms: {cell: {size: [10, 10]}}\n";

static const char trees[] = "trees:\n"
                            "  sentry:\n"
                            "    keys: {nerve: {number: 5}, foe: entity}\n"
                            "    root:\n"
                            "      selector:\n"
                            "        - id: duck\n"
                            "          sequence:\n"
                            "            - compare: $foe # Only then.\n"
                            "            - raise: halt\n"
                            "        - {id: watch, wait: 60} # A long time.\n"
                            "        - {id: nap, subtree: doze}\n"
                            "  doze: {root: {invert: pause}}\n"
                            "  recruit: {extends: sentry}\n";

static const char plans[] = "floor_plans:\n"
                            "  cellars:\n"
                            "    start: top\n"
                            "    exit: bottom\n"
                            "    nodes:\n"
                            "      top: {rooms: [cell], canvas: [0, 0]} # The way in.\n"
                            "      run: {after: top, rooms: [cell], length: [2, 2], canvas: [200, 0]}\n"
                            "      nook: {type: branch, after: run, rooms: [cell], canvas: [400, 140]}\n"
                            "      deep: {after: run, from_depth: 2, rooms: [cell], canvas: [400, 0]}\n"
                            "      bottom: {after: deep, rooms: [cell], canvas: [600, 0]}\n";

#define FILES DRIVER_FILES("game.yaml", game, "trees.yaml", trees, "plans.yaml", plans)

static driver* open_at(const char* kind, const char* id)
{
    driver* d = driver_open(FILES);
    driver_reveal(d, kind, id);
    return d;
}

static cairn_workspace* workspace_of(driver* d)
{
    return driver_editor(d)->workspace;
}

static void assert_sound(driver* d)
{
    const cairn_report* problems = cairn_workspace_problems(workspace_of(d));
    if (problems->count > 0) {
        fail_msg("%s\n%s", problems->messages[0].text, driver_text(d, "trees.yaml"));
    }
}

// What a definition says under a key, in flow style.
static void assert_written(driver* d, const char* id, const char* key, const char* expected)
{
    const cairn_node* node = cairn_workspace_own(workspace_of(d), CAIRN_KEY(CAIRN_SPOT_OF("trees", id), key));
    cairn_text text = {0};
    if (node != NULL) {
        cairn_spell_node(&text, node);
    }
    assert_string_equal(cairn_text_string(&text), expected);
    cairn_text_free(&text);
}

static void undo_all_and_close(driver* d)
{
    while (cairn_workspace_undo(workspace_of(d))) {
    }
    assert_string_equal(driver_text(d, "trees.yaml"), trees);
    assert_string_equal(driver_text(d, "plans.yaml"), plans);
    driver_close(d);
}

static cairn_vec2 beside(cairn_vec2 at, float x, float y)
{
    return cairn_vec2_make(at.x + x, at.y + y);
}

// Empty ground near the canvas's bottom left corner.
static cairn_vec2 ground(driver* d)
{
    const cairn_box box = driver_box(d, "Graph", 0);
    return cairn_vec2_make(box.left + 30, box.top + box.height - 70);
}

static void drag(driver* d, cairn_vec2 from, cairn_vec2 to)
{
    driver_drag(d, from, to, CAIRN_GUI_LEFT_BUTTON);
}

static void search(driver* d, const char* text)
{
    driver_type(d, text);
    driver_press(d, CAIRN_GUI_ENTER);
}

TEST(the_wheel_zooms_about_the_pointer_and_fit_undoes_it)
{
    driver* d = open_at("trees", "sentry");
    const cairn_box before = driver_box(d, "watch", 0);
    const cairn_vec2 corner = {roundf(before.left), roundf(before.top)};
    driver_scroll(d, corner, 2);
    const cairn_box near = driver_box(d, "watch", 0);
    assert_float_equal(near.left, before.left, 1);
    assert_float_equal(near.width, before.width * 1.44F, 0.1);
    driver_drag(d, ground(d), beside(ground(d), 40, 0), CAIRN_GUI_RIGHT_BUTTON);
    assert_float_equal(driver_box(d, "watch", 0).left, near.left + 40, 1);
    driver_drag(d, ground(d), beside(ground(d), 1500, 0), CAIRN_GUI_MIDDLE_BUTTON);
    assert_int_equal(driver_count(d, "watch"), 0);
    driver_click(d, "Fit");
    assert_float_equal(driver_box(d, "watch", 0).left, before.left, 0.1);
    driver_scroll(d, corner, -9);
    assert_int_equal(driver_count(d, "watch"), 1);
    assert_int_equal(driver_count(d, "watch in"), 0);
    undo_all_and_close(d);
}

TEST(a_link_dropped_on_nothing_adds_a_child_at_that_height)
{
    driver* d = open_at("trees", "sentry");
    drag(d, driver_at(d, "duck out"), beside(driver_at(d, "compare"), 0, -90));
    search(d, "wait");
    assert_contains(driver_text(d, "trees.yaml"), "wait: 1");
    assert_true(driver_at(d, "wait").y < driver_at(d, "compare").y);
    assert_contains(driver_text(d, "trees.yaml"), "\n            - compare: $foe # Only then.\n");
    assert_sound(d);
    undo_all_and_close(d);
}

TEST(a_node_dragged_past_its_sibling_takes_its_comment_along)
{
    driver* d = open_at("trees", "sentry");
    drag(d, driver_at(d, "watch"), beside(driver_at(d, "nap"), 0, 60));
    assert_contains(driver_text(d, "trees.yaml"), "        - {id: nap, subtree: doze}\n"
                                                  "        - {id: watch, wait: 60} # A long time.\n");
    drag(d, driver_at(d, "nap"), driver_at(d, "duck"));
    assert_contains(driver_text(d, "trees.yaml"),
                    "            - raise: halt\n            - {id: nap, subtree: doze}\n");
    undo_all_and_close(d);
}

TEST(an_unlinked_node_is_kept_and_can_be_linked_again)
{
    driver* d = open_at("trees", "sentry");
    drag(d, driver_at(d, "watch in"), ground(d));
    assert_written(d, "sentry", "spare", "{wait: {id: watch, wait: 60}}");
    assert_contains(driver_text(d, "trees.yaml"), "# A long time.");
    assert_sound(d);
    drag(d, driver_at(d, "duck out"), driver_at(d, "watch"));
    assert_written(d, "sentry", "spare", "");
    assert_contains(driver_text(d, "trees.yaml"),
                    "- raise: halt\n            - {id: watch, wait: 60} # A long time.\n");
    drag(d, driver_at(d, "duck out"), driver_at(d, "selector"));
    assert_true(driver_shows(d, "cannot hang from"));
    undo_all_and_close(d);
}

TEST(a_decorator_keeps_its_kind_and_shows_its_lack_of_a_child)
{
    driver* d = open_at("trees", "doze");
    driver_click(d, "pause");
    driver_press(d, CAIRN_GUI_DELETE);
    assert_written(d, "doze", "root", "{invert: []}");
    const char* problem = cairn_workspace_problems(workspace_of(d))->messages[0].text;
    assert_float_equal(driver_box(d, problem, 0).left, driver_box(d, "invert", 0).left, 0.1);
    driver_hover(d, driver_at(d, "invert"));
    driver_press(d, CAIRN_GUI_SPACE);
    search(d, "wait");
    driver_click_at(d, driver_at(d, "wait"), CAIRN_GUI_RIGHT_BUTTON);
    driver_click(d, "Add before it...");
    search(d, "cooldown");
    assert_written(d, "doze", "root", "{invert: {cooldown: 1, do: {wait: 1}}}");
    assert_written(d, "doze", "spare", "");
    assert_sound(d);
    undo_all_and_close(d);
}

TEST(pasting_never_repeats_an_id)
{
    driver* d = open_at("trees", "sentry");
    driver_click(d, "duck");
    driver_hold(d, DRIVER_SHIFT);
    driver_click(d, "watch");
    driver_hold(d, 0);
    driver_press(d, DRIVER_CONTROL | 'c');
    assert_string_equal(
        cairn_gui_clipboard(driver_editor(d)->gui),
        "- {id: duck, sequence: [{compare: $foe}, {raise: halt}]}\n- {id: watch, wait: 60}\n");
    driver_hover(d, driver_at(d, "selector"));
    driver_press(d, DRIVER_CONTROL | 'v');
    assert_true(driver_at(d, "nap").y < driver_at(d, "duck_2").y &&
                driver_at(d, "duck_2").y < driver_at(d, "watch_2").y);
    assert_sound(d);
    driver_press(d, DRIVER_CONTROL | 'x');
    assert_string_equal(driver_text(d, "trees.yaml"), trees);
    cairn_gui_set_clipboard(driver_editor(d)->gui, "Dear sir: [");
    driver_press(d, DRIVER_CONTROL | 'v');
    assert_true(driver_shows(d, "does not hold nodes"));
    drag(d, beside(driver_at(d, "nap"), 200, 60), driver_at(d, "watch"));
    driver_press(d, CAIRN_GUI_DELETE);
    assert_written(d, "sentry", "root",
                   "{selector: [{id: duck, sequence: [{compare: $foe}, {raise: halt}]}]}");
    undo_all_and_close(d);
}

TEST(forms_spell_out_shorthand_and_bind_keys)
{
    driver* d = open_at("trees", "sentry");
    driver_click(d, "raise");
    driver_click(d, "to");
    driver_click_at(d, driver_after(d, "to", "to"), CAIRN_GUI_LEFT_BUTTON);
    driver_click(d, "$foe");
    assert_contains(driver_text(d, "trees.yaml"), "- raise: {event: halt, to: $foe}\n");
    driver_click(d, "compare");
    driver_click_at(d, driver_after(d, "key", "key"), CAIRN_GUI_LEFT_BUTTON);
    driver_click(d, "$nerve");
    driver_click_at(d, driver_after(d, "test", "test"), CAIRN_GUI_LEFT_BUTTON);
    driver_click(d, "below");
    driver_fill(d, "value", "2.5");
    assert_contains(driver_text(d, "trees.yaml"), "- compare: {$nerve: {below: 2.5}} # Only then.\n");
    driver_double_click(d, driver_at(d, "nap"));
    driver_click(d, "pause");
    driver_fill(d, "spread", "0.25");
    driver_click(d, "$");
    driver_click(d, "New key $seconds");
    assert_written(d, "doze", "root", "{invert: {pause: {spread: 0.25, seconds: $seconds}}}");
    assert_written(d, "doze", "keys", "{seconds: number}");
    driver_click(d, "Back to sentry");
    assert_int_equal(driver_count(d, "duck"), 1);
    assert_sound(d);
    undo_all_and_close(d);
}

TEST(an_inherited_tree_is_changed_by_branches)
{
    driver* d = open_at("trees", "recruit");
    driver_click(d, "watch");
    driver_press(d, CAIRN_GUI_DELETE);
    drag(d, driver_at(d, "selector out"), beside(driver_at(d, "nap"), 0, 90));
    search(d, "pause");
    assert_written(d, "recruit", "branches",
                   "{no_watch: {instead_of: watch}, pause: {after: nap, node: pause}}");
    drag(d, driver_at(d, "pause"), beside(driver_at(d, "duck"), 0, -90));
    assert_written(d, "recruit", "branches",
                   "{no_watch: {instead_of: watch}, pause: {node: pause, before: duck}}");
    assert_written(d, "recruit", "root", "");
    drag(d, driver_at(d, "pause in"), ground(d));
    assert_written(d, "recruit", "branches", "{no_watch: {instead_of: watch}}");
    assert_written(d, "recruit", "spare", "{pause: {pause: {}, id: pause}}");
    driver_click(d, "Remove");
    assert_int_equal(driver_count(d, "watch"), 1);
    assert_sound(d);
    undo_all_and_close(d);
}

TEST(any_other_edit_to_an_inherited_tree_copies_its_root)
{
    driver* d = open_at("trees", "recruit");
    driver_click(d, "selector");
    driver_press(d, CAIRN_GUI_DELETE);
    assert_true(driver_shows(d, "This root is inherited"));
    drag(d, driver_at(d, "raise in"), ground(d));
    assert_written(d, "recruit", "root",
                   "{selector: [{id: duck, sequence: [{compare: $foe}]}, {id: watch, wait: 60}, {id: nap, "
                   "subtree: doze}]}");
    assert_written(d, "recruit", "spare", "{raise: {raise: halt}}");
    assert_contains(driver_text(d, "trees.yaml"), "            - raise: halt\n");
    driver_press(d, DRIVER_CONTROL | 'z');
    drag(d, driver_at(d, "Root out"), driver_at(d, "watch"));
    assert_written(d, "recruit", "root", "{id: watch, wait: 60}");
    assert_sound(d);
    undo_all_and_close(d);
}

TEST(a_tree_is_built_from_nothing)
{
    driver* d = open_at("trees", "doze");
    driver_hover(d, ground(d));
    driver_press(d, DRIVER_CONTROL | 'a');
    driver_press(d, CAIRN_GUI_DELETE);
    assert_int_equal(driver_count(d, "invert"), 0);
    driver_click_at(d, ground(d), CAIRN_GUI_RIGHT_BUTTON);
    search(d, "parallel");
    drag(d, driver_at(d, "Root out"), driver_at(d, "parallel in"));
    driver_click(d, "Add node");
    search(d, "received");
    driver_click_at(d, driver_after(d, "event", "event"), CAIRN_GUI_LEFT_BUTTON);
    search(d, "damage");
    driver_fill(d, "id", "ouch");
    driver_click(d, "parallel");
    driver_click_at(d, driver_after(d, "fail_on_all", "fail_on_all"), CAIRN_GUI_LEFT_BUTTON);
    assert_written(d, "doze", "root", "{do: [{received: damage, id: ouch}], parallel: {fail_on_all: true}}");
    assert_sound(d);
    undo_all_and_close(d);
}

TEST(a_problem_leads_to_its_node_whatever_is_written_there)
{
    static const char broken[] =
        "trees:\n"
        "  sentry:\n"
        "    keys: {odd: colour}\n"
        "    root:\n"
        "      selector: [[], ~, {id: lone}, {set: 3}, {guard: [], do: ~}, {subtree: []}, {ask: {of: 1}},\n"
        "                 {go_to: [1]}, {compare: {$odd: 1}}, {repeat: {}}, wiat]\n"
        "    branches: {lost: {after: nowhere, node: pause}, bare: 3}\n";
    driver* d = driver_open(DRIVER_FILES("game.yaml", game, "trees.yaml", broken));
    driver_reveal(d, "trees", "sentry");
    const char* const names[] = {"lone",  "set",     "guard",  "subtree", "ask",
                                 "go_to", "compare", "repeat", "lost"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
        driver_click(d, names[i]);
        assert_true(driver_count(d, "id") > 0);
    }
    const scratch_path file = scratch_path_of(driver_folder(d), "trees.yaml");
    cairn_editor_reveal(driver_editor(d), "trees", "sentry", (cairn_place){file.text, 6, 68});
    driver_wait(d, 3);
    assert_float_equal(driver_at(d, "wiat").y, driver_at(d, "Graph").y, 1);
    assert_string_equal(driver_text(d, "trees.yaml"), broken);
    driver_close(d);
}

TEST(a_mod_adds_to_a_tree_by_a_patch)
{
    driver* d = driver_open_with_mod(FILES, DRIVER_FILES("mod.yaml", "id: more\n"));
    driver_reveal(d, "trees", "sentry");
    drag(d, driver_at(d, "selector out"), beside(driver_at(d, "nap"), 0, 90));
    search(d, "pause");
    assert_written(d, "sentry", "branches", "{pause: {after: nap, node: pause}}");
    assert_written(d, "sentry", "root", "");
    assert_string_equal(driver_text(d, "trees.yaml"), trees);
    assert_sound(d);
    undo_all_and_close(d);
}

// Each has an id, so that it can be told from the others wherever it goes.
TEST(random_dragging_loses_no_node)
{
    static const char* const names[] = {"n0", "n1", "n2", "n3", "n4", "n5", "n6", "n7"};
    static const char tangle[] = "trees:\n"
                                 "  sentry:\n"
                                 "    root:\n"
                                 "      id: n0\n"
                                 "      selector:\n"
                                 "        - {id: n1, invert: {id: n2, sequence: {id: n3, wait: 1}}}\n"
                                 "        - id: n4\n"
                                 "          cooldown: 1\n"
                                 "          do:\n"
                                 "            id: n5\n"
                                 "            parallel: [{id: n6, wait: 2}]\n"
                                 "    branches:\n"
                                 "      n7: {after: n1, node: {sequence: []}}\n";
    driver* d = driver_open(DRIVER_FILES("game.yaml", game, "trees.yaml", tangle));
    driver_reveal(d, "trees", "sentry");
    cairn_random random = {7};
    uint32_t steps = 0;
    for (uint32_t round = 0; round < 40; round++) {
        char pin[16];
        const char* name = names[cairn_random_below(&random, CAIRN_COUNT_OF(names))];
        const cairn_vec2 other = driver_at(d, names[cairn_random_below(&random, CAIRN_COUNT_OF(names))]);
        snprintf(pin, sizeof pin, "%s in", name);
        const uint32_t deed = cairn_random_below(&random, 5);
        const bool unlinks = deed == 0 && strstr(driver_text(d, "trees.yaml"), "spare") == NULL;
        drag(d, driver_at(d, unlinks ? pin : name),
             unlinks ? ground(d) : beside(other, 0, deed == 1 ? 32 : 0));
        driver_click(d, "Arrange");
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
            if (driver_box(d, names[i], 0).width <= 0 ||
                cairn_workspace_notices(workspace_of(d))->count > 0 || driver_shows(d, "(no kind)")) {
                fail_msg("round %u:\n%s", round, driver_text(d, "trees.yaml"));
            }
        }
    }
    while (cairn_workspace_undo(workspace_of(d))) {
        steps++;
    }
    assert_true(steps >= 12);
    assert_string_equal(driver_text(d, "trees.yaml"), tangle);
    driver_close(d);
}

TEST(a_creature_in_the_arena_lights_its_tree)
{
    driver* d = open_at("trees", "sentry");
    driver_click(d, "Start a creature");
    driver_click(d, "watchman");
    driver_wait(d, 10);
    assert_int_equal(driver_count(d, "watch running"), 1);
    assert_int_equal(driver_count(d, "selector running"), 1);
    assert_int_equal(driver_count(d, "compare failure"), 1);
    assert_false(driver_shows(d, "nap running") || driver_shows(d, "nap failure"));
    assert_float_equal(driver_after(d, "nerve", "5").y, driver_at(d, "nerve").y, 1);
    undo_all_and_close(d);
}

TEST(the_floor_follows_the_plan_and_its_controls)
{
    driver* d = open_at("floor_plans", "cellars");
    assert_int_equal(driver_count(d, "room of run"), 2);
    assert_int_equal(driver_count(d, "room of deep") + driver_count(d, "lock"), 0);
    driver_fill(d, "Depth", "2");
    assert_int_equal(driver_count(d, "room of deep"), 1);
    drag(d, driver_at(d, "nook out"), driver_at(d, "bottom key_in"));
    assert_contains(driver_text(d, "plans.yaml"), "canvas: [600, 0], key_in: nook}");
    assert_float_equal(driver_at(d, "key").x, driver_at(d, "room of nook").x, 2);
    assert_int_equal(driver_count(d, "lock"), 1);
    driver_click(d, "room of run");
    assert_int_equal(driver_count(d, "lit room of run"), 2);
    drag(d, driver_at(d, "bottom out"), driver_at(d, "deep key_in"));
    assert_true(driver_shows(d, "No floor can be made") && driver_shows(d, "key"));
    drag(d, driver_at(d, "deep key_in"), ground(d));
    assert_int_equal(driver_count(d, "lock"), 1);
    undo_all_and_close(d);
}

TEST(plan_nodes_are_moved_added_copied_renamed_and_deleted)
{
    driver* d = open_at("floor_plans", "cellars");
    const float zoom = driver_box(d, "top", 0).width / 160;
    drag(d, driver_at(d, "top"), beside(driver_at(d, "top"), 0, 50 * zoom));
    assert_contains(driver_text(d, "plans.yaml"), "top: {rooms: [cell], canvas: [0, 50]} # The way in.\n");
    driver_click(d, "Rename");
    search(d, "door");
    assert_contains(driver_text(d, "plans.yaml"), "start: door\n");
    assert_contains(driver_text(d, "plans.yaml"), "run: {after: door,");
    drag(d, driver_at(d, "run out"), ground(d));
    search(d, "branch");
    assert_int_equal(driver_count(d, "lit room of branch"), 1);
    driver_hover(d, beside(ground(d), 0, -200));
    driver_press(d, DRIVER_CONTROL | 'c');
    driver_press(d, DRIVER_CONTROL | 'v');
    assert_contains(driver_text(d, "plans.yaml"),
                    "branch_2: {type: branch, after: run, rooms: [cell], canvas: [");
    driver_click(d, "deep");
    driver_press(d, CAIRN_GUI_DELETE);
    assert_contains(driver_text(d, "plans.yaml"), "bottom: {after: run,");
    driver_click(d, "Arrange");
    assert_float_equal(driver_at(d, "branch_2").x, driver_at(d, "nook").x, 0.1);
    assert_true(driver_at(d, "branch_2").y > driver_at(d, "nook").y);
    undo_all_and_close(d);
}

// The definition's value under a key, whoever wrote it.
static void assert_reads(driver* d, const cairn_spot* spot, const char* expected)
{
    const cairn_node* node = cairn_workspace_written(workspace_of(d), spot);
    assert_non_null(node);
    cairn_text text = {0};
    cairn_spell_node(&text, node);
    assert_string_equal(cairn_text_string(&text), expected);
    cairn_text_free(&text);
}

// In the game, and then in a mod.
static driver* open_with(const char* more, bool is_in_mod)
{
    const char* const* files =
        DRIVER_FILES("game.yaml", game, "trees.yaml", trees, "plans.yaml", plans, "more.yaml", more);
    return is_in_mod ? driver_open_with_mod(files, DRIVER_FILES("mod.yaml", "id: extra\n"))
                     : driver_open(files);
}

#define KEYS_OF(preset) \
    CAIRN_KEY(CAIRN_KEY(CAIRN_KEY(CAIRN_SPOT_OF("presets", preset), "systems"), "ai"), "keys")

TEST(a_key_is_renamed_wherever_it_is_used)
{
    static const char more[] =
        "trees:\n"
        "  veteran: {extends: sentry, branches: {brave: {before: duck, node: {compare: {$nerve: {above: "
        "2}}}}}}\n"
        "  captain: {keys: {nerve: number}, root: {subtree: {tree: sentry, with: {nerve: $nerve}}}}\n"
        "presets:\n"
        "  cadet: {extends: coward}\n"
        "  demoted: {extends: old_hand, systems: {ai: {tree: sentry}}}\n"
        "  old_hand: {extends: watchman, systems: {ai: {tree: veteran, keys: {nerve: 3}}}}\n"
        "  leader: {extends: coward, systems: {ai: {tree: captain}}}\n"
        "  hero_worshipper: {extends: coward, systems: {ai: {keys: {nerve: 9}}}}\n"
        "  coward: {extends: watchman, systems: {ai: {keys: {nerve: 1}}}}\n";
    for (uint32_t is_in_mod = 0; is_in_mod < 2; is_in_mod++) {
        driver* d = open_with(more, is_in_mod);
        driver_reveal(d, "trees", "sentry");
        driver_click(d, "nerve");
        search(d, "pluck");
        driver_click(d, "foe");
        search(d, "enemy");
        assert_sound(d);
        assert_reads(d, CAIRN_KEY(CAIRN_KEY(CAIRN_SPOT_OF("trees", "veteran"), "branches"), "brave"),
                     "{before: duck, node: {compare: {$pluck: {above: 2}}}}");
        assert_reads(d, CAIRN_KEY(CAIRN_SPOT_OF("trees", "captain"), "root"),
                     "{subtree: {tree: sentry, with: {pluck: $nerve}}}");
        assert_reads(d, KEYS_OF("cadet"), "{pluck: 1}");
        assert_reads(d, KEYS_OF("leader"), "{nerve: 1}");
        assert_reads(d, KEYS_OF("hero_worshipper"), "{pluck: 9}");
        assert_null(
            cairn_workspace_own(workspace_of(d), CAIRN_KEY(CAIRN_SPOT_OF("presets", "cadet"), "systems")));
        assert_contains(driver_text(d, "trees.yaml"),
                        is_in_mod ? "$foe # Only then." : "$enemy # Only then.");
        undo_all_and_close(d);
    }
}

TEST(a_child_that_drops_a_key_drops_it_by_its_new_name)
{
    driver* d =
        open_with("presets:\n  coward: {extends: watchman, systems: {ai: {keys: {nerve: 1}}}}\n"
                  "  sleeper: {extends: coward, systems: {ai: {tree: doze, keys: {without: [nerve]}}}}\n",
                  false);
    driver_reveal(d, "trees", "sentry");
    driver_click(d, "nerve");
    search(d, "pluck");
    assert_sound(d);
    assert_contains(driver_text(d, "more.yaml"), "keys: {without: [pluck]}");
    undo_all_and_close(d);
}

TEST(a_renamed_plan_node_is_followed_by_heirs_and_populations)
{
    static const char more[] =
        "floor_plans:\n"
        "  vaults: {extends: cellars, nodes: {hoard: {type: branch, after: run, rooms: [cell]}}}\n"
        "  attics: {start: run, exit: end, nodes: {run: {rooms: [cell]}, end: {after: run, rooms: [cell]}}}\n"
        "populations:\n"
        "  rats: {groups: {run: {presets: {watchman: 1}, nodes: [top, run]}}}\n"
        "  bats: {groups: {all: {presets: {watchman: 1}, nodes: [run]}}}\n"
        "  moths: {groups: {all: {presets: {watchman: 1}, nodes: run}}}\n"
        "levels:\n"
        "  a: {rooms: {plan: cellars, population: rats, from_depth: {2: {population: moths}}}}\n"
        "  b: {rooms: {plan: attics, population: bats, from_depth: {2: {population: moths}}}}\n";
    static const char* const homes[][3] = {
        {"rats", "run", "[top, hall]"}, {"bats", "all", "[run]"}, {"moths", "all", "[run, hall]"}};
    for (uint32_t is_in_mod = 0; is_in_mod < 2; is_in_mod++) {
        driver* d = open_with(more, is_in_mod);
        driver_reveal(d, "floor_plans", "cellars");
        driver_click(d, "run");
        driver_click(d, "Rename");
        search(d, "hall");
        assert_reads(d,
                     CAIRN_KEY(CAIRN_KEY(CAIRN_KEY(CAIRN_SPOT_OF("floor_plans", "vaults"), "nodes"), "hoard"),
                               "after"),
                     "hall");
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(homes); i++) {
            const cairn_spot* groups = CAIRN_KEY(CAIRN_SPOT_OF("populations", homes[i][0]), "groups");
            assert_reads(d, CAIRN_KEY(CAIRN_KEY(groups, homes[i][1]), "nodes"), homes[i][2]);
        }
        undo_all_and_close(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wheel_zooms_about_the_pointer_and_fit_undoes_it),
        cmocka_unit_test(a_link_dropped_on_nothing_adds_a_child_at_that_height),
        cmocka_unit_test(a_node_dragged_past_its_sibling_takes_its_comment_along),
        cmocka_unit_test(an_unlinked_node_is_kept_and_can_be_linked_again),
        cmocka_unit_test(a_decorator_keeps_its_kind_and_shows_its_lack_of_a_child),
        cmocka_unit_test(pasting_never_repeats_an_id),
        cmocka_unit_test(forms_spell_out_shorthand_and_bind_keys),
        cmocka_unit_test(an_inherited_tree_is_changed_by_branches),
        cmocka_unit_test(any_other_edit_to_an_inherited_tree_copies_its_root),
        cmocka_unit_test(a_tree_is_built_from_nothing),
        cmocka_unit_test(a_problem_leads_to_its_node_whatever_is_written_there),
        cmocka_unit_test(a_mod_adds_to_a_tree_by_a_patch),
        cmocka_unit_test(random_dragging_loses_no_node),
        cmocka_unit_test(a_creature_in_the_arena_lights_its_tree),
        cmocka_unit_test(the_floor_follows_the_plan_and_its_controls),
        cmocka_unit_test(plan_nodes_are_moved_added_copied_renamed_and_deleted),
        cmocka_unit_test(a_key_is_renamed_wherever_it_is_used),
        cmocka_unit_test(a_renamed_plan_node_is_followed_by_heirs_and_populations),
        cmocka_unit_test(a_child_that_drops_a_key_drops_it_by_its_new_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
