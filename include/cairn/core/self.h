// What a system can do while it runs. The host can do the same between frames, through `cairn_host`.
//
// Events and asks take effect in this frame. Every change of structure is a request: it is applied at the
// end of the frame, in the order asked, with destruction last, and lapses if it no longer makes sense.
// A handle that is null or dead is always safe to pass.
//
// Threads: a cairn_self is for the thread that it was given to.
#ifndef CAIRN_CORE_SELF_H
#define CAIRN_CORE_SELF_H

#include <cairn/core/system.h>

/// The entity that this instance is on. Null for the host.
CAIRN_API cairn_entity cairn_entity_of(const cairn_self* self);

/// The world that it runs in.
CAIRN_API cairn_world* cairn_world_of(const cairn_self* self);

/// The `context` of the running system's def. Null for the host.
CAIRN_API void* cairn_system_context(const cairn_self* self);

// Events. The fields are written as in a struct's initializer, so those left out are zero. Lists are copied.
// These macros may evaluate `self` more than once.

/// Raises an event on this entity, for the systems after this one: CAIRN_RAISE(self, damage, .amount = 3).
#define CAIRN_RAISE(self, T, ...) CAIRN_POST(self, cairn_own_target(self), T, __VA_ARGS__)

/// The same, on any entity. From a hook or the host, or to an entity still being spawned, it arrives next
/// frame.
#define CAIRN_SEND(self, target, T, ...) CAIRN_POST(self, cairn_other_target(target), T, __VA_ARGS__)

/// Sends an event that arrives `frames` from now, 1 or more, and passes through the whole stack. This is
/// also how to set a timer.
#define CAIRN_DEFER(self, target, frames, T, ...) \
    cairn_send(self, target, frames, CAIRN_EVENT_DEF(T), CAIRN_TEMPORARY(T, __VA_ARGS__))

/// CAIRN_SEND (`frames` is 0) and CAIRN_DEFER, for a type known only at run time.
CAIRN_API void cairn_send(cairn_self* self, cairn_entity target, uint32_t frames,
                          const cairn_event_def* event, const void* fields);

/// Stops the remaining deliveries of the event being handled, and undoes nothing. The reason is for the
/// trace.
CAIRN_API void cairn_cancel(cairn_self* self, const char* reason);

/// The entity that the event being handled was sent to. For a `carried` handler, that is a holder.
CAIRN_API cairn_entity cairn_event_target(const cairn_self* self);

/// Identifies an event for the whole life of a world. Zero is none.
typedef struct cairn_event_id {
    uint64_t number;
} cairn_event_id;

/// The event being handled, and the one whose handler raised it.
CAIRN_API cairn_event_id cairn_current_event(const cairn_self* self);
CAIRN_API cairn_event_id cairn_current_cause(const cairn_self* self);

// Asks.

/// Runs `*query`, of an `askable` type, down an entity's stack and slots at once. Handlers may change only
/// the query. Returns false if one cancelled it, or the entity is dead. Lists that they add to are the
/// caller's, from `cairn_heap`.
#define CAIRN_ASK(self, target, T, query) \
    cairn_ask(self, target, CAIRN_EVENT_DEF(T), true ? (query) : (T*)NULL)

/// The same, for a type known only at run time.
CAIRN_API bool cairn_ask(cairn_self* self, cairn_entity target, const cairn_event_def* event, void* query);

/// True while handling an ask rather than an event.
CAIRN_API bool cairn_is_asked(const cairn_self* self);

// Entities.

/// Makes an entity from a preset; the empty name gives one without systems. The handle can be used at once.
/// Null, with a fault, if there is no such preset or no memory.
CAIRN_API cairn_entity cairn_spawn(cairn_self* self, cairn_name preset);

/// Tells an entity that is being spawned what it needs to know from the first, such as where it stands. Its
/// own systems handle the event before any of them starts. The host can brief any entity, which then handles
/// the event at the next commit.
#define CAIRN_BRIEF(self, entity, T, ...) \
    cairn_brief(self, entity, CAIRN_EVENT_DEF(T), CAIRN_TEMPORARY(T, __VA_ARGS__))

/// The same, for a type known only at run time.
CAIRN_API void cairn_brief(cairn_self* self, cairn_entity entity, const cairn_event_def* event,
                           const void* fields);

/// Destroys an entity and all that it holds.
CAIRN_API void cairn_destroy(cairn_self* self, cairn_entity entity);

/// Puts away a loose entity and all that it holds. It keeps its handle and its state, and its structure can
/// still be changed, but each of its systems is muted. Deferred events that fall due wait for its return.
CAIRN_API void cairn_stow(cairn_self* self, cairn_entity entity);
CAIRN_API void cairn_unstow(cairn_self* self, cairn_entity entity);

/// Puts a loose item in a slot. It lapses if something holds the item by then, the slot is full or missing,
/// or the item holds the holder. To pass an item on, detach it first.
CAIRN_API void cairn_attach(cairn_self* self, cairn_entity item, cairn_entity holder, cairn_name slot);

/// Takes an item out of its slot. It lapses unless `holder` still holds it.
CAIRN_API void cairn_detach(cairn_self* self, cairn_entity item, cairn_entity holder);

/// Takes out whatever a holder has in its slots by then, even what was attached earlier in this frame.
CAIRN_API void cairn_detach_all(cairn_self* self, cairn_entity holder);

// Systems. They are named as content names them; one that does not exist is a fault.

/// Why an entity has a system: an entity, a name, or both. Zeroed, it is the entity's own nature, as for
/// the systems of its preset.
typedef struct cairn_source {
    cairn_entity entity;
    cairn_name name;
} cairn_source;

/// Gives an entity a system, with the settings that `preset` has for it, or else the defaults. The system
/// stays while any grant does, and uses the settings of the oldest. Each grant needs its own revoke.
CAIRN_API void cairn_grant(cairn_self* self, cairn_entity entity, cairn_name system, cairn_name preset,
                           cairn_source source);

/// Takes back the oldest grant from this source.
CAIRN_API void cairn_revoke(cairn_self* self, cairn_entity entity, cairn_name system, cairn_source source);

typedef struct cairn_grant_cursor {
    const void* settings;
    cairn_source source;
    uint32_t private_next;
} cairn_grant_cursor;

/// Moves a zeroed cursor to each grant of the running instance, oldest first, for a system whose grants add
/// up. Of grants with the same preset, only the oldest counts. Returns false at the end.
CAIRN_API bool cairn_next_grant(const cairn_self* self, cairn_grant_cursor* cursor);

/// Makes a system part of an entity's own nature. It lapses if it already is.
CAIRN_API void cairn_add_system(cairn_self* self, cairn_entity entity, cairn_name system, cairn_name preset);

/// Removes a system, whatever grants it. What its slots held comes loose.
CAIRN_API void cairn_remove_system(cairn_self* self, cairn_entity entity, cairn_name system);

/// Moves a system with its state, settings, grants, mutes and what its slots hold, so a later revoke or
/// unmute must name `to`. It lapses if `to` already has the system.
CAIRN_API void cairn_move_system(cairn_self* self, cairn_entity from, cairn_entity to, cairn_name system);

/// A muted system keeps its state, but neither ticks, hears, answers nor relays. Each mute needs its own
/// unmute.
CAIRN_API void cairn_mute(cairn_self* self, cairn_entity entity, cairn_name system);
CAIRN_API void cairn_unmute(cairn_self* self, cairn_entity entity, cairn_name system);

// Everything else.

/// A new stream of random numbers. It depends only on the world's seed, the frame, the system, the entity,
/// and how many streams this instance has taken before in this frame; or, in an ask or a hook, in this call.
CAIRN_API cairn_random cairn_draw(cairn_self* self);

/// The allocator for every list and map in the world's state, events and resources, which the world frees.
CAIRN_API cairn_allocator cairn_heap(const cairn_self* self);

/// Appends to a list in state or in an event. When memory runs out, it is a fault and the list is unchanged.
/// `list` is a pointer, and is evaluated more than once.
#define CAIRN_APPEND(self, list, ...)                             \
    (cairn_grow_list(self, list, sizeof *(list)->items)           \
         ? (void)((list)->items[(list)->count++] = (__VA_ARGS__)) \
         : (void)0)

/// Makes room in a list for one more item. False, with a fault, when out of memory.
CAIRN_API bool cairn_grow_list(cairn_self* self, void* list, size_t item_size);

/// A resource's value, or a cache, which belongs to the world. It must be registered. A parallel tick and an
/// ask may only read it.
CAIRN_API void* cairn_resource(const cairn_self* self, const cairn_resource_def* resource);

/// The `const T*` that content defines under a name, or null.
#define CAIRN_DEFINITION(self, T, name) ((const T*)cairn_find_definition(self, CAIRN_TYPE(T), name))

/// The same, for a type known only at run time. The value belongs to the registry.
CAIRN_API const void* cairn_find_definition(const cairn_self* self, const cairn_type* type, cairn_name name);

/// Reports a fault of the running system's own. The text is copied.
CAIRN_API void cairn_complain(cairn_self* self, const char* text);

#endif
