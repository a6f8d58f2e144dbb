// The parts of the HUD. Each learns what it shows by asking the player, or what the player carries.
#ifndef CAIRN_SRC_UI_HUD_HUD_H
#define CAIRN_SRC_UI_HUD_HUD_H

#include "game/carrying.h"
#include "ui/phrase.h"
#include "ui/widgets.h"

#include <cairn/ui.h>

/// Whom the HUD is about. It lasts for one call.
typedef struct cairn_viewer {
    cairn_world* world;
    cairn_self* host;
    cairn_entity player;
} cairn_viewer;

// viewer.c

cairn_viewer cairn_viewer_of(cairn_world* world);

/// What the player takes an item, or itself, to be. Without a title, that is its preset's id.
cairn_describe_query cairn_viewer_describe(const cairn_viewer* viewer, cairn_entity subject);

/// Null if there is none.
cairn_entity cairn_item_in_reach(const cairn_viewer* viewer);

/// The fixture within reach. Its target is null if there is none, or if an item within reach is nearer.
cairn_prospect_query cairn_fixture_in_reach(const cairn_viewer* viewer);

/// An item's title, with its count if that is more than 1.
cairn_phrase cairn_phrase_of_stack(const cairn_viewer* viewer, const cairn_describe_query* stack);

/// Adds the icon of an item, which is taken to be the model `icon`.
void cairn_hud_icon(cairn_page* page, cairn_box box, const cairn_viewer* viewer, cairn_entity item,
                    cairn_name icon);

// belongings.c

typedef struct cairn_belonging {
    cairn_entity item;
    cairn_slot_use part; ///< Of the belt: the use of the player's slot that it, or what holds it, is in.
    uint32_t number;     ///< From 1, for what the player holds directly; 0 for what is within that.
} cairn_belonging;

/// Zeroed, it is empty.
typedef struct cairn_belongings {
    CAIRN_ARRAY(cairn_belonging)
    all; ///< What is in hand, in pockets and worn, each followed by its contents.
    cairn_entity selected;
    uint32_t place;  ///< Of that in `all`. When the item is gone, whatever is there instead is selected.
    bool is_held_to; ///< Unless it was used or thrown: one press too many must not spend its neighbor.
} cairn_belongings;

/// False when out of memory, with none listed.
bool cairn_belongings_list(cairn_belongings* list, cairn_allocator allocator, const cairn_viewer* viewer);

/// Whether `selected` is among them.
bool cairn_belongings_have_selection(const cairn_belongings* list);

/// As `cairn_ui_select`.
void cairn_belongings_select(cairn_belongings* list, uint32_t number, int32_t steps);

// figures.c

#define CAIRN_MOST_FIGURES 14U

typedef struct cairn_figure_sheet {
    struct {
        const char* label;
        cairn_phrase value;
    } rows[CAIRN_MOST_FIGURES];
    uint32_t count;
} cairn_figure_sheet;

/// What an item does in a fight. For a part in a gun, that is what the gun does.
void cairn_work_out_figures(const cairn_viewer* viewer, cairn_entity item, cairn_figure_sheet* sheet);

// The parts on the page. Each keeps to one corner or edge of `room`.

void cairn_hud_status(cairn_page* page, cairn_box room, const cairn_viewer* viewer);
void cairn_hud_belt(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                    const cairn_belongings* list);
void cairn_hud_card(cairn_page* page, cairn_box room, const cairn_viewer* viewer, cairn_entity item,
                    const cairn_deed_keys* keys);
void cairn_hud_prompt(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                      const cairn_deed_keys* keys);

#endif
