#include "editor/view/viewport.h"

static const float nearest = 3;    // Metres.
static const float furthest = 600; // Metres.
static const float zoom_step = 0.85F;
static const float clear_air = 1.5F; // Of the camera's distance: how far from the focus there is no fog.

static const cairn_color work_light = {235, 238, 245, 255};
static const float work_sky = 0.75F;
static const float work_moon = 1.1F;

// Fog is pushed back as far as the camera is, or it would hide what the camera backed away to see.
static void fit_lens(cairn_ambience* ambience, cairn_lens lens)
{
    ambience->camera_pitch = lens.pitch > 0 ? lens.pitch : ambience->camera_pitch;
    if (lens.distance > 0) {
        const float further = cairn_max(lens.distance / ambience->camera_distance, 1);
        ambience->fog_start *= further;
        ambience->fog_end *= further;
        ambience->camera_distance = lens.distance;
    }
}

static void brighten(cairn_ambience* ambience)
{
    ambience->sky_color = work_light;
    ambience->sky_intensity = work_sky;
    ambience->moon_color = work_light;
    ambience->moon_intensity = work_moon;
    ambience->exposure = 1;
    ambience->mist = 0;
    ambience->motes = 0;
    ambience->fog_start = clear_air * ambience->camera_distance;
    ambience->fog_end = 2 * ambience->fog_start;
}

cairn_ambience cairn_viewport_ambience(const cairn_viewport* viewport, const cairn_scene* scene)
{
    cairn_ambience ambience = viewport->ambience != NULL ? *viewport->ambience : cairn_scene_ambience(scene);
    fit_lens(&ambience, viewport->lens);
    if (viewport->is_bright) {
        brighten(&ambience);
        ambience.vignette = 0;
    }
    if (!viewport->cuts_away) {
        ambience.cutaway_height = furthest;
        ambience.see_through = 0;
    }
    return ambience;
}

static void draw(cairn_editor* editor, cairn_viewport* viewport, const cairn_exposure* exposure,
                 uint64_t stamp)
{
    uint64_t key = cairn_mix(cairn_mix(stamp, exposure->width), exposure->height);
    key = cairn_value_hash(CAIRN_TYPE(cairn_ambience), exposure->ambience, key);
    key = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &exposure->scene->focus, key);
    if (viewport->plate != NULL && key == viewport->drawn) {
        return;
    }
    viewport->drawn = key;
    cairn_report report = {.allocator = editor->allocator};
    const cairn_status status = cairn_plate_draw(editor->renderer, &viewport->plate, exposure, &report);
    if (report.count > 0) {
        cairn_editor_say(editor, report.messages[0].severity, report.messages[0].text);
    } else if (status != CAIRN_OK) {
        cairn_editor_say(editor, CAIRN_ERROR, cairn_status_text(status));
    }
    cairn_report_free(&report);
}

void cairn_viewport_show(cairn_editor* editor, cairn_viewport* viewport, const char* id, cairn_vec2 size,
                         const cairn_scene* scene, uint64_t stamp)
{
    cairn_gui_surface(editor->gui, id, size);
    const cairn_box box = cairn_gui_last(editor->gui).box;
    const cairn_ambience ambience = cairn_viewport_ambience(viewport, scene);
    viewport->box = box;
    viewport->camera = (cairn_camera){scene->focus, ambience.camera_pitch, ambience.camera_distance,
                                      ambience.field_of_view, box};
    if (editor->renderer != NULL) {
        const cairn_exposure exposure = {
            .scene = scene,
            .ambience = &ambience,
            .revision = cairn_workspace_revision(editor->workspace),
            .width = (uint32_t)cairn_clamp(roundf(box.width), 1, CAIRN_MAX_PICTURE_SIDE),
            .height = (uint32_t)cairn_clamp(roundf(box.height), 1, CAIRN_MAX_PICTURE_SIDE),
            .is_smooth = viewport->is_smooth};
        draw(editor, viewport, &exposure, stamp);
    }
    const cairn_texture texture = {cairn_plate_texture(viewport->plate)};
    if (texture.name != 0) {
        cairn_gui_draw_texture(editor->gui, box, texture);
    } else {
        cairn_gui_draw_box(editor->gui, box, CAIRN_INK_WELL, 0, 0);
    }
}

void cairn_viewport_free(cairn_editor* editor, cairn_viewport* viewport)
{
    cairn_plate_destroy(editor->renderer, viewport->plate);
    viewport->plate = NULL;
}

cairn_vec2 cairn_viewport_ground_at(const cairn_viewport* viewport, cairn_vec2 pixel)
{
    return viewport->camera.distance > 0 ? cairn_camera_ground_at(&viewport->camera, pixel) : (cairn_vec2){0};
}

cairn_vec2 cairn_viewport_pixel_of(const cairn_viewport* viewport, cairn_vec2 ground, float height)
{
    return viewport->camera.distance > 0 ? cairn_camera_pixel_of(&viewport->camera, ground, height)
                                         : (cairn_vec2){0};
}

void cairn_viewport_steer(cairn_editor* editor, cairn_viewport* viewport, cairn_vec2* focus)
{
    const cairn_gui_item surface = cairn_gui_last(editor->gui);
    const cairn_gui_input input = cairn_gui_input_of(editor->gui);
    const bool zooms = surface.is_hovered && input.wheel != 0;
    const bool pans = surface.is_held && (input.buttons[CAIRN_GUI_RIGHT_BUTTON].has_dragged ||
                                          input.buttons[CAIRN_GUI_MIDDLE_BUTTON].has_dragged);
    if (!zooms && !pans) {
        return;
    }
    // The ground that was under the pointer stays under it.
    cairn_camera after = viewport->camera;
    if (zooms) {
        after.distance = cairn_clamp(after.distance * powf(zoom_step, input.wheel), nearest, furthest);
        viewport->lens.distance = after.distance;
    }
    const cairn_vec2 was = pans ? cairn_vec2_subtract(input.pointer, input.moved) : input.pointer;
    const cairn_vec2 slip = cairn_vec2_subtract(cairn_camera_ground_at(&viewport->camera, was),
                                                cairn_camera_ground_at(&after, input.pointer));
    *focus = cairn_vec2_add(*focus, slip);
    editor->is_moving = true;
}
