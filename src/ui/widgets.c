#include "ui/widgets.h"

enum {
    MOST_NOTICE_LINES = 12
};

// Points. Where there is room, both keep clear of the player's name and gauges.
static const float widest_note = 560;
static const float widest_error = 890;

static const cairn_color trough_color = {4, 5, 9, 190};
static const cairn_panel_style error_panel = {{74, 14, 18, 240}, {232, 110, 100, 150}, 5};

void cairn_page_bar(cairn_page* page, cairn_box box, float share, cairn_color color)
{
    const float radius = box.height / 2;
    cairn_page_panel(page, cairn_inset(box, -1),
                     (cairn_panel_style){trough_color, cairn_with_alpha(color, 60), radius + 1});
    if (share > 0) {
        box.width = cairn_clamp(box.width * share, radius, box.width);
        cairn_page_panel(page, box, (cairn_panel_style){.fill = color, .radius = radius});
    }
}

static float cap_width(const cairn_page* page, const char* key)
{
    return cairn_max(CAIRN_KEY_HEIGHT, cairn_page_measure(page, CAIRN_UI_BADGE, key) + 2 * CAIRN_UI_GAP);
}

float cairn_page_measure_key(const cairn_page* page, const char* key, const char* verb)
{
    return cap_width(page, key) + CAIRN_UI_GAP + cairn_page_measure(page, CAIRN_UI_LABEL, verb);
}

void cairn_page_key(cairn_page* page, cairn_box* row, const char* key, const char* verb)
{
    const float width = cap_width(page, key);
    const cairn_box cap = cairn_centered(cairn_cut_left(row, width), width, CAIRN_KEY_HEIGHT);
    cairn_page_panel(page, cap, CAIRN_KEY_CAP);
    cairn_page_line(page, cap, cairn_aligned(CAIRN_UI_BADGE, CAIRN_ALIGN_MIDDLE), key);
    cairn_cut_left(row, CAIRN_UI_GAP);
    cairn_page_line(page, cairn_cut_left(row, cairn_page_measure(page, CAIRN_UI_LABEL, verb)), CAIRN_UI_LABEL,
                    verb);
}

// A stroke's edges are smooth, and a triangle's are not.
void cairn_page_arrow(cairn_page* page, cairn_vec2 middle, float angle, float size, cairn_color color)
{
    static const cairn_vec2 shape[] = {{1, 0}, {-0.7F, 0.65F}, {-0.3F, 0}, {-0.7F, -0.65F}};
    cairn_vec2 corners[CAIRN_COUNT_OF(shape)];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(shape); i++) {
        corners[i] = cairn_vec2_add(
            middle, cairn_vec2_turn(cairn_vec2_scale(shape[i], size), cairn_vec2_from_angle(angle)));
    }
    cairn_page_triangle(page, corners[0], corners[1], corners[2], color);
    cairn_page_triangle(page, corners[2], corners[3], corners[0], color);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        cairn_page_stroke(page, corners[i], corners[(i + 1) % CAIRN_COUNT_OF(corners)], 1, color);
    }
}

static void add_note(cairn_page* page, const char* text)
{
    cairn_box room = cairn_inset(page->bounds, CAIRN_UI_MARGIN + CAIRN_UI_PADDING);
    room = cairn_centered(room, cairn_min(room.width, widest_note), room.height);
    cairn_box used = room;
    const cairn_group group = cairn_page_open(page);
    const float widest = cairn_page_paragraph(page, &room, cairn_aligned(CAIRN_UI_BODY, CAIRN_ALIGN_MIDDLE),
                                              text, MOST_NOTICE_LINES);
    used.height -= room.height;
    cairn_page_close(
        page, group,
        cairn_centered(used, widest + 3 * CAIRN_UI_PADDING, used.height + 3 * CAIRN_UI_PADDING / 2),
        CAIRN_UI_PANEL, 0);
}

static void add_error(cairn_page* page, const char* text)
{
    cairn_box room = cairn_inset(page->bounds, CAIRN_UI_MARGIN);
    cairn_box panel = cairn_cut_right(&room, cairn_min(room.width, widest_error));
    room = cairn_inset(panel, CAIRN_UI_PADDING);
    const cairn_group group = cairn_page_open(page);
    cairn_page_paragraph(page, &room, CAIRN_UI_BODY, text, MOST_NOTICE_LINES);
    panel.height -= room.height;
    cairn_page_close(page, group, panel, error_panel, 0);
}

void cairn_page_notice(cairn_page* page, const char* text, bool is_error)
{
    (is_error ? add_error : add_note)(page, text);
}

void cairn_page_hint(cairn_page* page, const char* text)
{
    cairn_box room = cairn_inset(page->bounds, CAIRN_UI_MARGIN);
    cairn_box row = cairn_cut_top(&room, CAIRN_UI_LABEL.size + CAIRN_UI_PADDING);
    const float width = cairn_page_measure(page, CAIRN_UI_LABEL, text) + 2 * CAIRN_UI_PADDING;
    const cairn_box box = cairn_cut_right(&row, cairn_min(width, row.width));
    cairn_page_panel(page, box, CAIRN_UI_PANEL);
    cairn_page_line(page, box,
                    cairn_aligned(cairn_in_color(CAIRN_UI_LABEL, CAIRN_UI_PAPER), CAIRN_ALIGN_MIDDLE), text);
}
