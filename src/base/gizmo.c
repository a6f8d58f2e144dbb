// The table of a layer of gizmos.
#define CAIRN_GIZMO_LAYER_TABLES 1
#include <cairn/base/gizmo.h>
