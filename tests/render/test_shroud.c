// The fog of war as the renderer softens it, the light that walls stop, and what is in the camera's way.
#include "looks_fixture.h"
#include "render/occlusion.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/vision/fog.h>

#include <string.h>

enum {
    SIDE = 96, // Cells.
    PIXELS = 100,
};

static const float cell_size = 0.25F;
static const double one_picture = 1.0 / 60;

static const char looks[] = "ambiences:\n"
                            "  near: {camera_pitch: 45, camera_distance: 14, cutaway_height: 2}\n";

static struct {
    cairn_registry* registry;
    allocation_counts counts;
    cairn_scene scene;
    cairn_view view;
    cairn_shroud shroud;
    uint8_t states[SIDE * SIDE];
    uint8_t cover[SIDE * SIDE];
} stage;

static int open_stage(__attribute__((unused)) void** state)
{
    memset(&stage, 0, sizeof stage);
    stage.registry = load_looks(looks);
    stage.shroud.allocator = counting_allocator(&stage.counts);
    stage.scene = (cairn_scene){.registry = stage.registry,
                                .ambience = cairn_name_of("near"),
                                .fog = {{-12, -12}, cell_size, SIDE, SIDE, stage.states, stage.cover}};
    return 0;
}

static int close_stage(__attribute__((unused)) void** state)
{
    cairn_shroud_free(&stage.shroud);
    cairn_registry_destroy(stage.registry);
    assert_int_equal(stage.counts.bytes, 0);
    return 0;
}

// Sets the cells whose middles lie between two corners, in metres.
static void fill(uint8_t* cells, cairn_vec2 low, cairn_vec2 high, uint8_t value)
{
    for (uint32_t row = 0; row < SIDE; row++) {
        for (uint32_t column = 0; column < SIDE; column++) {
            const float x = stage.scene.fog.corner.x + ((float)column + 0.5F) * cell_size;
            const float y = stage.scene.fog.corner.y + ((float)row + 0.5F) * cell_size;
            if (x > low.x && x < high.x && y > low.y && y < high.y) {
                cells[row * SIDE + column] = value;
            }
        }
    }
}

static void fill_west_of(float x, uint8_t state)
{
    fill(stage.states, cairn_vec2_make(-99, -99), cairn_vec2_make(x, 99), state);
}

static void build_wall(float west, float east, uint8_t height)
{
    fill(stage.cover, cairn_vec2_make(west, -99), cairn_vec2_make(east, 99), height);
}

static bool try_to_follow(double seconds)
{
    stage.scene.time += seconds;
    cairn_view_frame(&stage.view, &stage.scene, NULL, stage.scene.lamps, PIXELS, PIXELS);
    return cairn_shroud_follow(&stage.shroud, &stage.scene, &stage.view);
}

static void follow(double seconds)
{
    assert_true(try_to_follow(seconds));
}

static float share_at(uint32_t share, float x, float y)
{
    return cairn_shroud_at(&stage.shroud, cairn_vec2_subtract(cairn_vec2_make(x, y), stage.scene.focus))
        .raw[share];
}

static float seen_at(float x, float y)
{
    return share_at(CAIRN_SHROUD_SEEN, x, y);
}

TEST(a_slanting_edge_is_soft_and_has_no_steps)
{
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        stage.states[i] = 3 * (i % SIDE) + i / SIDE < 2 * SIDE ? CAIRN_FOG_VISIBLE : CAIRN_FOG_UNSEEN;
    }
    follow(0);
    for (int step = -40; step < 40; step++) {
        const float along = (float)step / 20;
        assert_float_equal(seen_at(-along / 3, along), seen_at(0, 0), 0.02F);
        assert_true(seen_at(along, 0) - seen_at(along + 0.05F, 0) < 0.06F);
    }
    assert_true(seen_at(-1.5F, 0) > 0.99F && seen_at(1.5F, 0) < 0.01F);
}

TEST(a_floor_is_seen_up_to_a_thin_door_and_nothing_shows_past_it)
{
    fill_west_of(0.25F, CAIRN_FOG_VISIBLE);
    build_wall(0, 0.25F, CAIRN_VISION_FULL_HEIGHT);
    follow(0);
    assert_float_equal(seen_at(-0.125F, 0), 1, 1e-4F);
    assert_float_equal(seen_at(0.125F, 0), 1, 1e-4F);
    assert_float_equal(share_at(CAIRN_SHROUD_KNOWN, 0.375F, 0), 0, 1e-4F);
    assert_true(cairn_shroud_most_known(&stage.shroud, cairn_vec2_make(0, 0), cairn_vec2_make(1, 1)) > 0.99F);
    assert_true(cairn_shroud_most_known(&stage.shroud, cairn_vec2_make(0.5F, 0), cairn_vec2_make(1, 1)) <
                0.01F);
}

TEST(a_change_eases_in_at_the_same_pace_however_often_it_is_drawn)
{
    float after[2];
    for (uint32_t i = 0; i < 2; i++) {
        const uint32_t pictures = i == 0 ? 6 : 1;
        fill_west_of(99, CAIRN_FOG_VISIBLE);
        follow(0);
        fill_west_of(99, CAIRN_FOG_REMEMBERED);
        for (uint32_t picture = 0; picture < pictures; picture++) {
            follow(0.1 / pictures);
        }
        after[i] = seen_at(0, 0);
    }
    assert_float_equal(after[0], 0.4F, 0.1F);
    assert_float_equal(after[0], after[1], 1e-3F);
    assert_float_equal(share_at(CAIRN_SHROUD_KNOWN, 0, 0), 1, 1e-4F);
    follow(1);
    assert_float_equal(seen_at(0, 0), 0, 1e-3F);
}

TEST(an_edge_stays_put_as_the_focus_and_the_map_move_and_that_allocates_nothing)
{
    fill_west_of(1, CAIRN_FOG_VISIBLE);
    follow(0);
    const float at_first = seen_at(1.1F, 0);
    const uint64_t calls = stage.counts.calls;
    assert_float_equal(at_first, 0.4F, 0.1F);
    for (uint32_t step = 1; step < 12; step++) {
        stage.scene.focus = cairn_vec2_make(0.17F * (float)step, -0.11F * (float)step);
        stage.scene.fog.corner.x += step % 4 == 0 ? 1 : 0;
        memset(stage.states, CAIRN_FOG_UNSEEN, sizeof stage.states);
        fill_west_of(1, CAIRN_FOG_VISIBLE);
        follow(one_picture);
        assert_float_equal(seen_at(1.1F, 0), at_first, 1e-4F);
    }
    assert_int_equal(stage.counts.calls, calls);
}

TEST(nothing_lingers_on_a_new_level_or_after_a_far_teleport_or_a_load)
{
    for (uint32_t jump = 0; jump < 3; jump++) {
        memset(stage.states, CAIRN_FOG_VISIBLE, sizeof stage.states);
        follow(0);
        memset(stage.states, CAIRN_FOG_UNSEEN, sizeof stage.states);
        stage.scene.level_stamp += jump == 0 ? 1 : 0;
        stage.scene.focus.x += jump == 1 ? 50000 : 0;
        stage.scene.fog.corner.x += jump == 1 ? 50000 : 0;
        follow(jump == 2 ? -5 : one_picture);
        assert_float_equal(share_at(CAIRN_SHROUD_KNOWN, stage.scene.focus.x, 0), 0, 1e-6F);
    }
}

TEST(lamplight_stops_at_a_wall_and_passes_a_doorway_or_a_table)
{
    const cairn_lamp lamp = {{-3, 1, 0}, {255, 255, 255, 255}, .radius = 9, .intensity = 1};
    stage.scene.lamps = &lamp;
    stage.scene.lamp_count = 1;
    build_wall(0, 0.25F, CAIRN_VISION_FULL_HEIGHT);
    follow(0);
    assert_float_equal(share_at(CAIRN_SHROUD_LAMPLIT, -0.2F, 0), 1, 1e-3F);
    assert_float_equal(share_at(CAIRN_SHROUD_LAMPLIT, 0.4F, 0), 0, 1e-3F);
    fill(stage.cover, cairn_vec2_make(0, -1), cairn_vec2_make(1, 1), 0);
    follow(0);
    assert_true(share_at(CAIRN_SHROUD_LAMPLIT, 2, 0) > 0.9F && share_at(CAIRN_SHROUD_LAMPLIT, 1, 3) < 0.1F);
    build_wall(0, 0.25F, 1);
    follow(0);
    assert_float_equal(share_at(CAIRN_SHROUD_LAMPLIT, 1, 3), 1, 1e-3F);
}

TEST(a_lamp_shines_out_of_its_own_post_and_keeps_its_light_beside_a_blocked_one)
{
    const cairn_lamp lamps[] = {{{-3, 1, 0}, {255, 255, 255, 255}, .radius = 9, .intensity = 1},
                                {{5, 1, 0}, {255, 255, 255, 255}, .radius = 9, .intensity = 1}};
    stage.scene.lamps = lamps;
    stage.scene.lamp_count = CAIRN_COUNT_OF(lamps);
    fill(stage.cover, cairn_vec2_make(4.5F, -0.5F), cairn_vec2_make(5.5F, 0.5F), CAIRN_VISION_FULL_HEIGHT);
    build_wall(-1, -0.5F, CAIRN_VISION_FULL_HEIGHT);
    follow(0);
    assert_float_equal(share_at(CAIRN_SHROUD_LAMPLIT, 1.125F, 0), 0.5F, 0.03F);
}

// A wall that runs east and west, 3 m south of the focus.
static float occlusion_of_wall(float east, float height)
{
    return cairn_occlusion_of(&stage.view, &stage.shroud,
                              (cairn_extent){{east - 1, 0, 3}, {east + 1, height, 3.5F}});
}

TEST(a_tall_wall_is_in_the_way_only_of_ground_that_is_visible)
{
    const cairn_vec2 north_west = {-99, -99};
    const cairn_vec2 south_east = {99, 3};
    follow(0);
    assert_float_equal(occlusion_of_wall(4, 3), 0, 0);
    fill(stage.states, north_west, south_east, CAIRN_FOG_REMEMBERED);
    follow(0);
    assert_float_equal(occlusion_of_wall(4, 3), 0, 0);
    fill(stage.states, cairn_vec2_make(3, -1), south_east, CAIRN_FOG_VISIBLE);
    follow(0);
    assert_float_equal(occlusion_of_wall(4, 3), 1, 0);
    assert_float_equal(occlusion_of_wall(-2, 3), 0, 0);
    assert_float_equal(occlusion_of_wall(4, 1.5F), 0, 0);
    memset(stage.states, CAIRN_FOG_VISIBLE, sizeof stage.states);
    fill(stage.states, north_west, south_east, CAIRN_FOG_UNSEEN);
    follow(0);
    assert_float_equal(occlusion_of_wall(4, 3), 0, 0);
}

TEST(a_wall_fades_by_small_steps)
{
    follow(0);
    memset(stage.states, CAIRN_FOG_VISIBLE, sizeof stage.states);
    float last = 0;
    for (uint32_t picture = 0; picture < 20; picture++) {
        follow(one_picture);
        const float now = occlusion_of_wall(4, 3);
        assert_true(now >= last && now < last + 0.2F);
        last = now;
    }
    assert_float_equal(last, 1, 0);
}

TEST(a_failed_allocation_leaves_no_fog_and_the_next_picture_is_right)
{
    fill_west_of(0, CAIRN_FOG_VISIBLE);
    uint64_t failures = 0;
    for (stage.counts.fail_at = 1; !try_to_follow(one_picture); failures++) {
        assert_int_equal(stage.shroud.window.width, 0);
        stage.counts.fail_at = stage.counts.calls + 2;
    }
    assert_true(failures > 2);
    assert_true(seen_at(-2, 0) > 0.99F && seen_at(2, 0) < 0.01F);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, open_stage, close_stage)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_slanting_edge_is_soft_and_has_no_steps),
        STAGED(a_floor_is_seen_up_to_a_thin_door_and_nothing_shows_past_it),
        STAGED(a_change_eases_in_at_the_same_pace_however_often_it_is_drawn),
        STAGED(an_edge_stays_put_as_the_focus_and_the_map_move_and_that_allocates_nothing),
        STAGED(nothing_lingers_on_a_new_level_or_after_a_far_teleport_or_a_load),
        STAGED(lamplight_stops_at_a_wall_and_passes_a_doorway_or_a_table),
        STAGED(a_lamp_shines_out_of_its_own_post_and_keeps_its_light_beside_a_blocked_one),
        STAGED(a_tall_wall_is_in_the_way_only_of_ground_that_is_visible),
        STAGED(a_wall_fades_by_small_steps),
        STAGED(a_failed_allocation_leaves_no_fog_and_the_next_picture_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
