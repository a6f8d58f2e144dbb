// Fitting text to a page. Widths here are in pixels, and are those that the renderer will arrive at.
#include "ui/page.h"

#include <string.h>

static const char dots[] = "...";
static const float line_spacing = 1.14F;
static const cairn_color shadow_color = {0, 0, 0, 220};

typedef struct pen {
    const cairn_typeface* face;
    int32_t size;
} pen;

typedef struct stretch {
    const char* text;
    size_t length;
    float width;
    bool has_dots;
} stretch;

static pen pen_for(const cairn_page* page, cairn_text_style style)
{
    return (pen){&page->faces[style.font],
                 (int32_t)lroundf(cairn_min(style.size * page->scale, CAIRN_LARGEST_GLYPH))};
}

float cairn_page_measure(const cairn_page* page, cairn_text_style style, const char* text)
{
    const pen tip = pen_for(page, style);
    return ceilf(cairn_line_width(tip.face, tip.size, text) + 1) / page->scale;
}

// As many letters as fit, up to a line break.
static stretch fit(pen tip, const char* text, float room)
{
    stretch line = {.text = text};
    while (*text != '\0' && *text != '\n') {
        uint32_t letter = 0;
        const float width = line.width + cairn_take_advance(tip.face, tip.size, &text, &letter);
        if (width > room) {
            break;
        }
        line.width = width;
        line.length = (size_t)(text - line.text);
    }
    return line;
}

static bool is_all(stretch line)
{
    const char* rest = line.text + line.length;
    return rest[0] == '\0' || (rest[0] == '\n' && rest[1] == '\0');
}

static stretch fit_last(pen tip, const char* text, float room)
{
    stretch line = fit(tip, text, room);
    if (!is_all(line)) {
        const float dots_width = cairn_line_width(tip.face, tip.size, dots);
        line = fit(tip, text, room - dots_width);
        line.has_dots = dots_width <= room;
        line.width += line.has_dots ? dots_width : 0;
    }
    return line;
}

// Backs up to the last space. A word that is longer than a line is broken.
static stretch fit_words(pen tip, const char* text, float room)
{
    stretch line = fit(tip, text, room);
    size_t end = line.length;
    while (end > 0 && strchr(" \n", text[end]) == NULL) {
        end--;
    }
    for (const char* at = text + end; end > 0 && at < text + line.length;) {
        uint32_t letter = 0;
        line.width -= cairn_take_advance(tip.face, tip.size, &at, &letter);
    }
    line.length = end > 0 ? end : line.length;
    return line;
}

static void add_words(cairn_page* page, cairn_mark mark, stretch line)
{
    cairn_page_add(page, mark);
    cairn_text_add_bytes(&page->words, line.text, line.length);
    cairn_text_add(&page->words, line.has_dots ? dots : "");
    cairn_text_add_bytes(&page->words, "", 1);
}

static void put(cairn_page* page, cairn_box box, cairn_text_style style, stretch line)
{
    static const float shares_of_slack[] = {[CAIRN_ALIGN_MIDDLE] = 0.5F, [CAIRN_ALIGN_RIGHT] = 1};
    const float height = (float)pen_for(page, style).size;
    const float slack = box.width * page->scale - line.width;
    const cairn_mark mark = {
        .kind = CAIRN_MARK_TEXT,
        .box = {roundf(box.left * page->scale + slack * shares_of_slack[style.alignment]),
                roundf((box.top + box.height / 2) * page->scale - height / 2), line.width, height},
        .color = style.color,
        .font = style.font,
    };
    if (style.has_shadow) {
        cairn_mark shadow = mark;
        shadow.box.left += roundf(page->scale);
        shadow.box.top += roundf(page->scale);
        shadow.color = shadow_color;
        add_words(page, shadow, line);
    }
    add_words(page, mark, line);
}

void cairn_page_line(cairn_page* page, cairn_box box, cairn_text_style style, const char* text)
{
    put(page, box, style, fit_last(pen_for(page, style), text, box.width * page->scale));
}

// With no `sheet` it only cuts the room.
static float set_lines(const cairn_page* page, cairn_page* sheet, cairn_box* room, cairn_text_style style,
                       const char* text, uint32_t most_lines)
{
    const pen tip = pen_for(page, style);
    const float height = roundf((float)tip.size * line_spacing) / page->scale;
    float widest = 0;
    for (uint32_t number = 1; number <= most_lines && *text != '\0'; number++) {
        const stretch line =
            (number < most_lines ? fit_words : fit_last)(tip, text, room->width * page->scale);
        const cairn_box row = cairn_cut_top(room, height);
        if (sheet != NULL) {
            put(sheet, row, style, line);
        }
        widest = cairn_max(widest, line.width / page->scale);
        text += line.length;
        text += *text == ' ' || *text == '\n' ? 1 : 0;
    }
    return widest;
}

float cairn_page_paragraph(cairn_page* page, cairn_box* room, cairn_text_style style, const char* text,
                           uint32_t most_lines)
{
    return set_lines(page, page, room, style, text, most_lines);
}

float cairn_page_paragraph_height(const cairn_page* page, float width, cairn_text_style style,
                                  const char* text, uint32_t most_lines)
{
    cairn_box room = {.width = width};
    set_lines(page, NULL, &room, style, text, most_lines);
    return room.top;
}
