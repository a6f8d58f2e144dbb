// Libraries from files in memory.
#ifndef CAIRN_SRC_GAME_SOURCE_H
#define CAIRN_SRC_GAME_SOURCE_H

#include "content/source.h"

#include <cairn/game/library.h>

/// As `cairn_library_load`, but the game's and the mods' files come from `source`, which may be null. Those
/// files must outlive the library. Its `def` is the one given, so loading that again reads the disk.
CAIRN_MUST_USE cairn_status cairn_library_load_from(const cairn_library_def* def,
                                                    const cairn_content_source* source,
                                                    cairn_library* library, cairn_report* report);

#endif
