// What the rows about entities' structure share: add_remove, spawn and memory. Their parameter is the number
// of entities.
#ifndef BENCH_ROWS_ENTITY_H
#define BENCH_ROWS_ENTITY_H

#include "bench.h"

enum {
    ENTITY_COUNT = 100000,
    PART_COUNT = 12, // The systems of the entity that is spawned and weighed.
    PART_LEVEL = 7,
    ADD_SEED = 1,
    REMOVE_SEED = 2,
};

// Each system's 16 bytes of state. A default other than zero shows whether it was set.
CAIRN_SHARED_STRUCT(ENTITY_TABLES, part_state, (int64_t, level, "Set from the start.", .initial = PART_LEVEL),
                    (int64_t, wear, "Zero at the start."));

/// Folds a state into a checksum. Null stands for a part that is absent.
CAIRN_INLINE uint64_t fold_part(uint64_t sum, const part_state* part)
{
    return part != NULL ? cairn_value_hash(CAIRN_TYPE(part_state), part, sum) : cairn_mix(sum, 0);
}

CAIRN_API const bench_contestant add_remove_entt;
CAIRN_API const bench_contestant spawn_entt;
CAIRN_API const bench_contestant spawn_entt_bulk;
CAIRN_API const bench_contestant memory_entt;

#endif
