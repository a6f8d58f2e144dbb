#include "base/trigonometry.h"
#include "support/test.h"

#include <cairn/base.h>

#include <float.h>

static void assert_near(double got, double wanted, double tolerance)
{
    if (!(fabs(got - wanted) <= tolerance)) {
        fail_msg("%.17g is not within %g of %.17g", got, tolerance, wanted);
    }
}

// From a millionth to a million, of either sign.
static float any_number(cairn_random* random)
{
    const float fraction = cairn_random_between(random, -1, 1);
    return ldexpf(fraction, (int)cairn_random_below(random, 40) - 20);
}

TEST(trigonometry_agrees_with_the_c_library)
{
    cairn_random random = {1};
    for (int i = 0; i < 100000; i++) {
        const float a = any_number(&random);
        const float b = any_number(&random);
        assert_near(cairn_sin(a), sin((double)a), FLT_EPSILON / 2);
        assert_near(cairn_cos(a), cos((double)a), FLT_EPSILON / 2);
        assert_near(cairn_atan2(a, b), atan2((double)a, (double)b), FLT_EPSILON * 2);
        assert_near(cairn_sin_double(a), sin((double)a), 1e-15);
        assert_near(cairn_cos_double(a), cos((double)a), 1e-15);
        assert_near(cairn_atan2_double(a, b), atan2((double)a, (double)b), 1e-15);
    }
}

TEST(trigonometry_gives_the_same_bits_everywhere)
{
    cairn_random random = {2};
    uint64_t hash = 0;
    for (int i = 0; i < 10000; i++) {
        const float a = any_number(&random);
        const float b = any_number(&random);
        const double results[] = {cairn_sin_double(a), cairn_cos_double(a), cairn_atan2_double(a, b),
                                  cairn_wrap_angle(a), cairn_vec2_length((cairn_vec2){a, b})};
        for (uint32_t j = 0; j < CAIRN_COUNT_OF(results); j++) {
            hash = cairn_value_hash(CAIRN_TYPE(double), &results[j], hash);
        }
    }
    assert_int_equal(hash, 0xc582705b15ae94e3ULL);
}

TEST(the_axes_and_the_extremes_have_sensible_angles)
{
    assert_true(cairn_sin(0) == 0 && cairn_cos(0) == 1 && cairn_sin(CAIRN_PI / 2) == 1);
    assert_true(cairn_atan2(0, 0) == 0 && cairn_atan2(0, -1) == CAIRN_PI);
    assert_true(cairn_atan2(1, 0) == CAIRN_PI / 2 && cairn_atan2(-FLT_MAX, FLT_MIN) == -CAIRN_PI / 2);
    assert_true(isnan(cairn_sin(INFINITY)) && isnan(cairn_cos(NAN)));
    assert_near(cairn_vec2_length(cairn_vec2_from_angle(FLT_MAX)), 1, 1e-6);
}

TEST(a_wrapped_angle_points_the_same_way_from_within_half_a_turn)
{
    cairn_random random = {3};
    for (int i = 0; i < 10000; i++) {
        const float angle = any_number(&random);
        const float wrapped = cairn_wrap_angle(angle);
        assert_near(cairn_vec2_distance(cairn_vec2_from_angle(wrapped), cairn_vec2_from_angle(angle)), 0,
                    1e-6);
        assert_near(wrapped, 0, CAIRN_PI);
        assert_near(cairn_wrap_angle(ldexpf(angle, i % 100)), 0, CAIRN_PI);
    }
}

TEST(angles_grow_clockwise_from_east_with_y_south)
{
    const cairn_vec2 east = {1, 0};
    const cairn_vec2 south = {0, 1};
    assert_true(cairn_vec2_angle(south) == CAIRN_PI / 2);
    assert_true(cairn_vec2_cross(east, south) > 0);
    const cairn_vec2 turned = cairn_vec2_turn((cairn_vec2){2, 1}, south);
    assert_true(turned.x == -1 && turned.y == 2);
}

TEST(vectors_are_shortened_without_turning_and_zero_stays_zero)
{
    const cairn_vec2 limited = cairn_vec2_limit((cairn_vec2){6, -8}, 5);
    assert_true(limited.x == 3 && limited.y == -4);
    assert_true(cairn_vec2_limit(limited, 9).x == 3);
    assert_true(cairn_vec2_normalize(limited).y == -0.8F);
    assert_true(cairn_vec2_is_zero(cairn_vec2_normalize((cairn_vec2){0})));
}

TEST(an_orientation_mirrors_first_and_then_turns_clockwise)
{
    const cairn_vec2 turned = cairn_orient((cairn_orientation){.turns = 1}, (cairn_vec2){2, 1});
    assert_true(turned.x == -1 && turned.y == 2);
    const cairn_vec2 both =
        cairn_orient((cairn_orientation){.turns = 1, .flipped = true}, (cairn_vec2){2, 1});
    assert_true(both.x == -1 && both.y == -2);
    assert_int_equal(cairn_orientations(false, false), CAIRN_UNTURNED);
    assert_int_equal(cairn_orientations(false, true),
                     CAIRN_UNTURNED | cairn_orientation_bit((cairn_orientation){.flipped = true}));
    assert_int_equal(cairn_orientations(true, false), CAIRN_ANY_TURN);
    assert_int_equal(cairn_orientations(true, true), CAIRN_ANY_TURN_OR_FLIP);
    assert_string_equal(cairn_side_text(CAIRN_WEST), "west");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_agrees_with_the_c_library),
        cmocka_unit_test(trigonometry_gives_the_same_bits_everywhere),
        cmocka_unit_test(the_axes_and_the_extremes_have_sensible_angles),
        cmocka_unit_test(a_wrapped_angle_points_the_same_way_from_within_half_a_turn),
        cmocka_unit_test(angles_grow_clockwise_from_east_with_y_south),
        cmocka_unit_test(vectors_are_shortened_without_turning_and_zero_stays_zero),
        cmocka_unit_test(an_orientation_mirrors_first_and_then_turns_clockwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
