// The autopilot uses what it finds, through the player's inputs, and nothing holds it up for good.
#include "estate.h"

static const char gear[] =
    "patches:\n"
    "  hero: {systems: {collider: , attack: , guard: , health: {max: 20}, hands: , outfit: , pockets: }}\n"
    "presets:\n"
    "  sword: {extends: item, systems: {item: {slots: [right_hand]}, weapon: {damage: 9}}}\n"
    "  hat: {extends: item, systems: {item: {slots: [head]}}}\n"
    "  stone: {extends: item}\n"
    "  balm: {extends: item, systems: {consumable: , restorative: {gauges: {health: 9}}}}\n"
    "  bane: {extends: item, systems: {consumable: , restorative: {gauges: {health: -9}}}}\n"
    "  oil: {extends: item, systems: {consumable: , restorative: {gauges: {oil: 50}}}}\n"
    "  lamp: {extends: item, systems: {item: {slots: [left_hand]}, wick: {lasts: 2}}}\n"
    "  pistol:\n"
    "    extends: item\n"
    "    systems: {item: {slots: [right_hand]}, gun: {reload: 0.2}, trigger: , chamber: {ammunition: ball, "
    "rounds: 1}}\n"
    "  ball: {extends: item, systems: {item: {stack: 9, count: 2, weight: 0}}}\n"
    "  barrel: {extends: item, systems: {item: {slots: [barrel]}}}\n"
    "  post: {systems: {place: , collider: , health: {max: 100000}}}\n";

static cairn_entity spawn_near(const estate* place, const char* preset, float east)
{
    const cairn_vec2 here = estate_locate(place, cairn_game_player(place->game)).position;
    const cairn_entity entity = cairn_spawn(estate_host(place), cairn_name_of(preset));
    CAIRN_BRIEF(estate_host(place), entity, cairn_teleport_event, .position = {here.x + east, here.y});
    cairn_world_commit(estate_world(place));
    return entity;
}

static cairn_entity give(const estate* place, const char* preset, const char* slot)
{
    const cairn_entity item = spawn_near(place, preset, 0);
    cairn_attach(estate_host(place), item, cairn_game_player(place->game), cairn_name_of(slot));
    cairn_world_commit(estate_world(place));
    return item;
}

static bool is_in(const estate* place, cairn_entity item, const char* slot)
{
    return cairn_name_equals(cairn_world_slot_of(estate_world(place), item), cairn_name_of(slot));
}

// Returns how often an event happened. A `companion` is kept at the player's side.
static uint32_t play(const estate* place, int frames, const cairn_event_def* event, cairn_entity companion)
{
    uint32_t count = 0;
    for (int frame = 0; frame < frames; frame++) {
        const cairn_vec2 here = estate_locate(place, cairn_game_player(place->game)).position;
        CAIRN_SEND(estate_host(place), companion, cairn_teleport_event, .position = {here.x + 1.2F, here.y});
        cairn_game_step(place->game, cairn_autopilot(place->game));
        for (cairn_event_cursor cursor = {0}; cairn_world_next_event(estate_world(place), event, &cursor);) {
            count++;
        }
    }
    return count;
}

static const cairn_entity alone = {0};

TEST(it_fetches_what_lies_near_and_puts_on_what_fills_a_gap)
{
    estate place;
    estate_open(&place, 1, gear);
    const cairn_entity hat = give(&place, "hat", "pockets");
    const cairn_entity pistol = give(&place, "pistol", "pockets");
    const cairn_entity barrel = spawn_near(&place, "barrel", -3.5F);
    play(&place, 90, CAIRN_EVENT_DEF(cairn_take_event), alone);
    assert_true(is_in(&place, hat, "head"));
    assert_true(is_in(&place, pistol, "right_hand"));
    assert_true(is_in(&place, barrel, "barrel"));
    estate_close(&place);
}

TEST(it_uses_a_remedy_only_for_a_gauge_that_is_low)
{
    estate place;
    estate_open(&place, 1, gear);
    const cairn_world* world = estate_world(&place);
    const cairn_entity bane = give(&place, "bane", "pockets");
    const cairn_entity balm = give(&place, "balm", "pockets");
    const cairn_entity oil = give(&place, "oil", "pockets");
    give(&place, "lamp", "left_hand");
    assert_int_equal(play(&place, 80, CAIRN_EVENT_DEF(cairn_used_event), alone), 1);
    assert_false(cairn_world_is_alive(world, oil));
    CAIRN_SEND(estate_host(&place), cairn_game_player(place.game), cairn_damage_event, .amount = 12,
               .delivery = CAIRN_DELIVERY_AILMENT);
    assert_int_equal(play(&place, 130, CAIRN_EVENT_DEF(cairn_used_event), alone), 1);
    assert_true(cairn_world_is_alive(world, bane) && !cairn_world_is_alive(world, balm));
    estate_close(&place);
}

TEST(it_shoots_and_reloads_until_it_runs_out_and_then_draws_a_blade)
{
    estate place;
    estate_open(&place, 1, gear);
    give(&place, "pistol", "right_hand");
    give(&place, "ball", "pockets");
    const cairn_entity sword = give(&place, "sword", "pockets");
    const cairn_entity post = spawn_near(&place, "post", 2);
    assert_int_equal(play(&place, 400, CAIRN_EVENT_DEF(cairn_shot_event), post), 3);
    assert_true(is_in(&place, sword, "right_hand") && cairn_game_tally(place.game).attacks >= 3);
    assert_true(play(&place, 160, CAIRN_EVENT_DEF(cairn_strike_event), post) > 1);
    estate_close(&place);
}

TEST(beside_a_foe_it_blocks_and_throws_what_it_can_spare)
{
    estate place;
    estate_open(&place, 1, gear);
    give(&place, "stone", "pockets");
    const cairn_entity post = spawn_near(&place, "post", 2);
    assert_int_equal(play(&place, 166, CAIRN_EVENT_DEF(cairn_launch_event), post), 1);
    assert_in_range(play(&place, 30, CAIRN_EVENT_DEF(cairn_block_event), post), 1, 20);
    estate_close(&place);
}

// Its deeds are withheld, as if something refused them.
TEST(it_leaves_an_item_that_will_not_be_taken_and_a_foe_that_will_not_die)
{
    estate place;
    estate_open(&place, 1, gear);
    const cairn_entity stone = spawn_near(&place, "stone", 2);
    spawn_near(&place, "post", -2);
    for (int frame = 0; frame < 480; frame++) {
        cairn_input input = cairn_autopilot(place.game);
        input.deed = CAIRN_DEED_NONE;
        cairn_game_step(place.game, input);
        const float away = cairn_vec2_distance(estate_locate(&place, cairn_game_player(place.game)).position,
                                               estate_locate(&place, stone).position);
        assert_true(frame != 70 || away < 1);
        assert_true(frame != 479 || away > 15);
    }
    estate_close(&place);
}

TEST(it_plays_alike_from_a_save_between_two_plans)
{
    uint64_t hashes[2];
    for (int saves = 0; saves < 2; saves++) {
        estate place;
        estate_open_bundled(&place, 3);
        assert_int_equal(cairn_game_travel(place.game, cairn_name_of("halls"), 1, NULL), CAIRN_OK);
        play(&place, 99, CAIRN_EVENT_DEF(cairn_take_event), alone);
        if (saves) {
            estate_save_and_load(&place);
        }
        play(&place, 60, CAIRN_EVENT_DEF(cairn_take_event), alone);
        hashes[saves] = cairn_world_hash(estate_world(&place));
        estate_close(&place);
    }
    assert_true(hashes[0] == hashes[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fetches_what_lies_near_and_puts_on_what_fills_a_gap),
        cmocka_unit_test(it_uses_a_remedy_only_for_a_gauge_that_is_low),
        cmocka_unit_test(it_shoots_and_reloads_until_it_runs_out_and_then_draws_a_blade),
        cmocka_unit_test(beside_a_foe_it_blocks_and_throws_what_it_can_spare),
        cmocka_unit_test(it_leaves_an_item_that_will_not_be_taken_and_a_foe_that_will_not_die),
        cmocka_unit_test(it_plays_alike_from_a_save_between_two_plans),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
