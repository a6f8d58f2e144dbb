// What is drawn: the scene, and the marks over it.
#include "cli/play/player.h"
#include "render/tools.h"
#include "render/window.h"
#include "ui/state.h"
#include "ui/theme.h"

#include <cairn/systems/words.h>

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

// Seconds: longer than any screen takes to fade in.
static const float time_to_settle = 10;
static const uint32_t layouts_to_settle = 3; // Of the inspector's panels.

// Metres that the camera stands to the west of the title's scene, which leaves the left for the words.
static const float backdrop_shift = 3.4F;

static const float card_text_size = 64; // Points.

static void add_screens(cli_player* play, cli_picture* picture)
{
    cairn_key_names keys = cairn_platform_key_names(play->platform);
    cairn_world* world = cairn_game_world(play->session.game);
    cairn_translate_key_names(cairn_world_registry(world), &keys);
    const bool is_watched = play->autopilot || play->session.replay != NULL;
    if (play->menus.screen != CAIRN_MENU_NONE) {
        const cairn_menu_frame frame = {&play->ui->page, play->session.game, &keys, picture->pressed,
                                        picture->seconds};
        picture->wish = cairn_menus_show(&play->menus, &frame);
    } else if (!play->hides_hud || play->is_attended) { // A player must be able to answer.
        const cairn_menu_input pressed = is_watched ? (cairn_menu_input){0} : picture->pressed;
        if (!play->hides_hud && cairn_ui_screen(play->ui, world) == CAIRN_SCREEN_NONE) {
            cairn_ui_hud(play->ui, world, &keys);
        }
        picture->has_input = cairn_ui_screens(play->ui, world, &pressed, &keys, &picture->input);
    }
}

static cairn_status add_marks(cli_player* play, cairn_window_size size, cli_picture* picture,
                              cairn_scene* scene)
{
    cairn_ui_begin(play->ui, size.width, size.height);
    add_screens(play, picture);
    if (!play->hides_hud) {
        bool is_error = false;
        const char* notice = cli_notice_text(&play->notice, cairn_platform_time(play->platform), &is_error);
        cairn_ui_hint(play->ui, cli_overlay_hint(&play->overlay, scene));
        cairn_ui_notice(play->ui, notice, is_error);
    }
    return cairn_ui_end(play->ui, &scene->marks);
}

static cairn_status describe(cli_player* play, cli_picture* picture, cairn_scene* scene)
{
    const cairn_window_size size = cli_picture_size(play);
    const float shift = play->is_backdrop ? backdrop_shift : 0;
    cairn_game* game = play->session.game;
    cairn_status status = cairn_game_scene(game, &(cairn_scene_options){.blend = picture->blend}, scene);
    if (status == CAIRN_OK) {
        const float reach = cairn_scene_reach(scene, size.width, size.height) + shift;
        const cairn_scene_options options = {
            .blend = picture->blend, .radius = reach, .without_fog = play->shows_all || play->is_backdrop};
        status = cairn_game_scene(game, &options, scene);
        scene->focus.x -= shift;
        cairn_feel_show(&play->feel, cairn_share_of(play->menus.preferences.screen_shake), scene);
    }
    return status == CAIRN_OK ? add_marks(play, size, picture, scene) : status;
}

cairn_status cli_draw_card(cli_player* play, const char* name)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_page* page = &play->ui->page;
    cairn_text_style style = cairn_set_in(CAIRN_FONT_TITLE, card_text_size, CAIRN_UI_FADED);
    style.alignment = CAIRN_ALIGN_MIDDLE;
    cairn_scene scene = {0};
    cairn_ui_begin(play->ui, size.width, size.height);
    cairn_page_line(page, page->bounds, style, name);
    cairn_status status = cairn_ui_end(play->ui, &scene.marks);
    status = status == CAIRN_OK ? cairn_renderer_draw_marks(play->renderer, &scene, size.width, size.height,
                                                            &play->session.report)
                                : status;
    cairn_platform_present(play->platform);
    cairn_renderer_wait(play->renderer);
    return status;
}

static cairn_status draw(cli_player* play, cli_picture* picture)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_scene scene;
    const cairn_status status = describe(play, picture, &scene);
    if (status != CAIRN_OK) {
        return status;
    }
    return cli_is_inspecting(play)
               ? cli_draw_inspected(play, &scene, picture->seconds)
               : cairn_renderer_draw(play->renderer, &scene, size.width, size.height, &play->session.report);
}

cairn_status cli_draw(cli_player* play, cli_picture* picture)
{
    const cairn_status status = draw(play, picture);
    cairn_platform_present(play->platform);
    return status;
}

static cairn_status take_inspected_screenshot(cli_player* play, cairn_window_size size, const char* path)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < layouts_to_settle && status == CAIRN_OK; i++) {
        status = draw(play, &(cli_picture){.blend = 1, .seconds = time_to_settle});
    }
    return status == CAIRN_OK ? cairn_window_screenshot((cairn_allocator){0}, size.width, size.height, path,
                                                        &play->session.report)
                              : status;
}

cairn_status cli_take_screenshot(cli_player* play, const char* path)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_scene scene;
    cairn_status status = describe(play, &(cli_picture){.blend = 1, .seconds = time_to_settle}, &scene);
    if (status == CAIRN_OK) {
        status = cli_is_inspecting(play)
                     ? take_inspected_screenshot(play, size, path)
                     : cairn_renderer_screenshot(play->renderer, &scene, size.width, size.height, path,
                                                 &play->session.report);
    }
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
    const char* news = cairn_words_of(play->session.content.library.registry, cairn_name_of("ui.screenshot"));
    cli_announce(play, cli_take_screenshot(play, path) == CAIRN_OK ? news : NULL);
}
