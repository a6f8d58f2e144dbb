// What is heard: the world, and the menus. Without a device there is no audio, and none of this does
// anything.
#include "cli/play/player.h"

#include <fcntl.h>
#include <unistd.h>

// ALSA writes a page of complaints on a machine with no sound card.
static bool open_quietly(cairn_audio* audio)
{
    const int terminal = dup(STDERR_FILENO);
    const int nowhere = terminal >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    const bool is_open = cairn_audio_open_device(audio);
    if (terminal >= 0) {
        dup2(terminal, STDERR_FILENO);
        close(terminal);
    }
    return is_open;
}

void cli_open_sound(cli_player* play)
{
    play->audio = cairn_audio_create((cairn_allocator){0});
    if (!open_quietly(play->audio)) {
        cairn_audio_destroy(play->audio);
        play->audio = NULL;
    }
    cairn_audio_use(play->audio, play->session.content.library.registry);
}

void cli_sound_frame(cli_player* play)
{
    if (play->is_backdrop) {
        return;
    }
    cairn_audio_hear_cues(play->audio, play->session.game);
    const cairn_outcome outcome = cairn_game_outcome(play->session.game);
    if (outcome != CAIRN_RUNNING && play->outcome_heard == CAIRN_RUNNING) {
        cairn_audio_play(play->audio, cairn_name_of(outcome == CAIRN_WON ? "menu_won" : "menu_died"));
    }
    play->outcome_heard = outcome;
}

static const char* sound_of_press(const cli_player* play, const cairn_menu_input* pressed, bool was_in_menu)
{
    if (pressed->inventory || pressed->map || pressed->log) {
        return play->menus.screen == CAIRN_MENU_NONE ? "menu_page" : NULL;
    }
    if (!was_in_menu) {
        return play->menus.screen == CAIRN_MENU_PAUSE ? "menu_page" : NULL;
    }
    if (pressed->accept || pressed->click || pressed->back || pressed->tab != 0) {
        return pressed->back ? "menu_back" : pressed->tab != 0 ? "menu_page" : "menu_accept";
    }
    const bool points_anew = pressed->pointer_moved && play->menus.menu.focus != play->focus_heard;
    return pressed->across != 0 || pressed->down != 0 || points_anew ? "menu_move" : NULL;
}

void cli_sound_picture(cli_player* play, const cli_picture* picture, bool is_in_menu)
{
    const cairn_preferences* own = &play->menus.preferences;
    cairn_audio_use(play->audio, play->session.content.library.registry);
    cairn_audio_set_volumes(play->audio, (cairn_volumes){(float)own->volume / CAIRN_ALL_PERCENT,
                                                         (float)own->effects_volume / CAIRN_ALL_PERCENT,
                                                         (float)own->ambience_volume / CAIRN_ALL_PERCENT});
    cairn_audio_play(play->audio, cairn_name_of(sound_of_press(play, &picture->pressed, play->was_in_menu)));
    play->was_in_menu = is_in_menu;
    play->focus_heard = play->menus.menu.focus;
    // The settings are not ducked, so that the volumes can be judged.
    const cairn_menu_screen screen = play->menus.screen;
    const cairn_audio_moment moment = {
        .game = play->session.game,
        .seconds = picture->seconds,
        .is_paused = screen == CAIRN_MENU_PAUSE || screen == CAIRN_MENU_END,
        .theme = cairn_name_of(play->is_backdrop ? "menu_title" : NULL),
    };
    cairn_audio_update(play->audio, &moment);
    cairn_audio_take_faults(play->audio, &play->session.report);
}
