// A scene's gizmos, over the finished picture.
#ifndef CAIRN_SRC_RENDER_OVERLAY_H
#define CAIRN_SRC_RENDER_OVERLAY_H

#include "render/ink.h"
#include "render/view.h"

/// Draws into the current target, whose size is in pixels, with the ink program.
void cairn_overlay_draw(cairn_ink* ink, const GLuint* programs, const cairn_scene* scene,
                        const cairn_view* view, cairn_vec2 size);

#endif
