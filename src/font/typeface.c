#include "font/typeface.h"

#include "base/file.h"
#include "font/built_in.h"

#include <string.h>

enum {
    FIRST_PRINTABLE_LATIN = 0xA0,
    REPLACEMENT = 0xFFFD,
};

cairn_typeface cairn_typeface_load(cairn_allocator allocator, cairn_font font)
{
    static const char* const files[CAIRN_FONT_COUNT] = {
        [CAIRN_FONT_PLAIN] = "Sans", [CAIRN_FONT_BOLD] = "Sans-Bold", [CAIRN_FONT_TITLE] = "Serif-Bold"};
    static const char* const folders[] = {"truetype/dejavu", "dejavu-sans-fonts", "dejavu", "TTF",
                                          "truetype"};
    cairn_typeface face = {0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(folders) && face.file.length == 0; i++) {
        cairn_text path = {.allocator = allocator};
        cairn_text_format(&path, "/usr/share/fonts/%s/DejaVu%s.ttf", folders[i], files[font]);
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

float cairn_letter_advance(const cairn_typeface* face, int32_t size, uint32_t letter)
{
    if (face->file.length == 0) {
        return cairn_built_in_advance(size, letter);
    }
    int advance = 0;
    stbtt_GetCodepointHMetrics(&face->info, (int)letter, &advance, NULL);
    return (float)advance * stbtt_ScaleForPixelHeight(&face->info, (float)size);
}

float cairn_line_width(const cairn_typeface* face, int32_t size, const char* text)
{
    float width = 0;
    while (*text != '\0') {
        width += cairn_letter_advance(face, size, cairn_take_letter(&text));
    }
    return width;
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
        cairn_built_in_glyph(size, letter, glyph);
    } else {
        draw_outline(&face->info, size, letter, shift, glyph);
    }
}
