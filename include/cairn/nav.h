// Navigation on the plane: a mesh of where an agent may stand, paths over it, and crowds that follow them.
#ifndef CAIRN_NAV_H
#define CAIRN_NAV_H

#include <cairn/nav/crowd.h>
#include <cairn/nav/mesh.h>
#include <cairn/nav/path.h>

#endif
