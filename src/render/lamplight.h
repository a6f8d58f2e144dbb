// Stops the lamps' light at walls. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_LAMPLIGHT_H
#define CAIRN_SRC_RENDER_LAMPLIGHT_H

#include "render/shroud.h"

/// Sets CAIRN_SHROUD_LAMPLIT in the shroud's fresh layer, from its walls. It overwrites the spare layer.
void cairn_lamplight_spread(cairn_shroud* shroud, const cairn_view* view);

#endif
