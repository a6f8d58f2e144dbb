#include "arena.h"

#define RADIUS 0.01F        // Of a pellet.
#define TARGET_RADIUS 0.02F // Of a gnat.

enum {
    TRIALS = 300,
    LONGEST_FLIGHT = 200, // Frames.
};

static const char content[] = "presets:\n"
                              "  pellet: {systems: {place: {}, projectile: {radius: 0.01}}}\n"
                              "  pane: {systems: {place: {}, obstacle: {shape: box, size: [0.01, 400]}}}\n"
                              "  block: {systems: {place: {}, obstacle: {shape: box, size: [1, 1]}}}\n"
                              "  gnat: {systems: {place: {}, collider: {radius: 0.02}}}\n";

// From 10 m/s to ten million, evenly by magnitude.
static float any_speed(cairn_random* random)
{
    return powf(10, cairn_random_between(random, 1, 7));
}

static cairn_vec2 along(cairn_vec2 from, cairn_vec2 way, float amount)
{
    return cairn_vec2_add(from, cairn_vec2_scale(way, amount));
}

static cairn_entity launch(const arena* ring, cairn_vec2 from, cairn_vec2 velocity, float range)
{
    const cairn_entity pellet = arena_spawn(ring, "pellet", from.x, from.y);
    CAIRN_SEND(ring->host, pellet, cairn_launch_event, .velocity = velocity, .range = range);
    return pellet;
}

// Plays until the impact, moving `mover` by `delta` in each frame. The pellet lies where the impact says.
static cairn_impact_event await_impact(const arena* ring, cairn_entity pellet, cairn_entity mover,
                                       cairn_vec2 delta)
{
    cairn_event_cursor cursor = {0};
    for (int frame = 0; cursor.fields == NULL; frame++) {
        assert_true(frame < LONGEST_FLIGHT);
        CAIRN_SEND(ring->host, mover, cairn_displace_event, .delta = delta);
        cairn_world_step(ring->world);
        cursor = (cairn_event_cursor){0};
        cairn_world_next_event(ring->world, CAIRN_EVENT_DEF(cairn_impact_event), &cursor);
    }
    const cairn_impact_event impact = *(const cairn_impact_event*)cursor.fields;
    assert_true(cairn_vec2_distance(position_of(ring, pellet), impact.position) < 1e-4F);
    cairn_destroy(ring->host, pellet);
    return impact;
}

static cairn_impact_event shoot(const arena* ring, cairn_vec2 from, cairn_vec2 velocity, float range)
{
    return await_impact(ring, launch(ring, from, velocity, range), (cairn_entity){0}, cairn_vec2_make(0, 0));
}

TEST(a_thin_wall_stops_it_at_any_speed_and_angle)
{
    arena ring = arena_create(content);
    const cairn_entity pane = arena_spawn(&ring, "pane", 0, 0);
    cairn_random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const cairn_vec2 normal = cairn_vec2_from_angle(cairn_random_between(&random, -3, 3));
        CAIRN_SEND(ring.host, pane, cairn_teleport_event, .facing = cairn_vec2_angle(normal));
        cairn_world_step(ring.world);
        const cairn_vec2 way =
            cairn_vec2_turn(normal, cairn_vec2_from_angle(cairn_random_between(&random, -1.4F, 1.4F)));
        const cairn_vec2 from = cairn_vec2_scale(normal, -cairn_random_between(&random, 0.02F, 2));
        const cairn_impact_event impact = shoot(&ring, from, cairn_vec2_scale(way, any_speed(&random)), 5000);
        assert_true(cairn_entity_equals(impact.other, pane));
        const float gap = -cairn_vec2_dot(impact.position, normal) - 0.005F;
        assert_true(gap >= RADIUS - 1e-4F && gap < RADIUS + 0.006F);
    }
    arena_destroy(&ring);
}

TEST(it_never_slips_between_blocks_that_touch_at_their_corners)
{
    arena ring = arena_create(content);
    for (int x = 0; x <= 7; x++) {
        arena_spawn(&ring, "block", (float)x, (float)(7 - x));
    }
    cairn_random random = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        const float east = 0.5F + (float)cairn_random_below(&random, 7);
        const cairn_vec2 seam = {east, 7 - east};
        const float stray = trial % 2 == 0 ? 0 : cairn_random_between(&random, -0.7F, 0.7F);
        const cairn_vec2 way = cairn_vec2_from_angle(CAIRN_PI / 4 + stray);
        const cairn_impact_event impact =
            shoot(&ring, along(seam, way, -3), cairn_vec2_scale(way, any_speed(&random)), 100);
        assert_false(cairn_entity_is_null(impact.other));
        assert_true(impact.position.x + impact.position.y < 7);
    }
    arena_destroy(&ring);
}

// Both go straight, so how near they pass is plain geometry. The target is judged one frame late.
TEST(it_hits_a_small_fast_target_exactly_when_their_paths_meet)
{
    arena ring = arena_create(content);
    cairn_random random = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        const float speed = any_speed(&random);
        const cairn_vec2 step = {speed * CAIRN_FRAME_SECONDS, 0};
        const cairn_vec2 heading =
            cairn_vec2_from_angle(trial % 3 == 0 ? CAIRN_PI : cairn_random_between(&random, 1, 5));
        const cairn_vec2 delta = cairn_vec2_scale(heading, cairn_random_between(&random, 0, 1.9F));
        const cairn_vec2 meeting = {cairn_random_between(&random, 2, 6), 0};
        const bool should_hit = trial % 2 == 0;
        const float passes_by = (RADIUS + TARGET_RADIUS) * (should_hit ? 0.8F : 1.2F);
        const cairn_vec2 closing = cairn_vec2_normalize(cairn_vec2_subtract(step, delta));
        const cairn_vec2 start = along(along(meeting, delta, -meeting.x / step.x),
                                       cairn_vec2_make(-closing.y, closing.x), passes_by);
        const cairn_entity gnat = arena_spawn(&ring, "gnat", start.x, start.y);
        CAIRN_SEND(ring.host, gnat, cairn_displace_event, .delta = delta);
        cairn_world_step(ring.world);
        const cairn_entity pellet = launch(&ring, cairn_vec2_make(0, 0), cairn_vec2_make(speed, 0), 8);
        assert_int_equal(cairn_entity_equals(await_impact(&ring, pellet, gnat, delta).other, gnat),
                         should_hit);
        cairn_destroy(ring.host, gnat);
    }
    arena_destroy(&ring);
}

TEST(it_can_leave_a_wall_that_it_touches_but_not_enter_it)
{
    arena ring = arena_create(content);
    const cairn_entity pane = arena_spawn(&ring, "pane", 0, 0);
    const cairn_vec2 touching = {-0.01F, 0};
    assert_true(cairn_entity_is_null(shoot(&ring, touching, cairn_vec2_make(-60, 0), 2).other));
    assert_true(cairn_entity_equals(shoot(&ring, touching, cairn_vec2_make(60, 0), 2).other, pane));
    arena_destroy(&ring);
}

TEST(a_senseless_launch_falls_where_it_is)
{
    arena ring = arena_create(content);
    const float speeds_and_ranges[][2] = {{0, 5}, {1e-9F, 5}, {NAN, 5}, {INFINITY, 5},
                                          {9, 0}, {9, -1},    {9, NAN}};
    for (size_t i = 0; i < CAIRN_COUNT_OF(speeds_and_ranges); i++) {
        const cairn_impact_event impact =
            shoot(&ring, cairn_vec2_make(1, 2), cairn_vec2_make(speeds_and_ranges[i][0], 0),
                  speeds_and_ranges[i][1]);
        assert_true(impact.position.x == 1 && impact.position.y == 2);
    }
    arena_destroy(&ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thin_wall_stops_it_at_any_speed_and_angle),
        cmocka_unit_test(it_never_slips_between_blocks_that_touch_at_their_corners),
        cmocka_unit_test(it_hits_a_small_fast_target_exactly_when_their_paths_meet),
        cmocka_unit_test(it_can_leave_a_wall_that_it_touches_but_not_enter_it),
        cmocka_unit_test(a_senseless_launch_falls_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
