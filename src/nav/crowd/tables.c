// The reflection tables of the types in crowd.h.
#define CAIRN_NAV_CROWD_TABLES 1
#include <cairn/nav/crowd.h>
