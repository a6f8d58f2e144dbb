#define CAIRN_NAVIGATION_TABLES 1
#include "systems/navigation/ground.h"

#include <cairn/systems/navigation.h>

const cairn_resource_def cairn_ground_resource = {
    .name = "ground",
    .help = "Where agents can find their way.",
    .type = CAIRN_TYPE(cairn_ground),
};
