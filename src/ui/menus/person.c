// Somebody's likeness on the page: their figure, their traits and their kit.
#include "ui/menus/stage.h"

static const uint8_t faint = 50;

enum {
    KIT_LINES = 2,
    MOST_TRAIT_LINES = 4,
};

void cairn_stage_figure(const cairn_stage* stage, cairn_box box, const cairn_likeness* who, cairn_color light)
{
    const float side = cairn_min(box.width, box.height);
    cairn_page_glow(stage->page, cairn_centered(box, side / 8, side / 4), cairn_with_alpha(light, faint),
                    side / 2);
    if (who->portrait.figure_count > 0) {
        cairn_page_icon(stage->page, cairn_centered(box, side, side), who->portrait.figures,
                        who->portrait.figure_count);
    }
}

static cairn_phrase joined(const cairn_stage* stage, cairn_phrase list, cairn_name title, const char* id)
{
    const char* next = cairn_words_of(stage->registry, title);
    return list.text[0] == '\0' ? cairn_phrase_of("%s", next)
                                : cairn_menu_words(stage->registry, id,
                                                   CAIRN_WORDS_BLANKS({"list", list.text}, {"next", next}));
}

void cairn_stage_part(const cairn_stage* stage, cairn_box* room, cairn_text_style style, const char* words,
                      uint32_t lines)
{
    const float line = cairn_page_paragraph_height(stage->page, room->width, style, " ", 1);
    const cairn_box place = cairn_cut_bottom(room, line * (float)lines);
    cairn_box box = cairn_centered(
        place, place.width, cairn_page_paragraph_height(stage->page, place.width, style, words, lines));
    cairn_page_paragraph(stage->page, &box, style, words, lines);
}

void cairn_stage_kit(const cairn_stage* stage, cairn_box* room, const cairn_likeness* who, float text_size)
{
    cairn_phrase titles = {0};
    for (uint32_t i = 0; i < who->kit_count; i++) {
        titles = joined(stage, titles, who->kit[i].title, "menu.list");
    }
    cairn_stage_part(stage, room, cairn_set_in(CAIRN_FONT_BOOK, text_size, CAIRN_UI_FADED), titles.text,
                     KIT_LINES);
    cairn_cut_bottom(room, CAIRN_UI_GAP);
    cairn_box row = cairn_cut_bottom(room, cairn_stage_length(stage, 22, 46));
    const float pitch = cairn_min(row.height + CAIRN_UI_GAP, row.width / cairn_max(1, (float)who->kit_count));
    const float side = pitch - CAIRN_UI_GAP;
    row = cairn_centered(row, pitch * (float)who->kit_count, side);
    for (uint32_t i = 0; i < who->kit_count; i++) {
        const cairn_box cell = cairn_centered(cairn_cut_left(&row, pitch), side, side);
        cairn_page_panel(stage->page, cell,
                         (cairn_panel_style){CAIRN_MENU_STRIPE, CAIRN_UI_HAIRLINE, CAIRN_UI_GAP});
        cairn_page_icon(stage->page, cairn_inset(cell, 2),
                        &(cairn_figure){.model = who->kit[i].icon, .scale = 1}, 1);
    }
    cairn_cut_bottom(room, CAIRN_UI_GAP);
}

static cairn_phrase traits_of(const cairn_stage* stage, const cairn_likeness* who, const char* joint)
{
    cairn_phrase traits = {0};
    for (uint32_t i = 0; i < who->trait_count; i++) {
        traits = joined(stage, traits, who->traits[i].title, joint);
    }
    return traits;
}

void cairn_stage_traits(const cairn_stage* stage, cairn_box* room, const cairn_likeness* who, float text_size,
                        uint32_t lines)
{
    cairn_stage_part(stage, room, cairn_set_in(CAIRN_FONT_TITLE, text_size, CAIRN_UI_BRASS),
                     traits_of(stage, who, "adventurers.traits").text, lines);
}

void cairn_stage_hero(const cairn_stage* stage, cairn_box room, cairn_color light)
{
    const cairn_likeness* hero = &stage->menus->hero;
    const float size = cairn_stage_length(stage, 19, 24);
    const cairn_text_style style =
        cairn_set_in(CAIRN_FONT_TITLE, cairn_stage_length(stage, 13, 15), CAIRN_UI_BRASS);
    const cairn_phrase traits = traits_of(stage, hero, "menu.list");
    cairn_box place = cairn_cut_bottom(
        &room, cairn_page_paragraph_height(stage->page, room.width, style, traits.text, MOST_TRAIT_LINES));
    cairn_page_paragraph(stage->page, &place, style, traits.text, MOST_TRAIT_LINES);
    cairn_stage_fit(stage, cairn_cut_bottom(&room, size + 3 * CAIRN_UI_GAP),
                    cairn_set_in(CAIRN_FONT_TITLE, size, CAIRN_UI_PAPER),
                    cairn_words_of(stage->registry, hero->name));
    cairn_stage_figure(stage, room, hero, light);
}
