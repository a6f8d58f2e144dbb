// A table of figures, alone or beside those that they would replace. What is better is marked by a triangle
// that points up, and what is worse by one that points down, so that color is never needed to tell.
#include "ui/screens/pack.h"

#include <string.h>

static const cairn_color better_color = {150, 214, 140, 255};
static const cairn_color worse_color = {240, 128, 108, 255};
static const float mark_width = 16;
static const float mark_radius = 4.5F;
static const float arrow_width = 21;
static const float arrow_radius = 3;
static const float least_value_width = 46;
static const float value_share = 0.32F; // The most that each of two values takes of a row.
static const float lowest_row = 12;
static const float percent = 100;

typedef enum verdict {
    VERDICT_SAME,
    VERDICT_OTHER,
    VERDICT_BETTER,
    VERDICT_WORSE,
} verdict;

// Either side is null if it lacks the line.
typedef struct line {
    const cairn_merit* before;
    const cairn_merit* after;
    verdict verdict;
} line;

typedef struct table {
    line lines[2 * CAIRN_MOST_RATINGS];
    uint32_t count;
    bool has_marks;
} table;

static cairn_phrase reading_of(const cairn_desk* desk, const cairn_merit* merit)
{
    if (merit == NULL) {
        return cairn_desk_words(desk, "reading.none", NULL);
    }
    cairn_phrase number = cairn_phrase_of_number(merit->amount);
    if (cairn_name_is_empty(merit->reading)) {
        return number;
    }
    const cairn_phrase change = cairn_phrase_of("%s%s", merit->amount > 0 ? "+" : "", number.text);
    const cairn_phrase share = cairn_phrase_of_number(merit->amount * percent);
    cairn_phrase reading;
    cairn_words_fill(
        reading.text, sizeof reading.text, cairn_phrase_of_name(desk->viewer.world, merit->reading).text,
        CAIRN_WORDS_BLANKS({"number", number.text}, {"change", change.text}, {"percent", share.text}));
    return reading;
}

static cairn_phrase label_of(const cairn_desk* desk, const cairn_merit* merit)
{
    const cairn_phrase subject = cairn_phrase_of_name(desk->viewer.world, merit->subject);
    cairn_phrase label;
    cairn_words_fill(label.text, sizeof label.text, cairn_spelling(desk->viewer.world, merit->label),
                     CAIRN_WORDS_BLANKS({"subject", subject.text}));
    return label;
}

// A difference too small to be read is none.
static verdict judge(const cairn_desk* desk, const cairn_merit* before, const cairn_merit* after)
{
    if (strcmp(reading_of(desk, before).text, reading_of(desk, after).text) == 0) {
        return VERDICT_SAME;
    }
    const cairn_preference better = (after != NULL ? after : before)->better;
    const float gain = (after != NULL ? after->amount : 0) - (before != NULL ? before->amount : 0);
    // To lack a cost is not to have it cheap: what is no shield does not block without effort.
    const bool is_moot = better == CAIRN_LESS_IS_BETTER && (before == NULL || after == NULL);
    if (better == CAIRN_NEITHER_IS_BETTER || gain == 0 || is_moot) {
        return VERDICT_OTHER;
    }
    return (gain > 0) == (better == CAIRN_MORE_IS_BETTER) ? VERDICT_BETTER : VERDICT_WORSE;
}

static void add_line(const cairn_desk* desk, table* all, cairn_comparison comparison, line added)
{
    added.verdict = comparison.before != NULL ? judge(desk, added.before, added.after) : VERDICT_SAME;
    if (added.verdict != VERDICT_SAME || !comparison.shows_only_changes) {
        all->lines[all->count++] = added;
        all->has_marks = all->has_marks || added.verdict >= VERDICT_BETTER;
    }
}

// Returns the count if there is none that is still unpaired.
static uint32_t find_match(const cairn_ratings* ratings, const bool* is_paired, const cairn_merit* merit)
{
    uint32_t i = 0;
    while (i < ratings->count &&
           (is_paired[i] || !cairn_name_equals(ratings->merits[i].label, merit->label) ||
            !cairn_name_equals(ratings->merits[i].subject, merit->subject))) {
        i++;
    }
    return i;
}

static table pair_up(const cairn_desk* desk, cairn_comparison comparison)
{
    static const cairn_ratings none = {.count = 0};
    const cairn_ratings* before = comparison.before != NULL ? comparison.before : &none;
    const cairn_ratings* after = comparison.after;
    table all = {.count = 0};
    bool is_paired[CAIRN_MOST_RATINGS + 1] = {false};
    for (uint32_t i = 0; i < after->count; i++) {
        const uint32_t match = find_match(before, is_paired, &after->merits[i]);
        const cairn_merit* old = match < before->count ? &before->merits[match] : NULL;
        is_paired[match] = true;
        if (!after->is_usual[i] || (old != NULL && !before->is_usual[match])) {
            add_line(desk, &all, comparison, (line){.before = old, .after = &after->merits[i]});
        }
    }
    for (uint32_t i = 0; i < before->count; i++) {
        if (!is_paired[i] && !before->is_usual[i]) {
            add_line(desk, &all, comparison, (line){.before = &before->merits[i]});
        }
    }
    return all;
}

uint32_t cairn_count_compared(const cairn_desk* desk, cairn_comparison comparison)
{
    const table all = pair_up(desk, comparison);
    return all.count + (all.has_marks ? 1 : 0);
}

static cairn_color color_of(verdict judged)
{
    if (judged < VERDICT_BETTER) {
        return judged == VERDICT_OTHER ? CAIRN_UI_BRASS : CAIRN_UI_PAPER;
    }
    return judged == VERDICT_BETTER ? better_color : worse_color;
}

static void add_mark(cairn_page* page, cairn_box box, verdict judged)
{
    const cairn_vec2 at = {box.left + box.width - mark_radius, box.top + box.height / 2};
    const float rise = judged == VERDICT_BETTER ? mark_radius - 1 : 1 - mark_radius;
    const cairn_vec2 corners[] = {
        {at.x, at.y - rise}, {at.x - mark_radius, at.y + rise}, {at.x + mark_radius, at.y + rise}};
    cairn_page_triangle(page, corners[0], corners[1], corners[2], color_of(judged));
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        cairn_page_stroke(page, corners[i], corners[(i + 1) % CAIRN_COUNT_OF(corners)], 1, color_of(judged));
    }
}

static void add_arrow(cairn_page* page, cairn_box box)
{
    const cairn_vec2 tip = {box.left + box.width - CAIRN_UI_GAP, box.top + box.height / 2};
    cairn_page_stroke(page, cairn_vec2_make(box.left + CAIRN_UI_GAP + 2, tip.y), tip, 1, CAIRN_UI_FADED);
    cairn_page_stroke(page, cairn_vec2_make(tip.x - arrow_radius, tip.y - arrow_radius), tip, 1,
                      CAIRN_UI_FADED);
    cairn_page_stroke(page, cairn_vec2_make(tip.x - arrow_radius, tip.y + arrow_radius), tip, 1,
                      CAIRN_UI_FADED);
}

static void add_value(cairn_page* page, cairn_box* row, cairn_text_style style, const char* value,
                      float least, float most)
{
    const float width = cairn_min(cairn_max(cairn_page_measure(page, style, value), least), most);
    cairn_page_line(page, cairn_cut_right(row, width), cairn_aligned(style, CAIRN_ALIGN_RIGHT), value);
}

static void show_line(const cairn_desk* desk, cairn_box row, cairn_text_style style, line shown,
                      bool has_marks)
{
    cairn_page* page = desk->stage.page;
    const cairn_phrase label = label_of(desk, shown.after != NULL ? shown.after : shown.before);
    const cairn_phrase after = reading_of(desk, shown.after);
    const cairn_box mark = cairn_cut_right(&row, has_marks ? mark_width : 0);
    const cairn_text_style verdict_style = cairn_in_color(style, color_of(shown.verdict));
    if (shown.verdict == VERDICT_SAME) {
        cairn_pack_pair(desk, row, style, label.text, verdict_style, after.text);
        return;
    }
    const float most = row.width * value_share;
    add_value(page, &row, verdict_style, after.text, least_value_width, most);
    add_arrow(page, cairn_cut_right(&row, arrow_width));
    add_value(page, &row, style, reading_of(desk, shown.before).text, 0, most);
    cairn_page_line(page, row, style, label.text);
    if (shown.verdict >= VERDICT_BETTER) {
        add_mark(page, mark, shown.verdict);
    }
}

static void add_legend(const cairn_desk* desk, cairn_box row, cairn_text_style style)
{
    const float most = row.width / 2 - mark_width - CAIRN_UI_PADDING;
    for (verdict judged = VERDICT_WORSE; judged >= VERDICT_BETTER; judged--) {
        add_mark(desk->stage.page, cairn_cut_right(&row, mark_width), judged);
        add_value(desk->stage.page, &row, style,
                  cairn_desk_words(desk, judged == VERDICT_BETTER ? "pack.better" : "pack.worse", NULL).text,
                  0, most);
        cairn_cut_right(&row, CAIRN_UI_PADDING);
    }
}

void cairn_show_compared(const cairn_desk* desk, cairn_box* room, float row_height,
                         cairn_comparison comparison)
{
    const table all = pair_up(desk, comparison);
    const float rows = (float)(all.count + (all.has_marks ? 1U : 0U));
    const float height = cairn_clamp(room->height / cairn_max(rows, 1), lowest_row, row_height);
    cairn_text_style style = cairn_pack_print(desk, CAIRN_UI_FADED);
    style.size = cairn_min(style.size, height);
    for (uint32_t i = 0; i < all.count && room->height > height - 1; i++) {
        cairn_box row = cairn_cut_top(room, height);
        if (i % 2 == 0) {
            cairn_page_panel(desk->stage.page, row,
                             (cairn_panel_style){.fill = CAIRN_MENU_STRIPE, .radius = 2});
        }
        row = cairn_centered(row, row.width - 2 * CAIRN_UI_GAP, row.height);
        show_line(desk, row, style, all.lines[i], all.has_marks);
    }
    if (all.has_marks && room->height > height - 1) {
        const cairn_box row = cairn_cut_top(room, height);
        style.size--;
        add_legend(desk, cairn_centered(row, row.width - 2 * CAIRN_UI_GAP, row.height), style);
    }
}
