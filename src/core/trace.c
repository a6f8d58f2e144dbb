// The ring of trace records. Each owns copies of the values and text that it points to.
#include "core/world.h"

// Null when there is nothing to copy, or no memory: a gap in the trace must not become a fault in the world.
static const void* copy_value(cairn_world* world, const cairn_type* type, const void* value)
{
    void* copy = value != NULL ? cairn_reallocate(world->heap, NULL, 0, type->size) : NULL;
    if (copy != NULL && !cairn_value_copy(world->heap, type, copy, value)) {
        cairn_value_free(world->heap, type, copy);
        cairn_free(world->heap, copy, type->size);
        return NULL;
    }
    return copy;
}

static void free_value(cairn_world* world, const cairn_type* type, const void* value)
{
    if (value != NULL) {
        cairn_value_free(world->heap, type, (void*)value);
        cairn_free(world->heap, (void*)value, type->size);
    }
}

static void free_record(cairn_world* world, const cairn_trace_record* record)
{
    if (record->event != NULL) {
        free_value(world, record->event->type, record->before);
        free_value(world, record->event->type, record->after);
    }
    if (record->system != NULL) {
        free_value(world, record->system->state, record->state_before);
        free_value(world, record->system->state, record->state_after);
    }
    if (record->text != NULL) {
        cairn_free(world->heap, (void*)record->text, strlen(record->text) + 1);
    }
}

void cairn_trace_add(cairn_world* world, const cairn_trace_record* record)
{
    cairn_trace* trace = &world->trace;
    if (!cairn_is_tracing(world)) {
        return;
    }
    cairn_trace_record* kept = &trace->records[trace->end % trace->def.capacity];
    if (trace->end++ >= trace->def.capacity) {
        free_record(world, kept);
    }
    *kept = *record;
    kept->frame = world->frame;
    kept->preset = cairn_world_preset_of(world, record->entity);
    kept->other_preset = cairn_world_preset_of(world, record->other);
    if (record->event != NULL) {
        kept->before = copy_value(world, record->event->type, record->before);
        kept->after = copy_value(world, record->event->type, record->after);
    }
    if (record->system != NULL) {
        kept->state_before = copy_value(world, record->system->state, record->state_before);
        kept->state_after = copy_value(world, record->system->state, record->state_after);
    }
    if (record->text != NULL) {
        const size_t size = strlen(record->text) + 1;
        char* text = cairn_reallocate(world->heap, NULL, 0, size);
        kept->text = text != NULL ? memcpy(text, record->text, size) : NULL;
    }
}

bool cairn_world_set_trace(cairn_world* world, const cairn_trace_def* def)
{
    CAIRN_ASSERT(!world->busy && "the trace is set between frames");
    cairn_trace* trace = &world->trace;
    for (uint32_t i = 0; i < trace->def.capacity && i < trace->end; i++) {
        free_record(world, &trace->records[i]);
    }
    cairn_free(world->allocator, trace->records, trace->def.capacity * sizeof *trace->records);
    *trace = (cairn_trace){0};
    if (def == NULL || def->capacity == 0) {
        return true;
    }
    // Not zeroed, so that a large ring costs only as much as is used.
    trace->records = cairn_reallocate(world->allocator, NULL, 0, def->capacity * sizeof *trace->records);
    if (trace->records != NULL) {
        trace->def = *def;
    }
    return trace->records != NULL;
}

bool cairn_world_is_traced(const cairn_world* world)
{
    return cairn_is_tracing(world);
}

cairn_trace_span cairn_world_trace_span(const cairn_world* world)
{
    const cairn_trace* trace = &world->trace;
    return (cairn_trace_span){trace->end > trace->def.capacity ? trace->end - trace->def.capacity : 0,
                              trace->end};
}

const cairn_trace_record* cairn_world_trace_at(const cairn_world* world, uint64_t number)
{
    const cairn_trace_span span = cairn_world_trace_span(world);
    return number >= span.first && number < span.end
               ? &world->trace.records[number % world->trace.def.capacity]
               : NULL;
}
