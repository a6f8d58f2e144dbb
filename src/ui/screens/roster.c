// Lists of belongings. A menu can reach only so many items, and a pack has no such limit.
#include "ui/screens/pack.h"

void cairn_entries_add(const cairn_desk* desk, cairn_entries* entries, cairn_entry entry)
{
    cairn_page* page = desk->stage.page;
    page->failed = !CAIRN_ARRAY_PUSH(page->allocator, entries, entry) || page->failed;
}

uint32_t cairn_list_berths(const cairn_viewer* viewer, cairn_entity holder, cairn_slot_use use,
                           cairn_berth* berths, uint32_t most)
{
    uint32_t count = 0;
    for (cairn_instance each = {0};
         (each = cairn_world_next_instance(viewer->world, holder, each.system)).system != NULL;) {
        for (const cairn_slot_def* slot = each.system->slots; slot != NULL && slot->name != NULL; slot++) {
            const cairn_berth berth = {holder, cairn_name_of(slot->name)};
            if (count < most && cairn_room_in(viewer->host, berth).use == use) {
                berths[count++] = berth;
            }
        }
    }
    return count;
}

static bool is_heading(const cairn_entry* entries, int64_t row)
{
    return entries != NULL && cairn_entity_is_null(entries[row].item);
}

// The first row that is no heading, from `row` on in one direction; or -1.
static int64_t seek(const cairn_entry* entries, uint32_t count, int64_t row, int32_t step)
{
    while (row >= 0 && row < count && is_heading(entries, row)) {
        row += step;
    }
    return row >= 0 && row < count ? row : -1;
}

// The headings next to the cursor come into view with it.
static void follow_cursor(cairn_roster* roster, const cairn_entry* entries, uint32_t count, uint32_t shown)
{
    const int64_t next = seek(entries, count, (int64_t)roster->cursor + 1, 1);
    const int64_t top = seek(entries, count, (int64_t)roster->cursor - 1, -1) + 1;
    const int64_t end = next >= 0 ? next : count;
    int64_t first = roster->scroll.first;
    first = top < first ? top : first;
    first = end > first + shown ? end - shown : first;
    first = first > roster->cursor ? roster->cursor : first;
    first = first + shown <= roster->cursor ? (int64_t)roster->cursor + 1 - shown : first;
    roster->scroll.first = (uint32_t)first;
}

static void follow_pointer(cairn_roster* roster, const cairn_menu* menu, const cairn_entry* entries,
                           uint32_t count)
{
    const cairn_menu_input* input = &menu->input;
    const cairn_scroll* scroll = &roster->scroll;
    const bool is_astir = input->pointer_moved || input->click || input->other_click || input->wheel != 0;
    bool is_on_a_row = false;
    for (uint32_t i = scroll->first; i < count && i < scroll->first + scroll->shown; i++) {
        if (is_astir && !is_heading(entries, i) && cairn_menu_points_at(menu, cairn_scroll_row(scroll, i))) {
            roster->cursor = i;
            is_on_a_row = true;
        }
    }
    roster->item.is_chosen = roster->item.is_chosen && (is_on_a_row || !input->click);
    roster->item.is_second = roster->item.is_second && (is_on_a_row || !input->other_click);
}

bool cairn_roster_begin(cairn_roster* roster, cairn_menu* menu, cairn_box box, float row_height,
                        const cairn_entry* entries, uint32_t count)
{
    int64_t row = seek(entries, count, roster->cursor, 1);
    row = row >= 0 ? row : seek(entries, count, (int64_t)count - 1, -1);
    roster->item = row >= 0 ? cairn_menu_add_column(menu, box) : (cairn_menu_item){0};
    roster->cursor = row >= 0 ? (uint32_t)row : 0;
    roster->overrun = 0;
    if (roster->item.has_focus && menu->input.down != 0) {
        const int64_t next = seek(entries, count, row + menu->input.down, menu->input.down);
        roster->cursor = next >= 0 ? (uint32_t)next : roster->cursor;
        roster->overrun = next >= 0 ? 0 : menu->input.down;
        menu->input.down = 0;
        roster->follows = true;
    }
    roster->follows =
        (roster->follows || menu->was_steered) && menu->input.wheel == 0 && !menu->input.pointer_moved;
    if (roster->item.has_focus && roster->follows) {
        follow_cursor(roster, entries, count, (uint32_t)cairn_max(1, box.height / row_height));
    }
    cairn_scroll_begin(&roster->scroll, menu, box, row_height, count, 0);
    follow_pointer(roster, menu, entries, count);
    const cairn_box cursor = cairn_scroll_row(&roster->scroll, roster->cursor);
    if (roster->item.has_focus && cursor.height > 0) {
        cairn_menu_highlight(menu->page, cursor);
    }
    return row >= 0;
}
