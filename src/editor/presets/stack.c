#include "editor/presets/stack.h"

#include <stdlib.h>
#include <string.h>

typedef struct tracing {
    cairn_allocator allocator;
    const cairn_registry* registry;
    const cairn_definition* preset;
    cairn_stack* stack;
    cairn_table visited;
    bool failed;
} tracing;

cairn_stack_row* cairn_stack_find(const cairn_stack* stack, const char* system)
{
    for (uint32_t i = 0; i < stack->count; i++) {
        if (strcmp(stack->items[i].name, system) == 0) {
            return &stack->items[i];
        }
    }
    return NULL;
}

static void drop_systems(tracing* work, const cairn_definition* by, const cairn_node* mapping)
{
    const cairn_pair* without = cairn_node_find(mapping, "without");
    for (uint32_t i = 0; without != NULL && i < cairn_node_one_or_many(without->value); i++) {
        const cairn_node* name = cairn_node_one_of(without->value, i);
        cairn_stack_row* row =
            name->form == CAIRN_NODE_SCALAR ? cairn_stack_find(work->stack, name->text) : NULL;
        if (row != NULL) {
            row->dropped_by = by;
            row->written = NULL;
        }
    }
}

static void add_system(tracing* work, const cairn_definition* by, const cairn_pair* pair)
{
    const cairn_stack_row fresh = {.name = pair->key->text,
                                   .system =
                                       cairn_registry_find_system(work->registry, cairn_node_name(pair->key)),
                                   .added_by = by,
                                   .written = by == work->preset ? pair : NULL};
    cairn_stack_row* row = cairn_stack_find(work->stack, fresh.name);
    if (row == NULL) {
        work->failed = !CAIRN_ARRAY_PUSH(work->allocator, work->stack, fresh) || work->failed;
    } else if (row->dropped_by != NULL) {
        *row = fresh;
    } else {
        row->written = fresh.written;
    }
}

static void read_layer(tracing* work, const cairn_definition* by, const cairn_node* body)
{
    const cairn_pair* systems = cairn_node_find(body, "systems");
    drop_systems(work, by, body);
    if (systems == NULL || systems->value->form != CAIRN_NODE_MAPPING) {
        return;
    }
    drop_systems(work, by, systems->value);
    for (uint32_t i = 0; i < systems->value->count; i++) {
        if (!cairn_node_is(systems->value->pairs[i].key, "without")) {
            add_system(work, by, &systems->value->pairs[i]);
        }
    }
}

// In the order of the merge rule: parents before children, each once.
static void visit(tracing* work, const cairn_definition* definition, uint32_t depth)
{
    if (definition == NULL || depth > CAIRN_NESTING_LIMIT ||
        cairn_table_get(&work->visited, (uintptr_t)definition) != CAIRN_ABSENT) {
        return;
    }
    work->failed =
        !cairn_table_set(work->allocator, &work->visited, (uintptr_t)definition, 0) || work->failed;
    for (uint32_t i = 0; i < definition->parent_count && !work->failed; i++) {
        visit(work, definition->parents[i], depth + 1);
    }
    const cairn_entry* entry = (const cairn_entry*)definition;
    for (const cairn_content_layer* layer = &entry->own; layer != NULL; layer = layer->next) {
        if (layer->body != NULL) {
            read_layer(work, definition, layer->body);
        }
    }
}

static int compare_rows(const void* first, const void* second)
{
    const cairn_stack_row* a = first;
    const cairn_stack_row* b = second;
    const int32_t a_order = a->system != NULL ? a->system->order : 0;
    const int32_t b_order = b->system != NULL ? b->system->order : 0;
    if ((a->dropped_by != NULL) != (b->dropped_by != NULL)) {
        return a->dropped_by != NULL ? 1 : -1;
    }
    if (a_order != b_order) {
        return a_order < b_order ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

bool cairn_stack_trace(cairn_allocator allocator, const cairn_content* content,
                       const cairn_definition* preset, cairn_stack* stack)
{
    tracing work = {allocator, cairn_content_registry(content), preset, stack, {0}, false};
    stack->count = 0;
    visit(&work, preset, 0);
    cairn_table_free(allocator, &work.visited);
    for (uint32_t i = 0; i < stack->count && preset->value != NULL; i++) {
        const cairn_preset_system* entry =
            cairn_preset_find_system(preset->value, cairn_name_of(stack->items[i].name));
        stack->items[i].settings = entry != NULL ? entry->settings : NULL;
    }
    if (stack->count > 0) {
        qsort(stack->items, stack->count, sizeof *stack->items, compare_rows);
    }
    return !work.failed;
}

static bool comes_before(cairn_place a, cairn_place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

// Where the last thing within a node begins.
static cairn_place last_place(const cairn_node* node)
{
    while (node->form != CAIRN_NODE_SCALAR && node->count > 0) {
        node = node->form == CAIRN_NODE_MAPPING ? node->pairs[node->count - 1].value
                                                : node->items[node->count - 1];
    }
    return node->place;
}

const cairn_stack_row* cairn_stack_row_at(const cairn_stack* stack, cairn_place place)
{
    const cairn_stack_row* found = NULL;
    for (uint32_t i = 0; i < stack->count && place.file != NULL; i++) {
        const cairn_pair* written = stack->items[i].written;
        if (written == NULL || strcmp(written->key->place.file, place.file) != 0) {
            continue;
        }
        const cairn_place start = written->key->place;
        const bool holds = !comes_before(place, start) &&
                           (place.line == start.line || place.line <= last_place(written->value).line);
        if (holds && (found == NULL || comes_before(found->written->key->place, start))) {
            found = &stack->items[i];
        }
    }
    return found;
}

bool cairn_stack_add(cairn_workspace* workspace, const char* preset, const char* system)
{
    const cairn_spot* without = CAIRN_KEY(CAIRN_PRESET_SPOT(preset), "without");
    const cairn_node* dropped = cairn_workspace_own(workspace, without);
    const uint32_t count = dropped != NULL ? cairn_node_one_or_many(dropped) : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_node_is(cairn_node_one_of(dropped, i), system)) {
            return count == 1 ? cairn_workspace_revert(workspace, without)
                              : cairn_workspace_remove(workspace, CAIRN_ITEM(without, i));
        }
    }
    return cairn_workspace_set(workspace, CAIRN_SYSTEM_SPOT(preset, system), "{}");
}
