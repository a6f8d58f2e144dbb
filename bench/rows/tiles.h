// What the rows that lay tiles share.
#ifndef BENCH_ROWS_TILES_H
#define BENCH_ROWS_TILES_H

#include "bench.h"

#include <cairn/tiles.h>

/// 45 oriented tiles over three edges, of which 0 is the commonest. The caller owns the set.
cairn_tile_set* bench_tile_set(void);

typedef uint16_t bench_edge_reader(const void* state, int32_t x, int32_t y, cairn_side side);

/// Fails unless all neighbors in a square match.
void bench_check_edges(bench_edge_reader* edge, const void* state, int32_t side);

#endif
