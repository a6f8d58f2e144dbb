// The tiles that the checker asks for, and starting them.
#ifndef CAIRN_SRC_EDITOR_PLACES_MISSING_H
#define CAIRN_SRC_EDITOR_PLACES_MISSING_H

#include "editor/places/parts.h"
#include "game/forest/lacks.h"

/// Zeroed, it is ready.
typedef struct cairn_missing {
    uint64_t revision;
    uint64_t shown;       ///< The revision in the last picture.
    uint64_t fingerprint; ///< Of all that the survey depends on.
    cairn_tile_lacks lacks;
} cairn_missing;

/// Lists them, each with a button. Returns the id of a tile that was started, or an empty one.
cairn_words cairn_show_missing(cairn_editor* editor, cairn_missing* missing);

/// Starts the tile that a problem asks for, and returns its id; or an empty one if it asks for none.
cairn_words cairn_mend_missing(cairn_editor* editor, cairn_missing* missing, const char* problem);

/// Spells a bare tile with the edges that are asked for, which is otherwise like its level's commonest.
void cairn_spell_new_tile(const cairn_registry* registry, const cairn_tile_lack* lack, cairn_text* yaml);

void cairn_missing_free(cairn_missing* missing);

#endif
