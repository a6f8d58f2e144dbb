#include "editor/model/target.h"

#include <string.h>

static bool speaks_of(const cairn_work_trail* trail, const cairn_work_layer* layer)
{
    return cairn_work_follow(trail, trail->merged_count, layer->body) != NULL ||
           cairn_work_drops(trail, trail->merged_count, layer->body);
}

// This package's last word on the value, or else its last layer that always applies. UINT32_MAX for none.
static uint32_t choose_layer(const cairn_work_target* target)
{
    const cairn_work_lineage* lineage = &target->lineage;
    uint32_t plain = UINT32_MAX;
    for (uint32_t i = lineage->layers.count; i-- > lineage->first_own;) {
        const cairn_work_layer* layer = &lineage->layers.items[i];
        if (!cairn_work_is_own(target->workspace, layer)) {
            continue;
        }
        if (speaks_of(&target->trail, layer)) {
            return i;
        }
        plain = plain == UINT32_MAX && !layer->is_conditional ? i : plain;
    }
    return plain;
}

static bool is_later(const cairn_workspace* workspace, const cairn_work_layer* layer)
{
    return layer->file != NULL && cairn_work_is_later(workspace, layer->file->folder);
}

// An unrelated mod counts as beneath, wherever it loads, since claiming lists it as needed.
static bool gather_beneath(cairn_work_target* target, uint32_t chosen)
{
    cairn_workspace* workspace = target->workspace;
    const cairn_work_lineage* lineage = &target->lineage;
    target->beneath = (cairn_work_lineage){.first_own = lineage->first_own};
    bool has_memory = true;
    for (uint32_t i = 0; i < lineage->layers.count && has_memory; i++) {
        const cairn_work_layer* layer = &lineage->layers.items[i];
        const bool is_beneath =
            i < lineage->first_own ||
            (cairn_work_is_own(workspace, layer) ? i < chosen
                                                 : target->is_patch && !is_later(workspace, layer));
        has_memory = !is_beneath || CAIRN_ARRAY_PUSH(cairn_arena_allocator(&workspace->scratch),
                                                     &target->beneath.layers, *layer);
    }
    return cairn_work_has_memory(workspace, has_memory);
}

bool cairn_work_aim(cairn_workspace* workspace, const cairn_spot* spot, cairn_work_target* target)
{
    target->workspace = workspace;
    if (!cairn_work_trace(workspace, spot, &target->trail) ||
        !cairn_work_gather(workspace, &target->trail, &target->lineage)) {
        return false;
    }
    const uint32_t chosen = choose_layer(target);
    target->root = (cairn_work_cursor){.workspace = workspace};
    target->is_patch = workspace->home != workspace->folders;
    if (chosen != UINT32_MAX) {
        const cairn_work_layer* layer = &target->lineage.layers.items[chosen];
        target->root = (cairn_work_cursor){workspace, layer->file, layer->document, NULL};
        target->root = layer->top != NULL
                           ? cairn_work_at_key(cairn_work_at_key(target->root, layer->top), layer->key)
                           : target->root;
        target->is_patch = layer->is_patch;
    }
    return gather_beneath(target, chosen);
}

bool cairn_work_aim_edit(cairn_workspace* workspace, const cairn_spot* spot, cairn_work_target* target)
{
    if (cairn_work_aim(workspace, spot, target)) {
        return true;
    }
    while (spot != NULL && spot->parent != NULL && spot->parent->parent != NULL) {
        spot = spot->parent;
    }
    return cairn_work_refuse(workspace, NULL, "there is no definition named %s to edit",
                             cairn_quote(spot != NULL && spot->key != NULL ? spot->key : "").text);
}

static bool takes_anything(const cairn_node* root)
{
    return cairn_node_under(root, "only_with") == NULL;
}

static const char scenarios[] = "scenarios/";

static bool is_played(const cairn_work_file* file)
{
    return strncmp(cairn_work_name(file), scenarios, strlen(scenarios)) != 0;
}

static cairn_work_cursor find_shelf(cairn_workspace* workspace, const char* top, bool for_play)
{
    cairn_work_cursor best = {.workspace = workspace};
    uint32_t most = 0;
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        cairn_work_file* file = workspace->files.items[i];
        const cairn_source_file* yaml = file->folder == workspace->home && is_played(file) == for_play
                                            ? cairn_work_yaml(workspace, file)
                                            : NULL;
        for (uint32_t k = 0; yaml != NULL && yaml->is_sound && k < yaml->documents.count; k++) {
            const cairn_node* all = cairn_node_under(yaml->documents.items[k], top);
            if (all != NULL && takes_anything(yaml->documents.items[k]) &&
                (best.file == NULL || all->count > most)) {
                best = (cairn_work_cursor){workspace, file, k, NULL};
                most = all->count;
            }
        }
    }
    for (uint32_t number = 1; best.file == NULL && !workspace->lacks_memory; number++) {
        cairn_text name = {.allocator = cairn_arena_allocator(&workspace->scratch)};
        cairn_text_format(&name, "%s%s", for_play ? "" : scenarios, top);
        if (number > 1) {
            cairn_text_format(&name, "_%u", number);
        }
        cairn_text_add(&name, ".yaml");
        best.file = cairn_work_has_memory(workspace, !name.failed)
                        ? cairn_work_file_in(workspace, workspace->home, name.bytes)
                        : NULL;
        best.file = best.file != NULL && takes_anything(cairn_work_read(best)) ? best.file : NULL;
    }
    return cairn_work_at_key(best, top);
}

cairn_work_cursor cairn_work_shelf(cairn_workspace* workspace, const char* top)
{
    return find_shelf(workspace, top, true);
}

// A file that cannot be parsed may hold the very layer that would be started again.
static bool can_see_everything(cairn_workspace* workspace)
{
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        const cairn_work_file* file = workspace->files.items[i];
        const cairn_source_file* yaml =
            file->folder == workspace->home ? cairn_work_yaml(workspace, file) : NULL;
        if (yaml != NULL && !yaml->is_sound) {
            return cairn_work_refuse(
                workspace, file->path,
                "mend this file's syntax first, as it may have a part of what is being edited");
        }
    }
    return true;
}

static bool start_layer(cairn_work_target* target)
{
    cairn_workspace* workspace = target->workspace;
    const cairn_work_trail* trail = &target->trail;
    const cairn_work_layer* first = &target->lineage.layers.items[target->lineage.first_own];
    if (is_later(workspace, first)) {
        return cairn_work_refuse(workspace, first->file->path,
                                 "%s belongs to a mod that loads later; work in that mod to change it",
                                 cairn_quote(trail->id).text);
    }
    const char* key = target->is_patch ? cairn_work_patch_key(workspace, trail->kind, trail->id) : trail->id;
    if (key == NULL || !can_see_everything(workspace)) {
        return false;
    }
    // A patch to what only a scenario defines would be an error in play.
    const bool for_play = first->file == NULL || is_played(first->file);
    target->root =
        cairn_work_at_key(find_shelf(workspace, target->is_patch ? "patches" : trail->kind, for_play), key);
    if (target->root.file == NULL || target->is_patch) {
        return target->root.file != NULL;
    }
    target->lineage.replaced = first->body;
    return cairn_work_write_node(target->root, first->body);
}

// A definition that is written as its one field alone has no room for a key.
static bool expand(const cairn_work_target* target)
{
    const cairn_type* type = target->trail.shapes[0].type;
    const cairn_node* body = cairn_work_read(target->root);
    if (target->trail.count == 0 || body == NULL || body->form != CAIRN_NODE_SCALAR ||
        cairn_node_is_null(body) || type == NULL || type->field_count != 1 ||
        cairn_work_follow(&target->trail, 1, body) == body) {
        return true;
    }
    return cairn_work_write(target->root, "{}") &&
           cairn_work_write_node(cairn_work_at_key(target->root, type->fields[0].name), body);
}

bool cairn_work_claim(cairn_work_target* target)
{
    cairn_workspace* workspace = target->workspace;
    const cairn_work_lineage* lineage = &target->lineage;
    bool is_ready = (target->root.file != NULL || start_layer(target)) && expand(target);
    for (uint32_t i = lineage->first_own; i < lineage->layers.count && is_ready; i++) {
        const cairn_work_layer* layer = &lineage->layers.items[i];
        if (layer->is_patch && !speaks_of(&target->trail, layer)) {
            continue;
        }
        if (is_later(workspace, layer)) {
            cairn_report_add(&workspace->notices, CAIRN_WARNING, layer->body->place,
                             "this patch comes later, and changes the same value");
        } else if (target->is_patch) {
            is_ready = cairn_work_need(workspace, layer->file);
        }
    }
    return is_ready;
}

cairn_work_cursor cairn_work_cursor_at(const cairn_work_target* target, uint32_t depth)
{
    cairn_work_cursor cursor = target->root;
    const cairn_node* body = cairn_work_read(cursor);
    const bool is_alone = depth > 0 && body != NULL && cairn_work_follow(&target->trail, 1, body) == body;
    for (uint32_t i = is_alone ? 1 : 0; i < depth; i++) {
        cursor = cairn_work_down(cursor, target->trail.steps[i]);
    }
    return cursor;
}

const cairn_node* cairn_work_inherited(const cairn_work_target* target, uint32_t depth)
{
    if (target->root.file != NULL && cairn_work_drops(&target->trail, depth, cairn_work_read(target->root))) {
        return NULL;
    }
    return cairn_work_fold(target->workspace, &target->trail, depth, &target->beneath);
}

// Pruning.

static bool is_blank(const cairn_text* bytes)
{
    return strspn(cairn_text_string(bytes), " \r\n{}") == bytes->length;
}

bool cairn_work_erase_layer(cairn_work_cursor root)
{
    const cairn_work_cursor shelf = cairn_work_up(root);
    const cairn_node* all = cairn_work_read(shelf);
    if (all == NULL || cairn_work_read(root) == NULL) {
        return true;
    }
    if (!cairn_work_erase(all->count == 1 ? shelf : root)) {
        return false;
    }
    if (is_blank(&root.file->version->bytes) && !cairn_work_is_manifest(root.workspace, root.file)) {
        cairn_work_put(root.workspace, root.file, NULL);
    }
    return true;
}

static bool prune_value(const cairn_work_target* target)
{
    const cairn_work_trail* trail = &target->trail;
    const cairn_work_shape shape = trail->shapes[trail->merged_count];
    const cairn_work_cursor value = cairn_work_cursor_at(target, trail->merged_count);
    if (trail->count == trail->merged_count) {
        return true;
    }
    const cairn_work_cursor appended = cairn_work_at_key(value, "append");
    if (shape.form == CAIRN_WORK_LIST && cairn_work_is_hollow(appended) && !cairn_work_erase(appended)) {
        return false;
    }
    const cairn_node* own = cairn_work_read(value);
    const cairn_node* inherited = cairn_work_inherited(target, trail->merged_count);
    const bool is_idle = own != NULL && own->count == 0 &&
                         (own->form == CAIRN_NODE_SEQUENCE ? shape.is_personal && inherited == NULL
                                                           : shape.form != CAIRN_WORK_OPAQUE);
    const bool is_mere_copy = target->is_patch && shape.form != CAIRN_WORK_VECTOR &&
                              shape.form != CAIRN_WORK_SCALAR && cairn_work_reads_alike(own, inherited);
    return !(is_idle || is_mere_copy) || cairn_work_erase(value);
}

// An empty system or entry of a map says that it exists, which matters unless it is inherited.
static bool is_husk(const cairn_work_target* target, uint32_t depth)
{
    const cairn_work_shape* shapes = target->trail.shapes;
    if (!cairn_work_merges(shapes[depth]) || !cairn_work_is_hollow(cairn_work_cursor_at(target, depth))) {
        return false;
    }
    const bool says_it_exists = shapes[depth - 1].form == CAIRN_WORK_SYSTEMS ||
                                shapes[depth - 1].form == CAIRN_WORK_MAP ||
                                (shapes[depth].field != NULL && shapes[depth].field->required);
    return !says_it_exists || cairn_work_inherited(target, depth) != NULL;
}

bool cairn_work_prune(const cairn_work_target* target)
{
    bool is_pruned = prune_value(target);
    for (uint32_t depth = target->trail.merged_count; depth > 0 && is_pruned; depth--) {
        is_pruned = !is_husk(target, depth) || cairn_work_erase(cairn_work_cursor_at(target, depth));
    }
    const cairn_node* body = cairn_work_read(target->root);
    const bool says_nothing = target->is_patch
                                  ? cairn_work_is_hollow(target->root) ||
                                        (cairn_node_under(body, "only_with") != NULL && body->count == 1)
                                  : body != NULL && cairn_work_reads_alike(body, target->lineage.replaced);
    return is_pruned && (!says_nothing || cairn_work_erase_layer(target->root));
}
