// The page round a map: its title, axes, scale bar and legend.
#ifndef CAIRN_SRC_CLI_GEN_DRAW_SHEET_H
#define CAIRN_SRC_CLI_GEN_DRAW_SHEET_H

#include "cli/gen/draw/font.h"
#include "cli/gen/draw/symbol.h"

#include <cairn/base/report.h>
#include <cairn/tiles.h>

#define GEN_MOST_LEGEND_ROWS 56U
#define GEN_LONGEST_LEGEND_TEXT 96U

typedef struct cli_gen_legend_row {
    cli_gen_symbol symbol; ///< A heading has none.
    cairn_color color;
    char text[GEN_LONGEST_LEGEND_TEXT];
} cli_gen_legend_row;

/// Zeroed, it is empty.
typedef struct cli_gen_legend {
    cli_gen_legend_row rows[GEN_MOST_LEGEND_ROWS];
    uint32_t count;
    uint32_t left_out;
    const char* heading; ///< It waits for its first row.
} cli_gen_legend;

/// Starts a group, which shows only if it gets a row. The text must outlive the legend.
void cli_gen_legend_group(cli_gen_legend* legend, const char* heading);

/// Adds a row, unless the same one is there. Those that find no room are counted.
CAIRN_PRINTF(4, 5)
void cli_gen_legend_add(cli_gen_legend* legend, cli_gen_symbol symbol, cairn_color color, const char* format,
                        ...);

typedef struct cli_gen_sheet {
    const cli_gen_font* font;
    const char* title;
    const char* subtitle;
    const cli_gen_legend* legend;
    cairn_tile_area cells;  ///< What the map shows, for the numbers on its axes.
    float metres_to_a_cell; ///< 0 for no scale bar.
} cli_gen_sheet;

/// Writes a PNG file of a map on its sheet. Failures are reported.
cairn_status cli_gen_sheet_write(const cli_gen_sheet* sheet, const cairn_raster* map, const char* path,
                                 cairn_report* report);

#endif
