// A line is first drawn as coverage into a mask, from which both its halo and its letters are painted.
#include "cli/gen/draw/font.h"

#include "base/check.h"

enum {
    HALO = 2, // Pixels.
    MARGIN = 2 * HALO,
    MASK_WIDTH = GEN_WIDEST_TEXT + 2 * MARGIN,
    MASK_HEIGHT = GEN_LARGEST_TEXT + 2 * MARGIN,
    DOT_COUNT = 3,
};

typedef struct mask {
    uint8_t coverage[MASK_HEIGHT][MASK_WIDTH];
} mask;

typedef struct pen {
    const cairn_typeface* face;
    int32_t size;
} pen;

cli_gen_font cli_gen_font_load(void)
{
    return (cli_gen_font){cairn_typeface_load((cairn_allocator){0}, CAIRN_FONT_PLAIN),
                          cairn_typeface_load((cairn_allocator){0}, CAIRN_FONT_BOLD)};
}

void cli_gen_font_free(cli_gen_font* font)
{
    cairn_typeface_free(&font->plain);
    cairn_typeface_free(&font->bold);
}

static pen pen_for(const cli_gen_font* font, cli_gen_text_style style)
{
    CAIRN_ASSERT(style.size > 0 && style.size <= GEN_LARGEST_TEXT);
    return (pen){style.is_bold ? &font->bold : &font->plain, style.size};
}

static float advance_of(pen tip, uint32_t letter)
{
    return cairn_letter_advance(tip.face, tip.size, letter);
}

static void mark(mask* line, int32_t x, int32_t y, uint8_t coverage)
{
    if (x >= -HALO && x < GEN_WIDEST_TEXT + HALO && y >= -HALO && y < GEN_LARGEST_TEXT + HALO) {
        uint8_t* pixel = &line->coverage[y + MARGIN][x + MARGIN];
        *pixel = coverage > *pixel ? coverage : *pixel;
    }
}

static void stamp(mask* line, pen tip, uint32_t letter, float left)
{
    cairn_glyph glyph;
    cairn_letter_glyph(tip.face, tip.size, letter, left - floorf(left), &glyph);
    for (int32_t y = 0; y < glyph.height; y++) {
        for (int32_t x = 0; x < glyph.width; x++) {
            mark(line, (int32_t)left + glyph.left + x, glyph.top + y, glyph.coverage[y][x]);
        }
    }
}

// Returns where the next letter goes. With no mask it only measures.
static float put_letter(mask* line, pen tip, uint32_t letter, float left)
{
    if (line != NULL) {
        stamp(line, tip, letter, left);
    }
    return left + advance_of(tip, letter);
}

// Returns the line's width.
static int32_t lay_out(mask* line, const cli_gen_font* font, cli_gen_text_style style, const char* text)
{
    const pen tip = pen_for(font, style);
    const bool has_limit = style.most_width > 0 && style.most_width < GEN_WIDEST_TEXT;
    const float limit = (float)(has_limit ? style.most_width : GEN_WIDEST_TEXT);
    float whole = 0;
    for (const char* at = text; *at != '\0' && whole <= limit;) {
        whole += advance_of(tip, cairn_take_letter(&at));
    }
    const float room = whole > limit ? limit - DOT_COUNT * advance_of(tip, '.') : limit;
    float left = 0;
    while (*text != '\0') {
        const uint32_t letter = cairn_take_letter(&text);
        if (left + advance_of(tip, letter) > room) {
            break;
        }
        left = put_letter(line, tip, letter, left);
    }
    for (uint32_t i = 0; i < DOT_COUNT && whole > limit; i++) {
        left = put_letter(line, tip, '.', left);
    }
    return (int32_t)ceilf(left);
}

int32_t cli_gen_text_width(const cli_gen_font* font, cli_gen_text_style style, const char* text)
{
    return lay_out(NULL, font, style, text);
}

static float halo_at(const mask* line, int32_t x, int32_t y)
{
    uint32_t sum = 0;
    for (int32_t down = -HALO; down <= HALO; down++) {
        for (int32_t across = -HALO; across <= HALO; across++) {
            const bool is_near = down * down + across * across <= HALO * HALO + 1;
            sum += is_near ? line->coverage[y + MARGIN + down][x + MARGIN + across] : 0U;
        }
    }
    return (float)sum / UINT8_MAX;
}

void cli_gen_draw_text(const cairn_raster* canvas, const cli_gen_font* font, cli_gen_text_style style,
                       int32_t x, int32_t y, const char* text)
{
    mask line = {0};
    const int32_t width = lay_out(&line, font, style, text);
    for (int32_t row = -HALO; row < style.size + HALO; row++) {
        for (int32_t column = -HALO; column < width + HALO && column < GEN_WIDEST_TEXT + HALO; column++) {
            if (style.halo.alpha > 0) {
                cairn_raster_blend(canvas, x + column, y + row,
                                   cairn_fade_color(style.halo, halo_at(&line, column, row)));
            }
            const float coverage = (float)line.coverage[row + MARGIN][column + MARGIN] / UINT8_MAX;
            cairn_raster_blend(canvas, x + column, y + row, cairn_fade_color(style.ink, coverage));
        }
    }
}
