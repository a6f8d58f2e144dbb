// The top left corner: who the player is, a bar for each gauge, how loud, lit and noticed they are, and a
// chip for each condition.
#include "ui/hud/hud.h"

#include "game/level/presets.h"

#include <cairn/game/fog.h>
#include <cairn/systems/hearing.h>
#include <cairn/systems/sight.h>

enum {
    MOST_MINDS = 512
};

// Points.
static const float status_width = 200;
static const float name_width = 320;
static const float name_height = 26;
static const float gauge_text_height = 17;
static const float bar_height = 5;
static const float gauge_gap = 5;
static const float sign_gap = 14;
static const float chip_height = 21;
static const float chip_padding = 8;
static const float dot_size = 7;

static const char* const first_gauges[] = {"health", "stamina", "sanity", "oil"};

static const float low_share = 0.25F;
static const cairn_color low_color = {255, 138, 118, 255};

static const float full_din = 15; // Metres.
static const cairn_color din_color = {156, 196, 232, 255};

// If a gauge is that of a gun in hand, its reading goes on with what there is to load the gun with.
static cairn_phrase with_spare(const cairn_viewer* viewer, cairn_name gauge, cairn_phrase reading)
{
    const cairn_registry* registry = cairn_world_registry(viewer->world);
    for (cairn_entity item = {0};
         !cairn_entity_is_null(item = cairn_world_next_item(viewer->world, viewer->player, item));) {
        const cairn_name preset = cairn_world_preset_of(viewer->world, item);
        if (cairn_name_equals(cairn_preset_word(registry, preset, "chamber", "gauge"), gauge) &&
            cairn_is_equipped(viewer->host, item)) {
            cairn_supply_query supply = {.kind =
                                             cairn_preset_word(registry, preset, "chamber", "ammunition")};
            CAIRN_ASK(viewer->host, viewer->player, cairn_supply_query, &supply);
            const cairn_phrase spare = cairn_phrase_of("%u", supply.count);
            return cairn_phrase_of_text(
                viewer->world, "hud.spare",
                CAIRN_WORDS_BLANKS({"reading", reading.text}, {"number", spare.text}));
        }
    }
    return reading;
}

// Whole numbers, rounded up so that 0 is shown only for nothing at all.
static void add_gauge(cairn_page* page, cairn_box* room, const cairn_viewer* viewer, const cairn_gauge* gauge)
{
    const float share = gauge->max > 0 ? gauge->value / gauge->max : 0;
    const cairn_phrase reading =
        with_spare(viewer, gauge->name,
                   cairn_phrase_of("%s / %s", cairn_phrase_of_number(ceilf(gauge->value)).text,
                                   cairn_phrase_of_number(ceilf(gauge->max)).text));
    const cairn_text_style value =
        cairn_with_shadow(cairn_in_color(CAIRN_UI_VALUE, share <= low_share ? low_color : CAIRN_UI_PAPER));
    cairn_box row = cairn_cut_top(room, gauge_text_height);
    cairn_page_line(page, cairn_cut_right(&row, cairn_page_measure(page, value, reading.text)), value,
                    reading.text);
    cairn_page_line(page, row, cairn_with_shadow(CAIRN_UI_LABEL),
                    cairn_phrase_of_name(viewer->world, gauge->name).text);
    cairn_page_bar(page, cairn_cut_top(room, bar_height), share, gauge->color);
    cairn_cut_top(room, gauge_gap);
}

// These come first, so that they stay where they are when a gun is drawn.
uint32_t cairn_rank_of_gauge(const cairn_gauge* gauge)
{
    uint32_t rank = 0;
    while (rank < CAIRN_COUNT_OF(first_gauges) &&
           !cairn_name_equals(gauge->name, cairn_name_of(first_gauges[rank]))) {
        rank++;
    }
    return rank;
}

static void add_gauges(cairn_page* page, cairn_box* room, const cairn_viewer* viewer)
{
    cairn_gauges_query all = {0};
    CAIRN_ASK(viewer->host, viewer->player, cairn_gauges_query, &all);
    for (uint32_t rank = 0; rank <= CAIRN_COUNT_OF(first_gauges); rank++) {
        for (uint32_t i = 0; i < all.gauges.count && room->height > gauge_text_height + bar_height; i++) {
            if (cairn_rank_of_gauge(&all.gauges.items[i]) == rank) {
                add_gauge(page, room, viewer, &all.gauges.items[i]);
            }
        }
    }
    CAIRN_ARRAY_FREE(cairn_heap(viewer->host), &all.gauges);
}

static void add_sign(cairn_page* page, cairn_box box, const char* label, float share, cairn_color color)
{
    const cairn_text_style style = cairn_with_shadow(CAIRN_UI_LABEL);
    cairn_page_line(page, cairn_cut_left(&box, cairn_page_measure(page, style, label) + CAIRN_UI_GAP), style,
                    label);
    cairn_page_bar(page, cairn_centered(box, box.width, bar_height), cairn_min(share, 1), color);
}

// How roused the most roused is of the creatures that the player sees. One that is after somebody else does
// not count. Returns false if there is none that is the least suspicious.
static bool find_most_roused(const cairn_viewer* viewer, cairn_awareness_query* worst)
{
    static const float ranks[] = {
        [CAIRN_ALERTNESS_SUSPICIOUS] = 1, [CAIRN_ALERTNESS_SEARCHING] = 2, [CAIRN_ALERTNESS_ALERT] = 3};
    cairn_entity minds[MOST_MINDS];
    const uint32_t count =
        cairn_world_instances(viewer->world, cairn_name_of("awareness"), minds, MOST_MINDS);
    float most = 0;
    for (uint32_t i = 0; i < count && i < MOST_MINDS; i++) {
        cairn_awareness_query mind = {0};
        if (!cairn_entity_equals(minds[i], viewer->player) && cairn_player_sees(viewer->host, minds[i]) &&
            CAIRN_ASK(viewer->host, minds[i], cairn_awareness_query, &mind) && !mind.fears_foe &&
            (cairn_entity_is_null(mind.foe) || cairn_entity_equals(mind.foe, viewer->player)) &&
            ranks[mind.alertness] + mind.suspicion > most) {
            most = ranks[mind.alertness] + mind.suspicion;
            *worst = mind;
        }
    }
    return most > 0;
}

static void add_notice(cairn_page* page, cairn_box row, const cairn_viewer* viewer)
{
    static const char* const ids[] = {[CAIRN_ALERTNESS_CALM] = "hud.unnoticed",
                                      [CAIRN_ALERTNESS_SUSPICIOUS] = "hud.suspected",
                                      [CAIRN_ALERTNESS_SEARCHING] = "hud.sought",
                                      [CAIRN_ALERTNESS_ALERT] = "hud.hunted"};
    cairn_awareness_query mind = {0};
    if (find_most_roused(viewer, &mind)) {
        const cairn_color color = mind.alertness == CAIRN_ALERTNESS_CALM ? CAIRN_UI_FADED : CAIRN_UI_BRASS;
        add_sign(page, row, cairn_phrase_of_text(viewer->world, ids[mind.alertness], NULL).text,
                 mind.alertness == CAIRN_ALERTNESS_ALERT ? 1 : mind.suspicion,
                 mind.alertness == CAIRN_ALERTNESS_ALERT ? low_color : color);
    }
}

// What gives the player away. It is left out for one who cannot hear themselves.
static void add_signs(cairn_page* page, cairn_box* room, const cairn_viewer* viewer)
{
    cairn_din_query din = {.loudness = -1};
    cairn_locate_query here = {0};
    CAIRN_ASK(viewer->host, viewer->player, cairn_din_query, &din);
    CAIRN_ASK(viewer->host, viewer->player, cairn_locate_query, &here);
    if (din.loudness >= 0 && here.found && room->height > gauge_text_height) {
        cairn_box row = cairn_cut_top(room, gauge_text_height);
        const float width = (row.width - sign_gap) / 2;
        add_sign(page, cairn_cut_left(&row, width),
                 cairn_phrase_of_text(viewer->world, "hud.noise", NULL).text, din.loudness / full_din,
                 din_color);
        add_sign(page, cairn_cut_right(&row, width),
                 cairn_phrase_of_text(viewer->world, "hud.light", NULL).text,
                 cairn_light_at(viewer->host, here.position), CAIRN_UI_BRASS);
    }
}

// One that is wearing off has its time, and a rim of its color. A trait is quieter.
static void add_condition(cairn_page* page, cairn_box* room, cairn_box* row, const cairn_viewer* viewer,
                          const cairn_condition* condition)
{
    const bool passes = condition->seconds > 0;
    const cairn_phrase title = cairn_phrase_of_name(viewer->world, condition->title);
    const cairn_phrase seconds = cairn_phrase_of_number(ceilf(condition->seconds));
    const cairn_phrase words =
        passes ? cairn_phrase_of_text(viewer->world, "hud.timed",
                                      CAIRN_WORDS_BLANKS({"condition", title.text}, {"number", seconds.text}))
               : title;
    const cairn_text_style style = cairn_in_color(CAIRN_UI_LABEL, passes ? CAIRN_UI_PAPER : CAIRN_UI_FADED);
    const float trimmings = 2 * chip_padding + dot_size + CAIRN_UI_GAP;
    const float width = cairn_min(cairn_page_measure(page, style, words.text) + trimmings, room->width);
    if (width > row->width) {
        cairn_cut_top(room, CAIRN_UI_GAP);
        *row = cairn_cut_top(room, chip_height);
    }
    cairn_box chip = cairn_cut_left(row, width);
    cairn_cut_left(row, CAIRN_UI_GAP);
    const cairn_color rim = passes ? cairn_with_alpha(condition->color, 170) : CAIRN_UI_HAIRLINE;
    cairn_page_panel(page, chip, (cairn_panel_style){CAIRN_UI_SLATE, rim, chip_height / 2});
    cairn_cut_left(&chip, chip_padding);
    cairn_page_panel(page, cairn_centered(cairn_cut_left(&chip, dot_size), dot_size, dot_size),
                     (cairn_panel_style){.fill = condition->color, .radius = dot_size});
    cairn_cut_left(&chip, CAIRN_UI_GAP);
    cairn_page_line(page, chip, style, words.text);
}

float cairn_hud_status(cairn_page* page, cairn_box room, const cairn_viewer* viewer)
{
    const float height = room.height;
    room.width = cairn_min(room.width, name_width);
    const cairn_name name = cairn_viewer_describe(viewer, viewer->player).title;
    cairn_page_line(page, cairn_cut_top(&room, name_height), cairn_with_shadow(CAIRN_UI_TITLE),
                    cairn_phrase_of_name(viewer->world, name).text);
    room.width = cairn_min(room.width, status_width);

    add_gauges(page, &room, viewer);
    add_signs(page, &room, viewer);

    cairn_conditions_query had = {0};
    CAIRN_ASK(viewer->host, viewer->player, cairn_conditions_query, &had);
    cairn_box row = {0};
    for (uint32_t i = 0; i < had.conditions.count && room.height > chip_height + CAIRN_UI_GAP; i++) {
        add_condition(page, &room, &row, viewer, &had.conditions.items[i]);
    }
    CAIRN_ARRAY_FREE(cairn_heap(viewer->host), &had.conditions);
    if (room.height > gauge_text_height + CAIRN_UI_GAP) {
        cairn_cut_top(&room, CAIRN_UI_GAP);
        add_notice(page, cairn_cut_top(&room, gauge_text_height), viewer);
    }
    return height - room.height;
}
