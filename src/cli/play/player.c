// Opens what `cairn play` needs, and closes it again.
#include "cli/play/player.h"

#include <time.h>

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    SEEDS_BY_CLOCK = 1000000, // Short enough to note down.
};

static cairn_status open_window(cli_player* play, const cli_call* call)
{
    const cairn_registry* registry = play->session.content.library.registry;
    const char* title =
        cairn_names_find(cairn_registry_names(registry), cairn_game_settings_of(registry)->title);
    int64_t size[2] = {DEFAULT_WIDTH, DEFAULT_HEIGHT};
    cli_integers(call, "window", size);
    const cairn_platform_def def = {
        .title = *title != '\0' ? title : cairn_content_game_id(play->session.content.library.content),
        .width = (uint32_t)size[0],
        .height = (uint32_t)size[1],
        .off_screen = cli_has(call, "screenshot"),
    };
    play->ui = cairn_ui_create((cairn_allocator){0});
    if (play->ui == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const cairn_status status = cairn_platform_create(&def, &play->platform, &play->session.report);
    return status == CAIRN_OK
               ? cairn_renderer_create(&(cairn_renderer_def){0}, &play->renderer, &play->session.report)
               : status;
}

static cairn_status play_to_the_end(cli_player* play, const cli_call* call)
{
    const char* screenshot = cli_text(call, "screenshot", NULL);
    const bool has_window = cairn_platform_has_window(play->platform);
    const bool is_replay = play->session.replay != NULL;
    if (!has_window && screenshot == NULL && !is_replay && !cli_has(call, "frames")) {
        return cairn_report_error(&play->session.report, (cairn_place){0},
                                  "there is no display to open a window on; try: cairn play --autopilot "
                                  "--frames 600 --screenshot run.png");
    }
    play->autopilot = cli_has(call, "autopilot");
    play->shows_all = cli_has(call, "no-fog");
    play->hides_hud = cli_has(call, "no-hud");
    play->frames_left = cli_integer(call, "frames", screenshot != NULL && !is_replay ? 1 : INT64_MAX);
    cli_announce(play, NULL);
    const cairn_status status = has_window ? cli_play_in_real_time(play) : cli_play_unseen(play);
    cli_print_summary(&play->session);
    return status == CAIRN_OK && screenshot != NULL ? cli_take_screenshot(play, screenshot) : status;
}

cli_exit cli_play(const cli_call* call)
{
    // A run that ends by itself is a script's, which wants the same world each time.
    const bool is_scripted = cli_has(call, "frames") || cli_has(call, "screenshot");
    const uint64_t seed =
        cli_seed(call, "seed", is_scripted ? 1 : cairn_scramble((uint64_t)time(NULL)) % SEEDS_BY_CLOCK);
    cli_player play = {0};
    const cli_exit opened = cli_open_session(call, seed, 1, &play.session);
    if (opened != CLI_EXIT_SUCCESS) {
        return opened;
    }
    cairn_status status = cli_overlay_choose(&play.overlay, cairn_game_world(play.session.game),
                                             cli_text(call, "overlay", ""), &play.session.report);
    status = status == CAIRN_OK ? open_window(&play, call) : status;
    status = status == CAIRN_OK ? play_to_the_end(&play, call) : status;
    const cli_exit played = cli_finish(status, &play.session.report);
    cairn_ui_destroy(play.ui);
    cairn_renderer_destroy(play.renderer);
    cairn_platform_destroy(play.platform);
    cli_overlay_free(&play.overlay);
    cli_notice_free(&play.notice);
    return cli_close_session(&play.session) == CLI_EXIT_SUCCESS ? played : CLI_EXIT_FAILURE;
}
