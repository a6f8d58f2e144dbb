#include "playing.h"

#include "game/run.h"

#include "game/chart.h"
#include "game/ending.h"

#include <string.h>

#define SCENE_RADIUS 6.0F

static bool is_pressed(cairn_random* random)
{
    return cairn_random_below(random, 5) == 0;
}

cairn_input fuzz_press_keys(cairn_game* game, cairn_random* random)
{
    if (is_pressed(random)) {
        return cairn_game_autopilot(game);
    }
    cairn_input input = {.aim = {1, 0}};
    input.walk.x = cairn_random_between(random, -1, 1);
    input.walk.y = cairn_random_between(random, -1, 1);
    bool* const keys[] = {&input.dodge,  &input.attack, &input.keep_attacking, &input.block,
                          &input.reload, &input.sprint, &input.interact,       &input.reply};
    for (size_t i = 0; i < CAIRN_COUNT_OF(keys); i++) {
        *keys[i] = is_pressed(random);
    }
    input.deed = (cairn_deed)cairn_random_below(random, CAIRN_TYPE(cairn_deed)->choice_count);
    input.choice = cairn_random_below(random, 3);
    return input;
}

void fuzz_play(cairn_game* game, uint32_t frame_count, cairn_random* random)
{
    cairn_game_cues(game);
    for (uint32_t frame = 0; frame < frame_count; frame++) {
        cairn_game_step(game, fuzz_press_keys(game, random));
    }
    cairn_game_ending(game);
    if (is_pressed(random)) {
        cairn_scene scene;
        CAIRN_ASSERT(cairn_game_scene(game, &(cairn_scene_options){.blend = 0.5F, .radius = SCENE_RADIUS},
                                      &scene) == CAIRN_OK);
    }
    if (is_pressed(random)) {
        cairn_chart chart = {0};
        CAIRN_ASSERT(cairn_chart_draw_up(&chart, cairn_game_world(game)) == CAIRN_OK);
        cairn_chart_free(&chart);
    }
}

void fuzz_save_and_load(const cairn_library* library, cairn_game* game)
{
    const cairn_save_options options = cairn_library_save_options(library);
    const cairn_world_def def = cairn_world_defaults(library->registry);
    cairn_save_data file;
    CAIRN_ASSERT(cairn_save_to_memory(cairn_game_world(game), &options, &file, NULL) == CAIRN_OK);
    cairn_world* world = NULL;
    CAIRN_ASSERT(cairn_load_from_memory(&def, &options, file.bytes, file.size, &world, NULL) == CAIRN_OK);
    CAIRN_ASSERT(cairn_world_hash(world) == cairn_world_hash(cairn_game_world(game)));
    cairn_world_destroy(world);
    cairn_save_data_free(&file);
}

cairn_save_data fuzz_seal(cairn_container_kind kind, fuzz_input input)
{
    static const char magic[] = "CAIRN";
    cairn_save_data file = {0};
    if (input.size >= strlen(magic) && memcmp(input.bytes, magic, strlen(magic)) == 0) {
        file.bytes = cairn_allocate(file.allocator, input.size);
        file.size = input.size;
        memcpy(file.bytes, input.bytes, input.size);
    } else {
        CAIRN_ASSERT(cairn_container_pack(kind, input.bytes, input.size, &file) == CAIRN_OK);
    }
    return file;
}

void fuzz_unseal(cairn_container_kind kind, cairn_save_data* file, cairn_text* body)
{
    cairn_save_data unpacked = {0};
    CAIRN_ASSERT(cairn_container_unpack(kind, file->bytes, file->size, &unpacked, (cairn_place){0}, NULL) ==
                 CAIRN_OK);
    cairn_text_truncate(body, 0);
    cairn_text_add_bytes(body, unpacked.bytes, unpacked.size);
    cairn_save_data_free(&unpacked);
    cairn_save_data_free(file);
}

cairn_game* fuzz_load_game(const cairn_library* library, const void* file, size_t size)
{
    cairn_save_options options = cairn_library_save_options(library);
    options.drop_missing = size % 2 == 0;
    const cairn_world_def def = cairn_world_defaults(library->registry);
    cairn_game* game = NULL;
    cairn_report report = {0};
    const cairn_status status = cairn_game_restore(&def, &options, file, size, true, &game, &report);
    CAIRN_ASSERT(fuzz_is_accepted(status, &report) == (game != NULL));
    return game;
}
