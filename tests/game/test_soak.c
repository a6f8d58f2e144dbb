#include "estate.h"
#include "game/soak.h"

#include <math.h>
#include <string.h>

static const char goods[] = "presets:\n"
                            "  coin: {extends: item, systems: {item: {stack: 9, count: 3}}}\n"
                            "  wall: {systems: {place: , obstacle: {shape: box, size: [4, 4]}}}\n"
                            "patches:\n"
                            "  hero: {systems: {hands: , pockets: , collider: }}\n";

typedef struct watched {
    estate place;
    cairn_watch* watch;
    cairn_entity hero;
    cairn_vec2 start;
} watched;

static const char* play(watched* game, int frames)
{
    const char* finding = NULL;
    for (int i = 0; i < frames && finding == NULL; i++) {
        estate_wait(&game->place, 1);
        finding = cairn_watch_look(game->watch);
    }
    return finding != NULL ? finding : "";
}

static void begin(watched* game)
{
    estate_open(&game->place, 1, goods);
    game->watch = cairn_watch_create(game->place.game);
    game->hero = cairn_game_player(game->place.game);
    game->start = estate_locate(&game->place, game->hero).position;
    assert_string_equal(play(game, 2), "");
}

static void end(watched* game)
{
    cairn_watch_destroy(game->watch);
    estate_close(&game->place);
}

static cairn_entity put(watched* game, const char* preset, float east)
{
    const cairn_entity entity = cairn_spawn(estate_host(&game->place), cairn_name_of(preset));
    CAIRN_BRIEF(estate_host(&game->place), entity, cairn_teleport_event,
                .position = {game->start.x + east, game->start.y});
    return entity;
}

static void* field_of(const watched* game, cairn_entity entity, const char* system, const char* field)
{
    const cairn_instance instance =
        cairn_world_instance(estate_world(&game->place), entity, cairn_name_of(system));
    return (char*)instance.state + cairn_type_find_field(instance.system->state, field)->offset;
}

TEST(a_number_that_is_not_finite_is_named)
{
    watched game;
    begin(&game);
    *(float*)field_of(&game, game.hero, "movement", "stride") = INFINITY;
    assert_string_equal(play(&game, 1), "movement.stride is not a finite number on hero #1.1");
    end(&game);
}

TEST(a_body_inside_a_wall_is_a_fault_unless_chaos_may_have_put_the_wall_there)
{
    watched game;
    begin(&game);
    put(&game, "wall", 0.5F);
    cairn_world_commit(estate_world(&game.place));
    assert_contains(cairn_watch_look(game.watch), "hero #1.1 is inside wall #");
    cairn_game_set_chaos(game.place.game, true);
    assert_null(cairn_watch_look(game.watch));
    end(&game);
}

TEST(under_chaos_it_is_still_a_fault_to_walk_into_a_wall)
{
    watched game;
    begin(&game);
    put(&game, "wall", 3);
    assert_string_equal(play(&game, 1), "");
    cairn_game_set_chaos(game.place.game, true);
    assert_null(cairn_watch_look(game.watch));
    cairn_game_set_chaos(game.place.game, false);
    cairn_game_step(game.place.game, (cairn_input){.walk = {1, 0}});
    ((cairn_vec2*)field_of(&game, game.hero, "place", "position"))->x += 3;
    cairn_game_set_chaos(game.place.game, true);
    assert_contains(cairn_watch_look(game.watch), "hero #1.1 is inside wall #");
    end(&game);
}

TEST(stacks_may_merge_split_and_be_spent)
{
    watched game;
    begin(&game);
    const cairn_entity first = put(&game, "coin", 0.5F);
    const cairn_entity second = put(&game, "coin", -0.5F);
    cairn_self* host = estate_host(&game.place);
    CAIRN_DEFER(host, game.hero, 2, cairn_take_event, .item = first);
    CAIRN_DEFER(host, game.hero, 6, cairn_take_event, .item = second);
    CAIRN_DEFER(host, game.hero, 10, cairn_throw_event, .item = first, .direction = {0, 1});
    CAIRN_DEFER(host, game.hero, 60, cairn_spend_event, .kind = cairn_name_of("coin"), .count = 2);
    assert_string_equal(play(&game, 65), "");
    cairn_supply_query supply = {.kind = cairn_name_of("coin")};
    CAIRN_ASK(host, game.hero, cairn_supply_query, &supply);
    assert_int_equal(supply.count, 3 + 3 - 1 - 2);
    end(&game);
}

TEST(an_item_that_goes_or_grows_for_no_reason_is_named)
{
    watched game;
    begin(&game);
    const cairn_entity coin = put(&game, "coin", 1);
    assert_string_equal(play(&game, 1), "");
    *(uint32_t*)field_of(&game, coin, "item", "count") += 1;
    assert_contains(play(&game, 1), "an item was doubled: coin #");
    assert_string_equal(play(&game, 1), "");
    cairn_destroy(estate_host(&game.place), coin);
    assert_contains(play(&game, 1), "an item was lost: coin #");
    cairn_remove_system(estate_host(&game.place), put(&game, "coin", 1), cairn_name_of("place"));
    assert_contains(play(&game, 1), "is lost: nothing holds it, and it is nowhere");
    end(&game);
}

TEST(a_storm_of_events_on_one_entity_is_named)
{
    watched game;
    begin(&game);
    for (int i = 0; i < 501; i++) {
        CAIRN_SEND(estate_host(&game.place), game.hero, cairn_move_event, .direction = {0, 0});
    }
    assert_string_equal(play(&game, 1),
                        "an event storm: over 500 in one frame, such as 'move', on hero #1.1");
    end(&game);
}

TEST(a_run_is_stuck_after_five_minutes_on_old_ground)
{
    watched game;
    begin(&game);
    estate_wait(&game.place, 5 * 60 * CAIRN_FRAMES_PER_SECOND - 3);
    assert_string_equal(play(&game, 1), "");
    assert_false(cairn_watch_is_stuck(game.watch));
    assert_string_equal(play(&game, 1), "");
    assert_true(cairn_watch_is_stuck(game.watch));
    CAIRN_SEND(estate_host(&game.place), game.hero, cairn_teleport_event,
               .position = {game.start.x + 9, game.start.y});
    play(&game, 1);
    assert_false(cairn_watch_is_stuck(game.watch));
    end(&game);
}

static uint64_t hash_after_chaos(bool is_chaotic, bool is_interrupted)
{
    estate place;
    estate_open(&place, 3, goods);
    cairn_game_set_chaos(place.game, is_chaotic);
    estate_wait(&place, 60);
    if (is_interrupted) {
        estate_save_and_load(&place);
    }
    estate_wait(&place, 60);
    const uint64_t hash = cairn_world_fingerprint(estate_world(&place), cairn_game_player(place.game));
    estate_close(&place);
    return hash;
}

TEST(chaos_changes_the_player_and_goes_on_alike_after_a_save)
{
    const uint64_t hash = hash_after_chaos(true, false);
    assert_int_equal(hash_after_chaos(true, true), hash);
    assert_int_not_equal(hash_after_chaos(false, false), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_that_is_not_finite_is_named),
        cmocka_unit_test(a_body_inside_a_wall_is_a_fault_unless_chaos_may_have_put_the_wall_there),
        cmocka_unit_test(under_chaos_it_is_still_a_fault_to_walk_into_a_wall),
        cmocka_unit_test(stacks_may_merge_split_and_be_spent),
        cmocka_unit_test(an_item_that_goes_or_grows_for_no_reason_is_named),
        cmocka_unit_test(a_storm_of_events_on_one_entity_is_named),
        cmocka_unit_test(a_run_is_stuck_after_five_minutes_on_old_ground),
        cmocka_unit_test(chaos_changes_the_player_and_goes_on_alike_after_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
