#include "modded.h"

#include <stdio.h>

modded modded_create(const char* game_yaml)
{
    modded world = {.root = scratch_create()};
    scratch_write(&world.root, "game/game.yaml", game_yaml);
    return world;
}

void modded_add(modded* world, const char* mod_yaml)
{
    assert_true(world->mod_count < MOST_MODS);
    char name[32];
    (void)snprintf(name, sizeof name, "m%u", world->mod_count);
    scratch_path* folder = &world->mods[world->mod_count++];
    *folder = scratch_path_of(&world->root, name);
    (void)snprintf(name, sizeof name, "m%u/mod.yaml", world->mod_count - 1);
    scratch_write(&world->root, name, mod_yaml);
}

void modded_read(const modded* world, sample* into)
{
    const char* folders[MOST_MODS] = {0};
    for (uint32_t i = 0; i < world->mod_count; i++) {
        folders[i] = world->mods[i].text;
    }
    cairn_content_read_standard(into->content, "<standard>", "moves: {roll: {seconds: 2}}");
    cairn_content_read_folder(into->content, scratch_path_of(&world->root, "game").text);
    cairn_content_read_mods(into->content, folders, world->mod_count);
}

void modded_resolve(const modded* world, sample* loaded)
{
    sample_resolve(loaded);
    const size_t length = strlen(world->root.text);
    cairn_text shortened = {0};
    for (const char* at = cairn_text_string(&loaded->faults); *at != '\0';) {
        if (strncmp(at, world->root.text, length) == 0) {
            at += length + 1;
        } else {
            cairn_text_add_bytes(&shortened, at++, 1);
        }
    }
    cairn_text_free(&loaded->faults);
    loaded->faults = shortened;
}

sample modded_load(const modded* world)
{
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    assert_int_equal(loaded.status, CAIRN_OK);
    modded_read(world, &loaded);
    modded_resolve(world, &loaded);
    return loaded;
}

sample modded_load_texts(const char* const* texts)
{
    modded world = modded_create(*texts);
    while (*++texts != NULL) {
        modded_add(&world, *texts);
    }
    const sample loaded = modded_load(&world);
    scratch_remove(&world.root);
    return loaded;
}
