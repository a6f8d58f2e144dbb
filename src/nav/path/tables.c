// The reflection tables of the types in path.h.
#define CAIRN_NAV_PATH_TABLES 1
#include <cairn/nav/path.h>
