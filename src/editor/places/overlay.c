// What is drawn over the picture: the bounds, the mesh, the routes and a handle for each part.
#include "base/number.h"
#include "editor/places/stage.h"

#include <cairn/systems.h>

#define RING_SIDES 40U

// In heights of text.
static const float dot_size = 0.22F;
static const float sign_size = 0.62F;
static const float knob_size = 0.36F;
static const float arrow_size = 0.5F;
static const float tag_padding = 0.3F;
static const float tag_rise = 1.6F;

// Pixels.
static const float thin = 1;
static const float medium = 1.6F;
static const float thick = 2.8F;

static const uint8_t faint = 70;
static const uint8_t soft = 150;
static const cairn_color shade = {12, 13, 16, 205};
static const cairn_color mesh_color = {130, 225, 255, 255};

// For what has no look of its own.
static const char* const signs[CAIRN_SHELF_COUNT] = {
    [CAIRN_SHELF_SCENERY] = "\u25c7",    [CAIRN_SHELF_SPAWNERS] = "+", [CAIRN_SHELF_SOUNDS] = "\u266a",
    [CAIRN_SHELF_DOORS] = "D",           [CAIRN_SHELF_STAIRS] = "S",   [CAIRN_SHELF_KEY_SPOTS] = "K",
    [CAIRN_SHELF_POPULATION_SPOTS] = "+"};

void cairn_stage_line(const cairn_stage* stage, cairn_vec2 from, cairn_vec2 to, cairn_color color,
                      float width)
{
    cairn_gui_draw_line(stage->editor->gui, cairn_stage_pixel(stage, from), cairn_stage_pixel(stage, to),
                        color, width);
}

cairn_box cairn_draw_tag(cairn_gui* gui, cairn_vec2 middle, cairn_color color, const char* text)
{
    const float padding = tag_padding * cairn_gui_em(gui);
    const cairn_vec2 half = cairn_vec2_scale(cairn_gui_measure(gui, 0, text), 0.5F);
    const cairn_box box = cairn_box_around(middle, cairn_vec2_make(half.x + padding, half.y + padding / 2));
    cairn_gui_draw_box(gui, box, shade, padding, 0);
    cairn_gui_draw_text(gui, cairn_vec2_subtract(middle, half), 0, color, text);
    return box;
}

static void draw_ring(const cairn_stage* stage, cairn_vec2 middle, float radius, cairn_color color,
                      float width)
{
    cairn_vec2 points[RING_SIDES];
    for (uint32_t i = 0; i < RING_SIDES; i++) {
        const cairn_vec2 out =
            cairn_vec2_scale(cairn_vec2_from_angle(2 * CAIRN_PI * (float)i / RING_SIDES), radius);
        points[i] = cairn_stage_pixel(stage, cairn_vec2_add(middle, out));
    }
    cairn_gui_draw_polygon(stage->editor->gui, points, RING_SIDES, color, width);
}

static void draw_footprint(const cairn_stage* stage, cairn_shape shape, cairn_pose pose, cairn_color color)
{
    static const cairn_vec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    if (shape.radius > 0) {
        draw_ring(stage, pose.position, shape.radius * pose.scale, color, medium);
    } else if (shape.half_size.x > 0) {
        cairn_vec2 points[CAIRN_COUNT_OF(corners)];
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
            const cairn_vec2 out = {corners[i].x * shape.half_size.x * pose.scale,
                                    corners[i].y * shape.half_size.y * pose.scale};
            points[i] = cairn_stage_pixel(
                stage,
                cairn_vec2_add(pose.position, cairn_vec2_turn(out, cairn_vec2_from_angle(pose.facing))));
        }
        cairn_gui_draw_polygon(stage->editor->gui, points, CAIRN_COUNT_OF(points), color, medium);
    }
}

static void draw_grid(const cairn_stage* stage)
{
    const cairn_vec2 low = stage->layout.low;
    const cairn_vec2 high = stage->layout.high;
    const cairn_color color = {255, 255, 255, 28};
    for (int32_t x = (int32_t)ceilf(low.x); (float)x <= high.x; x++) {
        cairn_stage_line(stage, cairn_vec2_make((float)x, low.y), cairn_vec2_make((float)x, high.y), color,
                         thin);
    }
    for (int32_t y = (int32_t)ceilf(low.y); (float)y <= high.y; y++) {
        cairn_stage_line(stage, cairn_vec2_make(low.x, (float)y), cairn_vec2_make(high.x, (float)y), color,
                         thin);
    }
}

static void draw_arrow(const cairn_stage* stage, cairn_vec2 from, cairn_vec2 to, cairn_color color)
{
    const float size = arrow_size * cairn_gui_em(stage->editor->gui);
    const cairn_vec2 span = cairn_vec2_subtract(cairn_stage_pixel(stage, to), cairn_stage_pixel(stage, from));
    const cairn_vec2 ahead = cairn_vec2_scale(cairn_vec2_normalize(span), size);
    const cairn_vec2 aside = {-ahead.y * 0.6F, ahead.x * 0.6F};
    const cairn_vec2 back = cairn_vec2_subtract(cairn_stage_pixel(stage, cairn_vec2_lerp(from, to, 0.5F)),
                                                cairn_vec2_scale(ahead, 0.5F));
    const cairn_vec2 points[] = {cairn_vec2_add(back, cairn_vec2_scale(ahead, 1.5F)),
                                 cairn_vec2_add(back, aside), cairn_vec2_subtract(back, aside)};
    if (cairn_vec2_length(span) > 4 * size) {
        cairn_gui_draw_polygon(stage->editor->gui, points, CAIRN_COUNT_OF(points), color, 0);
    }
}

static void draw_leg(const cairn_stage* stage, const cairn_stage_leg* leg)
{
    const cairn_color color = leg->arrives ? cairn_shelf_of(CAIRN_SHELF_ROUTES)->color : CAIRN_INK_ERROR;
    const cairn_vec2* points = leg->point_count > 0 ? &stage->layout.points.items[leg->first_point] : NULL;
    for (uint32_t i = 1; i < leg->point_count; i++) {
        cairn_stage_line(stage, points[i - 1], points[i], shade, thick + 2);
    }
    for (uint32_t i = 1; i < leg->point_count; i++) {
        cairn_stage_line(stage, points[i - 1], points[i], color, thick);
        draw_arrow(stage, points[i - 1], points[i], color);
    }
    if (leg->arrives) {
        return;
    }
    cairn_gui* gui = stage->editor->gui;
    if (points != NULL) {
        cairn_stage_line(stage, points[leg->point_count - 1], leg->goal, color, thin);
    }
    const cairn_vec2 below =
        cairn_vec2_add(cairn_stage_pixel(stage, leg->goal), cairn_vec2_make(0, tag_rise * cairn_gui_em(gui)));
    cairn_gui_announce(gui, "blocked", cairn_draw_tag(gui, below, color, "blocked"));
}

static bool is_reached(const cairn_stage* stage, cairn_handle waypoint)
{
    for (uint32_t i = 0; i < stage->layout.legs.count; i++) {
        const cairn_stage_leg* leg = &stage->layout.legs.items[i];
        if (leg->route.hash == waypoint.entry && leg->waypoint + 1 == waypoint.point && !leg->arrives) {
            return false;
        }
    }
    return true;
}

// What cannot be seen has a sign, which is empty for what can.
static cairn_words sign_of(const cairn_stage* stage, const cairn_stage_part* part, cairn_color* color)
{
    const cairn_registry* registry = cairn_stage_registry(stage);
    const cairn_shelf shelf =
        cairn_name_is_empty(part->preset) ? part->handle.shelf : cairn_shelf_for(registry, part->preset);
    *color = cairn_shelf_of(shelf)->color;
    if (shelf == CAIRN_SHELF_ROUTES) {
        *color = is_reached(stage, part->handle) ? *color : CAIRN_INK_ERROR;
        return cairn_worded("%u", part->handle.point);
    }
    return cairn_worded(
        "%s", signs[shelf] == NULL || cairn_preset_has(registry, part->preset, "body") ? "" : signs[shelf]);
}

static void draw_sign(cairn_gui* gui, cairn_vec2 pixel, const char* sign, cairn_color color, bool is_strong)
{
    const float em = cairn_gui_em(gui);
    if (*sign == '\0') {
        cairn_gui_draw_circle(gui, pixel, (is_strong ? knob_size : dot_size) * em + 1, shade, 0);
        cairn_gui_draw_circle(gui, pixel, (is_strong ? knob_size : dot_size) * em, color, 0);
        return;
    }
    cairn_gui_draw_circle(gui, pixel, sign_size * em, shade, 0);
    cairn_gui_draw_circle(gui, pixel, sign_size * em, color, is_strong ? thick : medium);
    cairn_gui_draw_text(gui,
                        cairn_vec2_subtract(pixel, cairn_vec2_scale(cairn_gui_measure(gui, 0, sign), 0.5F)),
                        0, color, sign);
}

void cairn_draw_marker(cairn_gui* gui, cairn_vec2 pixel, cairn_shelf shelf)
{
    draw_sign(gui, pixel, signs[shelf] != NULL ? signs[shelf] : "", cairn_shelf_of(shelf)->color, false);
}

// Shows all the ground that a part takes: each copy's obstacle, and its radius.
static void draw_extent(const cairn_stage* stage, const cairn_stage_part* part, cairn_color color)
{
    const cairn_registry* registry = cairn_stage_registry(stage);
    const cairn_shape shape =
        cairn_name_is_empty(part->preset) ? (cairn_shape){0} : cairn_preset_footprint(registry, part->preset);
    const float radius = part->radius != NULL
                             ? *part->radius
                             : cairn_preset_number(registry, part->preset, "spawner", "radius");
    cairn_pose pose;
    for (uint32_t i = 0; cairn_stage_copy_of(stage, part, i, &pose); i++) {
        draw_footprint(stage, shape, pose, color);
        if (radius > 0) {
            draw_ring(stage, pose.position, radius, color, medium);
        }
        if (i > 0) {
            cairn_gui_draw_circle(stage->editor->gui, cairn_stage_pixel(stage, pose.position),
                                  knob_size * cairn_gui_em(stage->editor->gui), color, medium);
        }
    }
}

static void draw_part(const cairn_stage* stage, const cairn_stage_part* part)
{
    cairn_gui* gui = stage->editor->gui;
    cairn_vec2 place;
    if (!cairn_stage_place_of(stage, part, &place)) {
        return;
    }
    const bool is_selected = cairn_handle_equals(part->handle, stage->selected);
    const bool is_strong = is_selected || cairn_handle_equals(part->handle, stage->hovered);
    const cairn_staged subject = cairn_stage_subject(stage);
    const char* source = cairn_part_source(stage->editor, subject, part->handle);
    cairn_color color;
    const cairn_words sign = sign_of(stage, part, &color);
    color = is_selected || cairn_handle_equals(cairn_handle_entry(part->handle), stage->selected)
                ? CAIRN_INK_ACCENT
                : cairn_see_through(color, source != NULL && !is_strong ? soft : UINT8_MAX);
    if (is_strong) {
        draw_extent(stage, part, color);
    } else if (part->handle.shelf == CAIRN_SHELF_CLEARINGS) {
        draw_ring(stage, place, *part->radius, cairn_see_through(color, faint), thin);
    }
    const cairn_vec2 pixel = cairn_stage_pixel(stage, place);
    const float em = cairn_gui_em(gui);
    draw_sign(gui, pixel, sign.text, color, is_strong);
    const cairn_words caption = cairn_part_caption(cairn_stage_registry(stage), subject, part->handle);
    cairn_gui_announce(gui, cairn_worded("handle %s", caption.text).text,
                       cairn_box_around(pixel, cairn_vec2_make(sign_size * em, sign_size * em)));
    if (is_strong && stage->grip != CAIRN_GRIP_TURN) {
        const cairn_words tag = source != NULL ? cairn_worded("%s, from %s", caption.text, source) : caption;
        cairn_draw_tag(gui, cairn_vec2_make(pixel.x, pixel.y - tag_rise * em), color, tag.text);
    }
}

static void draw_knobs(const cairn_stage* stage)
{
    static const char* const labels[] = {[CAIRN_GRIP_TURN] = "turn knob",
                                         [CAIRN_GRIP_RADIUS] = "radius knob",
                                         [CAIRN_GRIP_SIZE] = "size knob"};
    cairn_gui* gui = stage->editor->gui;
    const float size = knob_size * cairn_gui_em(gui);
    for (cairn_grip grip = CAIRN_GRIP_TURN; grip <= CAIRN_GRIP_SIZE; grip++) {
        cairn_vec2 knob;
        cairn_stage_part part;
        cairn_vec2 place;
        if (!cairn_stage_knob(stage, grip, &knob)) {
            continue;
        }
        if (grip == CAIRN_GRIP_TURN &&
            cairn_staged_find(cairn_stage_subject(stage), stage->selected, &part) &&
            cairn_stage_place_of(stage, &part, &place)) {
            cairn_gui_draw_line(gui, cairn_stage_pixel(stage, place), knob, CAIRN_INK_ACCENT, medium);
        }
        const cairn_box box = cairn_box_around(knob, cairn_vec2_make(size, size));
        cairn_gui_draw_box(gui, box, shade, grip == CAIRN_GRIP_TURN ? size : 0, 0);
        cairn_gui_draw_box(gui, box, CAIRN_INK_ACCENT, grip == CAIRN_GRIP_TURN ? size : 0, medium);
        cairn_gui_announce(gui, labels[grip], box);
    }
}

static cairn_words hint_of(const cairn_stage* stage, cairn_vec2 ground)
{
    if (stage->layout.trouble.text[0] != '\0') {
        return stage->layout.trouble;
    }
    if (stage->tool == CAIRN_TOOL_PLACE) {
        return cairn_worded("Click to place %s. With Shift, place several. Escape stops.",
                            cairn_registry_spell(cairn_stage_registry(stage), stage->preset));
    }
    if (stage->tool != CAIRN_TOOL_SELECT) {
        return cairn_worded("%s Escape stops.", stage->tool == CAIRN_TOOL_PAINT
                                                    ? "Drag over the cells to paint them."
                                                    : "Click to add a point after the selected one.");
    }
    const cairn_vec2 point = cairn_stage_settle(stage, ground);
    if (stage->is_over || stage->grip != CAIRN_GRIP_NONE) {
        return cairn_worded("[%s, %s]", cairn_format_float(point.x).text, cairn_format_float(point.y).text);
    }
    return stage->layout.mesh.count > 0 ? cairn_worded("The mesh is for a walker of radius %s m.",
                                                       cairn_format_float(stage->layout.mesh_radius).text)
                                        : cairn_worded("The wheel zooms, and the right button pans.");
}

static void draw_hint(const cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    const cairn_box box = stage->viewport.box;
    const cairn_vec2 ground = cairn_viewport_ground_at(&stage->viewport, cairn_gui_input_of(gui).pointer);
    const cairn_words hint = hint_of(stage, ground);
    const float em = cairn_gui_em(gui);
    const cairn_vec2 middle = {box.left + cairn_gui_measure(gui, 0, hint.text).x / 2 + em * 2 * tag_padding,
                               box.top + box.height - em};
    cairn_gui_announce(
        gui, hint.text,
        cairn_draw_tag(gui, middle,
                       stage->layout.trouble.text[0] != '\0' ? CAIRN_INK_WARNING : CAIRN_INK_TEXT,
                       hint.text));
    if (stage->tool == CAIRN_TOOL_PLACE) {
        const cairn_pose pose = {cairn_stage_settle(stage, ground), 0, 1};
        draw_footprint(stage, cairn_preset_footprint(cairn_stage_registry(stage), stage->preset), pose,
                       CAIRN_INK_ACCENT);
        draw_sign(gui, cairn_stage_pixel(stage, pose.position), "", CAIRN_INK_ACCENT, true);
    }
}

void cairn_draw_overlay(const cairn_stage* stage)
{
    const cairn_stage_layout* layout = &stage->layout;
    if (stage->snaps || stage->tool == CAIRN_TOOL_PAINT) {
        draw_grid(stage);
    }
    for (uint32_t i = 0; i < layout->mesh.count; i++) {
        const cairn_mesh_edge* edge = &layout->mesh.items[i];
        cairn_stage_line(stage, edge->from, edge->to,
                         cairn_see_through(mesh_color, edge->is_wall ? soft : faint / 2),
                         edge->is_wall ? medium : thin);
    }
    if (stage->form == CAIRN_STAGE_ROOM) {
        cairn_draw_walls(stage);
    }
    for (uint32_t i = 0; i < layout->legs.count; i++) {
        draw_leg(stage, &layout->legs.items[i]);
    }
    for (uint32_t i = 0; i < layout->parts.count; i++) {
        draw_part(stage, &layout->parts.items[i]);
    }
    draw_knobs(stage);
    draw_hint(stage);
}
