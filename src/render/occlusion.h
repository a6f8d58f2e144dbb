// Decides which figures stand in the camera's way. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_OCCLUSION_H
#define CAIRN_SRC_RENDER_OCCLUSION_H

#include "render/shroud.h"
#include "systems/looks/parts.h"

/// Metres. Whatever fades is left solid this high, to show where it stands.
#define CAIRN_STUMP_HEIGHT 0.4F

/// How plainly the player sees any ground that a box hides from the camera, from 0 to 1. It changes smoothly
/// as the shroud and the camera do. The box is in metres from the focus.
float cairn_occlusion_of(const cairn_view* view, const cairn_shroud* shroud, cairn_extent box);

/// False only if a box is clear of the window that is cut around the focus.
bool cairn_may_hide_focus(const cairn_view* view, cairn_extent box);

/// True if a tree's box is too far from the focus to fade, and hides none of the view's creatures.
bool cairn_is_clear_of_play(const cairn_view* view, cairn_extent box);

#endif
