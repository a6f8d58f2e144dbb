#include "cli/gen/tiles/diagram.h"

#include "cli/gen/map.h"

#include <inttypes.h>

#define LARGEST_WANG_CELL 36 // Pixels.
#define BAR_THICKNESSES_IN_A_SIDE 24
#define BAR_LENGTHS_IN_A_SIDE 4

static const cairn_color no_color = CAIRN_RGB(0x3a3a40);

// Which third of a tile a pixel is in: -1, 0 or 1.
static int32_t third_of(int32_t pixel, int32_t cell)
{
    return (2 * pixel + 1) * 3 / (2 * cell) - 1;
}

static cairn_side nearest_side(int32_t x, int32_t y, int32_t cell)
{
    const int32_t distances[CAIRN_SIDE_COUNT] = {y, cell - 1 - x, cell - 1 - y, x};
    cairn_side nearest = CAIRN_NORTH;
    for (cairn_side side = CAIRN_EAST; side < CAIRN_SIDE_COUNT; side++) {
        nearest = distances[side] < distances[nearest] ? side : nearest;
    }
    return nearest;
}

static cairn_color wang_pixel(const cairn_wang_set* set, const cairn_tile_marks* marks, int32_t cell,
                              int32_t x, int32_t y)
{
    static const uint32_t corner_at[2][2] = {{3, 0}, {2, 1}};
    const bool in_corner = third_of(x, cell) != 0 && third_of(y, cell) != 0;
    uint16_t mark = marks->edges[nearest_side(x, y, cell)];
    if (set->type == CAIRN_WANG_CORNER || (set->type == CAIRN_WANG_MIXED && in_corner)) {
        mark = marks->corners[corner_at[2 * y / cell][2 * x / cell]];
    }
    return mark > 0 ? set->colors[mark - 1].color : no_color;
}

static void draw_diagram(const cli_gen_world* world, cli_gen_map* map)
{
    const cairn_wang_set* set = world->source->wang_set;
    const int32_t cell = map->cell;
    for (int32_t y = 0; y < map->view.canvas.height; y++) {
        for (int32_t x = 0; x < map->view.canvas.width; x++) {
            const cairn_oriented_tile* tile =
                cairn_tile_set_at(world->set, cli_gen_world_tile(world, x / cell, y / cell));
            *cairn_raster_at(&map->view.canvas, x, y) =
                wang_pixel(set, &tile->marks, cell, x % cell, y % cell);
        }
    }
    cairn_text_format(&map->title, "%s, seed %" PRIu64, set->name, world->seed);
    cli_gen_world_describe(world, &map->subtitle);
    cli_gen_legend_group(&map->legend, "Colors");
    cli_gen_legend_add(&map->legend, GEN_SWATCH, no_color, "0 none");
    for (uint32_t i = 0; i < set->color_count; i++) {
        cli_gen_legend_add(&map->legend, GEN_SWATCH, set->colors[i].color, "%u %s", i + 1,
                           set->colors[i].name);
    }
}

cairn_status cli_gen_write_diagram(const cli_gen_world* world, cairn_report* report)
{
    cli_gen_map map;
    const cairn_status status =
        cli_gen_map_begin(&map, world->source->request, world->area, 0, LARGEST_WANG_CELL, report);
    if (status == CAIRN_OK) {
        draw_diagram(world, &map);
    }
    return cli_gen_map_end(&map, status, report);
}

void cli_gen_draw_edge_bars(const cairn_raster* square, const cairn_forest_info* level,
                            const uint16_t edges[CAIRN_SIDE_COUNT])
{
    const int32_t side = square->width;
    const int32_t thickness = 1 + side / BAR_THICKNESSES_IN_A_SIDE / 2;
    const int32_t start = (side - side / BAR_LENGTHS_IN_A_SIDE) / 2;
    const int32_t length = side - 2 * start;
    const int32_t far = side - thickness;
    cairn_raster_fill(square, start, 0, length, thickness, level->edges[edges[CAIRN_NORTH]].color);
    cairn_raster_fill(square, far, start, thickness, length, level->edges[edges[CAIRN_EAST]].color);
    cairn_raster_fill(square, start, far, length, thickness, level->edges[edges[CAIRN_SOUTH]].color);
    cairn_raster_fill(square, 0, start, thickness, length, level->edges[edges[CAIRN_WEST]].color);
}
