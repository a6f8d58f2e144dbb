// For a system that knows more than the trace can see of why it acts, as `ai` knows the node of its tree.
#ifndef CAIRN_SRC_CORE_NOTES_H
#define CAIRN_SRC_CORE_NOTES_H

#include "core/world.h"

/// Until it is given the empty name, or the callback returns, whatever the running system raises or sends
/// waits at least a frame, and has this name in the trace. The system must have raised nothing at once
/// before.
CAIRN_INLINE void cairn_act_for(const cairn_self* self, cairn_name note)
{
    self->private_call->note = note;
}

/// Sends the running instance's own entity an event in the next frame, which the trace puts down to `cause`.
/// That is one of this frame's events, which it has read and not handled.
CAIRN_INLINE void cairn_defer_because_of(const cairn_self* self, cairn_event_id cause,
                                         const cairn_event_def* event, const void* fields)
{
    cairn_envelope envelope = {self->private_entity,
                               (uint32_t)(cause.number - self->private_call->world->earlier_events)};
    cairn_self handling = *self;
    handling.private_envelope = &envelope;
    cairn_send(&handling, cairn_entity_of(self), 1, event, fields);
}

#endif
