// For a system that acts for something within it, as `ai` does for a node of its tree.
#ifndef CAIRN_SRC_CORE_NOTES_H
#define CAIRN_SRC_CORE_NOTES_H

#include "core/world.h"

/// Until it is given the empty name, or the callback returns, whatever the running system raises or sends
/// waits at least a frame, and has this name in the trace. The system must have raised nothing at once
/// before.
CAIRN_INLINE void cairn_act_for(const cairn_self* self, cairn_name note)
{
    self->call->note = note;
}

#endif
