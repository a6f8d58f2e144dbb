// `cairn play`: the program round a run. docs/playing.md describes it.
#ifndef CAIRN_SRC_CLI_PLAY_PLAYER_H
#define CAIRN_SRC_CLI_PLAY_PLAYER_H

#include "cli/notice.h"
#include "cli/overlay.h"
#include "cli/play/autosave.h"
#include "cli/session.h"
#include "platform/machine.h"
#include "ui/menus/menus.h"
#include "ui/ui.h"

#include <cairn/audio.h>
#include <cairn/game/feel.h>
#include <cairn/render.h>

/// Where the player is among the menus, or else among the screens within a run.
typedef struct cli_menu_place {
    cairn_menu_screen menu;
    cairn_screen screen;
    uint32_t focus;
} cli_menu_place;

typedef struct cli_player {
    cli_session session;
    cairn_platform* platform;
    cairn_renderer* renderer;
    cairn_ui* ui;
    cairn_feel feel;
    bool autopilot;
    bool shows_all;
    bool hides_hud;
    int64_t frames_left;
    cli_notice notice;
    cli_overlay overlay;
    double watched_at;
    struct cli_inspection* inspection; ///< Null until the inspector is first opened.

    bool is_attended; ///< Somebody sits at the window and steers.
    bool is_at_home;  ///< It began at the title, so runs are saved by themselves and death is final.
    bool is_backdrop; ///< The session's game is only scenery for the title.
    bool is_tampered; ///< The inspector has changed this run, so it leaves the autosave alone.
    bool has_quit;
    uint64_t first_seed; ///< Those of later runs follow from it.
    uint64_t seeds_drawn;
    cairn_menus menus;
    cli_autosave autosave;
    cli_user_file settings_file;
    cairn_preferences filed_preferences; ///< As the file had them, when it was last read or written.
    bool has_new_preferences;

    cairn_audio* audio; ///< Null with no device.
    cairn_outcome outcome_heard;
    cli_menu_place place_heard;
} cli_player;

// player.c

cli_exit cli_play(const cli_call* call);

// loop.c

cairn_status cli_play_in_real_time(cli_player* play);
cairn_status cli_play_unseen(cli_player* play);

// step.c

/// What the player, or the autopilot, does in the next frame.
cairn_input cli_take_input(cli_player* play);

void cli_step(cli_player* play, cairn_input input);

/// Prints the session's messages, and shows them in the window under a headline, which may be null.
void cli_announce(cli_player* play, const char* headline);

// picture.c

/// The screens are worked as they are drawn.
typedef struct cli_picture {
    float blend;   ///< The moment to show, from 0, the frame before, to 1, this one.
    float seconds; ///< Since the last picture.
    cairn_menu_input pressed;
    cairn_wish wish; ///< What a menu then wants.
    bool has_input;  ///< Whether a screen within the run has `input` for the game.
    cairn_input input;
} cli_picture;

/// Shows the game's name, for as long as the first picture takes.
cairn_status cli_draw_card(cli_player* play, const char* name);

cairn_status cli_draw(cli_player* play, cli_picture* picture);
cairn_status cli_take_screenshot(cli_player* play, const char* path);
void cli_take_numbered_screenshot(cli_player* play);

// sound.c

void cli_open_sound(cli_player* play);

/// Call the first after each frame, and the second after each picture.
void cli_sound_frame(cli_player* play);
void cli_sound_picture(cli_player* play, const cli_picture* picture);

// runs.c

uint64_t cli_seed_by_clock(void);

void cli_show_title(cli_player* play);
void cli_roll_candidates(cli_player* play);
void cli_grant(cli_player* play, cairn_wish wish);

/// Call it whenever the session has another game.
void cli_greet_game(cli_player* play);

/// Call it after each frame: it saves, and notices the end.
void cli_follow_run(cli_player* play);

/// Saves the run if it is to be kept, and waits until that is done.
void cli_leave_run(cli_player* play);

/// The same, after which this run neither writes nor erases the autosave.
void cli_set_run_apart(cli_player* play);

// inspect.c. Without Dear ImGui, the inspector is never open.

cairn_status cli_toggle_inspector(cli_player* play);
void cli_free_inspector(cli_player* play);
void cli_inspect_longest_event(cli_player* play);
bool cli_is_inspecting(const cli_player* play);
bool cli_inspector_has_paused(const cli_player* play);

/// Call it whenever the session has another world.
void cli_inspect_anew(cli_player* play);

/// The frames that fall due in this much time, at the inspector's speed.
double cli_frames_in(cli_player* play, double seconds);

/// Steps the session, for the inspector to time and trace.
void cli_step_inspected(cli_player* play, cairn_input input);

/// The part of the window, from its top left corner, that the panels leave.
cairn_window_size cli_picture_size(const cli_player* play);

/// While it is open: draws the scene in that part, and the panels in the rest.
cairn_status cli_draw_inspected(cli_player* play, const cairn_scene* scene, float seconds);

/// Corrects an aim that is not zero for where the picture is.
cairn_vec2 cli_aim_in_picture(const cli_player* play, cairn_vec2 aim);

// preferences.c

void cli_load_preferences(cli_player* play);
void cli_apply_preferences(cli_player* play);

/// Applies them, and notes that they are to be kept.
void cli_change_preferences(cli_player* play);

/// Writes them, if they have changed.
void cli_keep_preferences(cli_player* play);

/// Gives a control to the slot that waits for one.
void cli_rebind(cli_player* play, cairn_control control);

// first_screen.c

/// Refuses a --screen that there is not.
cli_exit cli_check_screen(const cli_call* call);

/// Whether the command line leaves it to the title where to begin.
bool cli_begins_at_title(const cli_call* call);

/// Whether that is the inspector, which is opened before the first frame so that it has their events.
bool cli_begins_inspected(const cli_call* call);

/// Opens the one that --screen names, if any.
cairn_status cli_open_named_screen(cli_player* play);

// film.c

cairn_status cli_film(cli_player* play, const char* folder);
cairn_status cli_time_pictures(cli_player* play);

// tools.c

void cli_obey_tool_keys(cli_player* play, cairn_requests requests);
void cli_watch_content(cli_player* play, double time);

#endif
