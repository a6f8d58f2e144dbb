// Things to choose between, by keyboard, mouse and gamepad alike. A screen is laid out afresh for each
// picture, and learns what was chosen as it goes:
//
//     cairn_menu_begin(&screen->menu, page, input);
//     if (cairn_menu_button(&screen->menu, cairn_cut_top(&room, CAIRN_BUTTON_HEIGHT), words)) { ... }
//     cairn_menu_end(&screen->menu);
//
// One item has the focus. The pointer takes it to what it moves over, and a direction to the nearest item
// that way, so rows, columns and grids need no wiring. Items are known by the order in which they are added.
#ifndef CAIRN_SRC_UI_MENU_H
#define CAIRN_SRC_UI_MENU_H

#include "platform/controls.h"
#include "ui/theme.h"

#define CAIRN_MENU_MOST_ITEMS 256U ///< Only the pointer can reach later ones.
#define CAIRN_BUTTON_HEIGHT 36.0F

/// Zeroed, the first item has the focus.
typedef struct cairn_menu {
    uint32_t focus;         ///< It may be set at any time.
    uint32_t count;         ///< The items so far.
    cairn_menu_input input; ///< Clear `across` or `down` before the end, to keep it from moving the focus.
    cairn_vec2 pointer;     ///< Points.
    bool has_choice;        ///< An item has been chosen in this picture.
    cairn_page* page;
    bool was_steered; // A direction has moved the focus since the last picture was laid out.
    cairn_box boxes[CAIRN_MENU_MOST_ITEMS];
    bool is_column[CAIRN_MENU_MOST_ITEMS];
} cairn_menu;

typedef struct cairn_menu_item {
    bool has_focus;
    bool is_chosen; ///< It was clicked, or accepted with the focus.
    bool is_second; ///< It was right-clicked, or `second` was pressed with the focus.
} cairn_menu_item;

void cairn_menu_begin(cairn_menu* menu, cairn_page* page, const cairn_menu_input* input);

/// Moves the focus by the input's direction, round the ends, for the next picture.
void cairn_menu_end(cairn_menu* menu);

/// An item that the caller draws.
cairn_menu_item cairn_menu_add(cairn_menu* menu, cairn_box box);

/// The same for one that uses up and down for itself, so that only left and right lead to it.
cairn_menu_item cairn_menu_add_column(cairn_menu* menu, cairn_box box);

/// The mark of the focus, to go behind what the caller draws.
void cairn_menu_highlight(cairn_page* page, cairn_box box);

/// Returns whether it was chosen.
bool cairn_menu_button(cairn_menu* menu, cairn_box box, const char* words);

bool cairn_menu_points_at(const cairn_menu* menu, cairn_box box);

/// A row of headings, which a click or the input's `tab` chooses between. They never take the focus. Returns
/// the one that is now chosen.
uint32_t cairn_menu_tabs(cairn_menu* menu, cairn_box row, const char* const* headings, uint32_t count,
                         uint32_t chosen);

/// Rows that scroll with the wheel, and to follow the focus. Keep it between pictures; zeroed, it is at its
/// top.
///
///     cairn_scroll_begin(&list, menu, box, row_height, count, 1);
///     for (uint32_t i = 0; i < count; i++) {
///         const cairn_box row = cairn_scroll_row(&list, i);
///         const cairn_menu_item item = cairn_menu_add(menu, row);
///         if (row.height > 0) { draw it }
///     }
typedef struct cairn_scroll {
    uint32_t first; ///< The top row that shows.
    uint32_t shown; ///< How many fit.
    cairn_box box;
    float row_height;
} cairn_scroll;

/// Draws a scroll bar if one is needed. Each row is to add `items_in_a_row` items, which may be 0.
void cairn_scroll_begin(cairn_scroll* list, cairn_menu* menu, cairn_box box, float row_height, uint32_t count,
                        uint32_t items_in_a_row);

/// A row that is scrolled out of sight has no height. Add its items all the same.
cairn_box cairn_scroll_row(const cairn_scroll* list, uint32_t index);

#endif
