// Private: no part of the interface, and any release may change it.
//
// The engine calls a system once for many instances, and the loop over them is compiled into the system.
// This file is that loop. Of all that it declares, only what system.h names is public.
#ifndef CAIRN_CORE_PRIVATE_BATCH_H
#define CAIRN_CORE_PRIVATE_BATCH_H

#include <cairn/base.h>

typedef struct cairn_world cairn_world;
typedef struct cairn_event_def cairn_event_def;

#define CAIRN_ROW_PAGE_BITS 10U
#define CAIRN_CANCELLED_BIT 0x80000000U
#define CAIRN_STATE_LOOK_AHEAD 2048U // Bytes.

/// Lies just before each event's fields. A busy frame is bound by memory, so this and a delivery are kept
/// small.
typedef struct cairn_envelope {
    uint32_t target; ///< An entity's index. During a `carried` delivery, the item's.
    uint32_t serial; ///< Counts from 1 in each frame. Until it is routed: the target's generation, or 0.
} cairn_envelope;

/// What is needed of an event only until it is routed.
typedef struct cairn_postmark {
    uint32_t source; ///< The index of the sender's entity.
    uint32_t cause;  ///< The serial of the event that was being handled, or 0.
} cairn_postmark;

/// The bytes from one envelope to the next.
#define CAIRN_EVENT_STRIDE(size) (sizeof(cairn_envelope) + ((size_t)(size) + 7U) / 8U * 8U)

/// Room for more events of the type last raised. Events fill it upward, and their postmarks downward.
/// What a tick raises on its own entity is "bare": it has no cause and a sure target, so it needs no
/// postmark.
typedef struct cairn_outbox {
    const cairn_event_def* event; ///< At most one of these two is set.
    const cairn_event_def* bare_event;
    uint8_t* cursor;
    uint8_t* last_room; ///< The last place where a bare event fits.
    cairn_postmark* postmarks;
} cairn_outbox;

/// One system's instances, a row each.
typedef struct cairn_columns {
    uint8_t* states;
    const void** settings;
    uint32_t* entities;
    uintptr_t* row_pages; ///< For each page of entity indices: the address where index 0 would have its row.
    uint32_t state_size;
    uint32_t settings_mask; ///< 0 for a system without settings, whose column has a single null row.
} cairn_columns;

typedef struct cairn_batch {
    cairn_columns columns;
    cairn_outbox* outbox;
    uint8_t* events;
    const uint32_t* deliveries; ///< The offset of each envelope in `events`.
    uint32_t first;             ///< The first row or delivery.
    uint32_t end;
    struct cairn_call* call;
    /// Each delivery is likely to be for the row whose number is its own index plus `row_offset`. Those rows
    /// all exist.
    bool seems_in_order;
    uint32_t row_offset;
} cairn_batch;

/// One instance of a system, while it runs; or the host. It is valid only until the callback returns.
typedef struct cairn_self {
    void* state;          ///< This instance's own.
    const void* settings; ///< Shared by everything made from the same preset.

    struct cairn_call* private_call;
    cairn_outbox* private_outbox;
    cairn_envelope* private_envelope;
    uint32_t private_entity;
    uint32_t private_draws;
} cairn_self;

typedef void cairn_batch_callback(const cairn_batch* batch);

/// Meaningful only while the entity has the system.
CAIRN_INLINE uint32_t* cairn_row_of(const cairn_columns* columns, uint32_t entity)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not lie outside its block, and index 0 does.
    return (uint32_t*)(columns->row_pages[entity >> CAIRN_ROW_PAGE_BITS] + entity * sizeof(uint32_t));
}

CAIRN_INLINE cairn_self cairn_self_of_row(const cairn_batch* batch, uint32_t row)
{
    const cairn_columns* columns = &batch->columns;
    const cairn_self self = {columns->states + (size_t)row * columns->state_size,
                             columns->settings[row & columns->settings_mask],
                             batch->call,
                             batch->outbox,
                             NULL,
                             columns->entities[row],
                             0};
    return self;
}

/// Asks for the memory some way past a state, which need not exist.
CAIRN_INLINE void cairn_look_past(CAIRN_MAYBE_UNUSED const void* state)
{
#ifdef __GNUC__
    __builtin_prefetch(
        (const void*)((uintptr_t)state + CAIRN_STATE_LOOK_AHEAD)); // NOLINT(performance-no-int-to-ptr)
#endif
}

/// Looking a row up is a chain of four loads, and all else in a handler waits for it. Checking a guess is
/// only a branch, which the processor does not wait for.
CAIRN_INLINE uint32_t cairn_row_of_delivery(const cairn_batch* batch, uint32_t index, uint32_t entity)
{
    const cairn_columns* columns = &batch->columns;
    const uint32_t guess = index + batch->row_offset;
    if (!batch->seems_in_order || CAIRN_UNLIKELY(columns->entities[guess] != entity)) {
        return *cairn_row_of(columns, entity);
    }
    cairn_look_past(columns->states + (size_t)guess * columns->state_size);
    return guess;
}

/// A batch holds no cancelled event, and no event twice.
CAIRN_INLINE cairn_self cairn_self_of_delivery(const cairn_batch* batch, uint32_t index)
{
    cairn_envelope* envelope = (cairn_envelope*)(void*)(batch->events + batch->deliveries[index]);
    const uint32_t entity = envelope->target;
    cairn_self self = cairn_self_of_row(batch, cairn_row_of_delivery(batch, index, entity));
    self.private_envelope = envelope;
    self.private_entity = entity;
    return self;
}

CAIRN_INLINE uint32_t cairn_cause_of(const cairn_self* self)
{
    return self->private_envelope != NULL ? self->private_envelope->serial & ~CAIRN_CANCELLED_BIT : 0;
}

/// Room for an event's fields in the outbox, or null if the event must go through `cairn_post`.
CAIRN_INLINE void* cairn_outbox_take(const cairn_self* self, cairn_entity target,
                                     const cairn_event_def* event, size_t size)
{
    cairn_outbox* outbox = self->private_outbox;
    cairn_envelope* envelope = (cairn_envelope*)(void*)outbox->cursor;
    if (self->private_envelope == NULL && target.generation == 0 && target.index == self->private_entity) {
        if (CAIRN_UNLIKELY(outbox->bare_event != event || outbox->cursor > outbox->last_room)) {
            return NULL;
        }
    } else {
        if (CAIRN_UNLIKELY(outbox->event != event || (size_t)((uint8_t*)outbox->postmarks - outbox->cursor) <
                                                         CAIRN_EVENT_STRIDE(size) + sizeof(cairn_postmark))) {
            return NULL;
        }
        cairn_postmark* postmark = --outbox->postmarks;
        postmark->source = self->private_entity;
        postmark->cause = cairn_cause_of(self);
        envelope->serial = target.generation;
    }
    envelope->target = target.index;
    outbox->cursor = (uint8_t*)envelope + CAIRN_EVENT_STRIDE(size);
    return envelope + 1;
}

/// What CAIRN_RAISE and CAIRN_SEND do when the outbox has no room. It takes no cairn_self, so that the
/// compiler can keep that in registers. A target of generation 0 is the sender's own entity.
CAIRN_API void cairn_post(struct cairn_call* call, uint32_t source, uint32_t cause, cairn_entity target,
                          const cairn_event_def* event, const void* fields);

#define CAIRN_POST(self, target, T, ...)                                                                 \
    do {                                                                                                 \
        const T cairn_fields = {__VA_ARGS__};                                                            \
        const cairn_entity cairn_target = (target);                                                      \
        T* cairn_room = (T*)cairn_outbox_take(self, cairn_target, &cairn_event_of_##T, sizeof(T));       \
        if (cairn_room != NULL) {                                                                        \
            *cairn_room = cairn_fields;                                                                  \
        } else {                                                                                         \
            const T cairn_copy = cairn_fields;                                                           \
            cairn_post((self)->private_call, (self)->private_entity, cairn_cause_of(self), cairn_target, \
                       &cairn_event_of_##T, &cairn_copy);                                                \
        }                                                                                                \
    } while (false)

// A value that lasts to the end of the statement, and a list that lasts as long as the def that it is in.
#ifdef __cplusplus
template <typename T> const T* cairn_address_of(const T& value)
{
    return &value;
}
#define CAIRN_TEMPORARY(T, ...) cairn_address_of(T{__VA_ARGS__})
#define CAIRN_LASTING_LIST(name, Item, ...) \
    ([] {                                   \
        static Item name[] = {__VA_ARGS__}; \
        return name;                        \
    }())
#else
#define CAIRN_TEMPORARY(T, ...) (&(const T){__VA_ARGS__})
#define CAIRN_LASTING_LIST(name, Item, ...) ((Item[]){__VA_ARGS__})
#endif

#define CAIRN_EVENT_TABLE(linkage, T, event_name, ...)   \
    linkage const cairn_event_def cairn_event_of_##T = { \
        .type = CAIRN_TYPE(T), .name = event_name, .help = __VA_ARGS__};

CAIRN_INLINE cairn_entity cairn_own_target(const cairn_self* self)
{
    const cairn_entity target = {self->private_entity, 0};
    return target;
}

/// No entity has generation 0, so a handle that claims it is as dead as the null one.
CAIRN_INLINE cairn_entity cairn_other_target(cairn_entity target)
{
    target.index = target.generation != 0 ? target.index : 0;
    return target;
}

#endif
