// The autopilot knows only what a player would, uses what it finds, and is held up by nothing for good.
#include "estate.h"
#include "game/autopilot/notes.h"

#include <cairn/game/fog.h>
#include <cairn/systems/conversation.h>

static const char gear[] =
    "patches:\n"
    "  hero: {systems: {collider: , attack: , guard: , evasion: , health: {max: 20}, hands: , outfit: ,\n"
    "    pockets: , operator: , eyes: {range: 10}, faction: {side: guests}}}\n"
    "factions: {guests: , staff: , ogres: {hunts: [guests]}}\n"
    "moves: {slow: {duration: 1, unskippable: 0.9, strike: 0.7}, quick: {extends: slow, strike: 0.2}}\n"
    "presets:\n"
    "  sword: {extends: item, systems: {item: {slots: [right_hand]}, weapon: {damage: 9}}}\n"
    "  twig: {extends: sword, systems: {weapon: {damage: 1}}}\n"
    "  hat: {extends: item, systems: {item: {slots: [head]}, armor: }}\n"
    "  stone: {extends: item}\n"
    "  balm: {extends: item, systems: {consumable: , restorative: {gauges: {health: 9}}}}\n"
    "  bane: {extends: item, systems: {consumable: , restorative: {gauges: {health: -9}}}}\n"
    "  oil: {extends: item, systems: {consumable: , restorative: {gauges: {oil: 50}}}}\n"
    "  lamp: {extends: item, systems: {item: {slots: [left_hand]}, light: , wick: {lasts: 2}}}\n"
    "  pistol:\n"
    "    extends: item\n"
    "    systems: {item: {slots: [right_hand]}, gun: {reload: 0.2}, trigger: , chamber: {ammunition: ball, "
    "rounds: 1}}\n"
    "  ball: {extends: item, systems: {item: {stack: 9, count: 2, weight: 0}}}\n"
    "  barrel: {extends: item, systems: {item: {slots: [barrel]}, gun_part: {scale: {damage: 2}}}}\n"
    "  bent_barrel: {extends: barrel, systems: {gun_part: {scale: {damage: 0.5}}}}\n"
    "  post: {extends: cask, systems: {health: {max: 100000}, faction: {side: ogres}}}\n"
    "  butler: {extends: cask, systems: {faction: {side: staff}}}\n"
    "  host: {extends: post, systems: {faction: {side: staff}, boss: }}\n"
    "  ogre: {extends: post, systems: {animation: , attack: {move: slow, reach: 3, arc: 360, damage: 1}}}\n"
    "  imp: {extends: ogre, systems: {attack: {move: quick}}}\n"
    "  screen: {systems: {place: , obstacle: {shape: box, size: [0.6, 14]}}}\n"
    "  rail: {systems: {place: , obstacle: {shape: box, size: [4, 0.6]}}}\n"
    "  stairs: {extends: hatch, systems: {body: {model: cask}}}\n"
    "  stairs_back: {extends: steps_up, systems: {body: {model: cask}}}\n"
    "  lever: {systems: {place: , body: {model: cask}, inanimate: , fixture: }}\n";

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
        cairn_game_step(place->game, cairn_game_autopilot(place->game));
        for (cairn_event_cursor cursor = {0}; cairn_world_next_event(estate_world(place), event, &cursor);) {
            count++;
        }
    }
    return count;
}

static const cairn_entity alone = {0};

TEST(it_fetches_and_puts_on_what_is_better_and_leaves_the_rest)
{
    estate place;
    estate_open(&place, 1, gear);
    const cairn_entity pistol = give(&place, "pistol", "pockets");
    const cairn_entity hat = spawn_near(&place, "hat", -2);
    const cairn_entity barrel = spawn_near(&place, "barrel", -3.5F);
    const cairn_entity stone = spawn_near(&place, "stone", -1);
    const cairn_entity twig = spawn_near(&place, "twig", -1.5F);
    play(&place, 150, CAIRN_EVENT_DEF(cairn_take_event), alone);
    const cairn_entity bent = give(&place, "bent_barrel", "pockets");
    play(&place, 60, CAIRN_EVENT_DEF(cairn_take_event), alone);
    assert_true(is_in(&place, hat, "head") && is_in(&place, pistol, "right_hand") &&
                is_in(&place, barrel, "barrel"));
    assert_true(is_in(&place, stone, NULL) && is_in(&place, twig, NULL) && is_in(&place, bent, NULL));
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
    ((cairn_ambient*)cairn_resource(estate_host(&place), &cairn_ambient_resource))->light = 0;
    assert_int_equal(play(&place, 80, CAIRN_EVENT_DEF(cairn_used_event), alone), 0);
    assert_int_equal(play(&place, 30, CAIRN_EVENT_DEF(cairn_used_event), alone), 1);
    assert_false(cairn_world_is_alive(world, oil));
    CAIRN_SEND(estate_host(&place), cairn_game_player(place.game), cairn_damage_event, .amount = 12,
               .delivery = CAIRN_DELIVERY_AILMENT);
    assert_int_equal(play(&place, 130, CAIRN_EVENT_DEF(cairn_used_event), alone), 1);
    assert_true(cairn_world_is_alive(world, bane) && !cairn_world_is_alive(world, balm));
    estate_close(&place);
}

TEST(it_draws_a_blade_when_its_gun_is_empty_and_reloads_once_it_is_alone)
{
    estate place;
    estate_open(&place, 1, gear);
    give(&place, "pistol", "right_hand");
    give(&place, "ball", "pockets");
    const cairn_entity sword = give(&place, "sword", "pockets");
    const cairn_entity post = spawn_near(&place, "post", 2);
    assert_int_equal(play(&place, 60, CAIRN_EVENT_DEF(cairn_shot_event), post), 1);
    assert_true(is_in(&place, sword, "right_hand"));
    assert_true(play(&place, 90, CAIRN_EVENT_DEF(cairn_strike_event), post) > 1);
    cairn_destroy(estate_host(&place), post);
    assert_int_equal(play(&place, 90, CAIRN_EVENT_DEF(cairn_paid_event), alone), 1);
    assert_false(is_in(&place, sword, "right_hand"));
    estate_close(&place);
}

// Returns how many of ten blows hurt it.
static uint32_t wounds_from(const char* preset)
{
    estate place;
    estate_open(&place, 1, gear);
    const cairn_entity foe = spawn_near(&place, preset, 2);
    for (int blow = 0; blow < 10; blow++) {
        CAIRN_SEND(estate_host(&place), foe, cairn_attack_event, .direction = {-1, 0});
        play(&place, 67, CAIRN_EVENT_DEF(cairn_dodge_event), foe);
    }
    cairn_vitals_query vitals = {0};
    CAIRN_ASK(estate_host(&place), cairn_game_player(place.game), cairn_vitals_query, &vitals);
    estate_close(&place);
    return (uint32_t)(vitals.max_health - vitals.health);
}

TEST(it_dodges_some_slow_blows_but_none_that_is_quicker_than_a_person)
{
    assert_in_range(wounds_from("ogre"), 1, 7);
    assert_int_equal(wounds_from("imp"), 10);
}

TEST(it_spares_the_peaceful_and_works_a_fixture_once)
{
    estate place;
    estate_open(&place, 1, gear);
    const cairn_entity butler = spawn_near(&place, "butler", 2);
    spawn_near(&place, "lever", -3);
    assert_int_equal(play(&place, 300, CAIRN_EVENT_DEF(cairn_operate_event), butler), 1);
    assert_int_equal(cairn_game_tally(place.game).attacks, 0);
    estate_close(&place);
}

TEST(it_seeks_out_a_boss_who_has_no_quarrel_with_it)
{
    estate place;
    estate_open(&place, 1, gear);
    give(&place, "sword", "right_hand");
    spawn_near(&place, "host", -8);
    assert_true(play(&place, 240, CAIRN_EVENT_DEF(cairn_damage_event), alone) > 0);
    estate_close(&place);
}

static float distance_to(const estate* place, cairn_vec2 point)
{
    return cairn_vec2_distance(estate_locate(place, cairn_game_player(place->game)).position, point);
}

// Its deeds and blows are withheld, as if something refused them.
TEST(it_leaves_an_item_that_will_not_be_taken_and_a_foe_that_will_not_be_hurt)
{
    estate place;
    estate_open(&place, 1, gear);
    const cairn_vec2 sword = estate_locate(&place, spawn_near(&place, "sword", 4)).position;
    spawn_near(&place, "post", -2);
    float nearest = INFINITY;
    for (int frame = 0; frame < 900 && !(nearest < 1 && distance_to(&place, sword) > 12); frame++) {
        cairn_input input = cairn_game_autopilot(place.game);
        input.deed = CAIRN_DEED_NONE;
        input.attack = false;
        cairn_game_step(place.game, input);
        nearest = cairn_min(nearest, distance_to(&place, sword));
    }
    assert_true(nearest < 1 && distance_to(&place, sword) > 12);
    estate_close(&place);
}

TEST(it_goes_round_a_wall_to_an_objective_and_then_takes_the_portal_that_leads_on)
{
    estate place;
    estate_open(&place, 1, gear);
    spawn_near(&place, "stairs_back", 3);
    spawn_near(&place, "screen", 14);
    const cairn_vec2 stairs = estate_locate(&place, spawn_near(&place, "stairs", 26)).position;
    cairn_journal* journal = cairn_resource(estate_host(&place), &cairn_journal_resource);
    CAIRN_APPEND(estate_host(&place), &journal->objectives,
                 (cairn_objective){.level = cairn_name_of("park"), .position = {stairs.x - 4, stairs.y + 3}});
    for (int frame = 0;
         frame < 1200 && cairn_name_equals(cairn_game_level(place.game), cairn_name_of("park")); frame++) {
        cairn_game_step(place.game, cairn_game_autopilot(place.game));
    }
    assert_true(cairn_name_equals(cairn_game_level(place.game), cairn_name_of("cellar")));
    estate_close(&place);
}

TEST(hemmed_in_it_wriggles_and_gives_nothing_up)
{
    estate place;
    estate_open(&place, 1, gear);
    const cairn_vec2 start = estate_locate(&place, cairn_game_player(place.game)).position;
    spawn_near(&place, "screen", -1.2F);
    spawn_near(&place, "screen", 1.2F);
    for (int side = -1; side <= 1; side += 2) {
        const cairn_entity rail = cairn_spawn(estate_host(&place), cairn_name_of("rail"));
        CAIRN_BRIEF(estate_host(&place), rail, cairn_teleport_event,
                    .position = {start.x, start.y + 1.2F * (float)side});
    }
    cairn_game_step(place.game, (cairn_input){0});
    play(&place, 150, CAIRN_EVENT_DEF(cairn_take_event), alone);
    const cairn_pilot_notes* notes = cairn_resource(estate_host(&place), &cairn_autopilot_resource);
    assert_int_equal(notes->floor.despair, 0);
    assert_true(cairn_game_tally(place.game).distance > 1 && distance_to(&place, start) < 1.2F);
    estate_close(&place);
}

TEST(it_takes_a_trait_at_a_shrine_and_ends_the_conversation)
{
    estate place;
    estate_open_bundled(&place, 1);
    cairn_world* world = estate_world(&place);
    spawn_near(&place, "forest_shrine", 1.5F);
    cairn_conversation talk;
    bool has_trait = false;
    for (int frame = 0; frame < 1800 && (!has_trait || cairn_world_conversation(world, &talk)); frame++) {
        const bool is_talking = cairn_world_conversation(world, &talk);
        has_trait |= play(&place, 1, CAIRN_EVENT_DEF(cairn_afflict_event), alone) > 0 && is_talking;
    }
    assert_true(has_trait && !cairn_world_conversation(world, &talk));
    estate_close(&place);
}

TEST(it_sees_through_work_that_takes_time_and_several_steps)
{
    estate place;
    estate_open_bundled(&place, 1);
    spawn_near(&place, "sealed_well", 3);
    for (int frame = 0; frame < 1800 && cairn_game_outcome(place.game) == CAIRN_OUTCOME_RUNNING; frame++) {
        cairn_game_step(place.game, cairn_game_autopilot(place.game));
    }
    assert_int_equal(cairn_game_outcome(place.game), CAIRN_OUTCOME_WON);
    estate_close(&place);
}

// Returns a hash of its inputs, with all that it could want or fear spawned so far to the east.
static uint64_t inputs_with_things_at(float east)
{
    static const char* const things[] = {"sword", "ogre", "stairs", "lever", "tree"};
    estate place;
    estate_open(&place, 1, gear);
    spawn_near(&place, "screen", 2);
    for (uint32_t i = 0; east != 0 && i < CAIRN_COUNT_OF(things); i++) {
        spawn_near(&place, things[i], east + 0.8F * (float)i);
    }
    cairn_game_step(place.game, (cairn_input){0});
    uint64_t hash = 0;
    for (int frame = 0; frame < 45; frame++) {
        const cairn_input input = cairn_game_autopilot(place.game);
        hash = cairn_value_hash(CAIRN_TYPE(cairn_input), &input, hash);
        cairn_game_step(place.game, input);
    }
    estate_close(&place);
    return hash;
}

TEST(what_is_behind_a_wall_changes_no_input_though_the_same_in_view_does)
{
    const uint64_t with_nothing = inputs_with_things_at(0);
    assert_true(inputs_with_things_at(3.2F) == with_nothing);
    assert_true(inputs_with_things_at(-6) != with_nothing);
}

enum {
    FRAMES_COMPARED = 240
};

static void open_halls(estate* place)
{
    estate_open_bundled(place, 3);
    assert_int_equal(cairn_game_travel(place->game, cairn_name_of("halls"), 1, NULL), CAIRN_OK);
}

// The second run's floor is stripped of every wall, door, key and stair on ground that the first never saw.
TEST(it_knows_nothing_of_a_floor_s_plan)
{
    estate places[2];
    cairn_input inputs[FRAMES_COMPARED];
    open_halls(&places[0]);
    open_halls(&places[1]);
    for (int frame = 0; frame < FRAMES_COMPARED; frame++) {
        inputs[frame] = cairn_game_autopilot(places[0].game);
        cairn_game_step(places[0].game, inputs[frame]);
    }
    const cairn_world* world = estate_world(&places[1]);
    uint32_t stripped = 0;
    for (cairn_entity each = {0}; !cairn_entity_is_null(each = cairn_world_next_entity(world, each));) {
        const cairn_locate_query at = estate_locate(&places[1], each);
        const cairn_vec2 margin = {12, 12}; // Farther than a lamp shines.
        if (at.found && !cairn_world_has_system(world, each, cairn_name_of("spawner")) &&
            cairn_fog_in_box(estate_host(&places[0]), cairn_vec2_subtract(at.position, margin),
                             cairn_vec2_add(at.position, margin)) == CAIRN_FOG_UNSEEN) {
            cairn_destroy(estate_host(&places[1]), each);
            stripped++;
        }
    }
    cairn_world_commit(estate_world(&places[1]));
    assert_true(stripped > 300);
    for (int frame = 0; frame < FRAMES_COMPARED; frame++) {
        cairn_input input = cairn_game_autopilot(places[1].game);
        cairn_game_step(places[1].game, input);
        input.item = inputs[frame].item; // Handles are reused, so they differ.
        assert_true(cairn_value_equals(CAIRN_TYPE(cairn_input), &input, &inputs[frame]));
    }
    estate_close(&places[0]);
    estate_close(&places[1]);
}

TEST(it_plays_alike_from_any_save_and_its_inputs_alone_give_the_same_world)
{
    estate piloted;
    estate saved;
    estate replayed;
    open_halls(&piloted);
    open_halls(&saved);
    open_halls(&replayed);
    for (int frame = 0; frame < FRAMES_COMPARED; frame++) {
        const cairn_input input = cairn_game_autopilot(piloted.game);
        cairn_game_step(piloted.game, cairn_game_autopilot(piloted.game));
        cairn_game_step(replayed.game, input);
        if (frame % 100 == 67) {
            estate_save_and_load(&saved);
        }
        cairn_game_step(saved.game, cairn_game_autopilot(saved.game));
    }
    const uint64_t hash = cairn_world_hash(estate_world(&piloted));
    assert_true(cairn_game_tally(piloted.game).distance > 5);
    assert_true(hash == cairn_world_hash(estate_world(&saved)) &&
                hash == cairn_world_hash(estate_world(&replayed)));
    estate_close(&piloted);
    estate_close(&saved);
    estate_close(&replayed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fetches_and_puts_on_what_is_better_and_leaves_the_rest),
        cmocka_unit_test(it_uses_a_remedy_only_for_a_gauge_that_is_low),
        cmocka_unit_test(it_draws_a_blade_when_its_gun_is_empty_and_reloads_once_it_is_alone),
        cmocka_unit_test(it_dodges_some_slow_blows_but_none_that_is_quicker_than_a_person),
        cmocka_unit_test(it_spares_the_peaceful_and_works_a_fixture_once),
        cmocka_unit_test(it_seeks_out_a_boss_who_has_no_quarrel_with_it),
        cmocka_unit_test(it_leaves_an_item_that_will_not_be_taken_and_a_foe_that_will_not_be_hurt),
        cmocka_unit_test(it_goes_round_a_wall_to_an_objective_and_then_takes_the_portal_that_leads_on),
        cmocka_unit_test(hemmed_in_it_wriggles_and_gives_nothing_up),
        cmocka_unit_test(it_takes_a_trait_at_a_shrine_and_ends_the_conversation),
        cmocka_unit_test(it_sees_through_work_that_takes_time_and_several_steps),
        cmocka_unit_test(what_is_behind_a_wall_changes_no_input_though_the_same_in_view_does),
        cmocka_unit_test(it_knows_nothing_of_a_floor_s_plan),
        cmocka_unit_test(it_plays_alike_from_any_save_and_its_inputs_alone_give_the_same_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
