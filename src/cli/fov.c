// `cairn fov`: the cells of a grid that are seen from one of them.
#include "cli/cli.h"
#include "cli/grid_file.h"

#include <cairn/vision/sight.h>

#include <inttypes.h>
#include <stdio.h>

// Turns the file's cells into heights as it goes.
static cairn_vision_error look(cli_grid* cells, const cairn_viewer* viewer, cairn_vision_field* field)
{
    const size_t count = (size_t)cells->width * cells->height;
    for (size_t i = 0; i < count; i++) {
        cells->blocked[i] *= CAIRN_VISION_FULL_HEIGHT;
    }
    const cairn_vision_grid_def def = {.window = {0, 0, cells->width, cells->height}, .cell_size = 1};
    cairn_vision_grid* grid = NULL;
    cairn_vision_error error = cairn_vision_grid_create(&def, &grid);
    error =
        error == CAIRN_VISION_NO_ERROR ? cairn_vision_fill(grid, def.window, cells->blocked, count) : error;
    error = error == CAIRN_VISION_NO_ERROR ? cairn_vision_look(grid, viewer, 0, field) : error;
    cairn_vision_grid_destroy(grid);
    return error;
}

// Printed as it is found, since a tree of 16 million cells would take gigabytes.
static void print_json(const cairn_vision_bits* seen)
{
    const cairn_vision_box box = seen->box;
    const char* separator = "";
    cli_print("{\"visible\": [");
    for (int32_t y = box.y; y < box.y + (int32_t)box.height && ferror(stdout) == 0; y++) {
        for (int32_t x = box.x; x < box.x + (int32_t)box.width; x++) {
            if (cairn_vision_bits_has(seen, (cairn_vision_cell){x, y})) {
                cli_print("%s[%" PRId32 ", %" PRId32 "]", separator, x, y);
                separator = ", ";
            }
        }
    }
    cli_print("]}\n");
}

typedef struct extent {
    cairn_vision_cell first;
    cairn_vision_cell last;
    uint32_t count;
} extent;

static void extend(extent* all, int32_t x, int32_t y)
{
    all->first =
        (cairn_vision_cell){x < all->first.x ? x : all->first.x, y < all->first.y ? y : all->first.y};
    all->last = (cairn_vision_cell){x > all->last.x ? x : all->last.x, y > all->last.y ? y : all->last.y};
    all->count++;
}

static char mark_of(const cli_grid* cells, const cairn_vision_bits* seen, cairn_vision_cell from,
                    cairn_vision_cell cell)
{
    if (cell.x == from.x && cell.y == from.y) {
        return '*';
    }
    if (!cairn_vision_bits_has(seen, cell)) {
        return '?';
    }
    return cells->blocked[(size_t)cell.y * cells->width + (size_t)cell.x] != 0 ? '#' : '.';
}

static void print_picture(const cli_grid* cells, const cairn_vision_bits* seen, cairn_vision_cell from)
{
    extent all = {from, from, 0};
    for (int32_t y = 0; y < (int32_t)cells->height; y++) {
        for (int32_t x = 0; x < (int32_t)cells->width; x++) {
            if (cairn_vision_bits_has(seen, (cairn_vision_cell){x, y})) {
                extend(&all, x, y);
            }
        }
    }
    cli_print("%" PRIu32 " cell%s seen, from %" PRId32 ",%" PRId32 " to %" PRId32 ",%" PRId32 ":\n",
              all.count, cairn_plural(all.count), all.first.x, all.first.y, all.last.x, all.last.y);
    char line[CLI_GRID_SIDE_LIMIT];
    for (int32_t y = all.first.y; y <= all.last.y; y++) {
        for (int32_t x = all.first.x; x <= all.last.x; x++) {
            line[x - all.first.x] = mark_of(cells, seen, from, (cairn_vision_cell){x, y});
        }
        cli_print("%.*s\n", all.last.x - all.first.x + 1, line);
    }
}

static cli_exit answer(const cli_call* call, cli_grid* cells, const int64_t* from)
{
    if (from[0] < 0 || from[1] < 0 || from[0] >= cells->width || from[1] >= cells->height) {
        return cli_error("--from %" PRId64 ",%" PRId64 " is outside the grid, whose cells run from 0,0 to "
                         "%" PRIu32 ",%" PRIu32,
                         from[0], from[1], cells->width - 1, cells->height - 1);
    }
    const int64_t radius = cli_integer(call, "radius", 0);
    const cairn_viewer viewer = {.cell = {(int32_t)from[0], (int32_t)from[1]},
                                 .range = radius < UINT32_MAX ? (uint32_t)radius : UINT32_MAX,
                                 .sees_faces = true};
    cairn_vision_field* field = cairn_vision_field_create(NULL);
    const cairn_vision_error error =
        field != NULL ? look(cells, &viewer, field) : CAIRN_VISION_ERROR_OUT_OF_MEMORY;
    cli_exit code = CLI_EXIT_SUCCESS;
    if (error != CAIRN_VISION_NO_ERROR) {
        code = cli_error("%s", cairn_vision_error_text(error));
    } else if (cli_has(call, "json")) {
        print_json(cairn_vision_field_bits(field));
    } else {
        print_picture(cells, cairn_vision_field_bits(field), viewer.cell);
    }
    cairn_vision_field_destroy(field);
    return code;
}

static cli_exit run(const cli_call* call)
{
    int64_t from[2] = {0};
    if (!cli_has(call, "grid")) {
        return cli_usage_error(call, "'fov' needs --grid F.map");
    }
    if (!cli_integers(call, "from", from)) {
        return cli_usage_error(call, "'fov' needs --from X,Y");
    }
    if (!cli_has(call, "radius")) {
        return cli_usage_error(call, "'fov' needs --radius R");
    }
    cairn_report report = {0};
    cli_grid cells;
    cli_exit code = cli_finish(cli_read_grid(cli_text(call, "grid", NULL), &cells, &report), &report);
    if (code == CLI_EXIT_SUCCESS) {
        code = answer(call, &cells, from);
    }
    cli_free_grid(&cells);
    return code;
}

const cli_command cli_fov_command = {
    .name = "fov",
    .summary = "Shows the cells of a Moving AI grid that are seen from one of them.",
    .details = "Cell 0,0 is at the top left. In the picture, * is the viewer, . an open cell that\n"
               "it sees, # a wall that it sees, and ? a cell that it does not.",
    .example = "cairn fov --grid arena.map --from 24,24 --radius 10\n"
               "cairn fov --grid arena.map --from 24,24 --radius 10 --json",
    .options = CLI_OPTIONS({.name = "grid", .form = CLI_TEXT, .value_name = "F.map", .help = "The grid."},
                           {.name = "from",
                            .form = CLI_INTEGERS,
                            .value_name = "X,Y",
                            .help = "The viewer's cell.",
                            .separator = ",",
                            .count = 2},
                           {.name = "radius",
                            .form = CLI_INTEGER,
                            .value_name = "R",
                            .help = "How many cells far it sees.",
                            CAIRN_AT_LEAST(0)},
                           {.name = "json", .form = CLI_FLAG, .help = "Print the cells as JSON."}),
    .run = run,
};
