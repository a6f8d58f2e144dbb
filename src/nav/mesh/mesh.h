// What a mesh holds besides its ready tiles.
#ifndef CAIRN_SRC_NAV_MESH_MESH_H
#define CAIRN_SRC_NAV_MESH_MESH_H

#include "base/pointer_table.h"
#include "nav/mesh/build.h"

enum {
    CAIRN_NAV_LEVELS = 22, // Enough for a source that spans the whole range in the smallest tiles.
    CAIRN_NAV_ALL_SIDES = 15,
};

/// Cells from `low` to `high`, both included.
typedef struct cairn_nav_range {
    cairn_nav_cell low;
    cairn_nav_cell high;
} cairn_nav_range;

/// A loose shape, or a tile's own shapes. Its records follow it.
typedef struct cairn_nav_source {
    struct cairn_nav_source* previous; // In its bucket.
    struct cairn_nav_source* next;
    cairn_nav_point anchor; // What its records' bounds are measured from.
    cairn_nav_range reach;
    uint32_t size; // Bytes of records.
    bool loose;
} cairn_nav_source;

/// A cell that is placed, or ready, or both.
typedef struct cairn_nav_place {
    cairn_nav_tile tile;
    cairn_nav_source* source; // Null with no shapes.
    struct cairn_nav_place* next_dirty;
    struct cairn_nav_place* next_unstitched;
    uint8_t unstitched_sides; // A bit for each. With any, it is in that list.
    bool placed;
    bool ready;
    bool dirty;
} cairn_nav_place;

typedef struct cairn_nav_district {
    const cairn_nav_zone* zones; // With `zone`, the gates over it.
    uint32_t zone;
    uint32_t first_link;
    bool open; // It has a frontier.
} cairn_nav_district;

/// One of the ways out of a district.
typedef struct cairn_nav_link {
    uint32_t district;
    uint32_t next;
} cairn_nav_link;

typedef struct cairn_nav_islands {
    uint32_t piece_count; // The first three lists always have room for this many.
    cairn_nav_indices parents;
    CAIRN_ARRAY(cairn_nav_district) districts;
    CAIRN_ARRAY(bool) open;
    CAIRN_ARRAY(cairn_nav_link) links;
    bool links_lost; // For want of memory.
} cairn_nav_islands;

struct cairn_navmesh {
    cairn_nav_layout layout;
    cairn_navmesh_def def;
    cairn_nav_store store;
    int32_t growth; // The most steps by which an outline stands out from its record's bounds.
    cairn_table places;
    cairn_table loose_shapes;
    cairn_table buckets;
    uint32_t level_counts[CAIRN_NAV_LEVELS];
    CAIRN_ARRAY(cairn_nav_tile*) ready;
    cairn_nav_place* dirty;
    cairn_nav_place* unstitched;
    cairn_nav_words records; // Of the shapes being taken in.
    cairn_nav_builder builder;
    CAIRN_ARRAY(cairn_nav_point) splits;
    cairn_nav_islands islands;
    uint64_t signature;
    uint64_t tiles_built;
};

CAIRN_INLINE uint64_t cairn_nav_cell_key(cairn_nav_cell cell)
{
    return (uint64_t)(uint32_t)cell.x << 32U | (uint32_t)cell.y;
}

/// The pointer in one of a table's slots, or null. Only for work whose order leaves no trace.
CAIRN_INLINE void* cairn_nav_pointer_in(const cairn_table* table, uint32_t slot)
{
    return table->slots[slot].value_plus_one != 0 ? cairn_table_get_pointer(table, table->slots[slot].key)
                                                  : NULL;
}

CAIRN_INLINE cairn_nav_place* cairn_nav_place_of(cairn_nav_tile* tile)
{
    return (cairn_nav_place*)(void*)tile;
}

CAIRN_INLINE bool cairn_nav_range_has(cairn_nav_range range, cairn_nav_cell cell)
{
    return range.low.x <= cell.x && cell.x <= range.high.x && range.low.y <= cell.y && cell.y <= range.high.y;
}

CAIRN_INLINE uint64_t cairn_nav_range_size(cairn_nav_range range)
{
    return (uint64_t)(range.high.x - range.low.x + 1) * (uint64_t)(range.high.y - range.low.y + 1);
}

/// Of two errors, the one that is worth another try is told.
CAIRN_INLINE cairn_nav_error cairn_nav_worse(cairn_nav_error a, cairn_nav_error b)
{
    return a == CAIRN_NAV_ERROR_OUT_OF_MEMORY || b == CAIRN_NAV_NO_ERROR ? a : b;
}

/// The cells that a box lies in or touches.
cairn_nav_range cairn_nav_range_of(const cairn_navmesh* mesh, cairn_nav_point low, cairn_nav_point high);

/// Has a place built again, or cleared away, by the next update.
void cairn_nav_mark_dirty(cairn_navmesh* mesh, cairn_nav_place* place);

/// Makes a source of the mesh's `records`, and marks the tiles that it reaches. Null when out of memory.
cairn_nav_source* cairn_nav_source_add(cairn_navmesh* mesh, cairn_nav_point anchor, bool loose);

/// Marks the tiles that it reached. A null source is ignored.
void cairn_nav_source_remove(cairn_navmesh* mesh, cairn_nav_source* source);

/// Whether a source, which may be null, holds just what the mesh's `records` do.
bool cairn_nav_source_is_same(const cairn_navmesh* mesh, const cairn_nav_source* source);

/// Gives the builder every shape that reaches a place. False when out of memory.
CAIRN_MUST_USE bool cairn_nav_gather(cairn_navmesh* mesh, const cairn_nav_place* place);

/// Has those sides of a ready tile joined to its neighbors by the next stitching.
void cairn_nav_mark_unstitched(cairn_navmesh* mesh, cairn_nav_tile* tile, uint32_t sides);

/// Joins every side that is marked. Those that lack memory stay marked, and joined only where they match.
cairn_nav_error cairn_nav_stitch(cairn_navmesh* mesh);

/// Makes room for that many more pieces.
CAIRN_MUST_USE bool cairn_nav_islands_reserve(cairn_navmesh* mesh, uint32_t more);

/// Numbers everything in the layout afresh.
void cairn_nav_islands_find(cairn_navmesh* mesh);

#endif
