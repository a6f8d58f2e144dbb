// The right of the pack: all about what has the focus.
#include "ui/screens/pack.h"

enum {
    TITLE_LINES = 3,
    MOST_PROSE_LINES = 12,
};

static const float rule_height = 14;
static const float rule_share = 0.6F;
static const float least_picture = 48;
static const float largest_picture = 150;
static const cairn_color lamplight = {226, 180, 102, 40};

// An item's figures, and what they are set beside.
typedef struct appraisal {
    cairn_ratings before;
    cairn_ratings after;
    cairn_phrase caption; // Empty if they stand alone.
    bool is_of_gun;       // They are those of the gun that it would be fitted to.
} appraisal;

// What another item disguises gives nothing away. One that disguises itself answers for its own lies.
static bool is_hidden(const cairn_viewer* viewer, cairn_entity item)
{
    cairn_describe_query own = {0};
    CAIRN_ASK(viewer->host, item, cairn_describe_query, &own);
    return !cairn_name_is_empty(own.title) &&
           !cairn_name_equals(own.title, cairn_viewer_describe(viewer, item).title);
}

// A sword is no measure for a gun, nor a lantern for a shield.
static bool are_comparable(const cairn_ratings* a, const cairn_ratings* b)
{
    bool are_alike = a->count > 0 && b->count > 0;
    for (uint32_t i = 0; i < 2 && i < a->count && i < b->count; i++) {
        are_alike = are_alike && cairn_name_equals(a->merits[i].label, b->merits[i].label);
    }
    return are_alike;
}

static void appraise(const cairn_desk* desk, cairn_entity item, appraisal* found)
{
    const cairn_viewer* viewer = &desk->viewer;
    if (is_hidden(viewer, item)) {
        return;
    }
    const cairn_berth to = cairn_is_equipped(viewer->host, item)
                               ? (cairn_berth){0}
                               : cairn_berth_to_equip(viewer->host, viewer->player, item);
    const cairn_entity rival =
        cairn_entity_is_null(to.holder) ? to.holder : cairn_blocker_of(viewer->world, to);
    found->is_of_gun = cairn_is_gun(viewer, to.holder) && !cairn_entity_equals(to.holder, viewer->player);
    if (found->is_of_gun) {
        const cairn_fire_event now = cairn_foresee_shot(viewer, to.holder, (cairn_supposition){0});
        const cairn_fire_event then = cairn_foresee_shot(viewer, to.holder, (cairn_supposition){item, rival});
        cairn_rate_shot(viewer, &now, &found->before);
        cairn_rate_shot(viewer, &then, &found->after);
        const cairn_phrase gun = cairn_pack_title(desk, to.holder);
        found->caption = cairn_desk_words(desk, "pack.once_fitted", CAIRN_WORDS_BLANKS({"item", gun.text}));
        return;
    }
    cairn_rate_item(viewer, item, &found->after);
    if (!cairn_entity_is_null(rival) && !is_hidden(viewer, rival)) {
        cairn_rate_item(viewer, rival, &found->before);
        const bool is_worn = cairn_room_in(viewer->host, to).use == CAIRN_SLOT_FITTING;
        if (is_worn ? found->before.count + found->after.count > 0
                    : are_comparable(&found->before, &found->after)) {
            const cairn_phrase other = cairn_pack_title(desk, rival);
            found->caption = cairn_desk_words(desk, "pack.beside", CAIRN_WORDS_BLANKS({"item", other.text}));
        }
    }
}

static cairn_text_style title_style(const cairn_desk* desk)
{
    return cairn_set_in(CAIRN_FONT_TITLE, cairn_pack_length(desk, 19, 25), CAIRN_UI_PAPER);
}

static cairn_text_style prose_style(const cairn_desk* desk)
{
    return cairn_set_in(CAIRN_FONT_ITALIC, cairn_pack_length(desk, 15, 18), CAIRN_UI_PAPER);
}

static float remark_height(const cairn_desk* desk)
{
    return cairn_pack_length(desk, 17, 23);
}

static void add_remark(const cairn_desk* desk, cairn_box* room, cairn_color color, const char* words)
{
    cairn_page_line(desk->stage.page, cairn_cut_top(room, remark_height(desk)),
                    cairn_aligned(cairn_pack_print(desk, color), CAIRN_ALIGN_MIDDLE), words);
}

static void add_head(const cairn_desk* desk, cairn_box* room, const char* title, const char* remark,
                     cairn_color color)
{
    cairn_page_paragraph(desk->stage.page, room, title_style(desk), title, TITLE_LINES);
    add_remark(desk, room, CAIRN_UI_FADED, remark);
    const cairn_box row = cairn_cut_top(room, rule_height);
    cairn_stage_rule(&desk->stage, cairn_centered(row, row.width * rule_share, row.height), color);
}

// It leaves `reserved` of the room for what follows.
static void add_prose(const cairn_desk* desk, cairn_box* room, const char* words, float reserved)
{
    cairn_page* page = desk->stage.page;
    const float line = cairn_page_paragraph_height(page, room->width, prose_style(desk), " ", 1);
    const float lines = cairn_clamp((room->height - reserved + 1) / line, 0, MOST_PROSE_LINES);
    cairn_page_paragraph(page, room, prose_style(desk), words, (uint32_t)lines);
}

// The picture has what room the words leave.
static void add_picture(const cairn_desk* desk, cairn_box* room, cairn_entity item, float spare)
{
    const float side = cairn_min(spare, largest_picture);
    if (side >= least_picture) {
        const cairn_box box = cairn_centered(cairn_cut_top(room, side), side, side);
        cairn_page_glow(desk->stage.page, cairn_centered(box, 2, 2), lamplight, side / 2);
        cairn_hud_icon(desk->stage.page, cairn_inset(box, CAIRN_UI_GAP), &desk->viewer, item,
                       cairn_viewer_describe(&desk->viewer, item).icon);
    }
}

static void show_item(const cairn_desk* desk, cairn_box room, cairn_entity item)
{
    const cairn_viewer* viewer = &desk->viewer;
    const cairn_page* page = desk->stage.page;
    appraisal found = {0};
    appraise(desk, item, &found);
    const bool is_compared = found.caption.text[0] != '\0';
    const cairn_comparison table = {is_compared ? &found.before : NULL, &found.after, found.is_of_gun};
    cairn_cling_query grip = {0};
    CAIRN_ASK(viewer->host, item, cairn_cling_query, &grip);

    const cairn_phrase title = cairn_pack_title(desk, item);
    const char* prose = cairn_words_of(desk->stage.registry, cairn_viewer_describe(viewer, item).description);
    const float row_height = cairn_pack_length(desk, 15, 21);
    const float below = 2 * CAIRN_UI_GAP + row_height * (float)cairn_count_compared(desk, table) +
                        remark_height(desk) * (float)((is_compared ? 1 : 0) + (grip.clings ? 1 : 0));
    const float above =
        cairn_page_paragraph_height(page, room.width, title_style(desk), title.text, TITLE_LINES) +
        remark_height(desk) + rule_height +
        cairn_page_paragraph_height(page, room.width, prose_style(desk), prose, MOST_PROSE_LINES);
    add_picture(desk, &room, item, room.height - above - below);
    const cairn_phrase place = cairn_pack_place(desk, cairn_berth_of(viewer->world, item));
    const cairn_phrase weight = cairn_pack_weight(desk, item);
    add_head(desk, &room, title.text,
             cairn_desk_words(desk, "pack.place",
                              CAIRN_WORDS_BLANKS({"place", place.text}, {"weight", weight.text}))
                 .text,
             CAIRN_UI_BRASS);
    add_prose(desk, &room, prose, below);
    cairn_cut_top(&room, 2 * CAIRN_UI_GAP);
    if (grip.clings) {
        add_remark(desk, &room, CAIRN_MENU_BLOOD, cairn_desk_words(desk, "pack.cursed", NULL).text);
    }
    if (is_compared) {
        add_remark(desk, &room, CAIRN_UI_BRASS, found.caption.text);
    }
    cairn_show_compared(desk, &room, row_height, table);
}

static void show_condition(const cairn_desk* desk, cairn_box room, const cairn_condition* condition)
{
    const cairn_phrase seconds = cairn_phrase_of_number(ceilf(condition->seconds));
    const cairn_phrase remark =
        cairn_desk_words(desk, condition->seconds > 0 ? "pack.for_now" : "pack.for_good",
                         CAIRN_WORDS_BLANKS({"number", seconds.text}));
    add_head(desk, &room, cairn_phrase_of_name(desk->viewer.world, condition->title).text, remark.text,
             condition->color);
    add_prose(desk, &room, cairn_words_of(desk->stage.registry, condition->description), 0);
}

void cairn_show_tooltip(const cairn_desk* desk, cairn_box box, const cairn_subject* subject)
{
    cairn_page_panel(desk->stage.page, box,
                     (cairn_panel_style){CAIRN_MENU_STRIPE, CAIRN_UI_HAIRLINE, CAIRN_UI_GAP});
    cairn_box room = cairn_inset(box, cairn_pack_length(desk, 8, 16));
    if (!cairn_entity_is_null(subject->item)) {
        show_item(desk, room, subject->item);
        return;
    }
    cairn_cut_top(&room, room.height / 4);
    if (!cairn_name_is_empty(subject->condition.title)) {
        show_condition(desk, room, &subject->condition);
    } else if (!cairn_name_is_empty(subject->berth.slot)) {
        add_head(desk, &room, cairn_phrase_of_name(desk->viewer.world, subject->berth.slot).text,
                 cairn_desk_words(desk, "pack.empty_slot", NULL).text, CAIRN_UI_FADED);
    } else {
        const cairn_describe_query self = cairn_viewer_describe(&desk->viewer, desk->viewer.player);
        add_head(desk, &room, cairn_phrase_of_name(desk->viewer.world, self.title).text, "", CAIRN_UI_FADED);
        add_prose(desk, &room, cairn_words_of(desk->stage.registry, self.description), 0);
    }
}
