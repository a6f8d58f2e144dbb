// The bottom edge: a cell for each thing that the player carries, and a smaller one for each thing within
// that. When they do not all fit, those around the selected one are shown.
#include "ui/hud/hud.h"

enum {
    LAST_DIGIT = 10, // The key marked 0.
    CELLS_AHEAD = 1,
};

// Points.
static const float cell_size = 48;
static const float inner_cell_size = 36;
static const float inner_gap = 2;
static const float part_gap = 16;
static const float caption_height = 19;
static const float badge_height = 15;
static const float more_width = 30;

static const float icon_margin = 0.09F; // A share of its cell.
static const cairn_color cell_color = {27, 31, 43, 222};
static const cairn_color selected_color = {66, 56, 44, 235};

static const char* const captions[] = {
    [CAIRN_SLOT_GRIP] = "hud.in_hand", [CAIRN_SLOT_STORE] = "hud.carried", [CAIRN_SLOT_FITTING] = "hud.worn"};

static float size_of(const cairn_belonging* entry)
{
    return entry->number > 0 ? cell_size : inner_cell_size;
}

static float gap_before(const cairn_belonging* entry)
{
    if (entry[-1].part != entry->part) {
        return part_gap;
    }
    return entry->number > 0 ? CAIRN_UI_GAP : inner_gap;
}

typedef struct span {
    uint32_t first;
    uint32_t end;
} span;

// It grows from the selected one, mostly to the left, so that the belt scrolls only when it must.
static span span_within(const cairn_belongings* list, float room)
{
    const cairn_belonging* all = list->all.items;
    span shown = {list->place, list->place + 1};
    room -= size_of(&all[list->place]);
    while (shown.first > 0 || shown.end < list->all.count) {
        const bool goes_left =
            shown.first > 0 && (shown.end == list->all.count || shown.end > list->place + CELLS_AHEAD);
        room -= goes_left ? size_of(&all[shown.first - 1]) + gap_before(&all[shown.first])
                          : size_of(&all[shown.end]) + gap_before(&all[shown.end]);
        if (room < 0) {
            break;
        }
        shown = goes_left ? (span){shown.first - 1, shown.end} : (span){shown.first, shown.end + 1};
    }
    return shown;
}

static void add_count(cairn_page* page, cairn_box cell, uint32_t count)
{
    const cairn_phrase digits = cairn_phrase_of("%u", count);
    cairn_box row = cairn_cut_bottom(&cell, badge_height);
    const cairn_box plate =
        cairn_cut_right(&row, cairn_page_measure(page, CAIRN_UI_BADGE, digits.text) + CAIRN_UI_GAP);
    cairn_page_panel(page, plate, (cairn_panel_style){.fill = CAIRN_UI_SLATE, .radius = CAIRN_UI_GAP});
    cairn_page_line(page, plate, cairn_aligned(CAIRN_UI_BADGE, CAIRN_ALIGN_MIDDLE), digits.text);
}

static void add_cell(cairn_page* page, cairn_box cell, const cairn_viewer* viewer,
                     const cairn_belonging* entry, bool is_selected)
{
    const cairn_describe_query item = cairn_viewer_describe(viewer, entry->item);
    cairn_panel_style style = CAIRN_UI_PANEL;
    style.fill = is_selected ? selected_color : cell_color;
    style.rim = is_selected ? CAIRN_UI_BRASS : style.rim;
    cairn_page_panel(page, cell, style);
    cairn_hud_icon(page, cairn_inset(cell, cell.width * icon_margin), viewer, entry->item, item.icon);
    cairn_box corners = {cell.left + CAIRN_UI_GAP, cell.top + 1, cell.width - 2 * CAIRN_UI_GAP,
                         cell.height - 2};
    if (cairn_name_is_empty(item.icon)) {
        cairn_page_line(page, corners, cairn_aligned(CAIRN_UI_BADGE, CAIRN_ALIGN_MIDDLE),
                        cairn_phrase_of_name(viewer->world, item.title).text);
    }
    if (entry->number > 0 && entry->number <= LAST_DIGIT) {
        cairn_text_style digit =
            cairn_in_color(cairn_with_shadow(CAIRN_UI_BADGE), is_selected ? CAIRN_UI_BRASS : CAIRN_UI_FADED);
        digit.font = CAIRN_FONT_PLAIN;
        cairn_page_line(page, cairn_cut_top(&corners, badge_height), digit,
                        cairn_phrase_of("%u", entry->number % LAST_DIGIT).text);
    }
    if (item.count > 1) {
        add_count(page, cairn_inset(cell, 1), item.count);
    }
}

static void add_more(cairn_page* page, cairn_box* row, uint32_t count)
{
    if (count > 0) {
        cairn_page_line(page, cairn_cut_left(row, more_width),
                        cairn_with_shadow(cairn_aligned(CAIRN_UI_LABEL, CAIRN_ALIGN_MIDDLE)),
                        cairn_phrase_of("+%u", count).text);
    }
}

void cairn_hud_belt(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                    const cairn_belongings* list)
{
    span shown = span_within(list, room.width);
    if (shown.end - shown.first < list->all.count) {
        shown = span_within(list, room.width - 2 * more_width);
    }
    cairn_box row = cairn_cut_bottom(&room, cell_size);
    add_more(page, &row, shown.first);
    for (uint32_t i = shown.first; i < shown.end; i++) {
        const cairn_belonging* entry = &list->all.items[i];
        cairn_cut_left(&row, i > shown.first ? gap_before(entry) : 0);
        if (i == shown.first || entry[-1].part != entry->part) {
            cairn_page_line(
                page, (cairn_box){row.left, row.top - caption_height, cell_size + part_gap, caption_height},
                cairn_with_shadow(CAIRN_UI_LABEL),
                cairn_phrase_of_text(viewer->world, captions[entry->part], NULL).text);
        }
        cairn_box column = cairn_cut_left(&row, size_of(entry));
        add_cell(page, cairn_cut_bottom(&column, size_of(entry)), viewer, entry,
                 cairn_entity_equals(entry->item, list->selected));
    }
    add_more(page, &row, list->all.count - shown.end);
}
