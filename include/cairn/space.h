// Shapes on the plane: what is near a point, what a ray meets, and how a circle slides past them.
//
// Except for `cairn_space_visit`, the results of queries do not depend on the order in which shapes were
// added or moved. A space takes four bytes for every entity index up to the highest that it has been given.
//
// Threads: any number may query a space that none is changing.
#ifndef CAIRN_SPACE_H
#define CAIRN_SPACE_H

#include <cairn/base.h>

#define CAIRN_MAX_LAYERS 32U

/// A box with rounded corners, centered on its pose. With no size it is a circle, and with nothing a point.
typedef struct cairn_shape {
    cairn_vec2 half_size; ///< Metres along the facing, and across it.
    float radius;         ///< Metres.
} cairn_shape;

typedef struct cairn_pose {
    cairn_vec2 position; ///< Metres.
    float facing;        ///< Radians.
    float scale;         ///< 1 is the shape's own size. 0 is no default: it makes a point.
} cairn_pose;

/// Metres from a shape's center to its farthest point, at scale 1.
CAIRN_INLINE float cairn_shape_reach(cairn_shape shape)
{
    return cairn_vec2_length(shape.half_size) + shape.radius;
}

/// Metres from a point to a shape's edge; negative from inside.
CAIRN_API float cairn_shape_gap(cairn_shape shape, cairn_pose pose, cairn_vec2 point);

typedef struct cairn_space cairn_space;

typedef struct cairn_space_def {
    cairn_allocator allocator;
    float cell_size; ///< Metres, above 0. A few times the usual shape is best.
} cairn_space_def;

/// The caller owns the space. Returns null when out of memory.
CAIRN_API CAIRN_MUST_USE cairn_space* cairn_space_create(const cairn_space_def* def);

/// Null is ignored.
CAIRN_API void cairn_space_destroy(cairn_space* space);

/// Gives an entity a shape in a layer below CAIRN_MAX_LAYERS, in place of any it had there. Returns false,
/// and leaves it none, when out of memory.
CAIRN_API CAIRN_MUST_USE bool cairn_space_put(cairn_space* space, cairn_entity entity, uint32_t layer,
                                              cairn_shape shape, cairn_pose pose);

/// Moves an entity's shapes in every layer. Returns false if one was lost for want of memory.
CAIRN_API CAIRN_MUST_USE bool cairn_space_move(cairn_space* space, cairn_entity entity, cairn_pose pose);

/// Takes away an entity's shape in a layer, if it has one.
CAIRN_API void cairn_space_remove(cairn_space* space, cairn_entity entity, uint32_t layer);

/// Reads where an entity's shape in a layer is. Returns false, and writes nothing, if it has none there.
CAIRN_API bool cairn_space_pose_of(const cairn_space* space, cairn_entity entity, uint32_t layer,
                                   cairn_pose* pose);

/// The same for the shape itself.
CAIRN_API bool cairn_space_shape_of(const cairn_space* space, cairn_entity entity, uint32_t layer,
                                    cairn_shape* shape);

/// A number that grows with each put, move and removal, even the move of an entity that has no shape.
CAIRN_API uint64_t cairn_space_revision(const cairn_space* space);

/// Which shapes a query sees.
typedef struct cairn_filter {
    uint32_t layers;     ///< A bit for each.
    cairn_entity ignore; ///< May be null.
} cairn_filter;

typedef struct cairn_hit {
    cairn_entity entity;
    uint32_t layer;
    float distance;      ///< Metres to the shape's edge; negative from inside.
    cairn_vec2 normal;   ///< Out of the shape, with length 1.
    cairn_vec2 position; ///< The shape's center.
} cairn_hit;

/// The hit lasts for the call. It must not change the space.
typedef void cairn_hit_visitor(void* context, const cairn_hit* hit);

/// Calls `visit` once for each shape within `radius` metres of a point, in no particular order.
CAIRN_API void cairn_space_visit(const cairn_space* space, cairn_vec2 point, float radius,
                                 cairn_filter filter, cairn_hit_visitor* visit, void* context);

/// Finds up to `capacity` shapes within `radius` metres of a point, nearest first, and returns how many.
CAIRN_API uint32_t cairn_space_nearest(const cairn_space* space, cairn_vec2 point, float radius,
                                       cairn_filter filter, cairn_hit* hits, uint32_t capacity);

/// Finds the first shape on the way from `from` to `to`. `distance` is along the ray: 0 if it starts inside.
CAIRN_API bool cairn_space_cast_ray(const cairn_space* space, cairn_vec2 from, cairn_vec2 to,
                                    cairn_filter filter, cairn_hit* hit);

/// Finds up to `capacity` shapes that a circle meets on the way from `from` to `to`, first met first, and
/// returns how many. `distance` is how far it has gone when they touch. A shape that it overlaps from the
/// start is met at 0, unless its center is outside that shape and leaving.
CAIRN_API uint32_t cairn_space_cast_circle(const cairn_space* space, cairn_vec2 from, cairn_vec2 to,
                                           float radius, cairn_filter filter, cairn_hit* hits,
                                           uint32_t capacity);

/// Moves a circle by `delta`, sliding along what it meets, and returns where it ends. It never passes through
/// a shape, and one that starts inside a shape is pushed out. One call goes no further than 512 radii.
CAIRN_API cairn_vec2 cairn_space_slide(const cairn_space* space, cairn_vec2 position, float radius,
                                       cairn_vec2 delta, cairn_filter filter);

#endif
