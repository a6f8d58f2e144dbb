#include "nav/mesh/outline.h"

#define PI 3.14159265358979323846
#define NEARLY_IN_LINE 1e-9    // The sine of an angle.
#define SHORTEST_SPOKE_GAP 4.0 // Steps. Spokes that end nearer could swap sides when rounded.

enum {
    SERIES_TERMS = 7
};

static int32_t clamp(int32_t value, int32_t a, int32_t b)
{
    const int32_t low = a < b ? a : b;
    const int32_t high = a < b ? b : a;
    const int32_t raised = value < low ? low : value;
    return raised > high ? high : raised;
}

static bool straddles(int32_t a, int32_t b, int32_t line)
{
    return ((int64_t)a - line) * ((int64_t)b - line) < 0;
}

// Only differences enter, so the tiles on both sides of a seam find the same point.
static int32_t cross_at(int32_t line, int32_t from_along, int32_t to_along, int32_t from, int32_t to)
{
    const double share = ((double)to - from) * ((double)line - from_along) / ((double)to_along - from_along);
    return (int32_t)(from + cairn_nav_round(share));
}

static bool is_inside(const cairn_nav_pen* pen, cairn_nav_point point)
{
    return (uint32_t)point.x <= (uint32_t)pen->tile_size && (uint32_t)point.y <= (uint32_t)pen->tile_size;
}

CAIRN_INLINE void add_segment(cairn_nav_pen* pen, cairn_nav_segment segment)
{
    if (!cairn_nav_same_point(segment.from, segment.to) &&
        !CAIRN_ARRAY_PUSH(pen->allocator, &pen->segments, segment)) {
        pen->failed = true;
    }
}

// Adds the part of `whole` from `a` to `b`.
static void clip(cairn_nav_pen* pen, const cairn_nav_segment* whole, cairn_nav_point a, cairn_nav_point b)
{
    const int32_t size = pen->tile_size;
    for (int32_t line = 0; line <= size; line += size) {
        cairn_nav_point cut = {line, line};
        if (straddles(a.x, b.x, line)) {
            cut.y = clamp(cross_at(line, whole->from.x, whole->to.x, whole->from.y, whole->to.y), a.y, b.y);
        } else if (straddles(a.y, b.y, line)) {
            cut.x = clamp(cross_at(line, whole->from.y, whole->to.y, whole->from.x, whole->to.x), a.x, b.x);
        } else {
            continue;
        }
        clip(pen, whole, a, cut);
        clip(pen, whole, cut, b);
        return;
    }
    add_segment(pen, (cairn_nav_segment){{clamp(a.x, 0, size), clamp(a.y, 0, size)},
                                         {clamp(b.x, 0, size), clamp(b.y, 0, size)}});
}

void cairn_nav_pen_to(cairn_nav_pen* pen, cairn_nav_spot spot)
{
    const cairn_nav_segment whole = {pen->at,
                                     {(int32_t)(pen->corner.x + cairn_nav_round(spot.x)),
                                      (int32_t)(pen->corner.y + cairn_nav_round(spot.y))}};
    pen->at = whole.to;
    if (!pen->down) {
        return;
    }
    if (is_inside(pen, whole.from) && is_inside(pen, whole.to)) {
        add_segment(pen, whole);
    } else {
        clip(pen, &whole, whole.from, whole.to);
    }
}

static cairn_nav_spot times(cairn_nav_spot a, cairn_nav_spot b)
{
    return (cairn_nav_spot){a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

static cairn_nav_spot moved(cairn_nav_spot spot, cairn_nav_spot direction, double distance)
{
    return (cairn_nav_spot){spot.x + direction.x * distance, spot.y + direction.y * distance};
}

// For up to an eighth of a turn. A float's sine would not close a large circle.
static cairn_nav_spot small_turn(double angle)
{
    static const double inverses[SERIES_TERMS] = {1.0 / 210, 1.0 / 156, 1.0 / 110, 1.0 / 72,
                                                  1.0 / 42,  1.0 / 20,  1.0 / 6};
    double series = 1;
    for (uint32_t i = 0; i < SERIES_TERMS; i++) {
        series = 1 - series * (angle * angle * inverses[i]);
    }
    const double sine = angle * series;
    return (cairn_nav_spot){sqrt(1 - sine * sine), sine};
}

// The fewest corners whose edges touch the true arc, and which stand out from it by no more than the
// tolerance.
static void plan_arc(cairn_nav_pen* pen, double angle)
{
    const double tangent = sqrt(pen->tolerance * (2 * pen->growth + pen->tolerance));
    const double widest =
        tangent < pen->growth ? (double)cairn_atan2((float)tangent, (float)pen->growth) : PI / 4;
    const uint32_t count = 1 + (uint32_t)(angle / (2 * widest) * (1 - 1e-6));
    const cairn_nav_spot half = small_turn(angle / (2 * count));
    pen->arc.count = count;
    pen->arc.first = (cairn_nav_spot){1, half.y / half.x};
    pen->arc.step = times(half, half);
}

static void draw_arc(cairn_nav_pen* pen, cairn_nav_spot center, cairn_nav_spot normal)
{
    cairn_nav_spot direction = times(normal, pen->arc.first);
    for (uint32_t i = 0; i < pen->arc.count; i++) {
        cairn_nav_pen_to(pen, moved(center, direction, pen->growth));
        direction = times(direction, pen->arc.step);
    }
}

void cairn_nav_pen_round(cairn_nav_pen* pen, cairn_nav_spot corner, cairn_nav_spot before,
                         cairn_nav_spot after, double room)
{
    const cairn_nav_spot turn = times(after, (cairn_nav_spot){before.x, -before.y});
    const double gap = -turn.y * pen->growth;
    if (pen->growth == 0) {
        cairn_nav_pen_to(pen, corner);
    } else if (turn.y > 0 || (turn.x < 0 && turn.y > -NEARLY_IN_LINE)) {
        if (pen->arc.count == 0 || turn.x != pen->arc.turn.x || turn.y != pen->arc.turn.y) {
            pen->arc.turn = turn;
            plan_arc(pen, (double)cairn_atan2((float)fabs(turn.y), (float)turn.x));
        }
        draw_arc(pen, corner, before);
    } else if (turn.x >= 0 && (2 * gap <= room || (gap < SHORTEST_SPOKE_GAP && turn.x > 0.5))) {
        // Both edges' growth covers what the spokes would enclose, so they can meet at a point.
        cairn_nav_pen_to(pen, moved(corner, moved(before, after, 1), pen->growth / (1 + turn.x)));
    } else {
        cairn_nav_pen_to(pen, moved(corner, before, pen->growth));
        cairn_nav_pen_to(pen, corner);
        cairn_nav_pen_to(pen, moved(corner, after, pen->growth));
    }
}

static void draw_circle(cairn_nav_pen* pen, cairn_nav_spot center)
{
    plan_arc(pen, 2 * PI);
    const cairn_nav_spot east = {1, 0};
    cairn_nav_pen_to(pen, moved(center, (cairn_nav_spot){1, -pen->arc.first.y}, pen->growth));
    const cairn_nav_point start = pen->at;
    pen->down = true;
    pen->arc.count--;
    draw_arc(pen, center, east);
    const cairn_nav_segment last = {pen->at, start};
    clip(pen, &last, last.from, last.to);
}

// `normal` is its facing, and the two lengths are half its size.
static void draw_box(cairn_nav_pen* pen, cairn_nav_spot center, cairn_nav_spot normal, double ahead,
                     double aside)
{
    // The first corner is passed twice, at first with the pen up.
    for (uint32_t i = 0; i <= 4; i++) {
        const cairn_nav_spot next = {-normal.y, normal.x};
        pen->down = i > 0;
        cairn_nav_pen_round(pen, moved(moved(center, normal, ahead), next, aside), normal, next, 0);
        const double kept = ahead;
        ahead = aside;
        aside = kept;
        normal = next;
    }
}

// Returns the edge's length.
static double normal_of(cairn_nav_spot from, cairn_nav_spot to, cairn_nav_spot* normal)
{
    const cairn_nav_spot along = moved(to, from, -1);
    const double length = sqrt(along.x * along.x + along.y * along.y);
    *normal = (cairn_nav_spot){along.y / length, -along.x / length};
    return length;
}

static void draw_polygon(cairn_nav_pen* pen, const cairn_nav_polygon_record* polygon)
{
    const uint64_t count = polygon->count;
    if (count == 1) {
        draw_circle(pen, polygon->points[0]);
        return;
    }
    cairn_nav_spot before = {0};
    double length_before = normal_of(polygon->points[count - 1], polygon->points[0], &before);
    for (uint64_t i = 0; i <= count; i++) {
        const cairn_nav_spot corner = polygon->points[i % count];
        cairn_nav_spot after = {0};
        const double length = normal_of(corner, polygon->points[(i + 1) % count], &after);
        pen->down = i > 0;
        cairn_nav_pen_round(pen, corner, before, after, fmin(length, length_before));
        before = after;
        length_before = length;
    }
}

static void start_shape(cairn_nav_pen* pen, cairn_nav_point corner, double radius, bool exact)
{
    pen->corner = corner;
    pen->growth = radius == 0 && exact ? 0 : radius + CAIRN_NAV_MARGIN;
    pen->arc.count = 0;
    pen->down = false;
}

void cairn_nav_draw_rectangle(cairn_nav_pen* pen, cairn_nav_point corner, cairn_nav_point size, bool exact)
{
    const cairn_nav_spot half = {size.x * 0.5, size.y * 0.5};
    start_shape(pen, corner, pen->agent_radius, exact);
    draw_box(pen, half, (cairn_nav_spot){1, 0}, half.x, half.y);
}

void cairn_nav_draw(cairn_nav_pen* pen, const cairn_nav_record* record, cairn_nav_point corner)
{
    const void* body = cairn_nav_record_body(record);
    const cairn_nav_spot center = {(record->high.x - record->low.x) * 0.5,
                                   (record->high.y - record->low.y) * 0.5};
    double radius = record->role == CAIRN_NAV_AREA ? 0 : pen->agent_radius;
    if (record->form == CAIRN_NAV_CIRCLE) {
        radius += center.x;
    } else if (record->form == CAIRN_NAV_BOX) {
        radius += ((const cairn_nav_box_record*)body)->radius;
    } else if (record->form == CAIRN_NAV_POLYGON) {
        radius += ((const cairn_nav_polygon_record*)body)->radius;
    }
    start_shape(pen, corner, radius, record->exact);
    if (record->form == CAIRN_NAV_CIRCLE) {
        draw_circle(pen, center);
    } else if (record->form == CAIRN_NAV_BOX) {
        const cairn_nav_box_record* box = body;
        draw_box(pen, center, (cairn_nav_spot){(double)box->direction.x, (double)box->direction.y},
                 (double)box->half_size.x, (double)box->half_size.y);
    } else if (record->form == CAIRN_NAV_POLYGON) {
        draw_polygon(pen, body);
    } else {
        cairn_nav_draw_grid(pen, body);
    }
}
