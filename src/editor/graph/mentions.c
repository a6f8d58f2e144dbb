// Finding a name where it is used. An edit ends the life of nodes, so each is looked up again by its spot.
#include "editor/graph/graph.h"

#include <string.h>

static const cairn_node* written_at(const cairn_renaming* renaming, const cairn_spot* spot)
{
    return cairn_workspace_written(renaming->editor->workspace, spot);
}

bool cairn_rename_value(const cairn_renaming* renaming, const cairn_spot* spot)
{
    const cairn_node* node = written_at(renaming, spot);
    return node == NULL || !cairn_node_is(node, renaming->old_name) ||
           cairn_write_text(renaming->editor, spot, renaming->new_name);
}

// Another package's override cannot be renamed, so it is written again.
static bool write_again(const cairn_renaming* renaming, const cairn_spot* entry, const cairn_spot* renamed)
{
    cairn_workspace* workspace = renaming->editor->workspace;
    cairn_text yaml = {.allocator = renaming->editor->allocator};
    cairn_spell_node(&yaml, written_at(renaming, entry));
    const bool is_done = !yaml.failed && cairn_workspace_set(workspace, renamed, cairn_text_string(&yaml)) &&
                         cairn_workspace_remove(workspace, entry);
    cairn_text_free(&yaml);
    return is_done;
}

bool cairn_rename_entry(const cairn_renaming* renaming, const cairn_spot* mapping)
{
    cairn_workspace* workspace = renaming->editor->workspace;
    const cairn_spot* entry = CAIRN_KEY(mapping, renaming->old_name);
    const cairn_spot* renamed = CAIRN_KEY(mapping, renaming->new_name);
    if (written_at(renaming, renamed) != NULL && cairn_workspace_own(workspace, renamed) == NULL) {
        return cairn_workspace_follow_rename(workspace, entry, renaming->new_name) &&
               (written_at(renaming, entry) == NULL || write_again(renaming, entry, renamed));
    }
    return written_at(renaming, entry) == NULL ||
           cairn_workspace_rename(workspace, entry, renaming->new_name);
}

static bool mentions(const cairn_node* node, const char* name)
{
    bool is_found = cairn_node_is(node, name);
    for (uint32_t i = 0; !is_found && node->form != CAIRN_NODE_SCALAR && i < node->count; i++) {
        is_found = node->form == CAIRN_NODE_SEQUENCE
                       ? mentions(node->items[i], name)
                       : mentions(node->pairs[i].key, name) || mentions(node->pairs[i].value, name);
    }
    return is_found;
}

bool cairn_visit_mentions(const cairn_renaming* renaming, const cairn_spot* spot,
                          cairn_mention_visitor* visit, const void* context)
{
    const cairn_node* node = written_at(renaming, spot);
    if (node == NULL || !mentions(node, renaming->old_name)) {
        return true;
    }
    for (uint32_t i = 0; node != NULL && node->form != CAIRN_NODE_SCALAR && i < node->count; i++) {
        cairn_spot part = {.parent = spot, .index = i};
        if (node->form == CAIRN_NODE_MAPPING) {
            part = (cairn_spot){.parent = spot,
                                .key = cairn_graph_keep(renaming->graph, node->pairs[i].key->text)};
        }
        if (renaming->graph->failed || !cairn_visit_mentions(renaming, &part, visit, context)) {
            return false;
        }
        node = written_at(renaming, spot);
    }
    return visit(renaming, spot, context);
}

static bool is_child(const cairn_definition* definition, const char* parent)
{
    bool is_found = false;
    for (uint32_t i = 0; i < definition->parent_count && !is_found; i++) {
        is_found = strcmp(definition->parents[i]->id, parent) == 0;
    }
    return is_found;
}

// Content with errors may extend itself, so each definition is visited once.
static bool visit_family(const cairn_renaming* renaming, const cairn_spot* definition,
                         cairn_mention_visitor* visit, cairn_table* seen)
{
    const uint64_t key = cairn_name_of(definition->key).hash;
    if (cairn_table_get(seen, key) != CAIRN_ABSENT) {
        return true;
    }
    bool is_done =
        cairn_table_set(renaming->editor->allocator, seen, key, 0) && visit(renaming, definition, NULL);
    const cairn_content* content = cairn_editor_content(renaming->editor);
    const cairn_definition* other = NULL;
    for (uint32_t i = 0;
         is_done && (other = cairn_content_definition_at(content, definition->parent->key, i)) != NULL; i++) {
        is_done = !is_child(other, definition->key) ||
                  visit_family(renaming, CAIRN_KEY(definition->parent, other->id), visit, seen);
    }
    return is_done;
}

bool cairn_visit_heirs(const cairn_renaming* renaming, const cairn_spot* definition,
                       cairn_mention_visitor* visit)
{
    cairn_table seen = {0};
    const bool is_done = visit_family(renaming, definition, visit, &seen);
    cairn_table_free(renaming->editor->allocator, &seen);
    return is_done;
}
