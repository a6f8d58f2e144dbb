// Shapes as a mesh keeps them: checked, in steps, and packed end to end. All but a record's bounds is
// measured from its own north-west corner, so the same shape has the same hash and the same outline wherever
// it is.
#ifndef CAIRN_SRC_NAV_MESH_RECORD_H
#define CAIRN_SRC_NAV_MESH_RECORD_H

#include "base/array.h"
#include "nav/mesh/tile.h"

#define CAIRN_NAV_RANGE_STEPS ((int32_t)CAIRN_NAV_RANGE * CAIRN_NAV_STEPS_PER_METER)

/// A position in steps, between the lattice's points.
typedef struct cairn_nav_spot {
    double x;
    double y;
} cairn_nav_spot;

/// What its form needs follows it, and then a gate's id. A circle needs only its bounds.
typedef struct cairn_nav_record {
    uint64_t hash;
    cairn_nav_point low; // Bounds, before any growth by the agent's radius.
    cairn_nav_point high;
    uint32_t size; // Bytes, with what follows.
    uint8_t form;
    uint8_t role;
    uint8_t area;
    bool exact; // It has area and its edges run along the lattice, so it needs no margin.
} cairn_nav_record;

/// It is centered in its bounds.
typedef struct cairn_nav_box_record {
    cairn_vec2 half_size;
    cairn_vec2 direction;
    double radius;
} cairn_nav_box_record;

typedef struct cairn_nav_polygon_record {
    double radius;
    uint64_t count;
    cairn_nav_spot points[]; // No two in a row are equal. The inside is on their positive side.
} cairn_nav_polygon_record;

typedef struct cairn_nav_grid_record {
    cairn_nav_spot corner;
    double cell_size;
    uint16_t width;
    uint16_t height;
    uint32_t walled;
    uint64_t bits[];
} cairn_nav_grid_record;

typedef CAIRN_ARRAY(uint64_t) cairn_nav_words;

CAIRN_INLINE const void* cairn_nav_record_body(const cairn_nav_record* record)
{
    return record + 1;
}

CAIRN_INLINE const cairn_nav_record* cairn_nav_record_after(const cairn_nav_record* record)
{
    return (const void*)((const char*)record + record->size);
}

CAIRN_INLINE uint64_t cairn_nav_record_gate(const cairn_nav_record* record)
{
    return ((const uint64_t*)(const void*)cairn_nav_record_after(record))[-1];
}

/// The nearest whole number, halves upward.
CAIRN_INLINE int64_t cairn_nav_round(double value)
{
    const double raised = value + 0.5;
    const int64_t whole = (int64_t)raised;
    return whole - (raised < (double)whole);
}

/// Checks a shape whose position is measured from `anchor`, and appends its record.
cairn_nav_error cairn_nav_record_add(cairn_allocator allocator, cairn_nav_words* records,
                                     const cairn_nav_shape* shape, cairn_nav_point anchor);

/// An edge of a polygon, with its extent along the sweep.
typedef struct cairn_nav_span {
    double low;
    double high;
    uint64_t edge;
} cairn_nav_span;

/// Whether a closed outline meets itself anywhere but where each edge joins the next. `spans` is room to
/// work, for `count` of them.
bool cairn_nav_meets_itself(const cairn_nav_spot* points, uint32_t count, cairn_nav_span* spans);

CAIRN_INLINE double cairn_nav_spot_side(cairn_nav_spot a, cairn_nav_spot b, cairn_nav_spot c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

#endif
