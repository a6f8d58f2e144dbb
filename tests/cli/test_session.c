// Saving, loading, recording and replaying through the program.
#include "program.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct hash_text {
    char text[32];
} hash_text;

static scratch_path folder;

static int make_folder(__attribute__((unused)) void** state)
{
    folder = scratch_create();
    scratch_write(&folder, "swift/mod.yaml",
                  "id: swift\nversion: 1.2\npatches: {adventurer: {systems: {movement: {speed: 7}}}}\n");
    scratch_write(&folder, "late/mod.yaml",
                  "id: late\npatches: {moves/roll: {distance: 2}, moves/cartwheel: {distance: 2}}\n");
    return 0;
}

static int remove_folder(__attribute__((unused)) void** state)
{
    scratch_remove(&folder);
    return 0;
}

#define SIM(...) RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "sim", "--json", __VA_ARGS__)

static hash_text hash_of(program_result result)
{
    assert_exit(result, 0);
    json_t* json = program_json(&result);
    hash_text hash;
    snprintf(hash.text, sizeof hash.text, "%d %s", (int)json_integer_value(json_object_get(json, "frame")),
             json_string_value(json_object_get(json, "hash")));
    json_decref(json);
    program_result_free(&result);
    return hash;
}

static void assert_says(program_result result, int code, const char* text)
{
    assert_exit(result, code);
    assert_contains(result.err, text);
    program_result_free(&result);
}

TEST(saving_and_loading_twice_gives_the_hash_of_an_unbroken_run)
{
    const hash_text first = hash_of(SIM("--seed", "9", "--frames", "1", "--save", "a.save"));
    hash_of(SIM("--load", "a.save", "--frames", "136", "--save", "a.save", "--threads", "2"));
    assert_string_equal(hash_of(SIM("--load", "a.save", "--frames", "263")).text,
                        hash_of(SIM("--seed", "9", "--frames", "400")).text);
    assert_string_equal(hash_of(SIM("--load", "a.save.previous", "--frames", "0")).text, first.text);
}

TEST(a_replay_reproduces_a_run_from_a_seed_or_from_a_save)
{
    const hash_text recorded =
        hash_of(SIM("--seed", "4", "--frames", "60", "--record", "b.replay", "--save", "b.save"));
    assert_string_equal(hash_of(SIM("--replay", "b.replay")).text, recorded.text);
    const hash_text continued = hash_of(SIM("--load", "b.save", "--frames", "30", "--record", "c.replay"));
    assert_int_equal(remove(scratch_path_of(&folder, "b.save").text), 0);
    assert_string_equal(hash_of(SIM("--replay", "c.replay")).text, continued.text);
}

TEST(a_replay_names_the_first_frame_that_differs)
{
    hash_of(SIM("--seed", "5", "--frames", "900", "--record", "d.replay"));
    program_result result = SIM("--replay", "d.replay", "--mod", "late");
    assert_exit(result, 1);
    const char* words = "d.replay: error: the run first differs from the recording in frame ";
    assert_contains(result.err, words);
    const long frame = strtol(strstr(result.err, words) + strlen(words), NULL, 10);
    program_result_free(&result);

    // The mod changes only the dodges, so the runs part at the first dodge.
    assert_in_range(frame, 2, 900);
    char frames[2][24];
    snprintf(frames[0], sizeof frames[0], "%ld", frame - 1);
    snprintf(frames[1], sizeof frames[1], "%ld", frame);
    assert_string_equal(hash_of(SIM("--seed", "5", "--frames", frames[0])).text,
                        hash_of(SIM("--seed", "5", "--frames", frames[0], "--mod", "late")).text);
    assert_string_not_equal(hash_of(SIM("--seed", "5", "--frames", frames[1])).text,
                            hash_of(SIM("--seed", "5", "--frames", frames[1], "--mod", "late")).text);
}

TEST(a_missing_mod_is_named_and_refused_unless_its_data_may_be_dropped)
{
    hash_of(SIM("--mod", "swift", "--frames", "5", "--save", "e.save"));
    assert_says(SIM("--load", "e.save", "--frames", "1"), 1, "'swift'");
    assert_says(SIM("--load", "e.save", "--frames", "1", "--drop-missing"), 0, "'swift'");
}

TEST(files_that_cannot_be_read_or_written_fail_with_their_names)
{
    scratch_write(&folder, "empty.save", "");
    assert_says(SIM("--load", "empty.save"), 1, "empty.save: error:");
    assert_says(SIM("--replay", "nothing.replay"), 1, "nothing.replay: error:");
    assert_says(SIM("--frames", "1", "--save", "/dev/full"), 1, "the disk is full");
    assert_says(SIM("--frames", "1", "--record", "nowhere/f.replay"), 1, "nowhere/f.replay");
    assert_says(SIM("--load", "empty.save", "--trace", "./empty.save"), 2, "name the same file");
    assert_says(SIM("--load", "empty.save", "--seed", "1"), 2, "give only one");
}

TEST(recovering_from_a_damaged_save_keeps_the_good_one)
{
    const hash_text good = hash_of(SIM("--frames", "3", "--save", "g.save"));
    hash_of(SIM("--frames", "4", "--save", "g.save"));
    scratch_write(&folder, "g.save", "CAIRNSAV, and no more");
    assert_says(SIM("--load", "g.save"), 1, "g.save.previous: note: this is the save before it");
    hash_of(SIM("--load", "g.save.previous", "--frames", "1", "--save", "g.save"));
    assert_says(SIM("--frames", "1", "--trace", "g.save.previous"), 1, "which a trace would overwrite");
    assert_string_equal(hash_of(SIM("--load", "g.save.previous", "--frames", "0")).text, good.text);
    assert_says(SIM("--load", "g.save.damaged"), 1, "cut short");
}

TEST(a_run_recorded_after_dropping_a_mod_replays_without_it)
{
    hash_of(SIM("--mod", "swift", "--frames", "5", "--save", "h.save"));
    const hash_text recorded =
        hash_of(SIM("--load", "h.save", "--drop-missing", "--frames", "5", "--record", "h.replay"));
    assert_string_equal(hash_of(SIM("--replay", "h.replay")).text, recorded.text);
}

TEST(a_fault_while_the_level_is_made_is_told_before_any_frame)
{
    scratch_write(&folder, "faulty/mod.yaml", "id: faulty\npatches: {adventurer: {systems: {trip: }}}\n");
    scratch_write(&folder, "faulty/trip.lua",
                  "cairn.system { name = 'trip', order = 1, start = function() error('ouch') end }");
    assert_says(SIM("--mod", "faulty", "--frames", "0"), 0, "trip.lua:1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_twice_gives_the_hash_of_an_unbroken_run),
        cmocka_unit_test(a_replay_reproduces_a_run_from_a_seed_or_from_a_save),
        cmocka_unit_test(a_replay_names_the_first_frame_that_differs),
        cmocka_unit_test(a_missing_mod_is_named_and_refused_unless_its_data_may_be_dropped),
        cmocka_unit_test(files_that_cannot_be_read_or_written_fail_with_their_names),
        cmocka_unit_test(recovering_from_a_damaged_save_keeps_the_good_one),
        cmocka_unit_test(a_run_recorded_after_dropping_a_mod_replays_without_it),
        cmocka_unit_test(a_fault_while_the_level_is_made_is_told_before_any_frame),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
