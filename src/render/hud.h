// A scene's marks, over the finished picture.
#ifndef CAIRN_SRC_RENDER_HUD_H
#define CAIRN_SRC_RENDER_HUD_H

#include "render/ink.h"

/// Draws into the current target, whose size is in pixels, with the ink program.
void cairn_hud_draw(cairn_ink* ink, GLuint program, cairn_marks marks, cairn_vec2 size);

#endif
