// What the pointer and the keys do on the stage.
#include "editor/places/stage.h"

#include <string.h>

// Metres and degrees.
static const float fine_steps = 20; // To a metre.
static const float snap_steps = 2;
static const float turn_step = 15;
static const float whole_turn = 360;
static const float largest_radius = 64;

// In heights of text.
static const float reach = 0.8F;
static const float lever = 3;

static float to_step(const cairn_stage* stage, float metres)
{
    const float steps =
        stage->snaps != cairn_gui_input_of(stage->editor->gui).control ? snap_steps : fine_steps;
    return roundf(metres * steps) / steps + 0.0F; // The sum turns -0 into 0.
}

cairn_vec2 cairn_stage_settle(const cairn_stage* stage, cairn_vec2 point)
{
    const cairn_stage_layout* layout = &stage->layout;
    return cairn_vec2_make(cairn_clamp(to_step(stage, point.x), layout->low.x, layout->high.x),
                           cairn_clamp(to_step(stage, point.y), layout->low.y, layout->high.y));
}

static float wrap_turn(float degrees)
{
    return degrees - whole_turn * floorf(degrees / whole_turn);
}

bool cairn_stage_knob(const cairn_stage* stage, cairn_grip grip, cairn_vec2* pixel)
{
    if (grip == CAIRN_GRIP_SIZE) {
        *pixel = cairn_stage_pixel(stage, stage->layout.high);
        return stage->form == CAIRN_STAGE_ROOM && cairn_name_is_empty(stage->draft.room.shape);
    }
    cairn_stage_part part;
    cairn_vec2 place;
    if (!cairn_staged_find(cairn_stage_subject(stage), stage->selected, &part) ||
        !cairn_stage_place_of(stage, &part, &place)) {
        return false;
    }
    if (grip == CAIRN_GRIP_RADIUS && part.radius != NULL) {
        const cairn_vec2 inward = {place.x > 0 ? -*part.radius : *part.radius, 0};
        *pixel = cairn_stage_pixel(stage, cairn_vec2_add(place, inward));
        return true;
    }
    if (grip == CAIRN_GRIP_TURN && part.turn != NULL) {
        const cairn_vec2 middle = cairn_stage_pixel(stage, place);
        const cairn_vec2 ahead = cairn_stage_pixel(
            stage, cairn_vec2_add(place, cairn_vec2_from_angle(*part.turn * CAIRN_RADIANS_PER_DEGREE)));
        *pixel =
            cairn_vec2_add(middle, cairn_vec2_scale(cairn_vec2_normalize(cairn_vec2_subtract(ahead, middle)),
                                                    lever * cairn_gui_em(stage->editor->gui)));
        return true;
    }
    return false;
}

// How near the pointer is to a part, in pixels. Anywhere on its obstacle counts as just within reach.
static float distance_to(const cairn_stage* stage, const cairn_stage_part* part, cairn_vec2 pointer,
                         float most)
{
    const cairn_vec2 ground = cairn_viewport_ground_at(&stage->viewport, pointer);
    const cairn_shape shape = cairn_name_is_empty(part->preset)
                                  ? (cairn_shape){0}
                                  : cairn_preset_footprint(cairn_stage_registry(stage), part->preset);
    float least = HUGE_VALF;
    cairn_pose pose;
    for (uint32_t i = 0; cairn_stage_copy_of(stage, part, i, &pose); i++) {
        least = cairn_min(least, cairn_vec2_distance(cairn_stage_pixel(stage, pose.position), pointer));
        least = cairn_shape_gap(shape, pose, ground) < 0 ? cairn_min(least, most) : least;
    }
    return least;
}

// Of parts that lie on one another, the selected one comes first, so that it can be chosen in the list and
// then dragged.
static cairn_handle find_part(const cairn_stage* stage, cairn_vec2 pointer)
{
    const float most = reach * cairn_gui_em(stage->editor->gui);
    cairn_handle nearest = {0};
    float least = HUGE_VALF;
    for (uint32_t i = 0; i < stage->layout.parts.count; i++) {
        const cairn_stage_part* part = &stage->layout.parts.items[i];
        const float distance = distance_to(stage, part, pointer, most);
        const float rank = distance - (cairn_handle_equals(part->handle, stage->selected) ? most / 2 : 0);
        if (distance <= most && rank < least) {
            least = rank;
            nearest = part->handle;
        }
    }
    return nearest;
}

static cairn_grip find_knob(const cairn_stage* stage, cairn_vec2 pointer)
{
    for (cairn_grip grip = CAIRN_GRIP_TURN; grip <= CAIRN_GRIP_SIZE; grip++) {
        cairn_vec2 knob;
        if (cairn_stage_knob(stage, grip, &knob) &&
            cairn_vec2_distance(knob, pointer) <= reach * cairn_gui_em(stage->editor->gui)) {
            return grip;
        }
    }
    return CAIRN_GRIP_NONE;
}

static void take_hold(cairn_stage* stage, cairn_vec2 pointer, cairn_vec2 ground)
{
    stage->grip = find_knob(stage, pointer);
    if (stage->grip != CAIRN_GRIP_NONE) {
        return;
    }
    cairn_stage_select(stage, stage->hovered);
    cairn_stage_part part;
    cairn_vec2 place;
    if (cairn_staged_find(cairn_stage_subject(stage), stage->selected, &part) &&
        cairn_stage_place_of(stage, &part, &place)) {
        stage->grip = CAIRN_GRIP_PART;
        stage->grip_offset = cairn_vec2_subtract(place, ground);
    }
}

static void press(cairn_stage* stage, const cairn_gui_input* input, cairn_vec2 ground)
{
    if (stage->tool == CAIRN_TOOL_PLACE) {
        cairn_stage_place(stage, stage->preset, cairn_stage_settle(stage, ground));
        stage->tool = input->shift ? CAIRN_TOOL_PLACE : CAIRN_TOOL_SELECT;
    } else if (stage->tool == CAIRN_TOOL_PAINT) {
        stage->grip = CAIRN_GRIP_BRUSH;
        cairn_paint_cells(stage, ground, ground);
    } else if (stage->tool == CAIRN_TOOL_POINTS && stage->hovered.point == 0) {
        cairn_stage_add_point(stage, cairn_stage_settle(stage, ground));
    } else {
        take_hold(stage, input->pointer, ground);
    }
}

static void drag_part(cairn_stage* stage, const cairn_stage_part* part, cairn_vec2 place, cairn_vec2 ground)
{
    const cairn_vec2 arm = cairn_vec2_subtract(ground, place);
    if (stage->grip == CAIRN_GRIP_TURN) {
        const float step = stage->snaps != cairn_gui_input_of(stage->editor->gui).control ? turn_step : 1;
        *part->turn = wrap_turn(roundf(cairn_vec2_angle(arm) / CAIRN_RADIANS_PER_DEGREE / step) * step);
    } else if (stage->grip == CAIRN_GRIP_RADIUS) {
        *part->radius = cairn_clamp(to_step(stage, cairn_vec2_length(arm)), 1 / snap_steps, largest_radius);
    } else if (part->handle.shelf == CAIRN_SHELF_DOORS) {
        cairn_move_door(stage, part->value, ground);
    } else {
        *part->at = cairn_stage_settle(stage, cairn_vec2_add(ground, stage->grip_offset));
    }
}

static void drag(cairn_stage* stage, const cairn_gui_input* input, cairn_vec2 ground)
{
    const cairn_staged subject = cairn_stage_subject(stage);
    const uint64_t before = cairn_value_hash(subject.type, subject.value, 0);
    cairn_stage_part part;
    cairn_vec2 place;
    if (stage->grip == CAIRN_GRIP_BRUSH) {
        cairn_paint_cells(
            stage,
            cairn_viewport_ground_at(&stage->viewport, cairn_vec2_subtract(input->pointer, input->moved)),
            ground);
    } else if (stage->grip == CAIRN_GRIP_SIZE) {
        stage->draft.room.size = cairn_vec2_make(cairn_clamp(roundf(ground.x), 2, CAIRN_MAX_ROOM_SIZE),
                                                 cairn_clamp(roundf(ground.y), 2, CAIRN_MAX_ROOM_SIZE));
        stage->is_steered = true;
    } else if ((stage->has_changed || cairn_stage_may_edit(stage)) &&
               cairn_staged_find(subject, stage->selected, &part) &&
               cairn_stage_place_of(stage, &part, &place)) {
        drag_part(stage, &part, place, ground);
    } else {
        stage->grip = CAIRN_GRIP_NONE;
    }
    if (cairn_value_hash(subject.type, subject.value, 0) != before) {
        stage->has_changed = true;
        stage->is_stale = true;
        stage->editor->is_moving = true;
    }
}

static void let_go(cairn_stage* stage)
{
    const cairn_grip grip = stage->grip;
    const cairn_staged written = cairn_stage_written(stage);
    stage->grip = CAIRN_GRIP_NONE;
    stage->has_changed = false;
    if (grip == CAIRN_GRIP_BRUSH) {
        cairn_write_cells(stage);
    } else if (cairn_value_equals(written.type, written.value, &stage->draft)) {
        return;
    } else if (grip == CAIRN_GRIP_SIZE) {
        cairn_stage_write_field(stage, "size");
        cairn_workspace_end_step(stage->editor->workspace, "Resize the room");
    } else if (grip == CAIRN_GRIP_PART) {
        cairn_stage_write(stage, "at", "Move");
    } else {
        cairn_stage_write(stage, grip == CAIRN_GRIP_TURN ? "turn" : "radius",
                          grip == CAIRN_GRIP_TURN ? "Turn" : "Resize");
    }
}

void cairn_stage_take_pointer(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    stage->is_over = cairn_gui_last(gui).is_hovered;
    const cairn_gui_input input = cairn_gui_input_of(gui);
    const cairn_gui_press* button = &input.buttons[CAIRN_GUI_LEFT_BUTTON];
    const cairn_vec2 ground = cairn_viewport_ground_at(&stage->viewport, input.pointer);
    const char* dropped = cairn_gui_accept(gui, "presets");
    if (dropped != NULL) {
        cairn_stage_place(stage, cairn_name_of(dropped), cairn_stage_settle(stage, ground));
        stage->tool = CAIRN_TOOL_SELECT;
    }
    const bool picks = stage->tool == CAIRN_TOOL_SELECT || stage->tool == CAIRN_TOOL_POINTS;
    stage->hovered = stage->is_over && picks && stage->grip == CAIRN_GRIP_NONE
                         ? find_part(stage, input.pointer)
                         : (cairn_handle){0};
    if (stage->is_over && button->went_down) {
        press(stage, &input, ground);
    } else if (stage->grip != CAIRN_GRIP_NONE && button->has_dragged) {
        drag(stage, &input, ground);
    }
    if (stage->grip != CAIRN_GRIP_NONE && !button->is_down) {
        let_go(stage);
    }
}

static void turn_by(cairn_stage* stage, float degrees)
{
    cairn_stage_part part;
    if (cairn_staged_find(cairn_stage_subject(stage), stage->selected, &part) && part.turn != NULL &&
        cairn_stage_may_edit(stage)) {
        *part.turn = wrap_turn(*part.turn + degrees);
        cairn_stage_write(stage, "turn", "Turn");
    }
}

static void escape(cairn_stage* stage)
{
    if (stage->grip != CAIRN_GRIP_NONE) {
        stage->grip = CAIRN_GRIP_NONE;
        stage->revision = 0;
        stage->editor->is_moving = true;
    } else if (stage->tool != CAIRN_TOOL_SELECT) {
        stage->tool = CAIRN_TOOL_SELECT;
    } else {
        cairn_stage_select(stage, (cairn_handle){0});
    }
}

void cairn_stage_take_keys(cairn_stage* stage)
{
    const cairn_gui* gui = stage->editor->gui;
    const cairn_gui_input input = cairn_gui_input_of(gui);
    if (input.is_typing) {
        return;
    }
    if (cairn_gui_key_pressed(gui, CAIRN_GUI_ESCAPE)) {
        escape(stage);
    } else if (stage->grip != CAIRN_GRIP_NONE) {
        return;
    } else if (cairn_gui_key_pressed(gui, CAIRN_GUI_DELETE)) {
        cairn_stage_delete(stage);
    } else if (input.control && cairn_gui_key_pressed(gui, 'd')) {
        cairn_stage_duplicate(stage);
    } else if (!input.control && cairn_gui_key_pressed(gui, 'r')) {
        turn_by(stage, input.shift ? -turn_step : turn_step);
    } else if (!input.control && cairn_gui_key_pressed(gui, 'f')) {
        stage->framed = (cairn_vec2){0};
        stage->editor->is_moving = true;
    }
}
