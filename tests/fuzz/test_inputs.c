// Every fuzz target over a few seeds and the inputs that once broke it, and the worst that a save can hold.
#include "mutate_value.h"
#include "playing.h"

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

enum {
    CROWD_COLUMNS = 8,
    FRAMES_TO_WARM_UP = 20,
    FRAMES_AFTER_A_LOAD = 12,
};

// Among them they have every system that the game uses.
static cairn_save_data save_a_crowd(const cairn_library* library)
{
    const cairn_world_def def = cairn_world_defaults(library->registry);
    cairn_game* game = NULL;
    assert_int_equal(cairn_game_create_arena(&def, &game, NULL), CAIRN_OK);
    cairn_table systems = {0};
    const cairn_preset* preset = NULL;
    for (uint32_t i = 0, count = 0; (preset = cairn_registry_preset_at(def.registry, i)) != NULL; i++) {
        if (fuzz_has_new_system(preset, &systems)) {
            const uint32_t row = ++count / CROWD_COLUMNS;
            const cairn_vec2 place = {(float)(count % CROWD_COLUMNS) * 1.5F, (float)row * 1.5F};
            cairn_game_drop(game, cairn_name_of(preset->name), place, CAIRN_PI);
        }
    }
    cairn_table_free(def.allocator, &systems);
    fuzz_play(game, FRAMES_TO_WARM_UP, &(cairn_random){0});
    const cairn_save_options options = cairn_library_save_options(library);
    cairn_save_data file;
    assert_int_equal(cairn_save_to_memory(cairn_game_world(game), &options, &file, NULL), CAIRN_OK);
    cairn_game_destroy(game);
    return file;
}

typedef struct absurdity {
    const char* name; // Of the system whose numbers are replaced. Null for every system.
    int64_t whole;    // For each whole number; or if this is 0,
    double fraction;  // for each fraction.
} absurdity;

static void flood(const cairn_type* type, void* value, absurdity wrong)
{
    if (type != NULL && wrong.whole != 0) {
        fuzz_flood_wholes(type, value, wrong.whole);
    } else if (type != NULL) {
        fuzz_flood_fractions(type, value, wrong.fraction);
    }
}

static void flood_world(cairn_world* world, absurdity wrong)
{
    for (cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
         !cairn_entity_is_null(entity); entity = cairn_world_next_entity(world, entity)) {
        for (cairn_instance one = cairn_world_next_instance(world, entity, NULL); one.system != NULL;
             one = cairn_world_next_instance(world, entity, one.system)) {
            if (wrong.name == NULL || strcmp(one.system->name, wrong.name) == 0) {
                flood(one.system->state, one.state, wrong);
            }
        }
    }
}

static void play_on(const cairn_library* library, cairn_save_data sound, absurdity wrong)
{
    const cairn_save_options options = cairn_library_save_options(library);
    cairn_game* game = fuzz_load_game(library, sound.bytes, sound.size);
    flood_world(cairn_game_world(game), wrong);
    cairn_save_data damaged;
    assert_int_equal(cairn_save_to_memory(cairn_game_world(game), &options, &damaged, NULL), CAIRN_OK);
    cairn_game_destroy(game);
    game = fuzz_load_game(library, damaged.bytes, damaged.size);
    assert_non_null(game);
    cairn_scene scene;
    assert_int_equal(
        cairn_game_scene(game, &(cairn_scene_options){.radius = 20, .without_fog = true}, &scene), CAIRN_OK);
    fuzz_play(game, FRAMES_AFTER_A_LOAD, &(cairn_random){1});
    fuzz_save_and_load(library, game);
    cairn_game_destroy(game);
    cairn_save_data_free(&damaged);
}

TEST(a_save_with_absurd_numbers_is_played_on_safely)
{
    const absurdity wrongs[] = {
        {.whole = INT64_MIN},    {.whole = INT64_MAX}, {.fraction = NAN},
        {.fraction = -INFINITY}, {.fraction = 3e38},   {"place", .fraction = NAN},
    };
    fuzz_bench bench = {0};
    cairn_save_data sound = save_a_crowd(fuzz_library(&bench));
    for (size_t i = 0; i < CAIRN_COUNT_OF(wrongs); i++) {
        play_on(fuzz_library(&bench), sound, wrongs[i]);
    }
    cairn_save_data_free(&sound);
    fuzz_bench_free(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reader_accepts_its_seeds_and_survives_what_once_broke_it),
        cmocka_unit_test(a_save_with_absurd_numbers_is_played_on_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
