// Filling, stamping, clearing and scrolling a grid, and noticing what changed.
#include "vision/maps.h"

#define FULL CAIRN_VISION_FULL_HEIGHT

enum {
    WORLD_SIDE = 256
};

static const cairn_vision_box world = {-128, -128, WORLD_SIDE, WORLD_SIDE};

static bool is_in(cairn_vision_box box, cairn_vision_cell cell)
{
    return cell.x >= box.x && cell.y >= box.y && cell.x < box.x + (int32_t)box.width &&
           cell.y < box.y + (int32_t)box.height;
}

static int32_t near_origin(cairn_random* random)
{
    return (int32_t)cairn_random_below(random, 100) - 90;
}

// The model has a height for each cell of the world, and more than any for those outside the window.
static uint8_t after_edit(uint8_t before, bool is_in_window, bool is_edited, uint8_t height)
{
    if (!is_in_window) {
        return UINT8_MAX;
    }
    if (is_edited) {
        return height;
    }
    return before == UINT8_MAX ? 0 : before;
}

TEST(edits_and_scrolls_match_a_plain_array_and_no_change_is_missed)
{
    static uint8_t model[WORLD_SIDE * WORLD_SIDE];
    static uint8_t heights[80 * 60];
    map made = map_make((cairn_vision_box){-50, -50, 100, 70}, 0, 0, 0);
    memset(model, UINT8_MAX, sizeof model);
    cairn_random random = {3};
    for (uint32_t step = 0; step < 40; step++) {
        const uint64_t revision = cairn_vision_revision(made.grid);
        const int32_t x = near_origin(&random);
        cairn_vision_box box = {x, near_origin(&random), 80 - step, 60 - step};
        const uint8_t height = step % 4 == 3 ? 0 : 1 + cairn_random_below(&random, FULL);
        memset(heights, height, sizeof heights);
        if (step % 4 == 0) {
            assert_done(cairn_vision_scroll(made.grid, (cairn_vision_cell){box.x, box.y}));
            box.width = 0;
        } else if (height == 0) {
            cairn_vision_clear(made.grid, box);
        } else {
            assert_done(cairn_vision_fill(made.grid, box, heights, (size_t)box.width * box.height));
        }
        const cairn_vision_box window = cairn_vision_window(made.grid);
        for (uint32_t i = 0; i < sizeof model; i++) {
            const cairn_vision_cell cell = box_cell(world, i);
            const uint8_t now = after_edit(model[i], is_in(window, cell), is_in(box, cell), height);
            assert_true(cairn_vision_height(made.grid, cell) == (now == UINT8_MAX ? FULL : now));
            assert_true(
                step == 0 || now == model[i] ||
                cairn_vision_has_changed(made.grid, (cairn_vision_box){cell.x, cell.y, 1, 1}, revision));
            model[i] = now;
        }
    }
    map_free(&made);
}

TEST(what_is_far_off_or_changes_nothing_is_not_a_change)
{
    map made = map_make((cairn_vision_box){-64, -64, 128, 128}, 0, 0, 0);
    const cairn_vision_box box = cairn_viewer_box(&(cairn_viewer){.range = 8});
    const cairn_vision_footprint post = {.position = {8.5F, 0.5F}, .height = 2};
    assert_done(cairn_vision_stamp(made.grid, &post));
    assert_true(cairn_vision_has_changed(made.grid, box, 0));
    const uint64_t revision = cairn_vision_revision(made.grid);
    assert_done(cairn_vision_stamp(made.grid, &post));
    cairn_vision_clear(made.grid, (cairn_vision_box){-8, -8, 10, 10});
    assert_int_equal(cairn_vision_revision(made.grid), revision);
    map_block(&made, 24, 0, FULL);
    map_block(&made, -24, 0, FULL);
    assert_done(cairn_vision_scroll(made.grid, (cairn_vision_cell){-45, -80}));
    assert_false(cairn_vision_has_changed(made.grid, box, revision));
    map_free(&made);
}

static uint32_t count_raised(const map* made, const cairn_vision_footprint* footprint)
{
    cairn_vision_box box;
    cairn_vision_clear(made->grid, made->box);
    assert_done(cairn_vision_stamp(made->grid, footprint));
    assert_done(cairn_vision_footprint_box(made->grid, footprint, &box));
    uint32_t count = 0;
    for (uint32_t i = 0; i < made->box.width * made->box.height; i++) {
        const cairn_vision_cell cell = box_cell(made->box, i);
        const uint32_t height = cairn_vision_height(made->grid, cell);
        assert_true(height == 0 || (height == footprint->height && is_in(box, cell)));
        count += height != 0;
    }
    return count;
}

TEST(a_footprint_takes_the_cells_under_it_and_never_lowers_one)
{
    map made = map_make((cairn_vision_box){-8, -8, 16, 16}, 0, 0, 0);
    assert_int_equal(count_raised(&made, &(cairn_vision_footprint){.half_size = {3, 1}, .height = 1}), 12);
    assert_int_equal(count_raised(&made, &(cairn_vision_footprint){.radius = 2, .height = 2}), 16);
    assert_int_equal(count_raised(&made, &(cairn_vision_footprint){.radius = 0.01F, .height = 3}), 1);
    assert_done(cairn_vision_stamp(made.grid, &(cairn_vision_footprint){.radius = 1e8F, .height = 1}));
    assert_int_equal(cairn_vision_height(made.grid, (cairn_vision_cell){0, 0}), 3);
    assert_int_equal(cairn_vision_height(made.grid, (cairn_vision_cell){-8, 7}), 1);
    assert_int_equal(cairn_vision_cell_at(made.grid, (cairn_vec2){-0.25F, 1}).x, -1);
    assert_int_equal(cairn_vision_cell_at(made.grid, (cairn_vec2){0, NAN}).y, INT32_MAX);
    map_free(&made);
}

TEST(a_thin_wall_in_pieces_leaves_no_gap_at_any_slant)
{
    map made = map_make((cairn_vision_box){-8, -8, 16, 16}, 0, 0, 0);
    for (uint32_t i = 0; i < 96; i++) {
        const float facing = (float)(i % 32) * CAIRN_PI / 32;
        const cairn_vec2 along = cairn_vec2_from_angle(facing);
        const cairn_vec2 middle = {i < 32 ? 0 : 0.37F, 0};
        cairn_vision_clear(made.grid, made.box);
        for (int32_t piece = -10; piece <= 10; piece++) {
            const cairn_vision_footprint wall = {
                .position = cairn_vec2_add(middle, cairn_vec2_scale(along, 1.5F * (float)piece)),
                .facing = facing,
                .half_size = {0.75F, i < 64 ? 0 : 0.1F},
                .height = FULL};
            assert_done(cairn_vision_stamp(made.grid, &wall));
        }
        for (uint32_t j = 0; j < 256 * 256; j += 7) {
            const cairn_viewer a = {.cell = box_cell(made.box, j / 256), .range = 99};
            const cairn_vision_cell b = box_cell(made.box, j % 256);
            const cairn_vec2 from = {(float)a.cell.x + 0.5F - middle.x, (float)a.cell.y + 0.5F};
            const cairn_vec2 to = {(float)b.x + 0.5F - middle.x, (float)b.y + 0.5F};
            if (cairn_vec2_cross(along, from) > 0 && cairn_vec2_cross(along, to) < 0 &&
                cairn_vision_height(made.grid, a.cell) + cairn_vision_height(made.grid, b) == 0) {
                assert_false(cairn_vision_sees(made.grid, &a, b, 0));
            }
        }
    }
    map_free(&made);
}

TEST(a_body_with_a_radius_of_a_cell_and_a_half_never_stands_in_what_it_touches)
{
    map made = map_make((cairn_vision_box){-8, -8, 16, 16}, 0, 0, 0);
    cairn_random random = {4};
    for (uint32_t i = 0; i < 1000; i++) {
        cairn_vision_footprint wall = {.half_size = {i % 2 == 0 ? 0 : 4, 0}, .height = FULL};
        wall.position.x = cairn_random_between(&random, 0, 1);
        wall.position.y = cairn_random_between(&random, 0, 1);
        wall.facing = cairn_random_between(&random, -CAIRN_PI, CAIRN_PI);
        cairn_vision_clear(made.grid, made.box);
        assert_done(cairn_vision_stamp(made.grid, &wall));
        const cairn_vec2 across = cairn_vec2_from_angle(wall.facing + CAIRN_PI / 2);
        const cairn_vec2 body = cairn_vec2_add(wall.position, cairn_vec2_scale(across, 1.5F));
        assert_int_equal(cairn_vision_height(made.grid, cairn_vision_cell_at(made.grid, body)), 0);
    }
    map_free(&made);
}

static void assert_def_refused(cairn_vision_box window, float cell_size, cairn_vision_error error)
{
    cairn_vision_grid* grid = NULL;
    const cairn_vision_grid_def def = {.window = window, .cell_size = cell_size};
    assert_int_equal(cairn_vision_grid_create(&def, &grid), error);
    assert_null(grid);
}

TEST(bad_input_is_named_and_changes_nothing)
{
    const cairn_vision_box box = {0, 0, 2, 1};
    assert_def_refused(box, NAN, CAIRN_VISION_ERROR_NOT_FINITE);
    assert_def_refused(box, 0, CAIRN_VISION_ERROR_NEGATIVE_SIZE);
    assert_def_refused((cairn_vision_box){0, 0, 0, 1}, 1, CAIRN_VISION_ERROR_NEGATIVE_SIZE);
    assert_def_refused((cairn_vision_box){0, 0, 1, 4097}, 1, CAIRN_VISION_ERROR_TOO_LARGE);
    assert_def_refused((cairn_vision_box){INT32_MIN, 0, 1, 1}, 1, CAIRN_VISION_ERROR_TOO_FAR);
    map made = map_make(box, 0, 0, 0);
    const uint8_t heights[] = {1, FULL + 1};
    assert_int_equal(cairn_vision_fill(made.grid, box, heights, 1), CAIRN_VISION_ERROR_RAGGED);
    assert_int_equal(cairn_vision_fill(made.grid, box, heights, 2), CAIRN_VISION_ERROR_TOO_HIGH);
    assert_int_equal(cairn_vision_scroll(made.grid, (cairn_vision_cell){0, INT32_MAX}),
                     CAIRN_VISION_ERROR_TOO_FAR);
    const struct {
        cairn_vision_footprint footprint;
        cairn_vision_error error;
    } cases[] = {
        {{.facing = INFINITY, .height = 1}, CAIRN_VISION_ERROR_NOT_FINITE},
        {{.radius = -1, .height = 1}, CAIRN_VISION_ERROR_NEGATIVE_SIZE},
        {{.radius = 1e30F, .height = 1}, CAIRN_VISION_ERROR_TOO_FAR},
        {{.height = FULL + 1}, CAIRN_VISION_ERROR_TOO_HIGH},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        assert_int_equal(cairn_vision_stamp(made.grid, &cases[i].footprint), cases[i].error);
    }
    assert_int_equal(cairn_vision_revision(made.grid), 0);
    assert_contains(cairn_vision_error_text(CAIRN_VISION_ERROR_TOO_LARGE), "4096");
    map_free(&made);
}

TEST(a_stamp_within_a_box_raises_no_cell_outside_it)
{
    map made = map_make((cairn_vision_box){0, 0, 8, 8}, 0, 0, 0);
    const cairn_vision_footprint wall = {.position = {4, 2.5F}, .half_size = {9, 0.1F}, .height = 2};
    assert_done(cairn_vision_stamp_within(made.grid, &wall, (cairn_vision_box){2, 0, 2, 8}));
    uint8_t heights[8];
    assert_done(cairn_vision_read_box(made.grid, (cairn_vision_box){1, 1, 4, 2}, heights, sizeof heights));
    const uint8_t expected[8] = {0, 0, 0, 0, 0, 2, 2, 0};
    assert_memory_equal(heights, expected, sizeof expected);
    assert_int_equal(
        cairn_vision_read_box(made.grid, (cairn_vision_box){1, 1, 4, 3}, heights, sizeof heights),
        CAIRN_VISION_ERROR_RAGGED);
    map_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_and_scrolls_match_a_plain_array_and_no_change_is_missed),
        cmocka_unit_test(what_is_far_off_or_changes_nothing_is_not_a_change),
        cmocka_unit_test(a_footprint_takes_the_cells_under_it_and_never_lowers_one),
        cmocka_unit_test(a_thin_wall_in_pieces_leaves_no_gap_at_any_slant),
        cmocka_unit_test(a_body_with_a_radius_of_a_cell_and_a_half_never_stands_in_what_it_touches),
        cmocka_unit_test(bad_input_is_named_and_changes_nothing),
        cmocka_unit_test(a_stamp_within_a_box_raises_no_cell_outside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
