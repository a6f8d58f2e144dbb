// Gizmos are projected here and drawn flat, at the output's own size, so a line has one width near and far
// and at either quality. Fills go first, then a dark rim for each strong line, then the lines, and labels on
// top.
#include "render/overlay.h"

#include <string.h>

enum {
    FEWEST_SIDES = 24, // Of a circle.
    MOST_SIDES = 256,
    LEAST_TEXT = 11, // Pixels.
    MOST_TEXT = 48,
    LABEL_TRIES = 4,
    MOST_TIDY_LABELS = 128, // Later ones may overlap.
};

// Pixels, in a picture of the usual height.
static const float usual_height = 720;
static const float least_unit = 0.75F;
static const float rim_width = 1;
static const float least_rimmed_width = 1.5F;
static const float head_length = 7;
static const float text_size = 15;
static const float label_lift = 6;

static const float head_length_in_widths = 2.5F;
static const float head_spread = 0.45F;    // Half its width, for each pixel of length.
static const float sides_by_radius = 32;   // For the root of a metre.
static const float same_spot = 0.01F;      // Metres.
static const float plate_height = 1.25F;   // Lines of text.
static const float plate_overhang = 0.25F; // Lines of text by which it reaches into its plate's round ends.
static const double guard_band = 64;       // Pixels round the picture in which lines are still drawn.
static const cairn_color rim_color = {6, 8, 14, 150};
static const cairn_color plate_color = {8, 10, 18, 205};

typedef struct plate {
    cairn_vec2 middle;
    float width;
    const cairn_gizmo* label;
} plate;

typedef struct page {
    cairn_ink* ink;
    const cairn_view* view;
    cairn_vec2 size;
    float unit; // Pixels to one of the usual picture's.
    cairn_lettering lettering;
    plate plates[MOST_TIDY_LABELS];
    uint32_t plate_count;
} page;

// Pixels times depth. Doubles keep the visible part of a very long line in its place.
typedef struct seen {
    double x;
    double y;
    double depth;
} seen;

static seen project(const page* sheet, cairn_vec2 position)
{
    const mat4s* transform = &sheet->view->transform;
    const double east = (double)position.x - (double)sheet->view->focus.x;
    const double south = (double)position.y - (double)sheet->view->focus.y;
    double clip[4];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(clip); i++) {
        clip[i] = (double)transform->raw[0][i] * east + (double)transform->raw[2][i] * south +
                  (double)transform->raw[3][i];
    }
    return (seen){(clip[3] + clip[0]) * (double)sheet->size.x / 2,
                  (clip[3] - clip[1]) * (double)sheet->size.y / 2, clip[3]};
}

// How far inside one of the four edges of the guard band. What is behind the camera is outside some.
static double inside(const page* sheet, seen point, uint32_t edge)
{
    const double along = edge < 2 ? point.x : point.y;
    const double size = (double)(edge < 2 ? sheet->size.x : sheet->size.y);
    return (edge % 2 == 0 ? along : size * point.depth - along) + guard_band * point.depth;
}

static cairn_vec2 pixel_between(seen from, seen to, double fraction)
{
    const double depth = from.depth + (to.depth - from.depth) * fraction;
    return cairn_vec2_make((float)((from.x + (to.x - from.x) * fraction) / depth),
                           (float)((from.y + (to.y - from.y) * fraction) / depth));
}

// The part of a line on the ground that shows, if any.
static bool project_line(const page* sheet, cairn_vec2 start, cairn_vec2 end, cairn_vec2 pixels[2])
{
    const seen from = project(sheet, start);
    const seen to = project(sheet, end);
    double enters = 0;
    double leaves = 1;
    for (uint32_t edge = 0; edge < 4; edge++) {
        const double first = inside(sheet, from, edge);
        const double last = inside(sheet, to, edge);
        if (first < 0 && last < 0) {
            return false;
        }
        enters = first < 0 ? fmax(enters, first / (first - last)) : enters;
        leaves = last < 0 ? fmin(leaves, first / (first - last)) : leaves;
    }
    pixels[0] = pixel_between(from, to, enters);
    pixels[1] = pixel_between(from, to, leaves);
    return enters <= leaves && isfinite(cairn_vec2_distance(pixels[0], pixels[1]));
}

static void fill_triangle(const page* sheet, const cairn_gizmo* gizmo)
{
    cairn_stroke stroke = {.color = gizmo->color, .kind = CAIRN_STROKE_TRIANGLE};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(stroke.points); i++) {
        const seen corner = project(sheet, gizmo->points[i]);
        stroke.points[i] = (cairn_vec3){(float)corner.x, (float)corner.y, (float)corner.depth};
    }
    cairn_ink_stroke(sheet->ink, stroke);
}

static void trace_circle(const page* sheet, const cairn_gizmo* gizmo, float width, cairn_color color)
{
    const uint32_t sides =
        (uint32_t)cairn_clamp(sides_by_radius * sqrtf(gizmo->radius), FEWEST_SIDES, MOST_SIDES);
    cairn_vec2 last = {gizmo->points[0].x + gizmo->radius, gizmo->points[0].y};
    for (uint32_t i = 1; i <= sides; i++) {
        const cairn_vec2 outward = cairn_vec2_from_angle(2 * CAIRN_PI * (float)(i % sides) / (float)sides);
        const cairn_vec2 next = cairn_vec2_add(gizmo->points[0], cairn_vec2_scale(outward, gizmo->radius));
        cairn_vec2 pixels[2];
        if (project_line(sheet, last, next, pixels)) {
            // Round ends would show as beads through a thin color.
            cairn_ink_line(sheet->ink,
                           color.alpha == UINT8_MAX ? CAIRN_STROKE_ROUND_LINE : CAIRN_STROKE_CUT_LINE,
                           pixels[0], pixels[1], width, color);
        }
        last = next;
    }
}

static void trace_line(const page* sheet, const cairn_gizmo* gizmo, float width, cairn_color color)
{
    cairn_vec2 pixels[2];
    if (!project_line(sheet, gizmo->points[0], gizmo->points[1], pixels)) {
        return;
    }
    cairn_ink_line(sheet->ink, CAIRN_STROKE_ROUND_LINE, pixels[0], pixels[1], width, color);
    if (gizmo->kind == CAIRN_GIZMO_ARROW) {
        const float length =
            (head_length + head_length_in_widths * cairn_clamp(gizmo->width, 0, head_length)) * sheet->unit;
        const cairn_vec2 back =
            cairn_vec2_scale(cairn_vec2_normalize(cairn_vec2_subtract(pixels[0], pixels[1])), length);
        for (int32_t side = -1; side <= 1; side += 2) {
            const cairn_vec2 barb = cairn_vec2_turn(back, cairn_vec2_make(1, head_spread * (float)side));
            cairn_ink_line(sheet->ink, CAIRN_STROKE_ROUND_LINE, pixels[1], cairn_vec2_add(pixels[1], barb),
                           width, color);
        }
    }
}

static void trace(const page* sheet, const cairn_gizmo* gizmo, bool is_rim)
{
    if (gizmo->kind == CAIRN_GIZMO_TRIANGLE || gizmo->kind == CAIRN_GIZMO_LABEL ||
        (is_rim && (gizmo->width < least_rimmed_width || gizmo->color.alpha < UINT8_MAX))) {
        return;
    }
    const float width =
        (cairn_clamp(gizmo->width, 0, CAIRN_MAX_GIZMO_WIDTH) + (is_rim ? 2 * rim_width : 0)) * sheet->unit;
    (gizmo->kind == CAIRN_GIZMO_CIRCLE ? trace_circle : trace_line)(sheet, gizmo, width,
                                                                    is_rim ? rim_color : gizmo->color);
}

static void write_on_plate(const page* sheet, plate where, const char* text, cairn_color color)
{
    const float line = (float)sheet->lettering.size;
    const cairn_vec2 half = {cairn_max(where.width / 2 - plate_overhang * line, 0), 0};
    cairn_ink_line(sheet->ink, CAIRN_STROKE_ROUND_LINE, cairn_vec2_subtract(where.middle, half),
                   cairn_vec2_add(where.middle, half), plate_height * line, plate_color);
    cairn_ink_text(sheet->ink, sheet->lettering,
                   cairn_vec2_subtract(where.middle, cairn_vec2_make(where.width / 2, line / 2)), text,
                   color);
}

static const plate* plate_under(const page* sheet, plate wanted, float height)
{
    for (uint32_t i = 0; i < sheet->plate_count; i++) {
        const cairn_vec2 apart = cairn_vec2_subtract(sheet->plates[i].middle, wanted.middle);
        if (fabsf(apart.y) < height &&
            fabsf(apart.x) < (sheet->plates[i].width + wanted.width + height) / 2) {
            return &sheet->plates[i];
        }
    }
    return NULL;
}

// A label that would cover an earlier one moves up, unless it only repeats that.
static void write_label(page* sheet, const cairn_gizmo* gizmo)
{
    cairn_vec2 pixels[2];
    if (gizmo->text == NULL || *gizmo->text == '\0' ||
        !project_line(sheet, gizmo->points[0], gizmo->points[0], pixels)) {
        return;
    }
    const float height = plate_height * (float)sheet->lettering.size;
    plate where = {{pixels[0].x, pixels[0].y - label_lift * sheet->unit - height / 2},
                   cairn_ink_text_width(sheet->ink, sheet->lettering, gizmo->text),
                   gizmo};
    const plate* under = NULL;
    for (uint32_t i = 0; i < LABEL_TRIES && (under = plate_under(sheet, where, height)) != NULL; i++) {
        if (cairn_vec2_distance(under->label->points[0], gizmo->points[0]) < same_spot &&
            strcmp(under->label->text, gizmo->text) == 0) {
            return;
        }
        where.middle.y = under->middle.y - height - 1;
    }
    if (sheet->plate_count < MOST_TIDY_LABELS) {
        sheet->plates[sheet->plate_count++] = where;
    }
    write_on_plate(sheet, where, gizmo->text, gizmo->color);
}

void cairn_overlay_draw(cairn_ink* ink, const GLuint* programs, const cairn_scene* scene,
                        const cairn_view* view, cairn_vec2 size)
{
    const cairn_gizmo* gizmos = scene->gizmos;
    if (scene->gizmo_count == 0) {
        return;
    }
    page sheet = {
        .ink = ink, .view = view, .size = size, .unit = cairn_max(size.y / usual_height, least_unit)};
    sheet.lettering = (cairn_lettering){
        .font = CAIRN_FONT_BOLD, .size = (int32_t)cairn_clamp(text_size * sheet.unit, LEAST_TEXT, MOST_TEXT)};
    cairn_ink_begin(ink, programs, size);
    for (uint32_t i = 0; i < scene->gizmo_count; i++) {
        if (gizmos[i].kind == CAIRN_GIZMO_TRIANGLE) {
            fill_triangle(&sheet, &gizmos[i]);
        }
    }
    for (uint32_t i = 0; i < scene->gizmo_count; i++) {
        trace(&sheet, &gizmos[i], true);
    }
    for (uint32_t i = 0; i < scene->gizmo_count; i++) {
        trace(&sheet, &gizmos[i], false);
    }
    for (uint32_t i = 0; i < scene->gizmo_count; i++) {
        if (gizmos[i].kind == CAIRN_GIZMO_LABEL) {
            write_label(&sheet, &gizmos[i]);
        }
    }
    cairn_ink_end(ink);
}
