// What is heard: the world, and the menus. Without a device there is no audio, and none of this does
// anything.
#include "cli/play/player.h"
#include "cli/speakers.h"
#include "ui/state.h"

static cli_menu_place place_now(const cli_player* play)
{
    const cairn_menu_screen menu = play->menus.screen;
    return menu != CAIRN_MENU_NONE
               ? (cli_menu_place){.menu = menu, .focus = play->menus.menu.focus}
               : (cli_menu_place){.screen = cairn_ui_screen(play->ui, cairn_game_world(play->session.game)),
                                  .focus = play->ui->screens.memory.menu.focus};
}

void cli_open_sound(cli_player* play)
{
    play->audio = cairn_audio_create(&(cairn_audio_def){0});
    if (!cli_open_speakers(play->audio)) {
        cairn_audio_destroy(play->audio);
        play->audio = NULL;
    }
    cairn_audio_use(play->audio, play->session.content.library.registry);
    play->place_heard = place_now(play);
}

void cli_sound_frame(cli_player* play)
{
    if (play->is_backdrop) {
        return;
    }
    cairn_audio_hear_cues(play->audio, play->session.game);
    const cairn_outcome outcome = cairn_game_outcome(play->session.game);
    if (outcome != CAIRN_OUTCOME_RUNNING && play->outcome_heard == CAIRN_OUTCOME_RUNNING) {
        cairn_audio_play(play->audio, cairn_name_of(outcome == CAIRN_OUTCOME_WON ? "menu_won" : "menu_died"));
    }
    play->outcome_heard = outcome;
}

static const char* sound_of_change(cli_menu_place now, const cairn_menu_input* pressed)
{
    if (now.menu == CAIRN_MENU_END && !pressed->back) {
        return NULL;
    }
    if (pressed->back || (now.menu == CAIRN_MENU_NONE && now.screen == CAIRN_SCREEN_NONE &&
                          !pressed->accept && !pressed->click)) {
        return "menu_back";
    }
    return now.screen == CAIRN_SCREEN_NONE && (pressed->accept || pressed->click) ? "menu_accept"
                                                                                  : "menu_page";
}

// A press that does nothing is not heard. What is done to an item is left to its own cue.
static const char* sound_of_picture(const cli_player* play, const cli_picture* picture, cli_menu_place now)
{
    const cli_menu_place before = play->place_heard;
    const cairn_menu_input* pressed = &picture->pressed;
    if (now.menu != before.menu || now.screen != before.screen) {
        return sound_of_change(now, pressed);
    }
    const bool is_answer = picture->has_input && now.screen == CAIRN_SCREEN_CONVERSATION;
    const bool is_chosen = now.menu != CAIRN_MENU_NONE && play->menus.menu.has_choice;
    if (is_answer || is_chosen) {
        return is_answer ? "menu_page" : "menu_accept";
    }
    return now.focus != before.focus || picture->wish == CAIRN_WISH_APPLY ? "menu_move" : NULL;
}

void cli_sound_picture(cli_player* play, const cli_picture* picture)
{
    const cairn_preferences* own = &play->menus.preferences;
    cairn_audio_use(play->audio, play->session.content.library.registry);
    cairn_audio_set_volumes(play->audio,
                            (cairn_audio_volumes){(float)own->volume / CAIRN_ALL_PERCENT,
                                                  (float)own->effects_volume / CAIRN_ALL_PERCENT,
                                                  (float)own->ambience_volume / CAIRN_ALL_PERCENT});
    const cli_menu_place place = place_now(play);
    cairn_audio_play(play->audio, cairn_name_of(sound_of_picture(play, picture, place)));
    play->place_heard = place;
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
