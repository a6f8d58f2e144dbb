// A forest's map that can be panned and zoomed. It is drawn by the code behind `cairn gen`, a view at a time,
// and the last picture is stretched while the view moves.
#ifndef CAIRN_SRC_EDITOR_PLACES_ATLAS_H
#define CAIRN_SRC_EDITOR_PLACES_ATLAS_H

#include "editor/places/parts.h"
#include "game/forest.h"
#include "render/plate.h"

/// Zeroed, it is ready.
typedef struct cairn_forest_atlas {
    const cairn_library* library; ///< Held.
    uint64_t made_from;           ///< A hash of the revision and the definition.
    cairn_forest* forest;         ///< Null if it could not be made.
    cairn_report report;          ///< Why not.

    cairn_vec2 middle; ///< Of the view, in cells from the middle of cell (0, 0).
    float zoom;        ///< Pixels to a cell; 0 for the usual.
    cairn_box box;

    cairn_tile_area area; ///< What the picture holds.
    int32_t cell_size;    ///< Its pixels to a cell; 0 if it must be drawn again.
    cairn_plate* plate;
    CAIRN_ARRAY(cairn_landmark_site) sites; ///< In that area.
    float density;                          ///< The mean of its tiles.
} cairn_forest_atlas;

/// Makes the forest again if the definition or the content has changed.
void cairn_forest_atlas_follow(cairn_editor* editor, cairn_forest_atlas* atlas, const cairn_forest_def* def);

/// Fills the pane. A click on a tile or a landmark reveals it.
void cairn_show_forest_atlas(cairn_editor* editor, cairn_forest_atlas* atlas);

/// The middle of some cells, as `middle` has it.
cairn_vec2 cairn_middle_of_cells(cairn_tile_area cells);

void cairn_forest_atlas_free(cairn_editor* editor, cairn_forest_atlas* atlas);

#endif
