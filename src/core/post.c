// Raising events. CAIRN_RAISE writes straight into the outbox while the type stays the same and there is
// room; everything else comes here. Which of the two an event takes depends on how rows were shared among
// threads, so neither may judge it: targets and limits are checked later, in the flush.
#include "core/events.h"

enum {
    LEAST_OUTBOX_SIZE = 4096 // Bytes.
};

void* cairn_copy_fields(cairn_world* world, const cairn_event_type* event, const void* fields)
{
    const cairn_type* type = event->def->type;
    void* copy = cairn_reallocate(world->heap, NULL, 0, type->size);
    if (copy != NULL && event->is_plain) {
        memcpy(copy, fields, type->size);
    } else if (copy != NULL && !cairn_value_copy(world->heap, type, copy, fields)) {
        cairn_free_fields(world, event, copy);
        copy = NULL;
    }
    return copy;
}

void cairn_free_fields(cairn_world* world, const cairn_event_type* event, void* fields)
{
    if (!event->is_plain) {
        cairn_value_free(world->heap, event->def->type, fields);
    }
    cairn_free(world->heap, fields, event->def->type->size);
}

void cairn_free_events(cairn_world* world, uint8_t* bytes, const cairn_event_run* run, uint32_t first)
{
    for (uint32_t i = first; i < run->count && !run->event->is_plain; i++) {
        cairn_value_free(world->heap, run->event->def->type, cairn_envelope_at(bytes, run, i) + 1);
    }
}

// Counts what CAIRN_RAISE has added to the last run.
static void shut_outbox(cairn_lane* lane)
{
    if (lane->outbox.event == NULL && lane->outbox.bare_event == NULL) {
        return;
    }
    cairn_event_run* run = &lane->runs.items[lane->runs.count - 1];
    const uint32_t used = (uint32_t)(lane->outbox.cursor - lane->bytes.items);
    const uint32_t added = (used - lane->bytes.count) / run->event->stride;
    run->count += added;
    lane->event_count += added;
    lane->bytes.count = used;
    lane->postmark_count += run->is_bare ? 0 : added;
    lane->outbox = (cairn_outbox){0};
}

// The postmark of a lane's first event lies just below this.
static cairn_postmark* top_of(const cairn_lane* lane)
{
    return (cairn_postmark*)(void*)lane->bytes.items + lane->bytes.capacity / sizeof(cairn_postmark);
}

static void open_outbox(cairn_lane* lane, const cairn_event_type* event, bool is_bare)
{
    cairn_postmark* postmarks = top_of(lane) - lane->postmark_count;
    lane->outbox = (cairn_outbox){
        .event = is_bare ? NULL : event->def,
        .bare_event = is_bare ? event->def : NULL,
        .cursor = lane->bytes.items + lane->bytes.count,
        .last_room = (uint8_t*)postmarks - event->stride,
        .postmarks = postmarks,
    };
}

static bool make_room(cairn_world* world, cairn_lane* lane, const cairn_event_type* event)
{
    const uint64_t needed =
        lane->bytes.count + event->stride + (lane->postmark_count + 2ULL) * sizeof(cairn_postmark);
    if (needed <= lane->bytes.capacity) {
        return true;
    }
    const size_t old_top = lane->bytes.capacity / sizeof(cairn_postmark);
    if (!CAIRN_ARRAY_RESERVE(world->heap, &lane->bytes,
                             needed > LEAST_OUTBOX_SIZE ? needed : LEAST_OUTBOX_SIZE)) {
        return false;
    }
    const cairn_postmark* postmarks =
        (cairn_postmark*)(void*)lane->bytes.items + old_top - lane->postmark_count;
    memmove(top_of(lane) - lane->postmark_count, postmarks, lane->postmark_count * sizeof *postmarks);
    return true;
}

// Returns room for one more event at the end of a lane, or null.
static cairn_envelope* extend_lane(cairn_world* world, cairn_lane* lane, const cairn_event_type* event,
                                   uint32_t delay, bool is_bare, cairn_name note)
{
    if (!make_room(world, lane, event)) {
        return NULL;
    }
    const cairn_event_run* last = lane->runs.count > 0 ? &lane->runs.items[lane->runs.count - 1] : NULL;
    if ((last == NULL || last->event != event || last->delay != delay || last->is_bare != is_bare ||
         !cairn_name_equals(last->note, note)) &&
        !CAIRN_ARRAY_PUSH(world->heap, &lane->runs,
                          (cairn_event_run){event, lane->bytes.count, 0, delay, is_bare, note})) {
        return NULL;
    }
    cairn_event_run* run = &lane->runs.items[lane->runs.count - 1];
    lane->bytes.count += event->stride;
    lane->event_count++;
    return cairn_envelope_at(lane->bytes.items, run, run->count++);
}

static void post_to_lane(cairn_call* call, cairn_envelope envelope, cairn_postmark postmark,
                         const cairn_event_type* event, uint32_t delay, const void* fields)
{
    cairn_world* world = call->world;
    cairn_lane* lane = call->lane;
    shut_outbox(lane);
    if (lane->event_count > world->limits.events_per_frame) {
        return; // The flush reports it. This only stops a runaway from filling memory.
    }
    const int32_t opens = event->def->opens;
    if (delay == 0 &&
        ((opens != 0 && call->system->listing.order >= opens) || !cairn_name_is_empty(call->note))) {
        delay = 1;
    }
    const bool is_bare =
        delay == 0 && postmark.cause == 0 && envelope.serial == 0 && envelope.target == postmark.source;
    cairn_envelope* room = extend_lane(world, lane, event, delay, is_bare, call->note);
    if (room == NULL) {
        cairn_note_no_memory(world, call->system);
        return;
    }
    *room = envelope;
    if (!is_bare) {
        *(top_of(lane) - ++lane->postmark_count) = postmark;
    }
    if (event->is_plain) {
        memcpy(room + 1, fields, event->def->type->size);
    } else if (!cairn_value_copy(world->heap, event->def->type, room + 1, fields)) {
        cairn_note_no_memory(world, call->system);
    }
    if (event->is_plain && delay == 0) {
        open_outbox(lane, event, is_bare);
    }
}

static void post(cairn_call* call, cairn_envelope envelope, cairn_postmark postmark,
                 const cairn_event_def* def, uint32_t delay, const void* fields)
{
    const cairn_event_type* event =
        cairn_may_change(call, "raise an event") ? cairn_need_event_type(call, def) : NULL;
    if (event == NULL) {
        return;
    }
    if (call->kind == CAIRN_CALL_FRAME || call->kind == CAIRN_CALL_PARALLEL) {
        post_to_lane(call, envelope, postmark, event, delay, fields);
    } else {
        cairn_timer timer = cairn_describe_event(call->world, event, call->system, envelope, postmark);
        timer.cause = call->cause;
        timer.note = call->note;
        timer.delay = delay > 0 ? delay : 1;
        cairn_set_timer(call->world, timer, fields);
    }
}

void cairn_post(cairn_call* call, uint32_t source, uint32_t cause, cairn_entity target,
                const cairn_event_def* event, const void* fields)
{
    post(call, (cairn_envelope){target.index, target.generation}, (cairn_postmark){source, cause}, event, 0,
         fields);
}

void cairn_send(cairn_self* self, cairn_entity target, uint32_t frames, const cairn_event_def* event,
                const void* fields)
{
    target = cairn_other_target(target);
    post(self->private_call, (cairn_envelope){target.index, target.generation},
         (cairn_postmark){self->private_entity, cairn_cause_of(self)}, event, frames, fields);
}

// How many of a run's events fit within this frame's limit.
static uint32_t admit(cairn_world* world, const cairn_event_run* run, const cairn_system_type* sender)
{
    const uint32_t room = world->limits.events_per_frame - world->raised_count;
    if (run->count > room) {
        cairn_note_fault(world, CAIRN_FAULT_TOO_MANY_EVENTS, sender, run->event->listing.name.hash,
                         "raised '%s' past the limit of %u events in a frame", run->event->def->name,
                         world->limits.events_per_frame);
    }
    const uint32_t admitted = run->count < room ? run->count : room;
    world->raised_count += admitted;
    return admitted;
}

// Returns how many of the run's events, with their lists, now belong to the frame's arena.
static uint32_t flush_run(cairn_world* world, uint8_t* bytes, const cairn_event_run* run,
                          const cairn_postmark* postmark, const cairn_system_type* sender)
{
    const uint32_t count = admit(world, run, sender);
    if (run->delay > 0 || count == 0) {
        for (uint32_t i = 0; i < count; i++) {
            const cairn_envelope* envelope = cairn_envelope_at(bytes, run, i);
            cairn_timer timer = cairn_describe_event(world, run->event, sender, *envelope, *(postmark - i));
            timer.delay = run->delay;
            timer.note = run->note;
            cairn_set_timer(world, timer, envelope + 1);
        }
        return 0;
    }
    cairn_event_run kept;
    if (!cairn_arena_extend(world, run->event, count, &kept)) {
        cairn_note_no_memory(world, sender);
        return 0;
    }
    memcpy(world->events.items + kept.offset, bytes + run->offset, (size_t)count * run->event->stride);
    cairn_route_run(world, &kept, run->is_bare ? NULL : postmark, sender);
    return count;
}

void cairn_lane_flush(cairn_world* world, cairn_lane* lane, const cairn_system_type* sender)
{
    shut_outbox(lane);
    uint32_t done = 0;
    for (uint32_t i = 0; i < lane->runs.count; i++) {
        const cairn_event_run* run = &lane->runs.items[i];
        const uint32_t kept = flush_run(world, lane->bytes.items, run, top_of(lane) - done - 1, sender);
        cairn_free_events(world, lane->bytes.items, run, kept);
        done += run->is_bare ? 0 : run->count;
    }
    lane->runs.count = 0;
    lane->bytes.count = 0;
    lane->event_count = 0;
    lane->postmark_count = 0;
}
