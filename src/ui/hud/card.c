// The bottom right corner: the selected item, and what can be done with it.
#include "ui/hud/hud.h"

enum {
    MOST_TITLE_LINES = 2,
    MOST_DESCRIPTION_LINES = 4,
};

// Points.
static const float row_height = 18;
static const float section_gap = 7;
static const float key_gap = 9;

static void add_rule(cairn_page* page, cairn_box* room)
{
    const cairn_box strip = cairn_cut_top(room, 2 * section_gap + 1);
    cairn_page_panel(page, cairn_centered(strip, strip.width, 1),
                     (cairn_panel_style){.fill = CAIRN_UI_HAIRLINE});
}

// The value has the first claim to the room.
static void add_pair(cairn_page* page, cairn_box row, const char* label, cairn_text_style style,
                     const char* value)
{
    const float width = cairn_min(cairn_page_measure(page, style, value), row.width);
    cairn_page_line(page, cairn_cut_right(&row, width), style, value);
    cairn_page_line(page, row, CAIRN_UI_LABEL, label);
}

static cairn_phrase whereabouts_of(const cairn_viewer* viewer, cairn_berth berth)
{
    const cairn_phrase slot = cairn_phrase_of_name(viewer->world, berth.slot);
    if (cairn_entity_equals(berth.holder, viewer->player)) {
        return slot;
    }
    const cairn_phrase holder =
        cairn_phrase_of_name(viewer->world, cairn_viewer_describe(viewer, berth.holder).title);
    return cairn_room_in(viewer->host, berth).use == CAIRN_SLOT_STORE
               ? holder
               : cairn_phrase_of_text(viewer->world, "hud.within",
                                      CAIRN_WORDS_BLANKS({"slot", slot.text}, {"holder", holder.text}));
}

const char* cairn_verb_to_equip(const cairn_viewer* viewer, cairn_entity item)
{
    if (cairn_is_equipped(viewer->host, item)) {
        return "hud.stow";
    }
    const cairn_berth berth = cairn_berth_to_equip(viewer->host, viewer->player, item);
    if (!cairn_entity_equals(berth.holder, viewer->player)) {
        return cairn_entity_is_null(berth.holder) ? NULL : "hud.fit";
    }
    if (cairn_room_in(viewer->host, berth).use != CAIRN_SLOT_GRIP) {
        return "hud.wear";
    }
    cairn_fit_query fit = {.slot = berth.slot};
    CAIRN_ASK(viewer->host, item, cairn_fit_query, &fit);
    return fit.choice > 0 ? "hud.wield" : "hud.hold";
}

static void add_keys(cairn_page* page, cairn_box* room, const cairn_viewer* viewer, cairn_entity item,
                     const cairn_key_names* keys)
{
    const bool has_use = cairn_would_hear(viewer->world, item, CAIRN_EVENT_DEF(cairn_used_event));
    const struct {
        cairn_command command;
        const char* verb;
    } offers[] = {{CAIRN_COMMAND_USE, has_use ? "hud.use" : NULL},
                  {CAIRN_COMMAND_EQUIP, cairn_verb_to_equip(viewer, item)},
                  {CAIRN_COMMAND_THROW, "hud.throw"},
                  {CAIRN_COMMAND_DROP, "hud.drop"}};
    cairn_box row = cairn_cut_top(room, CAIRN_KEY_HEIGHT);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(offers); i++) {
        if (offers[i].verb == NULL) {
            continue;
        }
        const char* key = keys->names[offers[i].command];
        const cairn_phrase verb = cairn_phrase_of_text(viewer->world, offers[i].verb, NULL);
        if (cairn_page_measure_key(page, key, verb.text) > row.width) {
            cairn_cut_top(room, CAIRN_UI_GAP);
            row = cairn_cut_top(room, CAIRN_KEY_HEIGHT);
        }
        cairn_page_key(page, &row, key, verb.text);
        cairn_cut_left(&row, key_gap);
    }
}

void cairn_hud_card(cairn_page* page, cairn_box room, const cairn_viewer* viewer, cairn_entity item,
                    const cairn_key_names* keys)
{
    const cairn_describe_query about = cairn_viewer_describe(viewer, item);
    cairn_weight_query load = {0};
    CAIRN_ASK(viewer->host, item, cairn_weight_query, &load);

    const cairn_group group = cairn_page_open(page);
    cairn_box rest = cairn_inset(room, CAIRN_UI_PADDING);
    cairn_page_paragraph(page, &rest, cairn_in_color(CAIRN_UI_TITLE, CAIRN_UI_BRASS),
                         cairn_phrase_of_stack(viewer, &about).text, MOST_TITLE_LINES);
    add_pair(page, cairn_cut_top(&rest, row_height),
             whereabouts_of(viewer, cairn_berth_of(viewer->world, item)).text,
             cairn_aligned(CAIRN_UI_LABEL, CAIRN_ALIGN_RIGHT),
             cairn_phrase_of_amount(viewer->world, "hud.kilograms", load.weight).text);
    if (!cairn_name_is_empty(about.description)) {
        cairn_cut_top(&rest, CAIRN_UI_GAP);
        cairn_page_paragraph(page, &rest, CAIRN_UI_BODY, cairn_spelling(viewer->world, about.description),
                             MOST_DESCRIPTION_LINES);
    }
    add_rule(page, &rest);
    add_keys(page, &rest, viewer, item, keys);
    cairn_page_close(page, group, cairn_cut_top(&room, room.height - rest.height), CAIRN_UI_PANEL,
                     rest.height);
}
