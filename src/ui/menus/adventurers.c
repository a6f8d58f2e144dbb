// The choice of adventurer: a card for each of three people.
#include "ui/menus/stage.h"

static const float widest_card = 350;
static const float tallest_card = 540;
static const float rule_height = 12;
static const float rule_share = 0.5F;
static const float focus_glow = 26;
static const cairn_color focus_light = {226, 170, 90, 70};
static const cairn_color moonlight = {130, 150, 200, 255};

enum {
    VEIL = 140,
    STORY_LINES = 3,
    TRAIT_LINES = 2,
    MEANING_LINES = 3,
};

static void add_particulars(const cairn_stage* stage, cairn_box* room, const cairn_likeness* who)
{
    const float size = cairn_stage_length(stage, 14, 17);
    cairn_stage_kit(stage, room, who, size - 1);
    cairn_stage_traits(stage, room, who, size + 1, TRAIT_LINES);
    const cairn_box row = cairn_cut_bottom(room, rule_height);
    cairn_stage_rule(stage, cairn_centered(row, row.width * rule_share, row.height), CAIRN_UI_FADED);
    cairn_cut_bottom(room, CAIRN_UI_GAP);
    cairn_stage_part(stage, room, cairn_set_in(CAIRN_FONT_ITALIC, size, CAIRN_UI_PAPER),
                     cairn_words_of(stage->registry, who->story), STORY_LINES);
}

// What each trait means, side by side.
static void explain_traits(const cairn_stage* stage, cairn_box row, const cairn_likeness* who)
{
    const float width =
        cairn_min(row.width / cairn_max(1, (float)who->trait_count), CAIRN_CANDIDATE_COUNT * widest_card);
    const cairn_text_style style =
        cairn_set_in(CAIRN_FONT_BOOK, cairn_stage_length(stage, 12, 16), CAIRN_UI_PAPER);
    row = cairn_centered(row, width * (float)who->trait_count, row.height);
    for (uint32_t i = 0; i < who->trait_count; i++) {
        const cairn_effect_type* effect =
            cairn_registry_find(stage->registry, CAIRN_TYPE(cairn_effect_type), who->traits[i].effect);
        cairn_box cell = cairn_centered(cairn_cut_left(&row, width), width - CAIRN_UI_MARGIN, row.height);
        const cairn_phrase words = cairn_menu_words(
            stage->registry, "adventurers.trait",
            CAIRN_WORDS_BLANKS(
                {"trait", cairn_words_of(stage->registry, who->traits[i].title)},
                {"description", effect != NULL ? cairn_words_of(stage->registry, effect->description) : ""}));
        cairn_stage_part(stage, &cell, style, words.text, MEANING_LINES);
    }
}

static bool add_card(const cairn_stage* stage, cairn_box card, const cairn_likeness* who)
{
    const cairn_menu_item item = cairn_menu_add(stage->menu, card);
    if (item.has_focus) {
        cairn_page_glow(stage->page, card, focus_light, focus_glow);
    }
    cairn_stage_sheet(stage, card, item.has_focus ? CAIRN_UI_BRASS : CAIRN_UI_HAIRLINE);
    cairn_box room = cairn_inset(card, cairn_stage_length(stage, 10, CAIRN_UI_MARGIN));
    add_particulars(stage, &room, who);
    const float size = cairn_stage_length(stage, 19, 26);
    cairn_stage_fit(stage, cairn_cut_bottom(&room, size + CAIRN_UI_GAP),
                    cairn_set_in(CAIRN_FONT_TITLE, size, item.has_focus ? CAIRN_UI_BRASS : CAIRN_UI_PAPER),
                    cairn_words_of(stage->registry, who->name));
    cairn_cut_bottom(&room, CAIRN_UI_GAP);
    cairn_stage_figure(stage, room, who, item.has_focus ? CAIRN_UI_BRASS : moonlight);
    return item.is_chosen;
}

void cairn_show_adventurers(cairn_stage* stage)
{
    static const char* const buttons[] = {"adventurers.reroll", "menu.back"};
    cairn_menus* menus = stage->menus;
    cairn_stage_veil(stage, VEIL);
    cairn_box room = cairn_inset(stage->page->bounds, cairn_stage_length(stage, 8, 18));
    cairn_stage_heading(stage, &room, "adventurers.heading", CAIRN_UI_BRASS);
    cairn_box foot = cairn_cut_bottom(&room, cairn_stage_length(stage, 32, 46));
    const cairn_box notes = cairn_cut_bottom(&room, cairn_stage_length(stage, 42, 62));
    const float gap = cairn_stage_length(stage, CAIRN_UI_PADDING, 28);
    const float pitch = cairn_min(room.width / CAIRN_CANDIDATE_COUNT, widest_card + gap);
    room = cairn_centered(room, pitch * CAIRN_CANDIDATE_COUNT, cairn_min(room.height, tallest_card));
    for (uint32_t i = 0; i < CAIRN_CANDIDATE_COUNT; i++) {
        const cairn_box card = cairn_centered(cairn_cut_left(&room, pitch), pitch - gap, room.height);
        if (add_card(stage, card, &menus->candidates[i])) {
            menus->chosen = i;
            stage->wish = CAIRN_WISH_BEGIN;
        }
    }
    if (stage->menu->focus < CAIRN_CANDIDATE_COUNT) {
        explain_traits(stage, notes, &menus->candidates[stage->menu->focus]);
    }
    const uint32_t pressed = cairn_stage_buttons(stage, &foot, buttons, CAIRN_COUNT_OF(buttons));
    if (pressed == 0) {
        stage->wish = CAIRN_WISH_ROLL;
    } else if (pressed == 1 || stage->menu->input.back) {
        const bool has_ended = cairn_game_outcome(stage->game) != CAIRN_OUTCOME_RUNNING;
        cairn_go_back(stage, has_ended ? CAIRN_MENU_END : CAIRN_MENU_TITLE);
    }
}
