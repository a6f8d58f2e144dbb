// Nodes and links as a canvas shows them. A page builds one from its content, and anew after each change.
#ifndef CAIRN_SRC_EDITOR_GRAPH_GRAPH_H
#define CAIRN_SRC_EDITOR_GRAPH_GRAPH_H

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"
#include "editor/view/form.h"

#define CAIRN_NO_NODE UINT32_MAX
#define CAIRN_GRAPH_LINES 4U
#define CAIRN_GRAPH_INPUTS 3U

// Lengths on a graph are in points at full zoom.
#define CAIRN_GRAPH_TEXT 15.0F
#define CAIRN_GRAPH_TITLE_HEIGHT 24.0F
#define CAIRN_GRAPH_LINE_HEIGHT 17.0F
#define CAIRN_GRAPH_MARGIN 10.0F

typedef struct cairn_graph_node {
    uint64_t key; ///< What it is known by from one building to the next.
    const char* title;
    const char* name; ///< Shown under the title. May be null.
    const char* help; ///< May be null.
    const char* lines[CAIRN_GRAPH_LINES];
    uint32_t line_count;
    /// The first is beside the title, and each other is on a row of its own, with its name.
    const char* inputs[CAIRN_GRAPH_INPUTS];
    uint32_t input_count;
    bool has_output;
    bool is_faint; ///< It takes no part.
    bool is_lit;
    bool is_carried; ///< The canvas is dragging it.
    cairn_color color;
    const char* state; ///< A word for the dot in its corner, or null for no dot.
    cairn_color state_color;
    const char* problem;
    cairn_severity severity;
    cairn_box box;
    uint32_t parent; ///< What is linked to its first input.
} cairn_graph_node;

typedef struct cairn_graph_link {
    uint32_t from;
    uint32_t to;
    uint32_t input;
} cairn_graph_link;

/// Zeroed, it is empty. A lack of memory is remembered in `failed`.
typedef struct cairn_graph {
    cairn_arena arena; ///< For its texts, and whatever else its page keeps until the next building.
    CAIRN_ARRAY(cairn_graph_node) nodes;
    CAIRN_ARRAY(cairn_graph_link) links;
    cairn_table by_place;
    bool carries_children; ///< They are dragged with their parents, which come before them.
    bool failed;
} cairn_graph;

// graph.c

/// Frees everything, and leaves it ready to be built again.
void cairn_graph_clear(cairn_graph* graph, cairn_allocator allocator);

/// Zeroed bytes, or null.
void* cairn_graph_allocate(cairn_graph* graph, size_t size);

/// A copy that lasts as long as the graph. Never null.
const char* cairn_graph_keep(cairn_graph* graph, const char* text);

/// Returns its index, or CAIRN_NO_NODE.
uint32_t cairn_graph_add(cairn_graph* graph, const cairn_graph_node* node);
void cairn_graph_join(cairn_graph* graph, cairn_graph_link link);

/// Adds a line to a node's summary, such as "label: value". Either may be null.
void cairn_graph_add_line(cairn_graph* graph, uint32_t node, const char* label, const cairn_node* value);

/// Says that a node is written in this YAML, apart from what lies in `except`. Both may be null.
void cairn_graph_cover(cairn_graph* graph, uint32_t node, const cairn_node* yaml, const cairn_node* except);

/// A place as a number, which outlasts the text of its file's name.
uint64_t cairn_graph_place_key(cairn_place place);

/// The node that last covered a place, or CAIRN_NO_NODE.
uint32_t cairn_graph_node_at(const cairn_graph* graph, cairn_place place);

void cairn_graph_blame(cairn_graph* graph, uint32_t node, const cairn_message* problem);

/// Gives each problem of the workspace to the node that covers it. Any other that lies in this definition
/// goes to `rest`, unless that is CAIRN_NO_NODE.
void cairn_graph_take_problems(cairn_graph* graph, cairn_workspace* workspace, const cairn_spot* definition,
                               uint32_t rest);

// entries.c

typedef CAIRN_ARRAY(const char*) cairn_entry_names;

/// The names in a map, inherited ones too, even if its definition has errors. They are in
/// alphabetical order, and last as long as the graph.
cairn_entry_names cairn_graph_entries(cairn_graph* graph, const cairn_editor* editor, const cairn_spot* map);

/// A graph is built again when this changes. It is never 0.
uint64_t cairn_graph_stamp(const cairn_editor* editor);

/// Chooses the first of the game's own definitions, if nothing is chosen.
void cairn_choose_first(const cairn_editor* editor, cairn_browser* browser, const char* kind);

/// The text of a scalar under a key of a mapping, which may be null; or null.
const char* cairn_text_under(const cairn_node* mapping, const char* key);

/// `wanted`, or that with a number, such that its name is not among those `taken`; to which it is added.
const char* cairn_graph_claim(cairn_graph* graph, cairn_table* taken, const char* wanted);

/// Sets a spot to a text, with quotation marks if it needs them.
bool cairn_write_text(const cairn_editor* editor, const cairn_spot* spot, const char* text);

// layout.c

/// Sizes each node to fit its texts, between these widths.
void cairn_graph_measure(cairn_graph* graph, const cairn_gui* gui, float narrowest, float widest);

/// Puts each node to the right of its parent, and below its elder siblings, with no two overlapping. The
/// first node that has no parent is at the origin.
void cairn_graph_arrange(cairn_graph* graph);

/// Where links meet a node.
cairn_vec2 cairn_graph_input_at(const cairn_graph_node* node, uint32_t input);
cairn_vec2 cairn_graph_output_at(const cairn_graph_node* node);

// mentions.c

/// A name that is changing, in a definition and wherever else it is used. Its texts must outlast edits.
typedef struct cairn_renaming {
    const cairn_editor* editor;
    cairn_graph* graph; ///< Its arena keeps copies of keys.
    const char* old_name;
    const char* new_name;
} cairn_renaming;

// These return false after a failure, and true if there was nothing to do.

/// Changes the value at a spot, if it is the old name.
bool cairn_rename_value(const cairn_renaming* renaming, const cairn_spot* spot);

/// Changes the key of a mapping's entry, if it has one by the old name.
bool cairn_rename_entry(const cairn_renaming* renaming, const cairn_spot* mapping);

typedef bool cairn_mention_visitor(const cairn_renaming* renaming, const cairn_spot* spot,
                                   const void* context);

/// Visits what is written at a spot and within it, innermost first, wherever that holds the old name.
bool cairn_visit_mentions(const cairn_renaming* renaming, const cairn_spot* spot,
                          cairn_mention_visitor* visit, const void* context);

/// Visits a definition and then its descendants, so that each is given only what it does not inherit.
bool cairn_visit_heirs(const cairn_renaming* renaming, const cairn_spot* definition,
                       cairn_mention_visitor* visit);

#endif
