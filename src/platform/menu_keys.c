#include "platform/menu_keys.h"

#include "platform/bindings.h"

#include <SDL.h>

// Seconds.
static const double first_repeat = 0.4;
static const double later_repeats = 0.08;

static const cairn_control left_button = {CAIRN_CONTROL_MOUSE, SDL_BUTTON_LEFT};
static const cairn_control right_button = {CAIRN_CONTROL_MOUSE, SDL_BUTTON_RIGHT};

static int32_t sign_between(cairn_command command, cairn_command less, cairn_command more)
{
    return (command == more ? 1 : 0) - (command == less ? 1 : 0);
}

static void point(cairn_command direction, cairn_menu_input* input)
{
    input->across = sign_between(direction, CAIRN_COMMAND_WEST, CAIRN_COMMAND_EAST);
    input->down = sign_between(direction, CAIRN_COMMAND_NORTH, CAIRN_COMMAND_SOUTH);
}

bool cairn_menu_keys_steer(cairn_menu_keys* keys, cairn_control control, cairn_command direction,
                           cairn_menu_input* input)
{
    keys->steering = control;
    keys->direction = direction;
    keys->repeats_at = 0;
    point(direction, input);
    return true;
}

bool cairn_menu_keys_open(cairn_command command, cairn_menu_input* input)
{
    input->inventory = command == CAIRN_COMMAND_INVENTORY;
    input->map = command == CAIRN_COMMAND_MAP;
    input->log = command == CAIRN_COMMAND_LOG;
    input->pause = command == CAIRN_COMMAND_PAUSE;
    return input->inventory || input->map || input->log || input->pause;
}

// What a control always means comes before what it is bound to.
static cairn_command meaning_of(cairn_control control, cairn_command bound)
{
    const cairn_command fixed = cairn_fixed_command(control);
    if (fixed == CAIRN_COMMAND_PAUSE && control.kind == CAIRN_CONTROL_KEY) {
        return CAIRN_COMMAND_BACK;
    }
    if (fixed != CAIRN_COMMAND_COUNT) {
        return fixed;
    }
    return bound == CAIRN_COMMAND_TAKE ? CAIRN_COMMAND_ACCEPT : bound;
}

bool cairn_menu_keys_press(cairn_menu_keys* keys, cairn_control control, cairn_command bound,
                           cairn_menu_input* input)
{
    input->click = cairn_control_equals(control, left_button);
    input->other_click = cairn_control_equals(control, right_button);
    input->number = cairn_digit_of(control);
    keys->dragging = keys->dragging || input->click;
    if (input->click || input->other_click || input->number > 0) {
        return true;
    }
    const cairn_command command = meaning_of(control, bound);
    if (command <= CAIRN_COMMAND_EAST) {
        return cairn_menu_keys_steer(keys, control, command, input);
    }
    input->tab = sign_between(command, CAIRN_COMMAND_PREVIOUS_ITEM, CAIRN_COMMAND_NEXT_ITEM);
    input->deed = cairn_is_on_gamepad(control.kind) ? CAIRN_DEED_NONE : cairn_deed_of(command);
    input->accept = command == CAIRN_COMMAND_ACCEPT;
    input->back = command == CAIRN_COMMAND_BACK;
    input->second = command == CAIRN_COMMAND_SECOND;
    input->third = command == CAIRN_COMMAND_THIRD;
    input->zoom = sign_between(command, CAIRN_COMMAND_FARTHER, CAIRN_COMMAND_NEARER);
    input->center = command == CAIRN_COMMAND_CENTER;
    return cairn_menu_keys_open(command, input) || input->zoom != 0 || input->center || input->tab != 0 ||
           input->deed != CAIRN_DEED_NONE || input->accept || input->back || input->second || input->third;
}

void cairn_menu_keys_release(cairn_menu_keys* keys, cairn_control control)
{
    if (cairn_control_equals(control, keys->steering)) {
        keys->steering = (cairn_control){0};
    }
    keys->dragging = keys->dragging && !cairn_control_equals(control, left_button);
}

void cairn_menu_keys_repeat(cairn_menu_keys* keys, double time, bool has_press, cairn_menu_input* input)
{
    input->dragging = keys->dragging;
    if (keys->steering.kind == CAIRN_CONTROL_NONE) {
        return;
    }
    if (keys->repeats_at <= 0) {
        keys->repeats_at = time + first_repeat;
    } else if (time >= keys->repeats_at && !has_press) {
        keys->repeats_at = time + later_repeats;
        point(keys->direction, input);
    }
}
