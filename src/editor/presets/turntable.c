// The preset as it would spawn, in a pool of light.
#include "editor/presets/page.h"
#include "editor/view/widget.h"
#include "render/studio.h"

#include <cairn/systems/moves.h>
#include <cairn/systems/rigs.h>

#include <stdio.h>
#include <string.h>

static const float spin_rate = 22;   // Degrees a second.
static const float drag_rate = 0.6F; // Degrees to a pixel.
static const float usual_pitch = 20; // Degrees.
static const float least_pitch = 15;
static const float most_pitch = 85;
static const float zoom_step = 0.88F;
static const float most_zoom = 10; // Clicks, in; and half as many out.
static const float room_to_move = 1.12F;
static const float least_size = 0.05F;  // Metres.
static const float gait_time = 2;       // Seconds of a gait that the scrubber spans.
static const float rest_time = 0.5F;    // Seconds before a move is played again.
static const float longest_step = 0.1F; // Seconds.
static const double patience = 15;      // Seconds that it moves for with nobody there.
static const float caption_size = 0.9F; // Ems.
static const float picker_width = 8;    // Ems.

static const cairn_color backdrop = {22, 23, 29, 255};
static const cairn_color floor_color = {84, 88, 100, 255};
static const cairn_color track_color = {58, 61, 72, 255};
static const cairn_color committed_color = {104, 110, 128, 255};
static const cairn_lamp spotlight = {
    .position = {-0.5F, 1.7F, 0.8F}, .color = {255, 228, 190, 255}, .radius = 4, .intensity = 1.2F};
static const float fill_share = 0.8F; // Of the studio's usual light.
static const float vignette = 1;

static const struct {
    const char* name;
    const char* help;
} gaits[] = {
    {"idle", "Standing about."}, {"walk", "Its walk, on the spot."}, {"run", "Its run, on the spot."}};

enum {
    CENTIMETRES = 100,
    HUNDREDTHS = 100,
};

static void sit(cairn_editor* editor, cairn_turntable* table)
{
    cairn_portrait* portrait = &table->portrait;
    portrait->figure_count = 0;
    if (table->library == NULL || !cairn_studio_sit(editor->allocator, table->library->registry,
                                                    table->sitter, table->rerolls + 1, portrait)) {
        return;
    }
    const cairn_registry* registry = table->library->registry;
    const uint64_t look = cairn_look_fingerprint(registry, portrait->figures, portrait->figure_count);
    if (look != table->look) {
        cairn_figure figures[CAIRN_PORTRAIT_FIGURES];
        const cairn_scene scene = cairn_studio_direct(
            registry, portrait, (cairn_studio_pose){.turn = CAIRN_STUDIO_SIDEWAYS}, figures);
        table->look = cairn_studio_measure(editor->allocator, &scene, &table->bounds) == CAIRN_OK ? look : 0;
    }
}

static void let_go(cairn_editor* editor, cairn_turntable* table)
{
    if (table->library != NULL) {
        cairn_workspace_release(editor->workspace, table->library);
        table->library = NULL;
    }
}

void cairn_turntable_seat(cairn_editor* editor, cairn_turntable* table, const char* preset)
{
    let_go(editor, table);
    table->rests_at = editor->time + patience;
    table->library = cairn_workspace_hold(editor->workspace);
    if (!cairn_name_equals(table->sitter, cairn_name_of(preset))) {
        table->sitter = cairn_name_of(preset);
        table->rerolls = 0;
        table->turn = 0;
        table->tilt = 0;
        table->zoom = 0;
        table->move[0] = '\0';
    }
    sit(editor, table);
}

void cairn_turntable_free(cairn_editor* editor, cairn_turntable* table)
{
    let_go(editor, table);
    cairn_viewport_free(editor, &table->viewport);
}

// Null for a gait.
static const cairn_move* move_of(const cairn_turntable* table)
{
    return table->library != NULL ? cairn_registry_find(table->library->registry, CAIRN_TYPE(cairn_move),
                                                        cairn_name_of(table->move))
                                  : NULL;
}

static float duration_of(const cairn_move* move)
{
    return move != NULL ? move->duration : gait_time;
}

static float phase_of(const cairn_turntable* table)
{
    const cairn_move* move = move_of(table);
    const float loop = move != NULL ? move->duration + rest_time : gait_time;
    return cairn_min((float)fmod(table->clock, (double)loop) / duration_of(move), 1);
}

static void walk(const cairn_turntable* table, cairn_figure* figure)
{
    cairn_rig plain;
    cairn_value_reset(CAIRN_TYPE(cairn_rig), &plain);
    const cairn_rig* rig = cairn_rig_of(table->library->registry, figure->model, figure->rig);
    rig = rig != NULL ? rig : &plain;
    if (strcmp(table->move, "walk") == 0) {
        figure->speed = rig->walk_speed;
    } else if (strcmp(table->move, "run") == 0) {
        figure->speed = rig->run_speed;
    }
    figure->stride = figure->speed * (float)table->clock;
}

// A loose item turns about its middle, and anything else about its own origin.
static cairn_vec2 pivot_of(const cairn_turntable* table)
{
    const cairn_extent own = table->bounds;
    return table->portrait.figures[0].lies
               ? cairn_vec2_make((own.low.x + own.high.x) / 2, (own.low.z + own.high.z) / 2)
               : (cairn_vec2){0};
}

// The frame holds it at any turn, so the camera stays put.
static cairn_ambience light(const cairn_turntable* table, float aspect, cairn_scene* scene, cairn_lamp* lamp)
{
    const cairn_extent own = table->bounds;
    const cairn_vec2 pivot = pivot_of(table);
    const cairn_vec2 corner = {cairn_max(own.high.x - pivot.x, pivot.x - own.low.x),
                               cairn_max(own.high.z - pivot.y, pivot.y - own.low.z)};
    const float reach = cairn_max(
        cairn_max(cairn_vec2_length(corner), room_to_move * cairn_max(corner.x, corner.y)), least_size);
    const float half_width = reach / cairn_min(aspect, 1);
    const cairn_extent frame = {{-half_width, 0, -reach}, {half_width, own.high.y, reach}};
    cairn_ambience ambience = cairn_studio_light(frame, usual_pitch + table->tilt, scene);
    ambience.field_of_view *= powf(zoom_step, table->zoom);
    ambience.fog_color = backdrop;
    ambience.unseen_color = backdrop; // Which the vignette fades to.
    ambience.ground_color = floor_color;
    ambience.moon_intensity *= fill_share;
    ambience.sky_intensity *= fill_share;
    ambience.vignette = vignette;
    const float size = cairn_max(own.high.y, 2 * reach);
    ambience.fog_start = cairn_vec2_length(scene->focus);
    ambience.fog_end = ambience.fog_start + size * 3 / 2;
    *lamp = spotlight;
    lamp->position = (cairn_vec3){lamp->position.x * size, lamp->position.y * size, lamp->position.z * size};
    lamp->radius *= size;
    return ambience;
}

static void show_picture(cairn_editor* editor, cairn_turntable* table, cairn_vec2 size)
{
    const bool is_move = move_of(table) != NULL;
    const cairn_studio_pose pose = {.move = cairn_name_of(is_move ? table->move : NULL),
                                    .phase = phase_of(table),
                                    .turn = CAIRN_STUDIO_TURN + table->turn};
    cairn_figure figures[CAIRN_PORTRAIT_FIGURES];
    cairn_scene scene = cairn_studio_direct(table->library->registry, &table->portrait, pose, figures);
    if (!is_move) {
        walk(table, &figures[0]);
    }
    const cairn_vec2 pivot = cairn_vec2_turn(pivot_of(table), cairn_vec2_from_angle(figures[0].facing));
    figures[0].position = cairn_vec2_scale(pivot, -1);
    cairn_lamp lamp;
    const cairn_ambience ambience = light(table, size.x / size.y, &scene, &lamp);
    scene.lamps = &lamp;
    scene.lamp_count = 1;
    scene.time = table->clock;
    uint64_t stamp = cairn_mix(cairn_workspace_revision(editor->workspace), table->look);
    stamp = cairn_value_hash(CAIRN_TYPE(double), &table->clock,
                             cairn_mix(stamp, cairn_name_of(table->move).hash));
    stamp = cairn_value_hash(CAIRN_TYPE(float), &table->turn, stamp);
    table->viewport.ambience = &ambience;
    // An edit is shown first in the rough, which is quicker.
    const uint64_t revision = cairn_workspace_revision(editor->workspace);
    table->viewport.is_smooth = table->shown == revision || table->shown == 0;
    table->shown = revision;
    editor->is_moving = editor->is_moving || !table->viewport.is_smooth;
    stamp = cairn_mix(stamp, table->viewport.is_smooth);
    cairn_viewport_show(editor, &table->viewport, "turntable", size, &scene, stamp);
    table->viewport.ambience = NULL;
}

static void steer(cairn_editor* editor, cairn_turntable* table)
{
    const cairn_gui_item surface = cairn_gui_last(editor->gui);
    const cairn_gui_input input = cairn_gui_input_of(editor->gui);
    if (input.moved.x != 0 || input.moved.y != 0 || input.wheel != 0 ||
        input.buttons[CAIRN_GUI_LEFT_BUTTON].is_down) {
        table->rests_at = editor->time + patience;
    }
    const bool is_awake = editor->time < table->rests_at;
    const float seconds = is_awake ? cairn_min(editor->seconds, longest_step) : 0;
    if (surface.is_held && input.buttons[CAIRN_GUI_LEFT_BUTTON].has_dragged) {
        table->is_still = true;
        table->turn += input.moved.x * drag_rate;
        table->tilt = cairn_clamp(table->tilt + input.moved.y * drag_rate / 2, least_pitch - usual_pitch,
                                  most_pitch - usual_pitch);
    }
    if (surface.is_hovered) {
        table->zoom = cairn_clamp(table->zoom + input.wheel, -most_zoom / 2, most_zoom);
    }
    table->turn += table->is_still ? 0 : spin_rate * seconds;
    table->turn = remainderf(table->turn, 2 * CAIRN_PI / CAIRN_RADIANS_PER_DEGREE);
    table->clock += table->is_paused ? 0 : (double)seconds;
    editor->is_moving = editor->is_moving || (is_awake && (!table->is_still || !table->is_paused));
}

static void caption(cairn_gui* gui, cairn_box box, float top, cairn_color color, const char* text)
{
    const float em = cairn_gui_em(gui);
    const cairn_box line = {box.left + em / 2, top, box.width - em, em};
    cairn_draw_line_of_text(gui, cairn_vec2_make(line.left, line.top), em * caption_size, line.width, color,
                            text);
    cairn_gui_announce(gui, text, line);
}

static void show_size(cairn_gui* gui, const cairn_turntable* table, cairn_box box)
{
    const cairn_extent own = table->bounds;
    char text[CAIRN_CAPTION_SIZE];
    snprintf(text, sizeof text, "%ld cm tall, %ld long, %ld wide", lrintf(own.high.y * CENTIMETRES),
             lrintf((own.high.x - own.low.x) * CENTIMETRES), lrintf((own.high.z - own.low.z) * CENTIMETRES));
    caption(gui, box, box.top + box.height - cairn_gui_em(gui) * 3 / 2, CAIRN_INK_DIM, text);
}

static void show_nothing(cairn_gui* gui, const cairn_turntable* table, cairn_vec2 size)
{
    cairn_gui_surface(gui, "turntable", size);
    const cairn_box box = cairn_gui_last(gui).box;
    const float side = cairn_min(box.width, box.height) / 2;
    cairn_gui_draw_box(gui, box, CAIRN_INK_WELL, 0, 0);
    cairn_draw_emblem(
        gui, (cairn_box){box.left + (box.width - side) / 2, box.top + (box.height - side) / 2, side, side});
    caption(gui, box, box.top + box.height - cairn_gui_em(gui) * 3 / 2, CAIRN_INK_DIM,
            table->library != NULL ? "Nothing to see: it has no body with a model."
                                   : "There is no picture until the errors are mended.");
}

typedef struct repertoire {
    const cairn_editor* editor;
    const cairn_library* library;
} repertoire;

static const char* move_at(const void* context, uint32_t index, const char** help)
{
    const repertoire* of = context;
    uint32_t count = 0;
    const cairn_named_value* moves =
        cairn_registry_definitions(of->library->registry, CAIRN_TYPE(cairn_move), &count);
    if (index < CAIRN_COUNT_OF(gaits)) {
        *help = gaits[index].help;
        return gaits[index].name;
    }
    index -= CAIRN_COUNT_OF(gaits);
    *help = NULL;
    if (index >= count) {
        return NULL;
    }
    const char* id = moves[index].text;
    return cairn_editor_lists(of->editor, cairn_content_find(of->library->content, "moves", id)) ? id : "";
}

static void pick_move(const cairn_editor* editor, cairn_turntable* table)
{
    cairn_gui* gui = editor->gui;
    cairn_gui_next_width(gui, picker_width * cairn_gui_em(gui));
    if (!cairn_gui_begin_combo(gui, "Move", *table->move != '\0' ? table->move : gaits[0].name)) {
        cairn_gui_explain(
            gui, "The move to play. A body with no clip for it makes a plain gesture, as in the game.");
        return;
    }
    const repertoire of = {editor, table->library};
    const char* chosen =
        table->library != NULL ? cairn_pick_after(gui, move_at, &of, CAIRN_COUNT_OF(gaits)) : NULL;
    if (chosen != NULL) {
        snprintf(table->move, sizeof table->move, "%s", chosen);
        table->clock = 0;
        table->is_paused = false;
        table->rests_at = editor->time + patience;
    }
    cairn_gui_end_popup(gui);
}

// A move's track is lighter for as long as it cannot be cut short, and has a mark where its blow lands.
static void draw_track(cairn_gui* gui, cairn_box track, const cairn_move* move, float phase)
{
    const float middle = track.top + track.height / 2;
    cairn_gui_draw_box(gui, track, track_color, track.height / 2, 0);
    if (move != NULL && move->unskippable > 0) {
        cairn_box committed = track;
        committed.width *= cairn_min(move->unskippable / move->duration, 1);
        cairn_gui_draw_box(gui, committed, committed_color, track.height / 2, 0);
    }
    if (move != NULL && move->strike > 0) {
        const float x = track.left + track.width * move->strike / move->duration;
        cairn_gui_draw_line(gui, cairn_vec2_make(x, middle - 2 * track.height),
                            cairn_vec2_make(x, middle + 2 * track.height), CAIRN_INK_ERROR, 2);
    }
    cairn_gui_draw_circle(gui, cairn_vec2_make(track.left + track.width * phase, middle),
                          track.height * 3 / 2, CAIRN_INK_ACCENT, 0);
}

static void scrub(cairn_gui* gui, cairn_turntable* table)
{
    const cairn_move* move = move_of(table);
    const float em = cairn_gui_em(gui);
    const float reading_width = cairn_gui_measure(gui, 0, "00.00 s").x + em / 2;
    cairn_gui_surface(gui, "scrubber",
                      cairn_vec2_make(cairn_max(cairn_gui_room(gui).width - reading_width, 2 * em), em));
    const cairn_gui_item item = cairn_gui_last(gui);
    const cairn_box track = {item.box.left + em / 2, item.box.top + em * 3 / 8, item.box.width - em, em / 4};
    cairn_gui_explain(gui, "Drag through the move. The red mark is where its blow lands, and the lighter "
                           "part cannot be cut short.");
    if (item.is_held) {
        const float share = cairn_clamp((cairn_gui_input_of(gui).pointer.x - track.left) / track.width, 0, 1);
        table->clock = (double)(share * duration_of(move));
        table->is_paused = true;
    }
    draw_track(gui, track, move, phase_of(table));
    char reading[CAIRN_ID_SIZE];
    const long hundredths = lrintf(phase_of(table) * duration_of(move) * HUNDREDTHS);
    snprintf(reading, sizeof reading, "%ld.%02ld s", hundredths / HUNDREDTHS, hundredths % HUNDREDTHS);
    cairn_gui_same_line(gui);
    cairn_gui_text(gui, CAIRN_INK_DIM, reading);
}

static void show_controls(cairn_editor* editor, cairn_turntable* table)
{
    cairn_gui* gui = editor->gui;
    const cairn_box room = cairn_gui_room(gui);
    scrub(gui, table);
    pick_move(editor, table);
    cairn_gui_same_line(gui);
    table->is_paused ^= cairn_gui_toggle(gui, "Play", !table->is_paused);
    cairn_gui_explain(gui, "Plays the move over and over.");
    cairn_flow_on(gui, room.left + room.width, "Turn");
    table->is_still ^= cairn_gui_toggle(gui, "Turn", !table->is_still);
    cairn_gui_explain(gui,
                      "Turns it by itself. Drag the picture to turn it by hand, and use the wheel to zoom.");
    cairn_flow_on(gui, room.left + room.width, "Reroll");
    if (cairn_gui_button_pressed(gui, "Reroll")) {
        table->rerolls++;
        sit(editor, table);
    }
    cairn_gui_explain(gui, "Spawns it again with the next seed, for whatever is random about it.");
    char seed[CAIRN_ID_SIZE];
    snprintf(seed, sizeof seed, "seed %llu", (unsigned long long)table->rerolls + 1);
    cairn_flow_on(gui, room.left + room.width, seed);
    cairn_gui_label(gui, CAIRN_INK_DIM, seed);
}

void cairn_show_turntable(cairn_editor* editor, cairn_turntable* table, float height, const char* remark)
{
    cairn_gui* gui = editor->gui;
    const cairn_box room = cairn_gui_room(gui);
    const cairn_box box = {room.left, room.top, cairn_max(room.width, 1), cairn_max(height, 1)};
    const bool has_look = table->portrait.figure_count > 0;
    if (has_look) {
        show_picture(editor, table, cairn_vec2_make(box.width, box.height));
        steer(editor, table);
        show_size(gui, table, box);
    } else {
        show_nothing(gui, table, cairn_vec2_make(box.width, box.height));
    }
    if (remark != NULL) {
        caption(gui, box, box.top + cairn_gui_em(gui) / 2, CAIRN_INK_WARNING, remark);
    }
    cairn_gui_begin_disabled(gui, !has_look);
    show_controls(editor, table);
    cairn_gui_end_disabled(gui);
}
