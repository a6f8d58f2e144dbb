// Smooth lines, triangles, boxes and text, laid straight on a finished picture. Lengths are in pixels from
// its top left corner.
#ifndef CAIRN_SRC_RENDER_INK_H
#define CAIRN_SRC_RENDER_INK_H

#include "render/letters.h"
#include "render/programs.h"

#define CAIRN_INK_BATCH 1024U

/// As in the shaders.
typedef enum cairn_stroke_kind {
    CAIRN_STROKE_ROUND_LINE, ///< Its two ends, and its width.
    CAIRN_STROKE_CUT_LINE,   ///< The same with square ends, for pieces of a curve.
    CAIRN_STROKE_TRIANGLE,   ///< Three corners, each with x and y to be divided by its z.
    CAIRN_STROKE_LETTER,     ///< Its corner, its size, and its corner in the map of letters.
    CAIRN_STROKE_BOX,        ///< Its corner, its size, and its radius, rim and softness.
    CAIRN_STROKE_PICTURE,    ///< Its corner and its size.
} cairn_stroke_kind;

typedef struct cairn_stroke {
    cairn_vec3 points[3];
    cairn_color color;
    int32_t kind;
} cairn_stroke;

/// Set `allocator` and leave the rest zeroed. It makes what it needs when it first begins.
typedef struct cairn_ink {
    cairn_allocator allocator;
    GLuint buffer;
    GLuint vertex_array;
    cairn_letters letters;
    const GLuint* programs;
    cairn_vec2 page_size;
    uint32_t stroke_count; ///< Of those that wait to be drawn, which all need one program.
    cairn_stroke strokes[CAIRN_INK_BATCH];
} cairn_ink;

/// Starts to draw into the current target with the ink programs among `programs`. Nothing else may
/// draw until the end.
void cairn_ink_begin(cairn_ink* ink, const GLuint* programs, cairn_vec2 page_size);
void cairn_ink_end(cairn_ink* ink);

void cairn_ink_stroke(cairn_ink* ink, cairn_stroke stroke);
void cairn_ink_line(cairn_ink* ink, cairn_stroke_kind kind, cairn_vec2 from, cairn_vec2 to, float width,
                    cairn_color color);

/// A texture that is premultiplied, with its bottom row first.
void cairn_ink_picture(cairn_ink* ink, cairn_box box, GLuint texture, cairn_color color);

/// Any bytes, as one line.
float cairn_ink_text_width(const cairn_ink* ink, cairn_lettering style, const char* text);
void cairn_ink_text(cairn_ink* ink, cairn_lettering style, cairn_vec2 top_left, const char* text,
                    cairn_color color);

void cairn_ink_free(cairn_ink* ink);

#endif
