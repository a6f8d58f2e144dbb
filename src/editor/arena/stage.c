// The arena's picture, and the player's controls and screens within it.
#include "editor/arena/trial.h"

#include "editor/inspector/parts.h"
#include "game/arena.h"
#include "platform/desktop.h"

#include <cairn/systems/conversation.h>

enum {
    SQUARES = 20, // Along each side of the arena's ground.
    GRID_LINES = 2 * (SQUARES + 1),
};

static const double longest_catch_up = 0.25; // Seconds.
static const float furthest_reach = 100;     // Metres.
static const cairn_color grid_color = {255, 255, 255, 40};
static const cairn_color border_color = {255, 255, 255, 90};
static const cairn_color hint_backing = {0, 0, 0, 160};

static bool has_screen_up(const cairn_trial* trial)
{
    return trial->ui != NULL && cairn_ui_screen(trial->ui, trial->inspector.world) != CAIRN_SCREEN_NONE;
}

static bool is_talk_busy(const cairn_trial* trial)
{
    cairn_conversation talk;
    return cairn_world_conversation(trial->inspector.world, &talk) && talk.is_busy;
}

static bool is_in_box(cairn_box box, cairn_vec2 point)
{
    return point.x >= box.left && point.x < box.left + box.width && point.y >= box.top &&
           point.y < box.top + box.height;
}

void cairn_trial_give_controls(cairn_editor* editor, cairn_trial* trial, bool has_controls)
{
    if (has_controls && !trial->has_controls) {
        trial->inspector.is_paused = false;
    }
    trial->has_controls = has_controls;
    editor->playtest.has_keys = has_controls;
    if (editor->platform != NULL) {
        const bool is_over = has_controls && !trial->inspector.is_paused &&
                             is_in_box(trial->viewport.box, editor->requests.menu.pointer);
        cairn_platform_withhold(editor->platform, !has_controls, !is_over);
        cairn_platform_set_mode(editor->platform,
                                has_controls && has_screen_up(trial) ? CAIRN_MODE_MENU : CAIRN_MODE_PLAY);
    }
}

// The platform aims from the middle of the window, which is not the middle of this picture.
static cairn_input take_input(cairn_editor* editor, cairn_trial* trial)
{
    if (!trial->has_controls || trial->ui == NULL || has_screen_up(trial)) {
        return (cairn_input){0};
    }
    cairn_input input = cairn_platform_take_input(editor->platform);
    if (!cairn_vec2_is_zero(input.aim) && !cairn_platform_key_names(editor->platform).are_on_gamepad) {
        const cairn_box box = trial->viewport.box;
        const cairn_vec2 middle = {box.left + box.width / 2, box.top + box.height / 2};
        input.aim = cairn_vec2_subtract(editor->requests.menu.pointer, middle);
    }
    cairn_scene view;
    if (cairn_game_scene(trial->game, &(cairn_scene_options){.blend = 1}, &view) == CAIRN_OK) {
        input.aim = cairn_scene_ground_direction(&view, input.aim);
    }
    cairn_ui_complete_deed(trial->ui, trial->inspector.world, &input);
    return input;
}

void cairn_trial_pass_time(cairn_editor* editor, cairn_trial* trial)
{
    cairn_inspector* inspector = &trial->inspector;
    const bool waits_for_player = has_screen_up(trial) && !is_talk_busy(trial);
    const double seconds =
        cairn_feel_pass_time(&trial->feel, fmin((double)editor->seconds, longest_catch_up));
    const double frames = cairn_inspector_pass_time(inspector, waits_for_player ? 0 : seconds);
    trial->frames_owed = (inspector->is_paused ? 0 : trial->frames_owed) + frames;
    while (trial->frames_owed >= 1) {
        cairn_trial_step(editor, trial, take_input(editor, trial));
        trial->frames_owed--;
    }
    if (!inspector->is_paused && (!waits_for_player || trial->has_controls)) {
        editor->is_moving = true;
        trial->stamp++;
    }
}

static void draw_grid(cairn_gizmo lines[GRID_LINES], cairn_scene* scene)
{
    const float reach = CAIRN_ARENA_REACH;
    for (size_t i = 0; i <= SQUARES; i++) {
        const float at = reach * (2 * (float)i / SQUARES - 1);
        const cairn_color color = i % SQUARES == 0 ? border_color : grid_color;
        lines[2 * i] = (cairn_gizmo){.color = color, .points = {{at, -reach}, {at, reach}}, .width = 1};
        lines[2 * i + 1] = (cairn_gizmo){.color = color, .points = {{-reach, at}, {reach, at}}, .width = 1};
    }
    scene->gizmos = lines;
    scene->gizmo_count = GRID_LINES;
}

// Returns whether a screen has `input` for the game.
static bool add_hud(cairn_editor* editor, cairn_trial* trial, cairn_vec2 size, cairn_scene* scene,
                    cairn_input* input)
{
    cairn_world* world = trial->inspector.world;
    cairn_key_names keys = cairn_platform_key_names(editor->platform);
    cairn_translate_key_names(scene->registry, &keys);
    cairn_menu_input pressed = {0};
    if (trial->has_controls) {
        pressed = editor->requests.menu;
        pressed.pointer = cairn_vec2_subtract(
            pressed.pointer, cairn_vec2_make(trial->viewport.box.left, trial->viewport.box.top));
        cairn_ui_select(trial->ui, world, editor->requests.item_number, editor->requests.item_steps);
    }
    cairn_ui_begin(trial->ui, (uint32_t)size.x, (uint32_t)size.y);
    if (trial->has_controls && !has_screen_up(trial)) {
        cairn_ui_hud(trial->ui, world, &keys);
    }
    const bool has_input = cairn_ui_screens(trial->ui, world, &pressed, &keys, input);
    return cairn_ui_end(trial->ui, &scene->marks) == CAIRN_OK && has_input && !is_talk_busy(trial);
}

static bool describe(cairn_trial* trial, cairn_vec2 size, cairn_scene* scene)
{
    const bool has_player = !cairn_entity_is_null(cairn_game_player(trial->game));
    const float blend = trial->inspector.is_paused || !has_player ? 1 : (float)trial->frames_owed;
    const cairn_locate_query watched = cairn_inspector_locate(&trial->inspector, trial->inspector.selected);
    if (watched.found) {
        cairn_game_look_at(trial->game, watched.position);
    }
    if (cairn_game_scene(trial->game, &(cairn_scene_options){.blend = blend}, scene) != CAIRN_OK) {
        return false;
    }
    const float zoom =
        cairn_max(trial->viewport.lens.distance / cairn_scene_ambience(scene).camera_distance, 1);
    const float reach =
        cairn_min(cairn_scene_reach(scene, (uint32_t)size.x, (uint32_t)size.y) * zoom, furthest_reach);
    const cairn_scene_options options = {
        .blend = blend, .radius = reach, .without_fog = !trial->shows_fog || !has_player};
    const cairn_status status = cairn_game_scene(trial->game, &options, scene);
    cairn_feel_show(&trial->feel, 1, scene);
    return status == CAIRN_OK;
}

static cairn_vec2 project(const void* viewport, cairn_vec2 ground, float height)
{
    return cairn_viewport_pixel_of(viewport, ground, height);
}

static void draw_hint(cairn_gui* gui, const cairn_trial* trial)
{
    const char* hint = "Click the ground to play. Click a thing to inspect it.";
    if (trial->has_controls) {
        hint = "Escape gives the keys back";
        cairn_gui_draw_box(gui, trial->viewport.box, CAIRN_INK_LIVE, 0, 2);
    } else if (cairn_entity_is_null(cairn_game_player(trial->game))) {
        hint = cairn_game_outcome(trial->game) == CAIRN_OUTCOME_DIED
                   ? "The player has died. Fight brings another."
                   : "There is no player. The view follows what is selected.";
    }
    const cairn_box box = trial->viewport.box;
    const cairn_vec2 size = cairn_gui_measure(gui, 0, hint);
    const cairn_box backing = {box.left + (box.width - size.x - size.y) / 2, box.top + size.y / 4,
                               size.x + size.y, size.y};
    cairn_gui_draw_box(gui, backing, hint_backing, size.y / 2, 0);
    cairn_gui_draw_text(gui, cairn_vec2_make(backing.left + size.y / 2, backing.top), 0, CAIRN_INK_TEXT,
                        hint);
    cairn_gui_announce(gui, hint, backing);
}

// Escape is the game's while one of its screens can be shut with it.
static bool keeps_controls(const cairn_editor* editor, const cairn_trial* trial, bool is_hovered,
                           bool had_screen)
{
    const bool clicks = cairn_gui_input_of(editor->gui).buttons[CAIRN_GUI_LEFT_BUTTON].went_down;
    const bool escapes = editor->platform != NULL ? editor->requests.menu.pause && !had_screen
                                                  : cairn_gui_key_pressed(editor->gui, CAIRN_GUI_ESCAPE);
    return trial->has_controls && !escapes && !editor->requests.lost_attention && (is_hovered || !clicks);
}

static void attend(cairn_editor* editor, cairn_trial* trial, const cairn_scene* scene, bool had_screen)
{
    cairn_gui* gui = editor->gui;
    const cairn_gui_input input = cairn_gui_input_of(gui);
    const bool is_hovered = cairn_gui_last(gui).is_hovered;
    const bool is_playing = trial->has_controls && !trial->inspector.is_paused;
    if (!is_playing) {
        cairn_vec2 focus = scene->focus; // The view stays on the player, so only the zoom is kept.
        cairn_viewport_steer(editor, &trial->viewport, &focus);
    }
    const char* dropped = cairn_gui_accept(gui, "presets");
    const bool is_on_a_thing =
        !had_screen &&
        cairn_inspector_mark_picture(&trial->inspector,
                                     &(cairn_inspected_picture){scene, trial->viewport.box, project,
                                                                &trial->viewport, is_hovered && !is_playing});
    const bool takes_controls =
        is_hovered && !is_on_a_thing && input.buttons[CAIRN_GUI_LEFT_BUTTON].went_down;
    cairn_trial_give_controls(editor, trial,
                              (takes_controls || keeps_controls(editor, trial, is_hovered, had_screen)) &&
                                  !cairn_entity_is_null(cairn_game_player(trial->game)));
    if (trial->has_controls && input.is_in_field) {
        cairn_gui_let_go(gui);
    }
    if (dropped != NULL) {
        const cairn_vec2 ground = cairn_viewport_ground_at(&trial->viewport, input.pointer);
        cairn_trial_drop(editor, trial, dropped, &ground);
    }
}

void cairn_trial_show_picture(cairn_editor* editor, cairn_trial* trial, cairn_vec2 size)
{
    cairn_scene scene = {0};
    cairn_gizmo grid[GRID_LINES];
    cairn_input input = {0};
    size = cairn_vec2_make(cairn_max(roundf(size.x), 1), cairn_max(roundf(size.y), 1));
    if (!describe(trial, size, &scene)) {
        cairn_gui_paragraph(editor->gui, CAIRN_INK_ERROR, cairn_status_text(CAIRN_OUT_OF_MEMORY));
        return;
    }
    if (cairn_name_is_empty(cairn_game_level(trial->game)) && scene.gizmo_count == 0) {
        draw_grid(grid, &scene);
    }
    const bool had_screen = has_screen_up(trial);
    const bool has_input = trial->ui != NULL && add_hud(editor, trial, size, &scene, &input);
    const uint64_t mode = (trial->has_controls ? 1U : 0U) | (trial->inspector.is_paused ? 2U : 0U) |
                          (trial->shows_fog ? 4U : 0U);
    trial->viewport.cuts_away = true;
    cairn_viewport_show(editor, &trial->viewport, "Picture", size, &scene,
                        cairn_mix(cairn_mix(trial->stamp, trial->inspector.edit_count), mode));
    attend(editor, trial, &scene, had_screen);
    if (!had_screen || !trial->has_controls) {
        draw_hint(editor->gui, trial);
    }
    for (uint32_t i = 0; has_input && i <= CAIRN_SETTLING_FRAMES; i++) {
        cairn_trial_step(editor, trial, i == 0 ? input : (cairn_input){0});
    }
}
