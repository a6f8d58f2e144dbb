// The way into a value that does not merge key by key: a list, a vector or a tree.
#include "editor/model/target.h"

// One item needs no brackets, but it must have them before it can be told from another.
static bool put_in_brackets(cairn_work_cursor cursor, cairn_work_shape list)
{
    const cairn_node* written = cairn_work_read(cursor);
    const cairn_node* items = cairn_work_items(cursor.workspace, list, written);
    return written == NULL || written == items || cairn_work_write_node(cursor, items);
}

// An item that this layer appends is changed where it is. For any other, the whole list is copied in.
static bool enter_list(const cairn_work_target* target, uint32_t depth, const cairn_node* inherited,
                       bool inserts, cairn_work_cursor* cursor)
{
    cairn_workspace* workspace = target->workspace;
    const cairn_work_shape list = target->trail.shapes[depth];
    const uint32_t index = target->trail.steps[depth].index;
    const cairn_node* own = cairn_work_read(*cursor);
    const bool is_edit = own != NULL
                             ? own->form == CAIRN_NODE_MAPPING
                             : inherited != NULL || (target->is_patch && depth == target->trail.merged_count);
    const cairn_node* kept = cairn_work_kept_items(workspace, list, is_edit ? inherited : NULL, own);
    const cairn_node* all = cairn_work_items(
        workspace, list, own != NULL ? cairn_work_merge(workspace, list, inherited, own) : inherited);
    if (kept == NULL || all == NULL) {
        return false;
    }
    if (index > all->count || (index == all->count && !inserts)) {
        return cairn_work_refuse(workspace, NULL, "this list has no item %u", index + 1);
    }
    const bool is_appended = is_edit && index >= kept->count;
    const cairn_work_cursor items = is_appended ? cairn_work_at_key(*cursor, "append") : *cursor;
    *cursor = cairn_work_at_item(items, is_appended ? index - kept->count : index);
    return is_edit && !is_appended ? cairn_work_write_node(items, cairn_work_carry(target, list, all))
                                   : put_in_brackets(items, list);
}

// `times` and `plus` on a whole vector are the same on each of its parts.
static bool enter_vector(cairn_work_shape vector, uint32_t axis, cairn_work_cursor* cursor)
{
    const cairn_node* own = cairn_work_read(*cursor);
    bool is_ready = true;
    if (cairn_work_is_relative(own)) {
        is_ready = cairn_work_write(*cursor, "{}");
        for (uint32_t i = 0; i < vector.type->field_count && is_ready; i++) {
            is_ready = cairn_work_write_node(cairn_work_at_key(*cursor, vector.type->fields[i].name), own);
        }
    }
    *cursor = own != NULL && own->form == CAIRN_NODE_SEQUENCE
                  ? cairn_work_at_item(*cursor, axis)
                  : cairn_work_at_key(*cursor, vector.type->fields[axis].name);
    return is_ready;
}

bool cairn_work_reach(const cairn_work_target* target, cairn_work_intent intent, cairn_work_cursor* cursor)
{
    const cairn_work_trail* trail = &target->trail;
    bool is_ready = true;
    *cursor = cairn_work_cursor_at(target, trail->merged_count);
    for (uint32_t i = trail->merged_count; i < trail->count && is_ready; i++) {
        const cairn_work_shape shape = trail->shapes[i];
        const cairn_spot step = trail->steps[i];
        const cairn_node* inherited = i == trail->merged_count ? cairn_work_inherited(target, i) : NULL;
        if (shape.form == CAIRN_WORK_LIST && step.key == NULL) {
            is_ready = enter_list(target, i, inherited, intent == CAIRN_WORK_INSERT && i + 1 == trail->count,
                                  cursor);
        } else if (shape.form == CAIRN_WORK_VECTOR &&
                   cairn_work_axis(shape, step) < shape.type->field_count) {
            is_ready = enter_vector(shape, cairn_work_axis(shape, step), cursor);
        } else {
            is_ready = shape.form != CAIRN_WORK_OPAQUE || inherited == NULL ||
                       cairn_work_read(*cursor) != NULL || cairn_work_write_node(*cursor, inherited);
            *cursor = cairn_work_down(*cursor, step);
        }
    }
    return is_ready;
}

static bool has_twin(const cairn_work_target* target, const cairn_node* items, uint32_t index)
{
    const cairn_work_shape item = target->trail.shapes[target->trail.count];
    const uint64_t fingerprint = cairn_work_fingerprint(target->workspace, item, items->items[index]);
    for (uint32_t i = 0; i < items->count; i++) {
        if (i != index && cairn_work_fingerprint(target->workspace, item, items->items[i]) == fingerprint) {
            return true;
        }
    }
    return false;
}

bool cairn_work_remove_inherited(const cairn_work_target* target)
{
    const cairn_work_trail* trail = &target->trail;
    const uint32_t depth = trail->merged_count;
    const cairn_work_shape list = trail->shapes[depth];
    if (trail->count != depth + 1 || list.form != CAIRN_WORK_LIST || trail->steps[depth].key != NULL) {
        return false;
    }
    const uint32_t index = trail->steps[depth].index;
    const cairn_work_cursor cursor = cairn_work_cursor_at(target, depth);
    const cairn_node* own = cairn_work_read(cursor);
    const cairn_node* kept =
        cairn_work_kept_items(target->workspace, list, cairn_work_inherited(target, depth), own);
    if ((own != NULL && own->form != CAIRN_NODE_MAPPING) || kept == NULL || index >= kept->count ||
        has_twin(target, kept, index) || cairn_work_carry(target, list, kept) != kept) {
        return false;
    }
    const cairn_work_cursor removed = cairn_work_at_key(cursor, "remove");
    const cairn_node* before = cairn_work_items(target->workspace, list, cairn_work_read(removed));
    return before != NULL && put_in_brackets(removed, list) &&
           cairn_work_insert(cairn_work_at_item(removed, before->count),
                             cairn_work_spell(target->workspace, kept->items[index]));
}

const char* cairn_work_as_append(const cairn_work_target* target, const char* value)
{
    cairn_workspace* workspace = target->workspace;
    const cairn_work_trail* trail = &target->trail;
    const cairn_work_shape list = trail->shapes[trail->count];
    if (!target->is_patch || trail->count != trail->merged_count || list.form != CAIRN_WORK_LIST) {
        return value;
    }
    const cairn_node* inherited =
        cairn_work_items(workspace, list, cairn_work_inherited(target, trail->count));
    const cairn_node* wanted = cairn_work_parse(workspace, value);
    bool only_adds = inherited != NULL && wanted != NULL && wanted->form == CAIRN_NODE_SEQUENCE &&
                     inherited->count > 0 && wanted->count > inherited->count;
    for (uint32_t i = 0; only_adds && i < inherited->count; i++) {
        only_adds = cairn_work_reads_alike(inherited->items[i], wanted->items[i]);
    }
    if (!only_adds) {
        return value;
    }
    cairn_text text = {.allocator = cairn_arena_allocator(&workspace->scratch)};
    cairn_text_add(&text, "{append: ");
    cairn_spell_node(&text, &(cairn_node){.form = CAIRN_NODE_SEQUENCE,
                                          .items = wanted->items + inherited->count,
                                          .count = wanted->count - inherited->count});
    cairn_text_add(&text, "}");
    return text.failed ? value : text.bytes;
}
