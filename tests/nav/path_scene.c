#include "nav/path_scene.h"

#define WALL_THICKNESS 0.5F
#define SAMPLE_SPACING 0.05

path_scene path_scene_create(float agent_radius, cairn_vec2 low, float tile_size, int32_t tiles)
{
    const float side = tile_size * (float)tiles;
    path_scene scene = {
        .query = cairn_nav_query_create(NULL), .low = low, .high = {low.x + side, low.y + side}};
    cairn_navmesh_def def = cairn_navmesh_defaults();
    def.agent_radius = agent_radius;
    def.tile_size = tile_size;
    assert_int_equal(cairn_navmesh_create(&def, &scene.mesh), CAIRN_NAV_NO_ERROR);
    const cairn_vec2 inset = {tile_size / 2, tile_size / 2};
    assert_int_equal(
        cairn_navmesh_cover(scene.mesh, cairn_vec2_add(low, inset), cairn_vec2_subtract(scene.high, inset)),
        CAIRN_NAV_NO_ERROR);
    assert_int_equal(cairn_navmesh_update(scene.mesh), CAIRN_NAV_NO_ERROR);
    return scene;
}

void path_scene_destroy(path_scene* scene)
{
    cairn_navmesh_destroy(scene->mesh);
    cairn_nav_query_destroy(scene->query);
}

void path_scene_add(path_scene* scene, cairn_nav_shape shape)
{
    if (scene->shape_count < PATH_SCENE_SHAPES) {
        scene->shapes[scene->shape_count++] = shape;
    }
    assert_int_equal(cairn_navmesh_put_shape(scene->mesh, scene->next_id++, &shape), CAIRN_NAV_NO_ERROR);
    assert_int_equal(cairn_navmesh_update(scene->mesh), CAIRN_NAV_NO_ERROR);
}

void path_scene_scatter(path_scene* scene, cairn_random* random, uint32_t count)
{
    assert_true(scene->shape_count + count <= PATH_SCENE_SHAPES);
    for (uint32_t i = 0; i < count; i++) {
        cairn_nav_shape shape = {.form = (cairn_nav_form)cairn_random_below(random, 3)};
        shape.position = path_scene_any_point(scene, random);
        if (shape.form == CAIRN_NAV_CIRCLE) {
            shape.radius = cairn_random_between(random, 0.1F, 1.5F);
        } else if (shape.form == CAIRN_NAV_BOX) {
            shape.facing = cairn_random_between(random, 0, CAIRN_PI);
            shape.half_size.x = cairn_random_between(random, 0.5F, 7);
            shape.half_size.y = cairn_random_between(random, 0.02F, 0.6F);
        } else {
            cairn_vec2* points = scene->points[scene->shape_count];
            for (uint32_t k = 0; k < PATH_SCENE_STAR_POINTS; k++) {
                const float angle = 2 * CAIRN_PI * (float)k / PATH_SCENE_STAR_POINTS;
                points[k] =
                    cairn_vec2_scale(cairn_vec2_from_angle(angle), cairn_random_between(random, 0.3F, 3));
            }
            shape.points = points;
            shape.point_count = PATH_SCENE_STAR_POINTS;
        }
        path_scene_add(scene, shape);
    }
}

void path_scene_add_room(path_scene* scene, cairn_vec2 low, cairn_vec2 high, float door)
{
    const float west = low.x - WALL_THICKNESS;
    const float east = high.x + WALL_THICKNESS;
    path_scene_add(scene, mesh_box(west, low.y - WALL_THICKNESS, east, low.y));
    path_scene_add(scene, mesh_box(west, high.y, east, high.y + WALL_THICKNESS));
    path_scene_add(scene, mesh_box(high.x, low.y, east, high.y));
    path_scene_add(scene, mesh_box(west, low.y, low.x, isnan(door) ? high.y : door - 1));
    if (!isnan(door)) {
        path_scene_add(scene, mesh_box(west, door + 1, low.x, high.y));
    }
}

cairn_nav_shape path_as_area(cairn_nav_shape shape, uint32_t area)
{
    shape.role = CAIRN_NAV_AREA;
    shape.area = area;
    return shape;
}

cairn_nav_shape path_as_gate(cairn_nav_shape shape, uint64_t gate)
{
    shape.role = CAIRN_NAV_GATE;
    shape.gate = gate;
    return shape;
}

cairn_vec2 path_scene_any_point(const path_scene* scene, cairn_random* random)
{
    const float x = cairn_random_between(random, scene->low.x, scene->high.x);
    return cairn_vec2_make(x, cairn_random_between(random, scene->low.y, scene->high.y));
}

cairn_vec2 path_scene_open_point(const path_scene* scene, cairn_random* random)
{
    for (;;) {
        const cairn_vec2 any = path_scene_any_point(scene, random);
        const cairn_vec2 point = {roundf(any.x * CAIRN_NAV_STEPS_PER_METER) / CAIRN_NAV_STEPS_PER_METER,
                                  roundf(any.y * CAIRN_NAV_STEPS_PER_METER) / CAIRN_NAV_STEPS_PER_METER};
        if (cairn_navmesh_contains(scene->mesh, point)) {
            return point;
        }
    }
}

cairn_path path_scene_find(path_scene* scene, cairn_path_request request)
{
    cairn_path path;
    assert_int_equal(cairn_nav_find_path(scene->query, scene->mesh, &request, &path), CAIRN_OK);
    assert_int_equal(path.point_count >= 2,
                     path.status == CAIRN_PATH_COMPLETE || path.status == CAIRN_PATH_PARTIAL);
    double length = 0;
    for (uint32_t i = 1; i < path.point_count; i++) {
        length += cairn_vec2_distance(path.points[i - 1], path.points[i]);
    }
    assert_close(path.length, length,
                 1e-6 * path.point_count * (length + fabsf(request.start.x) + fabsf(request.start.y)));
    return path;
}

static double distance_to_segment(cairn_vec2 point, cairn_vec2 a, cairn_vec2 b)
{
    const cairn_vec2 way = cairn_vec2_subtract(b, a);
    const float share = cairn_vec2_is_zero(way)
                            ? 0
                            : cairn_vec2_dot(cairn_vec2_subtract(point, a), way) / cairn_vec2_dot(way, way);
    return cairn_vec2_distance(point, cairn_vec2_lerp(a, b, cairn_clamp(share, 0, 1)));
}

static float side_of(cairn_vec2 a, cairn_vec2 b, cairn_vec2 point)
{
    return cairn_vec2_cross(cairn_vec2_normalize(cairn_vec2_subtract(b, a)), cairn_vec2_subtract(point, a));
}

// Where they cross, it is minus the least that an end would have to move for them not to.
static double distance_between(cairn_vec2 a, cairn_vec2 b, cairn_vec2 c, cairn_vec2 d)
{
    const double least = fmin(fmin(distance_to_segment(a, c, d), distance_to_segment(b, c, d)),
                              fmin(distance_to_segment(c, a, b), distance_to_segment(d, a, b)));
    return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0 ? -least
                                                                                              : least;
}

static double signed_distance(const cairn_vec2* outline, uint32_t count, cairn_vec2 point)
{
    double least = INFINITY;
    bool is_inside = false;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 a = outline[i];
        const cairn_vec2 b = outline[(i + 1) % count];
        least = fmin(least, distance_to_segment(point, a, b));
        is_inside ^= (a.y > point.y) != (b.y > point.y) &&
                     point.x < cairn_lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y));
    }
    return is_inside ? -least : least;
}

// The points are in the shape's own frame.
static double clearance_from(const cairn_nav_shape* shape, cairn_vec2 from, cairn_vec2 to)
{
    if (shape->form == CAIRN_NAV_CIRCLE) {
        return distance_to_segment(cairn_vec2_make(0, 0), from, to) - shape->radius;
    }
    const cairn_vec2 half = shape->half_size;
    const cairn_vec2 box[] = {{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}};
    const cairn_vec2* outline = shape->form == CAIRN_NAV_BOX ? box : shape->points;
    const uint32_t count = shape->form == CAIRN_NAV_BOX ? CAIRN_COUNT_OF(box) : shape->point_count;
    double least = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        least = fmin(least, distance_between(from, to, outline[i], outline[(i + 1) % count]));
    }
    // A segment that goes in at one corner and out at another crosses no edge.
    const uint32_t samples =
        least < SAMPLE_SPACING ? (uint32_t)(cairn_vec2_distance(from, to) / SAMPLE_SPACING) + 1 : 1;
    for (uint32_t i = 0; i < samples; i++) {
        least = fmin(least,
                     signed_distance(outline, count, cairn_vec2_lerp(from, to, (float)i / (float)samples)));
    }
    return least;
}

double path_scene_clearance(const path_scene* scene, cairn_vec2 from, cairn_vec2 to)
{
    double least = INFINITY;
    for (uint32_t i = 0; i < scene->shape_count; i++) {
        const cairn_nav_shape* shape = &scene->shapes[i];
        const cairn_vec2 back = cairn_vec2_from_angle(-shape->facing);
        if (shape->role == CAIRN_NAV_OBSTACLE) {
            least =
                fmin(least,
                     clearance_from(shape, cairn_vec2_turn(cairn_vec2_subtract(from, shape->position), back),
                                    cairn_vec2_turn(cairn_vec2_subtract(to, shape->position), back)));
        }
    }
    return least;
}

void assert_close_at(double value, double expected, double tolerance, const char* file, int line)
{
    if (value != expected && !(fabs(value - expected) <= tolerance)) {
        print_error("%.9g is not within %g of %.9g\n", value, tolerance, expected);
        _fail(file, line);
    }
}
