// All state is built from events, never read from the devices, so a press and release between two frames
// still counts.
#include "platform/devices.h"

#include "platform/bindings.h"

static const float stick_dead_zone = 0.22F;

// They differ, so that a trigger which trembles is pressed only once.
static const float trigger_pressed = 0.5F;
static const float trigger_released = 0.3F;

// A stick steers a menu as four keys would.
static const float stick_pressed = 0.6F;
static const float stick_released = 0.35F;

static bool has_command(uint64_t slots, cairn_command command)
{
    return (slots & cairn_command_bits(command)) != 0;
}

static void press_in_play(cairn_devices* devices, cairn_command command, cairn_control control,
                          cairn_requests* requests)
{
    if (command == CAIRN_COMMAND_ATTACK || command == CAIRN_COMMAND_BLOCK || devices->prefers_gamepad) {
        devices->pointer_aims = control.kind == CAIRN_CONTROL_MOUSE;
    }
    if (cairn_deed_of(command) != CAIRN_DEED_NONE) {
        devices->deed = cairn_deed_of(command);
    } else if (command == CAIRN_COMMAND_NEXT_ITEM) {
        requests->item_steps++;
    } else if (command == CAIRN_COMMAND_PREVIOUS_ITEM) {
        requests->item_steps--;
    }
}

static bool capture(const cairn_devices* devices, cairn_control control, cairn_requests* requests)
{
    const bool wants_gamepad = devices->mode == CAIRN_MODE_CAPTURE_GAMEPAD;
    if (cairn_control_fits(control, wants_gamepad ? CAIRN_BINDING_GAMEPAD : CAIRN_BINDING_KEY)) {
        requests->captured = control;
        return true;
    }
    const cairn_command fixed = cairn_fixed_command(control);
    requests->menu.back =
        fixed == CAIRN_COMMAND_PAUSE || fixed == CAIRN_COMMAND_BACK || control.kind == CAIRN_CONTROL_MOUSE;
    return requests->menu.back;
}

// These return whether what follows must wait for the next picture, since it may be meant for another screen.
static bool press(cairn_devices* devices, cairn_control control, cairn_requests* requests)
{
    const cairn_bound bound = cairn_bindings_find(&devices->bindings, control);
    const bool is_walking = bound.command <= CAIRN_COMMAND_EAST;
    devices->prefers_gamepad = cairn_is_on_gamepad(control.kind);
    if (devices->mode == CAIRN_MODE_MENU) {
        devices->held |= is_walking ? bound.bit : 0;
        return cairn_menu_keys_press(&devices->menu, control, bound.command, &requests->menu);
    }
    if (devices->mode != CAIRN_MODE_PLAY) {
        return capture(devices, control, requests);
    }
    if (cairn_digit_of(control) > 0) {
        requests->item_number = cairn_digit_of(control);
        requests->item_steps = 0;
    } else if ((devices->held & bound.bit) != bound.bit) {
        devices->tapped |= bound.bit;
        devices->held |= bound.bit;
        press_in_play(devices, bound.command, control, requests);
    }
    const bool pauses = cairn_fixed_command(control) == CAIRN_COMMAND_PAUSE;
    return cairn_menu_keys_open(pauses ? CAIRN_COMMAND_PAUSE : bound.command, &requests->menu);
}

static bool set_control(cairn_devices* devices, cairn_control control, bool is_down, cairn_requests* requests)
{
    if (is_down) {
        return press(devices, control, requests);
    }
    devices->held &= ~cairn_bindings_find(&devices->bindings, control).bit;
    cairn_menu_keys_release(&devices->menu, control);
    return false;
}

// With Alt, Tab and Enter are meant for the desktop.
static bool is_for_the_game(const SDL_KeyboardEvent* event)
{
    const SDL_Scancode code = event->keysym.scancode;
    return event->repeat == 0 && ((event->keysym.mod & (uint32_t)KMOD_ALT) == 0 ||
                                  (code != SDL_SCANCODE_TAB && code != SDL_SCANCODE_RETURN));
}

// Tells when an axis, pushed this far, goes down or comes up. `bit` remembers which it is.
static bool crosses(cairn_devices* devices, uint32_t bit, float push, float pressed, float released)
{
    const bool was_down = (devices->pushed_axes & bit) != 0;
    const bool has_changed = was_down ? push < released : push > pressed;
    devices->pushed_axes ^= has_changed ? bit : 0;
    return has_changed;
}

static bool steer_menu(cairn_devices* devices, uint8_t axis, float push, cairn_requests* requests)
{
    const bool is_across = axis == SDL_CONTROLLER_AXIS_LEFTX;
    const cairn_control stick = {CAIRN_CONTROL_TRIGGER, axis};
    if (!crosses(devices, 1U << axis, fabsf(push), stick_pressed, stick_released)) {
        return false;
    }
    if (fabsf(push) < stick_pressed || devices->mode != CAIRN_MODE_MENU) {
        cairn_menu_keys_release(&devices->menu, stick);
        return false;
    }
    const cairn_command less = is_across ? CAIRN_COMMAND_WEST : CAIRN_COMMAND_NORTH;
    const cairn_command more = is_across ? CAIRN_COMMAND_EAST : CAIRN_COMMAND_SOUTH;
    return cairn_menu_keys_steer(&devices->menu, stick, push < 0 ? less : more, &requests->menu);
}

static float push_of(const SDL_ControllerAxisEvent* event)
{
    return (float)event->value / (float)SDL_JOYSTICK_AXIS_MAX;
}

static bool move_axis(cairn_devices* devices, const SDL_ControllerAxisEvent* event, cairn_requests* requests)
{
    float* const sticks[] = {[SDL_CONTROLLER_AXIS_LEFTX] = &devices->walk_stick.x,
                             [SDL_CONTROLLER_AXIS_LEFTY] = &devices->walk_stick.y,
                             [SDL_CONTROLLER_AXIS_RIGHTX] = &devices->aim_stick.x,
                             [SDL_CONTROLLER_AXIS_RIGHTY] = &devices->aim_stick.y};
    const float push = push_of(event);
    if (event->axis < CAIRN_COUNT_OF(sticks)) {
        *sticks[event->axis] = push;
        devices->prefers_gamepad = devices->prefers_gamepad || fabsf(push) > stick_pressed;
        return event->axis <= SDL_CONTROLLER_AXIS_LEFTY && steer_menu(devices, event->axis, push, requests);
    }
    return event->axis < SDL_CONTROLLER_AXIS_MAX &&
           crosses(devices, 1U << event->axis, push, trigger_pressed, trigger_released) &&
           set_control(devices, (cairn_control){CAIRN_CONTROL_TRIGGER, event->axis}, push > trigger_pressed,
                       requests);
}

static void let_go_of_gamepad(cairn_devices* devices)
{
    for (cairn_command command = 0; command < CAIRN_BOUND_COMMAND_COUNT; command++) {
        devices->held &= ~cairn_slot_bit(command, CAIRN_BINDING_GAMEPAD);
    }
    devices->menu = (cairn_menu_keys){0};
    devices->pushed_axes = 0;
    devices->has_gamepad = false;
    devices->prefers_gamepad = false;
    devices->walk_stick = cairn_vec2_make(0, 0);
    devices->aim_stick = cairn_vec2_make(0, 0);
}

// Only a firm press takes over, or a spare gamepad with a drifting stick would.
static bool is_in_use(cairn_devices* devices, SDL_JoystickID gamepad, bool is_pressed)
{
    if (devices->has_gamepad && devices->gamepad != gamepad && is_pressed) {
        let_go_of_gamepad(devices);
    }
    devices->gamepad = devices->has_gamepad ? devices->gamepad : gamepad;
    devices->has_gamepad = true;
    return devices->gamepad == gamepad;
}

static bool handle_gamepad(cairn_devices* devices, const SDL_Event* event, cairn_requests* requests)
{
    const bool is_down = event->type == SDL_CONTROLLERBUTTONDOWN;
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return is_in_use(devices, event->cbutton.which, is_down) &&
               set_control(devices, (cairn_control){CAIRN_CONTROL_BUTTON, event->cbutton.button}, is_down,
                           requests);
    case SDL_CONTROLLERAXISMOTION:
        return is_in_use(devices, event->caxis.which, fabsf(push_of(&event->caxis)) > stick_pressed) &&
               move_axis(devices, &event->caxis, requests);
    case SDL_CONTROLLERDEVICEADDED:
        (void)SDL_GameControllerOpen(event->cdevice.which); // SDL closes what is left open as it quits.
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        if (devices->has_gamepad && devices->gamepad == event->cdevice.which) {
            requests->lost_attention = requests->lost_attention || devices->prefers_gamepad;
            let_go_of_gamepad(devices);
        }
        return false;
    default:
        return false;
    }
}

bool cairn_devices_handle(cairn_devices* devices, const SDL_Event* event, cairn_requests* requests)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        return is_for_the_game(&event->key) &&
               press(devices, (cairn_control){CAIRN_CONTROL_KEY, (int32_t)event->key.keysym.scancode},
                     requests);
    case SDL_KEYUP: // SDL also sends these for every held key when the window loses the focus.
        return set_control(devices, (cairn_control){CAIRN_CONTROL_KEY, (int32_t)event->key.keysym.scancode},
                           false, requests);
    case SDL_MOUSEMOTION:
        devices->pointer = cairn_vec2_make((float)event->motion.x, (float)event->motion.y);
        devices->pointer_aims = devices->pointer_aims || !devices->window_has_moved;
        requests->menu.pointer_moved = requests->menu.pointer_moved || !devices->window_has_moved;
        devices->window_has_moved = false;
        return false;
    case SDL_WINDOWEVENT:
        devices->window_has_moved = devices->window_has_moved ||
                                    event->window.event == SDL_WINDOWEVENT_ENTER ||
                                    event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        devices->pointer = cairn_vec2_make((float)event->button.x, (float)event->button.y);
        return set_control(devices, (cairn_control){CAIRN_CONTROL_MOUSE, event->button.button},
                           event->type == SDL_MOUSEBUTTONDOWN, requests);
    case SDL_MOUSEWHEEL:
        *(devices->mode == CAIRN_MODE_PLAY ? &requests->item_steps : &requests->menu.wheel) -= event->wheel.y;
        return false;
    default:
        return handle_gamepad(devices, event, requests);
    }
}

void cairn_devices_set_mode(cairn_devices* devices, cairn_input_mode mode)
{
    if (mode != devices->mode) {
        devices->mode = mode;
        devices->tapped = 0;
        devices->deed = CAIRN_DEED_NONE;
        devices->menu = (cairn_menu_keys){0};
    }
}

static float push_between(uint64_t slots, cairn_command less, cairn_command more)
{
    return (has_command(slots, more) ? 1.0F : 0.0F) - (has_command(slots, less) ? 1.0F : 0.0F);
}

// The dead zone is round, and speed rises from zero at its rim.
static cairn_vec2 read_stick(cairn_vec2 stick)
{
    const float push = (cairn_vec2_length(stick) - stick_dead_zone) / (1.0F - stick_dead_zone);
    return cairn_vec2_scale(cairn_vec2_normalize(stick), cairn_clamp(push, 0, 1));
}

cairn_input cairn_devices_take(cairn_devices* devices, cairn_vec2 middle)
{
    const uint64_t down = devices->held | devices->tapped;
    const cairn_vec2 keys = {push_between(down, CAIRN_COMMAND_WEST, CAIRN_COMMAND_EAST),
                             push_between(down, CAIRN_COMMAND_NORTH, CAIRN_COMMAND_SOUTH)};
    const cairn_vec2 stick = read_stick(devices->aim_stick);
    devices->pointer_aims = devices->pointer_aims && cairn_vec2_is_zero(stick);
    const cairn_input input = {
        .walk = cairn_vec2_is_zero(keys) ? read_stick(devices->walk_stick) : cairn_vec2_normalize(keys),
        .aim = cairn_vec2_normalize(devices->pointer_aims ? cairn_vec2_subtract(devices->pointer, middle)
                                                          : stick),
        .dodge = has_command(devices->tapped, CAIRN_COMMAND_DODGE),
        .attack = has_command(devices->tapped, CAIRN_COMMAND_ATTACK),
        .sneak = has_command(down, CAIRN_COMMAND_SNEAK),
        .sprint = has_command(down, CAIRN_COMMAND_SPRINT),
        .keep_attacking = has_command(devices->held, CAIRN_COMMAND_ATTACK),
        .block = has_command(down, CAIRN_COMMAND_BLOCK),
        .reload = has_command(devices->tapped, CAIRN_COMMAND_RELOAD),
        .deed = devices->deed,
        .interact = has_command(devices->tapped, CAIRN_COMMAND_OTHER_VERB),
    };
    devices->tapped = 0;
    devices->deed = CAIRN_DEED_NONE;
    return input;
}
