#define CAIRN_NAVIGATION_TABLES 1
#include "systems/navigation/ground.h"

#include <cairn/systems/navigation.h>
