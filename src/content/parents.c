// `extends` is read as a list of names, so that patches edit it by the same rule as any other list.
#include "content/change.h"
#include "content/reference.h"
#include "content/test_folder.h"

#include <cairn/base/declare.h>

#include <string.h>

static const cairn_field extends_field = {.name = "extends"};

static cairn_target parents_target(void)
{
    return (cairn_target){CAIRN_TYPE(cairn_name_list), &extends_field, 0};
}

static void read_names(cairn_content* content, cairn_edit edit, const cairn_pair* pair)
{
    cairn_change* list = cairn_push_change(content, parents_target(), edit, pair->key->place);
    const uint32_t first = content->steps.count;
    for (uint32_t i = 0; i < cairn_node_one_or_many(pair->value) && !content->halted; i++) {
        const cairn_node* name = cairn_node_one_of(pair->value, i);
        if (!cairn_expect_name(content, "extends", name)) {
            continue;
        }
        name = cairn_id_meant(content, content->current->kind, name);
        if (cairn_find_parent(content, name) == NULL) {
            continue;
        }
        const cairn_target target = {CAIRN_TYPE(cairn_name), &extends_field, cairn_node_name(name).hash};
        cairn_change* item = cairn_push_change(content, target, CAIRN_EDIT_SET, name->place);
        if (item != NULL) {
            memcpy(item->bytes, &target.key, sizeof item->bytes);
        }
        if (edit == CAIRN_EDIT_REMOVE) {
            cairn_watch_removal(content, item);
        }
    }
    cairn_pop_parts(content, list, first);
}

cairn_change* cairn_read_parents(cairn_content* content, const cairn_pair* pair, bool is_patch)
{
    static const char* const words[] = {"remove", "append"};
    static const cairn_edit edits[] = {CAIRN_EDIT_REMOVE, CAIRN_EDIT_APPEND};
    const uint32_t start = content->steps.count;
    cairn_change* whole = cairn_push_change(content, parents_target(), CAIRN_EDIT_MERGE, pair->key->place);
    const uint32_t first = content->steps.count;
    if (is_patch && pair->value->form == CAIRN_NODE_MAPPING) {
        cairn_expect_edits(content, "extends", pair->value, "a list", words);
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(words); i++) {
            const cairn_pair* edit = cairn_node_find(pair->value, words[i]);
            if (edit != NULL) {
                read_names(content, edits[i], edit);
            }
        }
    } else {
        read_names(content, CAIRN_EDIT_SET, pair);
    }
    cairn_pop_parts(content, whole, first);
    content->steps.count = start;
    return whole;
}

static void push_edits(cairn_content* content, const cairn_change* edits)
{
    for (uint32_t i = 0; edits != NULL && i < edits->part_count; i++) {
        CAIRN_CONTENT_PUSH(content, &content->steps, (cairn_step){edits->parts[i], 0});
    }
}

void cairn_settle_parents(cairn_content* content, cairn_entry* entry)
{
    push_edits(content, entry->own.parents);
    for (const cairn_content_layer* patch = entry->own.next; patch != NULL; patch = patch->next) {
        push_edits(content, patch->parents);
    }
    const cairn_change* names = cairn_merge(content, NULL, 0);
    if (names == NULL) {
        return;
    }
    const uint32_t count = names->part_count;
    const cairn_definition** shown = cairn_content_allocate(content, count, sizeof(cairn_definition*));
    entry->parents = cairn_content_allocate(content, count, sizeof(cairn_entry*));
    entry->parent_places = cairn_content_allocate(content, count, sizeof(cairn_place));
    entry->definition.parents = shown;
    for (uint32_t i = 0; i < count && !content->halted; i++) {
        entry->parents[i] = cairn_table_get_pointer(&entry->kind->entries_by_id, names->parts[i]->target.key);
        entry->parent_places[i] = names->parts[i]->origin.place;
        shown[entry->definition.parent_count++] = &entry->parents[i]->definition;
    }
}
