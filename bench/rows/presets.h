// A game of many presets on disk, with a mod that patches one in ten. Their ids are p0, p1 and so on.
#ifndef BENCH_ROWS_PRESETS_H
#define BENCH_ROWS_PRESETS_H

#include "bench.h"

/// `count` is a multiple of 1,000.
void* bench_write_presets(uint32_t count);
const char* bench_presets_folder(const void* state);
void bench_remove_presets(void* state);

#endif
