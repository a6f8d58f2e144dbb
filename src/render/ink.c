// Strokes are drawn as instances, a batch at a time.
#include "render/ink.h"

enum {
    POINT_COUNT = 3,
    STRIP_CORNERS = 4,
};

static void prepare(cairn_ink* ink)
{
    cairn_letters_prepare(&ink->letters, ink->allocator);
    glGenVertexArrays(1, &ink->vertex_array);
    glGenBuffers(1, &ink->buffer);
    glBindVertexArray(ink->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, ink->buffer);
    const GLsizei stride = sizeof(cairn_stroke);
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    for (GLuint i = 0; i < POINT_COUNT; i++) {
        glVertexAttribPointer(i, 3, GL_FLOAT, GL_FALSE, stride, (const void*)(i * sizeof(cairn_vec3)));
    }
    glVertexAttribPointer(POINT_COUNT, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          (const void*)offsetof(cairn_stroke, color));
    glVertexAttribIPointer(POINT_COUNT + 1, 1, GL_INT, stride, (const void*)offsetof(cairn_stroke, kind));
    // NOLINTEND(performance-no-int-to-ptr)
    for (GLuint i = 0; i < POINT_COUNT + 2; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
}

void cairn_ink_begin(cairn_ink* ink, const GLuint* programs, cairn_vec2 page_size)
{
    glActiveTexture(GL_TEXTURE0);
    if (ink->buffer == 0) {
        prepare(ink);
    }
    ink->programs = programs;
    ink->page_size = page_size;
    glBindTexture(GL_TEXTURE_2D, ink->letters.texture);
    glBindVertexArray(ink->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, ink->buffer);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static cairn_program program_for(const cairn_stroke* stroke)
{
    if (stroke->kind == CAIRN_STROKE_BOX) {
        return CAIRN_PROGRAM_INK_BOX;
    }
    return stroke->kind == CAIRN_STROKE_PICTURE ? CAIRN_PROGRAM_INK_PICTURE : CAIRN_PROGRAM_INK;
}

static void flush(cairn_ink* ink)
{
    if (ink->stroke_count == 0) {
        return;
    }
    const GLuint program = ink->programs[program_for(&ink->strokes[0])];
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "page_size"), ink->page_size.x, ink->page_size.y);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(ink->stroke_count * sizeof(cairn_stroke)), ink->strokes,
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, STRIP_CORNERS, (GLsizei)ink->stroke_count);
    ink->stroke_count = 0;
}

void cairn_ink_end(cairn_ink* ink)
{
    flush(ink);
    glDisable(GL_BLEND);
}

void cairn_ink_stroke(cairn_ink* ink, cairn_stroke stroke)
{
    if (ink->stroke_count == CAIRN_INK_BATCH || program_for(&stroke) != program_for(&ink->strokes[0])) {
        flush(ink);
    }
    ink->strokes[ink->stroke_count++] = stroke;
}

void cairn_ink_line(cairn_ink* ink, cairn_stroke_kind kind, cairn_vec2 from, cairn_vec2 to, float width,
                    cairn_color color)
{
    cairn_ink_stroke(
        ink, (cairn_stroke){{{from.x, from.y, 0}, {to.x, to.y, 0}, {width, 0, 0}}, color, (int32_t)kind});
}

void cairn_ink_picture(cairn_ink* ink, cairn_box box, GLuint texture, cairn_color color)
{
    flush(ink);
    glBindTexture(GL_TEXTURE_2D, texture);
    cairn_ink_stroke(
        ink,
        (cairn_stroke){{{box.left, box.top, 0}, {box.width, box.height, 0}}, color, CAIRN_STROKE_PICTURE});
    flush(ink);
    glBindTexture(GL_TEXTURE_2D, ink->letters.texture);
}

float cairn_ink_text_width(const cairn_ink* ink, cairn_lettering style, const char* text)
{
    return cairn_line_width(cairn_face_of(&ink->letters, style), style.size, text);
}

static void put_letter(cairn_ink* ink, cairn_lettering style, uint32_t letter, cairn_vec2 at,
                       cairn_color color)
{
    const float left = floorf(at.x);
    const cairn_kept_letter* kept = cairn_letters_find(&ink->letters, style, letter, at.x - left);
    if (kept == NULL) {
        flush(ink);
        cairn_letters_clear(&ink->letters);
        kept = cairn_letters_find(&ink->letters, style, letter, at.x - left);
    }
    cairn_ink_stroke(ink, (cairn_stroke){{{left + kept->offset.x, at.y + kept->offset.y, 0},
                                          {kept->size.x, kept->size.y, 0},
                                          {kept->corner.x, kept->corner.y, 0}},
                                         color,
                                         CAIRN_STROKE_LETTER});
}

void cairn_ink_text(cairn_ink* ink, cairn_lettering style, cairn_vec2 top_left, const char* text,
                    cairn_color color)
{
    cairn_vec2 at = {roundf(top_left.x), roundf(top_left.y)};
    while (*text != '\0') {
        uint32_t letter = 0;
        const float advance =
            cairn_take_advance(cairn_face_of(&ink->letters, style), style.size, &text, &letter);
        put_letter(ink, style, letter, at, color);
        at.x += advance;
    }
}

void cairn_ink_free(cairn_ink* ink)
{
    cairn_letters_free(&ink->letters);
    glDeleteVertexArrays(1, &ink->vertex_array);
    glDeleteBuffers(1, &ink->buffer);
}
