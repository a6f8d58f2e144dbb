// What there is, for a message about what there is not.
#ifndef CAIRN_SRC_GLTF_CHOICES_H
#define CAIRN_SRC_GLTF_CHOICES_H

#include "base/text.h"

/// Adds "; did you mean 'b'? `owner` has 'a', 'b' and 'c'", or as much of that as is so. `owner`
/// starts a sentence.
void cairn_add_choices(cairn_text* text, const char* typed, const char* owner, const char* const* choices,
                       uint32_t count);

#endif
