#include "cli/gen/draw/sheet.h"

#include "cli/gen/draw/image.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Pixels.
enum {
    MARGIN = 20,
    TITLE_SIZE = 26,
    TEXT_SIZE = 15,
    NUMBER_SIZE = 13,
    MAP_TOP = 96,
    TICK = 5,
    LEAST_TICK_GAP = 16,
    FOOT = 54,
    SCALE_BAR_HEIGHT = 6,
    LONGEST_SCALE_BAR = 220,
    SCALE_BAR_PARTS = 4,
    LEGEND_WIDTH = 250,
    LEGEND_ROW = 20,
    LEGEND_GROUP_GAP = 10,
    SYMBOL_RADIUS = 7,
    SYMBOL_COLUMN = 26,
    LEAST_MAP_ROOM = 320,
};

typedef struct page {
    const cli_gen_sheet* sheet;
    const cairn_raster* map;
    cairn_raster canvas;
    int32_t map_left;
} page;

typedef struct numeral {
    char text[sizeof "-9223372036854775808 m"];
} numeral;

void cli_gen_legend_group(cli_gen_legend* legend, const char* heading)
{
    legend->heading = heading;
}

void cli_gen_legend_add(cli_gen_legend* legend, cli_gen_symbol symbol, cairn_color color, const char* format,
                        ...)
{
    cli_gen_legend_row row = {.symbol = symbol, .color = color};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row.text, sizeof row.text, format, arguments);
    va_end(arguments);
    for (uint32_t i = 0; i < legend->count; i++) {
        if (legend->rows[i].symbol == symbol && strcmp(legend->rows[i].text, row.text) == 0) {
            return;
        }
    }
    if (legend->count + 2 > GEN_MOST_LEGEND_ROWS) {
        legend->left_out++;
        return;
    }
    if (legend->heading != NULL) {
        snprintf(legend->rows[legend->count++].text, sizeof row.text, "%s", legend->heading);
        legend->heading = NULL;
    }
    legend->rows[legend->count++] = row;
}

static cli_gen_text_style style_of(int32_t size, cairn_color ink)
{
    return (cli_gen_text_style){.size = size, .ink = ink};
}

static numeral spell(int64_t number, const char* unit)
{
    numeral result;
    snprintf(result.text, sizeof result.text, "%" PRId64 "%s", number, unit);
    return result;
}

static int32_t widest_number(const cli_gen_font* font, int64_t first, int64_t count)
{
    const cli_gen_text_style style = style_of(NUMBER_SIZE, cli_gen_ink);
    const int32_t low = cli_gen_text_width(font, style, spell(first, "").text);
    const int32_t high = cli_gen_text_width(font, style, spell(first + count - 1, "").text);
    return low > high ? low : high;
}

// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
static int64_t round_step(double least)
{
    static const int64_t digits[] = {1, 2, 5};
    for (int64_t power = 1;; power *= 10) {
        for (uint32_t i = 0; i < sizeof digits / sizeof *digits; i++) {
            if ((double)(digits[i] * power) >= least) {
                return digits[i] * power;
            }
        }
    }
}

// A tick marks the middle of its cell.
static void draw_axis(const page* on, bool is_across)
{
    const cli_gen_font* font = on->sheet->font;
    const cairn_tile_area cells = on->sheet->cells;
    const int64_t first = is_across ? cells.x : cells.y;
    const int64_t count = is_across ? cells.width : cells.height;
    const double cell = (is_across ? on->map->width : on->map->height) / (double)count;
    const int32_t room = (is_across ? widest_number(font, first, count) : NUMBER_SIZE) + LEAST_TICK_GAP;
    const int64_t step = round_step(room / cell);
    const int64_t to_round = (step - first % step) % step;
    const cli_gen_text_style style = style_of(NUMBER_SIZE, cli_gen_faint_ink);
    for (int64_t i = to_round < count ? to_round : 0; i < count; i += step) {
        const numeral number = spell(first + i, "");
        const int32_t width = cli_gen_text_width(font, style, number.text);
        const int32_t along = (int32_t)(((double)i + 0.5) * cell);
        if (is_across) {
            cairn_raster_fill(&on->canvas, on->map_left + along, MAP_TOP - TICK, 1, TICK, cli_gen_ink);
            cli_gen_draw_text(&on->canvas, font, style, on->map_left + along - width / 2,
                              MAP_TOP - TICK - NUMBER_SIZE - 2, number.text);
        } else {
            cairn_raster_fill(&on->canvas, on->map_left - TICK, MAP_TOP + along, TICK, 1, cli_gen_ink);
            cli_gen_draw_text(&on->canvas, font, style, on->map_left - 2 * TICK - width,
                              MAP_TOP + along - NUMBER_SIZE / 2, number.text);
        }
    }
}

static void draw_scale_bar(const page* on)
{
    const cli_gen_sheet* sheet = on->sheet;
    const double scale = on->map->width / ((double)sheet->cells.width * (double)sheet->metres_to_a_cell);
    const double widest_gap_between_steps = 2.5;
    const int64_t metres = round_step(LONGEST_SCALE_BAR / widest_gap_between_steps / scale);
    const int32_t length = (int32_t)((double)metres * scale + 0.5);
    const int32_t top = MAP_TOP + on->map->height + MARGIN;
    cairn_raster_fill(&on->canvas, on->map_left - 1, top - 1, length + 2, SCALE_BAR_HEIGHT + 2, cli_gen_ink);
    for (int32_t i = 1; i < SCALE_BAR_PARTS; i += 2) {
        const int32_t left = length * i / SCALE_BAR_PARTS;
        cairn_raster_fill(&on->canvas, on->map_left + left, top, length * (i + 1) / SCALE_BAR_PARTS - left,
                          SCALE_BAR_HEIGHT, cli_gen_white);
    }
    cli_gen_draw_text(&on->canvas, sheet->font, style_of(TEXT_SIZE, cli_gen_ink),
                      on->map_left + length + 2 * TICK, top + (SCALE_BAR_HEIGHT - TEXT_SIZE) / 2,
                      spell(metres, " m").text);
}

static int32_t row_top(const cli_gen_legend* legend, uint32_t row)
{
    int32_t top = (int32_t)row * LEGEND_ROW;
    for (uint32_t i = 1; i <= row && i < legend->count; i++) {
        top += legend->rows[i].symbol == GEN_NO_SYMBOL ? LEGEND_GROUP_GAP : 0;
    }
    return top;
}

// A narrow map is given the width of its scale bar and subtitle.
static int32_t room_for(const cairn_raster* map)
{
    return map->width > LEAST_MAP_ROOM ? map->width : LEAST_MAP_ROOM;
}

static void draw_legend(const page* on)
{
    const cli_gen_legend* legend = on->sheet->legend;
    const int32_t left = on->map_left + room_for(on->map) + MARGIN;
    cli_gen_text_style style = style_of(TEXT_SIZE, cli_gen_ink);
    style.most_width = LEGEND_WIDTH - SYMBOL_COLUMN;
    for (uint32_t i = 0; i < legend->count; i++) {
        const cli_gen_legend_row* row = &legend->rows[i];
        const int32_t top = MAP_TOP + row_top(legend, i);
        const cairn_vec2 middle = {(float)(left + SYMBOL_RADIUS + 1), (float)(top + SYMBOL_RADIUS + 1)};
        style.is_bold = row->symbol == GEN_NO_SYMBOL;
        cli_gen_draw_symbol(&on->canvas, row->symbol, middle, SYMBOL_RADIUS, row->color);
        cli_gen_draw_text(&on->canvas, on->sheet->font, style, left + (style.is_bold ? 0 : SYMBOL_COLUMN),
                          top, row->text);
    }
    if (legend->left_out > 0) {
        cli_gen_draw_text(&on->canvas, on->sheet->font, style_of(TEXT_SIZE, cli_gen_faint_ink), left,
                          MAP_TOP + row_top(legend, legend->count), "and more");
    }
}

static void draw_page(const page* on)
{
    const cli_gen_sheet* sheet = on->sheet;
    const cairn_raster* map = on->map;
    cairn_raster_fill(&on->canvas, 0, 0, on->canvas.width, on->canvas.height, cli_gen_paper);
    cairn_raster_fill(&on->canvas, on->map_left - 1, MAP_TOP - 1, map->width + 2, map->height + 2,
                      cli_gen_ink);
    for (int32_t y = 0; y < map->height; y++) {
        memcpy(cairn_raster_at(&on->canvas, on->map_left, MAP_TOP + y), cairn_raster_at(map, 0, y),
               (size_t)map->width * sizeof *map->pixels);
    }
    const int32_t room = on->canvas.width - on->map_left - MARGIN;
    const cli_gen_text_style title = {
        .size = TITLE_SIZE, .is_bold = true, .ink = cli_gen_ink, .most_width = room};
    const cli_gen_text_style subtitle = {.size = TEXT_SIZE, .ink = cli_gen_faint_ink, .most_width = room};
    cli_gen_draw_text(&on->canvas, sheet->font, title, on->map_left, MARGIN - TICK, sheet->title);
    cli_gen_draw_text(&on->canvas, sheet->font, subtitle, on->map_left, MARGIN + TITLE_SIZE, sheet->subtitle);
    draw_axis(on, true);
    draw_axis(on, false);
    if (sheet->metres_to_a_cell > 0) {
        draw_scale_bar(on);
    }
    draw_legend(on);
}

cairn_status cli_gen_sheet_write(const cli_gen_sheet* sheet, const cairn_raster* map, const char* path,
                                 cairn_report* report)
{
    const int32_t left = MARGIN + widest_number(sheet->font, sheet->cells.y, sheet->cells.height) + 2 * TICK;
    const int32_t width = left + room_for(map) + MARGIN + LEGEND_WIDTH + TICK;
    const int32_t beside = row_top(sheet->legend, sheet->legend->count) + LEGEND_ROW + MARGIN;
    const int32_t height = MAP_TOP + (map->height + FOOT > beside ? map->height + FOOT : beside);
    page on = {sheet, map, cairn_raster_create(width, height), left};
    if (on.canvas.pixels == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    draw_page(&on);
    const cairn_status status = cli_gen_image_write(&on.canvas, path, report);
    cairn_raster_free(&on.canvas);
    return status;
}
