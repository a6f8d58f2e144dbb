// Letters as pixels, in DejaVu where the system has it, and otherwise in a plain built-in font. A `size`
// is the height of a line, in pixels.
#ifndef CAIRN_SRC_FONT_TYPEFACE_H
#define CAIRN_SRC_FONT_TYPEFACE_H

#include "base/text.h"

#include <cairn/base/mark.h>
#include <cairn/base/report.h>

#include <stb_truetype.h>

#define CAIRN_FONT_COUNT (CAIRN_FONT_ITALIC + 1)

#define CAIRN_LARGEST_GLYPH 256 ///< Pixels on a side. A larger one is blank.

/// Zeroed, it is the built-in font, which has ASCII, and shows Latin-1 letters without their accents.
typedef struct cairn_typeface {
    cairn_text file;
    stbtt_fontinfo info;
    uint32_t stamp;                        ///< Tells it from other files.
    const struct cairn_typeface* stand_in; ///< For the letters that it lacks. May be null.
} cairn_typeface;

/// Looks for the system's font. The caller frees the result.
cairn_typeface cairn_typeface_load(cairn_allocator allocator, cairn_font font);
/// Reads a TrueType or OpenType file. After a failure, which is reported, it is the built-in font.
CAIRN_MUST_USE cairn_status cairn_typeface_read(cairn_allocator allocator, const char* path,
                                                cairn_typeface* face, cairn_report* report);
void cairn_typeface_free(cairn_typeface* face);

/// Takes one character from a string. A control, or a byte that is not UTF-8, gives the replacement sign.
uint32_t cairn_take_letter(const char** text);

/// Pixels from where a letter begins to where the next does.
float cairn_letter_advance(const cairn_typeface* face, int32_t size, uint32_t letter);

/// The same with kerning, for the first character of a string, which it takes as `cairn_take_letter` does.
float cairn_take_advance(const cairn_typeface* face, int32_t size, const char** text, uint32_t* letter);

/// The sum of those of any bytes.
float cairn_line_width(const cairn_typeface* face, int32_t size, const char* text);

typedef struct cairn_glyph {
    int32_t left; ///< From where the letter begins.
    int32_t top;  ///< From the top of the line.
    int32_t width;
    int32_t height;
    uint8_t coverage[CAIRN_LARGEST_GLYPH][CAIRN_LARGEST_GLYPH];
} cairn_glyph;

/// Draws a letter that begins `shift` of a pixel, from 0 to 1, to the right.
void cairn_letter_glyph(const cairn_typeface* face, int32_t size, uint32_t letter, float shift,
                        cairn_glyph* glyph);

#endif
