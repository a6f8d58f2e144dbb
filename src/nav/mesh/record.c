#include "nav/mesh/record.h"

#include "base/check.h"

#include <cairn/base/random.h>

#include <string.h>

enum {
    WORD_BITS = 64,
    MAX_POINTS = 1 << 24,
};

#define STEPS ((double)CAIRN_NAV_STEPS_PER_METER)
#define MAX_FACING 1e6F  // Beyond it a sine is no longer accurate.
#define UNSEEN_TILT 0.05 // Steps.

// A record in the making. Its body is zeroed.
typedef struct intake {
    cairn_nav_record* record;
    void* body;
    size_t body_size;
    cairn_nav_spot position;
    cairn_nav_spot low; // Whole numbers, which may yet be out of range.
    cairn_nav_spot high;
} intake;

static bool is_finite(cairn_vec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

static bool is_whole(double value)
{
    return floor(value) == value;
}

static cairn_nav_error check_grid(const cairn_nav_grid* grid)
{
    if (!isfinite(grid->cell_size)) {
        return CAIRN_NAV_ERROR_NOT_FINITE;
    }
    if (grid->cell_size <= 0.0F || grid->width == 0 || grid->height == 0) {
        return CAIRN_NAV_ERROR_NEGATIVE_SIZE;
    }
    if (grid->width > CAIRN_NAV_MAX_GRID_SIDE || grid->height > CAIRN_NAV_MAX_GRID_SIDE) {
        return CAIRN_NAV_ERROR_GRID_TOO_LARGE;
    }
    if (grid->cells == NULL || grid->cell_count != grid->width * grid->height) {
        return CAIRN_NAV_ERROR_RAGGED_GRID;
    }
    return (double)grid->cell_size * STEPS < 1 ? CAIRN_NAV_ERROR_OUT_OF_RANGE : CAIRN_NAV_NO_ERROR;
}

static cairn_nav_error check_points(const cairn_nav_shape* shape)
{
    if (shape->points == NULL || shape->point_count < 3) {
        return CAIRN_NAV_ERROR_TOO_FEW_POINTS;
    }
    if (shape->point_count > MAX_POINTS) {
        return CAIRN_NAV_ERROR_OUT_OF_RANGE;
    }
    for (uint32_t i = 0; i < shape->point_count; i++) {
        if (!is_finite(shape->points[i])) {
            return CAIRN_NAV_ERROR_NOT_FINITE;
        }
    }
    return CAIRN_NAV_NO_ERROR;
}

static cairn_nav_error check(const cairn_nav_shape* shape)
{
    CAIRN_ASSERT((uint32_t)shape->form <= CAIRN_NAV_GRID && (uint32_t)shape->role <= CAIRN_NAV_GATE);
    if (!is_finite(shape->position) || !is_finite(shape->half_size) || !isfinite(shape->facing) ||
        !isfinite(shape->radius)) {
        return CAIRN_NAV_ERROR_NOT_FINITE;
    }
    if (shape->radius < 0.0F || shape->half_size.x < 0.0F || shape->half_size.y < 0.0F) {
        return CAIRN_NAV_ERROR_NEGATIVE_SIZE;
    }
    if (fabsf(shape->facing) > MAX_FACING ||
        (shape->role == CAIRN_NAV_AREA && shape->area >= CAIRN_NAV_MAX_AREAS)) {
        return CAIRN_NAV_ERROR_OUT_OF_RANGE;
    }
    if (shape->form == CAIRN_NAV_GRID) {
        return check_grid(&shape->grid);
    }
    return shape->form == CAIRN_NAV_POLYGON ? check_points(shape) : CAIRN_NAV_NO_ERROR;
}

// A float is never quite a right angle, so a tilt too small to show over the shape's length is dropped.
static cairn_vec2 direction_of(float facing, double length)
{
    const cairn_vec2 direction = cairn_vec2_from_angle(facing);
    const float lesser = cairn_min(fabsf(direction.x), fabsf(direction.y));
    if ((double)lesser * length >= UNSEEN_TILT) {
        return direction;
    }
    return fabsf(direction.x) > lesser ? cairn_vec2_make(copysignf(1.0F, direction.x), 0.0F)
                                       : cairn_vec2_make(0.0F, copysignf(1.0F, direction.y));
}

static void center_bounds(intake* work, double reach_x, double reach_y)
{
    const cairn_nav_spot center = {floor(work->position.x + 0.5), floor(work->position.y + 0.5)};
    work->low = (cairn_nav_spot){center.x - ceil(reach_x), center.y - ceil(reach_y)};
    work->high = (cairn_nav_spot){center.x + ceil(reach_x), center.y + ceil(reach_y)};
}

static void take_box(intake* work, const cairn_nav_shape* shape)
{
    cairn_nav_box_record* box = work->body;
    box->half_size = cairn_vec2_scale(shape->half_size, CAIRN_NAV_STEPS_PER_METER);
    box->radius = (double)shape->radius * STEPS;
    const double along = (double)box->half_size.x;
    const double across = (double)box->half_size.y;
    box->direction = direction_of(shape->facing, along + across);
    const double cosine = fabs((double)box->direction.x);
    const double sine = fabs((double)box->direction.y);
    center_bounds(work, along * cosine + across * sine + box->radius,
                  along * sine + across * cosine + box->radius);
    work->record->exact = cosine * sine == 0 && along * across > 0 && is_whole(along) && is_whole(across) &&
                          is_whole(work->position.x) && is_whole(work->position.y);
}

static bool is_same_spot(cairn_nav_spot a, cairn_nav_spot b)
{
    return a.x == b.x && a.y == b.y;
}

// Returns how many points are left.
static uint32_t drop_repeats(cairn_nav_spot* points, uint32_t count)
{
    uint32_t kept = 1;
    for (uint32_t i = 1; i < count; i++) {
        if (!is_same_spot(points[i], points[kept - 1])) {
            points[kept++] = points[i];
        }
    }
    return kept > 1 && is_same_spot(points[0], points[kept - 1]) ? kept - 1 : kept;
}

static bool comes_before(cairn_nav_spot a, cairn_nav_spot b)
{
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

// Points that are all in line become their two ends. Returns how many points are left.
static uint32_t flatten(cairn_nav_spot* points, uint32_t count)
{
    cairn_nav_spot first = points[0];
    cairn_nav_spot last = points[0];
    for (uint32_t i = 1; i < count; i++) {
        if (cairn_nav_spot_side(points[0], points[1], points[i]) != 0) {
            return count;
        }
        first = comes_before(points[i], first) ? points[i] : first;
        last = comes_before(last, points[i]) ? points[i] : last;
    }
    points[0] = first;
    points[1] = last;
    return count < 2 ? count : 2;
}

static void wind_positively(cairn_nav_spot* points, uint32_t count)
{
    double area = 0;
    for (uint32_t i = 2; i < count; i++) {
        area += cairn_nav_spot_side(points[0], points[i - 1], points[i]);
    }
    for (uint32_t i = 0; area < 0 && i < count / 2; i++) {
        const cairn_nav_spot kept = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = kept;
    }
}

static void place_points(intake* work, cairn_nav_polygon_record* polygon, float facing)
{
    double length = 0;
    for (uint64_t i = 0; i < polygon->count; i++) {
        length = fmax(length, fabs(polygon->points[i].x) + fabs(polygon->points[i].y));
    }
    const cairn_vec2 direction = direction_of(facing, length);
    const cairn_nav_spot turn = {(double)direction.x, (double)direction.y};
    const cairn_nav_spot whole = {floor(work->position.x), floor(work->position.y)};
    cairn_nav_spot low = {HUGE_VAL, HUGE_VAL};
    cairn_nav_spot high = {-HUGE_VAL, -HUGE_VAL};
    work->record->exact = polygon->count > 2;
    for (uint64_t i = 0; i < polygon->count; i++) {
        cairn_nav_spot* point = &polygon->points[i];
        *point = (cairn_nav_spot){point->x * turn.x - point->y * turn.y + (work->position.x - whole.x),
                                  point->x * turn.y + point->y * turn.x + (work->position.y - whole.y)};
        work->record->exact = work->record->exact && is_whole(point->x) && is_whole(point->y);
        low = (cairn_nav_spot){fmin(low.x, point->x), fmin(low.y, point->y)};
        high = (cairn_nav_spot){fmax(high.x, point->x), fmax(high.y, point->y)};
    }
    // A slanted edge bends where another crosses it, and without a margin a sliver could turn inside out.
    for (uint64_t i = 0; i < polygon->count; i++) {
        const cairn_nav_spot from = polygon->points[i];
        const cairn_nav_spot to = polygon->points[(i + 1) % polygon->count];
        work->record->exact = work->record->exact && (from.x == to.x || from.y == to.y);
    }
    low = (cairn_nav_spot){floor(low.x - polygon->radius), floor(low.y - polygon->radius)};
    for (uint64_t i = 0; i < polygon->count; i++) {
        polygon->points[i].x -= low.x;
        polygon->points[i].y -= low.y;
    }
    work->low = (cairn_nav_spot){whole.x + low.x, whole.y + low.y};
    work->high =
        (cairn_nav_spot){whole.x + ceil(high.x + polygon->radius), whole.y + ceil(high.y + polygon->radius)};
}

static cairn_nav_error take_polygon(intake* work, const cairn_nav_shape* shape)
{
    cairn_nav_polygon_record* polygon = work->body;
    for (uint32_t i = 0; i < shape->point_count; i++) {
        polygon->points[i] =
            (cairn_nav_spot){(double)shape->points[i].x * STEPS, (double)shape->points[i].y * STEPS};
    }
    const uint32_t count = flatten(polygon->points, drop_repeats(polygon->points, shape->point_count));
    if (count > 3 && cairn_nav_meets_itself(polygon->points, count, (void*)(polygon->points + count))) {
        return CAIRN_NAV_ERROR_SELF_CROSSING;
    }
    wind_positively(polygon->points, count);
    polygon->count = count;
    polygon->radius = (double)shape->radius * STEPS;
    place_points(work, polygon, shape->facing);
    polygon->count = drop_repeats(polygon->points, count); // Placing can merge points that were a hair apart.
    work->body_size = sizeof *polygon + polygon->count * sizeof(cairn_nav_spot);
    return CAIRN_NAV_NO_ERROR;
}

static void take_grid(intake* work, const cairn_nav_grid* given)
{
    cairn_nav_grid_record* grid = work->body;
    work->low = (cairn_nav_spot){floor(work->position.x), floor(work->position.y)};
    grid->corner = (cairn_nav_spot){work->position.x - work->low.x, work->position.y - work->low.y};
    grid->cell_size = (double)given->cell_size * STEPS;
    grid->width = (uint16_t)given->width;
    grid->height = (uint16_t)given->height;
    grid->walled = given->walled;
    for (uint32_t i = 0; i < given->cell_count; i++) {
        grid->bits[i / WORD_BITS] |= (uint64_t)(given->cells[i] != 0) << (i % WORD_BITS);
    }
    work->high = (cairn_nav_spot){ceil(work->position.x + grid->cell_size * grid->width),
                                  ceil(work->position.y + grid->cell_size * grid->height)};
    work->record->exact = grid->corner.x == 0 && grid->corner.y == 0 && is_whole(grid->cell_size);
}

// A polygon's includes room to check it.
static size_t room_for_body(const cairn_nav_shape* shape)
{
    switch (shape->form) {
    case CAIRN_NAV_BOX:
        return sizeof(cairn_nav_box_record);
    case CAIRN_NAV_POLYGON:
        return sizeof(cairn_nav_polygon_record) +
               shape->point_count * (sizeof(cairn_nav_spot) + sizeof(cairn_nav_span));
    case CAIRN_NAV_GRID:
        return sizeof(cairn_nav_grid_record) +
               (shape->grid.cell_count + WORD_BITS - 1) / WORD_BITS * sizeof(uint64_t);
    default:
        return 0;
    }
}

static cairn_nav_error take(intake* work, const cairn_nav_shape* shape)
{
    if (shape->form == CAIRN_NAV_POLYGON) {
        return take_polygon(work, shape);
    }
    if (shape->form == CAIRN_NAV_BOX) {
        take_box(work, shape);
    } else if (shape->form == CAIRN_NAV_GRID) {
        take_grid(work, &shape->grid);
    } else {
        center_bounds(work, (double)shape->radius * STEPS, (double)shape->radius * STEPS);
    }
    return CAIRN_NAV_NO_ERROR;
}

static bool is_in_range(cairn_nav_spot spot, cairn_nav_point anchor)
{
    return fabs(spot.x + anchor.x) <= CAIRN_NAV_RANGE_STEPS &&
           fabs(spot.y + anchor.y) <= CAIRN_NAV_RANGE_STEPS;
}

static uint64_t hash_of(const cairn_nav_record* record)
{
    uint64_t hash = cairn_mix(record->form | (uint32_t)record->role << 8U | (uint32_t)record->area << 16U |
                                  (uint32_t)record->exact << 24U,
                              (uint64_t)(record->high.x - record->low.x) << 32U |
                                  (uint64_t)(record->high.y - record->low.y));
    for (size_t at = sizeof *record; at < record->size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char*)record + at, sizeof word);
        hash = cairn_mix(hash, word);
    }
    return hash;
}

cairn_nav_error cairn_nav_record_add(cairn_allocator allocator, cairn_nav_words* records,
                                     const cairn_nav_shape* shape, cairn_nav_point anchor)
{
    cairn_nav_error error = check(shape);
    if (error != CAIRN_NAV_NO_ERROR) {
        return error;
    }
    intake work = {.body_size = room_for_body(shape),
                   .position = {(double)shape->position.x * STEPS, (double)shape->position.y * STEPS}};
    const size_t room = sizeof(cairn_nav_record) + work.body_size + sizeof shape->gate;
    if (!CAIRN_ARRAY_RESERVE(allocator, records, records->count + room / sizeof(uint64_t))) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    cairn_nav_record* record = memset(records->items + records->count, 0, room);
    work.record = record;
    work.body = record + 1;
    error = take(&work, shape);
    if (error != CAIRN_NAV_NO_ERROR) {
        return error;
    }
    if (!is_in_range(work.low, anchor) || !is_in_range(work.high, anchor)) {
        return CAIRN_NAV_ERROR_OUT_OF_RANGE;
    }
    if (shape->role == CAIRN_NAV_GATE) {
        memcpy((char*)work.body + work.body_size, &shape->gate, sizeof shape->gate);
        work.body_size += sizeof shape->gate;
    }
    record->low = (cairn_nav_point){(int32_t)work.low.x, (int32_t)work.low.y};
    record->high = (cairn_nav_point){(int32_t)work.high.x, (int32_t)work.high.y};
    record->size = (uint32_t)(sizeof *record + work.body_size);
    record->form = (uint8_t)shape->form;
    record->role = (uint8_t)shape->role;
    record->area = shape->role == CAIRN_NAV_AREA ? (uint8_t)shape->area : 0;
    record->hash = hash_of(record);
    records->count += record->size / (uint32_t)sizeof(uint64_t);
    return CAIRN_NAV_NO_ERROR;
}
