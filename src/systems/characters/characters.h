// What the files of this folder share.
#ifndef CAIRN_SRC_SYSTEMS_CHARACTERS_CHARACTERS_H
#define CAIRN_SRC_SYSTEMS_CHARACTERS_CHARACTERS_H

#include "systems/characters/table.h"

#include <cairn/content.h>
#include <cairn/systems/characters.h>

extern const cairn_system_def cairn_character_system;
extern const cairn_system_def cairn_dye_system;

/// Where a kit goes unless it says otherwise.
#define CAIRN_KIT_SLOT "pockets"

/// When an entry finishes a race that is run for one choice: the earliest is drawn. Its chance is in
/// proportion to its weight, and its time depends on no other entry, so a new one takes only the seeds that
/// it wins.
double cairn_race_time(uint64_t stream, uint64_t entry, double weight);

/// Writes a name into a buffer of CAIRN_LONGEST_CHARACTER_NAME + 1 bytes.
void cairn_roll_name(const cairn_registry* registry, const cairn_naming* naming, uint64_t seed, char* name);

/// Reports patterns that are malformed or too long. `naming` is a part of the value being checked.
void cairn_check_naming(const cairn_check* check, const cairn_naming* naming);

cairn_status cairn_check_character_table(const cairn_check* check);

/// Reports a slot that a table fills and that the preset being checked lacks, at the place of `part`.
void cairn_check_wearer(const cairn_check* check, const cairn_character_table* table, const void* part);

/// Refuses a preset that has nowhere to put what its table gives it.
cairn_status cairn_check_character(const cairn_check* check);

#endif
