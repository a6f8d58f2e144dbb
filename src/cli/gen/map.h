// A map being drawn, of either kind: its view in metres, its labels and its legend.
#ifndef CAIRN_SRC_CLI_GEN_MAP_H
#define CAIRN_SRC_CLI_GEN_MAP_H

#include "cli/gen/draw/labels.h"
#include "cli/gen/draw/sheet.h"
#include "cli/gen/request.h"
#include "game/map/view.h"

#define GEN_LONGEST_PICTURE_SIDE 32767 ///< Pixels.
#define GEN_MAJOR_SIGN 9.0F            ///< Pixels of radius.

typedef struct cli_gen_map {
    const cli_gen_request* request;
    cairn_tile_area cells;
    int32_t cell;           ///< Pixels to a side of a cell.
    float metres_to_a_cell; ///< 0 if cells have no size.
    cairn_map_view view;    ///< Position (0, 0) is the map's north-west corner, until it is moved.
    cli_gen_font font;
    cli_gen_labels labels;
    cli_gen_legend legend;
    cairn_text title;
    cairn_text subtitle;
} cli_gen_map;

/// Whether a picture of this many pixels is within the limits.
bool cli_gen_picture_fits(int64_t width, int64_t height);

/// Reports cells that do not fit in a picture even at one pixel each.
cairn_status cli_gen_picture_check(cairn_tile_area cells, const char* path, cairn_report* report);

/// Makes a blank map of about a screen's size, with at most `largest_cell` pixels to a cell, unless the
/// request has a scale. It must not move, and must be ended even after a failure.
cairn_status cli_gen_map_begin(cli_gen_map* map, const cli_gen_request* request, cairn_tile_area cells,
                               float metres_to_a_cell, int32_t largest_cell, cairn_report* report);

/// Whether a position in metres lies on the map.
bool cli_gen_map_shows(const cli_gen_map* map, cairn_vec2 position);

/// Draws a sign at a position in metres. `radius` is in pixels. Labels keep off it: always if that is at
/// least GEN_MAJOR_SIGN, and otherwise where they can.
void cli_gen_map_sign(const cli_gen_map* map, cli_gen_symbol symbol, cairn_vec2 position, float radius,
                      cairn_color color);

/// Labels a position in metres, if there is room.
void cli_gen_map_label(const cli_gen_map* map, cairn_vec2 position, cli_gen_leeway leeway,
                       cli_gen_text_style style, const char* text);

/// Marks a spawner, and lists its preset in the legend. Each preset has a color of its own.
void cli_gen_map_spawner(cli_gen_map* map, const char* preset, cairn_vec2 position, float radius);

/// Writes the request's picture if `status` is CAIRN_OK, and frees the map.
cairn_status cli_gen_map_end(cli_gen_map* map, cairn_status status, cairn_report* report);

#endif
