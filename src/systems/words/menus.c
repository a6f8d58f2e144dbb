// The words of the menus around a run.
#include "systems/words/standard.h"

#include <stddef.h>

const cairn_standard_text cairn_menu_texts[] = {
    {NULL, NULL},
};
