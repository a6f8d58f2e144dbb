// What the navmesh's tests share: a validator, a plain measure of distance to shapes, and seeded scenes.
#ifndef TESTS_NAV_MESH_CHECK_H
#define TESTS_NAV_MESH_CHECK_H

#include "support/test.h"

#include <cairn/base/random.h>
#include <cairn/nav/mesh.h>

#define assert_done(call) assert_int_equal(call, CAIRN_NAV_NO_ERROR)

/// Fails unless every promise of nav/mesh/tile.h holds. Returns the mesh's area in square metres.
double mesh_validate(const cairn_navmesh* mesh);

/// A hash of all that a search can see, but for the numbers that depend on history.
uint64_t mesh_hash(const cairn_navmesh* mesh);

/// With every gate open. Both points are on the mesh.
bool mesh_joins(const cairn_navmesh* mesh, cairn_vec2 a, cairn_vec2 b);

/// Metres from a point to a shape; 0 or less from inside.
double mesh_shape_gap(const cairn_nav_shape* shape, cairn_vec2 point);

cairn_navmesh* mesh_make(float agent_radius, float tile_size);
cairn_nav_shape mesh_circle(float x, float y, float radius);
cairn_nav_shape mesh_box(float west, float north, float east, float south);

/// Puts shapes under the ids from 0, covers a box with tiles, and updates.
void mesh_fill(cairn_navmesh* mesh, const cairn_nav_shape* shapes, uint32_t count, float low, float high);

enum {
    MESH_MAX_POINTS = 12,
    MESH_GRID_SIDE = 6,
};

/// What a shape points to.
typedef struct mesh_shape_room {
    cairn_vec2 points[MESH_MAX_POINTS];
    uint8_t cells[MESH_GRID_SIDE * MESH_GRID_SIDE];
} mesh_shape_room;

/// Any form, placed from `low` to `high`. A nasty one is on a coarse lattice or a hair off it, and may have
/// no width, so that such shapes often touch, coincide or nearly do.
cairn_nav_shape mesh_random_shape(cairn_random* random, float low, float high, bool nasty,
                                  mesh_shape_room* room);

#endif
