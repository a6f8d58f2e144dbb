// The edits that pages ask for, each as a few changes to this package's layer of a definition.
#include "base/file.h"
#include "editor/model/target.h"

#include <string.h>

static bool is_inner(const cairn_work_trail* trail)
{
    return trail->count > trail->merged_count;
}

// The `without` that would drop the end of the trail. Its file is null if none could.
static cairn_work_cursor without_of(const cairn_work_target* target)
{
    const uint32_t depth = target->trail.count > 0
                               ? cairn_work_without_depth(&target->trail, target->trail.count - 1)
                               : UINT32_MAX;
    return depth != UINT32_MAX ? cairn_work_at_key(cairn_work_cursor_at(target, depth), "without")
                               : (cairn_work_cursor){0};
}

static const char* last_key(const cairn_work_trail* trail)
{
    return trail->steps[trail->count - 1].key;
}

static bool stop_dropping(const cairn_work_target* target)
{
    const cairn_work_cursor without = without_of(target);
    return without.file == NULL || cairn_work_drop_name(without, last_key(&target->trail));
}

// A copy of the engine's definition, or a patch's copy of a list, should act as a patch of it would. True if
// the layer has such a copy there; `original` is then what it was copied from, or null for nothing.
static bool find_original(const cairn_work_target* target, const cairn_node** original)
{
    const cairn_work_trail* trail = &target->trail;
    const cairn_node* body = cairn_work_read(target->root);
    const cairn_node* replaced = target->is_patch || trail->count == 0 ? NULL : target->lineage.replaced;
    if (replaced != NULL && !is_inner(trail)) {
        *original = cairn_work_follow(trail, trail->count, replaced);
        return cairn_work_reads_alike(cairn_node_under(body, "extends"),
                                      cairn_node_under(replaced, "extends"));
    }
    if (!target->is_patch || !is_inner(trail) || trail->shapes[trail->merged_count].form != CAIRN_WORK_LIST) {
        return false;
    }
    const cairn_node* own = cairn_work_follow(trail, trail->merged_count, body);
    const cairn_node* inherited = cairn_work_inherited(target, trail->merged_count);
    *original = cairn_work_descend(target->workspace, trail, trail->merged_count, inherited);
    return own != NULL && inherited != NULL && own->form == CAIRN_NODE_SEQUENCE &&
           inherited->form == own->form && own->count == inherited->count;
}

static const cairn_node* find_own(const cairn_work_target* target)
{
    const cairn_work_trail* trail = &target->trail;
    const uint32_t depth = trail->merged_count;
    const cairn_work_shape shape = trail->shapes[depth];
    const cairn_node* own =
        target->root.file != NULL ? cairn_work_follow(trail, depth, cairn_work_read(target->root)) : NULL;
    if (own == NULL || !is_inner(trail) || shape.form != CAIRN_WORK_LIST || own->form != CAIRN_NODE_MAPPING ||
        trail->steps[depth].key != NULL) {
        return cairn_work_descend(target->workspace, trail, depth, own);
    }
    const cairn_node* inherited = cairn_work_inherited(target, depth);
    const cairn_node* kept = cairn_work_kept_items(target->workspace, shape, inherited, own);
    return kept != NULL && trail->steps[depth].index >= kept->count
               ? cairn_work_descend(target->workspace, trail, depth,
                                    cairn_work_merge(target->workspace, shape, inherited, own))
               : NULL;
}

const cairn_node* cairn_workspace_own(cairn_workspace* workspace, const cairn_spot* spot)
{
    cairn_work_target target;
    const cairn_node* own = cairn_work_aim(workspace, spot, &target) ? find_own(&target) : NULL;
    const cairn_node* original = NULL;
    return own != NULL && find_original(&target, &original) && cairn_work_reads_alike(own, original) ? NULL
                                                                                                     : own;
}

// Setting.

// Listing a dropped system again with settings starts it afresh. With none, it is wanted back as it was.
static bool set(cairn_workspace* workspace, const cairn_spot* spot, const char* value)
{
    cairn_work_target target;
    cairn_work_cursor cursor;
    if (!cairn_work_aim_edit(workspace, spot, &target) || !cairn_work_claim(&target) ||
        !cairn_work_reach(&target, CAIRN_WORK_CHANGE, &cursor)) {
        return false;
    }
    const cairn_node* node = cairn_work_parse(workspace, value);
    const bool is_afresh = node != NULL && node->form == CAIRN_NODE_MAPPING && node->count > 0;
    const bool is_new = cairn_work_read(cursor) == NULL;
    return cairn_work_write(cursor, cairn_work_as_append(&target, value)) &&
           (is_afresh || !is_new || stop_dropping(&target)) &&
           cairn_work_need_named(workspace, &target.trail, node) && cairn_work_prune(&target);
}

bool cairn_workspace_set(cairn_workspace* workspace, const cairn_spot* spot, const char* value)
{
    return cairn_work_end_edit(workspace, set(workspace, spot, value));
}

bool cairn_workspace_override(cairn_workspace* workspace, const cairn_spot* spot)
{
    cairn_work_target target;
    if (!cairn_work_aim_edit(workspace, spot, &target) || !cairn_work_claim(&target)) {
        return cairn_work_end_edit(workspace, false);
    }
    const cairn_node* node = cairn_work_carry(&target, target.trail.shapes[target.trail.count],
                                              cairn_workspace_written(workspace, spot));
    const char* value = node != NULL ? cairn_work_spell(workspace, node) : "";
    return cairn_work_end_edit(workspace, value != NULL && set(workspace, spot, value));
}

bool cairn_workspace_insert(cairn_workspace* workspace, const cairn_spot* item, const char* value)
{
    cairn_work_target target;
    cairn_work_cursor cursor;
    return cairn_work_end_edit(
        workspace, cairn_work_aim_edit(workspace, item, &target) && cairn_work_claim(&target) &&
                       cairn_work_reach(&target, CAIRN_WORK_INSERT, &cursor) &&
                       cairn_work_insert(cursor, value) &&
                       cairn_work_need_named(workspace, &target.trail, cairn_work_parse(workspace, value)) &&
                       cairn_work_prune(&target));
}

// Taking out.

// A part cannot be left out of [x, y], so the others are written by name.
static bool erase_part(const cairn_work_target* target, cairn_work_cursor cursor)
{
    const cairn_work_shape holder = target->trail.shapes[target->trail.count - 1];
    const cairn_work_cursor whole = cairn_work_up(cursor);
    const cairn_node* parts = cairn_work_read(whole);
    if (holder.form != CAIRN_WORK_VECTOR || parts == NULL || parts->form != CAIRN_NODE_SEQUENCE) {
        return cairn_work_erase(cursor);
    }
    bool is_written = cairn_work_write(whole, "{}");
    for (uint32_t i = 0; i < parts->count && i < holder.type->field_count && is_written; i++) {
        is_written =
            i == cursor.spot->index ||
            cairn_work_write_node(cairn_work_at_key(whole, holder.type->fields[i].name), parts->items[i]);
    }
    return is_written;
}

// The one field of a definition that is written alone leaves the definition behind.
static bool erase_own(const cairn_work_target* target)
{
    cairn_work_cursor cursor;
    return cairn_work_reach(target, CAIRN_WORK_CHANGE, &cursor) &&
           (cursor.spot == target->root.spot ? cairn_work_write(cursor, "{}") : erase_part(target, cursor));
}

static bool revert_definition(const cairn_work_target* target)
{
    if (!target->is_patch && target->lineage.replaced == NULL) {
        return cairn_work_refuse(target->workspace, NULL,
                                 "%s is defined here, so there is nothing to go back to",
                                 cairn_quote(target->trail.id).text);
    }
    return cairn_work_erase_layer(target->root);
}

static bool revert(cairn_workspace* workspace, const cairn_spot* spot)
{
    cairn_work_target target;
    if (!cairn_work_aim_edit(workspace, spot, &target)) {
        return false;
    }
    if (target.root.file == NULL || target.trail.count == 0) {
        return target.root.file == NULL || revert_definition(&target);
    }
    const cairn_node* original = NULL;
    cairn_work_cursor cursor;
    if (find_original(&target, &original) && original != NULL) {
        return cairn_work_reach(&target, CAIRN_WORK_CHANGE, &cursor) &&
               cairn_work_write_node(
                   cursor, cairn_work_carry(&target, target.trail.shapes[target.trail.count], original)) &&
               cairn_work_prune(&target);
    }
    return (find_own(&target) == NULL || erase_own(&target)) && stop_dropping(&target) &&
           cairn_work_prune(&target);
}

bool cairn_workspace_revert(cairn_workspace* workspace, const cairn_spot* spot)
{
    return cairn_work_end_edit(workspace, revert(workspace, spot));
}

// The layer that defines it, if that is this package's. Otherwise a notice says that it cannot be `done`.
static bool find_own_definition(const cairn_work_target* target, const char* done, cairn_work_cursor* root)
{
    const cairn_work_layer* first = &target->lineage.layers.items[target->lineage.first_own];
    if (!cairn_work_is_own(target->workspace, first) || first->top == NULL) {
        cairn_work_refuse(target->workspace, NULL, "%s cannot be %s, as it belongs to %s",
                          cairn_quote(target->trail.id).text, done,
                          first->file != NULL ? first->file->folder->path : "the engine");
        return false;
    }
    *root = (cairn_work_cursor){target->workspace, first->file, first->document, NULL};
    *root = cairn_work_at_key(cairn_work_at_key(*root, first->top), first->key);
    return true;
}

static bool remove_key(const cairn_work_target* target)
{
    const cairn_work_trail* trail = &target->trail;
    if (!erase_own(target)) {
        return false;
    }
    if (cairn_work_inherited(target, trail->count) == NULL) {
        return true;
    }
    const cairn_work_cursor without = without_of(target);
    if (without.file != NULL) {
        return cairn_work_add_name(without, last_key(trail));
    }
    if (trail->shapes[trail->count].form == CAIRN_WORK_LIST) {
        return cairn_work_write(cairn_work_cursor_at(target, trail->count), "[]");
    }
    return cairn_work_refuse(target->workspace, NULL, "%s is inherited, and cannot be removed as a whole",
                             cairn_quote(last_key(trail)).text);
}

static bool remove_value(cairn_workspace* workspace, const cairn_spot* spot)
{
    cairn_work_target target;
    cairn_work_cursor root;
    if (!cairn_work_aim_edit(workspace, spot, &target)) {
        return false;
    }
    if (target.trail.count == 0) {
        return find_own_definition(&target, "removed", &root) && cairn_work_erase_layer(root);
    }
    return cairn_work_claim(&target) &&
           (is_inner(&target.trail) ? cairn_work_remove_inherited(&target) || erase_own(&target)
                                    : remove_key(&target)) &&
           cairn_work_prune(&target);
}

bool cairn_workspace_remove(cairn_workspace* workspace, const cairn_spot* spot)
{
    return cairn_work_end_edit(workspace, remove_value(workspace, spot));
}

// Moving.

static bool is_inherited_key(const cairn_work_target* target)
{
    return !is_inner(&target->trail) && cairn_work_inherited(target, target->trail.count) != NULL;
}

// What is inherited stays where it is, so it is written out in its new place and dropped from its old.
static bool move_inherited(cairn_work_target* source, const cairn_spot* from, const cairn_spot* to)
{
    cairn_workspace* workspace = source->workspace;
    const cairn_node* node = cairn_workspace_written(workspace, from);
    const char* value =
        cairn_work_claim(source)
            ? cairn_work_spell(workspace,
                               cairn_work_carry(source, source->trail.shapes[source->trail.count], node))
            : NULL;
    if (value == NULL || !remove_value(workspace, from)) {
        return false;
    }
    cairn_work_target target;
    cairn_work_cursor cursor;
    return to->key != NULL ? set(workspace, to, value)
                           : cairn_work_aim_edit(workspace, to, &target) && cairn_work_claim(&target) &&
                                 cairn_work_reach(&target, CAIRN_WORK_INSERT, &cursor) &&
                                 cairn_work_insert(cursor, value);
}

static bool move(cairn_workspace* workspace, const cairn_spot* from, const cairn_spot* to)
{
    cairn_work_target source;
    cairn_work_target goal;
    if (!cairn_work_aim_edit(workspace, from, &source) || !cairn_work_aim_edit(workspace, to, &goal)) {
        return false;
    }
    if (source.trail.count == 0 || goal.trail.count == 0 || strcmp(source.trail.kind, goal.trail.kind) != 0 ||
        strcmp(source.trail.id, goal.trail.id) != 0) {
        return cairn_work_refuse(workspace, NULL, "a value can only be moved within its definition");
    }
    if (is_inherited_key(&source)) {
        return move_inherited(&source, from, to);
    }
    if (!cairn_work_claim(&source)) {
        return false;
    }
    goal.root = source.root;
    // Reaching either end may copy in the list that the other lies in, so the first is reached again.
    cairn_work_cursor start;
    cairn_work_cursor end;
    if (!cairn_work_reach(&source, CAIRN_WORK_CHANGE, &start) ||
        !cairn_work_reach(&goal, CAIRN_WORK_INSERT, &end) ||
        !cairn_work_reach(&source, CAIRN_WORK_CHANGE, &start)) {
        return false;
    }
    return cairn_work_move(start, end) && cairn_work_prune(&source);
}

bool cairn_workspace_move(cairn_workspace* workspace, const cairn_spot* from, const cairn_spot* to)
{
    return cairn_work_end_edit(workspace, move(workspace, from, to));
}

static bool rename_key(cairn_workspace* workspace, const cairn_spot* spot, const char* key)
{
    cairn_work_target target;
    cairn_work_cursor cursor;
    if (!cairn_work_aim_edit(workspace, spot, &target)) {
        return false;
    }
    const cairn_spot* renamed = CAIRN_KEY(spot->parent, key);
    if (spot->key != NULL && strcmp(spot->key, key) == 0) {
        return true;
    }
    if (*key == '\0') {
        return cairn_work_refuse(workspace, NULL, "a name cannot be empty");
    }
    if (cairn_workspace_written(workspace, renamed) != NULL) {
        return cairn_work_refuse(workspace, NULL, "the name %s is taken", cairn_quote(key).text);
    }
    if (target.trail.count == 0) {
        return find_own_definition(&target, "renamed", &cursor) && cairn_work_rename(cursor, key);
    }
    if (is_inherited_key(&target)) {
        return move_inherited(&target, spot, renamed);
    }
    return cairn_work_claim(&target) && cairn_work_reach(&target, CAIRN_WORK_CHANGE, &cursor) &&
           cairn_work_rename(cursor, key) && cairn_work_prune(&target);
}

bool cairn_workspace_rename(cairn_workspace* workspace, const cairn_spot* spot, const char* key)
{
    return cairn_work_end_edit(workspace, rename_key(workspace, spot, key));
}

static bool follow_rename(const cairn_work_target* target, const char* key)
{
    if (target->root.file == NULL || target->trail.count == 0 || is_inner(&target->trail)) {
        return true;
    }
    const cairn_work_cursor without = without_of(target);
    const char* old_key = last_key(&target->trail);
    if (without.file != NULL && cairn_work_index_of(cairn_work_read(without), old_key) != UINT32_MAX &&
        !(cairn_work_add_name(without, key) && cairn_work_drop_name(without, old_key))) {
        return false;
    }
    const cairn_work_cursor own = cairn_work_cursor_at(target, target->trail.count);
    return cairn_work_read(own) == NULL || cairn_work_rename(own, key);
}

bool cairn_workspace_follow_rename(cairn_workspace* workspace, const cairn_spot* spot, const char* key)
{
    cairn_work_target target;
    return cairn_work_end_edit(workspace,
                               cairn_work_aim_edit(workspace, spot, &target) && follow_rename(&target, key));
}

// Definitions and files.

static bool define(cairn_workspace* workspace, const char* kind, const char* id, const char* value,
                   const char* beside)
{
    cairn_work_trail trail;
    if (*id == '\0') {
        return cairn_work_refuse(workspace, NULL, "an id cannot be empty");
    }
    if (!cairn_work_trace(workspace, CAIRN_SPOT_OF(kind, id), &trail)) {
        return cairn_work_refuse(workspace, NULL, "there is no kind of content named %s",
                                 cairn_quote(kind).text);
    }
    if (cairn_work_find_definition(workspace, kind, id) != NULL) {
        return cairn_work_refuse(workspace, NULL, "the name %s is taken", cairn_quote(id).text);
    }
    const cairn_work_definition* neighbor =
        beside != NULL ? cairn_work_find_definition(workspace, kind, beside) : NULL;
    const cairn_work_cursor shelf =
        neighbor != NULL && cairn_work_is_own(workspace, neighbor->first)
            ? cairn_work_at_key(
                  (cairn_work_cursor){workspace, neighbor->first->file, neighbor->first->document, NULL},
                  kind)
            : cairn_work_shelf(workspace, kind);
    return shelf.file != NULL && cairn_work_write_after(cairn_work_at_key(shelf, id), beside, value) &&
           cairn_work_need_named(workspace, &trail, cairn_work_parse(workspace, value));
}

bool cairn_workspace_define(cairn_workspace* workspace, const char* kind, const char* id, const char* value,
                            const char* beside)
{
    return cairn_work_end_edit(workspace, define(workspace, kind, id, value, beside));
}

bool cairn_workspace_rewrite(cairn_workspace* workspace, const char* path, const char* bytes, size_t size)
{
    cairn_work_file* file = cairn_work_find_file(workspace, path);
    if (file == NULL) {
        return cairn_work_refuse(workspace, path, "this is no file of the game or its mods");
    }
    if (size > CAIRN_TEXT_FILE_LIMIT) {
        return cairn_work_refuse(workspace, path, "this file would be larger than the limit of %zu MiB",
                                 CAIRN_TEXT_FILE_LIMIT / CAIRN_MEBIBYTE);
    }
    return cairn_work_end_edit(workspace, cairn_work_may_change(workspace, file) &&
                                              cairn_work_put_bytes(workspace, file, bytes, size));
}
