// stb inflates all of a PNG's data before it looks at how much the picture needs, so a small file could take
// gigabytes.
#ifndef CAIRN_SRC_GLTF_PNG_H
#define CAIRN_SRC_GLTF_PNG_H

#include "gltf/document.h"

/// CAIRN_BAD_INPUT if a PNG's data is damaged, or inflates to more than a picture of its stated size could
/// hold. stb must have accepted its header, and the sides must be within the limit.
CAIRN_MUST_USE cairn_status cairn_png_check_data(cairn_allocator allocator, cairn_gltf_bytes png,
                                                 uint32_t width, uint32_t height);

#endif
