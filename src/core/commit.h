// Changes of structure: queued as requests, and applied between frames.
#ifndef CAIRN_SRC_CORE_COMMIT_H
#define CAIRN_SRC_CORE_COMMIT_H

#include "core/store.h"

// request.c

/// Moves a request from a parallel tick's lane to the world's queue.
void cairn_queue_request(cairn_world* world, const cairn_request* request);

/// Frees what a request that will never be applied was holding.
void cairn_abandon_request(cairn_world* world, const cairn_request* request);

// commit.c

/// Applies the queue, and whatever hooks add to it, until it is empty.
void cairn_apply_requests(cairn_world* world);

/// Frees an entity, its instances and its contents. No hook runs.
void cairn_erase_entity(cairn_world* world, uint32_t entity, const cairn_request* request);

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

// stack.c. Each takes a request whose entities are alive, and checks the rest of its precondition.

/// Adds a live instance in its default state, and lists it to be started. False when out of memory.
CAIRN_INLINE bool cairn_add_instance(cairn_world* world, cairn_store* store, uint32_t entity,
                                     const void* settings, cairn_event_id cause)
{
    const cairn_system_type* system = store->system;
    if (!cairn_store_reserve(world, store, entity)) {
        return false;
    }
    cairn_record* record = cairn_record_at(world, entity);
    const cairn_system_def* def = system->def;
    if (def->start != NULL || def->enter != NULL || def->attached != NULL) {
        uint32_t* newest = &world->details.items[entity].newest_start;
        const uint32_t earlier = (record->flags & CAIRN_STARTING) != 0 ? *newest : world->starts.count;
        if (!CAIRN_ARRAY_PUSH(world->heap, &world->starts, (cairn_start){store, entity, earlier, cause})) {
            return false;
        }
        *newest = world->starts.count - 1;
        record->flags |= CAIRN_STARTING;
    }
    cairn_store_add(store, entity, settings, system->initial_state);
    cairn_mask_set(record->live, system->listing.rank);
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
