// Each kind of feature is drawn in a pass of its own, which also keeps marks of one kind together.
#include "ui/screens/chart.h"

enum {
    TREADS = 4,
    HALO = 200,
};

// Points.
static const float pen = 1.1F;
static const float shore = 2.2F;
static const float least_wall = 1.8F;
static const float least_door = 3;
static const float least_inked_tree = 4.5F;
static const float largest_tree = 11;
static const float symbol = 7;
static const float label_drop = 19;

static const float tree_size = 1.25F; // Metres.
static const float least_zoom_for_speakers = 2;
static const float least_zoom_for_names = 6;
static const float trail_strength = 0.5F;
static const float trail_vividness = 2.2F;

static const cairn_color shore_color = {150, 124, 86, 255};
static const cairn_color furniture_color = {176, 150, 110, 255};
static const cairn_color tree_color = {128, 140, 98, 255};
static const cairn_color tree_ink = {62, 70, 48, 255};
static const cairn_color door_color = {186, 104, 44, 255};
static const cairn_color speaker_color = {44, 84, 128, 255};

static bool holds(cairn_box box, cairn_vec2 at)
{
    return at.x >= box.left && at.x <= box.left + box.width && at.y >= box.top &&
           at.y <= box.top + box.height;
}

static cairn_vec2 beside(cairn_vec2 point, float x, float y)
{
    return cairn_vec2_make(point.x + x, point.y + y);
}

// Its edges are rounded, not its size, so that neighbors meet.
static void add_box(const cairn_plot* plot, cairn_box box, cairn_color color, float radius)
{
    const float scale = plot->page->scale;
    const cairn_box frame = plot->box;
    const float left = floorf(cairn_max(box.left, frame.left) * scale);
    const float top = floorf(cairn_max(box.top, frame.top) * scale);
    const float right = ceilf(cairn_min(box.left + box.width, frame.left + frame.width) * scale);
    const float bottom = ceilf(cairn_min(box.top + box.height, frame.top + frame.height) * scale);
    if (right > left && bottom > top) {
        cairn_page_add(plot->page, (cairn_mark){CAIRN_MARK_BOX,
                                                {left, top, right - left, bottom - top},
                                                color,
                                                .radius = radius * scale});
    }
}

static cairn_box box_of(const cairn_plot* plot, const cairn_feature* feature, float beyond)
{
    const cairn_vec2 at = cairn_plot_point(plot, feature->position);
    const cairn_vec2 half = cairn_vec2_scale(feature->half_size, plot->zoom);
    return cairn_inset((cairn_box){at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y}, -beyond);
}

// Narrows the shares of a segment, from `span.x` to `span.y`, to those that lie between two bounds.
static cairn_vec2 narrow(cairn_vec2 span, float from, float to, float low, float size)
{
    if (from == to) {
        return from >= low && from <= low + size ? span : cairn_vec2_make(1, 0);
    }
    const float enters = (low - from) / (to - from);
    const float leaves = (low + size - from) / (to - from);
    return cairn_vec2_make(cairn_max(span.x, cairn_min(enters, leaves)),
                           cairn_min(span.y, cairn_max(enters, leaves)));
}

static void add_stroke(const cairn_plot* plot, cairn_vec2 from, cairn_vec2 to, float width, cairn_color color)
{
    const cairn_box frame = cairn_inset(plot->box, width / 2);
    cairn_vec2 span = narrow(cairn_vec2_make(0, 1), from.x, to.x, frame.left, frame.width);
    span = narrow(span, from.y, to.y, frame.top, frame.height);
    if (span.x <= span.y) {
        cairn_page_stroke(plot->page, cairn_vec2_lerp(from, to, span.x), cairn_vec2_lerp(from, to, span.y),
                          width, color);
    }
}

// A line with round ends, which fills a feature's footprint.
static void add_bar(const cairn_plot* plot, const cairn_feature* feature, float width, cairn_color color)
{
    const float thickness = 2 * feature->half_size.y * plot->zoom;
    const float short_by = thickness / (feature->kind == CAIRN_FEATURE_WALL ? 4.0F : 2.0F);
    const cairn_vec2 at = cairn_plot_point(plot, feature->position);
    const cairn_vec2 arm = cairn_vec2_scale(cairn_vec2_from_angle(feature->facing),
                                            cairn_max(feature->half_size.x * plot->zoom - short_by, pen / 4));
    add_stroke(plot, cairn_vec2_subtract(at, arm), cairn_vec2_add(at, arm), width, color);
}

// The trail's own hue, as a wash. It is opaque, so that overlaps do not show.
static cairn_color wash_of(cairn_color color)
{
    const float grey = (float)(color.red + color.green + color.blue) / 3;
    const uint8_t own[] = {color.red, color.green, color.blue};
    const uint8_t paper[] = {CAIRN_CHART_PAPER.red, CAIRN_CHART_PAPER.green, CAIRN_CHART_PAPER.blue};
    uint8_t mixed[3];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(mixed); i++) {
        const float vivid = INT8_MAX + ((float)own[i] - grey) * trail_vividness;
        mixed[i] = (uint8_t)cairn_lerp(paper[i], cairn_clamp(vivid, 0, UINT8_MAX), trail_strength);
    }
    return (cairn_color){mixed[0], mixed[1], mixed[2], UINT8_MAX};
}

static void add_tree(const cairn_plot* plot, cairn_vec2 at)
{
    const float size = cairn_min(tree_size * plot->zoom, largest_tree);
    if (!holds(cairn_inset(plot->box, size + pen), at)) {
        return;
    }
    const cairn_vec2 top = beside(at, 0, -size);
    const cairn_vec2 west = beside(at, -2 * size / 3, size / 2);
    const cairn_vec2 east = beside(at, 2 * size / 3, size / 2);
    cairn_page_triangle(plot->page, top, west, east, tree_color);
    if (size >= least_inked_tree) {
        cairn_page_stroke(plot->page, top, west, pen, tree_ink);
        cairn_page_stroke(plot->page, top, east, pen, tree_ink);
        cairn_page_stroke(plot->page, at, beside(at, 0, size), pen, tree_ink);
    }
}

// Words in the middle of a point, if they fit on the chart.
static void plot_label(const cairn_plot* plot, cairn_vec2 point, cairn_text_style style, const char* words)
{
    const float width = cairn_page_measure(plot->page, style, words);
    const cairn_box box = cairn_centered((cairn_box){point.x, point.y, 0, 0}, width, style.size);
    const cairn_box frame = cairn_inset(plot->box, CAIRN_UI_GAP);
    if (*words != '\0' && holds(frame, cairn_vec2_make(box.left, box.top)) &&
        holds(frame, cairn_vec2_make(box.left + width, box.top + box.height))) {
        cairn_page_panel(
            plot->page, cairn_centered(box, width + 2 * CAIRN_UI_GAP, box.height + 2),
            (cairn_panel_style){.fill = cairn_with_alpha(CAIRN_CHART_PAPER, HALO), .radius = CAIRN_UI_GAP});
        cairn_page_line(plot->page, box, style, words);
    }
}

static void add_stairs(const cairn_plot* plot, cairn_vec2 at, bool go_down)
{
    const cairn_box box = cairn_centered((cairn_box){at.x, at.y, 0, 0}, 3 * symbol, 3 * symbol);
    cairn_page_panel(plot->page, box, (cairn_panel_style){CAIRN_CHART_PAPER, CAIRN_CHART_INK, 2});
    for (uint32_t i = 0; i < TREADS; i++) {
        const float arm = symbol * (float)(go_down ? TREADS - i : i + 1) / TREADS;
        const float y = symbol * (2 * (float)i + 1 - TREADS) / TREADS;
        cairn_page_stroke(plot->page, beside(at, -arm, y), beside(at, arm, y), 2 * pen,
                          go_down ? CAIRN_CHART_RED : CAIRN_CHART_INK);
    }
}

static void add_place(const cairn_plot* plot, const cairn_feature* feature, cairn_vec2 at)
{
    const bool is_landmark = feature->kind == CAIRN_FEATURE_LANDMARK;
    const cairn_color ink = is_landmark ? CAIRN_CHART_INK : speaker_color;
    cairn_text_style style = {CAIRN_FONT_ITALIC, CAIRN_UI_BODY.size, .color = ink};
    cairn_phrase name = cairn_phrase_of_name(plot->world, feature->title);
    const bool is_too_small = feature->kind == CAIRN_FEATURE_SPEAKER && plot->zoom < least_zoom_for_speakers;
    if (is_too_small || !holds(cairn_inset(plot->box, 2 * symbol), at)) {
        return;
    }
    if (is_landmark || feature->kind == CAIRN_FEATURE_SPEAKER) {
        const float size = is_landmark ? 2 * symbol : 3 * symbol / 2;
        const cairn_box ring = cairn_centered((cairn_box){at.x, at.y, 0, 0}, size, size);
        cairn_page_panel(plot->page, ring, (cairn_panel_style){CAIRN_CHART_PAPER, ink, size});
        cairn_page_panel(plot->page, cairn_inset(ring, size / 4),
                         (cairn_panel_style){.fill = ink, .radius = size});
        style.font = is_landmark ? CAIRN_FONT_TITLE : style.font;
    } else {
        add_stairs(plot, at, feature->kind != CAIRN_FEATURE_STAIRS_UP);
        style.color = CAIRN_CHART_INK;
        if (feature->kind != CAIRN_FEATURE_PORTAL) {
            name = cairn_phrase_of_text(
                plot->world, feature->kind == CAIRN_FEATURE_STAIRS_UP ? "map.up" : "map.down", NULL);
        }
    }
    if (feature->kind != CAIRN_FEATURE_SPEAKER || plot->zoom >= least_zoom_for_names) {
        plot_label(plot, beside(at, 0, is_landmark ? -label_drop : label_drop), style, name.text);
    }
}

static void add_feature(const cairn_plot* plot, const cairn_feature* feature, float rounding)
{
    const cairn_vec2 at = cairn_plot_point(plot, feature->position);
    const float thickness = 2 * feature->half_size.y * plot->zoom;
    switch (feature->kind) {
    case CAIRN_FEATURE_GROUND:
        add_box(plot, box_of(plot, feature, rounding), CAIRN_CHART_PAPER, 2 * rounding);
        break;
    case CAIRN_FEATURE_TRAIL:
        add_box(plot, box_of(plot, feature, 0), wash_of(feature->color), thickness);
        break;
    case CAIRN_FEATURE_OBSTACLE:
        add_bar(plot, feature, cairn_max(thickness, pen), furniture_color);
        break;
    case CAIRN_FEATURE_WALL:
        add_bar(plot, feature, cairn_max(thickness, least_wall), CAIRN_CHART_INK);
        break;
    case CAIRN_FEATURE_TREE:
        add_tree(plot, at);
        break;
    case CAIRN_FEATURE_DOOR:
        add_bar(plot, feature, cairn_max(thickness, least_door) + 2 * pen, CAIRN_CHART_INK);
        add_bar(plot, feature, cairn_max(thickness, least_door), door_color);
        break;
    default:
        add_place(plot, feature, at);
    }
}

// Out of doors the ground is swollen by a metre, which rounds its edge and closes the shadows of trunks.
void cairn_plot_chart(const cairn_plot* plot, const cairn_chart* chart)
{
    const cairn_feature* all = chart->features.items;
    const float rounding = chart->has_rooms ? 0 : plot->zoom;
    for (uint32_t i = 0; i < chart->features.count && all[i].kind == CAIRN_FEATURE_GROUND; i++) {
        const float beyond = rounding + (chart->has_rooms ? pen : shore);
        add_box(plot, box_of(plot, &all[i], beyond), shore_color, beyond + rounding);
    }
    for (cairn_feature_kind kind = 0; kind < CAIRN_FEATURE_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < chart->features.count; i++) {
            if (all[i].kind == kind) {
                add_feature(plot, &all[i], rounding);
            }
        }
    }
}
