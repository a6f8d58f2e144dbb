// What can be done with an item of the pack: by a key at once, or from a little menu beside it.
#include "ui/screens/pack.h"

enum {
    MOST_OFFERS = 10,
    LAST_OFFERS = 3, // Moves leave room for the bench, a throw and a drop.
};

static const float least_width = 130;
static const float greatest_width = 300;
static const float overlap = 0.6F; // How far along its item's box the menu begins.
static const cairn_color backing = {20, 20, 28, 255};
static const cairn_color refused_color = {130, 126, 120, 255};

typedef struct offer_list {
    cairn_offer offers[MOST_OFFERS];
    uint32_t count;
} offer_list;

static cairn_offer offer_of(const cairn_viewer* viewer, cairn_deed deed, cairn_entity item)
{
    return cairn_offer_deed(viewer, deed, item, (cairn_berth){0});
}

static bool has_use(const cairn_viewer* viewer, cairn_entity item)
{
    return cairn_would_hear(viewer->world, item, CAIRN_EVENT_DEF(cairn_used_event));
}

static void add_moves(const cairn_viewer* viewer, cairn_entity item, offer_list* list)
{
    cairn_entity holder = viewer->player;
    for (cairn_entity last = {0}; !cairn_entity_is_null(holder);
         holder = last = cairn_next_carried(viewer->world, viewer->player, last)) {
        cairn_berth stores[CAIRN_MOST_BERTHS];
        const uint32_t count = cairn_list_berths(viewer, holder, CAIRN_SLOT_STORE, stores, CAIRN_MOST_BERTHS);
        for (uint32_t i = 0; i < count && list->count < MOST_OFFERS - LAST_OFFERS; i++) {
            list->offers[list->count] = cairn_offer_deed(viewer, CAIRN_DEED_TAKE, item, stores[i]);
            list->count += list->offers[list->count].refusal == NULL ? 1 : 0;
        }
    }
}

// The first is the obvious one.
static offer_list list_offers(const cairn_viewer* viewer, cairn_entity item)
{
    offer_list list = {.count = 0};
    const cairn_offer equip = offer_of(viewer, CAIRN_DEED_EQUIP, item);
    cairn_fit_query fit = {0};
    CAIRN_ASK(viewer->host, item, cairn_fit_query, &fit);
    const bool is_equipped = cairn_is_equipped(viewer->host, item);
    const bool is_made_to_equip = fit.choice_count > 0 && !is_equipped;
    if (is_made_to_equip) {
        list.offers[list.count++] = equip;
    }
    if (has_use(viewer, item)) {
        list.offers[list.count++] = offer_of(viewer, CAIRN_DEED_USE, item);
    }
    if (!is_made_to_equip) {
        list.offers[list.count++] = equip;
    }
    if (!is_equipped) {
        add_moves(viewer, item, &list);
    }
    if (cairn_is_gun(viewer, item) || cairn_is_gun(viewer, equip.to.holder)) {
        list.offers[list.count++] = (cairn_offer){.verb = "pack.bench", .input.item = item};
    }
    list.offers[list.count++] = offer_of(viewer, CAIRN_DEED_THROW, item);
    list.offers[list.count++] = offer_of(viewer, CAIRN_DEED_DROP, item);
    return list;
}

static void add_keys(cairn_desk* desk, const offer_list* list)
{
    static const cairn_command commands[] = {[CAIRN_DEED_EQUIP] = CAIRN_COMMAND_EQUIP,
                                             [CAIRN_DEED_DROP] = CAIRN_COMMAND_DROP,
                                             [CAIRN_DEED_THROW] = CAIRN_COMMAND_THROW,
                                             [CAIRN_DEED_USE] = CAIRN_COMMAND_USE};
    const cairn_key_names* keys = desk->stage.keys;
    cairn_desk_key(desk, keys->names[CAIRN_COMMAND_ACCEPT], "pack.options");
    if (keys->are_on_gamepad) {
        cairn_desk_key(desk, keys->names[CAIRN_COMMAND_THIRD], list->offers[0].verb);
        cairn_desk_key(desk, keys->names[CAIRN_COMMAND_SECOND], "hud.drop");
        return;
    }
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->offers[i].input.deed > CAIRN_DEED_TAKE) {
            cairn_desk_key(desk, keys->names[commands[list->offers[i].input.deed]], list->offers[i].verb);
        }
    }
}

void cairn_handle_item(cairn_desk* desk, const cairn_subject* subject)
{
    cairn_pack_memory* memory = &desk->memory->pack;
    const cairn_menu_input* input = &desk->stage.menu->input;
    const offer_list list = list_offers(&desk->viewer, subject->item);
    const cairn_deed deed = input->second ? CAIRN_DEED_DROP : input->deed;
    add_keys(desk, &list);
    if (subject->pressed.is_chosen) {
        memory->chosen = subject->item;
        memory->chosen_at = subject->box;
        memory->offers.focus = 0;
        return;
    }
    const bool wants_obvious = input->third || (input->other_click && subject->pressed.is_second);
    if (wants_obvious || deed > CAIRN_DEED_TAKE) {
        const cairn_offer offer =
            wants_obvious ? list.offers[0] : offer_of(&desk->viewer, deed, subject->item);
        if (!memory->is_wary || offer.input.deed != CAIRN_DEED_USE) {
            cairn_take_offer(desk, &offer);
        }
    }
}

static cairn_phrase words_for(const cairn_desk* desk, const cairn_offer* offer)
{
    const cairn_phrase place =
        offer->input.deed == CAIRN_DEED_TAKE ? cairn_pack_place(desk, offer->to) : (cairn_phrase){0};
    return cairn_desk_words(desk, offer->verb, CAIRN_WORDS_BLANKS({"place", place.text}));
}

static cairn_box place_menu(const cairn_desk* desk, cairn_box room, const offer_list* list, float row_height)
{
    const cairn_box beside = desk->memory->pack.chosen_at;
    float width = least_width;
    for (uint32_t i = 0; i < list->count; i++) {
        const float words =
            cairn_page_measure(desk->stage.page, cairn_stage_book(&desk->stage, CAIRN_UI_PAPER),
                               words_for(desk, &list->offers[i]).text);
        width = cairn_clamp(words + 2 * (CAIRN_UI_PADDING + 2 * CAIRN_UI_GAP), width, greatest_width);
    }
    const float height = row_height * (float)list->count + 4 * CAIRN_UI_GAP;
    const float left = cairn_min(beside.left + beside.width * overlap,
                                 cairn_max(beside.left + beside.width - width, beside.left + beside.height));
    const float below = beside.top + beside.height;
    const float top =
        below + height <= room.top + room.height ? below : cairn_max(room.top, beside.top - height);
    return (cairn_box){left, top, width, height};
}

// A key for a deed works here too, so that nobody has to back out first.
static bool add_offer(cairn_desk* desk, cairn_box row, const cairn_offer* offer)
{
    cairn_menu* menu = &desk->memory->pack.offers;
    const cairn_menu_item item = cairn_menu_add(menu, row);
    const cairn_color color = item.has_focus ? CAIRN_UI_BRASS : CAIRN_UI_PAPER;
    const cairn_text_style style =
        cairn_stage_book(&desk->stage, offer->refusal != NULL ? refused_color : color);
    if (item.has_focus) {
        cairn_menu_highlight(menu->page, row);
    }
    cairn_page_line(menu->page, cairn_centered(row, row.width - 2 * CAIRN_UI_PADDING + 1, row.height),
                    cairn_aligned(style, CAIRN_ALIGN_LEFT), words_for(desk, offer).text);
    return item.is_chosen || (menu->input.deed > CAIRN_DEED_TAKE && menu->input.deed == offer->input.deed);
}

void cairn_show_offers(cairn_desk* desk, cairn_box room, const cairn_menu_input* pressed)
{
    cairn_pack_memory* memory = &desk->memory->pack;
    const offer_list list = list_offers(&desk->viewer, memory->chosen);
    const float row_height = cairn_pack_length(desk, 25, 32);
    cairn_box box = place_menu(desk, room, &list, row_height);
    cairn_page_panel(desk->stage.page, box, (cairn_panel_style){.fill = backing, .radius = CAIRN_UI_GAP});
    cairn_stage_sheet(&desk->stage, box, CAIRN_UI_BRASS);
    box = cairn_inset(box, 2 * CAIRN_UI_GAP);
    bool is_done = pressed->back || pressed->click || pressed->other_click;
    cairn_menu_begin(&memory->offers, desk->stage.page, pressed);
    for (uint32_t i = 0; i < list.count; i++) {
        if (add_offer(desk, cairn_cut_top(&box, row_height), &list.offers[i])) {
            cairn_take_offer(desk, &list.offers[i]);
            is_done = true;
        }
    }
    cairn_menu_end(&memory->offers);
    cairn_desk_key(desk, desk->stage.keys->names[CAIRN_COMMAND_ACCEPT], "menu.choose");
    memory->chosen = is_done ? (cairn_entity){0} : memory->chosen;
}
