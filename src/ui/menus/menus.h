// The screens round a run: the title, the choice of adventurer, the pause, the settings and the end. They
// lead to one another by themselves; whatever needs a file, a window or a new game is handed back as a wish.
#ifndef CAIRN_SRC_UI_MENUS_MENUS_H
#define CAIRN_SRC_UI_MENUS_MENUS_H

#include "game/portrait.h"
#include "ui/menu.h"
#include "ui/menus/preferences.h"

#include <cairn/game.h>

#define CAIRN_CANDIDATE_COUNT 3U
#define CAIRN_MOST_TRAITS_SHOWN 12U
#define CAIRN_MOST_KIT_SHOWN 12U

/// Somebody as they were when asked. It points into no world, so it outlasts them and theirs.
typedef struct cairn_likeness {
    uint64_t seed; ///< Of their world.
    uint64_t frame;
    cairn_name name;
    cairn_name story;
    cairn_portrait portrait;
    cairn_condition traits[CAIRN_MOST_TRAITS_SHOWN];
    uint32_t trait_count;
    cairn_describe_query kit[CAIRN_MOST_KIT_SHOWN]; ///< What is in hand, and then what is in pockets.
    uint32_t kit_count;
} cairn_likeness;

/// Asks about a game's player. With none, it has no name.
void cairn_take_likeness(const cairn_game* game, cairn_likeness* likeness);

typedef enum cairn_menu_screen {
    CAIRN_MENU_NONE,
    CAIRN_MENU_TITLE,
    CAIRN_MENU_ABANDON, ///< Asks before a new run takes the place of a saved one.
    CAIRN_MENU_ADVENTURERS,
    CAIRN_MENU_PAUSE,
    CAIRN_MENU_SETTINGS,
    CAIRN_MENU_CONTROLS,
    CAIRN_MENU_END,
    CAIRN_MENU_COUNT,
} cairn_menu_screen;

typedef enum cairn_wish {
    CAIRN_WISH_NOTHING,
    CAIRN_WISH_CONTINUE,
    CAIRN_WISH_ROLL,  ///< For new `candidates`, and their screen.
    CAIRN_WISH_BEGIN, ///< The run of the `chosen` candidate.
    CAIRN_WISH_TITLE,
    CAIRN_WISH_QUIT,
    CAIRN_WISH_APPLY, ///< The preferences have changed.
    CAIRN_WISH_DEFAULT_BINDINGS,
} cairn_wish;

/// A slot of the bindings that waits for a press, and what came of the last that did.
typedef struct cairn_rebinding {
    bool is_waiting;
    cairn_command command;
    cairn_binding_slot slot;
    bool has_displaced;
    cairn_command displaced; ///< The command that had the control before.
} cairn_rebinding;

/// Zeroed, no screen is up. The host keeps the first group of fields true.
typedef struct cairn_menus {
    cairn_preferences preferences;
    void (*name_control)(cairn_control control, char name[CAIRN_KEY_NAME_SIZE]);
    bool has_title;       ///< False for a run that began from the command line.
    bool is_autosaving;   ///< Leaving the run will keep it.
    cairn_likeness saved; ///< Who waits in the autosave. With no name, nobody does.
    cairn_likeness hero;  ///< Whose run it is.
    cairn_likeness candidates[CAIRN_CANDIDATE_COUNT];

    cairn_menu_screen screen;
    uint32_t chosen;
    cairn_rebinding rebinding;

    cairn_menu_screen before_settings;
    float age; // Seconds that the screen has been up.
    cairn_menu menu;
    uint32_t focus_left[CAIRN_MENU_COUNT]; // Where it was on each screen, for going back.
    cairn_scroll scroll;
    uint32_t held_slider; // From 1; 0 when none is being dragged.
} cairn_menus;

/// What one picture of the menus is made from.
typedef struct cairn_menu_frame {
    cairn_page* page;
    const cairn_game* game; ///< The one that shows behind them.
    const cairn_key_names* keys;
    cairn_menu_input input;
    float seconds; ///< Since the last picture.
} cairn_menu_frame;

void cairn_menus_open(cairn_menus* menus, cairn_menu_screen screen);

/// Draws the screen that is up, if any, and acts on the input.
cairn_wish cairn_menus_show(cairn_menus* menus, const cairn_menu_frame* frame);

#endif
