// Reads a grid in the format of the Moving AI benchmarks:
//
//     type octile
//     height 2
//     width 4
//     map
//     ..@.
//     T...
#ifndef CAIRN_SRC_CLI_GRID_FILE_H
#define CAIRN_SRC_CLI_GRID_FILE_H

#include <cairn/base/report.h>

enum {
    CLI_GRID_SIDE_LIMIT = 4096
};

typedef struct cli_grid {
    uint32_t width;
    uint32_t height;
    uint8_t* blocked; ///< 1 or 0 for each cell, row by row from the top.
} cli_grid;

/// The caller frees the grid, whatever this returns.
CAIRN_MUST_USE cairn_status cli_read_grid(const char* path, cli_grid* grid, cairn_report* report);

void cli_free_grid(cli_grid* grid);

#endif
