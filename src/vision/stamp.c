// From metres to cells.
//
// A footprint takes each cell whose inscribed circle it touches. Those circles meet at the cells' edges, and
// each gap between them is ringed by four cells that are all neighbors. So footprints that touch make a chain
// of cells that meet at least at their corners, and sight does not pass between those.
#include "vision/grid.h"

// Cells. A box loses this much on each side, and the circles gain half of it. A box that lies along the edges
// of cells then takes none beyond them, while one of no thickness takes those on both sides.
#define SLACK (1.0 / 64)
#define REACH (0.5 + SLACK / 2)

/// A footprint, in cells.
typedef struct outline {
    double x;
    double y;
    double cosine;
    double sine;
    double half_length;
    double half_width;
    double reach;
    vision_area area;
} outline;

static int32_t cell_under(float metres, float cell_size)
{
    const double cell = floor((double)metres / (double)cell_size);
    return fabs(cell) < INT32_MAX ? (int32_t)cell : INT32_MAX;
}

cairn_vision_cell cairn_vision_cell_at(const cairn_vision_grid* grid, cairn_vec2 point)
{
    return (cairn_vision_cell){cell_under(point.x, grid->cell_size), cell_under(point.y, grid->cell_size)};
}

static cairn_vision_error check(const cairn_vision_footprint* footprint)
{
    if (!isfinite(footprint->position.x) || !isfinite(footprint->position.y) ||
        !isfinite(footprint->facing) || !isfinite(footprint->half_size.x) ||
        !isfinite(footprint->half_size.y) || !isfinite(footprint->radius)) {
        return CAIRN_VISION_ERROR_NOT_FINITE;
    }
    if (footprint->half_size.x < 0 || footprint->half_size.y < 0 || footprint->radius < 0) {
        return CAIRN_VISION_ERROR_NEGATIVE_SIZE;
    }
    return footprint->height > CAIRN_VISION_FULL_HEIGHT ? CAIRN_VISION_ERROR_TOO_HIGH : CAIRN_VISION_NO_ERROR;
}

static cairn_vision_error measure(const cairn_vision_grid* grid, const cairn_vision_footprint* footprint,
                                  outline* shape)
{
    const cairn_vision_error error = check(footprint);
    if (error != CAIRN_VISION_NO_ERROR) {
        return error;
    }
    const double size = (double)grid->cell_size;
    *shape = (outline){.x = (double)footprint->position.x / size,
                       .y = (double)footprint->position.y / size,
                       .cosine = (double)cairn_cos(footprint->facing),
                       .sine = (double)cairn_sin(footprint->facing),
                       .half_length = fmax((double)footprint->half_size.x / size - SLACK, 0),
                       .half_width = fmax((double)footprint->half_size.y / size - SLACK, 0),
                       .reach = (double)footprint->radius / size + REACH};
    const double cosine = fabs(shape->cosine);
    const double sine = fabs(shape->sine);
    const double half_x = cosine * shape->half_length + sine * shape->half_width + shape->reach;
    const double half_y = sine * shape->half_length + cosine * shape->half_width + shape->reach;
    if (!(fabs(shape->x) + half_x <= CAIRN_VISION_EXTENT && fabs(shape->y) + half_y <= CAIRN_VISION_EXTENT)) {
        return CAIRN_VISION_ERROR_TOO_FAR;
    }
    shape->area = (vision_area){(int64_t)floor(shape->x - half_x), (int64_t)floor(shape->y - half_y),
                                (int64_t)ceil(shape->x + half_x), (int64_t)ceil(shape->y + half_y)};
    return CAIRN_VISION_NO_ERROR;
}

static bool takes(const outline* shape, int64_t x, int64_t y)
{
    const double east = (double)x + 0.5 - shape->x;
    const double south = (double)y + 0.5 - shape->y;
    const double along = fmax(fabs(east * shape->cosine + south * shape->sine) - shape->half_length, 0);
    const double across = fmax(fabs(south * shape->cosine - east * shape->sine) - shape->half_width, 0);
    return along * along + across * across <= shape->reach * shape->reach ||
           (east > -0.5 && east <= 0.5 && south > -0.5 && south <= 0.5);
}

cairn_vision_error cairn_vision_stamp(cairn_vision_grid* grid, const cairn_vision_footprint* footprint)
{
    return cairn_vision_stamp_within(grid, footprint, grid->window);
}

cairn_vision_error cairn_vision_stamp_within(cairn_vision_grid* grid, const cairn_vision_footprint* footprint,
                                             cairn_vision_box box)
{
    outline shape;
    const cairn_vision_error error = measure(grid, footprint, &shape);
    if (error != CAIRN_VISION_NO_ERROR || footprint->height == 0) {
        return error;
    }
    const vision_area area = overlap_of(shape.area, overlap_of(area_of(box), area_of(grid->window)));
    for (int64_t y = area.north; y < area.south; y++) {
        for (int64_t x = area.west; x < area.east; x++) {
            if (!grid_hides(grid, footprint->height - 1, x, y) && takes(&shape, x, y)) {
                cairn_vision_set_height(grid, x, y, footprint->height);
            }
        }
    }
    return CAIRN_VISION_NO_ERROR;
}

cairn_vision_error cairn_vision_footprint_box(const cairn_vision_grid* grid,
                                              const cairn_vision_footprint* footprint, cairn_vision_box* box)
{
    outline shape;
    const cairn_vision_error error = measure(grid, footprint, &shape);
    if (error == CAIRN_VISION_NO_ERROR) {
        const vision_area area = shape.area;
        *box = (cairn_vision_box){(int32_t)area.west, (int32_t)area.north, (uint32_t)(area.east - area.west),
                                  (uint32_t)(area.south - area.north)};
    }
    return error;
}
