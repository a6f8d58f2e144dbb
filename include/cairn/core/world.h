// Making, stepping and inspecting a world.
//
// Threads: one at a time may use a world. What systems may call is safe in a parallel tick too.
#ifndef CAIRN_CORE_WORLD_H
#define CAIRN_CORE_WORLD_H

#include <cairn/core/registry.h>
#include <cairn/core/self.h>

/// Passing a limit is a fault: the excess is dropped, and the world goes on.
typedef struct cairn_limits {
    uint32_t events_per_frame;   ///< Raised in one frame, deferred ones included.
    uint32_t waiting_events;     ///< Deferred and not yet due.
    uint32_t requests_per_frame; ///< Changes of structure that systems ask for in one frame.
    uint32_t ask_depth;          ///< Asks within asks.
    uint32_t containment_depth;  ///< Holders above an entity.
    uint32_t hook_rounds;        ///< Requests made by hooks that run because of requests.
} cairn_limits;

typedef struct cairn_world_def {
    const cairn_registry* registry; ///< It must outlive the world.
    cairn_allocator allocator;
    uint64_t seed;
    uint32_t thread_count;   ///< For the built-in pool, from 1 to CAIRN_MAX_THREADS.
    cairn_tasks tasks;       ///< The host's task system, in place of that pool.
    uint32_t smallest_share; ///< The fewest instances of a parallel tick that are worth a task, from 1 up.
    cairn_limits limits;
} cairn_world_def;

/// One thread, seed 0 and the default limits. Always start from this.
CAIRN_API cairn_world_def cairn_world_defaults(const cairn_registry* registry);

/// The caller owns the world. Returns null when memory or threads run out.
CAIRN_API CAIRN_MUST_USE cairn_world* cairn_world_create(const cairn_world_def* def);

/// Frees everything. No hook runs. Null is ignored.
CAIRN_API void cairn_world_destroy(cairn_world* world);

/// The host as a cairn_self, for every function in self.h. It belongs to the world. Use it only between
/// frames.
CAIRN_API cairn_self* cairn_host(cairn_world* world);

/// Applies the host's requests now. A step does this first anyway.
CAIRN_API void cairn_world_commit(cairn_world* world);

/// Runs one frame.
CAIRN_API void cairn_world_step(cairn_world* world);

/// How many frames have begun. The first is frame 1.
CAIRN_API uint64_t cairn_world_frame(const cairn_world* world);

/// What it was made with.
CAIRN_API uint64_t cairn_world_seed(const cairn_world* world);
CAIRN_API const cairn_registry* cairn_world_registry(const cairn_world* world);

/// A hash of all state: entities, instances, settings, grants, contents, waiting events and resources.
/// Commit the host's requests first.
CAIRN_API uint64_t cairn_world_hash(const cairn_world* world);

// Entities. Systems may call these too, except `cairn_world_state`, `cairn_world_instances` and
// `cairn_world_fingerprint`.

/// True from the moment of spawning until the end of the frame of destruction.
CAIRN_API bool cairn_world_is_alive(const cairn_world* world, cairn_entity entity);
CAIRN_API bool cairn_world_is_stowed(const cairn_world* world, cairn_entity entity);

/// Stowed ones count too.
CAIRN_API uint32_t cairn_world_entity_count(const cairn_world* world);

/// A hash of one entity, for telling whether it has changed: its systems, their grants and mutes, the state
/// of those that are not `fleeting`, and the same of all that it holds. Stowing leaves it alone. 0 if it is
/// dead.
CAIRN_API uint64_t cairn_world_fingerprint(const cairn_world* world, cairn_entity entity);

/// The living entity after this one, by index; start and end with null.
CAIRN_API cairn_entity cairn_world_next_entity(const cairn_world* world, cairn_entity after);

/// What an entity was spawned from.
CAIRN_API cairn_name cairn_world_preset_of(const cairn_world* world, cairn_entity entity);

/// What holds an entity, and in which slot; null and empty if it is loose.
CAIRN_API cairn_entity cairn_world_holder_of(const cairn_world* world, cairn_entity item);
CAIRN_API cairn_name cairn_world_slot_of(const cairn_world* world, cairn_entity item);

/// The item that a holder has after this one, in the order attached; start and end with null.
CAIRN_API cairn_entity cairn_world_next_item(const cairn_world* world, cairn_entity holder,
                                             cairn_entity after);

/// One system on one entity. The pointers are valid until the structure next changes.
typedef struct cairn_instance {
    const cairn_system_def* system; ///< Null if there is no such instance.
    const void* settings;
    void* state;
    cairn_name preset; ///< Where the settings are from; empty for the defaults.
    uint32_t grant_count;
    uint32_t mute_count;
    cairn_event_id cause; ///< The event whose handler added it.
} cairn_instance;

/// Zeroed if the entity is dead, or lacks the system.
CAIRN_API cairn_instance cairn_world_instance(const cairn_world* world, cairn_entity entity,
                                              cairn_name system);

/// The instance that runs after `after` on this entity; start with null.
CAIRN_API cairn_instance cairn_world_next_instance(const cairn_world* world, cairn_entity entity,
                                                   const cairn_system_def* after);

/// True for a muted one too.
CAIRN_API bool cairn_world_has_system(const cairn_world* world, cairn_entity entity, cairn_name system);

/// An instance's state, or null. It is valid until the structure next changes.
CAIRN_API void* cairn_world_state(const cairn_world* world, cairn_entity entity, cairn_name system);

/// Copies up to `capacity` of the entities on which a system is live (not muted), in the order it ticks
/// them. Returns how many there are.
CAIRN_API uint32_t cairn_world_instances(const cairn_world* world, cairn_name system, cairn_entity* entities,
                                         uint32_t capacity);

// The events of the last frame, as the last system left them.

typedef struct cairn_event_cursor {
    const void* fields;  ///< They belong to the world, and last until its next step.
    cairn_entity target; ///< Null if it has since been destroyed.
    cairn_event_id id;
    uint32_t private_run;
    uint32_t private_index;
} cairn_event_cursor;

/// Moves a zeroed cursor to each event of a type that was not cancelled. Returns false at the end.
CAIRN_API bool cairn_world_next_event(const cairn_world* world, const cairn_event_def* event,
                                      cairn_event_cursor* cursor);

// Faults: what systems did wrong. The world refuses the act, notes it, and goes on.

typedef enum cairn_fault_code {
    CAIRN_FAULT_OUT_OF_MEMORY,
    CAIRN_FAULT_TOO_MANY_EVENTS,
    CAIRN_FAULT_TOO_MANY_REQUESTS,
    CAIRN_FAULT_ASKS_TOO_DEEP,
    CAIRN_FAULT_HELD_TOO_DEEP,
    CAIRN_FAULT_ENDLESS_HOOKS,
    CAIRN_FAULT_UNHEARD_EVENT, ///< No system after the sender handles the type.
    CAIRN_FAULT_CLOSED_EVENT,  ///< An event was changed or cancelled after it closed.
    CAIRN_FAULT_READ_ONLY,     ///< An ask, `enter` or `leave` tried to change the world, or would have.
    CAIRN_FAULT_NOT_PARALLEL,  ///< A parallel tick did what only a serial one may.
    CAIRN_FAULT_UNKNOWN_NAME,  ///< No such preset, system, slot or event type.
    CAIRN_FAULT_COMPLAINT,     ///< From `cairn_complain`.
} cairn_fault_code;

typedef struct cairn_fault {
    cairn_fault_code code;
    const cairn_system_def* system; ///< Null for the host.
    uint64_t frame;                 ///< When it first happened.
    uint32_t count;                 ///< How often.
    char text[512];                 ///< A sentence that names the system.
} cairn_fault;

#define CAIRN_MAX_FAULTS 32U

/// The first CAIRN_MAX_FAULTS different faults since they were last cleared. They belong to the world.
CAIRN_API const cairn_fault* cairn_world_faults(const cairn_world* world, uint32_t* count);
CAIRN_API void cairn_world_clear_faults(cairn_world* world);

#endif
