#include "ui/menu.h"

// Points.
static const float corner = 4;
static const float underline = 2;
static const float scroll_bar_width = 4;
static const float scroll_bar_room = 12;
static const float tab_padding = 16;
static const float button_text_size = 17;

// Rows out of sight are stacked this closely at the list's edge, so that the focus meets them in order.
static const float hidden_row_spacing = 0.01F;
static const float least_step = 0.005F;

// An item straight ahead is preferred to a nearer one off to the side.
static const float cost_of_aside = 8;
static const float cost_of_off_center = 0.001F;
static const float widest_sidestep = 2; // Left and right go no farther up or down than this times as far.

static const cairn_panel_style focus_style = {{226, 180, 102, 38}, {226, 180, 102, 200}, 4};
static const cairn_color button_fill = {240, 231, 211, 10};

void cairn_menu_begin(cairn_menu* menu, cairn_page* page, const cairn_menu_input* input)
{
    menu->page = page;
    menu->input = *input;
    menu->pointer = cairn_vec2_scale(input->pointer, 1 / page->scale);
    menu->count = 0;
    menu->has_choice = false;
}

bool cairn_menu_points_at(const cairn_menu* menu, cairn_box box)
{
    const cairn_vec2 at = menu->pointer;
    return at.x >= box.left && at.x < box.left + box.width && at.y >= box.top && at.y < box.top + box.height;
}

cairn_menu_item cairn_menu_add(cairn_menu* menu, cairn_box box)
{
    const cairn_menu_input* input = &menu->input;
    const uint32_t index = menu->count++;
    const bool is_under = cairn_menu_points_at(menu, box);
    if (index < CAIRN_MENU_MOST_ITEMS) {
        menu->boxes[index] = box;
        menu->is_column[index] = false;
    }
    if (is_under && (input->pointer_moved || input->click || input->other_click || input->wheel != 0)) {
        menu->focus = index;
    }
    const bool has_focus = menu->focus == index;
    const bool is_chosen = (has_focus && input->accept) || (is_under && input->click);
    menu->has_choice = menu->has_choice || is_chosen;
    return (cairn_menu_item){
        .has_focus = has_focus,
        .is_chosen = is_chosen,
        .is_second = (has_focus && input->second) || (is_under && input->other_click),
    };
}

cairn_menu_item cairn_menu_add_column(cairn_menu* menu, cairn_box box)
{
    const cairn_menu_item item = cairn_menu_add(menu, box);
    if (menu->count <= CAIRN_MENU_MOST_ITEMS) {
        menu->is_column[menu->count - 1] = true;
    }
    return item;
}

static cairn_box transposed(cairn_box box)
{
    return (cairn_box){box.top, box.left, box.height, box.width};
}

typedef struct offset {
    float ahead;
    float aside; // The gap between the boxes, which is 0 if they are in line.
    float off_center;
} offset;

static offset offset_between(cairn_box from, cairn_box to, const cairn_menu_input* input)
{
    if (input->down == 0) {
        from = transposed(from);
        to = transposed(to);
    }
    const float sign = (float)(input->down != 0 ? input->down : input->across);
    const float off_center = fabsf(to.left + to.width / 2 - from.left - from.width / 2);
    return (offset){sign * (to.top + to.height / 2 - from.top - from.height / 2),
                    cairn_max(0, off_center - (from.width + to.width) / 2 + 1), off_center};
}

// With nothing ahead, the farthest behind is next. Sideways, only what is in line counts as behind, so that
// a single column ignores left and right.
static uint32_t next_focus(const cairn_menu* menu, uint32_t count)
{
    uint32_t best[2] = {menu->focus, menu->focus};
    float least[2] = {INFINITY, INFINITY};
    for (uint32_t i = 0; i < count; i++) {
        const offset to = offset_between(menu->boxes[menu->focus], menu->boxes[i], &menu->input);
        const uint32_t side = to.ahead > 0 ? 0 : 1;
        const float cost = to.ahead + to.aside * cost_of_aside + to.off_center * cost_of_off_center;
        const float most_aside = side == 0 ? to.ahead * widest_sidestep : 0;
        const bool is_candidate = fabsf(to.ahead) > least_step &&
                                  (menu->input.down != 0 ? !menu->is_column[i] : to.aside <= most_aside);
        if (is_candidate && cost < least[side]) {
            least[side] = cost;
            best[side] = i;
        }
    }
    return best[0] != menu->focus ? best[0] : best[1];
}

void cairn_menu_end(cairn_menu* menu)
{
    const uint32_t reachable = menu->count < CAIRN_MENU_MOST_ITEMS ? menu->count : CAIRN_MENU_MOST_ITEMS;
    if (menu->count > 0 && menu->focus >= menu->count) {
        menu->focus = menu->count - 1;
    }
    menu->was_steered = (menu->input.across != 0 || menu->input.down != 0) && menu->focus < reachable;
    if (menu->was_steered) {
        menu->focus = next_focus(menu, reachable);
    }
}

void cairn_menu_highlight(cairn_page* page, cairn_box box)
{
    cairn_page_panel(page, box, focus_style);
}

bool cairn_menu_button(cairn_menu* menu, cairn_box box, const char* words)
{
    const cairn_menu_item item = cairn_menu_add(menu, box);
    const cairn_text_style style = {CAIRN_FONT_TITLE, button_text_size,
                                    item.has_focus ? CAIRN_UI_BRASS : CAIRN_UI_PAPER,
                                    .alignment = CAIRN_ALIGN_MIDDLE};
    cairn_page_panel(menu->page, box,
                     item.has_focus ? focus_style
                                    : (cairn_panel_style){button_fill, CAIRN_UI_HAIRLINE, corner});
    cairn_page_line(menu->page, cairn_inset(box, CAIRN_UI_GAP), style, words);
    return item.is_chosen;
}

uint32_t cairn_menu_tabs(cairn_menu* menu, cairn_box row, const char* const* headings, uint32_t count,
                         uint32_t chosen)
{
    uint32_t next = count > 0 ? (uint32_t)((int32_t)(chosen + count) + menu->input.tab) % count : 0;
    float wanted = 0;
    for (uint32_t i = 0; i < count; i++) {
        wanted += cairn_page_measure(menu->page, CAIRN_UI_TITLE, headings[i]) + 2 * tab_padding;
    }
    const float squeeze = wanted > row.width ? row.width / wanted : 1;
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_style style = cairn_aligned(CAIRN_UI_TITLE, CAIRN_ALIGN_MIDDLE);
        cairn_box box = cairn_cut_left(
            &row, (cairn_page_measure(menu->page, style, headings[i]) + 2 * tab_padding) * squeeze);
        const bool is_under = cairn_menu_points_at(menu, box);
        next = is_under && menu->input.click ? i : next;
        style.color = is_under ? CAIRN_UI_PAPER : CAIRN_UI_FADED;
        cairn_page_line(menu->page, cairn_inset(box, CAIRN_UI_GAP),
                        i == chosen ? cairn_in_color(style, CAIRN_UI_BRASS) : style, headings[i]);
        if (i == chosen) {
            cairn_page_panel(menu->page, cairn_cut_bottom(&box, underline),
                             (cairn_panel_style){.fill = CAIRN_UI_BRASS});
        }
    }
    return next;
}

static void add_scroll_bar(cairn_scroll* list, cairn_page* page, uint32_t count)
{
    cairn_box room = cairn_cut_right(&list->box, scroll_bar_room);
    cairn_box bar = cairn_cut_right(&room, scroll_bar_width);
    cairn_page_panel(page, bar, (cairn_panel_style){.fill = button_fill, .radius = scroll_bar_width / 2});
    bar.top += bar.height * (float)list->first / (float)count;
    bar.height *= (float)list->shown / (float)count;
    cairn_page_panel(page, bar, (cairn_panel_style){.fill = CAIRN_UI_FADED, .radius = scroll_bar_width / 2});
}

void cairn_scroll_begin(cairn_scroll* list, cairn_menu* menu, cairn_box box, float row_height, uint32_t count,
                        uint32_t items_in_a_row)
{
    list->box = box;
    list->row_height = row_height;
    list->shown = (uint32_t)cairn_max(1, box.height / row_height);
    int64_t first = (int64_t)list->first + (cairn_menu_points_at(menu, box) ? menu->input.wheel : 0);
    if (menu->was_steered && menu->focus >= menu->count &&
        menu->focus - menu->count < count * items_in_a_row) {
        const int64_t row = (menu->focus - menu->count) / items_in_a_row;
        first = row < first ? row : first;
        first = row >= first + list->shown ? row + 1 - list->shown : first;
    }
    first = first + list->shown > count ? (int64_t)count - list->shown : first;
    list->first = first > 0 ? (uint32_t)first : 0;
    if (count > list->shown) {
        add_scroll_bar(list, menu->page, count);
    }
}

cairn_box cairn_scroll_row(const cairn_scroll* list, uint32_t index)
{
    const float place = (float)index - (float)list->first;
    const float within = cairn_clamp(place, 0, (float)list->shown);
    const bool shows = index >= list->first && index - list->first < list->shown;
    return (cairn_box){list->box.left,
                       list->box.top + within * list->row_height + (place - within) * hidden_row_spacing,
                       list->box.width, shows ? list->row_height : 0};
}
