// The pages for tiles, rooms and the world, worked as a user does.
#include "../game/halls_kits.h"
#include "driver.h"
#include "game/forest/sample.h"
#include "support/test.h"

#include <string.h>

#define TILES "content/tiles.yaml"
#define ROOMS "content/rooms.yaml"
#define LEFT CAIRN_GUI_LEFT_BUTTON

static const char presets[] =
    "presets:\n"
    "  rock: {systems: {place: , obstacle: {radius: 1.5}}}\n"
    "  fir: {systems: {place: , tree: , obstacle: {radius: 0.2}}}\n"
    "  guard: {systems: {place: , collider: {radius: 0.3}, movement: , agent: , patrol: }}\n"
    "  post: {systems: {place: , spawner: {preset: guard}}}\n";

static const char tiles[] = "edges: {wood: , road: }\n"
                            "tile_groups: {all: }\n"
                            "tiles:\n"
                            "  glade: # The first.\n"
                            "    group: all\n"
                            "    edges: {north: wood, east: wood, south: wood, west: wood}\n"
                            "    scenery:\n"
                            "      - {preset: rock, at: [4, 4]} # Big.\n"
                            "    scatter: [{presets: [fir], count: 3}]\n"
                            "    spawners: [{preset: post, at: [-4, -6], route: beat}]\n"
                            "    routes:\n"
                            "      beat:\n"
                            "        waypoints:\n"
                            "          - {at: [-4, -4]}\n"
                            "          - {at: [4, -4], wait: 2}\n"
                            "          - {at: [-4, 4]}\n"
                            "  dell: {extends: glade}\n"
                            "landmarks:\n"
                            "  hut:\n"
                            "    width: 2\n"
                            "    edges: {north: [wood], east: [wood], south: [wood], west: [wood]}\n"
                            "levels:\n"
                            "  woods:\n"
                            "    tiles:\n"
                            "      groups: [all]\n"
                            "      start: {tile: glade}\n"
                            "      landmarks: {hut: {required: {least: 3, most: 4}}}\n";

static const char rooms[] = "rooms:\n"
                            "  cell:\n"
                            "    size: [12, 10]\n"
                            "    doors: {front: {side: north, at: 6}}\n"
                            "    furniture:\n"
                            "      firs: {preset: fir, at: [3, 5], mirror: x}\n"
                            "floor_plans: {plan: {start: a, exit: a, nodes: {a: {rooms: [cell]}}}}\n";

#define GAME DRIVER_FILES("game.yaml", "id: places\n", "content/presets.yaml", presets, TILES, tiles)

static driver* open_glade(void)
{
    driver* d = driver_open(GAME);
    driver_reveal(d, "tiles", "glade");
    driver_click(d, "Snap");
    return d;
}

// The handles of the glade's waypoints are corners of a square, so they give its other points. The picture is
// in perspective, which snapping forgives only along a row.
static cairn_vec2 between(const driver* d, const char* from, const char* to, float share)
{
    return cairn_vec2_lerp(driver_at(d, from), driver_at(d, to), share);
}

static void undo_to(driver* d, uint32_t steps, const char* file, const char* text)
{
    for (uint32_t i = 0; i < steps; i++) {
        assert_string_not_equal(driver_text(d, file), text);
        driver_press(d, DRIVER_CONTROL | 'z');
    }
    assert_string_equal(driver_text(d, file), text);
}

static void dragging_a_waypoint_is_one_step_and_changes_one_line(void** state)
{
    (void)state;
    driver* d = open_glade();
    driver_drag(d, driver_at(d, "handle beat 2"), between(d, "handle beat 1", "handle beat 2", 0.75F), LEFT);
    assert_contains(driver_text(d, TILES),
                    "          - {at: [-4, -4]}\n          - {at: [2, -4], wait: 2}\n");
    undo_to(d, 1, TILES, tiles);
    driver_close(d);
}

static void a_leg_shows_as_blocked_during_the_drag_and_escape_writes_nothing(void** state)
{
    (void)state;
    driver* d = open_glade();
    const cairn_vec2 rock = driver_at(d, "handle rock");
    const cairn_vec2 was = driver_at(d, "handle beat 2");
    assert_int_equal(driver_count(d, "blocked"), 0);
    driver_hover(d, was);
    driver_button(d, LEFT, true);
    driver_hover(d, rock);
    cairn_workspace* workspace = driver_editor(d)->workspace;
    assert_true(cairn_workspace_define(workspace, "presets", "stone", "{extends: rock}", "rock"));
    driver_wait(d, 2); // A change elsewhere does not end the drag.
    assert_int_equal(driver_count(d, "blocked"), 1);
    driver_press(d, CAIRN_GUI_ESCAPE);
    driver_button(d, LEFT, false);
    assert_int_equal(driver_count(d, "blocked"), 0);
    assert_string_equal(driver_text(d, TILES), tiles);

    driver_drag(d, was, rock, LEFT);
    assert_int_equal(driver_count(d, "blocked"), 1);
    assert_contains(cairn_workspace_problems(driver_editor(d)->workspace)->messages[0].text, "cannot reach");
    driver_close(d);
}

static void waypoints_are_added_and_deleted_and_a_route_goes_with_its_walkers(void** state)
{
    (void)state;
    driver* d = open_glade();
    const cairn_vec2 middle = between(d, "handle beat 1", "handle beat 2", 0.5F);
    driver_click(d, "handle beat 1");
    driver_click(d, "Add waypoints");
    driver_click_at(d, middle, LEFT);
    assert_contains(driver_text(d, TILES),
                    "- {at: [-4, -4]}\n          - {at: [0, -4]}\n          - {at: [4, -4]");
    driver_press(d, CAIRN_GUI_DELETE);
    assert_string_equal(driver_text(d, TILES), tiles);

    driver_click(d, "beat");
    driver_click(d, "Remove");
    assert_contains(driver_text(d, TILES), "[{preset: post, at: [-4, -6]}]");
    assert_null(strstr(driver_text(d, TILES), "beat"));
    driver_click(d, "handle post");
    driver_click(d, "Add...");
    driver_click(d, "Route");
    assert_contains(driver_text(d, TILES), "at: [-4, -6], route: route}");
    assert_int_equal(cairn_workspace_problems(driver_editor(d)->workspace)->error_count, 0);
    undo_to(d, 2, TILES, tiles);
    driver_close(d);
}

static void things_are_placed_turned_duplicated_and_deleted(void** state)
{
    (void)state;
    driver* d = open_glade();
    driver_click(d, "place fir");
    driver_click_at(d, between(d, "handle beat 3", "handle rock", 0.25F), LEFT);
    assert_contains(driver_text(d, TILES), "# Big.\n      - {preset: fir, at: [-2, 4]}\n");
    const cairn_vec2 fir = driver_at(d, "handle fir");
    driver_drag(d, driver_at(d, "turn knob"), cairn_vec2_make(fir.x - 80, fir.y), LEFT);
    driver_press(d, 'r');
    driver_press(d, DRIVER_CONTROL | 'd');
    assert_contains(driver_text(d, TILES),
                    "at: [-2, 4], turn: 195}\n      - {preset: fir, at: [-1, 4.5], turn: 195}");
    driver_drag(d, driver_at(d, "place post"), between(d, "handle beat 1", "handle beat 2", 0.5F), LEFT);
    assert_contains(driver_text(d, TILES), "route: beat}, {preset: post, at: [0, -4]}]");
    driver_click(d, "handle rock");
    driver_fill(d, "scale", "0.5");
    assert_contains(driver_text(d, TILES), "{preset: rock, at: [4, 4], scale: 0.5} # Big.");
    driver_press(d, CAIRN_GUI_DELETE);
    assert_null(strstr(driver_text(d, TILES), "rock"));
    undo_to(d, 7, TILES, tiles);
    driver_close(d);
}

static void what_is_inherited_stays_so_until_it_is_overridden(void** state)
{
    (void)state;
    driver* d = open_glade();
    driver_reveal(d, "tiles", "dell");
    assert_true(driver_shows(d, "from glade"));
    const cairn_vec2 goal = between(d, "handle beat 3", "handle rock", 0.75F);
    driver_drag(d, driver_at(d, "handle rock"), goal, LEFT);
    assert_string_equal(driver_text(d, TILES), tiles);
    driver_click(d, "Override the list");
    driver_drag(d, driver_at(d, "handle rock"), goal, LEFT);
    assert_contains(driver_text(d, TILES), "{extends: glade, scenery: [{preset: rock, at: [2, 4]}]}");
    undo_to(d, 2, TILES, tiles);

    driver_click(d, "place fir");
    driver_click_at(d, between(d, "handle beat 1", "handle beat 2", 0.25F), LEFT);
    driver_drag(d, driver_at(d, "handle fir"), between(d, "handle beat 1", "handle beat 2", 0.5F), LEFT);
    assert_contains(driver_text(d, TILES),
                    "{extends: glade, scenery: {append: [{preset: fir, at: [0, -4]}]}}");
    driver_close(d);
}

static void the_palette_is_searched_and_leaves_out_what_scenarios_define(void** state)
{
    (void)state;
    driver* d =
        driver_open(DRIVER_FILES("game.yaml", "id: places\n", "content/presets.yaml", presets, TILES, tiles,
                                 "scenarios/own.yaml", "presets: {rocket: {extends: rock}}\n"));
    driver_reveal(d, "tiles", "glade");
    driver_fill(d, "palette search", "roc");
    assert_int_equal(driver_count(d, "place rock"), 1);
    assert_int_equal(driver_count(d, "place fir") + driver_count(d, "place rocket"), 0);
    driver_close(d);
}

static void a_sample_holds_what_the_forest_lays_and_another_seed_moves_only_its_scatter(void** state)
{
    (void)state;
    driver* d = driver_open(GAME);
    const cairn_registry* registry = cairn_editor_registry(driver_editor(d));
    const cairn_name glade = cairn_name_of("glade");
    cairn_forest_sample sample = {
        registry, cairn_tile_furnishings(cairn_registry_find(registry, CAIRN_TYPE(cairn_tile), glade), glade),
        .tile_size = 16};
    cairn_forest* forest = NULL;
    cairn_placements things[3] = {0};
    assert_int_equal(cairn_forest_create((cairn_allocator){0}, registry,
                                         &(cairn_forest_def){.level = cairn_name_of("woods")}, &forest, NULL),
                     CAIRN_OK);
    assert_int_equal(cairn_forest_furnish(forest, 0, 0, &things[0]), CAIRN_OK);
    for (sample.seed = 1; sample.seed < CAIRN_COUNT_OF(things); sample.seed++) {
        assert_int_equal(cairn_furnish_sample(&sample, &things[sample.seed]), CAIRN_OK);
        assert_int_equal(things[sample.seed].count, 5);
    }
    assert_int_equal(things[0].count, 5);
    for (uint32_t i = 0; i < things[0].count; i++) {
        const bool is_fixed = things[0].items[i].role != CAIRN_PLACED_TREE;
        assert_true(cairn_name_equals(things[0].items[i].preset, things[1].items[i].preset));
        assert_true(!is_fixed ||
                    cairn_vec2_distance(things[0].items[i].position, things[1].items[i].position) == 0);
        assert_int_equal(cairn_vec2_distance(things[1].items[i].position, things[2].items[i].position) == 0,
                         is_fixed);
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(things); i++) {
        cairn_placements_free(&things[i]);
    }
    cairn_forest_destroy(forest);
    driver_close(d);
}

static void in_a_mod_a_move_is_a_patch(void** state)
{
    (void)state;
    driver* d = driver_open_with_mod(GAME, DRIVER_FILES("mod.yaml", "id: mine\nversion: 1\n", "more.yaml",
                                                        "patches:\n  tiles/glade: {weight: 2}\n"));
    driver_reveal(d, "tiles", "glade");
    driver_click(d, "Snap");
    driver_drag(d, driver_at(d, "handle rock"), between(d, "handle beat 3", "handle rock", 0.75F), LEFT);
    assert_string_equal(driver_text(d, TILES), tiles);
    assert_contains(driver_text(d, "../mod/more.yaml"), "at: [2, 4]");
    driver_close(d);
}

static void an_edge_lists_what_fits_and_is_set_where_it_lies(void** state)
{
    (void)state;
    driver* d = open_glade();
    assert_true(driver_shows(d, "Density 3"));
    driver_click(d, "east edge");
    driver_click(d, "wood");
    assert_true(driver_shows(d, "2 tiles can lie alongside"));
    driver_click_at(d, driver_after(d, "Open", "dell"), LEFT);
    assert_true(driver_at(d, "alongside dell").x > driver_at(d, "east edge").x);
    driver_click_at(d, driver_after(d, "Open", "Open"), LEFT);
    assert_true(driver_shows(d, "from glade"));

    driver_reveal(d, "landmarks", "hut");
    const cairn_box second = driver_box(d, "north edge", 1);
    driver_click_at(d, cairn_vec2_make(second.left + 5, second.top + 5), LEFT);
    driver_click(d, "road");
    assert_contains(driver_text(d, TILES), "edges: {north: [wood, road], east: [wood]");
    assert_true(driver_shows(d, "No tile can lie alongside"));
    undo_to(d, 1, TILES, tiles);
    driver_close(d);
}

// Null if `cairn check` asks for no tile.
static const char* find_request(driver* d)
{
    while (!cairn_workspace_is_settled(driver_editor(d)->workspace)) {
        driver_wait(d, 1);
    }
    driver_wait(d, 2);
    const cairn_report* problems = cairn_workspace_problems(driver_editor(d)->workspace);
    for (uint32_t i = 0; i < problems->count; i++) {
        if (strstr(problems->messages[i].text, "a tile with south: road") != NULL) {
            return problems->messages[i].text;
        }
    }
    return NULL;
}

static void one_click_starts_the_tile_that_the_checker_asks_for(void** state)
{
    (void)state;
    static const char unmatched[] =
        "edges: {wood: , road: }\ntile_groups: {all: }\ntiles:\n"
        "  plain: {group: all, edges: {north: wood, east: wood, south: wood, west: wood}}\n"
        "  gate: {may_turn: false, edges: {north: road, east: wood, south: wood, west: wood}}\n";
    static const char* const games[] = {
        // An error at loading, and then a warning of the survey.
        "levels: {woods: {tiles: {groups: [all], start: {tile: gate}}}}\n",
        "levels: {woods: {tiles: {groups: [all]}}}\ntiles: {way: {extends: gate, group: all}}\n"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(games); i++) {
        driver* d = driver_open(
            DRIVER_FILES("game.yaml", "id: places\n", "content/level.yaml", games[i], TILES, unmatched));
        driver_turn_to(d, "Tiles");
        assert_non_null(find_request(d));
        assert_true(driver_count(d, "south: road") > 0);
        driver_click(d, "Start it");
        assert_contains(driver_text(d, i == 0 ? TILES : "content/level.yaml"), // Beside the most like it.
                        "edges: {north: wood, east: wood, south: road, west: wood}");
        assert_null(find_request(d));
        assert_int_equal(driver_count(d, "south: road"), 0);

        driver_press(d, DRIVER_CONTROL | 'z');
        driver_turn_to(d, "World");
        assert_non_null(find_request(d));
        if (driver_count(d, find_request(d)) == 0) {
            driver_click(d, i == 0 ? "1 error" : "1 warning");
        }
        driver_click(d, find_request(d));
        assert_null(find_request(d));
        assert_int_equal(driver_count(d, "south edge"), 1);
        driver_close(d);
    }
}

static void a_room_is_resized_and_its_doors_furniture_and_walls_are_changed(void** state)
{
    (void)state;
    driver* d = driver_open(DRIVER_FILES("game.yaml", "id: places\n", "content/presets.yaml", presets, ROOMS,
                                         rooms, "content/kits.yaml",
                                         HALLS_KITS "levels: {halls: {rooms: {plan: plan, kit: plain}}}\n"));
    driver_reveal(d, "rooms", "cell");
    assert_false(driver_shows(d, "cannot be furnished"));
    driver_click(d, "Snap");
    const cairn_vec2 firs = driver_at(d, "handle firs: fir");
    const cairn_vec2 corner = driver_at(d, "size knob");
    const float metre = (driver_at(d, "handle front").x - firs.x) / 3;
    driver_drag(d, firs, cairn_vec2_make(firs.x + metre, firs.y), LEFT);
    assert_contains(driver_text(d, ROOMS), "{preset: fir, at: [4, 5], mirror: x}");
    driver_drag(d, driver_at(d, "handle front"), cairn_vec2_make(firs.x - 3 * metre, firs.y), LEFT);
    assert_contains(driver_text(d, ROOMS), "{front: {side: west, at: 5}}");
    driver_drag(d, corner, cairn_vec2_make(corner.x - 2 * metre, corner.y), LEFT);
    assert_contains(driver_text(d, ROOMS), "size: [10, 10]");

    driver_click(d, "Paint walls");
    driver_click(d, "Column");
    driver_click_at(d, cairn_vec2_make(firs.x + 4.5F * metre, firs.y + metre / 2), LEFT);
    assert_contains(driver_text(d, ROOMS), "#######o##");
    assert_null(strstr(driver_text(d, ROOMS), "size"));
    undo_to(d, 4, ROOMS, rooms);
    driver_close(d);
}

static void the_world_follows_its_seed_and_edits_and_opens_what_is_clicked(void** state)
{
    (void)state;
    driver* d = driver_open(GAME);
    driver_turn_to(d, "World");
    const cairn_vec2 hut = driver_at(d, "map hut");
    driver_click(d, "Next seed");
    assert_true(cairn_vec2_distance(driver_at(d, "map hut"), hut) > 1);

    const cairn_vec2 start = driver_at(d, "map Start");
    driver_drag(d, start, cairn_vec2_make(start.x + 100, start.y), LEFT);
    assert_float_equal(driver_at(d, "map Start").x, start.x + 100, 20);
    const float cell = driver_box(d, "map Start", 0).width;
    driver_scroll(d, start, 1);
    assert_true(driver_box(d, "map Start", 0).width > cell);

    driver_fill(d, "preview bias", "0.5");
    assert_string_equal(driver_text(d, TILES), tiles);
    driver_click(d, "Keep");
    assert_contains(driver_text(d, TILES), "bias: 0.5");
    assert_true(cairn_workspace_set(driver_editor(d)->workspace,
                                    CAIRN_KEY(CAIRN_SPOT_OF("landmarks", "hut"), "title"), "Lodge"));
    driver_wait(d, 2);
    assert_int_equal(driver_count(d, "map Lodge"), 1);

    driver_click(d, "map Start");
    assert_int_equal(driver_count(d, "handle rock"), 1);
    driver_close(d);
}

static void definitions_with_errors_are_shown_as_far_as_they_can_be(void** state)
{
    (void)state;
    driver* d = driver_open(
        DRIVER_FILES("game.yaml", "id: places\n", "content/presets.yaml", presets, TILES,
                     "edges: {wood: }\ntiles:\n"
                     "  base: {abstract: true, scatter: [{presets: []}], trails: [{preset: fir, through: "
                     "[]}], routes: {none: {}}}\n"
                     "  odd: {extends: base, edges: {north: wood, east: wood, south: wood, west: wood},\n"
                     "    spawners: [{preset: rock, at: [900, 0], route: lost}]}\n"
                     "  broken: {weight: heavy}\n"
                     "landmarks: {short: {width: 3, edges: {north: [wood, wood], east: [], south: [wood], "
                     "west: [wood]}}}\n"
                     "rooms:\n  bare: {}\n  crowd: {size: [9, 9], furniture: {a: {preset: rock, at: [1, 1], "
                     "repeat: [500, 500]}}}\n"
                     "levels: {woods: {tiles: {groups: []}}}\n"));
    static const char* const cases[][3] = {{"tiles", "base", "north edge"},
                                           {"tiles", "odd", "handle rock"},
                                           {"tiles", "broken", "It has errors"},
                                           {"landmarks", "short", "east edge"},
                                           {"rooms", "bare", "needs a size or a shape"},
                                           {"rooms", "crowd", "more than 512"},
                                           {"levels", "woods", "errors are mended"}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        driver_reveal(d, cases[i][0], cases[i][1]);
        if (!driver_shows(d, cases[i][2])) {
            driver_print(d);
            fail_msg("%s does not show '%s'", cases[i][1], cases[i][2]);
        }
    }
    driver_close(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dragging_a_waypoint_is_one_step_and_changes_one_line),
        cmocka_unit_test(a_leg_shows_as_blocked_during_the_drag_and_escape_writes_nothing),
        cmocka_unit_test(waypoints_are_added_and_deleted_and_a_route_goes_with_its_walkers),
        cmocka_unit_test(things_are_placed_turned_duplicated_and_deleted),
        cmocka_unit_test(what_is_inherited_stays_so_until_it_is_overridden),
        cmocka_unit_test(the_palette_is_searched_and_leaves_out_what_scenarios_define),
        cmocka_unit_test(a_sample_holds_what_the_forest_lays_and_another_seed_moves_only_its_scatter),
        cmocka_unit_test(in_a_mod_a_move_is_a_patch),
        cmocka_unit_test(an_edge_lists_what_fits_and_is_set_where_it_lies),
        cmocka_unit_test(one_click_starts_the_tile_that_the_checker_asks_for),
        cmocka_unit_test(a_room_is_resized_and_its_doors_furniture_and_walls_are_changed),
        cmocka_unit_test(the_world_follows_its_seed_and_edits_and_opens_what_is_clicked),
        cmocka_unit_test(definitions_with_errors_are_shown_as_far_as_they_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
