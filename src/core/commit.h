// Changes of structure: queued as requests, and applied between frames.
#ifndef CAIRN_SRC_CORE_COMMIT_H
#define CAIRN_SRC_CORE_COMMIT_H

#include "core/store.h"

// Keeps a function out of its caller, so that neither saves or gives up registers for the other.
#define CAIRN_OUT_OF_LINE static __attribute__((noinline))

// request.c

typedef void cairn_request_action(cairn_world* world, const cairn_request* request);

/// Adds a request to the world's queue: one of the core's own, or one from a parallel tick's lane.
void cairn_queue_request(cairn_world* world, const cairn_request* request);

/// Frees what a request that will never be applied was holding.
void cairn_abandon_request(cairn_world* world, const cairn_request* request);

/// Acts on each request of a lane from position `first` on, and on each repeat, and then empties the lane.
void cairn_drain_requests(cairn_world* world, cairn_lane* lane, uint32_t first, cairn_request_action* act);

// bulk.c

/// Applies a request to as many as it can of the first of `count` entities, and returns how many. The next
/// one needs the general path.
uint32_t cairn_apply_in_bulk(cairn_world* world, const cairn_request* request, const cairn_entity* entities,
                             uint32_t count);

// commit.c

/// Applies the queue, and whatever hooks add to it, until it is empty.
void cairn_apply_requests(cairn_world* world);

/// Frees an entity, its instances and its contents. No hook runs.
void cairn_erase_entity(cairn_world* world, uint32_t entity, const cairn_request* request);

/// Makes an unborn entity a living one, as yet without systems.
CAIRN_INLINE void cairn_give_birth(cairn_world* world, uint32_t entity, cairn_event_id cause)
{
    cairn_record_at(world, entity)->flags = CAIRN_ALIVE | (cause.number != 0 ? CAIRN_HAS_CAUSE : 0U);
    if (cause.number != 0) {
        world->details.items[entity].cause = cause;
    }
}

// hooks.c

typedef enum cairn_hook_kind {
    CAIRN_HOOK_START = 1,
    CAIRN_HOOK_STOP,
    CAIRN_HOOK_ENTER,
    CAIRN_HOOK_LEAVE,
    CAIRN_HOOK_ATTACHED,
    CAIRN_HOOK_DETACHING,
    CAIRN_HOOK_PAUSE,
} cairn_hook_kind;

/// Runs one of an instance's hooks, if its system has that one.
void cairn_run_hook(cairn_world* world, const cairn_store* store, uint32_t entity, cairn_hook_kind kind,
                    cairn_event_id cause);

/// Runs `attached` or `detaching` for an instance, if its entity is in a slot.
void cairn_run_hook_if_held(cairn_world* world, const cairn_store* store, uint32_t entity,
                            cairn_hook_kind kind, cairn_event_id cause);

/// Runs one hook for each of an entity's instances, but for those that have yet to start.
void cairn_run_hooks_of(cairn_world* world, uint32_t entity, cairn_hook_kind kind, cairn_event_id cause);

/// Runs the `pause` of a system, if it is live on the entity.
void cairn_pause_instance(cairn_world* world, uint32_t rank, uint32_t entity, cairn_event_id cause);

/// Runs `detaching` if the entity is in a slot, `leave` unless the instance is muted, and then `stop`.
void cairn_end_instance(cairn_world* world, const cairn_store* store, uint32_t entity, cairn_event_id cause);

/// Runs `start`, `enter` and perhaps `attached` for the new instances in `world->starts`.
void cairn_start_instances(cairn_world* world);

/// The same for one entity, which is CAIRN_STARTING.
void cairn_start_instances_of(cairn_world* world, uint32_t entity);

/// New instances wait for the end of the round to start, so that whatever else was asked for them is in place
/// by then. One that is about to be taken away, or out of a slot, cannot wait: its hooks come in pairs.
CAIRN_INLINE void cairn_start_early(cairn_world* world, uint32_t entity)
{
    if ((cairn_record_at(world, entity)->flags & CAIRN_STARTING) != 0) {
        cairn_start_instances_of(world, entity);
    }
}

CAIRN_INLINE bool cairn_starts_with_hook(const cairn_system_type* system)
{
    return system->def->start != NULL || system->def->enter != NULL || system->def->attached != NULL;
}

/// Adds a new instance to `world->starts`, which has room.
CAIRN_INLINE void cairn_list_start(cairn_world* world, cairn_store* store, uint32_t entity,
                                   cairn_event_id cause)
{
    cairn_record* record = cairn_record_at(world, entity);
    uint32_t* newest = &world->details.items[entity].newest_start;
    const uint32_t earlier = (record->flags & CAIRN_STARTING) != 0 ? *newest : world->starts.count;
    *newest = world->starts.count++;
    world->starts.items[*newest] = (cairn_start){store, entity, earlier, cause};
    record->flags |= CAIRN_STARTING;
}

// stack.c. Each takes a request whose entities are alive, and checks the rest of its precondition.

/// Adds a live instance in its default state, and lists it to be started. False when out of memory.
CAIRN_INLINE bool cairn_add_instance(cairn_world* world, cairn_store* store, uint32_t entity,
                                     const void* settings, cairn_event_id cause)
{
    const cairn_system_type* system = store->system;
    if (!cairn_store_reserve(world, store, entity)) {
        return false;
    }
    if (cairn_starts_with_hook(system)) {
        if (!CAIRN_ARRAY_RESERVE(world->heap, &world->starts, (uint64_t)world->starts.count + 1)) {
            return false;
        }
        cairn_list_start(world, store, entity, cause);
    }
    cairn_store_add(store, entity, settings, system->initial_state);
    cairn_mask_set(cairn_record_at(world, entity)->live, system->listing.rank);
    return true;
}

void cairn_apply_grant(cairn_world* world, const cairn_request* request);
void cairn_apply_revoke(cairn_world* world, const cairn_request* request);
void cairn_apply_remove(cairn_world* world, const cairn_request* request);
void cairn_apply_move(cairn_world* world, const cairn_request* request);
void cairn_apply_mute(cairn_world* world, const cairn_request* request);
void cairn_apply_unmute(cairn_world* world, const cairn_request* request);

/// The halves of an unmute. The first returns whether the instance is now live, and the second enters it.
bool cairn_lift_mute(cairn_world* world, cairn_store* store, uint32_t entity);
void cairn_finish_unmute(cairn_world* world, const cairn_request* request);

/// Frees an instance that exists, with its grants and mutes, and empties its slots. No hook runs.
void cairn_erase_instance(cairn_world* world, const cairn_request* request);

/// The oldest grant on record for an instance, or null.
cairn_grant_record* cairn_oldest_grant(const cairn_world* world, uint32_t entity,
                                       const cairn_system_type* system);

// stow.c

void cairn_apply_stow(cairn_world* world, const cairn_request* request);
void cairn_apply_unstow(cairn_world* world, const cairn_request* request);

/// Brings back a stowed entity, with its holders, until the next round.
void cairn_fetch_for(cairn_world* world, uint32_t entity, const cairn_request* request);

#endif
