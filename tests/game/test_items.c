// Items in a level that streams and is saved, and what a designer is told of them.
#include "estate.h"
#include "grove.h"

#define CONTENT                                                                 \
    "presets: {coin: {extends: item, systems: {item: {stack: 9, count: 2}}}}\n" \
    "patches:\n"                                                                \
    "  hero: {systems: {hands: , pockets: }}\n"                                 \
    "  hare: {systems: {pockets: , belongings: {items: [{preset: coin}]}}}\n"   \
    "  tiles/lodge: {scenery: [{preset: coin, at: [1, 0]}, {preset: coin, at: [0, 1.2]}]}\n"

#define FAR_AWAY 160.0F // Metres.
#define ORIGIN ((cairn_vec2){0, 0})

static uint32_t coins_on(const estate* place, cairn_entity holder)
{
    cairn_supply_query supply = {.kind = cairn_name_of("coin")};
    CAIRN_ASK(estate_host(place), holder, cairn_supply_query, &supply);
    return supply.count;
}

static void open_at_the_coins(estate* place)
{
    estate_open(place, 1, CONTENT);
    CAIRN_SEND(estate_host(place), cairn_game_player(place->game), cairn_teleport_event, .position = ORIGIN);
    estate_wait(place, 4);
}

static void take(const estate* place)
{
    CAIRN_SEND(estate_host(place), cairn_game_player(place->game), cairn_take_event, .item = {0});
    estate_wait(place, 1);
}

static cairn_entity coin_near(const estate* place, cairn_vec2 point)
{
    return estate_find(place, "coin", point, 1.5F);
}

TEST(an_item_that_was_picked_up_or_merged_away_is_never_placed_again)
{
    estate place;
    open_at_the_coins(&place);
    const cairn_entity hero = cairn_game_player(place.game);
    take(&place);
    take(&place);
    assert_int_equal(coins_on(&place, hero), 4);
    estate_fly(&place, FAR_AWAY, 0, 8);
    estate_save_and_load(&place);
    estate_fly(&place, 0, -4, 8);
    assert_true(cairn_entity_is_null(coin_near(&place, ORIGIN)));
    assert_int_equal(coins_on(&place, hero), 4);
    estate_close(&place);
}

TEST(a_dropped_item_is_still_there_after_a_journey_a_save_and_another_floor)
{
    estate place;
    open_at_the_coins(&place);
    take(&place);
    const cairn_entity hero = cairn_game_player(place.game);
    const cairn_entity coin = cairn_world_next_item(estate_world(&place), hero, (cairn_entity){0});
    estate_fly(&place, FAR_AWAY, 0, 8);
    CAIRN_SEND(estate_host(&place), hero, cairn_drop_event, .item = coin);
    estate_wait(&place, 2);
    const cairn_vec2 spot = estate_locate(&place, coin).position;
    assert_true(cairn_vec2_distance(spot, (cairn_vec2){FAR_AWAY, 0}) < 1);

    estate_fly(&place, 0, 0, 8);
    assert_true(cairn_world_is_stowed(estate_world(&place), coin));
    estate_save_and_load(&place);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("cellar"), 1, NULL), CAIRN_OK);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("park"), 1, NULL), CAIRN_OK);
    estate_fly(&place, FAR_AWAY, 0, 8);
    assert_true(cairn_entity_equals(estate_find(&place, "coin", spot, 0), coin));
    take(&place);
    assert_int_equal(coins_on(&place, hero), 2);
    estate_close(&place);
}

TEST(untouched_items_and_creatures_with_belongings_are_forgotten)
{
    estate place;
    open_at_the_coins(&place);
    for (int visit = 0; visit < 2; visit++) {
        const cairn_entity coin = estate_find(&place, "coin", (cairn_vec2){1, 0}, 0);
        const cairn_entity hare = estate_find(&place, "hare", ORIGIN, 12);
        assert_false(cairn_entity_is_null(coin));
        estate_save_and_load(&place);
        assert_int_equal(coins_on(&place, hare), 2);
        estate_fly(&place, FAR_AWAY, 0, 8);
        assert_false(cairn_world_is_alive(estate_world(&place), coin));
        assert_false(cairn_world_is_alive(estate_world(&place), hare));
        estate_fly(&place, 0, 0, 8);
    }
    estate_close(&place);
}

#define ITEM(settings) "presets: {hat: {extends: item, systems: {item: {" settings "}}}}"
#define OWNER(entry) \
    "presets: {hat: {extends: item}, owner: {extends: item, systems: {bag: , belongings: {" entry "}}}}"

TEST(each_fault_in_an_item_has_its_place_and_cause)
{
    static const grove_told cases[] = {
        {ITEM("slots: [back, @haed]"), "no system has a slot named 'haed'; did you mean 'head'?"},
        {ITEM("stack: 3, count: @4"), "it starts as 4, but its `stack` holds at most 3"},
        {OWNER("items: [{preset: @moss}]"), "needs a preset that has the system 'item'"},
        {OWNER("items: [{preset: hat, count: @2}]"), "stacks of at most 1"},
        {OWNER("items: [{preset: hat, slot: @pocket}]"), "did you mean 'pockets'?"},
        {OWNER("@items: [{preset: owner}]"), "does one hold its own kind?"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_that_was_picked_up_or_merged_away_is_never_placed_again),
        cmocka_unit_test(a_dropped_item_is_still_there_after_a_journey_a_save_and_another_floor),
        cmocka_unit_test(untouched_items_and_creatures_with_belongings_are_forgotten),
        cmocka_unit_test(each_fault_in_an_item_has_its_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
