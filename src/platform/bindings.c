#include "platform/bindings.h"

#include "base/check.h"

#include <SDL.h>

// clang-format off
#define NONE {CAIRN_CONTROL_NONE, 0}
#define KEY(name) {CAIRN_CONTROL_KEY, SDL_SCANCODE_##name}
#define MOUSE(name) {CAIRN_CONTROL_MOUSE, SDL_BUTTON_##name}
#define BUTTON(name) {CAIRN_CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_##name}
#define TRIGGER(name) {CAIRN_CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGER##name}
// clang-format on

static const cairn_bindings defaults = {{
    [CAIRN_COMMAND_NORTH] = {KEY(W), KEY(UP), NONE},
    [CAIRN_COMMAND_WEST] = {KEY(A), KEY(LEFT), NONE},
    [CAIRN_COMMAND_SOUTH] = {KEY(S), KEY(DOWN), NONE},
    [CAIRN_COMMAND_EAST] = {KEY(D), KEY(RIGHT), NONE},
    [CAIRN_COMMAND_ATTACK] = {MOUSE(LEFT), KEY(J), TRIGGER(RIGHT)},
    [CAIRN_COMMAND_BLOCK] = {MOUSE(RIGHT), KEY(K), TRIGGER(LEFT)},
    [CAIRN_COMMAND_DODGE] = {KEY(SPACE), NONE, BUTTON(A)},
    [CAIRN_COMMAND_SNEAK] = {KEY(C), KEY(LCTRL), BUTTON(RIGHTSTICK)},
    [CAIRN_COMMAND_SPRINT] = {KEY(LSHIFT), KEY(RSHIFT), BUTTON(LEFTSTICK)},
    [CAIRN_COMMAND_RELOAD] = {KEY(R), NONE, BUTTON(X)},
    [CAIRN_COMMAND_TAKE] = {KEY(E), NONE, BUTTON(Y)},
    [CAIRN_COMMAND_OTHER_VERB] = {KEY(G), NONE, BUTTON(DPAD_LEFT)},
    [CAIRN_COMMAND_USE] = {KEY(F), NONE, BUTTON(B)},
    [CAIRN_COMMAND_EQUIP] = {KEY(X), NONE, BUTTON(DPAD_UP)},
    [CAIRN_COMMAND_THROW] = {KEY(T), NONE, BUTTON(DPAD_RIGHT)},
    [CAIRN_COMMAND_DROP] = {KEY(Q), NONE, BUTTON(DPAD_DOWN)},
    [CAIRN_COMMAND_PREVIOUS_ITEM] = {KEY(LEFTBRACKET), NONE, BUTTON(LEFTSHOULDER)},
    [CAIRN_COMMAND_NEXT_ITEM] = {KEY(RIGHTBRACKET), NONE, BUTTON(RIGHTSHOULDER)},
    [CAIRN_COMMAND_INVENTORY] = {KEY(I), KEY(TAB), BUTTON(BACK)},
    [CAIRN_COMMAND_MAP] = {KEY(M), NONE, NONE},
    [CAIRN_COMMAND_LOG] = {KEY(L), NONE, NONE},
}};

// Of several for a command, the player is told of the first on their device.
static const struct {
    cairn_control control;
    cairn_command command;
} fixed[] = {
    {KEY(ESCAPE), CAIRN_COMMAND_PAUSE},       {BUTTON(START), CAIRN_COMMAND_PAUSE},
    {KEY(RETURN), CAIRN_COMMAND_ACCEPT},      {KEY(KP_ENTER), CAIRN_COMMAND_ACCEPT},
    {KEY(SPACE), CAIRN_COMMAND_ACCEPT},       {BUTTON(A), CAIRN_COMMAND_ACCEPT},
    {KEY(ESCAPE), CAIRN_COMMAND_BACK},        {BUTTON(B), CAIRN_COMMAND_BACK},
    {KEY(DELETE), CAIRN_COMMAND_SECOND},      {KEY(BACKSPACE), CAIRN_COMMAND_SECOND},
    {BUTTON(X), CAIRN_COMMAND_SECOND},        {KEY(INSERT), CAIRN_COMMAND_THIRD},
    {BUTTON(Y), CAIRN_COMMAND_THIRD},         {KEY(UP), CAIRN_COMMAND_NORTH},
    {KEY(LEFT), CAIRN_COMMAND_WEST},          {KEY(DOWN), CAIRN_COMMAND_SOUTH},
    {KEY(RIGHT), CAIRN_COMMAND_EAST},         {BUTTON(DPAD_UP), CAIRN_COMMAND_NORTH},
    {BUTTON(DPAD_LEFT), CAIRN_COMMAND_WEST},  {BUTTON(DPAD_DOWN), CAIRN_COMMAND_SOUTH},
    {BUTTON(DPAD_RIGHT), CAIRN_COMMAND_EAST}, {KEY(PAGEUP), CAIRN_COMMAND_PREVIOUS_ITEM},
    {KEY(PAGEDOWN), CAIRN_COMMAND_NEXT_ITEM}, {KEY(EQUALS), CAIRN_COMMAND_NEARER},
    {KEY(KP_PLUS), CAIRN_COMMAND_NEARER},     {KEY(MINUS), CAIRN_COMMAND_FARTHER},
    {KEY(KP_MINUS), CAIRN_COMMAND_FARTHER},   {KEY(HOME), CAIRN_COMMAND_CENTER},
};

// SDL names the other keys. Its names for these are those of its mapping files, not what is printed on them.
static const struct {
    cairn_control control;
    const char* id;
} labels[] = {
    {KEY(RETURN), "Enter"},
    {MOUSE(LEFT), "Mouse Left"},
    {MOUSE(RIGHT), "Mouse Right"},
    {MOUSE(MIDDLE), "Mouse Middle"},
    {MOUSE(X1), "Mouse 4"},
    {MOUSE(X2), "Mouse 5"},
    {BUTTON(A), "A"},
    {BUTTON(B), "B"},
    {BUTTON(X), "X"},
    {BUTTON(Y), "Y"},
    {BUTTON(BACK), "Back"},
    {BUTTON(START), "Start"},
    {BUTTON(LEFTSTICK), "L3"},
    {BUTTON(RIGHTSTICK), "R3"},
    {BUTTON(LEFTSHOULDER), "LB"},
    {BUTTON(RIGHTSHOULDER), "RB"},
    {BUTTON(DPAD_UP), "Pad Up"},
    {BUTTON(DPAD_DOWN), "Pad Down"},
    {BUTTON(DPAD_LEFT), "Pad Left"},
    {BUTTON(DPAD_RIGHT), "Pad Right"},
    {BUTTON(PADDLE1), "P1"},
    {BUTTON(PADDLE2), "P2"},
    {BUTTON(PADDLE3), "P3"},
    {BUTTON(PADDLE4), "P4"},
    {BUTTON(TOUCHPAD), "Touchpad"},
    {TRIGGER(LEFT), "LT"},
    {TRIGGER(RIGHT), "RT"},
};

static const char walking_stick[] = "LS";

cairn_bindings cairn_default_bindings(void)
{
    return defaults;
}

cairn_bound cairn_bindings_find(const cairn_bindings* bindings, cairn_control control)
{
    for (cairn_command command = 0; command < CAIRN_BOUND_COMMAND_COUNT; command++) {
        for (cairn_binding_slot slot = 0; slot < CAIRN_BINDING_SLOT_COUNT; slot++) {
            if (control.kind != CAIRN_CONTROL_NONE &&
                cairn_control_equals(bindings->controls[command][slot], control)) {
                return (cairn_bound){command, slot, cairn_slot_bit(command, slot)};
            }
        }
    }
    return (cairn_bound){.command = CAIRN_COMMAND_COUNT};
}

cairn_command cairn_fixed_command(cairn_control control)
{
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(fixed); i++) {
        if (cairn_control_equals(fixed[i].control, control)) {
            return fixed[i].command;
        }
    }
    return CAIRN_COMMAND_COUNT;
}

static bool is_key_within(cairn_control control, SDL_Scancode first, SDL_Scancode last)
{
    return control.kind == CAIRN_CONTROL_KEY && control.code >= (int32_t)first &&
           control.code <= (int32_t)last;
}

uint32_t cairn_digit_of(cairn_control control)
{
    return is_key_within(control, SDL_SCANCODE_1, SDL_SCANCODE_0)
               ? (uint32_t)(control.code - SDL_SCANCODE_1) + 1
               : 0;
}

cairn_deed cairn_deed_of(cairn_command command)
{
    static const cairn_deed deeds[CAIRN_COMMAND_COUNT + 1] = {
        [CAIRN_COMMAND_TAKE] = CAIRN_DEED_TAKE,   [CAIRN_COMMAND_USE] = CAIRN_DEED_USE,
        [CAIRN_COMMAND_EQUIP] = CAIRN_DEED_EQUIP, [CAIRN_COMMAND_THROW] = CAIRN_DEED_THROW,
        [CAIRN_COMMAND_DROP] = CAIRN_DEED_DROP,
    };
    return deeds[command];
}

// A control whose id means another could not be read back from a file: SDL calls two keys "Return".
bool cairn_control_fits(cairn_control control, cairn_binding_slot slot)
{
    return control.kind != CAIRN_CONTROL_NONE && cairn_fixed_command(control) != CAIRN_COMMAND_PAUSE &&
           cairn_digit_of(control) == 0 && !is_key_within(control, SDL_SCANCODE_F1, SDL_SCANCODE_F12) &&
           cairn_control_equals(cairn_control_find(cairn_control_id(control), slot), control);
}

cairn_command cairn_bindings_assign(cairn_bindings* bindings, cairn_command command, cairn_binding_slot slot,
                                    cairn_control control)
{
    CAIRN_ASSERT(command < CAIRN_BOUND_COMMAND_COUNT && cairn_control_fits(control, slot));
    const cairn_bound rival = cairn_bindings_find(bindings, control);
    if (rival.bit != 0) {
        bindings->controls[rival.command][rival.slot] = bindings->controls[command][slot];
    }
    bindings->controls[command][slot] = control;
    return rival.command != command ? rival.command : CAIRN_COMMAND_COUNT;
}

const char* cairn_control_id(cairn_control control)
{
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(labels); i++) {
        if (cairn_control_equals(labels[i].control, control)) {
            return labels[i].id;
        }
    }
    return control.kind == CAIRN_CONTROL_KEY ? SDL_GetScancodeName((SDL_Scancode)control.code) : "";
}

cairn_control cairn_control_find(const char* id, cairn_binding_slot slot)
{
    const bool on_gamepad = slot == CAIRN_BINDING_GAMEPAD;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(labels); i++) {
        if (cairn_is_on_gamepad(labels[i].control.kind) == on_gamepad &&
            SDL_strcasecmp(labels[i].id, id) == 0) {
            return labels[i].control;
        }
    }
    const SDL_Scancode code = on_gamepad ? SDL_SCANCODE_UNKNOWN : SDL_GetScancodeFromName(id);
    return (cairn_control){code != SDL_SCANCODE_UNKNOWN ? CAIRN_CONTROL_KEY : CAIRN_CONTROL_NONE,
                           (int32_t)code};
}

void cairn_control_name(cairn_control control, char name[CAIRN_KEY_NAME_SIZE])
{
    const char* printed = control.kind == CAIRN_CONTROL_KEY && control.code != SDL_SCANCODE_RETURN
                              ? SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)control.code))
                              : "";
    SDL_utf8strlcpy(name, *printed != '\0' ? printed : cairn_control_id(control), CAIRN_KEY_NAME_SIZE);
}

static cairn_control first_control(const cairn_bindings* bindings, cairn_command command, bool on_gamepad)
{
    if (command < CAIRN_BOUND_COMMAND_COUNT) {
        const cairn_control* slots = bindings->controls[command];
        const bool has_first = slots[CAIRN_BINDING_KEY].kind != CAIRN_CONTROL_NONE;
        const cairn_binding_slot key = has_first ? CAIRN_BINDING_KEY : CAIRN_BINDING_OTHER_KEY;
        return slots[on_gamepad ? CAIRN_BINDING_GAMEPAD : key];
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(fixed); i++) {
        if (fixed[i].command == command && cairn_is_on_gamepad(fixed[i].control.kind) == on_gamepad) {
            return fixed[i].control;
        }
    }
    return (cairn_control)NONE;
}

cairn_key_names cairn_bindings_names(const cairn_bindings* bindings, bool on_gamepad)
{
    cairn_key_names keys = {.are_on_gamepad = on_gamepad};
    for (cairn_command command = 0; command < CAIRN_COMMAND_COUNT; command++) {
        cairn_control_name(first_control(bindings, command, on_gamepad), keys.names[command]);
        if (on_gamepad && command <= CAIRN_COMMAND_EAST) {
            SDL_strlcpy(keys.names[command], walking_stick, CAIRN_KEY_NAME_SIZE);
        }
    }
    return keys;
}
