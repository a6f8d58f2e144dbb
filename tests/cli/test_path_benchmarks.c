// `cairn path` on public grids with known answers: every query, exact and by default.
#include "cli/program.h"
#include "support/grid_sight.h"

#include <stdio.h>
#include <stdlib.h>

// Sanitizers make the program many times slower, so under them it gets a sample.
#if defined(__SANITIZE_ADDRESS__) || !defined(__OPTIMIZE__)
#define QUERY_STRIDE 40
#else
#define QUERY_STRIDE 1
#endif

#define PUBLISHED_ROUNDING 1e-5 // The costs have about six digits.

typedef struct known_query {
    cairn_vec2 start;
    cairn_vec2 goal;
    double cost;
} known_query;

typedef struct benchmark {
    sight_grid grid;
    known_query* queries;
    uint32_t count;
} benchmark;

// Leaves the cells in the text's own memory.
static sight_grid read_grid(char* text)
{
    const sight_grid grid = {(uint8_t*)text,
                             (int32_t)strtol(strstr(text, "width") + strlen("width"), NULL, 10),
                             (int32_t)strtol(strstr(text, "height") + strlen("height"), NULL, 10)};
    int32_t count = 0;
    for (const char* at = strstr(text, "map") + strlen("map"); *at != '\0'; at++) {
        if (*at > ' ') {
            text[count++] = *at == '.' || *at == 'G' ? 0 : 1;
        }
    }
    assert_int_equal(count, grid.width * grid.height);
    return grid;
}

// Copies the lines that it takes to `sample`. This process keeps the C locale.
static void read_queries(char* text, benchmark* known, FILE* sample)
{
    known->queries = calloc(strlen(text), sizeof *known->queries);
    assert_non_null(known->queries);
    char* rest = NULL;
    fprintf(sample, "%s\n", strtok_r(text, "\r\n", &rest));
    uint32_t index = 0;
    for (char* line = strtok_r(NULL, "\r\n", &rest); line != NULL; line = strtok_r(NULL, "\r\n", &rest)) {
        if (index++ % QUERY_STRIDE != 0) {
            continue;
        }
        fprintf(sample, "%s\n", line);
        char* at = strstr(line, ".map") + strlen(".map");
        double numbers[7];
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(numbers); i++) {
            numbers[i] = strtod(at, &at);
        }
        known->queries[known->count++] = (known_query){
            {(float)numbers[2], (float)numbers[3]}, {(float)numbers[4], (float)numbers[5]}, numbers[6]};
    }
}

static cairn_vec2 point_at(const json_t* points, size_t index)
{
    const json_t* point = json_array_get(points, index);
    return cairn_vec2_make((float)json_number_value(json_array_get(point, 0)),
                           (float)json_number_value(json_array_get(point, 1)));
}

static double check_answer(const sight_grid* grid, known_query query, const char* line)
{
    json_t* answer = json_loads(line, 0, NULL);
    assert_non_null(answer);
    assert_string_equal(json_string_value(json_object_get(answer, "status")), "complete");
    const json_t* points = json_object_get(answer, "points");
    cairn_vec2 from = point_at(points, 0);
    assert_memory_equal(&from, &query.start, sizeof from);
    double length = 0;
    for (size_t i = 1; i < json_array_size(points); i++) {
        const cairn_vec2 to = point_at(points, i);
        assert_true(grid_is_clear(grid, from, to) && (i == 1 || !grid_is_pinched(grid, from)));
        length += hypot((double)to.x - from.x, (double)to.y - from.y);
        from = to;
    }
    assert_memory_equal(&from, &query.goal, sizeof from);
    assert_true(fabs(json_number_value(json_object_get(answer, "length")) - length) <= 1e-9);
    json_decref(answer);
    return length;
}

static void check_all(const benchmark* known, char* exact_lines, char* default_lines, bool is_shortest)
{
    char* exact_rest = NULL;
    char* default_rest = NULL;
    for (uint32_t i = 0; i < known->count; i++) {
        const known_query query = known->queries[i];
        const double exact =
            check_answer(&known->grid, query, strtok_r(i == 0 ? exact_lines : NULL, "\n", &exact_rest));
        const double quick =
            check_answer(&known->grid, query, strtok_r(i == 0 ? default_lines : NULL, "\n", &default_rest));
        if (exact > query.cost * (1 + PUBLISHED_ROUNDING) ||
            (is_shortest && exact < query.cost * (1 - PUBLISHED_ROUNDING)) || quick < exact - 1e-9 ||
            quick > exact * 1.01) {
            fail_msg("query %u costs %.9g, but has lengths %.9g (exact) and %.9g", i * QUERY_STRIDE + 1,
                     query.cost, exact, quick);
        }
    }
    assert_null(strtok_r(NULL, "\n", &exact_rest));
    assert_null(strtok_r(NULL, "\n", &default_rest));
}

static void run_benchmark(const char* name, bool is_shortest)
{
    const char* data = getenv("CAIRN_OUTSIDE_DATA");
    if (data == NULL) {
        skip();
    }
    scratch_path folder;
    scratch_path queries_name;
    snprintf(folder.text, sizeof folder.text, "%s/paths/%s", data, is_shortest ? "euclid" : "octile");
    snprintf(queries_name.text, sizeof queries_name.text, "%s.scen", name);
    char* grid_text = scratch_read(&folder, name, NULL);
    char* queries_text = scratch_read(&folder, queries_name.text, NULL);
    const scratch_path scratch = scratch_create();
    const scratch_path sample = scratch_path_of(&scratch, "sample.scen");
    FILE* sample_file = fopen(sample.text, "w");
    assert_non_null(sample_file);
    benchmark known = {.grid = read_grid(grid_text)};
    read_queries(queries_text, &known, sample_file);
    assert_int_equal(fclose(sample_file), 0);

    const program_setting setting = {.folder = folder.text};
    const char* queries = QUERY_STRIDE == 1 ? queries_name.text : sample.text;
    program_result exact =
        RUN_CAIRN_WITH(setting, "path", "--grid", name, "--queries", queries, "--json", "--exact");
    program_result quick = RUN_CAIRN_WITH(setting, "path", "--grid", name, "--queries", queries, "--json");
    assert_exit(exact, 0);
    assert_exit(quick, 0);
    check_all(&known, exact.out, quick.out, is_shortest);
    program_result_free(&exact);
    program_result_free(&quick);
    scratch_remove(&scratch);
    free(known.queries);
    free(queries_text);
    free(grid_text);
}

TEST(exact_lengths_are_the_published_shortest)
{
    static const char* const names[] = {"arena.map", "aurora.map", "def_i0PME4DD_iU_iG_iH.map",
                                        "def_i122XFCB_iK_iK_iH.map", "def_i2WT2VW_i4_i4_iH.map"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
        run_benchmark(names[i], true);
    }
}

TEST(paths_are_no_longer_than_the_published_eight_way_ones)
{
    static const char* const names[] = {"16room_000.map", "den312d.map", "maze-100-1.map",
                                        "random512-10-0.map"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
        run_benchmark(names[i], false);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_lengths_are_the_published_shortest),
        cmocka_unit_test(paths_are_no_longer_than_the_published_eight_way_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
