// What holds for every floor that a sound plan gives.
#include "college.h"
#include "inspect.h"

#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base/random.h>

static college school;

static cairn_floor_generator* create(const cairn_floor_plan* plan)
{
    cairn_floor_generator* generator = NULL;
    assert_int_equal(
        cairn_floor_generator_create(&(cairn_floor_generator_def){.plan = plan}, &generator, NULL), CAIRN_OK);
    return generator;
}

static cairn_floor generate(cairn_floor_generator* generator, uint64_t seed)
{
    cairn_floor floor;
    cairn_report report = {0};
    if (cairn_floor_generate(generator, seed, &floor, &report) != CAIRN_OK) {
        fail_msg("seed %u: %s", (uint32_t)seed, report.messages[0].text);
    }
    return floor;
}

static void inspect_seeds(const cairn_floor_plan* plan, uint64_t count)
{
    cairn_floor_generator* generator = create(plan);
    for (uint64_t seed = 0; seed < count; seed++) {
        const cairn_floor floor = generate(generator, seed);
        inspect_geometry(plan, &floor);
        inspect_nodes(plan, &floor);
        inspect_locks(&floor);
    }
    cairn_floor_generator_destroy(generator);
}

TEST(ten_thousand_floors_with_two_locks_are_finished_with_both_keys_and_never_without)
{
    college_make(&school, false);
    cairn_floor_generator* generator = create(&school.plan);
    for (uint64_t seed = 0; seed < 10000; seed++) {
        const cairn_floor floor = generate(generator, seed);
        bool reached[CAIRN_MAX_FLOOR_ROOMS];
        assert_int_equal(floor.key_count, 2);
        assert_int_equal(walk_floor(&floor, CAIRN_FLOOR_NONE, reached), floor.room_count);
        assert_true(reached[floor.exit]);
        for (uint32_t key = 0; key < 2; key++) {
            walk_floor(&floor, key, reached);
            assert_false(reached[floor.exit]);
        }
    }
    cairn_floor_generator_destroy(generator);
}

TEST(floors_follow_their_plan_with_sliding_doors_or_fixed_ones)
{
    college_make(&school, false);
    inspect_seeds(&school.plan, 200);
    college_make(&school, true);
    inspect_seeds(&school.plan, 200);
}

TEST(rooms_that_may_not_turn_still_make_floors)
{
    college_make(&school, false);
    for (uint32_t i = 0; i < COLLEGE_TEMPLATE_COUNT; i++) {
        school.templates[i].orientations = 0;
    }
    inspect_seeds(&school.plan, 30);
}

TEST(a_floor_of_six_hundred_rooms_is_laid_out)
{
    enum {
        WINGS = 16
    };
    college_make(&school, false);
    for (uint32_t i = 0; i < COLLEGE_TEMPLATE_COUNT; i++) {
        school.templates[i].most_per_floor = 0;
    }
    school.nodes[COLLEGE_TOWER].last = school.nodes[COLLEGE_TOWER].rooms;
    cairn_floor_node nodes[WINGS * COLLEGE_NODE_COUNT];
    char names[CAIRN_COUNT_OF(nodes)][3] = {{0}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(nodes); i++) {
        const uint32_t first = i - i % COLLEGE_NODE_COUNT;
        names[i][0] = (char)('a' + i / COLLEGE_NODE_COUNT);
        names[i][1] = (char)('a' + i % COLLEGE_NODE_COUNT);
        nodes[i] = school.nodes[i - first];
        nodes[i].name = names[i];
        nodes[i].after += i == first ? first - COLLEGE_NODE_COUNT + COLLEGE_TOWER : first;
        nodes[i].to += first;
        nodes[i].key_in += first;
    }
    school.plan.nodes = nodes;
    school.plan.node_count = CAIRN_COUNT_OF(nodes);
    inspect_seeds(&school.plan, 3);
}

TEST(most_walls_are_shared_and_floors_are_compact)
{
    college_make(&school, false);
    cairn_floor_generator* generator = create(&school.plan);
    uint32_t cells = 0;
    uint32_t box = 0;
    uint32_t shared = 0;
    uint32_t outer = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        const cairn_floor floor = generate(generator, seed);
        box += (uint32_t)(floor.width * floor.height);
        for (int32_t y = 0; y < floor.height; y++) {
            uint32_t west = CAIRN_FLOOR_NONE;
            for (int32_t x = 0; x <= floor.width; x++) {
                const uint32_t room = cairn_floor_room_at(&floor, x, y);
                const bool inside = room != CAIRN_FLOOR_NONE && west != CAIRN_FLOOR_NONE;
                cells += room != CAIRN_FLOOR_NONE;
                shared += room != west && inside ? 2 : 0;
                outer += room != west && !inside;
                west = room;
            }
        }
    }
    assert_true(shared > outer);
    assert_true(2 * cells > box);
    cairn_floor_generator_destroy(generator);
}

TEST(templates_are_used_in_proportion_to_their_weights)
{
    college_make(&school, false);
    const cairn_floor_node path = {
        .name = "path", .length = {10, 10}, .rooms = CAIRN_ROOM_WORDS("study", "gallery")};
    cairn_room_template templates[] = {school.templates[3], school.templates[10], school.templates[13]};
    templates[0].weight = 3;
    templates[1].weight = 1;
    const cairn_floor_plan plan = {
        .templates = templates, .template_count = 3, .nodes = &path, .node_count = 1};
    cairn_floor_generator* generator = create(&plan);
    uint32_t uses[3] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        const cairn_floor floor = generate(generator, seed);
        for (uint32_t i = 0; i < floor.room_count; i++) {
            uses[floor.rooms[i].template_index]++;
        }
    }
    assert_in_range(uses[0], 2850, 3150);
    assert_int_equal(uses[2], 0);
    cairn_floor_generator_destroy(generator);
}

TEST(a_scarce_room_is_kept_for_the_node_that_needs_it)
{
    college_make(&school, false);
    cairn_room_template templates[] = {school.templates[10], school.templates[13]};
    templates[0].weight = 1000;
    templates[0].most_per_floor = 1;
    const cairn_floor_node nodes[] = {{.name = "any", .length = {5, 5}},
                                      {.name = "end", .length = {1, 1}, .rooms = CAIRN_ROOM_WORDS("study")}};
    const cairn_floor_plan plan = {
        .templates = templates, .template_count = 2, .nodes = nodes, .node_count = 2, .exit = 1};
    inspect_seeds(&plan, 20);
}

TEST(four_rooms_whose_doors_only_face_inward_close_a_ring)
{
    const char* row = "######";
    const cairn_room_socket sockets[] = {{5, 1, CAIRN_EAST, 0}, {1, 5, CAIRN_SOUTH, 0}};
    const cairn_room_template quarter = {.name = "quarter",
                                         .rows = CAIRN_ROOM_WORDS(row, row, row, row, row, row),
                                         .sockets = sockets,
                                         .socket_count = 2,
                                         .weight = 1,
                                         .orientations = CAIRN_ANY_TURN};
    const cairn_floor_node nodes[] = {
        {.name = "one", .length = {1, 1}},
        {.name = "ring", .type = CAIRN_NODE_LOOP, .count = {1, 1}, .length = {3, 3}}};
    const cairn_floor_plan plan = {
        .templates = &quarter, .template_count = 1, .nodes = nodes, .node_count = 2};
    inspect_seeds(&plan, 30);
}

TEST(the_largest_rooms_and_a_floor_of_one_room_work)
{
    const char* rows[CAIRN_MAX_ROOM_SIZE];
    for (uint32_t y = 0; y < CAIRN_MAX_ROOM_SIZE; y++) {
        rows[y] = "################################################################";
    }
    const cairn_room_template vast = {.name = "vast", .rows = {rows, CAIRN_MAX_ROOM_SIZE}, .weight = 1};
    const cairn_floor_node nodes[] = {
        {.name = "one", .length = {1, 1}},
        {.name = "ring", .type = CAIRN_NODE_LOOP, .count = {1, 1}, .length = {3, 5}}};
    cairn_floor_plan plan = {.templates = &vast, .template_count = 1, .nodes = nodes, .node_count = 2};
    inspect_seeds(&plan, 10);
    plan.node_count = 1;
    inspect_seeds(&plan, 1);
}

static cairn_floor_node random_node(cairn_random* random, uint32_t index)
{
    static const char* const names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
    static const char* const kinds[] = {"hall", "corridor", "room", "store"};
    cairn_floor_node node = {.name = names[index], .rooms = {kinds, 2}};
    node.type = index == 0 ? CAIRN_NODE_PATH : (cairn_floor_node_type)cairn_random_below(random, 3);
    node.after = cairn_random_below(random, index);
    node.to = cairn_random_below(random, index);
    node.key_in = cairn_random_below(random, index + 2);
    node.locked = index > 0 && node.type != CAIRN_NODE_LOOP && cairn_random_below(random, 4) == 0;
    node.count.least = 1 + cairn_random_below(random, 4) / 3;
    node.count.most = node.count.least + cairn_random_below(random, 3);
    node.length.least = cairn_random_below(random, 3) + (node.type == CAIRN_NODE_LOOP ? 0 : 1);
    node.length.most = node.length.least + cairn_random_below(random, 3);
    node.last = (cairn_room_words){kinds, 1 + cairn_random_below(random, 4)};
    return node;
}

TEST(random_graphs_are_refused_or_give_sound_floors)
{
    college_make(&school, false);
    cairn_random random = {7};
    uint32_t built = 0;
    uint32_t accepted = 0;
    for (uint32_t round = 0; round < 400; round++) {
        school.plan.node_count = 2 + cairn_random_below(&random, 7);
        school.plan.exit = cairn_random_below(&random, school.plan.node_count);
        for (uint32_t i = 0; i < school.plan.node_count; i++) {
            school.nodes[i] = random_node(&random, i);
        }
        cairn_floor_generator* generator = NULL;
        if (cairn_floor_generator_create(&(cairn_floor_generator_def){.plan = &school.plan}, &generator,
                                         NULL) != CAIRN_OK) {
            continue;
        }
        accepted++;
        cairn_floor floor;
        if (cairn_floor_generate(generator, round, &floor, NULL) == CAIRN_OK) {
            inspect_geometry(&school.plan, &floor);
            inspect_nodes(&school.plan, &floor);
            inspect_locks(&floor);
            built++;
        }
        cairn_floor_generator_destroy(generator);
    }
    assert_true(accepted > 150);
    assert_int_equal(built, accepted);
}

static uint64_t hash_floor(const cairn_floor* floor)
{
    uint64_t hash = cairn_mix(floor->exit, floor->effort.trials);
    for (uint32_t i = 0; i < floor->room_count; i++) {
        const cairn_floor_room* room = &floor->rooms[i];
        hash = cairn_mix(cairn_mix(hash, room->template_index), cairn_orientation_bit(room->orientation));
        hash = cairn_mix(cairn_mix(hash, (uint64_t)room->x), (uint64_t)room->y);
    }
    for (uint32_t i = 0; i < floor->door_count; i++) {
        hash = cairn_mix(cairn_mix(hash, (uint64_t)floor->doors[i].x), (uint64_t)floor->doors[i].y);
    }
    for (uint32_t i = 0; i < floor->key_count; i++) {
        hash = cairn_mix(hash, floor->keys[i].room);
    }
    for (uint32_t i = 0; i < floor->row_count; i++) {
        hash = cairn_mix(hash, floor->rows[i]);
    }
    return hash;
}

TEST(a_seed_gives_the_same_floor_everywhere_and_whatever_came_before)
{
    college_make(&school, false);
    cairn_floor_generator* generator = create(&school.plan);
    memset(&school, 0, sizeof school);
    uint64_t hashes[50];
    uint64_t total = 0;
    for (uint32_t seed = 0; seed < CAIRN_COUNT_OF(hashes); seed++) {
        const cairn_floor floor = generate(generator, seed);
        hashes[seed] = hash_floor(&floor);
        total = cairn_mix(total, hashes[seed]);
    }
    for (uint32_t seed = CAIRN_COUNT_OF(hashes); seed-- > 0;) {
        const cairn_floor floor = generate(generator, seed);
        assert_int_equal(hash_floor(&floor), hashes[seed]);
    }
    assert_int_equal(total, 0xb12926af7d112cb2ULL);
    cairn_floor_generator_destroy(generator);
}

TEST(a_facing_turns_and_flips_with_its_room)
{
    for (uint8_t bit = 0; bit < 8; bit++) {
        const cairn_floor_room room = {
            .orientation = {bit % 4, bit >= 4}, .x = 3, .y = 5, .width = 8, .height = 6};
        const cairn_vec2 from = cairn_floor_room_point(&room, cairn_vec2_make(0, 0));
        const cairn_vec2 to = cairn_floor_room_point(&room, cairn_vec2_from_angle(0.5F));
        const cairn_vec2 facing = cairn_vec2_from_angle(cairn_floor_room_facing(&room, 0.5F));
        assert_true(cairn_vec2_distance(cairn_vec2_add(from, facing), to) < 1e-4F);
    }
    const cairn_floor_room turned = {.orientation = {1, false}, .width = 8, .height = 6};
    assert_true(cairn_vec2_distance(cairn_floor_room_point(&turned, cairn_vec2_make(1, 2)),
                                    cairn_vec2_make(6, 1)) == 0.0F);
}

TEST(any_allocation_may_fail_and_generating_makes_none)
{
    college_make(&school, false);
    allocation_counts counts = {0};
    const cairn_allocator allocator = counting_allocator(&counts);
    cairn_floor_generator* generator = NULL;
    for (counts.fail_at = 1; generator == NULL; counts.fail_at++) {
        assert_int_equal(counts.bytes, 0);
        counts.calls = 0;
        const cairn_status status = cairn_floor_generator_create(
            &(cairn_floor_generator_def){.allocator = allocator, .plan = &school.plan}, &generator, NULL);
        assert_int_equal(status, generator != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY);
    }
    assert_true(counts.fail_at > 3);
    counts.calls = 0;
    counts.fail_at = 1;
    const cairn_floor floor = generate(generator, 1);
    const uint64_t hash = hash_floor(&floor);
    assert_int_equal(counts.calls, 0);

    cairn_floor copy;
    assert_int_equal(cairn_floor_copy(allocator, &floor, &copy), CAIRN_OUT_OF_MEMORY);
    cairn_floor_free(allocator, &copy);
    assert_int_equal(cairn_floor_copy(allocator, &floor, &copy), CAIRN_OK);
    cairn_floor_generator_destroy(generator);
    assert_int_equal(hash_floor(&copy), hash);
    cairn_floor_free(allocator, &copy);
    assert_int_equal(counts.bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_floors_with_two_locks_are_finished_with_both_keys_and_never_without),
        cmocka_unit_test(floors_follow_their_plan_with_sliding_doors_or_fixed_ones),
        cmocka_unit_test(rooms_that_may_not_turn_still_make_floors),
        cmocka_unit_test(a_floor_of_six_hundred_rooms_is_laid_out),
        cmocka_unit_test(most_walls_are_shared_and_floors_are_compact),
        cmocka_unit_test(templates_are_used_in_proportion_to_their_weights),
        cmocka_unit_test(a_scarce_room_is_kept_for_the_node_that_needs_it),
        cmocka_unit_test(four_rooms_whose_doors_only_face_inward_close_a_ring),
        cmocka_unit_test(the_largest_rooms_and_a_floor_of_one_room_work),
        cmocka_unit_test(random_graphs_are_refused_or_give_sound_floors),
        cmocka_unit_test(a_seed_gives_the_same_floor_everywhere_and_whatever_came_before),
        cmocka_unit_test(a_facing_turns_and_flips_with_its_room),
        cmocka_unit_test(any_allocation_may_fail_and_generating_makes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
