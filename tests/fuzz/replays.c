// A replay of the bundled game. Its inputs are played whatever its hashes say, in an arena with things to
// use.
#include "mutate_value.h"
#include "playing.h"

#include <string.h>

enum {
    MOST_FRAMES = 16,
    FRAMES_IN_A_SEED = 12,
    SEED_COUNT = 6,
};

static cairn_replay_def def_of(const cairn_library* library)
{
    return (cairn_replay_def){.input = CAIRN_TYPE(cairn_input),
                              .names = cairn_registry_names(library->registry)};
}

static cairn_replay* read_replay(const cairn_library* library, fuzz_input input)
{
    const cairn_replay_def def = def_of(library);
    cairn_save_data file = fuzz_seal(CAIRN_CONTAINER_REPLAY, input);
    cairn_replay* replay = NULL;
    cairn_report report = {0};
    const cairn_status status =
        cairn_replay_from_memory(&def, file.bytes, file.size, "run.replay", &replay, &report);
    CAIRN_ASSERT(fuzz_is_accepted(status, &report) == (replay != NULL));
    cairn_save_data_free(&file);
    return replay;
}

static void take_body(const cairn_replay* replay, cairn_text* body)
{
    cairn_save_data file;
    CAIRN_ASSERT(cairn_replay_to_memory(replay, &file, NULL) == CAIRN_OK);
    fuzz_unseal(CAIRN_CONTAINER_REPLAY, &file, body);
}

static void write_and_read(const cairn_library* library, const cairn_replay* replay)
{
    cairn_text body = {0};
    take_body(replay, &body);
    cairn_replay* again = read_replay(library, fuzz_input_of(&body));
    CAIRN_ASSERT(again != NULL && cairn_replay_frame_count(again) == cairn_replay_frame_count(replay));
    for (uint32_t i = 0; i < cairn_replay_frame_count(replay); i++) {
        CAIRN_ASSERT(cairn_value_hash(CAIRN_TYPE(cairn_input), cairn_replay_input(again, i), 0) ==
                     cairn_value_hash(CAIRN_TYPE(cairn_input), cairn_replay_input(replay, i), 0));
    }
    cairn_replay_destroy(again);
    cairn_text_free(&body);
}

// The seed picks what lies about.
static cairn_game* furnish_arena(const cairn_library* library, uint64_t seed)
{
    static const char* const systems[] = {"item", "gun", "speaker", "door"};
    cairn_world_def def = cairn_world_defaults(library->registry);
    def.seed = seed;
    cairn_game* game = NULL;
    CAIRN_ASSERT(cairn_game_create_arena(&def, &game, NULL) == CAIRN_OK);
    cairn_random random = {seed};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(systems); i++) {
        const cairn_name system = cairn_name_of(systems[i]);
        const cairn_preset* preset = NULL;
        const char* picked = "";
        for (uint32_t at = 0, count = 0; (preset = cairn_registry_preset_at(def.registry, at)) != NULL;
             at++) {
            if (cairn_preset_find_system(preset, system) != NULL &&
                cairn_random_below(&random, ++count) == 0) {
                picked = preset->name;
            }
        }
        const cairn_vec2 place = {cairn_random_fraction(&random), (float)i / 2 - 1};
        CAIRN_ASSERT(!cairn_entity_is_null(cairn_game_drop(game, cairn_name_of(picked), place, 0)));
    }
    return game;
}

static bool play(const cairn_library* library, const cairn_replay* replay)
{
    const cairn_replay_origin* origin = cairn_replay_origin_of(replay);
    cairn_game* game = origin->save != NULL ? fuzz_load_game(library, origin->save, origin->save_size)
                                            : furnish_arena(library, origin->seed);
    if (game == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < cairn_replay_frame_count(replay) && i < MOST_FRAMES; i++) {
        cairn_game_step(game, *(const cairn_input*)cairn_replay_input(replay, i));
    }
    fuzz_save_and_load(library, game);
    cairn_game_destroy(game);
    return true;
}

static bool run(fuzz_bench* bench, fuzz_input input)
{
    const cairn_library* library = fuzz_library(bench);
    cairn_replay* replay = read_replay(library, input);
    if (replay == NULL) {
        return false;
    }
    write_and_read(library, replay);
    const cairn_save_options options = cairn_library_save_options(library);
    cairn_report report = {0};
    const bool is_accepted =
        fuzz_is_accepted(cairn_replay_check(replay, &options, 0, &report), &report) && play(library, replay);
    cairn_replay_destroy(replay);
    return is_accepted;
}

// Records it again with other inputs, so that the file is well formed.
static bool mutate(fuzz_bench* bench, cairn_text* input, cairn_random* random)
{
    const cairn_library* library = fuzz_library(bench);
    cairn_replay* old =
        cairn_random_below(random, 4) == 0 ? read_replay(library, fuzz_input_of(input)) : NULL;
    if (old == NULL) {
        return false;
    }
    const cairn_replay_def def = def_of(library);
    cairn_replay* fresh = cairn_replay_create(&def, cairn_replay_origin_of(old));
    for (uint32_t i = 0; i < cairn_replay_frame_count(old); i++) {
        cairn_input keys = *(const cairn_input*)cairn_replay_input(old, i);
        for (uint32_t left = cairn_random_below(random, 4); left > 0; left--) {
            fuzz_mutate_value(def.allocator, library->registry, def.input, &keys, random);
        }
        CAIRN_ASSERT(cairn_replay_record(fresh, &keys, 0) == CAIRN_OK);
    }
    take_body(fresh, input);
    cairn_replay_destroy(fresh);
    cairn_replay_destroy(old);
    return true;
}

static cairn_replay* record(const cairn_library* library, uint64_t seed, bool from_save)
{
    const cairn_save_options options = cairn_library_save_options(library);
    cairn_game* game = furnish_arena(library, seed);
    cairn_save_data save = {0};
    CAIRN_ASSERT(!from_save ||
                 cairn_save_to_memory(cairn_game_world(game), &options, &save, NULL) == CAIRN_OK);
    const cairn_replay_def def = def_of(library);
    cairn_replay* replay =
        cairn_replay_create(&def, &(cairn_replay_origin){.seed = seed,
                                                         .packages = options.packages,
                                                         .package_count = options.package_count,
                                                         .save = save.bytes,
                                                         .save_size = save.size});
    cairn_random random = {seed};
    for (uint32_t frame = 0; frame < FRAMES_IN_A_SEED; frame++) {
        const cairn_input keys = fuzz_press_keys(game, &random);
        cairn_game_step(game, keys);
        CAIRN_ASSERT(cairn_replay_record(replay, &keys, cairn_world_hash(cairn_game_world(game))) ==
                     CAIRN_OK);
    }
    cairn_save_data_free(&save);
    cairn_game_destroy(game);
    return replay;
}

static void sow(fuzz_bench* bench, fuzz_garden* garden)
{
    cairn_text body = {0};
    for (uint32_t seed = 0; seed < SEED_COUNT && !fuzz_is_full(garden); seed++) {
        cairn_replay* replay = record(fuzz_library(bench), seed, seed == 1);
        take_body(replay, &body);
        fuzz_add_seed(garden, fuzz_input_of(&body));
        cairn_replay_destroy(replay);
    }
    cairn_text_free(&body);
    fuzz_add_files(garden, CAIRN_SOURCE_DIR "/tests/save/*.replay");
    fuzz_add_words(garden, "CAIRNSAV|CAIRNREP|\xFF\xFF\x7F\x7F|\x01\x01\xC0\x7F");
}

const fuzz_target fuzz_replays = {"replays", run, sow, mutate};
