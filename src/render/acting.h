// Chooses the clips that show what a figure is doing. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_ACTING_H
#define CAIRN_SRC_RENDER_ACTING_H

#include "render/pose.h"

#include <cairn/game/scene.h>
#include <cairn/systems/rigs.h>

/// What a figure acts with.
typedef struct cairn_role {
    const cairn_registry* registry;
    const cairn_skeleton* skeleton;
    const cairn_rig* rig; // Never null.
    float scale;          // Metres to a unit of the model, in a figure of size 1.
} cairn_role;

/// A move at one moment.
typedef struct cairn_beat {
    cairn_name move;
    cairn_name clip;
    float phase;
} cairn_beat;

/// What is kept of a figure from one picture to the next, to smooth the changes. It holds only names, so it
/// stays good if the model does not. Zeroed, it knows nothing.
typedef struct cairn_actor_memory {
    bool is_known;
    double time;
    float stride;
    float gait; // How far through a step, from 0 to 1.
    cairn_beat beat;
    cairn_beat cut_short; // The move before, if it did not end by itself.
    float cut_short_weight;
    cairn_name stance;
    float stance_weight;
} cairn_actor_memory;

typedef enum cairn_acting_layer {
    CAIRN_ACTING_IDLE,
    CAIRN_ACTING_WALK,
    CAIRN_ACTING_RUN,
    CAIRN_ACTING_CROUCH,
    CAIRN_ACTING_SNEAK,
    CAIRN_ACTING_STANCE,
    CAIRN_ACTING_CUT_SHORT,
    CAIRN_ACTING_MOVE,
    CAIRN_ACTING_LAYERS,
} cairn_acting_layer;

typedef struct cairn_acting {
    cairn_layer_pose layers[CAIRN_ACTING_LAYERS];
    bool gestures;           // A move or a crouch has no clip, so the whole body acts it out:
    cairn_bone_pose gesture; // about its middle, in parts of its height.
} cairn_acting;

/// Brings `memory` up to `time`, in seconds, and gives what to show then.
cairn_acting cairn_act(const cairn_role* role, const cairn_figure* figure, double time,
                       cairn_actor_memory* memory);

/// A number from -1 to 1 that is fixed for a figure. Each `trait` gives another.
float cairn_figure_trait(const cairn_figure* figure, uint32_t trait);

enum {
    CAIRN_TRAIT_HEIGHT,
    CAIRN_TRAIT_SHADE,
    CAIRN_TRAIT_HUE,
    CAIRN_TRAIT_RHYTHM
};

#endif
