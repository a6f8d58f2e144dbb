// The end of a run: who it was, what led to their death or how they won, and what they did on the way.
#include "ui/menus/stage.h"

#include <inttypes.h>

// Seconds. The last moment is left to be seen, and a blow that came too late must not choose anything.
static const float fade_delay = 0.6F;
static const float fade_time = 0.8F;

static const float sheet_width = 900;
static const float hero_share = 0.3F;
static const float thread_width = 26;
static const float time_width = 48;
static const float knot_radius = 4;
static const float tallest_link = 54;
static const float least_for_detail = 36;
static const float least_for_kit = 130;
static const float note_size = 15;

enum {
    VEIL = 110,
    ENDING_LINES = 12,
};

static cairn_phrase detail_of(const cairn_stage* stage, const cairn_mishap* wound)
{
    const cairn_phrase amount = cairn_phrase_of_number(ceilf(wound->amount));
    const cairn_phrase times = cairn_phrase_of("%" PRIu32, wound->times);
    const char* id =
        wound->times > 1 && wound->delivery != CAIRN_DELIVERY_AILMENT ? "end.wounds" : "end.wound";
    const cairn_phrase harm = cairn_menu_words(
        stage->registry, id, CAIRN_WORDS_BLANKS({"amount", amount.text}, {"times", times.text}));
    return wound->is_fatal
               ? cairn_menu_words(stage->registry, "end.fatal", CAIRN_WORDS_BLANKS({"wound", harm.text}))
               : harm;
}

static void add_link(const cairn_stage* stage, cairn_box row, const cairn_mishap* mishap, bool is_last)
{
    const cairn_text_style style =
        cairn_aligned(cairn_stage_book(stage, is_last ? CAIRN_MENU_BLOOD : CAIRN_UI_PAPER), CAIRN_ALIGN_LEFT);
    const cairn_text_style note =
        cairn_aligned(cairn_set_in(CAIRN_FONT_ITALIC, note_size, CAIRN_UI_FADED), CAIRN_ALIGN_LEFT);
    const float height = row.height;
    cairn_box line = cairn_cut_top(&row, cairn_min(style.size + 2, height));
    cairn_page_line(stage->page, cairn_cut_left(&line, time_width), cairn_aligned(note, CAIRN_ALIGN_RIGHT),
                    cairn_clock_reading((uint64_t)mishap->last_in).text);
    const cairn_box thread = cairn_cut_left(&line, thread_width);
    const cairn_vec2 knot = {thread.left + thread.width / 2, thread.top + thread.height / 2};
    if (!is_last) {
        cairn_page_stroke(stage->page, knot, cairn_vec2_make(knot.x, knot.y + height), 1, CAIRN_MENU_RIM);
    }
    cairn_stage_lozenge(stage, knot, knot_radius, is_last ? CAIRN_MENU_BLOOD : CAIRN_UI_BRASS);
    cairn_stage_fit(stage, line, style, cairn_tell_mishap(stage->registry, mishap).text);
    if (mishap->kind == CAIRN_MISHAP_WOUND && height >= least_for_detail) {
        cairn_cut_left(&row, time_width + thread_width);
        cairn_page_line(stage->page, cairn_cut_top(&row, note_size), note, detail_of(stage, mishap).text);
    }
}

static void add_other_wounds(const cairn_stage* stage, cairn_box room, const cairn_mishap* wounds,
                             uint32_t count)
{
    const cairn_text_style heading = {CAIRN_FONT_TITLE, note_size, .color = CAIRN_UI_BRASS};
    const cairn_text_style words = {CAIRN_FONT_BOOK, note_size, .color = CAIRN_UI_FADED};
    const cairn_text_style time = {CAIRN_FONT_ITALIC, note_size, CAIRN_UI_FADED,
                                   .alignment = CAIRN_ALIGN_RIGHT};
    cairn_box row = cairn_cut_top(&room, note_size + CAIRN_UI_GAP);
    cairn_cut_left(&row, time_width + thread_width);
    cairn_page_line(stage->page, row, heading, cairn_menu_words(stage->registry, "end.besides", NULL).text);
    for (uint32_t i = 0; i < count; i++) {
        row = cairn_cut_top(&room, note_size + CAIRN_UI_GAP);
        cairn_page_line(stage->page, cairn_cut_left(&row, time_width), time,
                        cairn_clock_reading((uint64_t)wounds[i].last_in).text);
        cairn_cut_left(&row, thread_width);
        cairn_stage_fit(stage, row, words, cairn_tell_mishap(stage->registry, &wounds[i]).text);
    }
}

// The chain comes first, and other wounds have what room it leaves.
static void add_causes(const cairn_stage* stage, cairn_box room, const cairn_ending* ending)
{
    const float pitch = cairn_min(room.height / (float)ending->cause_count, tallest_link);
    const float line = note_size + CAIRN_UI_GAP;
    const float spare_lines = (room.height - pitch * (float)ending->cause_count) / line - 1;
    const uint32_t others = (uint32_t)cairn_clamp(spare_lines, 0, (float)ending->other_wound_count);
    room = cairn_centered(room, room.width,
                          pitch * (float)ending->cause_count + (others > 0 ? line * (float)(others + 1) : 0));
    for (uint32_t i = 0; i < ending->cause_count; i++) {
        add_link(stage, cairn_cut_top(&room, pitch), &ending->causes[i], i + 1 == ending->cause_count);
    }
    if (others > 0) {
        add_other_wounds(stage, room, &ending->other_wounds[ending->other_wound_count - others], others);
    }
}

static void add_last_words(const cairn_stage* stage, cairn_box room, const cairn_ending* ending)
{
    const cairn_name usual =
        cairn_name_of(ending->outcome == CAIRN_OUTCOME_WON ? "end.won_somehow" : "end.died_somehow");
    const char* words =
        cairn_words_of(stage->registry, cairn_name_is_empty(ending->words) ? usual : ending->words);
    const cairn_text_style style = cairn_stage_book(stage, CAIRN_UI_PAPER);
    room = cairn_centered(room, room.width - 2 * CAIRN_UI_MARGIN, room.height);
    const float height = cairn_page_paragraph_height(stage->page, room.width, style, words, ENDING_LINES);
    if (stage->menus->hero.kit_count > 0 && room.height - height >= least_for_kit) {
        cairn_stage_kit(stage, &room, &stage->menus->hero, note_size);
        cairn_page_line(stage->page, cairn_cut_bottom(&room, 2 * note_size),
                        cairn_set_in(CAIRN_FONT_TITLE, note_size, CAIRN_UI_BRASS),
                        cairn_menu_words(stage->registry, "end.kit", NULL).text);
    }
    room = cairn_centered(room, room.width, height);
    cairn_page_paragraph(stage->page, &room, style, words, ENDING_LINES);
}

static void add_tally(const cairn_stage* stage, cairn_box row)
{
    const cairn_world* world = cairn_game_world(stage->game);
    const cairn_tally tally = cairn_game_tally(stage->game);
    const struct {
        const char* id;
        cairn_phrase value;
    } entries[] = {
        {"end.time", cairn_clock_reading(cairn_world_frame(world))},
        {"end.distance", cairn_phrase_of("%" PRIu64, (uint64_t)tally.distance)},
        {"end.attacks", cairn_phrase_of("%" PRIu32, tally.attacks)},
        {"end.dodges", cairn_phrase_of("%" PRIu32, tally.dodges)},
        {"end.kills", cairn_phrase_of("%" PRIu32, tally.kills)},
        {"end.seed", cairn_phrase_of("%" PRIu64, cairn_world_seed(world))},
    };
    const uint32_t count = CAIRN_COUNT_OF(entries);
    const float width = row.width / (float)count;
    cairn_page_panel(stage->page, cairn_cut_top(&row, 1), (cairn_panel_style){.fill = CAIRN_UI_HAIRLINE});
    cairn_cut_top(&row, CAIRN_UI_GAP);
    for (uint32_t i = 0; i < count; i++) {
        cairn_box cell = cairn_cut_left(&row, width);
        cairn_page_line(stage->page, cairn_cut_bottom(&cell, note_size),
                        cairn_set_in(CAIRN_FONT_ITALIC, note_size, CAIRN_UI_FADED),
                        cairn_menu_words(stage->registry, entries[i].id, NULL).text);
        const cairn_text_style style =
            cairn_set_in(CAIRN_FONT_TITLE, cairn_stage_length(stage, 19, 26), CAIRN_UI_PAPER);
        cairn_stage_fit(stage, cell, style, entries[i].value.text);
    }
}

void cairn_show_end(cairn_stage* stage)
{
    const char* const buttons[] = {"end.again", stage->menus->has_title ? "menu.title" : "menu.quit"};
    const cairn_ending ending = cairn_game_ending(stage->game);
    const bool has_won = ending.outcome == CAIRN_OUTCOME_WON;
    const cairn_color color = has_won ? CAIRN_UI_BRASS : CAIRN_MENU_BLOOD;
    const float opacity = cairn_clamp((stage->menus->age - fade_delay) / fade_time, 0, 1);
    if (opacity < 1) {
        stage->menu->input = (cairn_menu_input){0};
    }
    const cairn_group all = cairn_page_open(stage->page);
    const cairn_box page = cairn_inset(stage->page->bounds, CAIRN_UI_PADDING);
    const cairn_box sheet = cairn_centered(page, cairn_min(page.width, sheet_width),
                                           cairn_min(page.height, cairn_stage_length(stage, 430, 610)));
    cairn_stage_veil(stage, VEIL);
    cairn_stage_sheet(stage, sheet, cairn_with_alpha(color, CAIRN_MENU_RIM.alpha));
    cairn_box room = cairn_inset(sheet, cairn_stage_length(stage, 16, 28));
    cairn_stage_heading(stage, &room, has_won ? "end.won" : "end.died", color);
    const uint32_t pressed = cairn_stage_buttons(stage, &room, buttons, CAIRN_COUNT_OF(buttons));
    add_tally(stage, cairn_cut_bottom(&room, cairn_stage_length(stage, 44, 58)));
    cairn_cut_bottom(&room, cairn_stage_length(stage, CAIRN_UI_GAP, CAIRN_UI_MARGIN));
    if (!cairn_name_is_empty(stage->menus->hero.name)) {
        cairn_stage_hero(stage, cairn_cut_left(&room, room.width * hero_share), color);
    }
    (ending.cause_count > 0 ? add_causes : add_last_words)(stage, room, &ending);
    cairn_page_fade(stage->page, all, opacity);
    if (pressed == 0) {
        stage->wish = CAIRN_WISH_ROLL;
    } else if (pressed == 1) {
        stage->wish = stage->menus->has_title ? CAIRN_WISH_TITLE : CAIRN_WISH_QUIT;
    }
}
