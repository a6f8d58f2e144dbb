// Reads a tree into twigs and a graph. It grafts branches as the `ai` system does, but takes any YAML.
#include "editor/trees/tree.h"

#include <cairn/base/random.h>

#include <stdio.h>
#include <string.h>

#define NARROWEST_NODE 76.0F
#define WIDEST_NODE 200.0F
#define MOST_TWIGS (2U * CAIRN_BEHAVIOR_MAX_NODES)
#define INK_HEAD ((cairn_color){74, 78, 94, 255})

// Where a node is met.
typedef struct seat {
    cairn_spot spot;
    uint32_t parent;
    uint32_t slot;
    uint32_t depth;
    cairn_graft* graft;
    bool is_spare;
} seat;

static void grow(cairn_tree_model* tree, const cairn_node* yaml, seat place);

uint64_t cairn_twig_key(const cairn_spot* spot)
{
    return spot == NULL ? 1
                        : cairn_mix(cairn_twig_key(spot->parent),
                                    spot->key != NULL ? cairn_name_of(spot->key).hash : spot->index);
}

static const cairn_node* written_at(const cairn_tree_model* tree, const cairn_spot* spot)
{
    return cairn_workspace_written(tree->editor->workspace, spot);
}

static void note_name(cairn_tree_model* tree, cairn_table* names, const char* name)
{
    if (name != NULL &&
        !cairn_table_set(cairn_arena_allocator(&tree->graph.arena), names, cairn_name_of(name).hash, 0)) {
        tree->graph.failed = true;
    }
}

// The ids in what a branch takes out are still taken.
static void note_ids(cairn_tree_model* tree, const cairn_node* yaml)
{
    note_name(tree, &tree->ids, cairn_text_under(yaml, "id"));
    for (uint32_t i = 0; yaml->form != CAIRN_NODE_SCALAR && i < yaml->count; i++) {
        note_ids(tree, yaml->form == CAIRN_NODE_MAPPING ? yaml->pairs[i].value : yaml->items[i]);
    }
}

static void summarize(cairn_graph* graph, uint32_t node, const cairn_twig* twig, const cairn_node* body)
{
    const cairn_tree_form* form = twig->kind.form;
    if (body == NULL) {
        return;
    }
    if (body->form == CAIRN_NODE_SCALAR && form != NULL && form->takes == CAIRN_TAKES_SECONDS) {
        char line[CAIRN_ID_SIZE];
        (void)snprintf(line, sizeof line, "%s s", body->text);
        cairn_graph_add_line(graph, node, line, NULL);
    } else if (body->form != CAIRN_NODE_MAPPING) {
        cairn_graph_add_line(graph, node, NULL, body);
    }
    for (uint32_t i = 0; body->form == CAIRN_NODE_MAPPING && i < body->count; i++) {
        const cairn_pair* pair = &body->pairs[i];
        const bool is_subject =
            (twig->kind.verb != NULL && cairn_node_is(pair->key, twig->kind.verb->subject)) ||
            (form != NULL && cairn_node_is(pair->key, "tree"));
        cairn_graph_add_line(graph, node, is_subject ? NULL : pair->key->text, pair->value);
    }
}

// Returns its index, or CAIRN_NO_NODE.
static uint32_t add_twig(cairn_tree_model* tree, const cairn_twig* model, const cairn_graph_node* node)
{
    cairn_twig* twig = cairn_graph_allocate(&tree->graph, sizeof *twig);
    if (twig == NULL || !CAIRN_ARRAY_PUSH(cairn_arena_allocator(&tree->graph.arena), &tree->twigs, twig)) {
        tree->graph.failed = true;
        return CAIRN_NO_NODE;
    }
    *twig = *model;
    twig->holder.parent = &twig->spot;
    return cairn_graph_add(&tree->graph, node);
}

static void describe_graft(cairn_tree_model* tree, uint32_t node, const cairn_graft* graft,
                           const cairn_node* yaml)
{
    const cairn_node* target = written_at(tree, CAIRN_KEY(&graft->spot, cairn_anchor_words[graft->anchor]));
    cairn_graph_cover(&tree->graph, node, written_at(tree, &graft->spot), yaml);
    cairn_graph_add_line(&tree->graph, node, cairn_anchor_words[graft->anchor], target);
}

static void add_node(cairn_tree_model* tree, const cairn_node* yaml, seat place, const char* id)
{
    cairn_graph* graph = &tree->graph;
    const cairn_node_parts parts = cairn_node_parts_of(cairn_editor_registry(tree->editor), yaml);
    const cairn_twig model = {.spot = place.spot,
                              .holder = {.key = parts.holder},
                              .word = cairn_graph_keep(graph, parts.word),
                              .id = id != NULL ? cairn_graph_keep(graph, id) : NULL,
                              .kind = cairn_node_kind_of(cairn_editor_registry(tree->editor), parts.word),
                              .graft = place.graft,
                              .parent =
                                  place.parent != CAIRN_NO_NODE ? tree->twigs.items[place.parent] : NULL,
                              .slot = place.slot,
                              .is_spare = place.is_spare};
    const uint32_t index =
        add_twig(tree, &model,
                 &(cairn_graph_node){.key = cairn_twig_key(&place.spot),
                                     .title = model.word[0] != '\0' ? model.word : "(no kind)",
                                     .name = model.id,
                                     .help = model.kind.help,
                                     .inputs = {"in"},
                                     .input_count = 1,
                                     .has_output = model.kind.family != CAIRN_FAMILY_NONE,
                                     .is_faint = place.is_spare,
                                     .color = model.kind.color});
    if (index == CAIRN_NO_NODE) {
        return;
    }
    if (place.parent != CAIRN_NO_NODE) {
        cairn_graph_join(graph, (cairn_graph_link){place.parent, index, 0});
    }
    summarize(graph, index, &model, parts.body);
    if (place.graft != NULL) {
        describe_graft(tree, index, place.graft, yaml);
    }
    cairn_graph_cover(graph, index, yaml, parts.children);
    const cairn_spot* holder = &tree->twigs.items[index]->holder;
    for (uint32_t i = 0; parts.children != NULL && i < cairn_node_one_or_many(parts.children); i++) {
        const cairn_spot spot =
            parts.children->form == CAIRN_NODE_SEQUENCE ? *CAIRN_ITEM(holder, i) : *holder;
        grow(tree, cairn_node_one_of(parts.children, i),
             (seat){spot, index, i, place.depth + 1, NULL, place.is_spare});
    }
}

static void grow_graft(cairn_tree_model* tree, cairn_graft* graft, seat place)
{
    graft->is_placed = true;
    place.spot = *CAIRN_KEY(&graft->spot, "node");
    place.graft = graft;
    place.depth++;
    if (graft->has_node) {
        grow(tree, written_at(tree, &place.spot), place);
    }
}

// Returns whether there was any.
static bool graft_at(cairn_tree_model* tree, const char* id, cairn_anchor anchor, seat place)
{
    bool has_any = false;
    for (uint32_t i = 0; id != NULL && !place.is_spare && i < tree->graft_count; i++) {
        cairn_graft* graft = &tree->grafts[i];
        if (!graft->is_placed && graft->anchor == anchor && graft->target != NULL &&
            strcmp(graft->target, id) == 0) {
            grow_graft(tree, graft, place);
            has_any = true;
        }
    }
    return has_any;
}

static void grow(cairn_tree_model* tree, const cairn_node* yaml, seat place)
{
    if (yaml == NULL || tree->graph.failed || tree->twigs.count >= MOST_TWIGS ||
        place.depth > 2 * CAIRN_BEHAVIOR_MAX_DEPTH) {
        return;
    }
    const char* id = place.graft != NULL ? place.graft->spot.key : cairn_text_under(yaml, "id");
    note_name(tree, &tree->ids, id);
    graft_at(tree, id, CAIRN_ANCHOR_BEFORE, place);
    if (graft_at(tree, id, CAIRN_ANCHOR_INSTEAD, place)) {
        note_ids(tree, yaml);
    } else {
        add_node(tree, yaml, place, id);
    }
    place.slot += place.graft == NULL ? 1 : 0;
    graft_at(tree, id, CAIRN_ANCHOR_AFTER, place);
}

static void read_grafts(cairn_tree_model* tree)
{
    const cairn_entry_names names = cairn_graph_entries(&tree->graph, tree->editor, &tree->branches);
    tree->grafts = cairn_graph_allocate(&tree->graph, (names.count + 1ULL) * sizeof *tree->grafts);
    tree->graft_count = tree->grafts != NULL ? names.count : 0;
    for (uint32_t i = 0; i < tree->graft_count; i++) {
        cairn_graft* graft = &tree->grafts[i];
        graft->spot = *CAIRN_KEY(&tree->branches, names.items[i]);
        graft->has_node = written_at(tree, CAIRN_KEY(&graft->spot, "node")) != NULL;
        note_name(tree, &tree->ids, names.items[i]);
        for (uint32_t anchor = 0; anchor < CAIRN_ANCHOR_COUNT; anchor++) {
            const cairn_node* target = written_at(tree, CAIRN_KEY(&graft->spot, cairn_anchor_words[anchor]));
            if (target != NULL && target->form == CAIRN_NODE_SCALAR) {
                graft->anchor = (cairn_anchor)anchor;
                graft->target = cairn_graph_keep(&tree->graph, target->text);
            }
        }
    }
}

// Branches that found no place, and spare nodes.
static void grow_strays(cairn_tree_model* tree)
{
    for (uint32_t i = 0; i < tree->graft_count; i++) {
        if (!tree->grafts[i].is_placed && tree->grafts[i].has_node) {
            grow_graft(tree, &tree->grafts[i], (seat){.parent = CAIRN_NO_NODE, .is_spare = true});
        }
    }
    const cairn_node* spare = cairn_workspace_own(tree->editor->workspace, &tree->spare);
    for (uint32_t i = 0; spare != NULL && spare->form == CAIRN_NODE_MAPPING && i < spare->count; i++) {
        const char* name = cairn_graph_keep(&tree->graph, spare->pairs[i].key->text);
        note_name(tree, &tree->spare_names, name);
        grow(tree, spare->pairs[i].value,
             (seat){*CAIRN_KEY(&tree->spare, name), CAIRN_NO_NODE, .is_spare = true});
    }
}

static void add_head(cairn_tree_model* tree)
{
    const cairn_twig head = {.spot = tree->definition,
                             .holder = {.key = "root"},
                             .word = "",
                             .kind = {.family = CAIRN_FAMILY_ONE}};
    const cairn_graph_node node = {
        .key = cairn_twig_key(&tree->definition),
        .title = "Root",
        .help = "Each thought begins here. What is not linked to it is kept, but does not run.",
        .has_output = true,
        .color = INK_HEAD};
    const cairn_definition* definition =
        cairn_content_find(cairn_editor_content(tree->editor), CAIRN_TREES, tree->definition.key);
    if (add_twig(tree, &head, &node) == CAIRN_HEAD && definition != NULL && definition->parent_count > 0) {
        cairn_graph_add_line(&tree->graph, CAIRN_HEAD, "extends", NULL);
        cairn_graph_add_line(&tree->graph, CAIRN_HEAD, definition->parents[0]->id, NULL);
    }
}

void cairn_tree_build(cairn_editor* editor, cairn_tree_model* tree, const char* id)
{
    cairn_graph* graph = &tree->graph;
    cairn_graph_clear(graph, editor->allocator);
    *tree = (cairn_tree_model){.editor = editor,
                               .graph = {.arena = {.allocator = editor->allocator}, .carries_children = true},
                               .kind = {.key = CAIRN_TREES},
                               .branches = {.parent = &tree->definition, .key = "branches"},
                               .spare = {.parent = &tree->definition, .key = "spare"},
                               .keys = {.parent = &tree->definition, .key = "keys"}};
    tree->definition = *CAIRN_KEY(&tree->kind, cairn_graph_keep(graph, id));
    if (cairn_content_find(cairn_editor_content(editor), CAIRN_TREES, id) == NULL) {
        return;
    }
    tree->key_names = cairn_graph_entries(graph, editor, &tree->keys);
    read_grafts(tree);
    add_head(tree);
    if (graph->failed) {
        return;
    }
    const cairn_spot* root = &tree->twigs.items[CAIRN_HEAD]->holder;
    grow(tree, written_at(tree, root), (seat){.spot = *root, .parent = CAIRN_HEAD});
    grow_strays(tree);
    cairn_graph_take_problems(graph, editor->workspace, &tree->definition, CAIRN_HEAD);
    cairn_graph_measure(graph, editor->gui, NARROWEST_NODE, WIDEST_NODE);
    cairn_graph_arrange(graph);
}
