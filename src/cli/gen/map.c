#include "cli/gen/map.h"

#include "cli/gen/draw/image.h"

#include <string.h>

#define MOST_PIXELS ((int64_t)CAIRN_MAX_TILE_CELLS)
#define USUAL_SIDE 1280 // Pixels.

bool cli_gen_picture_fits(int64_t width, int64_t height)
{
    return width <= GEN_LONGEST_PICTURE_SIDE && height <= GEN_LONGEST_PICTURE_SIDE &&
           width * height <= MOST_PIXELS;
}

cairn_status cli_gen_picture_check(cairn_tile_area cells, const char* path, cairn_report* report)
{
    if (cli_gen_picture_fits(cells.width, cells.height)) {
        return CAIRN_OK;
    }
    return cairn_report_error(report, (cairn_place){.file = path},
                              "%dx%d cells are too long to draw: a picture's side is at most %d pixels",
                              cells.width, cells.height, GEN_LONGEST_PICTURE_SIDE);
}

static int32_t choose_cell(const cli_gen_request* request, cairn_tile_area cells, int32_t largest,
                           cairn_report* report)
{
    const int32_t usual = USUAL_SIDE / (cells.width > cells.height ? cells.width : cells.height);
    int32_t cell =
        request->scale > 0 ? request->scale : (int32_t)cairn_clamp((float)usual, 1, (float)largest);
    while (!cli_gen_picture_fits((int64_t)cells.width * cell, (int64_t)cells.height * cell)) {
        cell--;
    }
    if (cell < request->scale) {
        cairn_report_add(report, CAIRN_NOTE, (cairn_place){0},
                         "the picture is scaled down to %d pixel%s a cell", cell,
                         cairn_plural((uint64_t)cell));
    }
    return cell;
}

cairn_status cli_gen_map_begin(cli_gen_map* map, const cli_gen_request* request, cairn_tile_area cells,
                               float metres_to_a_cell, int32_t largest_cell, cairn_report* report)
{
    *map = (cli_gen_map){.request = request, .cells = cells, .metres_to_a_cell = metres_to_a_cell};
    const cairn_status status = cli_gen_picture_check(cells, request->png, report);
    if (status != CAIRN_OK) {
        return status;
    }
    map->cell = choose_cell(request, cells, largest_cell, report);
    map->view.canvas = cairn_raster_create(cells.width * map->cell, cells.height * map->cell);
    map->view.scale = (float)map->cell / (metres_to_a_cell > 0 ? metres_to_a_cell : 1);
    map->font = cli_gen_font_load();
    map->labels = cli_gen_labels_create(&map->view.canvas, &map->font);
    return map->view.canvas.pixels != NULL && map->labels.taken != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

bool cli_gen_map_shows(const cli_gen_map* map, cairn_vec2 position)
{
    const cairn_vec2 point = cairn_map_view_point(&map->view, position);
    return point.x >= 0 && point.y >= 0 && point.x < (float)map->view.canvas.width &&
           point.y < (float)map->view.canvas.height;
}

void cli_gen_map_sign(const cli_gen_map* map, cli_gen_symbol symbol, cairn_vec2 position, float radius,
                      cairn_color color)
{
    const cairn_vec2 point = cairn_map_view_point(&map->view, position);
    cli_gen_draw_symbol(&map->view.canvas, symbol, point, radius, color);
    cli_gen_labels_avoid(&map->labels, point, radius, radius < GEN_MAJOR_SIGN ? GEN_MINOR : GEN_MAJOR);
}

void cli_gen_map_label(const cli_gen_map* map, cairn_vec2 position, cli_gen_leeway leeway,
                       cli_gen_text_style style, const char* text)
{
    style.halo = cairn_fade_color(cli_gen_white, 0.9F);
    cli_gen_labels_add(&map->labels, cairn_map_view_point(&map->view, position), leeway, style, text);
}

void cli_gen_map_spawner(cli_gen_map* map, const char* preset, cairn_vec2 position, float radius)
{
    static const cairn_color colors[] = {CAIRN_RGB(0xd92b2b), CAIRN_RGB(0x2b2b33), CAIRN_RGB(0xf07818),
                                         CAIRN_RGB(0x8e1f6b), CAIRN_RGB(0x1f7fa8), CAIRN_RGB(0xf06aa8),
                                         CAIRN_RGB(0x8a5a2b), CAIRN_RGB(0xb59a00)};
    uint32_t earlier = 0;
    for (uint32_t i = 0; i < map->legend.count && strcmp(map->legend.rows[i].text, preset) != 0; i++) {
        earlier += map->legend.rows[i].symbol == GEN_TRIANGLE ? 1U : 0U;
    }
    const cairn_color color = colors[earlier % CAIRN_COUNT_OF(colors)];
    cli_gen_legend_add(&map->legend, GEN_TRIANGLE, color, "%s", preset);
    cli_gen_map_sign(map, GEN_TRIANGLE, position, radius, color);
}

cairn_status cli_gen_map_end(cli_gen_map* map, cairn_status status, cairn_report* report)
{
    const cli_gen_sheet sheet = {.font = &map->font,
                                 .title = cairn_text_string(&map->title),
                                 .subtitle = cairn_text_string(&map->subtitle),
                                 .legend = &map->legend,
                                 .cells = map->cells,
                                 .metres_to_a_cell = map->metres_to_a_cell};
    if (status == CAIRN_OK && (map->title.failed || map->subtitle.failed)) {
        status = CAIRN_OUT_OF_MEMORY;
    }
    if (status == CAIRN_OK) {
        status = map->request->is_bare
                     ? cli_gen_image_write(&map->view.canvas, map->request->png, report)
                     : cli_gen_sheet_write(&sheet, &map->view.canvas, map->request->png, report);
    }
    cairn_text_free(&map->title);
    cairn_text_free(&map->subtitle);
    cli_gen_labels_free(&map->labels);
    cli_gen_font_free(&map->font);
    cairn_raster_free(&map->view.canvas);
    return status;
}
