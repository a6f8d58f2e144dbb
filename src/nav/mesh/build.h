// From the shapes that reach a tile to the draft of its polygons.
//
// Obstacles go into the triangulation in three layers: the tile's own, the loose ones that are centered in
// it, and those from elsewhere, which go in with the areas and gates. The cache holds triangulations as they
// are after the first or the second layer, so a kind of tile that is known costs only its last few shapes.
#ifndef CAIRN_SRC_NAV_MESH_BUILD_H
#define CAIRN_SRC_NAV_MESH_BUILD_H

#include "base/table.h"
#include "nav/mesh/draft.h"
#include "nav/mesh/triangles.h"

typedef enum cairn_nav_layer {
    CAIRN_NAV_OWN_LAYER,
    CAIRN_NAV_LOOSE_LAYER,
    CAIRN_NAV_FOREIGN_LAYER,
    CAIRN_NAV_MARK_LAYER,
    CAIRN_NAV_LAYERS,
} cairn_nav_layer;

/// A shape that reaches the tile.
typedef struct cairn_nav_input {
    const cairn_nav_record* record;
    cairn_nav_point corner; // Of its bounds, from the tile's.
    cairn_nav_point size;
    uint32_t segment_end; // Once it is drawn.
    uint8_t layer;
    bool fused; // It stands for several boxes, which fill its bounds.
} cairn_nav_input;

typedef bool cairn_nav_input_order(const cairn_nav_input* a, const cairn_nav_input* b);

void cairn_nav_sort_inputs(cairn_nav_input* inputs, uint32_t count, cairn_nav_input_order* comes_after);

/// Makes one input of each row of boxes, and leaves them in no order. Returns how many inputs are left.
uint32_t cairn_nav_fuse(cairn_nav_input* inputs, uint32_t count);

typedef struct cairn_nav_cache {
    cairn_table entries;
    struct cairn_nav_cached* oldest;
    struct cairn_nav_cached* newest;
    size_t bytes;
    size_t limit;
    uint64_t hits;
    uint64_t misses;
} cairn_nav_cache;

typedef struct cairn_nav_builder {
    cairn_nav_store* store;
    CAIRN_ARRAY(cairn_nav_input) inputs;
    uint64_t sums[CAIRN_NAV_LAYERS]; // Of the hashes of each layer's inputs, in any order.
    uint32_t counts[CAIRN_NAV_LAYERS];
    cairn_nav_pen pen;
    cairn_nav_triangles triangles;
    CAIRN_ARRAY(cairn_nav_zone) zones;
    cairn_table zone_numbers;
    cairn_nav_indices work;
    cairn_nav_draft draft;
    cairn_nav_cache cache;
} cairn_nav_builder;

void cairn_nav_builder_start(cairn_nav_builder* builder, cairn_nav_store* store, const cairn_navmesh_def* def,
                             int32_t tile_size);
void cairn_nav_builder_stop(cairn_nav_builder* builder);

/// Forgets the inputs.
void cairn_nav_builder_clear(cairn_nav_builder* builder);

/// False when out of memory.
CAIRN_MUST_USE bool cairn_nav_builder_add(cairn_nav_builder* builder, const cairn_nav_record* record,
                                          cairn_nav_point corner, cairn_nav_layer layer);

/// A hash of the inputs.
uint64_t cairn_nav_builder_signature(const cairn_nav_builder* builder);

/// Leaves the draft of a tile whose north-west corner is `low`.
cairn_nav_error cairn_nav_build(cairn_nav_builder* builder, cairn_nav_point low);

/// Labels the open triangles with the zones of the areas and gates, which are the last inputs and were drawn
/// from segment `first_segment` on.
void cairn_nav_paint_zones(cairn_nav_builder* builder, uint32_t first_segment);

/// Merges labeled triangles into convex polygons, in place. The edges that go are labeled as blocked. The two
/// lists are room to work, each with a number for every half-edge.
void cairn_nav_merge(const cairn_nav_triangles* mesh, uint32_t* previous, uint32_t* room);

/// Makes the draft from the labeled triangles, and spoils them.
cairn_nav_error cairn_nav_make_polygons(cairn_nav_builder* builder, cairn_nav_point low);

/// Makes the triangulation a copy of one that was kept, but for its labels. False if there is none.
bool cairn_nav_cache_load(cairn_nav_cache* cache, uint64_t key, cairn_nav_triangles* triangles);

/// Keeps a settled triangulation, if there is room.
void cairn_nav_cache_save(cairn_nav_cache* cache, cairn_nav_store* store, uint64_t key,
                          const cairn_nav_triangles* triangles);

void cairn_nav_cache_free(cairn_nav_cache* cache, cairn_nav_store* store);

#endif
