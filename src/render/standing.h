// How a figure stands in the fog of war, and in the camera's way. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_STANDING_H
#define CAIRN_SRC_RENDER_STANDING_H

#include "render/shroud.h"
#include "render/troupe.h"

/// The shaders know these numbers.
typedef enum cairn_build {
    CAIRN_BUILD_SLENDER, // A tree, a creature or a small thing. It is seen as a whole, and fades as a whole.
    CAIRN_BUILD_COMPACT, // A door or a bookcase. It is seen as a whole, and fades where it is in the way.
    CAIRN_BUILD_BROAD,   // A wall or a building, each point of which goes its own way.
} cairn_build;

/// `cairn_piece_copy` explains the first three.
typedef struct cairn_standing {
    cairn_vec2 anchor;
    float plainness;
    float occlusion;
    cairn_build build;
    bool is_tree;   // It is tall and slender, and is no creature.
    bool is_screen; // It may have to fade.
    bool is_lost;   // Nothing of it shows through the fog.
} cairn_standing;

/// The actor must have a model.
cairn_standing cairn_standing_of(const cairn_view* view, const cairn_shroud* shroud,
                                 const cairn_actor* actor);

#endif
