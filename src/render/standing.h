// How a figure stands in the fog of war, and in the camera's way. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_STANDING_H
#define CAIRN_SRC_RENDER_STANDING_H

#include "render/shroud.h"
#include "render/troupe.h"

/// `cairn_piece_copy` explains the first four.
typedef struct cairn_standing {
    cairn_vec2 anchor;
    float plainness;
    float occlusion;
    bool is_broad;  // A wall or a building, and not a tree, a creature or some small thing.
    bool is_screen; // It may have to fade.
    bool is_lost;   // Nothing of it shows through the fog.
} cairn_standing;

/// The actor must have a model.
cairn_standing cairn_standing_of(const cairn_view* view, const cairn_shroud* shroud,
                                 const cairn_actor* actor);

#endif
