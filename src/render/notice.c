// The font is stb_easy_font, which needs no file, so an error can be shown whatever is wrong with the
// content.
#include "render/notice.h"

#include "base/text.h"

#include <stb_easy_font.h>

#include <string.h>

// Lengths are in the font's units.
enum {
    LINE_HEIGHT = 12,
    MARGIN = 6,
    PIXELS_PER_SCALE = 360, // Of the picture's height.
    MOST_LINES = 12,
    LONGEST_LINE = 200, // Characters.
    MOST_STROKES_IN_A_LETTER = 12,
    RECTANGLE_CORNERS = 4,
};

static const cairn_color ink = {255, 244, 224, 255};
static const cairn_color plain_panel = {12, 16, 28, 200};
static const cairn_color error_panel = {96, 14, 18, 225};

// As stb_easy_font writes them, clockwise from the top left.
typedef struct corner {
    cairn_vec3 position;
    cairn_color color;
} corner;

typedef struct page {
    char lines[MOST_LINES][LONGEST_LINE + 1];
    uint32_t line_count;
} page;

// Takes one character. The font has only printable ASCII.
static char take_letter(const char** text)
{
    uint32_t code_point = 0;
    const size_t size = cairn_utf8_decode(*text, strnlen(*text, sizeof code_point), &code_point);
    *text += size > 0 ? size : 1;
    return (char)(size == 1 && code_point >= ' ' && code_point <= '~' ? code_point : '?');
}

// Fills a line up to a line break, or to the last space that fits, and returns the rest of the text.
static const char* take_line(const char* text, int32_t room, char* line)
{
    const char* after_space = NULL;
    size_t before_space = 0;
    size_t length = 0;
    int32_t width = 0;
    while (*text != '\0' && *text != '\n') {
        const char* next = text;
        char letter[2] = {take_letter(&next), '\0'};
        width += stb_easy_font_width(letter);
        if (length == LONGEST_LINE || (width > room && length > 0)) {
            line[after_space != NULL ? before_space : length] = '\0';
            return after_space != NULL ? after_space : text;
        }
        if (letter[0] == ' ') {
            after_space = next;
            before_space = length;
        }
        line[length++] = letter[0];
        text = next;
    }
    line[length] = '\0';
    return text + (*text == '\n' ? 1 : 0);
}

static void prepare(cairn_notice_board* board)
{
    glGenBuffers(1, &board->buffer);
    glGenVertexArrays(1, &board->vertex_array);
    glBindVertexArray(board->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, board->buffer);
    const GLsizei stride = RECTANGLE_CORNERS * sizeof(corner);
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, stride, NULL);
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, stride, (const void*)(2 * sizeof(corner)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, (const void*)offsetof(corner, color));
    // NOLINTEND(performance-no-int-to-ptr)
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
}

static void draw_rectangles(const corner* corners, GLsizei count)
{
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)(RECTANGLE_CORNERS * sizeof(corner)), corners,
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, RECTANGLE_CORNERS, count);
}

static void draw_line(char* line, uint32_t number)
{
    corner strokes[LONGEST_LINE * MOST_STROKES_IN_A_LETTER * RECTANGLE_CORNERS];
    uint8_t color[] = {ink.red, ink.green, ink.blue, ink.alpha};
    draw_rectangles(strokes, stb_easy_font_print(MARGIN, (float)(MARGIN + number * LINE_HEIGHT), line, color,
                                                 strokes, sizeof strokes));
}

void cairn_notice_draw(cairn_notice_board* board, GLuint program, const cairn_scene* scene, GLsizei width,
                       GLsizei height)
{
    const float scale = cairn_max(1, floorf((float)height / PIXELS_PER_SCALE));
    const cairn_vec2 size = {(float)width / scale, (float)height / scale};
    page text = {.line_count = 0};
    for (const char* rest = scene->notice; *rest != '\0' && text.line_count < MOST_LINES; text.line_count++) {
        rest = take_line(rest, (int32_t)size.x - 2 * MARGIN, text.lines[text.line_count]);
    }
    if (board->buffer == 0) {
        prepare(board);
    }
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "page_size"), size.x, size.y);
    glBindVertexArray(board->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, board->buffer);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    const corner panel[RECTANGLE_CORNERS] = {
        [0].color = scene->notice_is_error ? error_panel : plain_panel,
        [2].position = {size.x, (float)(text.line_count * LINE_HEIGHT + 2 * MARGIN), 0},
    };
    draw_rectangles(panel, 1);
    for (uint32_t i = 0; i < text.line_count; i++) {
        draw_line(text.lines[i], i);
    }
    glDisable(GL_BLEND);
}

void cairn_notice_board_free(cairn_notice_board* board)
{
    glDeleteBuffers(1, &board->buffer);
    glDeleteVertexArrays(1, &board->vertex_array);
}
