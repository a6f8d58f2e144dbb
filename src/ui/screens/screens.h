// The screens within a run: what each is given, and what it keeps between pictures. screens.c decides which
// is up, and draws the sheet, the tabs and the keys round it. Lengths are in points.
#ifndef CAIRN_SRC_UI_SCREENS_SCREENS_H
#define CAIRN_SRC_UI_SCREENS_SCREENS_H

#include "game/chart.h"
#include "ui/hud/hud.h"
#include "ui/menus/stage.h"
#include "ui/screens/pack_memory.h"

typedef struct cairn_talk_memory {
    uint64_t stamp; ///< Of the line and the answers that the rest is about.
    uint32_t focus;
    uint32_t top; ///< The first line that shows.
} cairn_talk_memory;

typedef struct cairn_map_memory {
    cairn_vec2 middle; ///< Metres.
    float zoom;        ///< Points to a metre; 0 until it is first shown.
    cairn_vec2 grip;   ///< Where the pointer was.
    bool is_held;      ///< It is being dragged.
} cairn_map_memory;

typedef struct cairn_log_memory {
    uint32_t back;                               ///< How many lines it is scrolled from its end.
    uint32_t starts[CAIRN_MOST_LOG_ENTRIES + 1]; ///< The line at which each entry begins,
    uint64_t frame;                              ///< as of this frame,
    cairn_vec2 fit;                              ///< at this width and size.
} cairn_log_memory;

/// The map's chart, which holds memory and so outlasts the screen.
typedef struct cairn_charted {
    cairn_chart chart;
    uint64_t frame; ///< When it was drawn up.
} cairn_charted;

/// What the open screen keeps. It is zeroed whenever another is opened.
typedef struct cairn_screen_memory {
    cairn_pack_memory pack;
    cairn_talk_memory talk;
    cairn_map_memory map;
    cairn_log_memory log;
    cairn_menu menu;
    cairn_scroll list;
} cairn_screen_memory;

/// Zeroed, none is open.
typedef struct cairn_screens {
    cairn_entity benched; ///< The gun on the bench, or the item that is being brought to it.
    cairn_screen open;    ///< The tab; a conversation lies over it.
    cairn_screen shown;   ///< What the memory is of.
    cairn_screen_memory memory;
    cairn_charted charted;
    uint64_t talked_in; ///< The last frame in which a conversation was shown, or 0.
} cairn_screens;

/// What a screen is given. It lasts for one picture.
typedef struct cairn_desk {
    cairn_stage stage; ///< For the trimmings of stage.h. Its menu has begun; it has no `menus` and no `game`.
    cairn_viewer viewer;
    cairn_screen_memory* memory;
    cairn_charted* charted;
    cairn_entity* benched;
    cairn_box room;    ///< Under the tabs; the whole page for a conversation.
    cairn_box foot;    ///< The row of keys, less the one that shuts the screen.
    cairn_screen next; ///< The tab for the next picture.
    bool has_input;    ///< The world is to be stepped with `input`.
    cairn_input input;
} cairn_desk;

/// One of the texts, with its blanks filled in. They may be null.
cairn_phrase cairn_desk_words(const cairn_desk* desk, const char* id, const cairn_words_blank* blanks);

/// Adds a key and the text `id` to the foot, if there is room.
void cairn_desk_key(cairn_desk* desk, const char* key, const char* id);

// The screens. Each has a row in the table in screens.c.

void cairn_show_map(cairn_desk* desk);
void cairn_show_log(cairn_desk* desk);
void cairn_show_inventory(cairn_desk* desk);
void cairn_show_bench(cairn_desk* desk);

void cairn_show_conversation(cairn_desk* desk);

#endif
