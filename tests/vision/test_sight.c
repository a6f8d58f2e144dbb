// The field and the test between two cells, against plain geometry.
#include "vision/maps.h"
#include "vision/sheet.h"

#include <stdlib.h>

#define FULL CAIRN_VISION_FULL_HEIGHT
#define FAR UINT32_MAX

static bool is_wall(const map* made, uint32_t level, int32_t x, int32_t y)
{
    return made->heights[(y - made->box.y) * made->box.width + (x - made->box.x)] > level;
}

// A wall is the diamond between the middles of its sides, and a bar to each wall that it meets at a corner.
// The line must touch none of them. No cell outside the box that its ends span can come near it.
static bool is_plainly_clear(const map* made, uint32_t level, cairn_vision_cell a, cairn_vision_cell b)
{
    const int32_t width = abs(b.x - a.x);
    const int32_t height = abs(b.y - a.y);
    const int32_t east = b.x < a.x ? -1 : 1;
    const int32_t south = b.y < a.y ? -1 : 1;
    for (int32_t y = 0; y <= height; y++) {
        for (int32_t x = 0; x <= width; x++) {
            if (!is_wall(made, level, a.x + x * east, a.y + y * south)) {
                continue;
            }
            const int32_t side = width * y - height * x;
            const bool is_end = x + y == 0 || x + y == width + height;
            if (!is_end && (2 * abs(side) <= width || 2 * abs(side) <= height)) {
                return false;
            }
            if (x > 0 && y < height && side <= 0 && side + width + height >= 0 &&
                is_wall(made, level, a.x + (x - 1) * east, a.y + (y + 1) * south)) {
                return false;
            }
        }
    }
    return true;
}

static bool plainly_sees(const map* made, const cairn_viewer* viewer, cairn_vision_cell cell, uint32_t level)
{
    const uint32_t lower = level < viewer->level ? level : viewer->level;
    const double distance = hypot(cell.x - viewer->cell.x, cell.y - viewer->cell.y);
    if (distance > viewer->range) {
        return false;
    }
    bool sees = is_plainly_clear(made, lower, viewer->cell, cell);
    const cairn_vision_cell sides[] = {
        {cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}, {cell.x, cell.y + 1}};
    for (uint32_t i = 0; i < 4 && !sees && viewer->sees_faces && is_wall(made, lower, cell.x, cell.y); i++) {
        sees = hypot(sides[i].x - viewer->cell.x, sides[i].y - viewer->cell.y) < distance &&
               !is_wall(made, lower, sides[i].x, sides[i].y) &&
               is_plainly_clear(made, lower, viewer->cell, sides[i]);
    }
    return sees;
}

// Returns how many cells are seen.
static uint32_t compare_all(const map* made, const cairn_viewer* viewer, uint32_t level, bool with_geometry)
{
    assert_done(cairn_vision_look(made->grid, viewer, level, made->field));
    uint32_t count = 0;
    for (uint32_t i = 0; i < made->box.width * made->box.height; i++) {
        const cairn_vision_cell cell = box_cell(made->box, i);
        const bool sees = cairn_vision_sees(made->grid, viewer, cell, level);
        if (sees != cairn_vision_bits_has(cairn_vision_field_bits(made->field), cell) ||
            (with_geometry && sees != plainly_sees(made, viewer, cell, level))) {
            fail_msg("from %d,%d to %d,%d the quick test says %d", viewer->cell.x, viewer->cell.y, cell.x,
                     cell.y, sees);
        }
        count += sees;
    }
    return count;
}

TEST(every_pair_of_cells_agrees_with_geometry)
{
    for (uint32_t seed = 0; seed < 8; seed++) {
        map made = map_make((cairn_vision_box){-9, -5, 19, 16}, seed, 40 + 70 * seed, 1);
        for (uint32_t i = 0; i < made.box.width * made.box.height; i++) {
            const cairn_viewer viewer = {.cell = box_cell(made.box, i),
                                         .level = i % FULL,
                                         .range = seed % 4 == 3 ? i % 14 : FAR,
                                         .sees_faces = seed % 2 == 1};
            compare_all(&made, &viewer, i / 7 % FULL, true);
        }
        map_free(&made);
    }
}

TEST(sight_is_symmetric_for_every_pair_of_cells_and_levels)
{
    map made = map_make((cairn_vision_box){-3, 4, 15, 14}, 20, 250, 1);
    const uint32_t count = made.box.width * made.box.height * FULL;
    uint32_t seen = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_viewer a = {.cell = box_cell(made.box, i / FULL), .level = i % FULL, .range = 13};
        for (uint32_t j = 0; j < i; j++) {
            const cairn_viewer b = {.cell = box_cell(made.box, j / FULL), .level = j % FULL, .range = 13};
            const bool sees = cairn_vision_sees(made.grid, &a, b.cell, b.level);
            assert_true(sees == cairn_vision_sees(made.grid, &b, a.cell, a.level));
            seen += sees;
        }
    }
    assert_in_range(seen, count * count / 20, count * count / 3);
    map_free(&made);
}

TEST(wide_fields_and_cones_agree_with_the_quick_test)
{
    cairn_random random = {5};
    for (uint32_t seed = 0; seed < 6; seed++) {
        map made = map_make((cairn_vision_box){-100, -37, 200, 140}, seed, 1U << seed, FULL);
        for (uint32_t i = 0; i < 4; i++) {
            cairn_viewer viewer = {.cell = box_cell(made.box, cairn_random_below(&random, 200 * 140)),
                                   .range = 28 + cairn_random_below(&random, 120),
                                   .sees_faces = true};
            const float facing = cairn_random_between(&random, -7, 7);
            assert_done(cairn_vision_cone_make(facing, 2.2F * (float)i + 0.5F, &viewer.cone));
            assert_true(compare_all(&made, &viewer, 0, false) > 0);
        }
        map_free(&made);
    }
}

TEST(slopes_stay_exact_across_the_largest_grid)
{
    map made = map_make((cairn_vision_box){-CAIRN_VISION_EXTENT, CAIRN_VISION_EXTENT, 4096, 4096}, 0, 0, 0);
    cairn_random random = {9};
    for (uint32_t i = 0; i < 4000; i++) {
        const cairn_vision_cell cell = box_cell(made.box, cairn_random_below(&random, 4096 * 4096));
        map_block(&made, cell.x, cell.y, FULL);
    }
    const cairn_viewer viewer = {.cell = box_cell(made.box, 4095), .range = FAR};
    assert_done(cairn_vision_look(made.grid, &viewer, 0, made.field));
    uint32_t seen = 0;
    for (uint32_t i = 0; i < 4096; i++) {
        const cairn_vision_cell cell = box_cell(made.box, i % 2 == 0 ? 4095 * 4096 + i : i * 4096);
        const bool sees = cairn_vision_sees(made.grid, &viewer, cell, 0);
        assert_true(sees == cairn_vision_bits_has(cairn_vision_field_bits(made.field), cell));
        seen += sees;
    }
    assert_in_range(seen, 400, 3000);
    map_free(&made);
}

TEST(nothing_is_seen_through_a_diagonal_wall)
{
    map made = map_make((cairn_vision_box){0, 0, 8, 8}, 0, 0, 0);
    for (int32_t x = 0; x < 8; x++) {
        map_block(&made, x, 7 - x, FULL);
    }
    for (uint32_t i = 0; i < 64 * 64; i++) {
        const cairn_vision_cell a = box_cell(made.box, i / 64);
        const cairn_vision_cell b = box_cell(made.box, i % 64);
        const int32_t sides = (a.x + a.y - 7) * (b.x + b.y - 7);
        const cairn_viewer viewer = {.cell = a, .range = FAR, .sees_faces = true};
        if (a.x + a.y != 7) {
            assert_int_equal(map_sees(&made, viewer, b.x, b.y, 0), sides >= 0);
        }
    }
    map_free(&made);
}

TEST(a_wall_is_seen_all_along_by_one_who_stands_against_it)
{
    map made = map_make((cairn_vision_box){0, 0, 100, 3}, 0, 0, 0);
    for (int32_t x = 0; x < 100; x++) {
        map_block(&made, x, 1, FULL);
    }
    const cairn_viewer viewer = {.cell = {70, 0}, .range = FAR, .sees_faces = true};
    assert_int_equal(compare_all(&made, &viewer, 0, true), 200);
    map_free(&made);
}

TEST(a_table_hides_one_who_crouches_and_a_bookcase_hides_all)
{
    map made = map_make((cairn_vision_box){0, 0, 5, 1}, 0, 0, 0);
    const cairn_viewer standing = {.level = 1, .range = 4};
    map_block(&made, 2, 0, 1);
    assert_true(map_sees(&made, standing, 4, 0, 1));
    assert_false(map_sees(&made, standing, 4, 0, 0));
    assert_false(map_sees(&made, (cairn_viewer){.range = 4}, 4, 0, 1));
    map_block(&made, 2, 0, FULL);
    assert_false(map_sees(&made, (cairn_viewer){.level = 99, .range = 4}, 4, 0, 99));
    map_free(&made);
}

TEST(a_cone_holds_the_directions_within_its_angle)
{
    map made = map_make((cairn_vision_box){-6, -6, 13, 13}, 0, 0, 0);
    const float angles[] = {0, 0.3F, CAIRN_PI / 2, CAIRN_PI, 4, 6.283F, 2 * CAIRN_PI, 50};
    for (uint32_t i = 0; i < 12 * CAIRN_COUNT_OF(angles); i++) {
        cairn_viewer viewer = {.range = FAR};
        const float facing = (float)(i % 12) * CAIRN_PI / 6;
        const float angle = angles[i / 12];
        assert_done(cairn_vision_cone_make(facing, angle, &viewer.cone));
        compare_all(&made, &viewer, 0, false);
        for (uint32_t j = 0; j < 13 * 13; j++) {
            const cairn_vision_cell cell = box_cell(made.box, j);
            const float off = fabsf(cairn_wrap_angle(atan2f((float)cell.y, (float)cell.x) - facing));
            const bool is_own = cell.x == 0 && cell.y == 0;
            if (is_own || fabsf(off - angle / 2) > 0.001F) {
                assert_int_equal(cairn_vision_sees(made.grid, &viewer, cell, 0), is_own || off < angle / 2);
            }
        }
    }
    cairn_vision_cone cone;
    assert_int_equal(cairn_vision_cone_make(NAN, 1, &cone), CAIRN_VISION_ERROR_NOT_FINITE);
    assert_int_equal(cairn_vision_cone_make(0, -1, &cone), CAIRN_VISION_ERROR_NEGATIVE_SIZE);
    map_free(&made);
}

TEST(nothing_outside_the_window_sees_or_is_seen)
{
    map made = map_make((cairn_vision_box){0, 0, 4, 4}, 0, 0, 0);
    const cairn_viewer inside = {.range = FAR, .sees_faces = true};
    assert_false(map_sees(&made, inside, -1, 0, 0));
    assert_false(map_sees(&made, inside, 4, 0, 0));
    assert_false(map_sees(&made, inside, 0, 4, 0));
    assert_false(map_sees(&made, (cairn_viewer){.cell = {INT32_MIN, INT32_MAX}, .range = FAR}, 0, 0, 0));
    map_free(&made);
}

// Ranges lie on both sides of 30, past which a row no longer fits a word.
TEST(a_field_is_the_same_with_avx2_and_without)
{
    map made = map_make((cairn_vision_box){-70, -70, 140, 140}, 9, 60, FULL);
    cairn_vision_field* portable = cairn_vision_field_create(NULL);
    cairn_vision_field_keep_portable(portable);
    cairn_random random = {9};
    for (uint32_t i = 0; i < 70; i++) {
        const cairn_viewer viewer = {.cell = box_cell(made.box, cairn_random_below(&random, 140 * 140)),
                                     .range = i,
                                     .sees_faces = true};
        assert_done(cairn_vision_look(made.grid, &viewer, 0, portable));
        assert_true(compare_all(&made, &viewer, 0, false) > 0);
        const cairn_vision_bits* chosen = cairn_vision_field_bits(made.field);
        const cairn_vision_bits* plain = cairn_vision_field_bits(portable);
        assert_memory_equal(&chosen->box, &plain->box, sizeof plain->box);
        assert_memory_equal(chosen->words, plain->words,
                            sizeof(uint64_t) * plain->words_per_row * plain->box.height);
    }
    cairn_vision_field_destroy(portable);
    map_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_cells_agrees_with_geometry),
        cmocka_unit_test(sight_is_symmetric_for_every_pair_of_cells_and_levels),
        cmocka_unit_test(wide_fields_and_cones_agree_with_the_quick_test),
        cmocka_unit_test(a_field_is_the_same_with_avx2_and_without),
        cmocka_unit_test(slopes_stay_exact_across_the_largest_grid),
        cmocka_unit_test(nothing_is_seen_through_a_diagonal_wall),
        cmocka_unit_test(a_wall_is_seen_all_along_by_one_who_stands_against_it),
        cmocka_unit_test(a_table_hides_one_who_crouches_and_a_bookcase_hides_all),
        cmocka_unit_test(a_cone_holds_the_directions_within_its_angle),
        cmocka_unit_test(nothing_outside_the_window_sees_or_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
