// The life of an event, from an outbox to the inboxes.
#ifndef CAIRN_SRC_CORE_EVENTS_H
#define CAIRN_SRC_CORE_EVENTS_H

#include "core/world.h"

CAIRN_INLINE cairn_envelope* cairn_envelope_at(uint8_t* bytes, const cairn_event_run* run, uint32_t index)
{
    return (cairn_envelope*)(void*)(bytes + run->offset + (size_t)index * run->event->stride);
}

/// An event that has not been routed yet, as a timer would describe it.
CAIRN_INLINE cairn_timer cairn_describe_event(const cairn_world* world, const cairn_event_type* event,
                                              const cairn_system_type* sender, cairn_envelope envelope,
                                              cairn_postmark postmark)
{
    const bool is_own = envelope.serial == 0;
    return (cairn_timer){
        .event = event,
        .target = is_own ? cairn_handle_at(world, envelope.target)
                         : (cairn_entity){envelope.target, envelope.serial},
        .sender = sender,
        .source = cairn_handle_at(world, postmark.source),
        .cause = cairn_id_of_serial(world, postmark.cause),
    };
}

/// The callback with which a system subscribes to an event, which it must.
CAIRN_INLINE cairn_batch_callback* cairn_find_handler(const cairn_system_type* system,
                                                      const cairn_event_type* event, bool carried)
{
    const cairn_handler* const* handler = carried ? system->def->carried : system->def->own;
    while ((*handler)->event != event->def) {
        handler++;
    }
    return (*handler)->run;
}

CAIRN_INLINE bool cairn_is_closed_to(const cairn_event_type* event, const cairn_system_type* system)
{
    return event->def->closes != 0 && system->listing.order >= event->def->closes;
}

/// Calls a handler with a batch of one delivery, on an entity that is the event's target or lies within it.
CAIRN_INLINE void cairn_call_handler(cairn_batch_callback* handler, const cairn_batch* batch,
                                     cairn_envelope* envelope, uint32_t entity)
{
    const uint32_t target = envelope->target;
    batch->call->holder = target;
    envelope->target = entity;
    handler(batch);
    envelope->target = target;
    batch->call->holder = 0;
}

// step.c

/// Empties the frame's arena.
void cairn_drop_events(cairn_world* world);

// post.c

/// The bytes of events that wait in a lane.
CAIRN_INLINE size_t cairn_lane_size(const cairn_lane* lane)
{
    return lane->outbox.cursor != NULL ? (size_t)(lane->outbox.cursor - lane->bytes.items)
                                       : lane->bytes.count;
}

/// Moves all that a system put in a lane's outbox to the frame's arena and inboxes, or to the timers.
void cairn_lane_flush(cairn_world* world, cairn_lane* lane, const cairn_system_type* sender);

/// Frees the lists of a run's events, from `first` on.
void cairn_free_events(cairn_world* world, uint8_t* bytes, const cairn_event_run* run, uint32_t first);

/// A copy of an event's fields on the world's heap; null when out of memory.
void* cairn_copy_fields(cairn_world* world, const cairn_event_type* event, const void* fields);

/// Frees such a copy.
void cairn_free_fields(cairn_world* world, const cairn_event_type* event, void* fields);

// route.c

/// Adds room for events to the frame's arena, and describes it in `run`. False when out of memory.
bool cairn_arena_extend(cairn_world* world, const cairn_event_type* event, uint32_t count,
                        cairn_event_run* run);

/// Numbers a run of events in the arena, and puts them in the inboxes of the systems after `sender`.
/// Their postmarks lie downward from `postmark`, which is null for a bare run.
void cairn_route_run(cairn_world* world, const cairn_event_run* run, const cairn_postmark* postmark,
                     const cairn_system_type* sender);

/// The same for a single event that has waited, which every system may hear.
void cairn_route_released(cairn_world* world, const cairn_event_run* run, const cairn_timer* timer);

// timer.c

/// Copies an event, given in `timer` without `due`, `sequence` and `fields`, to wait for `timer.delay`
/// frames.
void cairn_set_timer(cairn_world* world, cairn_timer timer, const void* fields);

/// Adds a complete timer to the heap. False when out of memory.
bool cairn_push_timer(cairn_world* world, cairn_timer timer);

/// Makes the parked events of entities that are no longer stowed due again.
void cairn_unpark_timers(cairn_world* world);

/// Routes the events that are due in this frame, and parks those for stowed entities.
void cairn_release_timers(cairn_world* world);

// ask.c

/// Runs a briefing through an entity's own systems.
void cairn_deliver_brief(cairn_world* world, const cairn_request* request);

#endif
