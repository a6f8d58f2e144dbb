#include "forge.h"
#include "realm.h"
#include "support/counting_allocator.h"
#include "support/scratch_folder.h"

enum {
    FRAMES = 30,
    CONTENT_HASH = 1234567,
};

CAIRN_STRUCT(buttons, (int32_t, power, "How hard the wolf is hit."),
             (cairn_name_list, words, "What is said."), (cairn_vec2, aim, "Where."));
CAIRN_STRUCT(later_buttons, (bool, sprint, "New.", .initial = 1), (float, power, "Was whole."));

static const cairn_replay_def buttons_def = {.input = CAIRN_TYPE(buttons)};
static const cairn_save_package packages[] = {{"realm", "1"}, {"witchcraft", NULL}};

static uint64_t play(const realm* game, const buttons* input)
{
    CAIRN_SEND(game->bench.host, WOLF, blast, .power = input->power);
    rig_step(&game->bench, 1);
    return cairn_world_hash(game->bench.world);
}

// The fixture was made by this.
static cairn_status record(cairn_allocator allocator, cairn_save_data* data)
{
    realm game = realm_open((realm_def){0});
    realm_populate(&game);
    cairn_save_data start = realm_save(&game);
    const cairn_replay_def def = {allocator, CAIRN_TYPE(buttons), cairn_registry_names(game.bench.registry)};
    cairn_replay* replay = cairn_replay_create(
        &def, &(cairn_replay_origin){UINT64_MAX, CONTENT_HASH, packages, 2, start.bytes, start.size});
    cairn_save_data_free(&start);
    cairn_status status = replay != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    for (uint32_t frame = 0; frame < FRAMES && status == CAIRN_OK; frame++) {
        cairn_name word = cairn_name_of("wolf");
        const buttons input = {(int32_t)frame % 7, {&word, frame % 2, 0}, {0.5F, (float)frame}};
        status = cairn_replay_record(replay, &input, play(&game, &input));
        assert_int_equal(cairn_replay_frame_count(replay), frame + (status == CAIRN_OK));
    }
    status = status == CAIRN_OK ? cairn_replay_to_memory(replay, data, NULL) : status;
    cairn_replay_destroy(replay);
    realm_close(&game);
    return status;
}

static cairn_save_data sample_replay(void)
{
    cairn_save_data data;
    assert_int_equal(record((cairn_allocator){0}, &data), CAIRN_OK);
    return data;
}

static cairn_replay* read_sample(const cairn_replay_def* def)
{
    cairn_save_data data = sample_replay();
    cairn_replay* replay = NULL;
    assert_int_equal(cairn_replay_from_memory(def, data.bytes, data.size, "run", &replay, NULL), CAIRN_OK);
    cairn_save_data_free(&data);
    return replay;
}

// Plays a replay, with a change to the world before one frame, and returns the first frame that differs.
static uint32_t first_difference(const cairn_replay* replay, uint32_t meddling_frame)
{
    const cairn_replay_origin* origin = cairn_replay_origin_of(replay);
    realm game = realm_open((realm_def){0});
    assert_int_equal(
        realm_load(&game, (cairn_save_data){.bytes = (uint8_t*)origin->save, .size = origin->save_size}),
        CAIRN_OK);
    uint32_t frame = 0;
    for (; frame < cairn_replay_frame_count(replay); frame++) {
        ((diary_state*)rig_state(&game.bench, HERO, "diary"))->luck += frame == meddling_frame;
        if (!cairn_replay_agrees(replay, frame, play(&game, cairn_replay_input(replay, frame)))) {
            break;
        }
    }
    realm_close(&game);
    return frame;
}

TEST(a_replay_reproduces_its_run_and_shows_the_first_frame_that_differs)
{
    cairn_replay* replay = read_sample(&buttons_def);
    assert_int_equal(first_difference(replay, UINT32_MAX), FRAMES);
    assert_int_equal(first_difference(replay, 0), 0);
    assert_int_equal(first_difference(replay, 17), 17);
    cairn_replay_destroy(replay);
}

TEST(a_replay_of_version_1_still_plays)
{
    const cairn_replay_def def = {.input = CAIRN_TYPE(buttons), .names = cairn_names_create(NULL)};
    cairn_replay* replay = NULL;
    assert_int_equal(
        cairn_replay_from_file(&def, CAIRN_SOURCE_DIR "/tests/save/version_1.replay", &replay, NULL),
        CAIRN_OK);
    const cairn_replay_origin* origin = cairn_replay_origin_of(replay);
    assert_true(origin->seed == UINT64_MAX && origin->content_hash == CONTENT_HASH &&
                origin->package_count == 2);
    assert_string_equal(origin->packages[0].version, "1");
    assert_string_equal(origin->packages[1].id, "witchcraft");
    const buttons* input = cairn_replay_input(replay, 11);
    assert_true(input->power == 4 && input->aim.x == 0.5F && input->aim.y == 11 && input->words.count == 1);
    assert_string_equal(cairn_names_find(def.names, input->words.items[0]), "wolf");
    assert_int_equal(first_difference(replay, UINT32_MAX), FRAMES);
    cairn_replay_destroy(replay);
    cairn_names_destroy(def.names);
}

TEST(inputs_are_keyed_by_field_name)
{
    cairn_replay* replay = read_sample(&(cairn_replay_def){.input = CAIRN_TYPE(later_buttons)});
    const later_buttons* input = cairn_replay_input(replay, 12);
    assert_true(input->sprint && input->power == 5);
    cairn_replay_destroy(replay);
}

TEST(another_game_and_a_missing_mod_are_refused_and_changed_content_is_a_warning)
{
    cairn_replay* replay = read_sample(&buttons_def);
    cairn_report report = {0};
    const cairn_save_options same = {.packages = packages, .package_count = 2};
    assert_int_equal(cairn_replay_check(replay, &same, CONTENT_HASH, &report), CAIRN_OK);
    assert_int_equal(report.count, 0);
    assert_int_equal(cairn_replay_check(replay, &same, 1, &report), CAIRN_OK);
    assert_int_equal(cairn_replay_check(
                         replay, &(cairn_save_options){.packages = packages, .package_count = 1}, 1, &report),
                     CAIRN_BAD_INPUT);
    assert_int_equal(cairn_replay_check(replay,
                                        &(cairn_save_options){.packages = packages + 1, .package_count = 1},
                                        1, &report),
                     CAIRN_BAD_INPUT);
    assert_int_equal(report.count, 3);
    assert_contains(report.messages[0].text, "the content has changed");
    assert_contains(report.messages[1].text, "the mod 'witchcraft', which is missing");
    assert_contains(report.messages[2].text, "this replay is of another game");
    assert_string_equal(report.messages[2].place.file, "run");
    cairn_report_free(&report);
    cairn_replay_destroy(replay);
}

TEST(a_replay_of_no_frames_from_a_seed_goes_to_a_file_and_back)
{
    const scratch_path folder = scratch_create();
    const scratch_path path = scratch_path_of(&folder, "run");
    cairn_replay* replay = cairn_replay_create(&buttons_def, &(cairn_replay_origin){.seed = 9});
    assert_int_equal(cairn_replay_to_file(replay, path.text, NULL), CAIRN_OK);
    cairn_replay_destroy(replay);
    assert_int_equal(cairn_replay_from_file(&buttons_def, path.text, &replay, NULL), CAIRN_OK);
    assert_int_equal(cairn_replay_frame_count(replay), 0);
    assert_int_equal(cairn_replay_origin_of(replay)->seed, 9);
    assert_null(cairn_replay_origin_of(replay)->save);
    cairn_replay_destroy(replay);
    scratch_remove(&folder);
}

static cairn_status try_to_read(cairn_save_data data, allocation_counts* counts)
{
    const cairn_replay_def def = {.allocator = counting_allocator(counts), .input = CAIRN_TYPE(buttons)};
    cairn_replay* replay = NULL;
    cairn_report report = {0};
    const cairn_status status =
        cairn_replay_from_memory(&def, data.bytes, data.size, "run", &replay, &report);
    assert_int_equal(status == CAIRN_OK, replay != NULL);
    assert_int_equal(status == CAIRN_OK, report.error_count == 0);
    cairn_replay_destroy(replay);
    cairn_report_free(&report);
    assert_int_equal(counts->bytes, 0);
    assert_in_range(counts->peak_bytes, 0, 1024 * 1024);
    return status;
}

TEST(damaged_replays_are_refused_and_never_crash)
{
    cairn_save_data data = sample_replay();
    for (size_t at = 0; at < data.size; at++) {
        assert_int_equal(
            try_to_read((cairn_save_data){.bytes = data.bytes, .size = at}, &(allocation_counts){0}),
            CAIRN_BAD_INPUT);
        data.bytes[at]++;
        assert_int_equal(try_to_read(data, &(allocation_counts){0}), CAIRN_BAD_INPUT);
        data.bytes[at]--;
    }
    cairn_save_data body = forge_unpack(CAIRN_CONTAINER_REPLAY, data);
    cairn_random random = {1};
    uint32_t refused = 0;
    for (int i = 0; i < 1000; i++) {
        cairn_save_data mutant = forge_mutant(CAIRN_CONTAINER_REPLAY, body, &random);
        refused += try_to_read(mutant, &(allocation_counts){0}) == CAIRN_BAD_INPUT;
        cairn_save_data_free(&mutant);
    }
    assert_in_range(refused, 50, 950);
    cairn_save_data_free(&body);
    cairn_save_data_free(&data);
}

TEST(any_allocation_can_fail_while_recording_or_reading)
{
    cairn_save_data data = {0};
    allocation_counts counts = {.fail_at = 1};
    while (record(counting_allocator(&counts), &data) != CAIRN_OK) {
        assert_int_equal(counts.bytes, 0);
        counts = (allocation_counts){.fail_at = counts.fail_at + 1};
    }
    assert_in_range(counts.calls, 20, counts.fail_at - 1);
    allocation_counts reading = {.fail_at = 1};
    while (try_to_read(data, &reading) == CAIRN_OUT_OF_MEMORY) {
        reading = (allocation_counts){.fail_at = reading.fail_at + 1};
    }
    assert_in_range(reading.calls, 20, reading.fail_at - 1);
    cairn_save_data_free(&data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_reproduces_its_run_and_shows_the_first_frame_that_differs),
        cmocka_unit_test(a_replay_of_version_1_still_plays),
        cmocka_unit_test(inputs_are_keyed_by_field_name),
        cmocka_unit_test(another_game_and_a_missing_mod_are_refused_and_changed_content_is_a_warning),
        cmocka_unit_test(a_replay_of_no_frames_from_a_seed_goes_to_a_file_and_back),
        cmocka_unit_test(damaged_replays_are_refused_and_never_crash),
        cmocka_unit_test(any_allocation_can_fail_while_recording_or_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
