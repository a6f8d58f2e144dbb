// Patrols in a running game, which streams, saves and reloads.
#include "estate.h"
#include "game/forest.h"

#include <cairn/systems.h>

#define SECONDS(count) ((count)*CAIRN_FRAMES_PER_SECOND)
#define HARES(more)                                                \
    "patches:\n"                                                   \
    "  hare: {systems: {agent: , patrol: }}\n"                     \
    "  tiles/copse: {weight: 0}\n"                                 \
    "  tiles/lodge:\n"                                             \
    "    spawners: [{preset: warren, at: [-4, 4], route: beat}]\n" \
    "    routes: {beat: {wait: 1, waypoints: [{at: [-6, 6]}, {at: [6, 6]}" more "]}}\n"
#define MOST_CREATURES 256U
#define AWAY 150.0F
#define ANYWHERE 1000.0F

static const cairn_vec2 origin = {0, 0};

static uint32_t count_of(const estate* place, cairn_entity entity, const char* field)
{
    const cairn_instance patrol = cairn_world_instance(estate_world(place), entity, cairn_name_of("patrol"));
    assert_non_null(patrol.system);
    const cairn_field* found = cairn_type_find_field(patrol.system->state, field);
    return (uint32_t)cairn_value_get_number(found->type, (const char*)patrol.state + found->offset);
}

// Steps until an entity of a preset comes to a point.
static cairn_entity await(const estate* place, const char* preset, cairn_vec2 point, int seconds)
{
    const float near = 0.6F;
    for (int i = 0; i < SECONDS(seconds) && cairn_entity_is_null(estate_find(place, preset, point, near));
         i += 4) {
        estate_wait(place, 4);
    }
    const cairn_entity found = estate_find(place, preset, point, near);
    assert_false(cairn_entity_is_null(found));
    return found;
}

TEST(a_levels_spawner_sends_its_brood_to_different_waypoints)
{
    estate place;
    estate_open(&place, 1, HARES(""));
    const cairn_entity west = await(&place, "hare", (cairn_vec2){-6, 6}, 4);
    const cairn_entity east = await(&place, "hare", (cairn_vec2){6, 6}, 8);
    assert_false(cairn_entity_equals(west, east));
    estate_close(&place);
}

TEST(a_presets_own_route_lies_from_where_it_starts_unless_it_is_given_another)
{
    estate place;
    estate_open(
        &place, 1,
        "presets: {guard: {extends: hare, systems: {agent: ,\n"
        "  patrol: {route: {mode: once, wait: 60, waypoints: [{at: [3, 1], face: [1, 0]}]}}}}}\n"
        "patches: {tiles/lodge: {spawners: [], routes: {beat: {mode: once, wait: 60, waypoints: [{at: [6, "
        "-6]}]}},\n"
        "  scenery: [{preset: guard, at: [-3, 1], turn: 90}, {preset: guard, at: [3, -3], route: beat}]}}");
    estate_wait(&place, SECONDS(4));
    const cairn_entity own = await(&place, "guard", (cairn_vec2){-4, 4}, 0);
    assert_float_equal(estate_locate(&place, own).facing, CAIRN_PI / 2, 0.001F);
    await(&place, "guard", (cairn_vec2){6, -6}, 0);
    estate_close(&place);
}

TEST(an_untouched_patrol_is_forgotten_and_starts_afresh_whichever_way_the_player_comes)
{
    uint64_t surveys[2] = {0};
    for (uint32_t i = 0; i < 2; i++) {
        estate place;
        estate_open(&place, 1, HARES(""));
        estate_wait(&place, SECONDS(3 + 4 * (int)i));
        const cairn_entity hare = estate_find(&place, "hare", origin, ANYWHERE);
        estate_fly(&place, i == 0 ? AWAY : 0, i == 0 ? 0 : AWAY, 1);
        assert_false(cairn_world_is_alive(estate_world(&place), hare));
        assert_int_equal(estate_count_stowed(&place), 0);
        estate_fly(&place, 0, 0, ANYWHERE);
        estate_wait(&place, SECONDS(8));
        uint32_t count = 0;
        surveys[i] = estate_survey(&place, origin, 10, &count);
        assert_true(count_of(&place, estate_find(&place, "hare", origin, ANYWHERE), "reached") > 0);
        estate_close(&place);
    }
    assert_int_equal(surveys[0], surveys[1]);
}

TEST(a_hurt_patrol_is_put_away_and_carries_on_from_where_it_was)
{
    estate place;
    estate_open(&place, 1, HARES(""));
    const cairn_entity hare = await(&place, "hare", (cairn_vec2){6, 6}, 8);
    CAIRN_SEND(estate_host(&place), hare, cairn_damage_event, .amount = 1);
    estate_fly(&place, AWAY, 0, 1);
    assert_true(cairn_world_is_stowed(estate_world(&place), hare));
    const uint32_t reached = count_of(&place, hare, "reached");
    estate_save_and_load(&place);
    estate_fly(&place, 0, 0, 1);
    estate_wait(&place, SECONDS(15));
    assert_true(count_of(&place, hare, "reached") >= reached + 2);
    assert_int_equal(count_of(&place, hare, "missed"), 0);
    estate_close(&place);
}

TEST(a_landmarks_patrol_walks_through_other_cells_than_its_spawners)
{
    estate place;
    estate_open(
        &place, 1,
        "patches:\n  hare: {systems: {agent: , patrol: }}\n  tiles/copse: {weight: 0}\n"
        "  tiles/lodge: {spawners: []}\n"
        "  levels/park: {tiles: {landmarks: {folly: {required: {least: 2, most: 2}}}}}\n"
        "  landmarks/folly: {width: 3, may_turn: false, spawners: [{preset: warren, at: [-20, 0], route: "
        "beat}],\n"
        "    routes: {beat: {pace: 1, mode: once, threshold: 2, waypoints: [{at: [20, 4], wait: 60}]}}}\n");
    estate_fly(&place, 1, 0, 1);
    cairn_vec2 middle = origin;
    for (int i = 0; i < 4 && cairn_vec2_is_zero(middle); i++) {
        estate_fly(&place, i % 2 == 0 ? -30.0F : 30.0F, i < 2 ? -20.0F : 20.0F, ANYWHERE);
        middle = estate_locate(&place, estate_find(&place, "landmark", origin, ANYWHERE)).position;
    }
    estate_fly(&place, middle.x, middle.y - 6, ANYWHERE);
    estate_wait(&place, SECONDS(12));
    const cairn_entity hare = estate_find(&place, "hare", cairn_vec2_add(middle, (cairn_vec2){20, 4}), 2.1F);
    assert_false(cairn_entity_is_null(hare));
    assert_int_equal(count_of(&place, hare, "reached"), 1);
    estate_close(&place);
}

TEST(an_edit_to_a_route_shows_at_once)
{
    estate place;
    estate_open(&place, 1, HARES(""));
    estate_wait(&place, SECONDS(1));
    estate_edit(&place, HARES(", {at: [-6, -6]}"));
    await(&place, "hare", (cairn_vec2){-6, -6}, 20);
    estate_close(&place);
}

TEST(patrols_that_come_and_go_allocate_nothing)
{
    estate place;
    estate_open(&place, 1, HARES(""));
    uint64_t calls = 0;
    for (int i = 0; i < 5; i++) {
        calls = place.counts.calls;
        estate_fly(&place, AWAY, 0, 1);
        estate_fly(&place, 0, 0, 1);
        estate_wait(&place, SECONDS(5));
    }
    assert_int_equal(place.counts.calls, calls);
    assert_true(count_of(&place, estate_find(&place, "hare", origin, ANYWHERE), "reached") > 0);
    estate_close(&place);
}

// Returns how many patrols are within `radius` metres of a point.
static uint32_t assert_all_got_on(const estate* place, cairn_vec2 point, float radius)
{
    cairn_entity found[MOST_CREATURES];
    const uint32_t count =
        cairn_world_instances(estate_world(place), cairn_name_of("patrol"), found, MOST_CREATURES);
    uint32_t walkers = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_locate_query here = estate_locate(place, found[i]);
        const uint32_t reached = count_of(place, found[i], "reached");
        const bool has_route = reached > 0 || count_of(place, found[i], "phase") != 0;
        if (has_route && here.found && cairn_vec2_distance(here.position, point) <= radius) {
            assert_true(reached >= 3);
            assert_int_equal(count_of(place, found[i], "missed"), 0);
            walkers++;
        }
    }
    return walkers;
}

TEST(the_bundled_halls_patrols_get_round_in_play)
{
    uint32_t walkers = 0;
    for (uint32_t seed = 1; seed <= 3; seed++) {
        estate place;
        estate_open_bundled(&place, seed);
        assert_int_equal(cairn_game_travel(place.game, cairn_name_of("halls"), seed % 3 + 1, NULL), CAIRN_OK);
        cairn_entity spawners[MOST_CREATURES];
        const uint32_t count =
            cairn_world_instances(estate_world(&place), cairn_name_of("spawner"), spawners, MOST_CREATURES);
        for (uint32_t i = 0; i < count; i++) {
            CAIRN_SEND(estate_host(&place), spawners[i], cairn_wake_event, .waker = spawners[i]);
        }
        estate_wait(&place, SECONDS(60));
        walkers += assert_all_got_on(&place, origin, ANYWHERE);
        estate_close(&place);
    }
    assert_true(walkers >= 10);
}

// The middle of a copy of a tile or landmark that is near the start.
static cairn_vec2 find_piece(cairn_forest* forest, const char* id)
{
    const int32_t farthest = 100;
    for (int32_t reach = 4; reach <= farthest; reach *= 2) {
        for (int32_t i = 0; i < 4 * reach * reach; i++) {
            const cairn_forest_cell cell =
                cairn_forest_get(forest, i % (2 * reach) - reach, i / (2 * reach) - reach);
            if (strcmp(cell.piece->id, id) == 0) {
                const cairn_vec2 cells = {(float)cell.area.x + (float)(cell.area.width - 1) / 2,
                                          (float)cell.area.y + (float)(cell.area.height - 1) / 2};
                return cairn_vec2_scale(cells, cairn_forest_describe(forest)->tile_size);
            }
        }
    }
    fail_msg("there is no '%s'", id);
    return origin;
}

TEST(the_bundled_forests_patrols_get_round_in_play)
{
    static const struct {
        const char* piece;
        uint32_t walkers;
    } visits[] = {{"camp", 1}, {"wolf_den", 3},     {"graveyard", 2},
                  {"mill", 3}, {"wrecked_cart", 3}, {"radio_tower", 1}};
    const float aside = 14;
    estate place;
    estate_open_modded(&place, 3, ESTATE_AT_PEACE);
    const cairn_forest_def def = {.level = cairn_name_of("forest"), .seed = 3};
    cairn_forest* forest = NULL;
    assert_int_equal(cairn_forest_create((cairn_allocator){0}, place.library.registry, &def, &forest, NULL),
                     CAIRN_OK);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(visits); i++) {
        const cairn_vec2 middle = find_piece(forest, visits[i].piece);
        estate_fly(&place, middle.x, middle.y + aside, 10 * ANYWHERE);
        estate_wait(&place, SECONDS(60));
        assert_true(assert_all_got_on(&place, middle, aside + 2) >= visits[i].walkers);
    }
    cairn_forest_destroy(forest);
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_levels_spawner_sends_its_brood_to_different_waypoints),
        cmocka_unit_test(a_presets_own_route_lies_from_where_it_starts_unless_it_is_given_another),
        cmocka_unit_test(an_untouched_patrol_is_forgotten_and_starts_afresh_whichever_way_the_player_comes),
        cmocka_unit_test(a_hurt_patrol_is_put_away_and_carries_on_from_where_it_was),
        cmocka_unit_test(a_landmarks_patrol_walks_through_other_cells_than_its_spawners),
        cmocka_unit_test(an_edit_to_a_route_shows_at_once),
        cmocka_unit_test(patrols_that_come_and_go_allocate_nothing),
        cmocka_unit_test(the_bundled_halls_patrols_get_round_in_play),
        cmocka_unit_test(the_bundled_forests_patrols_get_round_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
