#include "platform/bindings.h"

#include <SDL.h>

#define KEY(name) CAIRN_CONTROL_KEY, SDL_SCANCODE_##name
#define MOUSE(name) CAIRN_CONTROL_MOUSE, SDL_BUTTON_##name
#define BUTTON(name) CAIRN_CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_##name
#define TRIGGER(name) CAIRN_CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGER##name

// Of several for a deed, the player is told of the first.
const cairn_binding cairn_bindings[] = {
    {KEY(W), .command = CAIRN_COMMAND_NORTH},
    {KEY(UP), .command = CAIRN_COMMAND_NORTH},
    {KEY(D), .command = CAIRN_COMMAND_EAST},
    {KEY(RIGHT), .command = CAIRN_COMMAND_EAST},
    {KEY(S), .command = CAIRN_COMMAND_SOUTH},
    {KEY(DOWN), .command = CAIRN_COMMAND_SOUTH},
    {KEY(A), .command = CAIRN_COMMAND_WEST},
    {KEY(LEFT), .command = CAIRN_COMMAND_WEST},
    {KEY(SPACE), .command = CAIRN_COMMAND_DODGE},
    {KEY(LSHIFT), .command = CAIRN_COMMAND_SPRINT},
    {KEY(RSHIFT), .command = CAIRN_COMMAND_SPRINT},
    {KEY(C), .command = CAIRN_COMMAND_SNEAK},
    {KEY(LCTRL), .command = CAIRN_COMMAND_SNEAK},
    {KEY(RCTRL), .command = CAIRN_COMMAND_SNEAK},
    {KEY(J), .command = CAIRN_COMMAND_ATTACK},
    {KEY(K), .command = CAIRN_COMMAND_BLOCK},
    {KEY(R), .command = CAIRN_COMMAND_RELOAD},
    {KEY(TAB), .command = CAIRN_COMMAND_SWAP},
    {KEY(E), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_TAKE},
    {KEY(G), .command = CAIRN_COMMAND_OTHER_VERB},
    {KEY(X), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_EQUIP},
    {KEY(RETURN), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_EQUIP},
    {KEY(Q), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_DROP},
    {KEY(T), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_THROW},
    {KEY(F), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_USE},
    {KEY(LEFTBRACKET), .command = CAIRN_COMMAND_PREVIOUS_ITEM},
    {KEY(RIGHTBRACKET), .command = CAIRN_COMMAND_NEXT_ITEM},

    {MOUSE(LEFT), .command = CAIRN_COMMAND_ATTACK},
    {MOUSE(RIGHT), .command = CAIRN_COMMAND_BLOCK},

    {TRIGGER(RIGHT), .command = CAIRN_COMMAND_ATTACK},
    {TRIGGER(LEFT), .command = CAIRN_COMMAND_BLOCK},
    {BUTTON(A), .command = CAIRN_COMMAND_DODGE},
    {BUTTON(LEFTSTICK), .command = CAIRN_COMMAND_SPRINT},
    {BUTTON(RIGHTSTICK), .command = CAIRN_COMMAND_SNEAK},
    {BUTTON(X), .command = CAIRN_COMMAND_RELOAD},
    {BUTTON(BACK), .command = CAIRN_COMMAND_SWAP},
    {BUTTON(Y), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_TAKE, .label = "Y"},
    {BUTTON(B), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_USE, .label = "B"},
    {BUTTON(DPAD_UP), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_EQUIP, .label = "Up"},
    {BUTTON(DPAD_DOWN), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_DROP, .label = "Down"},
    {BUTTON(DPAD_RIGHT), .command = CAIRN_COMMAND_DEED, .deed = CAIRN_DEED_THROW, .label = "Right"},
    {BUTTON(DPAD_LEFT), .command = CAIRN_COMMAND_OTHER_VERB, .label = "Left"},
    {BUTTON(LEFTSHOULDER), .command = CAIRN_COMMAND_PREVIOUS_ITEM},
    {BUTTON(RIGHTSHOULDER), .command = CAIRN_COMMAND_NEXT_ITEM},
};

const uint32_t cairn_binding_count = CAIRN_COUNT_OF(cairn_bindings);
_Static_assert(CAIRN_COUNT_OF(cairn_bindings) <= CAIRN_MOST_BINDINGS, "each binding needs a bit");
