// All state is built from events, never read from the devices, so a press and release between two frames
// still counts.
#include "platform/devices.h"

#include "platform/bindings.h"

static const float stick_dead_zone = 0.22F;

// They differ, so that a trigger which trembles is pressed only once.
static const float trigger_pressed = 0.5F;
static const float trigger_released = 0.3F;

static uint64_t bit_of(uint32_t binding)
{
    return UINT64_C(1) << binding;
}

static bool has_command(uint64_t bindings, cairn_command command)
{
    for (uint32_t i = 0; i < cairn_binding_count; i++) {
        if ((bindings & bit_of(i)) != 0 && cairn_bindings[i].command == command) {
            return true;
        }
    }
    return false;
}

static bool is_on_gamepad(cairn_control_kind kind)
{
    return kind == CAIRN_CONTROL_BUTTON || kind == CAIRN_CONTROL_TRIGGER;
}

static void press(cairn_devices* devices, const cairn_binding* binding, cairn_requests* requests)
{
    const cairn_command command = binding->command;
    devices->prefers_gamepad = is_on_gamepad(binding->kind);
    if (command == CAIRN_COMMAND_ATTACK || command == CAIRN_COMMAND_BLOCK || devices->prefers_gamepad) {
        devices->pointer_aims = binding->kind == CAIRN_CONTROL_MOUSE;
    }
    if (command == CAIRN_COMMAND_DEED) {
        devices->deed = binding->deed;
    } else if (command == CAIRN_COMMAND_NEXT_ITEM) {
        requests->item_steps++;
    } else if (command == CAIRN_COMMAND_PREVIOUS_ITEM) {
        requests->item_steps--;
    }
}

static void set_control(cairn_devices* devices, cairn_control_kind kind, int32_t code, bool is_down,
                        cairn_requests* requests)
{
    for (uint32_t i = 0; i < cairn_binding_count; i++) {
        if (cairn_bindings[i].kind != kind || cairn_bindings[i].code != code) {
            continue;
        }
        if (is_down && (devices->held & bit_of(i)) == 0) {
            devices->tapped |= bit_of(i);
            press(devices, &cairn_bindings[i], requests);
        }
        devices->held = is_down ? devices->held | bit_of(i) : devices->held & ~bit_of(i);
    }
}

// With Alt, Tab and Enter are meant for the desktop.
static void press_key(cairn_devices* devices, const SDL_Keysym* key, cairn_requests* requests)
{
    const SDL_Scancode code = key->scancode;
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0) {
        requests->item_number = (uint32_t)(code - SDL_SCANCODE_1) + 1;
        requests->item_steps = 0;
    } else if ((key->mod & (uint32_t)KMOD_ALT) == 0 ||
               (code != SDL_SCANCODE_TAB && code != SDL_SCANCODE_RETURN)) {
        set_control(devices, CAIRN_CONTROL_KEY, (int32_t)code, true, requests);
    }
}

static void move_axis(cairn_devices* devices, const SDL_ControllerAxisEvent* event, cairn_requests* requests)
{
    float* const sticks[] = {[SDL_CONTROLLER_AXIS_LEFTX] = &devices->walk_stick.x,
                             [SDL_CONTROLLER_AXIS_LEFTY] = &devices->walk_stick.y,
                             [SDL_CONTROLLER_AXIS_RIGHTX] = &devices->aim_stick.x,
                             [SDL_CONTROLLER_AXIS_RIGHTY] = &devices->aim_stick.y};
    const float push = (float)event->value / (float)SDL_JOYSTICK_AXIS_MAX;
    if (event->axis < CAIRN_COUNT_OF(sticks)) {
        *sticks[event->axis] = push;
    } else if (push > trigger_pressed || push < trigger_released) {
        set_control(devices, CAIRN_CONTROL_TRIGGER, event->axis, push > trigger_pressed, requests);
    }
}

// Keeps the gamepad in use while it is plugged in, and otherwise takes the first there is.
static void choose_gamepad(cairn_devices* devices)
{
    if (devices->gamepad != NULL && SDL_GameControllerGetAttached(devices->gamepad)) {
        return;
    }
    cairn_devices_close(devices);
    for (int i = 0; i < SDL_NumJoysticks() && devices->gamepad == NULL; i++) {
        devices->gamepad = SDL_IsGameController(i) ? SDL_GameControllerOpen(i) : NULL;
    }
}

void cairn_devices_handle(cairn_devices* devices, const SDL_Event* event, cairn_requests* requests)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        press_key(devices, &event->key.keysym, requests);
        break;
    case SDL_KEYUP: // SDL also sends these for every held key when the window loses the focus.
        set_control(devices, CAIRN_CONTROL_KEY, (int32_t)event->key.keysym.scancode, false, requests);
        break;
    case SDL_MOUSEMOTION:
        devices->pointer = cairn_vec2_make((float)event->motion.x, (float)event->motion.y);
        devices->pointer_aims = true;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        devices->pointer = cairn_vec2_make((float)event->button.x, (float)event->button.y);
        set_control(devices, CAIRN_CONTROL_MOUSE, event->button.button, event->type == SDL_MOUSEBUTTONDOWN,
                    requests);
        break;
    case SDL_MOUSEWHEEL:
        requests->item_steps -= event->wheel.y;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_control(devices, CAIRN_CONTROL_BUTTON, event->cbutton.button,
                    event->type == SDL_CONTROLLERBUTTONDOWN, requests);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(devices, &event->caxis, requests);
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        choose_gamepad(devices);
        break;
    default:
        break;
    }
}

static float push_between(uint64_t bindings, cairn_command less, cairn_command more)
{
    return (has_command(bindings, more) ? 1.0F : 0.0F) - (has_command(bindings, less) ? 1.0F : 0.0F);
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
        .swap = has_command(devices->tapped, CAIRN_COMMAND_SWAP),
        .sneak = has_command(down, CAIRN_COMMAND_SNEAK),
        .sprint = has_command(down, CAIRN_COMMAND_SPRINT),
        .press_on = has_command(devices->held, CAIRN_COMMAND_ATTACK),
        .block = has_command(down, CAIRN_COMMAND_BLOCK),
        .reload = has_command(devices->tapped, CAIRN_COMMAND_RELOAD),
        .deed = devices->deed,
        .interact = has_command(devices->tapped, CAIRN_COMMAND_OTHER_VERB),
    };
    devices->tapped = 0;
    devices->deed = CAIRN_DEED_NONE;
    return input;
}

cairn_deed_keys cairn_devices_deed_keys(const cairn_devices* devices)
{
    cairn_deed_keys keys = {0};
    for (uint32_t i = 0; i < cairn_binding_count; i++) {
        const cairn_binding* binding = &cairn_bindings[i];
        const bool is_other_verb = binding->command == CAIRN_COMMAND_OTHER_VERB;
        char* name = is_other_verb ? keys.other_verb : keys.names[binding->deed];
        if ((binding->command == CAIRN_COMMAND_DEED || is_other_verb) && name[0] == '\0' &&
            is_on_gamepad(binding->kind) == devices->prefers_gamepad) {
            SDL_utf8strlcpy(name,
                            devices->prefers_gamepad
                                ? binding->label
                                : SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)binding->code)),
                            sizeof keys.names[0]);
        }
    }
    return keys;
}

void cairn_devices_close(cairn_devices* devices)
{
    if (devices->gamepad != NULL) {
        SDL_GameControllerClose(devices->gamepad);
    }
    for (uint32_t i = 0; i < cairn_binding_count; i++) {
        devices->held &= is_on_gamepad(cairn_bindings[i].kind) ? ~bit_of(i) : UINT64_MAX;
    }
    devices->gamepad = NULL;
    devices->prefers_gamepad = false;
    devices->walk_stick = cairn_vec2_make(0, 0);
    devices->aim_stick = cairn_vec2_make(0, 0);
}
