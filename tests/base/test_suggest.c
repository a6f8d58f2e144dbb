#include "base/suggest.h"
#include "support/test.h"

static void assert_suggested(const char* typed, const char* expected)
{
    static const char* const words[] = {"health", "wealth", "dodge", "player_controls", "max", "map"};
    const uint32_t count = CAIRN_COUNT_OF(words);
    for (uint32_t first = 0; first < count; first++) {
        cairn_suggestion suggestion = {.typed = typed};
        for (uint32_t i = 0; i < count; i++) {
            cairn_suggestion_offer(&suggestion, words[(first + i) % count]);
        }
        assert_string_equal(suggestion.best != NULL ? suggestion.best : "", expected);
    }
}

TEST(a_letter_added_dropped_changed_or_swapped_is_forgiven)
{
    assert_suggested("doddge", "dodge");
    assert_suggested("helth", "health");
    assert_suggested("wialth", "wealth");
    assert_suggested("mxa", "max");
    assert_suggested("plyer_contrls", "player_controls");
}

TEST(case_and_separators_are_no_mistake)
{
    assert_suggested("DODGE", "dodge");
    assert_suggested("Player-Controls", "player_controls");
}

TEST(of_equally_near_words_the_first_in_byte_order_wins)
{
    assert_suggested("xealth", "health");
    assert_suggested("mat", "map");
}

TEST(a_far_or_overlong_word_gets_no_suggestion)
{
    char overlong[1000] = {0};
    memset(overlong, 'a', sizeof overlong - 1);
    assert_suggested("stamina", "");
    assert_suggested("", "");
    assert_suggested(overlong, "");
}

TEST(a_hint_holds_the_longest_word_whole)
{
    char longest[65] = {0};
    memset(longest, 'a', sizeof longest - 1);
    cairn_suggestion suggestion = {.typed = longest + 1};
    assert_string_equal(cairn_suggestion_hint(&suggestion).text, "");
    cairn_suggestion_offer(&suggestion, longest);
    assert_contains(cairn_suggestion_hint(&suggestion).text, "; did you mean 'aaa");
    assert_contains(cairn_suggestion_hint(&suggestion).text, "aaa'?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_added_dropped_changed_or_swapped_is_forgiven),
        cmocka_unit_test(case_and_separators_are_no_mistake),
        cmocka_unit_test(of_equally_near_words_the_first_in_byte_order_wins),
        cmocka_unit_test(a_far_or_overlong_word_gets_no_suggestion),
        cmocka_unit_test(a_hint_holds_the_longest_word_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
