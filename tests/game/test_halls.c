// Floors as they are furnished, judged by a plain flood over the obstacles that were placed.

#include "game/halls/ground.h"
#include "grove.h"
#include "halls_kits.h"
#include "support/counting_allocator.h"

#include <cairn/base/random.h>

#include <stdlib.h>

#define WALKER_RADIUS 0.35F
#define STEP 0.25F
#define MARGIN 2.0F // Metres of raster around the floor, for a leak to show in.
#define FLOORS 3U

typedef enum mark {
    FREE,
    BLOCKED,
    REACHED,
} mark;

typedef struct raster {
    const cairn_registry* registry;
    const cairn_halls_floor* floor;
    int32_t width;
    int32_t height;
    uint8_t* marks;
    int32_t* queue;
} raster;

static cairn_halls_floor generate(const grove* game, uint64_t seed, uint32_t depth)
{
    assert_string_equal(cairn_text_string(&game->messages), "");
    cairn_halls_floor floor;
    assert_int_equal(cairn_halls_generate((cairn_allocator){0}, game->registry, cairn_name_of("halls"), seed,
                                          depth, &floor, NULL),
                     CAIRN_OK);
    return floor;
}

static int32_t line_of(float meters)
{
    return (int32_t)roundf((meters + MARGIN) / STEP);
}

static cairn_vec2 point_of(const raster* map, int32_t index)
{
    const int32_t row = index / map->width;
    return cairn_vec2_make((float)(index % map->width) * STEP - MARGIN, (float)row * STEP - MARGIN);
}

static int32_t index_of(const raster* map, cairn_vec2 point)
{
    return line_of(point.y) * map->width + line_of(point.x);
}

static uint32_t room_at(const cairn_halls_floor* floor, cairn_vec2 point)
{
    return cairn_floor_room_at(&floor->layout, (int32_t)floorf(point.x), (int32_t)floorf(point.y));
}

static void block(raster* map, const cairn_placement* thing, cairn_vec2 half_size, float radius)
{
    const cairn_vec2 back = cairn_vec2_from_angle(-thing->facing);
    const int32_t reach = (int32_t)((cairn_vec2_length(half_size) + radius + WALKER_RADIUS) / STEP) + 1;
    const int32_t middle_x = line_of(thing->position.x);
    const int32_t middle_y = line_of(thing->position.y);
    for (int32_t y = middle_y - reach; y <= middle_y + reach; y++) {
        for (int32_t x = middle_x - reach; x <= middle_x + reach; x++) {
            const cairn_vec2 point = {(float)x * STEP - MARGIN, (float)y * STEP - MARGIN};
            const cairn_vec2 local = cairn_vec2_turn(cairn_vec2_subtract(point, thing->position), back);
            const cairn_vec2 beyond = {cairn_max(fabsf(local.x) - half_size.x, 0.0F),
                                       cairn_max(fabsf(local.y) - half_size.y, 0.0F)};
            if (cairn_vec2_length(beyond) < radius + WALKER_RADIUS) {
                map->marks[y * map->width + x] = BLOCKED;
            }
        }
    }
}

static void flood(raster* map)
{
    int32_t count = 0;
    map->queue[count++] = index_of(map, map->floor->start);
    assert_int_equal(map->marks[map->queue[0]], FREE);
    map->marks[map->queue[0]] = REACHED;
    for (int32_t next = 0; next < count; next++) {
        const int32_t at = map->queue[next];
        if (room_at(map->floor, point_of(map, at)) == CAIRN_FLOOR_NONE) {
            fail_msg("the flood left the rooms at sample %d", at);
        }
        for (int32_t i = 0; i < 9; i++) {
            const int32_t neighbor = at + (i / 3 - 1) * map->width + i % 3 - 1;
            if (map->marks[neighbor] == FREE) {
                map->marks[neighbor] = REACHED;
                map->queue[count++] = neighbor;
            }
        }
    }
}

// Floods from the start. The doors of the keys that have a bit in `held` are open, and other locked ones
// shut.
static raster walk(const cairn_registry* registry, const cairn_halls_floor* floor, uint32_t held)
{
    raster map = {registry, floor, line_of(floor->high.x + MARGIN), line_of(floor->high.y + MARGIN),
                  NULL,     NULL};
    map.marks = calloc((size_t)map.width * (size_t)map.height, 1);
    map.queue = malloc((size_t)map.width * (size_t)map.height * sizeof *map.queue);
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        const cairn_placement* thing = &floor->placements.items[i];
        const cairn_plot plot = cairn_plot_of(registry, thing->preset);
        if (!cairn_plot_is_point(&plot) && thing->role != CAIRN_PLACED_DOOR) {
            block(&map, thing, cairn_vec2_scale(plot.half_size, thing->scale), plot.radius * thing->scale);
        }
        for (uint32_t k = 0; k < floor->layout.key_count && thing->role == CAIRN_PLACED_DOOR; k++) {
            if ((held >> k & 1U) == 0 && cairn_name_equals(thing->label, cairn_name_of(floor->keys[k]))) {
                block(&map, thing, cairn_vec2_make(0.1F, 1.0F), 0.0F);
            }
        }
    }
    flood(&map);
    return map;
}

static void free_raster(raster* map)
{
    free(map->marks);
    free(map->queue);
}

static bool comes_near(const raster* map, cairn_vec2 point, float distance)
{
    const int32_t reach = (int32_t)(distance / STEP) + 1;
    for (int32_t y = -reach; y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            const int32_t index = index_of(map, point) + y * map->width + x;
            if (map->marks[index] == REACHED &&
                cairn_vec2_distance(point_of(map, index), point) <= distance) {
                return true;
            }
        }
    }
    return false;
}

// Both sides of every door, and every key, stairs and spawner.
static void assert_all_is_reached(const grove* game, const cairn_halls_floor* floor)
{
    raster map = walk(game->registry, floor, UINT32_MAX);
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        const cairn_placement* thing = &floor->placements.items[i];
        const cairn_vec2 ahead = cairn_vec2_scale(cairn_vec2_from_angle(thing->facing), 1.5F);
        if (thing->role == CAIRN_PLACED_DOOR) {
            assert_int_equal(map.marks[index_of(&map, cairn_vec2_add(thing->position, ahead))], REACHED);
            assert_int_equal(map.marks[index_of(&map, cairn_vec2_subtract(thing->position, ahead))], REACHED);
        } else if (thing->role == CAIRN_PLACED_KEY || thing->role == CAIRN_PLACED_STAIRS ||
                   thing->role == CAIRN_PLACED_SPAWNER) {
            const float bulk = cairn_plot_of(game->registry, thing->preset).radius;
            assert_true(comes_near(&map, thing->position, bulk + 0.9F));
        }
    }
    free_raster(&map);
}

static uint32_t count_role(const cairn_halls_floor* floor, cairn_placement_role role)
{
    return grove_count_near(&floor->placements, role, floor->start, 1e6F);
}

static uint32_t count_preset(const cairn_halls_floor* floor, const char* preset)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        count += cairn_name_equals(floor->placements.items[i].preset, cairn_name_of(preset)) ? 1U : 0U;
    }
    return count;
}

static uint32_t count_rooms(const cairn_halls_floor* floor, const char* name)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < floor->layout.room_count; i++) {
        count += strcmp(floor->rooms[i].name, name) == 0 ? 1U : 0U;
    }
    return count;
}

TEST(the_college_has_its_rooms_locks_and_loops_on_every_floor)
{
    static const uint32_t fewest_rooms[FLOORS] = {15, 23, 32};
    grove game = grove_load(NULL);
    for (uint32_t i = 0; i < 150 * FLOORS; i++) {
        const uint32_t depth = i % FLOORS + 1;
        cairn_halls_floor floor = generate(&game, i / FLOORS, depth);
        const cairn_floor* layout = &floor.layout;
        assert_in_range(layout->room_count, fewest_rooms[depth - 1], fewest_rooms[depth - 1] + 12);
        assert_true(layout->door_count >= layout->room_count);
        assert_int_equal(count_role(&floor, CAIRN_PLACED_DOOR), layout->door_count);
        assert_int_equal(count_role(&floor, CAIRN_PLACED_KEY), depth);
        assert_int_equal(count_preset(&floor, "locked_door"), depth);
        assert_int_equal(count_rooms(&floor, "great_library"), 1);
        assert_int_equal(count_rooms(&floor, "chapel"), depth >= 2);
        assert_int_equal(count_preset(&floor, "stairs_down"), depth < FLOORS);
        assert_int_equal(count_preset(&floor, "sealed_well"), floor.is_last);
        assert_int_equal(room_at(&floor, floor.start), layout->start);
        assert_int_equal(room_at(&floor, floor.exit), layout->exit);
        assert_int_equal(grove_count_near(&floor.placements, CAIRN_PLACED_STAIRS, floor.start, 2.0F), 0);
        assert_int_equal(grove_count_near(&floor.placements, CAIRN_PLACED_STAIRS, floor.start, 4.0F), 1);
        cairn_halls_floor_free(&floor);
    }
    grove_unload(&game);
}

TEST(a_walker_reaches_everything_in_the_college_and_never_leaves_its_walls)
{
    grove game = grove_load(NULL);
    for (uint32_t i = 0; i < 20 * FLOORS; i++) {
        cairn_halls_floor floor = generate(&game, i / FLOORS, i % FLOORS + 1);
        assert_all_is_reached(&game, &floor);
        cairn_halls_floor_free(&floor);
    }
    grove_unload(&game);
}

static uint32_t collect_keys(const raster* map)
{
    const cairn_halls_floor* floor = map->floor;
    uint32_t held = 0;
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        const cairn_placement* thing = &floor->placements.items[i];
        for (uint32_t k = 0; k < floor->layout.key_count && thing->role == CAIRN_PLACED_KEY; k++) {
            const bool is_this_key = cairn_name_equals(thing->label, cairn_name_of(floor->keys[k]));
            held |= is_this_key && comes_near(map, thing->position, 0.9F) ? 1U << k : 0U;
        }
    }
    return held;
}

TEST(the_exit_is_reached_only_by_collecting_keys)
{
    grove game = grove_load(NULL);
    for (uint32_t i = 0; i < 3 * FLOORS; i++) {
        const uint32_t depth = i % FLOORS + 1;
        cairn_halls_floor floor = generate(&game, 100 + i, depth);
        uint32_t held = 0;
        const uint32_t locks_on_the_way = depth == 1 ? 1 : 2;
        for (uint32_t round = 0; round <= locks_on_the_way; round++) {
            raster map = walk(game.registry, &floor, held);
            assert_int_equal(comes_near(&map, floor.exit, 0.5F), round == locks_on_the_way);
            held = collect_keys(&map);
            free_raster(&map);
        }
        assert_int_equal(held, (1U << depth) - 1);
        cairn_halls_floor_free(&floor);
    }
    grove_unload(&game);
}

TEST(population_follows_depth_and_keeps_out_of_the_start_and_doorways)
{
    grove game = grove_load(NULL);
    uint32_t spawners[FLOORS] = {0};
    uint32_t packs[FLOORS] = {0};
    for (uint32_t i = 0; i < 40 * FLOORS; i++) {
        cairn_halls_floor floor = generate(&game, i / FLOORS, i % FLOORS + 1);
        spawners[i % FLOORS] += count_role(&floor, CAIRN_PLACED_SPAWNER);
        packs[i % FLOORS] += count_preset(&floor, "ghoul_pack");
        for (uint32_t k = 0; k < floor.placements.count; k++) {
            const cairn_placement* thing = &floor.placements.items[k];
            if (thing->role == CAIRN_PLACED_SPAWNER) {
                assert_int_not_equal(room_at(&floor, thing->position), floor.layout.start);
                assert_int_equal(
                    grove_count_near(&floor.placements, CAIRN_PLACED_DOOR, thing->position, 1.9F), 0);
            }
        }
        cairn_halls_floor_free(&floor);
    }
    assert_true(spawners[0] > 40 && spawners[0] < spawners[1] && spawners[1] < spawners[2]);
    assert_true(packs[0] == 0 && packs[1] == 0 && packs[2] >= 30);
    grove_unload(&game);
}

static uint64_t hash_floor(const grove* game, uint64_t seed, uint32_t depth)
{
    cairn_halls_floor floor = generate(game, seed, depth);
    uint64_t hash = 0;
    for (uint32_t i = 0; i < floor.placements.count; i++) {
        const cairn_placement* thing = &floor.placements.items[i];
        hash =
            cairn_value_hash(CAIRN_TYPE(cairn_vec2), &thing->position, cairn_mix(hash, thing->preset.hash));
    }
    assert_int_equal(floor.is_last, depth >= FLOORS);
    cairn_halls_floor_free(&floor);
    return hash;
}

TEST(each_seed_and_depth_has_a_floor_of_its_own)
{
    grove game = grove_load(NULL);
    assert_int_equal(hash_floor(&game, 5, 2), hash_floor(&game, 5, 2));
    assert_int_not_equal(hash_floor(&game, 5, 2), hash_floor(&game, 6, 2));
    assert_int_not_equal(hash_floor(&game, 5, FLOORS), hash_floor(&game, 5, FLOORS + 1));
    assert_int_not_equal(hash_floor(&game, 5, FLOORS), hash_floor(&game, 5, UINT32_MAX));
    cairn_halls_floor floor;
    cairn_report report = {0};
    const cairn_allocator allocator = {0};
    assert_int_equal(
        cairn_halls_generate(allocator, game.registry, cairn_name_of("halls"), 1, 0, &floor, &report),
        CAIRN_BAD_INPUT);
    assert_int_equal(
        cairn_halls_generate(allocator, game.registry, cairn_name_of("forest"), 1, 1, &floor, &report),
        CAIRN_BAD_INPUT);
    assert_contains(report.messages[0].text, "floors count from 1");
    assert_contains(report.messages[1].text, "there is no level of rooms named 'forest'");
    cairn_report_free(&report);
    grove_unload(&game);
}

TEST(any_allocation_may_fail)
{
    grove game = grove_load(NULL);
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    for (uint64_t fail_at = 1; status != CAIRN_OK; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_halls_floor floor;
        status = cairn_halls_generate(counting_allocator(&counts), game.registry, cairn_name_of("halls"), 1,
                                      1, &floor, NULL);
        assert_int_equal(status, counts.calls >= fail_at ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        assert_true(status == CAIRN_OK || counts.bytes == 0);
        cairn_halls_floor_free(&floor);
        assert_int_equal(counts.bytes, 0);
    }
    grove_unload(&game);
}

// Floors of the test's own rooms.

static grove load_rooms(const char* rooms, const char* level)
{
    cairn_text text = {0};
    cairn_text_format(
        &text,
        HALLS_KITS
        "presets:\n"
        "  crate: {systems: {place: , obstacle: {shape: box, size: [0.8, 1.6]}}}\n"
        "  gate: {systems: {place: }}\n"
        "  latchkey: {systems: {place: }}\n"
        "floor_plans:\n"
        "  plan:\n"
        "    start: first\n"
        "    exit: last\n"
        "    nodes:\n"
        "      first: {rooms: [porch]}\n"
        "      middle: {after: first, rooms: [cell], length: [4, 4]}\n"
        "      deep: {after: middle, rooms: [cell], length: [2, 2], from_depth: 2}\n"
        "      last: {after: deep, rooms: [porch], key_in: middle}\n"
        "rooms:\n"
        "  porch: {size: [10, 10]}\n"
        "  cell:\n%s"
        "levels:\n"
        "  halls:\n"
        "    rooms: {plan: plan, kit: plain, floors: 3, stairs_down: moss, door: gate, locked_door: gate,"
        " key: latchkey, %s}\n",
        rooms, level);
    grove game = grove_load(cairn_text_string(&text));
    cairn_text_free(&text);
    return game;
}

TEST(however_much_is_scattered_the_ways_stay_open)
{
    grove game =
        load_rooms("    shape: |\n"
                   "      ############\n      ############\n      ############\n      ###o########\n"
                   "      ############\n      ############\n      ######......\n      ######......\n"
                   "      ######......\n      ######......\n"
                   "    scatter:\n"
                   "      loose: {presets: [fir, crate], count: [100, 100], spacing: 0, scale: [0.2, 1]}\n"
                   "      lined: {presets: [fir, crate], count: [9, 9], spacing: 0, by_walls: true}\n"
                   "populations: {all: {groups: {a: {presets: {den: 1, fir: 1}, count: [3, 3]}}}}\n",
                   "population: all");
    for (uint64_t seed = 0; seed < 150; seed++) {
        cairn_halls_floor floor = generate(&game, seed, 1);
        assert_true(count_preset(&floor, "crate") + count_preset(&floor, "fir") > 16);
        assert_all_is_reached(&game, &floor);
        cairn_halls_floor_free(&floor);
    }
    grove_unload(&game);
}

TEST(any_furniture_that_passes_the_check_leaves_the_ways_open)
{
    cairn_random random = {7};
    uint32_t passed = 0;
    for (uint32_t round = 0; round < 150; round++) {
        cairn_text room = {0};
        cairn_text_add(&room, "    size: [9, 9]\n    furniture:\n");
        for (uint32_t i = 0; i < 7; i++) {
            const uint32_t x = 150 + cairn_random_below(&random, 600);
            const uint32_t y = 150 + cairn_random_below(&random, 600);
            cairn_text_format(
                &room, "      p%u: {preset: crate, at: [%ue-2, %ue-2], turn: %u, askew: 9, gives_way: yes}\n",
                i, x, y, cairn_random_below(&random, 360));
        }
        grove game = load_rooms(cairn_text_string(&room), "");
        for (uint64_t seed = 0; seed < 3 && game.status == CAIRN_OK; seed++) {
            cairn_halls_floor floor = generate(&game, seed, 1);
            assert_all_is_reached(&game, &floor);
            cairn_halls_floor_free(&floor);
        }
        passed += game.status == CAIRN_OK ? 1U : 0U;
        grove_unload(&game);
        cairn_text_free(&room);
    }
    assert_in_range(passed, 15, 135);
}

TEST(furniture_is_repeated_mirrored_and_turned_with_its_room)
{
    grove game = load_rooms(
        "    size: [14, 10]\n"
        "    furniture:\n"
        "      row: {preset: crate, at: [3, 3], turn: 90, repeat: [3, 1], step: [2, 0], mirror: x}\n"
        "      never: {preset: fir, at: [7, 7], chance: 0}\n"
        "      call: {preset: hoot, at: [7, 5]}\n",
        "");
    cairn_halls_floor floor = generate(&game, 3, 1);
    assert_int_equal(count_preset(&floor, "crate"), 4 * 5);
    assert_int_equal(count_preset(&floor, "fir"), 0);
    assert_int_equal(count_role(&floor, CAIRN_PLACED_SOUND), 4);
    for (uint32_t i = 0; i < floor.placements.count; i++) {
        const cairn_placement* thing = &floor.placements.items[i];
        if (cairn_name_equals(thing->preset, cairn_name_of("crate"))) {
            // Each has 3 m of room behind it, and 7 before.
            const cairn_vec2 ahead = cairn_vec2_from_angle(thing->facing);
            const uint32_t room = room_at(&floor, thing->position);
            assert_int_equal(room_at(&floor, cairn_vec2_add(thing->position, cairn_vec2_scale(ahead, 6.9F))),
                             room);
            assert_int_equal(room_at(&floor, cairn_vec2_add(thing->position, cairn_vec2_scale(ahead, -2.9F))),
                             room);
        }
    }
    cairn_halls_floor_free(&floor);
    grove_unload(&game);
}

// The square metres of floor, counted by the preset of one kit's only piece of it.
static uint32_t count_ground(const grove* game, const cairn_halls_floor* floor, const char* kit)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        const cairn_placement* thing = &floor->placements.items[i];
        const char* name = cairn_registry_spell(game->registry, thing->preset);
        count += thing->role == CAIRN_PLACED_GROUND && strstr(name, kit) != NULL ? 1U : 0U;
    }
    return count;
}

TEST(nodes_and_kits_follow_depth_and_a_room_may_have_its_own_floor)
{
    grove game = load_rooms("    size: [8, 6]\n    floor: other\n", "from_depth: {3: {kit: other}}");
    static const uint32_t cells[FLOORS] = {4, 6, 6};
    for (uint32_t depth = 1; depth <= FLOORS; depth++) {
        cairn_halls_floor floor = generate(&game, 1, depth);
        assert_int_equal(count_rooms(&floor, "cell"), cells[depth - 1]);
        assert_int_equal(count_ground(&game, &floor, "plain"), depth < 3 ? 200 : 0);
        assert_int_equal(count_ground(&game, &floor, "other"), cells[depth - 1] * 48 + (depth < 3 ? 0 : 200));
        cairn_halls_floor_free(&floor);
    }
    grove_unload(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_college_has_its_rooms_locks_and_loops_on_every_floor),
        cmocka_unit_test(a_walker_reaches_everything_in_the_college_and_never_leaves_its_walls),
        cmocka_unit_test(the_exit_is_reached_only_by_collecting_keys),
        cmocka_unit_test(population_follows_depth_and_keeps_out_of_the_start_and_doorways),
        cmocka_unit_test(each_seed_and_depth_has_a_floor_of_its_own),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(however_much_is_scattered_the_ways_stay_open),
        cmocka_unit_test(any_furniture_that_passes_the_check_leaves_the_ways_open),
        cmocka_unit_test(furniture_is_repeated_mirrored_and_turned_with_its_room),
        cmocka_unit_test(nodes_and_kits_follow_depth_and_a_room_may_have_its_own_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
