// Strokes are drawn as instances, a batch at a time. A letter is put in a cell of one texture when it is
// first used; when the cells run out, or the size changes, they are all given up.
#include "render/ink.h"

enum {
    MAP_COLUMNS = 16,
    MAP_WIDTH = MAP_COLUMNS * CAIRN_LARGEST_GLYPH,
    MAP_HEIGHT = CAIRN_INK_LETTERS / MAP_COLUMNS * CAIRN_LARGEST_GLYPH,
    POINT_COUNT = 3,
    STRIP_CORNERS = 4,
};

static void prepare(cairn_ink* ink)
{
    ink->face = cairn_typeface_load(ink->allocator, true);
    glGenTextures(1, &ink->letter_map);
    glBindTexture(GL_TEXTURE_2D, ink->letter_map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, MAP_WIDTH, MAP_HEIGHT, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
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

void cairn_ink_begin(cairn_ink* ink, GLuint program, cairn_vec2 page_size, int32_t text_size)
{
    glActiveTexture(GL_TEXTURE0);
    if (ink->buffer == 0) {
        prepare(ink);
    }
    ink->letter_count = text_size == ink->text_size ? ink->letter_count : 0;
    ink->text_size = text_size;
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "page_size"), page_size.x, page_size.y);
    glBindTexture(GL_TEXTURE_2D, ink->letter_map);
    glBindVertexArray(ink->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, ink->buffer);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static void flush(cairn_ink* ink)
{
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
    if (ink->stroke_count == CAIRN_INK_BATCH) {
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

static cairn_vec3 corner_of_cell(uint32_t cell)
{
    const uint32_t row = cell / MAP_COLUMNS;
    return (cairn_vec3){(float)(cell % MAP_COLUMNS * CAIRN_LARGEST_GLYPH), (float)(row * CAIRN_LARGEST_GLYPH),
                        0};
}

static uint32_t cell_of(cairn_ink* ink, uint32_t letter)
{
    for (uint32_t cell = 0; cell < ink->letter_count; cell++) {
        if (ink->letters[cell].letter == letter) {
            return cell;
        }
    }
    if (ink->letter_count == CAIRN_INK_LETTERS) {
        flush(ink);
        ink->letter_count = 0;
    }
    cairn_glyph glyph;
    cairn_letter_glyph(&ink->face, ink->text_size, letter, 0, &glyph);
    const cairn_vec3 corner = corner_of_cell(ink->letter_count);
    glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)corner.x, (GLint)corner.y, CAIRN_LARGEST_GLYPH,
                    CAIRN_LARGEST_GLYPH, GL_RED, GL_UNSIGNED_BYTE, glyph.coverage);
    ink->letters[ink->letter_count] = (cairn_inked_letter){
        letter, {(float)glyph.left, (float)glyph.top}, {(float)glyph.width, (float)glyph.height}};
    return ink->letter_count++;
}

// Letters begin on whole pixels, which keeps them sharp.
static float advance_of(const cairn_ink* ink, uint32_t letter)
{
    return roundf(cairn_letter_advance(&ink->face, ink->text_size, letter));
}

float cairn_ink_text_width(const cairn_ink* ink, const char* text)
{
    float width = 0;
    while (*text != '\0') {
        width += advance_of(ink, cairn_take_letter(&text));
    }
    return width;
}

void cairn_ink_text(cairn_ink* ink, cairn_vec2 top_left, const char* text, cairn_color color)
{
    cairn_vec2 at = {roundf(top_left.x), roundf(top_left.y)};
    while (*text != '\0') {
        const uint32_t letter = cairn_take_letter(&text);
        const uint32_t cell = cell_of(ink, letter);
        const cairn_vec2 corner = cairn_vec2_add(at, ink->letters[cell].offset);
        const cairn_vec2 size = ink->letters[cell].size;
        cairn_ink_stroke(ink,
                         (cairn_stroke){{{corner.x, corner.y, 0}, {size.x, size.y, 0}, corner_of_cell(cell)},
                                        color,
                                        CAIRN_STROKE_LETTER});
        at.x += advance_of(ink, letter);
    }
}

void cairn_ink_free(cairn_ink* ink)
{
    cairn_typeface_free(&ink->face);
    glDeleteTextures(1, &ink->letter_map);
    glDeleteVertexArrays(1, &ink->vertex_array);
    glDeleteBuffers(1, &ink->buffer);
}
