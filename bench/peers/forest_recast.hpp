// The forest as a Detour mesh. Cairn's (x, y) is Detour's (x, 0, y).
#ifndef BENCH_PEERS_FOREST_RECAST_HPP
#define BENCH_PEERS_FOREST_RECAST_HPP

#include "rows/nav_forest.h"

#include <DetourNavMesh.h>

#include <memory>

using detour_mesh = std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)>;

/// Bakes every tile with Recast: 0.25 m cells, monotone regions, and no detail mesh. Each polygon has flag 1.
detour_mesh bake_forest(const bench_forest* forest);

#endif
