// One event's story: where it came from, whom it met, who missed it, and what came of it.
#include "game/why/phrase.h"

#include <inttypes.h>

enum {
    MOST_CAUSES = 8,   // Besides the first of all.
    MOST_EFFECTS = 24, // In the whole tree.
    DEEPEST_EFFECT = 6,
    INDENT = 2, // Spaces to a level.
};

static const cairn_why_entry* entry_at(const cairn_history* history, uint32_t at)
{
    return &history->entries.items[at];
}

static const cairn_why_record* record_at(const cairn_history* history, uint32_t at)
{
    return &history->entries.items[at].record;
}

static void indent(cairn_history* history, uint32_t level)
{
    cairn_text_format(&history->answer, "%*s", (int)(level * INDENT), "");
}

// "this system is here because event N added it", on a line of its own.
static void tell_origin(cairn_history* history, uint32_t origin, uint32_t level)
{
    static const char* const halves[CAIRN_WHY_KIND_COUNT][2] = {
        [CAIRN_TRACE_SPAWNED] = {"{entity} is here because ", " spawned it in frame {frame}"},
        [CAIRN_TRACE_ADDED] = {"{system} is here because ", " added it in frame {frame}"},
        [CAIRN_TRACE_MOVED] = {"{system} is here because ", " moved it from {other} in frame {frame}"},
        [CAIRN_TRACE_MUTED] = {"{system} is silent because ", " muted it in frame {frame}"},
    };
    if (origin == 0) {
        return;
    }
    const cairn_why_record* change = record_at(history, origin);
    indent(history, level);
    cairn_say(history, origin, halves[change->kind][0]);
    cairn_say(history, origin, change->cause != 0 ? "event {cause}" : "a tick or the host");
    if (entry_at(history, origin)->parent != 0) {
        cairn_say(history, entry_at(history, origin)->parent, " ({event})");
    }
    cairn_say(history, origin, halves[change->kind][1]);
    cairn_say_source(history, origin);
    cairn_say(history, origin, "\n");
}

// "flinch on wolf #2.1, 1 frame earlier". The entity is left out when it is the target.
static void tell_sender(cairn_history* history, uint32_t at)
{
    const cairn_why_record* event = record_at(history, at);
    const bool is_elsewhere =
        !cairn_entity_is_null(event->other) && !cairn_entity_equals(event->other, event->entity);
    cairn_say(history, at, is_elsewhere ? "{system} on {other}" : "{system}");
    if (event->name != NULL) {
        cairn_say(history, at, ", for {name}");
    } else if (event->system != NULL && event->cause == 0) {
        // What a hook raises always waits, and nothing else tells it from a tick's.
        cairn_say(history, at, event->count == 0 ? " in its tick" : " in its tick or a hook");
    }
    if (event->kind == CAIRN_TRACE_RAISED && event->count > 0) {
        cairn_say(history, at, ", {count} frame{s} earlier");
    }
}

static void tell_outcome(cairn_history* history, uint32_t at)
{
    const cairn_why_record* stop = cairn_history_stop(history, at);
    if (stop != NULL && stop->kind == CAIRN_TRACE_CANCELLED) {
        cairn_text_add(&history->answer, ", cancelled by ");
        cairn_text_add_printable(&history->answer, stop->system != NULL ? stop->system : "the host");
    } else if (stop != NULL) {
        cairn_text_add(&history->answer, ", dropped");
    }
}

// An event on one line, as a cause or an effect of one in `frame`.
static void tell_briefly(cairn_history* history, uint32_t at, uint64_t frame)
{
    const cairn_why_record* event = record_at(history, at);
    const bool waits = event->kind == CAIRN_TRACE_DEFERRED;
    cairn_say(history, at, waits ? "not due until frame {due}: " : "event {id}: ");
    cairn_say(history, at, "{event} on {entity}");
    cairn_say(history, at, waits || event->frame == frame ? "" : " in frame {frame}");
    cairn_say(history, at, event->text != NULL ? " ({fields}), from " : ", from ");
    tell_sender(history, at);
    tell_outcome(history, at);
    cairn_say(history, at, "\n");
}

static void tell_cause(cairn_history* history, uint32_t at, uint32_t event)
{
    indent(history, 2);
    tell_briefly(history, at, record_at(history, event)->frame);
    tell_origin(history, entry_at(history, at)->origin, 3);
}

// A timer that sets itself again makes a chain as long as the run, so the middle of a long one is left out.
static void tell_causes(cairn_history* history, uint32_t event)
{
    const cairn_why_entry* entry = entry_at(history, event);
    if (entry->record.cause == 0) {
        return;
    }
    cairn_text_add(&history->answer, "  Because of, nearest first:\n");
    uint32_t at = event;
    for (uint32_t i = 0; i < entry->cause_count && i < MOST_CAUSES; i++) {
        at = entry_at(history, at)->parent;
        tell_cause(history, at, event);
    }
    if (entry->cause_count > MOST_CAUSES + 1) {
        cairn_text_format(&history->answer, "    ... %u more, and before those:\n",
                          entry->cause_count - MOST_CAUSES - 1);
    }
    if (entry->cause_count > MOST_CAUSES) {
        at = entry->first_cause;
        tell_cause(history, at, event);
    }
    if (record_at(history, at)->cause != 0) {
        cairn_say(history, at, "    event {cause}, which is not in the trace\n");
    }
}

static void tell_listener(cairn_history* history, uint32_t at)
{
    const cairn_why_record* record = record_at(history, at);
    const cairn_entity target = record_at(history, entry_at(history, at)->parent)->entity;
    if (record->miss == CAIRN_MISS_DEAD) {
        cairn_say(history, at, "    {entity} ");
    } else {
        cairn_say(history, at,
                  cairn_entity_equals(record->entity, target) ? "    {system} "
                                                              : "    {system} on {entity} ");
    }
}

static void tell_handling(cairn_history* history, uint32_t at)
{
    const cairn_why_record* record = record_at(history, at);
    const uint32_t next = entry_at(history, at)->next_sibling;
    const bool cancels = record_at(history, next)->kind == CAIRN_TRACE_CANCELLED;
    tell_listener(history, at);
    if (record->text != NULL) {
        cairn_say(history, at, cancels ? "changed {fields}\n      and " : "changed {fields}\n");
    }
    if (cancels) {
        cairn_say(history, next,
                  record_at(history, next)->text != NULL ? "cancelled it: {text}\n"
                                                         : "cancelled it, and gave no reason\n");
    } else if (record->text == NULL) {
        cairn_say(history, at, "left it as it was\n");
    }
    cairn_say(history, at, record->state != NULL ? "      Its own state: {state}\n" : "");
    tell_origin(history, entry_at(history, at)->origin, 3);
}

static void tell_miss(cairn_history* history, uint32_t at)
{
    tell_listener(history, at);
    cairn_say_miss(history, at);
    tell_origin(history, entry_at(history, at)->origin, 3);
}

// Returns how many of the event's records are of the kind.
static uint32_t tell_each(cairn_history* history, uint32_t event, cairn_trace_kind kind, const char* heading,
                          void (*tell)(cairn_history*, uint32_t))
{
    uint32_t count = 0;
    for (uint32_t at = entry_at(history, event)->first_child; at != 0;
         at = entry_at(history, at)->next_sibling) {
        if (record_at(history, at)->kind == kind) {
            cairn_text_add(&history->answer, count++ == 0 ? heading : "");
            tell(history, at);
        }
    }
    return count;
}

// The first of an event's effects from the entry `at` on, or 0.
static uint32_t effect_from(const cairn_history* history, uint32_t at)
{
    for (; at != 0; at = entry_at(history, at)->next_sibling) {
        const cairn_why_record* record = record_at(history, at);
        if (record->kind == CAIRN_TRACE_DEFERRED ? cairn_is_event(history, at) : !cairn_is_meeting(record)) {
            break;
        }
    }
    return at;
}

// Once `room` is used up, what is left at each level is only counted.
static void tell_effects(cairn_history* history, uint32_t event, uint32_t depth, uint32_t* room)
{
    uint32_t left_out = 0;
    for (uint32_t at = effect_from(history, entry_at(history, event)->first_child); at != 0;
         at = effect_from(history, entry_at(history, at)->next_sibling)) {
        if (*room == 0 || depth == DEEPEST_EFFECT) {
            left_out++;
            continue;
        }
        (*room)--;
        indent(history, 2 + depth);
        if (cairn_is_event(history, at)) {
            tell_briefly(history, at, record_at(history, event)->frame);
            tell_effects(history, at, depth + 1, room);
        } else {
            cairn_say_change(history, at);
            cairn_say(history, at, "\n");
        }
    }
    if (left_out > 0) {
        indent(history, 2 + depth);
        cairn_text_format(&history->answer, "... and %u more from event %" PRIu64 "\n", left_out,
                          record_at(history, event)->id);
    }
}

void cairn_tell_story(cairn_history* history, uint32_t at)
{
    const cairn_why_record* event = record_at(history, at);
    const bool waits = event->kind == CAIRN_TRACE_DEFERRED;
    cairn_say(history, at,
              waits ? "Not due until frame {due}: {event} on {entity}, deferred in frame {frame}"
                    : "Event {id}: {event} on {entity} in frame {frame}");
    tell_outcome(history, at);
    cairn_say(history, at, "\n  Raised by ");
    tell_sender(history, at);
    cairn_say(history, at, event->text != NULL ? ", with {fields}\n" : "\n");
    tell_origin(history, entry_at(history, at)->origin, 2);
    tell_origin(history, cairn_history_spawning(history, event->entity, at), 2);
    tell_causes(history, at);

    const uint32_t met = tell_each(history, at, CAIRN_TRACE_HANDLED, "  Met:\n", tell_handling);
    const uint32_t missed = tell_each(history, at, CAIRN_TRACE_MISSED, "  Never saw it:\n", tell_miss);
    if (met + missed == 0 && !waits) {
        cairn_say(
            history, at,
            "  Met nothing: no system on {entity} handles {event}. If one should, add it to the preset.\n");
    }
    if (effect_from(history, entry_at(history, at)->first_child) != 0) {
        uint32_t room = MOST_EFFECTS;
        cairn_say(history, at, "  Went on to cause:\n");
        tell_effects(history, at, 0, &room);
    }
    cairn_tell_troubles_beside(history, at);
}
