// The left of the pack: the player's likeness between what they wear, over what they hold, and their gauges.
#include "ui/screens/pack.h"

enum {
    LABEL_LINES = 2,
    LEAST_GAUGE_ROWS = 3, // So that drawing a gun, which adds a gauge, does not move the slots.
    MOST_GAUGES = 9,
};

static const float largest_cell = 68;
static const float label_size = 13;
static const float bar_height = 4;
// One who has hands is taken to stand upright, and to be narrower than their square, which may lie under the
// slots.
static const float upright_zoom = 1.6F;
static const cairn_color lamplight = {226, 180, 102, 46};

static void add_slot(const cairn_desk* desk, cairn_box box, cairn_berth berth, cairn_subject* subject)
{
    cairn_page* page = desk->stage.page;
    const cairn_entity item = cairn_next_in(desk->viewer.world, berth, (cairn_entity){0});
    const cairn_menu_item pressed = cairn_menu_add(desk->stage.menu, box);
    cairn_pack_cell(desk, box, item);
    if (cairn_entity_is_null(item)) {
        const cairn_text_style style = cairn_set_in(CAIRN_FONT_BOOK, label_size, CAIRN_UI_FADED);
        const cairn_phrase label = cairn_phrase_of_name(desk->viewer.world, berth.slot);
        const float width = box.width - CAIRN_UI_GAP;
        cairn_box words = cairn_centered(
            box, width, cairn_page_paragraph_height(page, width, style, label.text, LABEL_LINES));
        cairn_page_paragraph(page, &words, style, label.text, LABEL_LINES);
    }
    if (pressed.has_focus) {
        cairn_menu_highlight(page, box);
        *subject = (cairn_subject){.item = item, .berth = berth, .box = box, .pressed = pressed};
    }
}

static void add_likeness(const cairn_desk* desk, cairn_box room, float zoom)
{
    const float side = cairn_min(room.height, room.width * zoom);
    cairn_portrait portrait;
    cairn_portray(desk->viewer.world, desk->viewer.player, 1, &portrait);
    cairn_page_glow(desk->stage.page, cairn_centered(room, side / 8, side / 4), lamplight, side / 3);
    if (portrait.figure_count > 0) {
        portrait.figures[0].is_player = true;
        cairn_page_icon(desk->stage.page, cairn_centered(room, side, side), portrait.figures,
                        portrait.figure_count);
    }
}

static void add_slots(const cairn_desk* desk, cairn_box room, cairn_subject* subject)
{
    const cairn_viewer* viewer = &desk->viewer;
    cairn_berth worn[CAIRN_MOST_BERTHS];
    cairn_berth held[CAIRN_MOST_BERTHS];
    const uint32_t worn_count =
        cairn_list_berths(viewer, viewer->player, CAIRN_SLOT_FITTING, worn, CAIRN_MOST_BERTHS);
    const uint32_t held_count =
        cairn_list_berths(viewer, viewer->player, CAIRN_SLOT_GRIP, held, CAIRN_MOST_BERTHS);
    const uint32_t rows = (worn_count + 1) / 2;
    const float gap = cairn_pack_length(desk, CAIRN_UI_GAP, 10);
    const float pitch = cairn_min(cairn_min(largest_cell + gap, room.height / (float)(rows + 1)),
                                  room.width / cairn_max(4, (float)held_count));
    cairn_box hands = cairn_cut_bottom(&room, held_count > 0 ? pitch : 0);
    hands = cairn_centered(hands, pitch * (float)held_count, pitch);
    add_likeness(desk,
                 cairn_centered(room, room.width - (rows > 0 ? 2 * pitch : room.width / 3), room.height),
                 held_count > 0 ? upright_zoom : 1);
    const cairn_box columns = cairn_centered(room, room.width, pitch * (float)rows);
    for (uint32_t i = 0; i < worn_count; i++) {
        const cairn_box cell = {i < rows ? columns.left : columns.left + columns.width - pitch + gap,
                                columns.top + pitch * (float)(i < rows ? i : i - rows), pitch - gap,
                                pitch - gap};
        add_slot(desk, cell, worn[i], subject);
    }
    for (uint32_t i = 0; i < held_count; i++) {
        add_slot(desk, cairn_inset(cairn_cut_left(&hands, pitch), gap / 2), held[i], subject);
    }
}

static void add_meter(const cairn_desk* desk, cairn_box box, const char* label, const char* reading,
                      const cairn_gauge* gauge)
{
    cairn_cut_bottom(&box, CAIRN_UI_GAP);
    cairn_page_bar(desk->stage.page, cairn_cut_bottom(&box, bar_height),
                   gauge->max > 0 ? gauge->value / gauge->max : 0, gauge->color);
    cairn_pack_pair(desk, box, cairn_pack_print(desk, CAIRN_UI_FADED), label,
                    cairn_pack_print(desk, CAIRN_UI_PAPER), reading);
}

static cairn_phrase reading_of(const cairn_desk* desk, const char* id, float value, float max)
{
    const cairn_phrase number = cairn_phrase_of_number(value);
    const cairn_phrase most = cairn_phrase_of_number(max);
    return cairn_desk_words(desk, id, CAIRN_WORDS_BLANKS({"number", number.text}, {"most", most.text}));
}

// It is left out for a body that no load slows.
static void add_load(const cairn_desk* desk, cairn_box box)
{
    const cairn_viewer* viewer = &desk->viewer;
    cairn_capacity_query ease = {.gauge = cairn_name_of("load")};
    if (CAIRN_ASK(viewer->host, viewer->player, cairn_capacity_query, &ease) && ease.max > 0) {
        const float weight = cairn_weigh(viewer->host, viewer->player);
        const bool is_over = weight > ease.max;
        add_meter(desk, box, cairn_desk_words(desk, is_over ? "pack.overloaded" : "pack.load", NULL).text,
                  reading_of(desk, "pack.weight_of", weight, ease.max).text,
                  &(cairn_gauge){.value = weight,
                                 .max = ease.max,
                                 .color = is_over ? CAIRN_MENU_BLOOD : CAIRN_UI_FADED});
    }
}

static void sort_gauges(cairn_gauge_list* gauges)
{
    for (uint32_t i = 1; i < gauges->count; i++) {
        const cairn_gauge gauge = gauges->items[i];
        uint32_t place = i;
        for (; place > 0 && cairn_rank_of_gauge(&gauges->items[place - 1]) > cairn_rank_of_gauge(&gauge);
             place--) {
            gauges->items[place] = gauges->items[place - 1];
        }
        gauges->items[place] = gauge;
    }
}

// They go two to a row, and the load has what is left of the last.
static void add_gauges(const cairn_desk* desk, cairn_box* room, float height)
{
    cairn_gauges_query all = {0};
    CAIRN_ASK(desk->viewer.host, desk->viewer.player, cairn_gauges_query, &all);
    sort_gauges(&all.gauges);
    const uint32_t count = all.gauges.count < MOST_GAUGES ? all.gauges.count : MOST_GAUGES;
    const uint32_t rows = count / 2 < LEAST_GAUGE_ROWS ? LEAST_GAUGE_ROWS : count / 2 + 1;
    cairn_box grid = cairn_cut_bottom(room, height * (float)rows);
    const float width = (grid.width - CAIRN_UI_PADDING) / 2;
    cairn_box row = {0};
    for (uint32_t i = 0; i < count; i++) {
        const cairn_gauge* gauge = &all.gauges.items[i];
        row = i % 2 == 0 ? cairn_cut_top(&grid, height) : row;
        add_meter(desk, i % 2 == 0 ? cairn_cut_left(&row, width) : cairn_cut_right(&row, width),
                  cairn_phrase_of_name(desk->viewer.world, gauge->name).text,
                  reading_of(desk, "pack.amount_of", ceilf(gauge->value), ceilf(gauge->max)).text, gauge);
    }
    add_load(desk, count % 2 == 0 ? cairn_cut_top(&grid, height) : cairn_cut_right(&row, width));
    CAIRN_ARRAY_FREE(cairn_heap(desk->viewer.host), &all.gauges);
}

void cairn_show_outfit(const cairn_desk* desk, cairn_box room, cairn_subject* subject)
{
    const cairn_stage* stage = &desk->stage;
    const float size = cairn_pack_length(desk, 20, 28);
    const float meter_height = cairn_pack_length(desk, 23, 29);
    cairn_stage_fit(stage, cairn_cut_top(&room, size + CAIRN_UI_GAP),
                    cairn_set_in(CAIRN_FONT_TITLE, size, CAIRN_UI_PAPER),
                    cairn_pack_title(desk, desk->viewer.player).text);
    add_gauges(desk, &room, meter_height);
    cairn_cut_bottom(&room, cairn_pack_length(desk, 0, 8));
    add_slots(desk, room, subject);
}
