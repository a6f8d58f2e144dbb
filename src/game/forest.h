// Levels made of authored tiles and landmarks, endless or bounded. docs/forest.md describes the content.
//
//     const cairn_forest_def def = {.level = cairn_name_of("woods"), .seed = seed};
//     cairn_forest_create(allocator, registry, &def, &forest, &report);
//     if (cairn_forest_prepare(forest, x, y)) {               // A little, each frame.
//         cairn_forest_furnish(forest, x, y, &placements);    // In metres from the middle of that cell.
//     }
//
// Cell (0, 0) is the start cell, and its middle is position (0, 0). x grows east and y south. What a cell
// holds depends only on the content, the definition and the cell, never on the order of calls. Asking warms
// caches of a fixed size, so one thread uses a forest at a time.
#ifndef CAIRN_SRC_GAME_FOREST_H
#define CAIRN_SRC_GAME_FOREST_H

#include "game/placement.h"

#include <cairn/core/registry.h>
#include <cairn/tiles/world.h>

typedef struct cairn_content cairn_content;

/// Adds the kinds "edges", "tile_groups", "tiles" and "landmarks".
CAIRN_MUST_USE cairn_status cairn_forest_add_content(cairn_content* content, cairn_report* report);

/// Surveys each level of tiles in resolved content, on sample worlds, so it is too slow for every load. It
/// reports tiles that can never be placed, and the tiles whose lack forces the most backtracking.
/// CAIRN_BAD_INPUT: a level could not be made from one of the seeds that it tried.
CAIRN_MUST_USE cairn_status cairn_forest_survey(cairn_allocator allocator, const cairn_content* content,
                                                cairn_report* report);

/// The title of the landmark that a marker's label names, or its id if it has no title. Null if there is no
/// such landmark. The text belongs to the registry.
const char* cairn_landmark_title(const cairn_registry* registry, cairn_name label);

/// Only `level` is needed.
typedef struct cairn_forest_def {
    cairn_name level;
    uint64_t seed;
    /// Cells, in place of the level's own size if they are not 0. Counted and required landmarks that this
    /// size has no room for are left out, with a note in the report.
    uint32_t width;
    uint32_t height;
    bool is_endless; ///< Makes it endless, whatever the sizes say.
    bool has_bias;   ///< If not, the bias is the level's own.
    float bias;
    const cairn_content*
        content; ///< Gives failures their places in files. Used only at creation; may be null.
} cairn_forest_def;

typedef struct cairn_forest cairn_forest;

/// The registry must outlive the forest, which the caller owns. All that can fail, but for the growth of a
/// list of placements, fails here and is reported.
CAIRN_MUST_USE cairn_status cairn_forest_create(cairn_allocator allocator, const cairn_registry* registry,
                                                const cairn_forest_def* def, cairn_forest** forest,
                                                cairn_report* report);

/// Null is ignored.
void cairn_forest_destroy(cairn_forest* forest);

typedef struct cairn_forest_edge {
    const char* name;
    cairn_color color;
} cairn_forest_edge;

/// A kind of tile or of landmark.
typedef struct cairn_forest_piece {
    cairn_name name;
    const char* id;    ///< The name, spelt out.
    const char* title; ///< A landmark's title. Otherwise the id.
    float density;     ///< Trees to a cell.
} cairn_forest_piece;

typedef struct cairn_forest_info {
    float tile_size;     ///< Metres.
    cairn_vec2 start;    ///< Metres from the middle of cell (0, 0). No obstacle is there.
    cairn_name ambience; ///< One of the content's `ambiences`, or empty.
    float bias;
    bool is_bounded;
    cairn_tile_area walkable; ///< If bounded, the cells inside the border.
    cairn_tile_area bounds;   ///< If bounded, all its cells, the border included.

    // For tools.
    const cairn_tile_set* set;
    const cairn_forest_piece* tiles; ///< For each `definition` in the set.
    uint32_t tile_count;
    const cairn_forest_piece* landmarks; ///< For each `kind` of a cairn_landmark_site.
    uint32_t landmark_count;
    const cairn_forest_edge* edges; ///< For each mark. Those inside a landmark are named "landmark".
    uint32_t edge_count;
} cairn_forest_info;

/// The result, and all that it points to, lives as long as the forest.
const cairn_forest_info* cairn_forest_describe(const cairn_forest* forest);

/// The forest's own world of tiles, which has no border. Tools ask it for whole areas of tiles, for the
/// landmarks in an area and for its counters; that furnishes nothing.
cairn_tile_world* cairn_forest_world(cairn_forest* forest);

/// Whether the forest has that cell, in its border or inside it.
bool cairn_forest_has(const cairn_forest* forest, int32_t x, int32_t y);

typedef struct cairn_forest_cell {
    const cairn_forest_piece* piece; ///< The tile or landmark. Null if the forest has no such cell.
    cairn_orientation orientation;
    uint16_t edges[CAIRN_SIDE_COUNT]; ///< As they lie: indexes into the forest's `edges`.
    bool is_border;
    bool is_landmark;
    cairn_tile_area area; ///< The cells that the piece covers: just this one, for a tile.
} cairn_forest_cell;

/// What lies in a cell. It furnishes nothing.
cairn_forest_cell cairn_forest_get(cairn_forest* forest, int32_t x, int32_t y);

/// Does at most about 0.3 ms of the work toward furnishing a cell. It only warms caches. True once furnishing
/// that cell is quick. To be sure of progress, stay with a cell until then.
bool cairn_forest_prepare(cairn_forest* forest, int32_t x, int32_t y);

/// Appends one cell's things, always in the same order, in metres from that cell's middle. A cell that the
/// forest does not have holds none. CAIRN_OUT_OF_MEMORY leaves the list as it was.
CAIRN_MUST_USE cairn_status cairn_forest_furnish(cairn_forest* forest, int32_t x, int32_t y,
                                                 cairn_placements* placements);

#endif
