// Who sees what. Two cells see each other when the line between their middles is clear; docs/vision.md has
// the exact rule. It is all integer arithmetic, so every machine gives the same answer.
//
// Threads: any number may look at one grid, each with its own field.
#ifndef CAIRN_VISION_SIGHT_H
#define CAIRN_VISION_SIGHT_H

#include <cairn/vision/grid.h>

/// The directions that a viewer attends to. Zeroed, it is all of them.
typedef struct cairn_vision_cone {
    int16_t first_x; ///< It runs clockwise from this direction,
    int16_t first_y;
    int16_t last_x; ///< to this one, and includes both.
    int16_t last_y;
    bool is_wide; ///< It is over half a turn.
} cairn_vision_cone;

/// Makes a cone that is `angle` radians from edge to edge, about a facing in radians.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_cone_make(float facing, float angle,
                                                                   cairn_vision_cone* cone);

/// A level is how high someone stands: a cell hides the levels below its height. Sight between two levels is
/// blocked by what hides the lower. Levels of CAIRN_VISION_FULL_HEIGHT and over count as the one below it.
typedef struct cairn_viewer {
    cairn_vision_cell cell;
    uint32_t level;
    uint32_t range; ///< Cells, between middles. A cell exactly that far is in range.
    cairn_vision_cone cone;
    /// Also sees each blocked cell that turns a face to it across an open cell that is in sight. Use it for
    /// fog and light. Without it, sight is symmetric even for those who stand in blocked cells.
    bool sees_faces;
} cairn_viewer;

/// Whether a viewer sees what stands in a cell at a level. Nothing outside the window sees or is seen.
CAIRN_API bool cairn_vision_sees(const cairn_vision_grid* grid, const cairn_viewer* viewer,
                                 cairn_vision_cell cell, uint32_t level);

/// A box that holds every cell on which a viewer's sight depends, for `cairn_vision_has_changed`.
CAIRN_API cairn_vision_box cairn_viewer_box(const cairn_viewer* viewer);

/// The cells that one viewer sees, and the memory for finding them.
typedef struct cairn_vision_field cairn_vision_field;

typedef struct cairn_vision_field_def {
    cairn_allocator allocator;
} cairn_vision_field_def;

/// The caller owns it. `def` may be null. Returns null when out of memory.
CAIRN_API CAIRN_MUST_USE cairn_vision_field* cairn_vision_field_create(const cairn_vision_field_def* def);

/// Null is ignored.
CAIRN_API void cairn_vision_field_destroy(cairn_vision_field* field);

/// Fills a field with exactly the cells for which `cairn_vision_sees` is true at a level. It allocates only
/// to grow. When out of memory, it leaves the field empty.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_look(const cairn_vision_grid* grid,
                                                              const cairn_viewer* viewer, uint32_t level,
                                                              cairn_vision_field* field);

/// What the last look saw. It belongs to the field, and the next look changes it.
CAIRN_API const cairn_vision_bits* cairn_vision_field_bits(const cairn_vision_field* field);

#endif
