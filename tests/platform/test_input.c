// Events pushed into SDL's queue, and a virtual gamepad, come out as the game's input.
#include "platform/machine.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <SDL.h>

static cairn_platform* platform;

static int open_platform(__attribute__((unused)) void** state)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const cairn_platform_def def = {.width = 200, .height = 100, .off_screen = true};
    return cairn_platform_create(&def, &platform, NULL) == CAIRN_OK ? 0 : -1;
}

static int close_platform(__attribute__((unused)) void** state)
{
    cairn_platform_destroy(platform);
    return 0;
}

static void push_key(uint32_t type, SDL_Scancode key, uint8_t repeat)
{
    SDL_Event event = {.key = {.type = type, .repeat = repeat}};
    event.key.keysym = (SDL_Keysym){.scancode = key, .sym = SDL_GetKeyFromScancode(key)};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void tap(SDL_Scancode key)
{
    push_key(SDL_KEYDOWN, key, 0);
    push_key(SDL_KEYUP, key, 0);
}

static cairn_input next_input(void)
{
    (void)cairn_platform_poll(platform);
    return cairn_platform_take_input(platform);
}

static void assert_direction(cairn_vec2 actual, float x, float y)
{
    assert_float_equal(actual.x, x, 1e-3F);
    assert_float_equal(actual.y, y, 1e-3F);
}

TEST(held_keys_walk_no_faster_on_a_diagonal)
{
    push_key(SDL_KEYDOWN, SDL_SCANCODE_W, 0);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_UP, 0);
    assert_direction(next_input().walk, 0, -1);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_D, 0);
    assert_direction(next_input().walk, sqrtf(0.5F), -sqrtf(0.5F));
    push_key(SDL_KEYUP, SDL_SCANCODE_W, 0);
    push_key(SDL_KEYUP, SDL_SCANCODE_D, 0);
    assert_direction(next_input().walk, 0, -1);
    push_key(SDL_KEYUP, SDL_SCANCODE_UP, 0);
    assert_direction(next_input().walk, 0, 0);
}

TEST(a_press_shorter_than_a_frame_is_taken_exactly_once)
{
    tap(SDL_SCANCODE_A);
    tap(SDL_SCANCODE_SPACE);
    tap(SDL_SCANCODE_J);
    (void)cairn_platform_poll(platform); // A drawn frame in which no fixed frame falls due.
    const cairn_input first = next_input();
    assert_true(first.dodge && first.attack);
    assert_direction(first.walk, -1, 0);
    assert_direction(first.aim, 0, 0);
    const cairn_input second = next_input();
    assert_false(second.dodge || second.attack);
    assert_direction(second.walk, 0, 0);
}

TEST(a_held_key_dodges_once)
{
    push_key(SDL_KEYDOWN, SDL_SCANCODE_SPACE, 0);
    assert_true(next_input().dodge);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_SPACE, 1);
    assert_false(next_input().dodge);
    push_key(SDL_KEYUP, SDL_SCANCODE_SPACE, 0);
}

TEST(sneaking_and_sprinting_last_while_their_keys_are_held)
{
    const SDL_Scancode keys[] = {SDL_SCANCODE_C, SDL_SCANCODE_LCTRL, SDL_SCANCODE_LSHIFT};
    for (size_t i = 0; i < CAIRN_COUNT_OF(keys); i++) {
        push_key(SDL_KEYDOWN, keys[i], 0);
        for (int frame = 0; frame < 2; frame++) {
            const cairn_input held = next_input();
            assert_int_equal(held.sprint, keys[i] == SDL_SCANCODE_LSHIFT);
            assert_int_equal(held.sneak, !held.sprint);
            assert_false(held.dodge);
        }
        push_key(SDL_KEYUP, keys[i], 0);
        const cairn_input released = next_input();
        assert_false(released.sneak || released.sprint);
    }
}

TEST(a_click_attacks_from_the_middle_of_the_window)
{
    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 70, .y = 90}};
    assert_int_equal(SDL_PushEvent(&click), 1);
    const cairn_input input = next_input();
    assert_true(input.attack);
    assert_direction(input.aim, -0.6F, 0.8F);
    const cairn_input held = next_input();
    assert_true(held.keep_attacking && !held.attack);
    click.type = SDL_MOUSEBUTTONUP;
    assert_int_equal(SDL_PushEvent(&click), 1);
    assert_false(next_input().keep_attacking);
}

TEST(aim_follows_the_pointer_until_the_keyboard_is_used_to_fight)
{
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 100, .y = 0}}), 1);
    assert_direction(next_input().aim, 0, -1);
    tap(SDL_SCANCODE_T);
    assert_direction(next_input().aim, 0, -1);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_K, 0);
    assert_direction(next_input().aim, 0, 0);
    assert_true(next_input().block);
    push_key(SDL_KEYUP, SDL_SCANCODE_K, 0);
    assert_false(next_input().block);
}

TEST(the_key_that_is_named_for_a_deed_asks_for_it_once)
{
    const cairn_key_names keys = cairn_platform_key_names(platform);
    const cairn_command commands[] = {[CAIRN_DEED_TAKE] = CAIRN_COMMAND_TAKE,
                                      [CAIRN_DEED_EQUIP] = CAIRN_COMMAND_EQUIP,
                                      [CAIRN_DEED_DROP] = CAIRN_COMMAND_DROP,
                                      [CAIRN_DEED_THROW] = CAIRN_COMMAND_THROW,
                                      [CAIRN_DEED_USE] = CAIRN_COMMAND_USE};
    for (cairn_deed deed = CAIRN_DEED_TAKE; deed <= CAIRN_DEED_USE; deed++) {
        tap(SDL_GetScancodeFromKey(SDL_GetKeyFromName(keys.names[commands[deed]])));
        assert_int_equal(next_input().deed, deed);
        assert_int_equal(next_input().deed, CAIRN_DEED_NONE);
    }
    tap(SDL_GetScancodeFromKey(SDL_GetKeyFromName(keys.names[CAIRN_COMMAND_OTHER_VERB])));
    assert_true(next_input().interact);
    assert_false(next_input().interact);
}

TEST(digits_brackets_and_the_wheel_select_in_the_order_pressed)
{
    tap(SDL_SCANCODE_LEFTBRACKET);
    tap(SDL_SCANCODE_0);
    tap(SDL_SCANCODE_RIGHTBRACKET);
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}}), 1);
    const cairn_requests requests = cairn_platform_poll(platform);
    assert_int_equal(requests.item_number, 10);
    assert_int_equal(requests.item_steps, 3);
}

TEST(escape_closing_and_function_keys_are_requests)
{
    tap(SDL_SCANCODE_F12);
    const cairn_requests requests = cairn_platform_poll(platform);
    assert_true(requests.screenshot && !requests.quit);
    tap(SDL_SCANCODE_F3);
    assert_true(cairn_platform_poll(platform).next_overlay);
    tap(SDL_SCANCODE_F5);
    assert_true(cairn_platform_poll(platform).save);
    tap(SDL_SCANCODE_F9);
    assert_true(cairn_platform_poll(platform).load);
    tap(SDL_SCANCODE_ESCAPE);
    const cairn_requests escaped = cairn_platform_poll(platform);
    assert_true(escaped.menu.pause && !escaped.quit);
    SDL_Event away = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    assert_int_equal(SDL_PushEvent(&away), 1);
    assert_true(cairn_platform_poll(platform).lost_attention);
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}), 1);
    assert_true(cairn_platform_poll(platform).quit);
}

TEST(a_gamepad_works_from_plugging_in_to_pulling_out)
{
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    (void)next_input();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 5000);
    assert_direction(next_input().walk, 0, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    const cairn_input input = next_input();
    assert_direction(input.walk, -1, 0);
    assert_true(input.dodge);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    assert_true(next_input().attack);
    const cairn_input held = next_input();
    assert_true(held.keep_attacking && !held.attack);
    assert_direction(held.aim, 0, 1);
    assert_string_equal(cairn_platform_key_names(platform).names[CAIRN_COMMAND_TAKE], "Y");
    SDL_JoystickDetachVirtual(device);
    const cairn_input unplugged = next_input();
    assert_direction(unplugged.walk, 0, 0);
    assert_false(unplugged.keep_attacking);
    SDL_JoystickClose(pad);
}

static cairn_menu_input next_press(void)
{
    return cairn_platform_poll(platform).menu;
}

TEST(a_menu_gets_presses_one_at_a_time_and_the_game_gets_none)
{
    tap(SDL_SCANCODE_TAB);
    tap(SDL_SCANCODE_S);
    tap(SDL_SCANCODE_SPACE);
    tap(SDL_SCANCODE_Q);
    tap(SDL_SCANCODE_ESCAPE);
    assert_true(next_press().inventory);
    cairn_platform_set_mode(platform, CAIRN_MODE_MENU);
    const cairn_menu_input first = next_press();
    assert_true(first.down == 1 && !first.accept);
    assert_true(next_press().accept);
    assert_int_equal(next_press().deed, CAIRN_DEED_DROP);
    const cairn_menu_input last = next_press();
    assert_true(last.back && !last.pause);
    cairn_platform_set_mode(platform, CAIRN_MODE_PLAY);
    const cairn_input input = next_input();
    assert_true(!input.dodge && !input.swap && input.deed == CAIRN_DEED_NONE);
    assert_direction(input.walk, 0, 0);
}

TEST(enter_does_nothing_in_play_and_the_map_has_keys_of_its_own)
{
    tap(SDL_SCANCODE_RETURN);
    assert_int_equal(next_input().deed, CAIRN_DEED_NONE);
    cairn_platform_set_mode(platform, CAIRN_MODE_MENU);
    tap(SDL_SCANCODE_EQUALS);
    tap(SDL_SCANCODE_KP_MINUS);
    tap(SDL_SCANCODE_HOME);
    assert_int_equal(next_press().zoom, 1);
    assert_int_equal(next_press().zoom, -1);
    assert_true(next_press().center);
}

TEST(a_key_that_is_taken_from_a_command_leaves_it_the_old_one)
{
    cairn_platform_set_mode(platform, CAIRN_MODE_CAPTURE_KEY);
    tap(SDL_SCANCODE_5);
    tap(SDL_SCANCODE_R);
    const cairn_control caught = cairn_platform_poll(platform).captured;
    assert_string_equal(cairn_control_id(caught), "R");
    tap(SDL_SCANCODE_ESCAPE);
    assert_true(next_press().back);
    cairn_bindings bindings = cairn_default_bindings();
    assert_int_equal(cairn_bindings_assign(&bindings, CAIRN_COMMAND_DODGE, CAIRN_BINDING_KEY, caught),
                     CAIRN_COMMAND_RELOAD);
    cairn_platform_bind(platform, &bindings);
    cairn_platform_set_mode(platform, CAIRN_MODE_PLAY);
    tap(SDL_SCANCODE_R);
    const cairn_input dodged = next_input();
    assert_true(dodged.dodge && !dodged.reload);
    tap(SDL_SCANCODE_SPACE);
    assert_true(next_input().reload);
    assert_string_equal(cairn_platform_key_names(platform).names[CAIRN_COMMAND_RELOAD], "Space");
    bindings = cairn_default_bindings();
    cairn_platform_bind(platform, &bindings);
}

TEST(a_gamepad_works_menus_and_can_be_rebound)
{
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    (void)next_input();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    assert_true(next_press().pause);
    cairn_platform_set_mode(platform, CAIRN_MODE_MENU);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(next_press().down, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    assert_true(next_press().accept);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
    const cairn_menu_input back = next_press();
    assert_true(back.back && back.deed == CAIRN_DEED_NONE);
    assert_string_equal(cairn_platform_key_names(platform).names[CAIRN_COMMAND_ACCEPT], "A");

    cairn_platform_set_mode(platform, CAIRN_MODE_CAPTURE_GAMEPAD);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    cairn_bindings bindings = cairn_default_bindings();
    cairn_bindings_assign(&bindings, CAIRN_COMMAND_MAP, CAIRN_BINDING_GAMEPAD,
                          cairn_platform_poll(platform).captured);
    cairn_platform_bind(platform, &bindings);
    cairn_platform_set_mode(platform, CAIRN_MODE_PLAY);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_RELEASED);
    assert_false(next_press().map);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    assert_true(next_press().map);
    SDL_JoystickDetachVirtual(device);
    assert_true(cairn_platform_poll(platform).lost_attention);
    SDL_JoystickClose(pad);
}

TEST(any_gamepad_takes_over_by_a_firm_press_but_not_by_drifting)
{
    SDL_Joystick* pads[2];
    for (size_t i = 0; i < CAIRN_COUNT_OF(pads); i++) {
        pads[i] = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    }
    (void)next_input();
    SDL_JoystickSetVirtualAxis(pads[1], SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    assert_direction(next_input().walk, 1, 0);
    assert_true(cairn_platform_key_names(platform).are_on_gamepad);
    SDL_JoystickSetVirtualAxis(pads[0], SDL_CONTROLLER_AXIS_LEFTX, -12000);
    assert_direction(next_input().walk, 1, 0);
    SDL_JoystickSetVirtualButton(pads[0], SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    const cairn_input input = next_input();
    assert_true(input.dodge);
    assert_direction(input.walk, 0, 0);
    SDL_JoystickDetachVirtual(1);
    assert_false(cairn_platform_poll(platform).lost_attention);
    SDL_JoystickDetachVirtual(0);
    assert_true(cairn_platform_poll(platform).lost_attention);
    SDL_JoystickClose(pads[0]);
    SDL_JoystickClose(pads[1]);
}

TEST(a_window_that_grows_under_the_pointer_does_not_move_the_focus)
{
    SDL_Event grown = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}};
    SDL_Event motion = {.motion = {.type = SDL_MOUSEMOTION, .x = 30, .y = 30}};
    assert_int_equal(SDL_PushEvent(&grown) + SDL_PushEvent(&motion), 2);
    assert_false(next_press().pointer_moved);
    assert_int_equal(SDL_PushEvent(&motion), 1);
    assert_true(next_press().pointer_moved);
}

TEST(off_screen_it_has_a_size_and_a_clock_but_no_window)
{
    assert_false(cairn_platform_has_window(platform));
    assert_int_equal(cairn_platform_size(platform).width, 200);
    assert_int_equal(cairn_platform_size(platform).height, 100);
    const double before = cairn_platform_time(platform);
    cairn_platform_sleep(0.002);
    assert_true(cairn_platform_time(platform) > before);
}

TEST(it_reports_running_out_of_memory)
{
    allocation_counts counts = {.fail_at = 1};
    const cairn_platform_def def = {.allocator = counting_allocator(&counts), .width = 1, .height = 1};
    cairn_platform* other = platform;
    assert_int_equal(cairn_platform_create(&def, &other, NULL), CAIRN_OUT_OF_MEMORY);
    assert_null(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(held_keys_walk_no_faster_on_a_diagonal),
        cmocka_unit_test(a_press_shorter_than_a_frame_is_taken_exactly_once),
        cmocka_unit_test(a_held_key_dodges_once),
        cmocka_unit_test(sneaking_and_sprinting_last_while_their_keys_are_held),
        cmocka_unit_test(a_click_attacks_from_the_middle_of_the_window),
        cmocka_unit_test(aim_follows_the_pointer_until_the_keyboard_is_used_to_fight),
        cmocka_unit_test(the_key_that_is_named_for_a_deed_asks_for_it_once),
        cmocka_unit_test(digits_brackets_and_the_wheel_select_in_the_order_pressed),
        cmocka_unit_test(escape_closing_and_function_keys_are_requests),
        cmocka_unit_test(a_gamepad_works_from_plugging_in_to_pulling_out),
        cmocka_unit_test(a_menu_gets_presses_one_at_a_time_and_the_game_gets_none),
        cmocka_unit_test(enter_does_nothing_in_play_and_the_map_has_keys_of_its_own),
        cmocka_unit_test(a_key_that_is_taken_from_a_command_leaves_it_the_old_one),
        cmocka_unit_test(a_gamepad_works_menus_and_can_be_rebound),
        cmocka_unit_test(any_gamepad_takes_over_by_a_firm_press_but_not_by_drifting),
        cmocka_unit_test(a_window_that_grows_under_the_pointer_does_not_move_the_focus),
        cmocka_unit_test(off_screen_it_has_a_size_and_a_clock_but_no_window),
        cmocka_unit_test(it_reports_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, open_platform, close_platform);
}
