// Text is fitted to its room, and marks land on whole pixels, in the system's font and in the built-in one.
#include "support/test.h"
#include "ui/phrase.h"
#include "ui/widgets.h"

#include <cairn/base/random.h>

static cairn_page page;

static int use_system_font(__attribute__((unused)) void** state)
{
    cairn_page_prepare(&page, (cairn_allocator){0});
    return 0;
}

static int use_built_in_font(__attribute__((unused)) void** state)
{
    page = (cairn_page){0};
    return 0;
}

static int free_page(__attribute__((unused)) void** state)
{
    cairn_page_free(&page);
    return 0;
}

static cairn_marks finish(void)
{
    cairn_marks marks;
    assert_int_equal(cairn_page_end(&page, &marks), CAIRN_OK);
    return marks;
}

static float width_of(const cairn_mark* mark)
{
    return cairn_line_width(&page.faces[mark->font], (int32_t)mark->box.height, mark->text);
}

TEST(a_paragraph_breaks_at_spaces_keeps_every_word_and_never_overflows)
{
    static const char text[] =
        "Br\xc3\xbcnnhilde left a lantern on the stair, and \xff nobody has dared to move it.";
    cairn_random random = {7};
    for (int round = 0; round < 200; round++) {
        cairn_page_begin(&page, 4000, 300 + cairn_random_below(&random, 2000));
        cairn_box room = {10, 10, cairn_random_between(&random, 90, 400), 500};
        cairn_page_paragraph(&page, &room, CAIRN_UI_BODY, text, 50);
        const cairn_marks marks = finish();
        cairn_text joined = {0};
        for (uint32_t i = 0; i < marks.count; i++) {
            const cairn_mark* line = &marks.items[i];
            assert_true(width_of(line) <= room.width * page.scale + 0.01F);
            assert_float_equal(line->box.width, width_of(line), 0.01F);
            assert_true(line->box.top == floorf(line->box.top) && line->box.left == floorf(line->box.left));
            assert_true(i == 0 || line->box.top >= line[-1].box.top + line[-1].box.height);
            cairn_text_format(&joined, "%s%s", i > 0 ? " " : "", line->text);
        }
        assert_string_equal(cairn_text_string(&joined), text);
        cairn_text_free(&joined);
    }
}

TEST(what_does_not_fit_ends_in_dots_and_what_was_measured_fits)
{
    cairn_page_begin(&page, 1600, 900);
    cairn_page_line(&page, (cairn_box){0, 0, cairn_page_measure(&page, CAIRN_UI_TITLE, "Sabre"), 20},
                    CAIRN_UI_TITLE, "Sabre");
    cairn_page_line(
        &page, (cairn_box){0, 0, 60, 20}, CAIRN_UI_BODY,
        "\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9");
    cairn_page_paragraph(&page, &(cairn_box){0, 0, 300, 300}, CAIRN_UI_BODY, "one\ntwo\nthree", 2);
    cairn_page_paragraph(&page, &(cairn_box){0, 0, -5, 300}, CAIRN_UI_BODY, "no room at all", 1000);
    const cairn_marks marks = finish();
    assert_int_equal(marks.count, 4);
    assert_string_equal(marks.items[0].text, "Sabre");
    assert_contains(marks.items[1].text, "\xc3\xa9...");
    assert_true(width_of(&marks.items[1]) <= 60 * page.scale);
    assert_string_equal(marks.items[2].text, "one");
    assert_string_equal(marks.items[3].text, "two...");
}

TEST(every_printable_letter_leaves_ink_even_in_the_largest_title)
{
    cairn_page_begin(&page, 8192, 8192);
    cairn_page_line(&page, page.bounds, CAIRN_UI_TITLE, "W");
    const int32_t sizes[] = {10, (int32_t)finish().items[0].box.height};
    for (uint32_t letter = '!'; letter <= '~'; letter++) {
        cairn_glyph glyph;
        cairn_letter_glyph(&page.faces[CAIRN_FONT_TITLE], sizes[letter % 2], letter, 0, &glyph);
        uint32_t ink = 0;
        for (int32_t i = 0; i < glyph.width * glyph.height; i++) {
            ink += glyph.coverage[i / glyph.width][i % glyph.width];
        }
        assert_true(ink > 100);
    }
}

TEST(a_notice_lies_on_its_panel_which_is_red_for_an_error)
{
    for (int is_error = 0; is_error < 2; is_error++) {
        cairn_page_begin(&page, 320, 180);
        cairn_page_notice(&page, "A notice that is too long for one line of so small a picture.\nThird\n",
                          is_error);
        const cairn_marks marks = finish();
        const cairn_mark* panel = &marks.items[0];
        const cairn_mark* last = &marks.items[marks.count - 1];
        assert_int_equal(panel->color.red > panel->color.blue + 40, is_error);
        assert_string_equal(last->text, "Third");
        assert_true(panel->box.left >= 0 && panel->box.left + panel->box.width <= 320);
        assert_true(last->box.top + last->box.height < panel->box.top + panel->box.height);
    }
}

TEST(numbers_have_only_the_places_that_matter)
{
    const struct {
        float number;
        const char* text;
    } cases[] = {{0, "0"},        {0.25F, "0.25"}, {0.999F, "1"},   {1.46F, "1.5"},          {-0.001F, "0"},
                 {-2.5F, "-2.5"}, {100, "100"},    {120.4F, "120"}, {INFINITY, "1000000000"}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        assert_string_equal(cairn_phrase_of_number(cases[i].number).text, cases[i].text);
    }
}

#define IN_BOTH_FONTS(test)                                            \
    cmocka_unit_test_setup_teardown(test, use_system_font, free_page), \
        cmocka_unit_test_setup_teardown(test, use_built_in_font, free_page)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FONTS(a_paragraph_breaks_at_spaces_keeps_every_word_and_never_overflows),
        IN_BOTH_FONTS(what_does_not_fit_ends_in_dots_and_what_was_measured_fits),
        IN_BOTH_FONTS(every_printable_letter_leaves_ink_even_in_the_largest_title),
        IN_BOTH_FONTS(a_notice_lies_on_its_panel_which_is_red_for_an_error),
        cmocka_unit_test(numbers_have_only_the_places_that_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
