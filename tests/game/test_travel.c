// Going from one level or floor to another.
#include "estate.h"

#include <cairn/tiles.h>

#include <string.h>

static void assert_on(const estate* place, const char* level, uint32_t depth)
{
    assert_int_equal(cairn_game_level(place->game).hash, cairn_name_of(level).hash);
    assert_int_equal(cairn_game_depth(place->game), depth);
}

static cairn_vec2 player_position(const estate* place)
{
    return estate_locate(place, cairn_game_player(place->game)).position;
}

// Steps off whatever portal the player is on, and onto the nearest of this preset.
static void step_onto(const estate* place, const char* preset)
{
    const cairn_entity portal = estate_find(place, preset, player_position(place), 1000);
    assert_false(cairn_entity_is_null(portal));
    const cairn_vec2 at = estate_locate(place, portal).position;
    estate_fly(place, at.x, at.y + 1.6F, 1000);
    estate_wait(place, CAIRN_FRAMES_PER_SECOND);
    estate_fly(place, at.x, at.y + 0.5F, 1000);
    estate_wait(place, 10);
}

static bool needs_model(const estate* place, const char* model)
{
    cairn_scene scene;
    assert_int_equal(cairn_game_scene(place->game, &(cairn_scene_options){.blend = 1}, &scene), CAIRN_OK);
    for (uint32_t i = 0; i < scene.model_count; i++) {
        if (cairn_name_equals(scene.models[i], cairn_name_of(model))) {
            return true;
        }
    }
    return false;
}

TEST(portals_lead_down_and_back_to_where_the_player_left_without_bouncing)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity hero = cairn_game_player(place.game);
    step_onto(&place, "hatch");
    assert_on(&place, "cellar", 1); // The player arrives on the steps up, and stays.
    assert_int_equal(cairn_world_entity_count(estate_world(&place)), 4);
    step_onto(&place, "steps_down");
    assert_on(&place, "cellar", 2);
    estate_save_and_load(&place);
    step_onto(&place, "steps_up");
    assert_on(&place, "cellar", 1);
    assert_true(player_position(&place).x == 5);
    step_onto(&place, "steps_up");
    assert_on(&place, "park", 1);
    assert_true(player_position(&place).y == -4.5F);
    assert_true(cairn_entity_equals(cairn_game_player(place.game), hero));
    assert_true(cairn_game_tally(place.game).distance < 25);
    estate_close(&place);
}

TEST(each_floor_remembers_its_own_changes)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_vec2 spot = {0, 5};
    step_onto(&place, "hatch");
    const cairn_entity dented = estate_find(&place, "cask", spot, 0);
    CAIRN_SEND(estate_host(&place), dented, cairn_damage_event, .amount = 3);
    step_onto(&place, "steps_down");
    assert_true(cairn_world_is_stowed(estate_world(&place), dented));
    cairn_destroy(estate_host(&place), estate_find(&place, "cask", spot, 0));
    step_onto(&place, "steps_down");
    assert_false(cairn_entity_is_null(estate_find(&place, "cask", spot, 0)));
    estate_save_and_load(&place);
    step_onto(&place, "steps_up");
    assert_true(cairn_entity_is_null(estate_find(&place, "cask", spot, 0)));
    step_onto(&place, "steps_up");
    assert_true(cairn_entity_equals(estate_find(&place, "cask", spot, 0), dented));
    assert_int_equal(cairn_world_entity_count(estate_world(&place)), 4);
    estate_close(&place);
}

TEST(a_scene_lists_only_the_models_that_its_level_turned_out_to_need)
{
    estate place;
    estate_open(&place, 1, NULL);
    assert_true(needs_model(&place, "tree") && needs_model(&place, "hero"));
    assert_true(needs_model(&place, "hare")); // No spawner has woken yet.
    step_onto(&place, "hatch");
    for (int loads = 0; loads < 2; loads++) {
        assert_true(needs_model(&place, "cask") && needs_model(&place, "hero"));
        assert_false(needs_model(&place, "tree") || needs_model(&place, "hare"));
        estate_save_and_load(&place);
    }
    estate_close(&place);
}

TEST(travel_that_cannot_be_made_is_a_fault_and_leaves_the_player_where_they_are)
{
    estate place;
    estate_open(&place, 1, NULL);
    const uint64_t hash = cairn_world_hash(estate_world(&place));
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("hero"), 1, &place.report), CAIRN_BAD_INPUT);
    assert_string_equal(place.report.messages[0].text, "there is no level 'hero'");
    assert_int_equal(cairn_world_hash(estate_world(&place)), hash);

    CAIRN_SEND(estate_host(&place), cairn_game_player(place.game), cairn_travel_event, .back = true);
    estate_wait(&place, 1);
    CAIRN_SEND(estate_host(&place), cairn_game_player(place.game), cairn_travel_event, .deeper = -1);
    estate_wait(&place, 1);
    assert_on(&place, "park", 1);
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(estate_world(&place), &count);
    assert_int_equal(count, 1);
    assert_non_null(strstr(faults[0].text, "the player cannot travel: floors count from 1"));
    cairn_world_clear_faults(estate_world(&place));
    estate_close(&place);
}

TEST(a_player_whose_level_is_edited_away_goes_to_the_first_one)
{
    estate place;
    estate_open(&place, 1, "levels: {attic: {extends: cellar}}");
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("attic"), 1, NULL), CAIRN_OK);
    estate_edit(&place,
                "levels: {loft: {extends: cellar}}\nrenames: {a: {definitions: {levels: {attic: loft}}}}");
    assert_on(&place, "loft", 1);
    estate_edit(&place, "");
    assert_on(&place, "park", 1);
    assert_non_null(strstr(place.report.messages[0].text, "the level 'loft', which no longer exists"));
    assert_true(cairn_entity_is_null(estate_find(&place, "steps_up", (cairn_vec2){0, 0}, 100)));
    estate_close(&place);
}

TEST(a_portal_must_lead_exactly_one_way)
{
    estate place;
    estate_open(&place, 1, NULL);
    scratch_write(&place.mod, "more.yaml", "patches: {hatch: {systems: {portal: {back: true}}}}");
    assert_int_equal(cairn_game_reload(place.game, &place.library, &place.report), CAIRN_BAD_INPUT);
    assert_string_equal(place.report.messages[0].text,
                        "a portal needs exactly one of 'level', 'deeper' and 'back'");
    estate_close(&place);
}

TEST(a_level_that_does_not_exist_is_named_if_its_text_is_known)
{
    estate place;
    estate_open(&place, 1, NULL);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("celar"), 1, &place.report),
                     CAIRN_BAD_INPUT);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("hare"), 1, &place.report), CAIRN_BAD_INPUT);
    assert_string_equal(place.report.messages[0].text, "there is no level of that name");
    assert_contains(place.report.messages[1].text, "there is no level 'hare'");
    estate_close(&place);
}

TEST(a_reload_with_no_edit_keeps_the_hash_though_things_have_changed_and_died)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity cask = estate_find(&place, "cask", (cairn_vec2){5, 0}, 1);
    CAIRN_SEND(estate_host(&place), cask, cairn_damage_event, .amount = 1);
    estate_wait(&place, 30);
    cairn_destroy(estate_host(&place), estate_find(&place, "hare", (cairn_vec2){-4, 4}, 10));
    estate_wait(&place, 30);
    const uint64_t hash = cairn_world_hash(estate_world(&place));
    estate_edit(&place, "");
    assert_int_equal(cairn_world_hash(estate_world(&place)), hash);
    estate_close(&place);
}

// Flies in a widening square until a preset's entity is loaded.
static void search_for(const estate* place, const char* preset)
{
    cairn_spiral spiral = cairn_spiral_start(11, 11);
    int32_t x = 0;
    int32_t y = 0;
    while (cairn_entity_is_null(estate_find(place, preset, player_position(place), 100))) {
        assert_true(cairn_spiral_next(&spiral, &x, &y));
        estate_fly(place, 56.0F * (float)(x - 5), 56.0F * (float)(y - 5), 10);
    }
}

TEST(in_the_bundled_game_a_gate_leads_to_the_halls_and_stairs_lead_through_them_and_back)
{
    estate place;
    estate_open_bundled(&place, 4);
    search_for(&place, "college_door");
    step_onto(&place, "college_door");
    for (uint32_t depth = 1; depth < 3; depth++) {
        assert_on(&place, "halls", depth);
        step_onto(&place, "stairs_down");
    }
    assert_true(cairn_entity_is_null(estate_find(&place, "stairs_down", player_position(&place), 1000)));
    for (uint32_t depth = 3; depth > 0; depth--) {
        assert_on(&place, "halls", depth);
        step_onto(&place, "stairs_up");
    }
    assert_on(&place, "forest", 1);
    assert_false(cairn_entity_is_null(estate_find(&place, "college_door", player_position(&place), 2)));
    estate_close(&place);
}

TEST(a_floor_is_shown_in_the_ambience_of_its_depth)
{
    static const char* const ambiences[] = {"college_halls", "lower_halls", "college_crypt"};
    estate place;
    estate_open_bundled(&place, 1);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(ambiences); i++) {
        cairn_scene scene;
        assert_int_equal(cairn_game_travel(place.game, cairn_name_of("halls"), i + 1, NULL), CAIRN_OK);
        assert_int_equal(cairn_game_scene(place.game, &(cairn_scene_options){.blend = 1}, &scene), CAIRN_OK);
        assert_true(cairn_name_equals(scene.ambience, cairn_name_of(ambiences[i])));
    }
    estate_close(&place);
}

TEST(memory_stays_flat_over_100_changes_of_level_in_the_bundled_game)
{
    estate place;
    estate_open_bundled(&place, 1);
    size_t bytes = 0;
    uint32_t entities = 0;
    for (uint32_t change = 1; change <= 108; change++) {
        const bool is_out = change % 4 == 0;
        assert_int_equal(cairn_game_travel(place.game, cairn_name_of(is_out ? "forest" : "halls"),
                                           is_out ? 1 : change % 4, NULL),
                         CAIRN_OK);
        estate_wait(&place, 4);
        bytes = change == 8 ? place.counts.bytes : bytes;
        entities = change == 8 ? cairn_world_entity_count(estate_world(&place)) : entities;
    }
    assert_int_equal(cairn_world_entity_count(estate_world(&place)), entities);
    assert_in_range(place.counts.bytes, 0, bytes + bytes / 100);
    estate_close(&place);
}

TEST(any_allocation_can_fail_in_streaming_and_travel_without_a_crash_or_a_leak)
{
    bool has_failed = true;
    for (uint64_t call = 1; has_failed; call++) {
        estate place;
        estate_open(&place, 1, NULL);
        place.counts.fail_at = place.counts.calls + call;
        CAIRN_SEND(estate_host(&place), estate_find(&place, "cask", (cairn_vec2){5, 0}, 0),
                   cairn_damage_event, .amount = 1);
        estate_fly(&place, 120, 0, 4);
        const cairn_status down = cairn_game_travel(place.game, cairn_name_of("cellar"), 1, NULL);
        const cairn_status up = cairn_game_travel(place.game, cairn_name_of("park"), 1, NULL);
        assert_true(down == CAIRN_OK || up == CAIRN_OK);
        has_failed = place.counts.calls >= place.counts.fail_at;
        cairn_world_clear_faults(estate_world(&place));
        estate_close(&place);
    }
}

// Walks east along a line until the floor changes, and then stands.
static void walk_east_until_carried_off(const estate* place, cairn_vec2 from)
{
    const uint32_t depth = cairn_game_depth(place->game);
    estate_fly(place, from.x, from.y, 1000);
    estate_wait(place, CAIRN_FRAMES_PER_SECOND);
    for (int frame = 0; frame < 100 && cairn_game_depth(place->game) == depth; frame++) {
        estate_fly(place, player_position(place).x + 0.1F, from.y, 1000);
    }
    estate_wait(place, 10);
}

TEST(wide_stairs_of_several_portals_lead_one_floor_down_and_let_the_player_back)
{
    estate place;
    estate_open(&place, 1,
                "patches: {steps_down: {systems: {health: }}, tiles/vault: {scenery: {append: [\n"
                "  {preset: steps_down, at: [5.1, 0]}, {preset: steps_down, at: [5.2, 0]}]}}}");
    step_onto(&place, "hatch");
    // Once changed, it is stowed with whatever was on its way to it.
    CAIRN_SEND(estate_host(&place), estate_find(&place, "steps_down", (cairn_vec2){5.2F, 0}, 0.01F),
               cairn_damage_event, .amount = 1);
    walk_east_until_carried_off(&place, (cairn_vec2){2.05F, 0});
    assert_on(&place, "cellar", 2);
    step_onto(&place, "steps_up");
    assert_on(&place, "cellar", 1);
    estate_close(&place);
}

TEST(a_portal_that_was_stowed_does_not_carry_off_a_player_who_arrives_on_it)
{
    estate place;
    estate_open(&place, 1, "patches: {steps_up: {systems: {health: }}}");
    step_onto(&place, "hatch");
    CAIRN_SEND(estate_host(&place), estate_find(&place, "steps_up", (cairn_vec2){0, 0}, 0),
               cairn_damage_event, .amount = 1);
    estate_fly(&place, 0, -4, 0.5F);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("park"), 1, NULL), CAIRN_OK);
    step_onto(&place, "hatch");
    assert_on(&place, "cellar", 1);
    estate_close(&place);
}

TEST(a_stunned_player_travels_and_is_followed_like_any_other)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity hero = cairn_game_player(place.game);
    cairn_mute(estate_host(&place), hero, cairn_name_of("player_controls"));
    CAIRN_SEND(estate_host(&place), hero, cairn_teleport_event, .position = {500, 0});
    estate_wait(&place, 60);
    assert_true(estate_locate(&place, hero).found);
    assert_false(cairn_entity_is_null(estate_find(&place, "tree", (cairn_vec2){500, 0}, 20)));
    CAIRN_SEND(estate_host(&place), hero, cairn_travel_event, .level = cairn_name_of("cellar"));
    estate_wait(&place, 60);
    assert_on(&place, "cellar", 1);
    assert_true(cairn_entity_equals(estate_find(&place, "hero", (cairn_vec2){0, 0}, 1), hero));
    cairn_destroy(estate_host(&place), hero);
    estate_wait(&place, 1);
    assert_int_equal(cairn_game_outcome(place.game), CAIRN_OUTCOME_DIED);
    estate_close(&place);
}

TEST(what_holds_the_player_travels_with_them)
{
    estate place;
    estate_open(&place, 1, "patches: {cask: {systems: {hamper: }}}");
    const cairn_entity hero = cairn_game_player(place.game);
    const cairn_entity cask = estate_find(&place, "cask", (cairn_vec2){5, 0}, 0);
    cairn_attach(estate_host(&place), hero, cask, cairn_name_of("inside"));
    estate_wait(&place, 1);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("cellar"), 1, NULL), CAIRN_OK);
    estate_wait(&place, 30);
    assert_true(cairn_entity_equals(cairn_game_player(place.game), hero));
    assert_true(cairn_entity_equals(estate_find(&place, "cask", player_position(&place), 0), cask));
    estate_close(&place);
}

TEST(a_thing_fetched_from_another_floor_stays_where_it_is_put_down)
{
    estate place;
    estate_open(&place, 1, "patches: {hero: {systems: {hamper: }}}");
    const cairn_entity hero = cairn_game_player(place.game);
    const cairn_entity cask = estate_find(&place, "cask", (cairn_vec2){5, 0}, 0);
    CAIRN_SEND(estate_host(&place), cask, cairn_damage_event, .amount = 1);
    step_onto(&place, "hatch");
    cairn_attach(estate_host(&place), cask, hero, cairn_name_of("inside"));
    estate_wait(&place, 1);
    cairn_detach(estate_host(&place), cask, hero);
    step_onto(&place, "steps_up");
    assert_true(cairn_world_is_stowed(estate_world(&place), cask));
    step_onto(&place, "hatch");
    assert_true(estate_locate(&place, cask).found);
    estate_close(&place);
}

TEST(the_way_back_skips_a_level_that_was_edited_away)
{
    estate place;
    estate_open(&place, 1, "levels: {attic: {extends: cellar}}");
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("attic"), 1, NULL), CAIRN_OK);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("cellar"), 1, NULL), CAIRN_OK);
    estate_edit(&place, "");
    step_onto(&place, "steps_up");
    assert_on(&place, "park", 1);
    estate_close(&place);
}

TEST(in_the_bundled_game_a_key_that_is_still_held_does_not_take_the_player_straight_back)
{
    estate place;
    estate_open_bundled(&place, 7);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("halls"), 1, NULL), CAIRN_OK);
    step_onto(&place, "stairs_down");
    const cairn_vec2 stairs =
        estate_locate(&place, estate_find(&place, "stairs_up", player_position(&place), 10)).position;
    const cairn_vec2 toward = cairn_vec2_subtract(stairs, player_position(&place));
    for (int frame = 0; frame < CAIRN_FRAMES_PER_SECOND; frame++) {
        cairn_game_step(place.game, (cairn_input){.walk = toward});
        assert_on(&place, "halls", 2);
    }
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(portals_lead_down_and_back_to_where_the_player_left_without_bouncing),
        cmocka_unit_test(each_floor_remembers_its_own_changes),
        cmocka_unit_test(a_scene_lists_only_the_models_that_its_level_turned_out_to_need),
        cmocka_unit_test(travel_that_cannot_be_made_is_a_fault_and_leaves_the_player_where_they_are),
        cmocka_unit_test(a_player_whose_level_is_edited_away_goes_to_the_first_one),
        cmocka_unit_test(a_portal_must_lead_exactly_one_way),
        cmocka_unit_test(a_level_that_does_not_exist_is_named_if_its_text_is_known),
        cmocka_unit_test(a_reload_with_no_edit_keeps_the_hash_though_things_have_changed_and_died),
        cmocka_unit_test(in_the_bundled_game_a_gate_leads_to_the_halls_and_stairs_lead_through_them_and_back),
        cmocka_unit_test(a_floor_is_shown_in_the_ambience_of_its_depth),
        cmocka_unit_test(memory_stays_flat_over_100_changes_of_level_in_the_bundled_game),
        cmocka_unit_test(any_allocation_can_fail_in_streaming_and_travel_without_a_crash_or_a_leak),
        cmocka_unit_test(wide_stairs_of_several_portals_lead_one_floor_down_and_let_the_player_back),
        cmocka_unit_test(a_portal_that_was_stowed_does_not_carry_off_a_player_who_arrives_on_it),
        cmocka_unit_test(a_stunned_player_travels_and_is_followed_like_any_other),
        cmocka_unit_test(what_holds_the_player_travels_with_them),
        cmocka_unit_test(a_thing_fetched_from_another_floor_stays_where_it_is_put_down),
        cmocka_unit_test(the_way_back_skips_a_level_that_was_edited_away),
        cmocka_unit_test(in_the_bundled_game_a_key_that_is_still_held_does_not_take_the_player_straight_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
