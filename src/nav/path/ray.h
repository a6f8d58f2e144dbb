#ifndef CAIRN_SRC_NAV_PATH_RAY_H
#define CAIRN_SRC_NAV_PATH_RAY_H

#include "nav/path/locate.h"

/// Whether a straight walk gets to a spot, over ground that the filter allows from its first polygon on.
bool cairn_nav_can_walk(const cairn_navmesh* mesh, const cairn_nav_filter* filter, cairn_nav_footing from,
                        cairn_spot to, uint64_t* work);

#endif
