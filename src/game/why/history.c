#include "game/why/history.h"

#include <string.h>

static bool add_from_tap(void* history, const cairn_why_record* record)
{
    return cairn_history_add(history, record);
}

cairn_history* cairn_history_create(cairn_allocator allocator)
{
    cairn_history* history = cairn_allocate(allocator, sizeof *history);
    if (history == NULL) {
        return NULL;
    }
    history->allocator = allocator;
    history->tap = (cairn_tap){.allocator = allocator, .sink = add_from_tap, .context = history};
    history->texts.allocator = allocator;
    history->answer.allocator = allocator;
    if (!CAIRN_ARRAY_PUSH(allocator, &history->entries, (cairn_why_entry){.record.kind = CAIRN_WHY_FRAME})) {
        cairn_history_destroy(history);
        return NULL;
    }
    return history;
}

void cairn_history_destroy(cairn_history* history)
{
    if (history == NULL) {
        return;
    }
    const cairn_allocator allocator = history->allocator;
    cairn_tap_free(&history->tap);
    CAIRN_ARRAY_FREE(allocator, &history->entries);
    CAIRN_ARRAY_FREE(allocator, &history->troubles);
    cairn_arena_free(&history->texts);
    CAIRN_ARRAY_FREE(allocator, &history->words);
    cairn_table_free(allocator, &history->word_numbers);
    cairn_table_free(allocator, &history->events);
    cairn_table_free(allocator, &history->presets);
    cairn_table_free(allocator, &history->labels);
    cairn_table_free(allocator, &history->origins);
    cairn_text_free(&history->answer);
    cairn_free(allocator, history, sizeof *history);
}

// CAIRN_ABSENT when out of memory.
static uint64_t number_word(cairn_history* history, const char* word)
{
    const uint64_t hash = cairn_name_of(word).hash;
    const uint64_t known = cairn_table_get(&history->word_numbers, hash);
    if (known != CAIRN_ABSENT) {
        return known;
    }
    const uint32_t number = history->words.count;
    const char* copy = cairn_arena_copy_text(&history->texts, word, strlen(word));
    const bool is_kept = copy != NULL && CAIRN_ARRAY_PUSH(history->allocator, &history->words, copy) &&
                         cairn_table_set(history->allocator, &history->word_numbers, hash, number);
    return is_kept ? number : CAIRN_ABSENT;
}

// These two point a text at the history's own copy.
static bool keep_word(cairn_history* history, const char** word)
{
    if (*word == NULL) {
        return true;
    }
    const uint64_t number = number_word(history, *word);
    *word = number != CAIRN_ABSENT ? history->words.items[number] : NULL;
    return *word != NULL;
}

static bool keep_text(cairn_history* history, const char** text)
{
    if (*text == NULL) {
        return true;
    }
    *text = cairn_arena_copy_text(&history->texts, *text, strlen(*text));
    return *text != NULL;
}

static uint32_t find_entry(const cairn_table* table, uint64_t key)
{
    const uint64_t index = cairn_table_get(table, key);
    return index != CAIRN_ABSENT ? (uint32_t)index : 0;
}

static uint64_t origin_key(cairn_entity entity, const char* system, bool is_mute)
{
    return cairn_mix(cairn_entity_key(entity), cairn_name_of(system).hash) + (is_mute ? 1 : 0);
}

static uint32_t find_origin(const cairn_history* history, const cairn_why_record* record)
{
    const bool is_raised = record->kind == CAIRN_TRACE_RAISED || record->kind == CAIRN_TRACE_DEFERRED;
    if (record->system == NULL || !(is_raised || cairn_is_meeting(record))) {
        return 0;
    }
    return find_entry(&history->origins, origin_key(is_raised ? record->other : record->entity,
                                                    record->system, record->miss == CAIRN_MISS_MUTED));
}

static void link_to_event(cairn_history* history, uint32_t index)
{
    cairn_why_entry* entries = history->entries.items;
    const cairn_why_record* record = &entries[index].record;
    const uint64_t id = cairn_is_meeting(record) ? record->id : record->cause;
    const uint32_t parent = id != 0 ? find_entry(&history->events, id) : 0;
    if (parent != 0) {
        const uint32_t last = entries[parent].last_child;
        *(last != 0 ? &entries[last].next_sibling : &entries[parent].first_child) = index;
        entries[parent].last_child = index;
        entries[index].parent = parent;
        entries[index].first_cause = entries[parent].parent != 0 ? entries[parent].first_cause : parent;
        entries[index].cause_count = entries[parent].cause_count + 1;
    }
}

// Puts an entry where later ones will look for it.
static bool file_entry(cairn_history* history, uint32_t index)
{
    const cairn_allocator allocator = history->allocator;
    cairn_why_entry* entry = &history->entries.items[index];
    const cairn_why_record* record = &entry->record;
    switch (record->kind) {
    case CAIRN_TRACE_RAISED:
        return cairn_table_set(allocator, &history->events, record->id, index);
    case CAIRN_TRACE_SPAWNED:
        return record->cause == 0 ||
               cairn_table_set(allocator, &history->origins, origin_key(record->entity, NULL, false), index);
    case CAIRN_TRACE_ADDED:
    case CAIRN_TRACE_MOVED:
    case CAIRN_TRACE_MUTED:
        return cairn_table_set(allocator, &history->origins,
                               origin_key(record->entity, record->system, record->kind == CAIRN_TRACE_MUTED),
                               index);
    case CAIRN_WHY_NAMED:
        entry->parent = find_entry(&history->presets, cairn_entity_key(record->entity));
        return cairn_table_set(allocator, &history->presets, cairn_entity_key(record->entity), index);
    case CAIRN_WHY_FAULT:
    case CAIRN_WHY_LOST:
        return CAIRN_ARRAY_PUSH(allocator, &history->troubles, index);
    default:
        return true;
    }
}

static void reach_frame(cairn_history* history, uint64_t frame)
{
    for (; frame < history->frame && history->settled_count < history->entries.count;
         history->settled_count++) {
        history->entries.items[history->settled_count].has_arrived =
            !cairn_is_event(history, history->settled_count);
    }
    history->first_frame = history->has_frames && history->first_frame < frame ? history->first_frame : frame;
    history->last_frame = history->last_frame > frame ? history->last_frame : frame;
    history->frame = frame;
    history->has_frames = true;
}

bool cairn_history_add(cairn_history* history, const cairn_why_record* record)
{
    reach_frame(history, record->frame);
    if (record->kind == CAIRN_WHY_FRAME) {
        return true;
    }
    const uint32_t index = history->entries.count;
    cairn_why_entry entry = {.record = *record, .origin = find_origin(history, record)};
    if (!keep_word(history, &entry.record.event) || !keep_word(history, &entry.record.system) ||
        !keep_word(history, &entry.record.name) || !keep_text(history, &entry.record.text) ||
        !keep_text(history, &entry.record.state) ||
        !CAIRN_ARRAY_PUSH(history->allocator, &history->entries, entry)) {
        return false;
    }
    link_to_event(history, index);
    return file_entry(history, index);
}

cairn_status cairn_history_take(cairn_history* history, cairn_world* world)
{
    return cairn_tap_drain(&history->tap, world) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_history_label(cairn_history* history, cairn_entity entity, const char* label)
{
    const uint64_t number = number_word(history, label);
    const bool is_kept = number != CAIRN_ABSENT && cairn_table_set(history->allocator, &history->labels,
                                                                   cairn_entity_key(entity), number);
    return is_kept ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

const char* cairn_history_label_of(const cairn_history* history, cairn_entity entity)
{
    const uint64_t number = cairn_table_get(&history->labels, cairn_entity_key(entity));
    return number != CAIRN_ABSENT ? history->words.items[number] : NULL;
}

const char* cairn_history_preset(const cairn_history* history, cairn_entity entity, uint32_t at)
{
    const cairn_why_entry* entries = history->entries.items;
    uint32_t naming = find_entry(&history->presets, cairn_entity_key(entity));
    while (naming > at && entries[naming].parent != 0) {
        naming = entries[naming].parent;
    }
    return entries[naming].record.name;
}

uint32_t cairn_history_spawning(const cairn_history* history, cairn_entity entity, uint32_t at)
{
    const uint32_t spawning = find_entry(&history->origins, origin_key(entity, NULL, false));
    return spawning < at ? spawning : 0;
}

const cairn_why_record* cairn_history_stop(const cairn_history* history, uint32_t event)
{
    const cairn_why_entry* entries = history->entries.items;
    for (uint32_t at = entries[event].first_child; at != 0; at = entries[at].next_sibling) {
        const cairn_why_record* record = &entries[at].record;
        if (record->kind == CAIRN_TRACE_CANCELLED || record->miss == CAIRN_MISS_DEAD) {
            return record;
        }
    }
    return NULL;
}
