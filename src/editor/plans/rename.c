// A plan's node is named by other nodes, by the plan's ends, and by populations.
#include "editor/plans/page.h"

#include <string.h>

static bool rename_link(const cairn_renaming* renaming, const cairn_spot* spot, const void* nodes)
{
    bool is_link = false;
    for (uint32_t i = 0; i < CAIRN_GRAPH_INPUTS && spot->key != NULL && spot->parent->parent == nodes; i++) {
        is_link = is_link || strcmp(spot->key, cairn_plan_links[i]) == 0;
    }
    return !is_link || cairn_rename_value(renaming, spot);
}

static bool rename_in_plan(const cairn_renaming* renaming, const cairn_spot* plan, const void* context)
{
    (void)context;
    const cairn_spot* nodes = CAIRN_KEY(plan, "nodes");
    return cairn_visit_mentions(renaming, nodes, rename_link, nodes) &&
           cairn_rename_value(renaming, CAIRN_KEY(plan, "start")) &&
           cairn_rename_value(renaming, CAIRN_KEY(plan, "exit")) && cairn_rename_entry(renaming, nodes);
}

static bool has_setting(const cairn_node* node, const char* key, const char* value)
{
    bool is_found = false;
    for (uint32_t i = 0; !is_found && node != NULL && node->form == CAIRN_NODE_MAPPING && i < node->count;
         i++) {
        const cairn_pair* pair = &node->pairs[i];
        is_found = (cairn_node_is(pair->key, key) && cairn_node_is(pair->value, value)) ||
                   has_setting(pair->value, key, value);
    }
    return is_found;
}

// Whether some level has the population, and a plan with a node of that name.
static bool lives_by(const cairn_editor* editor, const char* population, const char* node)
{
    const cairn_content* content = cairn_editor_content(editor);
    const cairn_definition* plan = NULL;
    for (uint32_t i = 0; (plan = cairn_content_definition_at(content, "floor_plans", i)) != NULL; i++) {
        const cairn_spot* nodes = CAIRN_KEY(CAIRN_SPOT_OF("floor_plans", plan->id), "nodes");
        const bool has_node = cairn_workspace_written(editor->workspace, CAIRN_KEY(nodes, node)) != NULL;
        const cairn_definition* level = NULL;
        for (uint32_t j = 0; has_node && (level = cairn_content_definition_at(content, "levels", j)) != NULL;
             j++) {
            const cairn_node* rooms = cairn_workspace_written(
                editor->workspace, CAIRN_KEY(CAIRN_SPOT_OF("levels", level->id), "rooms"));
            if (has_setting(rooms, "plan", plan->id) && has_setting(rooms, "population", population)) {
                return true;
            }
        }
    }
    return false;
}

// A population that also serves a plan which keeps the old name comes to have both.
static bool rename_home(const cairn_renaming* renaming, const cairn_spot* spot, const void* groups)
{
    const cairn_spot* list = spot->key != NULL ? spot : spot->parent;
    cairn_workspace* workspace = renaming->editor->workspace;
    const cairn_node* node = cairn_workspace_written(workspace, spot);
    if (list->key == NULL || strcmp(list->key, "nodes") != 0 || list->parent->parent != groups ||
        node == NULL || !cairn_node_is(node, renaming->old_name)) {
        return true;
    }
    const char* population = list->parent->parent->parent->key;
    if (!lives_by(renaming->editor, population, renaming->new_name)) {
        return true;
    }
    if (!lives_by(renaming->editor, population, renaming->old_name)) {
        return cairn_rename_value(renaming, spot);
    }
    cairn_text yaml = {.allocator = renaming->editor->allocator};
    cairn_spell_text(&yaml, renaming->new_name);
    const bool is_done =
        !yaml.failed && cairn_workspace_insert(
                            workspace, CAIRN_ITEM(list, spot->key != NULL ? 1 : spot->index + 1), yaml.bytes);
    cairn_text_free(&yaml);
    return is_done;
}

bool cairn_plan_rename(cairn_floors* page, const char* old_name, const char* new_name)
{
    const cairn_renaming renaming = {page->editor, &page->graph, old_name, new_name};
    const cairn_content* content = cairn_editor_content(page->editor);
    bool is_done = cairn_visit_heirs(&renaming, &page->definition, rename_in_plan);
    const cairn_definition* population = NULL;
    for (uint32_t i = 0;
         is_done && (population = cairn_content_definition_at(content, "populations", i)) != NULL; i++) {
        const cairn_spot* groups = CAIRN_KEY(CAIRN_SPOT_OF("populations", population->id), "groups");
        is_done = cairn_visit_mentions(&renaming, groups, rename_home, groups);
    }
    cairn_canvas_select(page->editor, &page->canvas, cairn_name_of(new_name).hash);
    return is_done;
}
