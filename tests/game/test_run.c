// Whole runs of the bundled game.
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/game.h>
#include <cairn/game/library.h>

static cairn_library library;

static int load_game(__attribute__((unused)) void** state)
{
    const cairn_library_def def = {.folder = CAIRN_SOURCE_DIR "/games/thornwick"};
    return cairn_library_load(&def, &library, NULL) == CAIRN_OK ? 0 : 1;
}

static int unload_game(__attribute__((unused)) void** state)
{
    cairn_library_free(&library);
    return 0;
}

static cairn_game* start(uint64_t seed, uint32_t thread_count, cairn_allocator allocator)
{
    cairn_world_def def = cairn_world_defaults(library.registry);
    def.seed = seed;
    def.thread_count = thread_count;
    def.allocator = allocator;
    cairn_game* game = NULL;
    assert_int_equal(cairn_game_create(&def, &game, NULL), CAIRN_OK);
    return game;
}

static void play(cairn_game* game, int frames, bool drawn)
{
    for (int frame = 0; frame < frames; frame++) {
        cairn_game_step(game, cairn_game_autopilot(game));
        cairn_scene scene;
        assert_true(!drawn || cairn_game_scene(game, &(cairn_scene_options){.blend = 0.5F, .radius = 12},
                                               &scene) == CAIRN_OK);
    }
}

TEST(the_autopilot_explores_and_dodges_through_the_forest_without_a_fault)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        cairn_game* game = start(seed, 1, (cairn_allocator){0});
        cairn_world* world = cairn_game_world(game);
        const cairn_space* space = cairn_resource(cairn_host(world), &cairn_space_resource);
        for (int second = 0; second < 30; second++) {
            play(game, CAIRN_FRAMES_PER_SECOND, false);
            cairn_locate_query place = {0};
            CAIRN_ASK(cairn_host(world), cairn_game_player(game), cairn_locate_query, &place);
            cairn_hit hit;
            assert_int_equal(cairn_space_nearest(space, place.position, 0.34F,
                                                 (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES}, &hit,
                                                 1),
                             0);
        }
        assert_in_range((uint64_t)cairn_game_tally(game).distance, 100, 220);
        assert_in_range(cairn_game_tally(game).dodges, 3, 15);
        uint32_t fault_count = 0;
        cairn_world_faults(world, &fault_count);
        assert_int_equal(fault_count, 0);
        cairn_game_destroy(game);
    }
}

static uint64_t hash_after(uint64_t seed, uint32_t thread_count, bool watched)
{
    cairn_game* game = start(seed, thread_count, (cairn_allocator){0});
    assert_true(
        cairn_world_set_trace(cairn_game_world(game), &(cairn_trace_def){.capacity = watched ? 1000 : 0}));
    play(game, 200, watched);
    const uint64_t hash = cairn_world_hash(cairn_game_world(game));
    cairn_game_destroy(game);
    return hash;
}

TEST(a_run_depends_on_its_seed_and_not_on_threads_the_trace_or_drawing)
{
    const uint64_t hash = hash_after(4, 1, false);
    assert_int_equal(hash_after(4, 2, false), hash);
    assert_int_equal(hash_after(4, 1, true), hash);
    assert_int_not_equal(hash_after(5, 1, false), hash);
}

static uint64_t allocations_in_ten_seconds(cairn_game* game, const allocation_counts* counts)
{
    const uint64_t calls = counts->calls;
    CAIRN_SEND(cairn_host(cairn_game_world(game)), cairn_game_player(game), cairn_teleport_event,
               .position = {0, 0});
    for (int frame = 0; frame < 600; frame++) {
        const float side = frame % 60 < 30 ? 1 : -1;
        cairn_game_step(game, (cairn_input){.walk = {side, 0}, .attack = frame % 100 == 0});
        cairn_scene scene;
        assert_int_equal(cairn_game_scene(game, &(cairn_scene_options){.blend = 0.5F, .radius = 12}, &scene),
                         CAIRN_OK);
    }
    return counts->calls - calls;
}

// Working memory grows to fit the longest path yet, so the patrols are given time to walk their rounds.
// The player is on no side, as a fight to the death is not steady.
TEST(a_steady_frame_of_the_game_allocates_nothing)
{
    allocation_counts counts = {0};
    cairn_game* game = start(1, 1, counting_allocator(&counts));
    cairn_remove_system(cairn_host(cairn_game_world(game)), cairn_game_player(game),
                        cairn_name_of("faction"));
    for (int round = 0; round < 4; round++) {
        allocations_in_ten_seconds(game, &counts);
    }
    assert_int_equal(allocations_in_ten_seconds(game, &counts), 0);
    cairn_game_destroy(game);
    assert_int_equal(counts.bytes, 0);
}

static cairn_entity find_preset(const cairn_world* world, const char* preset)
{
    cairn_entity entity = {0};
    do {
        entity = cairn_world_next_entity(world, entity);
        assert_false(cairn_entity_is_null(entity));
    } while (!cairn_name_equals(cairn_world_preset_of(world, entity), cairn_name_of(preset)));
    return entity;
}

TEST(the_camera_follows_player_controls_to_a_wolf_and_a_crate_and_the_run_ends_with_that_body)
{
    cairn_game* game = start(1, 1, (cairn_allocator){0});
    cairn_world* world = cairn_game_world(game);
    play(game, 2, false);
    const char* const bodies[] = {"old_wolf", "crate"};
    const char* const models[] = {"wolf", "crate"};
    for (int i = 0; i < 2; i++) {
        const cairn_entity body = find_preset(world, bodies[i]);
        cairn_move_system(cairn_host(world), cairn_game_player(game), body, cairn_name_of("player_controls"));
        play(game, 1, false);
        const double distance = cairn_game_tally(game).distance;
        for (int frame = 0; frame < 600 && cairn_game_tally(game).distance <= distance + 2; frame++) {
            play(game, 1, false);
        }
        assert_true(cairn_game_tally(game).distance > distance + 2);
        cairn_scene scene;
        assert_int_equal(cairn_game_scene(game, &(cairn_scene_options){.blend = 1, .radius = 0.001F}, &scene),
                         CAIRN_OK);
        assert_int_equal(scene.figure_count, 1);
        assert_int_equal(scene.figures[0].model.hash, cairn_name_of(models[i]).hash);
    }
    assert_int_equal(cairn_game_outcome(game), CAIRN_OUTCOME_RUNNING);
    const cairn_entity doomed = find_preset(world, "player");
    cairn_move_system(cairn_host(world), cairn_game_player(game), doomed, cairn_name_of("player_controls"));
    CAIRN_SEND(cairn_host(world), doomed, cairn_damage_event, .amount = 1000);
    play(game, 3, true);
    assert_int_equal(cairn_game_outcome(game), CAIRN_OUTCOME_DIED);
    cairn_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_explores_and_dodges_through_the_forest_without_a_fault),
        cmocka_unit_test(a_run_depends_on_its_seed_and_not_on_threads_the_trace_or_drawing),
        cmocka_unit_test(a_steady_frame_of_the_game_allocates_nothing),
        cmocka_unit_test(
            the_camera_follows_player_controls_to_a_wolf_and_a_crate_and_the_run_ends_with_that_body),
    };
    return cmocka_run_group_tests(tests, load_game, unload_game);
}
