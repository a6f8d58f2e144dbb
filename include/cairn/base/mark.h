// What is drawn flat over a finished picture, as plain data. The renderer draws a scene's marks in
// order. Lengths are in pixels, from the picture's top left corner.
//
// Threads: it declares only data, which any thread may read.
#ifndef CAIRN_BASE_MARK_H
#define CAIRN_BASE_MARK_H

#include <cairn/base/math.h>

typedef struct cairn_box {
    float left;
    float top;
    float width;
    float height;
} cairn_box;

typedef enum cairn_font {
    CAIRN_FONT_PLAIN,
    CAIRN_FONT_BOLD,
    CAIRN_FONT_TITLE,
    CAIRN_FONT_BOOK, ///< For prose.
    CAIRN_FONT_ITALIC,
} cairn_font;

typedef enum cairn_mark_kind {
    CAIRN_MARK_BOX,
    CAIRN_MARK_TEXT,     ///< One line, as high as the box, from its left edge.
    CAIRN_MARK_ICON,     ///< A picture of the first figure and those that it holds, which fits a square box.
    CAIRN_MARK_LINE,     ///< Between two `points`, as wide as `rim`, with round ends.
    CAIRN_MARK_TRIANGLE, ///< Its edges are not smoothed.
} cairn_mark_kind;

typedef struct cairn_mark {
    cairn_mark_kind kind;
    cairn_box box;
    cairn_color color; ///< It multiplies an icon's own.
    float radius;      ///< Of a box's corners.
    float rim;         ///< The width of a box's outline, which is then all that is drawn; 0 to fill it.
    cairn_font font;
    const char* text;                   ///< UTF-8, or any other bytes. Null unless it is text.
    const struct cairn_figure* figures; ///< An icon's: see cairn/game/scene.h.
    uint32_t figure_count;
    bool is_bust;         ///< An icon shows only the head and shoulders of what is tall.
    float softness;       ///< The width over which a box fades in from its edge, or its rim fades out.
    cairn_vec2 points[3]; ///< Of a line or a triangle, whose box holds them.
} cairn_mark;

typedef struct cairn_marks {
    const cairn_mark* items;
    uint32_t count;
    const struct cairn_typeface* private_faces; // One for each font, that the text was measured in; or null.
} cairn_marks;

#endif
