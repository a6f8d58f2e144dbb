// A Moving AI grid and its queries. What is accepted goes through `cairn path` and `cairn fov`.
#include "fuzz.h"

#include "cli/path/queries.h"

#include <stdio.h>

enum {
    MOST_CELLS_USED = 128 * 128,
    MOST_QUERIES_USED = 32,
    CELL_TEXT_SIZE = 32,
};

static const char* pick(const char* const choices[4], cairn_random* random)
{
    return choices[cairn_random_below(random, 4)];
}

static void look(const char* map, const cli_grid* grid, cairn_random* random)
{
    char from[CELL_TEXT_SIZE];
    const uint32_t x = cairn_random_below(random, grid->width);
    (void)snprintf(from, sizeof from, "%u,%u", x, cairn_random_below(random, grid->height));
    const char* radius = pick((const char*[]){"0", "3", "40", "5000000000"}, random);
    const char* form = pick((const char*[]){"--json", NULL, NULL, NULL}, random);
    CAIRN_ASSERT(FUZZ_COMMAND("fov", "--grid", map, "--from", from, "--radius", radius, form));
}

static void walk(const char* map, const char* queries, cairn_random* random)
{
    const char* radius = pick((const char*[]){"0", "0.25", "0.5", "1.3"}, random);
    const char* snap = pick((const char*[]){"0", "0.6", "5", "100"}, random);
    const char* flag = pick((const char*[]){"--json", "--exact", "--partial", NULL}, random);
    CAIRN_ASSERT(
        FUZZ_COMMAND("path", "--grid", map, "--queries", queries, "--radius", radius, "--snap", snap, flag));
}

static bool run(fuzz_bench* bench, fuzz_input input)
{
    cairn_random random = fuzz_random_of(input);
    const scratch_path map = fuzz_write(bench, "grid.map", fuzz_take_file(&input));
    cairn_report report = {0};
    cli_grid grid;
    bool is_accepted = fuzz_is_accepted(cli_read_grid(map.text, &grid, &report), &report);
    const bool is_small = grid.width * grid.height <= MOST_CELLS_USED;
    if (is_accepted && is_small) {
        look(map.text, &grid, &random);
    }
    if (is_accepted) {
        const scratch_path scen = fuzz_write(bench, "grid.scen", input);
        cli_path_queries queries;
        is_accepted = fuzz_is_accepted(cli_read_path_queries(scen.text, &grid, &queries, &report), &report);
        if (is_accepted && is_small && queries.count <= MOST_QUERIES_USED) {
            walk(map.text, scen.text, &random);
        }
        CAIRN_ARRAY_FREE((cairn_allocator){0}, &queries);
    }
    cli_free_grid(&grid);
    return is_accepted;
}

// Walls come and go, as they seldom would by chance.
static bool mutate(fuzz_bench* bench, cairn_text* input, cairn_random* random)
{
    if (input->length == 0 || cairn_random_below(random, 2) == 0) {
        return fuzz_mutate_text(bench, input, random);
    }
    fuzz_input rest = fuzz_input_of(input);
    const uint32_t size = (uint32_t)fuzz_take_file(&rest).size;
    for (uint32_t left = 1 + cairn_random_below(random, size / 8); left > 0; left--) {
        char* cell = &input->bytes[cairn_random_below(random, size)];
        if (*cell == '.' || *cell == '@') {
            *cell = *cell == '.' ? '@' : '.';
        }
    }
    return true;
}

static void sow(CAIRN_MAYBE_UNUSED fuzz_bench* bench, fuzz_garden* garden)
{
    fuzz_add_words(garden,
                   "type octile\n|height |width |map\n|version 1\n|\r\n|\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF|\x1A|"
                   " # |nan|inf|e-|0x|" FUZZ_FILE_MARK);
}

const fuzz_target fuzz_grids = {"grids", run, sow, mutate};
