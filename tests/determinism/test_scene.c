#include "scene.h"
#include "support/test.h"

// The same on every compiler, platform and thread count: see docs/platforms.md. If a change to the engine is
// meant to alter it, pin the new one and run `make test-platforms`.
#define EXPECTED_HASH 0x30ecfc12f8c27e62U

enum {
    SEED = 7,
    FRAMES = 240,
};

static void play(uint32_t thread_count)
{
    scene on = {.random = {SEED}};
    moths_start(&on, thread_count);
    yard_start(&on);
    guards_start(&on);
    for (int64_t frame = 0; frame < FRAMES; frame++) {
        guards_step(&on, frame);
        cairn_world_step(on.world);
    }
    guards_stop(&on);
    yard_stop(&on);
    moths_stop(&on);

    const scene_tally seen = on.tally;
    assert_true(seen.obstacles > 0 && seen.arrivals > 0 && seen.sightings > 0);
    assert_true(seen.lines > 0 && seen.ties > 0 && seen.deaths > 0);
    assert_int_equal(on.hash, EXPECTED_HASH);
}

TEST(the_scene_has_its_hash_on_one_thread)
{
    play(1);
}

TEST(the_scene_has_its_hash_on_two_threads)
{
    play(2);
}

TEST(the_scene_has_its_hash_on_eight_threads)
{
    play(8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scene_has_its_hash_on_one_thread),
        cmocka_unit_test(the_scene_has_its_hash_on_two_threads),
        cmocka_unit_test(the_scene_has_its_hash_on_eight_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
