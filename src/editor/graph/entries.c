// The named parts of a definition, which are a graph's nodes or lie beside them.
#include "editor/graph/graph.h"

#include "base/sort.h"

#include <stdio.h>
#include <string.h>

cairn_entry_names cairn_graph_entries(cairn_graph* graph, const cairn_editor* editor, const cairn_spot* map)
{
    cairn_entry_names names = {0};
    const cairn_node* written = cairn_workspace_written(editor->workspace, map);
    for (uint32_t i = 0; written != NULL && written->form == CAIRN_NODE_MAPPING && i < written->count; i++) {
        if (written->pairs[i].repeats == NULL &&
            !CAIRN_ARRAY_PUSH(cairn_arena_allocator(&graph->arena), &names,
                              cairn_graph_keep(graph, written->pairs[i].key->text))) {
            graph->failed = true;
        }
    }
    cairn_sort_texts(names.items, names.count);
    return names;
}

uint64_t cairn_graph_stamp(const cairn_editor* editor)
{
    return 2 * cairn_workspace_revision(editor->workspace) +
           (cairn_workspace_is_settled(editor->workspace) ? 1 : 0);
}

void cairn_choose_first(const cairn_editor* editor, cairn_browser* browser, const char* kind)
{
    const cairn_content* content = cairn_editor_content(editor);
    for (uint32_t i = 0; browser->chosen[0] == '\0' && cairn_content_definition_at(content, kind, i) != NULL;
         i++) {
        const cairn_definition* each = cairn_content_definition_at(content, kind, i);
        if (each->mod[0] != '\0' && cairn_editor_lists(editor, each)) {
            (void)snprintf(browser->chosen, sizeof browser->chosen, "%s", each->id);
        }
    }
}

const char* cairn_text_under(const cairn_node* mapping, const char* key)
{
    const cairn_pair* pair = mapping != NULL ? cairn_node_find(mapping, key) : NULL;
    return pair != NULL && pair->value->form == CAIRN_NODE_SCALAR && !cairn_node_is_null(pair->value)
               ? pair->value->text
               : NULL;
}

const char* cairn_graph_claim(cairn_graph* graph, cairn_table* taken, const char* wanted)
{
    // A copy of "nook_2" is "nook_3".
    const char* mark = strrchr(wanted, '_');
    const bool is_numbered =
        mark != NULL && mark[1] != '\0' && mark[1 + strspn(mark + 1, "0123456789")] == '\0';
    const int stem = (int)(is_numbered ? (size_t)(mark - wanted) : strlen(wanted));
    char numbered[CAIRN_ID_SIZE];
    const char* name = wanted;
    for (uint32_t number = 2; cairn_table_get(taken, cairn_name_of(name).hash) != CAIRN_ABSENT; number++) {
        const int room = (int)(sizeof numbered - sizeof "_4294967295");
        (void)snprintf(numbered, sizeof numbered, "%.*s_%u", stem < room ? stem : room, wanted, number);
        name = numbered;
    }
    if (!cairn_table_set(cairn_arena_allocator(&graph->arena), taken, cairn_name_of(name).hash, 0)) {
        graph->failed = true;
    }
    return cairn_graph_keep(graph, name);
}

bool cairn_write_text(const cairn_editor* editor, const cairn_spot* spot, const char* text)
{
    cairn_text yaml = {.allocator = editor->allocator};
    cairn_spell_text(&yaml, text);
    const bool is_set =
        !yaml.failed && cairn_workspace_set(editor->workspace, spot, cairn_text_string(&yaml));
    cairn_text_free(&yaml);
    return is_set;
}
