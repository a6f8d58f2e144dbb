// What a generator can tell of a preset. Settings are read by reflection, as a system's own types are private
// to it.
#ifndef CAIRN_SRC_GAME_LEVEL_PRESETS_H
#define CAIRN_SRC_GAME_LEVEL_PRESETS_H

#include <cairn/core/registry.h>

/// Whether a preset has the system of that name.
bool cairn_preset_has(const cairn_registry* registry, cairn_name preset, const char* system);

/// A number among the settings of a preset's system, or 0.
float cairn_preset_number(const cairn_registry* registry, cairn_name preset, const char* system,
                          const char* setting);

/// A name among them, or the empty one.
cairn_name cairn_preset_word(const cairn_registry* registry, cairn_name preset, const char* system,
                             const char* setting);

#endif
