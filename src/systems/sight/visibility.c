// Who sees whom. Every distance is between the middles of cells, so that it is the same both ways, and the
// same as in a field of view.
#include "systems/sight/sight.h"
#include "systems/surroundings.h"

#define FAINTEST 0.2F // How plainly something is seen at the very end of a viewer's reach.

enum {
    HALVINGS = 12 // In the search for an obstacle's face.
};

static float height_of(cairn_self* self, cairn_entity entity)
{
    cairn_stature_query stature = {CAIRN_USUAL_HEIGHT};
    CAIRN_ASK(self, entity, cairn_stature_query, &stature);
    return stature.height;
}

// The space knows where a collider is, and is quicker than an ask.
static cairn_locate_query locate(cairn_self* self, const cairn_space* space, cairn_entity entity)
{
    cairn_pose pose;
    if (cairn_space_pose_of(space, entity, CAIRN_LAYER_COLLIDERS, &pose) && pose.scale > 0) {
        return (cairn_locate_query){true, pose.position, pose.facing, pose.scale};
    }
    cairn_locate_query there = {.scale = 1};
    there.found = CAIRN_ASK(self, entity, cairn_locate_query, &there) && there.found;
    return there;
}

cairn_gaze cairn_gaze_of(cairn_self* self, cairn_entity viewer)
{
    const cairn_locate_query here = locate(self, cairn_space_of(self), viewer);
    cairn_gaze gaze = {.viewer = viewer, .position = here.position, .facing = here.facing};
    if (!here.found || !CAIRN_ASK(self, viewer, cairn_sight_query, &gaze.sight) || !(gaze.sight.range > 0)) {
        gaze.sight = (cairn_sight_query){0};
    }
    gaze.sight.dark_range = cairn_min(gaze.sight.dark_range, gaze.sight.range);
    gaze.height = height_of(self, viewer) * here.scale;
    return gaze;
}

cairn_viewer cairn_gaze_viewer(const cairn_gaze* gaze)
{
    cairn_viewer viewer = {.level = cairn_level_of(gaze->height), .range = cairn_cells_in(gaze->sight.range)};
    if (!(gaze->sight.cone >= CAIRN_SIGHT_ALL_ROUND) &&
        cairn_vision_cone_make(gaze->facing, gaze->sight.cone * (2 * CAIRN_PI / CAIRN_SIGHT_ALL_ROUND),
                               &viewer.cone) != CAIRN_VISION_NO_ERROR) {
        viewer.range = 0;
    }
    return viewer;
}

// The first glimmer counts for most: the reach falls short of the range by the square of the light lacking.
int64_t cairn_reach_squared(const cairn_sight_query* sight, uint32_t light)
{
    const int64_t range = cairn_cells_in(sight->range);
    const int64_t dark_range = cairn_cells_in(cairn_min(sight->dark_range, sight->range));
    const int64_t lacking = CAIRN_FULL_LIGHT - light;
    const int64_t whole = (int64_t)CAIRN_FULL_LIGHT * CAIRN_FULL_LIGHT;
    const int64_t reach = range * whole - (range - dark_range) * lacking * lacking;
    return reach * reach / (whole * whole);
}

static bool is_within(cairn_vision_cell a, cairn_vision_cell b, uint32_t range)
{
    const int64_t most = range + 4 * CAIRN_FOOTHOLD_REACH; // Both may yet step aside.
    return cairn_cells_apart_squared(a, b) <= most * most;
}

// Finds both ends' cells, and whether a viewer at the first sees the second at its own level.
static bool has_line(cairn_self* self, cairn_vec2 from, cairn_vec2 to, cairn_cover_gaps gaps,
                     cairn_viewer* viewer, cairn_vision_cell* end)
{
    cairn_cover* cover = cairn_cover_of(self);
    const cairn_vision_box box =
        cairn_box_spanning(cairn_sight_cell_at(from), cairn_sight_cell_at(to), CAIRN_FOOTHOLD_REACH);
    const cairn_vision_grid* grid = cairn_cover_grid(self, cover, box, gaps);
    return grid != NULL && cairn_find_foothold(cover, from, viewer->level, &viewer->cell) &&
           cairn_find_foothold(cover, to, viewer->level, end) &&
           cairn_vision_sees(grid, viewer, *end, viewer->level);
}

bool cairn_has_line_of_sight(cairn_self* self, cairn_vec2 from, cairn_vec2 to, float height)
{
    cairn_viewer viewer = {.level = cairn_level_of(height), .range = cairn_cells_in(CAIRN_MAX_SIGHT_RANGE)};
    cairn_vision_cell end;
    return has_line(self, from, to, (cairn_cover_gaps){0}, &viewer, &end);
}

static uint32_t light_near(cairn_self* self, cairn_vec2 point)
{
    cairn_cover* cover = cairn_cover_of(self);
    cairn_vision_cell cell = cairn_sight_cell_at(point);
    const cairn_vision_box box = cairn_box_spanning(cell, cell, CAIRN_FOOTHOLD_REACH);
    return cairn_cover_grid(self, cover, box, (cairn_cover_gaps){0}) != NULL &&
                   cairn_find_foothold(cover, point, CAIRN_TOP_LEVEL, &cell)
               ? cairn_light_on(self, cell)
               : cairn_ambient_light(self);
}

float cairn_light_at(cairn_self* self, cairn_vec2 point)
{
    return (float)light_near(self, point) / CAIRN_FULL_LIGHT;
}

// No light reaches the middle of an obstacle, so it is seen by the light on the side that faces the viewer.
static uint32_t light_on_target(cairn_self* self, const cairn_gaze* gaze, cairn_entity target,
                                cairn_vision_cell cell)
{
    const cairn_space* space = cairn_space_of(self);
    cairn_shape shape;
    cairn_pose pose;
    if (!cairn_space_shape_of(space, target, CAIRN_LAYER_OBSTACLES, &shape) ||
        !cairn_space_pose_of(space, target, CAIRN_LAYER_OBSTACLES, &pose) || !(pose.scale > 0)) {
        return cairn_light_on(self, cell);
    }
    cairn_vec2 outside = gaze->position;
    cairn_vec2 inside = pose.position;
    for (uint32_t i = 0; i < HALVINGS; i++) {
        const cairn_vec2 between = cairn_vec2_lerp(outside, inside, 0.5F);
        *(cairn_shape_gap(shape, pose, between) > 0 ? &outside : &inside) = between;
    }
    return light_near(self, outside);
}

static float exposure_of(cairn_self* self, cairn_entity target)
{
    cairn_concealment_query concealment = {0};
    CAIRN_ASK(self, target, cairn_concealment_query, &concealment);
    return concealment.hidden > 0 ? 1 - cairn_min(concealment.hidden, 1) : 1;
}

float cairn_visibility(cairn_self* self, const cairn_gaze* gaze, cairn_entity target)
{
    const cairn_locate_query there = locate(self, cairn_space_of(self), target);
    if (!there.found || !is_within(cairn_sight_cell_at(gaze->position), cairn_sight_cell_at(there.position),
                                   cairn_cells_in(gaze->sight.range))) {
        return 0;
    }
    cairn_viewer viewer = cairn_gaze_viewer(gaze);
    const uint32_t level = cairn_level_of(height_of(self, target) * there.scale);
    viewer.level = level < viewer.level ? level : viewer.level;
    cairn_vision_cell cell;
    if (viewer.range == 0 || !has_line(self, gaze->position, there.position,
                                       (cairn_cover_gaps){gaze->viewer, target}, &viewer, &cell)) {
        return 0;
    }
    const int64_t apart = cairn_cells_apart_squared(viewer.cell, cell);
    const int64_t reach = cairn_reach_squared(&gaze->sight, light_on_target(self, gaze, target, cell));
    if (apart > reach) {
        return 0;
    }
    const float share = apart > 0 ? sqrtf((float)apart / (float)reach) : 0;
    return cairn_lerp(1, FAINTEST, share) * exposure_of(self, target);
}
