#include "support/test.h"

#include <cairn/base.h>

TEST(the_stream_is_splitmix64)
{
    cairn_random random = {0};
    assert_int_equal(cairn_random_bits(&random), 0xe220a8397b1dcdafULL);
    assert_int_equal(cairn_random_bits(&random), 0x6e789e6aa1b965f4ULL);
    assert_int_equal(cairn_random_bits(&random), 0x06c45d188009454fULL);
}

TEST(whole_numbers_fall_evenly_below_their_bound)
{
    cairn_random random = {1};
    uint32_t counts[7] = {0};
    for (int i = 0; i < 70000; i++) {
        const uint32_t number = cairn_random_below(&random, CAIRN_COUNT_OF(counts));
        assert_in_range(number, 0, 6);
        counts[number]++;
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
    assert_int_equal(cairn_random_below(&random, 0), 0);
}

TEST(a_fraction_stays_below_one_even_when_every_bit_is_set)
{
    const cairn_random all_ones_next = {0x31628af67b2131abULL};
    cairn_random random = all_ones_next;
    assert_int_equal(cairn_random_bits(&random), UINT64_MAX);
    random = all_ones_next;
    assert_true(cairn_random_fraction(&random) == nextafterf(1, 0));
    random = all_ones_next;
    assert_int_equal(cairn_random_below(&random, UINT32_MAX), UINT32_MAX - 1);
}

TEST(numbers_between_two_ends_fill_the_range)
{
    cairn_random random = {2};
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < 10000; i++) {
        const float number = cairn_random_between(&random, -3, 5);
        low = cairn_min(low, number);
        high = cairn_max(high, number);
    }
    assert_true(low >= -3 && low < -2.99F && high <= 5 && high > 4.99F);
}

TEST(neighboring_keys_give_unrelated_streams)
{
    uint32_t differing_bits = 0;
    for (uint64_t i = 0; i < 1000; i++) {
        differing_bits += (uint32_t)__builtin_popcountll(cairn_mix(7, i) ^ cairn_mix(7, i + 1));
        assert_int_not_equal(cairn_mix(i, i + 1), cairn_mix(i + 1, i));
    }
    assert_in_range(differing_bits, 31000, 33000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_splitmix64),
        cmocka_unit_test(whole_numbers_fall_evenly_below_their_bound),
        cmocka_unit_test(a_fraction_stays_below_one_even_when_every_bit_is_set),
        cmocka_unit_test(numbers_between_two_ends_fill_the_range),
        cmocka_unit_test(neighboring_keys_give_unrelated_streams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
