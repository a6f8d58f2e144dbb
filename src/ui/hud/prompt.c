// Just below the player's feet: the item that is within reach, and the key that takes it.
#include "ui/hud/hud.h"

// Points.
static const float prompt_height = 36;
static const float widest_title = 300;

static const float share_down = 0.63F;

void cairn_hud_prompt(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                      const cairn_deed_keys* keys)
{
    const cairn_entity item = cairn_item_in_reach(viewer);
    if (cairn_entity_is_null(item)) {
        return;
    }
    const cairn_describe_query about = cairn_viewer_describe(viewer, item);
    const cairn_phrase title = cairn_phrase_of_stack(viewer, &about);
    const char* verb = cairn_has_room_for(viewer->host, viewer->player, item) ? "Take" : "No room for";
    const char* key = keys->names[CAIRN_DEED_TAKE];
    const float icon_size = prompt_height - CAIRN_UI_GAP;
    const float trimmings =
        2 * CAIRN_UI_PADDING + cairn_page_measure_key(page, key, verb) + icon_size + 2 * CAIRN_UI_GAP;
    const float title_width = cairn_min(cairn_page_measure(page, CAIRN_UI_BODY, title.text), widest_title);

    cairn_cut_top(&room, room.height * share_down);
    cairn_box row = cairn_centered(cairn_cut_top(&room, prompt_height),
                                   cairn_min(trimmings + title_width, room.width), prompt_height);
    cairn_page_panel(page, row, CAIRN_UI_PANEL);
    cairn_cut_left(&row, CAIRN_UI_PADDING);
    cairn_page_key(page, &row, key, verb);
    cairn_hud_icon(page,
                   cairn_centered(cairn_cut_left(&row, icon_size + 2 * CAIRN_UI_GAP), icon_size, icon_size),
                   viewer, item, about.icon);
    cairn_page_line(page, cairn_cut_left(&row, cairn_min(title_width, row.width)), CAIRN_UI_BODY, title.text);
}
