// What the canvas's requests mean for a floor plan.
#include "editor/plans/page.h"

#include <stdio.h>
#include <string.h>

#define SNAP 10.0F
#define PASTING_STEP 30.0F

static cairn_workspace* workspace_of(const cairn_floors* page)
{
    return page->editor->workspace;
}

static const char* name_of(const cairn_floors* page, uint32_t node)
{
    return node != CAIRN_NO_NODE ? page->graph.nodes.items[node].title : NULL;
}

static bool is_selected(const cairn_floors* page, uint32_t node)
{
    return node != CAIRN_NO_NODE && cairn_canvas_has(&page->canvas, &page->graph.nodes.items[node]);
}

void cairn_floors_finish(cairn_floors* page, bool is_done, const char* title)
{
    if (is_done && !page->graph.failed) {
        cairn_workspace_end_step(workspace_of(page), title);
    } else {
        cairn_workspace_cancel_step(workspace_of(page));
    }
    page->revision = 0;
    page->editor->is_moving = true;
}

// A null name unlinks it.
static bool write_link(const cairn_floors* page, const char* node, uint32_t input, const char* name)
{
    const cairn_spot* spot = CAIRN_KEY(CAIRN_KEY(&page->nodes, node), cairn_plan_links[input]);
    if (name != NULL) {
        return cairn_write_text(page->editor, spot, name);
    }
    if (cairn_workspace_own(workspace_of(page), spot) != NULL &&
        !cairn_workspace_revert(workspace_of(page), spot)) {
        return false;
    }
    return cairn_workspace_written(workspace_of(page), spot) == NULL ||
           cairn_write_text(page->editor, spot, "");
}

static bool write_corner(const cairn_floors* page, const char* node, cairn_vec2 corner)
{
    char text[CAIRN_ID_SIZE];
    (void)snprintf(text, sizeof text, "[%ld, %ld]", lroundf(corner.x / SNAP) * (long)SNAP,
                   lroundf(corner.y / SNAP) * (long)SNAP);
    return cairn_workspace_set(workspace_of(page), CAIRN_KEY(CAIRN_KEY(&page->nodes, node), "canvas"), text);
}

static bool move_nodes(const cairn_floors* page, cairn_vec2 by, bool moves_all)
{
    bool is_done = true;
    for (uint32_t i = 0; i < page->graph.nodes.count && is_done; i++) {
        const cairn_box box = page->graph.nodes.items[i].box;
        if (moves_all || is_selected(page, i)) {
            is_done = write_corner(page, name_of(page, i), cairn_vec2_make(box.left + by.x, box.top + by.y));
        }
    }
    return is_done;
}

// The nearest node that this one leads from which is to stay, or null.
static const char* survivor_of(const cairn_floors* page, uint32_t node)
{
    for (uint32_t steps = 0; is_selected(page, node) && steps < page->graph.nodes.count; steps++) {
        node = page->graph.nodes.items[node].parent;
    }
    return is_selected(page, node) ? NULL : name_of(page, node);
}

// What followed them follows what they followed.
static bool delete_nodes(cairn_floors* page)
{
    bool is_done = true;
    for (uint32_t i = 0; i < page->graph.links.count && is_done; i++) {
        const cairn_graph_link link = page->graph.links.items[i];
        if (is_selected(page, link.from) && !is_selected(page, link.to)) {
            is_done = write_link(page, name_of(page, link.to), link.input,
                                 link.input == 0 ? survivor_of(page, link.from) : NULL);
        }
    }
    for (uint32_t i = 0; i < page->graph.nodes.count && is_done; i++) {
        is_done = !is_selected(page, i) ||
                  cairn_workspace_remove(workspace_of(page), CAIRN_KEY(&page->nodes, name_of(page, i)));
    }
    cairn_table_clear(&page->canvas.selected);
    return is_done;
}

static cairn_table names_taken(cairn_floors* page)
{
    cairn_table taken = {0};
    for (uint32_t i = 0; i < page->graph.nodes.count; i++) {
        (void)cairn_graph_claim(&page->graph, &taken, name_of(page, i));
    }
    return taken;
}

void cairn_spell_any_rooms(cairn_text* yaml, const cairn_editor* editor)
{
    const cairn_definition* room = cairn_content_definition_at(cairn_editor_content(editor), "rooms", 0);
    cairn_text_add(yaml, "[");
    if (room != NULL) {
        cairn_spell_text(yaml, room->id);
    }
    cairn_text_add(yaml, "]");
}

// It begins with the rooms of the node that it follows.
static bool add_node(cairn_floors* page, const cairn_canvas_request* request)
{
    cairn_table taken = names_taken(page);
    const char* name = cairn_graph_claim(&page->graph, &taken, request->choice);
    const bool goes_between = request->to != CAIRN_NO_NODE && request->input == 0;
    const char* after =
        name_of(page, goes_between ? page->graph.nodes.items[request->to].parent : request->from);
    const cairn_node* rooms =
        after != NULL
            ? cairn_workspace_written(workspace_of(page), CAIRN_KEY(CAIRN_KEY(&page->nodes, after), "rooms"))
            : NULL;
    cairn_text yaml = {.allocator = page->editor->allocator};
    cairn_text_add(&yaml, "{");
    if (strcmp(request->choice, CAIRN_TYPE(cairn_plan_node_type)->choices[CAIRN_PLAN_PATH]) != 0) {
        cairn_text_format(&yaml, "type: %s, ", request->choice);
    }
    if (after != NULL) {
        cairn_text_add(&yaml, "after: ");
        cairn_spell_text(&yaml, after);
        cairn_text_add(&yaml, ", ");
    }
    cairn_text_add(&yaml, "rooms: ");
    if (rooms != NULL) {
        cairn_spell_node(&yaml, rooms);
    } else {
        cairn_spell_any_rooms(&yaml, page->editor);
    }
    cairn_text_add(&yaml, "}");
    // One that is added on top of another goes below it.
    const uint32_t neighbor = request->from != CAIRN_NO_NODE ? request->from : request->to;
    const cairn_box box = neighbor != CAIRN_NO_NODE ? page->graph.nodes.items[neighbor].box : (cairn_box){0};
    const bool is_on_top =
        neighbor != CAIRN_NO_NODE && cairn_boxes_meet(box, cairn_box_spanning(request->at, request->at));
    const bool is_done =
        !yaml.failed && cairn_workspace_set(workspace_of(page), CAIRN_KEY(&page->nodes, name), yaml.bytes) &&
        (is_on_top || write_corner(page, name, request->at)) &&
        (request->to == CAIRN_NO_NODE || write_link(page, name_of(page, request->to), request->input, name));
    cairn_text_free(&yaml);
    cairn_table_clear(&page->canvas.selected);
    cairn_canvas_select(page->editor, &page->canvas, cairn_name_of(name).hash);
    return is_done;
}

static bool copy_nodes(const cairn_floors* page)
{
    cairn_text yaml = {.allocator = page->editor->allocator};
    for (uint32_t i = 0; i < page->graph.nodes.count; i++) {
        const cairn_node* node =
            is_selected(page, i)
                ? cairn_workspace_written(workspace_of(page), CAIRN_KEY(&page->nodes, name_of(page, i)))
                : NULL;
        if (node != NULL) {
            cairn_spell_text(&yaml, name_of(page, i));
            cairn_text_add(&yaml, ": ");
            cairn_spell_node(&yaml, node);
            cairn_text_add(&yaml, "\n");
        }
    }
    const bool is_copied = yaml.length > 0 && !yaml.failed;
    if (is_copied) {
        cairn_gui_set_clipboard(page->editor->gui, yaml.bytes);
    }
    cairn_text_free(&yaml);
    return is_copied;
}

static bool are_plan_nodes(const cairn_node* nodes)
{
    bool are_nodes = nodes != NULL && nodes->form == CAIRN_NODE_MAPPING && nodes->count > 0;
    for (uint32_t i = 0; are_nodes && i < nodes->count; i++) {
        are_nodes = cairn_node_find(nodes->pairs[i].value, "rooms") != NULL;
    }
    return are_nodes;
}

// Links among the pasted nodes go to their copies.
static bool paste_node(const cairn_floors* page, const cairn_node* nodes, const char* const* names,
                       uint32_t index)
{
    cairn_text yaml = {.allocator = page->editor->allocator};
    cairn_spell_node(&yaml, nodes->pairs[index].value);
    bool is_done = !yaml.failed &&
                   cairn_workspace_set(workspace_of(page), CAIRN_KEY(&page->nodes, names[index]), yaml.bytes);
    cairn_text_free(&yaml);
    for (uint32_t input = 0; input < CAIRN_GRAPH_INPUTS && is_done; input++) {
        const char* link = cairn_text_under(nodes->pairs[index].value, cairn_plan_links[input]);
        const cairn_pair* copied = link != NULL ? cairn_node_find(nodes, link) : NULL;
        is_done = copied == NULL || write_link(page, names[index], input, names[copied - nodes->pairs]);
    }
    return is_done;
}

static bool paste_nodes(cairn_floors* page, const cairn_node* nodes, cairn_vec2 at)
{
    cairn_table taken = names_taken(page);
    const char** names = (const char**)cairn_graph_allocate(&page->graph, nodes->count * sizeof *names);
    if (names == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < nodes->count; i++) {
        names[i] = cairn_graph_claim(&page->graph, &taken, nodes->pairs[i].key->text);
    }
    cairn_table_clear(&page->canvas.selected);
    cairn_vec2 first = {0};
    bool is_done = true;
    for (uint32_t i = 0; i < nodes->count && is_done; i++) {
        const cairn_pair* canvas = cairn_node_find(nodes->pairs[i].value, "canvas");
        const cairn_vec2 corner =
            cairn_plan_pair(canvas != NULL ? canvas->value : NULL, (float)i * PASTING_STEP);
        first = i == 0 ? corner : first;
        is_done = paste_node(page, nodes, names, i) &&
                  write_corner(page, names[i], cairn_vec2_add(at, cairn_vec2_subtract(corner, first)));
        cairn_canvas_select(page->editor, &page->canvas, cairn_name_of(names[i]).hash);
    }
    return is_done;
}

static void paste(cairn_floors* page, cairn_vec2 at)
{
    const char* text = cairn_gui_clipboard(page->editor->gui);
    cairn_outline* outline = cairn_outline_create(page->editor->allocator, "clipboard", text, strlen(text));
    const cairn_node* nodes = outline != NULL && cairn_outline_document_count(outline) > 0
                                  ? cairn_outline_find(outline, 0, NULL)
                                  : NULL;
    if (are_plan_nodes(nodes)) {
        cairn_floors_finish(page, paste_nodes(page, nodes, at), "Paste nodes");
    } else {
        cairn_editor_say(page->editor, CAIRN_WARNING, "The clipboard does not hold nodes of a floor plan.");
    }
    cairn_outline_destroy(outline);
}

void cairn_floors_fulfil(cairn_floors* page, const cairn_canvas_request* request)
{
    switch (request->wish) {
    case CAIRN_WISH_ADD:
        cairn_floors_finish(page, add_node(page, request), "Add a node");
        break;
    case CAIRN_WISH_LINK:
        cairn_floors_finish(
            page, write_link(page, name_of(page, request->to), request->input, name_of(page, request->from)),
            "Link nodes");
        break;
    case CAIRN_WISH_UNLINK:
        cairn_floors_finish(page,
                            request->to != CAIRN_NO_NODE &&
                                write_link(page, name_of(page, request->to), request->input, NULL),
                            "Unlink a node");
        break;
    case CAIRN_WISH_MOVE:
        cairn_floors_finish(page, move_nodes(page, request->by, false), "Move nodes");
        break;
    case CAIRN_WISH_DELETE:
        cairn_floors_finish(page, delete_nodes(page), "Delete nodes");
        break;
    case CAIRN_WISH_COPY:
    case CAIRN_WISH_CUT:
        if (copy_nodes(page) && request->wish == CAIRN_WISH_CUT) {
            cairn_floors_finish(page, delete_nodes(page), "Cut nodes");
        }
        break;
    case CAIRN_WISH_PASTE:
        paste(page, request->at);
        break;
    case CAIRN_WISH_ARRANGE:
        cairn_graph_arrange(&page->graph);
        cairn_floors_finish(page, move_nodes(page, cairn_vec2_make(0, 0), true), "Arrange nodes");
        page->canvas.zoom = 0;
        break;
    case CAIRN_WISH_OPEN:
    case CAIRN_WISH_NOTHING:
        break;
    }
}
