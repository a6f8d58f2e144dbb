#include "editor/inspector/paths.h"

#include <stdlib.h>

enum {
    MOST_EVENTS = 500
};

bool cairn_is_in_scope(const cairn_inspector* inspector, uint32_t entry)
{
    const cairn_why_entry* entries = inspector->history->entries.items;
    const cairn_why_record* record = &entries[entry].record;
    const cairn_entity wanted = inspector->selected;
    if (record->kind != CAIRN_TRACE_RAISED && record->kind != CAIRN_TRACE_DEFERRED) {
        return false;
    }
    bool has_part = inspector->shows_everyone || cairn_entity_is_null(wanted) ||
                    cairn_entity_equals(record->entity, wanted) ||
                    cairn_entity_equals(record->other, wanted) ||
                    cairn_entity_equals(cairn_world_holder_of(inspector->world, record->entity), wanted);
    for (uint32_t at = entries[entry].first_child; at != 0 && !has_part; at = entries[at].next_sibling) {
        has_part =
            cairn_is_meeting(&entries[at].record) && cairn_entity_equals(entries[at].record.entity, wanted);
    }
    return has_part;
}

bool cairn_is_on_show(const cairn_inspector* inspector, uint32_t entry)
{
    return cairn_is_in_scope(inspector, entry) &&
           cairn_table_get(&inspector->hidden_events,
                           cairn_name_of(cairn_record_in(inspector, entry)->event).hash) != 1;
}

uint32_t cairn_first_entry_from(const cairn_inspector* inspector, uint64_t frame)
{
    uint32_t low = 1;
    for (uint32_t high = inspector->history->entries.count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (cairn_record_in(inspector, middle)->frame < frame) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// The host acts between frames.
static uint32_t column_of(const cairn_inspector* inspector, const char* system)
{
    const uint64_t rank =
        system != NULL ? cairn_table_get(&inspector->ranks, cairn_name_of(system).hash) : CAIRN_ABSENT;
    return rank != CAIRN_ABSENT ? (uint32_t)rank + 1 : CAIRN_EARLIER_COLUMN;
}

static cairn_entity outermost(const cairn_world* world, cairn_entity entity)
{
    const cairn_entity holder = cairn_world_holder_of(world, entity);
    return cairn_entity_is_null(holder) ? entity : outermost(world, holder);
}

static cairn_event_lane lane_for(const cairn_inspector* inspector, const cairn_halt* halt)
{
    const cairn_entity root = outermost(inspector->world, halt->entity);
    const bool is_first = cairn_entity_equals(root, outermost(inspector->world, inspector->selected));
    return (cairn_event_lane){halt->entity, halt->event,
                              (uint64_t)(is_first ? 0 : root.index) << 32U |
                                  (cairn_entity_equals(root, halt->entity) ? 0 : halt->entity.index)};
}

static int compare_lanes(const void* a, const void* b)
{
    const cairn_event_lane* one = a;
    const cairn_event_lane* other = b;
    if (one->band != other->band) {
        return one->band < other->band ? -1 : 1;
    }
    return (one->event > other->event) - (one->event < other->event);
}

static bool add_halt(const cairn_inspector* inspector, cairn_paths* paths, cairn_halt halt)
{
    const cairn_event_lane lane = lane_for(inspector, &halt);
    bool is_there = false;
    for (uint32_t i = paths->lanes.count; i > 0 && paths->lanes.items[i - 1].event == halt.event; i--) {
        is_there = is_there || paths->lanes.items[i - 1].band == lane.band;
    }
    return (is_there || CAIRN_ARRAY_PUSH(inspector->allocator, &paths->lanes, lane)) &&
           CAIRN_ARRAY_PUSH(inspector->allocator, &paths->halts, halt);
}

// A cancelling follows the record of the same system's handling, and an event for the dead ends where it
// began.
static bool add_meeting(const cairn_inspector* inspector, cairn_paths* paths, uint32_t event, uint32_t entry)
{
    const cairn_why_record* record = cairn_record_in(inspector, entry);
    cairn_halt halt = {
        CAIRN_HALT_MISSED, event, entry, record->entity, column_of(inspector, record->system), 0};
    cairn_halt* last = &paths->halts.items[paths->halts.count - 1];
    if (record->kind == CAIRN_TRACE_CANCELLED || record->miss == CAIRN_MISS_DEAD) {
        last->kind = CAIRN_HALT_CANCELLED;
        last->entry = entry;
        return true;
    }
    if (record->kind == CAIRN_TRACE_HANDLED) {
        halt.kind = record->text != NULL ? CAIRN_HALT_CHANGED : CAIRN_HALT_HEARD;
    }
    const bool is_shown = halt.kind != CAIRN_HALT_MISSED || inspector->shows_all_misses ||
                          cairn_entity_equals(record->entity, cairn_record_in(inspector, event)->entity) ||
                          cairn_entity_equals(record->entity, inspector->selected);
    return !is_shown || add_halt(inspector, paths, halt);
}

static bool add_path(const cairn_inspector* inspector, cairn_paths* paths, uint32_t event)
{
    const cairn_why_entry* entries = inspector->history->entries.items;
    const cairn_why_record* record = &entries[event].record;
    const bool waits = record->kind == CAIRN_TRACE_DEFERRED;
    const cairn_halt arrival = {CAIRN_HALT_DEFERRED,
                                event,
                                event,
                                record->entity,
                                waits ? CAIRN_LATER_COLUMN : CAIRN_EARLIER_COLUMN,
                                0};
    const cairn_halt raising = {CAIRN_HALT_RAISED,
                                event,
                                event,
                                cairn_entity_is_null(record->other) ? record->entity : record->other,
                                column_of(inspector, record->system),
                                0};
    bool is_well = add_halt(inspector, paths, !waits && record->count > 0 ? arrival : raising) &&
                   (!waits || add_halt(inspector, paths, arrival));
    for (uint32_t at = entries[event].first_child; at != 0 && is_well; at = entries[at].next_sibling) {
        is_well = !cairn_is_meeting(&entries[at].record) || add_meeting(inspector, paths, event, at);
    }
    return is_well;
}

static void sort_lanes(const cairn_inspector* inspector, cairn_paths* paths)
{
    qsort(paths->lanes.items, paths->lanes.count, sizeof *paths->lanes.items, compare_lanes);
    for (uint32_t i = 0; i < paths->halts.count; i++) {
        const cairn_event_lane lane = lane_for(inspector, &paths->halts.items[i]);
        const cairn_event_lane* found =
            bsearch(&lane, paths->lanes.items, paths->lanes.count, sizeof lane, compare_lanes);
        paths->halts.items[i].lane = (uint32_t)(found - paths->lanes.items);
    }
}

cairn_paths cairn_find_paths(const cairn_inspector* inspector, uint64_t frame)
{
    cairn_paths paths = {0};
    const uint32_t end = cairn_first_entry_from(inspector, frame + 1);
    bool is_well = true;
    for (uint32_t at = cairn_first_entry_from(inspector, frame); at < end && is_well; at++) {
        if (cairn_is_on_show(inspector, at)) {
            const bool has_room = paths.event_count < MOST_EVENTS;
            is_well = !has_room || add_path(inspector, &paths, at);
            *(has_room ? &paths.event_count : &paths.left_out) += 1;
        }
    }
    if (!is_well) {
        cairn_paths_free(inspector, &paths);
    } else if (paths.lanes.items != NULL) {
        sort_lanes(inspector, &paths);
    }
    return paths;
}

void cairn_paths_free(const cairn_inspector* inspector, cairn_paths* paths)
{
    CAIRN_ARRAY_FREE(inspector->allocator, &paths->halts);
    CAIRN_ARRAY_FREE(inspector->allocator, &paths->lanes);
    *paths = (cairn_paths){0};
}
