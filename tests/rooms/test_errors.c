// Each fault of a template or a plan is told with its cause and its name.
#include "college.h"

#include "support/test.h"

#define WIDE "##########"

static college school;

static void expect_error(cairn_report* report, const char* text, uint32_t line)
{
    assert_true(report->error_count > 0);
    assert_contains(report->messages[0].text, text);
    assert_int_equal(report->messages[0].place.line, line);
    cairn_report_free(report);
}

static void expect_bad_room(cairn_room_template room, const char* text)
{
    cairn_report report = {0};
    room.name = "den";
    room.place.line = 12;
    assert_int_equal(cairn_room_template_check(&room, &report), CAIRN_BAD_INPUT);
    assert_contains(report.messages[0].text, "room 'den'");
    expect_error(&report, text, 12);
}

#define EXPECT_BAD_ROWS(text, ...) \
    expect_bad_room((cairn_room_template){.rows = CAIRN_ROOM_WORDS(__VA_ARGS__)}, text)

TEST(a_mask_that_is_no_room_is_refused)
{
    expect_bad_room((cairn_room_template){0}, "has no cells");
    EXPECT_BAD_ROWS("has no cells", "..", "  ");
    EXPECT_BAD_ROWS("the row at y = 1 has 5 cells, but the first has 10", WIDE, "#####");
    EXPECT_BAD_ROWS("cell (2, 1) must be '#', '.' or a space", WIDE, "##\xc3\xa9######");
    EXPECT_BAD_ROWS("empty row on its south edge", WIDE, WIDE, "..........");
    EXPECT_BAD_ROWS("empty column on its west edge", ".######", ".######");
    EXPECT_BAD_ROWS("is in pieces: cell (8, 0)", "######..##", "######..##");
    EXPECT_BAD_ROWS("is in pieces: cell (2, 2)", "##..", "##..", "..##", "..##");
    EXPECT_BAD_ROWS("the east wall of cell (9, 0) is 1 long", WIDE);
    EXPECT_BAD_ROWS("the north wall of cell (4, 2) is 1 long", "####.#####", "####.#####", WIDE, WIDE);
    EXPECT_BAD_ROWS("is 1 long", WIDE, WIDE, "###..#####", WIDE, WIDE);
    EXPECT_BAD_ROWS("at a corner only", WIDE, WIDE, "##..######", "##..######", "####..####", "####..####",
                    WIDE, WIDE);
    EXPECT_BAD_ROWS("no place for a door", "#####", "#####");
    EXPECT_BAD_ROWS("is 70 cells wide, and the limit is 64", WIDE WIDE WIDE WIDE WIDE WIDE WIDE);
    expect_bad_room((cairn_room_template){.rows = {NULL, 65}}, "has 65 rows");
}

TEST(columns_and_courtyards_are_allowed)
{
    const cairn_room_template room = {
        .name = "den", .rows = CAIRN_ROOM_WORDS(WIDE, WIDE, "##.#.#  ##", "######  ##", WIDE, WIDE)};
    assert_int_equal(cairn_room_template_check(&room, NULL), CAIRN_OK);
}

TEST(a_weight_must_be_a_number_that_is_not_negative)
{
    const float weights[] = {-1, NAN, INFINITY};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(weights); i++) {
        expect_bad_room((cairn_room_template){.rows = CAIRN_ROOM_WORDS(WIDE, WIDE), .weight = weights[i]},
                        "weight");
    }
}

TEST(a_socket_must_lie_in_a_straight_wall_clear_of_corners_and_others)
{
    static const struct {
        cairn_room_socket socket;
        const char* text;
    } cases[] = {
        {{-1, 0, CAIRN_NORTH, 0}, "north side of cell (-1, 0) lies outside"},
        {{1, INT32_MAX, CAIRN_SOUTH, 0}, "lies outside"},
        {{1, 1, CAIRN_NORTH, 0}, "is not on a wall"},
        {{7, 0, CAIRN_NORTH, 0}, "runs past the end"},
        {{0, 0, CAIRN_NORTH, 0}, "less than 1 cell from a corner"},
        {{6, 0, CAIRN_NORTH, 0}, "less than 1 cell from a corner"},
        {{1, 0, CAIRN_NORTH, 3}, "shorter than a doorway"},
        {{1, 0, CAIRN_NORTH, UINT32_MAX}, "longer than any wall"},
        {{4, 2, CAIRN_SOUTH, 0}, "overlaps an earlier one"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        const cairn_room_socket sockets[] = {{1, 2, CAIRN_SOUTH, 0}, cases[i].socket};
        expect_bad_room((cairn_room_template){.rows = CAIRN_ROOM_WORDS(WIDE, WIDE, WIDE),
                                              .sockets = sockets,
                                              .socket_count = 2},
                        cases[i].text);
    }
}

// Each node's line is its index plus 1.
static cairn_floor_node* fresh_node(uint32_t index)
{
    college_make(&school, false);
    for (uint32_t i = 0; i < COLLEGE_NODE_COUNT; i++) {
        school.nodes[i].place = (cairn_place){"plan.yaml", i + 1, 1};
    }
    return &school.nodes[index];
}

static void expect_status(cairn_status status, uint32_t node, const char* text)
{
    cairn_report report = {0};
    cairn_floor_generator* generator = NULL;
    assert_int_equal(
        cairn_floor_generator_create(&(cairn_floor_generator_def){.plan = &school.plan}, &generator, &report),
        status);
    assert_null(generator);
    expect_error(&report, text, node + 1);
}

static void expect_refusal(uint32_t node, const char* text)
{
    expect_status(CAIRN_BAD_INPUT, node, text);
}

TEST(a_plan_needs_rooms_nodes_and_distinct_names)
{
    fresh_node(0);
    school.plan.template_count = 0;
    expect_refusal(CAIRN_FLOOR_NONE, "has no rooms");
    fresh_node(0);
    school.plan.exit = COLLEGE_NODE_COUNT;
    expect_refusal(CAIRN_FLOOR_NONE, "exit is not a node");
    fresh_node(0);
    school.templates[4].name = "lobby";
    expect_refusal(CAIRN_FLOOR_NONE, "room 'lobby' has the name of an earlier one");
    school.templates[4].name = NULL;
    expect_refusal(CAIRN_FLOOR_NONE, "a room has no name");
    fresh_node(COLLEGE_WING)->name = "front";
    expect_refusal(COLLEGE_WING, "node 'front' has the name of an earlier one");
    fresh_node(COLLEGE_WING)->name = NULL;
    expect_refusal(COLLEGE_WING, "index 6 has no name");
}

TEST(a_node_needs_sound_links_and_ranges)
{
    fresh_node(COLLEGE_WING)->after = 99;
    expect_refusal(COLLEGE_WING, "node 'wing': `after` is not a node");
    fresh_node(COLLEGE_ROUND)->to = CAIRN_FLOOR_NONE;
    expect_refusal(COLLEGE_ROUND, "`to` is not a node");
    fresh_node(COLLEGE_WING)->key_in = 99;
    expect_refusal(COLLEGE_WING, "`key_in` is not a node");
    fresh_node(COLLEGE_WING)->length.least = 9;
    expect_refusal(COLLEGE_WING, "its length runs backward, from 9 to 5");
    fresh_node(COLLEGE_PORTER)->count.most = 0;
    expect_refusal(COLLEGE_PORTER, "its count runs backward");
    fresh_node(COLLEGE_WING)->length.least = 0;
    expect_refusal(COLLEGE_WING, "a length of at least 1");
    fresh_node(COLLEGE_ENTRY)->type = CAIRN_NODE_BRANCH;
    expect_refusal(COLLEGE_ENTRY, "must be a path");
    fresh_node(COLLEGE_ENTRY)->locked = true;
    expect_refusal(COLLEGE_ENTRY, "no way in to lock");
    fresh_node(COLLEGE_PORTER)->count.least = 0;
    expect_refusal(COLLEGE_WING, "node 'wing' needs a room of 'porter', whose count or length may be 0");
    fresh_node(0);
    school.plan.exit = COLLEGE_SHORTCUT;
    expect_refusal(COLLEGE_SHORTCUT, "holds the exit");
}

TEST(a_plan_past_the_limits_is_refused)
{
    cairn_floor_node* node = fresh_node(COLLEGE_ROUND);
    node->count.most = UINT32_MAX;
    node->length.most = UINT32_MAX;
    expect_status(CAIRN_OVER_LIMIT, COLLEGE_ROUND, "node 'round' may take the floor past the limit of 1024");
    school.plan.node_count = CAIRN_MAX_FLOOR_NODES + 1;
    expect_status(CAIRN_OVER_LIMIT, CAIRN_FLOOR_NONE, "257 nodes");
}

TEST(nodes_may_not_follow_each_other_in_a_ring)
{
    fresh_node(COLLEGE_TOWER)->after = COLLEGE_TOWER;
    expect_refusal(COLLEGE_TOWER, "node 'tower' is linked to itself");
    fresh_node(COLLEGE_WING)->after = COLLEGE_READING;
    expect_refusal(COLLEGE_READING, "node 'reading' cannot be placed: it needs 'wing' first");
    fresh_node(COLLEGE_ROUND)->to = COLLEGE_ROUND;
    expect_refusal(COLLEGE_ROUND, "node 'round' is linked to itself");
}

TEST(a_key_must_be_within_reach_of_its_lock)
{
    fresh_node(COLLEGE_WING)->key_in = COLLEGE_BURSAR;
    expect_refusal(COLLEGE_WING, "node 'wing': its key lies in 'bursar', behind its own lock");
    fresh_node(COLLEGE_TOWER)->key_in = COLLEGE_TOWER;
    expect_refusal(COLLEGE_TOWER, "its key lies in 'tower', behind its own lock");
    cairn_floor_node* porter = fresh_node(COLLEGE_PORTER);
    porter->locked = true;
    porter->key_in = COLLEGE_BURSAR;
    expect_refusal(COLLEGE_WING,
                   "its key lies in 'porter', behind the lock of 'porter', and the two locks wait");
}

TEST(a_loop_may_not_bypass_a_lock_or_join_a_room_to_itself)
{
    fresh_node(COLLEGE_SHORTCUT)->to = COLLEGE_FRONT;
    expect_refusal(COLLEGE_SHORTCUT, "a loop from 'reading' to 'front' would bypass the lock of 'wing'");
    fresh_node(COLLEGE_SHORTCUT)->to = COLLEGE_TOWER;
    expect_refusal(COLLEGE_SHORTCUT, "would bypass the lock of 'tower'");
    fresh_node(COLLEGE_SHORTCUT)->locked = true;
    expect_refusal(COLLEGE_SHORTCUT, "other end would bypass its lock");
    fresh_node(COLLEGE_SHORTCUT)->to = COLLEGE_READING;
    expect_refusal(COLLEGE_SHORTCUT, "'reading' may have only one room");
    cairn_floor_node* loop = fresh_node(COLLEGE_SHORTCUT);
    loop->count = (cairn_floor_range){6, 6};
    loop->length.most = 0;
    expect_refusal(COLLEGE_SHORTCUT, "different pairs of rooms to join, and its ends have 5");
}

TEST(a_node_needs_rooms_that_exist_and_are_not_used_up)
{
    fresh_node(COLLEGE_WING)->last = (cairn_room_words)CAIRN_ROOM_WORDS("hall", "coridor");
    expect_refusal(COLLEGE_WING,
                   "node 'wing': no room has the name or kind 'coridor'; did you mean 'corridor'?");
    fresh_node(COLLEGE_READING)->rooms = (cairn_room_words)CAIRN_ROOM_WORDS("special");
    expect_refusal(COLLEGE_READING, "has a weight of 0");
    fresh_node(COLLEGE_BURSAR)->count = (cairn_floor_range){2, 2};
    expect_refusal(COLLEGE_PORTER,
                   "the plan needs 3 of the rooms that it draws from, but their limits allow only 2");
}

TEST(a_node_needs_rooms_with_doors_enough)
{
    fresh_node(COLLEGE_PORTER)->rooms = (cairn_room_words)CAIRN_ROOM_WORDS("store");
    expect_refusal(COLLEGE_PORTER, "node 'porter' needs rooms to pass through");
    fresh_node(COLLEGE_WING)->last = (cairn_room_words)CAIRN_ROOM_WORDS("closet");
    expect_refusal(COLLEGE_WING,
                   "needs 2 doors in its last room, but none that could be there takes more than 1");
    cairn_floor_node* branch = fresh_node(COLLEGE_FRONT_ROOMS);
    branch->after = COLLEGE_ENTRY;
    branch->count.least = 3;
    expect_refusal(COLLEGE_ENTRY, "node 'entry' needs 4 doors, but its rooms take at most 3");
}

static void expect_no_floor(cairn_floor_plan plan, uint32_t node, const char* text)
{
    cairn_floor_generator* generator = NULL;
    assert_int_equal(
        cairn_floor_generator_create(&(cairn_floor_generator_def){.plan = &plan}, &generator, NULL),
        CAIRN_OK);
    cairn_report report = {0};
    cairn_floor floor;
    assert_int_equal(cairn_floor_generate(generator, 1, &floor, &report), CAIRN_BAD_INPUT);
    assert_int_equal(floor.room_count, 0);
    assert_int_equal(floor.effort.stuck_node, node);
    assert_in_range(floor.effort.attempts, 2, 2000);
    assert_in_range(floor.effort.trials, 0, 4100000);
    assert_contains(report.messages[0].text, plan.nodes[node].name);
    expect_error(&report, text, 0);
    cairn_floor_generator_destroy(generator);
}

TEST(a_plan_that_no_layout_satisfies_ends_with_the_node_and_the_cause)
{
    const cairn_room_socket sockets[] = {{3, 0, CAIRN_NORTH, 0}, {3, 1, CAIRN_SOUTH, 0}};
    cairn_room_template rooms[] = {
        {.name = "straight",
         .rows = CAIRN_ROOM_WORDS(WIDE, WIDE),
         .sockets = sockets,
         .socket_count = 2,
         .weight = 1},
        {.name = "cap", .rows = CAIRN_ROOM_WORDS(WIDE, WIDE), .sockets = sockets, .socket_count = 1},
    };
    cairn_floor_node nodes[] = {{.name = "first", .length = {1, 1}, .rooms = CAIRN_ROOM_WORDS("cap")},
                                {.name = "second", .length = {1, 1}, .rooms = CAIRN_ROOM_WORDS("cap")}};
    const cairn_floor_plan plan = {.templates = rooms, .template_count = 2, .nodes = nodes, .node_count = 2};
    expect_no_floor(plan, 1, "none of its rooms fits");

    nodes[0] = (cairn_floor_node){.name = "first", .length = {60, 60}};
    nodes[1] = (cairn_floor_node){.name = "second", .type = CAIRN_NODE_LOOP, .count = {1, 1}};
    expect_no_floor(plan, 1, "neither a shared wall nor a corridor can close the loop");

    nodes[0].length = (cairn_floor_range){1000, 1000};
    nodes[1].count = (cairn_floor_range){0, 0};
    expect_no_floor(plan, 0, "reaches too far");

    rooms[0].most_per_floor = 1;
    nodes[0] =
        (cairn_floor_node){.name = "first", .length = {4, 4}, .rooms = CAIRN_ROOM_WORDS("straight", "cap")};
    expect_no_floor(plan, 0, "at its limit for a floor, or takes too few doors");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_that_is_no_room_is_refused),
        cmocka_unit_test(columns_and_courtyards_are_allowed),
        cmocka_unit_test(a_weight_must_be_a_number_that_is_not_negative),
        cmocka_unit_test(a_socket_must_lie_in_a_straight_wall_clear_of_corners_and_others),
        cmocka_unit_test(a_plan_needs_rooms_nodes_and_distinct_names),
        cmocka_unit_test(a_node_needs_sound_links_and_ranges),
        cmocka_unit_test(a_plan_past_the_limits_is_refused),
        cmocka_unit_test(nodes_may_not_follow_each_other_in_a_ring),
        cmocka_unit_test(a_key_must_be_within_reach_of_its_lock),
        cmocka_unit_test(a_loop_may_not_bypass_a_lock_or_join_a_room_to_itself),
        cmocka_unit_test(a_node_needs_rooms_that_exist_and_are_not_used_up),
        cmocka_unit_test(a_node_needs_rooms_with_doors_enough),
        cmocka_unit_test(a_plan_that_no_layout_satisfies_ends_with_the_node_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
