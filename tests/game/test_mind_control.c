// Mind control in a running game: the camera, streaming, travel, saves and the end of a run.
#include "estate.h"

#include <cairn/systems.h>

static cairn_entity player(const estate* place)
{
    return cairn_game_player(place->game);
}

static void assert_player(const estate* place, cairn_entity entity)
{
    assert_int_equal(cairn_entity_key(player(place)), cairn_entity_key(entity));
    assert_int_equal(cairn_game_outcome(place->game), CAIRN_OUTCOME_RUNNING);
}

static void assert_camera_on(const estate* place, cairn_entity entity)
{
    cairn_scene scene;
    assert_int_equal(cairn_game_scene(place->game, &(cairn_scene_options){.blend = 1}, &scene), CAIRN_OK);
    const cairn_locate_query here = estate_locate(place, entity);
    assert_true(here.found && cairn_vec2_distance(scene.focus, here.position) < 0.001F);
}

static cairn_entity possess(const estate* place, cairn_entity body)
{
    CAIRN_SEND(estate_host(place), player(place), cairn_possess_event, .body = body);
    estate_wait(place, 2);
    assert_player(place, body);
    return body;
}

static cairn_entity possess_a_hare(const estate* place)
{
    estate_wait(place, 3);
    return possess(place, estate_find(place, "hare", cairn_vec2_make(0, 0), 20));
}

static void release(const estate* place)
{
    CAIRN_SEND(estate_host(place), player(place), cairn_release_event, .caller = {0});
    estate_wait(place, 1);
}

TEST(the_camera_and_the_level_follow_and_come_back_to_a_body_that_was_stowed_far_behind)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity hero = player(&place);
    const cairn_entity hare = possess_a_hare(&place);
    estate_fly(&place, 200, 0, 4);
    estate_wait(&place, 20);
    assert_camera_on(&place, hare);
    assert_true(cairn_world_is_stowed(estate_world(&place), hero));
    estate_save_and_load(&place);

    cairn_destroy(estate_host(&place), hare);
    estate_wait(&place, 1);
    assert_player(&place, hero);
    assert_camera_on(&place, hero);
    assert_false(cairn_entity_is_null(estate_find(&place, "hatch", cairn_vec2_make(0, 0), 20)));
    estate_wait(&place, 60);
    assert_player(&place, hero);
    estate_close(&place);
}

TEST(a_home_that_the_level_placed_is_not_forgotten_while_the_player_is_away)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity cask = estate_find(&place, "cask", cairn_vec2_make(5, 0), 8);
    cairn_move_system(estate_host(&place), player(&place), cask, cairn_name_of("player_controls"));
    possess_a_hare(&place);
    estate_fly(&place, 200, 0, 4);
    estate_wait(&place, 20);
    release(&place);
    assert_player(&place, cask);
    estate_close(&place);
}

TEST(removing_possession_and_moving_the_controls_in_one_commit_leaves_one_player)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_name controls = cairn_name_of("player_controls");
    const cairn_entity hero = player(&place);
    const cairn_entity cask = estate_find(&place, "cask", cairn_vec2_make(5, 0), 8);
    const cairn_entity hare = possess_a_hare(&place);
    cairn_remove_system(estate_host(&place), hare, cairn_name_of("possession"));
    cairn_move_system(estate_host(&place), hare, cask, controls);
    estate_wait(&place, 1);
    assert_false(cairn_world_has_system(estate_world(&place), hero, controls));
    assert_player(&place, cask);
    estate_close(&place);
}

TEST(the_run_ends_with_the_body_that_was_left_and_not_with_the_possessed)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity hero = player(&place);
    CAIRN_SEND(estate_host(&place), possess_a_hare(&place), cairn_damage_event, .amount = 100);
    estate_wait(&place, 1);
    assert_player(&place, hero);

    const cairn_entity hare = possess_a_hare(&place);
    cairn_destroy(estate_host(&place), hero);
    estate_wait(&place, 1);
    assert_int_equal(cairn_game_outcome(place.game), CAIRN_OUTCOME_DIED);
    const cairn_instance wander = cairn_world_instance(estate_world(&place), hare, cairn_name_of("wander"));
    assert_true(wander.system != NULL && wander.mute_count == 0);
    estate_close(&place);
}

TEST(the_run_ends_if_both_bodies_go_in_one_frame_in_either_order)
{
    for (int first = 0; first < 2; first++) {
        estate place;
        estate_open(&place, 1, NULL);
        cairn_entity both[2] = {player(&place)};
        both[1] = possess_a_hare(&place);
        cairn_destroy(estate_host(&place), both[first]);
        cairn_destroy(estate_host(&place), both[1 - first]);
        estate_wait(&place, 1);
        assert_int_equal(cairn_game_outcome(place.game), CAIRN_OUTCOME_DIED);
        estate_close(&place);
    }
}

TEST(the_possessed_cannot_travel_and_a_host_that_insists_takes_the_players_own_body)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity hero = player(&place);
    const cairn_entity hare = possess_a_hare(&place);
    CAIRN_SEND(estate_host(&place), hare, cairn_travel_event, .level = cairn_name_of("cellar"));
    estate_wait(&place, 3);
    assert_int_equal(cairn_game_level(place.game).hash, cairn_name_of("park").hash);
    assert_player(&place, hare);

    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("cellar"), 1, &place.report), CAIRN_OK);
    estate_wait(&place, 1);
    assert_player(&place, hero);
    assert_camera_on(&place, hero);
    assert_false(estate_locate(&place, hare).found);
    estate_close(&place);
}

TEST(a_mind_that_is_left_on_another_floor_as_it_is_reached_for_stays_free)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity hero = player(&place);
    const cairn_entity cask = estate_find(&place, "cask", cairn_vec2_make(5, 0), 8);
    CAIRN_SEND(estate_host(&place), hero, cairn_possess_event, .body = cask);
    CAIRN_SEND(estate_host(&place), hero, cairn_travel_event, .level = cairn_name_of("cellar"));
    estate_wait(&place, 3);
    assert_true(cairn_world_is_stowed(estate_world(&place), cask));
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("park"), 1, &place.report), CAIRN_OK);
    estate_wait(&place, 3);
    assert_player(&place, hero);
    assert_false(cairn_world_has_system(estate_world(&place), cask, cairn_name_of("possession")));
    estate_close(&place);
}

TEST(a_mods_steering_is_muted_and_gets_its_own_mutes_back)
{
    estate place;
    estate_open(&place, 1, "presets: {}");
    scratch_write(&place.mod, "bolt.lua",
                  "cairn.system { name = 'bolt', order = 150, state = { runs = 'int32' },\n"
                  "  tick = function(self) self.state.runs = self.state.runs + 1 end }\n");
    estate_edit(&place, "patches: {hare: {systems: {bolt: }}}");
    const cairn_name bolt = cairn_name_of("bolt");
    const cairn_entity hare = possess_a_hare(&place);
    assert_int_equal(cairn_world_instance(estate_world(&place), hare, bolt).mute_count, 1);
    cairn_mute(estate_host(&place), hare, bolt);
    release(&place);
    assert_int_equal(cairn_world_instance(estate_world(&place), hare, bolt).mute_count, 1);
    estate_close(&place);
}

TEST(a_lantern_that_nobody_touches_does_not_change)
{
    estate place;
    estate_open(
        &place, 1,
        "presets: {lamp: {extends: item, systems: {light: , wick: , conditions: {innate: [hardy]}}},\n"
        "          hardy: {systems: {regeneration: {every: 0.1}}}}\n"
        "effects: {hardy: {title: Hardy, grants: hardy}}");
    const cairn_entity lamp = cairn_spawn(estate_host(&place), cairn_name_of("lamp"));
    cairn_world_commit(estate_world(&place));
    const uint64_t fingerprint = cairn_world_fingerprint(estate_world(&place), lamp);
    estate_wait(&place, 20);
    assert_true(cairn_world_has_system(estate_world(&place), lamp, cairn_name_of("regeneration")));
    assert_int_equal(cairn_world_fingerprint(estate_world(&place), lamp), fingerprint);
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_and_the_level_follow_and_come_back_to_a_body_that_was_stowed_far_behind),
        cmocka_unit_test(a_home_that_the_level_placed_is_not_forgotten_while_the_player_is_away),
        cmocka_unit_test(removing_possession_and_moving_the_controls_in_one_commit_leaves_one_player),
        cmocka_unit_test(the_run_ends_with_the_body_that_was_left_and_not_with_the_possessed),
        cmocka_unit_test(the_run_ends_if_both_bodies_go_in_one_frame_in_either_order),
        cmocka_unit_test(the_possessed_cannot_travel_and_a_host_that_insists_takes_the_players_own_body),
        cmocka_unit_test(a_mind_that_is_left_on_another_floor_as_it_is_reached_for_stays_free),
        cmocka_unit_test(a_mods_steering_is_muted_and_gets_its_own_mutes_back),
        cmocka_unit_test(a_lantern_that_nobody_touches_does_not_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
