// A save of the bundled game. What loads is played on, and saved and loaded again.
#include "mutate_value.h"
#include "playing.h"

#include "save/column.h"

#include <string.h>

enum {
    MOST_FRAMES = 10,
    MOST_CHANGES = 6,
    CROWD = 4,
    FRAMES_BEFORE_A_SEED = 40,
};

static bool run(fuzz_bench* bench, fuzz_input input)
{
    const cairn_library* library = fuzz_library(bench);
    cairn_save_data file = fuzz_seal(CAIRN_CONTAINER_SAVE, input);
    cairn_game* game = fuzz_load_game(library, file.bytes, file.size);
    cairn_save_data_free(&file);
    if (game == NULL) {
        return false;
    }
    cairn_random random = fuzz_random_of(input);
    fuzz_play(game, 1 + cairn_random_below(&random, MOST_FRAMES), &random);
    if (cairn_random_below(&random, 4) == 0) {
        fuzz_save_and_load(library, game);
    }
    cairn_game_destroy(game);
    return true;
}

typedef struct part {
    const cairn_type* type;
    void* value;
} part;

// The state of one system, on any entity that has it; or a resource. Neither may be there.
static part pick_part(cairn_world* world, cairn_random* random)
{
    const cairn_registry* registry = cairn_world_registry(world);
    part picked = {0};
    uint32_t count = 0;
    const cairn_resource_def* resource = NULL;
    for (uint32_t i = 0; (resource = cairn_registry_resource_at(registry, i)) != NULL; i++) {
        if (resource->type != NULL && cairn_random_below(random, ++count) == 0) {
            picked = (part){resource->type, cairn_resource(cairn_host(world), resource)};
        }
    }
    const cairn_system_def* system = NULL;
    for (uint32_t i = 0; (system = cairn_registry_system_at(registry, i)) != NULL; i++) {
        const cairn_name name = cairn_name_of(system->name);
        cairn_entity some[CROWD];
        const uint32_t found = cairn_world_instances(world, name, some, CROWD);
        if (system->state != NULL && found > 0 && cairn_random_below(random, ++count) == 0) {
            const cairn_entity entity = some[cairn_random_below(random, found < CROWD ? found : CROWD)];
            picked = (part){system->state, cairn_world_state(world, entity, name)};
        }
    }
    return picked;
}

// False if a map has its keys out of order.
static bool take_body(const cairn_library* library, cairn_world* world, cairn_text* body)
{
    const cairn_save_options options = cairn_library_save_options(library);
    cairn_save_data file;
    if (cairn_save_to_memory(world, &options, &file, NULL) != CAIRN_OK) {
        return false;
    }
    fuzz_unseal(CAIRN_CONTAINER_SAVE, &file, body);
    return true;
}

// Loads the world, makes some of its state absurd, and saves it. So the file is well formed.
static bool mutate_state(const cairn_library* library, cairn_text* input, cairn_random* random)
{
    const cairn_save_options options = cairn_library_save_options(library);
    const cairn_world_def def = cairn_world_defaults(library->registry);
    cairn_save_data file = fuzz_seal(CAIRN_CONTAINER_SAVE, fuzz_input_of(input));
    cairn_world* world = NULL;
    const cairn_status status = cairn_load_from_memory(&def, &options, file.bytes, file.size, &world, NULL);
    cairn_save_data_free(&file);
    if (status != CAIRN_OK) {
        return false;
    }
    for (uint32_t left = 1 + cairn_random_below(random, MOST_CHANGES); left > 0; left--) {
        const part picked = pick_part(world, random);
        fuzz_mutate_value(cairn_heap(cairn_host(world)), library->registry, picked.type, picked.value,
                          random);
    }
    const bool is_saved = take_body(library, world, input);
    cairn_world_destroy(world);
    return is_saved;
}

// The first number of a body says where its blocks end. Nearly any change beyond that is refused at once.
static bool mutate_blocks(cairn_text* input, cairn_random* random)
{
    static const uint32_t edges[] = {0, 1, 2, 3, 9, 0x10000, INT32_MAX, 0x40000000, UINT32_MAX};
    uint8_t* bytes = (uint8_t*)input->bytes;
    const uint32_t end = input->length > sizeof end ? cairn_get_32(bytes) : 0;
    if (end < 2 * sizeof end || end > input->length) {
        return false;
    }
    uint8_t* at = bytes + sizeof end + cairn_random_below(random, end - 2 * sizeof end);
    if (*at != 0 && cairn_random_below(random, 2) == 0) {
        *at = (uint8_t)(*at + cairn_random_below(random, 5) - 2);
    } else {
        cairn_put_32(at, edges[cairn_random_below(random, CAIRN_COUNT_OF(edges))]);
    }
    return true;
}

static bool mutate(fuzz_bench* bench, cairn_text* input, cairn_random* random)
{
    return cairn_random_below(random, 3) == 0 ? mutate_blocks(input, random)
                                              : mutate_state(fuzz_library(bench), input, random);
}

static void add_seed(const cairn_library* library, cairn_game* game, fuzz_garden* garden)
{
    cairn_random random = {garden->seed_count};
    fuzz_play(game, FRAMES_BEFORE_A_SEED, &random);
    cairn_text body = {0};
    CAIRN_ASSERT(take_body(library, cairn_game_world(game), &body));
    fuzz_add_seed(garden, fuzz_input_of(&body));
    if (garden->seed_count == 1) {
        cairn_save_data file = fuzz_seal(CAIRN_CONTAINER_SAVE, fuzz_input_of(&body));
        fuzz_add_seed(garden, (fuzz_input){(const char*)file.bytes, file.size});
        cairn_save_data_free(&file);
    }
    cairn_text_free(&body);
    cairn_game_destroy(game);
}

// Small crowds in the arena, which between them have every system that the game uses.
static void sow_arenas(const cairn_library* library, fuzz_garden* garden)
{
    const cairn_world_def def = cairn_world_defaults(library->registry);
    cairn_table systems = {0};
    for (uint32_t next = 0; cairn_registry_preset_at(def.registry, next) != NULL && !fuzz_is_full(garden);) {
        cairn_game* game = NULL;
        CAIRN_ASSERT(cairn_game_create_arena(&def, &game, NULL) == CAIRN_OK);
        const cairn_preset* preset = NULL;
        for (uint32_t count = 0;
             count < CROWD && (preset = cairn_registry_preset_at(def.registry, next)) != NULL; next++) {
            if (fuzz_has_new_system(preset, &systems)) {
                const cairn_vec2 place = {1.2F, (float)count++ - 1};
                cairn_game_drop(game, cairn_name_of(preset->name), place, CAIRN_PI);
            }
        }
        add_seed(library, game, garden);
    }
    cairn_table_free(def.allocator, &systems);
}

static void sow(fuzz_bench* bench, fuzz_garden* garden)
{
    const cairn_library* library = fuzz_library(bench);
    sow_arenas(library, garden);
    const cairn_world_def def = cairn_world_defaults(library->registry);
    const cairn_definition* level = NULL;
    for (uint32_t i = 0; (level = cairn_content_definition_at(library->content, "levels", i)) != NULL &&
                         !fuzz_is_full(garden);
         i++) {
        cairn_game* game = NULL;
        CAIRN_ASSERT(cairn_game_create(&def, &game, NULL) == CAIRN_OK);
        CAIRN_ASSERT(cairn_game_travel(game, cairn_name_of(level->id), 1, NULL) == CAIRN_OK);
        add_seed(library, game, garden);
    }
    fuzz_add_words(garden, "CAIRNSAV|CAIRNREP|\xFF\xFF\x7F\x7F|\x01\x01\xC0\x7F");
}

const fuzz_target fuzz_saves = {"saves", run, sow, mutate};
