// What the canvas's requests mean for a tree. Linked nodes have no places of their own: the height at which
// one is dropped gives its order among its siblings.
#include "editor/trees/page.h"

#include <stdio.h>
#include <string.h>

typedef CAIRN_ARRAY(uint32_t) node_list;

static cairn_twig* twig_at(const cairn_trees* page, uint32_t index)
{
    return index != CAIRN_NO_NODE ? page->tree.twigs.items[index] : NULL;
}

static bool is_selected(const cairn_trees* page, uint32_t index)
{
    return index != CAIRN_HEAD && cairn_canvas_has(&page->canvas, &page->tree.graph.nodes.items[index]);
}

// The selected nodes that hang from no other that is.
static node_list topmost(cairn_trees* page)
{
    cairn_graph* graph = &page->tree.graph;
    node_list list = {0};
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        bool is_top = is_selected(page, i);
        for (uint32_t above = graph->nodes.items[i].parent; is_top && above != CAIRN_NO_NODE;
             above = graph->nodes.items[above].parent) {
            is_top = !is_selected(page, above);
        }
        if (is_top && !CAIRN_ARRAY_PUSH(cairn_arena_allocator(&graph->arena), &list, i)) {
            return (node_list){0};
        }
    }
    return list;
}

static bool is_among(node_list list, uint32_t index)
{
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.items[i] == index) {
            return true;
        }
    }
    return false;
}

// The gap among a parent's children at a height, leaving out those that are moving.
static cairn_gap gap_at(const cairn_trees* page, uint32_t parent, float y, node_list moving)
{
    const cairn_graph* graph = &page->tree.graph;
    cairn_gap gap = {.parent = twig_at(page, parent)};
    for (uint32_t i = 0; gap.parent != NULL && gap.next == NULL && i < graph->nodes.count; i++) {
        if (graph->nodes.items[i].parent == parent && !is_among(moving, i)) {
            *(cairn_graph_input_at(&graph->nodes.items[i], 0).y < y ? &gap.previous : &gap.next) =
                twig_at(page, i);
        }
    }
    return gap;
}

static float height_of(const cairn_trees* page, uint32_t index)
{
    return cairn_graph_input_at(&page->tree.graph.nodes.items[index], 0).y;
}

static void perch(cairn_trees* page, const cairn_twig* twig, cairn_vec2 corner)
{
    uint64_t bits = 0;
    memcpy(&bits, &corner, sizeof corner);
    // Without the memory it is laid out with the others.
    page->revision =
        cairn_table_set(page->tree.editor->allocator, &page->perches, cairn_twig_key(&twig->spot), bits)
            ? 0
            : page->revision;
}

void cairn_trees_perch(cairn_trees* page)
{
    cairn_vec2 shift = {0};
    for (uint32_t i = 0; i < page->tree.graph.nodes.count; i++) {
        cairn_graph_node* node = &page->tree.graph.nodes.items[i];
        if (node->parent == CAIRN_NO_NODE) {
            const uint64_t bits = cairn_table_get(&page->perches, node->key);
            cairn_vec2 corner = cairn_vec2_make(node->box.left, node->box.top);
            if (bits != CAIRN_ABSENT) {
                memcpy(&corner, &bits, sizeof corner);
            }
            shift = cairn_vec2_make(corner.x - node->box.left, corner.y - node->box.top);
        }
        node->box.left += shift.x;
        node->box.top += shift.y;
    }
}

static void remove_if_empty(cairn_workspace* workspace, const cairn_spot* map)
{
    const cairn_node* own = cairn_workspace_own(workspace, map);
    if (own != NULL && (own->count == 0 || cairn_node_is_null(own))) {
        cairn_workspace_revert(workspace, map);
    }
}

void cairn_trees_finish(cairn_trees* page, bool is_done, const char* title)
{
    cairn_workspace* workspace = page->tree.editor->workspace;
    if (is_done) {
        remove_if_empty(workspace, &page->tree.spare);
        remove_if_empty(workspace, &page->tree.branches);
        cairn_workspace_end_step(workspace, title);
    } else {
        cairn_workspace_cancel_step(workspace);
    }
    page->revision = 0;
    page->tree.editor->is_moving = true;
}

static void select_twig(cairn_trees* page, const cairn_twig* twig)
{
    cairn_canvas_select(page->tree.editor, &page->canvas, cairn_twig_key(&twig->spot));
}

static void move_nodes(cairn_trees* page, node_list nodes, cairn_gap gap, const char* title)
{
    if (nodes.count > 1 && gap.parent != NULL && gap.parent->kind.family != CAIRN_FAMILY_MANY) {
        cairn_editor_say(page->tree.editor, CAIRN_WARNING, "That node has room for only one child.");
        return;
    }
    bool is_done = true;
    for (uint32_t i = 0; i < nodes.count && is_done; i++) {
        is_done = cairn_twig_move(&page->tree, &gap, twig_at(page, nodes.items[i]));
    }
    cairn_table_clear(&page->canvas.selected);
    for (uint32_t i = 0; i < nodes.count && is_done; i++) {
        select_twig(page, twig_at(page, nodes.items[i]));
    }
    cairn_trees_finish(page, is_done, title);
}

// Among the siblings of the node that is held.
static void reorder(cairn_trees* page, node_list nodes, const cairn_canvas_request* request)
{
    const cairn_graph_node* all = page->tree.graph.nodes.items;
    uint32_t held = request->to;
    while (held != CAIRN_NO_NODE && !is_among(nodes, held)) {
        held = all[held].parent;
    }
    if (held == CAIRN_NO_NODE || all[held].parent == CAIRN_NO_NODE) {
        return;
    }
    node_list siblings = {.items = nodes.items};
    for (uint32_t i = 0; i < nodes.count; i++) {
        siblings.items[siblings.count] = nodes.items[i];
        siblings.count += all[nodes.items[i]].parent == all[held].parent ? 1 : 0;
    }
    const cairn_gap gap = gap_at(page, all[held].parent, height_of(page, held) + request->by.y, siblings);
    if (gap.next != gap_at(page, all[held].parent, height_of(page, held), siblings).next) {
        move_nodes(page, siblings, gap, "Reorder nodes");
    }
}

static void drop(cairn_trees* page, const cairn_canvas_request* request)
{
    const node_list nodes = topmost(page);
    if (request->from != CAIRN_NO_NODE) {
        move_nodes(page, nodes, gap_at(page, request->from, INFINITY, nodes), "Move nodes");
        return;
    }
    for (uint32_t i = 0; i < nodes.count; i++) {
        const cairn_graph_node* node = &page->tree.graph.nodes.items[nodes.items[i]];
        if (node->parent == CAIRN_NO_NODE) {
            perch(page, twig_at(page, nodes.items[i]),
                  cairn_vec2_make(node->box.left + request->by.x, node->box.top + request->by.y));
        }
    }
    reorder(page, nodes, request);
}

static void relink(cairn_trees* page, const cairn_canvas_request* request)
{
    uint32_t node = request->to;
    const node_list nodes = {&node, 1, 1};
    const uint32_t parent = request->wish == CAIRN_WISH_LINK ? request->from : CAIRN_NO_NODE;
    if (node == CAIRN_NO_NODE || page->tree.graph.nodes.items[node].parent == parent) {
        return;
    }
    move_nodes(page, nodes, gap_at(page, parent, height_of(page, node), nodes),
               parent != CAIRN_NO_NODE ? "Link nodes" : "Unlink a node");
    if (twig_at(page, node)->parent == NULL) {
        perch(page, twig_at(page, node),
              cairn_vec2_make(request->at.x, request->at.y - CAIRN_GRAPH_TITLE_HEIGHT / 2));
    }
}

static void delete_nodes(cairn_trees* page, const char* title)
{
    const node_list nodes = topmost(page);
    bool is_done = true;
    for (uint32_t i = 0; i < nodes.count && is_done; i++) {
        is_done = cairn_twig_delete(&page->tree, twig_at(page, nodes.items[i]));
    }
    cairn_table_clear(&page->canvas.selected);
    cairn_trees_finish(page, is_done, title);
}

static bool copy_nodes(cairn_trees* page)
{
    const node_list nodes = topmost(page);
    cairn_text yaml = {.allocator = page->tree.editor->allocator};
    for (uint32_t i = 0; i < nodes.count; i++) {
        cairn_text_add(&yaml, "- ");
        cairn_spell_twig(&yaml, &page->tree, nodes.items[i]);
        cairn_text_add(&yaml, "\n");
    }
    const bool is_copied = nodes.count > 0 && !yaml.failed;
    if (is_copied) {
        cairn_gui_set_clipboard(page->tree.editor->gui, yaml.bytes);
    }
    cairn_text_free(&yaml);
    return is_copied;
}

static cairn_node_kind kind_of(const cairn_trees* page, const cairn_node* yaml)
{
    const cairn_registry* registry = cairn_editor_registry(page->tree.editor);
    return cairn_node_kind_of(registry, cairn_node_parts_of(registry, yaml).word);
}

// Why these cannot be added, or null.
static const char* objection_to(const cairn_trees* page, const cairn_node* nodes,
                                const cairn_canvas_request* request)
{
    const uint32_t count = nodes != NULL ? cairn_node_one_or_many(nodes) : 0;
    bool are_nodes = count > 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_node_kind kind = kind_of(page, cairn_node_one_of(nodes, i));
        are_nodes = are_nodes && (kind.form != NULL || kind.leaf != NULL || kind.verb != NULL);
    }
    if (!are_nodes) {
        return "The clipboard does not hold nodes of a behavior tree.";
    }
    if (request->wish == CAIRN_WISH_ADD && request->to != CAIRN_NO_NODE &&
        kind_of(page, nodes).family == CAIRN_FAMILY_NONE) {
        return "That kind of node has no children, so it cannot go before another.";
    }
    const cairn_twig* parent = twig_at(page, request->from);
    return count > 1 && parent != NULL && parent->kind.family != CAIRN_FAMILY_MANY
               ? "That node has room for only one child."
               : NULL;
}

static bool plant(cairn_trees* page, const cairn_node* nodes, const cairn_canvas_request* request)
{
    const cairn_box point = cairn_box_spanning(request->at, request->at);
    const bool is_on_parent = request->from != CAIRN_NO_NODE &&
                              cairn_boxes_meet(page->tree.graph.nodes.items[request->from].box, point);
    const bool wraps = request->wish == CAIRN_WISH_ADD && request->to != CAIRN_NO_NODE;
    cairn_gap gap = gap_at(page, request->from, is_on_parent ? INFINITY : request->at.y, (node_list){0});
    cairn_table_clear(&page->canvas.selected);
    for (uint32_t i = 0; i < cairn_node_one_or_many(nodes); i++) {
        const cairn_node* yaml = cairn_node_one_of(nodes, i);
        const cairn_twig* twig = wraps ? cairn_twig_wrap(&page->tree, twig_at(page, request->to), yaml)
                                       : cairn_twig_add(&page->tree, &gap, yaml);
        if (twig == NULL) {
            return false;
        }
        select_twig(page, twig);
        if (twig->parent == NULL && !wraps) {
            perch(page, twig,
                  cairn_vec2_make(request->at.x, request->at.y + (float)i * 3 * CAIRN_GRAPH_TITLE_HEIGHT));
        }
    }
    return true;
}

static void add_text(cairn_trees* page, const char* text, const cairn_canvas_request* request,
                     const char* title)
{
    cairn_outline* outline =
        cairn_outline_create(page->tree.editor->allocator, "clipboard", text, strlen(text));
    const cairn_node* nodes = outline != NULL && cairn_outline_document_count(outline) > 0
                                  ? cairn_outline_find(outline, 0, NULL)
                                  : NULL;
    const char* objection = objection_to(page, nodes, request);
    if (objection != NULL) {
        cairn_editor_say(page->tree.editor, CAIRN_WARNING, objection);
    } else {
        cairn_trees_finish(page, plant(page, nodes, request), title);
    }
    cairn_outline_destroy(outline);
}

static void add_node(cairn_trees* page, const cairn_canvas_request* request)
{
    cairn_text yaml = {.allocator = page->tree.editor->allocator};
    cairn_spell_new_node(&yaml, &page->tree, request->choice);
    add_text(page, cairn_text_string(&yaml), request, "Add a node");
    cairn_text_free(&yaml);
}

// A subtree, or from the head the tree that this one extends.
static void open_node(cairn_trees* page, uint32_t index)
{
    const cairn_editor* editor = page->tree.editor;
    const cairn_twig* twig = twig_at(page, index);
    const cairn_definition* definition =
        cairn_content_find(cairn_editor_content(editor), CAIRN_TREES, page->tree.definition.key);
    const char* id = NULL;
    if (index == CAIRN_HEAD && definition != NULL && definition->parent_count > 0) {
        id = definition->parents[0]->id;
    } else if (twig->kind.form != NULL && twig->kind.form->takes == CAIRN_TAKES_TREE) {
        id = cairn_subtree_named(
            cairn_workspace_written(editor->workspace, CAIRN_KEY(&twig->spot, twig->word)));
    }
    (void)snprintf(page->next, sizeof page->next, "%s", id != NULL ? id : "");
}

void cairn_trees_fulfil(cairn_trees* page, const cairn_canvas_request* request)
{
    switch (request->wish) {
    case CAIRN_WISH_ADD:
        add_node(page, request);
        break;
    case CAIRN_WISH_LINK:
    case CAIRN_WISH_UNLINK:
        relink(page, request);
        break;
    case CAIRN_WISH_MOVE:
        drop(page, request);
        break;
    case CAIRN_WISH_DELETE:
        delete_nodes(page, "Delete nodes");
        break;
    case CAIRN_WISH_COPY:
    case CAIRN_WISH_CUT:
        if (copy_nodes(page) && request->wish == CAIRN_WISH_CUT) {
            delete_nodes(page, "Cut nodes");
        }
        break;
    case CAIRN_WISH_PASTE:
        add_text(page, cairn_gui_clipboard(page->tree.editor->gui), request, "Paste nodes");
        break;
    case CAIRN_WISH_OPEN:
        open_node(page, request->to);
        break;
    case CAIRN_WISH_ARRANGE:
        cairn_table_clear(&page->perches);
        page->revision = 0;
        page->canvas.zoom = 0;
        break;
    case CAIRN_WISH_NOTHING:
        break;
    }
}
