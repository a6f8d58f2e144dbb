// Values as short text: fractions are rounded and long lists are cut. An entity is its bare handle, "#12.1".
#ifndef CAIRN_SRC_GAME_WHY_SPELLING_H
#define CAIRN_SRC_GAME_WHY_SPELLING_H

#include "base/text.h"

#include <cairn/base/reflect.h>

/// Adds each field of a struct: "direction: [1, 0], move: roll".
void cairn_spell_fields(cairn_text* text, const cairn_type* type, const void* value, cairn_names* names);

/// Adds the parts of a struct that differ: "move: roll -> cartwheel".
void cairn_spell_changes(cairn_text* text, const cairn_type* type, const void* before, const void* after,
                         cairn_names* names);

/// Adds a whole number, several times quicker than a format does.
void cairn_spell_count(cairn_text* text, uint64_t count);

/// Reads a handle such as "12.1", or an index alone, which gets generation 0. Returns how many characters
/// that took: 0 if the text starts with neither.
size_t cairn_read_handle(const char* text, cairn_entity* entity);

#endif
