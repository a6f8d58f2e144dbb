// Asking what would be, without making it so.
#ifndef CAIRN_SRC_CORE_SUPPOSE_H
#define CAIRN_SRC_CORE_SUPPOSE_H

#include <cairn/core/self.h>

/// Either may be null.
typedef struct cairn_supposition {
    cairn_entity with;    ///< It hears the question as if the entity asked held it, wherever it is.
    cairn_entity without; ///< It does not hear, nor does anything within it.
} cairn_supposition;

/// As `cairn_ask`, but with other listeners. Nothing moves: no hook runs, and a handler that looks for its
/// slot, or asks a question of its own, finds things as they are.
bool cairn_ask_supposing(cairn_self* self, cairn_entity target, const cairn_event_def* event, void* query,
                         cairn_supposition supposition);

#endif
