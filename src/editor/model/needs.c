// A mod that patches or names what another mod has must list it.
#include "base/value.h"
#include "content/tools.h"
#include "editor/model/target.h"

#include <string.h>

// An item is "base", "base >=1.2" or {base: ">=1.2"}.
static bool lists(const cairn_node* needs, const char* id)
{
    const size_t length = strlen(id);
    for (uint32_t i = 0; needs != NULL && i < cairn_node_one_or_many(needs); i++) {
        const cairn_node* item = cairn_node_one_of(needs, i);
        if (item->form == CAIRN_NODE_SCALAR
                ? strncmp(item->text, id, length) == 0 && strchr(" <>=^~", item->text[length]) != NULL
                : cairn_node_under(item, id) != NULL) {
            return true;
        }
    }
    return false;
}

// The document of this package's manifest that has `needs`, or else its first.
static cairn_work_cursor find_manifest(cairn_workspace* workspace)
{
    cairn_work_cursor manifest = {.workspace = workspace};
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        cairn_work_file* file = workspace->files.items[i];
        const cairn_source_file* yaml =
            file->folder == workspace->home && cairn_work_is_manifest(workspace, file)
                ? cairn_work_yaml(workspace, file)
                : NULL;
        for (uint32_t k = 0; yaml != NULL && k < yaml->documents.count; k++) {
            if (manifest.file == NULL || cairn_node_under(yaml->documents.items[k], "needs") != NULL) {
                manifest = (cairn_work_cursor){workspace, file, k, NULL};
            }
        }
    }
    return manifest;
}

bool cairn_work_need(cairn_workspace* workspace, const cairn_work_file* file)
{
    if (file == NULL || file->folder == workspace->folders || file->folder == workspace->home ||
        cairn_work_is_later(workspace, file->folder)) {
        return true;
    }
    const cairn_package* home = cairn_work_package(workspace, workspace->home);
    const cairn_package* other = cairn_work_package(workspace, file->folder);
    const cairn_work_cursor manifest = find_manifest(workspace);
    if (home == NULL || other == NULL || manifest.file == NULL) {
        return true;
    }
    const cairn_node* root = cairn_work_read(manifest);
    const cairn_node* needs = cairn_node_under(root, "needs");
    bool is_listed = lists(needs, other->id) || lists(cairn_node_under(root, "optional"), other->id);
    for (uint32_t i = 0; i < home->need_count; i++) {
        is_listed = is_listed || (home->needs[i] != other && cairn_package_builds_on(home->needs[i], other));
    }
    if (is_listed) {
        return true;
    }
    const cairn_work_cursor cursor = cairn_work_at_key(manifest, "needs");
    cairn_report_add(&workspace->notices, CAIRN_NOTE, (cairn_place){.file = manifest.file->path},
                     "this mod now needs %s", cairn_quote(other->id).text);
    return needs != NULL && needs->form == CAIRN_NODE_MAPPING
               ? cairn_work_write(cairn_work_at_key(cursor, other->id), "\"*\"")
               : cairn_work_add_name(cursor, other->id);
}

static bool need_definition(cairn_workspace* workspace, const char* kind, const char* id)
{
    const cairn_work_definition* named =
        kind != NULL ? cairn_work_find_definition(workspace, kind, id) : NULL;
    return named == NULL || cairn_work_need(workspace, named->first->file);
}

static const char* kind_named_by(cairn_work_shape shape)
{
    return shape.field != NULL ? shape.field->refers_to : NULL;
}

// A map's `refers_to` is about its values if they are names, and otherwise about its keys.
static bool need_key(cairn_workspace* workspace, cairn_work_shape shape, const char* key)
{
    return shape.form != CAIRN_WORK_MAP || key == NULL ||
           cairn_type_holds_names(shape.type->item->fields[1].type) ||
           need_definition(workspace, kind_named_by(shape), key);
}

static bool need_within(cairn_workspace* workspace, const char* kind, cairn_work_shape shape,
                        const cairn_node* node)
{
    const bool is_extends = shape.is_personal && shape.form == CAIRN_WORK_LIST;
    if (node->form == CAIRN_NODE_SCALAR) {
        return need_definition(workspace, is_extends ? kind : kind_named_by(shape), node->text);
    }
    bool is_listed = true;
    for (uint32_t i = 0; i < node->count && is_listed; i++) {
        const cairn_spot step = {.key = node->form == CAIRN_NODE_MAPPING ? node->pairs[i].key->text : NULL,
                                 .index = i};
        const bool is_same_list = is_extends || (shape.form == CAIRN_WORK_LIST && step.key != NULL);
        is_listed = need_key(workspace, shape, step.key) &&
                    need_within(workspace, kind,
                                is_same_list ? shape : cairn_work_shape_within(workspace, shape, step),
                                cairn_work_child(node, step));
    }
    return is_listed;
}

bool cairn_work_need_named(cairn_workspace* workspace, const cairn_work_trail* trail, const cairn_node* value)
{
    // It takes the game and two mods.
    if (workspace->folder_count <= 2 || value == NULL) {
        return true;
    }
    bool is_listed = true;
    for (uint32_t i = 0; i < trail->count && is_listed; i++) {
        is_listed = need_key(workspace, trail->shapes[i], trail->steps[i].key);
    }
    const cairn_work_shape outer = trail->shapes[trail->merged_count];
    return is_listed && need_within(workspace, trail->kind,
                                    outer.is_personal ? outer : trail->shapes[trail->count], value);
}
