// Seeing that a callback which may only read leaves its state alone. If it did not, the number of asks, or a
// load, would change the world. It may run on any thread of a parallel tick, so it works on the C stack.
#ifndef CAIRN_SRC_CORE_GUARD_H
#define CAIRN_SRC_CORE_GUARD_H

#include "core/store.h"

enum {
    CAIRN_LOCAL_BYTES = 256,
    CAIRN_GUARDED_BYTES = 1024, // Copying this many is still far quicker than hashing them field by field.
};

/// Bytes that are on the stack when they are few.
typedef struct cairn_scratch {
    void* bytes;
    size_t size;
    alignas(max_align_t) uint8_t local[CAIRN_LOCAL_BYTES];
} cairn_scratch;

CAIRN_INLINE bool cairn_take_scratch(cairn_world* world, cairn_scratch* room, size_t size)
{
    room->size = size;
    room->bytes = size <= sizeof room->local ? room->local : cairn_reallocate(world->heap, NULL, 0, size);
    return room->bytes != NULL;
}

CAIRN_INLINE void cairn_free_scratch(cairn_world* world, cairn_scratch* room)
{
    if (room->bytes != room->local) {
        cairn_free(world->heap, room->bytes, room->size);
    }
}

/// A small, plain state is copied, so that a change can be undone. Any other is hashed, and only reported.
typedef struct cairn_state_guard {
    void* state;
    uint64_t hash;
    uint8_t copy[CAIRN_GUARDED_BYTES];
} cairn_state_guard;

CAIRN_INLINE bool cairn_guard_copies(const cairn_system_type* system)
{
    return system->state_is_plain && system->state_size <= CAIRN_GUARDED_BYTES;
}

CAIRN_INLINE void cairn_guard_state(const cairn_call* call, cairn_state_guard* guard, void* state)
{
    const cairn_system_type* system = call->system;
    guard->state = state;
    guard->hash = cairn_guard_copies(system) ? 0 : cairn_value_hash(system->def->state, state, 0);
    cairn_copy_state(guard->copy, state, cairn_guard_copies(system) ? system->state_size : 0);
}

CAIRN_INLINE void cairn_check_state(const cairn_call* call, const cairn_state_guard* guard)
{
    const cairn_system_type* system = call->system;
    if (!cairn_guard_copies(system)) {
        if (cairn_value_hash(system->def->state, guard->state, 0) != guard->hash) {
            cairn_note_read_only(call, "change its state");
        }
    } else if (!cairn_is_same_state(guard->copy, guard->state, system->state_size)) {
        memcpy(guard->state, guard->copy, system->state_size);
        cairn_note_read_only(call, "change its state");
    }
}

#endif
