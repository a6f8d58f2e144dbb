// The screens that are a short list of choices: the title, the pause, and the question before a saved run is
// given up.
#include "ui/menus/stage.h"

#include <inttypes.h>

static const float column_share = 0.46F; // Of the page's width. The scene has the rest.
static const float name_share = 0.84F;   // Of the column's.
static const float rule_height = 22;
static const float note_size = 16;
static const float prose_size = 19;
static const float dialog_width = 460;
static const float pause_width = 680;
static const cairn_color halo = {226, 170, 90, 20};

enum {
    MOST_LINES = 3,
    COLUMN_ALPHA = 205,
    TITLE_VEIL = 0,
};

static bool choose(const cairn_stage* stage, cairn_box* room, const char* id)
{
    return cairn_stage_choice(stage, cairn_cut_top(room, cairn_stage_length(stage, 33, 46)), id);
}

static void add_note(const cairn_stage* stage, cairn_box* room, const char* words)
{
    cairn_page_line(stage->page, cairn_cut_top(room, note_size + CAIRN_UI_GAP),
                    cairn_set_in(CAIRN_FONT_ITALIC, note_size, CAIRN_UI_FADED), words);
}

// A long name is set smaller, to fit.
static void add_name(const cairn_stage* stage, cairn_box* room)
{
    const char* name = cairn_words_of(stage->registry, cairn_game_settings_of(stage->registry)->title);
    const cairn_text_style style =
        cairn_with_shadow(cairn_set_in(CAIRN_FONT_TITLE, cairn_stage_length(stage, 70, 104), CAIRN_UI_PAPER));
    const float width = cairn_min(cairn_page_measure(stage->page, style, name), room->width * name_share);
    const cairn_box row = cairn_cut_top(room, style.size);
    cairn_page_glow(stage->page, cairn_centered(row, width * name_share, 2), halo, row.height);
    cairn_stage_fit(stage, cairn_centered(row, room->width * name_share, row.height), style, name);
    cairn_stage_rule(
        stage,
        cairn_centered(cairn_cut_top(room, rule_height), room->width * name_share * name_share, rule_height),
        CAIRN_UI_BRASS);
    cairn_cut_top(room, CAIRN_UI_GAP);
    cairn_page_paragraph(
        stage->page, room,
        cairn_with_shadow(cairn_set_in(CAIRN_FONT_ITALIC, cairn_stage_length(stage, 17, 21), CAIRN_UI_FADED)),
        cairn_menu_words(stage->registry, "title.line", NULL).text, 2);
}

void cairn_show_title(cairn_stage* stage)
{
    const cairn_likeness* saved = &stage->menus->saved;
    const bool has_save = !cairn_name_is_empty(saved->name);
    cairn_box page = stage->page->bounds;
    cairn_box room = cairn_cut_left(&page, page.width * column_share);
    cairn_stage_veil(stage, TITLE_VEIL);
    cairn_page_glow(stage->page, (cairn_box){0, 0, room.width / 2, room.height},
                    cairn_with_alpha(CAIRN_MENU_NIGHT, COLUMN_ALPHA), room.width * name_share);
    room = cairn_inset(room, CAIRN_UI_MARGIN);
    cairn_stage_keys(stage, cairn_cut_bottom(&room, CAIRN_KEY_HEIGHT), NULL);
    room = cairn_centered(room, room.width, cairn_stage_length(stage, 330, 450));
    add_name(stage, &room);
    cairn_cut_top(&room, cairn_stage_length(stage, 18, 52));
    if (has_save) {
        stage->wish = choose(stage, &room, "title.continue") ? CAIRN_WISH_CONTINUE : stage->wish;
        room.top -= 2 * CAIRN_UI_GAP;
        add_note(stage, &room, cairn_stage_progress(stage, saved).text);
        cairn_cut_top(&room, CAIRN_UI_GAP);
    }
    if (choose(stage, &room, "title.new_run")) {
        stage->next = has_save ? CAIRN_MENU_ABANDON : stage->next;
        stage->wish = has_save ? CAIRN_WISH_NOTHING : CAIRN_WISH_ROLL;
    }
    stage->next = choose(stage, &room, "menu.settings") ? CAIRN_MENU_SETTINGS : stage->next;
    stage->wish = choose(stage, &room, "menu.quit") ? CAIRN_WISH_QUIT : stage->wish;
}

void cairn_show_abandon(cairn_stage* stage)
{
    static const char* const answers[] = {"abandon.no", "abandon.yes"};
    cairn_box room =
        cairn_stage_dialog(stage, dialog_width, cairn_stage_length(stage, 210, 260), "abandon.heading");
    const char* name = cairn_words_of(stage->registry, stage->menus->saved.name);
    cairn_page_paragraph(
        stage->page, &room, cairn_set_in(CAIRN_FONT_BOOK, prose_size, CAIRN_UI_PAPER),
        cairn_menu_words(stage->registry, "abandon.warning", CAIRN_WORDS_BLANKS({"name", name})).text,
        MOST_LINES);
    const uint32_t answer = cairn_stage_buttons(stage, &room, answers, CAIRN_COUNT_OF(answers));
    stage->wish = answer == 1 ? CAIRN_WISH_ROLL : CAIRN_WISH_NOTHING;
    if (answer == 0 || stage->menu->input.back) {
        cairn_go_back(stage, CAIRN_MENU_TITLE);
    }
}

void cairn_show_pause(cairn_stage* stage)
{
    const cairn_menus* menus = stage->menus;
    const cairn_menu_input* input = &stage->menu->input;
    cairn_box room =
        cairn_stage_dialog(stage, pause_width, cairn_stage_length(stage, 340, 480), "pause.heading");
    const cairn_phrase seed = cairn_phrase_of("%" PRIu64, menus->hero.seed);
    const cairn_phrase time = cairn_clock_reading(menus->hero.frame);
    cairn_box foot = cairn_cut_bottom(&room, CAIRN_KEY_HEIGHT);
    cairn_cut_bottom(&room, CAIRN_UI_PADDING);
    cairn_page_panel(stage->page, cairn_cut_bottom(&room, 1), (cairn_panel_style){.fill = CAIRN_UI_HAIRLINE});
    cairn_cut_bottom(&room, CAIRN_UI_PADDING);
    cairn_stage_fit(stage, cairn_cut_left(&foot, foot.width / 2),
                    cairn_set_in(CAIRN_FONT_ITALIC, note_size, CAIRN_UI_FADED),
                    cairn_menu_words(stage->registry, "pause.progress",
                                     CAIRN_WORDS_BLANKS({"time", time.text}, {"seed", seed.text}))
                        .text);
    cairn_stage_keys(stage, foot, "pause.resume");
    if (!cairn_name_is_empty(menus->hero.name)) {
        cairn_stage_hero(stage, cairn_cut_left(&room, room.width / 2), CAIRN_UI_BRASS);
    }
    room = cairn_centered(room, room.width,
                          cairn_stage_length(stage, 33, 46) * (menus->has_title ? 4.0F : 3.0F));
    if (choose(stage, &room, "pause.resume") || input->back || input->pause) {
        stage->next = CAIRN_MENU_NONE;
    }
    stage->next = choose(stage, &room, "menu.settings") ? CAIRN_MENU_SETTINGS : stage->next;
    if (menus->has_title &&
        choose(stage, &room, menus->is_autosaving ? "pause.save_and_leave" : "menu.title")) {
        stage->wish = CAIRN_WISH_TITLE;
    }
    if (choose(stage, &room, menus->is_autosaving ? "pause.save_and_quit" : "menu.quit")) {
        stage->wish = CAIRN_WISH_QUIT;
    }
}
