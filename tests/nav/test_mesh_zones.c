// Areas, gates and islands.
#include "mesh_check.h"
#include "nav/mesh/tile.h"

enum {
    MARKS = 12
};

static cairn_nav_ref polygon_at(const cairn_navmesh* mesh, cairn_vec2 position)
{
    cairn_nav_point point = {0};
    assert_true(cairn_nav_to_point(position, &point));
    const cairn_nav_ref polygon = cairn_nav_locate(mesh, point);
    assert_non_null(polygon.tile);
    return polygon;
}

// A gate's id is its bit. A point that is too near an outline to tell is passed over.
static bool check_zone(const cairn_navmesh* mesh, const cairn_nav_shape* marks, cairn_vec2 point)
{
    const cairn_navmesh_def* def = cairn_navmesh_settings(mesh);
    uint32_t area = 0;
    uint64_t gates = 0;
    for (const cairn_nav_shape* mark = marks; mark < marks + MARKS; mark++) {
        const double gap =
            mesh_shape_gap(mark, point) - (mark->role == CAIRN_NAV_GATE ? def->agent_radius : 0);
        if (gap > -0.002 && gap < def->tolerance + 0.005) {
            return false;
        }
        gates |= gap < 0 && mark->role == CAIRN_NAV_GATE ? mark->gate : 0;
        area = gap < 0 && mark->role == CAIRN_NAV_AREA && mark->area > area ? mark->area : area;
    }
    const cairn_nav_ref polygon = polygon_at(mesh, point);
    const cairn_nav_zone* zone = &polygon.tile->zones[polygon.tile->polygons[polygon.index].zone];
    assert_int_equal(zone->area, area);
    for (; zone->gated; zone = &polygon.tile->zones[zone->rest]) {
        gates ^= zone->gate;
    }
    assert_int_equal(gates, 0);
    return true;
}

TEST(areas_and_gates_label_the_ground_under_them_and_take_none_away)
{
    uint32_t checked = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        cairn_random random = {seed};
        cairn_nav_shape marks[MARKS];
        mesh_shape_room rooms[MARKS];
        for (uint32_t i = 0; i < MARKS; i++) {
            marks[i] = mesh_random_shape(&random, -4, 4, seed % 2 == 0, &rooms[i]);
            marks[i].role = i % 2 == 0 ? CAIRN_NAV_AREA : CAIRN_NAV_GATE;
            marks[i].area = cairn_random_below(&random, CAIRN_NAV_MAX_AREAS);
            marks[i].gate = 1ULL << (60 + cairn_random_below(&random, 4));
        }
        cairn_navmesh* mesh = mesh_make(seed % 3 == 0 ? 0 : 0.4F, 4);
        mesh_fill(mesh, marks, MARKS, -7, 7);
        assert_true(mesh_validate(mesh) == 16 * 16);
        assert_int_equal(cairn_navmesh_counters(mesh).islands, 1);
        for (uint32_t i = 0; i < 200; i++) {
            cairn_vec2 point = {0};
            point.x = cairn_random_between(&random, -7, 7);
            point.y = cairn_random_between(&random, -7, 7);
            checked += check_zone(mesh, marks, point);
        }
        cairn_navmesh_destroy(mesh);
    }
    assert_true(checked > 6000);
}

static bool has_key(void* keys, uint64_t gate)
{
    return (*(const uint64_t*)keys & gate) != 0;
}

static cairn_nav_joining joining(const cairn_navmesh* mesh, cairn_vec2 from, cairn_vec2 to, uint64_t keys)
{
    uint32_t scratch[64];
    assert_true(2 * cairn_nav_layout_of(mesh)->district_count <= CAIRN_COUNT_OF(scratch));
    return cairn_nav_joining_of(mesh, polygon_at(mesh, from), polygon_at(mesh, to), has_key, &keys, scratch);
}

static cairn_nav_shape gate_of(cairn_nav_shape shape, uint64_t id)
{
    shape.role = CAIRN_NAV_GATE;
    shape.gate = id;
    return shape;
}

TEST(a_room_is_sealed_to_whoever_cannot_pass_every_gate_in_its_doorway)
{
    // The doorway is on a seam, and has a door and a portcullis in the same place.
    const cairn_nav_shape shapes[] = {mesh_box(-5, -5, 5, -4),
                                      mesh_box(-5, -5, -4, 0),
                                      mesh_box(4, -5, 5, 0),
                                      mesh_box(-5, -0.2F, -1, 0.2F),
                                      mesh_box(1, -0.2F, 5, 0.2F),
                                      gate_of(mesh_box(-1, 0, 1, 0), 1),
                                      gate_of(mesh_box(-1, -0.1F, 1, 0.1F), 2)};
    const cairn_vec2 inside = {2, -2};
    const cairn_vec2 outside = {9, 9};
    const cairn_vec2 doorway = {0.1F, 0.1F};
    cairn_navmesh* mesh = mesh_make(0.4F, 16);
    mesh_fill(mesh, shapes, CAIRN_COUNT_OF(shapes), -10, 10);
    mesh_validate(mesh);
    for (uint64_t keys = 0; keys < 4; keys++) {
        const cairn_nav_joining expected = keys == 3 ? CAIRN_NAV_JOINED : CAIRN_NAV_SEALED;
        assert_int_equal(joining(mesh, outside, inside, keys), expected);
        assert_int_equal(joining(mesh, inside, outside, keys), expected);
        assert_int_equal(joining(mesh, outside, doorway, keys), expected);
        assert_int_equal(joining(mesh, doorway, outside, keys), CAIRN_NAV_JOINED);
    }
    // With a corner of the room not ready, there may be another way in.
    cairn_navmesh_remove_tile(mesh, (cairn_nav_cell){-1, -1});
    assert_done(cairn_navmesh_update(mesh));
    assert_int_equal(joining(mesh, outside, inside, 0), CAIRN_NAV_MAYBE_BEYOND);
    cairn_navmesh_destroy(mesh);
}

TEST(tiles_far_apart_may_be_joined_beyond_and_are_once_the_tiles_between_come)
{
    cairn_navmesh* mesh = mesh_make(0.4F, 16);
    mesh_fill(mesh, NULL, 0, 1, 2);
    mesh_fill(mesh, NULL, 0, 50, 51);
    assert_int_equal(joining(mesh, (cairn_vec2){1, 1}, (cairn_vec2){50, 50}, 0), CAIRN_NAV_MAYBE_BEYOND);
    mesh_fill(mesh, NULL, 0, 1, 51);
    assert_int_equal(joining(mesh, (cairn_vec2){1, 1}, (cairn_vec2){50, 50}, 0), CAIRN_NAV_JOINED);
    cairn_navmesh_destroy(mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(areas_and_gates_label_the_ground_under_them_and_take_none_away),
        cmocka_unit_test(a_room_is_sealed_to_whoever_cannot_pass_every_gate_in_its_doorway),
        cmocka_unit_test(tiles_far_apart_may_be_joined_beyond_and_are_once_the_tiles_between_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
