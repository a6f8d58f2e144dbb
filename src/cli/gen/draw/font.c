// A line is first drawn as coverage into a mask, from which both its halo and its letters are painted.
#include "cli/gen/draw/font.h"

#include "base/check.h"
#include "base/file.h"

#include <stb_easy_font.h>
#include <string.h>

enum {
    HALO = 2, // Pixels.
    MARGIN = 2 * HALO,
    MASK_WIDTH = GEN_WIDEST_TEXT + 2 * MARGIN,
    MASK_HEIGHT = GEN_LARGEST_TEXT + 2 * MARGIN,
    LARGEST_GLYPH = 2 * GEN_LARGEST_TEXT,
    DOT_COUNT = 3,
    BUILT_IN_SIZE = 10,
    MOST_STROKE_CORNERS = 64,
    FIRST_ACCENTED = 0xC0,
    FIRST_PRINTABLE_LATIN = 0xA0,
    REPLACEMENT = 0xFFFD,
};

typedef struct mask {
    uint8_t coverage[MASK_HEIGHT][MASK_WIDTH];
} mask;

// As stb_easy_font writes them, clockwise from the top left.
typedef struct stroke_corner {
    cairn_vec3 position;
    cairn_color color;
} stroke_corner;

typedef struct pen {
    const stbtt_fontinfo* face; // Null for the built-in font.
    float scale;
    int32_t size;
} pen;

static gen_typeface load_typeface(const char* name)
{
    static const char* const folders[] = {"truetype/dejavu", "dejavu-sans-fonts", "dejavu", "TTF",
                                          "truetype"};
    gen_typeface face = {0};
    for (uint32_t i = 0; i < sizeof folders / sizeof *folders && face.file.length == 0; i++) {
        cairn_text path = {0};
        cairn_text_format(&path, "/usr/share/fonts/%s/%s", folders[i], name);
        if (cairn_file_read(cairn_text_string(&path), CAIRN_TEXT_FILE_LIMIT, &face.file, NULL) != CAIRN_OK ||
            face.file.length == 0 || stbtt_InitFont(&face.info, (const uint8_t*)face.file.bytes, 0) == 0) {
            cairn_text_free(&face.file);
        }
        cairn_text_free(&path);
    }
    return face;
}

gen_font gen_font_load(void)
{
    return (gen_font){load_typeface("DejaVuSans.ttf"), load_typeface("DejaVuSans-Bold.ttf")};
}

void gen_font_free(gen_font* font)
{
    cairn_text_free(&font->plain.file);
    cairn_text_free(&font->bold.file);
}

static pen pen_for(const gen_font* font, gen_text_style style)
{
    CAIRN_ASSERT(style.size > 0 && style.size <= GEN_LARGEST_TEXT);
    const gen_typeface* face = style.is_bold ? &font->bold : &font->plain;
    if (face->file.length == 0) {
        const int32_t whole = style.size > BUILT_IN_SIZE ? style.size / BUILT_IN_SIZE : 1;
        return (pen){.scale = (float)whole, .size = style.size};
    }
    return (pen){&face->info, stbtt_ScaleForPixelHeight(&face->info, (float)style.size), style.size};
}

static uint32_t take_letter(const char** text)
{
    uint32_t letter = 0;
    const size_t size = cairn_utf8_decode(*text, strnlen(*text, sizeof letter), &letter);
    *text += size > 0 ? size : 1;
    const bool is_control = letter < ' ' || (letter > '~' && letter < FIRST_PRINTABLE_LATIN);
    return size > 0 && !is_control ? letter : REPLACEMENT;
}

static char built_in_letter(uint32_t letter)
{
    static const char unaccented[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    if (letter >= FIRST_ACCENTED && letter - FIRST_ACCENTED < sizeof unaccented - 1) {
        return unaccented[letter - FIRST_ACCENTED];
    }
    return (char)(letter <= '~' ? letter : '?');
}

static float advance_of(pen tip, uint32_t letter)
{
    char spelling[] = {built_in_letter(letter), '\0'};
    int advance = stb_easy_font_width(spelling);
    if (tip.face != NULL) {
        stbtt_GetCodepointHMetrics(tip.face, (int)letter, &advance, NULL);
    }
    return (float)advance * tip.scale;
}

static void mark(mask* line, int32_t x, int32_t y, uint8_t coverage)
{
    if (x >= -HALO && x < GEN_WIDEST_TEXT + HALO && y >= -HALO && y < GEN_LARGEST_TEXT + HALO) {
        uint8_t* pixel = &line->coverage[y + MARGIN][x + MARGIN];
        *pixel = coverage > *pixel ? coverage : *pixel;
    }
}

static void stamp_built_in(mask* line, pen tip, uint32_t letter, float left)
{
    char spelling[] = {built_in_letter(letter), '\0'};
    stroke_corner corners[MOST_STROKE_CORNERS];
    const int strokes = stb_easy_font_print(0, 0, spelling, NULL, corners, sizeof corners);
    const int32_t top = (tip.size - BUILT_IN_SIZE * (int32_t)tip.scale) / 2 + 1;
    for (int i = 0; i < strokes; i++) {
        const cairn_vec3 low = corners[4 * i].position;
        const cairn_vec3 high = corners[4 * i + 2].position;
        for (int32_t y = (int32_t)(low.y * tip.scale); y < (int32_t)(high.y * tip.scale); y++) {
            for (int32_t x = (int32_t)(low.x * tip.scale); x < (int32_t)(high.x * tip.scale); x++) {
                mark(line, (int32_t)left + x, top + y, UINT8_MAX);
            }
        }
    }
}

static void stamp_outline(mask* line, pen tip, uint32_t letter, float left)
{
    const float shift = left - floorf(left);
    int ascent = 0;
    int low[2];
    int high[2];
    stbtt_GetFontVMetrics(tip.face, &ascent, NULL, NULL);
    stbtt_GetCodepointBitmapBoxSubpixel(tip.face, (int)letter, tip.scale, tip.scale, shift, 0, &low[0],
                                        &low[1], &high[0], &high[1]);
    const int width = high[0] - low[0];
    const int height = high[1] - low[1];
    if (width > LARGEST_GLYPH || height > LARGEST_GLYPH) {
        return;
    }
    uint8_t glyph[LARGEST_GLYPH][LARGEST_GLYPH] = {0};
    stbtt_MakeCodepointBitmapSubpixel(tip.face, glyph[0], width, height, LARGEST_GLYPH, tip.scale, tip.scale,
                                      shift, 0, (int)letter);
    const int32_t baseline = (int32_t)((float)ascent * tip.scale + 0.5F);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            mark(line, (int32_t)left + low[0] + x, baseline + low[1] + y, glyph[y][x]);
        }
    }
}

// Returns where the next letter goes. With no mask it only measures.
static float put_letter(mask* line, pen tip, uint32_t letter, float left)
{
    if (line != NULL) {
        (tip.face != NULL ? stamp_outline : stamp_built_in)(line, tip, letter, left);
    }
    return left + advance_of(tip, letter);
}

// Returns the line's width.
static int32_t lay_out(mask* line, const gen_font* font, gen_text_style style, const char* text)
{
    const pen tip = pen_for(font, style);
    const bool has_limit = style.most_width > 0 && style.most_width < GEN_WIDEST_TEXT;
    const float limit = (float)(has_limit ? style.most_width : GEN_WIDEST_TEXT);
    float whole = 0;
    for (const char* at = text; *at != '\0' && whole <= limit;) {
        whole += advance_of(tip, take_letter(&at));
    }
    const float room = whole > limit ? limit - DOT_COUNT * advance_of(tip, '.') : limit;
    float left = 0;
    while (*text != '\0') {
        const uint32_t letter = take_letter(&text);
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

int32_t gen_text_width(const gen_font* font, gen_text_style style, const char* text)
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

void gen_draw_text(const gen_canvas* canvas, const gen_font* font, gen_text_style style, int32_t x, int32_t y,
                   const char* text)
{
    mask line = {0};
    const int32_t width = lay_out(&line, font, style, text);
    for (int32_t row = -HALO; row < style.size + HALO; row++) {
        for (int32_t column = -HALO; column < width + HALO && column < GEN_WIDEST_TEXT + HALO; column++) {
            if (style.halo.alpha > 0) {
                gen_canvas_blend(canvas, x + column, y + row,
                                 gen_fade(style.halo, halo_at(&line, column, row)));
            }
            const float coverage = (float)line.coverage[row + MARGIN][column + MARGIN] / UINT8_MAX;
            gen_canvas_blend(canvas, x + column, y + row, gen_fade(style.ink, coverage));
        }
    }
}
