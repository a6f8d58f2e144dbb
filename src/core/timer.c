// Deferred events. They wait in a binary heap, by the frame they are due and then the order they were raised.
#include "core/events.h"

static bool is_sooner(const cairn_timer* a, const cairn_timer* b)
{
    return a->due != b->due ? a->due < b->due : a->sequence < b->sequence;
}

// Puts a timer at a place in the heap, or above it.
static void sift_up(cairn_timer* heap, uint32_t at, cairn_timer timer)
{
    for (; at > 0 && is_sooner(&timer, &heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = timer;
}

bool cairn_push_timer(cairn_world* world, cairn_timer timer)
{
    if (!CAIRN_ARRAY_RESERVE(world->heap, &world->timers, world->timers.count + 1)) {
        return false;
    }
    sift_up(world->timers.items, world->timers.count++, timer);
    return true;
}

static cairn_timer pop_timer(cairn_world* world)
{
    cairn_timer* heap = world->timers.items;
    const cairn_timer soonest = heap[0];
    const uint32_t count = --world->timers.count;
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && is_sooner(&heap[child + 1], &heap[child]) ? 1 : 0;
        if (!is_sooner(&heap[child], &heap[count])) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return soonest;
}

void cairn_set_timer(cairn_world* world, cairn_timer timer, const void* fields)
{
    if (world->timers.count >= world->limits.waiting_events) {
        cairn_note_fault(world, CAIRN_FAULT_TOO_MANY_EVENTS, timer.sender, timer.event->listing.name.hash + 1,
                         "deferred '%s' past the limit of %u waiting events", timer.event->def->name,
                         world->limits.waiting_events);
        return;
    }
    timer.due = world->frame + timer.delay;
    timer.sequence = world->timer_sequence++;
    timer.fields = cairn_copy_fields(world, timer.event, fields);
    if (timer.fields == NULL || !cairn_push_timer(world, timer)) {
        if (timer.fields != NULL) {
            cairn_free_fields(world, timer.event, timer.fields);
        }
        cairn_note_no_memory(world, timer.sender);
    } else if (cairn_is_tracing(world)) {
        cairn_trace_add(world, &(cairn_trace_record){.kind = CAIRN_TRACE_DEFERRED,
                                                     .cause = timer.cause,
                                                     .event = timer.event->def,
                                                     .system = cairn_def_of(timer.sender),
                                                     .entity = timer.target,
                                                     .other = timer.source,
                                                     .name = timer.note,
                                                     .frames = timer.delay,
                                                     .after = fields});
    }
}

// They are then overdue, and so arrive in the order in which they first fell due.
void cairn_unpark_timers(cairn_world* world)
{
    for (uint32_t i = 0; i < world->timers.count; i++) {
        cairn_timer timer = world->timers.items[i];
        if (timer.due >= CAIRN_PARKED && !cairn_world_is_stowed(world, timer.target)) {
            timer.due -= CAIRN_PARKED;
            sift_up(world->timers.items, i, timer);
        }
    }
    world->has_timers_to_unpark = false;
}

void cairn_release_timers(cairn_world* world)
{
    while (world->timers.count > 0 && world->timers.items[0].due <= world->frame) {
        cairn_timer timer = pop_timer(world);
        if (cairn_world_is_stowed(world, timer.target)) {
            timer.due += CAIRN_PARKED;
            sift_up(world->timers.items, world->timers.count++, timer);
            continue;
        }
        cairn_event_run run;
        if (!CAIRN_ARRAY_RESERVE(world->heap, &world->released_causes, world->released_causes.count + 1) ||
            !cairn_arena_extend(world, timer.event, 1, &run)) {
            cairn_free_fields(world, timer.event, timer.fields);
            cairn_note_no_memory(world, timer.sender);
            continue;
        }
        world->released_causes.items[world->released_causes.count++] = timer.cause;
        cairn_envelope* envelope = cairn_envelope_at(world->events.items, &run, 0);
        *envelope = (cairn_envelope){.target = timer.target.index};
        memcpy(envelope + 1, timer.fields, timer.event->def->type->size);
        cairn_free(world->heap, timer.fields, timer.event->def->type->size);
        cairn_route_released(world, &run, &timer);
        // Every request is committed before a frame begins, so no target is unborn and each event got a
        // serial.
        CAIRN_ASSERT(world->last_serial == world->released_causes.count);
    }
}
