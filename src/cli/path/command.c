// `cairn path`: finds paths on a navigation mesh made from a grid.
#include "base/number.h"
#include "cli/cli.h"
#include "cli/path/queries.h"

#include <cairn/nav/path.h>

#include <inttypes.h>
#include <stdio.h>

#define TILE_SIZE 64.0F
#define LARGEST_RADIUS 64
#define SHOWN_PARTS 1e4 // Lengths and points are shown to people in ten-thousandths.

// An end is snapped only from a tile that is placed, so one beyond the grid gets a tile of solid rock.
static cairn_nav_error reach_out(cairn_navmesh* mesh, cairn_vec2 size, cairn_vec2 end, float snap)
{
    const cairn_vec2 nearest = {cairn_clamp(end.x, 0, size.x), cairn_clamp(end.y, 0, size.y)};
    const cairn_vec2 corner = {floorf(end.x / TILE_SIZE) * TILE_SIZE, floorf(end.y / TILE_SIZE) * TILE_SIZE};
    const bool has_tile = corner.x >= 0 && corner.y >= 0 && corner.x < size.x && corner.y < size.y;
    if (has_tile || snap == 0 || cairn_vec2_distance(end, nearest) > snap) {
        return CAIRN_NAV_NO_ERROR;
    }
    const cairn_vec2 half = {TILE_SIZE / 2, TILE_SIZE / 2};
    const cairn_nav_shape rock = {.form = CAIRN_NAV_BOX, .position = half, .half_size = half};
    const cairn_nav_cell cell = {(int32_t)(corner.x / TILE_SIZE), (int32_t)(corner.y / TILE_SIZE)};
    return cairn_navmesh_place_tile(mesh, cell, &rock, 1);
}

static cairn_nav_error build_mesh(const cli_call* call, const cli_grid* grid, const cli_path_queries* queries,
                                  cairn_navmesh** mesh)
{
    cairn_navmesh_def def = cairn_navmesh_defaults();
    def.agent_radius = (float)cli_number(call, "radius", 0);
    def.tile_size = TILE_SIZE;
    const cairn_nav_shape shape = {.form = CAIRN_NAV_GRID,
                                   .grid = {.cells = grid->blocked,
                                            .cell_count = grid->width * grid->height,
                                            .width = grid->width,
                                            .height = grid->height,
                                            .cell_size = 1,
                                            .walled = true}};
    const cairn_vec2 size = {(float)grid->width, (float)grid->height};
    cairn_nav_error error = cairn_navmesh_create(&def, mesh);
    error = error == CAIRN_NAV_NO_ERROR ? cairn_navmesh_cover(*mesh, cairn_vec2_make(0, 0), size) : error;
    error = error == CAIRN_NAV_NO_ERROR ? cairn_navmesh_put_shape(*mesh, 0, &shape) : error;
    const float snap = (float)cli_number(call, "snap", 0);
    for (uint32_t i = 0; i < queries->count && error == CAIRN_NAV_NO_ERROR; i++) {
        error = reach_out(*mesh, size, queries->items[i].start, snap);
        error = error == CAIRN_NAV_NO_ERROR ? reach_out(*mesh, size, queries->items[i].goal, snap) : error;
    }
    return error == CAIRN_NAV_NO_ERROR ? cairn_navmesh_update(*mesh) : error;
}

// Most coordinates are whole, and those print far quicker as integers.
static json_t* json_of_coordinate(float number)
{
    return number == floorf(number) ? json_integer((json_int_t)number) : cli_json_float(number);
}

static cli_exit print_json(const cairn_path* path)
{
    json_t* points = json_array();
    for (uint32_t i = 0; i < path->point_count && points != NULL; i++) {
        json_t* point =
            json_pack("[o, o]", json_of_coordinate(path->points[i].x), json_of_coordinate(path->points[i].y));
        if (json_array_append_new(points, point) != 0) {
            json_decref(points);
            points = NULL;
        }
    }
    return cli_print_json(json_pack("{s:s, s:o, s:o}", "status", cairn_path_status_text(path->status),
                                    "length", cli_json_double(path->length), "points", points));
}

static cairn_number_text shown(double number)
{
    return cairn_format_double(round(number * SHOWN_PARTS) / SHOWN_PARTS);
}

static void print_text(uint32_t number, cli_path_query query, const cairn_path* path)
{
    cli_print("%" PRIu32 ": %s", number, cairn_path_status_text(path->status));
    if (path->point_count == 0) {
        cli_print(", from (%s, %s) to (%s, %s)\n", cairn_format_float(query.start.x).text,
                  cairn_format_float(query.start.y).text, cairn_format_float(query.goal.x).text,
                  cairn_format_float(query.goal.y).text);
        return;
    }
    cli_print(", length %s:", shown(path->length).text);
    for (uint32_t i = 0; i < path->point_count; i++) {
        cli_print(" (%s, %s)", shown((double)path->points[i].x).text, shown((double)path->points[i].y).text);
    }
    cli_print("\n");
}

static cli_exit answer(const cli_call* call, const cairn_navmesh* mesh, const cli_path_queries* queries)
{
    cairn_nav_query* finder = cairn_nav_query_create(NULL);
    cli_exit code =
        finder != NULL ? CLI_EXIT_SUCCESS : cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    cairn_path_request request = {.snap = (float)cli_number(call, "snap", 0),
                                  .is_exact = cli_has(call, "exact"),
                                  .allows_partial = cli_has(call, "partial")};
    for (uint32_t i = 0; i < queries->count && code == CLI_EXIT_SUCCESS && ferror(stdout) == 0; i++) {
        request.start = queries->items[i].start;
        request.goal = queries->items[i].goal;
        cairn_path path;
        const cairn_status status = cairn_nav_find_path(finder, mesh, &request, &path);
        // All of this world is there, so what lies beyond its tiles is not waiting for one.
        path.status = path.status == CAIRN_PATH_NOT_READY ? CAIRN_PATH_OFF_MESH : path.status;
        if (status != CAIRN_OK) {
            code = cli_error("%s", cairn_status_text(status));
        } else if (cli_has(call, "json")) {
            code = print_json(&path);
        } else {
            print_text(i + 1, queries->items[i], &path);
        }
    }
    cairn_nav_query_destroy(finder);
    return code;
}

static cli_exit run(const cli_call* call)
{
    if (!cli_has(call, "grid") || !cli_has(call, "queries")) {
        return cli_usage_error(call, "'path' needs %s",
                               cli_has(call, "grid") ? "--queries F.scen" : "--grid F.map");
    }
    cairn_report report = {0};
    cli_grid grid;
    cli_path_queries queries = {0};
    cairn_navmesh* mesh = NULL;
    cairn_status status = cli_read_grid(cli_text(call, "grid", NULL), &grid, &report);
    if (status == CAIRN_OK) {
        status = cli_read_path_queries(cli_text(call, "queries", NULL), &grid, &queries, &report);
    }
    const cairn_nav_error error =
        status == CAIRN_OK ? build_mesh(call, &grid, &queries, &mesh) : CAIRN_NAV_NO_ERROR;
    if (error != CAIRN_NAV_NO_ERROR) {
        status = cairn_report_error(&report, (cairn_place){.file = cli_text(call, "grid", NULL)},
                                    "cannot make a mesh of this grid: %s", cairn_nav_error_text(error));
    }
    cli_exit code = cli_finish(status, &report);
    if (code == CLI_EXIT_SUCCESS) {
        code = answer(call, mesh, &queries);
    }
    cairn_navmesh_destroy(mesh);
    CAIRN_ARRAY_FREE((cairn_allocator){0}, &queries);
    cli_free_grid(&grid);
    return code;
}

const cli_command cli_path_command = {
    .name = "path",
    .summary = "Finds paths on a navigation mesh made from a Moving AI grid.",
    .details = "Coordinates are points: (0, 0) is the top-left corner of the grid, and a cell is\n"
               "1 across. Each query gets a line with its status: complete, partial, unreachable\n"
               "or off_mesh.",
    .example = "cairn path --grid arena.map --queries arena.map.scen --exact --json\n"
               "cairn path --grid arena.map --queries arena.map.scen --radius 0.4 --snap 0.6",
    .options = CLI_OPTIONS(
        {.name = "grid", .form = CLI_TEXT, .value_name = "F.map", .help = "The grid."},
        {.name = "queries", .form = CLI_TEXT, .value_name = "F.scen", .help = "The starts and goals."},
        {.name = "radius",
         .form = CLI_NUMBER,
         .value_name = "R",
         .help = "Keep this far from blocked cells. 0 by default.",
         CAIRN_RANGE(0, LARGEST_RADIUS)},
        {.name = "exact",
         .form = CLI_FLAG,
         .help = "Find the very shortest paths. Otherwise they may be 1% longer."},
        {.name = "snap",
         .form = CLI_NUMBER,
         .value_name = "D",
         .help = "Move a start or goal up to this far to bring it onto the mesh. 0 by default.",
         CAIRN_RANGE(0, CLI_GRID_SIDE_LIMIT)},
        {.name = "partial",
         .form = CLI_FLAG,
         .help = "Go as near as can be to a goal that cannot be reached."},
        {.name = "json", .form = CLI_FLAG, .help = "Print a line of JSON for each query."}),
    .run = run,
};
