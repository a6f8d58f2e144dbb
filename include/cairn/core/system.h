// Declaring events, systems and resources.
//
//     CAIRN_STRUCT(damage, (float, amount, "Hit points to take."));
//     CAIRN_EVENT(damage, "damage", "Something is being hurt.", .opens = 100, .closes = 500);
//
//     CAIRN_STRUCT(armor_settings, (float, soak, "Hit points taken off each hit.", .initial = 2));
//
//     CAIRN_ON(damage, soak_hit)
//     {
//         const armor_settings* settings = self->settings;
//         event->amount = cairn_max(0, event->amount - settings->soak);
//     }
//
//     const cairn_system_def armor_system = {
//         .name = "armor",
//         .order = 200,
//         .settings = CAIRN_TYPE(armor_settings),
//         .own = CAIRN_HANDLERS(&soak_hit),
//     };
//
// A registry keeps pointers to these defs, so they must outlive it.
//
// Threads: callbacks run on the thread that uses the world, except for a `parallel` tick and the handlers
// that answer its asks. Worlds on different threads may run the same def at once.
#ifndef CAIRN_CORE_SYSTEM_H
#define CAIRN_CORE_SYSTEM_H

#include <cairn/core/private/batch.h>

#define CAIRN_FRAMES_PER_SECOND 60
#define CAIRN_FRAME_SECONDS (1.0F / CAIRN_FRAMES_PER_SECOND)

/// The nearest whole number of frames to a time from 0 seconds to two years.
CAIRN_INLINE uint32_t cairn_frames_in(float seconds)
{
    return (uint32_t)(cairn_clamp(seconds, 0.0F, 7e7F) * CAIRN_FRAMES_PER_SECOND + 0.5F);
}

/// One instance of a system while it runs, or the host. It lasts until the callback returns. Two members are
/// public: `void* state`, the instance's own, and `const void* settings`, shared by all that are made from
/// the same preset. self.h has what can be done with one.
typedef struct cairn_self cairn_self;

/// A type of event.
struct cairn_event_def {
    const cairn_type* type; ///< Its fields.
    const char* name;
    const char* help;
    /// Raised by a system of this order or later, the event is deferred to the next frame, so that it skips
    /// no part of its pipeline. 0 for never.
    int32_t opens;
    /// From this order on, the event can be neither changed nor cancelled, and an ask does not go this far.
    /// 0 for never.
    int32_t closes;
    /// It is no fault to raise it when no later system listens: it is news for the host, or for mods.
    bool optional;
    /// It can be asked as well as raised, so its handlers change nothing but its fields before it closes.
    bool askable;
};

/// Makes the struct T an event: (T, name, help, then any other members of cairn_event_def).
#define CAIRN_EVENT(T, ...) CAIRN_EVENT_TABLE(CAIRN_LOCAL, T, __VA_ARGS__) CAIRN_END_LOCAL

/// The same for a header. See declare.h for `home`.
#define CAIRN_SHARED_EVENT(home, T, ...)                   \
    CAIRN_AT_HOME(home, CAIRN_EVENT_TABLE, T, __VA_ARGS__) \
    CAIRN_API const cairn_event_def cairn_event_of_##T

/// The `const cairn_event_def*` of an event struct.
#define CAIRN_EVENT_DEF(T) (&cairn_event_of_##T)

/// What a system does with one type of event. Make it with CAIRN_ON.
typedef struct cairn_handler {
    const cairn_event_def* event;
    cairn_batch_callback* run;
} cairn_handler;

/// Defines the static cairn_handler `handler`. The block that follows has `cairn_self* self` and `T* event`.
#define CAIRN_ON(T, handler)                                                                       \
    CAIRN_INLINE void cairn_private_one_##handler(cairn_self* self, T* event);                     \
    static void cairn_private_all_##handler(const cairn_batch* cairn_shared)                       \
    {                                                                                              \
        const cairn_batch cairn_own = *cairn_shared;                                               \
        CAIRN_UNROLL(2)                                                                            \
        for (uint32_t cairn_index = cairn_own.first; cairn_index < cairn_own.end; cairn_index++) { \
            cairn_self self = cairn_self_of_delivery(&cairn_own, cairn_index);                     \
            cairn_private_one_##handler(&self, (T*)(void*)(self.private_envelope + 1));            \
        }                                                                                          \
    }                                                                                              \
    static const cairn_handler handler = {CAIRN_EVENT_DEF(T), cairn_private_all_##handler};        \
    CAIRN_INLINE void cairn_private_one_##handler(CAIRN_MAYBE_UNUSED cairn_self* self,             \
                                                  CAIRN_MAYBE_UNUSED T* event)

/// Defines the static function `tick`, for a def's `tick`. The block that follows has `cairn_self* self`.
#define CAIRN_TICK(tick)                                                                           \
    CAIRN_INLINE void cairn_private_one_##tick(cairn_self* self);                                  \
    static void tick(const cairn_batch* cairn_shared)                                              \
    {                                                                                              \
        const cairn_batch cairn_own = *cairn_shared;                                               \
        CAIRN_UNROLL(2)                                                                            \
        for (uint32_t cairn_index = cairn_own.first; cairn_index < cairn_own.end; cairn_index++) { \
            cairn_self self = cairn_self_of_row(&cairn_own, cairn_index);                          \
            cairn_look_past(self.state);                                                           \
            cairn_private_one_##tick(&self);                                                       \
        }                                                                                          \
    }                                                                                              \
    CAIRN_INLINE void cairn_private_one_##tick(CAIRN_MAYBE_UNUSED cairn_self* self)

/// A place where an entity holds others.
typedef struct cairn_slot_def {
    const char* name;                     ///< No two systems declare the same one.
    uint32_t capacity;                    ///< The most entities it holds; UINT32_MAX for any number.
    const cairn_event_def* const* relays; ///< What it passes on to them: CAIRN_EVENTS(...).
    bool relays_all;
} cairn_slot_def;

/// Lists for the defs, each ended by a null. One that is written inside a function ends with its block.
#define CAIRN_HANDLERS(...) CAIRN_LASTING_LIST(cairn_handlers, const cairn_handler* const, __VA_ARGS__, NULL)
#define CAIRN_EVENTS(...) CAIRN_LASTING_LIST(cairn_relays, const cairn_event_def* const, __VA_ARGS__, NULL)
#define CAIRN_SLOTS(...) CAIRN_LASTING_LIST(cairn_slots, const cairn_slot_def, __VA_ARGS__, {.name = NULL})

typedef void cairn_hook(cairn_self* self);

/// A type of system. Only `name` and `order` are needed.
typedef struct cairn_system_def {
    const char* name;
    const char* help;
    int32_t order;              ///< From 1 up. Systems run by order, and then by name.
    const cairn_type* settings; ///< A struct, or null.
    const cairn_type* state;    ///< A struct, or null.

    const cairn_handler* const* own;     ///< For events sent to its entity: one handler for each type.
    const cairn_handler* const* carried; ///< For events that a slot relays from whatever holds its entity.
    const cairn_slot_def* slots;

    cairn_batch_callback* tick; ///< Made by CAIRN_TICK. It runs every frame, after the system's events.
    /// The tick may run on several threads. It then writes only its own state, cannot spawn, and cannot ask
    /// a question that this system answers.
    bool parallel;

    /// Its state is about the moment, such as a velocity, and is left out of `cairn_world_fingerprint`. So a
    /// change to it alone does not make a level remember the entity.
    bool fleeting;

    cairn_hook* start; ///< Once, when the instance is made, after every field of its entity is set.
    cairn_hook* stop;  ///< Once, just before the instance is removed or destroyed.

    /// Just before a live instance is muted, stowed or moved, while its entity's other systems still answer:
    /// the time to let go of what it has under way. It may run again before the instance next ticks.
    cairn_hook* pause;

    /// `attached` runs once the instance is on an entity that is in a slot: after the entity is put there, or
    /// after the instance starts on it or moves to it. `detaching` runs just before that ends, for whatever
    /// reason, while the holder is still known. They come in pairs, and run for a muted instance too.
    cairn_hook* attached;
    cairn_hook* detaching;

    /// For keeping caches. `enter` runs whenever the instance becomes live on an entity: after it starts,
    /// moves, is unmuted or is loaded. `leave` is the opposite. Both may ask, but change only caches.
    cairn_hook* enter;
    cairn_hook* leave;

    void* context; ///< For `cairn_system_context`.
} cairn_system_def;

/// What belongs to a world but to no entity. With a `type` it is state: reflected and hashed. Without one
/// it is a cache, which must give the same answers when it is rebuilt from the state.
typedef struct cairn_resource_def {
    const char* name;
    const char* help;
    const cairn_type* type;
    /// Called for each new world, which owns the cache. Returns null when out of memory.
    void* (*create_cache)(cairn_allocator allocator);
    void (*destroy_cache)(void* cache);
    /// It holds the host's own notes, which no system may read: they are saved, but are not in the hash.
    bool is_aside;
} cairn_resource_def;

#endif
