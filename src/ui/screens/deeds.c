// Deeds with items. The world is given the very input that a key in play would give it. What it is sure to
// refuse is foreseen by the questions that it would ask, and not sent, so a refusal takes no time.
#include "ui/screens/pack.h"

enum {
    NOTE_LINES = 3
};

static const float widest_note = 560;
static const cairn_panel_style note_panel = {{58, 16, 18, 250}, {232, 110, 100, 170}, 5};

static bool clings(const cairn_viewer* viewer, cairn_entity item)
{
    cairn_cling_query grip = {0};
    CAIRN_ASK(viewer->host, item, cairn_cling_query, &grip);
    return grip.clings;
}

// With no room to stow a thing, the world would let it fall, which is not what the player asked for.
static void plan_equip(const cairn_viewer* viewer, cairn_offer* offer)
{
    const cairn_entity item = offer->input.item;
    const bool stows = cairn_is_equipped(viewer->host, item);
    offer->to = cairn_find_berth(viewer->host, (cairn_errand){stows ? CAIRN_AIM_STORE : CAIRN_AIM_EQUIP, item,
                                                              .carrier = viewer->player});
    const char* verb = cairn_verb_to_equip(viewer, item);
    offer->verb = verb != NULL ? verb : "pack.equip";
    if (stows && cairn_is_gun(viewer, cairn_world_holder_of(viewer->world, item))) {
        offer->verb = "pack.remove";
    }
    if (cairn_entity_is_null(offer->to.holder)) {
        offer->refusal = stows ? "log.no_room" : "refusal.no_place";
    }
}

static void plan_take(const cairn_viewer* viewer, cairn_offer* offer, cairn_berth to)
{
    offer->verb = cairn_room_in(viewer->host, to).use == CAIRN_SLOT_STORE ? "pack.move" : "hud.fit";
    offer->input.into = to.holder;
    offer->input.slot = to.slot;
    offer->to = cairn_find_berth(viewer->host, (cairn_errand){CAIRN_AIM_CARRY, offer->input.item, .only = to,
                                                              .carrier = viewer->player});
    offer->refusal = cairn_entity_is_null(offer->to.holder) ? "log.no_room" : NULL;
}

static bool is_busy(const cairn_viewer* viewer)
{
    cairn_activity_query activity = {0};
    CAIRN_ASK(viewer->host, viewer->player, cairn_activity_query, &activity);
    return activity.busy;
}

static cairn_entity ousted_by(const cairn_viewer* viewer, const cairn_offer* offer)
{
    return cairn_entity_is_null(offer->to.holder) ? (cairn_entity){0}
                                                  : cairn_blocker_of(viewer->world, offer->to);
}

cairn_offer cairn_offer_deed(const cairn_viewer* viewer, cairn_deed deed, cairn_entity item, cairn_berth to)
{
    static const cairn_event_def* const events[] = {[CAIRN_DEED_TAKE] = CAIRN_EVENT_DEF(cairn_take_event),
                                                    [CAIRN_DEED_EQUIP] = CAIRN_EVENT_DEF(cairn_equip_event),
                                                    [CAIRN_DEED_DROP] = CAIRN_EVENT_DEF(cairn_drop_event),
                                                    [CAIRN_DEED_THROW] = CAIRN_EVENT_DEF(cairn_throw_event),
                                                    [CAIRN_DEED_USE] = CAIRN_EVENT_DEF(cairn_use_event)};
    cairn_offer offer = {.verb = "hud.drop", .input = {.deed = deed, .item = item}};
    if (deed == CAIRN_DEED_TAKE) {
        plan_take(viewer, &offer, to);
    } else if (deed == CAIRN_DEED_EQUIP) {
        plan_equip(viewer, &offer);
    } else if (deed == CAIRN_DEED_THROW) {
        offer.verb = "hud.throw";
        offer.refusal = is_busy(viewer) ? "refusal.not_now" : NULL;
    } else if (deed == CAIRN_DEED_USE) {
        offer.verb = "hud.use";
        offer.refusal = cairn_would_hear(viewer->world, item, CAIRN_EVENT_DEF(cairn_used_event))
                            ? NULL
                            : "refusal.no_use";
    }
    if (!cairn_would_hear(viewer->world, viewer->player, events[deed])) {
        offer.refusal = "refusal.no_hands";
    } else if (deed != CAIRN_DEED_USE &&
               (clings(viewer, item) || clings(viewer, ousted_by(viewer, &offer)))) {
        offer.refusal = "log.clings";
    }
    return offer;
}

void cairn_take_offer(cairn_desk* desk, const cairn_offer* offer)
{
    const cairn_viewer* viewer = &desk->viewer;
    cairn_pack_memory* memory = &desk->memory->pack;
    const cairn_entity item = offer->input.item;
    if (offer->refusal != NULL) {
        memory->note = cairn_desk_words(desk, offer->refusal, NULL);
    } else if (offer->input.deed == CAIRN_DEED_NONE) {
        *desk->benched = item;
        desk->next = CAIRN_SCREEN_BENCH;
    } else {
        const cairn_entity ousted = ousted_by(viewer, offer);
        memory->attempt = (cairn_attempt){offer->input,
                                          cairn_berth_of(viewer->world, item),
                                          cairn_viewer_describe(viewer, item).count,
                                          ousted,
                                          cairn_viewer_describe(viewer, ousted).title,
                                          (int64_t)cairn_world_frame(viewer->world)};
        desk->input = offer->input;
        desk->has_input = true;
        desk->next = offer->input.deed == CAIRN_DEED_THROW ? CAIRN_SCREEN_NONE : desk->next;
    }
}

// The HUD is not there to show what the world has had to say. Null if that is nothing.
static const cairn_log_entry* told_since(const cairn_viewer* viewer, int64_t frame)
{
    const cairn_log_entry_list* entries = cairn_entries_of(viewer);
    for (uint32_t i = entries->count; i > 0 && entries->items[i - 1].frame > frame; i--) {
        const cairn_log_entry* entry = &entries->items[i - 1];
        if (entry->kind == CAIRN_ENTRY_TOLD && entry->tone == CAIRN_TONE_WARNING) {
            return entry;
        }
    }
    return NULL;
}

static void review(cairn_desk* desk, const cairn_attempt* attempt)
{
    const cairn_viewer* viewer = &desk->viewer;
    cairn_pack_memory* memory = &desk->memory->pack;
    const cairn_entity item = attempt->input.item;
    const cairn_berth now = cairn_berth_of(viewer->world, item);
    const bool is_as_it_was = cairn_entity_equals(now.holder, attempt->from.holder) &&
                              cairn_name_equals(now.slot, attempt->from.slot) &&
                              cairn_viewer_describe(viewer, item).count == attempt->count;
    const bool is_use = attempt->input.deed == CAIRN_DEED_USE;
    const cairn_log_entry* told = told_since(viewer, attempt->frame);
    memory->is_wary = is_use && !cairn_world_is_alive(viewer->world, item);
    if (told != NULL) {
        memory->note =
            cairn_phrase_of("%s", cairn_sentence_of_entry(viewer->world, desk->stage.keys, told).text);
    } else if (is_as_it_was && !is_use) {
        memory->note = cairn_desk_words(desk, "refusal.not_now", NULL);
    } else if (cairn_world_is_alive(viewer->world, attempt->ousted) &&
               !cairn_is_within(viewer->world, attempt->ousted, viewer->player)) {
        const cairn_phrase title = cairn_phrase_of_name(desk->viewer.world, attempt->ousted_title);
        memory->note = cairn_desk_words(desk, "refusal.fell", CAIRN_WORDS_BLANKS({"item", title.text}));
    }
}

bool cairn_pack_begin(cairn_desk* desk)
{
    cairn_pack_memory* memory = &desk->memory->pack;
    const cairn_menu_input* input = &desk->stage.menu->input;
    const bool is_first = cairn_entity_is_null(memory->player);
    // Whoever has just moved to another body will want to see where they are.
    if (!is_first && !cairn_entity_equals(memory->player, desk->viewer.player)) {
        desk->next = CAIRN_SCREEN_NONE;
    }
    memory->player = desk->viewer.player;
    const bool looks_on = input->across != 0 || input->down != 0 || input->accept || input->click;
    memory->is_wary = memory->is_wary && !looks_on && !input->pointer_moved;
    if (looks_on || input->other_click || input->second || input->third || input->deed != CAIRN_DEED_NONE) {
        memory->note.text[0] = '\0';
    }
    if (memory->attempt.input.deed != CAIRN_DEED_NONE) {
        review(desk, &memory->attempt);
        memory->attempt = (cairn_attempt){0};
    }
    return is_first;
}

void cairn_pack_end(const cairn_desk* desk, cairn_box room)
{
    cairn_page* page = desk->stage.page;
    const char* note = desk->memory->pack.note.text;
    if (*note == '\0') {
        return;
    }
    const cairn_text_style style = cairn_stage_book(&desk->stage, CAIRN_UI_PAPER);
    const float width = cairn_min(cairn_page_measure(page, style, note), widest_note);
    const float height = cairn_page_paragraph_height(page, width, style, note, NOTE_LINES);
    const cairn_box row = cairn_cut_bottom(&room, height + CAIRN_UI_PADDING);
    cairn_box words = cairn_centered(row, width, height);
    cairn_page_panel(page, cairn_centered(row, width + 2 * CAIRN_UI_MARGIN, row.height), note_panel);
    cairn_page_paragraph(page, &words, style, note, NOTE_LINES);
}
