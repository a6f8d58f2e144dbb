#include "support/test.h"

#include <cairn/tiles.h>

#include <stdlib.h>

#define MAX_SIDE 12

static int32_t ring_of(int32_t x, int32_t y, int32_t width, int32_t height)
{
    const int32_t across = abs(x - width / 2);
    const int32_t down = abs(y - height / 2);
    return across > down ? across : down;
}

static void walk_grid(int32_t width, int32_t height)
{
    bool seen[MAX_SIDE][MAX_SIDE] = {0};
    cairn_spiral spiral = cairn_spiral_start((uint32_t)width, (uint32_t)height);
    int32_t count = 0;
    int32_t ring = 0;
    for (int32_t x = 0, y = 0; cairn_spiral_next(&spiral, &x, &y); count++) {
        assert_in_range(x, 0, width - 1);
        assert_in_range(y, 0, height - 1);
        assert_false(seen[y][x]);
        seen[y][x] = true;
        assert_true(ring_of(x, y, width, height) >= ring);
        ring = ring_of(x, y, width, height);
    }
    assert_int_equal(count, width * height);
}

TEST(every_shape_is_covered_once_and_ring_by_ring)
{
    for (int32_t width = 1; width <= MAX_SIDE; width++) {
        for (int32_t height = 1; height <= MAX_SIDE; height++) {
            walk_grid(width, height);
        }
    }
}

TEST(a_square_is_walked_clockwise_and_a_copy_resumes)
{
    static const int32_t expected[][2] = {{1, 1}, {2, 1}, {2, 2}, {1, 2}, {0, 2},
                                          {0, 1}, {0, 0}, {1, 0}, {2, 0}};
    cairn_spiral spiral = cairn_spiral_start(3, 3);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(expected); i++) {
        cairn_spiral copy = spiral;
        int32_t x = 0;
        int32_t y = 0;
        assert_true(cairn_spiral_next(&copy, &x, &y));
        assert_int_equal(x, expected[i][0]);
        assert_int_equal(y, expected[i][1]);
        spiral = copy;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_is_covered_once_and_ring_by_ring),
        cmocka_unit_test(a_square_is_walked_clockwise_and_a_copy_resumes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
