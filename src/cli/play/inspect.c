// The inspector, over the game.
#include "cli/play/player.h"

#ifdef CAIRN_HAS_EDITOR

#include "editor/gui/desk.h"
#include "editor/inspector/inspector.h"
#include "render/camera.h"

// Ems, unless the window is small.
static const float side_width = 25;
static const float timeline_height = 16;
static const float most_share = 0.4F; // Of the window, for either.
static const float timeline_share = 0.33F;

struct cli_inspection {
    cairn_desk desk;
    cairn_inspector inspector;
    bool is_open;
    bool is_over_picture; // The pointer.
};

static bool is_open(const cli_player* play)
{
    return play->inspection != NULL && play->inspection->is_open;
}

static void before_edit(void* context)
{
    cli_player* play = context;
    if (!play->is_tampered) {
        cli_set_run_apart(play);
    }
    cli_cut_recording(&play->session);
}

static const char* caution_for(const cli_player* play)
{
    if (play->session.replay != NULL) {
        return "This is a replay, so it can only be looked at.";
    }
    if (play->is_at_home && !play->is_backdrop) {
        return play->is_tampered ? "This run has been edited, and is no longer saved. Continue returns to "
                                   "just before the first edit."
                                 : "An edit saves this run first, and nothing after it is saved.";
    }
    return play->session.recording != NULL ? "An edit ends the recording." : NULL;
}

void cli_inspect_anew(cli_player* play)
{
    if (is_open(play)) {
        cairn_inspector* inspector = &play->inspection->inspector;
        cairn_inspector_follow(inspector, play->session.game, play->session.content.library.content);
        if (!cairn_world_is_alive(inspector->world, inspector->selected)) {
            cairn_inspector_select(inspector, cairn_game_player(play->session.game));
        }
    }
}

static cairn_status open_inspector(cli_player* play)
{
    const cairn_allocator allocator = {0};
    if (play->inspection == NULL &&
        (play->inspection = cairn_allocate(allocator, sizeof *play->inspection)) == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    struct cli_inspection* inspection = play->inspection;
    const cairn_status status =
        cairn_desk_open(&inspection->desk, allocator, play->platform, &play->session.report);
    if (status != CAIRN_OK) {
        cairn_desk_close(&inspection->desk);
        return status;
    }
    inspection->is_open = true;
    inspection->inspector.gui = inspection->desk.gui;
    inspection->inspector.before_edit = before_edit;
    inspection->inspector.context = play;
    inspection->inspector.is_read_only = play->session.replay != NULL;
    inspection->inspector.is_paused = false;
    cli_inspect_anew(play);
    return CAIRN_OK;
}

static void shut_inspector(cli_player* play)
{
    if (is_open(play)) {
        play->inspection->is_open = false;
        cairn_inspector_leave(&play->inspection->inspector);
        cairn_desk_close(&play->inspection->desk);
        cairn_platform_withhold(play->platform, false, false);
    }
}

cairn_status cli_toggle_inspector(cli_player* play)
{
    if (!is_open(play)) {
        return open_inspector(play);
    }
    shut_inspector(play);
    return CAIRN_OK;
}

void cli_free_inspector(cli_player* play)
{
    shut_inspector(play);
    if (play->inspection != NULL) {
        cairn_inspector_free(&play->inspection->inspector);
        cairn_free((cairn_allocator){0}, play->inspection, sizeof *play->inspection);
        play->inspection = NULL;
    }
}

bool cli_is_inspecting(const cli_player* play)
{
    return is_open(play);
}

bool cli_inspector_has_paused(const cli_player* play)
{
    return is_open(play) && play->inspection->inspector.is_paused;
}

double cli_frames_in(cli_player* play, double seconds)
{
    return is_open(play) ? cairn_inspector_pass_time(&play->inspection->inspector, seconds)
                         : seconds * CAIRN_FRAMES_PER_SECOND;
}

void cli_step_inspected(cli_player* play, cairn_input input)
{
    if (is_open(play)) {
        cairn_inspector_before_step(&play->inspection->inspector);
    }
    cli_step_session(&play->session, input);
    if (is_open(play)) {
        cairn_inspector_after_step(&play->inspection->inspector);
    }
}

static cairn_vec2 project(const void* camera, cairn_vec2 ground, float height)
{
    return cairn_camera_pixel_of(camera, ground, height);
}

// Clicks are the player's while somebody steers a game that runs, or works its screens.
static bool clicks_select(const cli_player* play)
{
    const bool has_screen =
        play->menus.screen != CAIRN_MENU_NONE ||
        cairn_ui_screen(play->ui, cairn_game_world(play->session.game)) != CAIRN_SCREEN_NONE;
    return !has_screen &&
           (cli_inspector_has_paused(play) || play->autopilot || play->session.replay != NULL ||
            cairn_gui_input_of(play->inspection->desk.gui).alt);
}

static void show_picture(cli_player* play, const cairn_scene* scene, cairn_box window, cairn_box box)
{
    struct cli_inspection* inspection = play->inspection;
    cairn_gui* gui = inspection->desk.gui;
    const cairn_ambience ambience = cairn_scene_ambience(scene);
    const cairn_camera camera = {scene->focus, ambience.camera_pitch, ambience.camera_distance,
                                 ambience.field_of_view, window};
    if (cairn_gui_begin_window(gui, "picture", box, CAIRN_GUI_UNSCROLLED | CAIRN_GUI_CLEAR)) {
        cairn_gui_surface(gui, "Picture", cairn_vec2_make(box.width, box.height));
        inspection->is_over_picture = cairn_gui_last(gui).is_hovered;
        cairn_inspector_mark_picture(
            &inspection->inspector,
            &(cairn_inspected_picture){scene, window, project, &camera,
                                       inspection->is_over_picture && clicks_select(play)});
        cairn_gui_end_window(gui);
    }
}

void cli_draw_inspector(cli_player* play, const cairn_scene* scene, float seconds)
{
    if (!is_open(play)) {
        return;
    }
    struct cli_inspection* inspection = play->inspection;
    cairn_gui* gui = inspection->desk.gui;
    const cairn_window_size size = cairn_platform_size(play->platform);
    const cairn_box window = {0, 0, (float)size.width, (float)size.height};
    inspection->inspector.caution = caution_for(play);
    cairn_desk_feed(&inspection->desk);
    if (!cairn_gui_input_of(gui).is_in_field) {
        cairn_gui_feed_key(gui, CAIRN_GUI_TAB,
                           false); // It is the game's, and would move the keys to a field.
    }
    cairn_gui_begin_frame(gui, cairn_vec2_make(window.width, window.height), seconds);
    const float left =
        window.width - roundf(cairn_min(side_width * cairn_gui_em(gui), most_share * window.width));
    const float top =
        window.height -
        roundf(cairn_min(cairn_max(timeline_height * cairn_gui_em(gui), timeline_share * window.height),
                         most_share * window.height));
    show_picture(play, scene, window, (cairn_box){0, 0, left, top});
    if (cairn_gui_begin_window(gui, "timeline", (cairn_box){0, top, left, window.height - top},
                               CAIRN_GUI_BORDERED | CAIRN_GUI_UNSCROLLED)) {
        cairn_inspector_show_timeline(&inspection->inspector);
        cairn_gui_end_window(gui);
    }
    if (cairn_gui_begin_window(gui, "side", (cairn_box){left, 0, window.width - left, window.height},
                               CAIRN_GUI_BORDERED | CAIRN_GUI_UNSCROLLED)) {
        cairn_inspector_show_clock(&inspection->inspector);
        cairn_gui_text(gui, CAIRN_INK_DIM,
                       clicks_select(play) ? "Click a thing to inspect it. F2 shuts this."
                                           : "Pause, or hold Alt, to click things. F2 shuts this.");
        cairn_inspector_show_side(&inspection->inspector);
        cairn_gui_end_window(gui);
    }
    cairn_platform_withhold(play->platform, cairn_gui_input_of(gui).is_typing,
                            !inspection->is_over_picture || clicks_select(play));
    cairn_gui_end_frame(gui);
}

#else

cairn_status cli_toggle_inspector(cli_player* play)
{
    return cairn_report_error(
        &play->session.report, (cairn_place){0},
        "the inspector needs Dear ImGui; install it and a C++ compiler (on Debian: libimgui-dev "
        "and g++), and build again");
}

void cli_inspect_anew(CAIRN_MAYBE_UNUSED cli_player* play)
{
}

void cli_free_inspector(CAIRN_MAYBE_UNUSED cli_player* play)
{
}

bool cli_is_inspecting(CAIRN_MAYBE_UNUSED const cli_player* play)
{
    return false;
}

bool cli_inspector_has_paused(CAIRN_MAYBE_UNUSED const cli_player* play)
{
    return false;
}

double cli_frames_in(CAIRN_MAYBE_UNUSED cli_player* play, double seconds)
{
    return seconds * CAIRN_FRAMES_PER_SECOND;
}

void cli_step_inspected(cli_player* play, cairn_input input)
{
    cli_step_session(&play->session, input);
}

void cli_draw_inspector(CAIRN_MAYBE_UNUSED cli_player* play, CAIRN_MAYBE_UNUSED const cairn_scene* scene,
                        CAIRN_MAYBE_UNUSED float seconds)
{
}

#endif
