// Who hears each of a frame's noises. It is worked out for all at once, when the first of them asks.
#ifndef CAIRN_SRC_SYSTEMS_HEARING_AUDIENCE_H
#define CAIRN_SRC_SYSTEMS_HEARING_AUDIENCE_H

#include "systems/hearing/hearing.h"

extern const cairn_resource_def cairn_audience_resource;

/// For `enter` and `leave`. `familiar` lists the kinds that it ignores from its own side, and is not copied.
void cairn_join_audience(cairn_self* self, float keenness, const cairn_name_list* familiar);
void cairn_leave_audience(cairn_self* self);

/// Takes the next of what has reached the running instance's entity in this frame, in the order raised.
bool cairn_take_hearing(cairn_self* self, cairn_hear_event* heard, cairn_event_id* noise);

#endif
