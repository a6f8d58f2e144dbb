// A bounded level, furnished all at once.
#ifndef CAIRN_SRC_GAME_FOREST_WHOLE_H
#define CAIRN_SRC_GAME_FOREST_WHOLE_H

#include <cairn/game/forest.h>

#define CAIRN_MAX_PLACEMENTS 4000000U

/// A generated level, as plain data.
typedef struct cairn_whole_forest {
    cairn_allocator allocator;
    cairn_placement* placements;
    uint32_t placement_count;
    uint32_t placement_capacity;
    cairn_vec2 start;    ///< Metres. No obstacle is there.
    cairn_vec2 low;      ///< The north-west corner of the part that can be walked, in metres.
    cairn_vec2 high;     ///< The south-east corner. A border lies outside these.
    cairn_name ambience; ///< One of the content's `ambiences`, or empty.
} cairn_whole_forest;

/// Generates a level at its own size and bias. The same seed gives the same forest. The caller frees it;
/// after a failure, which is reported, there is nothing to free.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_forest_generate(cairn_allocator allocator,
                                                            const cairn_registry* registry, cairn_name level,
                                                            uint64_t seed, cairn_whole_forest* forest,
                                                            cairn_report* report);

/// Frees the placements, and leaves none.
CAIRN_API void cairn_forest_free(cairn_whole_forest* forest);

// The same in two steps, for tools: choose the tiles, and then place what is in them.

typedef struct cairn_forest_map_def {
    cairn_name level;
    uint64_t seed;
    uint32_t width; ///< In tiles. If it is 0, both sizes are the level's own.
    uint32_t height;
    bool has_bias; ///< If not, the bias is the level's own.
    float bias;
    cairn_place place; ///< Where to report a level that cannot be filled. It may be zeroed.
} cairn_forest_map_def;

/// Which tile lies in each cell. It points into the registry, which must outlive it.
typedef struct cairn_forest_map {
    cairn_allocator allocator;
    const cairn_registry* registry;
    const struct cairn_forest_settings* level;
    uint64_t seed;
    uint32_t width;
    uint32_t height;
    cairn_tile_set* set;
    cairn_tiler* tiler; ///< Complete.
    cairn_list tiles;   ///< A cairn_named_value for each definition in the set.
    cairn_list edges;   ///< A cairn_forest_edge for each mark in the set.
} cairn_forest_map;

/// The caller frees the map; after a failure, which is reported, there is nothing to free.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_forest_map_generate(cairn_allocator allocator,
                                                                const cairn_registry* registry,
                                                                const cairn_forest_map_def* def,
                                                                cairn_forest_map* map, cairn_report* report);
CAIRN_API void cairn_forest_map_free(cairn_forest_map* map);

/// Places what is in each tile, into a forest that the caller frees. CAIRN_OVER_LIMIT, which is reported,
/// means more than CAIRN_MAX_PLACEMENTS.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_forest_map_furnish(const cairn_forest_map* map,
                                                               cairn_whole_forest* forest,
                                                               cairn_report* report);

#endif
