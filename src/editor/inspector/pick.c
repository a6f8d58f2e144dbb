// Entities in the picture: which is under the pointer, and which is selected.
#include "editor/inspector/parts.h"

#include "systems/motion/place.h"

enum {
    RING_POINTS = 28
};

// Metres. Each figure is taken for a post of one size, which is near enough to tell neighbours apart.
static const float post_height = 1.3F;
static const float post_reach = 0.8F;
static const float scenery_handicap = 0.35F; // So that a creature wins over the grass that it stands in.
static const float ring_radius = 0.65F;
static const float ring_width = 2; // Pixels.

// In metres, as they look there.
static float distance_from(const cairn_inspected_picture* picture, const cairn_figure* figure,
                           cairn_vec2 pointer)
{
    const cairn_vec2 foot = picture->project(picture->context, figure->position, figure->lift);
    const cairn_vec2 head = picture->project(picture->context, figure->position,
                                             figure->lift + (figure->lies ? 0 : post_height * figure->scale));
    const cairn_vec2 beside = picture->project(
        picture->context, cairn_vec2_add(figure->position, cairn_vec2_make(1, 0)), figure->lift);
    const cairn_vec2 up = cairn_vec2_subtract(head, foot);
    const float along =
        cairn_vec2_dot(cairn_vec2_subtract(pointer, foot), up) / cairn_max(cairn_vec2_dot(up, up), 1);
    return cairn_vec2_distance(pointer, cairn_vec2_lerp(foot, head, cairn_clamp(along, 0, 1))) /
           cairn_max(cairn_vec2_distance(foot, beside), 1);
}

static const cairn_figure* figure_under(const cairn_inspector* inspector,
                                        const cairn_inspected_picture* picture, cairn_vec2 pointer)
{
    const cairn_figure* nearest = NULL;
    float least = post_reach;
    for (uint32_t i = 0; i < picture->scene->figure_count; i++) {
        const cairn_figure* figure = &picture->scene->figures[i];
        if (figure->holder != 0 || !cairn_world_is_alive(inspector->world, figure->entity)) {
            continue;
        }
        const float distance =
            distance_from(picture, figure, pointer) +
            (cairn_stands_as_placed(inspector->world, figure->entity) ? scenery_handicap : 0);
        nearest = distance < least ? figure : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

static void draw_ring(cairn_gui* gui, const cairn_inspected_picture* picture, cairn_vec2 middle,
                      cairn_color color)
{
    cairn_vec2 points[RING_POINTS];
    for (uint32_t i = 0; i < RING_POINTS; i++) {
        const cairn_vec2 out = cairn_vec2_from_angle(2 * CAIRN_PI * (float)i / RING_POINTS);
        points[i] =
            picture->project(picture->context, cairn_vec2_add(middle, cairn_vec2_scale(out, ring_radius)), 0);
    }
    cairn_gui_draw_polygon(gui, points, RING_POINTS, color, ring_width);
}

static void ring_selected(const cairn_inspector* inspector, const cairn_inspected_picture* picture)
{
    const cairn_scene* scene = picture->scene;
    cairn_locate_query place = cairn_inspector_locate(inspector, inspector->selected);
    for (uint32_t i = 0; i < scene->figure_count; i++) {
        if (scene->figures[i].holder == 0 &&
            cairn_entity_equals(scene->figures[i].entity, inspector->selected)) {
            place.position = scene->figures[i].position; // It is between two frames.
        }
    }
    if (place.found && cairn_vec2_distance(place.position, scene->focus) <
                           cairn_scene_reach(scene, (uint32_t)cairn_max(picture->box.width, 1),
                                             (uint32_t)cairn_max(picture->box.height, 1))) {
        draw_ring(inspector->gui, picture, place.position, CAIRN_INK_ACCENT);
    }
}

bool cairn_inspector_mark_picture(cairn_inspector* inspector, const cairn_inspected_picture* picture)
{
    cairn_gui* gui = inspector->gui;
    const cairn_gui_input input = cairn_gui_input_of(gui);
    const cairn_figure* under =
        picture->takes_pointer ? figure_under(inspector, picture, input.pointer) : NULL;
    cairn_gui_begin_clip(gui, picture->box);
    if (under != NULL) {
        draw_ring(gui, picture, under->position, CAIRN_INK_DIM);
    }
    ring_selected(inspector, picture);
    cairn_gui_end_clip(gui);
    if (under != NULL) {
        cairn_gui_tooltip(gui, cairn_caption_entity(inspector, under->entity).text);
        if (input.buttons[CAIRN_GUI_LEFT_BUTTON].went_down) {
            cairn_inspector_select(inspector, under->entity);
        }
    }
    return under != NULL;
}
