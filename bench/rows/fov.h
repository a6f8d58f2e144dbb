// The map of the fov rows: a tenth of its cells are pillars, and it is seen from many open ones in turn.
#ifndef BENCH_ROWS_FOV_H
#define BENCH_ROWS_FOV_H

#include "bench.h"

enum {
    FOV_SIDE = 512,
    FOV_VIEWS = 256, // In a round: too many for the processor to learn their branches.
};

typedef struct bench_pillars {
    int32_t radius;
    uint8_t blocked[FOV_SIDE][FOV_SIDE];
    int32_t x[FOV_VIEWS]; ///< Each is at least the radius from the edge.
    int32_t y[FOV_VIEWS];
} bench_pillars;

/// The same every time, for `free`.
bench_pillars* bench_pillars_make(uint32_t radius);

/// Contestants differ at the edges of shadows, so this sums up what they must agree on: what is seen of the
/// viewer's own row and column, inside the radius.
uint64_t bench_pillars_checksum(const bench_pillars* pillars, void (*look)(void* state, uint32_t view),
                                bool (*sees)(void* state, uint32_t view, int32_t east, int32_t south),
                                void* state);

#endif
