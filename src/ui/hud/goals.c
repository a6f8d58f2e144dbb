// The top of the picture: what the player should do next, and the boss that is in the way.
#include "ui/hud/hud.h"

#include "game/run.h"

#include <cairn/game/fog.h>
#include <cairn/systems/boss.h>

enum {
    MOST_LINES = 3,
    MOST_BOSSES = 8,
    RIM = 140,
};

// Points.
static const float dial_size = 34;
static const float line_height = 20;
static const float widest_bar = 460;
static const float bar_height = 9;

static const float near_enough = 6; // Metres, within which there is no more need to point.

static const cairn_text_style goal_style = {CAIRN_FONT_BOOK, 17, {240, 231, 211, 255}, .has_shadow = true};
static const cairn_text_style name_style = {
    CAIRN_FONT_TITLE, 24, {240, 231, 211, 255}, CAIRN_ALIGN_MIDDLE, true};
static const cairn_text_style epithet_style = {
    CAIRN_FONT_ITALIC, 15, {200, 192, 178, 255}, CAIRN_ALIGN_MIDDLE, true};
static const cairn_color boss_color = {186, 44, 48, 255};

bool cairn_objective_is_here(const cairn_viewer* viewer, const cairn_objective* objective)
{
    const cairn_run_state* run = cairn_resource(viewer->host, &cairn_run_resource);
    return !cairn_name_is_empty(objective->level) && cairn_name_equals(objective->level, run->level);
}

// The latest that is open. One with a place on this floor comes before any without.
static const cairn_objective* current_objective(const cairn_viewer* viewer)
{
    const cairn_journal* journal = cairn_resource(viewer->host, &cairn_journal_resource);
    const cairn_objective* best = NULL;
    for (uint32_t i = 0; i < journal->objectives.count; i++) {
        const cairn_objective* each = &journal->objectives.items[i];
        if (!each->is_done && (best == NULL || cairn_objective_is_here(viewer, each) ||
                               !cairn_objective_is_here(viewer, best))) {
            best = each;
        }
    }
    return best;
}

static void add_bearing(cairn_page* page, cairn_box column, const cairn_viewer* viewer, cairn_vec2 way)
{
    const cairn_box dial = cairn_centered(cairn_cut_top(&column, dial_size), dial_size, dial_size);
    cairn_page_panel(page, dial,
                     (cairn_panel_style){CAIRN_UI_SLATE, cairn_with_alpha(CAIRN_UI_BRASS, RIM), dial_size});
    if (cairn_vec2_length(way) < near_enough) {
        cairn_page_panel(page, cairn_inset(dial, CAIRN_UI_PADDING),
                         (cairn_panel_style){.fill = CAIRN_UI_BRASS, .radius = dial_size});
        return;
    }
    cairn_page_arrow(page, cairn_middle_of(dial), cairn_vec2_angle(way), dial_size / 3, CAIRN_UI_BRASS);
    cairn_page_line(page, cairn_cut_top(&column, line_height),
                    cairn_with_shadow(cairn_aligned(CAIRN_UI_VALUE, CAIRN_ALIGN_MIDDLE)),
                    cairn_phrase_of_amount(viewer->world, "hud.metres", roundf(cairn_vec2_length(way))).text);
}

void cairn_hud_objective(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                         const cairn_key_names* keys)
{
    const cairn_objective* objective = current_objective(viewer);
    cairn_locate_query here = {0};
    if (objective == NULL) {
        return;
    }
    if (cairn_objective_is_here(viewer, objective) &&
        CAIRN_ASK(viewer->host, viewer->player, cairn_locate_query, &here) && here.found) {
        add_bearing(page, cairn_cut_right(&room, dial_size + CAIRN_UI_MARGIN), viewer,
                    cairn_vec2_subtract(objective->position, here.position));
        cairn_cut_right(&room, CAIRN_UI_GAP);
    }
    const cairn_sentence words = cairn_sentence_of(viewer->world, keys, objective->text, NULL);
    const cairn_prose prose = cairn_prose_of(&words, cairn_aligned(goal_style, CAIRN_ALIGN_RIGHT));
    const uint32_t lines = cairn_prose_count_lines(page, &prose, room.width);
    cairn_cut_top(&room, lines == 1 ? (dial_size - line_height) / 2 : 0);
    cairn_prose_set(page, &prose, &(cairn_ruling){room, line_height, .shown = MOST_LINES}, 0);
}

// It stays while the boss is after the player, so that a pillar does not make it blink.
static bool add_boss(cairn_page* page, cairn_box room, const cairn_viewer* viewer, cairn_entity creature)
{
    cairn_boss_query boss = {0};
    cairn_vitals_query vitals = {0};
    cairn_awareness_query mind = {0};
    CAIRN_ASK(viewer->host, creature, cairn_boss_query, &boss);
    CAIRN_ASK(viewer->host, creature, cairn_vitals_query, &vitals);
    CAIRN_ASK(viewer->host, creature, cairn_awareness_query, &mind);
    const bool is_after_them =
        mind.alertness == CAIRN_ALERTNESS_ALERT && cairn_entity_equals(mind.foe, viewer->player);
    if (!boss.is_boss || vitals.max_health <= 0 || cairn_entity_equals(creature, viewer->player) ||
        !(is_after_them || cairn_player_sees(viewer->host, creature))) {
        return false;
    }
    room = cairn_centered(room, cairn_min(room.width, widest_bar), room.height);
    cairn_page_line(page, cairn_cut_top(&room, name_style.size + CAIRN_UI_GAP), name_style,
                    cairn_phrase_of_name(viewer->world, cairn_viewer_describe(viewer, creature).title).text);
    const cairn_box bar = cairn_cut_top(&room, bar_height);
    cairn_page_panel(page, cairn_inset(bar, -3),
                     (cairn_panel_style){CAIRN_UI_SLATE, cairn_with_alpha(CAIRN_UI_BRASS, RIM), bar_height});
    cairn_page_bar(page, bar, vitals.health / vitals.max_health, boss_color);
    cairn_cut_top(&room, CAIRN_UI_GAP);
    cairn_page_line(page, cairn_cut_top(&room, line_height), epithet_style,
                    cairn_spelling(viewer->world, boss.epithet));
    return true;
}

bool cairn_hud_boss(cairn_page* page, cairn_box room, const cairn_viewer* viewer)
{
    cairn_entity bosses[MOST_BOSSES];
    const uint32_t count = cairn_world_instances(viewer->world, cairn_name_of("boss"), bosses, MOST_BOSSES);
    for (uint32_t i = 0; i < count && i < MOST_BOSSES; i++) {
        if (add_boss(page, room, viewer, bosses[i])) {
            return true;
        }
    }
    return false;
}
