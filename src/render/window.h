// The window's own picture, whoever drew it.
#ifndef CAIRN_SRC_RENDER_WINDOW_H
#define CAIRN_SRC_RENDER_WINDOW_H

#include "base/internal.h"

#include <cairn/base/report.h>

/// Fills it with one color, whose parts run from 0 to 1.
CAIRN_INTERNAL void cairn_window_clear(float red, float green, float blue);

/// Writes what has been drawn, and not yet presented, to a PNG file.
CAIRN_MUST_USE cairn_status cairn_window_screenshot(cairn_allocator allocator, uint32_t width,
                                                    uint32_t height, const char* path, cairn_report* report);

#endif
