// Shapes are given for a radius of 1. A sign has a rim, so that it shows on any ground.
#include "cli/gen/draw/symbol.h"

const cairn_color cli_gen_ink = CAIRN_RGB(0x24262b);
const cairn_color cli_gen_faint_ink = CAIRN_RGB(0x62656c);
const cairn_color cli_gen_paper = CAIRN_RGB(0xfaf8f2);
const cairn_color cli_gen_white = CAIRN_RGB(0xffffff);
const cairn_color cli_gen_start_color = CAIRN_RGB(0x1558d6);
const cairn_color cli_gen_blocked_color = CAIRN_RGB(0xe01b1b);

static const float rim_width = 1.3F; // Pixels.
static const cairn_vec2 east = {1, 0};
static const cairn_vec2 north = {0, -1};

typedef struct sign {
    const cairn_raster* canvas;
    cairn_vec2 middle;
    float radius;
} sign;

cairn_color cli_gen_distinct_color(uint32_t index)
{
    static const cairn_color colors[] = {
        CAIRN_RGB(0xe69500), CAIRN_RGB(0xb5309a), CAIRN_RGB(0x009e8e), CAIRN_RGB(0x6a4fd8),
        CAIRN_RGB(0xd9542b), CAIRN_RGB(0x2b9bdc), CAIRN_RGB(0x7c9a12), CAIRN_RGB(0x8c5a32),
        CAIRN_RGB(0xef6fa0), CAIRN_RGB(0x55657a),
    };
    return colors[index % (sizeof colors / sizeof *colors)];
}

static cairn_vec2 at(sign mark, float x, float y)
{
    return cairn_vec2_make(mark.middle.x + x * mark.radius, mark.middle.y + y * mark.radius);
}

static void draw_block(sign mark, cairn_vec2 middle, cairn_vec2 half, float rim, cairn_color color)
{
    const cairn_vec2 grown = {half.x * mark.radius + rim, half.y * mark.radius + rim};
    cairn_raster_box(mark.canvas, (cairn_raster_frame){at(mark, middle.x, middle.y), grown, east}, color);
}

static void draw_rimmed_star(sign mark, uint32_t points, float waist, cairn_color color)
{
    const cairn_raster_frame frame = {mark.middle, {mark.radius, mark.radius}, north};
    cairn_raster_star(mark.canvas, frame, points, waist, rim_width, cli_gen_white);
    cairn_raster_star(mark.canvas, frame, points, waist, 0, color);
}

static void draw_badge(sign mark, cairn_color color)
{
    cairn_raster_disc(mark.canvas, mark.middle, mark.radius + rim_width, cli_gen_white);
    cairn_raster_disc(mark.canvas, mark.middle, mark.radius, color);
}

static void draw_stairs(sign mark)
{
    const cairn_vec2 steps[] = {at(mark, -0.55F, -0.55F), at(mark, -0.18F, -0.55F), at(mark, -0.18F, -0.2F),
                                at(mark, 0.2F, -0.2F),    at(mark, 0.2F, 0.15F),    at(mark, 0.58F, 0.15F),
                                at(mark, 0.58F, 0.5F),    at(mark, -0.55F, 0.5F)};
    cairn_raster_polygon(mark.canvas, steps, sizeof steps / sizeof *steps, 0, cli_gen_white);
}

static void draw_key(sign mark, float rim, cairn_color color)
{
    const float width = 0.3F * mark.radius + 2 * rim;
    cairn_raster_ring(mark.canvas, at(mark, -0.6F, 0), 0.42F * mark.radius, width, color);
    cairn_raster_line(mark.canvas, at(mark, -0.15F, 0), at(mark, 1.05F, 0), width, color);
    cairn_raster_line(mark.canvas, at(mark, 1.0F, 0), at(mark, 1.0F, 0.45F), width, color);
    cairn_raster_line(mark.canvas, at(mark, 0.5F, 0), at(mark, 0.5F, 0.38F), width, color);
}

static void draw_padlock(sign mark, float rim, cairn_color color)
{
    cairn_raster_ring(mark.canvas, at(mark, 0, -0.35F), 0.48F * mark.radius, 0.26F * mark.radius + 2 * rim,
                      color);
    draw_block(mark, cairn_vec2_make(0, 0.35F), cairn_vec2_make(0.78F, 0.6F), rim, color);
}

void cli_gen_draw_arrowhead(const cairn_raster* canvas, cairn_vec2 middle, cairn_vec2 reach,
                            cairn_color color)
{
    cairn_vec2 corners[] = {{1, 0}, {-0.8F, 0.8F}, {-0.4F, 0}, {-0.8F, -0.8F}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        corners[i] = cairn_vec2_add(middle, cairn_vec2_turn(corners[i], reach));
    }
    cairn_raster_polygon(canvas, corners, CAIRN_COUNT_OF(corners), rim_width / 2, cli_gen_white);
    cairn_raster_polygon(canvas, corners, CAIRN_COUNT_OF(corners), 0, color);
}

void cli_gen_draw_symbol(const cairn_raster* canvas, cli_gen_symbol symbol, cairn_vec2 middle, float radius,
                         cairn_color color)
{
    const sign mark = {canvas, middle, radius};
    const cairn_vec2 centered = {0, 0};
    switch (symbol) {
    case GEN_NO_SYMBOL:
        break;
    case GEN_SWATCH:
        draw_block(mark, centered, cairn_vec2_make(1, 1), 0, cairn_mix_colors(color, cli_gen_ink, 0.45F));
        draw_block(mark, centered, cairn_vec2_make(1, 1), -1, color);
        break;
    case GEN_BAR:
        draw_block(mark, centered, cairn_vec2_make(1.2F, 0.3F), 0, color);
        break;
    case GEN_ARROW:
        cairn_raster_line(canvas, at(mark, -1.2F, 0), at(mark, 1.2F, 0), 0.3F * radius, color);
        cli_gen_draw_arrowhead(canvas, middle, cairn_vec2_scale(east, 0.8F * radius), color);
        break;
    case GEN_DOT:
        cairn_raster_disc(canvas, middle, radius, color);
        break;
    case GEN_DOTS:
        for (int32_t i = -1; i <= 1; i++) {
            cairn_raster_disc(canvas, at(mark, (float)i, 0), 0.3F * radius, color);
        }
        break;
    case GEN_RIPPLE:
        cairn_raster_disc(canvas, middle, radius, cairn_fade_color(cli_gen_white, 0.6F));
        cairn_raster_ring(canvas, middle, 0.8F * radius, 0.3F * radius, color);
        cairn_raster_disc(canvas, middle, 0.35F * radius, color);
        break;
    case GEN_TRIANGLE:
        draw_rimmed_star(mark, 3, 0.5F, color);
        break;
    case GEN_STAR:
        draw_rimmed_star(mark, 5, 0.5F, color);
        break;
    case GEN_TARGET:
        draw_badge(mark, color);
        cairn_raster_ring(canvas, middle, 0.5F * radius, 0.25F * radius, cli_gen_white);
        break;
    case GEN_STAIRS:
        draw_badge(mark, color);
        draw_stairs(mark);
        break;
    case GEN_KEY:
        draw_key(mark, rim_width, cli_gen_white);
        draw_key(mark, 0, color);
        break;
    case GEN_PADLOCK:
        draw_padlock(mark, rim_width, cli_gen_white);
        draw_padlock(mark, 0, color);
        cairn_raster_line(canvas, at(mark, 0, 0.2F), at(mark, 0, 0.55F), 0.25F * radius, cli_gen_white);
        break;
    }
}
