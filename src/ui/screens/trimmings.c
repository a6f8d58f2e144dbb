// The words and small pieces that the pack and the gun bench share.
#include "ui/screens/pack.h"

enum {
    LACK_LINES = 4
};

static const cairn_panel_style full_cell = {{62, 62, 78, 120}, {226, 180, 102, 70}, 4};
static const cairn_panel_style empty_cell = {{0, 0, 0, 70}, {240, 231, 211, 26}, 4};
static const float narrow_page = 800;
static const float wide_page = 1150;
static const float icon_margin = 0.06F; // Of a cell's side.
static const float title_share = 0.56F; // Of a row that has a remark.
static const float value_share = 0.7F;  // The most that a value takes of its row.

float cairn_pack_length(const cairn_desk* desk, float cramped, float roomy)
{
    const float share = (desk->stage.page->bounds.width - narrow_page) / (wide_page - narrow_page);
    return cairn_min(cairn_stage_length(&desk->stage, cramped, roomy),
                     cairn_lerp(cramped, roomy, cairn_clamp(share, 0, 1)));
}

cairn_phrase cairn_pack_title(const cairn_desk* desk, cairn_entity item)
{
    const cairn_describe_query about = cairn_viewer_describe(&desk->viewer, item);
    return cairn_phrase_of_stack(&desk->viewer, &about);
}

cairn_phrase cairn_pack_place(const cairn_desk* desk, cairn_berth berth)
{
    const bool is_bag = !cairn_entity_equals(berth.holder, desk->viewer.player) &&
                        cairn_room_in(desk->viewer.host, berth).use == CAIRN_SLOT_STORE;
    return is_bag ? cairn_pack_title(desk, berth.holder)
                  : cairn_phrase_of_name(desk->viewer.world, berth.slot);
}

cairn_phrase cairn_pack_weight(const cairn_desk* desk, cairn_entity item)
{
    return cairn_phrase_of_amount(desk->viewer.world, "hud.kilograms", cairn_weigh(desk->viewer.host, item));
}

cairn_text_style cairn_pack_print(const cairn_desk* desk, cairn_color color)
{
    return (cairn_text_style){CAIRN_FONT_PLAIN, cairn_pack_length(desk, 13, 15), .color = color};
}

void cairn_pack_pair(const cairn_desk* desk, cairn_box row, cairn_text_style label_style, const char* label,
                     cairn_text_style value_style, const char* value)
{
    cairn_page* page = desk->stage.page;
    if (*value != '\0') {
        const float width = cairn_min(cairn_page_measure(page, value_style, value), row.width * value_share);
        cairn_page_line(page, cairn_cut_right(&row, width), cairn_aligned(value_style, CAIRN_ALIGN_RIGHT),
                        value);
        cairn_cut_right(&row, CAIRN_UI_GAP);
    }
    cairn_page_line(page, row, cairn_aligned(label_style, CAIRN_ALIGN_LEFT), label);
}

void cairn_pack_heading(const cairn_desk* desk, cairn_box row, const char* words, const char* figure)
{
    const cairn_text_style style =
        cairn_set_in(CAIRN_FONT_TITLE, cairn_pack_length(desk, 16, 19), CAIRN_UI_BRASS);
    cairn_cut_bottom(&row, CAIRN_UI_GAP);
    cairn_page_panel(desk->stage.page, cairn_cut_bottom(&row, 1),
                     (cairn_panel_style){.fill = CAIRN_MENU_RIM});
    cairn_pack_pair(desk, cairn_cut_bottom(&row, style.size + CAIRN_UI_GAP), style, words,
                    cairn_pack_print(desk, CAIRN_UI_FADED), figure);
}

void cairn_pack_cell(const cairn_desk* desk, cairn_box box, cairn_entity item)
{
    cairn_page* page = desk->stage.page;
    cairn_page_panel(page, box, cairn_entity_is_null(item) ? empty_cell : full_cell);
    if (!cairn_entity_is_null(item)) {
        cairn_hud_icon(page, cairn_inset(box, box.width * icon_margin), &desk->viewer, item,
                       cairn_viewer_describe(&desk->viewer, item).icon);
    }
}

void cairn_pack_row(const cairn_desk* desk, cairn_box row, cairn_entity item, const char* title,
                    const char* remark, const char* figure)
{
    const cairn_text_style print = cairn_pack_print(desk, CAIRN_UI_FADED);
    const cairn_text_style book = cairn_set_in(CAIRN_FONT_BOOK, cairn_pack_length(desk, 16, 19),
                                               cairn_entity_is_null(item) ? CAIRN_UI_FADED : CAIRN_UI_PAPER);
    row = cairn_inset(row, 2);
    cairn_pack_cell(desk, cairn_cut_left(&row, row.height), item);
    cairn_cut_left(&row, 2 * CAIRN_UI_GAP);
    cairn_cut_right(&row, CAIRN_UI_GAP);
    if (*remark != '\0') {
        cairn_pack_pair(desk, cairn_cut_top(&row, row.height * title_share), book, title, print, figure);
        cairn_page_line(desk->stage.page, row, print, remark);
    } else {
        cairn_pack_pair(desk, row, book, title, print, figure);
    }
}

void cairn_pack_lack(const cairn_desk* desk, cairn_box box, const char* id)
{
    cairn_page* page = desk->stage.page;
    const cairn_phrase words = cairn_desk_words(desk, id, NULL);
    const cairn_text_style style =
        cairn_set_in(CAIRN_FONT_ITALIC, cairn_pack_length(desk, 16, 19), CAIRN_UI_FADED);
    box = cairn_centered(box, box.width,
                         cairn_page_paragraph_height(page, box.width, style, words.text, LACK_LINES));
    cairn_page_paragraph(page, &box, style, words.text, LACK_LINES);
}

cairn_box cairn_pack_column(cairn_desk* desk, float width)
{
    const cairn_box column = cairn_cut_left(&desk->room, width);
    cairn_cut_left(&desk->room, cairn_pack_length(desk, CAIRN_UI_PADDING, 26));
    return column;
}
