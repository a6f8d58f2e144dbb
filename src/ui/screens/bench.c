// The gun bench: a gun and its slots at the left, the parts that fit in the middle, and at the right what the
// part under the focus would make of it.
#include "ui/screens/pack.h"

enum {
    MOST_GUNS = 12,
    PROSE_LINES = 4,
};

static const float gun_share = 0.33F;
static const float parts_share = 0.31F;
static const float slots_share = 0.52F; // The most that they take of their column's height.
static const cairn_color lamplight = {226, 180, 102, 46};

typedef struct bench {
    cairn_entity guns[MOST_GUNS];
    uint32_t gun_count;
    cairn_entity gun;
    uint32_t chosen; // Its place among them.
    cairn_berth slots[CAIRN_MOST_BERTHS];
    cairn_box slot_rows[CAIRN_MOST_BERTHS];
    uint32_t slot_count;
    cairn_subject subject; // A gun with no berth; or a slot of this gun's, and what is in it or would be.
    cairn_supposition change;
} bench;

// With none chosen it is the one in hand. If a part was brought, it is the gun that the part would go to.
static void choose_gun(const cairn_desk* desk, bench* work)
{
    const cairn_viewer* viewer = &desk->viewer;
    cairn_entity wanted = *desk->benched;
    if (cairn_is_within(viewer->world, wanted, viewer->player) && !cairn_is_gun(viewer, wanted)) {
        wanted = cairn_berth_to_equip(viewer->host, viewer->player, wanted).holder;
    }
    bool is_found = false;
    for (cairn_entity item = {0};
         !cairn_entity_is_null(item = cairn_next_carried(viewer->world, viewer->player, item));) {
        if (work->gun_count < MOST_GUNS && cairn_is_gun(viewer, item)) {
            const bool is_wanted = cairn_entity_equals(item, wanted);
            if (is_wanted || (!is_found && (work->gun_count == 0 || cairn_is_in_use(viewer->host, item)))) {
                work->gun = item;
                work->chosen = work->gun_count;
            }
            is_found = is_found || is_wanted;
            work->guns[work->gun_count++] = item;
        }
    }
    *desk->benched = work->gun;
}

static bool is_candidate(const cairn_viewer* viewer, cairn_entity item, cairn_berth slot)
{
    cairn_fit_query fit = {.slot = slot.slot};
    CAIRN_ASK(viewer->host, item, cairn_fit_query, &fit);
    return fit.choice > 0 && !cairn_entity_equals(cairn_world_holder_of(viewer->world, item), slot.holder) &&
           !cairn_entity_equals(item, slot.holder) && !cairn_is_within(viewer->world, slot.holder, item);
}

// Either those that are loose, or those that are on other guns.
static void list_parts(const cairn_desk* desk, const bench* work, bool are_fitted, cairn_entries* parts)
{
    const cairn_viewer* viewer = &desk->viewer;
    for (uint32_t i = 0; i < work->slot_count; i++) {
        for (cairn_entity item = {0};
             !cairn_entity_is_null(item = cairn_next_carried(viewer->world, viewer->player, item));) {
            if (is_candidate(viewer, item, work->slots[i]) &&
                cairn_is_equipped(viewer->host, item) == are_fitted) {
                cairn_entries_add(desk, parts, (cairn_entry){item, work->slots[i]});
            }
        }
    }
}

static void add_slots(const cairn_desk* desk, cairn_box* room, bench* work)
{
    const float height = cairn_min(cairn_pack_length(desk, 35, 48),
                                   room->height * slots_share / cairn_max(1, (float)work->slot_count));
    cairn_box rows = cairn_cut_bottom(room, height * (float)work->slot_count);
    for (uint32_t i = 0; i < work->slot_count; i++) {
        const cairn_box row = work->slot_rows[i] = cairn_cut_top(&rows, height);
        const cairn_entity part = cairn_next_in(desk->viewer.world, work->slots[i], (cairn_entity){0});
        const cairn_menu_item pressed = cairn_menu_add(desk->stage.menu, row);
        if (pressed.has_focus) {
            cairn_menu_highlight(desk->stage.page, row);
            work->subject = (cairn_subject){.item = part, .berth = work->slots[i], .pressed = pressed};
            work->change = (cairn_supposition){.without = part};
        }
        const cairn_phrase title = cairn_entity_is_null(part) ? cairn_desk_words(desk, "pack.empty", NULL)
                                                              : cairn_pack_title(desk, part);
        cairn_pack_row(desk, row, part, title.text, "",
                       cairn_phrase_of_name(desk->viewer.world, work->slots[i].slot).text);
    }
}

static void add_gun(const cairn_desk* desk, cairn_box box, bench* work, cairn_entity gun)
{
    const cairn_menu_item pressed = cairn_menu_add(desk->stage.menu, box);
    if (pressed.has_focus) {
        cairn_menu_highlight(desk->stage.page, box);
        work->subject = (cairn_subject){.item = gun, .pressed = pressed};
        work->change = (cairn_supposition){0};
    }
}

// Several guns are chosen between by their icons. For one alone, its title takes the focus.
static void add_guns(const cairn_desk* desk, cairn_box* room, bench* work)
{
    const uint32_t count = work->gun_count > 1 ? work->gun_count : 0;
    const float side = cairn_min(cairn_pack_length(desk, 34, 52), room->width / (float)work->gun_count);
    cairn_box row = cairn_centered(cairn_cut_top(room, count > 0 ? side : 0), side * (float)count, side);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_box cell = cairn_inset(cairn_cut_left(&row, side), 2);
        cairn_pack_cell(desk, cell, work->guns[i]);
        if (cairn_entity_equals(work->guns[i], work->gun)) {
            cairn_page_panel(desk->stage.page, (cairn_box){cell.left, cell.top + cell.height, cell.width, 2},
                             (cairn_panel_style){.fill = CAIRN_UI_BRASS});
        }
        add_gun(desk, cell, work, work->guns[i]);
    }
    const float size = cairn_pack_length(desk, 20, 28);
    const cairn_box title = cairn_cut_top(room, size + 2 * CAIRN_UI_GAP);
    if (count == 0) {
        add_gun(desk, title, work, work->gun);
    }
    cairn_stage_fit(&desk->stage, cairn_inset(title, CAIRN_UI_GAP),
                    cairn_set_in(CAIRN_FONT_TITLE, size, CAIRN_UI_PAPER),
                    cairn_pack_title(desk, work->gun).text);
}

static cairn_phrase remark_on(const cairn_desk* desk, const cairn_entry* part)
{
    const cairn_entity holder = cairn_world_holder_of(desk->viewer.world, part->item);
    cairn_phrase slot = cairn_phrase_of_name(desk->viewer.world, part->berth.slot);
    if (!cairn_is_gun(&desk->viewer, holder)) {
        return slot;
    }
    const cairn_phrase gun = cairn_pack_title(desk, holder);
    return cairn_desk_words(desk, "bench.on_other",
                            CAIRN_WORDS_BLANKS({"slot", slot.text}, {"item", gun.text}));
}

static void add_parts(const cairn_desk* desk, cairn_box room, bench* work, const cairn_entries* parts)
{
    cairn_roster* roster = &desk->memory->pack.things;
    const cairn_scroll* scroll = &roster->scroll;
    cairn_pack_heading(desk, cairn_cut_top(&room, cairn_pack_length(desk, 26, 34)),
                       cairn_desk_words(desk, "bench.parts", NULL).text, "");
    if (!cairn_roster_begin(roster, desk->stage.menu, room, cairn_pack_length(desk, 35, 48), parts->items,
                            parts->count)) {
        cairn_pack_lack(desk, room, "bench.no_parts");
    }
    for (uint32_t i = scroll->first; i < parts->count && i < scroll->first + scroll->shown; i++) {
        const cairn_entry* part = &parts->items[i];
        cairn_pack_row(desk, cairn_scroll_row(scroll, i), part->item, cairn_pack_title(desk, part->item).text,
                       remark_on(desk, part).text, cairn_pack_weight(desk, part->item).text);
    }
    if (roster->item.has_focus && roster->cursor < parts->count) {
        const cairn_entry* part = &parts->items[roster->cursor];
        work->subject = (cairn_subject){.item = part->item, .berth = part->berth, .pressed = roster->item};
        work->change = (cairn_supposition){part->item, cairn_blocker_of(desk->viewer.world, part->berth)};
    }
    if (roster->overrun != 0) {
        roster->cursor = roster->overrun > 0 ? 0 : UINT32_MAX;
    }
}

static void ring_target_slot(const cairn_desk* desk, const bench* work)
{
    for (uint32_t i = 0; i < work->slot_count && !cairn_entity_is_null(work->change.with); i++) {
        if (cairn_name_equals(work->slots[i].slot, work->subject.berth.slot)) {
            cairn_page_panel(desk->stage.page, work->slot_rows[i],
                             (cairn_panel_style){.rim = CAIRN_MENU_RIM, .radius = CAIRN_UI_GAP});
        }
    }
}

// It is shown with the part that is being tried.
static void add_picture(const cairn_desk* desk, cairn_box room, const bench* work)
{
    const cairn_viewer* viewer = &desk->viewer;
    cairn_portrait gun;
    cairn_portrait part;
    cairn_portray(viewer->world, work->gun, 1, &gun);
    cairn_portray(viewer->world, work->change.with, 1, &part);
    if (gun.figure_count == 0) {
        return;
    }
    uint32_t place = 1;
    while (place < gun.figure_count &&
           !cairn_entity_equals(gun.figures[place].entity, work->change.without)) {
        place++;
    }
    if (part.figure_count > 0 && place < CAIRN_PORTRAIT_FIGURES) {
        gun.figures[place] = part.figures[0];
        gun.figures[place].holder = place;
        gun.figures[place].socket = work->subject.berth.slot;
        gun.figures[place].lies = false;
        gun.figure_count += place == gun.figure_count ? 1 : 0;
    }
    const float side = cairn_min(room.width, room.height);
    cairn_page_glow(desk->stage.page, cairn_centered(room, side / 4, 2), lamplight, side / 2);
    cairn_page_icon(desk->stage.page, cairn_centered(room, side, side), gun.figures, gun.figure_count);
}

static cairn_phrase caption_of(const cairn_desk* desk, const bench* work)
{
    const cairn_entity item = work->subject.item;
    if (cairn_entity_is_null(item) || cairn_entity_equals(item, work->gun)) {
        return cairn_desk_words(desk, "bench.as_it_is", NULL);
    }
    cairn_phrase title = cairn_pack_title(desk, item);
    if (cairn_name_is_empty(work->subject.berth.slot)) {
        return title;
    }
    return cairn_desk_words(desk, cairn_entity_is_null(work->change.with) ? "bench.without" : "bench.with",
                            CAIRN_WORDS_BLANKS({"item", title.text}));
}

// Another gun under the focus is set beside this one.
static void add_figures(const cairn_desk* desk, cairn_box box, const bench* work)
{
    const cairn_viewer* viewer = &desk->viewer;
    const cairn_stage* stage = &desk->stage;
    const cairn_entity about = cairn_entity_is_null(work->subject.item) ? work->gun : work->subject.item;
    const cairn_entity gun = cairn_name_is_empty(work->subject.berth.slot) ? about : work->gun;
    const cairn_fire_event now = cairn_foresee_shot(viewer, work->gun, (cairn_supposition){0});
    const cairn_fire_event then = cairn_foresee_shot(viewer, gun, work->change);
    cairn_ratings before = {.count = 0};
    cairn_ratings after = {.count = 0};
    cairn_rate_shot(viewer, &now, &before);
    cairn_rate_shot(viewer, &then, &after);

    cairn_page_panel(stage->page, box,
                     (cairn_panel_style){CAIRN_MENU_STRIPE, CAIRN_UI_HAIRLINE, CAIRN_UI_GAP});
    cairn_box room = cairn_inset(box, cairn_pack_length(desk, 8, 16));
    const float size = cairn_pack_length(desk, 18, 24);
    cairn_stage_fit(stage, cairn_cut_top(&room, size + CAIRN_UI_GAP),
                    cairn_set_in(CAIRN_FONT_TITLE, size, CAIRN_UI_BRASS), caption_of(desk, work).text);
    const cairn_text_style style =
        cairn_set_in(CAIRN_FONT_ITALIC, cairn_pack_length(desk, 14, 18), CAIRN_UI_PAPER);
    const char* prose = cairn_words_of(stage->registry, cairn_viewer_describe(viewer, about).description);
    const float line = cairn_page_paragraph_height(stage->page, room.width, style, " ", 1);
    cairn_box words = cairn_cut_top(&room, line * PROSE_LINES + CAIRN_UI_GAP);
    words = cairn_centered(words, words.width,
                           cairn_page_paragraph_height(stage->page, words.width, style, prose, PROSE_LINES));
    cairn_page_paragraph(stage->page, &words, style, prose, PROSE_LINES);
    cairn_show_compared(desk, &room, cairn_pack_length(desk, 20, 28),
                        (cairn_comparison){.before = &before, .after = &after});
}

static void handle_subject(cairn_desk* desk, const bench* work)
{
    const cairn_subject* subject = &work->subject;
    const cairn_menu_input* input = &desk->stage.menu->input;
    const cairn_key_names* keys = desk->stage.keys;
    if (cairn_name_is_empty(subject->berth.slot)) {
        if (!cairn_entity_equals(subject->item, work->gun)) {
            cairn_desk_key(desk, keys->names[CAIRN_COMMAND_ACCEPT], "bench.take_up");
        }
        *desk->benched = subject->pressed.is_chosen ? subject->item : work->gun;
        return;
    }
    const cairn_deed deed = cairn_entity_is_null(work->change.with) ? CAIRN_DEED_EQUIP : CAIRN_DEED_TAKE;
    cairn_offer offer = cairn_offer_deed(&desk->viewer, deed, subject->item, subject->berth);
    cairn_desk_key(desk, keys->names[CAIRN_COMMAND_ACCEPT], offer.verb);
    cairn_desk_key(desk, keys->names[keys->are_on_gamepad ? CAIRN_COMMAND_SECOND : CAIRN_COMMAND_DROP],
                   "hud.drop");
    if (subject->pressed.is_chosen || input->deed == CAIRN_DEED_EQUIP) {
        cairn_take_offer(desk, &offer);
    } else if (input->second || input->deed == CAIRN_DEED_DROP) {
        offer = cairn_offer_deed(&desk->viewer, CAIRN_DEED_DROP, subject->item, (cairn_berth){0});
        cairn_take_offer(desk, &offer);
    }
}

// It opens on the part that was brought, or else on the first that fits. With none, or once the last has been
// fitted, the focus is on the gun.
static void place_focus(const cairn_desk* desk, const bench* work, const cairn_entries* parts,
                        cairn_entity brought, bool is_first)
{
    cairn_menu* menu = desk->stage.menu;
    const uint32_t list = work->slot_count + work->gun_count;
    for (uint32_t i = 0; i < parts->count && is_first; i++) {
        if (i == 0 || cairn_entity_equals(parts->items[i].item, brought)) {
            menu->focus = list;
            desk->memory->pack.things = (cairn_roster){.cursor = i, .follows = true};
        }
    }
    if (parts->count == 0 && (is_first || menu->focus >= list)) {
        menu->focus = work->slot_count + work->chosen;
    }
}

void cairn_show_bench(cairn_desk* desk)
{
    const cairn_box whole = desk->room;
    const cairn_entity brought = *desk->benched;
    const bool is_first = cairn_pack_begin(desk);
    bench work = {.gun_count = 0};
    choose_gun(desk, &work);
    if (work.gun_count == 0) {
        cairn_pack_lack(desk, whole, "bench.no_gun");
        return;
    }
    work.slot_count =
        cairn_list_berths(&desk->viewer, work.gun, CAIRN_SLOT_FITTING, work.slots, CAIRN_MOST_BERTHS);
    cairn_entries parts = {0};
    list_parts(desk, &work, false, &parts);
    list_parts(desk, &work, true, &parts);
    place_focus(desk, &work, &parts, brought, is_first);
    cairn_box column = cairn_pack_column(desk, whole.width * gun_share);
    add_slots(desk, &column, &work);
    add_guns(desk, &column, &work);
    add_parts(desk, cairn_pack_column(desk, whole.width * parts_share), &work, &parts);
    ring_target_slot(desk, &work);
    add_picture(desk, column, &work);
    add_figures(desk, desk->room, &work);
    if (!cairn_entity_is_null(work.subject.item)) {
        handle_subject(desk, &work);
    }
    cairn_pack_end(desk, whole);
    CAIRN_ARRAY_FREE(desk->stage.page->allocator, &parts);
}
