// Reads a scenario file of the Moving AI benchmarks: a line with the version, and then for each query
//
//     bucket  map  width  height  start-x  start-y  goal-x  goal-y  cost
#ifndef CAIRN_SRC_CLI_PATH_QUERIES_H
#define CAIRN_SRC_CLI_PATH_QUERIES_H

#include "base/array.h"
#include "cli/grid_file.h"

#include <cairn/base/math.h>

typedef struct cli_path_query {
    cairn_vec2 start;
    cairn_vec2 goal;
} cli_path_query;

typedef CAIRN_ARRAY(cli_path_query) cli_path_queries;

/// Each query must be for a grid of this size. The caller frees the array, whatever this returns.
CAIRN_MUST_USE cairn_status cli_read_path_queries(const char* path, const cli_grid* grid,
                                                  cli_path_queries* queries, cairn_report* report);

#endif
