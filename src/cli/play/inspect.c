// The inspector, around the game.
#include "cli/play/player.h"

#ifdef CAIRN_HAS_EDITOR

#include "editor/gui/desk.h"
#include "editor/inspector/inspector.h"
#include "render/camera.h"
#include "render/plate.h"

// Ems, unless the window is small.
static const float side_width = 25;
static const float timeline_height = 16;
static const float most_share = 0.4F; // Of the window, for either.
static const float timeline_share = 0.33F;

static const uint32_t pictures_to_open_a_field = 3;

struct cli_inspection {
    cairn_desk desk;
    cairn_inspector inspector;
    bool is_open;
    cairn_box picture; // What the panels leave of the window.
    cairn_plate* plate;
    cairn_vec2 pointer;
    bool is_alt_down;
    bool has_clicked_panel; // So lately that a field may be about to take the keys.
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

static bool has_screen_up(const cli_player* play)
{
    return play->menus.screen != CAIRN_MENU_NONE ||
           cairn_ui_screen(play->ui, cairn_game_world(play->session.game)) != CAIRN_SCREEN_NONE;
}

// Clicks are the player's while somebody steers a game that runs, or works its screens.
static bool clicks_select(const cli_player* play)
{
    return !has_screen_up(play) && (cli_inspector_has_paused(play) || play->autopilot ||
                                    play->session.replay != NULL || play->inspection->is_alt_down);
}

static bool has_keys(const struct cli_inspection* inspection)
{
    return inspection->has_clicked_panel || cairn_gui_input_of(inspection->desk.gui).is_typing;
}

static bool is_over_panels(const struct cli_inspection* inspection)
{
    return inspection->pointer.x >= inspection->picture.width ||
           inspection->pointer.y >= inspection->picture.height;
}

static void share_input(cli_player* play)
{
    const struct cli_inspection* inspection = play->inspection;
    cairn_platform_withhold(play->platform, has_keys(inspection),
                            has_keys(inspection) || is_over_panels(inspection) || clicks_select(play));
}

// The gui takes its events a few at a time, so whose each one is must be settled as it comes.
static void listen(void* context, const cairn_desktop_event* event)
{
    cli_player* play = context;
    struct cli_inspection* inspection = play->inspection;
    const bool is_key = event->kind == CAIRN_DESKTOP_KEY;
    const bool is_typed =
        event->kind == CAIRN_DESKTOP_TEXT ||
        (is_key && event->is_down &&
         (event->code < CAIRN_DESKTOP_F1 || (event->code >= ' ' && event->code != CAIRN_DESKTOP_OTHER_KEY)));
    inspection->pointer = event->kind == CAIRN_DESKTOP_POINTER ? event->pointer : inspection->pointer;
    inspection->is_alt_down = is_key ? event->alt : inspection->is_alt_down;
    inspection->has_clicked_panel |=
        event->kind == CAIRN_DESKTOP_BUTTON && event->is_down && is_over_panels(inspection);
    if (!is_typed || has_keys(inspection)) {
        cairn_desk_take(&inspection->desk, *event);
    }
    share_input(play);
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
    cairn_platform_listen(play->platform, listen, play);
    inspection->is_open = true;
    inspection->is_alt_down = false;
    inspection->inspector.gui = inspection->desk.gui;
    inspection->inspector.before_edit = before_edit;
    inspection->inspector.context = play;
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
        cairn_plate_destroy(play->renderer, play->inspection->plate);
        play->inspection->plate = NULL;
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

void cli_inspect_longest_event(cli_player* play)
{
    if (is_open(play)) {
        cairn_inspector_choose_longest(&play->inspection->inspector);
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

cairn_window_size cli_picture_size(const cli_player* play)
{
    const cairn_box room = is_open(play) ? play->inspection->picture : (cairn_box){0};
    return room.width >= 1 && room.height >= 1
               ? (cairn_window_size){(uint32_t)room.width, (uint32_t)room.height}
               : cairn_platform_size(play->platform);
}

static cairn_vec2 project(const void* camera, cairn_vec2 ground, float height)
{
    return cairn_camera_pixel_of(camera, ground, height);
}

static cairn_status show_picture(cli_player* play, const cairn_scene* scene)
{
    struct cli_inspection* inspection = play->inspection;
    cairn_gui* gui = inspection->desk.gui;
    const cairn_box box = inspection->picture;
    const cairn_ambience ambience = cairn_scene_ambience(scene);
    const cairn_camera camera = {scene->focus, ambience.camera_pitch, ambience.camera_distance,
                                 ambience.field_of_view, box};
    const cairn_exposure exposure = {.scene = scene,
                                     .ambience = &ambience,
                                     .width = (uint32_t)box.width,
                                     .height = (uint32_t)box.height,
                                     .is_smooth = !cairn_platform_has_window(play->platform)};
    const cairn_status status =
        cairn_plate_draw(play->renderer, &inspection->plate, &exposure, &play->session.report);
    if (status == CAIRN_OK && cairn_gui_begin_window(gui, "picture", box, CAIRN_GUI_UNSCROLLED)) {
        cairn_gui_surface(gui, "Picture", cairn_vec2_make(box.width, box.height));
        cairn_gui_draw_texture(gui, box, (cairn_texture){cairn_plate_texture(inspection->plate)});
        if (!has_screen_up(play)) {
            cairn_inspector_mark_picture(
                &inspection->inspector,
                &(cairn_inspected_picture){scene, box, project, &camera,
                                           cairn_gui_last(gui).is_hovered && clicks_select(play)});
        }
        cairn_gui_end_window(gui);
    }
    return status;
}

static void show_panels(cli_player* play, cairn_vec2 window)
{
    cairn_inspector* inspector = &play->inspection->inspector;
    cairn_gui* gui = inspector->gui;
    const cairn_box picture = play->inspection->picture;
    const uint32_t style = (uint32_t)CAIRN_GUI_BORDERED | (uint32_t)CAIRN_GUI_UNSCROLLED;
    inspector->is_read_only = play->session.replay != NULL;
    inspector->caution = caution_for(play);
    if (cairn_gui_begin_window(gui, "timeline",
                               (cairn_box){0, picture.height, picture.width, window.y - picture.height},
                               style)) {
        cairn_inspector_show_timeline(inspector);
        cairn_gui_end_window(gui);
    }
    if (cairn_gui_begin_window(gui, "side", (cairn_box){picture.width, 0, window.x - picture.width, window.y},
                               style)) {
        cairn_inspector_show_clock(inspector);
        cairn_gui_text(gui, CAIRN_INK_DIM,
                       clicks_select(play) ? "Click a thing to inspect it. F2 shuts this."
                                           : "Pause, or hold Alt, to click things. F2 shuts this.");
        cairn_inspector_show_side(inspector);
        cairn_gui_end_window(gui);
    }
}

cairn_status cli_draw_inspected(cli_player* play, const cairn_scene* scene, float seconds)
{
    struct cli_inspection* inspection = play->inspection;
    cairn_gui* gui = inspection->desk.gui;
    const cairn_window_size size = cairn_platform_size(play->platform);
    const cairn_vec2 window = {(float)size.width, (float)size.height};
    cairn_desk_feed(&inspection->desk);
    cairn_gui_begin_frame(gui, window, seconds);
    const float side = cairn_min(side_width * cairn_gui_em(gui), most_share * window.x);
    const float timeline = cairn_min(
        cairn_max(timeline_height * cairn_gui_em(gui), timeline_share * window.y), most_share * window.y);
    inspection->picture = (cairn_box){0, 0, ceilf(window.x - side), ceilf(window.y - timeline)};
    const cairn_status status = show_picture(play, scene);
    show_panels(play, window);
    cairn_gui_end_frame(gui);
    inspection->has_clicked_panel &=
        inspection->desk.queue.count > 0 || inspection->desk.since_press < pictures_to_open_a_field;
    share_input(play);
    return status;
}

// The platform aims from the middle of the window.
cairn_vec2 cli_aim_in_picture(const cli_player* play, cairn_vec2 aim)
{
    if (!is_open(play) || cairn_platform_key_names(play->platform).are_on_gamepad) {
        return aim;
    }
    const cairn_box picture = play->inspection->picture;
    return cairn_vec2_subtract(play->inspection->pointer,
                               cairn_vec2_make(picture.width / 2, picture.height / 2));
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

void cli_inspect_longest_event(CAIRN_MAYBE_UNUSED cli_player* play)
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

cairn_window_size cli_picture_size(const cli_player* play)
{
    return cairn_platform_size(play->platform);
}

cairn_status cli_draw_inspected(CAIRN_MAYBE_UNUSED cli_player* play,
                                CAIRN_MAYBE_UNUSED const cairn_scene* scene, CAIRN_MAYBE_UNUSED float seconds)
{
    return CAIRN_UNAVAILABLE;
}

cairn_vec2 cli_aim_in_picture(CAIRN_MAYBE_UNUSED const cli_player* play, cairn_vec2 aim)
{
    return aim;
}

#endif
