// ImGui's text fields hold 16 bits a letter, and would spoil the rest, such as emoji, at a mere click. So
// while a text is in ImGui's hands, each such letter is swapped for a stand-in that fits.
#ifndef CAIRN_SRC_EDITOR_GUI_LETTERS_H
#define CAIRN_SRC_EDITOR_GUI_LETTERS_H

#include "base/internal.h"

#include <cairn/base/config.h>

#define CAIRN_STAND_IN_COUNT 4096U

/// What each stand-in stands for, in UTF-8. Zeroed, it is ready.
typedef struct cairn_letters {
    char originals[CAIRN_STAND_IN_COUNT][sizeof(uint32_t)];
    uint32_t count;
} cairn_letters;

/// The text gets no longer. Returns where the byte at `offset` has gone.
CAIRN_INTERNAL size_t cairn_narrow_letters(cairn_letters* letters, char* text, size_t offset);

/// The reverse. What no longer fits is cut off.
CAIRN_INTERNAL void cairn_widen_letters(const cairn_letters* letters, char* text, size_t capacity);

#endif
