// The passing of time.
#include "cli/play/player.h"
#include "render/tools.h"

#include <cairn/systems/conversation.h>

// After a stall, the game falls behind the clock rather than spend ever longer catching up.
#define LONGEST_CATCH_UP 0.25

// Seconds. It matters only where the driver does not wait for the display.
#define SHORTEST_PICTURE (1.0 / 250)

static bool is_over(const cli_player* play)
{
    return play->has_quit || play->frames_left == 0 ||
           (!play->is_attended && cli_session_is_over(&play->session));
}

static bool is_steered(const cli_player* play)
{
    return !play->autopilot && play->session.replay == NULL && !play->is_backdrop;
}

static bool has_screen_up(const cli_player* play)
{
    return cairn_ui_screen(play->ui, cairn_game_world(play->session.game)) != CAIRN_SCREEN_NONE;
}

static bool is_talk_busy(const cli_player* play)
{
    cairn_conversation talk;
    return cairn_world_conversation(cairn_game_world(play->session.game), &talk) && talk.is_busy;
}

static bool stands_still(const cli_player* play)
{
    if (is_over(play) || cli_session_is_over(&play->session)) {
        return true;
    }
    if (play->menus.screen != CAIRN_MENU_NONE) {
        return !play->is_backdrop;
    }
    return is_steered(play) && has_screen_up(play) && !is_talk_busy(play);
}

static cairn_input_mode input_mode(const cli_player* play)
{
    const cairn_rebinding* rebinding = &play->menus.rebinding;
    if (rebinding->is_waiting) {
        return rebinding->slot == CAIRN_BINDING_GAMEPAD ? CAIRN_MODE_CAPTURE_GAMEPAD : CAIRN_MODE_CAPTURE_KEY;
    }
    const bool has_menu = play->menus.screen != CAIRN_MENU_NONE || (is_steered(play) && has_screen_up(play));
    return has_menu ? CAIRN_MODE_MENU : CAIRN_MODE_PLAY;
}

// Returns what is left of the presses for the screens.
static cairn_menu_input attend(cli_player* play, const cairn_requests* requests)
{
    play->has_quit = requests->quit;
    cli_obey_tool_keys(play, *requests);
    cli_rebind(play, requests->captured);
    if (requests->full_screen) {
        play->menus.preferences.full_screen = !play->menus.preferences.full_screen;
        cli_change_preferences(play);
    }
    const bool has_looked_away = requests->lost_attention && play->is_attended && !stands_still(play) &&
                                 !cli_inspector_has_paused(play);
    // In a conversation with no way out, the key that goes back pauses, as it does in play.
    cairn_conversation talk;
    const bool is_cornered = cairn_world_conversation(cairn_game_world(play->session.game), &talk) &&
                             cairn_conversation_way_out(&talk) == 0;
    const bool pauses = requests->menu.pause || (requests->menu.back && is_cornered) || has_looked_away;
    if (play->menus.screen == CAIRN_MENU_NONE && pauses) {
        cairn_menus_open(&play->menus, CAIRN_MENU_PAUSE);
        return (cairn_menu_input){0};
    }
    return requests->menu;
}

// A busy conversation is left to the clock, so that its waits last as long as they say.
static void deliver(cli_player* play, cairn_input input)
{
    const uint32_t frames = is_steered(play) && !is_talk_busy(play) ? 1 + CAIRN_SETTLING_FRAMES : 0;
    for (uint32_t i = 0; i < frames && !is_over(play) && !cli_session_is_over(&play->session); i++) {
        cli_step(play, i == 0 ? input : (cairn_input){0});
    }
}

static void act_on(cli_player* play, const cli_picture* picture)
{
    if (picture->has_input) {
        deliver(play, picture->input);
    }
    cli_grant(play, picture->wish);
    if (!picture->pressed.dragging) {
        cli_keep_preferences(play);
    }
    play->menus.is_autosaving =
        cli_autosave_is_ours(&play->autosave) && !play->autosave.has_failed && !play->is_tampered;
    cli_announce(play, NULL);
    cairn_platform_set_mode(play->platform, input_mode(play));
}

// The simulation keeps to fixed frames, and each picture shows a moment between the last two.
cairn_status cli_play_in_real_time(cli_player* play)
{
    cairn_status status = CAIRN_OK;
    cli_open_sound(play);
    double last_time = cairn_platform_time(play->platform);
    double frames_owed = 0;
    cairn_platform_set_mode(play->platform, input_mode(play));
    while (status == CAIRN_OK && !is_over(play)) {
        const cairn_requests requests = cairn_platform_poll(play->platform);
        const double time = cairn_platform_time(play->platform);
        const double seconds = fmin(time - last_time, LONGEST_CATCH_UP);
        cli_picture picture = {.seconds = (float)seconds, .pressed = attend(play, &requests)};
        last_time = time;
        cli_watch_content(play, time);
        const bool is_held = cli_inspector_has_paused(play);
        frames_owed =
            (is_held ? 0 : frames_owed) + cli_frames_in(play, cairn_feel_pass_time(&play->feel, seconds));
        while (frames_owed >= 1 && !stands_still(play)) {
            const bool is_idle = play->is_backdrop || (is_steered(play) && has_screen_up(play));
            cli_step(play, is_idle ? (cairn_input){0} : cli_take_input(play));
            frames_owed--;
        }
        frames_owed = stands_still(play) || is_held ? 1 : frames_owed;
        picture.blend = (float)frames_owed;
        status = cli_draw(play, &picture);
        act_on(play, &picture);
        cli_sound_picture(play, &picture);
        cairn_renderer_keep_pace(play->renderer, cairn_platform_time(play->platform) - time);
        cairn_platform_sleep(time + SHORTEST_PICTURE - cairn_platform_time(play->platform));
    }
    return status;
}

// With nobody watching there is no need to wait, or to draw.
cairn_status cli_play_unseen(cli_player* play)
{
    const cli_call* call = play->session.call;
    if (cli_has(call, "film")) {
        return cli_film(play, cli_text(call, "film", NULL));
    }
    if (cli_has(call, "timing")) {
        return cli_time_pictures(play);
    }
    while (!is_over(play)) {
        cli_step(play, cli_take_input(play));
    }
    return CAIRN_OK;
}
