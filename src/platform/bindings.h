// Which key or button does what.
#ifndef CAIRN_SRC_PLATFORM_BINDINGS_H
#define CAIRN_SRC_PLATFORM_BINDINGS_H

#include <cairn/systems/input.h>

typedef enum cairn_control_kind {
    CAIRN_CONTROL_KEY,     ///< An SDL_Scancode, so that it keeps its place on any layout.
    CAIRN_CONTROL_MOUSE,   ///< SDL_BUTTON_LEFT and so on.
    CAIRN_CONTROL_BUTTON,  ///< An SDL_GameControllerButton.
    CAIRN_CONTROL_TRIGGER, ///< An SDL_GameControllerAxis.
} cairn_control_kind;

typedef enum cairn_command {
    CAIRN_COMMAND_NORTH,
    CAIRN_COMMAND_EAST,
    CAIRN_COMMAND_SOUTH,
    CAIRN_COMMAND_WEST,
    CAIRN_COMMAND_DODGE,
    CAIRN_COMMAND_SNEAK,
    CAIRN_COMMAND_SPRINT,
    CAIRN_COMMAND_ATTACK,
    CAIRN_COMMAND_BLOCK,
    CAIRN_COMMAND_RELOAD,
    CAIRN_COMMAND_SWAP,
    CAIRN_COMMAND_DEED,
    CAIRN_COMMAND_OTHER_VERB,
    CAIRN_COMMAND_PREVIOUS_ITEM,
    CAIRN_COMMAND_NEXT_ITEM,
} cairn_command;

typedef struct cairn_binding {
    cairn_control_kind kind;
    int32_t code;
    cairn_command command;
    cairn_deed deed;
    const char* label; ///< What a gamepad's button is called. A key's name depends on the layout.
} cairn_binding;

#define CAIRN_MOST_BINDINGS 64U ///< So that a set of them is a uint64_t.

extern const cairn_binding cairn_bindings[];
extern const uint32_t cairn_binding_count;

#endif
