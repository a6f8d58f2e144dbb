#include "game/why/tap.h"

#include "base/value.h"
#include "game/why/spelling.h"

enum {
    RING_CAPACITY = 131072 // Records. It must hold a whole frame's.
};

static cairn_names* names_of(const cairn_world* world)
{
    return cairn_registry_names(cairn_world_registry(world));
}

static void hand_on(cairn_tap* tap, cairn_why_record record)
{
    record.frame = tap->frame;
    tap->failed = !tap->sink(tap->context, &record) || tap->failed;
}

static void reach_frame(cairn_tap* tap, uint64_t frame)
{
    if (!tap->has_begun || tap->frame != frame) {
        tap->has_begun = true;
        tap->frame = frame;
        hand_on(tap, (cairn_why_record){.kind = CAIRN_WHY_FRAME});
    }
}

static void name_entity(cairn_tap* tap, const cairn_world* world, cairn_entity entity, cairn_name preset)
{
    const uint64_t told = cairn_mix(entity.generation, preset.hash) >> 1U; // Never CAIRN_ABSENT.
    if (cairn_name_is_empty(preset) || cairn_table_get(&tap->named, entity.index) == told) {
        return;
    }
    tap->failed = !cairn_table_set(tap->allocator, &tap->named, entity.index, told) || tap->failed;
    hand_on(tap, (cairn_why_record){.kind = CAIRN_WHY_NAMED,
                                    .entity = entity,
                                    .name = cairn_names_find(names_of(world), preset)});
}

// One that has died since is named by the record of its destruction.
static void name_entities_in(cairn_tap* tap, const cairn_world* world, const cairn_type* type,
                             const void* value)
{
    if (type->form == CAIRN_FORM_ENTITY) {
        const cairn_entity* entity = value;
        name_entity(tap, world, *entity, cairn_world_preset_of(world, *entity));
    }
    for (uint32_t i = 0; i < type->field_count && !type->is_vector; i++) {
        name_entities_in(tap, world, type->fields[i].type, cairn_field_in(&type->fields[i], value));
    }
    const cairn_list list = type->item != NULL ? cairn_list_read(value) : (cairn_list){0};
    for (uint32_t i = 0; i < list.count; i++) {
        name_entities_in(tap, world, type->item, cairn_list_item(list, type->item->size, i));
    }
}

// The fields of `after`, or how they differ from `before` if there is one.
static const char* spell(cairn_tap* tap, const cairn_world* world, cairn_text* text, const cairn_type* type,
                         const void* before, const void* after)
{
    text->allocator = tap->allocator;
    cairn_text_truncate(text, 0);
    name_entities_in(tap, world, type, after);
    if (before != NULL) {
        name_entities_in(tap, world, type, before);
        cairn_spell_changes(text, type, before, after, names_of(world));
    } else {
        cairn_spell_fields(text, type, after, names_of(world));
    }
    if (text->failed) {
        tap->failed = true;
        cairn_text_free(text);
    }
    return text->length > 0 ? text->bytes : NULL;
}

static void convert(cairn_tap* tap, const cairn_world* world, const cairn_trace_record* from)
{
    reach_frame(tap, from->frame);
    name_entity(tap, world, from->entity, from->preset);
    name_entity(tap, world, from->other, from->other_preset);
    cairn_why_record record = {
        .kind = (uint8_t)from->kind,
        .miss = (uint8_t)from->miss,
        .count = from->frames,
        .id = from->id.number,
        .cause = from->cause.number,
        .entity = from->entity,
        .other = from->other,
        .event = from->event != NULL ? from->event->name : NULL,
        .system = from->system != NULL ? from->system->name : NULL,
        .name = cairn_name_is_empty(from->name) ? NULL : cairn_names_find(names_of(world), from->name),
        .text = from->text != NULL && from->text[0] != '\0' ? from->text : NULL,
    };
    if (from->event != NULL && from->after != NULL) {
        record.text = spell(tap, world, &tap->text, from->event->type, from->before, from->after);
    }
    if (from->system != NULL && from->state_after != NULL) {
        record.state =
            spell(tap, world, &tap->state, from->system->state, from->state_before, from->state_after);
    }
    hand_on(tap, record);
}

// The world keeps each fault once, with a count. So a count that has risen is a fault of the last frame.
static void drain_faults(cairn_tap* tap, const cairn_world* world, bool tells)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(world, &count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_seen_fault now = {cairn_mix(faults[i].frame, cairn_name_of(faults[i].text).hash),
                                      faults[i].count};
        const uint32_t earlier = tap->faults[i].key == now.key ? tap->faults[i].count : 0;
        if (tells && now.count > earlier) {
            hand_on(tap, (cairn_why_record){
                             .kind = CAIRN_WHY_FAULT, .count = now.count - earlier, .text = faults[i].text});
        }
        tap->faults[i] = now;
    }
    memset(tap->faults + count, 0, (CAIRN_MAX_FAULTS - count) * sizeof *tap->faults);
}

bool cairn_tap_drain(cairn_tap* tap, cairn_world* world)
{
    const bool was_on = cairn_world_is_traced(world);
    if (!was_on && !cairn_world_set_trace(world, &(cairn_trace_def){.capacity = RING_CAPACITY})) {
        return false;
    }
    const cairn_trace_span span = cairn_world_trace_span(world);
    tap->failed = false;
    if (!tap->has_begun || span.end < tap->next) {
        tap->next = span.first;
    }
    if (tap->next < span.first) {
        const uint64_t lost = span.first - tap->next;
        reach_frame(tap, cairn_world_trace_at(world, span.first)->frame);
        hand_on(tap, (cairn_why_record){.kind = CAIRN_WHY_LOST,
                                        .count = lost < UINT32_MAX ? (uint32_t)lost : UINT32_MAX});
        tap->next = span.first;
    }
    for (; tap->next < span.end; tap->next++) {
        const cairn_trace_record* record = cairn_world_trace_at(world, tap->next);
        if (record->kind != CAIRN_TRACE_TICKED) {
            convert(tap, world, record);
        }
    }
    reach_frame(tap, cairn_world_frame(world));
    drain_faults(tap, world, was_on);
    return !tap->failed;
}

void cairn_tap_free(cairn_tap* tap)
{
    cairn_table_free(tap->allocator, &tap->named);
    cairn_text_free(&tap->text);
    cairn_text_free(&tap->state);
}
