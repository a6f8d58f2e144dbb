#include "font/typeface.h"

#include "base/file.h"
#include "font/built_in.h"
#include "font/system_font.h"

#include <cairn/base/name.h>

#include <limits.h>
#include <string.h>

enum {
    FIRST_PRINTABLE_LATIN = 0xA0,
    REPLACEMENT = 0xFFFD,
    LARGEST_FILE = 64, // Mebibytes.
};

// Bytes, in a font's header and in an entry of its list of tables.
enum {
    TABLE_COUNT_AT = 4,
    HEADER_SIZE = 12,
    OFFSET_AT = 8,
    LENGTH_AT = 12,
    ENTRY_SIZE = 16,
};

static uint32_t read_number(const uint8_t* bytes, size_t size)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << CHAR_BIT | bytes[i];
    }
    return number;
}

// stb_truetype trusts a file's list of tables, so one that was cut short must not reach it.
static bool is_whole(const uint8_t* bytes, size_t size)
{
    if (size < HEADER_SIZE || stbtt_GetFontOffsetForIndex(bytes, 0) != 0) {
        return false;
    }
    const size_t end = HEADER_SIZE + (size_t)read_number(bytes + TABLE_COUNT_AT, 2) * ENTRY_SIZE;
    bool fits = end <= size;
    for (size_t at = HEADER_SIZE; fits && at < end; at += ENTRY_SIZE) {
        fits =
            (uint64_t)read_number(bytes + at + OFFSET_AT, 4) + read_number(bytes + at + LENGTH_AT, 4) <= size;
    }
    return fits;
}

cairn_status cairn_typeface_read(cairn_allocator allocator, const char* path, cairn_typeface* face,
                                 cairn_report* report)
{
    *face = (cairn_typeface){.file.allocator = allocator, .stamp = (uint32_t)cairn_name_of(path).hash};
    cairn_status status = cairn_file_read(path, LARGEST_FILE * CAIRN_MEBIBYTE, &face->file, report);
    const uint8_t* bytes = (const uint8_t*)face->file.bytes;
    if (status == CAIRN_OK &&
        (!is_whole(bytes, face->file.length) || stbtt_InitFont(&face->info, bytes, 0) == 0)) {
        status = cairn_report_error(report, (cairn_place){.file = path},
                                    "this is not a whole TrueType or OpenType font");
    }
    if (status != CAIRN_OK) {
        cairn_text_free(&face->file);
        *face = (cairn_typeface){0};
    }
    return status;
}

cairn_typeface cairn_typeface_load(cairn_allocator allocator, cairn_font font)
{
    static const char* const files[CAIRN_FONT_COUNT] = {[CAIRN_FONT_PLAIN] = "Sans",
                                                        [CAIRN_FONT_BOLD] = "Sans-Bold",
                                                        [CAIRN_FONT_TITLE] = "Serif-Bold",
                                                        [CAIRN_FONT_BOOK] = "Serif",
                                                        [CAIRN_FONT_ITALIC] = "Serif-Italic"};
    char path[CAIRN_FONT_PATH_SIZE];
    cairn_typeface face = {0};
    const cairn_status status = cairn_find_system_font(files[font], path)
                                    ? cairn_typeface_read(allocator, path, &face, NULL)
                                    : CAIRN_UNAVAILABLE;
    // Debian keeps the italics in a package of their own.
    return status != CAIRN_OK && font == CAIRN_FONT_ITALIC ? cairn_typeface_load(allocator, CAIRN_FONT_BOOK)
                                                           : face;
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

static const cairn_typeface* face_for(const cairn_typeface* face, uint32_t letter)
{
    const bool has_stand_in = face->stand_in != NULL && face->stand_in->file.length > 0;
    return has_stand_in && (face->file.length == 0 || stbtt_FindGlyphIndex(&face->info, (int)letter) == 0)
               ? face->stand_in
               : face;
}

float cairn_letter_advance(const cairn_typeface* face, int32_t size, uint32_t letter)
{
    face = face_for(face, letter);
    if (face->file.length == 0) {
        return cairn_built_in_advance(size, letter);
    }
    int advance = 0;
    stbtt_GetCodepointHMetrics(&face->info, (int)letter, &advance, NULL);
    return (float)advance * stbtt_ScaleForPixelHeight(&face->info, (float)size);
}

// Spaces are not kerned, so a word is as wide wherever a line breaks.
float cairn_take_advance(const cairn_typeface* face, int32_t size, const char** text, uint32_t* letter)
{
    *letter = cairn_take_letter(text);
    const char* rest = *text;
    const float advance = cairn_letter_advance(face, size, *letter);
    if (face->file.length == 0 || *letter == ' ' || strchr(" \n", *rest) != NULL) {
        return advance;
    }
    const int kerning =
        stbtt_GetCodepointKernAdvance(&face->info, (int)*letter, (int)cairn_take_letter(&rest));
    return advance + (float)kerning * stbtt_ScaleForPixelHeight(&face->info, (float)size);
}

float cairn_line_width(const cairn_typeface* face, int32_t size, const char* text)
{
    float width = 0;
    for (uint32_t letter = 0; *text != '\0';) {
        width += cairn_take_advance(face, size, &text, &letter);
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
    face = face_for(face, letter);
    if (face->file.length == 0) {
        cairn_built_in_glyph(size, letter, glyph);
    } else {
        draw_outline(&face->info, size, letter, shift, glyph);
    }
}
