// What is drawn: the scene, and the marks over it.
#include "cli/play/player.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static cairn_status add_marks(cli_player* play, cairn_window_size size, cairn_scene* scene)
{
    const cairn_deed_keys keys = cairn_platform_deed_keys(play->platform);
    bool is_error = false;
    const char* notice = cli_notice_text(&play->notice, cairn_platform_time(play->platform), &is_error);
    cairn_ui_begin(play->ui, size.width, size.height);
    cairn_ui_hud(play->ui, cairn_game_world(play->session.game), &keys);
    cairn_ui_hint(play->ui, cli_overlay_hint(&play->overlay, scene));
    cairn_ui_notice(play->ui, notice, is_error);
    return cairn_ui_end(play->ui, &scene->marks);
}

static cairn_status describe(cli_player* play, float blend, cairn_scene* scene)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_game* game = play->session.game;
    cairn_status status = cairn_game_scene(game, blend, 0, scene);
    if (status == CAIRN_OK) {
        const float reach = cairn_view_reach(scene, size.width, size.height);
        status = play->shows_all ? cairn_game_scene_without_fog(game, blend, reach, scene)
                                 : cairn_game_scene(game, blend, reach, scene);
    }
    return status == CAIRN_OK && !play->hides_hud ? add_marks(play, size, scene) : status;
}

cairn_status cli_draw(cli_player* play, float blend)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_scene scene;
    cairn_status status = describe(play, blend, &scene);
    status = status == CAIRN_OK
                 ? cairn_renderer_draw(play->renderer, &scene, size.width, size.height, &play->session.report)
                 : status;
    cairn_platform_present(play->platform);
    return status;
}

cairn_status cli_take_screenshot(cli_player* play, const char* path)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_scene scene;
    cairn_status status = describe(play, 1, &scene);
    status = status == CAIRN_OK ? cairn_renderer_screenshot(play->renderer, &scene, size.width, size.height,
                                                            path, &play->session.report)
                                : status;
    if (status == CAIRN_OK) {
        cli_print("Wrote %s.\n", path);
    }
    return status;
}

// For the screenshot key. It overwrites nothing, and a failure does not end the game.
void cli_take_numbered_screenshot(cli_player* play)
{
    char path[sizeof "screenshot-4294967295.png"];
    uint32_t number = 0;
    do {
        snprintf(path, sizeof path, "screenshot-%" PRIu32 ".png", ++number);
    } while (access(path, F_OK) == 0);
    cli_announce(play, cli_take_screenshot(play, path) == CAIRN_OK ? "saved a screenshot" : NULL);
}
