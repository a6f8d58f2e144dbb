// Agents and meshes in levels that stream, are saved, and are left.
#include "estate.h"

#define HARES_FIND_THEIR_WAY "patches: {hare: {without: [wander], systems: {agent: }}}\n"

static const cairn_navmesh* mesh_of(const estate* place)
{
    return cairn_world_navmesh(estate_host(place), 0.35F);
}

static uint32_t count_of(const estate* place, const char* system)
{
    return cairn_world_instances(estate_world(place), cairn_name_of(system), NULL, 0);
}

static void assert_meshed_around(const estate* place, cairn_vec2 point, float radius)
{
    for (int i = 0; i < 16; i++) {
        const cairn_vec2 rim =
            cairn_vec2_add(point, cairn_vec2_scale(cairn_vec2_from_angle((float)i * CAIRN_PI / 8), radius));
        assert_true(cairn_navmesh_is_ready(mesh_of(place), cairn_navmesh_cell_at(mesh_of(place), rim)));
    }
}

TEST(the_mesh_comes_and_goes_with_the_tiles_and_equals_one_built_afresh)
{
    const char* const sizes[] = {"", "patches: {levels/park: {tiles: {tile_size: 11}}}",
                                 "patches: {levels/park: {tiles: {tile_size: 40}}}"};
    for (uint32_t size = 0; size < CAIRN_COUNT_OF(sizes); size++) {
        estate place;
        estate_open(&place, 2, sizes[size]);
        for (int leg = 0; leg < 12; leg++) {
            const cairn_vec2 to = {-19.0F * (float)leg, -7.0F * (float)leg};
            estate_fly(&place, to.x, to.y, 0.3F);
            assert_meshed_around(&place, to, size == 0 ? 39.9F : 17);
        }
        assert_false(cairn_navmesh_is_ready(mesh_of(&place), (cairn_nav_cell){0, 0}));
        const uint64_t signature = cairn_navmesh_signature(mesh_of(&place));
        estate_save_and_load(&place);
        assert_int_equal(cairn_navmesh_signature(mesh_of(&place)), signature);
        estate_close(&place);
    }
}

TEST(an_agent_sent_past_what_is_loaded_waits_at_the_edge_and_goes_on_as_the_player_follows)
{
    estate place;
    estate_open(&place, 1, "patches: {hare: {without: [wander], systems: {agent: , movement: {speed: 3}}}}");
    estate_wait(&place, 3);
    const cairn_entity hare = estate_find(&place, "hare", (cairn_vec2){0, 0}, 10);
    const cairn_vec2 goal = {0, 117};
    CAIRN_SEND(estate_host(&place), hare, cairn_go_to_event, .position = goal, .threshold = 2);
    estate_wait(&place, 1500);
    assert_true(estate_locate(&place, hare).found && estate_locate(&place, hare).position.y > 40);
    estate_fly(&place, 0, 100, 0.05F);
    estate_wait(&place, 200);
    assert_true(cairn_vec2_distance(estate_locate(&place, hare).position, goal) <= 2);
    estate_close(&place);
}

TEST(agents_saved_and_loaded_on_their_way_go_on_as_unbroken_ones)
{
    uint64_t hashes[2];
    for (int saves = 0; saves < 2; saves++) {
        estate place;
        estate_open(&place, 3, HARES_FIND_THEIR_WAY);
        cairn_random random = {7};
        for (int leg = 1; leg <= 20; leg++) {
            cairn_entity hares[64];
            const uint32_t count =
                cairn_world_instances(estate_world(&place), cairn_name_of("agent"), hares, 64);
            for (uint32_t i = 0; i < count && i < 64 && leg % 4 == 2; i++) {
                const float y = cairn_random_between(&random, -6, 6);
                CAIRN_SEND(estate_host(&place), hares[i], cairn_go_to_event,
                           .position = {4.0F * (float)leg + 20, y});
            }
            estate_fly(&place, 4.0F * (float)leg, 0, 0.1F);
            if (saves) {
                estate_save_and_load(&place);
            }
        }
        assert_true(count_of(&place, "agent") > 4);
        hashes[saves] = cairn_world_hash(estate_world(&place));
        estate_close(&place);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

// Goes out and back, and returns the allocations on the way.
static uint64_t allocations_in_laps(estate* place, cairn_vec2 to, int laps)
{
    const uint64_t calls = place->counts.calls;
    for (int lap = 0; lap < laps; lap++) {
        estate_fly(place, to.x, to.y, 0.4F);
        estate_wait(place, 200);
        estate_fly(place, 0, 0, 0.4F);
        estate_wait(place, 200);
    }
    return place->counts.calls - calls;
}

TEST(in_the_bundled_forest_creatures_come_and_go_with_nothing_allocated_in_a_steady_state)
{
    estate place;
    estate_open_bundled(&place, 1);
    const cairn_vec2 far_end = {260, -90};
    // The second lap is the first to set out as all later ones do.
    assert_true(allocations_in_laps(&place, far_end, 2) > 0);
    assert_int_equal(allocations_in_laps(&place, far_end, 4), 0);
    assert_in_range(count_of(&place, "agent"), 1, 40);
    estate_close(&place);
}

TEST(in_the_bundled_halls_creatures_are_put_away_behind_the_player_and_come_back)
{
    estate place;
    estate_open_bundled(&place, 1);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("halls"), 3, NULL), CAIRN_OK);
    const cairn_vec2 start = estate_locate(&place, cairn_game_player(place.game)).position;
    estate_wait(&place, 5);
    const uint32_t near_the_start = count_of(&place, "agent");
    const uint32_t entities = cairn_world_entity_count(estate_world(&place));
    assert_true(near_the_start > 1);
    cairn_entity hurt;
    cairn_world_instances(estate_world(&place), cairn_name_of("agent"), &hurt, 1);
    CAIRN_SEND(estate_host(&place), hurt, cairn_damage_event, .amount = 0.5F);

    estate_fly(&place, start.x + 400, start.y, 1000);
    estate_wait(&place, 600);
    assert_true(cairn_world_is_alive(estate_world(&place), hurt));
    assert_in_range(count_of(&place, "agent"), 1, near_the_start - 1);
    estate_fly(&place, start.x, start.y, 1000);
    estate_wait(&place, 5);
    assert_int_equal(count_of(&place, "agent"), near_the_start);
    assert_int_equal(cairn_world_entity_count(estate_world(&place)), entities);
    estate_close(&place);
}

TEST(the_autopilot_finds_its_way_down_through_the_bundled_halls)
{
    estate place; // Nothing hunts it or strikes back, so that fights do not decide how long it takes.
    estate_open_modded(
        &place, 2,
        "patches: {trees/hunter: {branches: {idle: {before: at_ease, node: {subtree: go_about}}}}}");
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("halls"), 2, NULL), CAIRN_OK);
    for (int frame = 0; frame < 240 * CAIRN_FRAMES_PER_SECOND && cairn_game_depth(place.game) < 3; frame++) {
        cairn_game_step(place.game, cairn_game_autopilot(place.game));
    }
    assert_int_equal(cairn_game_depth(place.game), 3);
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mesh_comes_and_goes_with_the_tiles_and_equals_one_built_afresh),
        cmocka_unit_test(
            an_agent_sent_past_what_is_loaded_waits_at_the_edge_and_goes_on_as_the_player_follows),
        cmocka_unit_test(agents_saved_and_loaded_on_their_way_go_on_as_unbroken_ones),
        cmocka_unit_test(
            in_the_bundled_forest_creatures_come_and_go_with_nothing_allocated_in_a_steady_state),
        cmocka_unit_test(in_the_bundled_halls_creatures_are_put_away_behind_the_player_and_come_back),
        cmocka_unit_test(the_autopilot_finds_its_way_down_through_the_bundled_halls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
