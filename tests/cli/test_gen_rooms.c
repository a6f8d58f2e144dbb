// Floors as JSON.
#include "generated.h"

#include <stdio.h>

#define MOST_ROOMS 1024

static size_t end_of(const json_t* door, size_t end)
{
    return (size_t)json_integer_value(json_array_get(json_object_get(door, "rooms"), end));
}

static bool holds_key(const json_t* floor, const bool* reached, const json_t* lock)
{
    const json_t* keys = json_object_get(floor, "keys");
    bool holds = false;
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t* key = json_array_get(keys, i);
        holds = holds || (json_equal(json_object_get(key, "id"), lock) && reached[integer_in(key, "room")]);
    }
    return holds;
}

// Returns how many rooms it reaches.
static size_t walk(const json_t* floor, bool takes_keys)
{
    const json_t* doors = json_object_get(floor, "doors");
    bool reached[MOST_ROOMS] = {0};
    reached[integer_in(floor, "start")] = true;
    size_t count = 1;
    for (size_t before = 0; before != count;) {
        before = count;
        for (size_t i = 0; i < json_array_size(doors); i++) {
            const json_t* door = json_array_get(doors, i);
            const json_t* lock = json_object_get(door, "lock");
            if (reached[end_of(door, 0)] != reached[end_of(door, 1)] &&
                (json_is_null(lock) || (takes_keys && holds_key(floor, reached, lock)))) {
                reached[end_of(door, 0)] = true;
                reached[end_of(door, 1)] = true;
                count++;
            }
        }
    }
    return count;
}

static void assert_door_touches(const json_t* door, const json_t* room)
{
    assert_in_range(integer_in(door, "x") - integer_in(room, "x"), 0, integer_in(room, "width"));
    assert_in_range(integer_in(door, "y") - integer_in(room, "y"), 0, integer_in(room, "height"));
}

static void assert_sound_floor(const json_t* floor)
{
    const json_t* rooms = json_object_get(floor, "rooms");
    const json_t* doors = json_object_get(floor, "doors");
    assert_in_range(json_array_size(rooms), 2, MOST_ROOMS);
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t* room = json_array_get(rooms, i);
        assert_int_equal(integer_in(room, "id"), i);
        assert_true(text_in(room, "kind")[0] != '\0' && text_in(room, "template")[0] != '\0');
    }
    for (size_t i = 0; i < json_array_size(doors); i++) {
        const json_t* door = json_array_get(doors, i);
        assert_door_touches(door, json_array_get(rooms, end_of(door, 0)));
        assert_door_touches(door, json_array_get(rooms, end_of(door, 1)));
    }
    assert_in_range(integer_in(floor, "exit"), 0, json_array_size(rooms) - 1);
    assert_int_not_equal(integer_in(floor, "start"), integer_in(floor, "exit"));
    assert_int_equal(walk(floor, true), json_array_size(rooms));
    assert_true(walk(floor, false) < json_array_size(rooms));
}

TEST(a_walker_reaches_every_room_but_only_if_it_takes_the_keys)
{
    for (int run = 0; run < 12; run++) {
        char seed[32];
        char depth[32];
        snprintf(seed, sizeof seed, "--seed=%d", run);
        snprintf(depth, sizeof depth, "--depth=%d", 1 + run % 3);
        json_t* floor = take_json(RUN_CAIRN("gen", "halls", seed, depth, "--json"));
        assert_sound_floor(floor);
        json_decref(floor);
    }
}

TEST(the_depth_is_one_by_default_and_each_gives_another_floor)
{
    json_t* floors[] = {take_json(RUN_CAIRN("gen", "halls", "--json")),
                        take_json(RUN_CAIRN("gen", "halls", "--depth=1", "--json")),
                        take_json(RUN_CAIRN("gen", "halls", "--depth=2", "--json"))};
    assert_true(json_equal(floors[0], floors[1]) && !json_equal(floors[1], floors[2]));
    for (size_t i = 0; i < 3; i++) {
        json_decref(floors[i]);
    }
}

TEST(options_for_tiles_are_wrong_usage)
{
    assert_says(RUN_CAIRN("gen", "halls", "--size=4x4"), 2, "--size is for a level of tiles");
    assert_says(RUN_CAIRN("gen", "halls", "--region=0,0,4,4"), 2, "--region is for a level of tiles");
    assert_says(RUN_CAIRN("gen", "halls", "--bias=1"), 2, "'halls' is made of rooms");
    assert_says(RUN_CAIRN("gen", "halls", "--tmx=a.tmx"), 2, "--tmx is for a level of tiles");
    assert_says(RUN_CAIRN("gen", "halls", "--depth=0"), 2, "--depth must be from 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_reaches_every_room_but_only_if_it_takes_the_keys),
        cmocka_unit_test(the_depth_is_one_by_default_and_each_gives_another_floor),
        cmocka_unit_test(options_for_tiles_are_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
