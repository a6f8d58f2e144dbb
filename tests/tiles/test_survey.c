// What the survey tells a designer.
#include "regions.h"
#include "support/counting_allocator.h"
#include "support/test.h"

static cairn_tile_survey survey_of(const cairn_tile_def* tiles, uint32_t count)
{
    cairn_tile_set* set = make_set(tiles, count);
    cairn_tile_survey survey;
    assert_int_equal(cairn_tile_survey_make(&(cairn_tile_survey_def){.set = set, .bias = 0}, &survey),
                     CAIRN_OK);
    cairn_tile_set_destroy(set);
    return survey;
}

static void assert_unplaced(const cairn_unplaced_tile* unplaced, uint32_t definition,
                            cairn_unplaced_cause cause)
{
    assert_int_equal(unplaced->definition, definition);
    assert_int_equal(unplaced->cause, cause);
}

TEST(a_complete_set_has_nothing_wrong)
{
    cairn_tile_def tiles[81];
    cairn_tile_survey survey = survey_of(tiles, every_tile(tiles, 3));
    assert_true(survey.cells > 10000);
    assert_int_equal(survey.unplaced_count + survey.missing_count + survey.setbacks + survey.repairs, 0);
    cairn_tile_survey_free(&survey);
}

TEST(tiles_that_can_never_be_placed_are_listed_with_the_cause_and_side)
{
    const cairn_tile_def tiles[] = {
        {.weight = 1},
        {.weight = 0},
        {.marks.edges = {0, 5, 6, 0}, .weight = 1},                       // Nothing has 5 on its west.
        {.marks.edges = {6, 0, 0, 0}, .weight = 1},                       // It needs the one before.
        {.marks.edges = {0, 0, 7, 0}, .weight = 1, .orientations = 0x02}, // Always turned.
        {.marks.edges = {0, 8, 0, 0}, .weight = 1, .orientations = CAIRN_ANY_TURN},
    };
    cairn_tile_survey survey = survey_of(tiles, CAIRN_COUNT_OF(tiles));
    assert_int_equal(survey.unplaced_count, 4);
    assert_unplaced(&survey.unplaced[0], 1, CAIRN_UNPLACED_WEIGHTLESS);
    assert_unplaced(&survey.unplaced[1], 2, CAIRN_UNPLACED_UNMATCHED);
    assert_int_equal(survey.unplaced[1].side, CAIRN_EAST);
    assert_unplaced(&survey.unplaced[2], 3, CAIRN_UNPLACED_STRANDED);
    assert_int_equal(survey.unplaced[2].side, CAIRN_NORTH);
    assert_unplaced(&survey.unplaced[3], 4, CAIRN_UNPLACED_UNMATCHED);
    assert_int_equal(survey.unplaced[3].side, CAIRN_SOUTH);
    cairn_tile_survey_free(&survey);
}

// The corner of a field, whose two fences would meet in a tile that is missing.
TEST(a_tile_whose_matches_leave_a_hole_at_its_corner_is_enclosed)
{
    const cairn_tile_def tiles[] = {{.weight = 1},
                                    {.marks.edges = {1, 2, 0, 0}, .weight = 1},
                                    {.marks.edges = {0, 3, 1, 0}, .weight = 1},
                                    {.marks.edges = {0, 0, 0, 3}, .weight = 1},
                                    {.marks.edges = {4, 0, 0, 2}, .weight = 1},
                                    {.marks.edges = {0, 0, 4, 0}, .weight = 1}};
    cairn_tile_survey survey = survey_of(tiles, CAIRN_COUNT_OF(tiles));
    assert_int_equal(survey.unplaced_count, 5);
    assert_unplaced(&survey.unplaced[0], 1, CAIRN_UNPLACED_ENCLOSED);
    cairn_tile_survey_free(&survey);
}

TEST(no_tile_that_is_called_unplaceable_lies_in_an_endless_world)
{
    uint32_t checked = 0;
    for (uint64_t seed = 0; seed < 25; seed++) {
        cairn_random random = {seed};
        cairn_tile_def tiles[14];
        random_tiles(&random, tiles, 14, 4, false);
        tiles[0].marks = (cairn_tile_marks){0};
        cairn_tile_survey survey = survey_of(tiles, 14);
        cairn_tile_set* set = make_set(tiles, 14);
        cairn_tile_world* made = make_world((cairn_tile_world_def){.set = set});
        uint16_t* cells = fill_region(made, (cairn_tile_area){0, 0, 20, 20});
        for (uint32_t i = 0; i < survey.unplaced_count * 400; i++) {
            assert_int_not_equal(cells[i % 400], survey.unplaced[i / 400].definition);
        }
        checked += survey.unplaced_count;
        test_free(cells);
        cairn_tile_world_destroy(made);
        cairn_tile_set_destroy(set);
        cairn_tile_survey_free(&survey);
    }
    assert_true(checked > 20);
}

static const char* need_text(const cairn_tile_set* set, const cairn_missing_tile* missing, char text[100])
{
    const cairn_tile_wording wording = woods_wording();
    return cairn_tile_need_text(set, &missing->need, &wording, text, 100);
}

TEST(a_missing_bend_is_named_once_if_tiles_turn_and_else_as_it_lies)
{
    cairn_tile_def tiles[16];
    every_tile(tiles, 2);
    tiles[3].weight = 0; // Glade to the north and east.
    tiles[7].weight = 0;
    tiles[11].weight = 0;
    tiles[15].weight = 0;
    tiles[6].weight = 0; // To the east and south.
    tiles[14].weight = 0;
    char text[100];
    for (uint32_t expected = 2; expected >= 1; expected--) {
        cairn_tile_set* set = make_set(tiles, 16);
        cairn_tile_survey survey = survey_of(tiles, 16);
        assert_int_equal(survey.missing_count, expected);
        const uint32_t north = survey.missing[0].need.needed[CAIRN_NORTH] ? 0 : 1;
        assert_string_equal(need_text(set, &survey.missing[north], text), "north: glade, east: glade");
        assert_int_equal(survey.missing[0].setbacks + survey.missing[1].setbacks, survey.setbacks);
        cairn_tile_survey_free(&survey);
        cairn_tile_set_destroy(set);
        tiles[0].orientations = CAIRN_ANY_TURN;
    }
}

TEST(missing_tiles_are_ranked_and_none_is_in_the_set)
{
    cairn_tile_set* set = make_woods();
    cairn_tile_survey survey;
    assert_int_equal(cairn_tile_survey_make(&(cairn_tile_survey_def){.set = set, .bias = 0}, &survey),
                     CAIRN_OK);
    assert_in_range(survey.missing_count, 8, CAIRN_MAX_MISSING_TILES);
    for (uint32_t i = 0; i < survey.missing_count; i++) {
        assert_true(i == 0 || survey.missing[i].setbacks <= survey.missing[i - 1].setbacks);
        const cairn_tile_need* need = &survey.missing[i].need;
        for (uint32_t tile = 0; tile < cairn_tile_set_count(set); tile++) {
            bool fits = true;
            for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
                const uint16_t edge = cairn_tile_set_at(set, tile)->marks.edges[side];
                fits = fits && (!need->needed[side] || need->marks.edges[side] == edge);
            }
            assert_false(fits);
        }
    }
    char cut[8];
    assert_string_equal(cairn_tile_need_text(set, &survey.missing[0].need, &(cairn_tile_wording){0}, cut, 8),
                        "north: ");
    cairn_tile_survey_free(&survey);
    cairn_tile_set_destroy(set);
}

TEST(any_allocation_of_a_survey_may_fail)
{
    const cairn_tile_def tiles[] = {
        {.weight = 1}, {.marks.edges = {1, 0, 1, 0}, .weight = 1, .orientations = 3}, {.weight = 0}};
    cairn_tile_set* set = make_set(tiles, 3);
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    for (uint64_t fail_at = 1; status != CAIRN_OK; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_tile_survey survey;
        status = cairn_tile_survey_make(
            &(cairn_tile_survey_def){.allocator = counting_allocator(&counts), .set = set, .bias = 0},
            &survey);
        assert_int_equal(status, counts.calls >= fail_at ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        cairn_tile_survey_free(&survey);
        assert_int_equal(counts.bytes, 0);
    }
    cairn_tile_set_destroy(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_complete_set_has_nothing_wrong),
        cmocka_unit_test(tiles_that_can_never_be_placed_are_listed_with_the_cause_and_side),
        cmocka_unit_test(a_tile_whose_matches_leave_a_hole_at_its_corner_is_enclosed),
        cmocka_unit_test(no_tile_that_is_called_unplaceable_lies_in_an_endless_world),
        cmocka_unit_test(a_missing_bend_is_named_once_if_tiles_turn_and_else_as_it_lies),
        cmocka_unit_test(missing_tiles_are_ranked_and_none_is_in_the_set),
        cmocka_unit_test(any_allocation_of_a_survey_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
