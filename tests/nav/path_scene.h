// A mesh, a query and the shapes that the mesh was made from. Any failure fails the test.
#ifndef TESTS_NAV_PATH_SCENE_H
#define TESTS_NAV_PATH_SCENE_H

#include "nav/mesh_check.h"
#include "support/test.h"

#include <cairn/nav/path.h>

enum {
    PATH_SCENE_SHAPES = 64,
    PATH_SCENE_STAR_POINTS = 7,
};

/// It points into itself once it has polygons, so do not copy it then.
typedef struct path_scene {
    cairn_navmesh* mesh;
    cairn_nav_query* query;
    cairn_vec2 low;
    cairn_vec2 high;
    uint64_t next_id;
    cairn_nav_shape shapes[PATH_SCENE_SHAPES]; ///< The first so many.
    cairn_vec2 points[PATH_SCENE_SHAPES][PATH_SCENE_STAR_POINTS];
    uint32_t shape_count;
} path_scene;

/// A square of empty tiles, `tiles` on a side, whose north-west corner is `low`.
path_scene path_scene_create(float agent_radius, cairn_vec2 low, float tile_size, int32_t tiles);
void path_scene_destroy(path_scene* scene);

/// Puts a shape under the next id, counting from 0, and updates the mesh.
void path_scene_add(path_scene* scene, cairn_nav_shape shape);

/// Adds circles, turned boxes and star-shaped polygons, which overlap as they fall.
void path_scene_scatter(path_scene* scene, cairn_random* random, uint32_t count);

/// Adds four walls round a box, with a gap from y = `door` - 1 to `door` + 1 in the west one unless `door` is
/// NaN.
void path_scene_add_room(path_scene* scene, cairn_vec2 low, cairn_vec2 high, float door);

cairn_nav_shape path_as_area(cairn_nav_shape shape, uint32_t area);
cairn_nav_shape path_as_gate(cairn_nav_shape shape, uint64_t gate);

cairn_vec2 path_scene_any_point(const path_scene* scene, cairn_random* random);
cairn_vec2 path_scene_open_point(const path_scene* scene, cairn_random* random);

/// Also checks that the length is that of the points.
cairn_path path_scene_find(path_scene* scene, cairn_path_request request);

/// The least distance from a segment to the obstacles as they were given. Below 0 if it goes into one.
double path_scene_clearance(const path_scene* scene, cairn_vec2 from, cairn_vec2 to);

#define assert_close(value, expected, tolerance) \
    assert_close_at(value, expected, tolerance, __FILE__, __LINE__)
void assert_close_at(double value, double expected, double tolerance, const char* file, int line);

#define assert_at(point, east, south) \
    (assert_close((point).x, east, 1e-3), assert_close((point).y, south, 1e-3))

#endif
