// A game and a mod, as up to five files. What loads is spawned, played and saved, and its scenarios are run.
#include "content_schema.h"
#include "playing.h"

#include "game/scenario.h"

#include <stdio.h>

enum {
    MOST_PRESETS = 6,
    MOST_FRAMES = 12,
    LONGEST_SCENARIO = 20, // Frames.
};

static cairn_status load(fuzz_bench* bench, fuzz_input input, cairn_library* library, cairn_report* report)
{
    static const char* const names[] = {"game/game.yaml", "game/talk.yarn", "game/rules.lua", "mod/mod.yaml",
                                        "mod/more.yaml"};
    bool has_mod = false;
    for (size_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
        const fuzz_input file = fuzz_take_file(&input);
        if (file.size > 0 || i == 0) {
            fuzz_write(bench, names[i], file);
            has_mod = has_mod || names[i][0] == 'm';
        } else {
            (void)remove(fuzz_path(bench, names[i]).text);
        }
    }
    const scratch_path game = fuzz_path(bench, "game");
    const scratch_path mod = fuzz_path(bench, "mod");
    const cairn_library_def def = {
        .folder = game.text, .mods = (const char*[]){mod.text}, .mod_count = has_mod ? 1 : 0};
    return cairn_library_load(&def, library, report);
}

static void play(const cairn_library* library, cairn_random* random)
{
    const cairn_world_def def = cairn_world_defaults(library->registry);
    cairn_game* game = NULL;
    cairn_report report = {0};
    const cairn_status status = cairn_name_is_empty(cairn_game_settings_of(def.registry)->level)
                                    ? cairn_game_create_arena(&def, &game, &report)
                                    : cairn_game_create(&def, &game, &report);
    if (!fuzz_is_accepted(status, &report)) {
        return;
    }
    const cairn_preset* preset = NULL;
    for (uint32_t i = 0; i < MOST_PRESETS && (preset = cairn_registry_preset_at(def.registry, i)) != NULL;
         i++) {
        cairn_game_drop(game, cairn_name_of(preset->name), cairn_vec2_make(1, (float)i / 2), CAIRN_PI);
    }
    fuzz_play(game, 1 + cairn_random_below(random, MOST_FRAMES), random);
    if (cairn_random_below(random, 4) == 0) {
        fuzz_save_and_load(library, game);
    }
    cairn_game_destroy(game);
}

static bool run_scenarios(const cairn_library* library)
{
    cairn_scenarios scenarios;
    cairn_report report = {0};
    const bool are_sound =
        fuzz_is_accepted(cairn_scenarios_read(library->content, &scenarios, &report), &report);
    if (scenarios.count > 0 && scenarios.items[0].frame_count <= LONGEST_SCENARIO) {
        const cairn_scenario_run_def def = {.scripts = library->private_.scripts};
        fuzz_is_accepted(cairn_scenario_run(&scenarios.items[0], &def, &report), &report);
    }
    return are_sound;
}

static bool run(fuzz_bench* bench, fuzz_input input)
{
    cairn_random random = fuzz_random_of(input);
    cairn_library library;
    cairn_report report = {0};
    bool is_accepted = fuzz_is_accepted(load(bench, input, &library, &report), &report);
    if (is_accepted) {
        cairn_content_hash(library.content);
        play(&library, &random);
        is_accepted = run_scenarios(&library);
    }
    cairn_library_free(&library);
    return is_accepted;
}

static void sow(fuzz_bench* bench, fuzz_garden* garden)
{
    fuzz_add_excerpts(garden, fuzz_library(bench));
    fuzz_add_schema_words(garden, fuzz_library(bench));
    fuzz_add_words(garden,
                   "extends: |abstract: true|without: |patches:|only_with: |needs: |optional: |version: |"
                   "{times: 2}|{plus: 1}|append: |remove: |&a |*a|<<: |!!str |? |---\n|\n...\n|[]|{}|~|\"\"|"
                   "\"#fff\"|>=1.2|^1|\\u00e9|\r\n|\t|\xEF\xBB\xBF|\xFF\xFE|" FUZZ_FILE_MARK);
}

static bool mutate(fuzz_bench* bench, cairn_text* input, cairn_random* random)
{
    return cairn_random_below(random, 2) == 0 ? fuzz_add_field(fuzz_library(bench), input, random)
                                              : fuzz_mutate_text(bench, input, random);
}

const fuzz_target fuzz_content = {"content", run, sow, mutate};
