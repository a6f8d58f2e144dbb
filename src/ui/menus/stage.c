#include "ui/menus/stage.h"

#include <inttypes.h>

enum {
    SIXTY = 60, // Seconds to a minute, and minutes to an hour.
};

static const float lowest_page = 450;
static const float usual_page = 720;

static const float vignette_depth = 260;
static const float sheet_shadow = 36;
static const float inner_rim_gap = 4;
static const float lozenge_radius = 4;
static const float rule_height = 14;
static const float widest_rule = 260;
static const float widest_button = 210;
static const float key_gap = 24;

static const cairn_color sheet_fill = {13, 14, 21, 238};
static const cairn_color choice_light = {226, 180, 102, 22};
static const uint8_t half_seen = 130;

void cairn_go_back(cairn_stage* stage, cairn_menu_screen screen)
{
    stage->next = screen;
    stage->goes_back = true;
}

cairn_phrase cairn_menu_words(const cairn_registry* registry, const char* id, const cairn_words_blank* blanks)
{
    const char* words = cairn_words_find(registry, cairn_name_of(id));
    cairn_phrase phrase;
    cairn_words_fill(phrase.text, sizeof phrase.text, words != NULL ? words : id, blanks);
    return phrase;
}

cairn_phrase cairn_clock_reading(uint64_t frames)
{
    const uint64_t seconds = frames / CAIRN_FRAMES_PER_SECOND;
    const uint64_t minutes = seconds / SIXTY;
    return minutes < SIXTY ? cairn_phrase_of("%" PRIu64 ":%02" PRIu64, minutes, seconds % SIXTY)
                           : cairn_phrase_of("%" PRIu64 ":%02" PRIu64 ":%02" PRIu64, minutes / SIXTY,
                                             minutes % SIXTY, seconds % SIXTY);
}

cairn_phrase cairn_stage_progress(const cairn_stage* stage, const cairn_likeness* who)
{
    const cairn_phrase time = cairn_clock_reading(who->frame);
    return cairn_menu_words(
        stage->registry, "menu.progress",
        CAIRN_WORDS_BLANKS({"name", cairn_words_of(stage->registry, who->name)}, {"time", time.text}));
}

float cairn_stage_length(const cairn_stage* stage, float cramped, float roomy)
{
    const float share = (stage->page->bounds.height - lowest_page) / (usual_page - lowest_page);
    return cramped + (roomy - cramped) * cairn_clamp(share, 0, 1);
}

void cairn_stage_veil(const cairn_stage* stage, uint8_t alpha)
{
    cairn_page* page = stage->page;
    cairn_page_panel(page, cairn_inset(page->bounds, -1),
                     (cairn_panel_style){.fill = cairn_with_alpha(CAIRN_MENU_NIGHT, alpha)});
    cairn_page_vignette(page, page->bounds, cairn_with_alpha(CAIRN_MENU_NIGHT, half_seen), vignette_depth);
}

void cairn_stage_sheet(const cairn_stage* stage, cairn_box box, cairn_color rim)
{
    cairn_page_glow(stage->page, box, cairn_with_alpha(CAIRN_MENU_NIGHT, half_seen), sheet_shadow);
    cairn_page_panel(stage->page, box, (cairn_panel_style){sheet_fill, rim, inner_rim_gap});
    cairn_page_panel(stage->page, cairn_inset(box, inner_rim_gap),
                     (cairn_panel_style){.rim = cairn_with_alpha(rim, rim.alpha / 3), .radius = 1});
}

// A stroke's edges are smooth, and a triangle's are not.
void cairn_stage_lozenge(const cairn_stage* stage, cairn_vec2 middle, float radius, cairn_color color)
{
    const cairn_vec2 corners[] = {{middle.x - radius, middle.y},
                                  {middle.x, middle.y - radius},
                                  {middle.x + radius, middle.y},
                                  {middle.x, middle.y + radius}};
    cairn_page_triangle(stage->page, corners[0], corners[1], corners[2], color);
    cairn_page_triangle(stage->page, corners[2], corners[3], corners[0], color);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        cairn_page_stroke(stage->page, corners[i], corners[(i + 1) % CAIRN_COUNT_OF(corners)], 1, color);
    }
}

void cairn_stage_rule(const cairn_stage* stage, cairn_box box, cairn_color color)
{
    cairn_box line = cairn_centered(box, box.width, 1);
    const float arm = box.width / 2 - 3 * lozenge_radius;
    const cairn_panel_style style = {.fill = cairn_with_alpha(color, half_seen)};
    cairn_page_panel(stage->page, cairn_cut_left(&line, arm), style);
    cairn_page_panel(stage->page, cairn_cut_right(&line, arm), style);
    cairn_stage_lozenge(stage, cairn_middle_of(box), lozenge_radius, color);
}

void cairn_stage_heading(const cairn_stage* stage, cairn_box* room, const char* id, cairn_color color)
{
    const float size = cairn_stage_length(stage, 28, 42);
    cairn_stage_fit(stage, cairn_cut_top(room, size + CAIRN_UI_GAP),
                    cairn_with_shadow(cairn_set_in(CAIRN_FONT_TITLE, size, CAIRN_UI_PAPER)),
                    cairn_menu_words(stage->registry, id, NULL).text);
    const cairn_box row = cairn_cut_top(room, rule_height);
    cairn_stage_rule(stage, cairn_centered(row, cairn_min(row.width, widest_rule), row.height), color);
    cairn_cut_top(room, cairn_stage_length(stage, 4, 16));
}

cairn_box cairn_stage_dialog(const cairn_stage* stage, float width, float height, const char* heading)
{
    const cairn_box page = cairn_inset(stage->page->bounds, CAIRN_UI_PADDING);
    const cairn_box sheet =
        cairn_centered(page, cairn_min(width, page.width), cairn_min(height, page.height));
    cairn_stage_veil(stage, half_seen);
    cairn_stage_sheet(stage, sheet, CAIRN_MENU_RIM);
    cairn_box room = cairn_inset(sheet, cairn_stage_length(stage, 16, 28));
    cairn_stage_heading(stage, &room, heading, CAIRN_UI_BRASS);
    return room;
}

void cairn_stage_fit(const cairn_stage* stage, cairn_box box, cairn_text_style style, const char* words)
{
    const float least = style.size / 2;
    while (style.size > least && cairn_page_measure(stage->page, style, words) > box.width) {
        style.size--;
    }
    cairn_page_line(stage->page, box, style, words);
}

cairn_text_style cairn_stage_book(const cairn_stage* stage, cairn_color color)
{
    return cairn_set_in(CAIRN_FONT_BOOK, cairn_stage_length(stage, 17, 20), color);
}

bool cairn_stage_choice(const cairn_stage* stage, cairn_box box, const char* id)
{
    const cairn_menu_item item = cairn_menu_add(stage->menu, box);
    const cairn_phrase words = cairn_menu_words(stage->registry, id, NULL);
    const cairn_text_style style =
        cairn_with_shadow(cairn_set_in(CAIRN_FONT_TITLE, cairn_stage_length(stage, 21, 27),
                                       item.has_focus ? CAIRN_UI_BRASS : CAIRN_UI_PAPER));
    if (item.has_focus) {
        const float width = cairn_min(cairn_page_measure(stage->page, style, words.text), box.width);
        const cairn_vec2 aside = {width / 2 + rule_height + lozenge_radius, 0};
        cairn_page_glow(stage->page, cairn_centered(box, width, 2), choice_light, box.height / 2);
        cairn_stage_lozenge(stage, cairn_vec2_subtract(cairn_middle_of(box), aside), lozenge_radius,
                            CAIRN_UI_BRASS);
        cairn_stage_lozenge(stage, cairn_vec2_add(cairn_middle_of(box), aside), lozenge_radius,
                            CAIRN_UI_BRASS);
    }
    cairn_page_line(stage->page, box, style, words.text);
    return item.is_chosen;
}

uint32_t cairn_stage_buttons(const cairn_stage* stage, cairn_box* room, const char* const* ids,
                             uint32_t count)
{
    const float height = cairn_stage_length(stage, 28, CAIRN_BUTTON_HEIGHT);
    const float width = cairn_min(room->width / (float)count, widest_button);
    cairn_box row = cairn_centered(cairn_cut_bottom(room, height), width * (float)count, height);
    uint32_t chosen = count;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_box box = cairn_centered(cairn_cut_left(&row, width), width - CAIRN_UI_PADDING, height);
        chosen = cairn_menu_button(stage->menu, box, cairn_menu_words(stage->registry, ids[i], NULL).text)
                     ? i
                     : chosen;
    }
    cairn_cut_bottom(room, cairn_stage_length(stage, 8, 20));
    return chosen;
}

void cairn_stage_keys(const cairn_stage* stage, cairn_box row, const char* back_id)
{
    const char* accept = stage->keys->names[CAIRN_COMMAND_ACCEPT];
    const char* back = stage->keys->names[CAIRN_COMMAND_BACK];
    const cairn_phrase choose = cairn_menu_words(stage->registry, "menu.choose", NULL);
    const cairn_phrase leave = cairn_menu_words(stage->registry, back_id != NULL ? back_id : "", NULL);
    const float width =
        cairn_page_measure_key(stage->page, accept, choose.text) +
        (back_id != NULL ? key_gap + cairn_page_measure_key(stage->page, back, leave.text) : 0);
    row = cairn_centered(row, width, row.height);
    cairn_page_key(stage->page, &row, accept, choose.text);
    if (back_id != NULL) {
        cairn_cut_left(&row, key_gap);
        cairn_page_key(stage->page, &row, back, leave.text);
    }
}
