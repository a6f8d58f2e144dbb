#include "editor/places/stage.h"

#include <stdio.h>
#include <string.h>

static const float pitch = 66;       // Degrees.
static const float margin = 1.16F;   // How much more than the subject the view holds.
static const float least_span = 6;   // Metres.
static const float near_edge = 0.3F; // Of the depth: how much nearer the camera the south side is.

static const cairn_type* const types[] = {[CAIRN_STAGE_TILE] = CAIRN_TYPE(cairn_tile),
                                          [CAIRN_STAGE_LANDMARK] = CAIRN_TYPE(cairn_landmark),
                                          [CAIRN_STAGE_ROOM] = CAIRN_TYPE(cairn_room)};

const char* cairn_stage_kind(cairn_stage_form form)
{
    static const char* const kinds[] = {
        [CAIRN_STAGE_TILE] = "tiles", [CAIRN_STAGE_LANDMARK] = "landmarks", [CAIRN_STAGE_ROOM] = "rooms"};
    return kinds[form];
}

cairn_staged cairn_stage_subject(const cairn_stage* stage)
{
    return (cairn_staged){cairn_stage_kind(stage->form), stage->id, types[stage->form],
                          stage->has_draft ? &stage->draft : NULL};
}

cairn_staged cairn_stage_written(const cairn_stage* stage)
{
    cairn_staged subject = cairn_stage_subject(stage);
    const cairn_definition* definition =
        cairn_content_find(cairn_editor_content(stage->editor), subject.kind, subject.id);
    subject.value = definition != NULL ? definition->value : NULL;
    return subject;
}

static void drop_draft(cairn_stage* stage)
{
    if (stage->has_draft) {
        cairn_value_free(stage->editor->allocator, types[stage->form], &stage->draft);
    }
    stage->has_draft = false;
    stage->has_changed = false;
    stage->layout.parts.count = 0;
    stage->grip = CAIRN_GRIP_NONE;
    memset(stage->cells, 0, sizeof stage->cells);
}

// A drag outlasts a change to anything else, such as the end of the slow checks.
static void copy_draft(cairn_stage* stage)
{
    const cairn_staged written = cairn_stage_written(stage);
    const uint64_t hash = written.value != NULL ? cairn_value_hash(written.type, written.value, 1) : 0;
    stage->is_stale = true;
    if (stage->grip != CAIRN_GRIP_NONE && hash == stage->copied) {
        return;
    }
    drop_draft(stage);
    stage->copied = hash;
    stage->has_draft = written.value != NULL;
    if (stage->has_draft &&
        !cairn_value_copy(stage->editor->allocator, written.type, &stage->draft, written.value)) {
        drop_draft(stage);
    }
    cairn_stage_part part;
    if (stage->has_draft && !cairn_staged_find(written, stage->selected, &part)) {
        stage->selected = (cairn_handle){0};
    }
}

void cairn_stage_open(cairn_stage* stage, cairn_stage_form form, const char* id)
{
    stage->cast.allocator = stage->editor->allocator;
    stage->layout.placements.allocator = stage->editor->allocator;
    const bool is_another = form != stage->form || strcmp(id, stage->id) != 0;
    if (is_another) {
        drop_draft(stage);
        stage->form = form;
        snprintf(stage->id, sizeof stage->id, "%s", id);
        stage->revision = 0;
        stage->framed = (cairn_vec2){0};
        stage->is_steered = false;
        stage->tool = CAIRN_TOOL_SELECT;
        cairn_stage_select(stage, (cairn_handle){0});
        memset(stage->guests, 0, sizeof stage->guests);
    }
    const uint64_t revision = cairn_workspace_revision(stage->editor->workspace);
    if (stage->revision != revision) {
        stage->revision = revision;
        cairn_cast_forget(&stage->cast);
        copy_draft(stage);
    }
    if (is_another) {
        stage->shows_mesh = cairn_staged_count(cairn_stage_subject(stage), CAIRN_SHELF_ROUTES) > 0;
    }
    if (stage->is_stale) {
        cairn_lay_out_stage(stage);
    }
}

void cairn_stage_select(cairn_stage* stage, cairn_handle handle)
{
    stage->is_stale = stage->is_stale || !cairn_handle_equals(stage->selected, handle);
    stage->selected = handle;
    stage->has_edge = false;
    stage->editor->is_moving = true;
}

void cairn_stage_select_at(cairn_stage* stage, cairn_place place)
{
    for (uint32_t i = 0; i < stage->layout.parts.count && place.file != NULL; i++) {
        const cairn_handle handle = stage->layout.parts.items[i].handle;
        const cairn_origin* origin = cairn_part_origin(stage->editor, cairn_stage_subject(stage), handle);
        if (origin != NULL && origin->place.line == place.line && origin->place.column <= place.column &&
            origin->place.file != NULL && strcmp(origin->place.file, place.file) == 0) {
            cairn_stage_select(stage, handle);
        }
    }
}

// The box round the subject and the tiles alongside.
static void find_bounds(const cairn_stage* stage, cairn_vec2* low, cairn_vec2* high)
{
    *low = stage->layout.low;
    *high = stage->layout.high;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const cairn_vec2 out = cairn_vec2_scale(cairn_side_outward(side), stage->layout.tile_size);
        cairn_vec2* corner = side == CAIRN_NORTH || side == CAIRN_WEST ? low : high;
        for (uint32_t cell = 0; cell < CAIRN_MAX_LANDMARK_SIDE; cell++) {
            if (!cairn_name_is_empty(stage->guests[side][cell].tile)) {
                *corner = cairn_vec2_add(*corner, out);
                break;
            }
        }
    }
}

static void fit_view(cairn_stage* stage, const cairn_scene* scene, cairn_vec2 size)
{
    cairn_vec2 low;
    cairn_vec2 high;
    find_bounds(stage, &low, &high);
    const cairn_vec2 span = {cairn_max(high.x - low.x, least_span), cairn_max(high.y - low.y, least_span)};
    const cairn_vec2 half_view =
        cairn_vec2_from_angle(cairn_scene_ambience(scene).field_of_view * CAIRN_RADIANS_PER_DEGREE / 2);
    const cairn_vec2 slope = cairn_vec2_from_angle(pitch * CAIRN_RADIANS_PER_DEGREE);
    const float height = cairn_max(span.y * slope.y, span.x * size.y / size.x);
    stage->viewport.lens =
        (cairn_lens){pitch, margin * height / 2 * half_view.x / half_view.y + near_edge * span.y};
    stage->focus = cairn_vec2_lerp(low, high, 0.5F);
    stage->focus.y += CAIRN_FOCUS_HEIGHT * slope.x / slope.y;
    stage->framed = size;
    stage->is_steered = false;
}

static void show_picture(cairn_stage* stage)
{
    const cairn_box room = cairn_gui_room(stage->editor->gui);
    const cairn_vec2 size = {cairn_max(room.width, 1), cairn_max(room.height, 1)};
    const cairn_cast_list* shown = &stage->cast.shown;
    cairn_scene scene = {.registry = cairn_stage_registry(stage),
                         .ambience = stage->layout.ambience,
                         .figures = shown->figures.items,
                         .figure_count = shown->figures.count,
                         .lamps = shown->lamps.items,
                         .lamp_count = shown->lamps.count};
    if (cairn_vec2_is_zero(stage->framed) ||
        (!stage->is_steered && cairn_vec2_distance(stage->framed, size) > 0)) {
        fit_view(stage, &scene, size);
    }
    scene.focus = stage->focus;
    stage->viewport.is_bright = !stage->has_game_light;
    cairn_viewport_show(stage->editor, &stage->viewport, "stage", size, &scene, stage->layout.stamp);
    cairn_viewport_steer(stage->editor, &stage->viewport, &stage->focus);
    stage->is_steered = stage->is_steered || cairn_vec2_distance(scene.focus, stage->focus) > 0;
}

void cairn_show_stage(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    if (!stage->has_draft) {
        const bool exists = cairn_content_find(cairn_editor_content(stage->editor),
                                               cairn_stage_kind(stage->form), stage->id) != NULL;
        cairn_gui_paragraph(
            gui, CAIRN_INK_DIM,
            exists ? "It has errors, so it cannot be set out. Mend them in the form on the right, or undo."
                   : "Choose one from the list, or add one.");
        return;
    }
    cairn_show_stage_tools(stage);
    if (stage->is_stale) {
        cairn_lay_out_stage(stage);
    }
    show_picture(stage);
    cairn_stage_take_pointer(stage);
    cairn_gui_begin_clip(gui, stage->viewport.box);
    cairn_draw_overlay(stage);
    if (stage->form != CAIRN_STAGE_ROOM) {
        cairn_show_edges(stage);
    }
    cairn_gui_end_clip(gui);
    cairn_stage_take_keys(stage);
}

void cairn_stage_free(cairn_stage* stage)
{
    drop_draft(stage);
    cairn_stage_layout_free(stage);
    cairn_cast_free(&stage->cast);
    cairn_viewport_free(stage->editor, &stage->viewport);
    CAIRN_ARRAY_FREE(stage->editor->allocator, &stage->palette.presets);
}
