// Sight in a world, on seeded random yards.
#include "arena.h"
#include "support/counting_allocator.h"

#include <cairn/systems/sight.h>

#define HALF_YARD 9.0F
#define BODY_RADIUS 0.25F

enum {
    THING_COUNT = 40,
    BODY_COUNT = 40,
    YARD_CELLS = 96, // Along each side, with a margin.
};

static const char content[] =
    "presets:\n"
    "  pane: {systems: {place: , obstacle: {shape: box, size: [0.02, 3]}}}\n"
    "  long_pane: {systems: {place: , obstacle: {shape: box, size: [0.02, 30]}}}\n"
    "  block: {systems: {place: , obstacle: {shape: box, size: [1, 1]}}}\n"
    "  table: {systems: {place: , obstacle: {shape: box, size: [1, 2], height: 0.8}}}\n"
    "  candle: {systems: {place: , light: {radius: 5, intensity: 1}}}\n"
    "  beacon: {systems: {place: , obstacle: {radius: 0.6}, light: {radius: 6, intensity: 1.2}}}\n"
    "  tall: {systems: {place: , collider: {radius: 0.25}, pockets: , hands: ,\n"
    "                   eyes: {range: 12, dark_range: 2, cone: 360}}}\n"
    "  short: {extends: tall, systems: {eyes: {height: 1}}}\n"
    "  blinkered: {extends: tall, systems: {eyes: {cone: 130}}}\n"
    "  pellet: {systems: {place: , projectile: {radius: 0.01}}}\n";

static const char* const things[] = {"pane", "block", "table", "candle", "beacon"};

static void put(const arena* ring, cairn_entity entity, cairn_pose pose)
{
    CAIRN_BRIEF(ring->host, entity, cairn_teleport_event, .position = pose.position, .facing = pose.facing);
    cairn_world_commit(ring->world);
}

static cairn_entity place(const arena* ring, const char* preset, cairn_pose pose)
{
    const cairn_entity entity = cairn_spawn(ring->host, cairn_name_of(preset));
    put(ring, entity, pose);
    return entity;
}

static cairn_pose any_pose(cairn_random* random, cairn_vec2 middle)
{
    const float x = cairn_random_between(random, -HALF_YARD, HALF_YARD);
    const float y = cairn_random_between(random, -HALF_YARD, HALF_YARD);
    return (cairn_pose){{middle.x + x, middle.y + y}, cairn_random_between(random, -CAIRN_PI, CAIRN_PI), 1};
}

static void set_light(const arena* ring, float light)
{
    *(cairn_ambient*)cairn_resource(ring->host, &cairn_ambient_resource) = (cairn_ambient){light};
}

static arena make_yard(cairn_random* random, cairn_vec2 middle)
{
    const arena ring = arena_create(content);
    for (uint32_t i = 0; i < THING_COUNT; i++) {
        place(&ring, things[i % CAIRN_COUNT_OF(things)], any_pose(random, middle));
    }
    return ring;
}

static float visibility(const arena* ring, cairn_entity viewer, cairn_entity target)
{
    const cairn_gaze gaze = cairn_gaze_of(ring->host, viewer);
    return cairn_visibility(ring->host, &gaze, target);
}

// Bodies are put anywhere, so some touch walls and some are inside them. A few are obstacles themselves.
TEST(a_sees_b_exactly_when_b_sees_a)
{
    uint32_t seen = 0;
    uint32_t unseen = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        cairn_random random = {seed};
        const cairn_vec2 middle = {seed % 2 == 0 ? -30000.0F : 0, 0};
        arena ring = make_yard(&random, middle);
        cairn_entity bodies[BODY_COUNT];
        for (uint32_t i = 0; i < BODY_COUNT; i++) {
            bodies[i] = place(&ring, i % 3 == 0 ? "short" : "tall", any_pose(&random, middle));
        }
        cairn_add_system(ring.host, bodies[0], cairn_name_of("obstacle"), cairn_name_of("block"));
        cairn_add_system(ring.host, bodies[1], cairn_name_of("obstacle"), cairn_name_of("pane"));
        cairn_world_commit(ring.world);
        for (uint32_t a = 0; a < BODY_COUNT; a++) {
            for (uint32_t b = 0; b < a; b++) {
                const float forth = visibility(&ring, bodies[a], bodies[b]);
                assert_true(forth == visibility(&ring, bodies[b], bodies[a]));
                *(forth > 0 ? &seen : &unseen) += 1;
            }
        }
        arena_destroy(&ring);
    }
    assert_true(seen > 500 && unseen > 500);
}

static cairn_vec2 middle_of(cairn_vision_cell cell)
{
    return cairn_vec2_scale(cairn_vec2_make((float)cell.x + 0.5F, (float)cell.y + 0.5F),
                            CAIRN_SIGHT_CELL_SIZE);
}

TEST(a_field_holds_the_open_cells_in_which_a_body_is_seen)
{
    uint32_t seen_by_lamps = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        cairn_random random = {seed};
        arena ring = make_yard(&random, (cairn_vec2){0, 0});
        set_light(&ring, seed % 3 == 0 ? 0.1F : 0);
        const cairn_entity viewer =
            place(&ring, seed % 2 == 0 ? "tall" : "blinkered", any_pose(&random, (cairn_vec2){0, 0}));
        const cairn_entity bearer = place(&ring, "tall", any_pose(&random, (cairn_vec2){0, 0}));
        cairn_attach(ring.host, arena_spawn(&ring, "candle", 0, 0), bearer, cairn_name_of("left_hand"));
        const cairn_entity target = arena_spawn(&ring, "tall", 0, 0);
        const cairn_gaze gaze = cairn_gaze_of(ring.host, viewer);
        const cairn_vision_bits* field = cairn_field_of_view(ring.host, &gaze);
        const cairn_vision_box box = {-YARD_CELLS / 2, -YARD_CELLS / 2, YARD_CELLS, YARD_CELLS};
        uint8_t heights[YARD_CELLS * YARD_CELLS];
        assert_true(cairn_read_cover(ring.host, box, heights));
        for (int32_t i = 0; i < YARD_CELLS * YARD_CELLS; i++) {
            const cairn_vision_cell cell = {box.x + i % YARD_CELLS, box.y + i / YARD_CELLS};
            if (heights[i] < CAIRN_VISION_FULL_HEIGHT) {
                put(&ring, target, (cairn_pose){middle_of(cell), 0, 1});
                const bool is_seen = cairn_visibility(ring.host, &gaze, target) > 0;
                assert_int_equal(is_seen, cairn_vision_bits_has(field, cell));
                seen_by_lamps += is_seen && cairn_vec2_distance(gaze.position, middle_of(cell)) > 5;
            }
        }
        arena_destroy(&ring);
    }
    assert_true(seen_by_lamps > 500);
}

static void assert_same_sight(const arena* old, cairn_entity viewer, const arena* fresh, cairn_entity twin)
{
    const cairn_gaze gaze = cairn_gaze_of(old->host, viewer);
    const cairn_gaze twins = cairn_gaze_of(fresh->host, twin);
    const cairn_vision_bits* field = cairn_field_of_view(old->host, &gaze);
    const cairn_vision_bits* wanted = cairn_field_of_view(fresh->host, &twins);
    assert_memory_equal(&field->box, &wanted->box, sizeof field->box);
    if (field->box.height > 0) {
        assert_memory_equal(field->words, wanted->words,
                            sizeof(uint64_t) * field->words_per_row * field->box.height);
    }
    const cairn_vision_box box = {-YARD_CELLS / 2, -YARD_CELLS / 2, YARD_CELLS, YARD_CELLS};
    uint8_t heights[2][YARD_CELLS * YARD_CELLS];
    assert_true(cairn_read_cover(old->host, box, heights[0]) &&
                cairn_read_cover(fresh->host, box, heights[1]));
    assert_memory_equal(heights[0], heights[1], sizeof heights[0]);
}

// Looking elsewhere moves the window a little or a long way, and things change while it is gone.
TEST(a_world_with_a_past_sees_what_a_new_one_does)
{
    cairn_random random = {7};
    const cairn_vec2 origin = {0, 0};
    arena old = arena_create(content);
    set_light(&old, 0);
    cairn_pose poses[THING_COUNT];
    cairn_entity entities[THING_COUNT];
    for (uint32_t i = 0; i < THING_COUNT; i++) {
        poses[i] = any_pose(&random, origin);
        entities[i] = place(&old, things[i % CAIRN_COUNT_OF(things)], poses[i]);
    }
    const cairn_entity viewer = arena_spawn(&old, "tall", 0, 0);
    for (uint32_t round = 0; round < 60; round++) {
        if (round % 3 == 0) {
            cairn_light_at(old.host, cairn_vec2_make(round % 2 == 0 ? 125.0F : -4000.0F, 0));
        }
        const uint32_t changed = cairn_random_below(&random, THING_COUNT);
        poses[changed] = any_pose(&random, origin);
        if (round % 4 == 0) {
            cairn_destroy(old.host, entities[changed]);
            entities[changed] = place(&old, things[changed % CAIRN_COUNT_OF(things)], poses[changed]);
        }
        put(&old, entities[changed], poses[changed]);
        if (round < 40) {
            cairn_world_step(old.world); // After that, the window moves often enough in one frame to grow.
        }
        const cairn_world_def def = cairn_world_defaults(old.registry);
        arena fresh = {old.registry, cairn_world_create(&def), NULL};
        fresh.host = cairn_host(fresh.world);
        set_light(&fresh, 0);
        for (uint32_t i = THING_COUNT; i-- > 0;) {
            place(&fresh, things[i % CAIRN_COUNT_OF(things)], poses[i]);
        }
        assert_same_sight(&old, viewer, &fresh, arena_spawn(&fresh, "tall", 0, 0));
        cairn_world_destroy(fresh.world);
    }
    arena_destroy(&old);
}

static arena make_lit_corner(cairn_registry* registry, cairn_allocator allocator, cairn_entity* viewer)
{
    cairn_world_def def = cairn_world_defaults(registry);
    def.allocator = allocator;
    arena ring = {registry, cairn_world_create(&def), NULL};
    ring.host = cairn_host(ring.world);
    set_light(&ring, 0);
    arena_spawn(&ring, "block", 3, 1);
    arena_spawn(&ring, "candle", 6, 0);
    arena_spawn(&ring, "beacon", -6, 0);
    *viewer = arena_spawn(&ring, "tall", 0, 0);
    return ring;
}

TEST(a_look_that_runs_out_of_memory_is_a_fault_and_the_next_is_right)
{
    arena whole = arena_create(content);
    cairn_world_destroy(whole.world);
    cairn_entity twin;
    whole = make_lit_corner(whole.registry, (cairn_allocator){0}, &twin);
    uint32_t failures = 0;
    for (bool has_failed = true; has_failed; failures += has_failed ? 1 : 0) {
        allocation_counts counts = {0};
        cairn_entity viewer;
        const arena ring = make_lit_corner(whole.registry, counting_allocator(&counts), &viewer);
        counts.fail_at = counts.calls + failures + 1;
        const cairn_gaze gaze = cairn_gaze_of(ring.host, viewer);
        cairn_field_of_view(ring.host, &gaze);
        has_failed = counts.calls >= counts.fail_at;
        counts.fail_at = 0;
        uint32_t fault_count = 0;
        cairn_world_faults(ring.world, &fault_count);
        assert_int_equal(fault_count > 0, has_failed);
        assert_same_sight(&ring, viewer, &whole, twin);
        cairn_world_destroy(ring.world);
        assert_int_equal(counts.bytes, 0);
    }
    assert_true(failures >= 5);
    arena_destroy(&whole);
}

static bool field_has(const arena* ring, cairn_entity viewer, cairn_vec2 point)
{
    const cairn_gaze gaze = cairn_gaze_of(ring->host, viewer);
    return cairn_vision_bits_has(cairn_field_of_view(ring->host, &gaze), cairn_sight_cell_at(point));
}

TEST(a_body_or_a_lamp_against_a_wall_is_wholly_on_its_own_side)
{
    cairn_random random = {3};
    arena ring = arena_create(content);
    const cairn_entity wall = arena_spawn(&ring, "long_pane", 0, 0);
    const cairn_entity lamp = arena_spawn(&ring, "candle", 0, 0);
    cairn_entity bodies[4];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(bodies); i++) {
        bodies[i] = arena_spawn(&ring, "tall", 0, 0);
    }
    for (uint32_t trial = 0; trial < 300; trial++) {
        const cairn_pose pose = any_pose(&random, (cairn_vec2){0, 0});
        const float offsets[] = {-1.5F, -BODY_RADIUS, trial % 2 == 0 ? BODY_RADIUS : 0.07F, 1.5F};
        cairn_vec2 points[4];
        put(&ring, wall, pose);
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(bodies); i++) {
            points[i] = cairn_vec2_add(pose.position,
                                       cairn_vec2_scale(cairn_vec2_from_angle(pose.facing), offsets[i]));
            put(&ring, bodies[i], (cairn_pose){points[i], 0, 1});
        }
        set_light(&ring, 1);
        for (uint32_t a = 0; a < CAIRN_COUNT_OF(bodies); a++) {
            for (uint32_t b = 0; b < CAIRN_COUNT_OF(bodies); b++) {
                assert_int_equal(visibility(&ring, bodies[a], bodies[b]) > 0, a / 2 == b / 2);
            }
        }
        assert_true(field_has(&ring, bodies[2], points[3]) && !field_has(&ring, bodies[2], points[0]));
        set_light(&ring, 0);
        put(&ring, lamp, (cairn_pose){points[2], 0, 1});
        assert_true(cairn_light_at(ring.host, points[3]) > 0 && cairn_light_at(ring.host, points[1]) == 0);
    }
    arena_destroy(&ring);
}

static bool is_north_west(cairn_vec2 point)
{
    return point.x + point.y < 8;
}

// Blocks fill the square metres where x + y = 7, and so touch only at their corners.
TEST(no_sight_shot_or_step_passes_between_the_corners_of_a_diagonal_wall)
{
    cairn_random random = {5};
    arena ring = arena_create(content);
    for (int32_t x = -10; x < 18; x++) {
        arena_spawn(&ring, "block", (float)x + 0.5F, (float)(7 - x) + 0.5F);
    }
    const cairn_entity near = arena_spawn(&ring, "tall", 0, 0);
    const cairn_entity far = arena_spawn(&ring, "tall", 0, 0);
    const cairn_vec2 corner = {4, 4};
    for (uint32_t trial = 0; trial < 100; trial++) {
        const float angle =
            trial == 0 ? CAIRN_PI / 4 : cairn_random_between(&random, 0.2F, CAIRN_PI / 2 - 0.2F);
        const cairn_vec2 way =
            cairn_vec2_scale(cairn_vec2_from_angle(angle), cairn_random_between(&random, 1.5F, 4));
        const cairn_vec2 from = cairn_vec2_subtract(corner, way);
        put(&ring, near, (cairn_pose){from, 0, 1});
        put(&ring, far, (cairn_pose){cairn_vec2_add(corner, way), 0, 1});
        assert_true(visibility(&ring, near, far) == 0 && visibility(&ring, far, near) == 0);
        assert_false(field_has(&ring, near, position_of(&ring, far)));

        const cairn_vec2 muzzle = cairn_vec2_lerp(from, corner, 0.5F);
        const cairn_entity pellet = arena_spawn(&ring, "pellet", muzzle.x, muzzle.y);
        CAIRN_SEND(ring.host, pellet, cairn_launch_event, .velocity = cairn_vec2_scale(way, 100),
                   .range = 20);
        CAIRN_SEND(ring.host, near, cairn_displace_event, .delta = cairn_vec2_scale(way, 1.5F));
        arena_play(&ring, (cairn_input){0}, 3);
        assert_true(cairn_vec2_distance(position_of(&ring, near), corner) < 1);
        assert_true(is_north_west(position_of(&ring, near)) && is_north_west(position_of(&ring, pellet)));
        assert_true(visibility(&ring, near, far) == 0);
        cairn_destroy(ring.host, pellet);
    }
    arena_destroy(&ring);
}

TEST(what_is_nowhere_or_senseless_sees_nothing)
{
    arena ring = arena_create(content);
    const cairn_entity body = arena_spawn(&ring, "tall", 0, 0);
    assert_true(visibility(&ring, body, (cairn_entity){0}) == 0 &&
                visibility(&ring, (cairn_entity){0}, body) == 0);
    const float senseless[] = {NAN, INFINITY, -1e30F};
    set_light(&ring, 0);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(senseless); i++) {
        cairn_gaze gaze = cairn_gaze_of(ring.host, body);
        gaze.position.x = senseless[i];
        assert_true(cairn_visibility(ring.host, &gaze, body) == 0 &&
                    cairn_light_at(ring.host, gaze.position) == 0);
        assert_int_equal(cairn_field_of_view(ring.host, &gaze)->box.width, 0);
        assert_false(cairn_has_line_of_sight(ring.host, gaze.position, cairn_vec2_make(0, 0), 1));
    }
    assert_true(cairn_has_line_of_sight(ring.host, cairn_vec2_make(0, 0),
                                        cairn_vec2_make(CAIRN_MAX_SIGHT_RANGE, 0), 1));
    assert_false(cairn_has_line_of_sight(ring.host, cairn_vec2_make(-1, 0),
                                         cairn_vec2_make(CAIRN_MAX_SIGHT_RANGE, 0), 1));
    assert_false(cairn_read_cover(ring.host, (cairn_vision_box){0, 0, 5000, 1}, NULL));
    arena_destroy(&ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sees_b_exactly_when_b_sees_a),
        cmocka_unit_test(a_field_holds_the_open_cells_in_which_a_body_is_seen),
        cmocka_unit_test(a_world_with_a_past_sees_what_a_new_one_does),
        cmocka_unit_test(a_look_that_runs_out_of_memory_is_a_fault_and_the_next_is_right),
        cmocka_unit_test(a_body_or_a_lamp_against_a_wall_is_wholly_on_its_own_side),
        cmocka_unit_test(no_sight_shot_or_step_passes_between_the_corners_of_a_diagonal_wall),
        cmocka_unit_test(what_is_nowhere_or_senseless_sees_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
