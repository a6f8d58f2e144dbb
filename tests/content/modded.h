// A game and its mods in a scratch folder, loaded with the sample's systems and kinds.
//
//     modded world = modded_create("id: demo\npresets: {a: }");
//     modded_add(&world, "id: extra\npatches: {a: {systems: {health: }}}");
//     sample loaded = modded_load(&world);
#ifndef TESTS_CONTENT_MODDED_H
#define TESTS_CONTENT_MODDED_H

#include "sample.h"
#include "support/scratch_folder.h"

enum {
    MOST_MODS = 8,
};

/// The game is in game/, and the mods are in m0/, m1/ and so on.
typedef struct modded {
    scratch_path root;
    scratch_path mods[MOST_MODS];
    uint32_t mod_count;
} modded;

modded modded_create(const char* game_yaml);
void modded_add(modded* world, const char* mod_yaml);

/// Reads a standard move, `roll`, and then the game and the mods. Does not resolve.
void modded_read(const modded* world, sample* into);

/// Resolves, and leaves the scratch folder's own path out of `faults`.
void modded_resolve(const modded* world, sample* loaded);

/// Both, into a new sample.
sample modded_load(const modded* world);

/// Writes, loads and removes a game and mods. `texts` ends with a null.
sample modded_load_texts(const char* const* texts);
#define LOAD_MODS(...) modded_load_texts((const char* const[]){__VA_ARGS__, NULL})

#endif
