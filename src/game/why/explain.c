// Finding the events that a query asks about.
#include "game/why/phrase.h"

#include <string.h>

static bool is_same(const char* text, const char* wanted)
{
    return text != NULL && strcmp(text, wanted) == 0;
}

static bool is_wanted(const cairn_history* history, const cairn_why_query* query, cairn_entity entity,
                      uint32_t at)
{
    const cairn_entity wanted = query->entity;
    if (!cairn_entity_is_null(wanted) &&
        (entity.index != wanted.index ||
         (wanted.generation != 0 && entity.generation != wanted.generation))) {
        return false;
    }
    return query->name == NULL || is_same(cairn_history_label_of(history, entity), query->name) ||
           is_same(cairn_history_preset(history, entity, at), query->name);
}

static bool involves_wanted(const cairn_history* history, const cairn_why_query* query, uint32_t event)
{
    const cairn_why_entry* entries = history->entries.items;
    const cairn_why_record* record = &entries[event].record;
    bool involves =
        is_wanted(history, query, record->entity, event) || is_wanted(history, query, record->other, event);
    for (uint32_t at = entries[event].first_child; at != 0 && !involves; at = entries[at].next_sibling) {
        involves =
            cairn_is_meeting(&entries[at].record) && is_wanted(history, query, entries[at].record.entity, at);
    }
    return involves;
}

bool cairn_history_matches(const cairn_history* history, const cairn_why_query* query, uint32_t at)
{
    const cairn_why_record* record = &history->entries.items[at].record;
    return cairn_is_event(history, at) && record->frame >= query->first_frame &&
           (query->last_frame == 0 || record->frame <= query->last_frame) &&
           (query->id.number == 0 || record->id == query->id.number) &&
           (query->event == NULL || is_same(record->event, query->event)) &&
           involves_wanted(history, query, at);
}

cairn_status cairn_history_explain(cairn_history* history, const cairn_why_query* query,
                                   cairn_why_answer* answer)
{
    uint32_t count = 0;
    for (uint32_t at = 1; at < history->entries.count; at++) {
        count += cairn_history_matches(history, query, at) ? 1U : 0U;
    }
    const uint32_t shown = query->limit != 0 && query->limit < count ? query->limit : count;
    const uint32_t first = query->newest ? count - shown : 0;

    cairn_text_free(&history->answer);
    for (uint32_t at = 1, passed = 0; passed < first + shown; at++) {
        if (cairn_history_matches(history, query, at) && passed++ >= first) {
            cairn_text_add(&history->answer, passed > first + 1 ? "\n" : "");
            cairn_tell_story(history, at);
        }
    }
    if (history->answer.failed) {
        *answer = (cairn_why_answer){.text = ""};
        return CAIRN_OUT_OF_MEMORY;
    }
    *answer = (cairn_why_answer){cairn_text_string(&history->answer), count, shown};
    return CAIRN_OK;
}
