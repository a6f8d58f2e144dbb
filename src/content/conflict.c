// Finds where a value depends on the order of two mods, neither of which builds on the other.
//
// As in merging, all the edits to one value are taken together, and those to its parts are gathered and
// sorted by key. So only edits that meet on a value are ever compared.
#include "base/value.h"
#include "content/change.h"

#include <stdlib.h>

typedef struct edit {
    cairn_change* change;
    const cairn_package* mod;
    uint32_t order;
    uint64_t hash; // Of the value that it sets, once that has been needed.
} edit;

typedef struct search {
    cairn_content* content;
    CAIRN_ARRAY(edit) edits; // A stack that grows during the work, so they are held by index.
    cairn_text path;         // Of the value in hand, such as "health.max".
} search;

static bool is_drop(const cairn_change* change)
{
    return change->target.type == NULL;
}

static bool is_step(const cairn_change* change, cairn_edit kind)
{
    return !is_drop(change) && change->origin.edit == kind;
}

// Whether two edits of a list name the same item. If both remove it, neither is idle.
static bool share_an_item(cairn_content* content, const cairn_change* a, const cairn_change* b)
{
    cairn_table items = {0};
    bool is_shared = false;
    for (uint32_t i = 0; i < a->part_count && cairn_content_spend(content, 1); i++) {
        cairn_content_set(content, &items, cairn_identity_of_item(content, a->parts[i]), 0);
    }
    for (uint32_t i = 0; i < b->part_count && cairn_content_spend(content, 1); i++) {
        if (cairn_table_get(&items, cairn_identity_of_item(content, b->parts[i])) != CAIRN_ABSENT) {
            is_shared = true;
            b->parts[i]->has_removed = a->origin.edit == b->origin.edit || b->parts[i]->has_removed;
        }
    }
    cairn_table_free(content->allocator, &items);
    return is_shared;
}

// A whole number is rounded at each step, so fractions can make the order matter.
static bool rounds(const cairn_change* change)
{
    const cairn_type* type = change->target.type;
    return !type->is_vector && type->form != CAIRN_FORM_FLOAT && type->form != CAIRN_FORM_DOUBLE &&
           floor(change->origin.number) != change->origin.number;
}

static uint64_t hash_of(cairn_content* content, edit* setting)
{
    if (setting->hash == 0) {
        setting->hash = cairn_hash_change(content, setting->change);
    }
    return setting->hash;
}

// Two appends count as commuting: the list gets the same items either way.
static bool commute(cairn_content* content, edit* earlier, edit* later)
{
    const cairn_change* a = earlier->change;
    cairn_change* b = later->change;
    if (is_drop(a) || is_drop(b)) {
        b->has_removed = b->has_removed || is_drop(a);
        return is_drop(a) && is_drop(b);
    }
    const cairn_edit first = a->origin.edit;
    const cairn_edit second = b->origin.edit;
    if (first == CAIRN_EDIT_SET || second == CAIRN_EDIT_SET) {
        return first == second && hash_of(content, earlier) == hash_of(content, later);
    }
    if (a->target.type->form == CAIRN_FORM_LIST) {
        const bool both_append = first == CAIRN_EDIT_APPEND && second == CAIRN_EDIT_APPEND;
        return both_append || !share_an_item(content, a, b) || first == second;
    }
    return first == second && (first == CAIRN_EDIT_PLUS || (!rounds(a) && !rounds(b)));
}

// Whether a later mod that builds on both has the last word.
static bool is_settled(const search* in, uint32_t a, uint32_t b, uint32_t end)
{
    const edit* edits = in->edits.items;
    for (uint32_t i = b + 1; i < end; i++) {
        if ((is_drop(edits[i].change) || is_step(edits[i].change, CAIRN_EDIT_SET)) &&
            cairn_package_builds_on(edits[i].mod, edits[a].mod) &&
            cairn_package_builds_on(edits[i].mod, edits[b].mod)) {
            return true;
        }
    }
    return false;
}

static void warn(const search* in, edit earlier, edit later)
{
    const cairn_entry* entry = in->content->current;
    const cairn_place place = earlier.change->origin.place;
    const bool is_game = entry->kind == &in->content->game;
    cairn_warn(
        in->content, later.change->origin.place,
        "the mods %s and %s both change %s of the %s %s: here and at %s:%u:%u; this one is applied last, "
        "and listing one in the other's 'needs' or 'optional' would settle the order",
        cairn_quote(later.mod->id).text, cairn_quote(earlier.mod->id).text,
        cairn_quote(cairn_text_string(&in->path)).text, entry->kind->def.noun,
        cairn_quote(is_game ? cairn_content_game_id(in->content) : entry->definition.id).text, place.file,
        place.line, place.column);
}

// Each edit gets at most one warning, which names the nearest that it clashes with. With `by_parts`, only
// drops are compared here.
static void compare_edits(const search* in, uint32_t first, uint32_t end, bool by_parts)
{
    edit* edits = in->edits.items;
    uint32_t first_of_mod = first;
    for (uint32_t b = first + 1; b < end && !in->content->halted; b++) {
        first_of_mod = edits[b].mod != edits[b - 1].mod ? b : first_of_mod;
        for (uint32_t a = first_of_mod; a-- > first;) {
            const bool is_left_to_parts = by_parts && !is_drop(edits[a].change) && !is_drop(edits[b].change);
            if (is_left_to_parts || cairn_package_builds_on(edits[b].mod, edits[a].mod) ||
                commute(in->content, &edits[a], &edits[b])) {
                continue;
            }
            if (!is_settled(in, a, b, end)) {
                warn(in, edits[a], edits[b]);
            }
            break;
        }
    }
}

static int compare_keys(const void* first, const void* second)
{
    const edit* a = first;
    const edit* b = second;
    if (a->change->target.key != b->change->target.key) {
        return a->change->target.key < b->change->target.key ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

static void push_parts(search* in, const cairn_change* whole, const cairn_package* mod)
{
    for (uint32_t i = 0; whole != NULL && i < whole->part_count; i++) {
        CAIRN_CONTENT_PUSH(in->content, &in->edits, (edit){whole->parts[i], mod, in->edits.count, 0});
    }
}

static void extend_path(search* in, const cairn_type* whole, uint64_t key)
{
    const cairn_registry* registry = in->content->registry;
    cairn_text_add(&in->path, in->path.length > 0 ? "." : "");
    if (whole == &cairn_system_stack) {
        cairn_text_add(&in->path, cairn_registry_system_at(registry, (uint32_t)key)->name);
    } else if (whole->form == CAIRN_FORM_MAP) {
        cairn_text_add_value(&in->path, whole->item->fields[0].type, &key, cairn_registry_names(registry));
    } else {
        cairn_text_add(&in->path, whole->fields[key].name);
    }
}

static void look_at_value(search* in, uint32_t first, uint32_t end);

// Looks at the edits from `first` on, which are to the parts of a value, and pops them.
static void look_at_parts(search* in, const cairn_type* whole, uint32_t first)
{
    const uint32_t end = in->edits.count;
    const size_t path_length = in->path.length;
    if (end - first > 1) {
        qsort(in->edits.items + first, end - first, sizeof(edit), compare_keys);
    }
    for (uint32_t run = first, run_end = first; run < end && !in->content->halted; run = run_end) {
        const uint64_t key = in->edits.items[run].change->target.key;
        while (run_end < end && in->edits.items[run_end].change->target.key == key) {
            run_end++;
        }
        if (in->edits.items[run].mod != in->edits.items[run_end - 1].mod) {
            extend_path(in, whole, key);
            look_at_value(in, run, run_end);
            cairn_text_truncate(&in->path, path_length);
        }
    }
    in->edits.count = first;
}

static void look_at_value(search* in, uint32_t first, uint32_t end)
{
    const cairn_type* merged = NULL;
    for (uint32_t i = first; i < end; i++) {
        const cairn_change* change = in->edits.items[i].change;
        merged = is_step(change, CAIRN_EDIT_MERGE) ? change->target.type : merged;
    }
    compare_edits(in, first, end, merged != NULL);
    if (merged != NULL) {
        const uint32_t parts = in->edits.count;
        for (uint32_t i = first; i < end; i++) {
            push_parts(in, in->edits.items[i].change, in->edits.items[i].mod);
        }
        look_at_parts(in, merged, parts);
    }
}

void cairn_warn_of_conflicts(cairn_content* content, cairn_entry* entry)
{
    const cairn_content_layer* patches = entry->own.next;
    if (patches == NULL || patches->author == entry->last_layer->author) {
        return;
    }
    search in = {.content = content, .path = {.allocator = content->allocator}};
    for (const cairn_content_layer* layer = patches; layer != NULL; layer = layer->next) {
        push_parts(&in, layer->change, &layer->author->package);
    }
    look_at_parts(&in, patches->change->target.type, 0);
    for (const cairn_content_layer* layer = patches; layer != NULL; layer = layer->next) {
        push_parts(&in, layer->parents, &layer->author->package);
    }
    cairn_text_add(&in.path, "extends");
    compare_edits(&in, 0, in.edits.count, false);
    cairn_content_has_memory(content, !in.path.failed);
    cairn_text_free(&in.path);
    CAIRN_ARRAY_FREE(content->allocator, &in.edits);
}
