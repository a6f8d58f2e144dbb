// The words of the HUD, and of the screens within a run.
#include "systems/words/standard.h"

#include <stddef.h>

const cairn_standard_text cairn_screen_texts[] = {
    {"ui.stack", "{item} ({count})"},
    {NULL, NULL},
};
