#include "font/typeface.h"

#include "base/file.h"

#include <cairn/base/math.h>

#include <stb_easy_font.h>
#include <string.h>

enum {
    BUILT_IN_SIZE = 10,
    MOST_STROKE_CORNERS = 64,
    FIRST_ACCENTED = 0xC0,
    FIRST_PRINTABLE_LATIN = 0xA0,
    REPLACEMENT = 0xFFFD,
};

// As stb_easy_font writes them, clockwise from the top left.
typedef struct stroke_corner {
    cairn_vec3 position;
    cairn_color color;
} stroke_corner;

cairn_typeface cairn_typeface_load(cairn_allocator allocator, bool is_bold)
{
    static const char* const folders[] = {"truetype/dejavu", "dejavu-sans-fonts", "dejavu", "TTF",
                                          "truetype"};
    cairn_typeface face = {0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(folders) && face.file.length == 0; i++) {
        cairn_text path = {.allocator = allocator};
        cairn_text_format(&path, "/usr/share/fonts/%s/DejaVuSans%s.ttf", folders[i], is_bold ? "-Bold" : "");
        face.file.allocator = allocator;
        if (cairn_file_read(cairn_text_string(&path), CAIRN_TEXT_FILE_LIMIT, &face.file, NULL) != CAIRN_OK ||
            face.file.length == 0 || stbtt_InitFont(&face.info, (const uint8_t*)face.file.bytes, 0) == 0) {
            cairn_text_free(&face.file);
        }
        cairn_text_free(&path);
    }
    return face;
}

void cairn_typeface_free(cairn_typeface* face)
{
    cairn_text_free(&face->file);
}

uint32_t cairn_take_letter(const char** text)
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

static int32_t built_in_scale(int32_t size)
{
    return size > BUILT_IN_SIZE ? size / BUILT_IN_SIZE : 1;
}

float cairn_letter_advance(const cairn_typeface* face, int32_t size, uint32_t letter)
{
    if (face->file.length == 0) {
        char spelling[] = {built_in_letter(letter), '\0'};
        return (float)(stb_easy_font_width(spelling) * built_in_scale(size));
    }
    int advance = 0;
    stbtt_GetCodepointHMetrics(&face->info, (int)letter, &advance, NULL);
    return (float)advance * stbtt_ScaleForPixelHeight(&face->info, (float)size);
}

static void draw_built_in(int32_t size, uint32_t letter, cairn_glyph* glyph)
{
    char spelling[] = {built_in_letter(letter), '\0'};
    stroke_corner corners[MOST_STROKE_CORNERS];
    const int strokes = stb_easy_font_print(0, 0, spelling, NULL, corners, sizeof corners);
    const int32_t scale = built_in_scale(size);
    glyph->top = (size - BUILT_IN_SIZE * scale) / 2 + 1;
    for (int i = 0; i < strokes; i++) {
        const cairn_vec3 low = corners[4 * i].position;
        const cairn_vec3 high = corners[4 * i + 2].position;
        for (int32_t y = (int32_t)low.y * scale; y < (int32_t)high.y * scale && y < CAIRN_LARGEST_GLYPH;
             y++) {
            for (int32_t x = (int32_t)low.x * scale; x < (int32_t)high.x * scale && x < CAIRN_LARGEST_GLYPH;
                 x++) {
                glyph->coverage[y][x] = UINT8_MAX;
                glyph->width = x < glyph->width ? glyph->width : x + 1;
                glyph->height = y < glyph->height ? glyph->height : y + 1;
            }
        }
    }
}

static void draw_outline(const stbtt_fontinfo* info, int32_t size, uint32_t letter, float shift,
                         cairn_glyph* glyph)
{
    const float scale = stbtt_ScaleForPixelHeight(info, (float)size);
    int ascent = 0;
    int low[2];
    int high[2];
    stbtt_GetFontVMetrics(info, &ascent, NULL, NULL);
    stbtt_GetCodepointBitmapBoxSubpixel(info, (int)letter, scale, scale, shift, 0, &low[0], &low[1], &high[0],
                                        &high[1]);
    if (high[0] - low[0] > CAIRN_LARGEST_GLYPH || high[1] - low[1] > CAIRN_LARGEST_GLYPH) {
        return;
    }
    glyph->left = low[0];
    glyph->top = (int32_t)lroundf((float)ascent * scale) + low[1];
    glyph->width = high[0] - low[0];
    glyph->height = high[1] - low[1];
    stbtt_MakeCodepointBitmapSubpixel(info, glyph->coverage[0], glyph->width, glyph->height,
                                      CAIRN_LARGEST_GLYPH, scale, scale, shift, 0, (int)letter);
}

void cairn_letter_glyph(const cairn_typeface* face, int32_t size, uint32_t letter, float shift,
                        cairn_glyph* glyph)
{
    memset(glyph, 0, sizeof *glyph);
    if (face->file.length == 0) {
        draw_built_in(size, letter, glyph);
    } else {
        draw_outline(&face->info, size, letter, shift, glyph);
    }
}
