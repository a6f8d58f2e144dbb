// How a whole body acts out a move for which its model has no clip.
#ifndef CAIRN_SRC_RENDER_GESTURE_H
#define CAIRN_SRC_RENDER_GESTURE_H

#include "render/skeleton.h"

#include <cairn/systems/moves.h>

/// Where the body's middle goes, in parts of its height, and how it turns. The move's timing and travel
/// decide which it is: a fall, a reel, a lunge, a tumble or a bow.
cairn_bone_pose cairn_gesture(const cairn_move* move, bool is_fatal, float phase);

/// The same for a crouch, from 0, upright, to 1.
cairn_bone_pose cairn_stoop(float depth);

#endif
