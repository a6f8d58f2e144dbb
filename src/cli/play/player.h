// `cairn play`: the program round a run. docs/playing.md describes it.
#ifndef CAIRN_SRC_CLI_PLAY_PLAYER_H
#define CAIRN_SRC_CLI_PLAY_PLAYER_H

#include "cli/notice.h"
#include "cli/overlay.h"
#include "cli/session.h"

#include <cairn/platform.h>
#include <cairn/render.h>
#include <cairn/ui.h>

typedef struct cli_player {
    cli_session session;
    cairn_platform* platform;
    cairn_renderer* renderer;
    cairn_ui* ui;
    bool autopilot;
    bool shows_all;
    bool hides_hud;
    int64_t frames_left;
    cli_notice notice;
    cli_overlay overlay;
    double watched_at;
} cli_player;

// player.c

cli_exit cli_play(const cli_call* call);

// loop.c

cairn_status cli_play_in_real_time(cli_player* play);
cairn_status cli_play_unseen(cli_player* play);

// step.c

void cli_step(cli_player* play);

/// Prints the session's messages, and shows them in the window under a headline, which may be null.
void cli_announce(cli_player* play, const char* headline);

// picture.c

/// Shows a moment from 0, the frame before, to 1, this one.
cairn_status cli_draw(cli_player* play, float blend);
cairn_status cli_take_screenshot(cli_player* play, const char* path);
void cli_take_numbered_screenshot(cli_player* play);

// tools.c

void cli_obey_tool_keys(cli_player* play, cairn_requests requests);
void cli_watch_content(cli_player* play, double time);

#endif
