// The page "Floors": a floor plan's graph, and a floor made from it. docs/editor-graphs.md describes it.
#ifndef CAIRN_SRC_EDITOR_PLANS_PAGE_H
#define CAIRN_SRC_EDITOR_PLANS_PAGE_H

#include "editor/graph/canvas.h"
#include "game/halls/gather.h"

#define CAIRN_PLANS "floor_plans"

extern const cairn_editor_page cairn_floors_page;

/// The fields that link a node to others, in the order of its inputs.
extern const char* const cairn_plan_links[CAIRN_GRAPH_INPUTS];

/// A generated floor. Its texts are the registry's, so it is made again with each library.
typedef struct cairn_floor_preview {
    cairn_gathered_plan gathered;
    cairn_floor layout; ///< It has no rooms after a failure.
    cairn_report report;
} cairn_floor_preview;

typedef struct cairn_floors {
    cairn_editor* editor;
    cairn_browser browser;
    cairn_canvas canvas;
    cairn_graph graph; ///< Each node's title is its name, and its key the hash of that.
    cairn_spot kind;
    cairn_spot definition;
    cairn_spot nodes;
    cairn_floor_preview floor;
    uint64_t revision; ///< The graph's stamp when it was built; 0 to build it again.
    uint64_t sought;   ///< The key of a place to go to, or 0.
    double seed;
    double depth;
    float graph_height;
    float list_width;
    float floor_width;
    cairn_vec2 page_size;
} cairn_floors;

// build.c

/// Builds the graph of the chosen plan.
void cairn_plan_build(cairn_floors* page);

/// The node with a name, which may be null; or CAIRN_NO_NODE.
uint32_t cairn_plan_node_named(const cairn_floors* page, const char* name);

/// Two numbers as they are written, which may be null or malformed.
cairn_vec2 cairn_plan_pair(const cairn_node* node, float otherwise);

// requests.c

/// A list of one room that the game has, for a new node.
void cairn_spell_any_rooms(cairn_text* yaml, const cairn_editor* editor);

void cairn_floors_fulfil(cairn_floors* page, const cairn_canvas_request* request);

/// Ends the step, or takes it back after a failure.
void cairn_floors_finish(cairn_floors* page, bool is_done, const char* title);

// rename.c

/// Renames a node, and every mention of it in the plan, in those that extend it, and in populations.
bool cairn_plan_rename(cairn_floors* page, const char* old_name, const char* new_name);

// floor.c

/// Makes the floor again, and blames the node that kept it from being made.
void cairn_floors_generate(cairn_floors* page);
void cairn_floor_preview_free(const cairn_editor* editor, cairn_floor_preview* floor);

/// Fills the pane with the controls and the floor.
void cairn_show_floor(cairn_floors* page);

#endif
