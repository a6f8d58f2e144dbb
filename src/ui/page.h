// What every screen is made with: boxes to cut up, and panels, text and icons to put in them.
//
// Lengths are in points, of which a picture is 720 high unless it is narrow or very small. Each mark is moved
// to whole pixels as it is added, so edges and letters are sharp at any size. Running out of memory is
// remembered, and reported at the end.
#ifndef CAIRN_SRC_UI_PAGE_H
#define CAIRN_SRC_UI_PAGE_H

#include "base/array.h"
#include "font/typeface.h"

#include <cairn/game/scene.h>

typedef struct cairn_page {
    cairn_allocator allocator;
    cairn_typeface faces[CAIRN_FONT_COUNT];
    cairn_typeface stand_in;            // For the letters that those lack.
    cairn_name files[CAIRN_FONT_COUNT]; // That content named for them, if any.
    float text_size;  ///< Enlarges everything, as far as the picture has room. 0 counts as 1.
    float scale;      ///< Pixels to a point.
    cairn_box bounds; ///< The whole picture.
    CAIRN_ARRAY(cairn_mark) marks;
    cairn_text words;                  // Of each text mark in turn, with its terminator.
    CAIRN_ARRAY(cairn_figure) figures; // Of each icon in turn.
    bool failed;
} cairn_page;

void cairn_page_prepare(cairn_page* page, cairn_allocator allocator);
void cairn_page_free(cairn_page* page);

/// Changes to the fonts that content names. One that cannot be read is reported, and the system's is used.
CAIRN_MUST_USE cairn_status cairn_page_use_fonts(cairn_page* page, const cairn_registry* registry,
                                                 cairn_report* report);

void cairn_page_begin(cairn_page* page, uint32_t width, uint32_t height);
CAIRN_MUST_USE cairn_status cairn_page_end(cairn_page* page, cairn_marks* marks);

// Layout. A cut takes a strip off one side of a box, and returns it.

CAIRN_INLINE cairn_box cairn_cut_top(cairn_box* box, float height)
{
    box->top += height;
    box->height -= height;
    return (cairn_box){box->left, box->top - height, box->width, height};
}

CAIRN_INLINE cairn_box cairn_cut_bottom(cairn_box* box, float height)
{
    box->height -= height;
    return (cairn_box){box->left, box->top + box->height, box->width, height};
}

CAIRN_INLINE cairn_box cairn_cut_left(cairn_box* box, float width)
{
    box->left += width;
    box->width -= width;
    return (cairn_box){box->left - width, box->top, width, box->height};
}

CAIRN_INLINE cairn_box cairn_cut_right(cairn_box* box, float width)
{
    box->width -= width;
    return (cairn_box){box->left + box->width, box->top, width, box->height};
}

CAIRN_INLINE cairn_box cairn_inset(cairn_box box, float by)
{
    return (cairn_box){box.left + by, box.top + by, box.width - 2 * by, box.height - 2 * by};
}

/// A box of this size in the middle of another.
CAIRN_INLINE cairn_box cairn_centered(cairn_box box, float width, float height)
{
    return (cairn_box){box.left + (box.width - width) / 2, box.top + (box.height - height) / 2, width,
                       height};
}

// Panels and icons.

typedef struct cairn_panel_style {
    cairn_color fill;
    cairn_color rim; ///< It is a point wide. Either color may be transparent.
    float radius;
} cairn_panel_style;

void cairn_page_panel(cairn_page* page, cairn_box box, cairn_panel_style style);
void cairn_page_icon(cairn_page* page, cairn_box box, const cairn_figure* figures, uint32_t count);

void cairn_page_bust(cairn_page* page, cairn_box box, const cairn_figure* figures, uint32_t count);

/// A shadow or a glow, which fades out over `softness` beyond its box.
void cairn_page_glow(cairn_page* page, cairn_box box, cairn_color color, float softness);

/// A shade that fades in toward the edges of its box, over `softness`.
void cairn_page_vignette(cairn_page* page, cairn_box box, cairn_color color, float softness);

// These are not moved to whole pixels.
void cairn_page_stroke(cairn_page* page, cairn_vec2 from, cairn_vec2 to, float width, cairn_color color);
void cairn_page_triangle(cairn_page* page, cairn_vec2 a, cairn_vec2 b, cairn_vec2 c, cairn_color color);

/// Marks that are added before it is known how large a panel they need, or where it will be.
typedef struct cairn_group {
    uint32_t first;
} cairn_group;

cairn_group cairn_page_open(cairn_page* page);

/// Puts a panel behind all that was added since, and then moves them all down by `drop`.
void cairn_page_close(cairn_page* page, cairn_group group, cairn_box box, cairn_panel_style style,
                      float drop);

/// Multiplies the opacity of all that was added since it was opened.
void cairn_page_fade(cairn_page* page, cairn_group group, float opacity);

// Text, which may be any bytes. See text.c.

typedef enum cairn_alignment {
    CAIRN_ALIGN_LEFT,
    CAIRN_ALIGN_MIDDLE,
    CAIRN_ALIGN_RIGHT,
} cairn_alignment;

typedef struct cairn_text_style {
    cairn_font font;
    float size; ///< The height of a line.
    cairn_color color;
    cairn_alignment alignment;
    bool has_shadow; ///< For text with no panel behind it.
} cairn_text_style;

float cairn_page_measure(const cairn_page* page, cairn_text_style style, const char* text);

/// One line, halfway down a box. If it is too long it is cut, and ends in dots.
void cairn_page_line(cairn_page* page, cairn_box box, cairn_text_style style, const char* text);

/// Cuts lines from the top of `room`, wrapping at spaces and line breaks. The last that is allowed ends in
/// dots if there is more. Returns the width of the widest.
float cairn_page_paragraph(cairn_page* page, cairn_box* room, cairn_text_style style, const char* text,
                           uint32_t most_lines);

/// How much of its room that would cut.
float cairn_page_paragraph_height(const cairn_page* page, float width, cairn_text_style style,
                                  const char* text, uint32_t most_lines);

/// For text.c: adds a mark that is already in pixels.
void cairn_page_add(cairn_page* page, cairn_mark mark);

#endif
