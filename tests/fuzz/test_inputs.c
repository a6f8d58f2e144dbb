// Every fuzz target, over a few seeds and the inputs that once broke it.
#include "fuzz.h"

#include "base/file.h"
#include "support/test.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

typedef struct verdicts {
    size_t accepted;
    size_t refused;
} verdicts;

// What the program's commands print is thrown away.
static bool run_quietly(fuzz_bench* bench, const fuzz_target* target, fuzz_input input)
{
    assert_int_equal(fflush(stdout), 0);
    const int shown = dup(STDOUT_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    assert_true(dup2(nowhere, STDOUT_FILENO) >= 0);
    const bool is_accepted = target->run(bench, input);
    assert_true(dup2(shown, STDOUT_FILENO) >= 0 && close(shown) == 0 && close(nowhere) == 0);
    return is_accepted;
}

// Runs each file in a folder, and makes one change to it as libFuzzer would.
static verdicts run_folder(fuzz_bench* bench, const fuzz_target* target, const scratch_path* parent,
                           const char* pattern)
{
    verdicts counts = {0};
    glob_t found = {0};
    (void)glob(scratch_path_of(parent, pattern).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        cairn_text input = {0};
        assert_int_equal(cairn_file_read(found.gl_pathv[i], CAIRN_TEXT_FILE_LIMIT, &input, NULL), CAIRN_OK);
        print_message("%s\n", found.gl_pathv[i]);
        *(run_quietly(bench, target, fuzz_input_of(&input)) ? &counts.accepted : &counts.refused) += 1;
        target->mutate(bench, &input, &(cairn_random){i});
        cairn_text_free(&input);
    }
    globfree(&found);
    return counts;
}

static void run_target(fuzz_bench* bench, const fuzz_target* target)
{
    const scratch_path inputs =
        scratch_path_of(&(scratch_path){CAIRN_SOURCE_DIR "/tests/fuzz/inputs"}, target->name);
    assert_int_equal(run_folder(bench, target, &inputs, "refused/*").accepted, 0);
    const verdicts kept = run_folder(bench, target, &inputs, "accepted/*");
    assert_int_equal(kept.refused, 0);

    fuzz_garden garden = {.folder = scratch_create(), .wants_few = true};
    target->sow(bench, &garden);
    assert_true(garden.words.length > 0);
    assert_true(kept.accepted + run_folder(bench, target, &garden.folder, "seeds/*").accepted > 0);
    cairn_text_free(&garden.words);
    scratch_remove(&garden.folder);
}

TEST(each_reader_accepts_its_seeds_and_survives_what_once_broke_it)
{
    const fuzz_target* const targets[] = {&fuzz_content, &fuzz_saves, &fuzz_replays, &fuzz_traces,
                                          &fuzz_yarn,    &fuzz_tiled, &fuzz_grids};
    fuzz_bench bench = {0};
    for (size_t i = 0; i < CAIRN_COUNT_OF(targets); i++) {
        run_target(&bench, targets[i]);
    }
    fuzz_bench_free(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reader_accepts_its_seeds_and_survives_what_once_broke_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
