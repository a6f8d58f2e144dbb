// `cairn path`, on small files of our own.
#include "cli/outcomes.h"

#include <stdbool.h>

#define HEADER "type octile\nheight 4\nwidth 6\nmap\n"
#define GRID HEADER "......\n.@T..@\n.G..@.\n...O..\n"
#define QUERY(ends) "0\tyard.map\t6\t4\t" ends "\t1.5\n"
#define QUERIES "version 1\n" QUERY("2\t2.5\t3.5\t0.25") QUERY("0\t0\t5\t3") QUERY("0.5\t0.5\t2\t1.5")

static const char expected_json[] =
    "{\"status\": \"complete\", \"length\": 2.938061461070024, \"points\": [[2, 2.5], [3, 2], [3.5, 0.25]]}\n"
    "{\"status\": \"unreachable\", \"length\": 0, \"points\": []}\n"
    "{\"status\": \"off_mesh\", \"length\": 0, \"points\": []}\n";

typedef struct file {
    const char* bytes;
    size_t size;
} file;

static file text_file(const char* text)
{
    return (file){text, strlen(text)};
}

// `options` ends with a null.
static program_result run_path(file grid, file queries, const char* const* options)
{
    const scratch_path folder = scratch_create();
    scratch_write_bytes(&folder, "yard.map", grid.bytes, grid.size);
    scratch_write_bytes(&folder, "yard.scen", queries.bytes, queries.size);
    const char* words[16] = {"path", "--grid", "yard.map", "--queries", "yard.scen"};
    for (uint32_t i = 0; options[i] != NULL; i++) {
        words[5 + i] = options[i];
    }
    const program_result result = run_program((program_setting){.folder = folder.text}, words);
    scratch_remove(&folder);
    return result;
}

#define RUN_PATH(grid, queries, ...) \
    run_path(text_file(grid), text_file(queries), (const char* const[]){__VA_ARGS__, NULL})

TEST(each_query_gets_a_line_with_its_status)
{
    assert_prints(RUN_PATH(GRID, QUERIES, "--json"), expected_json);
    assert_prints(RUN_PATH(GRID, QUERIES, "--json", "--exact"), expected_json);
    assert_prints(RUN_PATH(GRID,
                           QUERIES QUERY("-1 0 0 0") QUERY("0 0 500 0") QUERY("6 4 6 2") QUERY("1 1 1 1"),
                           "--exact"),
                  "1: complete, length 2.9381: (2, 2.5) (3, 2) (3.5, 0.25)\n"
                  "2: unreachable, from (0, 0) to (5, 3)\n"
                  "3: off_mesh, from (0.5, 0.5) to (2, 1.5)\n"
                  "4: off_mesh, from (-1, 0) to (0, 0)\n"
                  "5: off_mesh, from (0, 0) to (500, 0)\n"
                  "6: complete, length 2: (6, 4) (6, 2)\n"
                  "7: complete, length 0: (1, 1) (1, 1)\n");
    assert_prints(RUN_PATH(GRID, "version 1\n", "--json"), "");
}

TEST(a_point_where_two_cells_meet_belongs_to_the_south_east)
{
    assert_prints(RUN_PATH(GRID,
                           "version 1\n" QUERY("5 2 6 4") QUERY("5 2 4 1") QUERY("4 4 4 3") QUERY("0 4 4 3"),
                           "--exact"),
                  "1: complete, length 2.2361: (5, 2) (6, 4)\n"
                  "2: unreachable, from (5, 2) to (4, 1)\n"
                  "3: complete, length 1: (4, 4) (4, 3)\n"
                  "4: unreachable, from (0, 4) to (4, 3)\n");
}

TEST(a_radius_keeps_clear_and_ends_may_be_snapped_or_fall_short)
{
    const char* queries = "version 1\n" QUERY("0.5 0.5 0.5 3.5") QUERY("0 1 0.5 3");
    assert_prints(RUN_PATH(GRID, queries, "--radius", "0.25"),
                  "1: complete, length 3: (0.5, 0.5) (0.5, 3.5)\n2: off_mesh, from (0, 1) to (0.5, 3)\n");
    assert_prints(RUN_PATH(GRID, "version 1\n" QUERY("2 1.25 5.75 2.25"), "--snap=0.5", "--partial"),
                  "1: partial, length 3.2361: (2, 1) (3, 1) (5, 2)\n");
    program_result narrow = RUN_PATH(GRID, "version 1\n" QUERY("4 0.8 1 3"), "--radius=0.72", "--snap=2");
    assert_contains(narrow.out, "1: unreachable");
    program_result_free(&narrow);
}

TEST(an_end_is_snapped_from_beyond_any_side_of_the_grid)
{
    const char* queries =
        "version 1\n" QUERY("-1 2 2 -1") QUERY("200 0.5 3 0") QUERY("1 200 1 3") QUERY("-300 0 0 0");
    assert_prints(RUN_PATH(GRID, queries, "--snap=250", "--exact"),
                  "1: complete, length 2.8284: (0, 2) (2, 0)\n"
                  "2: complete, length 3.0414: (6, 0.5) (3, 0)\n"
                  "3: complete, length 1: (1, 4) (1, 3)\n"
                  "4: off_mesh, from (-300, 0) to (0, 0)\n");
}

// Each character becomes two bytes.
static file widen(const char* text, bool is_big_endian, char* bytes)
{
    memcpy(bytes, is_big_endian ? "\xFE\xFF" : "\xFF\xFE", sizeof "\xFE\xFF");
    size_t size = 2;
    for (; *text != '\0'; text++, size += 2) {
        bytes[size + (is_big_endian ? 0 : 1)] = '\0';
        bytes[size + (is_big_endian ? 1 : 0)] = *text;
    }
    return (file){bytes, size};
}

TEST(files_as_people_save_them_read_like_clean_ones)
{
    const char* grid = "\xEF\xBB\xBF# The yard\r\nType  OCTILE\r\n\r\nwidth\t6 \r\n  height "
                       "4\r\nmap\r\n......  \r\n\r\n\t.@T..@\r. G . . @ .\n.S.W..";
    const char* queries =
        "\xEF\xBB\xBF\r\nversion 1.0\r\n0 my caf\xC3\xA9 yard.map 6 4 2 2.5 +3.5 .25 1\r\n\r\n# Sealed\r\n"
        " 0\xC2\xA0m\t\t6 4 0 0 5.0 3e0 0 # Surely\r\n0 m 6 4 0.5 0.5 2 1.5 0\x1A";
    assert_prints(RUN_PATH(grid, queries, "--json"), expected_json);
    for (uint32_t i = 0; i < 2; i++) {
        char wide_grid[2 * sizeof GRID + 2];
        char wide_queries[2 * sizeof QUERIES + 2];
        assert_prints(run_path(widen(GRID, i == 0, wide_grid), widen(QUERIES, i == 1, wide_queries),
                               (const char* const[]){"--json", NULL}),
                      expected_json);
    }
}

TEST(a_bad_grid_is_refused_with_its_place_and_cause)
{
    static const char* const cases[][2] = {
        {HEADER "......\n.....\n",
         "yard.map:6:6: error: the grid is ragged: this row has 5 cells, but the width is 6"},
        {HEADER "......\n  ........\n", "yard.map:6:9: error: the grid is ragged: this row has 8 cells"},
        {HEADER "......\n", "yard.map:6:1: error: the file ends after 1 row, but the height is 4"},
        {GRID "......\n", "yard.map:9:1: error: this row is one too many"},
        {HEADER "..#...\n", "yard.map:5:3: error: '#' is not a cell"},
        {HEADER "..\xC3\xA9...\n", "yard.map:5:3: error: '\xC3\xA9' is not a cell"},
        {HEADER "..\xE9...\n", "yard.map:5:3: error: the byte 0xE9 is not a cell"},
        {HEADER ".\x1B....\n", "yard.map:5:2: error: '\\x1b' is not a cell"},
        {"", "yard.map:1:1: error: the file ends before its cells"},
        {QUERIES, "yard.map:1:1: error: this is a file of queries, not a grid"},
        {"type hex\n", "yard.map:1:6: error: the type must be 'octile'"},
        {"type octile\nhieght 4\n", "did you mean 'height'?"},
        {"type octile\nheight 4\nmap\n", "yard.map:3:1: error: the header gives no width"},
        {"height 4\nheight 4\n", "yard.map:2:1: error: 'height' is given twice"},
        {"height 4 6\n", "yard.map:1:10: error: '6' is one word too many"},
        {"height NaN\n", "yard.map:1:8: error: the number of cells must be a finite number, not 'NaN'"},
        {"height -4\n", "yard.map:1:8: error: the height must be a whole number above 0"},
        {"width 2.5\n", "yard.map:1:7: error: the width must be a whole number above 0"},
        {"width 4097\n", "yard.map:1:7: error: a width of 4097 is over the limit of 4096 x 4096"},
    };
    for (uint32_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_refused(RUN_PATH(cases[i][0], QUERIES, "--json"), 1, cases[i][1]);
    }
}

TEST(bad_queries_are_refused_with_their_place_and_cause)
{
    static const char* const cases[][2] = {
        {"", "yard.scen:1:1: error: a file of queries starts with the line 'version 1'"},
        {GRID, "yard.scen:1:1: error: this is a grid"},
        {"version 2\n", "yard.scen:1:9: error: the version must be 1"},
        {"version\n", "yard.scen:1:8: error: the version is missing"},
        {QUERIES "0 m 6 4 nan 0 1 1 1\n",
         "yard.scen:5:9: error: the start's x must be a finite number, not 'nan'"},
        {QUERIES "0 \xC3\xA9 6 4 0 0 1 1e999 1\n",
         "yard.scen:5:15: error: the goal's y must be a finite number"},
        {QUERIES "0 m 6 4 0 0 1,5 1 1\n",
         "yard.scen:5:13: error: the goal's x must be a finite number, not '1,5'; write a decimal point"},
        {QUERIES "0 m 6 4 0 0 1 1\n", "yard.scen:5:16: error: this query has 8 of its 9 fields"},
        {QUERIES "0 m 6 5 0 0 1 1 1\n", "yard.scen:5:7: error: this query is for a grid 6 wide and 5 high, "
                                        "but the grid is 6 wide and 4 high"},
    };
    for (uint32_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_refused(RUN_PATH(GRID, cases[i][0], "--json"), 1, cases[i][1]);
    }
}

TEST(missing_files_and_options_are_named)
{
    assert_refused(RUN_CAIRN("path", "--grid", "none.map", "--queries", "none.scen"), 1,
                   "none.map: error: cannot read this grid");
    assert_refused(RUN_CAIRN("path", "--grid", ".", "--queries", "none.scen"), 1,
                   ".: error: cannot read this grid");
    assert_refused(RUN_CAIRN("path", "--grid", "none.map"), 2, "needs --queries");
    assert_refused(RUN_PATH(GRID, QUERIES, "--radius", "-1"), 2, "--radius");
    assert_refused(RUN_PATH(GRID, QUERIES, "--radius", "nan"), 2, "--radius");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_query_gets_a_line_with_its_status),
        cmocka_unit_test(a_point_where_two_cells_meet_belongs_to_the_south_east),
        cmocka_unit_test(a_radius_keeps_clear_and_ends_may_be_snapped_or_fall_short),
        cmocka_unit_test(an_end_is_snapped_from_beyond_any_side_of_the_grid),
        cmocka_unit_test(files_as_people_save_them_read_like_clean_ones),
        cmocka_unit_test(a_bad_grid_is_refused_with_its_place_and_cause),
        cmocka_unit_test(bad_queries_are_refused_with_their_place_and_cause),
        cmocka_unit_test(missing_files_and_options_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
