// Keeping a history within bounds, by making it anew from its newer entries.
#include "game/why/history.h"

// The tap names an entity only once, so the last name given at each index outlasts the cut.
static bool copy_names(const cairn_history* from, uint32_t end, cairn_history* to)
{
    cairn_table newest = {0};
    bool is_well = true;
    for (uint32_t at = 1; at < end && is_well; at++) {
        const cairn_why_record* record = &from->entries.items[at].record;
        is_well = record->kind != CAIRN_WHY_NAMED ||
                  cairn_table_set(from->allocator, &newest, record->entity.index, at);
    }
    for (uint32_t at = 1; at < end && is_well; at++) {
        cairn_why_record record = from->entries.items[at].record;
        if (record.kind == CAIRN_WHY_NAMED && cairn_table_get(&newest, record.entity.index) == at) {
            record.frame = from->entries.items[end].record.frame;
            is_well = cairn_history_add(to, &record);
        }
    }
    cairn_table_free(from->allocator, &newest);
    return is_well;
}

bool cairn_history_trim(cairn_history* history, uint32_t first)
{
    cairn_history* kept = cairn_history_create(history->allocator);
    bool is_well = kept != NULL && copy_names(history, first, kept);
    for (uint32_t at = first; at < history->entries.count && is_well; at++) {
        is_well = cairn_history_add(kept, &history->entries.items[at].record);
    }
    if (is_well &&
        cairn_history_add(kept, &(cairn_why_record){.kind = CAIRN_WHY_FRAME, .frame = history->frame})) {
        cairn_history old = *history;
        *history = *kept;
        history->tap = old.tap;
        old.tap = kept->tap;
        *kept = old;
    }
    cairn_history_destroy(kept);
    return is_well;
}
