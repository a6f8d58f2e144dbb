// The doors of the bundled game's halls: their keys, what is remembered of them, and getting through them.
#include "estate.h"

#include <cairn/systems.h>
#include <cairn/systems/sight.h>

#define ANYWHERE 1000.0F // Metres.

static void go_to_floor(const estate* place, uint32_t depth)
{
    assert_int_equal(cairn_game_travel(place->game, cairn_name_of("halls"), depth, NULL), CAIRN_OK);
    estate_wait(place, 3);
}

static cairn_entity find(const estate* place, const char* preset)
{
    const cairn_entity found = estate_find(place, preset, cairn_vec2_make(0, 0), ANYWHERE);
    assert_false(cairn_entity_is_null(found));
    return found;
}

static bool offers(const estate* place, cairn_entity door, const char* verb)
{
    cairn_offer_query offer = {.actor = cairn_game_player(place->game)};
    CAIRN_ASK(estate_host(place), door, cairn_offer_query, &offer);
    return cairn_name_equals(offer.verb, cairn_name_of(verb)) && cairn_name_is_empty(offer.refusal);
}

static void operate(const estate* place, cairn_entity door, const char* verb)
{
    CAIRN_SEND(estate_host(place), door, cairn_operate_event, .actor = cairn_game_player(place->game),
               .verb = cairn_name_of(verb));
    estate_wait(place, 1);
}

static bool is_solid(const estate* place, cairn_entity door)
{
    cairn_pose pose;
    return cairn_space_pose_of(cairn_resource(estate_host(place), &cairn_space_resource), door,
                               CAIRN_LAYER_OBSTACLES, &pose);
}

TEST(a_key_fits_only_on_its_own_floor_and_the_door_stays_as_it_was_left)
{
    estate place;
    estate_open_bundled(&place, 1);
    go_to_floor(&place, 1);
    const cairn_entity door = find(&place, "locked_door");
    assert_false(offers(&place, door, "unlock"));
    cairn_attach(estate_host(&place), find(&place, "iron_key"), cairn_game_player(place.game),
                 cairn_name_of("pockets"));
    operate(&place, door, "unlock");
    operate(&place, door, "open");

    go_to_floor(&place, 2);
    cairn_entity locks[4];
    assert_int_equal(cairn_world_instances(estate_world(&place), cairn_name_of("lock"), locks, 4), 2);
    assert_false(offers(&place, locks[0], "unlock") || offers(&place, locks[1], "unlock"));
    estate_save_and_load(&place);

    go_to_floor(&place, 1);
    assert_true(offers(&place, door, "close") && !is_solid(&place, door));
    operate(&place, door, "close");
    assert_true(offers(&place, door, "open") && is_solid(&place, door));
    estate_close(&place);
}

TEST(working_a_door_rebuilds_no_mesh)
{
    estate place;
    estate_open_bundled(&place, 1);
    go_to_floor(&place, 1);
    const cairn_entity door = find(&place, "double_door");
    const float radius = 0.4F;
    const uint64_t built =
        cairn_navmesh_counters(cairn_world_navmesh(estate_host(&place), radius)).tiles_built;
    operate(&place, door, "open");
    assert_false(is_solid(&place, door));
    assert_int_equal(cairn_navmesh_counters(cairn_world_navmesh(estate_host(&place), radius)).tiles_built,
                     built);

    cairn_remove_system(estate_host(&place), door, cairn_name_of("door"));
    estate_wait(&place, 1);
    assert_false(cairn_navmesh_contains(cairn_world_navmesh(estate_host(&place), radius),
                                        estate_locate(&place, door).position));
    estate_close(&place);
}

// How many lines, of a fan that crosses a doorway and its jambs from 1 m on either side, let sight or a shot
// by.
static uint32_t count_leaks(const estate* place, cairn_entity door)
{
    const cairn_space* space = cairn_resource(estate_host(place), &cairn_space_resource);
    const cairn_locate_query at = estate_locate(place, door);
    const cairn_vec2 out = cairn_vec2_from_angle(at.facing);
    const cairn_vec2 step = {-out.y / 4, out.x / 4};
    uint32_t leaks = 0;
    for (int32_t across = -5; across <= 5; across++) {
        for (int32_t slant = -3; slant <= 3; slant++) {
            const cairn_vec2 middle = cairn_vec2_add(at.position, cairn_vec2_scale(step, (float)across));
            const cairn_vec2 half = cairn_vec2_add(out, cairn_vec2_scale(step, (float)slant));
            const cairn_vec2 from = cairn_vec2_add(middle, half);
            const cairn_vec2 to = cairn_vec2_subtract(middle, half);
            cairn_hit hit;
            const bool stops_shot = cairn_space_cast_ray(
                space, from, to, (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES}, &hit);
            leaks += !stops_shot || cairn_has_line_of_sight(estate_host(place), from, to, 2) ? 1U : 0U;
        }
    }
    return leaks;
}

TEST(nothing_leaks_at_the_jambs_of_a_shut_door)
{
    estate place;
    estate_open_bundled(&place, 1);
    go_to_floor(&place, 1);
    cairn_entity doors[64];
    const uint32_t count =
        cairn_world_instances(estate_world(&place), cairn_name_of("door"), doors, CAIRN_COUNT_OF(doors));
    assert_in_range(count, 4, CAIRN_COUNT_OF(doors));
    for (uint32_t i = 0; i < count; i++) {
        assert_int_equal(count_leaks(&place, doors[i]), 0);
    }
    const cairn_entity door = find(&place, "double_door");
    operate(&place, door, "open");
    assert_true(count_leaks(&place, door) > 0);
    estate_close(&place);
}

// The floor is emptied of creatures, so that only its doors can hold the autopilot up.
TEST(the_autopilot_fetches_the_key_and_reaches_the_stairs)
{
    estate place;
    estate_open_bundled(&place, 1);
    go_to_floor(&place, 1);
    cairn_world* world = estate_world(&place);
    for (cairn_entity each = {0}; !cairn_entity_is_null(each = cairn_world_next_entity(world, each));) {
        if (cairn_world_has_system(world, each, cairn_name_of("spawner")) ||
            cairn_world_has_system(world, each, cairn_name_of("agent")) ||
            cairn_world_has_system(world, each, cairn_name_of("lockpick"))) {
            cairn_destroy(estate_host(&place), each);
        }
    }
    const cairn_entity door = find(&place, "locked_door");
    uint32_t unlockings = 0;
    for (int frame = 0; frame < 12000 && !cairn_world_is_stowed(world, door); frame++) {
        const cairn_input input = cairn_game_autopilot(place.game);
        unlockings += cairn_name_equals(input.verb, cairn_name_of("unlock")) ? 1U : 0U;
        cairn_game_step(place.game, input);
    }
    assert_true(unlockings > 0 && cairn_world_is_stowed(world, door));
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_fits_only_on_its_own_floor_and_the_door_stays_as_it_was_left),
        cmocka_unit_test(working_a_door_rebuilds_no_mesh),
        cmocka_unit_test(nothing_leaks_at_the_jambs_of_a_shut_door),
        cmocka_unit_test(the_autopilot_fetches_the_key_and_reaches_the_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
