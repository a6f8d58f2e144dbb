// The passing of time.
#include "cli/play/player.h"

// After a stall, the game falls behind the clock rather than spend ever longer catching up.
#define LONGEST_CATCH_UP 0.25

// Seconds. It matters only where the driver does not wait for the display.
#define SHORTEST_PICTURE (1.0 / 250)

static bool is_over(const cli_player* play)
{
    return play->frames_left == 0 || cli_session_is_over(&play->session);
}

// The simulation keeps to fixed frames, and each picture shows a moment between the last two.
cairn_status cli_play_in_real_time(cli_player* play)
{
    cairn_status status = CAIRN_OK;
    double last_time = cairn_platform_time(play->platform);
    double frames_owed = 0;
    while (status == CAIRN_OK && !is_over(play)) {
        const cairn_requests requests = cairn_platform_poll(play->platform);
        if (requests.quit || requests.menu.pause) {
            break;
        }
        const double time = cairn_platform_time(play->platform);
        cli_obey_tool_keys(play, requests);
        cli_watch_content(play, time);
        frames_owed += fmin(time - last_time, LONGEST_CATCH_UP) * CAIRN_FRAMES_PER_SECOND;
        last_time = time;
        while (frames_owed >= 1 && !is_over(play)) {
            cli_step(play);
            frames_owed--;
        }
        status = cli_draw(play, (float)fmin(frames_owed, 1));
        cairn_platform_sleep(time + SHORTEST_PICTURE - cairn_platform_time(play->platform));
    }
    return status;
}

// With nobody watching there is no need to wait, or to draw.
cairn_status cli_play_unseen(cli_player* play)
{
    while (!is_over(play)) {
        cli_step(play);
    }
    return CAIRN_OK;
}
