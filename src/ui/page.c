#include "ui/page.h"

#include <string.h>

// Points.
static const float usual_height = 720;
static const float least_width = 800;
static const float least_height = 450; // With large text.

// Below the first, text cannot be read. Above the second, a title's letters would be too large to draw.
static const float least_scale = 0.8F;
static const float most_scale = 5;

enum {
    MARKS_IN_A_PANEL = 2 // Its fill and its rim.
};

void cairn_page_prepare(cairn_page* page, cairn_allocator allocator)
{
    *page = (cairn_page){.allocator = allocator, .words.allocator = allocator, .scale = 1};
    for (cairn_font font = 0; font < CAIRN_FONT_COUNT; font++) {
        page->faces[font] = cairn_typeface_load(allocator, font);
        page->faces[font].stand_in = &page->stand_in;
    }
    page->stand_in = cairn_typeface_load(allocator, CAIRN_FONT_PLAIN);
}

void cairn_page_free(cairn_page* page)
{
    for (cairn_font font = 0; font < CAIRN_FONT_COUNT; font++) {
        cairn_typeface_free(&page->faces[font]);
    }
    cairn_typeface_free(&page->stand_in);
    CAIRN_ARRAY_FREE(page->allocator, &page->marks);
    CAIRN_ARRAY_FREE(page->allocator, &page->figures);
    cairn_text_free(&page->words);
}

void cairn_page_begin(cairn_page* page, uint32_t width, uint32_t height)
{
    const float wished = (float)height / usual_height * (page->text_size > 0 ? page->text_size : 1);
    const float most = cairn_min((float)width / least_width, (float)height / least_height);
    page->scale = cairn_clamp(cairn_min(wished, most), least_scale, most_scale);
    page->bounds = (cairn_box){0, 0, (float)width / page->scale, (float)height / page->scale};
    page->marks.count = 0;
    page->figures.count = 0;
    page->failed = false;
    page->words.failed = false;
    cairn_text_truncate(&page->words, 0);
}

static bool shows(const cairn_mark* mark)
{
    return mark->color.alpha > 0 && mark->box.width > 0 && mark->box.height > 0;
}

// The words and figures move as they grow, so marks can only now point at them.
cairn_status cairn_page_end(cairn_page* page, cairn_marks* marks)
{
    *marks = (cairn_marks){.items = page->marks.items, .private_faces = page->faces};
    if (page->failed || page->words.failed) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const char* words = cairn_text_string(&page->words);
    const cairn_figure* figures = page->figures.items;
    for (uint32_t i = 0; i < page->marks.count; i++) {
        cairn_mark mark = page->marks.items[i];
        if (mark.kind == CAIRN_MARK_TEXT) {
            mark.text = words;
            words += strlen(words) + 1;
        } else if (mark.kind == CAIRN_MARK_ICON) {
            mark.figures = figures;
            figures += mark.figure_count;
        }
        if (shows(&mark)) {
            page->marks.items[marks->count++] = mark;
        }
    }
    page->marks.count = 0;
    return CAIRN_OK;
}

void cairn_page_add(cairn_page* page, cairn_mark mark)
{
    page->failed = !CAIRN_ARRAY_PUSH(page->allocator, &page->marks, mark) || page->failed;
}

// The size is rounded by itself, so that boxes of one size look alike wherever they are.
static cairn_box in_pixels(const cairn_page* page, cairn_box box)
{
    return (cairn_box){roundf(box.left * page->scale), roundf(box.top * page->scale),
                       roundf(box.width * page->scale), roundf(box.height * page->scale)};
}

void cairn_page_icon(cairn_page* page, cairn_box box, const cairn_figure* figures, uint32_t count)
{
    cairn_page_add(page, (cairn_mark){CAIRN_MARK_ICON, in_pixels(page, box),
                                      .color = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX},
                                      .figure_count = count});
    for (uint32_t i = 0; i < count; i++) {
        page->failed = !CAIRN_ARRAY_PUSH(page->allocator, &page->figures, figures[i]) || page->failed;
    }
}

void cairn_page_bust(cairn_page* page, cairn_box box, const cairn_figure* figures, uint32_t count)
{
    cairn_page_icon(page, box, figures, count);
    if (!page->failed) {
        page->marks.items[page->marks.count - 1].is_bust = true;
    }
}

void cairn_page_glow(cairn_page* page, cairn_box box, cairn_color color, float softness)
{
    cairn_page_add(page, (cairn_mark){CAIRN_MARK_BOX, in_pixels(page, cairn_inset(box, -softness)), color,
                                      .radius = softness * page->scale, .softness = softness * page->scale});
}

void cairn_page_vignette(cairn_page* page, cairn_box box, cairn_color color, float softness)
{
    cairn_page_add(page, (cairn_mark){CAIRN_MARK_BOX, in_pixels(page, box), color, .rim = 1,
                                      .softness = softness * page->scale});
}

static void add_shape(cairn_page* page, cairn_mark mark)
{
    cairn_vec2 low = {HUGE_VALF, HUGE_VALF};
    cairn_vec2 high = {-HUGE_VALF, -HUGE_VALF};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(mark.points); i++) {
        const cairn_vec2 at = mark.points[i] = cairn_vec2_scale(mark.points[i], page->scale);
        low = cairn_vec2_make(cairn_min(low.x, at.x), cairn_min(low.y, at.y));
        high = cairn_vec2_make(cairn_max(high.x, at.x), cairn_max(high.y, at.y));
    }
    mark.box = cairn_inset((cairn_box){low.x, low.y, high.x - low.x, high.y - low.y}, -mark.rim / 2);
    cairn_page_add(page, mark);
}

void cairn_page_stroke(cairn_page* page, cairn_vec2 from, cairn_vec2 to, float width, cairn_color color)
{
    add_shape(page, (cairn_mark){CAIRN_MARK_LINE, .color = color, .rim = width * page->scale,
                                 .points = {from, to, to}});
}

void cairn_page_triangle(cairn_page* page, cairn_vec2 a, cairn_vec2 b, cairn_vec2 c, cairn_color color)
{
    add_shape(page, (cairn_mark){CAIRN_MARK_TRIANGLE, .color = color, .points = {a, b, c}});
}

void cairn_page_fade(cairn_page* page, cairn_group group, float opacity)
{
    for (uint32_t i = group.first; i < page->marks.count; i++) {
        cairn_color* color = &page->marks.items[i].color;
        color->alpha = (uint8_t)((float)color->alpha * cairn_clamp(opacity, 0, 1));
    }
}

cairn_group cairn_page_open(cairn_page* page)
{
    const cairn_group group = {page->marks.count};
    for (uint32_t i = 0; i < MARKS_IN_A_PANEL; i++) {
        cairn_page_add(page, (cairn_mark){.kind = CAIRN_MARK_BOX});
    }
    return group;
}

void cairn_page_close(cairn_page* page, cairn_group group, cairn_box box, cairn_panel_style style, float drop)
{
    if (page->failed) {
        return;
    }
    cairn_mark panel = {CAIRN_MARK_BOX, in_pixels(page, box), style.fill,
                        .radius = style.radius * page->scale};
    page->marks.items[group.first] = panel;
    panel.color = style.rim;
    panel.rim = roundf(page->scale);
    page->marks.items[group.first + 1] = panel;
    for (uint32_t i = group.first; i < page->marks.count; i++) {
        cairn_mark* mark = &page->marks.items[i];
        mark->box.top += roundf(drop * page->scale);
        for (uint32_t k = 0; k < CAIRN_COUNT_OF(mark->points); k++) {
            mark->points[k].y += roundf(drop * page->scale);
        }
    }
}

void cairn_page_panel(cairn_page* page, cairn_box box, cairn_panel_style style)
{
    cairn_page_close(page, cairn_page_open(page), box, style, 0);
}
