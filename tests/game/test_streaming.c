// Walking through an endless level: what loads, what unloads, and what is remembered.
#include "estate.h"

#include "game/fog/state.h"

#define STILL_HARES "patches: {hare: {without: [wander]}}\n"
#define HOME ((cairn_vec2){0, 0})
#define LODGE_CASK ((cairn_vec2){5, 0})

static void go_away_and_return(const estate* place)
{
    estate_fly(place, 300, 0, 1);
    estate_wait(place, 200);
    assert_true(cairn_entity_is_null(estate_find(place, "hatch", HOME, 20)));
    estate_fly(place, 0, 0, 1);
    estate_wait(place, 3);
}

static float health_of(const estate* place, cairn_entity entity)
{
    cairn_vitals_query vitals = {0};
    CAIRN_ASK(estate_host(place), entity, cairn_vitals_query, &vitals);
    return vitals.health;
}

static uint32_t count_of(const estate* place, const char* system)
{
    return cairn_world_instances(estate_world(place), cairn_name_of(system), NULL, 0);
}

TEST(going_east_first_or_south_first_finds_the_same_tiles_landmarks_and_spawns)
{
    const cairn_vec2 goal = {20 * 16, 20 * 16};
    uint64_t surveys[3];
    for (int way = 0; way < 3; way++) {
        estate place;
        estate_open(&place, way < 2 ? 5 : 6,
                    "patches: {hare: {without: [wander]}, tiles/copse: {weight: 3},\n"
                    " levels/park: {tiles: {landmarks: {folly: {one_in: 9, "
                    "spacing: 1}}}}}");
        estate_fly(&place, way == 0 ? goal.x : 0, way == 0 ? 0 : goal.y, 1);
        estate_fly(&place, goal.x, goal.y, way == 0 ? 1 : 0.4F);
        estate_wait(&place, 3);
        uint32_t count = 0;
        surveys[way] = estate_survey(&place, goal, 28, &count);
        assert_true(count > 30);
        assert_true(way == 2 || !cairn_entity_is_null(estate_find(&place, "hare", goal, 28)));
        assert_true(way == 2 || !cairn_entity_is_null(estate_find(&place, "landmark", goal, 28)));
        estate_close(&place);
    }
    assert_int_equal(surveys[0], surveys[1]);
    assert_int_not_equal(surveys[0], surveys[2]);
}

TEST(all_within_the_radius_is_loaded_at_any_pace_and_nothing_far_behind_stays)
{
    estate walker;
    estate jumper;
    estate_open(&walker, 2, "patches: {warren: {systems: {spawner: {count: 0}}}}");
    estate_open(&jumper, 2, "patches: {warren: {systems: {spawner: {count: 0}}}}");
    for (int leg = 1; leg <= 6; leg++) {
        const cairn_vec2 to = {-37.0F * (float)leg, -11.0F * (float)(leg * leg)};
        estate_fly(&walker, to.x, to.y, 0.15F);
        estate_fly(&jumper, to.x, to.y, 1000);
        uint32_t near = 0;
        uint32_t all = 0;
        assert_int_equal(estate_survey(&jumper, to, 40, &all), estate_survey(&walker, to, 40, &near));
        estate_survey(&walker, to, 40 + 32 + 23, &near);
        estate_survey(&walker, to, 1e6F, &all);
        assert_int_equal(near, all);
    }
    estate_close(&walker);
    estate_close(&jumper);
}

TEST(cells_load_outward_from_the_player)
{
    estate place;
    estate_open(&place, 1, NULL);
    int ring = 0;
    const cairn_world* world = estate_world(&place);
    for (cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
         !cairn_entity_is_null(entity); entity = cairn_world_next_entity(world, entity)) {
        const cairn_vec2 at = estate_locate(&place, entity).position;
        const int next = (int)(cairn_max(fabsf(at.x), fabsf(at.y)) / 16 + 0.5F);
        assert_in_range(next, ring, ring + 1);
        ring = next;
    }
    assert_int_equal(ring, 3);
    estate_close(&place);
}

TEST(a_spawner_waits_until_the_player_is_near_and_a_sound_stands_in_the_world)
{
    estate place;
    estate_open(&place, 1, "patches: {hare: {without: [wander]}, warren: {systems: {spawner: {range: 3}}}}");
    estate_wait(&place, 120);
    assert_true(count_of(&place, "spawner") > 3);
    assert_true(cairn_entity_is_null(estate_find(&place, "hare", HOME, 100)));
    assert_false(cairn_entity_is_null(estate_find(&place, "owl", HOME, 48)));
    const uint32_t before = count_of(&place, "health");
    estate_fly(&place, -3, 3, 0.1F);
    estate_wait(&place, 3);
    assert_int_equal(count_of(&place, "health"), before + 2);
    estate_close(&place);
}

TEST(what_was_left_alone_is_forgotten_and_made_again_as_it_was)
{
    estate place;
    estate_open(&place, 1, STILL_HARES);
    estate_wait(&place, 3);
    uint32_t count = 0;
    const uint64_t survey = estate_survey(&place, HOME, 25, &count);
    const cairn_entity cask = estate_find(&place, "cask", LODGE_CASK, 0);
    go_away_and_return(&place);
    assert_false(cairn_world_is_alive(estate_world(&place), cask));
    assert_int_equal(estate_survey(&place, HOME, 25, &count), survey);
    assert_int_equal(estate_count_stowed(&place), 0);
    estate_close(&place);
}

// Each changes something by the lodge, and says what it changed.
typedef cairn_entity deed(const estate* place);

static cairn_entity dent_the_cask(const estate* place)
{
    const cairn_entity cask = estate_find(place, "cask", LODGE_CASK, 0);
    CAIRN_SEND(estate_host(place), cask, cairn_damage_event, .amount = 3);
    return cask;
}

static cairn_entity smash_the_cask(const estate* place)
{
    CAIRN_SEND(estate_host(place), estate_find(place, "cask", LODGE_CASK, 0), cairn_damage_event,
               .amount = 30);
    return (cairn_entity){0};
}

static cairn_entity roll_the_cask_into_the_next_cell(const estate* place)
{
    const cairn_entity cask = estate_find(place, "cask", LODGE_CASK, 0);
    CAIRN_SEND(estate_host(place), cask, cairn_teleport_event, .position = {12, 0});
    return cask;
}

static cairn_entity light_the_cask(const estate* place)
{
    const cairn_entity cask = estate_find(place, "cask", LODGE_CASK, 0);
    cairn_add_system(estate_host(place), cask, cairn_name_of("light"), (cairn_name){0});
    return cask;
}

static cairn_entity kill_one_hare(const estate* place)
{
    cairn_destroy(estate_host(place), estate_find(place, "hare", (cairn_vec2){-4, 4}, 4));
    return (cairn_entity){0};
}

static cairn_entity plant_a_tree(const estate* place)
{
    const cairn_entity tree = cairn_spawn(estate_host(place), cairn_name_of("tree"));
    CAIRN_BRIEF(estate_host(place), tree, cairn_teleport_event, .position = {2, 2});
    return tree;
}

TEST(each_kind_of_change_is_still_there_on_return_and_after_a_save_from_far_away)
{
    deed* const deeds[] = {dent_the_cask,  smash_the_cask, roll_the_cask_into_the_next_cell,
                           light_the_cask, kill_one_hare,  plant_a_tree};
    for (uint32_t i = 0; i < 2 * CAIRN_COUNT_OF(deeds); i++) {
        estate place;
        estate_open(&place, 1, STILL_HARES);
        estate_wait(&place, 3);
        const cairn_entity changed = deeds[i / 2](&place);
        estate_wait(&place, 2);
        uint32_t count = 0;
        const uint64_t survey = estate_survey(&place, HOME, 25, &count);
        const uint64_t fingerprint = cairn_world_fingerprint(estate_world(&place), changed);

        estate_fly(&place, -300, 40, 1);
        estate_wait(&place, 200);
        assert_int_equal(cairn_world_is_stowed(estate_world(&place), changed),
                         !cairn_entity_is_null(changed));
        assert_in_range(estate_count_stowed(&place), 0, 2);
        if (i % 2 == 1) {
            estate_save_and_load(&place);
        }
        estate_fly(&place, 0, 0, 1);
        go_away_and_return(&place);
        assert_int_equal(estate_survey(&place, HOME, 25, &count), survey);
        assert_int_equal(cairn_world_fingerprint(estate_world(&place), changed), fingerprint);
        estate_close(&place);
    }
}

TEST(a_blow_that_falls_due_while_its_target_is_put_away_lands_on_return)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity cask = dent_the_cask(&place);
    CAIRN_DEFER(estate_host(&place), cask, 400, cairn_damage_event, .amount = 2);
    go_away_and_return(&place);
    assert_true(health_of(&place, cask) == 5);
    estate_close(&place);
}

TEST(a_creature_that_follows_the_player_is_neither_lost_nor_made_twice)
{
    estate place;
    estate_open(&place, 1, "patches: {tiles/copse: {spawners: []}, hare: {systems: {wander: {rest: 1}}}}");
    estate_wait(&place, 3);
    const cairn_entity hare = estate_find(&place, "hare", HOME, 20);
    for (int step = 1; step <= 30; step++) {
        CAIRN_SEND(estate_host(&place), hare, cairn_teleport_event, .position = {10.0F * (float)step, 3});
        estate_fly(&place, 10.0F * (float)step, 0, 0.5F);
    }
    assert_true(estate_locate(&place, hare).found);
    assert_int_equal(count_of(&place, "wander"), 1);
    CAIRN_SEND(estate_host(&place), hare, cairn_teleport_event, .position = {0, 3});
    estate_fly(&place, 0, 0, 1000);
    estate_wait(&place, 30);
    assert_true(estate_locate(&place, hare).found);
    assert_int_equal(count_of(&place, "wander"), 2);

    estate_fly(&place, 0, 500, 1);
    estate_wait(&place, 200);
    assert_false(cairn_world_is_alive(estate_world(&place), hare));
    assert_int_equal(estate_count_stowed(&place), 0);
    estate_close(&place);
}

TEST(the_player_keeps_a_body_that_the_level_made_and_finds_the_old_one_where_it_was_left)
{
    estate place;
    estate_open(&place, 1, STILL_HARES);
    estate_wait(&place, 3);
    const cairn_entity hero = cairn_game_player(place.game);
    const cairn_entity cask = estate_find(&place, "cask", LODGE_CASK, 0);
    cairn_move_system(estate_host(&place), hero, cask, cairn_name_of("player_controls"));
    estate_wait(&place, 1);
    go_away_and_return(&place);
    assert_true(cairn_entity_equals(cairn_game_player(place.game), cask));
    assert_true(estate_locate(&place, hero).found);
    assert_true(cairn_entity_is_null(estate_find(&place, "cask", LODGE_CASK, 1)));
    estate_close(&place);
}

TEST(a_game_saved_and_loaded_as_it_streams_goes_on_as_an_unbroken_one)
{
    uint64_t hashes[2];
    for (int saves = 0; saves < 2; saves++) {
        estate place;
        estate_open(&place, 3, NULL);
        dent_the_cask(&place);
        for (int leg = 1; leg <= 40; leg++) {
            estate_fly(&place, 7.0F * (float)(leg <= 20 ? leg : 40 - leg), 9, 0.31F);
            if (saves) {
                estate_save_and_load(&place);
            }
        }
        hashes[saves] = cairn_world_hash(estate_world(&place));
        estate_close(&place);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(coming_to_a_landmark_is_news_each_time_and_new_only_once)
{
    estate place;
    estate_open(&place, 1,
                "patches: {levels/park: {tiles: {landmarks: {folly: {required: {least: 2, most: 2}}}}}}");
    const cairn_vec2 folly = estate_locate(&place, estate_find(&place, "landmark", HOME, 60)).position;
    assert_true(cairn_vec2_length(folly) >= 32);
    for (int visit = 0; visit < 2; visit++) {
        estate_fly(&place, folly.x, folly.y + 20, 1000);
        estate_wait(&place, 5);
        estate_fly(&place, folly.x, folly.y, 1000);
        int discoveries = 0;
        for (int frame = 0; frame < 30; frame++) {
            estate_wait(&place, 1);
            cairn_event_cursor cursor = {0};
            if (cairn_world_next_event(estate_world(&place), CAIRN_EVENT_DEF(cairn_discover_event),
                                       &cursor)) {
                const cairn_discover_event* found = cursor.fields;
                assert_true(cairn_entity_equals(cursor.target, cairn_game_player(place.game)));
                assert_true(cairn_name_equals(found->landmark, cairn_name_of("folly")));
                assert_int_equal(found->is_new, visit == 0);
                discoveries++;
            }
        }
        assert_int_equal(discoveries, 1);
        estate_fly(&place, 400, 0, 1000);
        estate_wait(&place, 400);
    }
    estate_close(&place);
}

TEST(an_edit_to_a_tile_shows_at_once_and_keeps_what_the_player_changed)
{
    estate place;
    estate_open(&place, 1, STILL_HARES);
    const cairn_entity cask = dent_the_cask(&place);
    estate_fly(&place, 2, 1, 0.5F);
    estate_edit(&place, "patches:\n  hare: {without: [wander]}\n"
                        "  tiles/lodge: {scenery: {append: [{preset: owl, at: [1, 1]}]}}\n");
    assert_false(cairn_entity_is_null(estate_find(&place, "owl", (cairn_vec2){1, 1}, 0)));
    assert_true(health_of(&place, cask) == 7);
    assert_true(estate_locate(&place, cairn_game_player(place.game)).position.x == 2);
    uint32_t count = 0;
    estate_survey(&place, LODGE_CASK, 0, &count);
    assert_int_equal(count, 1);
    estate_close(&place);
}

TEST(an_edit_to_a_preset_is_not_taken_for_the_players_doing)
{
    estate place;
    estate_open(&place, 1, NULL);
    estate_edit(&place, "patches: {tree: {systems: {health: }}}");
    estate_fly(&place, 300, 0, 1);
    estate_wait(&place, 200);
    assert_int_equal(estate_count_stowed(&place), 0);
    estate_close(&place);
}

static double metres_walked_in_a_second(float from)
{
    estate place;
    estate_open(&place, 1, NULL);
    estate_fly(&place, from, from, 1e9F);
    for (int frame = 0; frame < 30; frame++) {
        cairn_game_step(place.game, (cairn_input){.walk = {0.6F, 0.8F}});
    }
    const double before = cairn_game_tally(place.game).distance;
    for (int frame = 0; frame < CAIRN_FRAMES_PER_SECOND; frame++) {
        cairn_game_step(place.game, (cairn_input){.walk = {0.6F, 0.8F}});
    }
    const double walked = cairn_game_tally(place.game).distance - before;
    estate_close(&place);
    return walked;
}

TEST(walking_is_true_to_one_part_in_a_hundred_at_16_km_and_in_ten_at_130_km)
{
    const double truth = metres_walked_in_a_second(0);
    assert_true(fabs(metres_walked_in_a_second(-16000) / truth - 1) < 0.01);
    assert_true(fabs(metres_walked_in_a_second(130000) / truth - 1) < 0.1);
}

TEST(a_player_thrown_past_all_sense_does_no_harm)
{
    estate place;
    estate_open(&place, 1, NULL);
    const float places[] = {1.6e7F, -3e9F, 1e30F, INFINITY, NAN, 0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(places); i++) {
        CAIRN_SEND(estate_host(&place), cairn_game_player(place.game), cairn_teleport_event,
                   .position = {places[i], 0});
        estate_wait(&place, 40);
    }
    assert_false(cairn_entity_is_null(estate_find(&place, "hatch", HOME, 20)));
    estate_close(&place);
}

static size_t bytes_of_fog(const estate* place)
{
    const cairn_known_floor* floor = &cairn_knowledge_of(estate_host(place))->here;
    size_t bytes = floor->explored.count * sizeof(cairn_atlas_entry);
    for (uint32_t i = 0; i < floor->explored.count; i++) {
        bytes += floor->explored.items[i].value.blocks.capacity * sizeof(int64_t);
    }
    for (uint32_t i = 0; i < floor->memories.count; i++) {
        bytes += sizeof(cairn_memory) + floor->memories.items[i].likenesses.capacity * sizeof(cairn_likeness);
    }
    return bytes;
}

TEST(memory_stays_flat_over_a_walk_of_10_km_in_the_bundled_game)
{
    estate place;
    estate_open_bundled(&place, 1);
    // Working memory first grows to fit the busiest ground, and each size of creature.
    estate_fly(&place, 4200, -5600, 2);
    const size_t bytes = place.counts.bytes;
    const uint32_t stowed = estate_count_stowed(&place);
    const size_t fog = bytes_of_fog(&place);
    estate_fly(&place, 10200, -13600, 1);
    // A landmark that the player came to is a change, and is kept.
    const uint32_t kept = estate_count_stowed(&place) - stowed;
    assert_in_range(kept, 0, 20);
    // So is the fog, for which the world's heap may take one more of its blocks.
    const size_t kilobyte = 1024;
    assert_in_range(bytes_of_fog(&place) - fog, 1, 300 * kilobyte);
    assert_int_equal(cairn_fog_at_point(estate_host(&place), (cairn_vec2){4200, -5600}),
                     CAIRN_FOG_REMEMBERED);
    assert_in_range(place.counts.bytes, 0, bytes + bytes / 16 + kilobyte * kilobyte);
    estate_close(&place);
}

TEST(a_brood_appears_on_its_spawners_side_of_a_wall)
{
    estate place;
    estate_open(&place, 1,
                "presets: {wall: {systems: {place: , obstacle: {shape: box, size: [15, 0.2]}}}}\n"
                "patches:\n"
                "  hare: {without: [wander]}\n"
                "  warren: {systems: {spawner: {count: 40, radius: 3, clearance: 0.1}}}\n"
                "  tiles/copse: {spawners: []}\n"
                "  tiles/lodge: {scenery: [{preset: wall, at: [0, 5]}]}\n");
    estate_wait(&place, 3);
    cairn_entity hares[41];
    assert_int_equal(cairn_world_instances(estate_world(&place), cairn_name_of("movement"), hares, 41), 41);
    for (int i = 0; i < 41; i++) {
        assert_true(estate_locate(&place, hares[i]).position.y < 5);
    }
    estate_close(&place);
}

TEST(an_edit_to_a_preset_that_is_undone_loses_nothing)
{
    estate place;
    const char* const with_a_statue =
        "presets: {statue: {extends: tree}}\n"
        "patches: {tiles/lodge: {scenery: {append: [{preset: statue, at: [2, 2]}]}}}";
    estate_open(&place, 1, with_a_statue);
    estate_edit(&place, "");
    estate_edit(&place, with_a_statue);
    assert_false(cairn_entity_is_null(estate_find(&place, "statue", HOME, 3)));
    estate_close(&place);
}

TEST(a_thing_that_an_edit_sets_roaming_has_not_changed)
{
    estate place;
    estate_open(&place, 1, STILL_HARES);
    estate_wait(&place, 3);
    estate_edit(&place, "");
    estate_wait(&place, 300);
    estate_fly(&place, 300, 0, 1);
    estate_wait(&place, 200);
    assert_int_equal(estate_count_stowed(&place), 0);
    estate_close(&place);
}

TEST(what_is_stowed_is_found_where_it_stood_after_the_tiles_change_size)
{
    estate place;
    estate_open(&place, 1, NULL);
    const cairn_entity tree = plant_a_tree(&place);
    CAIRN_SEND(estate_host(&place), tree, cairn_teleport_event, .position = {400, 0});
    estate_wait(&place, 40);
    assert_true(cairn_world_is_stowed(estate_world(&place), tree));
    estate_edit(&place, "patches: {levels/park: {tiles: {tile_size: 32}}}");
    estate_fly(&place, 400, 3, 1000);
    assert_true(estate_locate(&place, tree).found);
    estate_close(&place);
}

TEST(tiles_of_a_metre_stream_unless_the_radius_spans_too_many)
{
#define DUST                                                                                         \
    "tile_groups: {fine: }\n"                                                                        \
    "tiles: {speck: {group: fine, edges: {north: grass, east: grass, south: grass, west: grass}}}\n" \
    "levels: {dust: {tiles: {groups: [fine], tile_size: 1}}}\n"
    estate place;
    estate_open(&place, 1, NULL);
    scratch_write(&place.mod, "more.yaml", DUST "patches: {game/settings: {loaded_radius: 41}}");
    assert_int_equal(cairn_game_reload(place.game, &place.library, &place.report), CAIRN_BAD_INPUT);
    assert_int_equal(place.report.messages[0].place.line, 3);
    assert_string_equal(place.report.messages[0].text,
                        "the game's 'loaded_radius' spans more than the limit of 40 of these tiles; "
                        "lower it, or make them larger");
    estate_edit(&place, DUST);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("dust"), 1, NULL), CAIRN_OK);
    const cairn_entity tree = plant_a_tree(&place);
    estate_fly(&place, 200, 0, 10);
    estate_wait(&place, 20);
    assert_true(cairn_world_is_stowed(estate_world(&place), tree));
    estate_fly(&place, 0, 0, 1000);
    assert_true(estate_locate(&place, tree).found);
    estate_close(&place);
}

TEST(a_placed_person_is_forgotten_if_untouched_and_comes_back_the_same_in_the_same_clothes)
{
    estate place;
    estate_open(&place, 3,
                "presets: {cap: {extends: item, systems: {item: {slots: [head]}, dye: }}, quick: {systems: "
                "{dodge: }}}\n"
                "effects: {nimble: {title: Nimble, grants: quick}}\n"
                "characters: {folk: {builds: {any: {vary: 0.2}}, traits: {one: {from: {nimble: }}},\n"
                "                    outfit: {head: {from: {cap: }}}}}\n"
                "patches: {cask: {systems: {outfit: , conditions: , character: {table: folk}}}}");
    cairn_entity people[2];
    float widths[2];
    for (int visit = 0; visit < 2; visit++) {
        estate_wait(&place, 3);
        people[visit] = estate_find(&place, "cask", LODGE_CASK, 1);
        cairn_appearance_query looks = {0};
        CAIRN_ASK(estate_host(&place), people[visit], cairn_appearance_query, &looks);
        widths[visit] = looks.stretch.x;
        assert_true(cairn_world_has_system(estate_world(&place), people[visit], cairn_name_of("dodge")));
        assert_int_equal(count_of(&place, "dye"), count_of(&place, "character"));
        go_away_and_return(&place);
        assert_int_equal(estate_count_stowed(&place), 0);
    }
    assert_false(cairn_entity_equals(people[0], people[1]));
    assert_true(widths[0] != 0 && widths[0] == widths[1]);
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_placed_person_is_forgotten_if_untouched_and_comes_back_the_same_in_the_same_clothes),
        cmocka_unit_test(going_east_first_or_south_first_finds_the_same_tiles_landmarks_and_spawns),
        cmocka_unit_test(all_within_the_radius_is_loaded_at_any_pace_and_nothing_far_behind_stays),
        cmocka_unit_test(cells_load_outward_from_the_player),
        cmocka_unit_test(a_spawner_waits_until_the_player_is_near_and_a_sound_stands_in_the_world),
        cmocka_unit_test(what_was_left_alone_is_forgotten_and_made_again_as_it_was),
        cmocka_unit_test(each_kind_of_change_is_still_there_on_return_and_after_a_save_from_far_away),
        cmocka_unit_test(a_blow_that_falls_due_while_its_target_is_put_away_lands_on_return),
        cmocka_unit_test(a_creature_that_follows_the_player_is_neither_lost_nor_made_twice),
        cmocka_unit_test(the_player_keeps_a_body_that_the_level_made_and_finds_the_old_one_where_it_was_left),
        cmocka_unit_test(a_game_saved_and_loaded_as_it_streams_goes_on_as_an_unbroken_one),
        cmocka_unit_test(coming_to_a_landmark_is_news_each_time_and_new_only_once),
        cmocka_unit_test(an_edit_to_a_tile_shows_at_once_and_keeps_what_the_player_changed),
        cmocka_unit_test(an_edit_to_a_preset_is_not_taken_for_the_players_doing),
        cmocka_unit_test(walking_is_true_to_one_part_in_a_hundred_at_16_km_and_in_ten_at_130_km),
        cmocka_unit_test(a_player_thrown_past_all_sense_does_no_harm),
        cmocka_unit_test(memory_stays_flat_over_a_walk_of_10_km_in_the_bundled_game),
        cmocka_unit_test(a_brood_appears_on_its_spawners_side_of_a_wall),
        cmocka_unit_test(an_edit_to_a_preset_that_is_undone_loses_nothing),
        cmocka_unit_test(a_thing_that_an_edit_sets_roaming_has_not_changed),
        cmocka_unit_test(what_is_stowed_is_found_where_it_stood_after_the_tiles_change_size),
        cmocka_unit_test(tiles_of_a_metre_stream_unless_the_radius_spans_too_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
