// One frame of the game, and all that follows from its events.
#include "cli/play/player.h"

void cli_announce(cli_player* play, const char* headline)
{
    if (headline != NULL) {
        cairn_report_add(&play->session.report, CAIRN_NOTE, (cairn_place){0}, "%s", headline);
    }
    if (play->session.report.count > 0) {
        cli_notice_post(&play->notice, cairn_platform_time(play->platform), &play->session.report);
        cli_print_report(&play->session.report);
    }
}

cairn_input cli_take_input(cli_player* play)
{
    if (play->autopilot) {
        return cairn_game_autopilot(play->session.game);
    }
    cairn_input input = cairn_platform_take_input(play->platform);
    cairn_scene view;
    if (!cairn_vec2_is_zero(input.aim) &&
        cairn_game_scene(play->session.game, &(cairn_scene_options){.blend = 1}, &view) == CAIRN_OK) {
        input.aim = cairn_scene_ground_direction(&view, cli_aim_in_picture(play, input.aim));
    }
    cairn_ui_complete_deed(play->ui, cairn_game_world(play->session.game), &input);
    return input;
}

void cli_step(cli_player* play, cairn_input input)
{
    cli_step_inspected(play, input);
    cairn_feel_follow(&play->feel, play->session.game);
    cli_sound_frame(play);
    cli_follow_run(play);
    cli_announce(play, NULL);
    play->frames_left--;
}
