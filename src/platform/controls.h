// What a player can ask for, which key or button asks for it, and what that is called. Plain data: the ui
// reads it with no platform behind it.
#ifndef CAIRN_SRC_PLATFORM_CONTROLS_H
#define CAIRN_SRC_PLATFORM_CONTROLS_H

#include <cairn/systems/input.h>

typedef enum cairn_command {
    CAIRN_COMMAND_NORTH,
    CAIRN_COMMAND_WEST,
    CAIRN_COMMAND_SOUTH,
    CAIRN_COMMAND_EAST,
    CAIRN_COMMAND_ATTACK,
    CAIRN_COMMAND_BLOCK,
    CAIRN_COMMAND_DODGE,
    CAIRN_COMMAND_SNEAK,
    CAIRN_COMMAND_SPRINT,
    CAIRN_COMMAND_RELOAD,
    CAIRN_COMMAND_TAKE,
    CAIRN_COMMAND_OTHER_VERB,
    CAIRN_COMMAND_USE,
    CAIRN_COMMAND_EQUIP,
    CAIRN_COMMAND_THROW,
    CAIRN_COMMAND_DROP,
    CAIRN_COMMAND_PREVIOUS_ITEM,
    CAIRN_COMMAND_NEXT_ITEM,
    CAIRN_COMMAND_INVENTORY,
    CAIRN_COMMAND_MAP,
    CAIRN_COMMAND_LOG,
    // From here on they cannot be rebound, so that no choice of keys can shut a player out of the menus.
    CAIRN_COMMAND_PAUSE,
    CAIRN_COMMAND_ACCEPT,
    CAIRN_COMMAND_BACK,
    CAIRN_COMMAND_SECOND,
    CAIRN_COMMAND_THIRD,
    CAIRN_COMMAND_NEARER, ///< These three are the keyboard's alone.
    CAIRN_COMMAND_FARTHER,
    CAIRN_COMMAND_CENTER,
    CAIRN_COMMAND_COUNT,
} cairn_command;

#define CAIRN_BOUND_COMMAND_COUNT ((uint32_t)CAIRN_COMMAND_PAUSE)

/// What files and texts call a command. The text is static.
CAIRN_INLINE const char* cairn_command_id(cairn_command command)
{
    static const char* const ids[CAIRN_COMMAND_COUNT] = {
        "north",         "west",      "south",     "east",       "attack", "block", "dodge",  "sneak",
        "sprint",        "reload",    "take",      "other_verb", "use",    "equip", "throw",  "drop",
        "previous_item", "next_item", "inventory", "map",        "log",    "pause", "accept", "back",
        "second",        "third",     "nearer",    "farther",    "center"};
    return ids[command];
}

/// Each command has two places for a key or a mouse button, and one for a button of the gamepad.
typedef enum cairn_binding_slot {
    CAIRN_BINDING_KEY,
    CAIRN_BINDING_OTHER_KEY,
    CAIRN_BINDING_GAMEPAD,
    CAIRN_BINDING_SLOT_COUNT,
} cairn_binding_slot;

typedef enum cairn_control_kind {
    CAIRN_CONTROL_NONE,
    CAIRN_CONTROL_KEY,     ///< An SDL_Scancode, so that it keeps its place on any layout.
    CAIRN_CONTROL_MOUSE,   ///< SDL_BUTTON_LEFT and so on.
    CAIRN_CONTROL_BUTTON,  ///< An SDL_GameControllerButton.
    CAIRN_CONTROL_TRIGGER, ///< An SDL_GameControllerAxis.
} cairn_control_kind;

/// Something that can be pressed.
typedef struct cairn_control {
    cairn_control_kind kind;
    int32_t code;
} cairn_control;

typedef struct cairn_bindings {
    cairn_control controls[CAIRN_BOUND_COMMAND_COUNT][CAIRN_BINDING_SLOT_COUNT];
} cairn_bindings;

#define CAIRN_KEY_NAME_SIZE 24

/// What to press for each command, in UTF-8. Empty for one that has nothing bound.
typedef struct cairn_key_names {
    char names[CAIRN_COMMAND_COUNT][CAIRN_KEY_NAME_SIZE];
    bool are_on_gamepad;
} cairn_key_names;

/// What was pressed for a menu since the last picture. While a menu is up there is one press at most, and
/// the next waits its turn. Zeroed, nothing was.
typedef struct cairn_menu_input {
    cairn_vec2 pointer; ///< Pixels from the picture's top left corner.
    bool pointer_moved;
    bool click;       ///< The left button went down.
    bool other_click; ///< The right one.
    bool dragging;    ///< The left button is held.
    int32_t wheel;    ///< Notches, toward the bottom.
    int32_t across;   ///< -1 for left and 1 for right: arrows, walking keys, the pad or a stick. It repeats.
    int32_t down;     ///< -1 for up and 1 for down.
    int32_t tab;      ///< -1 or 1: Page Up and Down, or what selects the previous and the next item.
    uint32_t number;  ///< A digit, from 1 to 10; or 0.
    cairn_deed deed;  ///< The keyboard's key for equip, drop, throw or use.
    bool accept;      ///< Enter, Space, the key that takes, or A.
    bool back;        ///< Escape, or B.
    bool second;      ///< Delete, or X: another thing to do with what has the focus.
    bool third;       ///< Insert, or Y.
    int32_t zoom;     ///< 1 for plus and -1 for minus.
    bool center;      ///< Home.
    // These four are reported in play too. Escape is `pause` in play, and `back` in a menu.
    bool inventory;
    bool map;
    bool log;
    bool pause;
} cairn_menu_input;

#endif
