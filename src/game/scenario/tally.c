// Checks claims about what happens: events, which it gathers from the trace, and faults.
#include "game/scenario/play.h"

#include <string.h>

// An event of the last frame, as the last system left it.
typedef struct outcome {
    const cairn_event_def* event;
    cairn_entity target;
    const void* fields;
    const cairn_trace_record* cancellation;
    bool is_dropped; // Its target was dead.
} outcome;

typedef struct outcomes {
    CAIRN_ARRAY(outcome) list;
    cairn_table by_id;
} outcomes;

static bool gather(cairn_allocator allocator, outcomes* all, const cairn_trace_record* record)
{
    if (record->kind == CAIRN_TRACE_RAISED) {
        return record->after != NULL &&
               CAIRN_ARRAY_PUSH(
                   allocator, &all->list,
                   (outcome){.event = record->event, .target = record->entity, .fields = record->after}) &&
               cairn_table_set(allocator, &all->by_id, record->id.number, all->list.count - 1);
    }
    const uint64_t index = cairn_table_get(&all->by_id, record->id.number);
    if (index >= all->list.count) {
        return true;
    }
    outcome* known = &all->list.items[index];
    if (record->kind == CAIRN_TRACE_HANDLED && record->after != NULL) {
        known->fields = record->after;
    } else if (record->kind == CAIRN_TRACE_CANCELLED) {
        known->cancellation = record;
    } else if (record->kind == CAIRN_TRACE_MISSED && record->miss == CAIRN_MISS_DEAD) {
        known->is_dropped = true;
    }
    return true;
}

static bool fits(const cairn_play* play, const cairn_claim* claim, const outcome* event)
{
    const cairn_trace_record* cancellation = event->cancellation;
    if (event->event != claim->event || event->is_dropped ||
        (cancellation != NULL) != (claim->kind == CAIRN_CLAIM_CANCELLED) ||
        (claim->subject != CAIRN_NOBODY && !cairn_entity_equals(event->target, play->cast[claim->subject]))) {
        return false;
    }
    if (cancellation != NULL &&
        ((claim->system != NULL && cancellation->system != claim->system) ||
         (claim->text != NULL &&
          (cancellation->text == NULL || strstr(cancellation->text, claim->text) == NULL)))) {
        return false;
    }
    return claim->pattern == NULL ||
           cairn_pattern_matches(claim->pattern, event->fields, play->cast, &(cairn_mismatch){0});
}

static void describe_event(const cairn_play* play, const cairn_claim* claim, cairn_text* words)
{
    cairn_text_format(words, "'%s'", claim->event->name);
    if (claim->subject != CAIRN_NOBODY) {
        cairn_text_format(words, " on %s", play->plan->labels[claim->subject]);
    }
    if (claim->pattern != NULL) {
        cairn_text_add(words, " with ");
        cairn_pattern_describe(claim->pattern, words);
    }
}

static void add_count(cairn_text* words, uint32_t count)
{
    if (count == 1) {
        cairn_text_add(words, "once");
    } else {
        cairn_text_format(words, "%u times", count);
    }
}

static void tell_failure(cairn_play* play, const cairn_stage_cue* cue, const cairn_claim* claim,
                         const cairn_pattern* times)
{
    static const char* const hopes[] = {" to happen", " to be cancelled", " never to happen"};
    const uint32_t count = play->tallies[claim->index];
    const bool is_cancelled = claim->kind == CAIRN_CLAIM_CANCELLED;
    cairn_text words = {.allocator = play->def.allocator};
    describe_event(play, claim, &words);
    cairn_text_add(&words, hopes[claim->kind - CAIRN_CLAIM_HAPPENED]);
    if (claim->system != NULL) {
        cairn_text_format(&words, " by '%s'", claim->system->name);
    }
    if (claim->text != NULL) {
        cairn_text_format(&words, " because \"%s\"", claim->text);
    }
    if (times != NULL) {
        const bool is_one =
            times->number == 1 || (times->value != NULL && *(const uint32_t*)times->value == 1);
        cairn_text_add(&words, " ");
        cairn_pattern_describe(times, &words);
        cairn_text_add(&words, is_one ? " time" : " times");
    }
    if (count == 0) {
        cairn_text_add(&words, is_cancelled ? ", but it never was" : ", but it never did");
    } else {
        cairn_text_add(&words, is_cancelled ? ", but it was " : ", but it did ");
        add_count(&words, count);
    }
    cairn_play_fail(play, claim->place, cue->first, "expected %s", cairn_text_string(&words));
    cairn_play_has_memory(play, !words.failed);
    cairn_text_free(&words);
    cairn_play_explain(play, claim, claim->kind == CAIRN_CLAIM_NEVER ? play->frame : cue->first);
}

static void judge_event(cairn_play* play, const cairn_stage_cue* cue, const cairn_claim* claim,
                        const outcomes* all)
{
    uint32_t* count = &play->tallies[claim->index];
    for (uint32_t i = 0; i < all->list.count; i++) {
        *count += fits(play, claim, &all->list.items[i]) ? 1 : 0;
    }
    cairn_mismatch mismatch = {0};
    bool holds = *count > 0 || play->frame < cue->last;
    if (claim->kind == CAIRN_CLAIM_NEVER) {
        holds = *count == 0;
    } else if (claim->times != NULL && play->frame == cue->last) {
        holds = cairn_pattern_matches(claim->times, count, play->cast, &mismatch);
    }
    if (!holds) {
        tell_failure(play, cue, claim, mismatch.pattern);
    }
}

void cairn_play_tally_events(cairn_play* play)
{
    const cairn_trace_span span = cairn_world_trace_span(play->world);
    const bool is_whole = span.first <= play->tallied;
    outcomes all = {0};
    bool has_memory = true;
    for (uint64_t number = play->tallied; number < span.end && is_whole && has_memory; number++) {
        has_memory = gather(play->def.allocator, &all, cairn_world_trace_at(play->world, number));
    }
    play->tallied = span.end;
    for (uint32_t i = 0; i < play->open.count && cairn_play_has_memory(play, has_memory); i++) {
        const cairn_stage_cue* cue = play->open.items[i].cue;
        for (const cairn_claim* claim = cue->claims; claim != NULL; claim = claim->next) {
            if (!cairn_claim_is_counted(claim) || claim->kind == CAIRN_CLAIM_FAULT) {
                continue;
            }
            if (is_whole) {
                judge_event(play, cue, claim, &all);
            } else {
                cairn_play_fail(play, claim->place, play->frame,
                                "too much happened in this frame to count its events; use fewer entities");
            }
        }
    }
    CAIRN_ARRAY_FREE(play->def.allocator, &all.list);
    cairn_table_free(play->def.allocator, &all.by_id);
}

// Faults.

static bool is_expected(cairn_play* play, const cairn_fault* fault)
{
    bool expected = false;
    for (uint32_t i = 0; i < play->open.count; i++) {
        for (const cairn_claim* claim = play->open.items[i].cue->claims; claim != NULL; claim = claim->next) {
            if (claim->kind == CAIRN_CLAIM_FAULT && strstr(fault->text, claim->text) != NULL) {
                play->tallies[claim->index]++;
                expected = true;
            }
        }
    }
    return expected;
}

void cairn_play_tally_faults(cairn_play* play)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(play->world, &count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_fault* fault = &faults[i];
        if (cairn_play_has_memory(play, fault->code != CAIRN_FAULT_OUT_OF_MEMORY) &&
            !is_expected(play, fault)) {
            cairn_play_fail(play, play->scenario->place, play->frame, "%s", fault->text);
            cairn_play_explain(play, &(cairn_claim){.kind = CAIRN_CLAIM_FAULT, .system = fault->system},
                               play->frame);
        }
    }
    cairn_world_clear_faults(play->world);
}

void cairn_play_judge_faults(cairn_play* play)
{
    for (uint32_t i = 0; i < play->open.count; i++) {
        const cairn_stage_cue* cue = play->open.items[i].cue;
        for (const cairn_claim* claim = cue->claims; claim != NULL && cue->last == play->frame;
             claim = claim->next) {
            if (claim->kind == CAIRN_CLAIM_FAULT && play->tallies[claim->index] == 0) {
                cairn_play_fail(play, claim->place, cue->first,
                                "expected a fault that says \"%s\", but there was none", claim->text);
            }
        }
    }
}
