// Inheritance: finds cycles, and resolves each entry after its parents.
//
// An entry's ancestors are listed depth first, parents before children, each once. That list always starts
// with the whole list of its first parent, whose result is already known. So only the other ancestors'
// changes are applied again, and an entry with one parent costs no more than its own changes.
// A definition's patches count as its own changes, so its heirs follow them.
#include "base/text.h"
#include "content/change.h"

enum {
    MOST_NAMED_IN_CYCLE = 12,
};

typedef struct visit {
    cairn_entry* entry;
    uint32_t next_parent;
} visit;

typedef struct walk {
    cairn_content* content;
    CAIRN_ARRAY(visit) path; // Not recursion: a line of ancestors can be of any length until it is measured.
    // The latest first parent, which with its ancestors has `mark`. Siblings often share it.
    const cairn_entry* marked;
    uint32_t mark;
} walk;

static bool take_step(const walk* search)
{
    return cairn_content_spend(search->content, sizeof(cairn_step));
}

static void mark_lineage(const walk* search, cairn_entry* entry)
{
    entry->mark = search->mark;
    for (uint32_t i = 0; i < entry->definition.parent_count && take_step(search); i++) {
        if (entry->parents[i]->mark != search->mark) {
            mark_lineage(search, entry->parents[i]);
        }
    }
}

// Pushes the own changes of an entry's ancestors and of the entry, but none that `heir` has already.
static void push_lineage(const walk* search, cairn_entry* entry, const cairn_entry* heir)
{
    entry->merged_into = heir;
    for (uint32_t i = entry == heir ? 1 : 0; i < entry->definition.parent_count && take_step(search); i++) {
        cairn_entry* parent = entry->parents[i];
        if (parent->merged_into != heir && parent->mark != search->mark) {
            push_lineage(search, parent, heir);
        }
    }
    for (const cairn_content_layer* layer = &entry->own; layer != NULL && take_step(search);
         layer = layer->next) {
        CAIRN_CONTENT_PUSH(search->content, &search->content->steps, (cairn_step){layer->change, 0});
    }
}

static void inherit_faults(cairn_content* content, cairn_entry* entry)
{
    for (uint32_t i = 0; i < entry->definition.parent_count; i++) {
        const cairn_entry* parent = entry->parents[i];
        if (parent->depth == CAIRN_NESTING_LIMIT && entry->depth <= CAIRN_NESTING_LIMIT) {
            cairn_fault_as(content, CAIRN_OVER_LIMIT, entry->parent_places[i],
                           "the inheritance here is nested deeper than the limit of %u", CAIRN_NESTING_LIMIT);
        }
        entry->depth = parent->depth >= entry->depth ? parent->depth + 1 : entry->depth;
        entry->is_faulty = entry->is_faulty || parent->is_faulty;
    }
}

static void resolve(walk* search, cairn_entry* entry)
{
    cairn_content* content = search->content;
    const uint32_t parent_count = entry->definition.parent_count;
    inherit_faults(content, entry);
    if (entry->is_faulty) {
        return;
    }
    if (parent_count > 1 && search->marked != entry->parents[0]) {
        search->marked = entry->parents[0];
        search->mark++;
        mark_lineage(search, entry->parents[0]);
    }
    push_lineage(search, entry, entry);
    entry->merged = cairn_merge(content, parent_count > 0 ? entry->parents[0]->merged : NULL, 0);
    if (entry->merged != NULL) {
        cairn_bake_entry(content, entry);
    }
}

// The last entry on the path extends `ancestor`, which is on it too.
static void blame_cycle(const walk* search, const cairn_entry* ancestor, cairn_place place)
{
    const visit* path = search->path.items;
    const uint32_t last = search->path.count - 1;
    cairn_text cycle = {.allocator = search->content->allocator};
    cairn_text_add(&cycle, cairn_quote(path[last].entry->definition.id).text);
    for (uint32_t i = ancestor->path_index; i <= last; i++) {
        if (i - ancestor->path_index == MOST_NAMED_IN_CYCLE && i < last) {
            cairn_text_add(&cycle, " -> ...");
            i = last;
        }
        cairn_text_format(&cycle, " -> %s", cairn_quote(path[i].entry->definition.id).text);
    }
    cairn_content_has_memory(search->content, !cycle.failed);
    cairn_blame(search->content, place, "'extends' makes a cycle: %s", cairn_text_string(&cycle));
    cairn_text_free(&cycle);
}

static void enter(walk* search, cairn_entry* entry)
{
    entry->progress = CAIRN_VISITING;
    entry->path_index = search->path.count;
    CAIRN_CONTENT_PUSH(search->content, &search->path, (visit){entry, 0});
}

static void advance(walk* search)
{
    visit* top = &search->path.items[search->path.count - 1];
    cairn_entry* entry = top->entry;
    search->content->current = entry;
    if (top->next_parent == entry->definition.parent_count) {
        resolve(search, entry);
        entry->progress = CAIRN_RESOLVED;
        search->path.count--;
        return;
    }
    const uint32_t index = top->next_parent++;
    cairn_entry* parent = entry->parents[index];
    if (parent->progress == CAIRN_VISITING) {
        blame_cycle(search, parent, entry->parent_places[index]);
        entry->depth = CAIRN_NESTING_LIMIT + 1; // So that a long cycle is not also called too deep.
    } else if (parent->progress == CAIRN_WAITING) {
        enter(search, parent);
    }
}

void cairn_resolve_lineages(cairn_content* content)
{
    walk search = {.content = content};
    for (uint32_t i = 0; i < content->entries.count && !content->halted; i++) {
        if (content->entries.items[i]->progress == CAIRN_WAITING) {
            enter(&search, content->entries.items[i]);
        }
        while (search.path.count > 0 && !content->halted) {
            advance(&search);
        }
    }
    content->current = NULL;
    CAIRN_ARRAY_FREE(content->allocator, &search.path);
}
