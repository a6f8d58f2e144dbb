// Where a figure's joints are at one moment. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_POSE_H
#define CAIRN_SRC_RENDER_POSE_H

#include <cairn/game/scene.h>
#include <cairn/systems/looks.h>

#include <cglm/struct.h>

/// Writes a transform from the model to the world for each of the model's joints, and then one for the parts
/// that have none. `time` is in seconds.
void cairn_pose(const cairn_model* model, const cairn_figure* figure, double time, mat4s* transforms);

/// A number from -1 to 1 that is fixed for a figure. Each `trait` gives another.
float cairn_figure_trait(const cairn_figure* figure, uint32_t trait);

enum {
    CAIRN_TRAIT_HEIGHT,
    CAIRN_TRAIT_SHADE,
    CAIRN_TRAIT_HUE,
    CAIRN_TRAIT_RHYTHM
};

#endif
