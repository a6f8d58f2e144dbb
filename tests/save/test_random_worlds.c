#include "core/stage.h"
#include "support/test.h"

#include <cairn/save.h>

enum {
    FRAMES = 25
};

static cairn_save_data save_of(const stage* play)
{
    cairn_save_data data;
    assert_int_equal(cairn_save_to_memory(play->world, NULL, &data, NULL), CAIRN_OK);
    return data;
}

static void assert_same_causes(const stage* unbroken, const stage* broken)
{
    for (int entity = 0; entity < unbroken->entity_count; entity++) {
        for (int system = 0; system < SYSTEMS; system++) {
            const cairn_name name = cairn_name_of(unbroken->systems[system].name);
            const cairn_instance expected =
                cairn_world_instance(unbroken->world, unbroken->entities[entity], name);
            const cairn_instance found = cairn_world_instance(broken->world, broken->entities[entity], name);
            assert_int_equal(found.cause.number, expected.cause.number);
            assert_int_equal(found.preset.hash, expected.preset.hash);
            assert_int_equal(found.grant_count, expected.grant_count);
        }
    }
}

// The stage itself checks that each deferred event still knows the id of its cause.
TEST(a_world_saved_and_loaded_at_every_frame_goes_on_as_an_unbroken_one)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        const plot story = make_plot(seed);
        stage* unbroken = stage_create(&story, (stage_options){.thread_count = 1});
        stage* broken = stage_create(
            &story, (stage_options){.thread_count = seed % 8 == 0 ? 2 : 1, .with_fillers = seed % 5 == 0});
        for (int frame = 0; frame < FRAMES; frame++) {
            cairn_save_data expected = save_of(unbroken);
            cairn_save_data data = save_of(broken);
            assert_int_equal(data.size, expected.size);
            assert_memory_equal(data.bytes, expected.bytes, data.size);
            cairn_world_destroy(broken->world);
            assert_int_equal(
                cairn_load_from_memory(&broken->def, NULL, data.bytes, data.size, &broken->world, NULL),
                CAIRN_OK);
            assert_int_equal(cairn_world_hash(broken->world), cairn_world_hash(unbroken->world));
            assert_same_causes(unbroken, broken);
            cairn_save_data_free(&data);
            cairn_save_data_free(&expected);

            cairn_world_step(unbroken->world);
            cairn_world_step(broken->world);
            assert_int_equal(broken->log, unbroken->log);
            assert_int_equal(cairn_world_hash(broken->world), cairn_world_hash(unbroken->world));
        }
        stage_destroy(broken);
        stage_destroy(unbroken);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_saved_and_loaded_at_every_frame_goes_on_as_an_unbroken_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
