// The pack: the outfit at the left, what is stored and the traits in the middle, and the tooltip at the
// right.
#include "ui/screens/pack.h"

static const float outfit_share = 0.33F;
static const float list_share = 0.32F;
static const float most_for_traits = 0.36F; // Of the middle column's height.
static const float trait_mark_radius = 4;

static void list_berth(const cairn_desk* desk, cairn_berth berth, uint32_t skipped, cairn_entries* entries)
{
    uint32_t count = 0;
    for (cairn_entity item = {0};
         !cairn_entity_is_null(item = cairn_next_in(desk->viewer.world, berth, item));) {
        if (count == skipped) {
            cairn_entries_add(desk, entries, (cairn_entry){.berth = berth});
        }
        if (count++ >= skipped) {
            cairn_entries_add(desk, entries, (cairn_entry){item, berth});
        }
    }
    if (count == 0 && cairn_room_in(desk->viewer.host, berth).use == CAIRN_SLOT_STORE) {
        cairn_entries_add(desk, entries, (cairn_entry){.berth = berth});
    }
}

// All is listed but what the outfit shows, which is the first in each of the player's other slots, and what
// the bench does.
static void list_holder(const cairn_desk* desk, cairn_entity holder, cairn_entries* entries)
{
    const bool is_player = cairn_entity_equals(holder, desk->viewer.player);
    for (cairn_slot_use use = CAIRN_SLOT_FITTING; use <= CAIRN_SLOT_STORE; use++) {
        cairn_berth berths[CAIRN_MOST_BERTHS];
        const uint32_t count = cairn_list_berths(&desk->viewer, holder, use, berths, CAIRN_MOST_BERTHS);
        const bool is_bench =
            count > 0 && use == CAIRN_SLOT_FITTING && !is_player && cairn_is_gun(&desk->viewer, holder);
        for (uint32_t i = 0; i < count && !is_bench; i++) {
            list_berth(desk, berths[i], is_player && use != CAIRN_SLOT_STORE ? 1 : 0, entries);
        }
    }
}

static void add_store_heading(const cairn_desk* desk, cairn_box row, cairn_berth berth)
{
    const cairn_viewer* viewer = &desk->viewer;
    const cairn_room_query room = cairn_room_in(viewer->host, berth);
    float load = 0;
    for (cairn_entity item = {0}; !cairn_entity_is_null(item = cairn_next_in(viewer->world, berth, item));) {
        load += cairn_weigh(viewer->host, item);
    }
    const cairn_phrase number = cairn_phrase_of_number(load);
    const cairn_phrase most = cairn_phrase_of_number(room.capacity);
    const cairn_phrase reading = cairn_desk_words(
        desk, "pack.weight_of", CAIRN_WORDS_BLANKS({"number", number.text}, {"most", most.text}));
    cairn_pack_heading(desk, row, cairn_pack_place(desk, berth).text,
                       room.use == CAIRN_SLOT_STORE ? reading.text : "");
}

static void add_entries(const cairn_desk* desk, const cairn_roster* roster, const cairn_entries* entries)
{
    const cairn_scroll* scroll = &roster->scroll;
    for (uint32_t i = scroll->first; i < entries->count && i < scroll->first + scroll->shown; i++) {
        const cairn_entry* entry = &entries->items[i];
        if (cairn_entity_is_null(entry->item)) {
            add_store_heading(desk, cairn_scroll_row(scroll, i), entry->berth);
        } else {
            cairn_pack_row(desk, cairn_scroll_row(scroll, i), entry->item,
                           cairn_pack_title(desk, entry->item).text, "",
                           cairn_pack_weight(desk, entry->item).text);
        }
    }
}

// So that a light pack looks like one with room in it.
static void add_blank_rows(const cairn_desk* desk, const cairn_scroll* scroll, uint32_t first)
{
    for (uint32_t i = first; i < scroll->shown; i++) {
        const cairn_group group = cairn_page_open(desk->stage.page);
        cairn_box row = cairn_inset(cairn_scroll_row(scroll, i), 2);
        cairn_pack_cell(desk, cairn_cut_left(&row, row.height), (cairn_entity){0});
        cairn_cut_left(&row, CAIRN_UI_GAP);
        cairn_page_panel(desk->stage.page, row,
                         (cairn_panel_style){.fill = CAIRN_MENU_STRIPE, .radius = CAIRN_UI_GAP});
        cairn_page_fade(desk->stage.page, group, 1 - (float)(i - first) / (float)(scroll->shown - first));
    }
}

// Returns whether there is anything in it to choose.
static bool add_things(const cairn_desk* desk, cairn_box box, cairn_subject* subject)
{
    const cairn_viewer* viewer = &desk->viewer;
    cairn_roster* roster = &desk->memory->pack.things;
    cairn_entries entries = {0};
    list_holder(desk, viewer->player, &entries);
    for (cairn_entity item = {0};
         !cairn_entity_is_null(item = cairn_next_carried(viewer->world, viewer->player, item));) {
        list_holder(desk, item, &entries);
    }
    const float row_height = cairn_pack_length(desk, 29, 40);
    const bool has_any =
        cairn_roster_begin(roster, desk->stage.menu, box, row_height, entries.items, entries.count);
    add_entries(desk, roster, &entries);
    if (roster->item.has_focus) {
        *subject = (cairn_subject){.item = entries.items[roster->cursor].item,
                                   .box = cairn_scroll_row(&roster->scroll, roster->cursor),
                                   .pressed = roster->item};
    }
    cairn_cut_top(&box, row_height * (float)entries.count);
    if (has_any) {
        add_blank_rows(desk, &roster->scroll, entries.count);
    } else if (box.height > row_height) {
        cairn_pack_lack(desk, box, entries.count > 0 ? "pack.empty" : "pack.no_stores");
    }
    CAIRN_ARRAY_FREE(desk->stage.page->allocator, &entries);
    return has_any;
}

static void add_trait(const cairn_desk* desk, cairn_box row, const cairn_condition* condition)
{
    const cairn_phrase seconds = cairn_phrase_of_number(ceilf(condition->seconds));
    const cairn_phrase left =
        cairn_desk_words(desk, "reading.seconds", CAIRN_WORDS_BLANKS({"number", seconds.text}));
    const cairn_box mark = cairn_cut_left(&row, row.height);
    cairn_stage_lozenge(&desk->stage, cairn_vec2_make(mark.left + mark.width / 2, mark.top + mark.height / 2),
                        trait_mark_radius, condition->color);
    cairn_cut_right(&row, CAIRN_UI_GAP + 2);
    cairn_pack_pair(desk, row, cairn_set_in(CAIRN_FONT_BOOK, cairn_pack_length(desk, 16, 19), CAIRN_UI_PAPER),
                    cairn_phrase_of_name(desk->viewer.world, condition->title).text,
                    cairn_pack_print(desk, CAIRN_UI_FADED), condition->seconds > 0 ? left.text : "");
}

static void add_traits(const cairn_desk* desk, cairn_box box, float row_height,
                       const cairn_condition_list* had, cairn_subject* subject)
{
    cairn_roster* roster = &desk->memory->pack.traits;
    const cairn_scroll* scroll = &roster->scroll;
    cairn_roster_begin(roster, desk->stage.menu, box, row_height, NULL, had->count);
    for (uint32_t i = scroll->first; i < had->count && i < scroll->first + scroll->shown; i++) {
        add_trait(desk, cairn_scroll_row(scroll, i), &had->items[i]);
    }
    if (roster->item.has_focus) {
        *subject = (cairn_subject){.condition = had->items[roster->cursor]};
    }
}

// The two lists are walked as one, round its ends.
static void walk_on(cairn_menu* menu, uint32_t first, cairn_roster* const* rosters, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (rosters[i]->overrun != 0) {
            cairn_roster* next = rosters[(i + 1) % count];
            menu->focus = first + (i + 1) % count;
            next->cursor = rosters[i]->overrun > 0 ? 0 : UINT32_MAX;
            next->follows = true;
        }
    }
}

static void add_lists(const cairn_desk* desk, cairn_box room, cairn_subject* subject)
{
    cairn_pack_memory* memory = &desk->memory->pack;
    cairn_conditions_query had = {0};
    CAIRN_ASK(desk->viewer.host, desk->viewer.player, cairn_conditions_query, &had);
    const float row_height = cairn_pack_length(desk, 21, 27);
    const float rows =
        cairn_min((float)had.conditions.count, floorf(room.height * most_for_traits / row_height) - 1);
    const cairn_box traits = cairn_cut_bottom(&room, rows * row_height + 1);
    const cairn_box heading = cairn_cut_bottom(&room, rows > 0 ? cairn_pack_length(desk, 29, 40) : 0);
    const uint32_t first = desk->stage.menu->count;
    cairn_roster* rosters[2] = {&memory->things};
    const bool has_things = add_things(desk, room, subject);
    uint32_t count = has_things ? 1 : 0;
    if (rows > 0) {
        cairn_pack_heading(desk, heading, cairn_desk_words(desk, "pack.traits", NULL).text, "");
        add_traits(desk, traits, row_height, &had.conditions, subject);
        rosters[count++] = &memory->traits;
    }
    walk_on(desk->stage.menu, first, rosters, count);
    CAIRN_ARRAY_FREE(cairn_heap(desk->viewer.host), &had.conditions);
}

// It opens on the first thing that is stored, or else on the first hand.
static uint32_t first_focus(const cairn_viewer* viewer)
{
    cairn_berth berths[CAIRN_MOST_BERTHS];
    bool stores_any = false;
    for (cairn_entity item = {0};
         !cairn_entity_is_null(item = cairn_next_carried(viewer->world, viewer->player, item));) {
        stores_any = stores_any || !cairn_is_in_use(viewer->host, item);
    }
    return cairn_list_berths(viewer, viewer->player, CAIRN_SLOT_FITTING, berths, CAIRN_MOST_BERTHS) +
           (stores_any ? cairn_list_berths(viewer, viewer->player, CAIRN_SLOT_GRIP, berths, CAIRN_MOST_BERTHS)
                       : 0);
}

void cairn_show_inventory(cairn_desk* desk)
{
    cairn_pack_memory* memory = &desk->memory->pack;
    cairn_menu* menu = desk->stage.menu;
    const cairn_box whole = desk->room;
    const cairn_menu_input pressed = menu->input;
    if (cairn_pack_begin(desk)) {
        menu->focus = first_focus(&desk->viewer);
    }
    const bool is_offering = cairn_is_within(desk->viewer.world, memory->chosen, desk->viewer.player);
    if (is_offering) {
        menu->input = (cairn_menu_input){0};
    }
    cairn_subject subject = {0};
    cairn_show_outfit(desk, cairn_pack_column(desk, whole.width * outfit_share), &subject);
    add_lists(desk, cairn_pack_column(desk, whole.width * list_share), &subject);
    cairn_show_tooltip(desk, desk->room, &subject);
    if (is_offering) {
        cairn_show_offers(desk, whole, &pressed);
    } else if (!cairn_entity_is_null(subject.item)) {
        cairn_handle_item(desk, &subject);
    }
    cairn_pack_end(desk, whole);
}
