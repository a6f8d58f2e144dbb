// All state is built from events, never read from the devices, so a press and release between two frames
// still counts.
#include "platform/devices.h"

static const float stick_dead_zone = 0.22F;

// By scancode, so that they keep their places on any layout.
static const struct {
    SDL_Scancode key;
    cairn_vec2 direction;
} walking_keys[] = {
    {SDL_SCANCODE_W, {0, -1}},   {SDL_SCANCODE_A, {-1, 0}},    {SDL_SCANCODE_S, {0, 1}},
    {SDL_SCANCODE_D, {1, 0}},    {SDL_SCANCODE_UP, {0, -1}},   {SDL_SCANCODE_LEFT, {-1, 0}},
    {SDL_SCANCODE_DOWN, {0, 1}}, {SDL_SCANCODE_RIGHT, {1, 0}},
};

static uint32_t walking_bit(SDL_Scancode key)
{
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(walking_keys); i++) {
        if (walking_keys[i].key == key) {
            return 1U << i;
        }
    }
    return 0;
}

static cairn_vec2 walk_of_keys(uint32_t keys)
{
    cairn_vec2 sum = {0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(walking_keys); i++) {
        if ((keys & 1U << i) != 0) {
            sum = cairn_vec2_add(sum, walking_keys[i].direction);
        }
    }
    return cairn_vec2_normalize(cairn_vec2_make(cairn_clamp(sum.x, -1, 1), cairn_clamp(sum.y, -1, 1)));
}

// The dead zone is round, and speed rises from zero at its rim.
static cairn_vec2 read_stick(cairn_vec2 stick)
{
    const float push = (cairn_vec2_length(stick) - stick_dead_zone) / (1.0F - stick_dead_zone);
    return cairn_vec2_scale(cairn_vec2_normalize(stick), cairn_clamp(push, 0, 1));
}

static void press_attack(cairn_devices* devices, cairn_vec2 aim)
{
    devices->presses.attack = true;
    devices->presses.aim = cairn_vec2_normalize(aim);
}

static void press_key(cairn_devices* devices, const SDL_KeyboardEvent* event)
{
    const SDL_Scancode key = event->keysym.scancode;
    devices->held |= walking_bit(key);
    if (event->repeat != 0) {
        return;
    }
    devices->tapped |= walking_bit(key);
    if (key == SDL_SCANCODE_SPACE || key == SDL_SCANCODE_LSHIFT || key == SDL_SCANCODE_RSHIFT) {
        devices->presses.dodge = true;
    } else if (key == SDL_SCANCODE_J) {
        press_attack(devices, cairn_vec2_make(0, 0));
    } else if (key == SDL_SCANCODE_TAB && (event->keysym.mod & (uint32_t)KMOD_ALT) == 0) {
        devices->presses.swap = true;
    }
}

static void press_button(cairn_devices* devices, uint8_t button)
{
    if (button == SDL_CONTROLLER_BUTTON_A || button == SDL_CONTROLLER_BUTTON_B) {
        devices->presses.dodge = true;
    } else if (button == SDL_CONTROLLER_BUTTON_X || button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        press_attack(devices, read_stick(devices->aim_stick));
    } else if (button == SDL_CONTROLLER_BUTTON_Y) {
        devices->presses.swap = true;
    }
}

static void move_stick(cairn_devices* devices, const SDL_ControllerAxisEvent* event)
{
    float* const axes[] = {[SDL_CONTROLLER_AXIS_LEFTX] = &devices->walk_stick.x,
                           [SDL_CONTROLLER_AXIS_LEFTY] = &devices->walk_stick.y,
                           [SDL_CONTROLLER_AXIS_RIGHTX] = &devices->aim_stick.x,
                           [SDL_CONTROLLER_AXIS_RIGHTY] = &devices->aim_stick.y};
    if (event->axis < CAIRN_COUNT_OF(axes)) {
        *axes[event->axis] = (float)event->value / (float)SDL_JOYSTICK_AXIS_MAX;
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

void cairn_devices_handle(cairn_devices* devices, const SDL_Event* event, cairn_vec2 middle)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        press_key(devices, &event->key);
        break;
    case SDL_KEYUP: // SDL also sends these for every held key when the window loses the focus.
        devices->held &= ~walking_bit(event->key.keysym.scancode);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button == SDL_BUTTON_LEFT) {
            const cairn_vec2 pointer = {(float)event->button.x, (float)event->button.y};
            press_attack(devices, cairn_vec2_subtract(pointer, middle));
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        press_button(devices, event->cbutton.button);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_stick(devices, &event->caxis);
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        choose_gamepad(devices);
        break;
    default:
        break;
    }
}

cairn_input cairn_devices_take(cairn_devices* devices)
{
    cairn_input input = devices->presses;
    const cairn_vec2 keys = walk_of_keys(devices->held | devices->tapped);
    input.walk = cairn_vec2_is_zero(keys) ? read_stick(devices->walk_stick) : keys;
    devices->presses = (cairn_input){0};
    devices->tapped = 0;
    return input;
}

void cairn_devices_close(cairn_devices* devices)
{
    if (devices->gamepad != NULL) {
        SDL_GameControllerClose(devices->gamepad);
    }
    devices->gamepad = NULL;
    devices->walk_stick = cairn_vec2_make(0, 0);
    devices->aim_stick = cairn_vec2_make(0, 0);
}
