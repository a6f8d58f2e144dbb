// A scene's marks, over the finished picture.
#ifndef CAIRN_SRC_RENDER_HUD_H
#define CAIRN_SRC_RENDER_HUD_H

#include "render/pipeline.h"

/// Draws into the current target, whose size is in pixels.
CAIRN_MUST_USE cairn_status cairn_hud_draw(cairn_pipeline* pipeline, const cairn_scene* scene,
                                           cairn_vec2 size, cairn_report* report);

#endif
