// What the pack and the gun bench keep between pictures. Zeroed, they have just been opened.
#ifndef CAIRN_SRC_UI_SCREENS_PACK_MEMORY_H
#define CAIRN_SRC_UI_SCREENS_PACK_MEMORY_H

#include "ui/hud/hud.h"
#include "ui/menu.h"

/// A list of any length, which is one item of its menu and has a cursor of its own.
typedef struct cairn_roster {
    cairn_scroll scroll;
    uint32_t cursor;
    bool follows;         ///< It scrolls to the cursor, which was not last moved by the mouse.
    cairn_menu_item item; ///< What befell the row under the cursor in this picture.
    int32_t overrun;      ///< -1 or 1 if the cursor was pushed past an end in this picture.
} cairn_roster;

/// A deed that the world was given, and how things stood before it.
typedef struct cairn_attempt {
    cairn_input input;
    cairn_berth from;
    uint32_t count;
    cairn_entity ousted;
    cairn_name ousted_title;
    int64_t frame;
} cairn_attempt;

typedef struct cairn_pack_memory {
    cairn_entity player; ///< Null until the first picture.
    cairn_roster things;
    cairn_roster traits;
    cairn_entity chosen; ///< The item whose deeds are on offer, if any.
    cairn_box chosen_at;
    cairn_menu offers;
    cairn_attempt attempt;
    bool is_wary; ///< The last of something was used, and one press too many must not spend its neighbor.
    cairn_phrase note; ///< What went amiss, until the next press.
} cairn_pack_memory;

#endif
