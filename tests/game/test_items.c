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

#define CROWD                                                                                            \
    "presets:\n"                                                                                         \
    "  coin: {extends: item, systems: {item: {stack: 9, count: 5, weight: 0.3, slots: [right_hand]}}}\n" \
    "  purse: {extends: item, systems: {item: {slots: [back]}, bag: {capacity: 4}}}\n"                   \
    "  thief: {systems: {place: , hands: {throw_range: 0.5, reach: 9}, outfit: , pockets: {capacity: 4}}}\n"

enum {
    THIEVES = 3,
    MOST_THINGS = 256,
};

typedef struct census {
    cairn_entity things[MOST_THINGS];
    uint32_t thing_count;
    uint32_t coins;
} census;

static census take_census(const estate* place)
{
    census found = {.coins = 0};
    const cairn_world* world = estate_world(place);
    found.thing_count = cairn_world_instances(world, cairn_name_of("item"), found.things, MOST_THINGS);
    assert_in_range(found.thing_count, 1, MOST_THINGS);
    for (uint32_t i = 0; i < found.thing_count; i++) {
        cairn_describe_query description = {0};
        cairn_weight_query load = {0};
        CAIRN_ASK(estate_host(place), found.things[i], cairn_describe_query, &description);
        CAIRN_ASK(estate_host(place), found.things[i], cairn_weight_query, &load);
        assert_in_range(description.count, 1, 9);
        assert_true(load.weight < 4.51F);
        found.coins += cairn_name_equals(description.title, cairn_name_of("coin")) ? description.count : 0;
    }
    return found;
}

// Returns how many coins it asks the thief to spend.
static uint32_t tempt(cairn_self* host, cairn_entity thief, const census* all, cairn_random* random)
{
    const cairn_entity item = all->things[cairn_random_below(random, all->thing_count)];
    const cairn_entity other = all->things[cairn_random_below(random, all->thing_count)];
    const uint32_t choice = cairn_random_below(random, 100);
    if (choice == 0) {
        CAIRN_SEND(host, thief, cairn_spend_event, .kind = cairn_name_of("coin"), .count = 2);
        return 2;
    }
    if (choice < 20) {
        CAIRN_SEND(host, thief, cairn_take_event, .item = {0});
    } else if (choice < 40) {
        CAIRN_SEND(host, thief, cairn_take_event, .item = item, .into = other);
    } else if (choice < 60) {
        CAIRN_SEND(host, thief, cairn_equip_event, .item = item);
    } else if (choice < 80) {
        CAIRN_SEND(host, thief, cairn_throw_event, .item = choice < 70 ? item : (cairn_entity){0});
    } else {
        CAIRN_SEND(host, thief, cairn_drop_event, .item = item);
    }
    return 0;
}

TEST(counts_add_up_and_bags_hold_no_more_than_they_bear_in_any_scramble)
{
    estate place;
    estate_open(&place, 1, CROWD);
    cairn_self* host = estate_host(&place);
    cairn_entity thieves[THIEVES];
    for (int i = 0; i < THIEVES * 6; i++) {
        thieves[i % THIEVES] = cairn_spawn(host, cairn_name_of(i >= THIEVES * 5 ? "thief"
                                                               : i < THIEVES    ? "purse"
                                                                                : "coin"));
    }
    estate_wait(&place, 1);
    cairn_random random = {1};
    census all = take_census(&place);
    uint32_t splits = 0;
    uint32_t mergers = 0;
    for (int frame = 0; frame < 1500; frame++) {
        uint32_t paid = 0;
        for (uint32_t count = cairn_random_below(&random, 2 * THIEVES); count > 0; count--) {
            paid += tempt(host, thieves[cairn_random_below(&random, THIEVES)], &all, &random);
        }
        estate_wait(&place, 1);
        for (cairn_event_cursor spend = {0};
             cairn_world_next_event(estate_world(&place), CAIRN_EVENT_DEF(cairn_spend_event), &spend);) {
            paid -= ((const cairn_spend_event*)spend.fields)->count;
        }
        const census now = take_census(&place);
        assert_int_equal(now.coins + paid, all.coins);
        splits += now.thing_count > all.thing_count ? 1 : 0;
        mergers += now.thing_count < all.thing_count && paid == 0 ? 1 : 0;
        all = now;
    }
    assert_true(splits > 20 && mergers > 20);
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
        cmocka_unit_test(counts_add_up_and_bags_hold_no_more_than_they_bear_in_any_scramble),
        cmocka_unit_test(each_fault_in_an_item_has_its_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
