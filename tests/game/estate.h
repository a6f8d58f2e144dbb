// A small endless game with a cellar, and ways to move about in it.
#ifndef TESTS_GAME_ESTATE_H
#define TESTS_GAME_ESTATE_H

#include "support/counting_allocator.h"
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/game.h>

typedef struct estate {
    scratch_path folder;
    scratch_path mod;
    const char* mod_path;
    cairn_library library;
    allocation_counts counts; // Of the game alone.
    cairn_game* game;
    cairn_report report;
} estate;

/// `more` is the YAML of a mod, or null. It may use `hamper`, a system with the slot `inside`. The estate
/// must not move afterward.
void estate_open(estate* place, uint64_t seed, const char* more);

/// The same for the bundled game.
void estate_open_bundled(estate* place, uint64_t seed);

/// The same, with a mod: ESTATE_AT_PEACE, for one.
void estate_open_modded(estate* place, uint64_t seed, const char* more);

/// Nothing in the bundled game hunts or fears anything.
#define ESTATE_AT_PEACE                                                                               \
    "patches: {factions/wolves: {hunts: []}, factions/the_dead: {hunts: []}, "                        \
    "factions/rats: {hunts: [], fears: []}, factions/woodlanders: {hunts: []}, "                      \
    "factions/cryptids: {hunts: []}, factions/porters: {hunts: []}, factions/fittings: {hunts: []}, " \
    "wolf_pack: {systems: {spawner: {beyond: 0}}}}"

/// Fails the test if the world has a fault, or memory is left.
void estate_close(estate* place);

cairn_world* estate_world(const estate* place);
cairn_self* estate_host(const estate* place);
void estate_wait(const estate* place, int frames);

/// Carries the player to a point in a straight line, `pace` metres a frame, through whatever is in the way.
void estate_fly(const estate* place, float x, float y, float pace);

/// Saves the game, and carries on from the save.
void estate_save_and_load(estate* place);

/// Replaces the mod's YAML, and reloads.
void estate_edit(estate* place, const char* more);

cairn_locate_query estate_locate(const estate* place, cairn_entity entity);

/// The nearest entity of a preset within `radius` metres of a point, or null. Stowed ones stand nowhere.
cairn_entity estate_find(const estate* place, const char* preset, cairn_vec2 point, float radius);

/// A hash of the preset, pose and looks of everything but the player within `radius` metres of a point.
uint64_t estate_survey(const estate* place, cairn_vec2 point, float radius, uint32_t* count);

uint32_t estate_count_stowed(const estate* place);

#endif
