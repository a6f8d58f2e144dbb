// The words of the screens within a run.
#include "systems/words/standard.h"

#include <stddef.h>

const cairn_standard_text cairn_screen_texts[] = {
    {"screen.inventory", "Pack"},
    {"screen.bench", "Gun bench"},
    {"screen.map", "Map"},
    {"screen.log", "Log"},
    {"screen.turn", "Turn the page"},
    {"screen.close", "Close"},
    {"ui.screenshot", "saved a screenshot"},
    {"ui.stack", "{item} ({count})"},
    {"log.clings", "It will not come off."},
    {"log.no_room", "There is no room for it."},
    {"log.no_use", "That would do you no good."},
    {"log.no_need", "You have no need of that yet."},
    {NULL, NULL},
};
