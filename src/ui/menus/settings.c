// The settings. A change is made at once.
#include "ui/menus/stage.h"

static const float settings_width = 680;
static const float label_share = 0.36F;
static const float reading_width = 56;
static const float track_height = 3;
static const float knob_radius = 6;
static const float help_size = 16;

enum {
    SLIDER_STEP = 10, // Percent.
    SETTING_ROWS = 7,
};

// Leaves `row` as the part for the value. Left and right are for that, and not for the focus.
static cairn_menu_item add_row(cairn_stage* stage, cairn_box* row, const char* id, int32_t* nudge)
{
    const cairn_menu_item item = cairn_menu_add(stage->menu, *row);
    *nudge = item.has_focus ? stage->menu->input.across : 0;
    if (item.has_focus) {
        stage->menu->input.across = 0;
        stage->help = cairn_phrase_of("%s.help", id);
        cairn_menu_highlight(stage->page, *row);
    }
    *row = cairn_centered(*row, row->width - 2 * CAIRN_UI_PADDING, row->height);
    cairn_page_line(stage->page, cairn_cut_left(row, row->width * label_share),
                    cairn_aligned(cairn_stage_book(stage, CAIRN_UI_PAPER), CAIRN_ALIGN_LEFT),
                    cairn_menu_words(stage->registry, id, NULL).text);
    return item;
}

typedef struct slider {
    const char* id;
    int32_t* value;
    int32_t least;
    int32_t most;
} slider;

// A change of text size moves the slider from under the pointer, so that one is not dragged.
static int32_t slide(const cairn_stage* stage, cairn_box track, slider setting)
{
    const cairn_menu* menu = stage->menu;
    uint32_t* held = &stage->menus->held_slider;
    const bool is_grabbed =
        menu->input.click &&
        cairn_menu_points_at(menu, (cairn_box){track.left - knob_radius, track.top,
                                               track.width + 2 * knob_radius, track.height});
    const bool may_drag = setting.value != &stage->menus->preferences.text_size;
    *held = is_grabbed && may_drag ? menu->count : *held;
    *held = menu->input.dragging ? *held : 0;
    if (!is_grabbed && *held != menu->count) {
        return *setting.value;
    }
    const float share = cairn_clamp((menu->pointer.x - track.left) / track.width, 0, 1);
    return setting.least +
           SLIDER_STEP * (int32_t)lroundf(share * (float)(setting.most - setting.least) / SLIDER_STEP);
}

static void add_slider(cairn_stage* stage, cairn_box row, slider setting)
{
    int32_t nudge = 0;
    const cairn_color color =
        add_row(stage, &row, setting.id, &nudge).has_focus ? CAIRN_UI_BRASS : CAIRN_UI_FADED;
    const cairn_box reading = cairn_cut_right(&row, reading_width);
    cairn_cut_right(&row, CAIRN_UI_PADDING);
    const int32_t value = (int32_t)cairn_clamp((float)(slide(stage, row, setting) + nudge * SLIDER_STEP),
                                               (float)setting.least, (float)setting.most);
    stage->wish = value != *setting.value ? CAIRN_WISH_APPLY : stage->wish;
    *setting.value = value;
    const float share = (float)(value - setting.least) / (float)(setting.most - setting.least);
    const cairn_phrase number = cairn_phrase_of("%d", value);
    cairn_page_bar(stage->page, cairn_centered(row, row.width, track_height), share, color);
    cairn_stage_lozenge(stage, cairn_vec2_make(row.left + row.width * share, row.top + row.height / 2),
                        knob_radius, color);
    cairn_page_line(
        stage->page, reading, cairn_aligned(cairn_stage_book(stage, CAIRN_UI_PAPER), CAIRN_ALIGN_RIGHT),
        cairn_menu_words(stage->registry, "settings.percent", CAIRN_WORDS_BLANKS({"number", number.text}))
            .text);
}

// Returns the choice that now holds.
static uint32_t add_options(cairn_stage* stage, cairn_box row, const char* id, const char* const* options,
                            uint32_t count, uint32_t chosen)
{
    int32_t nudge = 0;
    const cairn_menu_item item = add_row(stage, &row, id, &nudge);
    // Left and right stop at the ends, or a key that is held would flick between the options.
    uint32_t next = item.has_focus && stage->menu->input.accept
                        ? (chosen + 1) % count
                        : (uint32_t)cairn_clamp((float)chosen + (float)nudge, 0, (float)count - 1);
    const float width = row.width / (float)count;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_box cell = cairn_cut_left(&row, width);
        next =
            item.is_chosen && stage->menu->input.click && cairn_menu_points_at(stage->menu, cell) ? i : next;
        if (i == chosen) {
            cairn_page_panel(stage->page, cairn_inset(cell, CAIRN_UI_GAP),
                             (cairn_panel_style){CAIRN_MENU_STRIPE, CAIRN_MENU_RIM, CAIRN_UI_GAP});
        }
        cairn_page_line(stage->page, cell,
                        cairn_stage_book(stage, i == chosen ? CAIRN_UI_BRASS : CAIRN_UI_FADED),
                        cairn_menu_words(stage->registry, options[i], NULL).text);
    }
    stage->wish = next != chosen ? CAIRN_WISH_APPLY : stage->wish;
    return next;
}

void cairn_show_settings(cairn_stage* stage)
{
    static const char* const buttons[] = {"controls.heading", "menu.back"};
    static const char* const switches[] = {"settings.off", "settings.on"};
    static const char* const qualities[] = {[CAIRN_QUALITY_AUTOMATIC] = "settings.automatic",
                                            [CAIRN_QUALITY_FAST] = "settings.fast",
                                            [CAIRN_QUALITY_FINE] = "settings.fine"};
    cairn_preferences* own = &stage->menus->preferences;
    const slider sliders[] = {
        {"settings.volume", &own->volume, 0, CAIRN_ALL_PERCENT},
        {"settings.effects_volume", &own->effects_volume, 0, CAIRN_ALL_PERCENT},
        {"settings.ambience_volume", &own->ambience_volume, 0, CAIRN_ALL_PERCENT},
        {"settings.screen_shake", &own->screen_shake, 0, CAIRN_ALL_PERCENT},
        {"settings.text_size", &own->text_size, CAIRN_LEAST_TEXT_SIZE, CAIRN_MOST_TEXT_SIZE},
    };
    cairn_box room =
        cairn_stage_dialog(stage, settings_width, cairn_stage_length(stage, 420, 570), "menu.settings");
    cairn_box foot = cairn_cut_bottom(&room, cairn_stage_length(stage, 30, 42));
    const cairn_box note = cairn_cut_bottom(&room, cairn_stage_length(stage, 28, 54));
    const float height = room.height / SETTING_ROWS;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(sliders); i++) {
        add_slider(stage, cairn_cut_top(&room, height), sliders[i]);
    }
    own->full_screen = add_options(stage, cairn_cut_top(&room, height), "settings.full_screen", switches,
                                   CAIRN_COUNT_OF(switches), own->full_screen ? 1 : 0) == 1;
    own->quality = (cairn_render_quality)add_options(stage, room, "settings.quality", qualities,
                                                     CAIRN_COUNT_OF(qualities), own->quality);
    cairn_stage_fit(stage, note, cairn_set_in(CAIRN_FONT_ITALIC, help_size, CAIRN_UI_FADED),
                    cairn_menu_words(stage->registry, stage->help.text, NULL).text);
    const uint32_t pressed = cairn_stage_buttons(stage, &foot, buttons, CAIRN_COUNT_OF(buttons));
    if (pressed == 0) {
        stage->next = CAIRN_MENU_CONTROLS;
    } else if (pressed == 1 || stage->menu->input.back) {
        cairn_go_back(stage, stage->menus->before_settings);
    }
}
