// Just below the player's feet: the item or the fixture that is within reach, and the keys for it.
#include "ui/hud/hud.h"

// Points.
static const float prompt_height = 36;
static const float widest_title = 300;
static const float progress_height = 4;

static const float share_down = 0.63F;

// Draws the prompt's panel, and gives all of it. It is in the middle of the picture, or as near as the room
// lets it be.
static cairn_box lay_panel(cairn_page* page, cairn_box room, float width)
{
    cairn_box below = page->bounds;
    cairn_cut_top(&below, below.height * share_down);
    cairn_box row =
        cairn_centered(cairn_cut_top(&below, prompt_height), cairn_min(width, room.width), prompt_height);
    row.left = cairn_min(row.left, room.left + room.width - row.width);
    cairn_page_panel(page, row, CAIRN_UI_PANEL);
    return row;
}

static cairn_box prompt_for_item(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                                 cairn_entity item, const cairn_key_names* keys)
{
    const cairn_describe_query about = cairn_viewer_describe(viewer, item);
    const cairn_phrase title = cairn_phrase_of_stack(viewer, &about);
    const bool has_room = cairn_has_room_for(viewer->host, viewer->player, item);
    const char* verb = cairn_spelling(viewer->world, cairn_name_of(has_room ? "hud.take" : "hud.no_room"));
    const char* key = keys->names[CAIRN_COMMAND_TAKE];
    const float icon_size = prompt_height - CAIRN_UI_GAP;
    const float trimmings =
        2 * CAIRN_UI_PADDING + cairn_page_measure_key(page, key, verb) + icon_size + 2 * CAIRN_UI_GAP;
    const float title_width = cairn_min(cairn_page_measure(page, CAIRN_UI_BODY, title.text), widest_title);

    const cairn_box panel = lay_panel(page, room, trimmings + title_width);
    cairn_box row = panel;
    cairn_cut_left(&row, CAIRN_UI_PADDING);
    cairn_page_key(page, &row, key, verb);
    cairn_hud_icon(page,
                   cairn_centered(cairn_cut_left(&row, icon_size + 2 * CAIRN_UI_GAP), icon_size, icon_size),
                   viewer, item, about.icon);
    cairn_page_line(page, cairn_cut_left(&row, cairn_min(title_width, row.width)), CAIRN_UI_BODY, title.text);
    return panel;
}

// "[E] Open  Oak door", or "Oak door: locked  [G] Pick".
static cairn_box prompt_for_fixture(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                                    const cairn_prospect_query* fixture, const cairn_key_names* keys)
{
    const cairn_world* world = viewer->world;
    const bool may = cairn_name_is_empty(fixture->refusal);
    const bool has_other = !cairn_name_is_empty(fixture->other_verb);
    const cairn_phrase name =
        cairn_phrase_of_name(world, cairn_viewer_describe(viewer, fixture->target).title);
    const cairn_phrase title =
        may ? name
            : cairn_phrase_of_text(world, "hud.refusal",
                                   CAIRN_WORDS_BLANKS({"thing", name.text},
                                                      {"refusal", cairn_spelling(world, fixture->refusal)}));
    const cairn_phrase verb = cairn_phrase_of_name(world, fixture->verb);
    const cairn_phrase other = cairn_phrase_of_name(world, fixture->other_verb);
    const char* key = keys->names[CAIRN_COMMAND_TAKE];
    const float title_width = cairn_min(cairn_page_measure(page, CAIRN_UI_BODY, title.text), widest_title);
    const float verb_width = may ? cairn_page_measure_key(page, key, verb.text) + CAIRN_UI_PADDING : 0;
    const float other_width =
        has_other ? cairn_page_measure_key(page, keys->names[CAIRN_COMMAND_OTHER_VERB], other.text) +
                        CAIRN_UI_PADDING
                  : 0;

    const cairn_box panel =
        lay_panel(page, room, 2 * CAIRN_UI_PADDING + verb_width + title_width + other_width);
    cairn_box row = panel;
    cairn_cut_left(&row, CAIRN_UI_PADDING);
    cairn_cut_right(&row, CAIRN_UI_PADDING);
    if (fixture->progress > 0) {
        cairn_box foot = row;
        cairn_page_bar(page, cairn_cut_bottom(&foot, progress_height), cairn_min(fixture->progress, 1),
                       CAIRN_UI_BRASS);
    }
    if (may) {
        cairn_page_key(page, &row, key, verb.text);
        cairn_cut_left(&row, CAIRN_UI_PADDING);
    }
    cairn_page_line(page, cairn_cut_left(&row, cairn_min(title_width, row.width)), CAIRN_UI_BODY, title.text);
    if (has_other) {
        cairn_cut_left(&row, CAIRN_UI_PADDING);
        cairn_page_key(page, &row, keys->names[CAIRN_COMMAND_OTHER_VERB], other.text);
    }
    return panel;
}

cairn_box cairn_hud_prompt(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                           const cairn_key_names* keys)
{
    const cairn_prospect_query fixture = cairn_fixture_in_reach(viewer);
    const cairn_entity item = cairn_item_in_reach(viewer);
    if (!cairn_entity_is_null(fixture.target)) {
        return prompt_for_fixture(page, room, viewer, &fixture, keys);
    }
    return cairn_entity_is_null(item) ? (cairn_box){0} : prompt_for_item(page, room, viewer, item, keys);
}
