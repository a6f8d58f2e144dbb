#include "game/halls/gather.h"

#include "base/table.h"
#include "game/halls/outline.h"

typedef enum word_use {
    WORD_ASKED,    // A node asks for it.
    WORD_ANSWERED, // And a room of this floor answers to it.
} word_use;

typedef struct gathering {
    cairn_gathered_plan* result;
    cairn_report* report;
    cairn_table words;
    uint32_t node_indices[CAIRN_MAX_FLOOR_NODES]; // For each of the source's nodes.
} gathering;

// It has room for one more, as an arena gives nothing for no bytes.
static void* allocate(gathering* work, uint32_t count, size_t size)
{
    return cairn_arena_allocate(&work->result->arena, (count + 1ULL) * size);
}

static cairn_place place_of(const gathering* work, const void* part)
{
    return work->result->check != NULL ? cairn_check_place(work->result->check, part) : (cairn_place){0};
}

static bool ask_for(gathering* work, const cairn_name_list* words)
{
    for (uint32_t i = 0; i < words->count; i++) {
        if (!cairn_table_set(work->result->arena.allocator, &work->words, words->items[i].hash, WORD_ASKED)) {
            return false;
        }
    }
    return true;
}

static bool number_nodes(gathering* work)
{
    cairn_gathered_plan* result = work->result;
    for (uint32_t i = 0; i < result->source->nodes.count; i++) {
        const cairn_plan_node* node = &result->source->nodes.items[i].value;
        const bool is_here = CAIRN_IS_AT_DEPTH(node, result->depth);
        work->node_indices[i] = is_here ? result->plan.node_count++ : CAIRN_FLOOR_NONE;
        if (is_here && (!ask_for(work, &node->rooms) || !ask_for(work, &node->last))) {
            return false;
        }
    }
    return true;
}

// Marks the words that the room answers to. False if no node asks for it.
static bool answer(gathering* work, const cairn_named_value* room)
{
    bool is_wanted = false;
    for (uint32_t i = 0; !cairn_name_is_empty(cairn_room_word(room, i)); i++) {
        const uint64_t word = cairn_room_word(room, i).hash;
        if (cairn_table_get(&work->words, word) != CAIRN_ABSENT) {
            is_wanted = cairn_table_set(work->result->arena.allocator, &work->words, word, WORD_ANSWERED);
        }
    }
    return is_wanted;
}

static cairn_status gather_rooms(gathering* work)
{
    cairn_gathered_plan* result = work->result;
    uint32_t count = 0;
    const cairn_named_value* rooms =
        cairn_registry_definitions(result->registry, CAIRN_TYPE(cairn_room), &count);
    cairn_room_template* templates = allocate(work, count, sizeof *templates);
    result->rooms = allocate(work, count, sizeof *result->rooms);
    result->plan.templates = templates;
    if (templates == NULL || result->rooms == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < count; i++) {
        const cairn_room* room = rooms[i].value;
        if (!CAIRN_IS_AT_DEPTH(room, result->depth) || !answer(work, &rooms[i])) {
            continue;
        }
        cairn_room_outline outline;
        if (!cairn_outline_read(result->registry, room, NULL, &outline)) {
            result->has_faulty_room = true;
            return cairn_report_error(work->report, (cairn_place){0}, "room '%s' has a fault", rooms[i].text);
        }
        const uint32_t index = result->plan.template_count++;
        result->rooms[index] = rooms[i];
        if (!cairn_outline_to_template(&result->arena, result->registry, &rooms[i], &outline,
                                       &templates[index])) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return CAIRN_OK;
}

// Leaves out the words whose rooms all belong on other floors.
static cairn_status gather_words(gathering* work, const char* node, const cairn_name_list* words,
                                 cairn_room_words* result)
{
    const char** items = (const char**)allocate(work, words->count, sizeof *items);
    if (items == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    result->items = items;
    for (uint32_t i = 0; i < words->count; i++) {
        if (cairn_table_get(&work->words, words->items[i].hash) == WORD_ANSWERED) {
            items[result->count++] = cairn_registry_spell(work->result->registry, words->items[i]);
        }
    }
    if (result->count == 0 && words->count > 0) {
        return cairn_report_error(work->report, place_of(work, words),
                                  "every room that node '%s' asks for belongs on other floors", node);
    }
    return CAIRN_OK;
}

static uint32_t index_of(const gathering* work, const cairn_plan_node_map_entry* node)
{
    return node != NULL ? work->node_indices[node - work->result->source->nodes.items] : CAIRN_FLOOR_NONE;
}

// A node that is not on this floor is passed over, for the one that it leads from.
static uint32_t link_to(const gathering* work, cairn_name name)
{
    return index_of(work, cairn_plan_node_at(work->result->source, name, work->result->depth));
}

static cairn_status need_node(const gathering* work, const cairn_name* name, const char* use, uint32_t* index)
{
    *index = index_of(work, cairn_plan_find_node(work->result->source, *name));
    if (*index != CAIRN_FLOOR_NONE) {
        return CAIRN_OK;
    }
    return cairn_report_error(work->report, place_of(work, name), "node '%s' %s, but is not on this floor",
                              cairn_registry_spell(work->result->registry, *name), use);
}

static cairn_status gather_node(gathering* work, const cairn_plan_node_map_entry* entry,
                                cairn_floor_node* node)
{
    const cairn_plan_node* source = &entry->value;
    *node =
        (cairn_floor_node){.name = cairn_registry_spell(work->result->registry, entry->key),
                           .type = (cairn_floor_node_type)source->type,
                           .after = link_to(work, source->after),
                           .to = link_to(work, cairn_name_is_empty(source->to) ? source->after : source->to),
                           .count = {(uint32_t)source->count.x, (uint32_t)source->count.y},
                           .length = {(uint32_t)source->length.x, (uint32_t)source->length.y},
                           .locked = !cairn_name_is_empty(source->key_in),
                           .key_in = CAIRN_FLOOR_NONE,
                           .place = place_of(work, entry)};
    cairn_status status = gather_words(work, node->name, &source->rooms, &node->rooms);
    status = status == CAIRN_OK ? gather_words(work, node->name, &source->last, &node->last) : status;
    return status == CAIRN_OK && node->locked ? need_node(work, &source->key_in, "holds a key", &node->key_in)
                                              : status;
}

static cairn_status gather_nodes(gathering* work)
{
    const cairn_plan* source = work->result->source;
    cairn_floor_plan* plan = &work->result->plan;
    cairn_floor_node* nodes = allocate(work, plan->node_count, sizeof *nodes);
    if (nodes == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    plan->nodes = nodes;
    plan->place = place_of(work, NULL);
    cairn_status status = need_node(work, &source->start, "is the start", &plan->start);
    status = status == CAIRN_OK ? need_node(work, &source->exit, "is the exit", &plan->exit) : status;
    for (uint32_t i = 0; i < source->nodes.count && status == CAIRN_OK; i++) {
        if (work->node_indices[i] != CAIRN_FLOOR_NONE) {
            status = gather_node(work, &source->nodes.items[i], &nodes[work->node_indices[i]]);
        }
    }
    return status;
}

cairn_status cairn_plan_gather(cairn_gathered_plan* gathered, cairn_report* report)
{
    gathering work = {.result = gathered, .report = report};
    if (gathered->source->nodes.count > CAIRN_MAX_FLOOR_NODES) {
        cairn_report_error(report, place_of(&work, NULL), "a plan has at most %u nodes",
                           CAIRN_MAX_FLOOR_NODES);
        return CAIRN_OVER_LIMIT;
    }
    cairn_status status = number_nodes(&work) ? gather_rooms(&work) : CAIRN_OUT_OF_MEMORY;
    status = status == CAIRN_OK ? gather_nodes(&work) : status;
    cairn_table_free(gathered->arena.allocator, &work.words);
    return status;
}
