// The font that needs no file, so that an error can be shown on any machine. It has ASCII, and shows Latin-1
// letters without their accents.
#ifndef CAIRN_SRC_FONT_BUILT_IN_H
#define CAIRN_SRC_FONT_BUILT_IN_H

#include "font/typeface.h"

float cairn_built_in_advance(int32_t size, uint32_t letter);

/// `glyph` must be zeroed.
void cairn_built_in_glyph(int32_t size, uint32_t letter, cairn_glyph* glyph);

#endif
